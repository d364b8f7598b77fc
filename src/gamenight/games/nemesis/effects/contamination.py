"""Scanning contamination, and being rid of it (7.5)."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.effects.combining import behind
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.piles import Pile, kinds_in, minus, plus
from gamenight.games.nemesis.engine.rules.contamination import (
    Scan,
    contaminate,
    show_all_contamination,
    shuffle_hand_in,
)
from gamenight.games.nemesis.engine.rules.wounds import LightWound
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import SeatRule
from gamenight.games.nemesis.engine.triggers import happens

_NO_CONTAMINATION: Final = "You hold no contamination."


def show_from_hand(s: GameState, seat: int, cards: Pile) -> None:
    character = s.crew[seat]
    character.hand, character.shown = minus(character.hand, *cards), plus(character.shown, *cards)
    if cards:
        s.tell("scans", seat=seat, cards=[s.names.cards[card] for card in cards])


def cleanse(s: GameState, seat: int, card: int) -> Pile:
    """The shown cards of that kind leave the game. Gives the rest, which are no longer shown."""
    character = s.crew[seat]
    gone = [it for it in character.shown if it == card]
    rest, character.shown = minus(character.shown, *gone), ()
    s.cleansed = plus(s.cleansed, *gone)
    if gone:
        s.tell("cleansed", seat=seat, card=s.names.cards[card], count=len(gone))
    return rest


class ScanHand(Effect):
    """7.5: scans the contamination cards in the hand."""

    def plans(self, s: GameState, seat: int) -> Plans:
        return ALWAYS if s.crew[seat].contamination_in_hand() else _NO_CONTAMINATION

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        show_from_hand(s, seat, s.crew[seat].contamination_in_hand())
        s.push(Scan(seat), EndHandScan(seat))


class EndHandScan(SeatRule):
    def run(self, s: GameState) -> None:
        seat = self.seat
        character, infected = s.crew[seat], cleanse(s, seat, ids.CLEAN)
        character.hand = plus(character.hand, *infected)
        if infected:
            happens(s, moments.FOUND_INFECTED, seat)


@mypyc_attr(allow_interpreted_subclasses=True)
class AndMayScanHand(Effect):
    """Either half is enough. The scan is declared with `accept`, or left out with `decline`."""

    def __init__(self, effect: Effect) -> None:
        self.effect = effect
        self.scan = ScanHand()

    def plans(self, s: GameState, seat: int) -> Plans:
        first, scan = self.effect.plans(s, seat), self.scan.plans(s, seat)
        return (
            behind(s.notation.accept, scan) + behind(s.notation.decline, first) or f"{first} {scan}"
        )

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        if self.effect.has_plan(s, seat):
            self.effect.resolve(s, seat, ())
        if plan[0] == s.notation.accept:
            self.scan.resolve(s, seat, ())


class ScanOneCard(Effect):
    """It leaves the game. If it was infected, a new one takes its place, but no larva."""

    def plans(self, s: GameState, seat: int) -> Plans:
        cards = kinds_in(s.crew[seat].contamination_in_hand())
        return one_of(s.notation.card, cards, _NO_CONTAMINATION)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        show_from_hand(s, seat, (s.operand[plan[0]],))
        s.push(Scan(seat), EndOneScan(seat))


class EndOneScan(SeatRule):
    def run(self, s: GameState) -> None:
        seat = self.seat
        card = s.crew[seat].shown[0]
        cleanse(s, seat, card)
        if card == ids.INFECTED:
            contaminate(s, seat)


class Operate(Effect):
    """Surgery. The hand is shuffled in first, so that the scan does not tell what was in it."""

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.tell("shuffles", seat=seat, hand=True)
        shuffle_hand_in(s, seat)
        show_all_contamination(s, seat)
        s.push(Scan(seat), EndCure(seat), LightWound(seat, "surgery"))


class EndCure(SeatRule):
    def run(self, s: GameState) -> None:
        seat = self.seat
        clean = cleanse(s, seat, ids.INFECTED)
        s.crew[seat].deck = plus(s.crew[seat].deck, *clean)
        happens(s, moments.CURED, seat)


class Cure(Effect):
    """The Antidote. The hand is scanned apart from the rest, since its clean cards stay in it."""

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        show_from_hand(s, seat, s.crew[seat].contamination_in_hand())
        s.push(Scan(seat), CureTheRest(seat), Scan(seat), EndCure(seat), SideEffect(seat))


class CureTheRest(SeatRule):
    def run(self, s: GameState) -> None:
        seat = self.seat
        clean = cleanse(s, seat, ids.INFECTED)
        s.crew[seat].hand = plus(s.crew[seat].hand, *clean)
        show_all_contamination(s, seat)


class SideEffect(SeatRule):
    def run(self, s: GameState) -> None:
        character = s.crew[self.seat]
        contaminate(s, self.seat)
        s.tell("shuffles", seat=self.seat, hand=False)
        character.deck, character.discards = plus(character.deck, *character.discards), ()
