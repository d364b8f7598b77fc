"""Chat, pointing and claims: public, stored, and no hindrance to play."""

import pickle

import pytest

import gamenight
from gamenight import Match
from tests.games.nemesis.story import aboard, pilot, scout
from tests.server.conftest import heard
from tests.smugglers import dealt

pytestmark = pytest.mark.usefixtures("smugglers")


def crew(seats=None):
    state = aboard(scout(), pilot()).state
    return Match(state.game, seats, position=state.position())


def test_chat_reaches_all_is_kept_and_closes_no_prompt(sit, server):
    first, second, spectator = sit(dealt("gold gem", "gem veto"))
    version, text = first.read()["version"], "<b>gold</b> & 宝石"
    with spectator.socket() as socket:
        spectator.greet(socket)
        second.post("/talk", text=f" {text} ").raise_for_status()
        (line,) = heard(socket)["talk"]
    expected = {"n": 0, "kind": "chat", "seat": 1, "name": "Player 2", "text": text}
    assert line == {**expected, "turn": 0, "logged": 0, "time": line["time"]}
    moved = first.post("/actions", version=version, action="ship").json()
    assert moved["talk"] == [line]
    first.post("/talk", text="Oops").raise_for_status()
    assert first.post("/undo", version=moved["version"]).status_code == 200
    server.restart()
    assert [it["text"] for it in second.read()["talk"]] == [text, "Oops"]
    assert [it["n"] for it in first.read(since=moved["version"])["talk"]] == [1]


def test_talk_tells_nothing_of_private_steps(sit):
    seen = []
    for dithering in (0, 2):
        first, second, spectator = sit(dealt("gold gem", "gem veto"))
        first.play("ship")
        for _ in range(dithering):
            first.post("/undo", version=first.play("load gem")["version"]).raise_for_status()
        if dithering:
            first.play("load gold")
        first.post("/talk", text="Thinking").raise_for_status()
        payloads = [second.read(), spectator.read()]
        seen.append([{**it, "id": "", "talk": {**it["talk"][0], "time": 0}} for it in payloads])
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"text": " "},
        {"text": "x" * 501},
        {"text": "\x1b]0;title\x07"},
        {"text": "two\nlines"},
        {"text": "hi", "point": "room 6"},
        {"point": "room 22"},
        {"claim": "engine 4 working"},
    ],
)
def test_what_cannot_be_said_is_refused(sit, body):
    first, _, spectator = sit(crew())
    assert first.post("/talk", **body).status_code == 422
    assert spectator.post("/talk", text="hi").status_code == 401
    assert spectator.read()["talk"] == []


def test_claims_are_hearsay_that_bots_can_read(sit, server):
    server.tables.bots.close()
    _, me, spectator = sit(crew(["casual", "human"]))
    for claim in ("engine 2 working", "coordinates B earth", "engine 2 damaged"):
        me.post("/talk", claim=claim).raise_for_status()
    pointed = me.post("/talk", point="room 6").json()["talk"][0]
    assert (pointed["text"], pointed["about"]) == ("Look at the upper forward room", {"room": 6})
    hearsay = spectator.read(since=10**6)["hearsay"]
    assert [it["text"] for it in hearsay] == ["B is Earth", "Engine 2 is damaged"]

    perspective = pickle.loads(pickle.dumps(server.tables.table(me.id).bot_turn().perspective))
    assert perspective.claims()[1] == {
        "seat": 1,
        "turn": 1,
        "claim": "engine 2 damaged",
        "topic": "engine 2",
        "about": {"engine": 2, "condition": "damaged"},
    }


@pytest.mark.parametrize("options", [{}, {"board": "alternative", "players": 5}, {"mode": "coop"}])
def test_every_truth_about_the_ship_can_be_claimed(sit, options):
    match = Match(gamenight.load("nemesis", **options))
    objectives = match.state.view(0)["crew"][0]["objectives"]
    book = sit(match)[-1].get("/phrasebook").json()
    claims = {it["claim"]: it["label"] for group in book["groups"] for it in group["claims"]}
    assert len(set(claims.values())) == sum(len(group["claims"]) for group in book["groups"])
    assert claims["engine 2 working"] == "Engine 2 works"
    assert claims["plan signal"] == "I am going for the Signal"
    assert {f"objective {it}" for it in objectives} <= claims.keys()
    assert len([it for it in book["groups"] if it["about"]]) == 16 - 2 * ("board" in options)
    assert len(book["points"]) == 21
