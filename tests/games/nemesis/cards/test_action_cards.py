import pytest

from tests.games.nemesis.cards.acting import (
    act,
    all_pass,
    choices,
    each,
    harm,
    holding,
    inside,
    refused,
)
from tests.games.nemesis.story import (
    aboard,
    captain,
    character,
    covers,
    mechanic,
    pilot,
    scientist,
    scout,
    soldier,
)

ADULT = {"adult-1": 11}
CANTEEN = {6: "canteen"}


@covers("card search")
def test_search_keeps_one_of_two_and_lowers_the_counter():
    game = act(inside("armory", scout(), counter=1), "play search")
    game.play("find grenade", "find decoy", "keep decoy")
    assert (game.board()["inventory"], game.board()["discards"]) == (["decoy"], ["search"])
    assert game["counters"] == {}
    assert refused(game, "play search")


@covers("card rest")
@pytest.mark.parametrize(("result", "hand"), [("clean", []), ("infected", ["infected"])])
def test_rest_scans_the_hand_and_nothing_else(result, hand):
    game = aboard(scout(hand=["rest", "contamination"], deck=["contamination"]))
    board = act(game, "play rest").play(f"scan {result}").board()
    assert (board["hand"], board["larva"]) == (hand, result == "infected")
    assert "contamination" in board["deck"]
    assert refused(aboard(scout(deck=["contamination"])), "play rest")


@covers("card demolition")
def test_demolition_destroys_a_closed_door_of_the_room():
    game = aboard(scout(), closed=["6-11", "5-6"])
    assert choices(game, "play demolition", "way break-door") == {"corridor 6-11"}
    act(game, "play demolition", "way break-door", "corridor 6-11")
    assert (game["closed"], game["destroyed"], game["malfunctions"]) == (["5-6"], ["6-11"], [])


def test_demolition_breaks_a_room_that_can_break():
    assert act(aboard(scout()), "play demolition", "way malfunction")["malfunctions"] == [11]
    assert refused(aboard(scout(), malfunctions=[11]), "play demolition")
    assert refused(inside("nest", scout()), "play demolition")


@covers("card interruption")
def test_interruption_cancels_an_action_and_is_no_action_itself():
    game = aboard(scout(), pilot(hand=["interruption"]))
    assert refused(game, "play interruption")
    game.play("move", "room 6", "pay search", "play interruption", "decline")
    assert (game.board()["room"], game.board()["discards"]) == (11, ["search"])
    assert (game.board(1)["discards"], game.next_step) == (["interruption"], "round")


REPAIRS = each(
    "card",
    ("basic-repairs", "captain", []),
    ("repairs", "pilot", []),
    ("fast-repairs", "mechanic", []),
    ("ingenuity", "mechanic", ["way repair"]),
)


@pytest.mark.parametrize(("card", "role", "way"), REPAIRS)
def test_repairs_remove_the_rooms_malfunction(card, role, way):
    fixer = character(role, hand=holding(card))
    game = act(aboard(fixer, malfunctions=[1, 11]), f"play {card}", *way, "way malfunction")
    assert game["malfunctions"] == [1]
    assert refused(aboard(fixer, malfunctions=[1]), f"play {card}")


@pytest.mark.parametrize(("before", "after"), [("damaged", "working"), ("working", "damaged")])
@pytest.mark.parametrize(("card", "role", "way"), REPAIRS)
def test_repairs_mend_or_break_an_engine(card, role, way, before, after):
    game = inside("engine-2", character(role, hand=holding(card)), malfunctions=[20])
    act(game, f"play {card}", *way, "way engine").play(f"engine {before}", f"set {after}")
    assert (game["engines"], game["malfunctions"]) == ([None, after, None], [20])


def test_a_card_cannot_pay_for_itself():
    game = aboard(captain(hand=["basic-repairs", "search", "contamination"]), malfunctions=[11])
    assert refused(game, "play basic-repairs")


