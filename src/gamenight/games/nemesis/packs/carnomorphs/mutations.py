"""The mutation cards, and gaining and losing them and their markers (C5.1 to C5.5)."""

from dataclasses import dataclass
from typing import Final

from gamenight.games.nemesis.effects.combining import Either
from gamenight.games.nemesis.effects.gadgets import Stab
from gamenight.games.nemesis.effects.healing import DressWound, HealDressedWound, HealLightWounds
from gamenight.games.nemesis.effects.movement import Sneak
from gamenight.games.nemesis.effects.triggers import When
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.codecs import Number
from gamenight.games.nemesis.engine.effect import Effect, Plan
from gamenight.games.nemesis.engine.hooks import Situation, Trigger
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.notation import Verb
from gamenight.games.nemesis.engine.pieces import Ruling
from gamenight.games.nemesis.engine.piles import EVERYONE
from gamenight.games.nemesis.engine.rules.wounds import die
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance, Choice, CrewRule
from gamenight.games.nemesis.engine.variables import ExtraDeck, Variable
from gamenight.games.nemesis.packs.carnomorphs.mutation_effects import (
    Claw,
    DrawAndPurge,
    Gorge,
    Regrow,
    Scald,
    Scream,
    Shapeshift,
    Slip,
)
from gamenight.games.nemesis.packs.carnomorphs.placing import SHAMBLER, put

FATAL_MARKERS: Final = 4
_DRAWN: Final = 2
TIMES: Final = ("any", "in", "out")  # of combat


@dataclass(frozen=True, eq=False)
class Mutation:
    """`when` is one of TIMES. A reaction has none, and no effects: reactions.py has its steps."""

    name: str
    title: str
    when: str
    text: str
    infected: Effect | None = None
    clean: Effect | None = None


class Readapt(Effect):
    """Swaps the mutation for one of so many."""

    def __init__(self, cards: int) -> None:
        self.cards = cards

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        shed(s, seat)
        draw_mutations(s, seat, self.cards, discards=True)


MUTATIONS: Final = (
    Mutation(
        "adaptation", "Adaptation", "out", infected=Readapt(3), clean=Readapt(1),
        text="Clean: swap this for the top mutation. Infected: for your pick of three.",
    ),
    Mutation(
        "boiling-blood", "Boiling Blood", "any", infected=Scald(splashes=True),
        clean=Scald(splashes=False),
        text="Every Carnomorph here takes an injury. Infected: your companions here take a"
        " serious wound too.",
    ),
    Mutation(
        "claw", "Claw", "in", infected=Claw(1), clean=Stab(1),
        text="Give a Carnomorph here an injury. Infected: add a roll of the combat die.",
    ),
    Mutation(
        "contortionist", "Contortionist", "out", infected=Slip(quietly=True, through_doors=True),
        clean=Slip(quietly=False, through_doors=True),
        text="Move next door, even past a shut door. Infected: with no noise roll.",
    ),
    Mutation(
        "escape-master", "Escape Master", "in", infected=Sneak(), clean=Slip(quietly=True),
        text="Escape with no noise roll. Infected: and with no attack.",
    ),
    Mutation(
        "gastronomical-revolution", "Gastronomical Revolution", "out", clean=Gorge(),
        infected=Gorge(Either(heal=HealDressedWound(), heal_light=HealLightWounds())),
        text="Eat a carcass or a loose egg here, and draw two cards. Infected: also heal a dressed"
        " wound, or all light ones.",
    ),
    Mutation(
        "genetic-malfunction", "Genetic Malfunction", "out",
        infected=DrawAndPurge(2, every=True), clean=DrawAndPurge(1, every=False),
        text="Clean: draw a card, and you may be rid of one contamination card in hand. Infected:"
        " draw two, and you may be rid of them all.",
    ),
    Mutation(
        "mimicry", "Mimicry", "",
        text="Turn an attack of the Event Phase from you to a companion here. Infected: if you"
        " are alone, it does not happen.",
    ),
    Mutation(
        "regenerative-tissue", "Regenerative Tissue", "out", infected=Regrow(),
        clean=Either(heal=HealDressedWound(), dress=DressWound()),
        text="Clean: dress a serious wound, or heal a dressed one. Infected: heal any one.",
    ),
    Mutation(
        "scream", "Scream", "in", infected=Scream(aimed=True), clean=Scream(aimed=False),
        text="Make a Carnomorph here retreat, unless it is a Metagorger. Infected: you pick the"
        " room.",
    ),
    Mutation(
        "shapeshift", "Shapeshift", "out", infected=Shapeshift(quietly=True),
        clean=Shapeshift(quietly=False),
        text="Crawl from this technical entrance to another. Infected: with no noise roll.",
    ),
    Mutation(
        "sharpened-senses", "Sharpened Senses", "",
        text="After your noise roll. Clean: roll again. Infected: change it to another number.",
    ),
)  # fmt: skip

