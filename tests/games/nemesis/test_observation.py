"""Nemesis as learning agents are given it. Its secrets are in test_secrets.py."""

import re
from copy import deepcopy
from functools import cache

import pytest

from gamenight.games.nemesis.views.observation.parts import ABOUT
from tests.games.nemesis.scenes import moments
from tests.games.nemesis.story import aboard, captain, pilot, scout
from tests.games.nemesis.test_resample import asking_kinds
from tests.games.observing import read


def seen(game, seat=0):
    return read(game.state.game.observer(), game.state, seat)


def part(numbers, name):
    return {label: it for label, it in numbers.items() if label.split("[")[0] == name}


@cache
def prompted():
    """An observer and a view at every decision of the scenes."""
    found = []
    for state in moments():
        found += [(state.game.observer(), state.view(seat)) for seat in state.asked_seats()]
    return found


def test_every_kind_of_prompt_is_known_with_all_its_numbers():
    views = {view["step"]: (observer, view) for observer, view in prompted()}
    del views["choose-noise"]  # it is observed as "declare"
    assert {*views, "chance", "over"} == set(ABOUT)
    asking = {re.sub("(?<=.)([A-Z])", r"-\1", kind).lower() for kind in asking_kinds()}
    assert set(views) <= asking
    for step, (observer, view) in views.items():
        about, row = view["about"], observer.encode(view)
        assert step == "next-intruder" or len(about[1:]) == len(ABOUT[step].split())
        for place in range(1, len(about)):
            other = [*about[:place], 0 if about[place] == 1 else 1, *about[place + 1 :]]
            assert observer.encode(view | {"about": other}) != row, (step, place)


# For each key of a view, a value that differs from the one in `quiet_view`.
SHIP = {
    **dict.fromkeys(("turn", "time", "self_destruct", "nest_eggs", "contamination"), 3),
    **dict.fromkeys(("actions_taken", "intruder_cards", "airlock"), 2),
    **dict.fromkeys(("seat", "go", "first_player", "first_dead", "intruder_player"), 1),
    **dict.fromkeys(("manoeuvred", "queen_killed", "takeover_offered", "tireless"), True),
    **{key: [1] for key in ("asked", "unwilling", "coordinates_seen", "traders", "berths")},
    **{key: [2] for key in ("explored", "fire", "malfunctions", "unlocked", "launched")},
    **{key: ["6-11"] for key in ("noise", "closed", "destroyed")},
    **{key: {"6": [1]} for key in ("tiles_seen", "tokens_seen")},
    **{key: ["taser"] for key in ("workshop", "scrapped")},
    "step": "confirm",
    "destination": "A",
    "fate": "fire",
    "counters": {"6": 1},
    "objects": {"6": ["egg"]},
    "engines": [None, "damaged", None],
    "engines_seen": [[], "all", []],
    "lairs": {"queen": 6},
    "injuries": {"queen": 1},
    "bag": {},
    "weaknesses": {"egg": "vital-places"},
    "met": False,
    "ammo": {},
    "magazine": "rifle",
    "autoloader": True,
    "cleansed": ["infected"],
    "declared": ["room-action", "accept"],
    "tiles": {"6": "nest"},
    "tokens": {"6": "fire-2"},
    "coordinates": "earth-mars-venus-space",
    "offers": [[], ["egg"]],
    "intruder_hand": ["pursuit-1"],
    "glimpses": [{"seat": 1, "other": 0, "sure": False, "objective": None}],
}
CREW = {
    **dict.fromkeys(("room", "pod", "light_wounds", "death_turn", "hand_size", "deck_size"), 2),
    **dict.fromkeys(("passed", "larva", "slimed", "signal"), True),
    **{key: ["clean"] for key in ("hand", "deck", "discards", "shown")},
    **{key: ["leg"] for key in ("wounds", "dressed")},
    **{key: ["armor"] for key in ("held", "quests", "items", "inventory", "lost")},
    "role": "pilot",
    "status": "dead",
    "taped": [["rifle", "egg"]],
    "death": "fire",
    "contamination": {"clean": 1},
    "has_chosen": False,
    "objectives": ["hoarder"],
    "kept": None,
}
DECK = {
    **{key: ["grenade"] for key in ("face_up", "discards", "removed", "top")},
    **{key: [None] for key in ("under", "drawn")},
    "size": 1,
}


