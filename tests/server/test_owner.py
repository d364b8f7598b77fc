"""Only the key makes the server's owner. A bare tunnel passes a guest's bytes on from loopback."""

import os
import re
import sys
import threading
import webbrowser

import pytest
import uvicorn

from gamenight.server import limits
from gamenight.server.limits import Rate
from gamenight.server.network.owner import Owner
from gamenight.server.serve import serve

NEW = {"game": "fishy", "seats": ["human", "open"]}
TUNNEL = {"Host": "localhost:1"}


def is_owner(server, headers=None):
    return server.http.get("/api/_page/server", headers=headers).json()["owner"]


def prove(server, key, headers=None):
    return server.http.post("/api/_page/owner", json={"key": key}, headers=headers).status_code


@pytest.mark.parametrize("headers", [{}, TUNNEL])
def test_without_the_key_loopback_is_a_guest_who_can_play(server, headers):
    assert not is_owner(server, headers)
    assert server.http.post("/api/_page/lan", headers=headers).status_code == 403
    assert server.http.post("/api/tables", json=NEW, headers=headers).status_code == 200


def test_a_wrong_key_proves_nothing(server):
    for key in ("", "0" * 32, "é", server.owner.key[:-1]):
        assert prove(server, key) == 403
        assert not is_owner(server, {"Cookie": f"{server.owner.cookie_name}={key}".encode()})
    assert prove(server, server.owner.key, {"X-Forwarded-For": "192.0.2.1"}) == 403
    assert not is_owner(server)


def test_the_owner_stays_so_across_restarts_until_the_key_is_deleted(server):
    server.become_owner()
    server.public_url = "https://games.test"
    server.restart()
    assert is_owner(server)
    assert os.name == "nt" or server.owner.file.stat().st_mode & 0o077 == 0
    for path in ("/api/_page/server", "/api/_page/tables", "/"):
        assert server.owner.key not in server.http.get(path).text
    assert server.owner.key not in server.http.post("/api/tables", json=NEW).text
    server.owner.file.unlink()
    server.restart()
    assert not is_owner(server)


def test_the_link_that_is_opened_works_once(server):
    key = server.owner.single_use_link("").partition("=")[2]
    assert [prove(server, key), prove(server, key)] == [200, 403]
    assert is_owner(server)


def test_without_cookies_a_header_carries_the_key(server):
    once = server.owner.single_use_link("").partition("=")[2]
    key = server.http.post("/api/_page/owner", json={"key": once}).json()["key"]
    server.http.cookies.clear()
    assert not is_owner(server, {"Gamenight-Owner": once})
    assert is_owner(server, {"Gamenight-Owner": key})


def test_two_servers_keep_their_own_cookies(server, tmp_path):
    assert Owner(tmp_path).cookie_name != server.owner.cookie_name


@pytest.mark.parametrize("saved", [b"", b"\xff", b"short"])
def test_a_damaged_key_is_replaced(tmp_path, saved):
    (tmp_path / "owner.key").write_bytes(saved)
    assert len(Owner(tmp_path).key) == 32
    assert Owner(tmp_path).key == Owner(tmp_path).key


@pytest.mark.parametrize("terminal", [True, False])
def test_the_key_is_shown_only_on_a_terminal(tmp_path, monkeypatch, capsys, terminal):
    opened, accepted = [], threading.Event()

    def run(server, _):
        assert accepted.wait(30)
        assert server.config.app.state.owner.accepts(opened[0].partition("#owner=")[2])

    monkeypatch.setattr(uvicorn.Server, "run", run)
    monkeypatch.setattr(webbrowser, "open", lambda url: (opened.append(url), accepted.set()))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    serve("127.0.0.1", 0, tmp_path, browser=True, public_url="https://games.test")
    out, key = capsys.readouterr().out, Owner(tmp_path).key
    assert re.match(r"gamenight is at http://127\.0\.0\.1:\d+/\n", out)
    assert out.count(key) == terminal
    assert key not in opened[0] + (tmp_path / "server.txt").read_text()


def test_rates_spare_the_owner_and_programs_here_but_not_a_tunnel(server, monkeypatch):
    def statuses(headers):
        return [server.http.get("/api/health", headers=headers).status_code for _ in range(2)]

    monkeypatch.setattr(limits, "REQUESTS", Rate(1, 0.001))
    server.restart()
    assert statuses(TUNNEL) == [200, 429]
    assert statuses({}) == [200, 200]
    server.public_url = "https://games.test"
    server.restart()
    assert statuses({}) == [200, 429]
    assert statuses(server.as_owner()) == [200, 200]


def test_only_the_owner_opens_a_record_of_any_size(server, create, monkeypatch):
    record = create("fishy", "human", "human")[0].get("/record").content
    monkeypatch.setattr(limits, "RECORD_BYTES", len(record) - 1)
    headers = {"Content-Type": "application/json"}
    refused = server.http.post("/api/records", content=record, headers=headers)
    assert (refused.status_code, "owner can open a larger one" in refused.text) == (413, True)
    server.become_owner()
    assert server.http.post("/api/records", content=record, headers=headers).status_code == 200
    assert server.http.post("/api/tables", json={"game": "x" * 70_000}).status_code == 413
