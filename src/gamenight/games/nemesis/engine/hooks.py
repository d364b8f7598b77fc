"""How a piece makes an exception to a rule: by a trigger at one of the named `moments`."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.engine.effect import AnyState


class Situation:
    """Who and what a moment concerns. What does not apply is NONE."""

    def __init__(self, seat: int, intruder: int, item: int, action: int) -> None:
        self.seat, self.intruder, self.item, self.action = seat, intruder, item, action


@mypyc_attr(allow_interpreted_subclasses=True)
class Trigger:
    def __init__(self, moment: str) -> None:
        self.moment = moment

    def apply(self, s: AnyState, value: int, at: Situation) -> int:
        """Gives the moment's new value. Odds and bots ask too, so only a moment that says that
        something has happened may change the state.
        """
        raise NotImplementedError

    def report(self, s: AnyState, piece: str, at: Situation) -> None:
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
