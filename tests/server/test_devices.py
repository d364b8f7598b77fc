"""A seat on several devices: the host's powers, forgetting, and withdrawing."""

import json
from contextlib import closing

import pytest

import gamenight
from gamenight import Match
from gamenight.core.chance import WAIT
from tests.server.conftest import Client, closing_code, heard
from tests.serving import DEVICE, Server
from tests.smugglers import dealt
from tests.test_stored_formats import GUEST, V1, V2, restored

pytestmark = pytest.mark.usefixtures("smugglers")


def kept(client):
    """Another device, which has opened the client's private link."""
    other = client.stranger(client.token)
    return other.using(other.page("/keep", "POST").json()["token"])


def finished(friends):
    match = dealt("gold gem", "gem veto")
    for _ in range(4):
        match.play("peek")
    return friends(match)


def test_the_hosts_powers_follow_the_seat(friends):
    host, guest = friends(Match(gamenight.load("fishy", players=3), chance=WAIT), started=False)
    host.using(guest.token).page("/keep", "POST").raise_for_status()  # which makes no second host
    program, phone = host.stranger(host.token), kept(host)
    assert guest.post("/settings", hints=False).status_code == 403
    assert guest.post("/seats/2", player="open").status_code == guest.delete().status_code == 403
    program.post("/settings", hints=False).raise_for_status()
    program.post("/seats/2", player="open").raise_for_status()
    invitation = phone.page("/mine").json()["invitation"]["code"]
    assert host.stranger().claim(invitation).read()["seat"] == 2
    assert [it["host"] for it in phone.home()] == [True]
    phone.using(None).post("/start").raise_for_status()
    program.delete().raise_for_status()


@pytest.mark.parametrize("fixtures", [V1, V2])
def test_they_do_in_a_released_database_too(tmp_path, fixtures):
    with restored(tmp_path, fixtures) as tables:
        found = [tables.table(it["id"]) for it in tables.summaries(DEVICE)]
        tokens = [(it.id, it.tokens_of(DEVICE), it.tokens_of(GUEST)) for it in found]
    with closing(Server(tmp_path)) as server:
        for table, hosts, guests in tokens:
            first, *others = filter(None, [*hosts, *guests])
            visitor = Client(server, table, None)
            assert {visitor.stranger(it).delete().status_code for it in others} <= {403}
            assert visitor.stranger(first).delete().status_code == 200


def test_a_device_forgets_a_seat_and_the_others_keep_it(friends, server):
    host, _ = friends(dealt("gold gem", "gem veto"))
    laptop = kept(host)
    with laptop.socket() as socket:
        laptop.greet(socket)
        laptop.post("/forget", seat=0).raise_for_status()
        assert closing_code(socket) == 4401
    server.restart()
    assert (laptop.get().status_code, laptop.home()) == (401, [])
    assert laptop.using(None).delete().status_code == 403
    assert host.read()["seat"] == 0

    host.post("/forget").raise_for_status()
    assert (host.get().status_code, host.home()) == (401, [])
    assert not host.using(None).read()["seats"][0]["open"]


def test_withdrawn_links_get_nothing_more(friends, server):
    host, guest = friends(dealt("gold gem", "gem veto"))
    laptop, phone = kept(host), kept(host)
    with laptop.socket() as socket:
        laptop.greet(socket, presence=True)
        heard(socket)
        fresh = phone.using(phone.post("/withdraw").json()["token"])
        fresh.play("peek")
        assert list(json.loads(socket.recv(30))) == ["detail"]
        assert closing_code(socket) == 4401
    server.restart()
    for old in (host, laptop):
        assert (old.get().status_code, old.home()) == (401, [])
        assert old.page("/keep", "POST").status_code == 401
        assert old.page("/mine").json()["invitation"] is None
        assert old.using(None).delete().status_code == 403
    assert (phone.get().status_code, guest.get().status_code) == (401, 200)
    assert [it["host"] for it in fresh.home()] == [True]


@pytest.mark.parametrize("route", ["/withdraw", "/forget"])
@pytest.mark.parametrize("where", ["first", "rematch"])
def test_a_rematch_is_no_way_back_in(friends, route, where):
    _, guest = finished(friends)
    laptop = kept(guest)
    following = guest.post("/rematch").json()["id"]
    caller = guest if route == "/withdraw" else laptop
    (caller if where == "first" else caller.at(following)).post(route).raise_for_status()
    another = laptop.stranger(laptop.token)
    for device in (laptop, another):
        device.page("/keep", "POST")
        device.post("/rematch")
        assert device.at(following).tokens() == []
        assert device.at(following).get().status_code == 401
    assert guest.at(following).tokens()


def test_a_removed_guest_is_told(friends):
    host, guest = friends(Match(gamenight.load("fishy"), chance=WAIT), started=False)
    host.post("/seats/1", player="open").raise_for_status()
    (notice,) = guest.using(None).read()["talk"]
    assert (notice["text"], notice["removed"]) == ("The host has removed Wren.", True)


def test_a_token_leaves_room_for_a_proxys_password(friends):
    host, _ = friends(dealt("gold gem", "gem veto"))
    host.headers = {"Authorization": "Basic YTpi"}
    assert host.read()["seat"] is None
    host.headers["Gamenight-Token"] = host.token
    assert host.play("peek")["seat"] == 0
    host.headers["Gamenight-Token"] = "wrong"
    assert host.get().status_code == host.post("/actions", version=1, action="").status_code == 403
