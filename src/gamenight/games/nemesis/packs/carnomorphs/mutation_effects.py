"""What mutations do that no card of the base game does (C5)."""

from typing import Final

from gamenight.games.nemesis.effects.gadgets import DriveOff, Stab
from gamenight.games.nemesis.effects.healing import HealDressedWound
from gamenight.games.nemesis.effects.movement import Crawl, Move
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.notation import Verb
from gamenight.games.nemesis.engine.pieces import Ruling
from gamenight.games.nemesis.engine.piles import minus, plus
from gamenight.games.nemesis.engine.rules.attacks import attacks_by
from gamenight.games.nemesis.engine.rules.belongings import release
from gamenight.games.nemesis.engine.rules.cards import Draw, discard, draws
from gamenight.games.nemesis.engine.rules.combat import on_the_die
from gamenight.games.nemesis.engine.rules.entering import Enter
from gamenight.games.nemesis.engine.rules.injuries import Injure, Retreat, assail
from gamenight.games.nemesis.engine.rules.intruders import converge
from gamenight.games.nemesis.engine.rules.movement import entry, walks
from gamenight.games.nemesis.engine.rules.wounds import SeriousWound, together
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance, Choice
from gamenight.games.nemesis.engine.triggers import adjust
from gamenight.games.nemesis.packs.carnomorphs.placing import GROWN, of_kind

MALFUNCTION_DISCARDS: Final = Ruling(
    "genetic_malfunction_discards",
    (False, True),
    "Whether the mutation Genetic Malfunction discards contamination, rather than removing it.",
)


def _foes(s: GameState, seat: int) -> list[int]:
    return s.intruders_in(s.crew[seat].room)


class Scald(Stab):
    """Injures each Carnomorph here and, if it `splashes`, wounds each other character."""

    def __init__(self, splashes: bool) -> None:
        self.injuries, self.splashes = 1, splashes

    def plans(self, s: GameState, seat: int) -> Plans:
        reaches = _foes(s, seat) or (self.splashes and s.others_with(seat))
        return ALWAYS if reaches else "There is no Carnomorph here."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        if self.splashes:
            together(s, [SeriousWound(it, "boiling-blood") for it in s.others_with(seat)])
        assail(s, seat, dict.fromkeys(_foes(s, seat), self.injuries), retreat=False)


class Claw(Stab):
    """One injury, and what the combat die adds."""

    def dealt(self, s: GameState, target: int) -> list[int]:
        return [_clawed(s, target, s.operand[it]) for it in s.rules.combat_die]

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(RollClaw(seat, s.operand[plan[0]]))


def _clawed(s: GameState, target: int, rolled: int, report: bool = False) -> int:
    face = adjust(s, moments.COMBAT_FACE, rolled, intruder=target, report=report)
    return 1 + on_the_die(s, face, target)


class RollClaw(Chance):
    def __init__(self, seat: int, target: int) -> None:
        self.seat, self.target = seat, target

    def outcomes(self, s: GameState) -> list[int]:
        return s.rules.combat_die

    def resolve(self, s: GameState, action: int) -> None:
        s.tell("combat-roll", seat=self.seat, face=ids.COMBAT_FACES[s.operand[action]])
        s.push(Injure(self.target, _clawed(s, self.target, s.operand[action], report=True)))


class Slip(Move):
    """Next door. In combat it is an Escape (6.6)."""

    def __init__(self, quietly: bool, through_doors: bool = False) -> None:
        self.quietly, self.through_doors = quietly, through_doors

    def rolls_noise(self) -> bool:
        return not self.quietly

    def plans(self, s: GameState, seat: int) -> Plans:
        return walks(s, seat, through_doors=True) if self.through_doors else super().plans(s, seat)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(entry(s, seat, plan, self.quietly))
        attacks_by(s, _foes(s, seat), seat)


class Shapeshift(Crawl):
    """In combat, which only a house rule allows, it is an Escape."""

    def __init__(self, quietly: bool) -> None:
        self.quietly = quietly

    def rolls_noise(self) -> bool:
        return not self.quietly

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(Enter(seat, s.operand[plan[0]], NONE, self.quietly, NONE))
        attacks_by(s, _foes(s, seat), seat)


