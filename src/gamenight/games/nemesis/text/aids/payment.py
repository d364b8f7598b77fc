"""Which cards to suggest for a cost: those that the player would miss the least.

The bots price cards by their own plans. A person has other plans, so this looks only at the room.
"""

from typing import Final

from gamenight.games.nemesis.effects.looks import engine_here
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import IN_COMBAT
from gamenight.games.nemesis.engine.piles import minus
from gamenight.games.nemesis.engine.state import GameState

_REPAIRS: Final = ("basic-repairs", "repairs", "fast-repairs", "ingenuity")
_ALWAYS_HANDY: Final = ("nerves-of-steel", "reconnaissance", "motivation")


def suggested_payment(s: GameState, seat: int, count: int) -> list[int]:
    hand, chosen = s.crew[seat].action_cards(), list[int]()
    for _ in range(count):
        # A second copy is worth less than the first.
        card = min((_worth(s, seat, it) / hand.count(it), it) for it in hand)[1]
        chosen.append(card)
        hand = minus(hand, card)
    return chosen


def _worth(s: GameState, seat: int, card: int) -> float:
    character, name = s.crew[seat], s.names.cards[card]
    rooms = s.notation.named(s.declared, "room")
    room = rooms[-1] if rooms else character.room
    if s.rules.cards[card].when == IN_COMBAT or name in _ALWAYS_HANDY:
        return 5 if s.in_combat(seat) else 3
    if name in ("search", "scavenging"):
        return 4 if s.counters[room] or not s.is_explored(room) else 2
    if name == "rest":
        return 3 if character.contamination_in_hand() else 0.5
    if name in _REPAIRS:
        return 4 if s.is_broken(room) or engine_here(s, seat) != NONE else 1
    if name == "interruption":
        return 0 if s.rules.solo or s.rules.coop else 0.75
    if name == "order":
        return 0 if s.rules.solo else 1
    return 1.5
