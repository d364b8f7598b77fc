"""Each house rule takes effect, and each mistake in one is named."""

from fractions import Fraction

import pytest

from tests.games.nemo.sewer import new_game, only, sewer
from tests.games.story import complaint


def test_another_board():
    game = new_game(rules={"board": "H~.\n.│S\n.S."})
    assert game.offered == {"start b1", "start c2"}
    game.play("start b1", "start c2", *["draw tee"] * 6).roll(0, 3).play("swim a3")
    assert game.outcome == ([1], [1, 0], "reached home")


def test_other_dice():
    game = sewer(pawns="a9 c1", rules={"tile_die": ["X", "0", "0"], "move_die": [7, 1, 7, 7]})
    assert game.odds == {"tile-die 0": Fraction(2, 3), "tile-die X": Fraction(1, 3)}
    assert game.play("tile-die 0").odds == {"move-die 1": 0.25, "move-die 7": 0.75}
    assert "swim g10" in game.play("move-die 7").offered


def test_another_hand_size():
    game = new_game(rules={"hand": 1}).play("start a1", "start c1", "draw tee", "draw cross")
    assert game.hands == ["tee", "cross"]
    game.roll(2, 0).play("tile NES", "at d1", "draw bend")
    assert (game.hands, game.whose_turn) == (["bend", "cross"], 2)


def test_another_mix_of_tiles():
    game = new_game(rules=only(bend=9, cross=3)).play("start a1", "start c1")
    assert game.odds == {"draw bend": 0.75, "draw cross": 0.25}


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"hands": 4}, "There is no house rule 'hands'. Did you mean 'hand'?"),
        ({"board": ["H", "S"]}, "At board, input should be a valid string"),
        ({"board": ""}, "The board needs exactly one H, for HOME."),
        ({"board": "HH. SS."}, "The board needs exactly one H, for HOME."),
        ({"board": "~H~ S.S. ..."}, "Line 2 of the board has 4 spaces, and line 1 has 3."),
        ({"board": "~H~ S?S"}, "There is no board character, on line 2, '?'."),
        ({"board": "H" + "S" * 20}, "The board may be up to 20 spaces each way."),
        ({"board": "H" + " S" * 20}, "The board may be up to 20 spaces each way."),
        ({"board": "~H~ .S."}, "The board needs an S for each of 2 players."),
        ({"board": "~H SS"}, "The board needs more sewer spaces than there are players."),
        ({"tile_die": []}, "At tile_die, list should have at least 1 item"),
        ({"tile_die": ["3"]}, "At tile_die.0, input should be '0', '1', '2', 'X' or '1/X'"),
        ({"tile_die": ["1"] * 101}, "At tile_die, list should have at most 100 items"),
        ({"move_die": []}, "At move_die, list should have at least 1 item"),
        ({"move_die": [0, 0]}, "The Move die needs a face above 0."),
        ({"move_die": [-1]}, "At move_die.0, input should be greater than or equal to 0"),
        ({"move_die": [21]}, "At move_die.0, input should be less than or equal to 20"),
        ({"move_die": [1] * 101}, "At move_die, list should have at most 100 items"),
        ({"hand": 0}, "At hand, input should be greater than or equal to 1"),
        ({"hand": 7}, "At hand, input should be less than or equal to 6"),
        ({"tiles": {"tee": -1}}, "At tiles.tee, input should be greater than or equal to 0"),
        ({"tiles": {"tee": 501}}, "At tiles.tee, input should be less than or equal to 500"),
    ],
)
def test_a_bad_house_rule_is_named(rules, message):
    assert message in complaint(new_game, rules=rules)


def test_the_starts_needed_depend_on_the_players():
    message = complaint(new_game, rules={"board": "~H~ ... S.S"}, players=3)
    assert message == "The board needs an S for each of 3 players."