@pytest.mark.parametrize(("door", "closed"), [("6-11", []), ("8-11", ["6-11", "8-11"])])
@pytest.mark.parametrize("card", each("card", "computer-skills", "knowledge-of-the-ship"))
def test_cards_that_open_or_close_a_door(card, door, closed):
    game = aboard(pilot(hand=[card]), closed=["6-11"], destroyed=["11-14", "11-15"])
    assert choices(game, f"play {card}", "way door") == {"corridor 6-11", "corridor 8-11"}
    assert act(game, f"play {card}", "way door", f"corridor {door}")["closed"] == closed


@pytest.mark.parametrize(
    ("card", "role"),
    each(
        "card",
        ("computer-skills", "pilot"),
        ("piloting", "pilot"),
        ("blocking-access", "scientist"),
    ),
)
def test_cards_that_take_a_computer_rooms_action_free(card, role):
    user, verb = character(role, hand=[card]), f"play {card}"
    assert act(inside("comms-room", user), verb, "way room-action").board()["signal"]
    for game in (inside("comms-room", user, malfunctions=[5]), inside("storage", user)):
        assert refused(game, verb) or choices(game, verb) == {"way door"}


COVER = each(
    "card",
    ("suppressive-fire", "captain", "six-shooter"),
    ("covering-fire", "soldier", "assault-rifle"),
)


def pinned(card, role, weapon, ammo=2):
    gunner = character(role, hand=[card], ammo={weapon: ammo})
    return aboard(gunner, pilot(), intruders=ADULT, explored=CANTEEN)


@pytest.mark.parametrize(
    ("mover", "rooms"),
    [(["player 1", "room 6"], [6, 11]), (["player 2", "room 6", "accept"], [11, 6])],
)
@pytest.mark.parametrize(("card", "role", "weapon"), COVER)
def test_cover_moves_one_character_unattacked_for_one_ammo(card, role, weapon, mover, rooms):
    game = act(pinned(card, role, weapon), f"play {card}", f"item {weapon}", *mover)
    game.play("noise silence")
    assert [it["room"] for it in game["crew"]] == rooms
    assert (game["ammo"][weapon], game.told("attacks")) == (1, [])


@pytest.mark.parametrize(("card", "role", "weapon"), COVER)
def test_cover_needs_ammo_and_a_willing_partner(card, role, weapon):
    assert refused(pinned(card, role, weapon, ammo=0), f"play {card}")
    game = pinned(card, role, weapon)
    game.play(f"play {card}", f"item {weapon}", "player 2", "room 6", "decline")
    assert (game.board(1)["room"], game["ammo"][weapon], game.board()["hand"]) == (11, 2, [card])


@pytest.mark.parametrize(("refuser", "other"), [(2, 3), (3, 2)])
def test_one_refusal_of_cover_leaves_the_others_to_be_asked(refuser, other):
    crew = captain(hand=["suppressive-fire"]), pilot(), scout()
    game, aim = aboard(*crew, intruders=ADULT), ("play suppressive-fire", "item six-shooter")
    game.play(*aim, f"player {refuser}", "room 6", "decline")
    assert choices(game, *aim) == {"player 1", f"player {other}"}


def test_only_covering_fire_moves_both_and_the_soldier_rolls_once():
    game = pinned("suppressive-fire", "captain", "six-shooter")
    assert choices(game, "play suppressive-fire", "item six-shooter") == {"player 1", "player 2"}
    game = pinned("covering-fire", "soldier", "assault-rifle")
    act(game, "play covering-fire", "item assault-rifle", "with-player 2", "room 6", "accept")
    game.play("noise 1")
    assert ([it["room"] for it in game["crew"]], game.next_step) == ([6, 6], "round")
    assert ([it["seat"] for it in game.told("noise-roll")], game.told("attacks")) == ([0], [])


@covers("card reload")
def test_reload_adds_one_round_to_the_six_shooter_alone():
    game = aboard(captain(hand=["reload"], ammo={"six-shooter": 2}))
    assert act(game, "play reload", "item six-shooter")["ammo"]["six-shooter"] == 3
    full = captain(hand=["reload"], items=["prototype-pistol"], ammo={"prototype-pistol": 1})
    assert refused(aboard(full), "play reload")


