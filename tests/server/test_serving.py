"""Ports, files and guards."""

import logging
import socket
import threading
import webbrowser

import pytest
import uvicorn
from websockets.exceptions import InvalidStatus

from gamenight import GamenightError
from gamenight.cli import main
from gamenight.server.network.addresses import listen
from gamenight.server.serve import serve


def test_the_usual_port_gives_way_and_the_browser_opens(tmp_path, monkeypatch, capsys):
    opened, ports = threading.Event(), []

    def run(_, sockets):
        ports.append(sockets[0].getsockname()[1])
        assert opened.wait(30)

    monkeypatch.setattr(uvicorn.Server, "run", run)
    monkeypatch.setattr(webbrowser, "open", lambda url: (print(f"opened {url}"), opened.set()))
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        taken = squatter.getsockname()[1]
        monkeypatch.setattr("gamenight.server.serve.DEFAULT_PORT", taken)
        serve("127.0.0.1", None, tmp_path, browser=True)
    out = capsys.readouterr().out
    assert f"Port {taken} is taken, so port {ports[0]} is used." in out
    assert f"opened http://127.0.0.1:{ports[0]}/" in out


def test_a_named_port_that_is_taken_is_an_error(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        taken = squatter.getsockname()[1]
        assert main.run(["--port", str(taken), "--data", str(tmp_path), "--no-browser"]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert err.startswith(f"Port {taken} on 127.0.0.1 is taken by another program.")


def test_serving_leaves_other_log_handlers_open(tmp_path, monkeypatch):
    monkeypatch.setattr(uvicorn.Server, "run", lambda _, sockets: None)
    handler = logging.FileHandler(tmp_path / "log")
    with handler.stream as stream:
        serve("127.0.0.1", 0, tmp_path / "data", browser=False)
        assert not stream.closed


def test_a_port_out_of_range_is_refused():
    with pytest.raises(GamenightError, match="from 0 to 65535, not 70000"):
        listen("127.0.0.1", 70000)


def test_a_data_folder_that_cannot_be_used_is_explained(tmp_path):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(GamenightError, match=r"Cannot keep games in .*--data"):
        serve("127.0.0.1", 0, tmp_path / "file", browser=False)


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("/", "text/html"),
        ("/table/any", "text/html"),
        ("/web/main.js", "text/javascript"),
        ("/games/fishy/index.js", "text/javascript"),
        ("/games/nemo/style.css", "text/css"),
    ],
)
def test_files_are_typed_revalidated_and_under_a_strict_policy(server, path, media_type):
    headers = server.http.get(path).raise_for_status().headers
    assert headers["content-type"].startswith(media_type)
    assert headers["cache-control"] == "no-cache"
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]


def test_only_a_games_web_folder_is_served(server):
    assert server.http.get("/games/fishy/%2e%2e/rules.py").status_code == 404


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "["}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_other_sites_are_refused(server, headers, status):
    body = {"game": "fishy", "seats": ["human"] * 2}
    assert server.http.post("/api/tables", json=body, headers=headers).status_code == status


def test_another_sites_socket_is_refused(create):
    with pytest.raises(InvalidStatus, match="403"):
        create("fishy", "human", "human")[0].socket(origin="http://other.example").close()


def test_an_oversized_body_is_refused(server):
    reply = server.http.post("/api/tables", json={"game": "x" * 70_000})
    assert (reply.status_code, "up to 64 KiB" in reply.text) == (413, True)
