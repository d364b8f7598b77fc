"""Measures how good the review is: `python -m benchmarks.review [ROW ...]`.

Every seat is an expert, and game N has the seed `--seed` + N. Exits with 1 if a target is missed.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, stdev
from time import process_time
from typing import Final, NamedTuple, cast

import gamenight
from benchmarks.sampling import Share, Z
from benchmarks.strength import FIRST_SEED, Figure
from gamenight import Match
from gamenight.core.engine.state import State
from gamenight.core.review import analysis
from gamenight.games.nemesis.engine.rules.turn import Round
from gamenight.games.nemesis.engine.state import GameState

_TURN: Final = 6  # at which the forecast's skill is scored
_BINS: Final = 10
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
    game: str
    options: dict[str, object]
    blunder: Blunder


ROWS: Final = {
    "fishy": Row("fishy", {}, leave_a_fine_fish),
    "nemo": Row("nemo", {}, stay_put),
    "solo": Row("nemesis", {"players": 1}, pass_in_danger),
    "semi-coop": Row("nemesis", {"players": 4}, pass_in_danger),
    "coop": Row("nemesis", {"players": 3, "mode": "coop"}, pass_in_danger),
}


def _match(row: Row, seed: int) -> Match:
    game = gamenight.load(row.game, **row.options)
    return Match(game, ["expert"] * game.players, seed=seed)


def forecasts(row: Row, seed: int) -> tuple[list[Forecast], list[Forecast]]:
    """Those of every go while a seat's fate is open, and those as one turn begins."""
    match = _match(row, seed)
    match.play_bots()
    points, results = analysis.graph(match.history())["points"], match.state.returns()
    at_turn = [it for it in points[:-1] if it["turn"] == _TURN][:1]
    every, some = (
        [pair for it in kept for pair in zip(it["chances"], results, strict=True) if pair[0]]
        for kept in (points[:-1], at_turn)
    )
    return every, some


class Reviewed(NamedTuple):
    mistakes: float  # a seat
    luck: float  # of the first seat
    graph_seconds: float
    seconds: float


def untouched(row: Row, seed: int) -> Reviewed:
    match = _match(row, seed)
    match.play_bots()
    began = process_time()
    analysis.graph(match.history())
    drawn = process_time()
    seats = match.review()["seats"]
    mistakes = fmean(it["mistakes"] for it in seats)
    return Reviewed(mistakes, seats[0]["luck"], drawn - began, process_time() - drawn)


def planted(row: Row, seed: int) -> bool | None:
    """Whether the blunder is among the game's three worst. None if there was no chance of one."""
    match = _match(row, seed)
    while not match.state.is_terminal():
        state, go = match.state, len(match.goes) - 1
        step = state.action_to_string(match.bot(state.actor).choose(match.perspective(state.actor)))
        if blunder := row.blunder(state, step):
            where = (go, state.actor, blunder)
            match.play(blunder)
            match.play_bots()
            worst = match.review()["mistakes"][:3]
            return where in [(it["go"], it["seat"], it["played"][-1]["action"]) for it in worst]
        match.play(step, state.actor)
    return None


def binned(pairs: list[Forecast]) -> list[list[Forecast]]:
    bins = [[it for it in pairs if min(_BINS - 1, int(it[0] * _BINS)) == n] for n in range(_BINS)]
    return [it for it in bins if it]


def calibration(name: str, pairs: list[Forecast], at_turn: list[Forecast]) -> Iterator[Figure]:
    error = sum(abs(sum(chance - won for chance, won in it)) for it in binned(pairs)) / len(pairs)
    yield Figure(f"error of calibration {error:.1%}, in {len(pairs)} chances", error, 0.05, True)
    if at_turn and 0 < (base := fmean(won for _, won in at_turn)) < 1:
        skill = 1 - fmean((chance - won) ** 2 for chance, won in at_turn) / (base * (1 - base))
        target = 0.15 if name == "solo" else None
        yield Figure(f"Brier skill at turn {_TURN}: {skill:.1%}", skill, target)


class Count(Figure):
    def __str__(self) -> str:
        return f"{self.text}; target at most {self.target}: {'MISSED' if self.is_missed else 'met'}"


def reviews(games: list[Reviewed], found: list[bool]) -> Iterator[Figure]:
    mistakes, luck = fmean(it.mistakes for it in games), [it.luck for it in games]
    yield Count(f"{mistakes:.2f} mistakes a seat in {len(games)} games", mistakes, 1, True)
    error = Z * stdev(luck) / len(luck) ** 0.5
    yield Figure(f"the first seat's luck averages {fmean(luck):+.3f} ± {error:.3f}")
    share = Share.of(found)
    yield Figure(f"names {share.hits} of {share.games} planted blunders", share.value, 0.8)
    graph, whole = max(it.graph_seconds for it in games), max(it.seconds for it in games)
    yield Figure(f"processor time at most: {graph:.1f} s for the graph, {whole:.1f} s for a review")


def plot(rows: dict[str, list[Forecast]], path: Path) -> None:
    from matplotlib.figure import Figure as Plot

    figure = Plot(figsize=(5, 5), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="grey", linewidth=1)
    for (name, pairs), marker in zip(rows.items(), "os^Dv", strict=False):
        bins = [it for it in binned(pairs) if len(it) >= 50]
        chances, wins = ([fmean(pair[side] for pair in it) for it in bins] for side in (0, 1))
        axes.plot(chances, wins, marker=marker, label=name)
    axes.set(xlabel="The chance on the graph", ylabel="The share that went on to win")
    axes.legend()
    figure.savefig(path)


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(description="Measure the review's chances, verdicts and luck.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}; default all")
    parser.add_argument("--games", type=int, default=400, help="for the calibration")
    parser.add_argument("--reviews", type=int, default=50, help="untouched games, and planted ones")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="that of the first game")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw the calibration")
    asked = parser.parse_args(arguments)
    if unknown := [name for name in asked.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]!r}; choose from {', '.join(ROWS)}")
    if min(asked.workers, asked.games) < 1 or asked.reviews == 1:
        parser.error("--workers and --games must be at least 1, and --reviews 0 or at least 2")
    missed, drawn = False, {}
    with ProcessPoolExecutor(asked.workers, get_context("spawn")) as pool:
        for name in asked.rows or ROWS:
            print(f"{name}: {asked.games} games from seed {asked.seed}", flush=True)
            row, seeds = ROWS[name], range(asked.seed, asked.seed + 10**6)
            games = list(pool.map(partial(forecasts, row), seeds[: asked.games]))
            drawn[name] = [pair for every, _ in games for pair in every]
            figures = [*calibration(name, drawn[name], [it for _, some in games for it in some])]
            if asked.reviews > 0:
                whole = list(pool.map(partial(untouched, row), seeds[: asked.reviews]))
                found: list[bool] = []
                while wanted := asked.reviews - len(found):
                    tried, seeds = pool.map(partial(planted, row), seeds[:wanted]), seeds[wanted:]
                    found += [it for it in tried if it is not None]
                figures += reviews(whole, found)
            for figure in figures:
                print(f"    {figure}", flush=True)
                missed = missed or figure.is_missed
    if asked.plot:
        plot(drawn, asked.plot)
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
