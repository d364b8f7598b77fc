"""Claims in a match: who may speak when, and what bots then hear."""

import pickle

import pytest

import gamenight
from gamenight import GamenightError, Match
from tests.talkers import Babbler, Echo, Idler, Looker, crew_with


def test_a_seats_latest_claim_on_a_topic_stands(monkeypatch):
    match = crew_with(monkeypatch, Echo)
    for text in ("engine 2 working", "course earth", "engine 2 damaged"):
        match.claim(text, 1)
    match.claim("engine 2 working", 0)
    assert [(it["seat"], it["claim"]) for it in match.claims()] == [
        (1, "course earth"),
        (1, "engine 2 damaged"),
        (0, "engine 2 working"),
    ]
    assert match.claims()[1] == {
        "seat": 1,
        "turn": 1,
        "claim": "engine 2 damaged",
        "topic": "engine 2",
        "about": {"engine": 2, "condition": "damaged"},
    }
    assert match.perspective(0).claims() == pickle.loads(pickle.dumps(match)).claims()


def test_bots_hear_claims_and_make_their_own(monkeypatch):
    match = crew_with(monkeypatch, Echo)
    match.claim("course mars", 1)
    match.play_bots()
    assert [it["claim"] for it in match.claims() if it["seat"] == 0] == [
        "plan explore",
        "course mars",
    ]


def test_a_bot_speaks_before_and_after_its_go_and_at_no_other_time(monkeypatch):
    match = crew_with(monkeypatch, Looker, ["human", "odd"])
    match.play_bots()
    assert match.talk == []
    match.play("pass")
    while match.state.current_player() == 0:
        match.play(match.state.legal_actions()[0])
    before = len(match.events)
    match.step_bots()
    assert [(it["claim"], it["events"]) for it in match.talk] == [("health clean", before)]
    match.play_bots()
    said = list(match.talk)
    assert len(said) > 1
    match.play_bots()
    assert match.talk == said


def test_what_cannot_be_claimed_is_refused(monkeypatch):
    match = crew_with(monkeypatch, Babbler)
    with pytest.raises(GamenightError, match="engine 9 working"):
        match.play_bots()
    with pytest.raises(GamenightError, match="no seat 2"):
        match.claim("plan pod", 2)
    assert match.claims() == []
    with pytest.raises(GamenightError, match="nothing to claim"):
        Match(gamenight.load("fishy")).claim("plan pod", 0)


def test_no_bot_is_asked_to_speak_in_a_game_without_claims(monkeypatch):
    class Eager(Idler):
        def speak(self, perspective):
            raise AssertionError

    game = gamenight.load("fishy", max_turns=4)
    monkeypatch.setattr(type(game), "bots", lambda _: {"eager": Eager})
    match = Match(game, ["eager"] * 2, seed=1)
    match.play_bots()
    assert match.state.is_terminal()


def talkative():
    match = Match(gamenight.load("nemesis", players=2), seed=1)
    match.claim("course mars", 1)
    match.play(match.state.legal_actions()[0])
    match.claim("engine 2 working", 0)
    return match


def test_a_record_keeps_the_claims_in_their_places():
    match = talkative()
    record = match.record()
    assert record["talk"][1] == {
        "kind": "claim",
        "seat": 0,
        "name": "Player 1",
        "text": "Engine 2 works",
        "claim": "engine 2 working",
        "turn": match.state.turn,
        "events": len(match.events),
    }
    loaded = Match.from_record(record)
    assert loaded.claims() == loaded.perspective(0).claims() == match.claims()
    assert loaded.record() == record


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"seat": 2}, "not at the table"),
        ({"text": "\x1b[2J"}, "control character"),
        ({"name": "\ud800"}, "talk"),
        ({"claim": "engine 9 working"}, "no claim"),
        ({"kind": "point"}, "no place"),
        ({"events": 0}, "out of its place"),
    ],
)
def test_damaged_talk_is_refused(change, message):
    record = talkative().record()
    record["talk"][1] |= change
    with pytest.raises(GamenightError, match=message):
        Match.from_record(record)


def test_a_record_whose_last_steps_are_cut_off_loses_what_was_said_after_them():
    record = talkative().record()
    steps = record["goes"][0]["steps"]
    choice = next(number for number, step in enumerate(steps) if step["seat"] is not None)
    record["goes"] = [record["goes"][0] | {"steps": steps[:choice]}]
    assert [it["claim"] for it in Match.from_record(record).claims()] == ["course mars"]
