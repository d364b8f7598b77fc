"""What is kept of games that went wrong stays small, and plays them again."""

import csv
from pathlib import Path

import gamenight
from gamenight.core.records.replay import replay
from gamenight.lab import playing
from tests.lab.bench import Inline, Lucky, Run, job_of


class Ranter(Lucky):
    def choose(self, perspective):
        raise ValueError("\x1b[2J" + "no " * 10**5)


def listed(name):
    return list(csv.DictReader(Path(f"{name}-unfinished/games.csv").read_text().splitlines()))


def test_a_long_game_keeps_its_end_and_its_seed_gives_the_whole(monkeypatch):
    monkeypatch.setattr(playing, "RECORDED_STEPS", 100)
    job = job_of("nemo", "random,random", 1, "max_turns=150")
    Run(job)
    (line,) = listed("nemo")
    whole = gamenight.Match(job.rule_sets[0].game, line["seats"].split(","), seed=int(line["seed"]))
    whole.play_bots()
    saved = gamenight.Match.load("nemo-unfinished/game-1.json")
    assert 100 <= sum(len(go.entries) for go in saved.goes) < 120
    assert saved.state == whole.state
    assert saved.log() == whole.log()[-len(saved.log()) :]
    assert not any(frame.notice for frame in replay(saved.history()))


def test_only_the_first_games_get_records_however_they_are_shared_out(monkeypatch):
    made, record = [], playing._record
    monkeypatch.setattr(playing, "_record", lambda *it: made.append(None) or record(*it))
    run = Run(job_of("fishy", "random,random", 300, "max_turns=1"), Inline(2))
    assert {it.name for it in Path("fishy-unfinished").iterdir()} == {
        "games.csv",
        *(f"game-{number}.json" for number in range(1, 21)),
    }
    assert [it["seed"] for it in listed("fishy")] == [it["seed"] for it in run.rows]
    assert len(made) < 150


def test_a_huge_error_is_cut_down_and_made_plain():
    run = Run(job_of("fishy", f"{__name__}:Ranter,random", 1))
    note = Path("fishy-unfinished/game-1.txt").read_text("utf-8")
    assert (len(run.rows[0]["problem"]) < 400, len(note) < 21_000) == (True, True)
    assert "in choose" in note
    assert "\x1b" not in note + run.rows[0]["problem"]
