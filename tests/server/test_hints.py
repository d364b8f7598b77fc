"""Hints over HTTP: private, repeatable, limited, and the host's to switch off."""

import threading

import pytest

import gamenight
from gamenight import Match
from gamenight.core.definition.lesson import Beat, Lesson
from gamenight.core.script import Script
from gamenight.games.fishy import Fishy
from gamenight.server import limits
from tests.server import faulty_bots
from tests.server.conftest import Client
from tests.smugglers import Smugglers, dealt
from tests.talkers import Peeper, Thinker

pytestmark = pytest.mark.usefixtures("smugglers")


def test_a_hint_can_be_played(sit, monkeypatch):
    monkeypatch.setattr(Fishy, "bots", lambda _: {"expert": Thinker})
    first, second, _ = sit(Match(gamenight.load("fishy"), seed=1))
    first.play("dock south")
    second.play("dock north")
    me = first if first.offered() else second
    shown, given = me.read(), me.get("/hint").json()
    pick, to = given["steps"]
    assert given.keys() == {"version", "steps", "why"}
    assert given["why"] == f"After 7 playouts: {pick['action']}."
    assert pick in shown["actions"]
    assert (
        to in me.post("/actions", version=given["version"], action=pick["action"]).json()["actions"]
    )
    assert me.get("/hint").json()["steps"] == [to]


def test_twin_games_give_the_same_hint_and_asking_changes_nothing(sit, server, monkeypatch):
    monkeypatch.setattr(Smugglers, "bots", lambda _: {"expert": Peeper})
    match = dealt("gold gem", "gem veto")
    one, two = sit(match), sit(dealt("gold gem", "gold gold"))

    def everything():
        generators = [match.chance._rng.getstate(), match.bot_rng(0).getstate()]
        return [it.get().text for it in one], one[-1].home(), match.record(), generators

    before, given = everything(), one[0].get("/hint").raise_for_status().text
    assert given == one[0].get("/hint").text == two[0].get("/hint").text
    assert everything() == before
    server.restart()
    assert one[0].get("/hint").text == given


def test_only_a_person_who_is_asked_gets_one(sit, server):
    server.tables.bots.close()
    first, second, host = sit(dealt("gold gem", "gem veto"))
    assert host.get("/hint").status_code == 401
    assert second.get("/hint").json() == {"detail": "You have nothing to decide just now."}
    host.post("/seats/0/stand-in").raise_for_status()
    assert first.get("/hint").status_code == 409


def test_there_are_none_while_a_lesson_follows_its_script(sit):
    deal = ["draw gold", "draw gem", "draw gem", "draw veto"]
    lesson = Lesson({}, {}, None, [Beat("Goals", "Pick gold.", [*deal, "goal gold", "goal gem"])])
    me = sit(Match(Smugglers({"players": 2}, {}), ["human", "random"], chance=Script(lesson)))[0]
    assert "guided game" in me.get("/hint").json()["detail"]
    me.play("goal gold")
    assert me.get("/hint").status_code == 200


def test_the_host_switches_them_off_for_good(sit, server):
    first, second, host = sit(dealt("gold gem", "gem veto"))
    version = first.read()["version"]
    assert first.read()["hints"] is True
    assert second.stranger(second.token).post("/settings", hints=False).status_code == 403
    assert host.post("/settings", hints=False).json()["hints"] is False
    assert [it["text"] for it in second.read()["talk"]] == ["The host has switched hints off."]
    server.restart()
    assert first.get("/hint").status_code == 403
    first.post("/actions", version=version, action="peek").raise_for_status()
    for seat in (second, first, second):
        seat.play("peek")
    again = Client(server, first.post("/rematch").json()["id"], first.token, host.device)
    assert again.get("/hint").status_code == 403
    again.post("/settings", hints=True).raise_for_status()
    assert again.get("/hint").status_code == 200


def test_a_table_can_be_made_without_them(server):
    body = {"game": "smugglers", "seats": ["human", "human"], "hints": False}
    made = server.http.post("/api/tables", json=body).json()
    assert Client(server, made["id"], made["seats"][0]["token"]).get("/hint").status_code == 403


def test_each_seat_has_its_own_rate(sit, server, monkeypatch):
    monkeypatch.setattr(limits, "HINTS", limits.Rate(2, 1e-6))
    server.restart()
    first, second, _ = sit(dealt("gold gem", "gem veto", goals=False))
    assert [first.get("/hint").status_code for _ in range(3)] == [200, 200, 429]
    assert second.get("/hint").status_code == 200


def test_only_so_many_wait_at_once(sit, server, monkeypatch):
    monkeypatch.setattr(limits, "HINTS_AT_ONCE", 1)
    server.restart()
    first, second, _ = sit(dealt("gold gem", "gem veto", goals=False))
    begun, released = threading.Event(), threading.Event()

    def slowly(*_):
        begun.set()
        released.wait(30)
        return {}

    monkeypatch.setattr(server.tables.bots.workers, "run", slowly)
    asking = threading.Thread(target=first.get, args=["/hint"])
    asking.start()
    assert begun.wait(30)
    assert second.get("/hint").status_code == 429
    second.play("goal gem")  # the table is not held meanwhile
    released.set()
    asking.join()
    assert first.get("/hint").status_code == 200


def test_a_bot_that_fails_gives_no_hint_and_tells_nothing(sit, monkeypatch, caplog):
    monkeypatch.setattr(Smugglers, "bots", lambda _: {"expert": faulty_bots.Raising})
    reply = sit(dealt("gold gem", "gem veto"))[0].get("/hint")
    assert (reply.status_code, "ZeroDivision" in reply.text) == (503, False)
    assert "ZeroDivisionError" in caplog.text
