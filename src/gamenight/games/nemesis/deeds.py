"""What an action comes down to, whichever card, item or room it is done with."""

from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.actions import cost, effect_of
from gamenight.games.nemesis.rules.base import Either, Modified, Plan
from gamenight.games.nemesis.rules.healing import ForPatient
from gamenight.games.nemesis.rules.systems import RemoteRoomAction, RoomAction


class Deed:
    """The innermost `effect`, its own `targets`, whom it is for, and the cards that it takes.

    `outer` is the whole effect of the card or, for a room action, of the room.
    """

    def __init__(self, s: Pieces, seat: int, act: int, plan: Plan) -> None:
        self.act = act
        self.cards = cost(s, seat, act, plan) + w.is_card_play(act)
        self.patient = seat
        effect = self.outer = effect_of(s, act)
        while True:
            if isinstance(effect, Either):
                effect, plan = effect.ways[plan[0]], plan[1:]
            elif isinstance(effect, ForPatient):
                self.patient = plan[0] - w.PLAYER
                effect, plan = effect.effect, plan[1:]
            elif isinstance(effect, Modified):
                effect = effect.effect
            elif isinstance(effect, RoomAction | RemoteRoomAction):
                room = s.crew[seat].room
                if isinstance(effect, RemoteRoomAction):
                    room, plan = plan[0] - w.ROOM, plan[1:]
                inner = s.box.rooms[s.tile(room)].effect
                assert inner is not None
                effect = self.outer = inner
            else:
                break
        self.effect = effect
        self.targets = plan
