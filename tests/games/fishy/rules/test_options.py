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


@pytest.mark.parametrize("players", [2, 3, 4])
def test_only_the_seats_in_play_and_the_crocodile_have_a_haul(players):
    game = new_game(players=players)
    texts = game.state.game.actions.texts
    assert [it for it in texts if it.startswith("steal")] == [
        f"steal {it + 1}" for it in range(players)
    ]
    assert (game.hauls, game.view["scores"]) == ([""] * players, [0] * players)
    assert [it["seat"] for it in game.state.views()] == [*range(players), None]
