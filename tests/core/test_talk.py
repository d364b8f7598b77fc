"""Questions, requests, promises, offers and accusations in a match, and what bots hear of them."""

import json
import pickle
from random import Random

import pytest

import gamenight
from gamenight import GamenightError, Match, Say
from gamenight.core.talk.lines import sentence
from tests.talkers import Chatterbox, Idler, Moody, Obliging, crew_with


def told(match):
    return [sentence(it, ["Ann", "Bo"]).split(" ", 2)[2] for it in match.talk]


@pytest.mark.parametrize(
    ("phrase", "heard"),
    [
        ("ask engine 2", ['asks Ann: "Does engine 2 work?"', 'answers Bo: "Engine 2 works."']),
        (
            "request come laboratory",
            [
                'asks Ann: "Come to the Laboratory."',
                'answers Bo: "Yes, I will come to the Laboratory."',
            ],
        ),
        (
            "offer tools for medkit",
            ['offers Ann: "My Tools for your Medkit?"', 'answers Bo: "It is a deal."'],
        ),
        (
            "accuse door",
            ['accuses Ann: "You shut a door on me."', 'answers Bo: "That is not true."'],
        ),
        ("promise hold pod", ['promises Ann: "I will hold the pod for you."']),
        ("engine 1 damaged", ['tells Ann: "Engine 1 is damaged."']),
    ],
)
def test_a_bot_answers_at_once_and_the_record_keeps_both_lines(monkeypatch, phrase, heard):
    match = crew_with(monkeypatch, Obliging, ["human", "human"])
    match.seats[0] = gamenight.Seat("odd", "Player 1", match.seats[0].pawn)
    assert match.say(phrase, 1, to=0) == 0
    assert told(match) == heard
    loaded = Match.from_record(json.loads(json.dumps(match.record())))
    assert loaded.talk == match.talk
    assert loaded.perspective(0).talk() == match.perspective(0).talk()


def test_every_line_has_answers_that_can_be_said():
    book = gamenight.load("nemesis").phrasebook()
    for phrase in book.phrases():
        line = book.line(phrase)
        assert bool(line.get("answers")) == (
            line["kind"] in ("question", "request", "offer", "accusation")
        )
        assert not any(book.line(it).get("answers") for it in set(line.get("answers", ())))


def test_a_bot_with_no_words_of_its_own_commits_to_nothing(monkeypatch):
    match = crew_with(monkeypatch, Idler)
    match.say("ask objective", 1)
    match.say("ask objective", 1, to=0)
    match.say("request fight", 1, to=0)
    assert [(it["phrase"], it["reply_to"]) for it in match.talk if it["seat"] == 0] == [
        ("no comment", 1),
        ("no", 3),
    ]


def test_an_accusation_or_a_retraction_finds_the_line_that_it_is_about(monkeypatch):
    match = crew_with(monkeypatch, Idler, ["human", "human"])
    match.claim("engine 3 working", 0)
    match.say("promise check engine 1", 0, reply_to=match.say("request check engine 1", 1, to=0))
    match.claim("engine 2 working", 0)
    match.say("accuse lie engine 3", 1, to=0)
    match.say("accuse promise", 1, reply_to=2)
    match.say("retract hurt", 0)
    assert [(it["to"], it["reply_to"]) for it in match.talk[4:]] == [(0, 0), (0, 2), (1, 2)]


@pytest.mark.parametrize(
    ("seat", "say", "message"),
    [
        (0, Say("ask engin 2"), "Did you mean 'ask engine 2'"),
        (0, Say("offer tools for gold", 1), "no line 'offer tools for gold'"),
        (0, Say("offer tools"), "needs a seat"),
        (0, Say("accuse door"), "needs a seat"),
        (0, Say("ask plan", 0), "itself"),
        (0, Say("ask plan", 3), "no seat 3"),
        (0, Say("no"), "needs a line to reply to"),
        (1, Say("no", None, 7), "no line 7"),
        (1, Say("unknown", None, -1), "no line -1"),
        (1, Say("accept", None, 0), "Choose from: engine 2 working, engine 2 damaged, unknown"),
        (2, Say("unknown", None, 0), "said to another seat"),
        (0, Say("unknown", None, 0), "itself"),
        (1, Say("unknown", 2, 0), "goes to the seat that asked"),
        (0, Say("no", None, 1), "calls for no answer"),
        (0, Say("accuse lie engine 1", 1), "a claim on engine 1 by the accused, and there is none"),
        (0, Say("accuse lie course", 2, 1), "line 1 is not one"),
        (1, Say("accuse lie course", None, 1), "itself"),
        (0, Say("retract far"), "a promise by the speaker"),
    ],
)
def test_a_line_that_makes_no_sense_is_refused(seat, say, message):
    match = Match(gamenight.load("nemesis", players=3), seed=1)
    match.say("ask engine 2", 0, to=1)
    match.claim("course mars", 1)
    with pytest.raises(GamenightError, match=message):
        match.say(say.phrase, seat, to=say.to, reply_to=say.reply_to)
    assert len(match.talk) == 2


