import pytest

from tests.games.nemesis.cards.acting import (
    ROOM_OF,
    act,
    all_pass,
    choices,
    each,
    harm,
    haunted,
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

TOOLS = {"tools", "duct-tape"}
CHARGES = {"red-energy-charge", "yellow-energy-charge"}


@pytest.mark.parametrize(
    ("quest", "role", "tile"),
    [
        ("log-key", "captain", "comms-room"),
        ("evacuation-key", "pilot", "fire-control"),
        ("holo-computer", "scientist", "generator"),
        ("security-key", "scout", "cockpit"),
        ("autoloader", "soldier", "armory"),
        ("plasma-torch", "mechanic", "storage"),
    ],
)
def test_quests_that_need_a_room_even_a_broken_one(quest, role, tile):
    assert refused(inside(tile, character(role, room=11)), "activate")
    game = inside(tile, character(role), malfunctions=[ROOM_OF[tile]])
    assert f"use {quest}" not in game.legal()
    board = act(game, "activate", f"item {quest}").board()
    assert quest not in board["quests"]
    assert quest in board["held" if quest == "holo-computer" else "inventory"]


@pytest.mark.parametrize(
    ("quest", "role", "prices"),
    [
        ("intercom", "captain", TOOLS),
        ("orbital-maneuvering-system", "pilot", CHARGES),
        ("laboratory-equipment", "scientist", {"chemicals"}),
        ("motion-scanner", "scout", CHARGES),
        ("armor", "soldier", TOOLS),
        ("flashlight", "mechanic", CHARGES),
    ],
)
def test_quests_that_need_an_item_discarded(quest, role, prices):
    stock = TOOLS | CHARGES | {"chemicals", "alcohol"}
    assert refused(aboard(character(role, items=stock - prices)), "activate")
    game = aboard(character(role, items=stock))
    assert choices(game, "activate", f"item {quest}") == {f"item {it}" for it in prices}
    board = act(game, "activate", f"item {quest}", f"item {min(prices)}").board()
    assert set(board["inventory"]) - {quest} == stock - {min(prices)}
    assert quest in board["held" if quest == "motion-scanner" else "inventory"]


@covers("item log-key")
def test_log_key_shows_another_players_objective_at_a_computer():
    crew = captain(items=["log-key"]), pilot(room=11, objectives=["hoarder", "ab-ovo"])
    game = act(inside("generator", *crew), "use log-key", "player 2")
    assert game.legal() == ["shown hoarder"]
    seen = game.play("shown hoarder").told("saw-objective")
    assert [(it["seat"], it["other"], it["objective"]) for it in seen] == [(0, 1, "hoarder")]
    assert refused(inside("storage", *crew), "use log-key")


def intercom(card, **ship):
    crew = captain(hand=[card], items=["intercom"]), pilot(room=5, hand=2), scout(room=1, hand=2)
    return aboard(*crew, explored={5: "generator", 6: "canteen"}, **ship)


@covers("item intercom")
@pytest.mark.parametrize(("broken", "hands"), [([], [1, 3, 2]), ([5], [1, 2, 2])])
def test_intercom_carries_motivation_to_working_computer_rooms(broken, hands):
    game = act(intercom("motivation", malfunctions=broken), "play motivation").until_asked()
    assert [len(it["hand"]) for it in game["crew"]] == hands
    assert refused(game, "use intercom")


def test_intercom_carries_an_order_and_one_in_combat_must_escape():
    game = intercom("order", intruders={"adult-1": 5})
    assert choices(game, "play order") == {"player 2"}
    act(game, "play order", "player 2", "room 6").play("attack scratch-2", "noise silence")
    assert (game.board(1)["room"], harm(game, 1)) == (6, (1, [], 1))


@pytest.mark.parametrize(("before", "after"), [([], [2]), ([1, 2], [1])])
@pytest.mark.parametrize("key", each("item", "evacuation-key", "red-evacuation-key"))
def test_an_evacuation_key_locks_or_unlocks_a_pod_of_its_section(key, before, after):
    game = inside("evacuation-b", pilot(items=[key]), unlocked=before)
    assert choices(game, f"use {key}") == {"pod 2"}
    assert act(game, f"use {key}", "pod 2")["unlocked"] == after
    assert refused(inside("hatch-control", pilot(items=[key])), f"use {key}")


@covers("item orbital-maneuvering-system")
def test_orbital_maneuvering_ends_the_phase_and_spares_this_turns_attacks_only():
    crew = pilot(items=["orbital-maneuvering-system"]), scout(room=1)
    game = act(aboard(*crew, intruders={"adult-1": 1}), "use orbital-maneuvering-system")
    game.play("done", "done")
    assert (game.next_step, game["time"], game.told("attacks")) == ("event", 14, [])
    all_pass(game.until_asked("event regeneration", "bag blank"))
    assert game.next_step == "attack"


@covers("item laboratory-equipment")
def test_laboratory_equipment_studies_an_object_in_the_users_room():
    user = scientist(items=["laboratory-equipment"])
    game = act(aboard(user), "use laboratory-equipment", "item blue-corpse")
    assert game.play("weakness vital-places")["weaknesses"] == {"corpse": "vital-places"}
    game = inside("cockpit", user, explored={5: "laboratory"}, objects={5: ["carcass"]})
    assert refused(game, "use laboratory-equipment")


@covers("item holo-computer")
def test_holo_computer_frees_intranet_and_risk_assessment_but_no_other_card():
    hand = ["intranet", "risk-assessment", "blocking-access", "search"]
    game = aboard(scientist(hand=hand, items=["holo-computer"]), explored={5: "comms-room"})
    assert refused(game, "play blocking-access")
    assert "event lurking" in choices(game, "play risk-assessment")
    assert act(game, "play intranet", "room 5").board()["signal"]


@covers("item security-key")
def test_security_key_sets_the_doors_of_any_room():
    game = act(aboard(scout(items=["security-key"]), closed=["1-2"]), "use security-key", "room 1")
    assert game.play("corridor 1-2", "corridor 1-3", "done")["closed"] == ["1-3"]


def scanning(**ship):
    game = aboard(scout(items=["motion-scanner"]), explored={6: "canteen"}, **ship)
    return act(game, "move", "room 6").play("noise 1")


@covers("item motion-scanner")
def test_motion_scanner_rerolls_noise_once_for_a_card():
    game = scanning().play("pay rest", "noise 2")
    assert (game["noise"], game.next_step, len(game.board()["hand"])) == (["6-11"], "round", 3)
    assert "motion-scanner" in game.board()["held"]
    assert scanning().play("decline")["noise"] == ["6-7"]


def test_motion_scanner_is_no_use_in_combat_or_to_others():
    game = inside("nest", scout(items=["motion-scanner"]), intruders={"adult-1": 5})
    act(game, "melee", "eggs").play("combat blank", "noise 3")
    assert (game["noise"], game.next_step) == (["5-6"], "round")
    game = act(inside("nest", pilot(), scout(items=["motion-scanner"])), "room-action")
    assert game.play("noise 3").next_step == "round"


@covers("item autoloader")
def test_autoloader_adds_a_round_and_room_for_it_and_loads_free():
    game = inside("armory", soldier(items=["red-energy-charge"], ammo={"assault-rifle": 2}))
    assert act(game, "activate", "item autoloader").play("accept")["ammo"]["assault-rifle"] == 3
    act(game, "use red-energy-charge", "way load", "item assault-rifle", cost=0)
    assert (game["ammo"]["assault-rifle"], game.board()["inventory"]) == (6, [])


@pytest.mark.parametrize(
    "use", [("way load", "item prototype-pistol"), ("way door", "corridor 5-6")]
)
def test_autoloader_makes_no_other_use_of_a_charge_free(use):
    items = ["red-energy-charge", "prototype-pistol"]
    game = inside("armory", soldier(items=items, ammo={"prototype-pistol": 1}))
    act(act(game, "activate", "item autoloader").play("accept"), "use red-energy-charge", *use)
    assert len(game.board()["hand"]) == 3


def test_an_autoloader_may_be_kept_loose_and_is_offered_only_with_the_rifle():
    game = act(inside("armory", soldier()), "activate", "item autoloader")
    assert game.legal() == ["accept", "decline"]
    game.play("decline")
    assert (game["autoloader"], game["ammo"]) == (False, {"assault-rifle": 5})
    assert {"use autoloader", "drop autoloader"} <= {*game.legal()}
    game = inside("armory", soldier()).play("drop assault-rifle")
    assert act(game, "activate", "item autoloader").next_step == "round"


def test_an_autoloader_is_fitted_and_loads_free_in_combat():
    hero = soldier(hand=0, items=["autoloader", "red-energy-charge"], ammo={"assault-rifle": 0})
    game = aboard(hero, intruders={"adult-1": 11}).play("use autoloader")
    assert game["ammo"] == {"assault-rifle": 1}
    game.play("use red-energy-charge", "way load", "item assault-rifle")
    assert game["ammo"] == {"assault-rifle": 6}


def test_an_autoloader_that_is_still_loose_joins_the_rifle_for_free():
    game = aboard(soldier(items=["autoloader"])).play("use autoloader")
    assert (game["ammo"], game.board()["inventory"]) == ({"assault-rifle": 6}, [])
    assert len(game.board()["hand"]) == 5
    game = aboard(soldier(items=["autoloader"])).play("drop assault-rifle")
    assert refused(game, "use autoloader")


@covers("item armor")
@pytest.mark.parametrize(("answer", "hurt"), [("use armor", (0, [], 0)), ("decline", (2, [], 1))])
def test_armor_may_be_spent_to_ignore_an_attack(answer, hurt):
    game = aboard(soldier(items=["armor"]), intruders={"adult-1": 11})
    assert refused(game, "use armor")
    all_pass(game).play("attack claw-3", answer)
    assert (harm(game), "armor" in game.board()["inventory"]) == (hurt, answer == "decline")


def test_armor_stops_only_one_attack():
    game = aboard(soldier(items=["armor"]), intruders={"adult-1": 11, "adult-2": 11})
    all_pass(game).play("attack claw-3", "use armor", "attack scratch-2")
    assert (harm(game), game.next_step) == ((1, [], 1), "event")


@covers("item plasma-torch")
@pytest.mark.parametrize(
    ("door", "closed", "destroyed"),
    [
        ("6-11", [], ["8-11"]),
        ("8-11", ["6-11", "8-11"], []),
        ("11-14", ["6-11", "11-14"], ["8-11"]),
    ],
)
def test_plasma_torch_works_doors_and_welds_destroyed_ones(door, closed, destroyed):
    game = aboard(mechanic(items=["plasma-torch"]), closed=["6-11"], destroyed=["8-11"])
    act(game, "use plasma-torch", f"corridor {door}")
    assert (game["closed"], game["destroyed"]) == (closed, destroyed)


@covers("item flashlight")
def test_flashlight_searches_while_the_counter_lasts():
    user = mechanic(hand=[*holding("demolition"), "interruption"], items=["flashlight"])
    game = act(inside("canteen", user, counter=1), "use flashlight")
    game.play("find medkit", "find alcohol", "keep medkit")
    assert (game.board()["inventory"], game["counters"]) == (["medkit", "flashlight"], {})
    assert refused(game, "use flashlight")


@covers("item log-key", "2.7")
def test_a_key_looks_only_at_an_objective_that_may_be_news():
    def holder(**ship):
        hero = captain(items=["log-key", "comms-key"], signal=True)
        other = scout(room=19, signal=True, objectives=["hoarder", "ab-ovo"])
        return inside("generator", hero, other, **ship)

    assert choices(holder(), "use log-key") == {"player 2"}
    assert refused(holder().do("use log-key", "player 2", "shown hoarder"), "use comms-key")
    unsure = holder(met=False).do("use log-key", "player 2", "shown hoarder")
    assert choices(unsure, "use comms-key") == {"player 2"}
    hero = captain(items=["log-key"])
    assert refused(inside("generator", hero, scout(), options={"mode": "coop"}), "use log-key")


@covers("item orbital-maneuvering-system", "2.5")
def test_orbital_maneuvering_does_not_make_anyone_pass_twice():
    hero = pilot(items=["orbital-maneuvering-system"])
    game = aboard(hero, scout(room=19, wounds=["bleeding"], passed=True), fire=[19])
    game.do("use orbital-maneuvering-system")
    assert (game.next_step, game.board(1)["light_wounds"]) == ("event", 0)


@covers("item orbital-maneuvering-system", "13.4")
def test_orbital_maneuvering_makes_the_intruder_player_pass_too():
    game = haunted(
        "pursuit-1", scout(items=["orbital-maneuvering-system"]), intruders={"adult-1": 19}
    )
    position = game.state.position() | {"go": 0}
    game.state = game.state.game.state_from_position(position)
    game.do("use orbital-maneuvering-system")
    assert (game.asked, game.legal()) == ([2], ["discard pursuit-1", "done"])
