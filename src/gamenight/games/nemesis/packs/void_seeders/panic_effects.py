"""What the panic cards do to the character who draws one (V3)."""

from typing import Final

from gamenight.games.nemesis.engine.effect import Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.ids import CONTAMINATION
from gamenight.games.nemesis.engine.moments import HAND_SIZE, PASSED
from gamenight.games.nemesis.engine.pieces import AN_ACTION
from gamenight.games.nemesis.engine.piles import kinds_in, minus, plus
from gamenight.games.nemesis.engine.rules.belongings import MakeRoom, give_up
from gamenight.games.nemesis.engine.rules.cards import (
    DiscardActionCard,
    TurnUpCard,
    discard_shown,
)
from gamenight.games.nemesis.engine.rules.follow_up import FollowUp
from gamenight.games.nemesis.engine.rules.hazards import break_room, can_break, ignite
from gamenight.games.nemesis.engine.rules.weapons import loaded
from gamenight.games.nemesis.engine.rules.wounds import LightWound, SeriousWound, die
from gamenight.games.nemesis.engine.ship import is_technical
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice, CrewChance
from gamenight.games.nemesis.packs.void_seeders.insanity import RaiseInsanity
from gamenight.games.nemesis.packs.void_seeders.moving import draw_exit, is_escaping, move_in_panic
from gamenight.games.nemesis.packs.void_seeders.rulings import COURAGE_SEEKS_LAIRS
from gamenight.games.nemesis.packs.void_seeders.seeders import seeder_rooms

_HOPELESS_CARDS: Final = 3


class PanicEffect:
    """A panic card's effect.

    For bots, `wounds` is its harm to the one who panics, in light wounds' worth, and `spreads` says
    that others in the room suffer too.
    """

    def __init__(self, wounds: int = 0, spreads: bool = False) -> None:
        self.wounds, self.spreads = wounds, spreads

    def is_possible(self, s: GameState, seat: int) -> bool:
        """V3: whether it would change anything."""
        return True

    def resolve(self, s: GameState, seat: int) -> None:
        raise NotImplementedError


def raise_instead(s: GameState, seat: int) -> None:
    """V3: an effect that cannot be resolved raises insanity instead."""
    s.tell("panic-fizzles", seat=seat)
    s.push(RaiseInsanity(seat))


# Moving


class BlindEscape(PanicEffect):
    def is_possible(self, s: GameState, seat: int) -> bool:
        return not is_escaping(s, seat) and s.event_deck.can_draw()

    def resolve(self, s: GameState, seat: int) -> None:
        s.push(DrawWayOut(seat))


class DrawWayOut(CrewChance):
    def outcomes(self, s: GameState) -> list[int]:
        return s.event_deck.outcomes(s.notation.event)

    def resolve(self, s: GameState, action: int) -> None:
        door = s.ship.exits[s.crew[self.seat].room][draw_exit(s, s.operand[action]) - 1]
        if is_technical(door) or s.is_closed(door):
            raise_instead(s, self.seat)
        else:
            move_in_panic(s, self.seat, door)


class InsaneCourage(PanicEffect):
    def _doors(self, s: GameState, seat: int) -> list[int]:
        """The open ones that lead to a Seeder, by the number of the room beyond."""
        ship, here = s.ship, s.crew[seat].room
        sought = list(s.lairs) if COURAGE_SEEKS_LAIRS.get(s) else seeder_rooms(s)
        rooms = [it for it in ship.neighbours[here] if it in sought]
        return [door for it in rooms for door in ship.between(here, it) if not s.is_closed(door)]

    def is_possible(self, s: GameState, seat: int) -> bool:
        return not s.in_combat(seat) and not is_escaping(s, seat) and bool(self._doors(s, seat))

    def resolve(self, s: GameState, seat: int) -> None:
        move_in_panic(s, seat, self._doors(s, seat)[0])


# The room


class Outburst(PanicEffect):
    def is_possible(self, s: GameState, seat: int) -> bool:
        return can_break(s, s.crew[seat].room)

    def resolve(self, s: GameState, seat: int) -> None:
        break_room(s, s.crew[seat].room)


class Sabotage(PanicEffect):
    def is_possible(self, s: GameState, seat: int) -> bool:
        return s.counters[s.crew[seat].room] > 0

    def resolve(self, s: GameState, seat: int) -> None:
        room = s.crew[seat].room
        s.counters[room] = 0
        s.tell("ransacks", seat=seat, room=room)


class Arson(PanicEffect):
    def is_possible(self, s: GameState, seat: int) -> bool:
        return not s.is_burning(s.crew[seat].room)

    def resolve(self, s: GameState, seat: int) -> None:
        ignite(s, s.crew[seat].room)


# The others there


class LoseHeart(DiscardActionCard):
    """It differs only in its prompt."""


class Demotivation(PanicEffect):
    def resolve(self, s: GameState, seat: int) -> None:
        s.push(*[LoseHeart(it) for it in s.characters_in(s.crew[seat].room)], RaiseInsanity(seat))


class Defeatism(PanicEffect):
    def resolve(self, s: GameState, seat: int) -> None:
        s.push(*[RaiseInsanity(it) for it in s.characters_in(s.crew[seat].room)])


