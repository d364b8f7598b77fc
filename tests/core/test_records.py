"""Saves: damaged, foreign, newer, and written under rules that have since been corrected."""

import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

import gamenight
from gamenight import GamenightError, Match
from gamenight.core.records.record import Record
from gamenight.core.records.replay import replay
from gamenight.games.fishy import Fishy


def under_way(name="fishy"):
    """A match some turns in, with a move half made."""
    match = Match(gamenight.load(name), seed=3)
    while match.state.turn < 4 or match.state.view()["step"] not in ("to", "at"):
        match.play(match.state.legal_actions()[0])
    return match


def edited(path, value):
    record = holder = under_way().record()
    *way, last = path
    for key in way:
        holder = holder[key]
    holder[last] = value
    return json.dumps(record).encode()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "stops being JSON at line 1, column 1"),
        (under_way().history().dumps()[:900].encode(), "damaged, or not a gamenight save"),
        (b"\x89PNG\xff\x00", "not a text file"),
        (b"[" * 100_000, "too deep"),
        (b"[1]", "not a gamenight save"),
        (b'{"name": "other"}', 'not a gamenight save.*"format": "gamenight-record"'),
        (edited(["version"], 2), "format version 2, and this gamenight reads up to 1. Update"),
        (edited(["version"], "1"), "damaged.*At version"),
        (edited(["game"], "chess"), "no game 'chess'.*fishy"),
        (edited(["options", "players"], 3), "list of 3 seats"),
        (edited(["rules", "die"], []), "damaged.*die has 0 entries"),
        (edited(["goes"], []), "damaged.*At goes"),
        (edited(["goes", -1, "steps", 0, "action"], "fly"), "unknown move 'fly'"),
        (edited(["goes", -1, "steps", -1, "seat"], 7), "seat that is not at the table"),
        (edited(["goes", 1, "steps", 0, "events", 0, "data"], {}), "Go 2 has an unreadable 'spin'"),
        (edited(["goes", 1, "position", "piles"], {}), "Go 2 cannot be read.* blue fish"),
        (edited(["goes", -1, "position", "version"], 9), "version 9; this gamenight reads up to 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_save_gets_one_message_and_is_left_alone(tmp_path, content, message):
    path = tmp_path / "game.json"
    path.write_bytes(content)
    with pytest.raises(GamenightError, match=message) as refusal:
        Match.load(path)
    assert str(path) in str(refusal.value)
    assert "\n" not in str(refusal.value)
    assert (path.read_bytes(), os.listdir(tmp_path)) == (content, ["game.json"])  # noqa: PTH208


@pytest.mark.parametrize(
    "place", [["seats", 0, "player"], ["goes", 1, "steps", 0, "events", 0, "data", "heading"]]
)
def test_a_save_that_opens_can_be_saved_again_even_with_half_a_letter_in_it(tmp_path, place):
    path, content = tmp_path / "game.json", edited(place, "\ud800")
    path.write_bytes(content)
    Match.load(path).save(path)
    assert json.loads(path.read_text("utf-8")) == json.loads(content)


def places(value, way=()):
    """The way to everything inside some JSON."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    return [place for key in keys for place in [(*way, key), *places(value[key], (*way, key))]]


RECORDS = {name: under_way(name).record() for name in ("fishy", "nemo")}
PLACES = {name: places(record) for name, record in RECORDS.items()}
JUNK = st.sampled_from(
    [None, True, -1, 0, 1, 10**30, 1.5, "", "a1", "é\x00", [], [[]], {}, {"": 0}]
)


@settings(max_examples=400)
@given(data=st.data(), name=st.sampled_from(sorted(RECORDS)), junk=JUNK)
def test_junk_anywhere_in_a_record_is_refused_or_harmless(data, name, junk):
    record = holder = json.loads(json.dumps(RECORDS[name]))
    *way, last = data.draw(st.sampled_from(PLACES[name]))
    for key in way:
        holder = holder[key]
    holder[last] = junk
    try:
        match = Match.from_record(record)
        frames = list(replay(match.history()))
    except GamenightError:
        return
    assert len(frames) == len(match.goes)
    assert len(match.log()) <= len(match.events)
    assert match.state.is_terminal() or match.state.legal_actions()


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path, match = tmp_path / "game.json", under_way()
    match.save(path)
    before = path.read_bytes()
    match.play(match.state.legal_actions()[0])

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(GamenightError, match=r"Cannot write .*No space left"):
        match.save(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    path, match = tmp_path / "pipe", Match(gamenight.load("fishy"))
    os.mkfifo(path)
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        match.save(path)
        assert (path.is_fifo(), pipe.read()) == (True, match.history().dumps().encode())


def test_a_record_holds_no_seed():
    assert "987654321" not in json.dumps(Match(gamenight.load("nemo"), seed=987654321).record())


def test_resuming_restarts_only_the_go_that_is_no_longer_legal(tmp_path):
    match, path = under_way(), tmp_path / "game.json"
    record = match.record()
    record["goes"][-1]["steps"][-1]["action"] = "dock east"
    path.write_text(json.dumps(record))

    resumed = Match.load(path, seed=1)
    assert "that go starts again" in resumed.notice
    kept = len(record["goes"]) - 1
    assert resumed.record()["goes"][:kept] == record["goes"][:kept]
    assert resumed.goes[kept].position == record["goes"][-1]["position"]
    assert resumed.state.asked_seats()

    resumed.save(path)
    resumed.save(path)
    assert sorted(it.name for it in tmp_path.iterdir()) == ["game-original.json", "game.json"]
    assert json.loads((tmp_path / "game-original.json").read_text()) == record
    assert Match.load(path).notice is None


@pytest.mark.parametrize(
    ("action", "trouble"), [("dock east", "is not legal"), ("pass", "leads to another position")]
)
def test_a_replay_says_where_the_rules_differ_and_carries_on(action, trouble):
    match = under_way()
    record = match.record()
    at, go = next((n, go) for n, go in enumerate(record["goes"]) if len(go["steps"]) == 4)
    go["steps"][2:] = [{"seat": go["steps"][2]["seat"], "action": action, "events": []}]

    frames = list(replay(Record.from_json(record)))
    assert [n for n, frame in enumerate(frames) if frame.notice] == [at]
    assert trouble in frames[at].notice
    assert frames[at].state.position() == record["goes"][at + 1]["position"]
    assert frames[-1].state == match.state
    assert Match.from_record(record).notice is None


def test_an_old_position_is_migrated(monkeypatch):
    game = gamenight.load("fishy")
    today = under_way().goes[-1].position
    old = {("croc" if key == "crocodile" else key): value for key, value in today.items()}

    def rename(body):
        return {("crocodile" if key == "croc" else key): value for key, value in body.items()}

    monkeypatch.setattr(Fishy, "position_migrations", (rename,))
    assert game.state_from_position(old).position() == {**today, "version": 2}


def test_a_match_starts_only_from_a_position_with_nothing_pending():
    match = under_way()
    assert Match(match.game, position=match.goes[-1].position).state.turn >= match.state.turn
    with pytest.raises(GamenightError, match="nothing pending"):
        Match(match.game, position=match.state.position())
    with pytest.raises(GamenightError, match='"game": "nemo"'):
        Match(gamenight.load("nemo"), position=match.goes[-1].position)


MANY = 5000


@pytest.mark.parametrize(
    ("place", "junk"),
    [
        (["goes"], [{}] * MANY),
        (["seats"], [0] * MANY),
        (["talk"], [{}] * MANY),
        (["goes", 0, "steps"], [{}] * MANY),
        (["goes", 0], dict.fromkeys(map(str, range(MANY)))),
        (["goes", -1, "position", "piles"], dict.fromkeys(map(str, range(MANY)))),
        (["goes", -1, "position", "piles", "a1"], [None] * MANY),
    ],
    ids=lambda it: "" if len(it) == MANY else ".".join(map(str, it)),
)
def test_a_heap_of_faults_is_not_gone_through(place, junk):
    with pytest.raises(GamenightError) as refusal:
        Match.from_record(json.loads(edited(place, junk)))
    cause = refusal.value
    while not isinstance(cause, ValidationError):
        cause = cause.__context__
    assert cause.error_count() < MANY / 4


def test_rules_far_longer_than_any_file_are_refused_unread():
    with pytest.raises(GamenightError, match="take more than 2 MiB"):
        Match.from_record(json.loads(edited(["rules", "die"], [{}] * 600_000)))