# For hints and bots, the best first.
_BY_WORTH: Final = ids.table("""
    sharpened-senses escape-master scream regenerative-tissue contortionist shapeshift claw
    boiling-blood mimicry genetic-malfunction gastronomical-revolution adaptation
""")

WHEN: Final = {
    it.name: Ruling(
        f"{it.name.replace('-', '_')}_when",
        (it.when, *[other for other in TIMES if other != it.when]),
        f"Whether the mutation {it.title} is used in combat, out of it, or at any time.",
    )
    for it in MUTATIONS
    if it.when
}

# A card's id is its place in MUTATIONS, which is in the order of their names.
DECK: Final = ExtraDeck("mutation", tuple(it.name for it in MUTATIONS))
MUTATION: Final = DECK.secret("mutation", per_character=True)
OFFERED: Final = tuple(DECK.secret(f"drawn_mutation_{place}") for place in (1, 2, 3))
MARKERS: Final = Variable("markers", Number(0, FATAL_MARKERS), per_character=True)
KEEP: Final = Verb("keep-mutation", DECK.faces)


def has_mutation(s: GameState, seat: int) -> bool:
    return bool(MUTATION.get(s, seat) != NONE)


def is_face_up(s: GameState, seat: int) -> bool:
    return bool(MUTATION.seen.get(s, seat) == EVERYONE)


def draw_mutations(s: GameState, seat: int, count: int, discards: bool = False) -> None:
    """The seat keeps one. It `discards` the others, or else they are shuffled back."""
    if len(DECK.left(s)) < count:  # C5.5
        DECK.discards.set(s, ())
        s.tell("mutations-reshuffled")
    s.push(*[DrawMutation(seat, place) for place in range(count)], KeepMutation(seat, discards))


class DrawMutation(Chance):
    def __init__(self, seat: int, place: int) -> None:
        self.seat, self.place = seat, place

    def outcomes(self, s: GameState) -> list[int]:
        return DECK.outcomes(s)

    def resolve(self, s: GameState, action: int) -> None:
        card = DECK.draw(s, action)
        OFFERED[self.place].put(s, card, s.circle(self.seat))
        s.confide(self.seat, "drew-mutation", shown=DECK.faces[card])


class KeepMutation(Choice):
    def __init__(self, seat: int, discards: bool) -> None:
        self.seat, self.discards = seat, discards

    def is_due(self, s: GameState) -> bool:
        return bool(OFFERED[1].get(s) != NONE)

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.own[KEEP.name][it.get(s)] for it in OFFERED if it.get(s) != NONE]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        self._keep(s, s.operand[action])

    def suggestion(self, s: GameState) -> tuple[int, str]:
        best = min(
            self.offer(s, self.seat), key=lambda it: _BY_WORTH.index(DECK.faces[s.operand[it]])
        )
        return best, "Of these, it is the likeliest to be worth a marker."

    def run(self, s: GameState) -> None:
        self._keep(s, OFFERED[0].get(s))

    def _keep(self, s: GameState, kept: int) -> None:
        drawn = [it.take(s) for it in OFFERED]
        MUTATION.put(s, kept, s.circle(self.seat), self.seat)
        s.tell("mutates", seat=self.seat)
        s.confide(self.seat, "kept-mutation", shown=DECK.faces[kept])
        for card in sorted(drawn) if self.discards else ():
            if card not in (NONE, kept):
                _discard(s, self.seat, card)


def _discard(s: GameState, seat: int, card: int) -> None:
    DECK.discard(s, card)
    s.tell("discards-mutation", seat=seat, shown=DECK.faces[card])


def shed(s: GameState, seat: int) -> None:
    if has_mutation(s, seat):
        _discard(s, seat, MUTATION.take(s, seat))


class GainMutation(CrewRule):
    """C5.1."""

    def run(self, s: GameState) -> None:
        if not has_mutation(s, self.seat):
            draw_mutations(s, self.seat, _DRAWN)


def gain_marker(s: GameState, seat: int) -> None:
    """C5.2 and C5.3."""
    if not has_mutation(s, seat):
        s.push(GainMutation(seat))
        return
    MARKERS.set(s, markers := MARKERS.get(s, seat) + 1, seat)
    s.tell("marked", seat=seat, count=markers, fatal=FATAL_MARKERS)
    if markers == FATAL_MARKERS:
        die(s, seat, "mutation")


class GainMarker(Effect):
    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        gain_marker(s, seat)


class Shed(Effect):
    """One who is revived also comes back short of the fatal marker (C7.5)."""

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        shed(s, seat)
        MARKERS.set(s, min(MARKERS.get(s, seat), FATAL_MARKERS - 1), seat)


class ShamblerRises(Trigger):
    """From a character whom the last marker has killed."""

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        if s.crew[at.seat].death == "mutation":
            put(s, SHAMBLER, s.crew[at.seat].room)
        return value


MUTATING: Final = (
    When(moments.FOUND_INFECTED, GainMarker()),
    When(moments.CURED, Shed()),
    When(moments.REVIVED, Shed()),
    ShamblerRises(moments.DIED),
)