class Bloodlust(PanicEffect):
    def resolve(self, s: GameState, seat: int) -> None:
        others = [SeriousWound(it, "crewmate") for it in s.others_with(seat)]
        s.push(*others or [SeriousWound(seat, "panic")])


# One's own body


class SelfMutilation(PanicEffect):
    def resolve(self, s: GameState, seat: int) -> None:
        s.push(LightWound(seat, "panic"), LightWound(seat, "panic"))


class HeartAttack(PanicEffect):
    def resolve(self, s: GameState, seat: int) -> None:
        die(s, seat, "heart-attack")


class Ripping(PanicEffect):
    def resolve(self, s: GameState, seat: int) -> None:
        s.push(LightWound(seat, "panic"), RipDressing(seat, ()))


class Undress(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        return one_of(s.notation.wound, kinds_in(s.crew[seat].dressed), "No wound is dressed.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        character, wound = s.crew[seat], s.operand[plan[0]]
        character.dressed = minus(character.dressed, wound)
        character.wounds = plus(character.wounds, wound)
        s.tell("undressed", seat=seat, wound=s.names.wounds[wound])
        s.push(MakeRoom(seat))


class RipDressing(FollowUp):
    def effect(self, s: GameState) -> Effect:
        return Undress()

    def suggestion(self, s: GameState) -> tuple[int, str]:
        def hindrance(wound: int) -> int:
            moments = [it.moment for it in s.rules.wounds[wound].triggers]
            return 2 * (PASSED in moments) + (HAND_SIZE in moments)

        wound = min(s.crew[self.seat].dressed, key=hindrance)
        return s.notation.wound[wound], "Open, this wound hinders you the least."


# One's own things


class Hallucinations(PanicEffect):
    def is_possible(self, s: GameState, seat: int) -> bool:
        return bool(loaded(s, seat))

    def resolve(self, s: GameState, seat: int) -> None:
        s.push(FireAtShadows(seat, ()))


class EmptyWeapon(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        return one_of(s.notation.item, loaded(s, seat), "You hold no weapon with ammo.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        weapon = s.operand[plan[0]]
        s.ammo[weapon] = 0
        s.tell("empties", seat=seat, item=s.names.items[weapon])


class FireAtShadows(FollowUp):
    def effect(self, s: GameState) -> Effect:
        return EmptyWeapon()

    def suggestion(self, s: GameState) -> tuple[int, str]:
        weapon = min(loaded(s, self.seat), key=s.ammo.__getitem__)
        return s.notation.item[weapon], "It has the least ammo to lose."


def _breakables(s: GameState, seat: int) -> list[int]:
    return [it for it in kinds_in(s.crew[seat].held) if not s.rules.is_object[it]]


class Destruction(PanicEffect):
    def is_possible(self, s: GameState, seat: int) -> bool:
        return bool(_breakables(s, seat))

    def resolve(self, s: GameState, seat: int) -> None:
        s.push(SmashItem(seat, ()))


class Smash(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        return one_of(s.notation.item, _breakables(s, seat), "You hold no heavy item.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        give_up(s, seat, s.operand[plan[0]])
        s.tell("smashes", seat=seat, item=s.names.items[s.operand[plan[0]]])


class SmashItem(FollowUp):
    def effect(self, s: GameState) -> Effect:
        return Smash()

    def suggestion(self, s: GameState) -> tuple[int, str]:
        item = min(_breakables(s, self.seat), key=s.ammo.__getitem__)
        return s.notation.item[item], "Of what you hold, it has the least ammo to lose."


class Hopelessness(PanicEffect):
    def is_possible(self, s: GameState, seat: int) -> bool:
        return bool(s.crew[seat].deck or s.crew[seat].discards)

    def resolve(self, s: GameState, seat: int) -> None:
        s.push(*[TurnUpCard(seat)] * _HOPELESS_CARDS, ForgetCard(seat))


class ForgetCard(Choice):
    """One of the Action cards turned up leaves the game, and the rest are discarded."""

    def _cards(self, s: GameState) -> list[int]:
        return [it for it in s.crew[self.seat].shown if it < CONTAMINATION]

    def is_due(self, s: GameState) -> bool:
        return bool(self._cards(s))

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.card[it] for it in self._cards(s)]

    def suggestion(self, s: GameState) -> tuple[int, str]:
        def need(card: int) -> int:
            definition = s.rules.cards[card]
            return 0 if definition.cancels == AN_ACTION else 2 - (definition.copies > 1)

        card = min(self._cards(s), key=need)
        return s.notation.card[card], "It is the card that you are least likely to miss."

    def choose(self, s: GameState, seat: int, action: int) -> None:
        card, removed = s.operand[action], s.rules.catalog.removed_cards
        s.crew[seat].shown = minus(s.crew[seat].shown, card)
        removed.set(s, plus(removed.get(s, seat), card), seat)
        s.tell("forgets", seat=seat, card=s.names.cards[card])
        discard_shown(s, seat)

    def run(self, s: GameState) -> None:
        discard_shown(s, self.seat)
        raise_instead(s, self.seat)
