"""F1 to F12, as stories."""

from fractions import Fraction

import pytest

from tests.games.fishy.pond import QUIET, STOCK, new_game, pond, squares, starred, stocked
from tests.games.story import complaint

SPINS = {"crocodile north", "crocodile east", "crocodile south", "crocodile west"}

# Set-up


def test_f1_the_crocodile_starts_in_the_middle():
    assert new_game().view["crocodile"] == "c3"
    assert stocked("south", "north").view["crocodile"] == "c3"


def test_f2_each_player_in_seat_order_takes_a_free_dock():
    game = new_game(players=4)
    assert (game.asked, game.offered) == (1, {"dock south", "dock west", "dock north", "dock east"})
    game.play("dock north")
    assert (game.asked, game.offered) == (2, {"dock south", "dock west", "dock east"})
    game.play("dock south")
    assert (game.asked, game.offered) == (3, {"dock west", "dock east"})
    game.play("dock east")
    assert (game.asked, game.offered) == (4, {"dock west"})  # asked, with one option
    game.play("dock west")
    assert game.view["docks"] == ["north", "south", "east", "west"]


def test_f2_spare_docks_stay_empty():
    game = new_game(players=2).play("dock east", "dock west")
    assert game.asked == "chance"
    assert game.view["docks"] == ["east", "west"]


def test_f3_every_other_square_gets_one_fish_from_a1_on():
    assert stocked("south", "north").squares == squares("""
        o o r r r
        y y o o o
        y y C y y
        b b b b y
        b b b b b
    """)


def test_f3_each_fish_left_in_the_box_is_equally_likely():
    game = new_game().play("dock south", "dock north")
    assert game.odds == {
        "fish blue": Fraction(9, 24),
        "fish yellow": Fraction(7, 24),
        "fish orange": Fraction(5, 24),
        "fish red": Fraction(3, 24),
    }
    game.play("fish red", "fish red", "fish blue", "fish red")
    assert game.odds == {
        "fish blue": Fraction(8, 20),
        "fish yellow": Fraction(7, 20),
        "fish orange": Fraction(5, 20),
    }


def test_f3_the_last_fish_is_still_a_chance_step():
    game = new_game().play("dock south", "dock north")
    game.play(*["fish blue"] * 9, *["fish yellow"] * 7, *["fish orange"] * 5, *["fish red"] * 2)
    assert game.odds == {"fish red": 1}
    assert game.play("fish red").offered == SPINS


@pytest.mark.parametrize(
    ("docks", "order"),
    [
        (["north", "south"], [1, 2, 1, 2, 1, 2]),
        (["east", "north", "west"], [1, 2, 3, 1, 2, 3]),
        (["east", "south", "north", "west"], [1, 2, 3, 4, 1, 2]),
    ],
)
def test_f4_player_1_starts_and_turns_go_by_seat_not_by_dock(docks, order):
    game, asked = stocked(*docks), []
    for _ in order:
        asked.append(game.play("crocodile north", "roll 1").asked)
        game.play("pass")
    assert asked == order
    assert game.view["turn"] == 6


# The crocodile


def test_f5_a_turn_starts_with_a_fair_spin():
    assert stocked("south", "north").odds == dict.fromkeys(SPINS, Fraction(1, 4))


@pytest.mark.parametrize(
    ("heading", "square"), [("north", "c4"), ("east", "d3"), ("south", "c2"), ("west", "b3")]
)
def test_f5_the_crocodile_moves_one_square(heading, square):
    assert stocked("south", "north").play(f"crocodile {heading}").view["crocodile"] == square


@pytest.mark.parametrize(
    ("heading", "square"), [("north", "c5"), ("east", "e3"), ("south", "c1"), ("west", "a3")]
)
def test_f5_it_stays_put_at_the_bank_even_by_a_dock(heading, square):
    game = stocked("south", "north", "west", "east")
    game.play(*[f"crocodile {heading}", "roll 1", "pass"] * 2)
    before = game.squares
    game.play(f"crocodile {heading}")
    assert game.squares == before
    assert game.view["crocodile"] == square
    assert "roll 1" in game.offered


