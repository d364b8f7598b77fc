"""Wounds and death (7.1 to 7.3)."""

from typing import Any, Final

from gamenight.core.engine.steps import Step
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import Chance, CrewRule, Rule
from gamenight.games.nemesis.rules.belongings import MakeRoom, dispose, give_up, leave
from gamenight.games.nemesis.rules.decks import draw_from
from gamenight.games.nemesis.rules.intruders import free_miniature, place
from gamenight.games.nemesis.rules.pods import leave_play, unlock_all
from gamenight.games.nemesis.zones import plus

MOST_LIGHT: Final = 2
MOST_SERIOUS: Final = 3


class LightWound(CrewRule):
    """Seat, cause."""

    def do(self, s: Pieces) -> None:
        seat, cause = self.ints
        character = s.crew[seat]
        if character.serious_wounds() == MOST_SERIOUS:
            _succumb(s, seat, cause)
            return
        character.light_wounds += 1
        s.tell("light-wound", seat=seat, cause=n.CAUSES[cause], total=character.light_wounds)
        if character.light_wounds > MOST_LIGHT:
            character.light_wounds = 0
            s.push(SeriousWound(seat, cause))


class SeriousWound(CrewRule):
    """Seat, cause."""

    def do(self, s: Pieces) -> None:
        seat, cause = self.ints
        if s.crew[seat].serious_wounds() == MOST_SERIOUS:
            _succumb(s, seat, cause)
        elif s.wound_deck.can_draw():
            s.push(DrawWound(seat, cause), MakeRoom(seat))


class DrawWound(Chance):
    """Seat, cause."""

    def urn(self, s: Pieces) -> list[int]:
        return s.wound_deck.urn(w.SERIOUS)

    def fall(self, s: Pieces, action: int) -> None:
        (seat, cause), wound = self.ints, action - w.SERIOUS
        draw_from(s, s.wound_deck, wound)
        s.crew[seat].wounds = plus(s.crew[seat].wounds, wound)
        s.tell("serious-wound", seat=seat, cause=n.CAUSES[cause], wound=n.WOUNDS[wound])


def _succumb(s: Pieces, seat: int, cause: int) -> None:
    """7.2."""
    s.tell("last-wound", seat=seat)
    die(s, seat, cause)


def perish(s: Pieces, seat: int, cause: int) -> None:
    """Death alone, as in the final checks, when nothing more can come of it."""
    character = s.crew[seat]
    character.status, character.pod = n.DEAD, 0
    character.death, character.death_turn = cause, s.turn
    s.tell("dies", seat=seat, cause=n.CAUSES[cause])


def die(s: Pieces, seat: int, cause: int) -> None:
    """7.3."""
    character = s.crew[seat]
    perish(s, seat, cause)
    leave(s, character.room, n.CORPSE + seat)
    objects = [thing for thing in character.held if thing >= n.EGG]
    s.tell("remains", seat=seat, room=character.room, items=[n.ITEMS[it] for it in objects])
    for thing in objects:
        give_up(s, seat, thing)
    if not s.box.coop:  # 13.3
        for item in character.held + character.quests:
            dispose(s, item, reusable=False)
        character.held = character.quests = character.taped = ()
        character.lost, character.inventory = character.inventory, ()
    if s.first_dead == NONE:
        s.first_dead = seat
        unlock_all(s, "death")
    if cause == n.BY_LARVA:
        if (creeper := free_miniature(s, n.CREEPER)) == NONE:
            s.tell("no-miniature", intruder=n.KINDS[n.CREEPER])
        else:
            place(s, creeper, character.room)
    leave_play(s, seat, n.DEAD)


def together(s: Pieces, steps: list[Step[Any]]) -> None:
    """Push steps that stand for one moment, so that deaths in them are a tie (13.4)."""
    if s.first_dead == NONE:
        s.push(SettleFirstDeath())
    s.push(*steps)


class SettleFirstDeath(Rule):
    def do(self, s: Pieces) -> None:
        dead = [seat for seat, character in enumerate(s.crew) if character.status == n.DEAD]
        s.first_dead = dead[0] if dead else NONE


class Die(CrewRule):
    """Seat, cause."""

    def do(self, s: Pieces) -> None:
        die(s, self.ints[0], self.ints[1])
