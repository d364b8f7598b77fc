"""The four kinds: their tokens (C2), what they leave at death (C3.5), and the bag's part (C4.7)."""

from typing import Final

from gamenight.games.nemesis.effects.development import AddToken, AllRollNoise
from gamenight.games.nemesis.effects.events import Lurking, seats_in_rooms
from gamenight.games.nemesis.effects.goals import QUEEN_KILLED
from gamenight.games.nemesis.effects.triggers import Change, Sets
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.effect import EventEffect
from gamenight.games.nemesis.engine.hooks import Situation, Trigger
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import Kind, Ruling
from gamenight.games.nemesis.engine.rules.encounters import begin_encounter, meet
from gamenight.games.nemesis.engine.rules.hazards import is_slimed
from gamenight.games.nemesis.engine.rules.injuries import after_injuries
from gamenight.games.nemesis.engine.rules.intruders import add_token, free_miniature
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Rule
from gamenight.games.nemesis.packs.carnomorphs.attacks import Infect
from gamenight.games.nemesis.packs.carnomorphs.placing import (
    BLUE,
    BUTCHER,
    FLESHBEAST,
    METAGORGER,
    SHAMBLER,
    of_kind,
    put,
    rooms_with_objects,
)

BUTCHER_TIE: Final = Ruling(
    "butcher_tie",
    ("player-number", "turn-order"),
    "Which of the slimed characters with the fewest cards the Butcher's token goes for.",
)


class BlueBringsMetagorger(Trigger):
    def apply(self, s: GameState, value: int, at: Situation) -> int:
        return s.rules.kind_ids[METAGORGER] if value == s.rules.kind_ids[BLUE] else value


class BlueOnceRedRunsOut(Trigger):
    """C2.1."""

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        red = s.rules.kind_ids[METAGORGER]
        is_full = value == red and s.bag[red] == len(s.rules.numbers[red])
        return s.rules.kind_ids[BLUE] if is_full else value


class Splits(Trigger):
    """C3.5: it leaves so many Shamblers, which the same blow does not hurt."""

    def __init__(self, shamblers: int) -> None:
        self.moment, self.shamblers = moments.SLAIN, shamblers

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        after_injuries(s, LeaveShamblers(s.lairs[at.intruder], self.shamblers))
        return value


class LeaveShamblers(Rule):
    def __init__(self, room: int, count: int) -> None:
        self.room, self.count = room, count

    def run(self, s: GameState) -> None:
        s.tell("remains-stir", room=self.room)
        for _ in range(self.count):
            put(s, SHAMBLER, self.room, enters=False)


class BlueTurnsRed(AllRollNoise):
    def happen(self, s: GameState) -> None:
        AddToken(METAGORGER, instead_of=BLUE).happen(s)
        super().happen(s)


class Multiply(EventEffect):
    def happen(self, s: GameState) -> None:
        infested = [s.lairs[it] for it in of_kind(s, s.intruders(), METAGORGER)]
        for room in sorted({*infested, *rooms_with_objects(s)}):
            if free_miniature(s, s.rules.kind_ids[METAGORGER]) == NONE:
                s.tell("out-of-miniatures", intruder=METAGORGER)
                return
            put(s, METAGORGER, room)


class ShamblersWithdraw(AllRollNoise):
    def happen(self, s: GameState) -> None:
        Lurking(SHAMBLER).happen(s)
        add_token(s, s.rules.kind_ids[METAGORGER])
        super().happen(s)


class ButcherComes(EventEffect):
    """With nobody in a room, its token stays in the bag."""

    def happen(self, s: GameState) -> None:
        about, kind = seats_in_rooms(s), s.rules.kind_ids[BUTCHER]
        if not about:
            return
        ranked = about if BUTCHER_TIE.get(s) == "turn-order" else sorted(about)
        slimed = [seat for seat in ranked if is_slimed(s, seat)]
        seat = min(slimed, key=lambda it: len(s.crew[it].hand), default=about[0])
        begin_encounter(s, seat, s.crew[seat].room)
        meet(s, seat, kind, s.rules.numbers[kind][0], True)


_ALL_ROLL: Final = "everyone who is not in combat rolls noise"

KINDS: Final = (
    Kind(
        BLUE, "Blue Metagorger", size=0, tokens=(1, 1), bag=2, hurt_by=ids.SMALL,
        development=BlueTurnsRed(),
        text=f"it is swapped for a red one if any is left, and {_ALL_ROLL}",
    ),
    Kind(
        METAGORGER, "Metagorger", size=1, miniatures=8, tokens=(2, 2, 2, 2, 3, 3, 3, 3), bag=2,
        hurt_by=ids.SMALL, attack=Infect(), development=Multiply(),
        text="one appears in every room that has an object or a Metagorger",
    ),
    Kind(
        SHAMBLER, "Shambler", size=2, miniatures=8, tokens=(2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4),
        hurt_by=ids.MEDIUM, development=AllRollNoise(), text=_ALL_ROLL,
    ),
    Kind(
        FLESHBEAST, "Fleshbeast", size=3, miniatures=3, tokens=(3, 4, 4), triggers=(Splits(1),),
        development=AllRollNoise(), text=_ALL_ROLL,
    ),
    Kind(
        BUTCHER, "Butcher", size=4, miniatures=1, tokens=(4,), carcass=False,
        triggers=(
            Splits(2),
            Sets(moments.INTRUDER_DIED, QUEEN_KILLED, to=True),
            Change(moments.ENTERS_DUCT, to=0),
        ),
        development=ButcherComes(),
        text="it comes for the slimed character with the fewest cards, or else the first in turn",
    ),
)  # fmt: skip

BLANK: Final = Kind(
    "blank",
    "Blank",
    f"idle Shamblers go back into the bag, a Metagorger joins them, and {_ALL_ROLL}",
    development=ShamblersWithdraw(),
)
