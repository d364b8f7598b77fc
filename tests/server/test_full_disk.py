"""Starting on a disk with no room. A limit on the size of files stands for that."""

import shutil
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

import gamenight
from gamenight import GamenightError, Match
from gamenight.server.refusals import Refusal
from gamenight.server.storage.store import Store
from gamenight.server.table_registry import TableRegistry
from tests.serving import DEVICE, WORKERS

resource = pytest.importorskip("resource")


@contextmanager
def full_disk():
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_stored_games_are_shown_and_go_on_once_there_is_room(tmp_path):
    with closing(TableRegistry(tmp_path, workers=WORKERS)) as tables:
        table_id = tables.open(Match(gamenight.load("fishy")), DEVICE)[0].id
    with full_disk():
        tables = TableRegistry(tmp_path, workers=WORKERS)
        assert [it["id"] for it in tables.summaries(DEVICE)] == [table_id]
        with pytest.raises(Refusal, match="nothing has changed"):
            tables.table(table_id).act(0, 1, "dock north")
    with closing(tables):
        tables.table(table_id).act(0, 1, "dock west")
    with closing(Store(tmp_path)) as store:
        assert store.read(table_id).revision == 2


def test_a_first_start_says_that_the_disk_is_full(tmp_path):
    with pytest.raises(GamenightError, match=r"the disk is full\. Make room"), full_disk():
        Store(tmp_path)


def test_a_commit_outlasts_a_power_cut_on_macos_too(tmp_path, monkeypatch):
    monkeypatch.undo()  # the tests' sparing of syncs
    with closing(Store(tmp_path)) as store:
        asked = [
            store._db.execute(f"PRAGMA {it}").fetchone() for it in ("fullfsync", "synchronous")
        ]
    assert asked == [(1,), (2,)]
