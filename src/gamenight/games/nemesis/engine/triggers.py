"""How a piece makes an exception to a rule: by a trigger at one of the named `moments`."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.state import GameState


class Situation:
    """Who and what a moment concerns. What does not apply is NONE."""

    def __init__(self, seat: int, intruder: int, item: int, action: int) -> None:
        self.seat, self.intruder, self.item, self.action = seat, intruder, item, action


@mypyc_attr(allow_interpreted_subclasses=True)
class Trigger:
    def __init__(self, moment: str) -> None:
        self.moment = moment

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        """Gives the moment's new value. Odds and bots ask too, so only a moment that says that
        something has happened may change the state.
        """
        raise NotImplementedError

    def report(self, s: GameState, piece: str, at: Situation) -> None:
        """Tells the log that the piece of that name has made a difference."""


# When a piece's triggers are in force
ALWAYS_ON: Final = 0  # a species
WHILE_UNDRESSED: Final = 1  # a wound of the seat's
ONCE_REVEALED: Final = 2  # a weakness
WHILE_INSIDE: Final = 3  # the seat's room
WHILE_OWNED: Final = 4  # an item of the seat's
WHILE_USED: Final = 5  # the weapon in question
WHILE_FITTED: Final = 6  # an item that has joined the weapon in question
WHILE_PLAYED: Final = 7  # the seat's character
FOR_ITS_KIND: Final = 8  # the kind of the intruder in question


class Hook:
    """A trigger, with the piece that it belongs to."""

    def __init__(self, trigger: Trigger, name: str, piece: int, scope: int) -> None:
        self.trigger, self.name, self.piece, self.scope = trigger, name, piece, scope

    def is_in_force(self, s: GameState, seat: int, intruder: int, item: int) -> bool:
        scope, piece = self.scope, self.piece
        if scope == WHILE_UNDRESSED:
            return seat != NONE and piece in s.crew[seat].wounds
        if scope == ONCE_REVEALED:
            return piece in s.weaknesses
        if scope == WHILE_INSIDE:
            return seat != NONE and piece == s.tile(s.crew[seat].room)
        if scope == WHILE_OWNED:
            return seat != NONE and (piece in s.crew[seat].held or piece in s.crew[seat].inventory)
        if scope == WHILE_USED:
            return piece == item
        if scope == WHILE_FITTED:
            return item != NONE and item == s.rules.catalog.fittings[piece].get(s)
        if scope == WHILE_PLAYED:
            return seat != NONE and piece == s.crew[seat].role
        return scope == ALWAYS_ON or (intruder != NONE and piece == s.rules.kind_of[intruder])


def adjust(
    s: GameState,
    moment: str,
    value: int,
    seat: int = NONE,
    intruder: int = NONE,
    item: int = NONE,
    action: int = NONE,
    report: bool = False,
) -> int:
    """The value, after each trigger that is in force. With `report`, the log names each piece that
    changes it.
    """
    for hook in s.rules.hooks.get(moment, _NO_HOOKS):
        if hook.scope == WHILE_UNDRESSED and not s.crew[seat].wounds:
            continue  # by far the most common case, so it is spared the call
        if hook.is_in_force(s, seat, intruder, item):
            at = Situation(seat, intruder, item, action)
            before, value = value, hook.trigger.apply(s, value, at)
            if report and value != before:
                hook.trigger.report(s, hook.name, at)
                if hook.scope == ONCE_REVEALED:
                    s.tell("exploits", weakness=hook.name)
    return value


def happens(s: GameState, moment: str, seat: int = NONE, intruder: int = NONE) -> None:
    adjust(s, moment, 0, seat, intruder)


def is_affected(s: GameState, moment: str, seat: int) -> bool:
    """Whether any trigger is in force for that seat."""
    for hook in s.rules.hooks.get(moment, _NO_HOOKS):
        if hook.scope == WHILE_UNDRESSED and not s.crew[seat].wounds:
            continue
        if hook.is_in_force(s, seat, NONE, NONE):
            return True
    return False


_NO_HOOKS: Final[list[Hook]] = []
