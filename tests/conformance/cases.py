"""What the conformance suite runs on: every registered game, at every player count."""

from collections import Counter
from random import Random

import pytest
from hypothesis import strategies as st

from gamenight.core import registry
from tests import smugglers

BOXES = [*map(registry.game_class, registry.game_names()), smugglers.Smugglers]

HOUSE_RULES = {
    "fishy": [
        {"spinner": ["north", "southwest", "east", "east"], "die": [1, 3, 3, 4], "steal_on": 3},
        {
            "pond": {"width": 4, "height": 2},
            "docks": {"south": "a1", "west": "a1"},
            "fish": {"blue": 4, "yellow": 0, "orange": 2, "red": 1},
        },
    ],
    "nemo": [
        {"tiles": {"straight": 3, "bend": 2, "tee": 0, "cross": 1}, "tile_die": ["2", "1/X"]},
        {"board": "~H~~\n.│..\nSSSS", "move_die": [0, 5], "hand": 1},
    ],
}


def _fish(game, position):
    found = Counter(fish for pile in position["piles"].values() for fish in pile)
    for haul in (*position["hauls"], position["eaten"]):
        found.update(haul)
    box = Counter(game.rules["fish"])
    # Until the pond is stocked, the rest are in the box.
    return (found | box if position["turn"] == 0 else found), box


def _tiles(game, position):
    def kind(shape):
        by_openings = {2: "straight" if shape in ("NS", "EW") else "bend", 3: "tee", 4: "cross"}
        return by_openings[len(shape)]

    found = Counter(kind(shape) for stack in position["stacks"].values() for shape in stack)
    found.update(tile for hand in position["hands"] for tile in hand)
    found.update(position["box"])
    return found, Counter(game.rules["tiles"])


# For each game: the pieces in a position, and those in its box, counted apart from the engine.
CENSUS = {
    "fishy": _fish,
    "nemo": _tiles,
    "smugglers": lambda _, position: (smugglers.census(position), {0: 4, 1: 4, 2: 3}),
}


def player_counts(box):
    option = next(it for it in box.offered_options if it.name == "players")
    return range(option.least, option.most + 1)


every_table = pytest.mark.parametrize(
    ("box", "players"),
    [pytest.param(box, n, id=f"{box.name}-{n}") for box in BOXES for n in player_counts(box)],
)
seeds = st.integers(0, 2**32)


@st.composite
def games(draw, box, players, most_turns):
    """A game with drawn options and house rules, short enough to check at every step."""
    options = {it.name: draw(st.integers(it.least, it.most)) for it in box.offered_options}
    options |= {"players": players, "max_turns": most_turns - draw(st.integers(0, most_turns - 1))}
    return box(options, draw(st.sampled_from([{}, {}, *HOUSE_RULES.get(box.name, [])])))


def random_step(state, rng):
    """An action, and the seat that takes it: any of those asked, or None for chance."""
    if state.is_chance_node():
        return state.sample_chance(rng), None
    seat = rng.choice(state.asked_seats())
    return rng.choice(state.legal_actions(seat)), seat


def walk(game, seed):
    """Every state of a random game. It is one object, which moves on after each yield."""
    state, rng = game.new_initial_state(), Random(seed)
    yield state
    while not state.is_terminal():
        state.apply_action(*random_step(state, rng))
        yield state