class Gorge(Effect):
    """Eats a carcass or an egg, to draw 2. It heals too, if the `remedy` can."""

    def __init__(self, remedy: Effect | None = None) -> None:
        self.remedy = remedy

    def plans(self, s: GameState, seat: int) -> Plans:
        at_hand = s.objects[s.crew[seat].room] + s.crew[seat].held
        food = [s.notation.item[it] for it in (s.rules.carcass, s.rules.egg) if it in at_hand]
        remedies = self.remedy.plans(s, seat) if self.remedy else ALWAYS
        remedies = ALWAYS if isinstance(remedies, str) else remedies
        return [(it, *rest) for it in food for rest in remedies] or "No carcass or egg is at hand."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        room, thing = s.crew[seat].room, s.operand[plan[0]]
        if thing in s.objects[room]:
            s.objects[room] = minus(s.objects[room], thing)
        else:
            release(s, seat, thing)
        s.tell("gorges", seat=seat, item=s.names.items[thing])
        if self.remedy and plan[1:]:
            self.remedy.resolve(s, seat, plan[1:])
        draws(s, seat, 2)


class DrawAndPurge(Effect):
    def __init__(self, cards: int, every: bool) -> None:
        self.cards, self.every = cards, every

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(Draw(seat, self.cards), Purge(seat, self.every))


PURGE: Final = Verb("purge", ("all", *ids.CONTAMINATION_CARDS))


class Purge(Choice):
    """The seat may be rid of one contamination card in its hand, or of `every` one."""

    def __init__(self, seat: int, every: bool) -> None:
        self.seat, self.every = seat, every

    def is_private(self, s: GameState) -> bool:
        return True

    def offer(self, s: GameState, seat: int) -> list[int]:
        cards = s.crew[seat].contamination_in_hand()
        words = ["all" if self.every else s.names.cards[it] for it in cards]
        return [*[s.notation.id_of(f"purge {it}") for it in words], s.notation.decline]

    def suggestion(self, s: GameState) -> tuple[int, str]:
        offered = self.offer(s, self.seat)
        if len(offered) == 1:
            return offered[0], "You hold none."
        worst = s.notation.id_of("purge infected")
        return worst if worst in offered else offered[0], "Contamination only does harm."

    def choose(self, s: GameState, seat: int, action: int) -> None:
        if action == s.notation.decline:
            return
        character, word = s.crew[seat], PURGE.words[s.operand[action]]
        cards = character.contamination_in_hand() if self.every else (s.names.cards.index(word),)
        if MALFUNCTION_DISCARDS.get(s):
            discard(s, seat, *cards)
        else:
            character.hand, s.cleansed = minus(character.hand, *cards), plus(s.cleansed, *cards)
            s.tell("purges", seat=seat, cards=[s.names.cards[it] for it in cards])


class Regrow(HealDressedWound):
    """Heals a serious wound, dressed or not."""

    def plans(self, s: GameState, seat: int) -> Plans:
        wounds = sorted({*s.crew[seat].wounds, *s.crew[seat].dressed})
        return one_of(s.notation.wound, wounds, "You have no serious wound.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        character, wound = s.crew[seat], s.operand[plan[0]]
        if wound in character.wounds:  # of two alike, the open one
            character.wounds = minus(character.wounds, wound)
            character.dressed = plus(character.dressed, wound)
        super().resolve(s, seat, plan)


class Scream(DriveOff):
    """Drives off any but a Metagorger: by a drawn exit or, if it is `aimed`, to a chosen room."""

    def __init__(self, aimed: bool) -> None:
        self.aimed = aimed

    def plans(self, s: GameState, seat: int) -> Plans:
        grown = of_kind(s, _foes(s, seat), *GROWN)
        neighbours = s.ship.neighbours[s.crew[seat].room]
        ways = [(s.notation.room[it],) for it in neighbours] if self.aimed else ALWAYS
        plans = [(s.notation.intruder[it], *way) for it in grown for way in ways]
        return plans or "Nothing here is big enough to be scared."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        target = s.operand[plan[0]]
        if self.aimed:
            converge(s, [target], s.operand[plan[1]])
        else:
            s.push(Retreat(target, s.lairs[target]))
