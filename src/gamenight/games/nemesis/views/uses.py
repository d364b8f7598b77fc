"""What a card or an item is good for, from its verbs and never from its name."""

from functools import lru_cache

from gamenight.games.nemesis.effects.cards import Motivate
from gamenight.games.nemesis.effects.combining import Either, Modified
from gamenight.games.nemesis.effects.contamination import ScanHand
from gamenight.games.nemesis.effects.looks import engine_here
from gamenight.games.nemesis.effects.movement import Order, Sneak
from gamenight.games.nemesis.effects.search import Search
from gamenight.games.nemesis.effects.systems import Repair
from gamenight.games.nemesis.engine.effect import Effect
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import AN_ACTION, IN_COMBAT
from gamenight.games.nemesis.engine.state import GameState


@lru_cache(4096)
def verbs(effect: Effect | None) -> tuple[Effect, ...]:
    """The plain effects that it can come down to."""
    if isinstance(effect, Either):
        return tuple([verb for it in effect.options.values() for verb in verbs(it)])
    if isinstance(effect, Modified):
        return verbs(effect.effect)
    return () if effect is None else (effect,)


def does(effect: Effect | None, *kinds: type[Effect]) -> bool:
    return any(isinstance(it, kinds) for it in verbs(effect))


def card_worth(s: GameState, seat: int, card: int) -> float:
    """How much it would be missed, from 0 to 5, by the room alone and whatever the seat's plans."""
    character, definition = s.crew[seat], s.rules.cards[card]
    effect = definition.effect
    rooms = s.notation.named(s.declared, "room")
    room = rooms[-1] if rooms else character.room
    defends = definition.when == IN_COMBAT or definition.cancels > AN_ACTION
    if defends or does(effect, Sneak, Motivate):
        return 5 if s.in_combat(seat) else 3
    if does(effect, Search):
        return 4 if s.counters[room] or not s.is_explored(room) else 2
    if does(effect, ScanHand):
        return 3 if character.contamination_in_hand() else 0.5
    if does(effect, Repair):
        return 4 if s.is_broken(room) or engine_here(s, seat) != NONE else 1
    if definition.cancels == AN_ACTION:
        return 0 if s.rules.solo or s.rules.coop else 0.75
    if does(effect, Order):
        return 0 if s.rules.solo else 1
    return 1.5
