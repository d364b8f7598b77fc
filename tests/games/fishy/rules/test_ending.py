"""F11 and F12: the end."""

import pytest

from tests.games.fishy.pond import LAND, LAST_BLUE, SPINS, pond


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
