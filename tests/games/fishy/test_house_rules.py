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
        ({"spinner": []}, "At spinner, list should have at least 1 item"),
        ({"spinner": ["north"] * 101}, "At spinner, list should have at most 100 items"),
        ({"spinner": ["nort"]}, "There is no spinner heading 'nort'. Did you mean 'north'?"),
        ({"die": []}, "At die, list should have at least 1 item"),
        ({"die": [1] * 101}, "At die, list should have at most 100 items"),
        ({"die": [0]}, "At die.0, input should be greater than or equal to 1; found 0."),
        ({"die": [1, 21]}, "At die.1, input should be less than or equal to 20; found 21."),
        ({"die": [6, 6]}, "The die needs a face that moves a fish."),
        ({"steal_on": "6"}, "At steal_on, input should be a valid integer; found '6'."),
        ({"pond": 5}, "At pond, input should be an object; found 5."),
        ({"pond": {"width": 1}}, "At pond.width, input should be greater than or equal to 2"),
        ({"pond": {"height": 13}}, "At pond.height, input should be less than or equal to 12"),
        ({"pond": {"width": 6}}, "A 6 × 5 pond needs 29 fish, and [fish] has 24."),
        ({"fish": {"red": 4}}, "A 5 × 5 pond needs 24 fish, and [fish] has 25."),
        ({"fish": {"red": -1, "blue": 13}}, "At fish.red, input should be greater than or equal"),
        ({"docks": {"south": "c2"}}, "Choose from: middle, a1, b1, c1, d1, e1."),
        ({"points": {"red": -1}}, "At points.red, input should be greater than or equal to 0"),
        ({"points": {"red": 100}}, "At points.red, input should be less than or equal to 99"),
    ],
)
def test_a_bad_house_rule_is_named(rules, message):
    assert message in complaint(new_game, rules=rules)
