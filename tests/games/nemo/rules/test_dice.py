"""P4 and P5: the two dice."""

from fractions import Fraction

import pytest

from tests.games.nemo.sewer import (
    NEW_TURN,
    SWIMMING,
    sewer,
)


def test_p4_the_tile_die_and_then_the_move_die_are_rolled_before_any_tile_is_laid():
    game, sixth = sewer(), Fraction(1, 6)
    assert game.odds == {
        "tile-die 0": sixth,
        "tile-die 1": 2 * sixth,
        "tile-die 2": sixth,
        "tile-die X": sixth,
        "tile-die 1/X": sixth,
    }
    assert game.play("tile-die 1").odds == {
        "move-die 0": sixth,
        "move-die 1": sixth,
        "move-die 2": 2 * sixth,
        "move-die 3": sixth,
        "move-die 4": sixth,
    }
    game.play("move-die 3")
    assert (game.step, game.view["tile_die"], game.view["move_die"]) == ({"tile"}, "1", 3)


def test_p4_tiles_come_before_the_move_so_a_new_tile_can_be_swum_at_once():
    game = sewer().roll(1, 3).play("tile NS", "at a3", "draw bend")
    assert game.objects("swim") == {"a2", "a3", "a4"}


def test_p4_a_pawn_in_the_ocean_still_does_both_dice_even_one_step_from_home():
    game = sewer(pawns="d9 c1", b2="NS").roll("1/X", 1)
    assert game.step == {"tile"}
    assert game.play("tile NS", "at a3", "draw bend").offered == {"remove b2"}
    assert "swim d10" in game.play("remove b2").offered


@pytest.mark.parametrize(
    ("face", "steps"),
    [
        ("0", ""),
        ("1", "tile at draw"),
        ("2", "tile at tile at draw draw"),
        ("X", "remove"),
        ("1/X", "tile at draw remove"),
    ],
)
@pytest.mark.parametrize("move", [0, 2])
def test_p5_each_face_has_its_compulsory_steps(face, steps, move):
    game = sewer(f2="NS", f1="EW").roll(face, move)
    for verb in steps.split():
        assert game.step == {verb}  # with no way to decline
        assert game.asked == ("chance" if verb == "draw" else 1)
        game.play(max(game.offered))
    assert game.step == (SWIMMING if move else NEW_TURN)
