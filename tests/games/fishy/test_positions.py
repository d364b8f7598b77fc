"""The stable position format, and the checks on a damaged one."""

import pytest

import gamenight
from tests.games.fishy.pond import QUIET, counts, new_game, pond
from tests.games.story import complaint

AT_REST = {
    "game": "fishy",
    "version": 1,
    "turn": 3,
    "docks": ["south", "north"],
    "crocodile": "a5",
    "piles": {"a1": ["blue"], "c1": ["red"], "c3": ["yellow"]},
    "hauls": [counts("o"), counts("")],
    "eaten": {"blue": 8, "yellow": 6, "orange": 4, "red": 2},
}
STOCKING = new_game().play("dock south", "dock north", "fish red").state.position()


def refusal(position):
    return complaint(gamenight.load("fishy").state_from_position, position)


def test_the_format_at_the_start_of_a_turn():
    game = pond(QUIET, hauls=["o", ""], turn=2).play("crocodile west", "roll 1", "pass")
    assert game.state.position() == AT_REST
    assert gamenight.load("fishy").state_from_position(AT_REST).view()["player"] == 1


def test_a_turn_under_way_resumes_with_the_same_player():
    state = pond(QUIET, turn=1).play("crocodile west", "roll 2", "pick c3").state
    twin = state.game.state_from_position(state.position())
    assert (twin.current_player(), twin.view()) == (1, state.view())


def test_a_colour_left_out_of_a_haul_counts_as_none():
    state = gamenight.load("fishy").state_from_position({**AT_REST, "hauls": [{"orange": 1}, {}]})
    assert state.position() == AT_REST


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ({"turn": -1}, "At turn, input should be greater than or equal to 0"),
        ({"luck": 1}, "luck is not a known key."),
        ({"hauls": [counts("o")]}, "It needs 2 hauls, one per player."),
        ({"hauls": [{"orange": 2}, {"orange": -1}]}, "At hauls.1.orange, input should be greater"),
        ({"docks": ["south", "south"]}, "Two players have the same dock."),
        ({"docks": ["south"]}, "It needs 2 docks, one per player."),
        ({"docks": ["south", "west", "east"]}, "It needs 2 docks, one per player."),
        ({"docks": ["south", "up"]}, "At docks.1, input should be 'south', 'west'"),
        ({"crocodile": "f1"}, "There is no square 'f1'."),
        ({"crocodile": "c3"}, "There is a fish under the crocodile."),
        ({"piles": {"a6": ["blue"]}}, "There is no square 'a6'."),
        ({"piles": {"a1": ["green"]}}, "At piles.a1.0, input should be 'blue'"),
        ({"piles": {"a1": ["blue", "yellow"]}}, "It has 2 red fish, and the game has 3."),
        ({"hauls": [counts("o"), counts("b")]}, "It has 10 blue fish, and the game has 9."),
        ({"pending": {"step": "nap"}}, "At pending.step, input should be"),
        ({"pending": {"step": "roll"}, "turn": 0}, "A step is pending, but no turn is under way."),
        (
            {"pending": {"step": "roll"}, "piles": {}, "hauls": [counts("o"), counts("byr")]},
            "A step is pending, but no turn is under way.",
        ),
        ({"pending": {"step": "pick", "roll": 6}}, "A roll of 6 does not lead to the step 'pick'."),
        ({"pending": {"step": "pick", "roll": 7}}, "A roll of 7 does not lead"),
        ({"pending": {"step": "steal", "roll": 2}}, "A roll of 2 does not lead"),
        ({"pending": {"step": "steal", "roll": 6}}, "Nobody has a fish to steal."),
        ({"pending": {"step": "to", "roll": 2, "picked": "e5"}}, "no fish on e5 to move."),
        ({"pending": {"step": "to", "roll": 2}}, "There is no square ''."),
        (
            {"pending": {"step": "stolen", "roll": 6, "victim": 1}, "turn": 2},
            "The victim has no fish to steal.",
        ),
    ],
)
def test_a_damaged_position_is_refused_with_the_cause(damage, message):
    assert message in refusal({**AT_REST, **damage})


def test_a_missing_key_is_named():
    position = {key: value for key, value in AT_REST.items() if key != "eaten"}
    assert refusal(position) == "The position is not valid: eaten is missing."


@pytest.mark.parametrize(
    "damage",
    [
        {"turn": 1},
        {"crocodile": "e5"},
        {"eaten": counts("b")},
        {"docks": ["south"]},
        {"docks": ["south", "west", "east"]},
        {"piles": {"b1": ["red"]}},
        {"piles": {"a1": ["red", "red"]}},
    ],
)
def test_a_set_up_out_of_order_is_refused(damage):
    assert "Its set-up is out of order" in refusal({**STOCKING, **damage})


def test_set_up_cannot_be_pending_in_a_full_pond():
    game = new_game().play("dock south", "dock north")
    while game.view["step"] == "stock":
        game.play(min(game.offered))
    assert "out of order" in refusal({**game.state.position(), "pending": {"step": "stock"}})


def test_too_many_fish_during_set_up():
    piles = {square: ["red"] for square in ("a1", "b1", "c1", "d1")}
    assert "It has 4 red fish, and the game has 3." in refusal({**STOCKING, "piles": piles})


def test_a_game_is_at_rest_before_it_starts_between_turns_and_when_over():
    game = new_game()
    assert game.state.clone().at_rest()
    assert not game.play("dock south").state.at_rest()
    game, rests = pond(QUIET, max_turns=1), []
    for text in ("crocodile west", "roll 1", "pass"):
        rests.append(game.state.at_rest())
        game.play(text)
    assert (rests, game.asked, game.state.at_rest()) == ([True, False, False], "nobody", True)
