"""Who sits where."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import Final

from gamenight.core.definition.bot import Bot
from gamenight.core.definition.game import Game
from gamenight.core.engine.state import State
from gamenight.core.errors import GamenightError, quote, unknown
from gamenight.core.jsontypes import Json
from gamenight.core.players.bot_spec import BotSpec, bot_spec, name_of, plain_name
from gamenight.core.players.names import PersonsName, checked_name, distinct_name
from gamenight.core.registry import bots_for

HUMAN: Final = "human"


@dataclass(frozen=True)
class Seat:
    """Who sits in one place of a `Match`."""

    player: str = HUMAN
    """`human`, or a bot's name as for `make_bot`."""
    name: str = ""
    """What the log calls it. An empty one gets a default.

    A bot in a family game is named for its pawn, as in `Robo-Turtle`. In Nemesis it is `The second
    sleeper` until it has a character, and then `The Pilot`, so read the match's `seats` again after
    the draft.
    """
    pawn: str = ""
    """One of the game's pawns. An empty one gets the first that is free."""

    @property
    def called(self) -> str:
        """The name, for use in sentences."""
        return PersonsName(self.name) if self.player == HUMAN else self.name

    def to_json(self) -> Json:
        return {"player": self.player, "name": self.name, "pawn": self.pawn}


def default_name(player: str, seat: int) -> str:
    return f"Player {seat + 1}" if player == HUMAN else f"Bot {seat + 1}"


Wanted = Seat | str | Bot | type[Bot] | BotSpec


def split_bots(wanted: Sequence[Wanted]) -> tuple[Sequence[Seat | str], dict[int, Bot | BotSpec]]:
    """The seats with a name in place of each bot that was brought along; and those, by seat."""
    if isinstance(wanted, str):
        return wanted, {}
    named: list[Seat | str] = []
    brought: dict[int, Bot | BotSpec] = {}
    for seat, it in enumerate(wanted):
        if isinstance(it, type) and issubclass(it, Bot):
            it = BotSpec(name_of(it), it)
        if isinstance(it, Bot | BotSpec):
            brought[seat] = it
            it = name_of(it) if isinstance(it, Bot) else it.name
        named.append(it)
    return named, brought


def arrange(game: Game, wanted: Sequence[Seat | str]) -> list[Seat]:
    """The seats with names and pawns filled in, and no two alike."""
    if isinstance(wanted, str) or len(wanted) != game.players:
        raise GamenightError(
            f"This game is loaded for {game.players} players, so it needs a list of"
            f" {game.players} seats, not {quote(wanted)}."
        )
    seats = [seat if isinstance(seat, Seat) else Seat(seat) for seat in wanted]
    taken = [seat.pawn for seat in seats if seat.pawn]
    for pawn in taken:
        if pawn not in game.pawns:
            raise unknown("pawn", pawn, game.pawns)
        if taken.count(pawn) > 1:
            raise GamenightError(f"Two seats have the {pawn} pawn; give each its own.")
    spare = [pawn for pawn in game.pawns if pawn not in taken]
    names = [checked_name(seat.name) for seat in seats]
    pawns = [seat.pawn or spare.pop(0) for seat in seats]
    for number, seat in enumerate(seats):
        name = names[number] or _first_name(game, seat.player, number, pawns[number])
        # The first seat to choose a name keeps it, and a default gives way to a chosen one.
        if not names[number] or distinct_name(name, names[:number]) != name:
            names[number] = distinct_name(name, names)
    return [Seat(seat.player, names[n], pawns[n]) for n, seat in enumerate(seats)]


def _first_name(game: Game, player: str, seat: int, pawn: str) -> str:
    return default_name(player, seat) if player == HUMAN else game.narrator().bot_name(seat, pawn)


def name_by_character(seats: list[Seat], state: State) -> bool:
    """Rename each unnamed bot that has its character. True while any has yet to get one."""
    narrator, waiting = state.game.narrator(), False
    for number, character in enumerate(narrator.characters(state.view)):
        seat = seats[number]
        if seat.player != HUMAN and _is_numbered(seat.name, narrator.bot_name(number, seat.pawn)):
            if character:
                others = [it.name for it in seats]
                seats[number] = replace(seat, name=distinct_name(character, others))
            waiting = waiting or not character
    return waiting


def chosen_name(seats: Sequence[Seat], state: State, number: int) -> str:
    """The seat's name, or nothing if it is one that the game gave to a bot."""
    seat, narrator = seats[number], state.game.narrator()
    given = [default_name(seat.player, number), narrator.bot_name(number, seat.pawn)]
    given += narrator.characters(state.view)[number : number + 1]
    is_given = seat.player != HUMAN and any(_is_numbered(seat.name, it) for it in given)
    return "" if is_given else seat.name


def afresh(seats: Sequence[Seat], state: State) -> list[Seat]:
    """For another game, in which the bots may have other characters."""
    return [replace(it, name=chosen_name(seats, state, n)) for n, it in enumerate(seats)]


def _is_numbered(name: str, stem: str) -> bool:
    """Whether it is that name, perhaps with the number that keeps it distinct."""
    return re.fullmatch(rf"{re.escape(stem)}( \d)?", name) is not None


def check_players(game: Game, seats: Sequence[Seat], own: Container[str] = ()) -> None:
    """Each is a person, a bot with or without a budget, or among the command line's `own` bots."""
    valid = [HUMAN, *bots_for(game)]
    for seat in seats:
        player = seat.player
        if player == HUMAN or player in own:
            continue
        if plain_name(str(player)) not in valid[1:]:
            raise unknown("kind of player", player, valid)
        bot_spec(game, player)


def check_served_players(game: Game, seats: Sequence[Seat]) -> None:
    """A server decides for itself how long its bots think."""
    check_players(game, seats)
    for seat in seats:
        if (plain := plain_name(seat.player)) != seat.player:
            raise GamenightError(
                f"The server sets its bots' budgets, so it seats {quote(plain)},"
                f" but not {quote(seat.player)}."
            )
