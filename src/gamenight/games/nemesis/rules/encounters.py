"""Encounters (5.1 to 5.5)."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.components.ship import CORRIDORS
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.attacks import SURPRISE, Attack
from gamenight.games.nemesis.rules.base import Chance, CrewRule
from gamenight.games.nemesis.rules.intruders import add_token, find_miniature, place
from gamenight.games.nemesis.rules.weaknesses import exploits
from gamenight.games.nemesis.zones import bits


def fill_with_noise(s: Pieces, room: int) -> None:
    quiet = s.ship.corridor_mask[room] & ~s.noise
    if quiet:
        s.noise |= quiet
        s.tell("noise-around", room=room, corridors=[CORRIDORS[it] for it in bits(quiet)])


def token_urn(s: Pieces) -> list[int]:
    """5.4: a kind by its count in the bag, and then a number, weighted as printed."""
    urn: list[int] = []
    for kind, count in enumerate(s.bag):
        urn += s.box.token_urns[kind] * count
    return urn


def read_token(action: int) -> tuple[int, int]:
    """Its kind and number."""
    kind, number = divmod(action - w.TOKEN, n.HIGHEST_NUMBER)
    return kind, number + 1


def surprises(s: Pieces, number: int, cards: int) -> bool:
    """5.2."""
    return cards < (max(1, number - 1) if s.knows(n.REACTION_TO_DANGER) else number)


def begin_encounter(s: Pieces, seat: int, room: int) -> None:
    """5.1."""
    s.noise &= ~s.ship.corridor_mask[room]
    s.tell("encounter", seat=seat, room=room)


class Encounter(CrewRule):
    """Seat, and whether the newcomer may attack."""

    def do(self, s: Pieces) -> None:
        begin_encounter(s, self.ints[0], s.crew[self.ints[0]].room)
        s.push(DrawToken(*self.ints))


class DrawToken(Chance):
    """As Encounter."""

    def urn(self, s: Pieces) -> list[int]:
        return token_urn(s)

    def fall(self, s: Pieces, action: int) -> None:
        seat, may_attack = self.ints
        kind, number = read_token(action)
        if kind != n.BLANK:
            meet(s, seat, kind, number, bool(may_attack))
            return
        s.tell("blank")  # 5.3
        fill_with_noise(s, s.crew[seat].room)
        if sum(s.bag) == 1:
            add_token(s, n.ADULT)


def meet(s: Pieces, seat: int, kind: int, number: int, may_attack: bool) -> None:
    """The token leaves the bag, and its intruder appears."""
    character = s.crew[seat]
    s.tell("token", intruder=n.KINDS[kind], number=number, seat=seat, cards=len(character.hand))
    s.bag[kind] -= 1
    intruder = find_miniature(s, kind)
    if intruder == NONE:  # 5.5
        s.tell("no-miniature", intruder=n.KINDS[kind])
        add_token(s, kind)
        return
    if may_attack and surprises(s, number, len(character.hand)):
        s.push(Attack(intruder, character.room, seat, SURPRISE))
    elif may_attack and len(character.hand) < number:
        exploits(s, n.REACTION_TO_DANGER)
    place(s, intruder, character.room)
