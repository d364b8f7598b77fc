"""What a table is told: sentences, prompts, labels, reasons and aids."""

import pytest

from tests.games.fishy.pond import new_game, pond, stocked
from tests.games.story import complaint

POND = """
    C  o    . . .
    rbb .   . . .
    .  .    y . .
    .  .    . . .
    b  .    yr . .
"""
LAST_BLUE = """
    . . . . .
    . . . . .
    . . . . .
    . . C . .
    . . b . .
"""


def rolled(roll, **position):
    return pond(POND, **position).play("crocodile west", f"roll {roll}")


def test_the_log_of_set_up():
    assert stocked("east", "south").log == [
        "Player 1 takes the east dock.",
        "Player 2 takes the south dock.",
        "The pond is stocked with 24 fish.",
    ]


@pytest.mark.parametrize(
    ("heading", "sentence"),
    [
        ("west", "The bank is in the way, so the crocodile stays on a5."),
        ("east", "The crocodile swims to b5 and eats an orange fish."),
        ("south", "The crocodile swims to a4 and eats the whole pile: 2 blue and 1 red."),
    ],
)
def test_the_log_of_a_spin(heading, sentence):
    game = pond(POND, turn=1).play(f"crocodile {heading}")
    assert game.log == [f"Player 2 spins {heading}. {sentence}"]


def test_the_log_of_a_spin_onto_open_water():
    game = pond(LAST_BLUE).play("crocodile north")
    assert game.log == ["Player 1 spins north. The crocodile swims to c3."]


@pytest.mark.parametrize(
    ("steps", "sentence"),
    [
        (["pass"], "Player 1 moves no fish."),
        (["pick c3", "to d4"], "Player 1 tows a yellow fish from c3 to d4."),
        (["pick c3", "to c1"], "Player 1 tows a yellow fish from c3 to c1, on top of 2 more."),
        (["pick c1", "to dock"], "Player 1 lands a red fish from c1: 5 points."),
        (["pick a1", "to dock"], "Player 1 lands a blue fish from a1: 1 point."),
        (
            ["pick b5", "to a5"],
            "Player 1 tows an orange fish from b5 onto the crocodile, which eats it.",
        ),
    ],
)
def test_the_log_of_a_move(steps, sentence):
    assert rolled(3).play(*steps).log[1:] == ["Player 1 rolls 3.", sentence]


def test_the_log_of_a_steal():
    assert rolled(6, hauls=["", "", "bo"]).play("steal 3", "stolen orange").log[1:] == [
        "Player 1 rolls 6 and must steal.",
        "Player 1 reaches into Player 3's net.",
        "Player 1 steals an orange fish from Player 3.",
    ]
    assert rolled(6).log[-1] == "No other player has a fish, so the turn ends."


def test_a_move_reports_a_path_of_single_steps_to_animate():
    assert rolled(4).play("pick c3", "to a1").told("swim")["path"] == ["c3", "b3", "a3", "a2", "a1"]
    assert rolled(2).play("pick c3", "to d4").told("swim")["path"] == ["c3", "d3", "d4"]
    assert rolled(3).play("pick a1", "to dock").told("land")["path"] == ["a1", "b1", "c1"]


def test_prompts():
    assert new_game().play("dock east").prompt == "Player 2, choose a dock."
    assert rolled(1).prompt == "Player 1, choose a fish to swim up to 1 step, or pass."
    assert rolled(4, turn=1).prompt == "Player 2, choose a fish to swim up to 4 steps, or pass."
    assert rolled(4).play("pick c1").prompt == "Player 1, where does the red fish go?"
    assert (
        rolled(6, hauls=["", "b"]).prompt == "Player 1, you rolled 6: choose a net to steal from."
    )


def test_labels():
    assert new_game().label("dock west") == "Take the west dock"
    assert rolled(6, hauls=["", "b"]).label("steal 2") == "Steal from Player 2"
    game = rolled(5)
    assert game.label("pick c1") == "Red fish on c1, 5 points"
    assert game.label("pick a1") == "Blue fish on a1, 1 point"
    assert game.label("pass") == "Move no fish"
    game.play("pick c3")
    assert game.label("to dock") == "Land it on your dock"
    assert game.label("to a5") == "Feed the crocodile on a5"
    assert game.label("to d3") == "Swim to d3"


@pytest.mark.parametrize(
    ("hauls", "result"),
    [
        (["yy", "rrrooooo"], "Player 2 wins with the best haul: 30 points."),
        (["r", "y"], "The crocodile wins with the best haul: 45 points."),
        (["rrro", "yyyyyyyobb"], "Player 1 and Player 2 share the win, with 19 points each."),
        (["rrry", "yyyyyyobb"], "Player 1 and the crocodile share the win, with 18 points each."),
    ],
)
def test_results(hauls, result):
    game = pond(LAST_BLUE, hauls=hauls).play("crocodile north", "roll 1", "pick c1", "to dock")
    assert game.result == result


def test_the_result_at_the_turn_limit():
    assert rolled(1, max_turns=1).play("pass").result == "The turn limit is reached. Nobody wins."


def test_why_not_that_dock():
    assert new_game().play("dock east").refusals == {"dock east": "That dock is taken."}


def test_why_not_that_fish():
    refusals = rolled(2).refusals
    assert refusals["pick e5"] == "There is no fish on e5."
    assert len(refusals) == 25 - 5


def test_why_not_there():
    game = rolled(2).play("pick c3")
    assert game.refusals["to c3"] == "The fish is there already."
    assert game.refusals["to e5"] == "e5 is 4 steps away; you rolled 2."
    assert game.refusals["to dock"] == "Your dock is 3 steps away; you rolled 2."
    assert len(game.refusals) == 26 - 12
    assert "Your dock is 3 steps away" in complaint(game.play, "to dock")


def test_why_not_that_net():
    assert rolled(6, hauls=["b", "b", ""], turn=1).refusals == {
        "steal 2": "You cannot steal from yourself.",
        "steal 3": "That net is empty.",
    }


def test_aids_show_the_fish_that_the_asked_player_can_land():
    assert rolled(2).aids == {"landable": ["c1"]}
    assert rolled(3).play("pick b5").aids == {"landable": ["a1", "c1", "c3"]}
    assert rolled(2, turn=1).aids == {"landable": ["b5"]}
    assert new_game().aids == rolled(6, hauls=["", "b"]).aids == {}


def test_the_view_shows_the_roll_and_the_picked_fish_only_while_they_matter():
    game, seen = pond(POND), []
    for text in ("crocodile west", "roll 2", "pick c3", "to c4"):
        view = game.play(text).view
        seen.append((view["step"], view["roll"], view["picked"]))
    assert seen == [("roll", None, None), ("pick", 2, None), ("to", 2, "c3"), ("spin", None, None)]


def test_the_view_shows_the_6_throughout_a_steal():
    game = rolled(6, hauls=["", "b"])
    assert (game.view["roll"], game.play("steal 2").view["roll"]) == (6, 6)
    assert game.play("stolen blue").view["roll"] is None
