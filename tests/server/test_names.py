"""Names and chat at a served table: apart, visible, and within the limits on talk."""

import sqlite3
from contextlib import closing

import gamenight
from gamenight import Match
from gamenight.core.chance import WAIT
from gamenight.core.players.seats import Seat
from gamenight.server import limits
from tests.server.conftest import Client
from tests.serving import DEVICE

MIRROR = "\u202e"


def names(client):
    return [it["name"] for it in client.read()["seats"]]


def test_nobody_takes_a_name_from_somebody_who_has_it(server):
    seats = [Seat(name=it) for it in ("Otter", "Frog", "Heron", "Bear")]
    match = Match(gamenight.load("fishy", players=4), seats, chance=WAIT)
    table, invitation = server.tables.open(match, DEVICE, [0, 1, 2], started=False)
    host = Client(server, table.id, None, DEVICE)
    host.stranger().claim(invitation, name="Otter", seat=2)
    second = host.stranger().claim(invitation, name=f"{MIRROR}otter\u200b", seat=1)
    assert names(host) == ["Player 1", "otter 2", "Otter", "Bear"]
    host.post("/seats/0", player="random", name="Bear").raise_for_status()
    assert second.post("/name", name="\u200b").status_code == 422
    second.post("/name", name="Bear").raise_for_status()
    server.restart()
    assert names(host) == ["Bear 2", "Bear 3", "Otter", "Bear"]


def test_neither_chat_nor_what_was_stored_earlier_mirrors_its_neighbours(friends, server):
    host, guest = friends(Match(gamenight.load("fishy")))
    assert guest.post("/talk", text="\u200b").status_code == 422
    assert guest.post("/talk", text=f"{MIRROR}Hi").json()["talk"][0]["text"] == "Hi"
    guest.post("/seats/1/stand-in").raise_for_status()
    server.stop()
    with closing(sqlite3.connect(server.folder / "gamenight.sqlite3")) as db, db:
        for table, column in [("talk", "said"), ("tables", "header"), ("tables", "summary")]:
            db.execute(f"UPDATE {table} SET {column} = replace({column}, 'Wren', '{MIRROR}Wren')")
    server.start()
    shown = str([host.read(), host.home()])
    assert "Wren" in shown
    assert ascii(MIRROR)[1:-1] not in shown


def test_renames_are_talk_and_a_reply_has_only_its_own(friends, monkeypatch):
    monkeypatch.setattr(limits, "TALK", limits.Rate(4, 0.001))
    host, guest = friends(Match(gamenight.load("fishy")))
    host.play("dock south")
    for reply in (
        guest.post("/name", name="Toad"),
        guest.post("/seats/1/stand-in", bot="random"),
        host.post("/settings", hints=False),
    ):
        assert len(reply.json()["talk"]) == 1
    assert len(guest.post("/return").json()["talk"]) == 1
    assert [guest.post("/name", name=it).status_code for it in "ab"] == [200, 429]
    monkeypatch.setattr(limits, "TALK_PER_SEAT", 1)
    assert host.post("/name", name="Newt").status_code == 413
    assert host.post("/seats/0/stand-in").json()["talk"] == []
