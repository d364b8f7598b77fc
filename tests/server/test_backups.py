"""`gamenight backup` and `gamenight restore` lose nothing."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import gamenight
from gamenight import GamenightError, Match
from gamenight.cli.main import run
from gamenight.server.storage.backups import back_up, restore
from gamenight.server.storage.data_folder import sole_use
from gamenight.server.storage.database import FILE_NAME
from gamenight.server.table_registry import TableRegistry
from tests.serving import DEVICE, WORKERS


def games_in(folder):
    with closing(TableRegistry(folder, workers=WORKERS)) as tables:
        return {it["id"]: tables.store.read(it["id"]) for it in tables.summaries(DEVICE)}


def files_in(folder):
    return {it.name: it.read_bytes() for it in folder.glob(f"{FILE_NAME}*")}


def alter(file, script):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script)


@pytest.fixture
def crashed(tmp_path):
    """Gives a folder as a crash leaves it, with its one game only in the log, and that game."""

    def make(name):
        live = tmp_path / f"{name} before the crash"
        with closing(TableRegistry(live, workers=WORKERS)) as tables:
            tables.open(Match(gamenight.load("fishy")), DEVICE)[0].act(0, 1, "dock west")
            folder = shutil.copytree(live, tmp_path / name)
        assert (folder / FILE_NAME).stat().st_size == 4096
        return folder, games_in(live)

    return make


def test_a_backup_after_a_crash_is_one_file_with_every_game(crashed, tmp_path, capsys):
    folder, games = crashed("old ?#% é")
    (safe := tmp_path / "safe").mkdir()
    assert run(["backup", str(safe), "--data", str(folder)]) == 0
    (file,) = safe.iterdir()
    assert run(["restore", str(file), "--data", str(tmp_path / "new")]) == 0
    assert capsys.readouterr().out.splitlines() == [
        f"Backed up 1 game from {folder} to {file}",
        f"Restored 1 game to {tmp_path / 'new'}",
    ]
    assert games_in(tmp_path / "new") == games_in(folder) == games


def test_a_backup_while_the_server_runs_brings_back_the_seats(server, create, tmp_path):
    first, second, _ = create("fishy", "human", "human")
    first.play("dock west")
    file, _ = back_up(server.folder, tmp_path / "copy")
    second.play("dock north")
    server.stop()
    restore(server.folder, file)
    server.start()
    assert second.play("dock south")["view"]["docks"] == ["west", "south"]


def test_restoring_sets_games_and_their_log_aside_and_can_be_undone(crashed, tmp_path):
    (mine, my_games), (other, other_games) = crashed("mine"), crashed("other")
    before = files_in(other)
    former = restore(mine, other / FILE_NAME).former
    assert files_in(other) == before
    assert list(files_in(mine)) == [FILE_NAME]
    assert games_in(mine) == other_games
    assert games_in(restore(mine, former).former) == other_games
    assert games_in(mine) == my_games


def test_a_damaged_database_is_set_aside_as_it_is(crashed):
    (mine, _), (other, games) = crashed("mine"), crashed("other")
    (mine / FILE_NAME).write_bytes(b"")
    before = files_in(mine)
    assert files_in(restore(mine, other).former) == before
    assert games_in(mine) == games


def test_a_stale_log_beside_a_backup_is_not_read(crashed, tmp_path):
    (mine, games), (other, _) = crashed("mine"), crashed("other")
    file, _ = back_up(mine, tmp_path / "copy")
    shutil.copy(other / f"{FILE_NAME}-wal", f"{file}-wal")
    restore(other, file)
    assert games_in(other) == games


def overwrite(file, at, new):
    old = file.read_bytes()
    file.write_bytes(old[:at] + new + old[at + len(new) :])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "Cannot read"),
        (lambda it: it.write_bytes(b""), "not a backup"),
        (lambda it: it.write_text('{"game": "fishy"}'), "not a backup"),
        (lambda it: alter(it, "DROP TABLE goes"), "not a backup"),
        (lambda it: alter(it, "PRAGMA user_version=99"), "version 99.*Update gamenight"),
        (lambda it: it.write_bytes(it.read_bytes()[:-4096]), "damaged"),
        (lambda it: it.write_bytes(it.read_bytes()[:-1]), "damaged"),
        (lambda it: overwrite(it, 3 * 4096, bytes(4096)), "damaged"),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_changes(crashed, tmp_path, spoil, cause):
    file, _ = back_up(crashed("other")[0], tmp_path / "copy")
    spoil(file)
    mine, _ = crashed("mine")
    before = files_in(mine)
    with pytest.raises(GamenightError, match=cause):
        restore(mine, file)
    assert files_in(mine) == before
    assert not any(it.is_dir() for it in mine.iterdir())


def test_a_copy_without_its_log_is_refused(crashed, tmp_path):
    folder, _ = crashed("mine")
    with pytest.raises(GamenightError, match="lacks its -wal file"):
        restore(folder, Path(shutil.copy(folder / FILE_NAME, tmp_path)))


def test_a_restore_that_fails_halfway_puts_everything_back(crashed, monkeypatch):
    (mine, _), (other, _) = crashed("mine"), crashed("other")
    before, rename = files_in(mine), Path.rename

    def in_use(file, to):
        if file == mine / FILE_NAME:
            raise PermissionError(13, "It is open in another program")
        return rename(file, to)

    monkeypatch.setattr(Path, "rename", in_use)
    with pytest.raises(GamenightError, match="open in another program"):
        restore(mine, other)
    assert files_in(mine) == before


def test_a_folder_that_is_being_served_is_not_restored(crashed):
    (mine, games), (other, _) = crashed("mine"), crashed("other")
    with sole_use(mine), pytest.raises(GamenightError, match="Stop it first"):
        restore(mine, other)
    assert games_in(mine) == games


def test_a_backup_replaces_no_file_and_makes_no_empty_one(crashed, tmp_path):
    folder, games = crashed("mine")
    with pytest.raises(GamenightError, match="replaces nothing"):
        back_up(folder, folder / FILE_NAME)
    with pytest.raises(GamenightError, match="Cannot back up to"):
        back_up(folder, tmp_path / "missing" / "copy")
    with pytest.raises(GamenightError, match="no games in"):
        back_up(tmp_path / "mistyped", tmp_path)
    assert back_up(folder, tmp_path).file != back_up(folder, tmp_path).file
    assert games_in(folder) == games
