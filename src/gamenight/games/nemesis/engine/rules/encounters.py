"""Encounters (5.1 to 5.5)."""

from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import bits
from gamenight.games.nemesis.engine.rules.attacks import Attack
from gamenight.games.nemesis.engine.rules.intruders import add_token, find_miniature, place
from gamenight.games.nemesis.engine.ship import CORRIDORS
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance, CrewRule, Rule
from gamenight.games.nemesis.engine.triggers import adjust, happens


def fill_with_noise(s: GameState, room: int) -> None:
    quiet = s.ship.corridor_mask[room] & ~s.noise
    if quiet:
        s.noise |= quiet
        s.tell("noise-around", room=room, corridors=[CORRIDORS[it] for it in bits(quiet)])


def token_outcomes(s: GameState) -> list[int]:
    """5.4: a kind by its count in the bag, and then a number, weighted as printed."""
    outcomes: list[int] = []
    for kind, count in enumerate(s.bag):
        for _ in range(count):
            outcomes += s.rules.token_outcomes[kind]
    return outcomes


def surprises(s: GameState, number: int, cards: int) -> bool:
    """5.2: whether a token's number beats the cards in hand."""
    return cards < adjust(s, moments.SURPRISE_NUMBER, number)


def begin_encounter(s: GameState, seat: int, room: int) -> None:
    """5.1: the noise around the room goes, and a token is drawn."""
    s.noise &= ~s.ship.corridor_mask[room]
    s.tell("encounter", seat=seat, room=room)
    happens(s, moments.ENCOUNTERED, seat)


class Encounter(CrewRule):
    def __init__(self, seat: int, may_attack: bool) -> None:
        self.seat, self.may_attack = seat, may_attack

    def run(self, s: GameState) -> None:
        begin_encounter(s, self.seat, s.crew[self.seat].room)
        s.push(DrawToken(self.seat, self.may_attack))


class DrawToken(Chance):
    def __init__(self, seat: int, may_attack: bool) -> None:
        self.seat, self.may_attack = seat, may_attack

    def outcomes(self, s: GameState) -> list[int]:
        return token_outcomes(s)

    def resolve(self, s: GameState, action: int) -> None:
        resolve_token(s, self.seat, s.crew[self.seat].room, s.operand[action], self.may_attack)


def resolve_token(s: GameState, seat: int, room: int, token: int, may_attack: bool) -> None:
    kind, number = s.rules.tokens[token]
    if (drawn := s.rules.kinds[kind].drawn) is not None:
        s.push(drawn(seat, room))
    elif kind != s.rules.blank:
        meet(s, seat, kind, number, may_attack, room)
    else:
        s.tell("blank")  # 5.3
        fill_with_noise(s, room)
        if sum(s.bag) == 1:
            add_token(s, s.rules.filler)


def meet(s: GameState, seat: int, token: int, number: int, may_attack: bool, room: int = 0) -> None:
    """The token leaves the bag, and its intruder appears: in that room, or else in the seat's."""
    character, kind = s.crew[seat], adjust(s, moments.KIND_MET, token, seat, report=True)
    s.tell(
        "token", intruder=s.names.kinds[kind], number=number, seat=seat, cards=len(character.hand)
    )
    s.bag[token] -= 1
    intruder = find_miniature(s, kind)
    if intruder == NONE:  # 5.5
        s.tell("no-miniature", intruder=s.names.kinds[kind])
        add_token(s, token)
        return
    if may_attack:
        s.push(Surprise(intruder, character.room, seat, number))
        if len(character.hand) < number and not surprises(s, number, len(character.hand)):
            adjust(s, moments.SURPRISE_NUMBER, number, report=True)
    place(s, intruder, room or character.room)


class Surprise(Rule):
    """5.2. It is judged after the intruder has appeared, which can raise its number."""

    def __init__(self, intruder: int, room: int, target: int, number: int) -> None:
        self.intruder, self.room, self.target, self.number = intruder, room, target, number

    def run(self, s: GameState) -> None:
        cards = len(s.crew[self.target].hand)
        if surprises(s, self.number, cards):
            if cards >= self.number:
                adjust(s, moments.SURPRISE_NUMBER, self.number, report=True)
            s.push(Attack(self.intruder, self.room, self.target, True))
