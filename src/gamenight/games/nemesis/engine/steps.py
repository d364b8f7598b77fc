"""The kinds of step. A step's fields are the parameters of its `__init__`, kept by those names."""

import re
from functools import cache
from typing import Any, Final

from mypy_extensions import mypyc_attr

from gamenight.core.engine.state import CHANCE
from gamenight.core.engine.steps import NOBODY, Step
from gamenight.games.nemesis.engine.ids import AWAKE
from gamenight.games.nemesis.engine.state import GameState


@mypyc_attr(allow_interpreted_subclasses=True)
class Rule(Step[GameState]):
    """Takes effect with no roll and no choice."""

    def begin(self, s: GameState) -> int:
        self.run(s)
        return NOBODY


@mypyc_attr(allow_interpreted_subclasses=True)
class SeatRule(Rule):
    def __init__(self, seat: int) -> None:
        self.seat = seat


@mypyc_attr(allow_interpreted_subclasses=True)
class CrewRule(SeatRule):
    """It lapses once that seat's character is not awake."""

    def begin(self, s: GameState) -> int:
        if s.crew[self.seat].status == AWAKE:
            self.run(s)
        return NOBODY


@mypyc_attr(allow_interpreted_subclasses=True)
class Chance(Step[GameState]):
    """A roll or a draw. It is skipped unless it is due."""

    def is_due(self, s: GameState) -> bool:
        return True

    def asks(self, s: GameState) -> list[int]:
        return [CHANCE] if self.is_due(s) else []

    def begin(self, s: GameState) -> int:
        return CHANCE if self.is_due(s) else NOBODY


@mypyc_attr(allow_interpreted_subclasses=True)
class SeatChance(Chance):
    def __init__(self, seat: int) -> None:
        self.seat = seat


@mypyc_attr(allow_interpreted_subclasses=True)
class CrewChance(SeatChance):
    """It lapses once that seat's character is not awake."""

    def is_due(self, s: GameState) -> bool:
        return s.crew[self.seat].status == AWAKE


@mypyc_attr(allow_interpreted_subclasses=True)
class Choice(Step[GameState]):
    """Asks one seat. If it is not due, it runs instead.

    Whether it is due may rest only on public facts, or the waiting would tell a secret (12.3).
    """

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def is_due(self, s: GameState) -> bool:
        return s.crew[self.seat].status == AWAKE

    def is_private(self, s: GameState) -> bool:
        """Whether the number of options rests on a secret."""
        return False

    def suggestion(self, s: GameState) -> tuple[int, str] | None:
        """For a pack's own choice: the answer that bots and hints give, and why."""
        return None

    def asks(self, s: GameState) -> list[int]:
        return [self.seat] if self.is_due(s) else []

    def begin(self, s: GameState) -> int:
        if self.is_due(s):
            return self.seat
        self.run(s)
        return NOBODY


def step_kinds() -> list[type[Step[GameState]]]:
    """Every class of step that the engine, the effects and the imported packs define."""
    of_any_game: list[Any] = Step.__subclasses__()
    kinds = [it for it in of_any_game if it.__module__.startswith(_ENGINE)]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return kinds


@cache
def step_name(class_name: str) -> str:
    """As views have it: "KeepItem" is "keep-item"."""
    return re.sub("(?<=.)([A-Z])", r"-\1", class_name).lower()


_ENGINE: Final = "gamenight.games.nemesis.engine."
