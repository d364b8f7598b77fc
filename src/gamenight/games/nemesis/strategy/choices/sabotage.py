"""What an expert does to the character whom its objective wants dead."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.components.ship import across
from gamenight.games.nemesis.deeds import Deed
from gamenight.games.nemesis.rules import doors, gadgets, hazards, leaving, movement, pods
from gamenight.games.nemesis.strategy.plans.agenda import Agenda

_KILL: Final = 55.0
_WOUND: Final = 10.0


def victim(agenda: Agenda) -> int:
    """NONE unless there is one, awake and not yet in a pod."""
    seat = agenda.aim.victim
    return seat if agenda.o.expert and seat != NONE and agenda.o.s.crew[seat].is_about() else NONE


def gain(agenda: Agenda, deed: Deed) -> float:
    """In points, and 0 for what does them no harm."""
    seat = victim(agenda)
    if seat == NONE:
        return 0.0
    o, s, effect, targets = agenda.o, agenda.o.s, deed.effect, deed.targets
    prey = s.crew[seat]
    wound = _KILL if prey.serious_wounds() == 3 else _WOUND * (1 + prey.serious_wounds())
    if isinstance(effect, gadgets.ThrowGrenade | gadgets.ThrowMolotov):
        room = s.lairs[targets[0] - w.INTRUDER] if w.is_intruder(targets[0]) else 0
        room = room or targets[-1] - w.ROOM
        return wound if room == prey.room != o.here else 0.0
    if isinstance(effect, movement.Order) and targets[0] == w.PLAYER + seat:
        room = targets[1] - w.ROOM
        return wound if room in s.lairs else wound / 3 * s.is_burning(room)
    if isinstance(effect, doors.StartAirlock):
        return _KILL * (0.3 + 0.7 * prey.passed) * (targets[0] - w.ROOM == prey.room)
    if isinstance(effect, doors.ControlDoors):
        return wound * (targets[0] - w.ROOM == prey.room != o.here and prey.room in s.lairs)
    if isinstance(effect, gadgets.Tase) and targets[0] == w.PLAYER + seat:
        return wound * (prey.room in s.lairs)
    if isinstance(effect, pods.LockOrUnlockPod):
        pod = targets[0] - w.POD
        section = pods.section(s, pod)
        theirs = s.tile(prey.room) == section != agenda.trip.exit.tile
        return 2 * _WOUND * (theirs and pods.is_unlocked(s, pod))
    if isinstance(effect, hazards.BreakComputerRoom):
        return _WOUND / 3 * (targets[0] - w.ROOM == prey.room != o.here)
    return 0.0


def shuts_in(agenda: Agenda, door: int) -> float:
    """The gain from closing that door of this room."""
    seat, s = victim(agenda), agenda.o.s
    room = across(door, agenda.o.here)
    return _WOUND / 2 * (seat != NONE and s.crew[seat].room == room and room in s.lairs)


def thwarts(agenda: Agenda, actor: int, deed: Deed) -> bool:
    """Whether to interrupt that action."""
    leaves = isinstance(deed.effect, leaving.Hibernate | leaving.BoardPod)
    flees = isinstance(deed.effect, movement.Move | movement.Cover) and agenda.o.s.in_combat(actor)
    return actor == victim(agenda) and (leaves or flees)


def is_treacherous(agenda: Agenda) -> bool:
    """Whether it gains if those who hibernate die: its victim may be one, or the ship must go."""
    aim, s = agenda.aim, agenda.o.s
    feud = aim.victim != NONE and s.crew[aim.victim].status in (n.AWAKE, n.HIBERNATING)
    return agenda.o.expert and not s.box.coop and (feud or aim.wreck)
