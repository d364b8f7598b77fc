"""Measures the family games' figures in the manual: `python -m benchmarks.figures`.

Exits with 1 if a target is missed.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from math import ceil
from typing import Final

import gamenight
from benchmarks.sampling import Mean, Played, Share, series

# Two random players' turns, in a separate implementation of the same rules.
REFERENCE: Final = {"fishy": Mean(113.4, 33.6, 20_000), "nemo": Mean(2299, 1878, 3000)}
# At two standard errors, one seed in twenty would fail a correct engine.
TOLERANCE: Final = 3.0
CASUAL_BEATS_RANDOM: Final = {"fishy": 0.75, "nemo": 0.99}
SHORT_NEMO: Final = 45  # turns
SHORT_NEMO_SHARE: Final = 0.95

# The game, its entrants and how many games they play.
SERIES: Final = (
    ("fishy", "random random", 20_000),
    ("fishy", "casual random", 5000),
    ("fishy", "gentle random", 2000),
    ("fishy", "casual gentle", 2000),
    ("fishy", "casual casual", 2000),
    ("fishy", "casual casual casual casual", 2000),
    ("nemo", "random random", 600),
    ("nemo", "casual random", 1000),
    ("nemo", "gentle random", 200),
    ("nemo", "casual gentle", 200),
    ("nemo", "gentle gentle", 200),
    ("nemo", "casual casual", 600),
    ("nemo", "casual casual casual casual", 200),
)


def figures(name: str, entrants: list[str], games: list[Played]) -> Iterator[str]:
    turns = sorted(game.turns for game in games)
    yield f"turns: {Mean.of(turns)}; 95% end within {turns[ceil(0.95 * len(turns)) - 1]}"
    if len(set(entrants)) > 1:
        yield f"{entrants[0]} wins outright: {Share.of([game.first_won for game in games])}"
    if name == "fishy":
        yield f"the crocodile wins outright: {Share.of([game.crocodile_won for game in games])}"


def targets(name: str, entrants: list[str], games: list[Played]) -> Iterator[tuple[str, bool]]:
    """Each target that this series bears on, and whether it is met."""
    if entrants == ["random", "random"]:
        gap = Mean.of([game.turns for game in games]).errors_from(REFERENCE[name])
        yield f"{gap:+.1f} standard errors from {REFERENCE[name]}", abs(gap) < TOLERANCE
    if entrants == ["casual", "random"]:
        wins, least = Share.of([game.first_won for game in games]), CASUAL_BEATS_RANDOM[name]
        yield f"casual must win {least:.0%}", wins.value >= least
    if name == "nemo" and entrants == ["casual", "casual"]:
        short = Share.of([game.turns <= SHORT_NEMO for game in games])
        claim = f"{short} end within {SHORT_NEMO} turns; {SHORT_NEMO_SHARE:.0%} must"
        yield claim, short.value >= SHORT_NEMO_SHARE


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(description="Measure game lengths and win rates, with 95% intervals.")
    parser.add_argument("--game", choices=sorted(REFERENCE), help="only this game")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the numbers of games")
    asked = parser.parse_args(arguments)
    if not 0 < asked.scale <= 1000:
        parser.error("--scale must be above 0 and at most 1000")
    missed = False
    for name, seats, number in SERIES:
        if asked.game not in (None, name):
            continue
        entrants = seats.split()
        game = gamenight.load(name, players=len(entrants))
        games = list(series(game, entrants, max(2, round(number * asked.scale)), asked.seed))
        print(f"{name}: {', '.join(entrants)}; {len(games)} games")
        for line in figures(name, entrants, games):
            print(f"    {line}", flush=True)
        for claim, met in targets(name, entrants, games):
            print(f"    {'met' if met else 'MISSED'}: {claim}", flush=True)
            missed = missed or not met
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
