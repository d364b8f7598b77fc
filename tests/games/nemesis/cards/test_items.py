import pytest

from tests.games.nemesis.cards.acting import (
    act,
    choices,
    contamination,
    each,
    harm,
    inside,
    refused,
)
from tests.games.nemesis.cards.printed import ROOMS
from tests.games.nemesis.story import (
    aboard,
    captain,
    covers,
    mechanic,
    pilot,
    scout,
    soldier,
)

ADULT = {"adult-1": 11}
CHARGES = each("item", "red-energy-charge", "yellow-energy-charge")
CLOTHES = each("item", "yellow-clothes", "green-clothes")


def carrying(item, **board):
    return scout(items=[item], **board)


# Red


@pytest.mark.parametrize("item", CHARGES)
def test_an_energy_charge_fills_an_energy_weapon(item):
    game = act(aboard(carrying(item, ammo={"rifle": 0})), f"use {item}", "way load", "item rifle")
    assert game["ammo"]["rifle"] == 4
    assert game["decks"][item.split("-")[0]]["discards"] == [item]
    game = aboard(captain(items=[item], ammo={"six-shooter": 0}))
    assert choices(game, f"use {item}") == {"way door"}


@pytest.mark.parametrize(("door", "closed"), [("6-11", []), ("8-11", ["6-11", "8-11"])])
@pytest.mark.parametrize("item", [*CHARGES, *each("item", "tools")])
def test_items_that_open_or_close_a_door(item, door, closed):
    game = aboard(carrying(item), closed=["6-11"], destroyed=["11-14", "11-15"])
    assert choices(game, f"use {item}", "way door") == {"corridor 6-11", "corridor 8-11"}
    assert act(game, f"use {item}", "way door", f"corridor {door}")["closed"] == closed


@covers("item grenade")
def test_a_grenade_next_door_hurts_everything_there():
    intruders = {"adult-1": 6, "adult-2": 6, "adult-3": 8}
    game = aboard(carrying("grenade"), pilot(room=6), explored={6: "canteen"}, intruders=intruders)
    act(game, "use grenade", "intruder adult-2").play(
        "intruder adult-1", "attack bite-6", "attack claw-5", "serious leg"
    )
    assert game["injuries"] == {"adult-1": 1, "adult-2": 2}
    assert (harm(game, 0), harm(game, 1)) == ((0, [], 0), (0, ["leg"], 0))


def test_a_grenade_at_ones_feet_wounds_the_thrower():
    game = act(aboard(carrying("grenade"), intruders=ADULT), "use grenade", "intruder adult-1")
    game.play("attack scratch-2", "serious body")
    assert (game["lairs"], harm(game)) == ({}, (0, ["body"], 0))


@pytest.mark.parametrize("item", ["grenade", "molotov-cocktail"])
def test_nothing_is_thrown_through_a_closed_door_or_two_rooms_away(item):
    game = aboard(carrying(item), closed=["6-11"], intruders={"adult-1": 6, "adult-2": 7})
    assert refused(game, f"use {item}")


@pytest.mark.parametrize(
    ("item", "targets", "left"),
    [("grenade", ["eggs", "room 5"], 3), ("molotov-cocktail", ["room 5"], 4)],
)
def test_eggs_alone_are_worth_a_throw(item, targets, left):
    game = inside("canteen", carrying(item), explored={5: "nest"})
    act(game, f"use {item}", *targets).play("noise 1")
    assert (game["nest_eggs"], game["noise"]) == (left, ["6-7"])


@covers("item smoke-grenade")
def test_a_smoke_grenade_costs_the_others_a_card_and_covers_a_move():
    crew = carrying("smoke-grenade"), pilot(hand=["rest", "piloting", "contamination"])
    game = aboard(*crew, soldier(room=1), explored={6: "canteen"}, intruders=ADULT)
    act(game, "use smoke-grenade", "room 6")
    assert (game.asked, set(game.legal())) == ([1], {"discard rest", "discard piloting"})
    game.play("discard piloting", "noise silence")
    assert (game.board()["room"], game.told("attacks")) == (6, [])
    assert [len(it["hand"]) for it in game["crew"]] == [4, 2, 5]


