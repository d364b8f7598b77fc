"""The turn limit, the number of players, and what they see."""

import pytest

from tests.games.fishy.pond import CROWDED, LAND, LAST_BLUE, QUIET, new_game, pond
from tests.games.story import complaint


def test_the_turn_limit_ends_the_game_after_that_turn_with_no_winner():
    game = pond(QUIET, hauls=["rrooooo", "y"], turn=8, max_turns=10)
    assert game.play("crocodile west", "roll 1", "pass").asked == "chance"
    game.play("crocodile west", "roll 3", "pick c3", "to dock")
    assert game.outcome == ([], [25, 4], "turn limit")
    assert game.state.returns() == [0.0, 0.0]


def test_an_empty_pond_on_the_last_allowed_turn_is_a_real_result():
    game = pond(LAST_BLUE, hauls=["rrrooooo", "yyyy"], max_turns=1).play(*LAND)
    assert game.outcome == ([1], [31, 8], "best haul")


def test_the_default_options():
    assert new_game().state.game.options == {"players": 2, "max_turns": 5000}


@pytest.mark.parametrize("players", [1, 5])
def test_two_to_four_play(players):
    assert "from 2 to 4" in complaint(new_game, players=players)


def test_nothing_is_secret():
    state = pond(CROWDED, hauls=["r", "by"]).state
    assert {**state.view(0), "seat": None} == {**state.view(1), "seat": None} == state.view()
    assert state.view()["piles"]["a1"] == ["red", "yellow", "blue"]
