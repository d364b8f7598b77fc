"""What a bot answers when it is asked."""

import pickle
from random import Random

import pytest

import gamenight
from gamenight.core.engine.memory import Say
from gamenight.core.talk.conversation import Cue, words
from tests.games.nemesis.crewmates.table import (
    BIOLOGY,
    FEUD,
    Table,
    near_engine_1,
)


def test_it_answers_at_once_with_what_it_has_seen_or_that_it_has_not_looked():
    table = Table(near_engine_1(BIOLOGY, engines_seen=[[1], [], []]))
    assert table.ask("ask engine 1") == "engine 1 damaged"
    assert table.ask("ask engine 2") == table.ask("ask course") == "unknown"
    assert table.ask("ask room 18") == "room 18 armory"
    assert table.ask("ask health") == "health clean"


@pytest.mark.parametrize(
    ("temperament", "objectives", "answer"),
    [
        ("loyal", BIOLOGY, "objective extreme-field-biology"),
        ("schemer", BIOLOGY, "objective extreme-field-biology"),
        ("loyal", FEUD, "no comment"),
        ("loner", BIOLOGY, "no comment"),
        ("schemer", FEUD, "objective hoarder"),  # the one that it discarded
    ],
)
def test_only_a_schemer_lies_about_its_objective(temperament, objectives, answer):
    assert Table(near_engine_1(objectives), temperament).ask("ask objective") == answer


@pytest.mark.parametrize("mode", ["semi-coop", "coop"])
def test_a_new_bot_says_the_same_in_a_twin_game_and_every_line_gets_a_fitting_answer(mode):
    game = gamenight.load("nemesis", players=3, mode=mode)
    match, rng = gamenight.Match(game, ["casual"] * 3, seed=3), Random(0)
    book = game.phrasebook()
    askings = [it for it in book.to_json()["lines"] if it["answers"] and not it["cites"]]
    askings = [it["phrase"] for it in askings if "blanks" not in it]
    askings += ["offer medkit", "offer tools for red-energy-charge"] * 9
    while match.step_bots():
        if rng.random() < 0.1 and not match.state.is_terminal():
            asker, seat = rng.sample(range(3), 2)
            number = len(match.talk)
            match.conversation.say(Say(rng.choice(askings), seat), asker, "", match.state.turn)
            known = match.perspective(seat)
            twin = pickle.loads(pickle.dumps(known.at(known.resample(rng))))
            for cue in (Cue(seat, number), Cue(seat, most=9)):
                fresh = gamenight.make_bot("casual", 0)
                assert words(fresh, twin, cue) == words(match.bot(seat), known, cue)
    assert {"claim", "promise", "answer"} <= {it["kind"] for it in match.talk}
