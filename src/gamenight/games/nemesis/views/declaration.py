"""What an action comes down to, whichever card, item or room it is done with."""

from gamenight.games.nemesis.effects.combining import Either, Modified
from gamenight.games.nemesis.effects.healing import ForPatient
from gamenight.games.nemesis.effects.systems import RemoteRoomAction, RoomAction
from gamenight.games.nemesis.engine.effect import Effect, Plan
from gamenight.games.nemesis.engine.rules.actions import cost, effect_of
from gamenight.games.nemesis.engine.state import GameState


class Declaration:
    """The innermost `effect`, its own `targets`, whom it is for, and the cards that it takes.

    `outer` is the whole effect of the card or, for a room action, of the room. A `sequel` is an
    effect that follows from the action at no cost, and is meant in place of the action's own.
    """

    def __init__(
        self, s: GameState, seat: int, act: int, plan: Plan, sequel: Effect | None = None
    ) -> None:
        self.act = act
        self.cards = 0 if sequel else cost(s, seat, act, plan) + s.notation.has_verb(act, "play")
        self.patient = seat
        effect = self.outer = sequel or effect_of(s, act)
        while True:
            if isinstance(effect, Either):
                effect, plan = effect.chosen(s, plan), plan[1:]
            elif isinstance(effect, ForPatient):
                self.patient = s.operand[plan[0]]
                effect, plan = effect.effect, plan[1:]
            elif isinstance(effect, Modified):
                effect = effect.effect
            elif isinstance(effect, RoomAction | RemoteRoomAction):
                room = s.crew[seat].room
                if isinstance(effect, RemoteRoomAction):
                    room, plan = s.operand[plan[0]], plan[1:]
                inner = s.rules.rooms[s.tile(room)].effect
                assert inner is not None
                effect = self.outer = inner
            else:
                break
        self.effect = effect
        self.targets = plan
