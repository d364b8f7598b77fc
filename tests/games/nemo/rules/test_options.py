"""The turn limit, the number of players, and what they see."""

import pytest

from tests.games.nemo.sewer import new_game, sewer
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
