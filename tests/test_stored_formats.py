"""What an earlier release stored opens, whole. The files in fixtures/ are never edited."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from gamenight import Match
from gamenight.server import keys
from gamenight.server.seats import lobby
from gamenight.server.table_registry import TableRegistry
from tests.serving import DEVICE

V1 = Path(__file__).parent / "fixtures" / "v1"
V2 = V1.with_name("v2")
GUEST = "f" * 32
HALF_MADE = {"fishy": (8, 29, "to d3"), "nemo": (5, 27, "at c1")}  # turn, log lines, a legal move


@pytest.mark.parametrize(
    ("game", "turn", "lines", "winner"), [("fishy", 29, 97, 1), ("nemo", 17, 80, 0)]
)
def test_a_finished_record(game, turn, lines, winner):
    match = Match.load(V1 / f"{game}-finished.json")
    assert (match.state.turn, len(match.log())) == (turn, lines)
    assert match.state.outcome().winners == (winner,)


@pytest.mark.parametrize("game", HALF_MADE)
def test_a_record_with_a_move_half_made(game):
    turn, lines, move = HALF_MADE[game]
    match = Match.load(V1 / f"{game}-half-made.json")
    assert (match.notice, match.state.turn, len(match.log())) == (None, turn, lines)
    assert match.seats[0].name == "Player Ü"
    assert match.game.rules.get("points", {"red": 6})["red"] == 6
    assert match.game.rules.get("move_die", [1])[0] == 1
    match.play(move)


def restored(folder, fixtures):
    with closing(sqlite3.connect(folder / "gamenight.sqlite3")) as db:
        db.executescript((fixtures / "database.sql").read_text(encoding="utf-8"))
    return closing(TableRegistry(folder))


def test_a_database(tmp_path):
    with restored(tmp_path, V1) as tables:
        summaries = tables.summaries(DEVICE)
        assert all(it["host"] and it["started"] for it in summaries)
        assert sorted(it["game"] for it in summaries) == sorted(HALF_MADE)
        for summary in summaries:
            turn, lines, move = HALF_MADE[summary["game"]]
            table = tables.table(summary["id"])
            seat = table.seat_of(table.tokens_of(DEVICE)[(turn - 1) % 2])
            shown = table.payload(seat, 0)
            assert (shown["view"]["turn"], len(shown["events"])) == (turn, lines)
            assert json.loads(table.act(seat, shown["version"], move))["version"] > shown["version"]


def test_in_a_first_database_the_device_that_made_a_table_is_its_host(tmp_path):
    with closing(sqlite3.connect(tmp_path / "gamenight.sqlite3")) as db:
        db.executescript((V1 / "database.sql").read_text(encoding="utf-8"))
        with db:
            db.execute("INSERT INTO devices SELECT ?, id FROM tables", [keys.hashed(GUEST)])
    with closing(TableRegistry(tmp_path)) as tables:
        assert [it["host"] for it in tables.summaries(GUEST)] == [False, False]
        assert [it["host"] for it in tables.summaries(DEVICE)] == [True, True]


def test_a_database_with_a_lobby_talk_and_a_rematch(tmp_path):
    with restored(tmp_path, V2) as tables:
        rematch, finished, nemesis, waiting = (
            tables.table(it["id"]) for it in tables.summaries(GUEST)
        )
        assert finished.payload(None, 0)["rematch"] == rematch.id
        assert rematch.seat_of(finished.tokens_of(GUEST)[1]) == 1

        shown = nemesis.payload(nemesis.seat_of(nemesis.tokens_of(GUEST)[1]), 0)
        assert [it["kind"] for it in shown["talk"]] == ["chat", "point", "claim", "notice"]
        assert (shown["hearsay"][0]["text"], shown["talk"][0]["text"]) == ("Engine 2 works", "Hé")
        assert shown["stand_ins"].count("casual") == 1
        assert shown["hints"] is True

        assert not waiting.payload(None, 0)["started"]
        lobby.start(waiting, None)
        names = [it["name"] for it in waiting.payload(0, 0)["seats"]]
        assert names == ["Otter", "Frog", "Robo-Crab"]


def test_nemesis_records():
    finished = Match.load(V1 / "nemesis-finished.json")
    assert (len(finished.log()), finished.state.outcome().reason) == (25, "destroyed by engines")
    match = Match.load(V1 / "nemesis-half-made.json")
    assert (match.notice, match.state.turn, len(match.log())) == (None, 2, 57)
    match.play("pay order")
