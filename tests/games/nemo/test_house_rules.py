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
        ({"board": ["H", "S"]}, "board is ['H', 'S']. Make it text"),
        ({"board": ""}, "The board has no HOME. Draw one H."),
        ({"board": "HH. SS."}, "a second H at row 1, column 2. Keep one HOME."),
        ({"board": "~H~ S.S. ..."}, "Row 2 of the board has 4 spaces, where others have 3."),
        ({"board": "~H~~ S.S ..."}, "Row 1 of the board has 4 spaces, where others have 3."),
        ({"board": "~H~ S?S"}, "The board has '?' at row 2, column 2."),
        ({"board": "H" + "S" * 20}, "21 wide and 1 high. It may be up to 20 spaces each way."),
        ({"board": "H" + " S" * 20}, "1 wide and 21 high. It may be up to 20 spaces each way."),
        ({"board": "~H~ .S."}, "The board needs an S for each of 2 players, and has 1."),
        ({"board": "~H SS"}, "The board needs more sewer spaces than there are players."),
        ({"tile_die": []}, "tile_die has 0 entries. Give it 1 or more."),
        ({"tile_die": ["3"]}, "Entry 1 of tile_die is '3'. Make it '0', '1', '2', 'X' or '1/X'."),
        ({"tile_die": ["1"] * 101}, "tile_die has 101 entries. Give it 100 or fewer."),
        ({"move_die": []}, "move_die has 0 entries. Give it 1 or more."),
        ({"move_die": [0, 0]}, "could never end: every face of move_die is 0. Add one above 0."),
        ({"move_die": [-1]}, "Entry 1 of move_die is -1. Make it 0 or more."),
        ({"move_die": [21]}, "Entry 1 of move_die is 21. Make it 20 or less."),
        ({"move_die": [1] * 101}, "move_die has 101 entries. Give it 100 or fewer."),
        ({"hand": 0}, "hand is 0. Make it 1 or more."),
        ({"hand": 7}, "hand is 7. Make it 6 or less."),
        ({"tiles": {"tee": -1}}, "tiles.tee is -1. Make it 0 or more."),
        ({"tiles": {"tee": 501}}, "tiles.tee is 501. Make it 500 or less."),
    ],
)
def test_a_bad_house_rule_is_named(rules, message):
    assert message in complaint(new_game, rules=rules)


def test_the_starts_needed_depend_on_the_players():
    message = complaint(new_game, rules={"board": "~H~ ... S.S"}, players=3)
    assert message == "The board needs an S for each of 3 players, and has 2."
