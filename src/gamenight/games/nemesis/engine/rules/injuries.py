"""Injuring intruders (6.3), and their retreat (6.5)."""

from typing import Final

from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import Pile
from gamenight.games.nemesis.engine.rules.decks import draw_from, turn_up
from gamenight.games.nemesis.engine.rules.intruders import by_exit, kill, move
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance, Choice, Rule
from gamenight.games.nemesis.engine.triggers import adjust, happens

SURVIVES: Final = 0
RETREATS: Final = 1
DIES: Final = 2


def cards_to_check(s: GameState, intruder: int) -> int:
    return s.rules.intruders[intruder].endurance_cards


def verdict(s: GameState, intruder: int, cards: Pile, injuries: int) -> int:
    """With no cards, any injury kills."""
    kind, endurance = s.rules.intruders[intruder], _endurance(s, intruder, cards)
    if endurance == NONE:
        return SURVIVES if kind.rooted else RETREATS
    if kind.invulnerable:
        return SURVIVES
    return DIES if injuries >= adjust(s, moments.ENDURANCE, endurance) else SURVIVES


def _endurance(s: GameState, intruder: int, cards: Pile) -> int:
    """As printed, or NONE if any card has the retreat arrow."""
    kind = s.rules.intruders[intruder]
    printed = [s.rules.attacks[card].endurance_of(kind.name) for card in cards]
    return NONE if NONE in printed else kind.endurance(printed)


def by_fire(s: GameState, injuries: int, intruder: int = NONE, report: bool = False) -> int:
    """With no intruder, it is to eggs."""
    return adjust(s, moments.FIRE_INJURIES, injuries, NONE, intruder, report=report)


def burns(s: GameState, intruders: list[int]) -> dict[int, int]:
    """The injuries of those that fire can hurt. The log names any piece that makes a difference."""
    by_fire(s, 1, intruders[0] if intruders else NONE, report=True)
    return {it: harm for it in intruders if (harm := by_fire(s, 1, it))}


class Injure(Rule):
    """The injuries are all dealt, and then checked once."""

    def __init__(self, intruder: int, injuries: int) -> None:
        self.intruder, self.injuries = intruder, injuries

    def run(self, s: GameState) -> None:
        intruder = self.intruder
        if s.lairs[intruder]:
            name = s.names.intruders[intruder]
            if s.rules.intruders[intruder].invulnerable:
                s.tell("unhurt", intruder=name)
            else:
                s.injuries[intruder] = total = s.injuries[intruder] + self.injuries
                s.tell("injured", intruder=name, injuries=self.injuries, total=total)
            s.push_all([*[DrawEndurance()] * cards_to_check(s, intruder), Check(intruder)])


class DrawEndurance(Chance):
    def outcomes(self, s: GameState) -> list[int]:
        return s.attack_deck.outcomes(s.notation.attack)

    def resolve(self, s: GameState, action: int) -> None:
        turn_up(s, s.attack_deck, s.operand[action])


class Check(Rule):
    """Compares its injuries with the endurance that has been drawn."""

    def __init__(self, intruder: int) -> None:
        self.intruder = intruder

    def run(self, s: GameState) -> None:
        intruder, deck = self.intruder, s.attack_deck
        cards, deck.face_up = deck.face_up, ()
        for card in cards:
            deck.discard(card)
        result = verdict(s, intruder, cards, s.injuries[intruder])
        printed = _endurance(s, intruder, cards)
        if printed != NONE and (result == DIES) != (s.injuries[intruder] >= printed):
            adjust(s, moments.ENDURANCE, printed, report=True)
        if cards and s.events is not None:
            s.tell(
                "endurance",
                intruder=s.names.intruders[intruder],
                cards=[s.names.attacks[card] for card in cards],
                injuries=s.injuries[intruder],
                result=("survives", "retreats", "dies")[result],
            )
        if result == DIES:
            happens(s, moments.SLAIN, intruder=intruder)
            kill(s, intruder)
        elif result == RETREATS:
            s.push(Retreat(intruder, s.lairs[intruder]))


class Retreat(Chance):
    """It lapses if the intruder has left that room."""

    def __init__(self, intruder: int, room: int) -> None:
        self.intruder, self.room = intruder, room

    def is_due(self, s: GameState) -> bool:
        return s.lairs[self.intruder] == self.room and s.event_deck.can_draw()

    def outcomes(self, s: GameState) -> list[int]:
        return s.event_deck.outcomes(s.notation.event)

    def resolve(self, s: GameState, action: int) -> None:
        intruder, card = self.intruder, s.operand[action]
        draw_from(s, s.event_deck, card)
        s.event_deck.discard(card)
        number = s.rules.events[card].exit
        s.tell(
            "retreats",
            intruder=s.names.intruders[intruder],
            event=s.names.events[card],
            exit=number,
        )
        move(s, [(intruder, by_exit(s, intruder, number))])


class NextIntruder(Choice):
    """Of those that one action hurts or drives off, the seat picks which draws its cards next.

    `waiting` has each intruder, with the injuries that it is about to take.
    """

    def __init__(self, seat: int, retreat: bool, waiting: tuple[tuple[int, int], ...]) -> None:
        self.seat, self.retreat, self.waiting = seat, retreat, waiting

    def _drawing(self, s: GameState) -> list[tuple[int, int]]:
        """One that dies without a card can take any place in the order."""
        return [(it, harm) for it, harm in self.waiting if cards_to_check(s, it) or not harm]

    def is_due(self, s: GameState) -> bool:
        sorts = {(s.rules.kind_of[it], s.injuries[it] + harm) for it, harm in self._drawing(s)}
        return len(sorts) > 1

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.intruder[intruder] for intruder, _ in self._drawing(s)]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        intruder, others = s.operand[action], dict(self.waiting)
        injuries = others.pop(intruder)
        assail(s, seat, others, self.retreat)
        self._take(s, intruder, injuries)

    def run(self, s: GameState) -> None:
        for intruder, injuries in self.waiting[::-1]:
            self._take(s, intruder, injuries)

    def _take(self, s: GameState, intruder: int, injuries: int) -> None:
        if self.retreat and not s.rules.intruders[intruder].rooted:
            s.push(Retreat(intruder, s.lairs[intruder]))
        if injuries:
            s.push(Injure(intruder, injuries))


def assail(s: GameState, seat: int, injuries: dict[int, int], retreat: bool) -> None:
    """Each intruder takes its injuries, if any. With `retreat`, it then retreats if still there."""
    s.push(NextIntruder(seat, retreat, tuple(injuries.items())))


def after_injuries(s: GameState, step: Rule) -> None:
    """The step waits until the shot, blast or fire under way has hurt all that it will."""
    at = len(s.stack)
    while at and isinstance(s.stack[at - 1], Injure | Retreat | NextIntruder):
        at -= 1
    s.stack.insert(at, step)
