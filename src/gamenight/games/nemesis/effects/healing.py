"""Taking, healing and dressing wounds (7.1, 7.2)."""

from gamenight.games.nemesis.effects.combining import Modified, behind
from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.piles import kinds_in, minus
from gamenight.games.nemesis.engine.rules.wounds import MOST_LIGHT, LightWound, dress
from gamenight.games.nemesis.engine.state import GameState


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
        return one_of(s.notation.wound, wounds, "There is no serious wound to dress.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        dress(s, seat, s.operand[plan[0]])


class DressAllWounds(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        return ALWAYS if s.crew[seat].wounds else "There is no serious wound to dress."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        dress(s, seat, *s.crew[seat].wounds)


class HealDressedWound(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        wounds = kinds_in(s.crew[seat].dressed)
        return one_of(s.notation.wound, wounds, "There is no dressed wound to heal.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        wound = s.operand[plan[0]]
        s.crew[seat].dressed = minus(s.crew[seat].dressed, wound)
        s.wound_deck.discard(wound)
        s.tell("serious-healed", seat=seat, wound=s.names.wounds[wound])


class ForPatient(Modified):
    """For any character in the room."""

    def plans(self, s: GameState, seat: int) -> Plans:
        here = s.characters_in(s.crew[seat].room)
        plans = [
            plan for it in here for plan in behind(s.notation.player[it], self.effect.plans(s, it))
        ]
        return plans or "Nobody here has a wound that it could treat."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        self.effect.resolve(s, s.operand[plan[0]], plan[1:])