@covers("card order")
def test_order_moves_another_unasked_by_the_usual_rules():
    game = aboard(captain(hand=["order"]), pilot(), scout(room=1), closed=["8-11"])
    assert choices(game, "play order") == {"player 2"}
    assert choices(game, "play order", "player 2") == {"room 6", "room 14", "room 15"}
    act(game, "play order", "player 2", "room 6")
    game.play("tile canteen", "exploration slime-3", "noise 1")
    assert [(it["room"], it["slimed"]) for it in game["crew"][:2]] == [(11, False), (6, True)]
    assert game["noise"] == ["6-7"]


def test_order_does_not_carry_to_another_room():
    game = inside("comms-room", captain(room=11, hand=["order"]), pilot())
    assert refused(game, "play order")


@covers("card motivation")
def test_motivation_gives_a_card_to_everyone_in_the_room():
    crew = captain(hand=["motivation"]), pilot(hand=5), scout(room=5, hand=2)
    game = act(aboard(*crew, explored={5: "comms-room"}), "play motivation").until_asked()
    assert [len(it["hand"]) for it in game["crew"]] == [1, 6, 2]


@covers("card piloting")
def test_piloting_flies_a_working_cockpit():
    flier = pilot(hand=["piloting"])
    game = inside("cockpit", flier)
    assert choices(game, "play piloting") == {"way room-action"}
    act(game, "play piloting", "way room-action", "way set-destination", "destination A")
    assert game["destination"] == "A"
    assert refused(inside("cockpit", flier, malfunctions=[1]), "play piloting")


def test_piloting_reads_the_coordinates_from_a_computer():
    game = inside("generator", pilot(hand=["piloting"]), scout())
    act(game, "play piloting", "way look-at-coordinates").play("coordinates mars-venus-earth-space")
    assert game["coordinates_seen"] == [0]


@covers("card knowledge-of-the-ship")
def test_knowledge_of_the_ship_shows_a_tile_without_its_token():
    game = aboard(pilot(hand=["knowledge-of-the-ship"]), scout())
    act(game, "play knowledge-of-the-ship", "way look-at-tile", "room 18").play("tile nest")
    assert (game["tiles_seen"]["18"], game["tokens_seen"], game.next_step) == ([0], {}, "round")


@covers("card old-friend")
def test_old_friend_works_rooms_that_have_no_computer():
    friend = pilot(hand=["old-friend"], ammo={"shotgun": 0})
    assert act(inside("armory", friend), "play old-friend", "item shotgun")["ammo"]["shotgun"] == 2
    game = act(inside("engine-1", friend), "play old-friend").play("engine working")
    assert game["engines_seen"][0] == [0]
    assert refused(inside("comms-room", friend), "play old-friend")
    assert refused(inside("armory", friend, malfunctions=[5]), "play old-friend")


@covers("card intranet")
def test_intranet_takes_the_action_of_any_working_computer_room():
    rooms = {3: "generator", 4: "storage", 6: "engine-control"}
    game = inside(
        "comms-room", scientist(hand=holding("intranet")), explored=rooms, malfunctions=[6]
    )
    assert choices(game, "play intranet") == {"room 3", "room 5"}
    assert act(game, "play intranet", "room 3")["self_destruct"] == 6


def test_intranet_studies_only_what_is_in_the_laboratory():
    user = scientist(hand=holding("intranet"), items=["egg"])
    game = inside("comms-room", user, explored={3: "laboratory"}, objects={3: ["carcass"]})
    assert choices(game, "play intranet", "room 3") == {"item carcass"}
    act(game, "play intranet", "room 3", "item carcass").play("weakness vital-places")
    assert game["weaknesses"] == {"carcass": "vital-places"}


@pytest.mark.parametrize("card", ["intranet", "blocking-access", "risk-assessment"])
def test_the_scientist_needs_a_working_computer(card):
    user, rooms = scientist(hand=holding(card)), {3: "generator"}
    assert refused(inside("storage", user, explored=rooms), f"play {card}")
    assert refused(inside("comms-room", user, explored=rooms, malfunctions=[5]), f"play {card}")


