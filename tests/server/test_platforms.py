"""What Windows does differently, by simulation, and the pings that keep a socket open."""

import asyncio
import socket
import tomllib
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest
import uvicorn
import uvicorn.loops.asyncio
from packaging.requirements import Requirement

from gamenight.server.http import listening
from gamenight.server.serve import serve
from gamenight.server.storage import data_folder

WINDOWS = SimpleNamespace(platform="win32")


def test_on_windows_a_reset_while_accepting_does_not_end_the_listening(server, monkeypatch):
    resets, accept = [ConnectionResetError(10054, "reset")], socket.socket.accept

    def reset_once(listener):
        if resets:
            raise resets.pop()
        return accept(listener)

    monkeypatch.setattr(uvicorn.loops.asyncio, "sys", WINDOWS)
    monkeypatch.setattr(asyncio, "ProactorEventLoop", object(), raising=False)
    assert server._server.config.get_loop_factory() is asyncio.SelectorEventLoop
    monkeypatch.setattr(socket.socket, "accept", reset_once)
    assert server.http.get("/api/health").status_code == 200
    assert not resets


def test_on_windows_connections_stay_within_what_select_takes(server, monkeypatch):
    assert listening._CONNECTIONS_ON_WINDOWS < 512
    monkeypatch.setattr(listening, "sys", WINDOWS)
    monkeypatch.setattr(listening, "_CONNECTIONS_ON_WINDOWS", 2)
    with ExitStack() as stack:
        for _ in range(3):
            last = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
        assert b"up to 2 connections" in last.recv(1000)


@pytest.fixture
def usual_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(data_folder, "sys", WINDOWS)
    monkeypatch.setattr(data_folder, "user_data_path", lambda name, **_: tmp_path / name)
    return tmp_path / "gamenight"


def test_the_stores_python_leaves_making_the_folder_to_the_shell(usual_folder, monkeypatch):
    monkeypatch.delattr(Path, "mkdir")
    assert data_folder.data_folder(None) == usual_folder
    assert usual_folder.is_dir()


def test_a_redirected_folder_is_named_where_it_really_is(usual_folder, monkeypatch, capsys):
    (real := usual_folder.with_name("LocalCache")).mkdir()
    try:
        usual_folder.symlink_to(real)
    except OSError:
        pytest.skip("This user may not make links.")
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)
    serve("127.0.0.1", 0, None, browser=False)
    assert f"Games are kept in {real}." in capsys.readouterr().out


def test_a_quiet_socket_is_pinged(server, create):
    table = create("fishy", "human", "human")[0]
    assert 0 < server._server.config.ws_ping_interval < 60  # when proxies usually give up
    server._server.config.ws_ping_interval = 0.01
    with socket.create_connection(("127.0.0.1", server.port), 30) as line:
        line.sendall(
            f"GET {table.path}/socket HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n"
            f"Upgrade: websocket\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        with line.makefile("rb") as reply:
            while reply.readline().strip():
                pass
            assert reply.read(1) == b"\x89"


def test_no_uvicorn_without_pings_is_allowed():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    needs = {it.name: it.specifier for it in map(Requirement, project["project"]["dependencies"])}
    assert "0.43.0" not in needs["uvicorn"]
