"""The guided first game."""

import pytest

from gamenight.core.definition.lesson import Beat, Lesson
from tests.server.conftest import Client
from tests.smugglers import Smugglers

pytestmark = pytest.mark.usefixtures("smugglers")


def begin(server):
    body = {"game": "smugglers", "names": ["Coral", "Sky", "Jade"]}
    table = server.http.post("/api/_page/lessons", json=body).json()["id"]
    (token,) = Client(server, table, None).tokens()
    return Client(server, table, token)


def test_the_script_leads_the_learner_the_dice_and_the_bots_and_then_lets_go(server):
    me = begin(server)
    assert [it["name"] for it in me.read()["seats"]] == ["Coral", "Sky"]
    assert me.read()["view"]["hand"] == ["gold", "gem"]
    assert me.offered() == ["goal gold", "goal gem"]
    now = me.play("goal gem")
    assert now["lesson"] == {
        "title": "Shipping",
        "text": "Ship your gold.",
        "number": 2,
        "of": 3,
        "steps": ["ship", "load gold", "seal", "allow"],
    }
    assert (me.offered(), now["forced"]) == (["ship"], False)
    refused = me.post("/actions", version=now["version"], action="peek")
    assert refused.status_code == 422
    assert now["unavailable"] == [{"action": "peek", "reason": refused.json()["detail"]}]

    undone = me.post("/undo", version=me.play("ship")["version"]).json()
    assert undone["lesson"] == now["lesson"]
    assert me.play("ship", "load gold")["forced"]
    server.restart()
    now = me.play("seal", "allow")
    assert (now["view"]["hand"], now["view"]["discards"]) == (["gem", "veto"], ["veto", "gold"])
    assert (now["lesson"]["number"], now["lesson"]["steps"]) == (3, ["peek"])
    assert me.play("peek")["lesson"] is None
    assert me.awaited()["lesson"] is None


@pytest.mark.parametrize("misfit", ["draw nothing", "seal"])
def test_a_script_that_no_longer_fits_gives_way_to_free_play(server, monkeypatch, misfit):
    lesson = Lesson({"players": 2}, {}, None, [Beat("", "", ["draw gold", misfit, "draw gold"])])
    monkeypatch.setattr(Smugglers, "lesson", lambda _: lesson)
    me = begin(server)
    assert (me.read()["lesson"], me.offered()) == (None, ["goal gold", "goal gem"])


def test_only_some_games_have_a_lesson(server):
    has = {it["name"]: it["has_lesson"] for it in server.http.get("/api/_page/games").json()}
    assert (has["smugglers"], has["fishy"]) == (True, False)
    assert server.http.post("/api/_page/lessons", json={"game": "fishy"}).status_code == 422
