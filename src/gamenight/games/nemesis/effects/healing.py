"""Taking, healing and dressing wounds (7.1, 7.2)."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.effects.combining import Modified, behind
from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.piles import kinds_in, minus_one
from gamenight.games.nemesis.engine.rules.wounds import MOST_LIGHT, LightWound, dress
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.triggers import happens

RELIEVED: Final = "relieved"  # a moment: the seat has dressed another's wound, or healed light ones
_NO_PATIENT: Final = "Nobody here has a wound that it could treat."
_NO_WOUND: Final = "There is no serious wound to dress."


class TakeLightWound(Effect):
    def __init__(self, cause: str) -> None:
        self.cause = cause

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(LightWound(seat, self.cause))


class HealLightWounds(Effect):
    """All of them, or at `most` so many."""

    def __init__(self, most: int = MOST_LIGHT) -> None:
        self.most = most

    def plans(self, s: GameState, seat: int) -> Plans:
        return ALWAYS if s.crew[seat].light_wounds else "There is no light wound to heal."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        character = s.crew[seat]
        if healed := min(self.most, character.light_wounds):
            character.light_wounds -= healed
            s.tell("light-healed", seat=seat, count=healed)


class DressWound(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        wounds = kinds_in(s.crew[seat].wounds)
        return one_of(s.notation.wound, wounds, _NO_WOUND)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        dress(s, seat, s.operand[plan[0]])


class DressAllWounds(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        return ALWAYS if s.crew[seat].wounds else _NO_WOUND

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        dress(s, seat, *s.crew[seat].wounds)


@mypyc_attr(allow_interpreted_subclasses=True)
class HealDressedWound(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        wounds = kinds_in(s.crew[seat].dressed)
        return one_of(s.notation.wound, wounds, "There is no dressed wound to heal.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        wound = s.operand[plan[0]]
        s.crew[seat].dressed = minus_one(s.crew[seat].dressed, wound)
        s.wound_deck.discard(wound)
        s.tell("serious-healed", seat=seat, wound=s.names.wounds[wound])


def treat(s: GameState, seat: int, treatments: list[tuple[int, Effect, Plan]]) -> None:
    """One action's. Each has its patient."""
    relieved = False
    for patient, effect, plan in treatments:
        character = s.crew[patient]
        before = len(character.wounds) + character.light_wounds
        effect.resolve(s, patient, plan)
        relieved |= patient != seat and len(character.wounds) + character.light_wounds < before
    if relieved:
        happens(s, RELIEVED, seat)


class ForPatient(Modified):
    """For any character in the room."""

    def plans(self, s: GameState, seat: int) -> Plans:
        here = s.characters_in(s.crew[seat].room)
        plans = [
            plan for it in here for plan in behind(s.notation.player[it], self.effect.plans(s, it))
        ]
        return plans or _NO_PATIENT

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        treat(s, seat, [(s.operand[plan[0]], self.effect, plan[1:])])

    def commit(self, s: GameState, seat: int, plan: Plan) -> None:
        self.effect.commit(s, s.operand[plan[0]], plan[1:])

    def is_free(self, s: GameState, plan: Plan) -> bool:
        return self.effect.is_free(s, plan[1:])

    def needs_consent(self, s: GameState, seat: int, plan: Plan) -> int:
        return self.effect.needs_consent(s, s.operand[plan[0]], plan[1:])


class ForTwoPatients(Effect):
    """For one or two characters here: dresses a serious wound, or heals all light wounds.

    A plan names each patient and then what is treated. With only one, it ends in `done`.
    """

    def ways(self) -> list[str]:
        return ["heal-light"]

    def treatments(self, s: GameState, plan: Plan) -> list[tuple[int, Effect, Plan]]:
        found: list[tuple[int, Effect, Plan]] = []
        for at in range(0, len(plan) - 1, 2):
            dresses = s.notation.has_verb(plan[at + 1], "wound")
            effect = DressWound() if dresses else HealLightWounds()
            found.append((s.operand[plan[at]], effect, plan[at + 1 : at + 2] if dresses else ()))
        return found

    def plans(self, s: GameState, seat: int) -> Plans:
        singles: list[Plan] = []
        for patient in s.characters_in(s.crew[seat].room):
            character = s.crew[patient]
            needs = [s.notation.wound[it] for it in kinds_in(character.wounds)]
            needs += [s.notation.way["heal-light"]] * (character.light_wounds > 0)
            singles += [(s.notation.player[patient], it) for it in needs]
        pairs = [one + other for one in singles for other in singles if one[0] != other[0]]
        if not pairs:
            return singles or _NO_PATIENT
        return pairs + [(*it, s.notation.done) for it in singles]

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        treat(s, seat, self.treatments(s, plan))