def test_f6_it_eats_the_whole_pile_where_it_lands_and_nothing_else():
    game = pond("""
        . . .    . .
        . . y    . .
        . b C bryb o
        . . y    . .
        . . .    . .
    """)
    before = game.view["crocodile_score"]
    assert game.play("crocodile east").squares == squares("""
        . . . . .
        . . y . .
        . b . C o
        . . y . .
        . . . . .
    """)
    assert (game.meals, game.hauls) == ("bbyr", ["", ""])
    assert game.view["crocodile_score"] == before + 9


def test_f6_on_open_water_it_eats_nothing():
    assert pond(QUIET).play("crocodile east").meals == ""


# Luring a fish


def test_f7_a_fair_die_follows_the_spin():
    game = pond(QUIET).play("crocodile west")
    assert game.odds == {f"roll {face}": Fraction(1, 6) for face in (1, 2, 3, 4, 5, 6)}


@pytest.mark.parametrize("roll", [1, 2, 3, 4, 5])
def test_f7_any_fish_may_be_picked_or_none(roll):
    game = pond(QUIET, hauls=["", "b"]).play("crocodile west", f"roll {roll}")
    assert (game.asked, game.offered) == (1, {"pick a1", "pick c1", "pick c3", "pass"})


def test_f7_one_step_is_to_an_edge_adjacent_square():
    game = pond(QUIET).play("crocodile west", "roll 1", "pick c3")
    assert (game.asked, game.offered) == (1, {"to c4", "to d3", "to c2", "to b3"})


def test_f7_a_fish_may_turn_corners_and_stop_short_but_not_where_it_was():
    assert pond(QUIET).play("crocodile west", "roll 2", "pick c3").objects("to") == starred("""
        . . * . .
        . * * * .
        * * y * *
        . * * * .
        . . * . .
    """)


def test_f7_five_steps_from_a_corner():
    game = pond(QUIET, docks="east north").play("crocodile west", "roll 5", "pick a1")
    assert game.objects("to") == starred("""
        * * . . .
        * * * . .
        * * * * .
        * * * * *
        b * * * *
    """)


def test_f7_only_one_fish_moves_even_with_steps_to_spare():
    game = pond(QUIET).play("crocodile west", "roll 5", "pick c3", "to d3")
    assert game.squares == squares("""
        C . . . .
        . . . . .
        . . . y .
        . . . . .
        b . r . .
    """)
    assert (game.whose_turn, game.offered) == (2, SPINS)


def test_f7_moving_nothing_is_allowed():
    game = pond(QUIET).play("crocodile west", "roll 3", "pass")
    assert game.squares == squares(QUIET)
    assert (game.whose_turn, game.offered) == (2, SPINS)


CROWDED = """
    . .  .  .  .
    . .  .  .  .
    . .  .  .  .
    o .  .  .  .
    ryb C . ob .
"""


def test_f8_only_the_top_fish_moves_and_it_passes_over_the_crocodile():
    game = pond(CROWDED).play("crocodile south", "roll 2", "pick a1", "to c1")
    assert game.squares == squares("""
        .  . . .  .
        .  . . .  .
        .  . . .  .
        o  . . .  .
        ry C b ob .
    """)
    assert game.meals == ""


def test_f8_a_fish_passes_over_other_fish():
    game = pond(CROWDED).play("crocodile south", "roll 2", "pick a1", "to a3")
    assert [game.squares[at] for at in ("a1", "a2", "a3")] == ["ry", "o", "b"]


def test_f8_a_fish_that_stops_on_others_is_the_new_top():
    game = pond(CROWDED).play("crocodile south", "roll 1", "pick a2", "to a1")
    assert (game.squares["a1"], game.squares["a2"]) == ("rybo", ".")
    game.play("crocodile south", "roll 3", "pick a1", "to d1")
    assert (game.squares["a1"], game.squares["d1"]) == ("ryb", "obo")


def test_f8_a_pile_may_hold_every_fish():
    game = pond(f"""
        C . . . .
        . . . . .
        . . . . .
        . . . . .
        {STOCK[:-1]} r . . .
    """)
    assert game.play("crocodile west", "roll 1", "pick b1", "to a1").squares["a1"] == STOCK


