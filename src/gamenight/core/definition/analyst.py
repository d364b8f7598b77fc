"""What a game adds to a simulation: facts about each finished game, and the charts they make.

A chart names its facts, and draws nothing. A fact of None is left out of every chart.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, ClassVar, Final

from gamenight.core.engine.grid import Grid
from gamenight.core.jsontypes import Json

if TYPE_CHECKING:
    from gamenight.core.engine.state import State

# The topics that every game has. A game may add charts to them, and topics of its own.
WINNERS: Final = "Who wins"
COURSE: Final = "How games go"


@dataclass
class Chart:
    """`of` is a fact about the game, or about each seat. `about` says what is counted.

    Labels that are in `order` come first; the rest follow from the largest down. One that is
    `expected` has a row even if it never came up.
    """

    title: str
    about: str
    _: KW_ONLY
    of: str
    order: Sequence[str] = ()
    expected: Sequence[str] = ()

    @property
    def key(self) -> str:
        return self.of


@dataclass(kw_only=True)
class Rate(Chart):
    """How often a seat's fact is true, for each value of another."""

    by: str

    @property
    def key(self) -> str:
        return f"{self.of}_by_{self.by}"


class Split(Chart):
    """Each label's share of the whole. The fact is a label, or a dict of labels' counts."""


@dataclass(kw_only=True)
class Heat(Split):
    """A split over the squares in `order`, drawn on a board. `marks` are words to put on some."""

    grid: Grid
    marks: Mapping[str, str]


@dataclass(kw_only=True)
class Spread(Chart):
    """A whole number's mean and histogram. `unit` names the axis."""

    unit: str


Piece = tuple[str, str]  # the title of its sort, and its label


@dataclass
class Sort:
    """Cards or rooms of one kind, by label. Players can use those that are `usable`."""

    title: str
    labels: Sequence[str]
    usable: Sequence[str] = ()


@dataclass
class Usage:
    """What became of a piece in one game."""

    met: bool = False
    used: bool = False
    luck: float = 0  # how many more times it was drawn than its chances led one to expect
    spread: float = 0  # the variance of that

    def note_draw(self, chance: float, is_drawn: bool) -> None:
        self.luck += is_drawn - chance
        self.spread += chance * (1 - chance)


class Analyst:
    """Every game has the facts `turns` and `reason`, and every seat `won` and `score`."""

    # The facts that are also columns of the CSV file.
    columns: ClassVar[tuple[str, ...]] = ()
    seat_columns: ClassVar[tuple[str, ...]] = ()
    # The keys of the general charts to leave out of this game's report.
    omits: ClassVar[tuple[str, ...]] = ()
    # Whether any choice `is_left_to_taste`.
    has_tastes: ClassVar[bool] = False

    def charts(self) -> dict[str, list[Chart]]:
        """The game's own charts, by topic."""
        return {}

    def facts(self, state: State, steps: list[tuple[int, int]]) -> Json:
        """Facts about a finished game. A step is a seat, or CHANCE, and its action."""
        return {}

    def seat_facts(self, state: State, steps: list[tuple[int, int]], seat: int) -> Json:
        return {}

    def history(self, state: State, seat: int) -> dict[str, str]:
        """What a finished game adds to its player's history on the home page: a label by topic."""
        return {}

    def to_try(self) -> dict[str, list[str]]:
        """Every label of the topics that a player might aim for. Only these show their wins."""
        return {}

    def sorts(self) -> list[Sort]:
        """The pieces whose `usage` it follows."""
        return []

    def usage(self, state: State, steps: list[tuple[int, int]]) -> Mapping[Piece, Usage]:
        return {}

    def stream(self, state: State) -> str:
        """Which kind of chance is next, for paired dice. With none, it goes by verb and turn."""
        return ""

    def is_left_to_taste(self, state: State) -> bool:
        """Whether an even deal draws lots for the choice that is due."""
        return False
