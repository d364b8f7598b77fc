"""The observation is filled from the state. Here it is worked out again from the view alone."""

from collections import Counter

import pytest

import gamenight
from tests.conformance.cases import HOUSE_RULES
from tests.games.observing import in_any_order, player, read, square


def expected(view, players):
    found = Counter([f"seat[{view['seat']}]", f"step[{view['step']}]"])
    found[f"player[{player(view['player'], view, players)}]"] = 1
    found[f"crocodile[{square(view['crocodile'])}]"] = 1
    for name, pile in view["piles"].items():
        layers = ["top", "second", "third", *["deeper"] * len(pile)]
        for layer, colour in zip(layers, reversed(pile), strict=False):
            found[f"piles[{square(name)}, {layer}, {colour}]"] += 1
    for owner, side in enumerate(view["docks"]):
        found[f"docks[{player(owner, view, players)}, {square(view['pond']['docks'][side])}]"] = 1
    for owner, haul in enumerate(view["hauls"]):
        found.update({f"hauls[{player(owner, view, players)}, {c}]": n for c, n in haul.items()})
    found.update({f"eaten[{colour}]": fish for colour, fish in view["eaten"].items()})
    if view["roll"]:
        found[f"roll[{view['roll']}]"] = 1
    if view["picked"]:
        found[f"picked[{square(view['picked'])}]"] = 1
    return dict(+found)


@pytest.mark.parametrize(("players", "rules"), list(enumerate([{}, *HOUSE_RULES["fishy"]][:3], 2)))
def test_the_observation_says_what_the_view_does(players, rules):
    game = gamenight.load("fishy", rules, players=players, max_turns=60)
    observer = game.observer()
    for number, state in enumerate(in_any_order(game, players)):
        seat = number % players
        view = state.view(seat)
        assert read(observer, state, seat) == expected(view, players)
        assert observer.progress(state, seat) == {"points": view["scores"][seat]}


def test_a_deep_pile_is_counted_below_its_third_fish():
    match = gamenight.Match(gamenight.load("fishy"), seed=1)
    match.play("dock south")
    match.play("dock west")
    position = match.state.position()
    name = next(iter(position["piles"]))
    position["piles"] = {name: sorted(fish for it in position["piles"].values() for fish in it)}
    state = match.game.state_from_position(position)
    seen = read(match.game.observer(), state, 1)
    assert seen == expected(state.view(1), 2)
    assert seen[f"piles[{square(name)}, deeper, blue]"] >= 8