@covers("card blocking-access")
def test_blocking_access_breaks_any_computer_room():
    rooms = {3: "generator", 4: "storage"}
    game = inside("comms-room", scientist(hand=["blocking-access"]), explored=rooms)
    assert choices(game, "play blocking-access", "way malfunction") == {"room 3", "room 5"}
    assert act(game, "play blocking-access", "way malfunction", "room 3")["malfunctions"] == [3]


@covers("card risk-assessment")
@pytest.mark.parametrize(("choice", "events"), [("leave-on-top", 1), ("put-under", 19)])
def test_risk_assessment_keeps_or_buries_the_next_event(choice, events):
    game = act(inside("comms-room", scientist(hand=["risk-assessment"])), "play risk-assessment")
    all_pass(game.play("event lurking", choice))
    assert (len(game.legal()), "event lurking" in game.legal()) == (events, events == 1)


@covers("card reconnaissance")
@pytest.mark.parametrize("token", ["door-1", "danger-2"])
def test_reconnaissance_moves_with_no_noise(token):
    game = act(aboard(scout(hand=holding("reconnaissance"))), "play reconnaissance", "room 6")
    game.play("tile canteen", f"exploration {token}")
    assert (game.board()["room"], game["noise"], game.next_step) == (6, [], "round")
    assert game["closed"] == (["6-11"] if token == "door-1" else [])


@covers("card scavenging")
@pytest.mark.parametrize(("before", "after"), [(0, 0), (2, 1)])
def test_scavenging_searches_even_a_bare_room(before, after):
    scavenger = scout(hand=holding("scavenging"))
    game = act(inside("canteen", scavenger, counter=before), "play scavenging")
    game.play("find medkit", "find alcohol", "keep medkit")
    assert (game.board()["inventory"], game["counters"].get("6", 0)) == (["medkit"], after)
    assert refused(aboard(scavenger), "play scavenging")


@covers("card adrenaline")
def test_adrenaline_shoots_and_then_draws():
    game = aboard(scout(hand=["adrenaline"]), intruders=ADULT)
    act(game, "play adrenaline", "way shoot", "item rifle", "intruder adult-1")
    game.play("combat hit", "attack bite-6", "draw rest")
    assert (game["injuries"], game["ammo"]) == ({"adult-1": 1}, {"rifle": 3})
    assert (game.board()["hand"], game.next_step) == (["rest"], "round")


def test_adrenaline_escapes_under_attack_and_then_draws():
    game = aboard(scout(hand=["adrenaline"]), intruders=ADULT, explored=CANTEEN)
    act(game, "play adrenaline", "way escape", "room 6")
    game.play("attack scratch-2", "noise silence", "draw rest")
    assert (game.board()["room"], game.board()["hand"], harm(game)) == (6, ["rest"], (1, [], 1))


@covers("card taking-aim")
@pytest.mark.parametrize(
    ("rolls", "injuries"),
    [(["combat hit", "decline"], 2), (["combat hit", "reroll", "combat double"], 3)],
)
def test_taking_aim_allows_one_reroll(rolls, injuries):
    game = aboard(soldier(hand=["taking-aim"]), intruders=ADULT)
    act(game, "play taking-aim", "item assault-rifle", "intruder adult-1")
    game.play(*rolls, "attack bite-6")
    assert (game["injuries"], game["ammo"]) == ({"adult-1": injuries}, {"assault-rifle": 4})


@pytest.mark.parametrize(
    ("card", "other"), [("taking-aim", "flamethrower"), ("full-auto", "prototype-rifle")]
)
def test_the_soldiers_shots_need_the_right_loaded_weapon_and_an_intruder(card, other):
    unarmed = soldier(hand=[card], items=[other], ammo={"assault-rifle": 0})
    assert refused(aboard(unarmed, intruders=ADULT), f"play {card}")
    assert refused(inside("nest", soldier(hand=[card])), f"play {card}")


@covers("card full-auto")
@pytest.mark.parametrize(
    ("ammo", "face", "injuries"),
    [
        (5, "hit", 4),
        (4, "double", 5),
        (3, "hit", 3),
        (2, "blank", 2),
        (1, "hit", 2),
        (1, "blank", 0),
    ],
)
def test_full_auto_empties_the_rifle_for_an_injury_per_two_ammo(ammo, face, injuries):
    game = aboard(soldier(hand=["full-auto"], ammo={"assault-rifle": ammo}), intruders=ADULT)
    act(game, "play full-auto", "item assault-rifle", "intruder adult-1")
    game.play(f"combat {face}").until_asked("attack bite-6")
    assert (game["injuries"].get("adult-1", 0), game["ammo"]) == (injuries, {})


