"""P6 to P8: laying, drawing and removing tiles."""

from fractions import Fraction

import pytest

from tests.games.nemo.sewer import (
    NEW_TURN,
    SWIMMING,
    only,
    sewer,
    starred,
)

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


def test_p8_a_space_offers_tiles_until_its_stack_is_gone():
    game = sewer(d1="NS NE", f1="NS").roll("X", 0).play("remove d1").roll("X", 0)
    assert game.offered == {"remove d1", "remove f1"}
    assert game.play("remove d1").roll("X", 0).offered == {"remove f1"}


def test_p8_the_preview_of_a_removal_shows_the_next_tile_down():
    game = sewer(a3="EW NS NE").roll("X", 0)
    assert "a4" in game.aids["water"]["a3"]
