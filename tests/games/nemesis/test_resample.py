"""At every kind of step, every seat's resample keeps what it knows, and play goes on from it."""

import re
from collections import Counter
from random import Random

import pytest

from gamenight.core.engine.steps import Step
from gamenight.games.nemesis.engine.rules.objectives import ChooseObjectives
from gamenight.games.nemesis.engine.steps import Chance, Choice
from gamenight.testing.cases import random_step
from tests.games.nemesis.scenes import scenes
from tests.games.nemesis.story import aboard, captain, covers, pilot, scout

TIMES = 2  # that each kind of step is checked, in each scene
ABSTRACT = ("Chance", "SeatChance", "CrewChance", "Choice", "FollowUp", "Reaction")


def asking_kinds(base=Step, of_packs=False):
    """Those of the base game, or else of the species and modules that have been loaded."""
    kinds = {kind for sub in base.__subclasses__() for kind in asking_kinds(sub, of_packs)}
    asks = issubclass(base, Chance | Choice | ChooseObjectives) and base.__name__ not in ABSTRACT
    is_added = bool(re.search(r"\.packs\.(?!base\b)", base.__module__))
    wanted = base.__module__.startswith("gamenight.") and is_added == of_packs
    return kinds | {base.__name__} if asks and wanted else kinds


def check(state, rng):
    game = state.game
    for seat in range(game.players):
        twin = state.resample(seat, rng)
        assert twin.view(seat) == state.view(seat)
        assert twin.legal_actions(seat) == state.legal_actions(seat)
        if seat in state.asked_seats():
            assert (twin.refusals(seat), twin.aids(seat)) == (
                state.refusals(seat),
                state.aids(seat),
            )
        assert twin.resample(seat, Random(1)) == state.resample(seat, Random(1))
        twin = game.state_from_position(twin.position())
        for _ in range(12):
            if not twin.is_terminal():
                twin.apply_action(*random_step(twin, rng))


def watched(state, script, seen, rng):
    """Takes the script's steps, and any first outcome of chance that it leaves open."""
    script, times = list(script), Counter()
    while not state.is_terminal() and (script or not state.at_rest()):
        kind = type(state.stack[-1]).__name__
        times[kind] += 1
        if times[kind] <= TIMES:
            check(state, rng)
        legal = [state.action_to_string(it) for it in state.legal_actions()]
        scripted = script and (script[0] in legal or not state.is_chance_node())
        state.apply_action(state.string_to_action(script.pop(0) if scripted else legal[-1]))
    assert script == []
    seen.update(times)


def test_every_kind_of_step():
    seen, rng = Counter(), Random(0)
    for state, script in scenes():
        watched(state, script, seen, rng)
    assert asking_kinds() - set(seen) == set()


def test_resamples_vary_all_that_is_unknown():
    game = aboard(
        scout(),
        pilot(room=19, items=["grenade"], objectives=["hoarder", "ab-ovo"]),
        tiles={6: "cabins"},
        tiles_seen={6: [1]},
        tokens={6: "fire-1"},
        tokens_seen={6: [1]},
        engines=["working", None, None],
        engines_seen=[[1], [], []],
        coordinates="earth-mars-venus-space",
        coordinates_seen=[1],
    )
    views = [game.state.resample(0, Random(seed)).view(1) for seed in range(30)]
    for key in ("tiles", "tokens", "engines", "coordinates"):
        assert len({str(view[key]) for view in views}) > 1
    for key in ("hand", "inventory", "objectives", "kept"):
        assert len({str(view["crew"][1][key]) for view in views}) > 3


def test_a_seat_that_is_paying_keeps_enough_action_cards():
    hand, deck = ["search", "search"], ["contamination"] * 12
    game = aboard(scout(hand=hand, deck=deck), pilot(room=19))
    game.play("careful-move", "room 6")
    for seed in range(20):
        assert (
            "contamination" not in game.state.resample(1, Random(seed)).view(0)["crew"][0]["hand"]
        )


@covers("14")
@pytest.mark.parametrize("chosen", [False, True])
def test_a_key_shows_an_objective_but_not_whether_it_is_later_kept(chosen):
    game = aboard(
        captain(room=6, items=["log-key"]),
        scout(objectives=["hoarder", "ab-ovo"]),
        explored={6: "monitoring-room", 7: "cabins"},
        noise=["6-7"],
        met=chosen,
    )
    game.play("use log-key", "player 2", "pay search", "shown hoarder")
    if not chosen:
        game.play("move", "room 7", "pay search", "noise 1", "token larva-1")
        game.play("keep hoarder", seat=1)
    boards = [game.state.resample(0, Random(seed)).view(1)["crew"][1] for seed in range(20)]
    assert all("hoarder" in board["objectives"] for board in boards)
    assert ({board["kept"] for board in boards} == {"hoarder"}) == chosen


@covers("14")
def test_knowledge_of_a_card_ends_when_it_enters_anothers_hidden_choice():
    game = aboard(scout(room=6), pilot(room=6), explored={6: ("command-center", 2)})
    position = game.state.position()
    red = position["decks"]["red"]
    for card in ("grenade", "decoy"):
        red["bag"].remove(card)
    red["bag"], red["discards"], red["under"] = ["grenade"], red["bag"], [["decoy", [1]]]
    game.state = game.state.game.state_from_position(position)
    assert game.state.view(1)["decks"]["red"]["under"] == ["decoy"]
    game.play("play search", "decline", "find grenade", "find decoy", "keep grenade")
    assert game.state.view(1)["decks"]["red"]["under"] == [None]
    twins = [game.state.resample(1, Random(seed)) for seed in range(20)]
    assert {twin.view(0)["crew"][0]["inventory"][0] for twin in twins} == {"grenade", "decoy"}