@covers("item recon-drone")
def test_a_recon_drone_shows_a_tile_and_its_token():
    game = act(aboard(carrying("recon-drone"), pilot()), "use recon-drone", "room 18")
    game.play("tile nest", "exploration fire-2")
    assert (game["tiles_seen"]["18"], game["tokens_seen"]["18"]) == ([0], [0])
    assert 18 not in game["explored"]


@covers("item decoy")
def test_a_decoy_draws_intruders_from_all_around_a_neighbouring_room():
    intruders = {"adult-1": 7, "adult-2": 5, "queen": 2, "adult-3": 8}
    game = aboard(carrying("decoy"), intruders=intruders, closed=["2-6"])
    assert choices(game, "use decoy") == {"room 6", "room 8"}
    act(game, "use decoy", "room 6")
    assert game["lairs"] == {"adult-1": 6, "adult-2": 6, "queen": 2, "adult-3": 8}
    assert (game["destroyed"], game.next_step) == (["2-6"], "round")
    assert refused(aboard(carrying("decoy"), intruders={"adult-1": 1}), "use decoy")


def test_an_intruder_in_combat_attacks_once_before_it_follows_a_decoy():
    game = act(aboard(carrying("decoy"), intruders=ADULT), "use decoy", "room 6")
    game.play("attack scratch-2")
    assert (game["lairs"], harm(game), game.next_step) == ({"adult-1": 6}, (1, [], 1), "round")


@covers("item extended-magazine")
def test_an_extended_magazine_adds_two_rounds_and_room_for_them():
    game = aboard(scout(items=["extended-magazine", "red-energy-charge"], ammo={"rifle": 1}))
    assert act(game, "use extended-magazine", "item rifle")["ammo"]["rifle"] == 3
    assert act(game, "use red-energy-charge", "way load", "item rifle")["ammo"]["rifle"] == 6
    assert "extended-magazine" not in game["decks"]["red"]["discards"]
    assert refused(aboard(captain(items=["extended-magazine"])), "use extended-magazine")


@covers("item comms-key")
def test_a_comms_key_shows_the_objective_of_one_who_has_signalled():
    signaller = pilot(room=11, signal=True, objectives=["hoarder", "ab-ovo"])
    game = inside("generator", carrying("comms-key"), signaller, soldier(room=11))
    assert choices(game, "use comms-key") == {"player 2"}
    act(game, "use comms-key", "player 2").play("shown hoarder")
    assert [it["objective"] for it in game.told("saw-objective")] == ["hoarder"]
    assert refused(inside("storage", carrying("comms-key"), signaller), "use comms-key")


@covers("item self-destruct-key")
@pytest.mark.parametrize(("before", "after"), [(None, 6), (4, None)])
def test_a_self_destruct_key_does_the_generators_work_at_a_computer(before, after):
    user, verb = carrying("self-destruct-key"), "use self-destruct-key"
    assert act(inside("comms-room", user, self_destruct=before), verb)["self_destruct"] == after
    assert refused(inside("comms-room", user, self_destruct=3), verb)
    assert refused(inside("comms-room", user, malfunctions=[5]), verb)


# Yellow


@covers("item chemicals")
def test_chemicals_fill_a_flamethrower_and_nothing_else():
    game = aboard(scout(items=["chemicals", "flamethrower"], ammo={"flamethrower": 0}))
    assert act(game, "use chemicals", "item flamethrower")["ammo"]["flamethrower"] == 4
    for user in (
        carrying("chemicals", ammo={"rifle": 0}),
        captain(items=["chemicals"], ammo={"six-shooter": 0}),
    ):
        assert refused(aboard(user), "use chemicals")


@pytest.mark.parametrize("item", each("item", "tools", "duct-tape"))
def test_items_that_repair_a_room_or_an_engine(item):
    game = inside("engine-1", scout(items=[item, item]), malfunctions=[21])
    assert act(game, f"use {item}", "way repair", "way malfunction")["malfunctions"] == []
    act(game, f"use {item}", "way repair", "way engine").play("engine damaged", "set working")
    assert game["engines"] == ["working", None, None]


