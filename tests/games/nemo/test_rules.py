"""P1 to P11, as stories."""

from fractions import Fraction

import pytest

from tests.games.nemo.sewer import SHAPES, new_game, only, sewer, spaces, starred
from tests.games.story import complaint

NEW_TURN = {"tile-die"}
SWIMMING = {"swim", "stay"}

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


# The dice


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


# Laying


@pytest.mark.parametrize(
    ("hand", "turnings"),
    [
        ("straight straight straight", "NS EW"),
        ("bend bend bend", "NE ES SW NW"),
        ("tee tee tee", "NES ESW NSW NEW"),
        ("cross cross cross", "NESW"),
        ("straight cross cross", "NS EW NESW"),
    ],
)
def test_p6_any_tile_in_your_own_hand_may_be_turned_any_way(hand, turnings):
    game = sewer(hand=hand, turn=1).roll(1, 0)
    assert (game.asked, game.offered) == (2, {f"tile {shape}" for shape in turnings.split()})


def test_p6_it_goes_on_any_sewer_space_without_a_pawn():
    game = sewer(pawns="a1 d4 b9", c3="EW").roll(1, 0).play("tile NE")
    assert game.objects("at") == starred("""
        ~~~H~~~
        ~3~~~~~
        *******
        *******
        *******
        *******
        ***2***
        *******
        *******
        1******
    """)


@pytest.mark.parametrize("space", ["d1", "d4", "g1"], ids=["bare", "printed", "an empty START"])
def test_p6_it_leaves_the_hand_and_need_not_join_anything(space):
    game = sewer(turn=1).roll(1, 0).play("tile EW", f"at {space}")
    assert game.stacks == {space: "EW"}
    assert game.hands == ["straight bend tee", "bend tee"]


def test_p6_a_tile_hides_printed_pipe():
    game = sewer().roll(1, 4).play("tile EW", "at a2", "draw bend")
    assert (game.step, game.whose_turn, game.pawns) == (NEW_TURN, 2, "a1 c1")


def test_p6_a_tile_on_a_start_replaces_its_opening():
    game = sewer(pawns="a2 c1", a3="NS").roll(1, 1).play("tile EW", "at a1", "draw bend")
    assert game.objects("swim") == {"a3"}


def test_p6_stacks_have_no_limit_and_only_the_top_counts():
    game = sewer(a3="NS " * 11 + "NESW").roll(1, 4).play("tile SW", "at a3", "draw bend")
    assert game.stacks == {"a3": "NS " * 11 + "NESW SW"}
    assert game.objects("swim") == {"a2", "a3"}


def test_p6_both_tiles_of_a_2_may_go_on_one_space():
    game = sewer().roll(2, 0).play("tile NS", "at d1", "tile NE", "at d1")
    assert game.stacks == {"d1": "NS NE"}


def test_p6_where_is_asked_even_with_one_free_space():
    game = sewer("~H~ S.S", hand="cross").roll(1, 0)
    assert game.offered == {"tile NESW"}
    assert (game.play("tile NESW").asked, game.offered) == (1, {"at b1"})


# Drawing


def test_p7_nothing_is_drawn_between_the_tiles_of_a_2():
    game = sewer().roll(2, 0).play("tile NS", "at d1")
    assert game.objects("tile") == {"NE", "ES", "SW", "NW", "NES", "ESW", "NSW", "NEW"}
    game.play("tile NE", "at d2", "draw cross", "draw cross")
    assert (game.hands, game.step) == (["tee cross cross", "straight bend tee"], NEW_TURN)


def test_p7_the_draw_comes_before_the_removal_so_it_cannot_be_the_removed_tile():
    game = sewer(d1="NESW " * 6).roll("1/X", 0).play("tile NS", "at d2")
    assert game.odds == {
        "draw straight": Fraction(12, 38),
        "draw bend": Fraction(14, 38),
        "draw tee": Fraction(12, 38),
    }
    assert game.play("draw tee").offered == {"remove d1"}


def test_p7_with_one_tile_in_hand_a_2_lays_one_and_then_refills():
    game = sewer(hand="bend").roll(2, 0).play("tile NE", "at d1")
    game.play("draw tee", "draw tee", "draw tee")
    assert (game.hands[0], game.stacks, game.step) == ("tee tee tee", {"d1": "NE"}, NEW_TURN)


def test_p7_with_one_tile_in_the_box_one_is_drawn():
    game = sewer(hand="cross cross cross", rules=only(cross=4)).roll(2, 1)
    game.play("tile NESW", "at d1", "tile NESW", "at d2")
    assert game.odds == {"draw cross": 1}
    assert (game.play("draw cross").hands[0], game.step) == ("cross cross", SWIMMING)


