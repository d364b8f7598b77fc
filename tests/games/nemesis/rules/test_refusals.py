"""2.7: an action that could change nothing is not offered, and the player is told why."""

import pytest

from tests.games.nemesis.cards.acting import choices, haunted, holding, inside, refused
from tests.games.nemesis.story import (
    aboard,
    captain,
    covers,
    mechanic,
    pilot,
    scientist,
    scout,
    soldier,
)

pytestmark = covers("2.7")
AROUND = ["6-11", "8-11", "11-14", "11-15"]
FIGHT = {"intruders": {"adult-1": 11}}


def unarmed(game):
    """Everyone has dropped their weapon."""
    position = game.state.position()
    for board in position["crew"]:
        position["scrapped"] += board["held"]
        board["held"] = []
    position["ammo"] = {}
    game.state = game.state.game.state_from_position(position)
    return game


@pytest.mark.parametrize(
    "item",
    [
        "grenade",
        "decoy",
        "comms-key",
        "red-evacuation-key",
        "self-destruct-key",
        "chemicals",
        "duct-tape",
        "fire-extinguisher",
        "yellow-clothes",
        "technical-corridors-plans",
        "space-suit",
        "bandages",
        "medkit",
        "alcohol",
        "molotov-cocktail",
        "smoke-grenade",
    ],
)
def test_an_item_is_of_no_use_to_the_healthy_in_a_quiet_hibernatorium(item):
    game = aboard(scout(items=[item]), pilot(room=19)).do("drop rifle")
    assert refused(game, f"use {item}")


@pytest.mark.parametrize(
    ("role", "cards"),
    [
        (captain, "search rest basic-repairs suppressive-fire reload order"),
        (pilot, "repairs piloting old-friend"),
        (scientist, "intranet blocking-access risk-assessment"),
        (scout, "scavenging adrenaline"),
        (soldier, "covering-fire taking-aim full-auto"),
        (mechanic, "fast-repairs ingenuity technical-corridors"),
    ],
)
def test_a_card_is_of_no_use_there_either(role, cards):
    game = aboard(role(hand=10))
    assert [it for it in cards.split() if not refused(game, f"play {it}")] == []


@pytest.mark.parametrize(
    "tile",
    [
        "armory",
        "emergency-room",
        "evacuation-a",
        "fire-control",
        "laboratory",
        "airlock-control",
        "cabins",
        "canteen",
        "shower-room",
    ],
)
def test_a_room_with_nothing_to_do(tile):
    assert refused(inside(tile, scout()), "room-action")


def test_basic_actions_with_nothing_to_act_on():
    game = aboard(scout(room=1))
    for verb in ("shoot", "melee", "pick-up", "trade", "craft"):
        assert refused(game, verb)
    assert refused(aboard(scout()), "activate")
    assert refused(aboard(scout(items=["security-key", "motion-scanner"])), "activate")
    assert refused(aboard(scout(items=["grenade", "decoy"])), "craft")


def test_a_trade_needs_something_to_trade_from_either_side():
    assert refused(unarmed(aboard(scout(), pilot())), "trade")
    assert "trade" in unarmed(aboard(scout(items=["decoy"]), pilot())).legal()
    assert "trade" in unarmed(aboard(scout(), pilot(items=["decoy"]))).legal()


@pytest.mark.parametrize(
    ("hero", "verb", "ship"),
    [
        (scout(), "move", {}),
        (scout(), "careful-move", {}),
        (scout(hand=holding("reconnaissance")), "play reconnaissance", {}),
        (captain(hand=holding("order")), "play order", {}),
        (captain(hand=holding("suppressive-fire")), "play suppressive-fire", FIGHT),
        (scout(items=["smoke-grenade"]), "use smoke-grenade", FIGHT),
    ],
)
def test_nobody_leaves_a_room_whose_doors_are_all_closed(hero, verb, ship):
    assert refused(aboard(hero, pilot(), closed=AROUND, **ship), verb)


