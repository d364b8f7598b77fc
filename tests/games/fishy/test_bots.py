"""How casual and gentle fish."""

from collections import Counter
from random import Random

import pytest

import gamenight
from benchmarks.sampling import series
from tests.games.fishy.pond import QUIET, pond

BOTH = pytest.mark.parametrize("bot", ["casual", "gentle"])
DOCK_SQUARES = {"south": "c1", "west": "a3", "north": "c5", "east": "e3"}


def steps(one, other):
    return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1]) - int(other[1]))


@BOTH
def test_it_lands_the_best_fish_in_reach(bot):
    game = pond("""
        C . . . r
        . . . . .
        . . o . .
        . y . . .
        . . rb y .
    """).play("crocodile west", "roll 3")
    assert game.choices(bot, 2) == {"pick c3, to dock"}


@BOTH
def test_of_equal_fish_it_lands_the_farther(bot):
    game = pond("""
        C . . . .
        . . . . .
        . . . . .
        . . . . .
        . . y . y
    """).play("crocodile west", "roll 3")
    assert game.choices(bot, 2) == {"pick e1, to dock"}


@BOTH
def test_with_none_in_reach_it_tows_the_best_fish_to_its_dock(bot):
    game = pond("""
        C . . . .
        . . . . .
        . . . . .
        . . . . .
        b . . . o
    """).play("crocodile west", "roll 2")
    assert game.choices(bot, 2) == {"pick e1, to c1"}


@BOTH
def test_it_does_not_bury_its_best_fish(bot):
    game = pond("""
        . . . . C
        . . . . .
        . . . . .
        . b . . .
        . r . . .
    """).play("crocodile east", "roll 1", "pick b2")
    assert game.choices(bot) == {"to c2"}


@BOTH
def test_it_uncovers_a_good_fish_near_its_dock(bot):
    game = pond("""
        . . .  . C
        . . .  . .
        . . .  . .
        . . rb . .
        y . .  . .
    """).play("crocodile east", "roll 1")
    assert game.choices(bot) == {"pick c2"}


def test_casual_saves_a_red_fish_from_the_crocodile_before_landing_a_blue():
    game = pond("""
        . . . . .
        . . . . .
        r . . . .
        C . . . .
        . . b . .
    """).play("crocodile west", "roll 3")
    assert game.choices("casual") == {"pick a3"}


def test_casual_lands_a_red_fish_before_saving_another():
    game = pond("""
        C r . . .
        . . . . .
        . . . . .
        . . . . .
        . . r . .
    """).play("crocodile west", "roll 5")
    assert game.choices("casual", 2) == {"pick c1, to dock"}


@pytest.mark.parametrize(("row", "eaten_first"), [("C y . y .", "b2"), (". y . y C", "d2")])
def test_of_equal_fish_casual_lands_the_one_that_the_crocodile_is_after(row, eaten_first):
    game = pond(f"""
        . . . . .
        . . . . .
        . . . . .
        {row}
        . . . . .
    """).play("crocodile south", "roll 3")
    assert game.choices("casual", 2) == {f"pick {eaten_first}, to dock"}


BY_BOTH_RIVALS = """
    . . C . .
    . . . . .
    o . . . o
    . . . . .
    . . . . .
"""


@pytest.mark.parametrize(("hauls", "square"), [(["", "r", "b"], "a3"), (["", "b", "r"], "e3")])
def test_casual_tows_a_fish_away_from_the_leader(hauls, square):
    game = pond(BY_BOTH_RIVALS, hauls=hauls, docks="south west east")
    assert game.play("crocodile north", "roll 2").choices("casual") == {f"pick {square}"}


def test_gentle_leaves_other_players_fish_where_they_are():
    game = pond(BY_BOTH_RIVALS, hauls=["", "r", "b"], docks="south west east")
    assert game.play("crocodile north", "roll 2").choices("gentle") == {"pass"}


def test_gentle_does_not_bury_another_players_fish():
    game = pond("""
        . . . . .
        . . r . .
        . . b . .
        . C . . .
        . . . . .
    """).play("crocodile east", "roll 1", "pick c3")
    assert game.choices("gentle") == {"to b3", "to d3"}


def test_casual_steals_from_the_leader():
    game = pond(QUIET, hauls=["", "bbb", "ro", "yy"]).play("crocodile west", "roll 6")
    assert game.choices("casual") == {"steal 3"}


def test_gentle_draws_lots_for_whom_to_rob():
    state = pond(QUIET, hauls=["", "b", "ro", "yy"]).play("crocodile west", "roll 6").state
    bot = gamenight.make_bot("gentle", seed=1)
    robbed = Counter(bot.choose(state.perspective(0)) for _ in range(300))
    assert len(robbed) == 3
    assert min(robbed.values()) > 70


@BOTH
def test_it_takes_a_win(bot):
    game = pond(
        """
        C . . . .
        . . . . .
        . . y . .
        . . . . .
        . . . . .
        """,
        hauls=["rrro", "yyyyyyooob"],
    )
    assert game.play("crocodile west", "roll 3").choices(bot, 2) == {"pick c3, to dock"}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_in_whole_games_gentle_never_tows_off_buries_or_wastes_a_fish(players):
    game, tows = gamenight.load("fishy", players=players), 0
    for seed in range(10):
        state, dice = game.new_initial_state(), Random(seed)
        bots = [gamenight.make_bot(name, seed) for name in ["gentle", *["casual"] * (players - 1)]]
        while not state.is_terminal():
            seat = state.current_player()
            if state.is_chance_node():
                state.apply_action(state.sample_chance(dice))
                continue
            action = bots[seat].choose(state.perspective(seat))
            verb, _, end = state.action_to_string(action).partition(" ")
            if seat == 0 and verb == "to" and end != "dock":
                view, tows = state.view(), tows + 1
                mine, *theirs = [DOCK_SQUARES[side] for side in view["docks"]]
                for square in [view["picked"], *({end} & set(view["piles"]))]:
                    assert steps(square, mine) <= min(steps(square, dock) for dock in theirs)
                assert steps(end, mine) <= steps(view["picked"], mine)
                assert end != view["crocodile"]
            state.apply_action(action)
        assert state.outcome().reason != "turn limit"
    assert tows > 5


@BOTH
@pytest.mark.parametrize(
    "rules",
    [
        {"die": [1, 6], "spinner": ["northeast"]},
        {"die": [1], "spinner": ["north"]},
        {"die": [20]},
        {"points": {"blue": 0, "yellow": 0, "orange": 0, "red": 0}, "spinner": ["east"]},
        {"pond": {"width": 9, "height": 4}, "fish": {"blue": 20}, "spinner": ["east"]},
        {"pond": {"width": 2, "height": 2}, "fish": {"blue": 0, "yellow": 0, "orange": 0}},
    ],
    ids=["tug of war", "barred dock", "long die", "no points", "wide", "tiny"],
)
@pytest.mark.parametrize("players", [2, 4])
def test_no_house_rule_stalls_it(bot, rules, players):
    game = gamenight.load("fishy", rules=rules, players=players, max_turns=1000)
    assert "turn limit" not in {it.outcome.reason for it in series(game, [bot] * players, 2, 1)}
