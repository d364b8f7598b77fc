"""A save that is kept current in place."""

import os
from random import Random

import pytest

import gamenight
from gamenight import GamenightError, Match
from gamenight.core.records import save_file
from gamenight.core.records.save_file import SaveFile


def kept(match, path):
    match.save(path)
    return SaveFile(path, match.history())


def step(match, rng):
    match.play(rng.choice(match.state.legal_actions()))


@pytest.fixture
def writes(monkeypatch):
    sizes, write = [], save_file._write_at
    monkeypatch.setattr(save_file, "_write_at", lambda *it: (sizes.append(len(it[2])), write(*it)))
    return sizes


@pytest.mark.parametrize("name", ["fishy", "nemesis"])
def test_it_is_always_what_a_whole_save_would_be(tmp_path, name):
    match, rng = Match(gamenight.load(name, players=2), seed=2), Random(2)
    file = kept(match, tmp_path / "game.json")
    for _ in range(60):
        seat = match.state.current_player()
        step(match, rng)
        if name == "nemesis" and rng.random() < 0.2:
            match.claim("course mars", 0)
        file.update(match.history())
        if rng.random() < 0.4 and match.can_undo(seat):
            match.undo(seat)
            step(match, rng)
            file.update(match.history())
        assert file.path.read_text("utf-8") == match.history().dumps()
    assert list(tmp_path.iterdir()) == [file.path]


def test_a_move_writes_only_the_end_and_a_prompt_with_no_move_writes_nothing(tmp_path, writes):
    match, rng = Match(gamenight.load("nemo"), seed=1), Random(1)
    while len(match.goes) < 100:
        step(match, rng)
    file = kept(match, tmp_path / "game.json")
    file.update(match.history())
    assert writes == []
    step(match, rng)
    file.update(match.history())
    assert 0 < sum(writes) < file.path.stat().st_size / 20


@pytest.mark.parametrize("torn", ["journal", "save"])
def test_a_power_cut_in_the_middle_of_a_write_leaves_the_game_as_it_was(
    tmp_path, monkeypatch, torn
):
    match, rng, write = Match(gamenight.load("fishy"), seed=1), Random(1), save_file._write_at
    file = kept(match, tmp_path / "game.json")
    before, left = match.record(), {}

    def cut(path, start, data):
        if (path == file.path) == (torn == "save") and not left:
            write(path, start, data[: len(data) // 2])
            left.update({it: it.read_bytes() for it in tmp_path.iterdir()})
        write(path, start, data)

    monkeypatch.setattr(save_file, "_write_at", cut)
    step(match, rng)
    file.update(match.history())
    for path, contents in left.items():
        path.write_bytes(contents)
    assert Match.load(file.path).record() == before


def test_a_full_disk_leaves_the_file_whole_and_the_next_write_catches_up(tmp_path, monkeypatch):
    match, rng, sync = Match(gamenight.load("fishy"), seed=1), Random(1), os.fsync
    file = kept(match, tmp_path / "game.json")
    before, room = file.path.read_bytes(), file.path.stat().st_size

    def full(descriptor):
        if os.fstat(descriptor).st_size > room:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    step(match, rng)
    with pytest.raises(GamenightError, match=r"Cannot write .*No space left"):
        file.update(match.history())
    assert (file.path.read_bytes(), list(tmp_path.iterdir())) == (before, [file.path])
    monkeypatch.setattr(os, "fsync", sync)
    assert file.is_intact()
    file.update(match.history())
    assert Match.load(file.path).record() == match.record()


def test_ctrl_c_just_after_a_write_leaves_the_file_ours(tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    match, rng = Match(gamenight.load("fishy"), seed=1), Random(1)
    file = kept(match, tmp_path / "game.json")
    step(match, rng)
    with monkeypatch.context() as patch:
        patch.setattr(SaveFile, "_stat", interrupt)
        with pytest.raises(KeyboardInterrupt):
            file.update(match.history())
    assert file.is_intact()
    step(match, rng)
    file.update(match.history())
    assert Match.load(file.path).record() == match.record()


def test_a_file_that_was_only_touched_is_still_ours(tmp_path):
    file = kept(Match(gamenight.load("fishy")), tmp_path / "game.json")
    os.utime(file.path, (0, 0))
    assert file.is_intact()
    file.path.write_text("{}")
    assert not file.is_intact()