def test_destroyed_doors_cannot_be_worked():
    hero = pilot(hand=holding("computer-skills"), items=["tools"])
    game = aboard(hero, destroyed=AROUND)
    assert refused(game, "play computer-skills")
    assert refused(game, "use tools")
    game = inside("command-center", scout(), destroyed=["1-3", "3-7"])
    assert choices(game, "room-action") == {f"room {it}" for it in range(1, 22) if it != 3}


def test_there_is_nothing_to_demolish_in_a_broken_room_with_open_doors():
    assert refused(aboard(scout(), malfunctions=[11]), "play demolition")


def test_an_empty_weapon_neither_shoots_nor_covers():
    game = aboard(soldier(hand=10, ammo={"assault-rifle": 0}), **FIGHT)
    for verb in ("shoot", "play covering-fire", "play taking-aim", "play full-auto"):
        assert refused(game, verb)


def test_what_joins_or_burns_an_item_needs_one():
    assert refused(aboard(captain(items=["extended-magazine"])), "use extended-magazine")
    assert refused(unarmed(aboard(soldier(items=["autoloader"]))), "use autoloader")
    assert refused(unarmed(aboard(mechanic(hand=holding("pyrotechnics")))), "play pyrotechnics")


def test_a_taser_needs_an_intruder_or_a_hand_to_empty():
    assert refused(aboard(scout(items=["taser"], hand=1), pilot(hand=0)), "use taser")
    game = aboard(scout(items=["taser"], hand=1), pilot(hand=1))
    assert choices(game, "use taser") == {"player 2"}


@covers("8.4", "8.8")
def test_used_up_decks_cannot_be_searched():
    game = inside("storage", scout()).thin("red", rest="removed")
    assert refused(game, "play search")
    assert choices(game, "room-action") == {"deck yellow", "deck green"}
    assert refused(game.thin("yellow", rest="removed").thin("green", rest="removed"), "room-action")


@covers("8.4", "8.8")
def test_a_deck_with_only_discards_can_be_searched():
    game = inside("storage", scout()).thin("red").do("play search")
    assert game.odds()["find grenade"] == pytest.approx(4 / 30)


def test_no_pod_is_left_to_lock():
    assert refused(inside("hatch-control", scout(), launched=[1, 2]), "room-action")


def test_the_intranet_needs_a_computer_room_with_something_to_do():
    hero = scientist(hand=holding("intranet"), signal=True)
    assert refused(inside("comms-room", hero), "play intranet")


def test_the_intruder_player_needs_an_intruder_to_move_or_to_attack_with():
    assert refused(haunted("self-healing-2"), "intrude self-healing-2")
    game = haunted("self-healing-2", intruders={"adult-1": 19})
    assert choices(game, "intrude self-healing-2") == {"way move"}


def test_the_reason_is_the_first_thing_in_the_way():
    calm, fight = aboard(scout(hand=10, items=["motion-scanner"])), aboard(scout(), **FIGHT)
    assert "needs an intruder" in calm.why_not("play adrenaline")
    assert "not used as an action" in calm.why_not("play interruption")
    assert "not used as an action" in calm.why_not("use motion-scanner")
    assert "with an intruder" in fight.why_not("pick-up")
    assert aboard(scout(hand=1)).why_not("careful-move") == "Needs 2 cards to pay; you have 1."
    assert "drop rifle" in calm.legal()
    assert calm.do("move").state.refusals(0) == {}


@covers("9.5")
@pytest.mark.parametrize("unlocked", [[], [1]])
def test_one_who_waits_in_a_pod_is_told_why_little_is_offered(unlocked):
    game = inside("evacuation-a", scout(pod=1), unlocked=unlocked)
    for verb in ("move", "pass", "play search"):
        assert game.why_not(verb) == "You are in a pod."
    assert set(game.state.refusals(0)).isdisjoint(game.state.legal_actions())
    assert ("launch" in game.legal()) if unlocked else game.why_not("launch") == "It is locked."


@covers("8.7")
def test_the_refusal_of_a_quest_names_what_each_one_needs():
    reason = aboard(scout()).why_not("activate")
    assert ("Cockpit" in reason, "Energy Charge" in reason) == (True, True)


@covers("8.7")
def test_the_refusal_of_a_quest_calls_a_room_by_its_name():
    assert "Fire Control System" in aboard(pilot()).why_not("activate")
