"""Whole games that a release stored, midway and finished, open whole. See keepsakes.py."""

import gzip
import json
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from gamenight import Match
from gamenight.core.records.replay import replay
from gamenight.server.table_registry import TableRegistry
from gamenight.server.tables.replays import Replay
from tests.keepsakes import DATABASE, MIDWAY, facts, play, served_facts
from tests.serving import DEVICE

FOLDERS = sorted((Path(__file__).parent / "fixtures").glob("played-*"))
STAGES = ("midway", "finished")
KEPT = [(folder, game, stage) for folder in FOLDERS for game in MIDWAY for stage in STAGES]


@pytest.fixture(params=KEPT, ids=lambda it: f"{it[0].name}-{it[1]}-{it[2]}")
def kept(request):
    folder, game, stage = request.param
    return SimpleNamespace(
        record=gzip.decompress((folder / f"{game}-{stage}.json.gz").read_bytes()),
        database=gzip.decompress((folder / f"{game}.sqlite3.gz").read_bytes()),
        **json.loads((folder / f"{game}-facts.json").read_bytes())[stage],
    )


def test_no_folder_has_gone():
    assert [it.name for it in FOLDERS] == ["played-1", "played-2"]


def test_a_record_opens_whole_and_every_go_replays(kept, tmp_path):
    (tmp_path / "saved.json").write_bytes(kept.record)
    match, stored = Match.load(tmp_path / "saved.json"), json.loads(kept.record)
    assert (match.notice, facts(match)) == (None, kept.match)
    assert match.game.rules.items() >= stored["rules"].items()
    assert [it.notice for it in replay(match.history())] == [None] * kept.match["goes"]
    assert all(line.strip() for seat in (0, 1, 2, None) for line in match.log(seat))
    assert facts(Match.from_record(match.record())) == kept.match


def test_a_table_opens_whole_and_plays_to_its_replay(kept, tmp_path):
    (tmp_path / DATABASE).write_bytes(kept.database)
    with closing(TableRegistry(tmp_path)) as tables:
        tables.bots.close()
        assert [it["host"] for it in tables.summaries(DEVICE)] == [True, True]
        table = tables.table(kept.id)
        assert [table.seat_of(it) for it in table.tokens_of(DEVICE)] == [0, 1, None]
        assert served_facts(table) == kept.table
        with table.held() as live:
            assert (live.match.notice, facts(live.match)) == (None, kept.match)
            play(table)
            film = Replay(live)
            first = film.frame(live, 0, 0, revealed=False, since=None)
            last = film.frame(live, film.index()["frames"] - 1, 0, revealed=False, since=None)
        assert first["outcome"] is None
        assert last["outcome"] == table.payload(0, 0)["outcome"] is not None
        assert last["talk"][0]["text"] == "Bonne chance à tous"
