"""Walking to the next room (3.1), and escaping (6.6)."""

from gamenight.games.nemesis.engine.effect import Plan
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.attacks import attacks_by
from gamenight.games.nemesis.engine.rules.entering import Enter
from gamenight.games.nemesis.engine.state import GameState


def walks(s: GameState, seat: int, through_doors: bool = False) -> list[Plan]:
    """3.1: a plan for each move to an adjacent room."""
    ship, here = s.ship, s.crew[seat].room
    closed = 0 if through_doors else s.closed & ship.corridor_mask[here]
    if not closed and len(ship.doors[here]) == len(ship.neighbours[here]):
        return s.rules.plain_walks[here]
    plans: list[Plan] = []
    for room in ship.neighbours[here]:
        ways = [door for door in ship.between(here, room) if not closed >> door & 1]
        if len(ways) > 1 and s.has_token(room):  # which twin matters only to a Door token
            plans += [(s.notation.room[room], s.notation.through[door]) for door in ways]
        elif ways:
            plans.append((s.notation.room[room],))
    return plans


def entry(
    s: GameState, seat: int, walk: Plan, quietly: bool = False, escorted: int = NONE
) -> Enter:
    """The step that completes one of `walks`."""
    room = s.operand[walk[0]]
    ways = s.ship.between(s.crew[seat].room, room)
    door = s.operand[walk[1]] if len(walk) > 1 else s.open_one_of(ways)
    return Enter(seat, room, door, quietly, escorted)


def walk(s: GameState, seat: int, plan: Plan) -> None:
    """6.6: in combat it is an Escape, and each intruder attacks first."""
    s.push(entry(s, seat, plan))
    attacks_by(s, s.intruders_in(s.crew[seat].room), seat)
