"""Asking for a seat, and being let in."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import gamenight
from gamenight import Match
from gamenight.server import limits
from tests.server.conftest import heard
from tests.smugglers import dealt

pytestmark = pytest.mark.usefixtures("smugglers")


def ask(visitor, seat, **more):
    """The visitor with its token to be, and the route that answers it."""
    asked = visitor.post("/requests", seat=seat, **more).raise_for_status().json()
    return visitor.using(asked["token"]), f"/requests/{asked['request']}"


def test_a_visitor_sees_no_secret_until_all_are_told(friends, server):
    host, guest = friends(dealt("gold gem", "gem veto"))
    before = host.read()
    with host.socket() as socket:
        host.greet(socket, presence=True)
        heard(socket)
        safari, route = ask(guest.stranger(), 1)
        assert [it["seat"] for it in heard(socket)["presence"]["requests"]] == [1]
        assert (safari.get().status_code, safari.home(), host.read()) == (401, [], before)
        for nobody in (safari.using(None), guest.stranger()):
            assert nobody.post(route, admit=True).status_code == 403
        assert guest.stranger().post(route, admit=False).status_code == 403
        host.post(route, admit=True).raise_for_status()
        news = heard(socket) | heard(socket)
    (notice,) = news["talk"]
    assert "requests" not in news["presence"]
    assert notice["text"] == "Player 1 has let a new device into Wren's seat."
    server.restart()
    assert safari.read() == guest.read()
    assert safari.read()["view"]["hand"] == ["gem", "veto"]
    assert [it["id"] for it in safari.home()] == [host.id]


def test_no_limit_on_talk_hides_an_admission(friends, monkeypatch):
    host, guest = friends(dealt("gold gem", "gem veto"))
    monkeypatch.setattr(limits, "TALK_PER_SEAT", 0)
    host.post(ask(guest.stranger(), 1)[1], admit=True).raise_for_status()
    assert guest.read()["talk"][-1]["admitted"]


def test_a_request_is_refused_taken_back_or_lapses(friends, monkeypatch):
    host, guest = friends(dealt("gold gem", "gem veto"))
    visitor = guest.stranger()
    for end in (
        lambda route: host.post(route, admit=False),
        lambda route: visitor.post(route, admit=False),
        lambda _: guest.post("/withdraw"),
        lambda _: monkeypatch.setattr(limits, "SEAT_REQUEST_SECONDS", 0),
    ):
        hopeful, route = ask(visitor, 1)
        assert ask(visitor, 1)[1] == route
        end(route)
        assert host.post(route, admit=True).status_code == 409
        assert hopeful.get().status_code == 401


def test_a_seat_whose_player_is_there_is_not_given_away(friends):
    host, guest = friends(dealt("gold gem", "gem veto"))
    visitor, route = ask(guest.stranger(), 1)
    with guest.socket() as socket:
        guest.greet(socket)
        assert guest.stranger().post("/requests", seat=1).status_code == 409
        assert "still connected" in host.post(route, admit=True).json()["detail"]
    assert visitor.get().status_code == 401


def test_a_seat_is_asked_for_at_the_rematch_once_there_is_one(friends):
    host, guest = friends(Match(gamenight.load("fishy", max_turns=1), seed=1))
    while not (now := host.read())["outcome"]:
        mover = (host, guest)[now["view"]["asked"][0]]
        mover.play(mover.offered()[-1])
    following = host.post("/rematch").json()["id"]
    assert "has a rematch" in guest.stranger().post("/requests", seat=1).json()["detail"]
    visitor, route = ask(guest.stranger().at(following), 1)
    host.at(following).post(route, admit=True).raise_for_status()
    assert visitor.read()["seat"] == 1


def test_of_two_who_are_let_in_at_once_one_gets_the_bots_seat(sit, server):
    server.tables.bots.close()
    _, me, host = sit(Match(gamenight.load("fishy"), ["casual", "human"], seed=1))
    table = server.tables.table(me.id)
    turn = table.bot_turn()
    visitors, routes = zip(*(ask(me.stranger(), 0, name="player 2") for _ in "ab"), strict=True)
    with ThreadPoolExecutor() as pool:
        replies = pool.map(lambda by, route: by.post(route, admit=True), (me, host), routes)
    assert sorted(it.status_code for it in replies) == [200, 409]
    (friend,) = [it for it in visitors if it.get().is_success]
    table.move_bot(turn, turn.perspective.legal_actions()[0])  # too late
    server.restart()
    now = friend.read()
    assert (now["seats"][0]["player"], now["seats"][0]["name"]) == ("human", "player 2 2")
    assert now["talk"][0]["text"].endswith("has let player 2 2 into Robo-Otter's seat.")
    assert len(now["actions"]) == 4


def test_the_owner_finds_a_table_that_nobody_has_a_cookie_for(friends, server):
    host, guest = friends(dealt("gold gem", "gem veto"))
    owner = host.stranger()

    def others():
        return server.http.get("/api/_page/other-tables", headers=owner.headers).json()

    assert others() == []
    owner.headers = server.as_owner(owner.headers)
    friend, theirs = ask(guest.stranger(), 1)
    assert [(it["id"], it["asked"]) for it in others()] == [(host.id, True)]
    assert "gold" not in json.dumps(owner.post(theirs, admit=True).json()["view"])
    assert friend.read()["talk"][0]["text"].startswith("The server's owner has let")
    owner.post(ask(owner, 0)[1], admit=True).raise_for_status()
    assert (others(), [it["host"] for it in owner.home()]) == ([], [True])


def test_requests_are_limited_and_a_seat_full_of_lost_devices_can_be_regained(friends, monkeypatch):
    host, guest = friends(dealt("gold gem", "gem veto"))
    monkeypatch.setattr(limits, "SEAT_REQUESTS_AT_ONCE", 1)
    monkeypatch.setattr(limits, "DEVICES_PER_SEAT", 1)
    visitor, route = ask(guest.stranger(), 1)
    assert guest.stranger().post("/requests", seat=1).status_code == 429
    host.post(route, admit=True).raise_for_status()
    assert (visitor.get().status_code, guest.get().status_code) == (200, 401)
