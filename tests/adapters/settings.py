"""Each game as the adapters are tried on it. Nemesis is there in each mode."""

import json

import pytest

import gamenight

LONG = pytest.mark.lengthy
GAMES = [
    ("fishy", {"players": 3}),
    ("nemo", {"players": 2}),
    ("nemesis", {"players": 1}),
    ("nemesis", {"players": 2, "mode": "coop"}),
    ("nemesis", {"players": 3, "mode": "semi-coop"}),
    ("smugglers", {"players": 3}),  # it brings no observer
]
CROWDED = ("nemesis", {"players": 5, "intruder_player": True, "board": "alternative"})
SHORT_TURNS = {"fishy": 25, "nemo": 25, "nemesis": 1, "smugglers": 100}


def _case(name, options, *marks):
    return pytest.param(
        name, options, marks=marks, id="-".join(map(str, [name, *options.values()]))
    )


def _short(name, options):
    return _case(name, options | {"max_turns": SHORT_TURNS[name]})


short_games = pytest.mark.parametrize(("name", "options"), [_short(*it) for it in GAMES])
short_and_whole_games = pytest.mark.parametrize(
    ("name", "options"),
    [*[_short(*it) for it in GAMES], *[_case(*it, LONG) for it in (*GAMES, CROWDED)]],
)


def last_cast(**options):
    """Fishy with one red fish left, by the south dock and far from the crocodile.

    Player 1 has rolled, and wins by landing it.
    """
    return gamenight.load("fishy", **options).new_initial_state().position() | {
        "turn": 1,
        "docks": ["south", "north"],
        "crocodile": "e5",
        "piles": {"c1": ["red"]},
        "hauls": [{"blue": 9, "red": 2}, {"yellow": 7}],
        "eaten": {"orange": 5},
        "pending": {"step": "pick", "roll": 1},
    }


def through_json(value):
    return json.loads(json.dumps(value))
