"""Picking up objects, and what can be done with the things that one carries."""

from gamenight.games.nemesis.engine.effect import Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.piles import kinds_in, minus_one
from gamenight.games.nemesis.engine.rules.belongings import give_up, take, untaped
from gamenight.games.nemesis.engine.rules.hazards import ignite
from gamenight.games.nemesis.engine.state import GameState


class PickUp(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        lying = s.objects[s.crew[seat].room]
        return (
            [(s.notation.item[it],) for it in kinds_in(lying)] if lying else "No object lies here."
        )

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        room, thing = s.crew[seat].room, s.operand[plan[0]]
        s.objects[room] = minus_one(s.objects[room], thing)
        take(s, seat, thing)
        s.tell("picks-up", seat=seat, item=s.names.items[thing])


class Tape(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        loose = [s.notation.item[item] for item in untaped(s, seat) if not s.rules.is_object[item]]
        return [tuple(loose)] if len(loose) == 2 else "It needs two heavy items that are not taped."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        one, other = s.operand[plan[0]], s.operand[plan[1]]
        s.crew[seat].taped = tuple(sorted([*s.crew[seat].taped, (one, other)]))
        s.tell("tapes", seat=seat, items=[s.names.items[one], s.names.items[other]])


class StartFire(Effect):
    """Discard an item to set the room alight."""

    def plans(self, s: GameState, seat: int) -> Plans:
        if s.is_burning(s.crew[seat].room):
            return "This room is already burning."
        items = [
            item for item in kinds_in(s.crew[seat].belongings()) if not s.rules.is_object[item]
        ]
        return one_of(s.notation.item, items, "You have no item to burn.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        give_up(s, seat, s.operand[plan[0]])
        ignite(s, s.crew[seat].room)
