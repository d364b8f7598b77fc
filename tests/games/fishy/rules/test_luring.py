"""F7 to F9: luring a fish, and landing it."""

from fractions import Fraction

import pytest

from tests.games.fishy.pond import (
    CROWDED,
    QUIET,
    SPINS,
    STOCK,
    pond,
    squares,
    starred,
    stocked,
)

# Luring a fish


def test_f7_a_fair_die_follows_the_spin():
    game = pond(QUIET).play("crocodile west")
    assert game.odds == {f"roll {face}": Fraction(1, 6) for face in (1, 2, 3, 4, 5, 6)}


@pytest.mark.parametrize("roll", [1, 2, 3, 4, 5])
def test_f7_any_fish_may_be_picked_or_none(roll):
    game = pond(QUIET, hauls=["", "b"]).play("crocodile west", f"roll {roll}")
    assert (game.asked, game.offered) == (1, {"pick a1", "pick c1", "pick c3", "pass"})


def test_f7_one_step_is_to_an_edge_adjacent_square():
    game = pond(QUIET).play("crocodile west", "roll 1", "pick c3")
    assert (game.asked, game.offered) == (1, {"to c4", "to d3", "to c2", "to b3"})


def test_f7_a_fish_may_turn_corners_and_stop_short_but_not_where_it_was():
    assert pond(QUIET).play("crocodile west", "roll 2", "pick c3").objects("to") == starred("""
        . . * . .
        . * * * .
        * * y * *
        . * * * .
        . . * . .
    """)


def test_f7_five_steps_from_a_corner():
    game = pond(QUIET, docks="east north").play("crocodile west", "roll 5", "pick a1")
    assert game.objects("to") == starred("""
        * * . . .
        * * * . .
        * * * * .
        * * * * *
        b * * * *
    """)


def test_f7_only_one_fish_moves_even_with_steps_to_spare():
    game = pond(QUIET).play("crocodile west", "roll 5", "pick c3", "to d3")
    assert game.squares == squares("""
        C . . . .
        . . . . .
        . . . y .
        . . . . .
        b . r . .
    """)
    assert (game.whose_turn, game.offered) == (2, SPINS)


def test_f7_moving_nothing_is_allowed():
    game = pond(QUIET).play("crocodile west", "roll 3", "pass")
    assert game.squares == squares(QUIET)
    assert (game.whose_turn, game.offered) == (2, SPINS)


def test_f8_only_the_top_fish_moves_and_it_passes_over_the_crocodile():
    game = pond(CROWDED).play("crocodile south", "roll 2", "pick a1", "to c1")
    assert game.squares == squares("""
        .  . . .  .
        .  . . .  .
        .  . . .  .
        o  . . .  .
        ry C b ob .
    """)
    assert game.meals == ""


def test_f8_a_fish_passes_over_other_fish():
    game = pond(CROWDED).play("crocodile south", "roll 2", "pick a1", "to a3")
    assert [game.squares[at] for at in ("a1", "a2", "a3")] == ["ry", "o", "b"]


def test_f8_a_fish_that_stops_on_others_is_the_new_top():
    game = pond(CROWDED).play("crocodile south", "roll 1", "pick a2", "to a1")
    assert (game.squares["a1"], game.squares["a2"]) == ("rybo", ".")
    game.play("crocodile south", "roll 3", "pick a1", "to d1")
    assert (game.squares["a1"], game.squares["d1"]) == ("ryb", "obo")


def test_f8_a_pile_may_hold_every_fish():
    game = pond(f"""
        C . . . .
        . . . . .
        . . . . .
        . . . . .
        {STOCK[:-1]} r . . .
    """)
    assert game.play("crocodile west", "roll 1", "pick b1", "to a1").squares["a1"] == STOCK


def test_f8_a_fish_that_stops_on_the_crocodile_is_eaten():
    game = pond(CROWDED).play("crocodile south", "roll 4", "pick a1", "to b1")
    assert (game.squares["a1"], game.squares["b1"]) == ("ry", "C")
    assert (game.meals, game.hauls, game.whose_turn) == ("b", ["", ""], 2)


# Landing


@pytest.mark.parametrize(
    ("side", "square"), [("south", "c1"), ("west", "a3"), ("north", "c5"), ("east", "e3")]
)
def test_f9_with_a_1_only_the_fish_by_your_own_dock_can_land(side, square):
    others = [dock for dock in ("south", "west", "north", "east") if dock != side]

    def can_land(at):
        game = stocked(side, *others).play("crocodile north", "roll 1", f"pick {at}")
        return "to dock" in game.offered

    everywhere = stocked(side, *others).play("crocodile north", "roll 1").objects("pick")
    assert {at for at in everywhere if can_land(at)} == {square}


@pytest.mark.parametrize(("roll", "lands"), [(2, False), (3, True), (5, True)])
def test_f9_the_step_onto_the_dock_counts(roll, lands):
    game = pond(QUIET).play("crocodile west", f"roll {roll}", "pick c3")
    assert "to c1" in game.offered
    assert ("to dock" in game.offered) == lands


def test_f9_a_fish_on_the_docks_square_is_not_landed_yet():
    game = pond(QUIET).play("crocodile west", "roll 5", "pick c3", "to c1")
    assert (game.squares["c1"], game.hauls) == ("ry", ["", ""])


def test_f9_the_top_fish_goes_into_the_movers_haul_past_the_crocodile():
    game = pond(CROWDED, docks="north south", turn=1)
    game.play("crocodile south", "roll 3", "pick a1", "to dock")
    assert (game.squares["a1"], game.hauls, game.meals) == ("ry", ["", "b"], "")
    assert (game.whose_turn, game.offered) == (1, SPINS)


def test_f9_a_crocodile_in_front_of_the_dock_does_not_bar_it():
    game = pond(CROWDED).play("crocodile east", "roll 2", "pick d1", "to dock")
    assert (game.view["crocodile"], game.hauls) == ("c1", ["b", ""])


def test_f9_no_fish_enters_another_players_dock_or_a_spare_one():
    for docks in ("north south", "north west"):
        game = pond(QUIET, docks=docks).play("crocodile west", "roll 1", "pick c1")
        assert game.offered == {"to b1", "to c2", "to d1"}
