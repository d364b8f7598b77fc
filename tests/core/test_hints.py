"""A hint is one whole move, made from the seat's knowledge alone."""

import pickle
from random import Random

import pytest

import gamenight
from gamenight import Match
from gamenight.core import registry
from gamenight.core.players.hint import adviser, hint
from gamenight.core.registry import bot_class
from gamenight.games.fishy import Fishy
from tests.games.nemesis.story import aboard, pilot, scout
from tests.smugglers import Smugglers, dealt
from tests.talkers import Idler, Peeper, Thinker


def steps(kind, match, seat):
    return [it["action"] for it in hint(kind, match.perspective(seat), match.names())["steps"]]


def follow(kind, match, moves):
    """Plays by hints, each of which must repeat, be a twin's too, and keep to itself."""
    lengths, names, rng = set(), match.names(), Random(1)
    for _ in range(moves):
        if match.state.is_terminal():
            break
        seat = match.state.asked_seats()[0]
        given = hint(kind, match.perspective(seat), names)
        twin = match.state.resample(seat, rng).perspective(seat)
        assert hint(kind, pickle.loads(pickle.dumps(twin)), names) == given
        first, *rest = [it["action"] for it in given["steps"]]
        lengths.add(1 + len(rest))
        match.play(first, seat)
        while rest:
            assert steps(kind, match, seat) == rest
            match.play(rest.pop(0), seat)
    return lengths


@pytest.mark.parametrize("name", registry.game_names())
def test_hints_tell_no_secret_and_can_be_followed(name):
    assert max(follow(Peeper, Match(gamenight.load(name), seed=3), 30)) > 1


@pytest.mark.parametrize("name", registry.game_names())
def test_so_do_those_of_each_games_best_bot(name):
    game = gamenight.load(name)
    assert follow(bot_class(game, adviser(game)), Match(game, seed=3), 4)


def test_the_adviser_is_the_expert_or_else_the_default_bot(monkeypatch):
    monkeypatch.setattr(Fishy, "bots", lambda _: {"casual": Idler})
    assert adviser(gamenight.load("fishy")) == "casual"
    monkeypatch.setattr(Fishy, "bots", lambda _: {"casual": Idler, "expert": Thinker})
    assert adviser(gamenight.load("fishy")) == "expert"


def test_a_nemesis_hint_goes_from_the_verb_to_the_payment_and_no_further():
    class Mover(Idler):
        def choose(self, perspective):
            return perspective.legal_actions()[0]

    state = aboard(scout(), pilot()).state
    given = steps(Mover, Match(state.game, position=state.position()), 0)
    assert [it.split()[0] for it in given] == ["move", "room", "pay"]


def test_a_hint_to_pass_says_what_to_discard():
    state = aboard(scout(hand=["search", "rest"]), pilot()).state
    given = steps(Idler, Match(state.game, position=state.position()), 0)
    assert given == ["pass", "discard search", "discard rest"]


def test_a_hint_stops_at_a_look(monkeypatch):
    class Spy(Idler):
        def choose(self, perspective):
            return perspective.legal_actions()[-1]

    monkeypatch.setattr(Smugglers, "is_half_made", lambda *_: True)
    match = dealt("gold gem", "gem veto")
    assert steps(Idler, match, 0) == ["ship", "load gold", "seal"]
    monkeypatch.setattr(type(match.state), "asked_seats", lambda _: [0])
    assert steps(Spy, match, 0) == ["peek"]


def test_the_reason_is_the_bots_own_or_else_a_plain_one():
    def why(kind):
        return hint(kind, match.perspective(0), match.names())["why"]

    match = dealt("gold gem", "gem veto")
    assert why(Thinker) == f"After 7 playouts: {steps(Thinker, match, 0)[0]}."
    assert why(Idler) == "A bot would play this."
    match.play("ship")
    match.play("load gold")
    assert why(Thinker) == "You have no other choice."
