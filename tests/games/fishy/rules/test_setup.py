"""F1 to F4: set-up."""

from fractions import Fraction

import pytest

from tests.games.fishy.pond import (
    SPINS,
    new_game,
    squares,
    stocked,
)


def test_f1_the_crocodile_starts_in_the_middle():
    assert new_game().view["crocodile"] == "c3"
    assert stocked("south", "north").view["crocodile"] == "c3"


def test_f2_each_player_in_seat_order_takes_a_free_dock():
    game = new_game(players=4)
    assert (game.asked, game.offered) == (1, {"dock south", "dock west", "dock north", "dock east"})
    game.play("dock north")
    assert (game.asked, game.offered) == (2, {"dock south", "dock west", "dock east"})
    game.play("dock south")
    assert (game.asked, game.offered) == (3, {"dock west", "dock east"})
    game.play("dock east")
    assert (game.asked, game.offered) == (4, {"dock west"})  # asked, with one option
    game.play("dock west")
    assert game.view["docks"] == ["north", "south", "east", "west"]


def test_f2_spare_docks_stay_empty():
    game = new_game(players=2).play("dock east", "dock west")
    assert game.asked == "chance"
    assert game.view["docks"] == ["east", "west"]


def test_f3_every_other_square_gets_one_fish_from_a1_on():
    assert stocked("south", "north").squares == squares("""
        o o r r r
        y y o o o
        y y C y y
        b b b b y
        b b b b b
    """)


def test_f3_each_fish_left_in_the_box_is_equally_likely():
    game = new_game().play("dock south", "dock north")
    assert game.odds == {
        "fish blue": Fraction(9, 24),
        "fish yellow": Fraction(7, 24),
        "fish orange": Fraction(5, 24),
        "fish red": Fraction(3, 24),
    }
    game.play("fish red", "fish red", "fish blue", "fish red")
    assert game.odds == {
        "fish blue": Fraction(8, 20),
        "fish yellow": Fraction(7, 20),
        "fish orange": Fraction(5, 20),
    }


def test_f3_the_last_fish_is_still_a_chance_step():
    game = new_game().play("dock south", "dock north")
    game.play(*["fish blue"] * 9, *["fish yellow"] * 7, *["fish orange"] * 5, *["fish red"] * 2)
    assert game.odds == {"fish red": 1}
    assert game.play("fish red").offered == SPINS


@pytest.mark.parametrize(
    ("docks", "order"),
    [
        (["north", "south"], [1, 2, 1, 2, 1, 2]),
        (["east", "north", "west"], [1, 2, 3, 1, 2, 3]),
        (["east", "south", "north", "west"], [1, 2, 3, 4, 1, 2]),
    ],
)
def test_f4_player_1_starts_and_turns_go_by_seat_not_by_dock(docks, order):
    game, asked = stocked(*docks), []
    for _ in order:
        asked.append(game.play("crocodile north", "roll 1").asked)
        game.play("pass")
    assert asked == order
    assert game.view["turn"] == 6
