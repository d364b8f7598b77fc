"""Running the triggers that are in force at a moment."""

from typing import Final

from gamenight.games.nemesis.engine import hooks
from gamenight.games.nemesis.engine.hooks import Hook, Situation
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import copies_in
from gamenight.games.nemesis.engine.state import GameState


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
        if hook.scope == hooks.WHILE_UNDRESSED and not s.crew[seat].wounds:
            continue  # by far the most common case, so it is spared the call
        if _is_in_force(hook, s, seat, intruder, item):
            at = Situation(seat, intruder, item, action)
            before, value = value, hook.trigger.apply(s, value, at)
            if report and value != before:
                hook.trigger.report(s, hook.name, at)
                if hook.scope == hooks.ONCE_REVEALED:
                    s.tell("exploits", weakness=hook.name)
    return value


def happens(s: GameState, moment: str, seat: int = NONE, intruder: int = NONE) -> None:
    adjust(s, moment, 0, seat, intruder)


def is_affected(s: GameState, moment: str, seat: int) -> bool:
    """Whether any trigger is in force for that seat."""
    for hook in s.rules.hooks.get(moment, _NO_HOOKS):
        if hook.scope == hooks.WHILE_UNDRESSED and not s.crew[seat].wounds:
            continue
        if _is_in_force(hook, s, seat, NONE, NONE):
            return True
    return False


def _is_in_force(hook: Hook, s: GameState, seat: int, intruder: int, item: int) -> bool:
    scope, piece = hook.scope, hook.piece
    if scope == hooks.WHILE_UNDRESSED:
        return seat != NONE and copies_in(s.crew[seat].wounds, piece) > 0
    if scope == hooks.ONCE_REVEALED:
        return piece in s.weaknesses
    if scope == hooks.WHILE_INSIDE:
        return seat != NONE and piece == s.tile(s.crew[seat].room)
    if scope == hooks.WHILE_OWNED:
        return seat != NONE and copies_in(s.crew[seat].held + s.crew[seat].inventory, piece) > 0
    if scope == hooks.WHILE_USED:
        return piece == item
    if scope == hooks.WHILE_FITTED:
        return item != NONE and item == s.rules.catalog.fittings[piece].get(s)
    if scope == hooks.WHILE_PLAYED:
        return seat != NONE and piece == s.crew[seat].role
    return scope == hooks.ALWAYS_ON or (intruder != NONE and piece == s.rules.kind_of[intruder])


_NO_HOOKS: Final[list[Hook]] = []
