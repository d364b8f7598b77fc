"""The observation is filled from the state. Here it is worked out again from the view alone."""

from collections import Counter

import pytest

import gamenight
from tests.conformance.cases import HOUSE_RULES
from tests.games.observing import in_any_order, player, read, square


def expected(view, players):
    board = view["board"]
    found = Counter([f"seat[{view['seat']}]", f"step[{view['step']}]"])
    found[f"player[{player(view['player'], view, players)}]"] = 1
    found[f"home[{square(board['home'])}]"] = 1
    found.update(f"sewer[{square(name)}]" for name in board["printed"])
    for name, printed in (board["printed"] | dict.fromkeys(board["ocean"], "NESW")).items():
        stack = view["stacks"].get(name, [])
        shapes = [*reversed(stack), printed, printed, printed]
        for layer, shape in zip(("top", "second", "third"), shapes, strict=False):
            found.update(f"pipes[{square(name)}, {layer}, {side}]" for side in shape)
        found[f"tiles[{square(name)}]"] = len(stack)
    for owner, name in enumerate(view["pawns"]):
        found[f"pawns[{player(owner, view, players)}, {square(name)}]"] = 1
    for owner, hand in enumerate(view["hands"]):
        found.update(f"hands[{player(owner, view, players)}, {tile}]" for tile in hand)
    found.update({f"box[{tile}]": min(count, 255) for tile, count in view["box"].items()})
    for key in ("tile_die", "move_die", "held"):
        found[f"{key}[{view[key]}]"] = view[key] is not None
    if view["laid"]:
        found[f"laid[{square(view['laid'])}]"] = 1
    found["to_lay"] = view["to_lay"]
    return dict(+found)


@pytest.mark.parametrize(
    ("players", "rules"),
    [(2, {"tiles": {"bend": 300}}), *enumerate(HOUSE_RULES["nemo"][:2], 3)],
)
def test_the_observation_says_what_the_view_does(players, rules):
    game = gamenight.load("nemo", rules, players=players, max_turns=40)
    observer = game.observer()
    for number, state in enumerate(in_any_order(game, players)):
        seat = number % players
        assert read(observer, state, seat) == expected(state.view(seat), players)


def test_progress_is_how_much_nearer_home_is_than_from_the_farthest_start():
    game = gamenight.load("nemo")
    observer, state = game.observer(), game.new_initial_state()
    for start in ("start a1", "start c1"):
        state.apply_action(state.string_to_action(start))
    assert [observer.progress(state, seat) for seat in (0, 1)] == [{"nearer": 0}, {"nearer": 2}]
    assert observer.weights == {"nearer": 0.5 / 12}
