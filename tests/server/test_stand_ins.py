"""Presence, stand-ins and the rematch."""

import pytest

from gamenight import Match
from gamenight.server.http.auth import DEVICE_COOKIE
from gamenight.server.seats import stand_ins
from tests.games.nemesis.story import aboard, pilot, scout
from tests.server.conftest import Client, heard
from tests.serving import DEVICE
from tests.smugglers import dealt

pytestmark = pytest.mark.usefixtures("smugglers")


def test_presence_is_sent_to_those_who_ask_and_has_no_version(sit):
    first, second, spectator = sit(dealt("gold gem", "gem veto"))
    before = first.read()
    with first.socket() as mine, second.socket() as plain:
        first.greet(mine, presence=True)
        assert heard(mine) == {"presence": {"seats": [True, False], "spectators": 0}}
        second.greet(plain)
        assert heard(mine)["presence"]["seats"] == [True, True]
        with spectator.socket() as watching:
            spectator.greet(watching)
            assert heard(mine)["presence"]["spectators"] == 1
        assert heard(mine)["presence"]["spectators"] == 0
        mine.send("ping")
        assert heard(mine)["presence"] == spectator.get("/presence").json()
        assert first.read() == before
        first.play("peek")
        assert heard(plain)["actions"]


def test_a_bot_stands_in_until_the_player_is_back(sit, server):
    first, second, host = sit(dealt("gold gem", "gem veto"))
    assert second.stranger().post("/seats/0/stand-in").status_code == 403
    server.tables.bots.close()
    handed = host.post("/seats/0/stand-in").json()
    assert (handed["seat"], handed["stand_ins"]) == (None, ["random", None])
    assert "hand" not in handed["view"]
    assert handed["talk"][-1]["text"] == "A bot now plays for Player 1."
    away = first.read()
    assert (away["actions"], away["view"]["hand"]) == ([], ["gold", "gem"])
    assert first.post("/actions", version=away["version"], action="peek").status_code == 409
    assert host.post("/seats/0/stand-in").status_code == 409

    server.restart()
    assert second.awaited()["actions"]
    assert first.post("/return").json()["stand_ins"] == [None, None]
    second.play("peek" if "peek" in second.offered() else "allow")


def test_a_move_that_the_stand_in_was_thinking_of_comes_too_late(sit, server):
    server.tables.bots.close()
    first, _, host = sit(dealt("gold gem", "gem veto"))
    table = server.tables.table(first.id)
    host.post("/seats/0/stand-in").raise_for_status()
    turn = table.bot_turn()
    first.post("/return").raise_for_status()
    back = first.read()
    table.move_bot(turn, turn.perspective.legal_actions()[0])
    assert first.read() == back
    assert first.offered() == ["ship", "peek"]


def test_the_host_cannot_unseat_a_player_who_is_there_and_playing(sit, monkeypatch):
    first, second, host = sit(dealt("gold gem", "gem veto"))
    with first.socket() as one, second.socket() as other:
        first.greet(one)
        second.greet(other)
        assert "still connected" in host.post("/seats/1/stand-in").json()["detail"]
        assert second.post("/seats/1/stand-in").json()["seat"] == 1
        second.post("/return").raise_for_status()
        monkeypatch.setattr(stand_ins, "PATIENCE", 0)
        assert host.post("/seats/1/stand-in").status_code == 409  # nobody waits for that seat
        assert host.post("/seats/0/stand-in").status_code == 200


@pytest.mark.parametrize(("status", "paced"), [("awake", True), ("hibernating", False)])
def test_bots_pause_only_while_a_person_is_playing(sit, server, status, paced):
    server.tables.bots.close()
    state = aboard(scout(), pilot(status=status)).state
    _, me, _ = sit(Match(state.game, ["casual", "human"], position=state.position()))
    assert me.read()["playing"] == [True, paced]
    assert server.tables.table(me.id).bot_turn().paced == paced


def test_a_rematch_seats_the_same_people(server):
    made = server.http.post("/api/tables", json={"game": "smugglers", "seats": ["human", "open"]})
    first = Client(server, made.json()["id"], made.json()["seats"][0]["token"])
    host = server.http.cookies[DEVICE_COOKIE]
    second = first.stranger().claim(made.json()["invitation"], name="Frog")
    assert second.post("/rematch").status_code == 409
    for seat, action in [
        (first, "goal gem"),
        (second, "goal gem"),
        *[(first, "peek"), (second, "peek")] * 2,
    ]:
        seat.play(action)
    assert first.stranger().post("/rematch").status_code == 403

    with first.socket() as socket:
        first.greet(socket)
        following = second.post("/rematch").json()["id"]
        assert heard(socket)["rematch"] == following
    server.restart()
    assert first.post("/rematch").json()["id"] == following
    again = Client(server, following, second.token, second.device)
    now = again.read()
    assert (now["seat"], now["seats"][1]["name"], now["outcome"]) == (1, "Frog", None)
    assert again.tokens() == [second.token]
    assert {it["id"] for it in again.home()} == {first.id, following}
    assert again.delete().status_code == 403

    Client(server, following, None, host).delete().raise_for_status()
    assert second.post("/rematch").json()["id"] != following


def test_a_player_who_changes_device_after_a_rematch_began_keeps_the_seat(server):
    match = dealt("gold gem", "gem veto")
    for _ in range(4):
        match.play("peek")
    table, invitation = server.tables.open(match, DEVICE, unclaimed=[1])
    phone = Client(server, table.id, table.tokens_of(DEVICE)[0])
    following = phone.post("/rematch").json()["id"]
    tablet = phone.stranger(phone.token)
    tablet.page("/keep", "POST").raise_for_status()
    # The seat that was open goes to one person there, and to another here.
    Client(server, following, None).stranger().claim(invitation)
    rival = phone.stranger().claim(invitation)
    for late, seats in ((tablet, [0]), (rival, [])):
        assert late.post("/rematch").json()["id"] == following
        mine = Client(server, following, None, late.device).page("/mine").json()
        assert [it["seat"] for it in mine["seats"]] == seats
