"""A course of training: rounds of games, each followed by a fit, kept in a folder as it goes."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Final, TypeVar
from zipfile import BadZipFile

from gamenight.core import files
from gamenight.core.errors import GamenightError, require
from gamenight.core.jsontypes import Json
from gamenight.lab.workers import Workers, WorkersLost
from gamenight.trainer.experience import Experience
from gamenight.trainer.learning import learn
from gamenight.trainer.network import learn_network
from gamenight.trainer.playing import coach_of, duel, practise
from gamenight.trainer.tuning import CANDIDATES, Tuner

SEEDS: Final = 1_000_000  # those from here up are kept for measuring strength
RESULT: Final = "fitted.json"
_BATCH: Final = 50  # games
_REMEMBERED: Final = 4  # rounds that a fit learns from
_MOST_DEATHS: Final = 3  # of workers that were playing one batch
_POLL_SECONDS: Final = 0.1

T = TypeVar("T")
Task = tuple[Callable[..., bytes], tuple[object, ...], int]  # a call, and the games that it plays


@dataclass(frozen=True)
class Plan:
    """`tune` rounds that move the weights, and then `learn` rounds that fit the models."""

    game: str
    tune: int
    learn: int
    games: int  # in a round
    seed: int  # of the first game
    fresh: bool = False  # whether it starts from nothing, and not from the shipped figures
    focus: str = ""  # the one kind of game that it plays, and learns the moves for

    def command(self) -> str:
        flags = f"--tune {self.tune} --learn {self.learn} --games {self.games} --seed {self.seed}"
        flags += " --fresh" * self.fresh + f" --focus {self.focus}" * bool(self.focus)
        return f"gamenight train {self.game} FOLDER {flags}"


class Course:
    """All follows from the plan and the batches on disk, so a stop loses only those under way."""

    def __init__(self, plan: Plan, folder: Path) -> None:
        self.plan = plan
        self.folder = folder
        self.played = 0
        self._coach = coach = coach_of(plan.game)
        require(
            coach.learns or not plan.learn,
            f"The bots of {plan.game} have no model to learn. Leave out --learn.",
        )
        require(
            not plan.tune or bool(coach.tunable(json.loads(coach.file.read_bytes()))),
            f"The bots of {plan.game} have no weights to tune. Leave out --tune.",
        )
        require(
            coach.network is not None or not plan.fresh,
            f"The bots of {plan.game} have no network to learn afresh. Leave out --fresh.",
        )
        if plan.focus:
            require(bool(coach.focuses), f"The bots of {plan.game} have no focus. Leave it out.")
            require(plan.focus in coach.focuses, f"--focus is one of {', '.join(coach.focuses)}.")
            require(not plan.tune, "The weights serve every game, so --focus cannot --tune them.")
        self._start = self._open()

    def _open(self) -> Json:
        """The figures to start from, which the folder keeps."""
        path = self.folder / "course.json"
        if not path.exists():
            _make(self.folder)
            require(
                not any(self.folder.iterdir()),
                f"{self.folder} holds something else. Name a new folder, or that of a course.",
            )
            asked = asdict(self.plan)
            del asked["learn"]  # more rounds may be added
            start = {} if self.plan.fresh else json.loads(self._coach.file.read_bytes())
            files.write_text(path, json.dumps({"plan": asked, "start": start}))
        with _reading(path, "Name a new folder."):
            kept = json.loads(files.read_bytes(path))
            began, start = Plan(**kept["plan"], learn=self.plan.learn), dict(kept["start"])
        require(
            began == self.plan,
            f"{self.folder} began as another course. Carry it on with `{began.command()}`,"
            " or name a new folder.",
        )
        return start

    def rounds(self, workers: Workers, tick: Callable[[], object]) -> Iterator[float]:
        """Gives each round's mean score, once its result is written. `tick` is called often."""
        plan, fitted = self.plan, self._start
        history = fitted.get("made_by", [])
        tuner = Tuner(self._coach.tunable(fitted), plan.seed) if plan.tune else None
        for number in range(plan.tune + plan.learn):
            seeds = range(plan.seed, SEEDS)[number * plan.games : (number + 1) * plan.games]
            path = self._room(number) / "round.json"
            if tuner and number < plan.tune:
                each = len(seeds) // (2 * CANDIDATES)
                tasks: list[Task] = [
                    (duel, (plan.game, fitted, pair, seeds[at * each :][:each]), 2 * each)
                    for at, pair in enumerate(tuner.ask())
                ]
                scores = [_read(it, json.loads) for it in self._play(number, tasks, workers, tick)]
                tuner.tell([own - best for own, best in scores])
                fitted, score = fitted | {"weights": tuner.best()}, fmean(map(fmean, scores))
            else:
                batches = [seeds[at:][:_BATCH] for at in range(0, len(seeds), _BATCH)]
                self._play(
                    number,
                    [(practise, (plan.game, plan.focus, fitted, it), len(it)) for it in batches],
                    workers,
                    tick,
                )
                if not path.exists():
                    files.write_text(path, json.dumps(self._learn(number, fitted)))
                fitted, score = _read(path, json.loads)
            done = replace(
                plan, tune=min(number + 1, plan.tune), learn=max(0, number + 1 - plan.tune)
            )
            text = json.dumps(
                fitted | {"made_by": [*history, done.command()]}, indent=2, sort_keys=True
            )
            files.write_text(self.folder / RESULT, text + "\n")
            yield score

    def _learn(self, number: int, fitted: Json) -> tuple[Json, float]:
        recent = range(self.plan.tune, number + 1)[-_REMEMBERED:]
        paths = [path for it in recent for path in sorted(self._room(it).glob("*.batch"))]
        experience = Experience.joined([_read(it, Experience.from_bytes) for it in paths])
        if spec := self._coach.network:
            learned = learn_network(experience, fitted, spec)
        else:
            learned = learn(experience, fitted, self.plan.focus)
        return learned, float(experience.scores[-self.plan.games :].mean())

    def _room(self, number: int) -> Path:
        return self.folder / f"round-{number + 1}"

    def _play(
        self, number: int, tasks: list[Task], workers: Workers, tick: Callable[[], object]
    ) -> list[Path]:
        """Each task's result goes to a file, unless it is there already."""
        _make(self._room(number))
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
                except CancelledError:
                    raise WorkersLost("The connection to the workers was lost.") from None
                except Exception as error:
                    deaths[at] += 1
                    if not workers.is_death(error) or deaths[at] == _MOST_DEATHS:
                        raise WorkersLost(f"A worker cannot play: {error!r}.") from error
                    waiting.append(at)
                else:
                    files.write_bytes(paths[at], data)
                    self.played += tasks[at][2]
            tick()
        return paths


def _make(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise files.cannot_write(folder, error) from None


@contextmanager
def _reading(path: Path, remedy: str) -> Iterator[None]:
    try:
        yield
    except GamenightError:
        raise
    except (ValueError, KeyError, TypeError, EOFError, BadZipFile):
        raise GamenightError(f"{path} is damaged, or is not part of a course. {remedy}") from None


def _read(path: Path, parse: Callable[[bytes], T]) -> T:
    with _reading(path, "Delete it, and the same command makes it again."):
        return parse(files.read_bytes(path))
