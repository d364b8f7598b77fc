"""P9 and P10: swimming."""

import pytest

from tests.games.nemo.sewer import NEW_TURN, SHAPES, sewer, starred

WINDING = """
    ~~~~H
    ╔═┐.│
    │.╠─┘
    S.S..
"""


@pytest.mark.parametrize(
    ("move", "reach"),
    [
        (1, "~~~~H  ╔═┐.│  *.╠─┘  1.S.."),
        (2, "~~~~H  *═┐.│  *.╠─┘  1.S.."),
        (3, "~~~~H  **┐.│  *.╠─┘  1.S.."),
        (4, "~~~~H  ***.│  *.╠─┘  1.S.."),
    ],
)
def test_p9_a_pawn_swims_up_to_the_roll_along_pipes_and_tiles(move, reach):
    game = sewer(WINDING).roll(0, move)
    assert game.offered == {f"swim {space}" for space in starred(reach)} | {"stay"}


def test_p9_swimming_moves_only_that_pawn_and_ends_the_turn():
    game = sewer(WINDING, turn=1).roll(0, 4).play("swim d2")
    assert (game.pawns, game.whose_turn, game.step) == ("a1 d2", 1, NEW_TURN)


def test_p9_a_pawn_may_stay():
    game = sewer(WINDING).roll(0, 4).play("stay")
    assert (game.pawns, game.whose_turn, game.step) == ("a1 c1", 2, NEW_TURN)


@pytest.mark.parametrize("shape", SHAPES)
def test_p9_both_spaces_must_be_open_toward_each_other(shape):
    neighbours = {"N": "b3", "E": "c2", "S": "b1", "W": "a2"}
    game = sewer("~H~ ┼┼┼ ┼.┼ S┼S", pawns="b2 c1", b2=shape).roll(0, 1)
    assert game.objects("swim") == {neighbours[side] for side in shape}

    around = dict.fromkeys(neighbours.values(), shape)
    game = sewer("~H~ ... .┼. S.S", pawns="b2 c1", **around).roll(0, 1)
    facing = {"S": "b3", "W": "c2", "N": "b1", "E": "a2"}
    assert game.objects("swim") == {facing[side] for side in shape}


def test_p9_a_start_is_open_only_to_the_north():
    assert sewer("~H~ ┼┼┼ ┼SS", pawns="b1 c1").roll(0, 1).objects("swim") == {"b2"}


def test_p9_pipes_do_not_wrap_round_the_board():
    game = sewer("~H~ ..─ ─.─ S.S", pawns="a2 c1").roll(0, 4)
    assert (game.whose_turn, game.step) == (2, NEW_TURN)


def test_p9_the_ocean_is_entered_only_by_a_pipe_that_opens_onto_it():
    assert sewer(pawns="b8 c1").roll(0, 1).objects("swim") == {"b9", "c8"}
    assert sewer(pawns="b8 c1", b8="EW").roll(0, 1).objects("swim") == {"c8"}


def test_p9_the_ocean_is_open_on_all_sides_and_swimming_back_is_allowed():
    assert sewer(pawns="b9 c1").roll(0, 2).objects("swim") == starred("""
        ***H~~~
        *1**~~~
        .**.└┴.
        ┌┬.─.┬┐
        ..└┬┘..
        .┬...┬.
        ├┘.│.└┤
        .┐│.│┌.
        │.│.│.│
        S.S.S.S
    """)
    assert sewer(pawns="a2 c1").roll(0, 1).objects("swim") == {"a1"}


def test_p9_no_path_passes_through_home():
    assert "swim e10" not in sewer(pawns="c10 c1").roll(0, 3).offered
    assert "swim e10" in sewer(pawns="c10 c1").roll(0, 4).offered  # the long way round


def test_p9_with_no_other_space_in_reach_the_step_is_skipped():
    for game in (sewer().roll(0, 0), sewer(a2="EW").roll(0, 4)):
        assert (game.whose_turn, game.step, game.pawns) == (2, NEW_TURN, "a1 c1")


def test_p10_a_pawn_swims_past_another():
    assert sewer(WINDING, pawns="a1 a2").roll(0, 2).play("swim a3").pawns == "a3 a2"


def test_p10_all_pawns_may_share_a_space():
    game = sewer(pawns="a1 a2 a2 a2").roll(0, 1).play("swim a2")
    assert (game.pawns, game.whose_turn) == ("a2 a2 a2 a2", 2)


def test_p9_the_ways_to_swim_are_listed_in_order():
    actions = sewer(pawns="b9 c1").roll(0, 2).state.legal_actions()
    assert list(actions) == sorted(actions)
