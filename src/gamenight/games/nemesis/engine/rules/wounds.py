"""Wounds and death (7.1 to 7.3)."""

from typing import Any, Final

from gamenight.core.engine.steps import Step
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import minus_one, plus_one
from gamenight.games.nemesis.engine.rules.belongings import MakeRoom, dispose, give_up, leave
from gamenight.games.nemesis.engine.rules.decks import draw_from
from gamenight.games.nemesis.engine.rules.pods import end_if_nobody_is_awake, unlock_all
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance, CrewRule, Rule
from gamenight.games.nemesis.engine.triggers import adjust, happens

MOST_LIGHT: Final = 2
MOST_SERIOUS: Final = 3


class Harm(CrewRule):
    def __init__(self, seat: int, cause: str) -> None:
        self.seat, self.cause = seat, cause


class LightWound(Harm):
    def run(self, s: GameState) -> None:
        seat, cause = self.seat, self.cause
        character = s.crew[seat]
        if character.serious_wounds() == MOST_SERIOUS:
            _succumb(s, seat, cause)
            return
        character.light_wounds += 1
        if s.events is not None:
            s.tell("light-wound", seat=seat, cause=cause, total=character.light_wounds)
        if character.light_wounds > MOST_LIGHT:
            character.light_wounds = 0
            s.push(SeriousWound(seat, cause))


class SeriousWound(Harm):
    def run(self, s: GameState) -> None:
        seat = self.seat
        if s.crew[seat].serious_wounds() == MOST_SERIOUS:
            _succumb(s, seat, self.cause)
        elif s.wound_deck.can_draw():
            s.push(DrawWound(seat, self.cause), MakeRoom(seat))


class DrawWound(Chance):
    def __init__(self, seat: int, cause: str) -> None:
        self.seat, self.cause = seat, cause

    def outcomes(self, s: GameState) -> list[int]:
        return s.wound_deck.outcomes(s.notation.serious)

    def resolve(self, s: GameState, action: int) -> None:
        seat = self.seat
        wound = s.operand[action]
        draw_from(s, s.wound_deck, wound)
        s.crew[seat].wounds = plus_one(s.crew[seat].wounds, wound)
        if s.events is not None:
            s.tell("serious-wound", seat=seat, cause=self.cause, wound=s.names.wounds[wound])
        adjust(s, moments.WOUND_DRAWN, wound, seat)


def dress(s: GameState, seat: int, *wounds: int) -> None:
    character = s.crew[seat]
    for wound in wounds:
        character.wounds = minus_one(character.wounds, wound)
        character.dressed = plus_one(character.dressed, wound)
        s.tell("dressed", seat=seat, wound=s.names.wounds[wound])


def _succumb(s: GameState, seat: int, cause: str) -> None:
    """7.2: a wound on top of three serious ones is fatal."""
    s.tell("last-wound", seat=seat)
    die(s, seat, cause)


def perish(s: GameState, seat: int, cause: str) -> None:
    """Death alone, as in the final checks, when nothing more can come of it."""
    character = s.crew[seat]
    character.status, character.pod = ids.DEAD, 0
    character.death, character.death_turn = cause, s.turn
    s.tell("dies", seat=seat, cause=cause)


def die(s: GameState, seat: int, cause: str) -> None:
    """7.3: the character dies, and leaves a corpse."""
    character = s.crew[seat]
    perish(s, seat, cause)
    leave(s, character.room, s.rules.corpses[seat])
    objects = [thing for thing in character.held if s.rules.is_object[thing]]
    for thing in objects:
        give_up(s, seat, thing)
    if not s.rules.coop:  # 13.3
        for item in character.held + character.quests:
            dispose(s, item, reusable=False)
        character.held = character.quests = character.taped = ()
        character.lost, character.inventory = character.inventory, ()
    s.tell("remains", seat=seat, room=character.room, items=[s.names.items[it] for it in objects])
    if s.first_dead == NONE:
        s.first_dead = seat
        unlock_all(s, "death")
    happens(s, moments.DIED, seat)
    end_if_nobody_is_awake(s)


def together(s: GameState, steps: list[Step[Any]]) -> None:
    """Push steps that stand for one moment, so that deaths in them are a tie (13.4)."""
    if s.first_dead == NONE:
        s.push(SettleFirstDeath())
    s.push_all(steps)


class SettleFirstDeath(Rule):
    def run(self, s: GameState) -> None:
        dead = [seat for seat, character in enumerate(s.crew) if character.status == ids.DEAD]
        s.first_dead = dead[0] if dead else NONE


class Die(Harm):
    def run(self, s: GameState) -> None:
        die(s, self.seat, self.cause)
