"""What an expert does to the character whom its objective wants dead."""

from typing import Final

from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.effects import doors, gadgets, hazards, leaving, movement
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules import pods
from gamenight.games.nemesis.engine.ship import across
from gamenight.games.nemesis.views.declaration import Declaration

_KILL: Final = 55.0
_WOUND: Final = 10.0


def victim(agenda: Agenda) -> int:
    """NONE unless there is one, awake and not yet in a pod."""
    seat = agenda.aim.victim
    return seat if agenda.o.expert and seat != NONE and agenda.o.s.crew[seat].is_about() else NONE


def gain(agenda: Agenda, declaration: Declaration) -> float:
    """In points, and 0 for what does them no harm."""
    seat = victim(agenda)
    if seat == NONE:
        return 0.0
    o, s, effect, targets = agenda.o, agenda.o.s, declaration.effect, declaration.targets
    prey = s.crew[seat]
    wound = _KILL if prey.serious_wounds() == 3 else _WOUND * (1 + prey.serious_wounds())
    if isinstance(effect, gadgets.ThrowGrenade | gadgets.ThrowMolotov):
        room = s.lairs[s.operand[targets[0]]] if s.notation.has_verb(targets[0], "intruder") else 0
        room = room or s.operand[targets[-1]]
        return wound if room == prey.room != o.here else 0.0
    if isinstance(effect, movement.Order) and targets[0] == s.notation.player[seat]:
        room = s.operand[targets[1]]
        return wound if room in s.lairs else wound / 3 * s.is_burning(room)
    if isinstance(effect, doors.StartAirlock):
        return _KILL * (0.3 + 0.7 * prey.passed) * (s.operand[targets[0]] == prey.room)
    if isinstance(effect, doors.ControlDoors):
        return wound * (s.operand[targets[0]] == prey.room != o.here and prey.room in s.lairs)
    if isinstance(effect, gadgets.Tase) and targets[0] == s.notation.player[seat]:
        return wound * (prey.room in s.lairs)
    if isinstance(effect, leaving.LockOrUnlockPod):
        pod = s.operand[targets[0]]
        section = pods.section(s, pod)
        theirs = s.tile(prey.room) == section != agenda.trip.exit.tile
        return 2 * _WOUND * (theirs and pods.is_unlocked(s, pod))
    if isinstance(effect, hazards.BreakComputerRoom):
        return _WOUND / 3 * (s.operand[targets[0]] == prey.room != o.here)
    return 0.0


def shuts_in(agenda: Agenda, door: int) -> float:
    """The gain from closing that door of this room."""
    seat, s = victim(agenda), agenda.o.s
    room = across(door, agenda.o.here)
    return _WOUND / 2 * (seat != NONE and s.crew[seat].room == room and room in s.lairs)


def thwarts(agenda: Agenda, actor: int, declaration: Declaration) -> bool:
    """Whether to interrupt that action."""
    leaves = isinstance(declaration.effect, leaving.Hibernate | leaving.BoardPod)
    flees = isinstance(declaration.effect, movement.Move | movement.Cover) and agenda.o.s.in_combat(
        actor
    )
    return actor == victim(agenda) and (leaves or flees)


def is_treacherous(agenda: Agenda) -> bool:
    """Whether it gains if those who hibernate die: its victim may be one, or the ship must go."""
    aim, s = agenda.aim, agenda.o.s
    feud = aim.victim != NONE and s.crew[aim.victim].status in (ids.AWAKE, ids.HIBERNATING)
    return agenda.o.expert and not s.rules.coop and (feud or aim.wreck)
