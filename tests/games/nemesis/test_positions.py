"""A position that was written or changed by hand is either refused, or fit to show and to play."""

from random import Random

import pytest

from tests.games.nemesis.story import NAMES, aboard, pilot, scientist, scout
from tests.games.story import complaint

NO_SUCH_SEAT = "It names a seat that is not at the table."


def refusal(changes):
    """Of a game for two, with values put at dotted keys."""
    state = aboard(scout(), pilot()).state
    position = state.position()
    for key, value in changes.items():
        *path, last = [int(it) if it.isdigit() else it for it in key.split(".")]
        holder = position
        for part in path:
            holder = holder[part]
        holder[last] = value
    return complaint(state.game.state_from_position, position)


@pytest.mark.parametrize(
    "changes",
    [
        {"first_player": 2},
        {"first_dead": 2},
        {"glimpses": [[2, 0, "hoarder", False]]},
        {"objects": {"11": ["blue-corpse", "corpse-3"]}},
        {"crew.0.held": ["rifle", "corpse-3"]},
        {"tiles_seen": {"5": [2]}},
        {"tokens_seen": {"5": [0, 2]}},
        {"engines_seen": [[], [], [2]]},
        {"coordinates_seen": [2]},
        {"decks.events.top": [["nest", [2]]]},
        {"decks.red.under": [["grenade", [2]]]},
    ],
    ids=str,
)
def test_a_seat_that_is_not_at_the_table_is_refused_wherever_it_is_named(changes):
    assert refusal(changes).endswith(NO_SUCH_SEAT)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"time": "9"}, "time must be a number"),
        ({"fires": []}, "Did you mean 'fire'?"),
        ({"crew": []}, "crew must be a list of 2"),
        ({"crew.1.role": "scout"}, "Two seats have the same character."),
        ({"crew.0.hand": []}, "and should have"),
        ({"crew.0.held": []}, "It has 0 of the item rifle, and should have 1."),
        ({"crew.0.wounds": ["leg"]}, "It has 4 of the wound leg, and should have 3."),
        ({"crew.0.passed": True}, "Seat 0 cannot take a round."),
        ({"contamination": 26}, "There are 27 contamination cards"),
        ({"ammo": {"rifle": 5}}, "The rifle holds up to 4 ammo."),
        ({"objects": {}}, "There is one blue corpse."),
        ({"fire": list(range(1, 10))}, "It has 9 fire markers, and the box has 8."),
        ({"closed": ["6-11"], "destroyed": ["6-11"]}, "where it cannot be."),
        ({"coordinates_seen": [0]}, "Something has been seen that has no face yet."),
        ({"intruder_player": 1}, "The intruder player is alive."),
        ({"go": None}, "It is nobody's round"),
    ],
    ids=str,
)
def test_a_piece_that_is_missing_extra_or_out_of_place_is_refused(changes, words):
    assert words in refusal(changes)


def test_a_death_need_not_give_its_cause():
    state = aboard(scout(), pilot(status="dead")).state
    assert "Pilot: dead" in state.game.narrator().picture(state.view(0), NAMES[:2])


@pytest.mark.parametrize("tiles", [{}, {5: "generator"}])
def test_a_room_that_is_still_face_down_has_no_action(tiles):
    game = aboard(scientist(room=5), time=8, tiles=tiles)
    assert game.why_not("room-action") == "This room has no action."
    game.state.play_out(Random(0))
    assert game.state.is_terminal()
