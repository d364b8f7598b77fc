"""From the flags of `gamenight play` to a match."""

from collections.abc import Sequence
from pathlib import Path

from gamenight.cli.play.saves import require_save
from gamenight.cli.players import is_own, seat_names, typed_bot
from gamenight.cli.setup import new_game
from gamenight.core import registry
from gamenight.core.errors import GamenightError, listed
from gamenight.core.match import Match
from gamenight.core.players.bot_spec import is_class_path
from gamenight.core.players.seats import HUMAN, check_players


def new_match(
    name: str | None,
    seats: str | None,
    pairs: Sequence[str],
    rules: Path | None,
    seed: int | None,
    temperaments: str | None = None,
) -> Match:
    if name is None:
        raise GamenightError(
            f"Name a game to play, or give --resume FILE. Games: {listed(registry.game_names())}."
        )
    players = None if seats is None else seat_names(seats)
    game = new_game(registry.game_class(name), players, pairs, rules)
    players = players or [HUMAN] + [game.default_bot] * (game.players - 1)
    wanted = [typed_bot(game, it) if is_own(game, it) else it for it in players]
    return Match(game, wanted, seed=seed, temperaments=_by_seat(temperaments, players))


def _by_seat(typed: str | None, players: Sequence[str]) -> list[str | None] | None:
    """One is typed for each bot, in their order."""
    if typed is None:
        return None
    words = [word.strip().lower() for word in typed.split(",")]
    bots = [seat for seat, player in enumerate(players) if player != HUMAN]
    if len(words) != len(bots):
        raise GamenightError(
            f"--temperaments takes one word for each bot, and this game has {len(bots)}."
            " Write any for one that is left to chance."
        )
    chosen = {seat: word for seat, word in zip(bots, words, strict=True) if word != "any"}
    return [chosen.get(seat) for seat in range(len(players))]


def resumed_match(
    path: Path, seed: int | None, seats: str | None, also_given: Sequence[str]
) -> Match:
    typed = seat_names(seats or "")
    if any(map(is_class_path, typed)):
        also_given = [flag for flag in also_given if flag != "--seats"]
    if also_given:
        raise GamenightError(
            f"A saved game has its own game, seats, options and rules, so leave out"
            f" {listed(also_given)}. With --resume, only --save and --seed apply."
        )
    require_save(path)
    match = Match.load(path, seed=seed)
    try:
        if not match.state.is_terminal():
            _seat_again(match, typed if seats else None)
    except GamenightError as error:
        raise GamenightError(f"Cannot open {path}. {error}") from None
    return match


def _seat_again(match: Match, typed: list[str] | None) -> None:
    """A file may come from anyone, so code that it names runs only if the command names it too."""
    game, saved = match.game, [seat.player for seat in match.seats]
    own = [name for name in saved if is_own(game, name)]
    check_players(game, match.seats, own)
    if own and typed != saved:
        raise GamenightError(
            f"It seats {listed(own)}, and a file never runs the code that it names."
            f" If you trust that code, add --seats {','.join(saved)}"
        )
    if typed not in (None, saved):
        raise GamenightError("It has other seats, so leave out --seats.")
    match.own_bots = {seat: typed_bot(game, it) for seat, it in enumerate(saved) if it in own}