@covers("card nerves-of-steel")
@pytest.mark.parametrize(
    ("answer", "hurt"), [("play nerves-of-steel", (0, [], 0)), ("decline", (2, [], 1))]
)
def test_nerves_of_steel_ignores_a_surprise_attack(answer, hurt):
    game = aboard(soldier(hand=["nerves-of-steel", "search"]), explored=CANTEEN, noise=["6-11"])
    assert refused(game, "play nerves-of-steel")
    game.play("move", "room 6", "pay search", "noise 2", "token adult-4", "attack claw-3", answer)
    assert (harm(game), game.next_step) == (hurt, "round")
    assert ("nerves-of-steel" in game.board()["hand"]) == (answer == "decline")


def test_nerves_of_steel_is_no_help_against_other_attacks():
    game = all_pass(aboard(soldier(hand=["nerves-of-steel"]), intruders=ADULT))
    assert (harm(game.play("attack claw-3")), game.next_step) == ((2, [], 1), "event")


@covers("card ingenuity")
def test_ingenuity_crafts_with_any_yellow_item_as_the_tool():
    game = aboard(mechanic(hand=holding("ingenuity"), items=["red-energy-charge", "space-suit"]))
    assert refused(game, "craft")
    act(
        game,
        "play ingenuity",
        "way craft",
        "make taser",
        "item red-energy-charge",
        "item space-suit",
    )
    assert game.board()["inventory"] == ["taser"]


@pytest.mark.parametrize(
    "items", [["red-energy-charge", "medkit"], ["medkit", "space-suit"], ["chemicals", "grenade"]]
)
def test_ingenuity_stands_in_for_nothing_else(items):
    assert refused(aboard(mechanic(hand=["ingenuity"], items=items)), "play ingenuity")


@covers("card pyrotechnics")
def test_pyrotechnics_burns_an_item_to_start_a_fire():
    game = aboard(mechanic(hand=holding("pyrotechnics"), items=["medkit", "egg"]))
    assert choices(game, "play pyrotechnics", "way ignite") == {
        "item medkit",
        "item sawed-off-shotgun",
    }
    act(game, "play pyrotechnics", "way ignite", "item medkit")
    assert (game["fire"], game.board()["inventory"]) == ([11], [])


def test_pyrotechnics_puts_out_a_fire_with_no_item():
    game = aboard(mechanic(hand=holding("pyrotechnics")), fire=[1, 11])
    assert choices(game, "play pyrotechnics") == {"way extinguish"}
    act(game, "play pyrotechnics", "way extinguish")
    assert (game["fire"], game.board()["held"]) == ([1], ["sawed-off-shotgun"])


@covers("card technical-corridors")
def test_technical_corridors_cross_the_ship_and_end_in_a_pass():
    crawler = mechanic(hand=holding("technical-corridors"))
    game = inside("armory", crawler, pilot(room=11))
    entrances = {f"room {it}" for it in (2, 4, 9, 14, 15, 19, 21)}
    assert choices(game, "play technical-corridors") == entrances
    act(game, "play technical-corridors", "room 9")
    game.play("tile storage", "exploration door-1", "noise 4", "done")
    assert (game.board()["room"], game["noise"], game["closed"]) == (9, ["8-9"], [])
    assert (game.board()["passed"], game["go"]) == (True, 1)
    assert refused(aboard(crawler), "play technical-corridors")


@covers("card knowledge-of-the-ship", "2.7")
def test_knowledge_of_the_ship_passes_over_a_tile_already_seen():
    game = aboard(pilot(hand=["knowledge-of-the-ship"]), tiles={6: "cabins"}, tiles_seen={6: [0]})
    rooms = choices(game, "play knowledge-of-the-ship", "way look-at-tile")
    assert (len(rooms), "room 6" in rooms) == (15, False)