def test_f8_a_fish_that_stops_on_the_crocodile_is_eaten():
    game = pond(CROWDED).play("crocodile south", "roll 4", "pick a1", "to b1")
    assert (game.squares["a1"], game.squares["b1"]) == ("ry", "C")
    assert (game.meals, game.hauls, game.whose_turn) == ("b", ["", ""], 2)


# Landing


@pytest.mark.parametrize(
    ("side", "square"), [("south", "c1"), ("west", "a3"), ("north", "c5"), ("east", "e3")]
)
def test_f9_with_a_1_only_the_fish_by_your_own_dock_can_land(side, square):
    others = [dock for dock in ("south", "west", "north", "east") if dock != side]

    def can_land(at):
        game = stocked(side, *others).play("crocodile north", "roll 1", f"pick {at}")
        return "to dock" in game.offered

    everywhere = stocked(side, *others).play("crocodile north", "roll 1").objects("pick")
    assert {at for at in everywhere if can_land(at)} == {square}


@pytest.mark.parametrize(("roll", "lands"), [(2, False), (3, True), (5, True)])
def test_f9_the_step_onto_the_dock_counts(roll, lands):
    game = pond(QUIET).play("crocodile west", f"roll {roll}", "pick c3")
    assert "to c1" in game.offered
    assert ("to dock" in game.offered) == lands


def test_f9_a_fish_on_the_docks_square_is_not_landed_yet():
    game = pond(QUIET).play("crocodile west", "roll 5", "pick c3", "to c1")
    assert (game.squares["c1"], game.hauls) == ("ry", ["", ""])


def test_f9_the_top_fish_goes_into_the_movers_haul_past_the_crocodile():
    game = pond(CROWDED, docks="north south", turn=1)
    game.play("crocodile south", "roll 3", "pick a1", "to dock")
    assert (game.squares["a1"], game.hauls, game.meals) == ("ry", ["", "b"], "")
    assert (game.whose_turn, game.offered) == (1, SPINS)


def test_f9_a_crocodile_in_front_of_the_dock_does_not_bar_it():
    game = pond(CROWDED).play("crocodile east", "roll 2", "pick d1", "to dock")
    assert (game.view["crocodile"], game.hauls) == ("c1", ["b", ""])


def test_f9_no_fish_enters_another_players_dock_or_a_spare_one():
    for docks in ("north south", "north west"):
        game = pond(QUIET, docks=docks).play("crocodile west", "roll 1", "pick c1")
        assert game.offered == {"to b1", "to c2", "to d1"}


# Stealing


def test_f10_a_6_must_steal_from_another_player_who_has_fish():
    game = pond(QUIET, hauls=["b", "r", "", "y"], turn=1).play("crocodile west", "roll 6")
    assert game.view["crocodile_score"] > 0
    assert (game.asked, game.offered) == (2, {"steal 1", "steal 4"})


def test_f10_the_fish_is_taken_at_random_each_fish_alike():
    game = pond(QUIET, hauls=["o", "y", "bbbyr"]).play("crocodile west", "roll 6", "steal 3")
    assert game.odds == {
        "stolen blue": Fraction(3, 5),
        "stolen yellow": Fraction(1, 5),
        "stolen red": Fraction(1, 5),
    }


def test_f10_one_fish_changes_hands_and_none_swims():
    game = pond(QUIET, hauls=["bbr", "y", "o"], turn=2)
    game.play("crocodile west", "roll 6", "steal 1", "stolen blue")
    assert (game.hauls, game.meals) == (["br", "y", "bo"], "")
    assert game.squares == squares(QUIET)
    assert (game.whose_turn, game.offered) == (1, SPINS)


def test_f10_both_steps_occur_with_one_victim_and_one_fish():
    game = pond(QUIET, hauls=["", "r"]).play("crocodile west", "roll 6")
    assert (game.asked, game.offered) == (1, {"steal 2"})
    assert game.play("steal 2").odds == {"stolen red": 1}


def test_f10_a_fish_that_is_worth_nothing_can_still_be_stolen():
    game = pond(QUIET, hauls=["", "b"], rules={"points": {"blue": 0}})
    assert game.play("crocodile west", "roll 6").offered == {"steal 2"}


