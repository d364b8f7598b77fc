"""One invitation, a seat each, and the host's start."""

import pytest

from gamenight.core import registry
from tests.server.conftest import Client, closing_code, heard
from tests.serving import DEVICE


@pytest.fixture
def lobby(server):
    """Gives the host, as a spectator, and the invitation."""

    def opened(game, *seats):
        headers = Client(server, "", None, DEVICE).headers
        body = {"game": game, "seats": seats, "lobby": True}
        table = server.http.post("/api/tables", json=body, headers=headers).json()
        return Client(server, table["id"], None, DEVICE), table["invitation"]

    return opened


def sitters(client):
    return [(it["name"], "open" if it["open"] else it["player"]) for it in client.read()["seats"]]


@pytest.mark.parametrize("game", registry.game_names())
def test_friends_take_seats_and_bots_the_rest(lobby, server, game):
    host, invitation = lobby(game, "open", "open", "open")
    guest = host.stranger().claim(invitation, name="Frog", seat=2)
    mine = host.claim(invitation, name="Otter")
    assert host.post("/claims", invitation=invitation, seat=2).status_code == 409
    assert host.post("/claims", invitation=invitation, seat=3).status_code == 422
    server.restart()
    waiting = mine.read()
    assert (waiting["started"], waiting["actions"], waiting["events"]) == (False, [], [])
    assert mine.post("/actions", version=waiting["version"], action="pass").status_code == 409
    assert guest.post("/start").status_code == 403
    assert host.post("/start", bot="chess").status_code == 422

    with guest.socket() as socket:
        assert not guest.greet(socket)["started"]
        host.post("/start", bot="random").raise_for_status()
        assert heard(socket)["started"]
    bot = {"fishy": "Robo-Heron", "nemo": "Robo-Turtle", "nemesis": "The second sleeper"}[game]
    assert sitters(guest) == [("Otter", "human"), (bot, "random"), ("Frog", "human")]
    assert host.post("/start").status_code == 409
    assert host.post("/claims", invitation=invitation).status_code == 409
    assert host.read()["view"]["asked"]


def test_no_secret_exists_to_be_seen_by_trying_each_seat(lobby):
    views = []
    for _ in range(2):
        host, invitation = lobby("nemesis", "open", "random")
        views.append({**host.claim(invitation).read(), "id": ""})
    assert views[0] == views[1]
    assert views[0]["view"]["crew"][0]["objectives"] == []


def test_one_browser_holds_several_seats_and_only_the_host_has_the_invitation(lobby, server):
    host, invitation = lobby("nemo", "human", "open", "open")
    guest = host.stranger()
    tokens = [guest.claim(invitation).token for _ in range(2)]
    url = f"{server.url}/table/{host.id}"
    assert guest.page("/mine").json() == {
        "host": False,
        "owner": False,
        "seats": [{"seat": n, "token": it, "url": f"{url}#{it}"} for n, it in enumerate(tokens, 1)],
        "invitation": None,
        "url": url,
    }
    mine = host.page("/mine").json()
    assert (mine["host"], [it["seat"] for it in mine["seats"]]) == (True, [0])
    assert mine["invitation"]["url"] == f"{server.url}/join/{host.id}#{invitation}"


def test_a_seats_link_works_on_another_device_which_can_keep_it(lobby):
    host, invitation = lobby("fishy", "open", "human")
    phone = host.stranger().claim(invitation)
    tablet = host.stranger(phone.token)
    assert (tablet.read()["seat"], tablet.home()) == (0, [])
    kept = tablet.page("/keep", "POST").json()
    assert tablet.page("/keep", "POST").json() == kept
    assert tablet.using(kept["seats"][0]["token"]).read()["seat"] == 0
    assert [(it["id"], it["host"]) for it in tablet.home()] == [(host.id, False)]
    assert host.stranger().page("/keep", "POST").status_code == 401

    phone.post("/leave").raise_for_status()
    assert tablet.using(kept["seats"][0]["token"]).get().status_code == 401
    assert tablet.home() == phone.home() == []
    assert phone.claim(invitation).read()["seat"] == 0
    assert tablet.get().status_code == 401


def test_leaving_renaming_and_reseating(lobby):
    host, invitation = lobby("fishy", "open", "open", "casual")
    first, second = (host.stranger().claim(invitation, name=it) for it in ("Frog", "Newt"))
    first.post("/name", name="Toad").raise_for_status()
    assert [first.post("/name", name=it).status_code for it in (" ", "\x1b[2J")] == [422, 422]
    assert first.post("/seats/1", player="open").status_code == 403
    assert host.post("/seats/1", player="human").status_code == 422
    with second.socket() as socket:
        second.greet(socket)
        host.post("/seats/1", player="gentle").raise_for_status()
        assert closing_code(socket) == 4401
    host.post("/seats/2", player="open").raise_for_status()
    assert sitters(host) == [("Toad", "human"), ("Robo-Heron", "gentle"), ("Player 3", "open")]

    host.post("/start").raise_for_status()
    assert first.post("/leave").status_code == 409
    assert host.post("/seats/0", player="open").status_code == 409
    assert first.post("/name", name="Eft").json()["talk"][0]["text"] == "Toad is now called Eft."


def test_a_home_page_lists_ones_own_tables_and_the_host_deletes(lobby, server):
    host, invitation = lobby("fishy", "human", "open")
    guest, onlooker = host.stranger().claim(invitation), host.stranger()
    onlooker.read()
    assert [(it["host"], it["started"]) for it in host.home()] == [(True, False)]
    assert (len(guest.home()), onlooker.home()) == (1, [])
    assert guest.delete().status_code == onlooker.delete().status_code == 403
    with guest.socket() as socket:
        guest.greet(socket)
        host.delete().raise_for_status()
        assert closing_code(socket) == 4404
    assert guest.get().status_code == host.delete().status_code == 404
    assert host.home() == guest.home() == []