@pytest.mark.parametrize(
    "change",
    [
        {"to": 5},
        {"reply_to": 1},
        {"phrase": "accept"},
        {"kind": "chat"},
        {"phrase": ""},
        {"phrase": "accuse promise"},
    ],
)
def test_a_record_with_a_senseless_line_is_refused(monkeypatch, change):
    match = crew_with(monkeypatch, Idler)
    match.say("ask plan", 1, to=0)
    record = match.record()
    record["talk"][1] |= change
    with pytest.raises(GamenightError, match="Line 2 of the talk"):
        Match.from_record(record)


def test_a_record_full_of_open_questions_gets_only_a_few_answers(monkeypatch):
    match = crew_with(monkeypatch, Obliging, ["human", "human"])
    match.say("ask plan", 1)
    record = match.record()
    record["seats"][0]["player"], record["talk"] = "odd", record["talk"] * 500
    loaded = Match.from_record(record)
    loaded.step_bots()
    assert [it["reply_to"] for it in loaded.talk[500:]] == list(range(484, 500))


def chatterboxes(**how):
    match = Match(gamenight.load("nemesis", players=3), [Chatterbox] * 3, seed=2, **how)
    while match.state.turn < 4 and match.step_bots():
        pass
    return match


def test_a_bot_says_two_unasked_lines_a_turn_and_answers_besides():
    lines = [it for it in chatterboxes().talk if (it["seat"], it["turn"]) == (1, 2)]
    assert [it["kind"] for it in lines].count("question") == 2
    assert [it["kind"] for it in lines].count("claim") == 4
    assert len(lines) == 6


def remembered(perspective):
    return perspective.talk(), [it.to_json() for it in perspective.events()]


def test_a_bot_remembers_the_same_in_any_kind_of_match():
    match = chatterboxes()
    memory = remembered(match.perspective(1))
    assert memory == remembered(chatterboxes(recorded=False).perspective(1))
    assert memory == remembered(Match.from_record(match.record()).perspective(1))
    assert memory == remembered(pickle.loads(pickle.dumps(match.perspective(1))))
    talk, events = memory
    for line in talk:
        assert [it["kind"] for it in events[: line.after]].count("turn") == line.turn


def test_a_bot_remembers_only_what_its_seat_was_told():
    match = Match(gamenight.load("nemesis", players=3), ["casual"] * 3, seed=1)
    looks = [it for it in match.phrasebook.remembered if it.startswith("saw-")]
    while not any(it.kind in looks for it in match.events):
        assert match.step_bots()
    secret = next(it for it in match.events if it.kind in looks)
    for seat in range(3):
        kinds = [it.kind for it in match.perspective(seat).events()]
        assert (secret.kind in kinds) == secret.reaches(seat)


def test_an_undo_is_forgotten_but_the_talk_is_not(monkeypatch):
    match = crew_with(monkeypatch, Idler, ["human", "human"])
    match.play("move")
    while not match.perspective(1).events():
        match.play(match.state.legal_actions()[0])
    match.say("ask plan", 1)
    assert match.perspective(1).talk()[0].after == 1
    match.undo(0)
    assert (match.perspective(1).events(), match.perspective(1).talk()[0].after) == ((), 0)


def moody(seed=1, mode="semi-coop", **how):
    game = gamenight.load("nemesis", players=4, mode=mode)
    return Match(game, ["human", Moody, Moody, "random"], seed=seed, **how)


def test_bots_draw_temperaments_and_each_knows_only_its_own():
    dealt = {tuple(moody(seed).temperaments) for seed in range(30)}
    assert dealt == {(None, a, b, None) for a in ("calm", "cross") for b in ("calm", "cross")}
    match = moody(temperaments=[None, "calm", "cross", None])
    assert [match.perspective(it).temperament for it in range(4)] == ["", "calm", "cross", ""]
    assert b"cross" not in pickle.dumps(match.perspective(1))
    assert Match.from_record(match.record(), seed=9).temperaments == match.temperaments
    assert moody(mode="coop").temperaments == [None] * 4


def test_fixing_a_temperament_changes_neither_the_dice_nor_the_others():
    for seed in Random(0).sample(range(1000), 5):
        free, fixed = moody(seed), moody(seed, temperaments=[None, "cross", None, None])
        assert (free.state, free.temperaments[2]) == (fixed.state, fixed.temperaments[2])


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        (["calm", None, None, None], "A person has no temperament"),
        ([None, None, None, "calm"], "that bot has no temperament"),
        ([None, "clam", None, None], "Did you mean 'calm'"),
        ("calm", "each of the 4 seats"),
    ],
)
def test_a_temperament_that_does_not_fit_is_refused(wanted, message):
    with pytest.raises(GamenightError, match=message):
        moody(temperaments=wanted)
