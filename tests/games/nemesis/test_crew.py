"""How experts work together in co-op, where all win if the work is done and one survives."""

import pytest

from tests.games.nemesis.advice import EXPERT, SHIPSHAPE
from tests.games.nemesis.story import aboard, captain, mechanic, scout, soldier

action = EXPERT.action
DELIVERY, POST_MORTEM = ["special-delivery"], ["emergency-post-mortem"]
EARTH, HEAD = ["destination-earth"], ["cutting-off-the-head"]
CONTACT, CLEAN_UP = ["first-contact-protocol"], ["clean-up-crew"]
CORPSE_LEFT = {11: [], 18: ["blue-corpse"]}  # in the Surgery, if room 18 is
IDLE_HAND = ["rest", "interruption", "demolition"]


def together(*crew, **ship):
    return aboard(*crew, options={"mode": "coop"}, **ship)


def bearer(role, **board):
    return role(held=[{scout: "rifle", captain: "six-shooter"}[role], "egg"], **board)


def with_an_egg_taken(*crew, explored, **ship):
    rooms = {18: ("surgery", 0), **explored}
    return together(*crew, explored=rooms, objects=CORPSE_LEFT, nest_eggs=4, **ship)


@pytest.mark.parametrize(("egg", "boards"), [(0, True), (1, False)])
def test_only_the_bearer_of_the_egg_takes_the_pod(egg, boards):
    first = {"room": 2, "hand": IDLE_HAND, "objectives": DELIVERY}
    second = {"room": 7, "objectives": POST_MORTEM}
    if egg == 0:
        crew = [bearer(scout, **first), captain(**second)]
    else:
        crew = [scout(**first), bearer(captain, **second)]
    rooms = {2: ("evacuation-a", 0), 7: "cabins"}
    game = with_an_egg_taken(*crew, explored=rooms, unlocked=[1, 2], self_destruct=3)
    assert (action(game) == ["room-action", "pod 1"]) == boards


def test_one_with_nothing_to_do_takes_a_second_egg():
    crew = [
        scout(room=2, hand=IDLE_HAND, objectives=DELIVERY),
        bearer(captain, room=20, objectives=POST_MORTEM),
    ]
    game = with_an_egg_taken(*crew, explored={2: "nest"}, **SHIPSHAPE)
    assert action(game) == ["room-action"]
    assert "egg" in game.board()["held"]


@pytest.mark.parametrize(("larva", "holder"), [(True, 1), (False, 0)])
def test_the_egg_goes_to_the_one_who_is_likelier_to_live(larva, holder):
    sick = {"larva": True, "deck": ["infected", "contamination"]} if larva else {}
    crew = [bearer(scout, objectives=DELIVERY, **sick), captain(objectives=POST_MORTEM)]
    game = with_an_egg_taken(*crew, explored={}, time=9, **SHIPSHAPE)
    if action(game) == ["trade"]:
        while game.next_step != "round":
            game.play(EXPERT.choice(game))
    assert "egg" in game.board(holder)["held"]


def test_with_a_survivor_away_it_arms_the_self_destruct_though_no_pod_is_left():
    crew = [
        scout(room=2, hand=IDLE_HAND, signal=True, objectives=HEAD),
        captain(room=3, status="escaped", pod=1, objectives=POST_MORTEM),
    ]
    rooms = {2: ("generator", 0), 3: "evacuation-a", 18: "surgery"}
    game = together(*crew, explored=rooms, objects=CORPSE_LEFT, launched=[1, 2], unlocked=[1, 2])
    action(game)
    assert game["self_destruct"] == 6


def test_the_last_one_awake_fetches_the_corpse_before_going_to_the_surgery():
    crew = [
        scout(room=5, hand=IDLE_HAND, objectives=POST_MORTEM),
        captain(status="hibernating", objectives=EARTH),
    ]
    game = together(*crew, explored={5: ("surgery", 0), 6: "cabins"}, time=8, **SHIPSHAPE)
    assert "to pick up" in EXPERT.why(game)
    assert action(game)[1] == "room 6"


def test_two_who_stand_by_different_engines_do_not_each_leave_it_to_the_other():
    engines = {"engines": ["damaged", "working", "damaged"]}
    rooms = {18: "surgery"}
    repairs = []
    for go in (0, 1):
        crew = [
            scout(room=19, hand=["basic-repairs", "rest", "demolition"], objectives=EARTH),
            captain(room=21, hand=["basic-repairs", "rest", "demolition"], objectives=POST_MORTEM),
        ]
        ship = SHIPSHAPE | engines | {"go": go, "first_player": go}
        game = together(*crew, explored=rooms, objects=CORPSE_LEFT, **ship)
        repairs.append(action(game) == ["play basic-repairs", "way engine"])
    assert sorted(repairs) == [False, True]


def test_it_leaves_an_egg_in_the_nest_for_the_one_that_must_be_taken():
    crew = [scout(room=2, hand=1, objectives=DELIVERY), captain(objectives=CLEAN_UP)]
    crew.append(soldier(objectives=EARTH))
    game = together(*crew, explored={2: "nest"}, nest_eggs=1, **SHIPSHAPE)
    assert "eggs" not in action(game)


@pytest.mark.parametrize(("larva", "repairs"), [(True, True), (False, False)])
def test_it_repairs_the_surgery_for_an_ally_with_a_larva(larva, repairs):
    crew = [
        scout(room=5, hand=["basic-repairs", "rest", "demolition"], objectives=EARTH),
        captain(room=20, larva=larva, objectives=CONTACT),
    ]
    game = together(*crew, explored={5: ("surgery", 0)}, malfunctions=[5])
    assert (action(game)[0] == "play basic-repairs") == repairs


def test_shut_in_by_doors_it_uses_the_security_key():
    crew = [
        scout(room=21, hand=["rest", "search", "search"], items=["security-key"], objectives=EARTH),
        captain(objectives=POST_MORTEM),
    ]
    ship = {"explored": {18: ("surgery", 0)}, "objects": CORPSE_LEFT, "time": 6}
    game = together(*crew, closed=["16-21", "18-21"], **ship, **SHIPSHAPE)
    assert action(game) == ["use security-key", "room 21"]
    while game.next_step != "round":
        game.play(EXPERT.choice(game))
    assert "18-21" not in game["closed"]


def hunt(hunter, other=EARTH):
    crew = [hunter, mechanic(room=1, objectives=other)]
    rooms = {6: ("cabins", 0), 18: "surgery"}
    ship = {"explored": rooms, "objects": CORPSE_LEFT, "intruders": {"queen": (6, 3)}}
    return together(*crew, **ship, **SHIPSHAPE)


def test_it_goes_after_the_queen_when_the_ship_must_also_reach_earth():
    game = hunt(soldier(signal=True, objectives=HEAD))
    assert "Queen" in EXPERT.why(game)
    assert action(game) == ["move", "room 6"]
    assert "intruder queen" in action(game)


def test_it_throws_a_grenade_at_her_from_next_door():
    game = hunt(soldier(signal=True, hand=1, items=["grenade"], objectives=HEAD))
    assert action(game) == ["use grenade", "intruder queen"]


def test_it_leaves_her_alone_when_the_self_destruct_will_do():
    assert "room 6" not in action(hunt(soldier(signal=True, objectives=HEAD), POST_MORTEM))
