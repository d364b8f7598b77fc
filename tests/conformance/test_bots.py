"""Every bot of every game plays from its seat's knowledge alone, and gets to the end."""

import pickle
from random import Random

import pytest

from gamenight import Match, make_bot
from gamenight.core.bot import Searcher, bots_for
from tests.conformance.cases import BOXES, drawn, every_table

# Enough for a search to compare two moves a turn deep, where a playout is cheap.
PLAYOUTS = {"fishy": 60, "nemo": 60}


def seat_names(game, playouts):
    return [
        f"{name}:playouts={playouts}" if issubclass(kind, Searcher) else name
        for name, kind in bots_for(game).items()
    ]


def conduct(name, seed, perspective):
    """All that a new bot does at one moment."""
    bot = make_bot(name, seed)
    claims = bot.speak(perspective)
    if not perspective.legal_actions():
        return None, "", claims
    choice = bot.choose(perspective)
    assert choice in perspective.legal_actions()
    return choice, bot.explain(perspective, choice), claims


@every_table
@drawn(2, most_turns=8)
def test_a_bot_does_the_same_on_a_state_and_on_its_resample(table, game, seed):
    rng = Random(seed)
    for state in table.walk(game, seed):
        if not (asked := state.asked_seats()):
            continue
        names, others = seat_names(game, PLAYOUTS.get(game.name, 3)), [rng.randrange(game.players)]
        if game.name in PLAYOUTS and rng.random() < 0.7:  # their searches are tried on a sample
            names, others = [name for name in names if ":" not in name], []
        for seat in {*asked, *others}:
            twin = pickle.loads(pickle.dumps(state.resample(seat, rng).perspective(seat)))
            for name in names:
                assert conduct(name, seed, state.perspective(seat)) == conduct(name, seed, twin)


@pytest.mark.parametrize("box", BOXES, ids=lambda box: box.name)
def test_no_bot_stalls_or_loops_at_a_table_of_its_own_kind(box):
    game = box({"max_turns": 400}, {})
    for name in seat_names(game, 1):
        if name == "random":  # it need not get anywhere
            continue
        match, steps = Match(game, [name] * game.players, seed=1), 0
        while match.step_bots():
            steps += 1
            assert steps < 10_000, f"{name} goes round in circles"
        assert match.state.outcome().reason != "turn limit", name
