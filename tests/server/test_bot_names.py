"""Over HTTP a bot has a plain name: no budget, and no class to import."""

import sys

import pytest

import gamenight
from gamenight import Match
from gamenight.core.definition.bot import Searcher
from gamenight.games.fishy import Fishy


@pytest.fixture(params=["expert:ms=200", "stowaway:Bot"])
def name(request, monkeypatch, tmp_path):
    bots = gamenight.load("fishy").bots()
    monkeypatch.setattr(Fishy, "bots", lambda _: {"expert": Searcher, **bots})
    (tmp_path / "stowaway.py").write_text("from gamenight import Bot\n")
    monkeypatch.syspath_prepend(tmp_path)
    yield request.param
    assert "stowaway" not in sys.modules


def record_with(name, finished):
    match = Match(gamenight.load("fishy", max_turns=1), ["human", "casual"], seed=1)
    while finished and not match.state.is_terminal():
        match.play(match.state.legal_actions()[0])
    record = match.record()
    record["seats"][1]["player"] = name
    return record


def test_a_table_is_refused(server, name):
    for route, body in [
        ("/api/tables", {"game": "fishy", "seats": ["human", name]}),
        ("/api/records", record_with(name, finished=False)),
    ]:
        reply = server.http.post(route, json=body)
        assert (reply.status_code, name in reply.json()["detail"]) == (422, True)


def test_a_finished_game_opens_but_has_no_rematch(sit, name):
    me = sit(Match.from_record(record_with(name, finished=True)))[0]
    assert me.read()["outcome"]
    reply = me.post("/rematch")
    assert (reply.status_code, name in reply.json()["detail"]) == (422, True)
