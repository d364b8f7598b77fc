"""Adaptations (C6). A face-down one has no identity until it is turned up.

They are `Weakness` pieces, and one that the crew has removed lies where a revealed weakness would.
So the objectives that ask for weaknesses ask for removed adaptations (C7.3).
"""

from dataclasses import dataclass
from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.effects.healing import TakeLightWound
from gamenight.games.nemesis.effects.triggers import Change, When
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.codecs import Name
from gamenight.games.nemesis.engine.effect import Effect, Plan, Study
from gamenight.games.nemesis.engine.hooks import Situation, Trigger
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import Ruling, Weakness
from gamenight.games.nemesis.engine.rules.contamination import contaminate
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance
from gamenight.games.nemesis.engine.variables import Variable
from gamenight.games.nemesis.packs.carnomorphs.feeding import FEEDS_IN_COMBAT
from gamenight.games.nemesis.packs.carnomorphs.placing import GROWN, SMALLEST_FIRST, kind_of

FLESHBEAST_SAMPLE: Final = Ruling(
    "fleshbeast_sample",
    ("carcass", "egg"),
    "The object that removes the Fleshbeast's adaptation. The other removes the Butcher's.",
)


@dataclass(frozen=True, eq=False)
class Adaptation:
    name: str
    title: str
    text: str
    triggers: tuple[Trigger, ...]  # they work while it is face up


class GetContaminated(Effect):
    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        contaminate(s, seat)


_HARMFUL_MISS: Final = Change(moments.MISS_HARMS, to=1)

_ADAPTATIONS: Final = (
    Adaptation(
        "agile", "Agile", "The small face of the combat die is a blank against Carnomorphs.",
        (Change(moments.COMBAT_FACE, was=ids.SMALL, to=ids.MISS, kinds=SMALLEST_FIRST),),
    ),
    Adaptation(
        "changeling", "Changeling", "Carnomorphs slip through shut doors, and leave them shut.",
        (Change(moments.PASSES_DOOR, to=1),),
    ),
    Adaptation(
        "fire-resistance", "Fire Resistance",
        "Fire, Molotovs and Flamethrowers do not injure Carnomorphs.",
        (Change(moments.FIRE_INJURIES, to=0, kinds=SMALLEST_FIRST),),
    ),
    Adaptation(
        "genetic-malfunction", "Genetic Malfunction",
        "An attack that misses still gives a contamination card.",
        (_HARMFUL_MISS, When(moments.MISSED, GetContaminated())),
    ),
    Adaptation(
        "quickening", "Quickening", "It takes one card more to avoid a surprise attack.",
        (Change(moments.SURPRISE_NUMBER, by=1),),
    ),
    Adaptation(
        "regenerative-tissue", "Regenerative Tissue",
        "It takes one injury more to kill a Carnomorph.", (Change(moments.ENDURANCE, by=1),),
    ),
    Adaptation(
        "tentacle", "Tentacle", "An attack that misses still gives a light wound.",
        (_HARMFUL_MISS, When(moments.MISSED, TakeLightWound("attack"))),
    ),
    Adaptation(
        "voracious", "Voracious",
        "Carnomorphs in combat feed too, though only on objects, before they attack.",
        (Change(FEEDS_IN_COMBAT, to=1),),
    ),
)  # fmt: skip

# In the order of their names, as the catalog numbers them.
ADAPTATION_CARDS: Final = tuple(Weakness(it.name, it.title, it.text) for it in _ADAPTATIONS)
_CARD: Final = Name(tuple(it.name for it in _ADAPTATIONS), optional=True)
# By sample, the card that lies face up in its slot.
FACE_UP: Final = tuple(Variable(f"{sample}_adaptation", _CARD) for sample in ids.SAMPLES)


def face_up(s: GameState) -> list[int]:
    return [it.get(s) for it in FACE_UP]


def slots(rulings: Json) -> dict[str, int]:
    """C6.1: each kind's sample."""
    second = rulings[FLESHBEAST_SAMPLE.name]
    samples = ("corpse", second, "egg" if second == "carcass" else "carcass")
    return {kind: ids.SAMPLES.index(it) for kind, it in zip(GROWN, samples, strict=True)}


class WhileFaceUp(Trigger):
    def __init__(self, card: int, trigger: Trigger) -> None:
        self.moment, self.card, self.trigger = trigger.moment, card, trigger

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        if self.card not in face_up(s):
            return value
        if self.moment == moments.MISSED:
            self.report(s, "", at)
        return self.trigger.apply(s, value, at)

    def report(self, s: GameState, piece: str, at: Situation) -> None:
        s.tell("adaptation-applies", weakness=s.names.weaknesses[self.card])


class Adapt(Trigger):
    """C6.2."""

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        if kind_of(s, at.intruder) in GROWN:
            s.push(TurnUpAdaptation(s.rules.kind_of[at.intruder]))
        return value


class TurnUpAdaptation(Chance):
    def __init__(self, kind: int) -> None:
        self.kind = kind

    def _sample(self, s: GameState) -> int:
        return slots(s.rules.rulings)[s.names.kinds[self.kind]]

    def is_due(self, s: GameState) -> bool:
        return face_up(s)[self._sample(s)] == s.weaknesses[self._sample(s)] == NONE

    def outcomes(self, s: GameState) -> list[int]:
        known = [*face_up(s), *s.weaknesses]
        return [it for card, it in enumerate(s.notation.weakness) if card not in known]

    def resolve(self, s: GameState, action: int) -> None:
        card, sample = s.operand[action], self._sample(s)
        FACE_UP[sample].set(s, card)
        s.tell("adapts", weakness=s.names.weaknesses[card], sample=ids.SAMPLES[sample])


class RemoveAdaptation(Study):
    """C6.3."""

    def is_ready(self, s: GameState, sample: int) -> bool:
        return face_up(s)[sample] != NONE

    def resolve(self, s: GameState, seat: int, sample: int) -> None:
        s.weaknesses[sample] = card = face_up(s)[sample]
        FACE_UP[sample].set(s, NONE)
        name = s.names.weaknesses[card]
        s.tell("adaptation-removed", seat=seat, sample=ids.SAMPLES[sample], weakness=name)


STUDY: Final = RemoveAdaptation("No object there has an adaptation that lies face up.")
ADAPTING: Final = (
    Adapt(moments.APPEARED),
    *(WhileFaceUp(card, one) for card, it in enumerate(_ADAPTATIONS) for one in it.triggers),
)
