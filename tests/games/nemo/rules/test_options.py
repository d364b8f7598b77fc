"""The turn limit, the number of players, and what they see."""

import pytest

from tests.games.nemo.sewer import new_game, only, sewer
from tests.games.story import complaint


def test_the_turn_limit_ends_the_game_after_that_turn_with_no_winner():
    game = sewer(pawns="d9 c1", turn=8, limit=10).roll(0, 0).roll(0, 1)
    assert game.asked == 2
    assert game.play("swim c2").outcome == ([], [0, 0], "turn limit")
    assert game.state.returns() == [0.0, 0.0]


def test_reaching_home_on_the_last_allowed_turn_wins():
    game = sewer(pawns="d9 c1", limit=1).roll(0, 1).play("swim d10")
    assert game.outcome == ([1], [1, 0], "reached home")


def test_the_default_options():
    assert new_game().state.game.options == {"players": 2, "max_turns": 100_000}


@pytest.mark.parametrize("players", [1, 5])
def test_two_to_four_play(players):
    assert "from 2 to 4" in complaint(new_game, players=players)


def test_nothing_is_secret():
    state = sewer(d1="NS NE").state
    assert {**state.view(0), "seat": None} == {**state.view(1), "seat": None} == state.view()
    assert state.view()["stacks"] == {"d1": ["NS", "NE"]}


def test_every_seat_and_the_spectator_get_the_table():
    state = sewer().state
    assert state.views() == [state.view(0), state.view(1), state.view()]


@pytest.mark.parametrize(
    ("faces", "tiles", "position", "jammed"),
    [
        ("0", 9, {}, True),  # tiles, but no way to lay them
        ("0 1", 9, {"hand": ""}, False),
        ("0 1", 1, {"hand": "cross"}, False),  # the last tile is in a hand
        ("0 1", 1, {"b1": "NESW"}, True),  # it joins nothing, and can never be taken up
        ("0 1 X", 1, {"b2": "NESW"}, False),  # it can go back in the box
        ("0 1 X", 1, {"a1": "NESW"}, True),  # it is under a pawn for ever
        ("0", 1, {"c2": "NESW"}, False),  # the other pawn can swim
    ],
)
def test_the_limit_comes_at_once_only_if_no_roll_can_ever_help(faces, tiles, position, jammed):
    rules = {"tile_die": faces.split(), **only(cross=tiles)}
    game = sewer("~H~ ... S.S", rules=rules, **{"hand": "", **position}).roll(0, 1)
    assert game.asked == ("nobody" if jammed else "chance")
