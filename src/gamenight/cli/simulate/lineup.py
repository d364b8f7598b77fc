"""From the flags of `gamenight simulate` to a job."""

from collections.abc import Sequence
from pathlib import Path
from random import SystemRandom
from typing import Final

from gamenight.cli import setup
from gamenight.cli.players import seat_names, typed_bot
from gamenight.cli.simulate.sweep import swept
from gamenight.core import registry
from gamenight.core.definition.game import Game
from gamenight.core.errors import GamenightError, listed, require
from gamenight.core.players.seats import HUMAN
from gamenight.lab.job import STANDARD, Job, RuleSet

_DAY: Final = 86_400
_USUAL_GAMES: Final = 1000
_MOST_GAMES_UNTIL: Final = 1_000_000


def new_job(
    name: str | None,
    seats: str | None,
    pairs: Sequence[str],
    rule_files: Sequence[Path | None],
    seed: int | None,
    games: int | None,
    keeps_rows: bool,
    timeout: int = 0,
    *,
    vary: str | None = None,
    until: float | None = None,
    paired: bool = False,
    even: bool = False,
) -> Job:
    if name is None:
        raise GamenightError(f"Name a game to simulate. Games: {listed(registry.game_names())}.")
    if games is None:
        games = _USUAL_GAMES if until is None else _MOST_GAMES_UNTIL
    require(
        until is None or 0.1 <= until <= 50,
        f"--until must be from 0.1 to 50 percentage points, not {until}.",
    )
    require(vary is None or len(rule_files) == 1, "--vary and --against both compare. Give one.")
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
    require(
        not even or built[0].analyst().has_tastes,
        f"{game_class.title} has no characters or objectives for --even to deal.",
    )
    varied, rule_sets = "", list(map(RuleSet, _names(rule_files), built))
    if vary is not None:

        def build(more: list[str]) -> Game:
            return setup.new_game(game_class, entrants, [*pairs, *more], rule_files[0], default)

        varied, rule_sets = swept(vary, built[0], pairs, build)
    return Job(
        tuple(rule_sets),
        entrants,
        {bot: typed_bot(built[0], bot) for bot in entrants},
        SystemRandom().randrange(1_000_000) if seed is None else seed,
        games,
        keeps_rows,
        timeout,
        # A plain --against keeps the dice of each row's seed, so that `play` can show its games.
        paired=paired or (len(rule_sets) > 1 and (vary is not None or until is not None)),
        even=even,
        until=(until or 0) / 100,
        varied=varied,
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
