"""Intruders on the board: appearing, moving and leaving."""

from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.belongings import leave
from gamenight.games.nemesis.engine.rules.doors import destroy_door
from gamenight.games.nemesis.engine.rules.objectives import ChooseObjectives
from gamenight.games.nemesis.engine.rules.pods import pull_out, spoil_departure
from gamenight.games.nemesis.engine.ship import CORRIDORS, across, is_technical
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.triggers import adjust, happens


def add_token(s: GameState, kind: int) -> None:
    """5.4: only while the box has more of that kind."""
    kind = adjust(s, moments.TOKEN_ADDED, kind)
    if s.bag[kind] < len(s.rules.numbers[kind]):
        s.bag[kind] += 1
        s.tell("token-added", intruder=s.names.kinds[kind])
    else:
        s.tell("no-token", intruder=s.names.kinds[kind])


def free_miniature(s: GameState, kind: int) -> int:
    return next((it for it in s.rules.miniatures[kind] if not s.lairs[it]), NONE)


def find_miniature(s: GameState, kind: int) -> int:
    """5.5: if the common kind has run out, those not in combat go back to the bag."""
    if kind == s.rules.common_kind and free_miniature(s, kind) == NONE:
        s.tell("adults-recalled")
        for intruder in idle(s):
            if s.rules.kind_of[intruder] == kind:
                vanish(s, intruder)
    intruder, stand_in = free_miniature(s, kind), s.rules.kinds[kind].stand_in
    if intruder == NONE and stand_in:
        return find_miniature(s, s.rules.kind_ids[stand_in])
    return intruder


def place(s: GameState, intruder: int, room: int, enters: bool = True) -> None:
    """Push whatever follows before calling this, since the choice of objectives comes first.

    One that takes the place of another in the room does not count as one that `enters` it.
    """
    s.lairs[intruder] = room
    s.tell("appears", intruder=s.names.intruders[intruder], room=room)
    pull_out(s, room)
    spoil_departure(s, room)
    if enters:
        happens(s, moments.INTRUDER_ENTERS, intruder=intruder)
    if not s.met and not s.rules.intruders[intruder].rooted:
        s.met = True
        if not s.rules.coop:
            s.tell("first-intruder")
        s.push(ChooseObjectives())
    happens(s, moments.APPEARED, intruder=intruder)


def idle(s: GameState) -> list[int]:
    """Those that can move, and are not in combat."""
    return [intruder for intruder in movable(s, s.intruders()) if not s.is_fighting(intruder)]


def movable(s: GameState, intruders: list[int]) -> list[int]:
    return [intruder for intruder in intruders if not s.rules.intruders[intruder].rooted]


def by_room(s: GameState, intruders: list[int]) -> list[int]:
    """Lowest room first."""
    return sorted(intruders, key=s.lairs.__getitem__) if len(intruders) > 1 else intruders


def remove(s: GameState, intruder: int) -> None:
    s.lairs[intruder] = 0
    s.injuries[intruder] = 0


def vanish(s: GameState, intruder: int, technical: bool = False) -> None:
    """4.2: the intruder goes back into the bag."""
    room = s.lairs[intruder]
    remove(s, intruder)
    s.tell("vanishes", intruder=s.names.intruders[intruder], room=room, technical=technical)
    add_token(s, s.rules.token_of[s.rules.kind_of[intruder]])


def kill(s: GameState, intruder: int) -> None:
    """6.4: the intruder dies, and may leave a carcass. One that cannot die only leaves."""
    kind, room = s.rules.intruders[intruder], s.lairs[intruder]
    if kind.invulnerable:
        vanish(s, intruder)
        return
    carcass = kind.carcass and s.count_objects(s.rules.carcass) < s.rules.carcasses
    remove(s, intruder)
    if carcass:
        leave(s, room, s.rules.carcass)
    s.tell("intruder-dies", intruder=s.names.intruders[intruder], room=room, carcass=carcass)
    happens(s, moments.INTRUDER_DIED, intruder=intruder)


def heal(s: GameState, intruder: int, injuries: int) -> None:
    if s.injuries[intruder]:
        s.injuries[intruder] = max(0, s.injuries[intruder] - injuries)
        s.tell(
            "intruder-heals", intruder=s.names.intruders[intruder], injuries=s.injuries[intruder]
        )


def way_to(s: GameState, intruder: int, room: int) -> int:
    """4.1: of twin corridors, an open one."""
    return s.open_one_of(s.ship.between(s.lairs[intruder], room))


def by_exit(s: GameState, intruder: int, number: int) -> int:
    return s.ship.exits[s.lairs[intruder]][number - 1]


def passes_doors(s: GameState, intruder: int, report: bool = False) -> bool:
    return adjust(s, moments.PASSES_DOOR, 0, intruder=intruder, report=report) == 1


def move(s: GameState, moves: list[tuple[int, int]]) -> None:
    """4.1: each intruder takes its corridor, all at once."""
    closed = s.closed
    for intruder, corridor in moves:
        name = s.names.intruders[intruder]
        if is_technical(corridor):
            if adjust(s, moments.ENTERS_DUCT, 1, intruder=intruder):
                vanish(s, intruder, technical=True)
            else:
                s.tell("too-big", intruder=name)
        elif closed >> corridor & 1 and not passes_doors(s, intruder, report=True):
            s.tell("stopped", intruder=name, corridor=CORRIDORS[corridor])
            breaks = adjust(s, moments.BREAKS_DOOR, 1, intruder=intruder, report=True)
            if breaks and s.is_closed(corridor):
                destroy_door(s, corridor)
        else:
            relocate(s, intruder, across(corridor, s.lairs[intruder]))


def relocate(s: GameState, intruder: int, room: int) -> None:
    start, s.lairs[intruder] = s.lairs[intruder], room
    s.tell("intruder-moves", intruder=s.names.intruders[intruder], start=start, room=room)
    pull_out(s, room)
    happens(s, moments.INTRUDER_ENTERS, intruder=intruder)


def around(s: GameState, room: int) -> list[int]:
    """The intruders next door that can move."""
    return movable(s, [it for it in s.intruders() if s.lairs[it] in s.ship.neighbours[room]])


def converge(s: GameState, intruders: list[int], room: int) -> None:
    move(s, [(intruder, way_to(s, intruder, room)) for intruder in intruders])
