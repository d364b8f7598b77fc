"""Each house rule takes effect, and each mistake in one is named."""

from fractions import Fraction

import pytest

from tests.games.fishy.pond import QUIET, new_game, pond, squares, stocked
from tests.games.story import complaint


def test_a_spinner_with_diagonals_and_a_repeated_heading():
    spinner = ["northeast", "northeast", "southwest", "southeast", "northwest"]
    game = stocked("south", "north", rules={"spinner": spinner})
    assert game.odds["crocodile northeast"] == Fraction(2, 5)
    assert game.objects("crocodile") == set(spinner)
    visited = [
        game.play(f"crocodile {heading}", "roll 1", "pass").view["crocodile"]
        for heading in ("northeast", "southeast", "northeast", "southwest", "northwest")
    ]
    assert visited == ["d4", "e3", "e3", "d2", "c3"]  # it does not slide along the bank


def test_another_die_with_another_face_that_steals():
    rules = {"die": [1, 6, 6, 9], "steal_on": 1}
    game = pond(QUIET, hauls=["", "b"], rules=rules).play("crocodile west")
    assert game.odds == {"roll 1": 0.25, "roll 6": 0.5, "roll 9": 0.25}
    assert game.play("roll 1").offered == {"steal 2"}
    game.play("steal 2", "stolen blue", "crocodile west", "roll 6", "pick a1")
    assert "to e3" in game.offered
    assert "to e4" not in game.offered


def test_a_smaller_pond_with_fewer_fish():
    rules = {
        "pond": {"width": 4, "height": 2},
        "fish": {"blue": 6, "yellow": 0, "orange": 0, "red": 1},
    }
    game = new_game(rules=rules).play("dock south", "dock west")
    assert game.odds == {"fish blue": Fraction(6, 7), "fish red": Fraction(1, 7)}
    assert game.play(*["fish blue"] * 6, "fish red").squares == squares("""
        b b C r
        b b b b
    """)
    assert game.view["pond"]["docks"] == {"south": "c1", "west": "a2", "north": "c2", "east": "d2"}


def test_a_moved_dock():
    game = pond(QUIET, rules={"docks": {"south": "a1"}}).play("crocodile west", "roll 1")
    assert game.aids == {"landable": ["a1"]}
    assert game.play("pick a1", "to dock").hauls == ["b", ""]


def test_other_points():
    assert pond(QUIET, hauls=["rb", "y"], rules={"points": {"red": 10}}).view["scores"] == [11, 2]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"spiner": []}, "There is no house rule 'spiner'. Did you mean 'spinner'?"),
        ({"fish": {"green": 1}}, "There is no house rule 'fish.green'."),
        ({"spinner": []}, "spinner has 0 entries. Give it 1 or more."),
        ({"spinner": ["north"] * 101}, "spinner has 101 entries. Give it 100 or fewer."),
        ({"spinner": ["nort"]}, "There is no spinner heading 'nort'. Did you mean 'north'?"),
        ({"die": []}, "die has 0 entries. Give it 1 or more."),
        ({"die": [1] * 101}, "die has 101 entries. Give it 100 or fewer."),
        ({"die": [0]}, "Entry 1 of die is 0. Make it 1 or more."),
        ({"die": [1, 21]}, "Entry 2 of die is 21. Make it 20 or less."),
        ({"die": [6, 6]}, "Every face of die steals, so no fish could be landed."),
        ({"steal_on": "6"}, "steal_on is '6'. Make it a whole number."),
        ({"pond": 5}, "pond is 5. Make it a table: [pond] on one line"),
        ({"pond": {"width": 1}}, "pond.width is 1. Make it 2 or more."),
        ({"pond": {"height": 13}}, "pond.height is 13. Make it 12 or less."),
        ({"pond": {"width": 6}}, "A 6 × 5 pond needs 29 fish, and [fish] has 24. Add 5,"),
        ({"fish": {"red": 4}}, "A 5 × 5 pond needs 24 fish, and [fish] has 25. Take away 1,"),
        ({"fish": {"red": -1, "blue": 13}}, "fish.red is -1. Make it 0 or more."),
        ({"docks": {"south": "c2"}}, "Choose from: middle, a1, b1, c1, d1, e1."),
        ({"points": {"red": -1}}, "points.red is -1. Make it 0 or more."),
        ({"points": {"red": 100}}, "points.red is 100. Make it 99 or less."),
    ],
)
def test_a_bad_house_rule_is_named(rules, message):
    assert message in complaint(new_game, rules=rules)