@pytest.mark.parametrize("face", ["1", "2", "1/X"])
def test_p7_an_empty_hand_lays_nothing_and_refills_on_a_laying_roll(face):
    game = sewer(hand="").roll(face, 1).play("draw tee", "draw bend", "draw bend")
    assert (game.hands[0], game.stacks, game.step) == ("bend bend tee", {}, SWIMMING)


def test_p7_a_short_hand_stays_short_on_0_and_x():
    game = sewer(hand="bend").roll(0, 1)
    assert (game.hands[0], game.step) == ("bend", SWIMMING)
    game = sewer(hand="bend", d1="NS").roll("X", 1).play("remove d1")
    assert (game.hands[0], game.step) == ("bend", SWIMMING)


def test_p7_with_no_tile_in_hand_or_box_play_goes_on():
    game = sewer(hand="", rules=only(cross=1), d1="NESW")
    assert game.roll(2, 1).step == SWIMMING
    assert game.play("stay").roll("1/X", 0).offered == {"remove d1"}
    assert (game.play("remove d1").hands, game.step) == (["", ""], NEW_TURN)
    assert game.roll(1, 0).play("draw cross").hands == ["cross", ""]


# Removing


def test_p8_only_tiles_without_a_pawn_can_be_taken_and_never_printed_pipe():
    game = sewer(pawns="b1 d1", b1="NS", d1="NS", f1="NS", a2="EW NE").roll("X", 0)
    assert game.offered == {"remove f1", "remove a2"}


def test_p8_the_top_tile_returns_to_the_box():
    game = sewer(d1="NS NE NESW")
    box, hands = game.view["box"], game.hands
    game.roll("X", 0).play("remove d1")
    assert (game.stacks, game.hands) == ({"d1": "NS NE"}, hands)
    assert game.view["box"] == {**box, "cross": box["cross"] + 1}


@pytest.mark.parametrize(
    ("stacks", "space", "reach"),
    [
        ({"a3": "EW NS NE"}, "a3", {"a2", "a3", "a4"}),
        ({"a2": "EW"}, "a2", {"a2"}),
        ({"a3": "NS"}, "a3", {"a2"}),
    ],
    ids=["a tile", "printed pipe", "bare sewer"],
)
def test_p8_whatever_lay_under_it_counts_again(stacks, space, reach):
    assert sewer(**stacks).roll("X", 3).play(f"remove {space}").objects("swim") == reach


def test_p8_on_1x_the_tile_just_laid_is_exempt_and_so_is_the_one_it_covers():
    game = sewer(d1="NS", f1="NS").roll("1/X", 0).play("tile NE", "at d1", "draw bend")
    assert game.offered == {"remove f1"}


def test_p8_the_exemption_ends_with_the_turn():
    game = sewer().roll("1/X", 0).play("tile NE", "at d1", "draw bend")
    assert game.roll("X", 0).offered == {"remove d1"}


def test_p8_with_nothing_to_remove_the_step_is_skipped():
    assert sewer().roll("X", 1).step == SWIMMING
    assert sewer(c1="NS").roll("X", 1).step == SWIMMING
    assert sewer().roll("1/X", 1).play("tile NE", "at d1", "draw bend").step == SWIMMING


# Swimming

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


# The end


@pytest.mark.parametrize("move", [2, 3, 4])
def test_p11_reaching_home_wins_at_once_with_steps_to_spare_or_not(move):
    game = sewer(pawns="d9 c9 e10", turn=1).roll(0, move).play("swim d10")
    assert (game.asked, game.offered) == ("nobody", set())
    assert game.outcome == ([2], [0, 1, 0], "reached home")
    assert game.state.returns() == [0.0, 1.0, 0.0]


def test_p11_the_ocean_is_not_home():
    game = sewer(pawns="c8 c1").roll(0, 4).play("swim c10")
    assert (game.step, game.state.outcome()) == (NEW_TURN, None)


def test_p11_a_whole_game():
    game = new_game().play("start c1", "start g1", *["draw straight"] * 6)
    game.roll(2, 4).play("tile NS", "at c4", "tile NS", "at c5", "draw cross", "draw straight")
    game.play("swim c5").roll("X", 1).play("remove c4", "swim g2")
    game.roll(2, 2).play("tile NS", "at c6", "tile NS", "at c7", "draw tee", "draw tee", "swim c7")
    game.roll(0, 0)
    game.roll(1, 4).play("tile NESW", "at c8", "draw bend", "swim d10")
    assert game.outcome == ([1], [1, 0], "reached home")


# Options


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