def test_duct_tape_puts_two_heavy_items_in_one_hand():
    game = aboard(scout(items=["duct-tape", "prototype-pistol"]))
    act(game, "use duct-tape", "way tape", "item prototype-pistol", "item rifle")
    game.play("pick-up", "item blue-corpse", "pay search")
    assert game.board()["held"] == ["prototype-pistol", "rifle", "blue-corpse"]
    assert game.next_step == "round"
    assert refused(aboard(scout(items=["duct-tape", "egg"])), "use duct-tape")


@covers("item fire-extinguisher")
def test_a_fire_extinguisher_puts_out_the_users_room():
    game = aboard(carrying("fire-extinguisher"), fire=[6, 11])
    assert "fire-extinguisher" in game.board()["held"]
    assert act(game, "use fire-extinguisher", "way extinguish")["fire"] == [6]
    game = aboard(carrying("fire-extinguisher"), fire=[6], intruders={"adult-1": 6})
    assert refused(game, "use fire-extinguisher")


def test_a_fire_extinguisher_drives_off_one_intruder_instead():
    game = aboard(carrying("fire-extinguisher"), fire=[11], intruders={"queen": 11, **ADULT})
    act(game, "use fire-extinguisher", "way drive-off", "intruder queen").play("event damage")
    assert (game["lairs"], game["injuries"], game["fire"]) == ({"queen": 6, **ADULT}, {}, [11])


@pytest.mark.parametrize("item", CLOTHES)
def test_clothes_wash_off_slime_or_dress_ones_own_wound(item):
    user = carrying(item, slimed=True, wounds=["leg", "body"])
    board = act(aboard(user), f"use {item}", "way wash").board()
    assert (board["slimed"], board["dressed"]) == (False, [])
    board = act(aboard(user), f"use {item}", "way dress", "wound leg").board()
    assert (board["slimed"], board["wounds"], board["dressed"]) == (True, ["body"], ["leg"])
    assert refused(aboard(carrying(item), pilot(slimed=True, wounds=["leg"])), f"use {item}")


@covers("item technical-corridors-plans")
def test_technical_corridors_plans_cross_the_ship_with_no_pass():
    user, verb = carrying("technical-corridors-plans"), "use technical-corridors-plans"
    game = act(inside("armory", user), verb, "room 21").play("noise 1")
    assert (game.board()["room"], game["noise"], game.next_step) == (21, ["16-21"], "round")
    assert refused(aboard(user), verb)


@covers("item space-suit")
def test_a_space_suit_crosses_between_yellow_rooms_for_the_whole_hand():
    user = carrying("space-suit", hand=["search", "rest", "demolition", "contamination"])
    rooms = {18: "comms-room", 3: "armory"}
    game = inside("generator", user, explored=rooms)
    assert choices(game, "use space-suit") == {"room 18"}
    act(game, "use space-suit", "room 18").play("noise 3")
    assert (game.board()["room"], game.board()["hand"]) == (18, ["contamination"])
    assert game["noise"] == ["15-18"]
    assert refused(inside("storage", user, explored=rooms), "use space-suit")


@covers("item nemesis-plans")
def test_nemesis_plans_show_two_tiles_without_their_tokens():
    game = aboard(carrying("nemesis-plans"), pilot())
    act(game, "use nemesis-plans", "room 6", "room 18").play("tile canteen", "tile nest")
    assert (game["tiles_seen"]["6"], game["tiles_seen"]["18"]) == ([0], [0])
    assert (game["tokens_seen"], game.next_step) == ({}, "round")


