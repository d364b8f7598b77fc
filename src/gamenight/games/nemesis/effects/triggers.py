"""Triggers that need no code of their own: they change a number, or set off an effect."""

from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.effect import Effect
from gamenight.games.nemesis.engine.hooks import Situation, Trigger
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import Action, Item, Ruling
from gamenight.games.nemesis.engine.piles import for_each_kind
from gamenight.games.nemesis.engine.rules.cards import spend
from gamenight.games.nemesis.engine.rules.noise import RollNoise, hear
from gamenight.games.nemesis.engine.rules.weapons import weapon_of
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice
from gamenight.games.nemesis.engine.variables import Variable


class Change(Trigger):
    """Adds `by` to a moment's value, down to `least`; or else sets it `to` a value.

    It can be limited to when the value `was` a certain one, to some `kinds` of intruder, and to
    `energy` weapons.
    """

    def __init__(
        self,
        moment: str,
        by: int = 0,
        least: int = 0,
        to: int | None = None,
        was: int | None = None,
        kinds: tuple[str, ...] = (),
        energy: bool = False,
    ) -> None:
        self.moment, self.by, self.least, self.to = moment, by, least, to
        self.was, self.kinds, self.energy = was, kinds, energy

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        kind = "" if at.intruder == NONE else s.rules.intruders[at.intruder].name
        if self.was not in (None, value) or (self.kinds and kind not in self.kinds):
            return value
        if self.energy and (at.item == NONE or not weapon_of(s, at.item).energy):
            return value
        return max(self.least, value + self.by) if self.to is None else self.to


class ExtraCost(Trigger):
    """A wound that adds a card to the cost of one basic action or, with no name, of every item."""

    def __init__(self, action: str = "", in_combat: bool = False) -> None:
        self.moment, self.action, self.in_combat = moments.COST, action, in_combat

    def concerns(self, action: Action, in_combat: bool) -> bool:
        named = action.name == self.action if self.action else isinstance(action, Item)
        return named and (in_combat or not self.in_combat)

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        in_combat = self.in_combat and s.in_combat(at.seat)
        return value + self.concerns(s.rules.acts[at.action], in_combat)

    def report(self, s: GameState, piece: str, at: Situation) -> None:
        s.tell("hindered", seat=at.seat, wound=piece)


class RoomCost(Trigger):
    """A room whose action has a cost of its own, which is a house rule."""

    def __init__(self, cost: Ruling) -> None:
        self.moment, self.cost = moments.COST, cost

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        cost: int = self.cost.get(s)
        return cost if s.rules.acts[at.action].name == "room-action" else value


class When(Trigger):
    """Resolves an effect that has no target, for the moment's seat, if it is possible."""

    def __init__(self, moment: str, effect: Effect) -> None:
        self.moment, self.effect = moment, effect

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        if self.effect.has_plan(s, at.seat):
            self.effect.resolve(s, at.seat, ())
        return value


class Sets(Trigger):
    """Gives a variable a value: the ship's, or that of the moment's seat."""

    def __init__(self, moment: str, variable: Variable, to: int) -> None:
        self.moment, self.variable, self.to = moment, variable, to

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        self.variable.set(s, self.to, at.seat if self.variable.per_character else NONE)
        return value


class Restful(Trigger):
    """A room that adds a card to the hand, while it works and has no intruder."""

    def __init__(self) -> None:
        self.moment = moments.HAND_SIZE

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        room = s.crew[at.seat].room
        return value + (room not in s.lairs and not s.is_broken(room))

    def report(self, s: GameState, piece: str, at: Situation) -> None:
        s.tell("rested", seat=at.seat)


class RerollsNoise(Trigger):
    """Out of combat, an Action card buys one more roll of the noise die."""

    def __init__(self) -> None:
        self.moment = moments.NOISE_FACE

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        if value == NONE or not s.crew[at.seat].hand or s.in_combat(at.seat):
            return value
        s.push(OfferScanner(at.seat, value))
        return NONE


class OfferScanner(Choice):
    """The seat may pay an Action card to roll again, once (12.3)."""

    def __init__(self, seat: int, face: int) -> None:
        self.seat, self.face = seat, face

    def is_private(self, s: GameState) -> bool:
        return True

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [*for_each_kind(s.notation.pay, s.crew[seat].action_cards()), s.notation.decline]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        if action == s.notation.decline:
            self.run(s)
        else:
            spend(s, seat, s.operand[action])
            s.tell("scanner", seat=seat, card=s.names.cards[s.operand[action]])
            s.push(RerollNoise(seat))

    def run(self, s: GameState) -> None:
        hear(s, self.seat, self.face)


class RerollNoise(RollNoise):
    def rolled(self, s: GameState, seat: int, face: int) -> None:
        hear(s, seat, face)
