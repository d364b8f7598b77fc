"""Measures the bots' strength for the manual: `python -m benchmarks.strength [ROW ...]`.

Game N of a row has the seed `--seed` + N. Bots are trained and tuned on seeds below 1,000,000.

Exits with 1 if a target is missed.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cache, partial
from math import sqrt
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import Final

import gamenight
from benchmarks.released import ReleasedExpert
from benchmarks.sampling import Mean, Share, Z
from benchmarks.strength_nemesis import COUNTS, FORECAST_TURN, Watch
from gamenight import Game, Match, Outcome
from gamenight.core.chance import PairedDice
from gamenight.core.players.seats import Wanted
from gamenight.games.nemesis.packs.base.released import RELEASED
from gamenight.games.nemesis.packs.shipped import SPECIES, USUAL_SPECIES
from gamenight.games.nemesis.report import stream

FIRST_SEED: Final = 1_000_000


@dataclass(frozen=True)
class Played:
    outcome: Outcome
    seat: int = 0  # the measured bot's
    tally: dict[str, int] = field(default_factory=dict)
    forecasts: dict[int, float] = field(default_factory=dict)  # by seat
    other_won: bool = False  # the bot that it is compared with, in its seat and with the same luck


@dataclass(frozen=True)
class Figure:
    text: str
    value: float = 0.0
    target: float | None = None
    at_most: bool = False

    @property
    def is_missed(self) -> bool:
        if self.target is None:
            return False
        return self.value > self.target if self.at_most else self.value < self.target

    def __str__(self) -> str:
        if self.target is None:
            return self.text
        target = f"{'at most ' * self.at_most}{self.target:.0%}"
        return f"{self.text}; target {target}: {'MISSED' if self.is_missed else 'met'}"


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


def _watched(game: Game, bot: str, seed: int) -> Played:
    watch = Watch(game, [bot] * game.players, seed)
    outcome = watch.match.state.outcome()
    assert outcome is not None
    return Played(outcome, 0, watch.counts, watch.forecasts)


def solo(species: str, seed: int) -> Played:
    character = RELEASED.characters[seed % len(RELEASED.characters)]
    game = _load("nemesis", 1, characters=(character,), species=species)
    expert, casual = _watched(game, "expert", seed), _watched(game, "casual", seed)
    tally = {**expert.tally, character: 1}
    return replace(expert, tally=tally, other_won=bool(casual.outcome.winners))


def crew(mode: str, players: int, seed: int) -> Played:
    return _watched(_load("nemesis", players, mode=mode), "expert", seed)


def among_released(checkout: Path, seed: int) -> Played:
    game, seat, outcomes = _load("nemesis", 4, mode="semi-coop"), seed % 4, []
    tally: Counter[str] = Counter()
    for newcomer in (seat, None):
        old = [ReleasedExpert(checkout, Random(f"{seed}/{it}")) for it in range(game.players)]
        seats: list[Wanted] = ["expert" if at == newcomer else it for at, it in enumerate(old)]
        match = Match(game, seats, seed=seed, chance=PairedDice(seed, stream), recorded=False)
        match.play_bots()
        outcomes.append(match.state.outcome())
        for bot in old:
            tally.update({"choices": bot.choices, "stood in": bot.stood_in})
    new, released = outcomes
    assert new is not None
    assert released is not None
    return Played(new, seat, tally, other_won=seat in released.winners)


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


def ratio(
    what: str, parts: list[int], wholes: list[int], target: float, at_most: bool = False
) -> Figure:
    """A crew shares its luck, so the interval is over games, not characters."""
    share = sum(parts) / max(1, sum(wholes))
    residues = [part - share * whole for part, whole in zip(parts, wholes, strict=True)]
    half = Z * stdev(residues) * sqrt(len(parts)) / max(1, sum(wholes))
    span = f"{max(0, share - half):.1%} to {min(1, share + half):.1%}"
    return Figure(f"{what}: {share:.1%} ({span})", share, target, at_most)


def _lead(what: str, games: list[Played], target: float) -> Figure:
    lead = Mean.of([(game.seat in game.outcome.winners) - game.other_won for game in games])
    span = f"{lead.value - Z * lead.error:.1%} to {lead.value + Z * lead.error:.1%}"
    return Figure(f"{what}, paired: {lead.value:.1%} ({span})", lead.value, target)


def progress(games: list[Played]) -> Iterator[Figure]:
    yield _share("the new expert wins", [game.seat in game.outcome.winners for game in games])
    yield _share("a released one wins in its seat", [game.other_won for game in games])
    yield _lead("new over released", games, 0.08)
    stood_in, choices = (sum(it.tally[key] for it in games) for key in ("stood in", "choices"))
    yield Figure(f"casual stood in for {stood_in} of the released experts' {choices} choices")


def alone(games: list[Played]) -> Iterator[Figure]:
    won = [bool(game.outcome.winners) for game in games]
    yield _share("expert wins", won, 0.5)
    yield _share("casual wins", [game.other_won for game in games], 0.3)
    yield _lead("expert over casual", games, 0.12)
    for character in RELEASED.characters:
        if own := [bool(game.outcome.winners) for game in games if character in game.tally]:
            yield _share(f"as {character}", own)
    yield from (*forecasts(games), *blunders(games))


def against_species(games: list[Played]) -> Iterator[Figure]:
    yield _share("expert wins", [bool(game.outcome.winners) for game in games], 0.25)
    yield _share("casual wins", [game.other_won for game in games])
    yield _lead("expert over casual", games, 0.0)
    yield from forecasts(games)


def together(games: list[Played]) -> Iterator[Figure]:
    yield _share("wins", [bool(game.outcome.winners) for game in games], 0.45)
    yield from (*forecasts(games), *blunders(games))


def fates(games: list[Played]) -> Iterator[Figure]:
    scores = [game.outcome.scores for game in games]
    seats, alive = [len(it) for it in scores], [sum(one > 0 for one in it) for it in scores]
    yield ratio("seats that win", [len(game.outcome.winners) for game in games], seats, 0.33)
    yield replace(ratio("seats that survive", alive, seats, 0), target=None)
    yield ratio(
        "survivors who miss their objective", [it.count(1) for it in scores], alive, 0.2, True
    )
    yield _share("games with a trade", [bool(it.tally.get("makes a trade")) for it in games], 0.25)
    yield from (*forecasts(games), *blunders(games))


def forecasts(games: list[Played]) -> Iterator[Figure]:
    """The error of calibration is over fifths of the forecasts, and includes their own noise."""
    pairs = sorted(
        (chance, seat in game.outcome.winners)
        for game in games
        for seat, chance in game.forecasts.items()
    )
    if not 0 < (wins := sum(won for _, won in pairs)) < len(pairs):
        return
    base = wins / len(pairs)
    skill = 1 - fmean((chance - won) ** 2 for chance, won in pairs) / (base * (1 - base))
    fifths = [pairs[len(pairs) * at // 5 : len(pairs) * (at + 1) // 5] for at in range(5)]
    error = sum(abs(sum(chance - won for chance, won in it)) for it in fifths) / len(pairs)
    about = f"the model at turn {FORECAST_TURN}, for {len(pairs)} seats"
    yield Figure(f"{about}: Brier skill {skill:.1%}", skill, 0.15)
    yield Figure(f"{about}: error of calibration {error:.1%}", error, 0.05, True)


def blunders(games: list[Played]) -> Iterator[Figure]:
    tally: Counter[str] = Counter()
    for game in games:
        tally.update(game.tally)
    for what, whole in COUNTS.items():
        if tally[whole]:
            yield Figure(f"{what}: {tally[what]} in {tally[whole]} {whole}")


@dataclass(frozen=True)
class Row:
    play: Callable[[int], Played]
    figures: Callable[[list[Played]], Iterator[Figure]]


ROWS: Final = {
    "fishy": Row(partial(against_casual, "fishy", 2), partial(duels, 0.62)),
    "nemo": Row(partial(against_casual, "nemo", 2), partial(duels, 0.61)),
    "solo": Row(partial(solo, USUAL_SPECIES), alone),
    **{it: Row(partial(solo, it), against_species) for it in SPECIES},
    "semi-coop": Row(partial(crew, "semi-coop", 4), fates),
    "coop": Row(partial(crew, "coop", 3), together),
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
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="that of the first game")
    parser.add_argument(
        "--released", type=Path, metavar="CHECKOUT", help="of d51c234; adds the row `released`"
    )
    asked, rows = parser.parse_args(arguments), dict(ROWS)
    if asked.released:
        if not (asked.released / "src/gamenight/games/nemesis/strategy").is_dir():
            parser.error(f"{asked.released} is not a checkout of d51c234")
        rows["released"] = Row(partial(among_released, asked.released), progress)
    if unknown := [name for name in asked.rows if name not in rows]:
        parser.error(f"there is no row {unknown[0]!r}; choose from {', '.join(rows)}")
    if asked.workers < 1 or asked.games < 2:
        parser.error("--workers must be at least 1, and --games at least 2")
    missed = False
    for name in asked.rows or rows:
        seeds = range(asked.seed, asked.seed + asked.games)
        print(f"{name}: {len(seeds)} games from seed {asked.seed}", flush=True)
        for figure in measure(rows[name], seeds, asked.workers):
            print(f"    {figure}", flush=True)
            missed = missed or figure.is_missed
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
