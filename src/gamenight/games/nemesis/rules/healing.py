"""Healing and dressing wounds (7.1, 7.2)."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import ALWAYS, Effect, Modified, Plan, Plans, behind
from gamenight.games.nemesis.rules.wounds import MOST_LIGHT
from gamenight.games.nemesis.zones import kinds_in, minus, plus


def heal_light(s: Pieces, seat: int, most: int) -> None:
    character = s.crew[seat]
    if healed := min(most, character.light_wounds):
        character.light_wounds -= healed
        s.tell("light-healed", seat=seat, count=healed)


def dress(s: Pieces, seat: int, *wounds: int) -> None:
    character = s.crew[seat]
    for wound in wounds:
        character.wounds = minus(character.wounds, wound)
        character.dressed = plus(character.dressed, wound)
        s.tell("dressed", seat=seat, wound=n.WOUNDS[wound])


class HealLightWounds(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        return ALWAYS if s.crew[seat].light_wounds else "There is no light wound to heal."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        heal_light(s, seat, MOST_LIGHT)


class DressWound(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        wounds = kinds_in(s.crew[seat].wounds)
        return [(w.WOUND + wound,) for wound in wounds] or "There is no serious wound to dress."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        dress(s, seat, plan[0] - w.WOUND)


class DressAllWounds(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        return ALWAYS if s.crew[seat].wounds else "There is no serious wound to dress."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        dress(s, seat, *s.crew[seat].wounds)


class HealDressedWound(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        wounds = kinds_in(s.crew[seat].dressed)
        return [(w.WOUND + wound,) for wound in wounds] or "There is no dressed wound to heal."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        wound = plan[0] - w.WOUND
        s.crew[seat].dressed = minus(s.crew[seat].dressed, wound)
        s.wound_deck.discard(wound)
        s.tell("serious-healed", seat=seat, wound=n.WOUNDS[wound])


class ForPatient(Modified):
    """For any character in the room."""

    def plans(self, s: Pieces, seat: int) -> Plans:
        here = s.characters_in(s.crew[seat].room)
        plans = [plan for it in here for plan in behind(w.PLAYER + it, self.effect.plans(s, it))]
        return plans or "Nobody here has a wound that it could treat."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        self.effect.resolve(s, plan[0] - w.PLAYER, plan[1:])


class HealOneLightWound(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        return ALWAYS if s.crew[seat].light_wounds else "There is no light wound to heal."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        heal_light(s, seat, 1)
