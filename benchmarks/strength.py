"""Measures the bots' strength for docs/bots.md: `python -m benchmarks.strength [ROW ...]`.

Game N of a row has the seed `--seed` + N, so only the MCTS rows, which go by the clock, vary
from run to run. Bots are tuned on seeds below 1,000,000.

Exits with 1 if a target is missed.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial
from multiprocessing import get_context
from time import process_time
from typing import Final

import gamenight
from benchmarks.sampling import Mean, Share, Z
from gamenight import Game, Match, Outcome
from gamenight.games.nemesis.packs.base.released import RELEASED

FIRST_SEED: Final = 1_000_000


@dataclass(frozen=True)
class Played:
    outcome: Outcome
    seat: int = 0  # the measured bot's
    tally: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Figure:
    text: str
    value: float = 0.0
    target: float | None = None

    @property
    def is_missed(self) -> bool:
        return self.target is not None and self.value < self.target

    def __str__(self) -> str:
        if self.target is None:
            return self.text
        return f"{self.text}; target {self.target:.0%}: {'MISSED' if self.is_missed else 'met'}"


# Playing. Each function takes a game's seed last.


@cache
def _load(name: str, players: int, **options: object) -> Game:
    return gamenight.load(name, players=players, **options)


def _finish(game: Game, seats: list[str], seed: int) -> Outcome:
    match = Match(game, seats, seed=seed)
    match.play_bots()
    outcome = match.state.outcome()
    assert outcome is not None
    return outcome


def against_casual(name: str, players: int, seed: int) -> Played:
    seats = ["expert" if seat == seed % players else "casual" for seat in range(players)]
    return Played(_finish(_load(name, players), seats, seed), seed % players)


def against_mcts(name: str, seed: int) -> Played:
    from benchmarks import strength_mcts  # needs the openspiel extra

    outcome, tally = strength_mcts.play(name, seed % 2, seed)
    return Played(outcome, seed % 2, tally)


def solo(bot: str, seed: int) -> Played:
    character = RELEASED.characters[seed % len(RELEASED.characters)]
    outcome = _finish(_load("nemesis", 1, characters=(character,)), [bot], seed)
    return Played(outcome, tally={character: 1})


def crew(mode: str, players: int, seed: int) -> Played:
    return Played(_finish(_load("nemesis", players, mode=mode), ["expert"] * players, seed))


# Counting


def _share(what: str, results: list[bool], target: float | None = None) -> Figure:
    if not results:
        return Figure(f"{what}: no games", 0.0, target)
    share = Share.of(results)
    return Figure(f"{what}: {share.hits} of {share.games}, {share}", share.value, target)


def duels(target: float | None, games: list[Played]) -> Iterator[Figure]:
    decided = [game for game in games if len(game.outcome.winners) == 1]
    won = [game.outcome.winners == (game.seat,) for game in decided]
    yield _share("expert wins, of the games that one player wins", won, target)
    tally: Counter[str] = Counter()
    for game in games:
        tally.update(game.tally)
    if tally["mcts"]:
        times = [1000 * tally[f"{side} seconds"] / tally[side] for side in ("expert", "mcts")]
        yield Figure(f"a decision takes expert {times[0]:.1f} ms, and MCTS {times[1]:.1f} ms")
        yield Figure(f"MCTS finishes {tally['simulations'] / tally['mcts']:.2f} simulations in it")


def wins(target: float, games: list[Played]) -> Iterator[Figure]:
    yield _share("wins", [bool(game.outcome.winners) for game in games], target)
    for character in RELEASED.characters:
        if own := [bool(game.outcome.winners) for game in games if character in game.tally]:
            yield _share(f"as {character}", own)


def fates(survive: float, win: float, games: list[Played]) -> Iterator[Figure]:
    """A crew shares its luck, so the intervals are over games, not characters."""
    outcomes, players = [game.outcome for game in games], len(games[0].outcome.scores)
    for what, counts, target in (
        ("survive", [sum(score > 0 for score in it.scores) for it in outcomes], survive),
        ("win", [len(it.winners) for it in outcomes], win),
    ):
        mean = Mean.of(counts)
        share, half = mean.value / players, Z * mean.error / players
        span = f"{max(0, share - half):.1%} to {min(1, share + half):.1%}"
        yield Figure(f"characters who {what}: {share:.1%} ({span})", share, target)


@dataclass(frozen=True)
class Row:
    games: int
    play: Callable[[int], Played]
    figures: Callable[[list[Played]], Iterator[Figure]]


ROWS: Final = {
    "fishy": Row(400, partial(against_casual, "fishy", 2), partial(duels, 0.60)),
    "nemo": Row(400, partial(against_casual, "nemo", 2), partial(duels, 0.65)),
    "fishy-mcts": Row(400, partial(against_mcts, "fishy"), partial(duels, 0.70)),
    "nemo-mcts": Row(400, partial(against_mcts, "nemo"), partial(duels, 0.70)),
    "solo-expert": Row(200, partial(solo, "expert"), partial(wins, 0.35)),
    "solo-casual": Row(200, partial(solo, "casual"), partial(wins, 0.15)),
    "semi-coop": Row(200, partial(crew, "semi-coop", 4), partial(fates, 0.45, 0.25)),
    "coop": Row(200, partial(crew, "coop", 3), partial(wins, 0.20)),
}


def _timed(play: Callable[[int], Played], seed: int) -> tuple[Played, float]:
    began = process_time()
    return play(seed), process_time() - began


def measure(row: Row, seeds: range, workers: int) -> Iterator[Figure]:
    play = partial(_timed, row.play)
    if workers == 1:
        results = list(map(play, seeds))
    else:
        with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
            results = list(pool.map(play, seeds))
    yield from row.figures([played for played, _ in results])
    yield Figure(f"{sum(seconds for _, seconds in results):.0f} s of processor time")


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(description="Measure the bots' strength, with 95% intervals.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}; default all")
    parser.add_argument("--games", type=int, help="default: 400 for a family row, 200 for Nemesis")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="that of the first game")
    asked = parser.parse_args(arguments)
    if unknown := [name for name in asked.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]!r}; choose from {', '.join(ROWS)}")
    if asked.workers < 1 or (asked.games is not None and asked.games < 2):
        parser.error("--workers must be at least 1, and --games at least 2")
    missed = False
    for name in asked.rows or ROWS:
        seeds = range(asked.seed, asked.seed + (asked.games or ROWS[name].games))
        print(f"{name}: {len(seeds)} games from seed {asked.seed}", flush=True)
        for figure in measure(ROWS[name], seeds, asked.workers):
            print(f"    {figure}", flush=True)
            missed = missed or figure.is_missed
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
