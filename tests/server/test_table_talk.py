"""Questions, answers, deals and temperaments at a served table."""

import json
from random import Random

import pytest

import gamenight
from gamenight import Match
from gamenight.games.nemesis import Nemesis
from gamenight.server import limits
from gamenight.server.bots import bot_talk
from tests.games.nemesis.story import aboard, pilot, scout
from tests.serving import eventually
from tests.talkers import Chatterbox, Moody, Obliging, crew_with


@pytest.fixture
def moody(monkeypatch):
    monkeypatch.setattr(Nemesis, "bots", lambda _: {"moody": Moody, "casual": Moody})


def answer_to(client, **line):
    number = client.post("/talk", **line).raise_for_status().json()["talk"][-1]["n"]
    found = eventually(lambda: [it for it in client.read()["talk"] if it.get("reply_to") == number])
    return found[0]


def test_a_bot_answers_and_all_of_it_outlasts_a_restart(sit, server, monkeypatch):
    me, _, spectator = sit(crew_with(monkeypatch, Obliging, ["human", "odd"]))
    reply = answer_to(me, phrase="request check engine 1", to=1)
    assert (reply["kind"], reply["seat"], reply["to"]) == ("promise", 1, 0)
    me.play("pass")
    assert answer_to(me, phrase="accuse promise", to=1)["phrase"] == "deny"

    def memory():
        with server.tables.table(me.id).held() as live:
            heard = live.match.perspective(1)
            return heard.talk(), [it.to_json() for it in heard.events()]

    before = spectator.read()["talk"], memory()
    assert [it.get("reply_to") for it in before[0]] == [None, 0, 1, 2]
    server.restart()
    assert (spectator.read()["talk"], memory()) == before


def test_an_answer_that_was_owed_comes_after_a_restart(sit, server, monkeypatch):
    server.tables.bots.close()
    me = sit(crew_with(monkeypatch, Obliging, ["human", "odd"]))[0]
    me.post("/talk", phrase="ask engine 1", to=1).raise_for_status()
    server.restart()
    assert eventually(lambda: me.read()["hearsay"])[0]["claim"] == "engine 1 working"


def test_people_answer_each_other_and_are_led_to_the_trade(sit):
    state = aboard(scout(items=["tools"]), pilot(items=["medkit"])).state
    one, other, spectator = sit(Match(state.game, position=state.position()))
    one.post("/talk", phrase="offer tools for medkit", to=1).raise_for_status()
    (offer,) = other.read()["talk"]
    assert offer["about"] == {"give": "tools", "take": "medkit"}
    assert one.read()["agreed"] is None
    other.post("/talk", phrase=offer["answers"][0], reply_to=offer["n"]).raise_for_status()
    assert (one.read()["agreed"]["steps"], spectator.read()["agreed"]) == (["trade"], None)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ({"phrase": "ask the moon"}, "no line 'ask the moon'"),
        ({"phrase": "ask plan", "to": 9}, "no seat 9"),
        ({"phrase": "no", "reply_to": 10**30}, "no line"),
        ({"claim": "ask plan"}, "no claim"),
        ({"text": "Hi", "to": 1}, "Only a claim or a phrase"),
        ({"claim": "plan pod", "phrase": "ask plan"}, "exactly one"),
    ],
)
def test_a_bad_line_is_refused(sit, monkeypatch, line, message):
    me = sit(crew_with(monkeypatch, Obliging, ["human", "human"]))[0]
    reply = me.post("/talk", **line)
    assert (reply.status_code, message in reply.text) == (422, True)
    assert me.read()["talk"] == []


def test_questions_wait_for_the_start_and_for_the_bots(sit, friends, server, monkeypatch):
    server.tables.bots.close()
    host, _ = friends(crew_with(monkeypatch, Obliging, ["human", "human"]), started=False)
    assert host.post("/talk", phrase="ask plan").status_code == 409
    me = sit(crew_with(monkeypatch, Obliging, ["human", "odd"]))[0]
    codes = [me.post("/talk", phrase="ask plan").status_code for _ in range(9)]
    assert codes == [200] * 8 + [429]
    monkeypatch.setattr(limits, "TALK_PER_SEAT", 9)
    assert [me.post("/talk", phrase="promise nest").status_code for _ in range(2)] == [200, 413]


