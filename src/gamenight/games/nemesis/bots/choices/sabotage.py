"""The harm that a bot does to those whose death would serve it."""

from gamenight.games.nemesis.bots.knowledge.trust import goodwill, wants_dead
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.effects import doors, gadgets, hazards, leaving, movement
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.rules import pods
from gamenight.games.nemesis.engine.rules.wounds import MOST_SERIOUS
from gamenight.games.nemesis.engine.ship import across
from gamenight.games.nemesis.views.declaration import Declaration


def malice(agenda: Agenda, seat: int) -> float:
    """The share of the harm done to that seat that it counts as a gain."""
    o, s = agenda.o, agenda.o.s
    if seat == o.seat or o.gentle or s.rules.coop or not s.crew[seat].is_about():
        return 0.0
    if seat == agenda.aim.victim or (wants_dead(o, seat) and not agenda.is_lost()):
        return 1.0
    return o.w.opportunism * (o.temperament == "schemer" and is_short_of_pods(agenda))


def is_short_of_pods(agenda: Agenda) -> bool:
    """Whether it means to take one, and they are locked or may all go. A death unlocks them."""
    s = agenda.o.s
    free = [it for it in pods.docked(s) if pods.is_unlocked(s, it)]
    return agenda.trip.exit.kind == e.BOARD and len(free) <= len(agenda.o.others)


def dooms_sleepers(agenda: Agenda) -> bool:
    """Whether it needs a death that losing the ship could bring, and will not be aboard."""
    o, aim = agenda.o, agenda.aim
    prey = [at for at, it in enumerate(o.s.crew) if it.status in (ids.AWAKE, ids.HIBERNATING)]
    away = agenda.trip.exit.kind == e.BOARD and aim.place != "earth"
    return away and not agenda.is_lost() and any(wants_dead(o, it) for it in prey)


def wrecks(agenda: Agenda) -> bool:
    """Whether it leaves an engine damaged, when it has the choice."""
    o = agenda.o
    if o.gentle and not o.s.rules.coop:
        return False
    return agenda.aim.wreck or (not o.honest and not agenda.aim.place and dooms_sleepers(agenda))


def gain(agenda: Agenda, declaration: Declaration) -> float:
    """In points, and 0 for what is not worth being seen to do."""
    o, total = agenda.o, 0.0
    for seat in o.others:
        if share := malice(agenda, seat):
            total += share * _harm(agenda, declaration, seat)
    if not total:
        return 0.0
    for seat in o.others:  # a blast or an airlock catches bystanders too
        if o.s.crew[seat].is_about() and not malice(agenda, seat):
            total -= goodwill(o, seat) * _harm(agenda, declaration, seat)
    # A blast has the excuse of the intruder that it is aimed at.
    excused = isinstance(declaration.effect, gadgets.ThrowGrenade | gadgets.ThrowMolotov)
    return max(0.0, total if excused else total - _exposure(agenda))


def _exposure(agenda: Agenda) -> float:
    """The cost of showing its hand. There is none once it stands accused."""
    o = agenda.o
    return 0.0 if any(it.to == o.seat for it in o.memory.accusations) else o.w.unmasked


def _harm(agenda: Agenda, declaration: Declaration, seat: int) -> float:
    o, s, effect, targets = agenda.o, agenda.o.s, declaration.effect, declaration.targets
    w, prey = o.w, s.crew[seat]
    wound = (
        w.kill if prey.serious_wounds() == MOST_SERIOUS else w.maim * (1 + prey.serious_wounds())
    )
    if isinstance(effect, gadgets.ThrowGrenade | gadgets.ThrowMolotov):
        room = s.lairs[s.operand[targets[0]]] if s.notation.has_verb(targets[0], "intruder") else 0
        room = room or s.operand[targets[-1]]
        return wound if room == prey.room != o.here else 0.0
    if isinstance(effect, movement.Order) and targets[0] == s.notation.player[seat]:
        room = s.operand[targets[1]]
        return wound if room in s.lairs else wound / 3 * s.is_burning(room)
    if isinstance(effect, doors.StartAirlock):
        return (
            w.kill
            * (1.0 if prey.passed else w.airlock_early)
            * (s.operand[targets[0]] == prey.room)
        )
    if isinstance(effect, doors.ControlDoors):
        return wound * (s.operand[targets[0]] == prey.room != o.here and prey.room in s.lairs)
    if isinstance(effect, gadgets.Tase) and targets[0] == s.notation.player[seat]:
        return wound * (prey.room in s.lairs)
    if isinstance(effect, leaving.LockOrUnlockPod):
        pod = s.operand[targets[0]]
        section = pods.section(s, pod)
        theirs = s.tile(prey.room) == section != agenda.trip.exit.tile
        return 2 * w.maim * (theirs and pods.is_unlocked(s, pod))
    if isinstance(effect, hazards.BreakComputerRoom):
        return w.maim / 3 * (s.operand[targets[0]] == prey.room != o.here)
    return 0.0


def shuts_in(agenda: Agenda, door: int) -> float:
    """The gain from closing that door of this room. Anyone might, with an intruder behind it."""
    o, s = agenda.o, agenda.o.s
    room = across(door, o.here)
    if room not in s.lairs:
        return 0.0
    trapped = s.characters_in(room)
    return o.w.maim / 2 * sum([malice(agenda, it) - goodwill(o, it) for it in trapped], 0.0)


def thwarts(agenda: Agenda, actor: int, declaration: Declaration) -> bool:
    """Whether to interrupt that action."""
    s, effect = agenda.o.s, declaration.effect
    if isinstance(effect, leaving.BoardPod) and malice(agenda, actor):
        last = len([it for it in pods.docked_by(s, actor) if pods.is_unlocked(s, it)]) == 1
        if last and agenda.trip.exit.room == agenda.o.here:
            return True
    flees = isinstance(effect, movement.Move | movement.Cover) and s.in_combat(actor)
    leaves = isinstance(effect, leaving.BoardPod) or (
        isinstance(effect, leaving.Hibernate) and not dooms_sleepers(agenda)
    )
    return malice(agenda, actor) == 1 and (leaves or flees)
