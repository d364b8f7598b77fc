"""A go that a release began ends under that release's rules, and the next has today's.

The release with position version 1 wrote the fixtures. Each record does something that the
corrected rules would not, and the database has two tables, one halfway through a Careful Move.
"""

import gzip
import json
import pickle
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

import gamenight
from gamenight import Match
from gamenight.core.chance import WAIT
from gamenight.core.records.record import Record
from gamenight.core.records.replay import replay
from gamenight.server.table_registry import TableRegistry
from tests.games.nemesis.story import Story
from tests.serving import DEVICE

FIXTURES = Path(__file__).parents[2] / "fixtures" / "former-rules"
RECORDS = json.loads(gzip.decompress((FIXTURES / "records.json.gz").read_bytes()))
each_record = pytest.mark.parametrize("record", RECORDS.values(), ids=RECORDS)


def cut(record, steps):
    """As it was saved after that many steps of its first go."""
    first = record["goes"][0]
    return record | {"goes": [first | {"steps": first["steps"][:steps]}]}


def notices(record):
    return [it.notice for it in replay(Record.from_json(record)) if it.notice]


def loaded(record):
    """Without the rolls that a match would make."""
    stored = Record.from_json(record)
    return Match.resume(stored, chance=WAIT)


@each_record
def test_it_replays_as_it_was_played_but_only_under_its_own_rules(record):
    assert notices(record) == []
    renewed = [go | {"position": go["position"] | {"version": 2}} for go in record["goes"]]
    assert notices(record | {"goes": renewed})


@each_record
def test_from_any_step_the_go_ends_as_it_did(record):
    first, second = record["goes"][:2]
    for steps in range(1, len(first["steps"]) + 1):
        match = loaded(cut(record, steps))
        told = [it for step in first["steps"][:steps] for it in step["events"]]
        assert (match.notice, [it.kind for it in match.events]) == (
            None,
            [it["kind"] for it in told],
        )
        for state in (match.state.clone(), pickle.loads(pickle.dumps(match.state))):
            for step in first["steps"][steps:]:
                state.apply_action(state.string_to_action(step["action"]), step["seat"])
            assert state.position() == second["position"] | {"version": 2}


@each_record
def test_from_any_step_bots_play_on_and_later_goes_have_todays_rules(record):
    bot = gamenight.make_bot("casual", seed=0)
    for steps in range(1, len(record["goes"][0]["steps"]) + 1):
        match = Match.from_record(cut(record, steps), seed=steps)
        while len(match.goes) < 3 and not match.state.is_terminal():
            seat = match.state.current_player()
            match.play(bot.choose(pickle.loads(pickle.dumps(match.perspective(seat)))), seat)
        assert [go.position["version"] for go in match.goes[:2]] == [1, 2]
        assert notices(match.record()) == []


def after_the_room(match):
    match.play("careful-move")
    match.play("room 6")
    return match.state.view(0)["step"]


def test_the_next_go_has_todays_rules():
    match = Match.from_record(cut(RECORDS["tape"], 5), seed=0)
    for step in ("pass", "done"):
        match.play(step)
    assert Story(match.state.clone()).play("careful-move", "room 17").next_step == "pay"


def test_a_position_or_a_go_with_no_step_has_todays_rules():
    record = cut(RECORDS["careful"], 0)
    resumed = Match.from_record(record)
    for match in (resumed, Match(resumed.game, position=record["goes"][0]["position"])):
        assert after_the_room(match) == "pay"
        assert Match.from_record(match.record()).state == match.state


def test_undo_keeps_the_former_rules_until_it_reaches_the_start_of_the_go():
    match = Match.from_record(cut(RECORDS["careful"], 2))
    match.undo(0)
    assert Story(match.state.resample(0, Random(0))).play("room 6").next_step == "declare"
    match.undo(0)
    assert after_the_room(match) == "pay"
    assert Match.from_record(match.record()).state == match.state


def test_a_version_1_position_from_the_middle_of_a_go_ends_that_go_as_it_would_have():
    state = Match.from_record(cut(RECORDS["careful"], 2)).state
    position = state.position() | {"version": 1}
    del position["pending"]["checksums"], position["pending"]["former_rules"]
    assert state.game.state_from_position(position) == state


def test_stored_tables_go_on_and_open_again(tmp_path):
    database = gzip.decompress((FIXTURES / "database.sqlite3.gz").read_bytes())
    (tmp_path / "gamenight.sqlite3").write_bytes(database)
    pay = ["pay search", "pay search"]
    scripts = {
        "declare": ["corridor 6-7", *pay],
        "round": ["careful-move", "room 6", *pay, "corridor 6-7"],
    }
    with closing(TableRegistry(tmp_path)) as tables:
        ids = [it["id"] for it in tables.summaries(DEVICE)]
        for table in map(tables.table, ids):
            for step in scripts.pop(table.payload(0, 0)["view"]["step"]):
                table.act(0, table.payload(0, 0)["version"], step)
    assert not scripts
    with closing(TableRegistry(tmp_path)) as tables:
        for table in map(tables.table, ids):
            with table.held() as live:
                assert (live.match.notice, live.match.state.view()["noise"]) == (
                    None,
                    ["6-7"],
                )
