"""Asking, answering and dealing at the prompt, and the bots' temperaments."""

import json
from pathlib import Path

import pytest

from gamenight import Match, Seat
from gamenight.games.nemesis import Nemesis
from tests.games.nemesis.story import aboard, pilot, scout, soldier
from tests.talkers import Chatterbox, Moody, Obliging


@pytest.fixture(autouse=True)
def _small_bots(monkeypatch):
    bots = {"casual": Obliging, "chatty": Chatterbox, "moody": Moody}
    monkeypatch.setattr(Nemesis, "bots", lambda _: bots)
    monkeypatch.setenv("COLUMNS", "200")


def resumed(bot="casual"):
    state = aboard(scout(items=["tools"]), pilot(items=["medkit"]), soldier(19)).state
    seats = [Seat(name="Ann"), Seat(bot, "Bo Peep"), Seat("casual", "The Cook")]
    Match(state.game, seats, position=state.position()).save("game.json")
    return "play --resume game.json"


def test_each_kind_of_line_is_typed_answered_and_replayed(cli):
    typed = ["ASK bo peep engine2", "request cook come comms room", "accuse 3 door"]
    typed += ["promise course earth", "retract time", "ask health", "offer 2 tools for medkit"]
    ran = cli(resumed(), typed)
    told = [
        'Ann asks Bo Peep: "Does engine 2 work?"',
        'Bo Peep answers Ann: "Engine 2 works."',
        'The Cook answers Ann: "Yes, I will come to the Comms Room."',
        'The Cook answers Ann: "That is not true."',
        'Ann promises: "I will set the course for Earth."',
        'Ann says: "I take back my promise: there is no time."',
        'The Cook answers Ann: "I am not infected."',
        'Bo Peep answers Ann: "It is a deal."',
    ]
    assert ran.err == ""
    assert "Agreed with Bo Peep: your Tools for their Medkit. Type trade." in ran.out
    for out in (ran.out, cli("replay game.json").out):
        assert [it for it in told if it not in out] == []


def test_a_question_is_put_once_and_answered_by_number_or_in_words(cli):
    typed = ["answer", "pass", "done", "", "answer 99", "answer 2", "answer no comment", "answer 1"]
    ran = cli(resumed("chatty"), typed)
    assert "Nobody is waiting for your answer." in ran.err
    assert "'99' is no answer to that. Type answer and a number from 1 to 6" in ran.err
    question = '"Where are we headed?"'
    assert ran.out.count(f"{question} To reply") == ran.out.count(f"{question}\n") > 0
    assert 'Ann answers Bo Peep: "The ship is headed for Mars."' in ran.out
    assert 'Ann answers Bo Peep: "I would rather not say."' in ran.out


def test_a_word_alone_lists_its_lines_and_a_slip_is_explained(cli):
    ran = cli(resumed(), ["help", "ask", "offer", "ask 2 engin 2", "offer tools", "ask ann plan"])
    assert "To talk, type ask, request, promise, accuse, retract or offer." in ran.out
    assert "ask engine: 1, 2, 3" in ran.out
    assert "Did you mean 'ask engine 2'?" in ran.err
    assert "Say to whom, as in: offer 2 tools" in ran.err
    assert "cannot speak to itself" in ran.err


def test_temperaments_are_set_kept_and_shown_only_at_the_end(cli):
    seats = "play nemesis -o max_turns=1 --seed 1 --seats"
    ran = cli(f"{seats} human,moody,moody --temperaments any,Cross --save one.json")
    assert "Temperaments" not in ran.out + cli("replay one.json").out
    assert json.loads(Path("one.json").read_text("utf-8"))["temperaments"][::2] == [None, "cross"]
    ran = cli(f"{seats} moody,moody --temperaments calm,cross --save two.json")
    for out in (ran.out, cli("replay two.json").out):
        assert ": calm. " in out.partition("Temperaments. ")[2]
    assert "one word for each bot" in cli(f"{seats} human,moody --temperaments any,calm").err
