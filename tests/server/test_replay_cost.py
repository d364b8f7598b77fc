"""A long game's replay must be ready before the page stops waiting for it."""

import gamenight
from gamenight import Match
from gamenight.games.nemo import schema


def test_finding_the_frames_reads_each_position_once(sit, monkeypatch):
    match = Match(gamenight.load("nemo", max_turns=5), ["random", "random"], seed=1)
    match.play_bots()
    *_, spectator = sit(match)
    read, opened = schema.restore, []

    def counted(state, position):
        opened.append(position)
        return read(state, position)

    monkeypatch.setattr(schema, "restore", counted)
    assert spectator.get("/replay").json()["frames"] > 5
    assert len(opened) == len(match.goes)