# Green


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    ("item", "steps", "after"),
    each(
        "item",
        ("bandages", ["way dress", "wound leg"], (2, ["bleeding"], ["body", "leg"])),
        ("bandages", ["way heal-light"], (0, ["leg", "bleeding"], ["body"])),
        ("medkit", ["way dress", "wound leg"], (2, ["bleeding"], ["body", "leg"])),
        ("medkit", ["way heal", "wound body"], (2, ["leg", "bleeding"], [])),
    ),
)
def test_first_aid_treats_anyone_in_the_room(item, steps, after, seat):
    hurt = {"light_wounds": 2, "wounds": ["leg", "bleeding"], "dressed": ["body"]}
    game = aboard(carrying(item, **hurt), pilot(**hurt))
    act(game, f"use {item}", f"player {seat + 1}", *steps)
    health = [(it["light_wounds"], it["wounds"], it["dressed"]) for it in game["crew"]]
    assert (health[seat], health[1 - seat]) == (after, tuple(hurt.values()))


def test_first_aid_needs_a_wound_that_it_treats_within_reach():
    far = pilot(room=1, wounds=["leg"])
    assert refused(aboard(carrying("bandages", dressed=["body"]), far), "use bandages")
    assert refused(aboard(carrying("medkit", light_wounds=2), far), "use medkit")


@covers("item synthetic-food")
def test_synthetic_food_draws_two():
    game = act(aboard(carrying("synthetic-food")), "use synthetic-food").until_asked()
    assert len(game.board()["hand"]) == 5 - 1 + 2


@covers("item adrenaline-injection")
def test_an_adrenaline_injection_draws_one_and_lasts_until_the_user_passes():
    user = scout(items=["adrenaline-injection", "tools", "tools", "tools"])
    game = act(aboard(user, pilot(room=1)), "use adrenaline-injection").play("draw adrenaline")
    for _ in range(3):
        act(game, "use tools", "way door", "corridor 6-11")
    assert (game["go"], len(game.board()["hand"])) == (0, 2)
    assert game.play("pass", "done")["go"] == 1


@covers("item alcohol")
@pytest.mark.parametrize(("result", "discards"), [("clean", []), ("infected", ["contamination"])])
def test_alcohol_removes_one_contamination_card_and_never_gives_a_larva(result, discards):
    game = aboard(carrying("alcohol", hand=["search", "contamination", "contamination"]))
    board = act(game, "use alcohol", "card contamination").play(f"scan {result}").board()
    assert (board["hand"], board["discards"]) == (["contamination"], ["search", *discards])
    assert not board["larva"]
    assert refused(aboard(carrying("alcohol", deck=["contamination"])), "use alcohol")


@covers("item military-drugs")
@pytest.mark.parametrize("cards", [[], ["rest", "contamination"]])
def test_military_drugs_swap_any_cards_and_draw_one_more(cards):
    game = aboard(
        carrying("military-drugs", hand=["search", "rest", "demolition", "contamination"])
    )
    act(game, "use military-drugs").play(*[f"discard {it}" for it in cards], "done").until_asked()
    assert (len(game.board()["hand"]), game.board()["discards"]) == (4, ["search", *cards])


# Crafted


@pytest.mark.parametrize(
    ("product", "first", "second"),
    [
        ("antidote", "alcohol", "medkit"),
        ("taser", "yellow-energy-charge", "tools"),
        ("flamethrower", "chemicals", "tools"),
        ("molotov-cocktail", "chemicals", "bandages"),
    ],
)
def test_recipes(product, first, second):
    game = aboard(scout(items=[first, second]))
    assert choices(game, "craft") == {f"make {product}"}
    board = act(game, "craft", f"make {product}", f"item {first}", f"item {second}").board()
    assert {*board["inventory"], *board["held"]} == {product, "rifle"}
    assert game["ammo"].get(product) == (4 if product == "flamethrower" else None)


@covers("8.6", "item duct-tape", "card ingenuity")
@pytest.mark.parametrize("other", ["chemicals", "red-energy-charge"])
def test_duct_tape_is_no_ingredient_except_to_ingenuity(other):
    assert refused(aboard(scout(items=["duct-tape", other])), "craft")
    game = aboard(mechanic(hand=["ingenuity"], items=["duct-tape", other]))
    assert len(choices(game, "play ingenuity", "way craft")) == 1


