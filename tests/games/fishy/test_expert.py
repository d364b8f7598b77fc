"""The expert finds the move that wins or saves the game, and says why."""

import pytest

import gamenight
from benchmarks.sampling import series
from tests.games.fishy.pond import pond

# With these hauls the crocodile has too little to matter.
LEVEL = ("bbbbyyyoor", "bbbbyyyoor")
BEHIND = ("bbbbyyyoo", "bbbbyyyoor")


def rolled(drawing, roll, hauls, **options):
    """Player 1 fishes from the south, and the crocodile has stayed where it is drawn."""
    return pond(drawing, hauls, **options).play("crocodile west", f"roll {roll}")


def advice(game):
    """The expert's move and its reason."""
    bot, seen = gamenight.make_bot("expert", 1), game.state.perspective(0)
    (move,) = game.choices("expert", 2, seeds=2)
    return move, bot.explain(seen, bot.choose(seen))


def test_it_lands_the_fish_that_wins():
    game = rolled("C . . . .\n. . . . .\n. . . . .\n. . b . .\n. . . . .", 2, LEVEL)
    assert advice(game) == ("pick c2, to dock", "Landing the blue fish on c2 wins the game.")


def test_it_wins_by_feeding_the_last_fish_to_the_crocodile():
    game = rolled(
        "C r . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . .", 1, ("bbbbyyyoor", "bbbyyyoor")
    )
    assert advice(game) == (
        "pick b5, to a5",
        "Feeding the red fish on b5 to the crocodile ends the game while you are on top.",
    )
    assert "pick b5, to a5" not in game.choices("casual", 2)


def test_it_does_not_land_a_last_fish_that_would_leave_it_behind():
    game = rolled("C . . . .\n. . . . .\n. . . . .\n. . . . .\n. . b . .", 1, BEHIND)
    assert advice(game)[0] != "pick c1, to dock"
    assert game.choices("casual", 2) == {"pick c1, to dock"}


def test_it_feeds_the_crocodile_the_fish_that_would_lose_the_game():
    game = rolled(
        "C r . . .\n. . . . .\n. . . . .\n. . . . .\n. . b . .", 1, ("bbbbyyyoor", "bbbbyyoor")
    )
    assert advice(game) == (
        "pick b5, to a5",
        "Feeding the red fish on b5 to the crocodile keeps its 5 points from your rival.",
    )


def test_it_tows_the_deciding_fish_out_of_its_rivals_reach():
    game = rolled("C . . . .\n. . . . .\n. . . . r\n. . . . .\n. . . . .", 2, LEVEL)
    move, why = advice(game)
    assert move in ("pick e3, to d2", "pick e3, to e1")
    assert why.endswith("brings it within 3 steps of your dock.")


def test_it_robs_the_rival_who_stands_between_it_and_the_win():
    hauls = ("bbyyoor", "yy", "bbbyyoor")
    game = rolled("C . . . .\n. . . . .\n. . b . .\n. . . . .\n. . . . .", 6, hauls)
    assert advice(game) == (
        "steal 3",
        "The player at the west dock has the most points of those you can rob,"
        " and loses what you gain.",
    )


def test_it_ends_a_game_that_it_cannot_win():
    game = rolled("C . . . .\n. . . . .\n. . . . .\n. . . . .\n. . b . .", 1, ("", "yyyyooorrr"))
    assert advice(game) == ("pick c1, to dock", "Landing the blue fish on c1 scores 1 point.")


def test_it_takes_the_dock_that_reaches_most():
    rules = {"docks": {"south": "a1", "west": "a5", "north": "e5"}}
    seen = gamenight.load("fishy", rules=rules).new_initial_state().perspective(0)
    bot = gamenight.make_bot("expert", seed=0)
    assert seen.action_to_string(dock := bot.choose(seen)) == "dock east"
    assert bot.explain(seen, dock).endswith("can land a fish from 19 squares.")


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, {"die": [1, 6], "spinner": ["northeast"]}),
        (3, {"die": [1], "spinner": ["north"]}),
        (4, {"die": [20]}),
        (2, {"points": {"blue": 0, "yellow": 0, "orange": 0, "red": 0}, "spinner": ["east"]}),
        (3, {"pond": {"width": 9, "height": 4}, "fish": {"blue": 20}, "spinner": ["east"]}),
        (4, {"pond": {"width": 2, "height": 2}, "fish": {"blue": 0, "yellow": 0, "orange": 0}}),
    ],
    ids=["tug of war", "barred dock", "long die", "no points", "wide", "tiny"],
)
def test_no_house_rule_stalls_it(players, rules):
    game = gamenight.load("fishy", rules=rules, players=players, max_turns=1000)
    (played,) = series(game, ["expert:playouts=1"] * players, 1, 1)
    assert played.outcome.reason != "turn limit"
