"""Past a limit comes a quick, clear refusal, and nobody else is held up."""

import re
import socket
import weakref
from contextlib import ExitStack, closing, suppress
from http.client import HTTPResponse
from pathlib import Path

import pytest

import gamenight
from gamenight import Match
from gamenight.server import limits, table_registry
from gamenight.server.http import listening
from gamenight.server.limits import Rate, Throttle
from gamenight.server.refusals import Refusal
from tests.server.conftest import closing_code, heard
from tests.serving import DEVICE, eventually

NEW = {"game": "fishy", "seats": ["human"] * 2}
JSON = {"Content-Type": "application/json"}


def guest(number):
    """As a proxy on the server's computer would name them."""
    return {"X-Forwarded-For": f"192.0.2.{number}"}


@pytest.fixture
def lower(server, monkeypatch):
    def lowered(**values):
        for name, value in values.items():
            monkeypatch.setattr(limits, name, value)
        server.restart()

    return lowered


@pytest.fixture
def dial(server):
    """Opens a bare connection."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))


def test_a_throttle_allows_a_burst_and_then_its_rate():
    now = 0
    throttle = Throttle(Rate(2, 0.5), "taps", lambda: now)
    throttle.spend("a")
    throttle.spend("a")
    with pytest.raises(Refusal, match=r"Too many taps\. Try again in 2 s"):
        throttle.spend("a")
    throttle.spend("b")
    now = 2
    throttle.spend("a")
    with pytest.raises(Refusal):
        throttle.spend("a")


def test_each_guest_has_a_rate_of_requests_and_of_new_tables(server, lower):
    lower(REQUESTS=Rate(3, 0.001), NEW_TABLES=Rate(1, 0.001))
    replies = [server.http.post("/api/tables", json=NEW, headers=guest(1)) for _ in range(2)]
    replies += [server.http.get("/api/health", headers=guest(1)) for _ in range(2)]
    assert [it.status_code for it in replies] == [200, 429, 200, 429]
    assert int(replies[-1].headers["retry-after"]) > 0
    for headers in (guest(2), {}, {}, {}, {}):
        assert server.http.post("/api/tables", json=NEW, headers=headers).status_code == 200


def test_sizes_and_depth(server, create, dial):
    def status(path, content):
        return server.http.post(path, content=content, headers=JSON).status_code

    assert status("/api/tables", iter([b" " * 40_000] * 2)) == 413
    deep = server.http.post("/api/tables", content=b"[" * 33 + b"]" * 33, headers=JSON)
    assert deep.json() == {"detail": "JSON may be nested up to 32 deep."}
    me = create("fishy", "human", "human")[0]
    assert me.post("/talk", text='\\"' + "[" * 99).status_code == 200

    record = me.get("/record").content
    assert status("/api/records", record + b" " * 2_000_000) == 200
    line = dial()  # it is refused before a byte of it is sent
    line.sendall(
        b"POST /api/records HTTP/1.1\r\nHost: localhost\r\nContent-Length: 67108865\r\n\r\n"
    )
    refusal = HTTPResponse(line)
    refusal.begin()
    assert (refusal.status, b"up to 64 MiB" in refusal.read()) == (413, True)
    with me.socket() as watching:
        watching.send(" " * (limits.BODY_BYTES + 1))
        assert closing_code(watching) == 1009


def test_uploads_at_once(server, lower, dial):
    lower(UPLOADS_AT_ONCE=1)
    line = dial()
    line.sendall(
        b"POST /api/records HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n"
        b"Expect: 100-continue\r\n\r\n"
    )
    assert line.recv(99).startswith(b"HTTP/1.1 100")  # so it is being counted
    assert server.http.post("/api/records").status_code == 429
    line.close()
    eventually(lambda: server.http.post("/api/records").status_code == 422)


def test_tables_talk_and_changes(server, create, lower):
    lower(STORED_TABLES=1, TALK=Rate(1, 0.001), DEVICES_PER_SEAT=1)
    first, second, _ = create("fishy", "human", "human")
    assert server.http.post("/api/tables", json=NEW).status_code == 503
    assert [it.post("/talk", text="Hi").status_code for it in (first, first, second)] == [
        200,
        429,
        200,
    ]
    assert first.stranger(first.token).page("/keep", "POST").status_code == 409
    lower(TALK_PER_SEAT=1, CHANGES_PER_TABLE=4)
    assert first.post("/talk", text="Hi").status_code == 413
    first.play("dock south")
    now = second.read()
    assert second.post("/actions", version=now["version"], action="dock north").status_code == 413
    assert second.read() == now


def test_spectators_cannot_crowd_out_a_player(create, lower):
    lower(SPECTATORS_PER_TABLE=1, MESSAGES=Rate(1, 0.001))
    me, _, spectator = create("fishy", "human", "human")
    with spectator.socket() as one, spectator.socket() as other, me.socket() as mine:
        spectator.greet(one)
        assert "spectators" in spectator.greet(other)["detail"]
        assert me.greet(mine)["actions"]
        one.send("ping")
        one.send("ping")
        assert closing_code(one) == closing_code(other) == 4429


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_PER_GUEST"])
def test_a_connection_too_many_is_told_so(server, lower, dial, monkeypatch, limit):
    monkeypatch.setattr(listening, "is_loopback", lambda _: False)
    lower(**{limit: 1})
    kept = dial()
    assert re.fullmatch(
        rb'HTTP/1.1 503 .*\{"detail": ".* 1 connections."\}', dial().recv(999), re.S
    )
    kept.sendall(b"GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert kept.recv(99).startswith(b"HTTP/1.1 200")


@pytest.mark.parametrize(
    "sent", [b"", b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"]
)
def test_a_stalled_request_is_dropped(lower, dial, sent):
    lower(REQUEST_SECONDS=0.05)
    line = dial()
    with suppress(ConnectionError):  # how it is dropped if the server has not read it all
        line.sendall(sent)
        assert line.recv(99) == b""


def test_a_client_that_does_not_read_holds_up_nobody_and_misses_nothing(sit, server, monkeypatch):
    monkeypatch.setattr(limits, "TALK", Rate(10**6, 1))
    monkeypatch.setattr(limits, "CHAT_LETTERS", 10**6)
    # Connections inherit this, so that a little talk fills their buffers.
    server.listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    me, other, spectator = sit(Match(gamenight.load("fishy")))
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    with spectator.socket(sock=narrow, max_queue=1, max_size=None) as slow, other.socket() as quick:
        spectator.greet(slow)
        other.greet(quick)
        for number in range(20):
            me.post("/talk", text="x" * 50_000).raise_for_status()
            assert heard(quick)["talk"][0]["n"] == number
        version, updates = spectator.read()["version"], [heard(slow)]
        while updates[-1]["version"] < version:
            updates.append(heard(slow))
    assert [line["n"] for it in updates for line in it["talk"]] == list(range(20))
    assert len(updates) < 20  # nothing was queued up for it


def test_an_idle_table_leaves_memory_even_if_it_is_watched(sit, server, monkeypatch):
    match = Match(gamenight.load("fishy"))
    first, second, _ = sit(match)
    state = weakref.ref(server.tables.table(first.id)._live)
    with second.socket() as watching:
        second.greet(watching)
        server.tables.sweep()
        assert server.http.get("/api/health").json()["in_memory"] == 1
        monkeypatch.setattr(table_registry, "IDLE_SECONDS", 0)
        server.tables.sweep()
        assert (server.tables.in_memory(), state()) == (0, None)
        first.play("dock south")
        assert heard(watching)["actions"]


def test_only_the_last_used_tables_stay_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(table_registry, "KEPT_IN_MEMORY", 2)
    with closing(table_registry.TableRegistry(tmp_path)) as few:
        ids = [few.open(Match(gamenight.load("fishy")), DEVICE)[0].id for _ in range(4)]
        assert [few.table(it).is_loaded() for it in ids] == [False, False, True, True]
        assert few.table(ids[0]).payload(0, 0)["actions"]


def test_the_manual_states_every_limit():
    manual = (Path(__file__).parents[2] / "docs/hosts/hosting.md").read_text(encoding="utf-8")
    for name, value in vars(limits).items():
        if name.isupper() and not name.startswith("_"):
            figure = value.burst if isinstance(value, Rate) else value
            while name.endswith("BYTES") and figure >= 1024:
                figure //= 1024
            assert re.search(rf"\| {figure:,.0f}\b", manual), name
