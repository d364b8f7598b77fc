"""A move that a character makes in a panic (V3)."""

from typing import Any

from gamenight.core.engine.steps import Step
from gamenight.games.nemesis.effects.gadgets import FollowLure
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.attacks import Attack, attacks_by
from gamenight.games.nemesis.engine.rules.cards import Draw
from gamenight.games.nemesis.engine.rules.decks import draw_from
from gamenight.games.nemesis.engine.rules.entering import Enter
from gamenight.games.nemesis.engine.rules.event_phase import FireHarms
from gamenight.games.nemesis.engine.rules.passing import Pass
from gamenight.games.nemesis.engine.rules.pods import Departure
from gamenight.games.nemesis.engine.ship import across
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Rule


class Newcomer(Rule):
    """While this is pending, that Seeder has only just been placed, and does not attack."""

    def __init__(self, intruder: int) -> None:
        self.intruder = intruder

    def run(self, s: GameState) -> None:
        pass


def draw_exit(s: GameState, card: int) -> int:
    """An event is drawn for its exit number alone, and discarded."""
    draw_from(s, s.event_deck, card)
    s.event_deck.discard(card)
    number = s.rules.events[card].exit
    s.tell("exit-drawn", event=s.names.events[card], exit=number)
    return number


def is_escaping(s: GameState, seat: int) -> bool:
    return any(isinstance(it, Enter) and it.seat == seat for it in s.stack)


def _is_rest_of_action(s: GameState, step: Step[Any], seat: int) -> bool:
    if isinstance(step, Departure | Draw | Pass):
        return step.seat == seat
    # In their own round, these can only be what is left of a Decoy.
    return seat == s.go and isinstance(step, Attack | FollowLure)


def _take_attackers(s: GameState, room: int) -> list[int]:
    """Those who attack an Escape from there. During 10.2, it takes the place of their attack."""
    here = s.intruders_in(room)
    if any(isinstance(it, FireHarms) for it in s.stack):
        due = [it for it in s.stack if isinstance(it, Attack) and it.room == room]
        s.stack[:] = [it for it in s.stack if it not in due]
        return [it for it in here if it in [attack.intruder for attack in due]]
    newcomers = [it.intruder for it in s.stack if isinstance(it, Newcomer)]
    return [it for it in here if it not in newcomers]


def move_in_panic(s: GameState, seat: int, door: int) -> None:
    """It drops whatever is left of the character's action."""
    room = s.crew[seat].room
    s.stack[:] = [it for it in s.stack if not _is_rest_of_action(s, it, seat)]
    attackers = _take_attackers(s, room)
    s.push(Enter(seat, across(door, room), door, False, NONE))
    attacks_by(s, attackers, seat)
