"""The stable position format, and the checks on a damaged one."""

import pytest

import gamenight
from tests.games.nemo.sewer import new_game, sewer
from tests.games.story import complaint

HAND = ["straight", "bend", "tee"]
AT_REST = {
    "game": "nemo",
    "version": 1,
    "turn": 3,
    "pawns": ["a2", "c1"],
    "stacks": {"a3": ["NE", "NS"]},
    "hands": [HAND, HAND],
    "box": {"straight": 11, "bend": 13, "tee": 12, "cross": 6},
}
DEALING = new_game().play("start a1", "start c1", "draw cross").state.position()


def refusal(position, **options):
    return complaint(gamenight.load("nemo", **options).state_from_position, position)


def test_the_format_at_the_start_of_a_turn():
    game = sewer(turn=2, a3="NE").roll(1, 1).play("tile NS", "at a3", "draw straight", "swim a2")
    assert game.state.position() == AT_REST
    view = gamenight.load("nemo").state_from_position(AT_REST).view()
    assert view["player"] == 1


def test_a_turn_under_way_resumes_with_the_same_player_and_the_same_top_tiles():
    state = sewer(turn=2).roll(2, 3).play("tile NE", "at a3", "tile NS", "at a3").state
    twin = state.game.state_from_position(state.position())
    assert twin.view() == state.view()
    assert (twin.view()["player"], twin.view()["water"][:4]) == (0, ["a1", "a2", "a3", "a4"])


def test_a_turn_resumes_from_each_of_its_steps():
    game = sewer(a8="NS")
    for text in ("tile-die 1/X", "move-die 3", "tile NS", "at a3", "draw bend", "remove a8"):
        state = game.play(text).state
        twin = state.game.state_from_position(state.position())
        assert (twin.view(), twin.legal_actions()) == (state.view(), state.legal_actions()), text


def test_a_position_with_a_pawn_on_home_is_a_finished_game():
    state = gamenight.load("nemo").state_from_position({**AT_REST, "pawns": ["d10", "c1"]})
    assert state.returns() == [1.0, 0.0]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ({"turn": "3"}, "At turn, input should be a valid integer"),
        ({"luck": 1}, "luck is not a known key."),
        ({"hands": [HAND]}, "It needs 2 hands, one per player."),
        ({"hands": [[*HAND, "tee"], HAND[:2]]}, "A hand holds up to 3 tiles."),
        ({"hands": [["elbow"], HAND]}, "At hands.0.0, input should be 'straight'"),
        ({"pawns": ["a1"]}, "It needs 2 pawns, one per player."),
        ({"pawns": ["a1", "c1", "e1"]}, "It needs 2 pawns, one per player."),
        ({"pawns": ["a1", "h1"]}, "There is no space 'h1'."),
        ({"pawns": ["d10", "d10"]}, "Only one pawn can be HOME."),
        ({"stacks": {"a11": ["NE", "NS"]}}, "There is no space 'a11'."),
        ({"stacks": {"a9": ["NE", "NS"]}}, "There is a tile in the ocean, on a9."),
        ({"stacks": {"a3": ["EN"]}}, "At stacks.a3.0, input should be 'NS'"),
        ({"stacks": {"a3": ["NS"]}}, "It has 15 bend tiles, and the game has 16."),
        ({"box": {**AT_REST["box"], "cross": 7}}, "It has 7 cross tiles, and the game has 6."),
        ({"box": {**AT_REST["box"], "cross": -1}}, "At box.cross, input should be greater"),
        ({"pending": {"step": "nap"}}, "At pending.step, input should be"),
        ({"pending": {"step": "swim", "laid": "z9"}}, "There is no space 'z9'."),
        ({"pending": {"step": "move-die"}, "turn": 0}, "no turn is under way."),
        ({"pending": {"step": "move-die"}, "pawns": ["d10", "c1"]}, "no turn is under way."),
    ],
)
def test_a_damaged_position_is_refused_with_the_cause(damage, message):
    assert message in refusal({**AT_REST, **damage})


@pytest.mark.parametrize(
    "pending",
    [
        {"step": "swim", "move_die": 5},
        {"step": "swim", "move_die": 1, "tile_die": "1", "to_lay": 1},
        {"step": "tile", "tile_die": "1", "to_lay": 0},
        {"step": "tile", "tile_die": "1", "to_lay": 2},
        {"step": "at", "tile_die": "1", "to_lay": 1},
        {"step": "at", "tile_die": "1", "to_lay": 1, "held": "NESW"},
        {"step": "draw", "tile_die": "1"},
        {"step": "remove", "tile_die": "1"},
        {"step": "remove", "tile_die": "1/X", "laid": "a3"},
    ],
)
def test_a_pending_step_must_follow_from_the_dice_and_tiles(pending):
    message = f"The pending step {pending['step']!r} does not follow from the dice and the tiles."
    assert message in refusal({**AT_REST, "pending": pending})


def test_a_pending_face_must_be_on_the_die():
    position = {**AT_REST, "pending": {"step": "move-die", "tile_die": "2"}}
    assert "does not follow" in refusal(position, rules={"tile_die": ["0", "1"]})


@pytest.mark.parametrize(
    "damage",
    [
        {"turn": 1},
        {"pawns": ["a1", "a1"]},
        {"pawns": ["a1", "c2"]},
        {"pawns": ["a1"]},
        {"pawns": ["a1", "c1", "e1"]},
        {"hands": [[], []], "stacks": {"d1": ["NESW"]}},
    ],
)
def test_a_set_up_out_of_order_is_refused(damage):
    assert "Its set-up is out of order" in refusal({**DEALING, **damage})


def test_a_game_is_at_rest_before_it_starts_between_turns_and_when_over():
    game = new_game()
    assert game.state.clone().at_rest()
    assert not game.play("start a1").state.at_rest()
    game, rests = sewer(limit=1), []
    for text in ("tile-die 0", "move-die 1", "stay"):
        rests.append(game.state.at_rest())
        game.play(text)
    assert (rests, game.asked, game.state.at_rest()) == ([True, False, False], "nobody", True)
