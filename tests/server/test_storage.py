"""Every move is on disk before it is answered, and every game opens again."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from random import Random

import pytest

import gamenight
from gamenight import GamenightError, Match
from gamenight.core import registry
from gamenight.server import limits
from gamenight.server.bots import runner
from gamenight.server.storage import store
from gamenight.server.storage.sql import MIGRATIONS
from gamenight.server.storage.store import Store
from gamenight.server.table_registry import TableRegistry
from tests.serving import DEVICE, eventually


@contextmanager
def database(folder):
    with closing(sqlite3.connect(folder / "gamenight.sqlite3")) as db, db:
        yield db


@pytest.mark.parametrize("game", [*registry.game_names(), "smugglers"])
def test_reopening_after_every_step_changes_nothing(tmp_path, game, smugglers):
    rng, viewers = Random(1), (0, 1, None)
    with closing(TableRegistry(tmp_path)) as tables:
        table, _ = tables.open(
            Match(gamenight.load(game, max_turns=2 if game == "nemesis" else 8), seed=1), DEVICE
        )
        while not table.payload(None, 0)["outcome"]:
            seat = rng.choice(table.payload(None, 0)["view"]["asked"])
            now = table.payload(seat, 0)
            if now["can_undo"] and rng.random() < 0.3:
                table.undo(seat, now["version"])
            else:
                table.act(seat, now["version"], rng.choice(now["actions"])["action"])
            with closing(TableRegistry(tmp_path)) as restarted:
                again = restarted.table(table.id)
                for viewer in viewers:
                    for since in (0, now["version"] - 2, now["version"]):
                        assert again.payload(viewer, since) == table.payload(viewer, since)


def test_a_move_that_cannot_be_stored_is_refused_and_not_made(create, server):
    first, _, spectator = create("fishy", "human", "human")
    before = first.read(), spectator.read()
    with database(server.folder) as db:
        db.execute(
            "CREATE TRIGGER full BEFORE INSERT ON marks BEGIN SELECT RAISE(FAIL, 'full'); END"
        )
    assert first.post("/actions", version=1, action="dock west").status_code == 503
    assert (first.read(), spectator.read()) == before
    with database(server.folder) as db:
        db.execute("DROP TRIGGER full")
    assert first.play("dock south")["view"]["docks"] == ["south"]


@pytest.mark.parametrize("faulty", [False, True])
def test_moves_that_wait_together_share_a_commit_but_not_a_fault(sit, server, faulty):
    seats = [sit(Match(gamenight.load("fishy")))[0] for _ in range(3)]
    disk, statements = server.tables.store, []
    if faulty:
        with database(server.folder) as db:
            db.execute("UPDATE tables SET revision = 9 WHERE id = ?", [seats[1].id])
    disk._db.set_trace_callback(statements.append)
    with ThreadPoolExecutor(3) as threads, disk._lock:
        replies = [
            threads.submit(it.post, "/actions", version=1, action="dock west") for it in seats
        ]
        eventually(lambda: len(disk._waiting) == 3)
    assert [it.result().status_code for it in replies] == [200, 409 if faulty else 200, 200]
    assert statements.count("COMMIT") == (2 if faulty else 1)
    server.restart()
    assert [it.read()["logged"] for it in seats] == [1, 0 if faulty else 1, 1]


def test_a_full_disk_refuses_what_it_cannot_keep_and_play_goes_on_later(sit, server, monkeypatch):
    monkeypatch.setattr(limits, "CHAT_LETTERS", 10**6)
    me, _, _ = sit(Match(gamenight.load("nemo"), ["human", "casual"]))
    before, db = me.read(), server.tables.store._db
    db.execute("PRAGMA max_page_count = 1")  # as many as it has: SQLite's own "disk is full"
    refused = me.post("/talk", text="x" * 50_000)
    assert (refused.status_code, "disk is full" in refused.text) == (503, True)
    assert me.read() == before
    db.execute("PRAGMA max_page_count = 100000")
    assert me.post("/talk", text="Room again").json()["talk"][0]["n"] == 0


def test_a_bot_whose_move_cannot_be_stored_tries_again(sit, server, monkeypatch, caplog):
    monkeypatch.setattr(runner, "RETRY_SECONDS", 0.01)
    me, _, _ = sit(Match(gamenight.load("fishy"), ["human", "casual"]))
    with database(server.folder) as db:
        db.execute(
            "CREATE TRIGGER full BEFORE INSERT ON marks WHEN NEW.revision > 2"
            " BEGIN SELECT RAISE(FAIL, 'full'); END"
        )
    me.play("dock south")
    eventually(lambda: "will be tried again" in caplog.text)
    assert me.read()["view"]["docks"] == ["south"]
    with database(server.folder) as db:
        db.execute("DROP TRIGGER full")
    assert len(me.awaited()["view"]["docks"]) == 2


def test_two_servers_on_one_folder_cannot_overwrite_each_other(create, server):
    first, _, _ = create("fishy", "human", "human")
    with closing(TableRegistry(server.folder)) as other:
        other.table(first.id).act(0, 1, "dock north")
    assert first.post("/actions", version=1, action="dock west").status_code == 409
    assert first.read()["view"]["docks"] == ["north"]


def test_a_home_page_keeps_the_tables_that_were_played_last(sit, server, monkeypatch):
    monkeypatch.setattr(store, "_LISTED", 2)
    oldest, _, newest = (sit(Match(gamenight.load("fishy")))[0] for _ in range(3))
    with database(server.folder) as db:
        db.execute("UPDATE devices SET played = played - 3600")
    oldest.play("dock south")
    assert [it["id"] for it in server.tables.summaries(DEVICE)] == [oldest.id, newest.id]


def test_no_token_or_device_key_is_stored(sit, server):
    first, _, _ = sit(Match(gamenight.load("fishy")))
    with database(server.folder) as db:
        stored = "\n".join(db.iterdump())
    assert first.id in stored
    assert first.token not in stored
    assert DEVICE not in stored


def test_a_go_that_is_no_longer_legal_restarts_and_the_original_is_kept(sit, server):
    first, second, _ = sit(Match(gamenight.load("fishy"), seed=1))
    first.play("dock south")
    second.play("dock north")
    before = first.play("pick a1")
    server.stop()
    with database(server.folder) as db:
        db.execute("UPDATE goes SET go = replace(go, 'pick a1', 'dock west')")
    server.start()

    after = first.read(since=before["version"])
    assert "that go starts again" in after["notice"]
    assert after["events"][0]["kind"] == "spin"
    assert first.post("/actions", version=before["version"], action="pass").status_code == 409
    with database(server.folder) as db:
        ((original,),) = db.execute("SELECT record FROM originals")
    assert json.loads(original)["goes"][-1]["steps"][-1]["action"] == "dock west"
    server.restart()
    assert first.read(since=before["version"]) == {**after, "notice": None}


def test_one_damaged_game_does_not_harm_the_others(create, server):
    damaged, sound = (create("fishy", "human", "human")[0] for _ in range(2))
    server.stop()
    with database(server.folder) as db:
        db.execute("UPDATE goes SET go = '{' WHERE table_id = ?", (damaged.id,))
    server.start()
    assert damaged.get().json() == {"detail": "This stored game cannot be opened. It is damaged."}
    assert sound.play("dock south")["logged"] == 1
    assert damaged.delete().status_code == 200


def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path):
    with database(tmp_path) as db:
        db.execute("PRAGMA user_version = 99")
    path = tmp_path / "gamenight.sqlite3"
    for content, message in [(path.read_bytes(), "version 99"), (b"notes" * 99, "not a database")]:
        path.write_bytes(content)
        with pytest.raises(GamenightError, match=message):
            Store(tmp_path)
        assert path.read_bytes() == content


def test_an_older_database_is_migrated_once(tmp_path, monkeypatch):
    with closing(TableRegistry(tmp_path)) as tables:
        table, _ = tables.open(Match(gamenight.load("nemo")), DEVICE)
    monkeypatch.setattr(
        "gamenight.server.storage.database.MIGRATIONS", (*MIGRATIONS, "CREATE TABLE later (x)")
    )
    for _ in range(2):
        with closing(TableRegistry(tmp_path)) as tables:
            assert tables.table(table.id).payload(0, 0) == table.payload(0, 0)
    with database(tmp_path) as db:
        assert db.execute("SELECT count(*) FROM later").fetchone() == (0,)
