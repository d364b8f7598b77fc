"""Measures how good the review is: `python -m benchmarks.review [ROW ...]`.

Every seat is an expert, and game N has the seed `--seed` + N. Exits with 1 if a target is missed.
"""

import json
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, stdev
from time import process_time
from typing import Final, NamedTuple, cast

import gamenight
from benchmarks.sampling import Z
from benchmarks.strength import FIRST_SEED, Figure
from gamenight import Match
from gamenight.core.engine.state import State
from gamenight.core.records.record import Go, Record
from gamenight.core.review import analysis, refit
from gamenight.core.review.history import History
from gamenight.games.nemesis.engine.rules.turn import Round
from gamenight.games.nemesis.engine.state import GameState

_TURN: Final = 6  # at which the forecast's skill is scored
_BINS: Final = 10
_FEWEST_PLOTTED: Final = 50  # chances in a bin
Forecast = tuple[float, float]  # a chance, and the result
Blunder = Callable[[State, str], str | None]  # a step in place of the expert's


def leave_a_fine_fish(state: State, step: str) -> str | None:
    view = state.view()
    if not step.startswith("pick") or state.turn < 3:
        return None
    picked = state.clone()
    picked.apply_action(state.string_to_action(step))
    points = view["pond"]["points"]
    is_fine = points[view["piles"][step.split()[1]][-1]] == max(points.values())
    return "pass" if is_fine and "to dock" in _steps(picked) else None


def stay_put(state: State, step: str) -> str | None:
    if not step.startswith("swim") or state.turn < 3:
        return None
    view = state.view()
    rows = abs(int(step.split()[1][1:]) - int(view["pawns"][view["player"]][1:]))
    return "stay" if rows >= 2 else None


def pass_in_danger(state: State, step: str) -> str | None:
    """In a fire or a fight, with cards to spare."""
    s = cast(GameState, state)
    if (
        not isinstance(s.stack[-1], Round)
        or step.split()[0] in ("pass", "drop")
        or "move" not in _steps(s)
    ):
        return None
    me = s.crew[s.actor]
    is_in_danger = s.is_burning(me.room) or s.in_combat(s.actor)
    return "pass" if is_in_danger and len(me.action_cards()) >= 2 else None


def _steps(state: State) -> list[str]:
    return [state.action_to_string(it) for it in state.legal_actions()]


class Row(NamedTuple):
    title: str
    game: str
    options: dict[str, object]
    blunder: Blunder


ROWS: Final = {
    "fishy": Row("Fishy Tactics", "fishy", {}, leave_a_fine_fish),
    "nemo": Row("Finding Nemo", "nemo", {}, stay_put),
    "solo": Row("Nemesis, solo", "nemesis", {"players": 1}, pass_in_danger),
    "semi-coop": Row("Nemesis, four rivals", "nemesis", {"players": 4}, pass_in_danger),
    "coop": Row(
        "Nemesis, three in co-op", "nemesis", {"players": 3, "mode": "coop"}, pass_in_danger
    ),
}


class Played(NamedTuple):
    seed: int
    record: str
    forecasts: list[Forecast]  # of every go, for each seat that still has a chance
    at_turn: list[Forecast]
    graph_seconds: float

    def history(self) -> Record:
        return Record.from_json(json.loads(self.record))


def play(row: Row, seed: int) -> Played:
    game = gamenight.load(row.game, **row.options)
    match = Match(game, ["expert"] * game.players, seed=seed)
    match.play_bots()
    began = process_time()
    *points, end = analysis.graph(match.history())["points"]
    seconds = process_time() - began
    every, at_turn = (
        [pair for it in kept for pair in zip(it["chances"], end["chances"], strict=True) if pair[0]]
        for kept in (points, [it for it in points if it["turn"] == _TURN][:1])
    )
    return Played(seed, match.history().dumps(), every, at_turn, seconds)


class Reviewed(NamedTuple):
    mistakes: float  # a seat
    luck: float  # of the first seat
    seconds: float


def untouched(played: Played) -> Reviewed:
    began = process_time()
    seats = analysis.review(played.history())["seats"]
    return Reviewed(fmean(it["mistakes"] for it in seats), seats[0]["luck"], process_time() - began)


def branch(row: Row, played: Played) -> tuple[Record, str] | None:
    """The game up to its first chance of a blunder, and that blunder."""
    record = played.history()
    history = History(record)
    for go, step, told, state in history.moments():
        entries = history.goes[go].entries
        if entries and state.actor >= 0 and (blunder := row.blunder(state, entries[step].action)):
            goes = [*history.goes[:go], Go(history.goes[go].position, entries[:step])]
            talk = [it for it in record.talk if it["events"] <= told]
            return Record(record.game, record.seats, goes, talk, record.temperaments), blunder
    return None


def planted(row: Row, played: Played) -> bool | None:
    """Whether the blunder is among the game's three worst. None if there was no chance of one."""
    if not (found := branch(row, played)):
        return None
    record, blunder = found
    match = Match.resume(record, seed=played.seed + 2**32)  # or its first rolls would come again
    where = (len(match.goes) - 1, match.state.actor, blunder)
    match.play(blunder)
    match.play_bots()
    worst = match.review()["mistakes"][:3]
    return where in [(it["go"], it["seat"], it["played"][-1]["action"]) for it in worst]


