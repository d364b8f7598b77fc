"""The trainer, on a toy whose answers are known, and on the real games."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from math import exp, log
from random import Random

import pytest

from gamenight.bots.coach import Coach, Episode, Position, Trial
from gamenight.cli.main import run
from gamenight.core.errors import GamenightError
from gamenight.lab.process import ProcessDied
from gamenight.lab.workers import WorkersLost
from gamenight.trainer import course, playing
from gamenight.trainer.course import Course, Plan

SHIPPED = {
    "weights": {"nerve": 1.0, "idle": 1.0},
    "chance": {"all": {}},
    "moves": {"heals": 1.0},
    "focused": {},
}


def chance(health):
    return 1 / (1 + exp(-2 * health))


class Toy(Coach):
    """Health decides a game. A move that heals is worth more than its rating says."""

    learns = True
    focuses = ("plague",)

    def score(self, fitted, seed):
        return Random(seed).random() / 2 + exp(-(log(fitted["weights"]["nerve"] / 2) ** 2)) / 2

    def practise(self, fitted, seed):
        rng = Random(seed)
        health, heals = rng.uniform(-1, 1), rng.choice((-1, 1))
        now, later = Position("all", {"health": health}), Position("all", {"health": health})
        other = Position("all", {"health": health + 0.1 * heals})
        won = float(rng.random() < chance(health))
        trial = Trial(now, later, other, {"heals": heals, "fidgets": rng.random()}, 0.0)
        return Episode(won, [[now, later, Position(result=won)]], [trial])

    def practise_on(self, focus, fitted, seed):
        """In a plague, the move that heals is the wrong one."""
        episode = self.practise(fitted, seed)
        (trial,) = episode.trials
        turned = trial.difference | {"heals": -trial.difference["heals"]}
        return replace(episode, trials=[replace(trial, difference=turned)])


class Team(ThreadPoolExecutor):
    """Its workers die at the given calls."""

    def __init__(self, deaths=()):
        super().__init__(1)
        self.calls, self.deaths = 0, deaths

    def count(self):
        return 1

    def is_death(self, error):
        return isinstance(error, ProcessDied)

    def submit(self, call, *arguments):
        self.calls += 1
        return super().submit(self.die if self.calls in self.deaths else call, *arguments)

    def die(self, *_):
        raise ProcessDied


@pytest.fixture
def train(tmp_path, monkeypatch):
    toy = Toy()
    toy.file = tmp_path / "shipped.json"
    toy.file.write_text(json.dumps(SHIPPED))
    for module in (course, playing):
        monkeypatch.setattr(module, "coach_of", lambda _: toy)

    def go(folder, tune, learn, games=200, team=None, focus=""):
        plan = Plan("toy", tune, learn, games, 0, focus=focus)
        with team or Team() as workers:
            list(Course(plan, tmp_path / folder).rounds(workers, int))
        return json.loads((tmp_path / folder / "fitted.json").read_text())

    return go


def test_tuning_finds_the_best_weight(train):
    assert train("it", 8, 0)["weights"]["nerve"] == pytest.approx(2, rel=0.2)


def test_learning_finds_the_chance_of_winning_and_the_move_that_raises_it(train):
    fitted = train("it", 0, 2, 1000)
    assert fitted["chance"]["all"]["health"] == pytest.approx(2, rel=0.15)
    assert fitted["moves"]["heals"] > 5 > 1 > abs(fitted["moves"].get("fidgets", 0))
    assert fitted["made_by"] == [
        "gamenight train toy FOLDER --tune 0 --learn 2 --games 1000 --seed 0"
    ]


def test_a_focus_learns_moves_of_its_own_and_changes_nothing_else(train):
    fitted = train("it", 0, 1, 1000, focus="plague")
    assert fitted["focused"]["plague"]["heals"] < -5
    made_by = ["gamenight train toy FOLDER --tune 0 --learn 1 --games 1000 --seed 0 --focus plague"]
    assert fitted | {"focused": {}} == SHIPPED | {"made_by": made_by}


@pytest.mark.parametrize(
    ("tune", "focus", "reason"), [(0, "famine", "is one of plague"), (1, "plague", "cannot --tune")]
)
def test_a_focus_that_cannot_be_trained_is_refused(train, tmp_path, tune, focus, reason):
    with pytest.raises(GamenightError, match=reason):
        train("it", tune, 1, focus=focus)
    assert not (tmp_path / "it").exists()


def test_a_course_that_was_stopped_ends_as_one_that_was_not_and_replays_nothing(train):
    whole, resumed = Team(), Team()
    expected = train("whole", 2, 2, team=whole)
    with pytest.raises(WorkersLost):
        train("stopped", 2, 2, team=Team(deaths=range(150, 999)))
    assert train("stopped", 2, 2, team=resumed) == expected
    assert resumed.calls == whole.calls - 149


def test_a_stopped_course_claims_only_the_rounds_that_it_has_played(train, tmp_path):
    with pytest.raises(WorkersLost):
        train("it", 2, 2, team=Team(deaths=range(150, 999)))
    assert json.loads((tmp_path / "it" / "fitted.json").read_text())["made_by"] == [
        "gamenight train toy FOLDER --tune 1 --learn 0 --games 200 --seed 0"
    ]


@pytest.mark.parametrize(
    "name", ["round-1/000003.batch", "round-2/000001.batch", "round-2/round.json"]
)
@pytest.mark.parametrize("kept", [0, 20])
def test_a_file_that_was_cut_short_is_named_and_then_made_again(train, tmp_path, name, kept):
    expected, path = train("it", 1, 2), tmp_path / "it" / name
    path.write_bytes(path.read_bytes()[:kept])
    (tmp_path / "it" / "round-3" / "round.json").unlink()
    with pytest.raises(GamenightError, match=f"{path.name} is damaged"):
        train("it", 1, 2)
    path.unlink()
    assert train("it", 1, 2) == expected


def test_the_games_of_a_worker_that_died_are_played_again(train):
    assert train("unlucky", 0, 1, team=Team(deaths=[2])) == train("lucky", 0, 1)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("nemesis new", "Give some rounds"),
        ("nemesis new --tune 1 --games 50", "multiple of 200"),
        ("nemesis new --learn 1 --seed 999999", "kept for measuring"),
        ("nemesis new --learn 1 --workers 0", "--workers must be"),
        ("nemesis used --learn 1", "holds something else"),
        ("nemesis used/notes.txt --learn 1", "Cannot write"),
        ("nemesis used/notes.txt/new --learn 1", "Cannot write"),
        ("nemesis damaged --learn 1", "is damaged"),
        ("nemo begun --learn 1", "nemo FOLDER --tune 0 --learn 1 --games 50 --seed 0 --fresh"),
        ("nemesis new --learn 1 --fresh", "no network"),
        ("fishy new --learn 1", "no model to learn"),
        ("nemo new --tune 1", "no weights to tune"),
        ("chess new --tune 1", "chess"),
    ],
)
def test_a_bad_command_says_why_and_makes_nothing(flags, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Course(Plan("nemo", 0, 1, 50, 0, fresh=True), tmp_path / "begun")
    for folder, file in (("used", "notes.txt"), ("damaged", "course.json")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / file).write_text("{}")
    assert run(["train", *flags.split()]) == 2
    assert message in " ".join(capsys.readouterr().err.split())
    assert len(list(tmp_path.rglob("*"))) == 6


@pytest.mark.parametrize(("since_the_last_tick", "steps"), [(0, 2), (60, 1)])
def test_ctrl_c_waits_for_the_next_tick_unless_a_model_is_being_fitted(
    since_the_last_tick, steps, tmp_path, monkeypatch, capsys
):
    def rounds(course, workers, tick):
        times.append(since_the_last_tick)
        signal.raise_signal(signal.SIGINT)
        times.append(since_the_last_tick)
        tick()
        yield 0.5

    times = [0]
    monkeypatch.setattr("gamenight.cli.train.monotonic", lambda: times[-1])
    monkeypatch.setattr(Course, "rounds", rounds)
    assert run(["train", "nemo", str(tmp_path), "--learn", "1"]) == 130
    assert len(times) == 1 + steps
    assert capsys.readouterr().err.startswith("Stopped after 0 of 4000 games.")


def test_fishy_plays_by_the_weights_that_it_is_handed():
    coach = course.coach_of("fishy")
    fitted = json.loads(coach.file.read_text())
    assert coach.score(fitted, 0) in (0, 0.5, 1)
    with pytest.raises(ZeroDivisionError):
        coach.score({"weights": fitted["weights"] | {"variance": 0.0}}, 0)


@pytest.mark.lengthy
def test_the_command_trains_nemesis_on_the_labs_workers(tmp_path, capsys):
    assert (
        run(["train", "nemesis", str(tmp_path), "--learn", "1", "--games", "11", "--workers", "1"])
        == 0
    )
    assert "Round 1 of 1, learning: won " in capsys.readouterr().err
    fitted = json.loads((tmp_path / "fitted.json").read_text())
    assert {"solo", "semi-coop", "coop"} <= set(fitted["chance"])
    assert fitted["moves"]["Move"]