def test_twin_games_give_bots_the_same_cues_and_the_same_memory(sit, server, monkeypatch):
    """The twins differ in all that the bot's seat cannot see."""
    server.tables.bots.close()
    monkeypatch.setattr(Nemesis, "bots", lambda _: {"odd": Chatterbox})
    state, heard = aboard(scout(), pilot()).state, []
    for twin in (state.resample(1, Random(n)) for n in (1, 2)):
        me = sit(Match(state.game, ["human", "odd"], position=twin.position(), seed=1))[0]
        table, cues = server.tables.table(me.id), []
        if heard:  # in one game only, the person takes a step back
            me.post("/undo", version=me.play("pass")["version"]).raise_for_status()
        me.post("/talk", phrase="ask objective", to=1).raise_for_status()
        me.play("pass", "done")
        while turn := bot_talk.next_talk_turn(table):
            known = turn.perspective
            events = [it.to_json() for it in known.events()]
            cues.append((turn.cue, turn.paced, known.talk(), events, known.view()))
        heard.append(cues)
    assert heard[0] == heard[1]
    assert [cue for cue, *_ in heard[0]] == [(1, 0, 1), (1, None, 2)]


@pytest.mark.usefixtures("moody")
def test_twin_games_that_differ_in_temperament_send_the_same_bytes(sit):
    game, sent = gamenight.load("nemesis", players=2, characters="scout,pilot"), []
    position = aboard(scout(), pilot()).state.position()
    for mood in ("calm", "cross"):
        match = Match(game, ["human", "moody"], position=position, temperaments=[None, mood])
        me, _, spectator = sit(match)
        replies = [it.get(route) for it in (me, spectator) for route in ("", "/record", "/replay")]
        replies += [me.get("/phrasebook"), spectator.page("/mine")]
        texts = [it.text.replace(me.id, "") for it in replies]
        assert not any(f'"{mood}"' in it for it in [*texts, json.dumps(spectator.home())])
        sent.append(texts[:-1])
    assert sent[0] == sent[1]


@pytest.mark.usefixtures("moody")
def test_a_temperament_is_kept_shown_at_the_end_and_carried_into_a_rematch(create, server):
    wanted = {"player": "moody", "temperament": "cross"}
    me, *_, host = create("nemesis", "human", wanted, "moody", max_turns=1)
    assert me.read()["temperaments"] is None
    drawn = answer_to(me, phrase="ask health", to=2)["claim"]
    server.restart()
    assert answer_to(me, phrase="ask health", to=1)["claim"] == "health infected"
    while not (shown := me.awaited())["outcome"]:
        offered = [it["action"] for it in shown["actions"]]
        me.play(next((it for it in ("pass", "done") if it in offered), offered[0]))
    dealt = [None, "cross", "calm" if drawn == "health clean" else "cross"]
    assert host.read()["temperaments"] == host.get("/record").json()["temperaments"] == dealt
    assert Match.from_record(host.get("/record").json()).talk[1]["reply_to"] == 0
    again = me.at(me.post("/rematch").json()["id"])
    assert answer_to(again, phrase="ask health", to=1)["claim"] == "health infected"


@pytest.mark.usefixtures("moody")
def test_a_seat_that_changes_hands_in_the_lobby_draws_afresh(server):
    seats = ["human", {"player": "moody", "temperament": "cross"}, "open"]
    body = {"game": "nemesis", "seats": seats, "lobby": True}
    path = f"/api/tables/{server.http.post('/api/tables', json=body).json()['id']}"
    server.http.post(f"{path}/seats/1", json={"player": "open"}).raise_for_status()
    server.http.post(f"{path}/seats/2", json={"player": "moody"}).raise_for_status()
    with server.tables.table(path.rpartition("/")[2]).held() as live:
        assert [bool(it) for it in live.match.temperaments] == [False, False, True]
    body["seats"][0] = {"player": "human", "temperament": "calm"}
    assert "A person has no temperament" in server.http.post("/api/tables", json=body).text
