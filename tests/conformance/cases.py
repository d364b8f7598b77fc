"""What the suite runs on: every registered game, at every player count, mode and board."""

import zlib
from collections import Counter
from dataclasses import dataclass
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.core import registry
from gamenight.core.options import Choice, Number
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
    "nemesis": [{"hand": 3, "supplies": {"doors": 1, "contamination": 2, "infected": 1}}],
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


def _cards(game, position):
    crew, decks = position["crew"], position["decks"]

    def size(deck):
        return sum(map(len, decks[deck].values()))

    def total(*piles):
        return sum(len(board[pile]) for board in crew for pile in piles)

    objects = sum(
        it in ("egg", "carcass") or "corpse" in it for board in crew for it in board["held"]
    )
    items = sum(map(size, ("red", "yellow", "green"))) + total(
        "held", "inventory", "lost", "quests"
    )
    items += len(position["workshop"] + position["scrapped"]) - objects
    items += position["autoloader"] + bool(position["magazine"])
    cards = total("hand", "deck", "discards", "shown") + len(position["cleansed"])
    woken = sum(bool(board["role"]) for board in crew)
    found = [
        items,
        cards + position["contamination"],
        size("wounds") + total("wounds", "dressed"),
        size("intruder") + len(position["intruder_hand"]),
        size("events"),
        size("attacks"),
    ]
    contamination = game.rules["supplies"]["contamination"]
    return found, [102 + 3 * woken, contamination + 10 * woken, 16, 10, 20, 20]


# For each game: the pieces in a position, and those in its box, counted apart from the engine.
CENSUS = {
    "fishy": _fish,
    "nemesis": _cards,
    "nemo": _tiles,
    "smugglers": lambda _, position: (smugglers.census(position), {0: 4, 1: 4, 2: 3}),
}


@dataclass
class Table:
    """A game with some options fixed. Hypothesis draws the rest."""

    box: type
    fixed: dict
    # Nemesis has many tables and a large state, so each is tried on fewer games and steps.
    share: float = 1.0

    @property
    def players(self):
        return self.fixed["players"]

    def games(self, most_turns):
        """With drawn options and house rules, and short enough to check."""
        options = {it.name: _values(it, self.players) for it in self.box.offered_options}
        if self.share < 1 and most_turns < WHOLE_GAME:
            most_turns = 4  # of some hundred steps each; the soak checks the late game
        options["max_turns"] = st.integers(0, most_turns - 1).map(lambda less: most_turns - less)
        for name in ONLY_IN_MODE.keys() & options.keys():
            if self.fixed["mode"] != ONLY_IN_MODE[name]:
                del options[name]
        options |= {name: st.just(value) for name, value in self.fixed.items()}
        rules = st.sampled_from([{}, {}, *HOUSE_RULES.get(self.box.name, [])])
        return st.builds(self.box, st.fixed_dictionaries(options), rules)

    def is_checked(self, rng):
        return rng.random() < self.share

    def walk(self, game, seed):
        """The states of a random game. It is one object, which moves on after each yield."""
        state, rng = game.new_initial_state(), Random(seed)
        while not state.is_terminal():
            if self.is_checked(rng):
                yield state
            state.apply_action(*random_step(state, rng))
        yield state


WHOLE_GAME = 150  # turns
ONLY_IN_MODE = {"open_hands": "coop", "intruder_player": "semi-coop"}


def _values(option, players):
    if isinstance(option, Number):
        return st.integers(option.least, option.most)
    if isinstance(option, Choice):
        return st.sampled_from(list(option.choices.values()))
    return st.none() | st.permutations(option.words).map(lambda words: words[:players])


def _tables(box):
    option = next(it for it in box.offered_options if it.name == "players")
    for players in range(option.least, option.most + 1):
        if box.name != "nemesis":
            yield Table(box, {"players": players})
            continue
        for mode in ("solo",) if players == 1 else ("semi-coop", "coop"):
            for board in ("basic", "alternative"):
                yield Table(box, {"players": players, "mode": mode, "board": board}, share=0.03)


every_table = pytest.mark.parametrize(
    "table",
    [table for box in BOXES for table in _tables(box)],
    ids=lambda table: "-".join(map(str, [table.box.name, *table.fixed.values()])),
)


def drawn(examples, most_turns=None):
    """Runs `test(table, game, seed)` on drawn games; with no `most_turns`, on the default one."""

    def decorate(test):
        def run(table):
            games = table.games(most_turns) if most_turns else st.just(table.box(table.fixed, {}))

            @settings(max_examples=max(2, round(examples * table.share)), database=None)
            @given(game=games, seed=st.integers(0, 2**32))
            def check(game, seed):
                # Mixed with the table, since Hypothesis starts every table on the same seed.
                test(table, game, seed + zlib.crc32(repr(table.fixed).encode()))

            check()

        return run

    return decorate


def random_step(state, rng):
    """An action, and the seat that takes it: any of those asked, or None for chance."""
    if state.is_chance_node():
        return state.sample_chance(rng), None
    seat = rng.choice(state.asked_seats())
    return rng.choice(state.legal_actions(seat)), seat
