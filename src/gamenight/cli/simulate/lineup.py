"""From the flags of `gamenight simulate` to a job."""

from collections.abc import Sequence
from pathlib import Path
from random import SystemRandom
from typing import Final

from gamenight.cli import setup
from gamenight.cli.players import seat_names, typed_bot
from gamenight.core import registry
from gamenight.core.errors import GamenightError, listed, require
from gamenight.core.players.seats import HUMAN
from gamenight.lab.job import STANDARD, Job, RuleSet

_DAY: Final = 86_400


def new_job(
    name: str | None,
    seats: str | None,
    pairs: Sequence[str],
    rule_files: Sequence[Path | None],
    seed: int | None,
    games: int,
    keeps_rows: bool,
    timeout: int = 0,
) -> Job:
    if name is None:
        raise GamenightError(f"Name a game to simulate. Games: {listed(registry.game_names())}.")
    require(games >= 1, f"--games must be at least 1, not {games}.")
    require(0 <= timeout <= _DAY, f"--timeout must be from 0 to {_DAY} seconds, not {timeout}.")
    game_class = registry.game_class(name)
    bots = None if seats is None else seat_names(seats)
    default = game_class.default_bot
    require(
        HUMAN not in (bots or ()),
        f"Only bots play in a simulation. In --seats, put one such as {default} for human.",
    )
    built = [setup.new_game(game_class, bots, pairs, path, default) for path in rule_files]
    entrants = tuple(bots or [default] * built[0].players)
    return Job(
        tuple(map(RuleSet, _names(rule_files), built)),
        entrants,
        {bot: typed_bot(built[0], bot) for bot in entrants},
        SystemRandom().randrange(1_000_000) if seed is None else seed,
        games,
        keeps_rows,
        timeout,
    )


def _names(paths: Sequence[Path | None]) -> list[str]:
    """The shortest names that tell the rule sets apart."""
    short = [STANDARD if path is None else _unlike_standard(path.name) for path in paths]
    full = [STANDARD if path is None else _unlike_standard(str(path)) for path in paths]
    for names in (short, full):
        if len(set(names)) == len(names):
            return names
    return [full[0], f"{full[1]} again"]


def _unlike_standard(name: str) -> str:
    return f"./{name}" if name == STANDARD else name
