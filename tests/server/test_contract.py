"""The routes of docs/researchers/http-api.md."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random, SystemRandom

import pytest
from websockets.exceptions import ConnectionClosed

from gamenight import Match
from gamenight.core import registry
from tests.serving import eventually
from tests.smugglers import dealt

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("game", registry.game_names())
def test_a_whole_game_against_a_bot(create, game):
    bot, me, spectator = create(game, "casual", "human")
    rng, log, version = Random(0), [], 0
    assert bot is None
    while not (now := me.awaited(since=version))["outcome"]:
        log, version = log + now["events"], now["version"]
        reply = me.post("/actions", version=version, action=rng.choice(now["actions"])["action"])
        assert reply.raise_for_status().json()["version"] > version
    log += now["events"]
    assert log == me.read()["events"]
    assert now["actions"] == []

    match = Match.from_record(spectator.get("/record").json())
    assert [event["sentence"] for event in log] == match.log(1)
    assert now["view"] == match.state.view(1)
    assert now["outcome"] == {**match.state.outcome().to_json(), "sentence": match.result()}


def test_creating_gives_tokens_to_human_seats_only(server):
    seats = [{"name": "Crab", "pawn": "crab"}, "gentle", "open"]
    table = server.http.post("/api/tables", json={"game": "nemo", "seats": seats}).json()
    mine, bot, unclaimed = table["seats"]
    assert mine["url"] == f"{server.url}/table/{table['id']}#{mine['token']}"
    assert (bot, unclaimed) == (None, None)
    assert server.http.get(f"/api/tables/{table['id']}").json()["seats"] == [
        {"player": "human", "name": "Crab", "pawn": "crab", "open": False},
        {"player": "gentle", "name": "Robo-Seahorse", "pawn": "seahorse", "open": False},
        {"player": "human", "name": "Player 3", "pawn": "turtle", "open": True},
    ]


def test_an_open_seat_goes_to_whoever_claims_it_first(server):
    table = server.http.post("/api/tables", json={"game": "fishy", "seats": ["open", "human"]})
    path, invitation = f"/api/tables/{table.json()['id']}", table.json()["invitation"]
    server.http.cookies.clear()
    assert server.http.post(f"{path}/claims", json={"invitation": "guess"}).status_code == 403
    claim = server.http.post(f"{path}/claims", json={"invitation": invitation, "name": "Frog"})
    assert server.http.post(f"{path}/claims", json={"invitation": invitation}).status_code == 409
    server.restart()
    seen = server.http.get(path, headers={"Authorization": f"Bearer {claim.json()['token']}"})
    assert (claim.json()["seat"], seen.json()["prompt"]) == (0, "Frog, choose a dock.")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"game": "chess", "seats": ["human"] * 2}, "There is no game 'chess'. Choose from: fishy"),
        ({"game": "fishy", "seats": ["human"]}, "from 2 to 4, not 1"),
        ({"game": "fishy", "seats": ["human"] * 2, "options": {"players": 3}}, "2 seats, but"),
        ({"game": "fishy", "seats": ["human"] * 2, "options": {"rules": "a"}}, "no option 'rules'"),
        ({"game": "fishy", "seats": ["human", "os:system"]}, "Choose from: human, random"),
        ({"game": "fishy", "seats": ["human", {"name": "a\nb"}]}, "printable characters"),
        ({"game": "fishy", "seats": "human"}, "At body.seats, input should be a valid list"),
        ({"game": "fishy"}, "body.seats is missing"),
        ([], "At body, input should be"),
    ],
)
def test_a_bad_table_is_refused_with_one_message(server, body, message):
    reply = server.http.post("/api/tables", json=body)
    assert reply.status_code == 422
    assert message in reply.json()["detail"]
    assert server.http.get("/api/_page/tables").json() == []


@pytest.mark.parametrize("content", [b"", b"{", b"\xff", b"[" * 50_000, b'{"game": "\\ud800"}'])
def test_a_body_that_is_not_a_request_is_refused(server, content):
    headers = {"Content-Type": "application/json"}
    reply = server.http.post("/api/tables", content=content, headers=headers)
    assert reply.status_code in (400, 422)
    assert isinstance(reply.json()["detail"], str)


def test_only_the_asked_seat_has_actions(create):
    first, second, spectator = create("nemo", "human", "human")
    assert first.read()["actions"][1] == {"action": "start c1", "label": "Start on c1"}
    assert second.offered() == spectator.offered() == []
    first.play("start c1")
    assert second.read()["unavailable"] == [
        {"action": "start c1", "reason": "That START is taken."}
    ]


def test_refusals_have_their_status_and_change_nothing(create, server):
    first, second, spectator = create("fishy", "human", "human")
    stranger = create("fishy", "human", "human")[0]
    stranger.path = first.path
    before = first.read()
    version = before["version"]
    for client, sent, action, status in [
        (first, version, "dock up", 422),
        (first, version, "roll 6", 422),
        (second, version, "dock south", 422),
        (first, version - 1, "dock south", 409),
        (first, version + 1, "dock south", 409),
        (spectator, version, "dock south", 401),
        (stranger, version, "dock south", 401),
    ]:
        assert client.post("/actions", version=sent, action=action).status_code == status
    assert first.post("/undo", version=version).status_code == 422
    assert stranger.get().status_code == stranger.get("/record").status_code == 401
    assert server.http.get("/api/tables/nowhere").status_code == 404
    assert first.read() == before


def test_a_repeated_request_applies_at_most_once(sit, smugglers):
    me, *_ = sit(dealt("gold gem", "gem gem", seats=["human", "human"]))
    version = me.read()["version"]
    with ThreadPoolExecutor(6) as taps:
        replies = taps.map(lambda _: me.post("/actions", version=version, action="ship"), range(6))
        assert sorted(reply.status_code for reply in replies) == [200] + [409] * 5
    version = me.play("load gold")["version"]
    assert [me.post("/undo", version=version).status_code for _ in range(2)] == [200, 409]
    assert me.offered() == ["load gold", "load gem"]


def test_undo_cancels_a_half_made_move_and_rewrites_the_log(create):
    first, second, spectator = create("fishy", "human", "human")
    heard = first.play("dock south")["version"], spectator.read()["version"]
    undone = first.post("/undo", version=heard[0]).json()
    assert (undone["logged"], undone["view"]["docks"]) == (0, [])
    assert undone["version"] > heard[0]
    first.play("dock west")
    news = spectator.read(since=heard[1])["events"]
    assert [(it["n"], it["sentence"]) for it in news] == [(0, "Player 1 takes the west dock.")]

    second.play("dock east")
    mover = first if first.offered() else second
    offered = mover.offered()
    assert not mover.read()["can_undo"]
    picked = mover.play(offered[0])
    assert picked["can_undo"]
    assert mover.post("/undo", version=picked["version"]).status_code == 200
    assert mover.offered() == offered


def test_a_socket_brings_the_state_and_then_each_change(create):
    first, second, _ = create("fishy", "human", "human")
    with second.socket() as socket:
        joined = second.greet(socket)
        assert joined == second.read()
        first.play("dock south")
        assert json.loads(socket.recv(30)) == second.read(since=joined["version"])


@pytest.mark.parametrize(("hello", "code"), [('{"token": "no"}', 4401), ("[", 4422), (b"\0", 4422)])
def test_a_socket_that_says_the_wrong_thing_is_told_so(create, hello, code):
    with create("fishy", "human", "human")[0].socket() as socket:
        socket.send(hello)
        assert list(json.loads(socket.recv(30))) == ["detail"]
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(30)
    assert closed.value.rcvd.code == code


def test_bots_alone_finish_a_game(create):
    spectator = create("fishy", "casual", "gentle")[-1]
    assert spectator.awaited()["outcome"]["reason"] != "turn limit"


def test_the_example_bot_joins_by_invitation_and_plays_to_the_end(server):
    body = {"game": "fishy", "seats": ["open", "casual"], "lobby": True}
    table = server.http.post("/api/tables", json=body).json()["id"]
    link = server.http.get(f"/api/_page/tables/{table}/mine").json()["invitation"]["url"]
    example, path = ROOT / "examples" / "remote_bot.py", f"/api/tables/{table}"
    direct = os.environ | {"no_proxy": "127.0.0.1"}
    with subprocess.Popen(
        [sys.executable, example, link], stdout=subprocess.PIPE, env=direct
    ) as bot:
        try:
            eventually(lambda: server.http.get(f"{path}/presence").json()["seats"][0])
            server.http.post(f"{path}/start").raise_for_status()
            said = bot.communicate(timeout=120)[0].decode().strip()
        finally:
            bot.kill()
    assert said == server.http.get(path).json()["outcome"]["sentence"]


def test_openapi_and_the_manual_have_the_same_routes(server):
    paths = server.http.get("/api/openapi.json").json()["paths"]
    served = {(verb.upper(), re.sub("{.*?}", "_", path)) for path in paths for verb in paths[path]}
    manual = (ROOT / "docs/researchers/http-api.md").read_text(encoding="utf-8")
    rows = re.findall(
        r"^\| `([A-Z]+) ([^`?]+)", manual.replace(" T", " /api/tables/_"), re.MULTILINE
    )
    assert {(verb, re.sub("{.*?}", "_", path)) for verb, path in rows} == served


def test_served_games_roll_from_the_systems_generator(create, server, monkeypatch):
    monkeypatch.undo()  # the tests' fixed luck
    ponds = set()
    for _ in range(3):
        first, second, _ = create("fishy", "human", "human")
        first.play("dock south")
        ponds.add(json.dumps(second.play("dock north")["events"][1]["data"]["piles"]))
        with server.tables.table(first.id).held() as live:
            assert type(live.match.chance._rng) is SystemRandom
    assert len(ponds) == 3
