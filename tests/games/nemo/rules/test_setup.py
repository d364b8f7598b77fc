"""P1 to P3, and the board."""

from fractions import Fraction

import pytest

from tests.games.nemo.sewer import (
    NEW_TURN,
    SHAPES,
    new_game,
    only,
    spaces,
)

# Components


def test_the_default_board():
    drawn = spaces("""
        ~~~H~~~
        ~~~~~~~
        .┴┘.└┴.
        ┌┬.─.┬┐
        ..└┬┘..
        .┬...┬.
        ├┘.│.└┤
        .┐│.│┌.
        │.│.│.│
        S.S.S.S
    """)
    openings = {".": "", "S": "N", **dict(zip("│─└┌┐┘├┬┤┴┼", SHAPES, strict=True))}
    board = new_game().view["board"]
    assert board["printed"] == {at: openings[it] for at, it in drawn.items() if it in openings}
    assert set(board["ocean"]) == {at for at, glyph in drawn.items() if glyph in "~H"}
    assert (board["home"], board["starts"]) == ("d10", ["a1", "c1", "e1", "g1"])


# Set-up


def test_p1_each_player_in_seat_order_takes_a_free_start():
    game = new_game(players=4)
    assert (game.asked, game.offered) == (1, {"start a1", "start c1", "start e1", "start g1"})
    game.play("start e1")
    assert (game.asked, game.offered) == (2, {"start a1", "start c1", "start g1"})
    game.play("start a1")
    assert (game.asked, game.offered) == (3, {"start c1", "start g1"})
    game.play("start g1")
    assert (game.asked, game.offered) == (4, {"start c1"})  # asked, with one option
    assert game.hands == [""] * 4
    assert game.play("start c1").pawns == "e1 a1 g1 c1"


def test_p2_player_1_draws_three_tiles_and_then_player_2():
    game = new_game().play("start a1", "start c1", "draw cross", "draw bend")
    assert game.hands == ["bend cross", ""]
    game.play("draw bend", "draw tee", "draw straight")
    assert (game.hands, game.step) == (["bend bend cross", "straight tee"], {"draw"})
    assert game.play("draw tee").step == NEW_TURN
    assert game.view["box"] == {"straight": 13, "bend": 14, "tee": 12, "cross": 5}


def test_p2_each_tile_in_the_box_is_equally_likely():
    game = new_game(players=3).play("start a1", "start c1", "start e1")
    assert game.odds == {
        "draw straight": Fraction(14, 50),
        "draw bend": Fraction(16, 50),
        "draw tee": Fraction(14, 50),
        "draw cross": Fraction(6, 50),
    }
    assert game.play(*["draw cross"] * 6).odds == {
        "draw straight": Fraction(14, 44),
        "draw bend": Fraction(16, 44),
        "draw tee": Fraction(14, 44),
    }


def test_p2_a_box_that_runs_out_leaves_short_hands():
    game = new_game(players=3, rules=only(bend=4)).play("start a1", "start c1", "start e1")
    game.play(*["draw bend"] * 4)
    assert game.hands == ["bend bend bend", "bend", ""]
    assert (game.whose_turn, game.step) == (1, NEW_TURN)


@pytest.mark.parametrize(
    ("starts", "order"),
    [
        ("c1 a1", [1, 2, 1, 2, 1, 2]),
        ("g1 a1 e1", [1, 2, 3, 1, 2, 3]),
        ("e1 a1 g1 c1", [1, 2, 3, 4, 1, 2]),
    ],
)
def test_p3_player_1_starts_and_turns_go_in_seat_order(starts, order):
    game = new_game(players=max(order)).play(*(f"start {at}" for at in starts.split()))
    game.play(*["draw bend"] * 3 * max(order))
    asked = []
    for _ in order:
        asked.append(game.roll(0, 1).asked)
        game.play("stay")
    assert asked == order
    assert game.view["turn"] == 6
