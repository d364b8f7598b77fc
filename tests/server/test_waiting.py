"""No table waits for ever, and none runs away from its people."""

import pytest

import gamenight
from gamenight import Match
from gamenight.core.chance import WAIT
from gamenight.server import table_registry
from gamenight.server.seats import lobby, stand_ins
from gamenight.server.tables import presence
from tests.games.nemesis.story import aboard, pilot, scout
from tests.server.conftest import Client, heard
from tests.serving import DEVICE, eventually
from tests.smugglers import dealt

pytestmark = pytest.mark.usefixtures("smugglers")


def test_a_guest_puts_in_a_bot_for_the_host_and_the_rematch_keeps_it(friends):
    host, guest = friends(dealt("gold gem", "gem veto"))
    with host.socket() as socket:
        host.greet(socket)
        assert guest.post("/seats/0/stand-in").status_code == 409
    eventually(lambda: guest.post("/seats/0/stand-in").is_success)
    while not (now := guest.awaited())["outcome"]:
        guest.play(now["actions"][-1]["action"])
    following = guest.post("/rematch").json()["id"]
    assert guest.at(following).read()["stand_ins"] == ["random", None]
    host.post("/rematch").raise_for_status()
    assert guest.at(following).read()["stand_ins"] == [None, None]


@pytest.mark.parametrize("request_", ["poll", "action"])
def test_a_player_with_no_socket_is_there_while_their_requests_come(friends, monkeypatch, request_):
    host, guest = friends(dealt("gold gem", "gem veto"))
    with guest.socket() as socket:
        guest.greet(socket, presence=True)
        assert heard(socket)["presence"]["seats"] == [False, True]
        if request_ == "poll":
            host.read()
            assert heard(socket)["presence"]["seats"] == [True, True]
        else:
            host.post("/actions", version=2, action="peek").raise_for_status()
    assert guest.post("/seats/0/stand-in").status_code == 409
    assert guest.stranger().post("/requests", seat=0).status_code == 409
    monkeypatch.setattr(presence, "POLL_SECONDS", 0)
    assert guest.post("/seats/0/stand-in").status_code == 200


def test_a_closed_page_has_gone_at_once_though_it_has_just_polled(friends, monkeypatch):
    monkeypatch.setattr(presence, "POLL_SECONDS", 3600)
    host, guest = friends(dealt("gold gem", "gem veto"))
    with host.socket() as socket:
        host.greet(socket)
        host.read()
    eventually(lambda: guest.post("/seats/0/stand-in").is_success)


def test_a_host_who_polls_keeps_the_start_of_the_lobby(friends, server):
    host, guest = friends(Match(gamenight.load("fishy"), chance=WAIT), started=False)
    server.tables.table(host.id).presence._host_seen -= lobby.HOST_AWAY
    host.using(None).read()
    assert guest.get("/presence").json()["host"]
    assert guest.post("/start").status_code == 403


def test_an_open_seat_that_nobody_takes_can_go_to_a_bot(create):
    _, me, _ = create("fishy", "open", "human")
    me.stranger(me.token).post("/seats/0/stand-in").raise_for_status()
    assert me.awaited()["actions"]


def test_all_are_told_when_a_latecomer_claims_it_from_the_bot(server):
    table, invitation = server.tables.open(dealt("gold gem", "gem veto"), DEVICE, [1])
    host = Client(server, table.id, None, DEVICE)
    host.post("/seats/1/stand-in").raise_for_status()
    now = host.stranger().claim(invitation, name="Wren").read()
    assert (now["stand_ins"][1], now["talk"][-1]["text"]) == (None, "Wren takes over from a bot.")


def test_the_wait_for_a_connected_player_outlasts_the_tables_time_in_memory(
    friends, server, monkeypatch
):
    host, guest = friends(dealt("gold gem", "gem veto"))
    monkeypatch.setattr(table_registry, "IDLE_SECONDS", 0)
    with host.socket() as socket:
        host.greet(socket)
        with server.tables.table(host.id).held() as live:
            live.last_news -= stand_ins.PATIENCE
        eventually(lambda: server.tables.sweep() or not server.tables.in_memory())
        assert guest.post("/seats/0/stand-in").status_code == 200


def test_with_stand_ins_only_the_game_waits(sit, server):
    me, _, spectator = sit(Match(gamenight.load("nemo", max_turns=2), ["human", "random"]))
    assert me.post("/finish").status_code == 409
    assert me.post("/seats/0/stand-in").json()["paused"]
    server.restart()
    assert not server.tables.table(me.id).has_bot_to_move()
    assert not me.post("/return").json()["paused"]
    me.post("/seats/0/stand-in").raise_for_status()
    assert spectator.stranger().post("/finish").status_code == 403
    assert me.post("/finish").json()["talk"][0]["text"] == "Player 1 lets the bots finish the game."
    assert me.awaited()["outcome"]


def test_a_player_who_is_out_of_the_game_can_have_it_finished(sit):
    state = aboard(scout(), pilot(status="hibernating")).state
    _, asleep, _ = sit(Match(state.game, position=state.position()))
    assert asleep.post("/seats/0/stand-in").json()["paused"]
    assert not asleep.post("/finish").json()["paused"]


@pytest.mark.parametrize("limit", ["HOST_AWAY", "HOST_IDLE"])
def test_a_guest_starts_a_lobby_whose_host_has_gone(friends, monkeypatch, limit):
    host, guest = friends(Match(gamenight.load("fishy"), chance=WAIT), started=False)
    assert guest.post("/start").status_code == 403
    with guest.socket() as mine:
        with host.using(None).socket(additional_headers=host.using(None).headers) as theirs:
            host.using(None).greet(theirs)
            guest.greet(mine, presence=True)
            assert heard(mine)["presence"]["host"]
            monkeypatch.setattr(lobby, limit, 1e-9)
            assert guest.stranger().post("/start").status_code == 403
            assert guest.post("/start").status_code == (403 if limit == "HOST_AWAY" else 200)
        if limit == "HOST_AWAY":
            assert not heard(mine)["presence"]["host"]
            guest.post("/start").raise_for_status()
    assert guest.read()["talk"][0]["text"] == "Wren has started the game without the host."
