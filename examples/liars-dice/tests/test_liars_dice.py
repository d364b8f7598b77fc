import pytest
from liars_dice import LiarsDice

import gamenight
from gamenight.testing import Conformance


class TestConformance(Conformance):
    game = LiarsDice
    house_rules = ({"dice": 1, "faces": 2}, {"dice": 4, "faces": 12})


def after(*moves, players=2, dice=2):
    """A chance outcome is named like a move, so a test can roll what it likes."""
    state = gamenight.load("liars", players=players, rules={"dice": dice}).new_initial_state()
    for move in moves:
        state.apply_action(state.string_to_action(move))
    return state


ROLLS = ("roll 5", "roll 2", "roll 5", "roll 6")


@pytest.mark.parametrize(("bid", "dice"), [("bid 2x5", [2, 1]), ("bid 2x6", [1, 2])])
def test_whoever_is_wrong_loses_a_die_and_opens_the_next_round(bid, dice):
    state = after(*ROLLS, bid, "call", "roll 1", "roll 1", "roll 1")
    assert (state.view()["dice"], state.current_player()) == (dice, dice.index(1))


def test_a_raise_is_a_higher_face_or_one_more_die():
    state = after(*ROLLS, "bid 2x5")
    moves = [state.action_to_string(action) for action in state.legal_actions()]
    assert moves == ["call", "bid 2x6", *[f"bid 3x{face}" for face in range(1, 7)]]


def test_a_seat_sees_only_its_own_cup():
    state = after(*ROLLS)
    assert [state.view(seat)["cup"] for seat in (0, 1, None)] == [[2, 5], [5, 6], []]


def test_a_seat_without_dice_is_passed_over_and_the_last_with_dice_wins():
    first = ("roll 1", "roll 1", "roll 1", "bid 1x6", "call")
    state = after(*first, "roll 3", "roll 4", "bid 1x3", "bid 1x4", "call", players=3, dice=1)
    assert state.outcome() == gamenight.Outcome((2,), (0, 0, 1), "last with dice")