def test_f10_with_nobody_to_rob_the_turn_ends():
    game = pond(QUIET, hauls=["r", ""]).play("crocodile west", "roll 6")
    assert (game.whose_turn, game.offered, game.hauls) == (2, SPINS, ["r", ""])


# The end

LAST_BLUE = """
    . . . . .
    . . . . .
    . . . . .
    . . C . .
    . . b . .
"""
LAND = ("crocodile north", "roll 1", "pick c1", "to dock")


@pytest.mark.parametrize(
    "steps",
    [LAND, ("crocodile south",), ("crocodile north", "roll 2", "pick c1", "to c3")],
    ids=["landed", "eaten before the roll", "fed"],
)
def test_f11_the_game_ends_the_moment_the_pond_is_empty(steps):
    game = pond(LAST_BLUE).play(*steps)
    assert (game.asked, game.offered) == ("nobody", set())


def test_f11_the_game_goes_on_while_one_fish_swims():
    game = pond(LAST_BLUE.replace("b", "rb")).play(*LAND)
    assert game.offered == SPINS
    assert game.state.outcome() is None


def test_f11_eating_the_last_pile_ends_it():
    assert pond(LAST_BLUE.replace("b", "ryb")).play("crocodile south").asked == "nobody"


def test_f12_fish_are_worth_1_2_3_and_5_and_53_in_all():
    view = pond(LAST_BLUE, hauls=["b", "y", "o", "r"]).play("crocodile south").view
    assert (view["scores"], view["crocodile_score"]) == ([1, 2, 3, 5], 53 - 11)


@pytest.mark.parametrize(
    ("hauls", "winners", "scores", "reason"),
    [
        (["rrroo", "bbbbbbbbyyyy"], [1], [22, 16], "best haul"),  # points count, not fish
        (["bbbbbbbbyyyy", "rrroo"], [2], [17, 21], "best haul"),
        (["rrro", "yyyyyyyo"], [1], [19, 17], "best haul"),  # the crocodile has 17
        (["rrry", "yyyyyyob"], [], [18, 16], "crocodile"),  # it has 19
        (["rrro", "yyyyyyyobb"], [1, 2], [19, 19], "best haul"),
        (["rrry", "yyyyyyobb"], [1], [18, 17], "tie with the crocodile"),
        (["rrr", "yyyyyyybb", "oob"], [1, 2], [16, 16, 7], "best haul"),
        (["rrr", "yyyyyyybb", "obb"], [1, 2], [16, 16, 5], "tie with the crocodile"),
        (["o", "bbbb"], [], [4, 4], "crocodile"),  # a tie for second wins nothing
    ],
)
def test_f12_the_highest_total_wins_and_ties_share(hauls, winners, scores, reason):
    game = pond(LAST_BLUE, hauls=hauls).play(*LAND)
    assert game.outcome == (winners, scores, reason)
    assert game.state.returns() == [float(seat + 1 in winners) for seat in range(len(hauls))]


# Options


def test_the_turn_limit_ends_the_game_after_that_turn_with_no_winner():
    game = pond(QUIET, hauls=["rrooooo", "y"], turn=8, max_turns=10)
    assert game.play("crocodile west", "roll 1", "pass").asked == "chance"
    game.play("crocodile west", "roll 3", "pick c3", "to dock")
    assert game.outcome == ([], [25, 4], "turn limit")
    assert game.state.returns() == [0.0, 0.0]


def test_an_empty_pond_on_the_last_allowed_turn_is_a_real_result():
    game = pond(LAST_BLUE, hauls=["rrrooooo", "yyyy"], max_turns=1).play(*LAND)
    assert game.outcome == ([1], [31, 8], "best haul")


def test_the_default_options():
    assert new_game().state.game.options == {"players": 2, "max_turns": 5000}


@pytest.mark.parametrize("players", [1, 5])
def test_two_to_four_play(players):
    assert "from 2 to 4" in complaint(new_game, players=players)


def test_nothing_is_secret():
    state = pond(CROWDED, hauls=["r", "by"]).state
    assert {**state.view(0), "seat": None} == {**state.view(1), "seat": None} == state.view()
    assert state.view()["piles"]["a1"] == ["red", "yellow", "blue"]