def binned(games: list[Played]) -> list[list[Forecast]]:
    bins: list[list[Forecast]] = [[] for _ in range(_BINS)]
    for chance, won in (pair for it in games for pair in it.forecasts):
        bins[min(_BINS - 1, int(chance * _BINS))].append((chance, won))
    return bins


class Limit(Figure):
    """Its target is a most, and not a share."""

    def __str__(self) -> str:
        verdict = "MISSED" if self.is_missed else "met"
        return f"{self.text}; target at most {self.target:.2g}: {verdict}"


def chances(name: str, games: list[Played]) -> Iterator[Figure]:
    bins, at_turn = binned(games), [pair for it in games for pair in it.at_turn]
    count = sum(map(len, bins))
    error = sum(abs(sum(chance - won for chance, won in it)) for it in bins) / count
    yield Limit(f"error of calibration {error:.3f}, in {count} chances", error, 0.05, True)
    shift, slope = refit.fitted([it.forecasts for it in games])
    yield Figure(f"the line that would fit best: shift {shift:.2f}, slope {slope:.2f}")
    if at_turn and 0 < (base := fmean(won for _, won in at_turn)) < 1:
        skill = 1 - fmean((chance - won) ** 2 for chance, won in at_turn) / (base * (1 - base))
        target = 0.15 if name == "solo" else None
        yield Figure(f"Brier skill at turn {_TURN}: {skill:.1%}", skill, target)
    seconds = max(it.graph_seconds for it in games)
    yield Limit(f"the slowest graph took {seconds:.1f} s of processor time", seconds, 3, True)


def reviews(games: list[Reviewed], found: list[bool]) -> Iterator[Figure]:
    mistakes, luck = fmean(it.mistakes for it in games), [it.luck for it in games]
    yield Limit(f"{mistakes:.2f} mistakes a seat in {len(games)} games", mistakes, 1, True)
    mean, error = fmean(luck), Z * stdev(luck) / len(luck) ** 0.5
    yield Limit(f"the first seat's luck averages {mean:+.3f}", abs(mean), error, True)
    share = found.count(True) / max(1, len(found))
    yield Figure(f"names {found.count(True)} of {len(found)} planted blunders", share, 0.8)
    seconds = max(it.seconds for it in games)
    yield Limit(f"the slowest review took {seconds:.1f} s of processor time", seconds, 30, True)


def plot(name: str, games: list[Played], path: Path) -> None:
    """Each row's points are kept beside the picture, so that rows can be run at different times."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure as Plot

    kept = path.with_suffix(".json")
    rows = json.loads(kept.read_text()) if kept.exists() else {}
    bins = [it for it in binned(games) if len(it) >= _FEWEST_PLOTTED]
    rows[name] = [[round(fmean(pair[side] for pair in it), 3) for it in bins] for side in (0, 1)]
    kept.write_text(json.dumps(rows) + "\n")
    figure = Plot(figsize=(5, 5), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="grey", linewidth=1)
    for (key, row), marker in zip(ROWS.items(), "os^Dv", strict=True):
        if key in rows:
            axes.plot(*rows[key], marker=marker, label=row.title)
    axes.set(xlabel="The chance on the graph", ylabel="The share that went on to win")
    axes.legend()
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "review"}):
        figure.savefig(path, metadata={"Date": None})


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(description="Measure the review's chances, verdicts and luck.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}; default all")
    parser.add_argument("--games", type=int, default=400, help="for the calibration")
    parser.add_argument("--reviews", type=int, default=50, help="untouched games, and planted ones")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="that of the first game")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="add the rows to this plot")
    asked = parser.parse_args(arguments)
    if unknown := [name for name in asked.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]!r}; choose from {', '.join(ROWS)}")
    if min(asked.workers, asked.games) < 1:
        parser.error("--workers and --games must be at least 1")
    if asked.reviews and not 2 <= asked.reviews <= asked.games:
        parser.error("--reviews must be 0, or from 2 to the number of games")
    missed = False
    with ProcessPoolExecutor(asked.workers, get_context("spawn")) as pool:
        for name in asked.rows or ROWS:
            print(f"{name}: {asked.games} games from seed {asked.seed}", flush=True)
            row = ROWS[name]
            games = list(pool.map(partial(play, row), range(asked.seed, asked.seed + asked.games)))
            figures = [*chances(name, games)]
            if asked.plot:
                plot(name, games, asked.plot)
            if asked.reviews:
                found: list[bool] = []
                untried = iter(games)
                while batch := list(islice(untried, asked.reviews - len(found))):
                    found += [it for it in pool.map(partial(planted, row), batch) if it is not None]
                figures += reviews(list(pool.map(untouched, games[: asked.reviews])), found)
            for figure in figures:
                print(f"    {figure}", flush=True)
                missed = missed or figure.is_missed
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