@covers("item antidote")
def test_an_antidote_removes_all_infection_for_one_new_contamination():
    hand = ["search", "rest", "contamination", "contamination"]
    user = carrying(
        "antidote", hand=hand, deck=["contamination"], discards=["infected"], larva=True
    )
    game = act(aboard(user, pilot(room=1)), "use antidote")
    board = game.play("scan clean", "scan infected", "scan infected", "done").board()
    assert (contamination(game), board["larva"]) == (["clean", "contamination"], False)
    assert (board["hand"], board["discards"], board["light_wounds"]) == (["rest", "clean"], [], 0)
    assert (board["passed"], game["go"], game["workshop"].count("antidote")) == (True, 1, 2)


@covers("item taser")
@pytest.mark.parametrize(
    ("injuries", "rolls", "lairs"),
    [
        (0, ["attack scratch-2", "event damage"], {"adult-1": 6}),
        (0, ["attack claw-r", "event damage"], {"adult-1": 6}),
        (1, ["attack scratch-2"], {}),
    ],
    ids=["survives", "has already fled", "dies"],
)
def test_a_taser_injures_an_intruder_and_drives_it_off(injuries, rolls, lairs):
    game = aboard(carrying("taser"), intruders={"adult-1": (11, injuries)})
    act(game, "use taser", "intruder adult-1").play(*rolls)
    assert (game["lairs"], game["injuries"]) == (lairs, dict.fromkeys(lairs, 1))
    assert game.next_step == "round"


def test_a_taser_empties_the_hand_of_a_character_in_the_room():
    game = aboard(carrying("taser"), pilot(hand=["rest", "contamination"]), soldier(room=1))
    assert choices(game, "use taser") == {"player 1", "player 2"}
    board = act(game, "use taser", "player 2").board(1)
    assert (board["hand"], board["discards"]) == ([], ["rest", "contamination"])


@covers("item molotov-cocktail")
@pytest.mark.parametrize(("room", "victim"), [(11, 0), (6, 1)])
def test_a_molotov_cocktail_burns_a_room_and_everything_in_it(room, victim):
    crew, intruders = (
        (carrying("molotov-cocktail"), pilot(room=6)),
        {"adult-1": room, "adult-2": room},
    )
    game = aboard(*crew, explored={6: "canteen"}, intruders=intruders)
    assert choices(game, "use molotov-cocktail") == {f"room {room}"}
    act(game, "use molotov-cocktail", f"room {room}")
    game.play("attack bite-6", "attack claw-5", "serious leg")
    assert (game["fire"], game["injuries"]) == ([room], {"adult-1": 1, "adult-2": 1})
    assert (harm(game, victim), harm(game, 1 - victim)) == ((0, ["leg"], 0), (0, [], 0))


@covers("item nemesis-plans")
@pytest.mark.parametrize("left", [[6], [6, 7]])
def test_nemesis_plans_show_the_last_two_tiles_or_the_last_one(left):
    set_1 = [it[0] for it in ROOMS if it[1] == 1]
    explored = dict(zip((2, 3, 4, 5, 9, 10, 12, 13, 16, 17, 18), set_1, strict=True))
    explored |= {7: "cabins", 8: "canteen", 14: "shower-room", 15: "hatch-control"}
    explored = {room: tile for room, tile in explored.items() if room not in left}
    game = aboard(scout(items=["nemesis-plans"]), explored=explored)
    game.do("use nemesis-plans", *(f"room {it}" for it in left)).until_asked()
    assert [it["room"] for it in game.told("saw-room")] == left


@covers("item recon-drone", "14")
def test_a_second_look_at_a_room_leaves_the_first_looker_knowing():
    seen = {
        "tiles": {6: "cabins"},
        "tiles_seen": {6: [1]},
        "tokens": {6: "fire-1"},
        "tokens_seen": {6: [1]},
    }
    game = aboard(scout(items=["recon-drone"] * 2), pilot(room=19), soldier(room=19), **seen)
    game.do("use recon-drone", "room 6")
    assert (game["tiles_seen"]["6"], game["tokens_seen"]["6"]) == ([0, 1], [0, 1])
    assert "room 6" not in choices(game, "use recon-drone")
