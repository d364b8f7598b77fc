"""Replays, and records that come and go."""

import json
from pathlib import Path

import pytest

import gamenight
from gamenight import Match
from gamenight.core import registry
from tests.server.conftest import Client

V1 = Path(__file__).parents[1] / "fixtures" / "v1"


def upload(server, content):
    headers = {"Content-Type": "application/json"}
    return server.http.post("/api/records", content=content, headers=headers)


def opened(server, content):
    return Client(server, upload(server, content).raise_for_status().json()["id"], None)


@pytest.mark.parametrize("game", registry.game_names())
def test_frames_show_each_seat_what_it_saw_then(sit, game):
    loaded = gamenight.load(game, max_turns=2 if game == "nemesis" else 6)
    match, saw = Match(loaded, ["casual"] * 2, seed=3), []
    while True:
        saw.append(json.loads(json.dumps([match.state.view(1), match.log(1)])))
        if not (asked := match.asked_bots()):
            break
        match.play(match.bot(asked[0]).choose(match.state.perspective(asked[0])), asked[0])
    spectator = sit(match)[-1]
    index, log = spectator.get("/replay").json(), []
    assert [it["turn"] for it in index["turns"]] == sorted({view["turn"] for view, _ in saw})
    for number in range(index["frames"]):
        since = {"since": number - 1} if number else {}
        frame = spectator.get(f"/replay/{number}", seat=1, **since).json()
        log += [event["sentence"] for event in frame["events"]]
        assert [frame["view"], log] in saw
        assert (frame["logged"], frame["actions"]) == (len(log), [])
        assert bool(frame["outcome"]) == (number == index["frames"] - 1)
    assert log == match.log(1)
    assert frame.keys() - spectator.read().keys() == {"frame"}
    for wrong in (f"/replay/{number + 1}", "/replay/-1"):
        assert spectator.get(wrong).status_code == 422
    assert spectator.get("/replay/0", seat=2).status_code == 422


def test_all_can_be_revealed_but_only_after_the_end(server):
    unfinished = opened(server, (V1 / "nemesis-half-made.json").read_bytes())
    for route in ("/replay", "/replay/0", "/record"):
        assert unfinished.get(route, revealed=True).status_code == 403
    finished = opened(server, (V1 / "nemesis-finished.json").read_bytes())
    hidden, shown = (finished.get("/replay/1", revealed=it).json() for it in (False, True))
    assert not any("hand" in it for it in hidden["view"]["crew"])
    assert all(it["objectives"] for it in shown["view"]["crew"])
    assert shown["logged"] > hidden["logged"]
    assert shown["view"]["asked"] == hidden["view"]["asked"] != []


def test_talk_is_replayed_when_it_was_said(sit):
    first, second, spectator = sit(Match(gamenight.load("fishy", max_turns=1), seed=1))
    first.play("dock south")
    first.post("/talk", text="Mine").raise_for_status()
    second.play("dock north")
    while not spectator.read()["outcome"]:
        mover = first if first.offered() else second
        mover.play(mover.offered()[0])
    assert [len(spectator.get(f"/replay/{n}").json()["talk"]) for n in range(3)] == [0, 1, 1]
    assert spectator.get("/replay/2", since=1).json()["talk"] == []


def test_a_go_that_todays_rules_disagree_with_is_noted_and_passed(server):
    record = json.loads((V1 / "fishy-finished.json").read_text(encoding="utf-8"))
    record["goes"][5]["steps"][-1]["action"] = "dock west"
    table = opened(server, json.dumps(record))
    count = table.get("/replay").json()["frames"]
    frames = [table.get(f"/replay/{n}").json() for n in (*range(20), count - 1)]
    (notice,) = [it["notice"] for it in frames if it["notice"]]
    assert notice.startswith("Go 6 does not follow today's rules")
    assert frames[-1]["logged"] == 97


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_goes_out_as_it_came_in(server, encoding):
    text = (V1 / "nemo-finished.json").read_text(encoding="utf-8")
    assert opened(server, text.encode(encoding)).get("/record").json() == json.loads(text)


@pytest.mark.parametrize("game", registry.game_names())
def test_a_go_must_start_with_nothing_pending(server, game):
    match = Match.load(V1 / f"{game}-half-made.json")
    record = match.record() | {"goes": [{"position": match.state.position(), "steps": []}]}
    assert "middle of a go" in upload(server, json.dumps(record)).json()["detail"]


def test_an_unfinished_record_is_played_on(server):
    table = upload(server, (V1 / "fishy-half-made.json").read_bytes()).json()
    assert not table["finished"]
    assert Client(server, table["id"], table["seats"][1]["token"]).play("to d3")["logged"] > 29


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"gamenight-record"', '"other"', "not a gamenight save"),
        ('"version":1,\n', '"version":99,\n', "Update gamenight"),
        ('"goes":[', '"goes":', "not JSON"),
        ('"goes":[', '"goes":[' + "[" * 40 + "]" * 40 + ",", "nested up to 32"),
        ('"goes":[', '"goes":' + "[" * 100_000, "nested up to 32"),
        ('"steal_on":6', '"steal_on":NaN', "not JSON"),
        ('"data":{', '"data":{"x":1e999,', "not JSON"),
        ("Player Ü", r"\ud800", "not JSON"),
        ("Player Ü", r"\u001b[2J", "printable characters"),
        ('"player":"human"', '"player":"os:system"', "kind of player"),
    ],
    ids=lambda it: it[:20],
)
def test_a_bad_record_is_refused_and_makes_no_table(server, old, new, message):
    text = (V1 / "fishy-half-made.json").read_text(encoding="utf-8")
    assert old in text
    reply = upload(server, text.replace(old, new).encode())
    assert (reply.status_code, message in reply.json()["detail"]) == (422, True), reply.text
    assert server.http.get("/api/_page/tables").json() == []


def test_the_talk_goes_with_the_record_and_comes_back_in_its_places(server, sit):
    game = gamenight.load("nemesis", players=2, max_turns=1)
    *players, spectator = sit(Match(game, seed=2))
    sayings = [{"text": "Run!"}, {"claim": "engine 2 working"}, {"point": "room 6"}]
    while asked := spectator.read()["view"]["asked"]:
        me = players[asked[0]]
        me.play(me.offered()[-1])
        if sayings:
            me.post("/talk", **sayings.pop()).raise_for_status()
    players[0].post("/talk", text="Well played").raise_for_status()

    record = spectator.get("/record").json()
    assert [it["kind"] for it in record["talk"]] == ["point", "claim", "chat", "chat"]
    assert [it["claim"] for it in Match.from_record(record).claims()] == ["engine 2 working"]
    copy = opened(server, json.dumps(record))
    server.restart()
    assert copy.get("/record").json() == record
    for frame in range(spectator.get("/replay").json()["frames"]):
        for seat in (0, 1):
            old, new = (it.get(f"/replay/{frame}", seat=seat).json() for it in (spectator, copy))
            assert (new["talk"], new["hearsay"]) == (old["talk"], old["hearsay"])
    assert len(new["talk"]) == 4


def test_a_line_that_was_said_after_an_undone_step_still_goes_into_the_record(sit):
    me, *_ = sit(Match(gamenight.load("fishy"), seed=1))
    version = me.play("dock west")["version"]
    me.post("/talk", text="Oops")
    me.post("/undo", version=version).raise_for_status()
    me.post("/talk", text="Better")
    match = Match.from_record(me.get("/record").json())
    assert [(it["text"], it["events"]) for it in match.talk] == [("Oops", 0), ("Better", 0)]