def test_every_key_of_the_view_reaches_the_observation_in_a_place_of_its_own():
    state = aboard(scout(), captain()).state
    observer, quiet_view = state.game.observer(), state.view(0)
    rows = [bytes(observer.encode(quiet_view))]
    for changes, holder, elsewhere in [
        (SHIP, lambda view: view, {"game", "options", "about", "crew", "decks"}),
        (CREW, lambda view: view["crew"][0], set()),
        (DECK, lambda view: view["decks"]["red"], set()),
    ]:
        assert set(changes) == set(holder(quiet_view)) - elsewhere
        for key, value in changes.items():
            view = deepcopy(quiet_view)
            holder(view)[key] = value
            assert observer.encode(view) not in rows, key
            rows.append(bytes(observer.encode(view)))


def test_each_seat_comes_first_and_sees_only_its_own_hand():
    game = aboard(scout(hand=["search", "search", "rest"]), pilot(room=19, hand=1), captain())
    assert part(seen(game), "crew_hand") == {"crew_hand[me, search]": 2, "crew_hand[me, rest]": 1}
    theirs = seen(game, 1)
    assert part(theirs, "crew_hand") == {"crew_hand[me, search]": 1}
    assert part(theirs, "crew_room").keys() == {
        "crew_room[me, 19]",
        "crew_room[+1, 11]",
        "crew_room[+2, 11]",
    }
    assert (theirs["seat[1]"], theirs["asked[+2]"], theirs["crew_hand_size[+2]"]) == (1, 1, 3)


def test_a_payment_shows_what_it_is_for_and_what_is_owed():
    game = aboard(scout())
    game.play("careful-move", "room 6")
    numbers = seen(game)
    assert (numbers["step[pay]"], numbers["about_count"]) == (1, 2)
    assert part(numbers, "declared") == {"declared[careful-move]": 1, "declared[room 6]": 2}


def test_the_noise_of_a_careful_move_is_seen_as_its_last_target():
    numbers = seen(aboard(scout(), explored={6: "canteen"}).do("careful-move", "room 6"))
    assert part(numbers, "step") == {"step[declare]": 1}
    assert part(numbers, "declared") == {"declared[careful-move]": 1, "declared[room 6]": 2}


def test_automatic_payment_spends_what_would_be_missed_least():
    game = aboard(scout(hand=["reconnaissance", "rest"]))
    observer = game.state.game.observer()
    assert observer.payment(game.state) is None
    game.play("move", "room 6")
    assert game.state.action_to_string(observer.payment(game.state)) == "pay rest"


def earth_is_at(place):
    return {"coordinates": "earth-mars-venus-space", "destination": place}


@pytest.mark.parametrize(
    ("board", "ship", "gained"),
    [
        ({}, {"explored": {6: "cabins"}}, {"explored": 1}),
        ({"signal": True}, {}, {"signal": 1}),
        ({"light_wounds": 1, "wounds": ["leg"], "dressed": ["arm"]}, {}, {"wounds": 6}),
        ({}, {"weaknesses": {"egg": "vital-places"}}, {"weaknesses": 1}),
        ({}, {**earth_is_at("A"), "coordinates_seen": [0]}, {"course": 1}),
        ({}, {**earth_is_at("B"), "coordinates_seen": [0]}, {}),
        ({}, {**earth_is_at("A"), "coordinates_seen": [1]}, {}),
        (
            {},
            {"engines": ["working", "damaged", "working"], "engines_seen": [[0], [0], [1]]},
            {"engines": 1},
        ),
        ({"status": "hibernating", "passed": True}, {"go": 1, "time": 7}, {"left": 1}),
        ({"status": "dead", "passed": True}, {"go": 1, "first_dead": 0}, {"dead": 1}),
    ],
)
def test_progress_counts_only_what_the_seat_has_done_or_knows(board, ship, gained):
    def progress(game):
        return game.state.game.observer().progress(game.state, 0)

    before = progress(aboard(scout(), pilot()))
    after = progress(aboard(scout(**board), pilot(), **ship))
    assert {name: it - before[name] for name, it in after.items() if it != before[name]} == gained
