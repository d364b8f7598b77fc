"""A course of training: rounds of games, each followed by a fit, kept in a folder as it goes."""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from dataclasses import asdict, dataclass
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean
from typing import Final

from gamenight.bots.coach import Coach
from gamenight.core import files
from gamenight.core.errors import GamenightError, require
from gamenight.core.jsontypes import Json
from gamenight.core.records.save_file import read_json
from gamenight.core.registry import game_class
from gamenight.lab.workers import Workers, WorkersLost
from gamenight.trainer.experience import Experience
from gamenight.trainer.learning import learn
from gamenight.trainer.tuning import CANDIDATES, Tuner, Weights

SEEDS: Final = 1_000_000  # those from here up are kept for measuring strength
RESULT: Final = "fitted.json"
_BATCH: Final = 50  # games
_REMEMBERED: Final = 4  # rounds that a fit learns from
_MOST_DEATHS: Final = 3  # of workers that were playing one batch
_POLL_SECONDS: Final = 0.1

Task = tuple[Callable[..., bytes], tuple[object, ...], int]  # a call, and the games that it plays


@dataclass(frozen=True)
class Plan:
    """`tune` rounds that move the weights, and then `learn` rounds that fit the models."""

    game: str
    tune: int
    learn: int
    games: int  # in a round
    seed: int  # of the first game

    def command(self) -> str:
        flags = f"--tune {self.tune} --learn {self.learn} --games {self.games} --seed {self.seed}"
        return f"gamenight train {self.game} FOLDER {flags}"


def coach_of(game: str) -> Coach:
    module = f"{game_class(game).__module__.rpartition('.')[0]}.training".lstrip(".")
    require(find_spec(module) is not None, f"The bots of {game} have nothing to train here.")
    coach: Coach = import_module(module).COACH
    return coach


def practise(game: str, fitted: Json, seeds: range) -> bytes:
    coach = coach_of(game)
    return Experience.of([coach.practise(fitted, seed) for seed in seeds]).to_bytes()


def duel(game: str, fitted: Json, pair: tuple[Weights, Weights], seeds: range) -> bytes:
    coach = coach_of(game)
    scores = [fmean(coach.score(fitted | {"weights": it}, seed) for seed in seeds) for it in pair]
    return json.dumps(scores).encode()


class Course:
    """All follows from the plan and the batches on disk, so a stop loses only those under way."""

    def __init__(self, plan: Plan, folder: Path) -> None:
        self.plan = plan
        self.folder = folder
        self.played = 0
        coach = coach_of(plan.game)
        require(
            coach.learns or not plan.learn,
            f"The bots of {plan.game} have no model to learn. Leave out --learn.",
        )
        self._start = self._open(coach)
        self._tunable = coach.tunable(self._start)

    def _open(self, coach: Coach) -> Json:
        """The figures to start from, which the folder keeps."""
        path, asked = self.folder / "course.json", asdict(self.plan)
        del asked["learn"]  # more rounds may be added
        if not path.exists():
            require(
                not self.folder.exists()
                or (self.folder.is_dir() and not any(self.folder.iterdir())),
                f"{self.folder} holds something else. Name a new folder, or that of a course.",
            )
            self.folder.mkdir(parents=True, exist_ok=True)
            files.write_text(path, json.dumps({"plan": asked, "start": read_json(coach.file)}))
        kept = read_json(path)
        if not isinstance(kept, dict) or kept.get("plan") != asked:
            began = kept.get("plan") if isinstance(kept, dict) else None
            raise GamenightError(
                f"{self.folder} began as another course: {json.dumps(began)}."
                " Repeat those flags, or name a new folder."
            )
        start: Json = kept["start"]
        return start

    def rounds(self, workers: Workers, tick: Callable[[], object]) -> Iterator[float]:
        """Gives each round's mean score, once its result is written. `tick` is called often."""
        plan, fitted = self.plan, self._start
        history = [*fitted.get("made_by", []), plan.command()]
        tuner = Tuner(self._tunable, plan.seed)
        for number in range(plan.tune + plan.learn):
            seeds = range(plan.seed, SEEDS)[number * plan.games : (number + 1) * plan.games]
            path = self._room(number) / "round.json"
            if number < plan.tune:
                each = len(seeds) // (2 * CANDIDATES)
                tasks: list[Task] = [
                    (duel, (plan.game, fitted, pair, seeds[at * each :][:each]), 2 * each)
                    for at, pair in enumerate(tuner.ask())
                ]
                scores = [
                    json.loads(it.read_bytes()) for it in self._play(number, tasks, workers, tick)
                ]
                tuner.tell([own - best for own, best in scores])
                fitted, score = fitted | {"weights": tuner.best()}, fmean(map(fmean, scores))
            else:
                batches = [seeds[at:][:_BATCH] for at in range(0, len(seeds), _BATCH)]
                self._play(
                    number,
                    [(practise, (plan.game, fitted, it), len(it)) for it in batches],
                    workers,
                    tick,
                )
                if not path.exists():
                    files.write_text(path, json.dumps(self._learn(number, fitted)))
                fitted, score = json.loads(path.read_bytes())
            text = json.dumps(fitted | {"made_by": history}, indent=2, sort_keys=True)
            files.write_text(self.folder / RESULT, text + "\n")
            yield score

    def _learn(self, number: int, fitted: Json) -> tuple[Json, float]:
        recent = range(self.plan.tune, number + 1)[-_REMEMBERED:]
        paths = [path for it in recent for path in sorted(self._room(it).glob("*.batch"))]
        experience = Experience.joined([Experience.from_bytes(it.read_bytes()) for it in paths])
        return learn(experience, fitted), float(experience.scores[-self.plan.games :].mean())

    def _room(self, number: int) -> Path:
        return self.folder / f"round-{number + 1}"

    def _play(
        self, number: int, tasks: list[Task], workers: Workers, tick: Callable[[], object]
    ) -> list[Path]:
        """Each task's result goes to a file, unless it is there already."""
        self._room(number).mkdir(exist_ok=True)
        paths = [self._room(number) / f"{at:06}.batch" for at in range(len(tasks))]
        waiting = [at for at, path in enumerate(paths) if not path.exists()]
        self.played += sum(it[2] for it in tasks) - sum(tasks[at][2] for at in waiting)
        sent: dict[Future[bytes], int] = {}
        deaths: Counter[int] = Counter()
        while waiting or sent:
            while waiting and len(sent) < 2 * max(1, workers.count()):
                call, arguments, _ = tasks[waiting[0]]
                sent[workers.submit(call, *arguments)] = waiting.pop(0)
            for future in wait(sent, _POLL_SECONDS, FIRST_COMPLETED).done:
                at = sent.pop(future)
                try:
                    data = future.result()
                except (Exception, CancelledError) as error:
                    deaths[at] += 1
                    if not workers.is_death(error) or deaths[at] == _MOST_DEATHS:
                        raise WorkersLost(f"A worker cannot play: {error!r}.") from error
                    waiting.append(at)
                else:
                    _write(paths[at], data)
                    self.played += tasks[at][2]
            tick()
        return paths


def _write(path: Path, data: bytes) -> None:
    """Whole or not at all."""
    draft = path.with_suffix(".tmp")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
