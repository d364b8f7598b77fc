"""F10: stealing."""

from fractions import Fraction

import pytest

from tests.games.fishy.pond import (
    QUIET,
    SPINS,
    pond,
    squares,
)


def test_f10_a_6_must_steal_from_another_player_who_has_fish():
    game = pond(QUIET, hauls=["b", "r", "", "y"], turn=1).play("crocodile west", "roll 6")
    assert game.view["crocodile_score"] > 0
    assert (game.asked, game.offered) == (2, {"steal 1", "steal 4"})


def test_f10_the_fish_is_taken_at_random_each_fish_alike():
    game = pond(QUIET, hauls=["o", "y", "bbbyr"]).play("crocodile west", "roll 6", "steal 3")
    assert game.odds == {
        "stolen blue": Fraction(3, 5),
        "stolen yellow": Fraction(1, 5),
        "stolen red": Fraction(1, 5),
    }


def test_f10_one_fish_changes_hands_and_none_swims():
    game = pond(QUIET, hauls=["bbr", "y", "o"], turn=2)
    game.play("crocodile west", "roll 6", "steal 1", "stolen blue")
    assert (game.hauls, game.meals) == (["br", "y", "bo"], "")
    assert game.squares == squares(QUIET)
    assert (game.whose_turn, game.offered) == (1, SPINS)


def test_f10_both_steps_occur_with_one_victim_and_one_fish():
    game = pond(QUIET, hauls=["", "r"]).play("crocodile west", "roll 6")
    assert (game.asked, game.offered) == (1, {"steal 2"})
    assert game.play("steal 2").odds == {"stolen red": 1}


def test_f10_a_fish_that_is_worth_nothing_can_still_be_stolen():
    game = pond(QUIET, hauls=["", "b"], rules={"points": {"blue": 0}})
    assert game.play("crocodile west", "roll 6").offered == {"steal 2"}


def test_f10_with_nobody_to_rob_the_turn_ends():
    game = pond(QUIET, hauls=["r", ""]).play("crocodile west", "roll 6")
    assert (game.whose_turn, game.offered, game.hauls) == (2, SPINS, ["r", ""])


@pytest.mark.parametrize(("victim", "hauls"), [(2, ["b", "y", "br"]), (3, ["b", "by", "r"])])
def test_f10_the_fish_comes_from_the_player_chosen(victim, hauls):
    game = pond(QUIET, hauls=["", "by", "br"])
    assert game.play("crocodile west", "roll 6", f"steal {victim}", "stolen blue").hauls == hauls
