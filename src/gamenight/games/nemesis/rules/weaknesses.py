"""Revealing the intruders' weaknesses, and using them."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import Chance, Effect, Plan, Plans
from gamenight.games.nemesis.zones import kinds_in, plus


def sample_of(thing: int) -> int:
    return n.SAMPLES.index("corpse" if thing >= n.BLUE_CORPSE else n.ITEMS[thing])


class Research(Effect):
    """An object in the Laboratory or, if `portable`, in the user's room; carried or not."""

    def __init__(self, portable: bool = False) -> None:
        self.portable = portable

    def plans(self, s: Pieces, seat: int) -> Plans:
        room = s.crew[seat].room if self.portable else s.room_of(n.LABORATORY)
        carried = [it for here in s.characters_in(room) for it in s.crew[here].held if it >= n.EGG]
        things = kinds_in(plus(s.objects[room], *carried))
        new: list[Plan] = [(w.ITEM + it,) for it in things if s.weaknesses[sample_of(it)] == NONE]
        return new or "No object there has a weakness left to reveal."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.push(RevealWeakness(seat, sample_of(plan[0] - w.ITEM)))


class RevealWeakness(Chance):
    """Seat, sample."""

    def urn(self, s: Pieces) -> list[int]:
        return [w.WEAKNESS + it for it in range(len(n.WEAKNESSES)) if not s.knows(it)]

    def fall(self, s: Pieces, action: int) -> None:
        seat, sample = self.ints
        s.weaknesses[sample] = card = action - w.WEAKNESS
        s.tell("weakness", seat=seat, sample=n.SAMPLES[sample], weakness=n.WEAKNESSES[card])


def exploits(s: Pieces, weakness: int) -> bool:
    """Whether it is known. Ask only where it makes a difference, since the log then says so."""
    if s.knows(weakness):
        s.tell("exploits", weakness=n.WEAKNESSES[weakness])
    return s.knows(weakness)
