"""An errand is something to do in a room. A scheme is a set of them, and a way out."""

from typing import Final

from gamenight.games.nemesis.engine.ids import NONE

# What an errand is for
SIGNAL: Final = 0
TAKE_EGG: Final = 1
FETCH: Final = 2
RESEARCH: Final = 3
POST_MORTEM: Final = 4
EXPLORE: Final = 5
SMASH_EGGS: Final = 6
COURSE: Final = 7
MEND_ENGINE: Final = 8
BREAK_ENGINE: Final = 9
SCUTTLE: Final = 10
DEFUSE: Final = 11
FETCH_KEY: Final = 12
UNLOCK: Final = 13
HIBERNATE: Final = 14
BOARD: Final = 15
SURGERY: Final = 16
TREATMENT: Final = 17
RELOAD: Final = 18
DOUSE: Final = 19
STOCK_UP: Final = 20
REPAIR: Final = 21
HELP: Final = 22  # another's errand, to be waited for
HUNT: Final = 23
STAY: Final = 24  # in place of a way out, once the crew has its survivor
FAVOUR: Final = 25  # for another, and with no job of the planner's own
REVIVE: Final = 26

NAMES: Final = (
    *("signal", "take egg", "fetch", "research", "post-mortem", "explore", "smash eggs", "course"),
    *("mend engine", "break engine", "scuttle", "defuse", "fetch key", "unlock", "hibernate"),
    *("board", "surgery", "treatment", "reload", "douse", "stock up", "repair", "help", "hunt"),
    *("stay", "favour", "revive"),
)

# The errands that one character may promise to do for all.
PROMISES: Final = (COURSE, MEND_ENGINE)


class Errand:
    """`room` is 0 until its `tile` is found. `cards` are what the doing takes.

    A `last` errand waits for all that are not, and only a `shared` one can be left to another.
    """

    def __init__(
        self,
        kind: int,
        room: int,
        cards: float,
        tile: int = NONE,
        last: bool = False,
        shared: bool = False,
    ) -> None:
        self.kind = kind
        self.room = room
        self.cards = cards
        self.tile = tile
        self.last = last
        self.shared = shared


class Scheme:
    """Errands, and the `penalty` in points for all that could go wrong even if they are done.

    The way out opens in `delay` turns.
    """

    def __init__(self, errands: list[Errand], penalty: float = 0.0, delay: int = 0) -> None:
        self.errands = errands
        self.penalty = penalty
        self.delay = delay

    def plus(self, other: "Scheme") -> "Scheme":
        delay = max(self.delay, other.delay)
        return Scheme(self.errands + other.errands, self.penalty + other.penalty, delay)

    def has(self, kind: int) -> bool:
        return any(errand.kind == kind for errand in self.errands)
