"""F5 and F6: the crocodile."""

from fractions import Fraction

import pytest

from tests.games.fishy.pond import (
    QUIET,
    SPINS,
    pond,
    squares,
    stocked,
)


def test_f5_a_turn_starts_with_a_fair_spin():
    assert stocked("south", "north").odds == dict.fromkeys(SPINS, Fraction(1, 4))


@pytest.mark.parametrize(
    ("heading", "square"), [("north", "c4"), ("east", "d3"), ("south", "c2"), ("west", "b3")]
)
def test_f5_the_crocodile_moves_one_square(heading, square):
    assert stocked("south", "north").play(f"crocodile {heading}").view["crocodile"] == square


@pytest.mark.parametrize(
    ("heading", "square"), [("north", "c5"), ("east", "e3"), ("south", "c1"), ("west", "a3")]
)
def test_f5_it_stays_put_at_the_bank_even_by_a_dock(heading, square):
    game = stocked("south", "north", "west", "east")
    game.play(*[f"crocodile {heading}", "roll 1", "pass"] * 2)
    before = game.squares
    game.play(f"crocodile {heading}")
    assert game.squares == before
    assert game.view["crocodile"] == square
    assert "roll 1" in game.offered


def test_f6_it_eats_the_whole_pile_where_it_lands_and_nothing_else():
    game = pond("""
        . . .    . .
        . . y    . .
        . b C bryb o
        . . y    . .
        . . .    . .
    """)
    before = game.view["crocodile_score"]
    assert game.play("crocodile east").squares == squares("""
        . . . . .
        . . y . .
        . b . C o
        . . y . .
        . . . . .
    """)
    assert (game.meals, game.hauls) == ("bbyr", ["", ""])
    assert game.view["crocodile_score"] == before + 9


def test_f6_on_open_water_it_eats_nothing():
    assert pond(QUIET).play("crocodile east").meals == ""
