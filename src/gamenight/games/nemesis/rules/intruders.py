"""Intruders on the board: appearing, moving and leaving."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.components.ship import CORRIDORS, across, is_technical
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.belongings import leave
from gamenight.games.nemesis.rules.doors import destroy_door
from gamenight.games.nemesis.rules.goals import ChooseObjectives
from gamenight.games.nemesis.rules.pods import pull_out, spoil_departure
from gamenight.games.nemesis.rules.weaknesses import exploits


def add_token(s: Pieces, kind: int) -> None:
    """5.4: only while the box has more of that kind."""
    if s.bag[kind] < len(s.box.numbers[kind]):
        s.bag[kind] += 1
        s.tell("token-added", intruder=n.KINDS[kind])
    else:
        s.tell("no-token", intruder=n.KINDS[kind])


def free_miniature(s: Pieces, kind: int) -> int:
    free = [intruder for intruder in s.box.miniatures[kind] if not s.lairs[intruder]]
    return free[0] if free else NONE


def find_miniature(s: Pieces, kind: int) -> int:
    """5.5: for a ninth Adult, those not in combat first go back to the bag."""
    if kind == n.ADULT and free_miniature(s, kind) == NONE:
        s.tell("adults-recalled")
        for intruder in idle(s):
            if n.KIND_OF[intruder] == n.ADULT:
                vanish(s, intruder)
    return free_miniature(s, kind)


def place(s: Pieces, intruder: int, room: int) -> None:
    """Push whatever follows before calling this, since the choice of objectives comes first."""
    s.lairs[intruder] = room
    s.tell("appears", intruder=n.INTRUDERS[intruder], room=room)
    pull_out(s, room)
    spoil_departure(s, room)
    if not s.met:
        s.met = True
        if not s.box.coop:
            s.tell("first-intruder")
        s.push(ChooseObjectives())


def idle(s: Pieces) -> list[int]:
    """Those not in combat."""
    return [intruder for intruder in s.intruders() if not s.is_fighting(intruder)]


def remove(s: Pieces, intruder: int) -> None:
    s.lairs[intruder] = 0
    s.injuries[intruder] = 0


def vanish(s: Pieces, intruder: int, technical: bool = False) -> None:
    """4.2."""
    s.tell("vanishes", intruder=n.INTRUDERS[intruder], room=s.lairs[intruder], technical=technical)
    remove(s, intruder)
    add_token(s, n.KIND_OF[intruder])


def kill(s: Pieces, intruder: int) -> None:
    """6.4."""
    kind, room = n.KIND_OF[intruder], s.lairs[intruder]
    carcass = kind != n.LARVA and s.count_objects(n.CARCASS) < s.box.carcasses
    s.tell("intruder-dies", intruder=n.INTRUDERS[intruder], room=room, carcass=carcass)
    remove(s, intruder)
    s.queen_killed = s.queen_killed or kind == n.QUEEN
    if carcass:
        leave(s, room, n.CARCASS)


def heal(s: Pieces, intruder: int, injuries: int) -> None:
    if s.injuries[intruder]:
        s.injuries[intruder] = max(0, s.injuries[intruder] - injuries)
        s.tell("intruder-heals", intruder=n.INTRUDERS[intruder], injuries=s.injuries[intruder])


def way_to(s: Pieces, intruder: int, room: int) -> int:
    """4.1: of twin corridors, an open one."""
    return s.open_one_of(s.ship.between(s.lairs[intruder], room))


def by_exit(s: Pieces, intruder: int, number: int) -> int:
    return s.ship.exits[s.lairs[intruder]][number - 1]


def move(s: Pieces, moves: list[tuple[int, int]]) -> None:
    """4.1: each intruder takes its corridor, all at once."""
    closed = s.closed
    for intruder, corridor in moves:
        name, room = n.INTRUDERS[intruder], s.lairs[intruder]
        if is_technical(corridor):
            vanish(s, intruder, technical=True)
        elif closed >> corridor & 1:
            s.tell("stopped", intruder=name, corridor=CORRIDORS[corridor])
            breaks = n.KIND_OF[intruder] >= n.BREEDER or not exploits(s, n.THE_WAY_OF_MOVING)
            if breaks and s.is_closed(corridor):
                destroy_door(s, corridor)
        else:
            s.lairs[intruder] = to = across(corridor, room)
            s.tell("intruder-moves", intruder=name, start=room, room=to)
            pull_out(s, to)


def around(s: Pieces, room: int) -> list[int]:
    """The intruders next door."""
    return [intruder for intruder in s.intruders() if s.lairs[intruder] in s.ship.neighbours[room]]


def converge(s: Pieces, intruders: list[int], room: int) -> None:
    move(s, [(intruder, way_to(s, intruder, room)) for intruder in intruders])
