"""The LAN, proxies and QR codes. Another loopback address stands for the network."""

import socket
from xml.etree import ElementTree

import httpx
import pytest
import segno
import uvicorn

from gamenight import GamenightError
from gamenight.server.network import addresses, qr
from gamenight.server.serve import serve
from tests.serving import LAN

NEW = {"game": "fishy", "seats": ["human", "open"]}


def can_listen_on(address):
    try:
        socket.create_server((address, 0)).close()
    except OSError:
        return False
    return True


two_loopbacks = pytest.mark.skipif(not can_listen_on(LAN), reason=f"{LAN} is not set up")


@two_loopbacks
def test_the_owner_opens_a_running_server_to_the_lan(server):
    url = f"http://{LAN}:{server.port}/"
    server.become_owner()
    closed = {"url": None, "owner": True, "can_open_lan": True, "lan_urls": []}
    assert server.http.get("/api/_page/server").json() == closed
    with pytest.raises(httpx.ConnectError):
        server.http.get(url)
    for _ in range(2):
        opened = server.http.post("/api/_page/lan").json()
        assert opened == {"url": url, "owner": True, "can_open_lan": False, "lan_urls": [url]}
    link = server.http.post("/api/tables", json=NEW).json()["seats"][0]["url"]
    assert link.startswith(f"{url}table/")
    assert server.http.get(link).status_code == 200
    assert server.http.post(f"{url}api/_page/lan", headers=server.as_owner()).status_code == 403
    server.restart()
    with pytest.raises(httpx.ConnectError):
        server.http.get(url)


def test_with_no_network_the_owner_is_told(server):
    server.lan = []
    server.become_owner()
    reply = server.http.post("/api/_page/lan")
    assert (reply.status_code, "no local network" in reply.text) == (409, True)


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-Host": "games.test"},
        {"Forwarded": "for=_hidden"},
        {"Via": "1.1 proxy"},
        {"X-Real-IP": "127.0.0.1"},
        {"Host": "192.0.2.1:8642"},
    ],
)
def test_a_guest_who_comes_through_a_local_proxy_is_not_the_owner(server, headers):
    headers = server.as_owner(headers)
    assert not server.http.get("/api/_page/server", headers=headers).json()["can_open_lan"]
    assert server.http.post("/api/_page/lan", headers=headers).status_code == 403


def test_a_public_url_is_answered_to_and_put_in_links(server):
    server.public_url = public = "https://games.test"
    server.restart()
    assert server.http.post("/api/_page/lan").status_code == 403  # a proxy may add no header
    for headers, status in [
        ({"Host": "games.test", "Origin": public}, 200),
        ({"Origin": public}, 200),
        ({"Origin": "http://games.test"}, 403),
        ({"Host": "other.test"}, 403),
    ]:
        assert server.http.post("/api/tables", json=NEW, headers=headers).status_code == status
    reply = server.http.post("/api/tables", json=NEW, headers={"X-Forwarded-Proto": "https"})
    assert reply.json()["url"].startswith(f"{public}/table/")
    assert "Secure" in reply.headers["set-cookie"]


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("https://Games.Test:443/", "https://games.test"),
        ("http://[::1]:81", "http://[::1]:81"),
        ("https://bücher.test", "https://xn--bcher-kva.test"),
        *[
            (it, None)
            for it in ("", "games.test", "ftp://a", "http://a/b", "http://a:x", "http://[")
        ],
    ],
)
def test_a_public_url_is_checked(given, kept):
    if kept:
        assert addresses.checked_public_url(given) == kept
    else:
        with pytest.raises(GamenightError, match="--public-url takes"):
            addresses.checked_public_url(given)


@two_loopbacks
def test_the_owner_chooses_which_address_the_links_name(server):
    server.lan += ["127.0.0.3"]
    first, second = (f"http://{it}:{server.port}/" for it in server.lan)
    server.become_owner()
    assert server.http.post("/api/_page/lan").json()["lan_urls"] == [first, second]
    assert server.http.post("/api/_page/lan", json={"url": "http://a.test/"}).status_code == 409
    assert server.http.post("/api/_page/lan", json={"url": second}).json()["url"] == second
    assert server.http.post("/api/tables", json=NEW).json()["url"].startswith(second)
    assert server.http.get(f"{first}api/_page/server").json()["lan_urls"] == []


@two_loopbacks
def test_a_named_port_that_is_taken_on_the_lan_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setattr(addresses, "lan_addresses", lambda: [LAN])
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    taken = pytest.raises(GamenightError, match=f"Port {port} on {LAN} is taken")
    with socket.create_server((LAN, port)), taken:
        serve("127.0.0.1", port, tmp_path, browser=False, lan=True)


@two_loopbacks
def test_lan_listens_there_and_prints_the_code(tmp_path, monkeypatch, capsys):
    bound = []
    monkeypatch.setattr(addresses, "lan_addresses", lambda: [LAN, "127.0.0.3"])
    monkeypatch.setattr(
        uvicorn.Server, "run", lambda _, on: bound.extend(s.getsockname() for s in on)
    )
    serve("127.0.0.1", 0, tmp_path, browser=False, lan=True)
    assert [address for address, _ in bound] == ["127.0.0.1", LAN, "127.0.0.3"]
    url, out = f"http://{LAN}:{bound[1][1]}/", capsys.readouterr().out
    assert "\n".join([f"Other devices join at {url}", *qr.lines(url, coloured=False)]) in out
    assert f"If that does not open, try http://127.0.0.3:{bound[2][1]}/" in out


def test_both_drawings_are_the_code_of_the_link(server):
    link = "http://192.168.1.5:8642/join/" + "0" * 32
    dark = [[bool(it) for it in row] for row in segno.make_qr(link).matrix]
    rows = [
        [letter not in light for letter in line]
        for line in qr.lines(link, coloured=False)
        for light in ("▀█", "▄█")
    ]
    assert [row[2:-2] for row in rows[2:-3]] == dark
    svg = server.http.post("/api/_page/qr", json={"text": link}).json()["svg"]
    assert ElementTree.fromstring(svg).get("viewBox") == f"0 0 {len(dark) + 8} {len(dark) + 8}"
    assert "style" not in svg
