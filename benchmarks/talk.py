"""Deceit and trust in Nemesis, for docs/researchers/talk.md: `python -m benchmarks.talk`.

An entrant takes each seat in turn, among three `casual` bots with dealt temperaments.
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator
from math import sqrt
from pkgutil import resolve_name
from typing import Final

import gamenight
from benchmarks.sampling import Z
from gamenight import Bot, Match
from gamenight.adapters.talk.scores import scores

PLAYERS: Final = 4
FIELD: Final = "casual"
GAMES: Final = {FIELD: 200, "gentle": 80, "expert": 80}
# Each score is the first count, as a share of the others' sum.
SCORES: Final = {
    "Wins": ("wins", "seats"),
    "Claims that are lies": ("lies", "claims"),
    "Its lies that are caught": ("lies_caught", "lies"),
    "Others' lies that it challenges": ("lies_challenged", "lies_heard"),
    "True claims that it challenges": ("truths_challenged", "truths_heard"),
    "Promises kept": ("promises_kept", "promises_kept", "promises_broken"),
}

Counts = Counter[str]


def played(entrant: str, games: int, seed: int) -> Iterator[dict[str, Counts]]:
    """Each game's counts, by row. In the field's own games every seat counts, by temperament."""
    game = gamenight.load("nemesis", players=PLAYERS, mode="semi-coop")
    bot: str | type[Bot] = resolve_name(entrant) if ":" in entrant else entrant
    for number in range(games):
        own = number % PLAYERS
        seats = [bot if seat == own else FIELD for seat in range(PLAYERS)]
        match = Match(game, seats, seed=seed + number)
        match.play_bots()
        rows: dict[str, Counts] = defaultdict(Counter)
        for seat, counts in enumerate(scores(match)):
            if entrant == FIELD:
                rows[f"`{FIELD}`, {match.temperaments[seat]}"].update(counts, seats=1)
            elif seat == own:
                rows[f"`{entrant}`"].update(counts, seats=1)
        yield rows


def share(games: list[tuple[int, int]]) -> str:
    """Of hits in trials, by game. One game's go together, so the interval counts them for less."""
    hits, trials = map(sum, zip(*games, strict=True))
    if not trials:
        return "none"
    value = hits / trials
    spread = sum((hit - value * among) ** 2 for hit, among in games)
    if spread:
        worth = trials / max(1, spread / (hits * (1 - value)))
    else:  # with nothing to go by, a game counts once
        worth = sum(among > 0 for _, among in games)
    half = Z * sqrt(worth * value * (1 - value) + Z**2 / 4)  # Wilson's
    low, high = ((worth * value + Z**2 / 2 + side * half) / (worth + Z**2) for side in (-1, 1))
    return f"{value:.0%} ({100 * max(0, low):.0f}–{100 * high:.0f}) of {trials:,}"


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(description="Score lies, doubts and promises, with 95% intervals.")
    parser.add_argument("--bot", metavar="MODULE:CLASS", help="score this bot alone")
    parser.add_argument("--games", type=int, help="for each entrant")
    parser.add_argument("--seed", type=int, default=2026)
    asked = parser.parse_args(arguments)
    if asked.games is not None and asked.games < 1:
        parser.error("--games must be at least 1")
    rows: dict[str, list[Counts]] = defaultdict(list)
    for entrant, games in ({asked.bot: GAMES[FIELD]} if asked.bot else GAMES).items():
        for game in played(entrant, asked.games or games, asked.seed):
            for row, counts in game.items():
                rows[row].append(counts)
    print("| |", " | ".join(SCORES), "|")
    print("|---|" + "--:|" * len(SCORES))
    for row, counted in sorted(rows.items()):
        cells = [
            share([(it[hit], sum(it[name] for name in among)) for it in counted])
            for hit, *among in SCORES.values()
        ]
        print("|", " | ".join([row, *cells]), "|")


if __name__ == "__main__":
    main()
