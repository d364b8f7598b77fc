"""Bots' claims at a served table."""

import pytest

from gamenight import Say
from gamenight.server import limits
from gamenight.server.bots import bot_talk
from tests.serving import eventually
from tests.talkers import Babbler, Choker, Echo, Idler, Looker, crew_with


def claims(client):
    return [(it["seat"], it["claim"]) for it in client.read()["talk"] if it["kind"] == "claim"]


def test_a_bot_speaks_before_and_after_its_go(sit, monkeypatch):
    _, me, spectator = sit(crew_with(monkeypatch, Looker))
    eventually(lambda: len(claims(me)) == 2)
    assert claims(spectator) == [(0, "health clean"), (0, "health infected")]
    shown = me.read()
    assert [it["logged"] for it in shown["talk"]] == [0, shown["logged"]]
    assert [it["text"] for it in shown["hearsay"]] == ["I am infected"]


def test_a_bot_has_heard_the_others(sit, monkeypatch):
    me = sit(crew_with(monkeypatch, Echo, ["human", "odd"]))[0]
    me.post("/talk", claim="course mars").raise_for_status()
    me.play("pass", "done")
    eventually(lambda: len(claims(me)) == 3)
    assert claims(me)[1:] == [(1, "plan explore"), (1, "course mars")]


def test_a_stand_in_claims_nothing_in_its_persons_name(sit, server, monkeypatch):
    server.tables.bots.close()
    first, _, _ = sit(crew_with(monkeypatch, Echo, ["human", "human"]))
    table = server.tables.table(first.id)
    first.post("/seats/0/stand-in", bot="odd").raise_for_status()
    steps = 0
    while (speech := bot_talk.next_talk_turn(table)) is None and (turn := table.bot_turn()):
        table.move_bot(turn, Idler().choose(turn.perspective))
        steps += 1
    assert speech is None
    assert steps


@pytest.mark.parametrize(
    ("bot", "logged", "said"),
    [(Babbler, "engine 9 working", {(0, "plan pod")}), (Choker, "ZeroDivisionError", set())],
)
def test_a_bad_claim_is_logged_and_play_goes_on(sit, monkeypatch, caplog, bot, logged, said):
    me = sit(crew_with(monkeypatch, bot))[1]
    assert me.awaited()["actions"]
    assert set(claims(me)) == said
    assert logged in caplog.text


def test_a_bot_says_no_more_than_a_person_may(sit, server, monkeypatch):
    server.tables.bots.close()
    monkeypatch.setattr(limits, "TALK_PER_SEAT", 3)
    me = sit(crew_with(monkeypatch, Echo))[1]
    table = server.tables.table(me.id)
    speech = bot_talk.next_talk_turn(table)
    for total in (2, 3, 3):
        bot_talk.deliver(table, speech, [Say("plan pod")] * 99)
        assert len(claims(me)) == total


def test_a_speech_takes_the_pause_and_a_silent_bot_takes_no_worker(sit, server, monkeypatch):
    server.tables.bots.close()
    talking = server.tables.table(sit(crew_with(monkeypatch, Echo))[1].id)
    assert bot_talk.next_talk_turn(talking).paced
    assert bot_talk.next_talk_turn(talking) is None
    silent = server.tables.table(sit(crew_with(monkeypatch, Idler))[1].id)
    assert bot_talk.next_talk_turn(silent) is None
