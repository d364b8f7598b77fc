"""Contamination, scans and larvae (7.4, 7.5)."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import (
    ALWAYS,
    Chance,
    CrewRule,
    Effect,
    Plan,
    Plans,
    Rule,
    behind,
)
from gamenight.games.nemesis.rules.cards import TurnUpCard
from gamenight.games.nemesis.rules.wounds import LightWound, die
from gamenight.games.nemesis.zones import Pile, kinds_in, minus, plus

TEST_CARDS: Final = 4


def contaminate(s: Pieces, seat: int) -> None:
    """8.8: skipped if none is left."""
    if s.contamination:
        s.contamination -= 1
        s.crew[seat].discards = plus(s.crew[seat].discards, n.CONTAMINATION)
        s.tell("contaminated", seat=seat)
    else:
        s.tell("no-contamination", seat=seat)


class Contaminate(CrewRule):
    """Seat."""

    def do(self, s: Pieces) -> None:
        contaminate(s, self.ints[0])


def gain_larva(s: Pieces, seat: int) -> None:
    if not s.crew[seat].larva:
        s.crew[seat].larva = True
        s.tell("larva", seat=seat)


def infest(s: Pieces, seat: int) -> None:
    """6.8."""
    gain_larva(s, seat)
    contaminate(s, seat)


class Scan(Chance):
    """Seat. Scans each unscanned card that the character shows."""

    def due(self, s: Pieces) -> bool:
        return n.CONTAMINATION in s.crew[self.ints[0]].shown

    def urn(self, s: Pieces) -> list[int]:
        known = plus(s.cleansed, *[card for it in s.crew for card in it.all_cards()])
        infected = s.box.infected - known.count(n.INFECTED)
        clean = s.box.contamination - s.box.infected - known.count(n.CLEAN)
        return [w.SCAN + n.CLEAN] * clean + [w.SCAN + n.INFECTED] * infected

    def fall(self, s: Pieces, action: int) -> None:
        seat, card = self.ints[0], action - w.SCAN
        s.crew[seat].shown = plus(minus(s.crew[seat].shown, n.CONTAMINATION), card)
        s.tell("scanned", seat=seat, infected=card == n.INFECTED)
        s.push(self)


def _contamination(pile: Pile) -> Pile:
    return tuple(card for card in pile if card >= n.CONTAMINATION)


def _show_hand(s: Pieces, seat: int, cards: Pile) -> None:
    character = s.crew[seat]
    character.hand, character.shown = minus(character.hand, *cards), plus(character.shown, *cards)
    if cards:
        s.tell("scans", seat=seat, cards=[n.CARDS[card] for card in cards])


def show_all_contamination(s: Pieces, seat: int) -> None:
    """Also shuffles the discards into the deck, as each rule that scans everything goes on to."""
    character = s.crew[seat]
    cards = plus(character.deck, *character.discards)
    found = _contamination(cards)
    character.deck, character.discards = minus(cards, *found), ()
    character.shown = plus(character.shown, *found)
    if found:
        s.tell("scans", seat=seat, cards=[n.CARDS[card] for card in found])


def shuffle_hand_in(s: Pieces, seat: int) -> None:
    character = s.crew[seat]
    character.deck, character.hand = plus(character.deck, *character.hand), ()


def _cleanse(s: Pieces, seat: int, card: int) -> Pile:
    """The shown cards of that kind leave the game. Gives the rest, which are no longer shown."""
    character = s.crew[seat]
    gone = [it for it in character.shown if it == card]
    rest, character.shown = minus(character.shown, *gone), ()
    s.cleansed = plus(s.cleansed, *gone)
    if gone:
        s.tell("cleansed", seat=seat, card=n.CARDS[card], count=len(gone))
    return rest


def _lose_larva(s: Pieces, seat: int) -> None:
    if s.crew[seat].larva:
        s.crew[seat].larva = False
        s.tell("larva-removed", seat=seat)


class ScanHand(Effect):
    """7.5."""

    def plans(self, s: Pieces, seat: int) -> Plans:
        return ALWAYS if s.crew[seat].contamination_in_hand() else "You hold no contamination."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        _show_hand(s, seat, s.crew[seat].contamination_in_hand())
        s.push(Scan(seat), EndHandScan(seat))


class EndHandScan(Rule):
    def do(self, s: Pieces) -> None:
        seat = self.ints[0]
        character, infected = s.crew[seat], _cleanse(s, seat, n.CLEAN)
        character.hand = plus(character.hand, *infected)
        if infected and character.larva:
            die(s, seat, n.BY_LARVA)
        elif infected:
            gain_larva(s, seat)


class AndMayScanHand(Effect):
    """Either half is enough. The scan is declared with `accept`, or left out with `decline`."""

    def __init__(self, effect: Effect) -> None:
        self.effect = effect
        self.scan = ScanHand()

    def plans(self, s: Pieces, seat: int) -> Plans:
        first, scan = self.effect.plans(s, seat), self.scan.plans(s, seat)
        return behind(w.ACCEPT, scan) + behind(w.DECLINE, first) or f"{first} {scan}"

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        if not isinstance(self.effect.plans(s, seat), str):
            self.effect.resolve(s, seat, ())
        if plan[0] == w.ACCEPT:
            self.scan.resolve(s, seat, ())


class ScanOneCard(Effect):
    """It leaves the game. If it was infected, a new one takes its place, but no larva."""

    def plans(self, s: Pieces, seat: int) -> Plans:
        cards = kinds_in(s.crew[seat].contamination_in_hand())
        return [(w.CARD + card,) for card in cards] or "You hold no contamination."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        _show_hand(s, seat, (plan[0] - w.CARD,))
        s.push(Scan(seat), EndOneScan(seat))


class EndOneScan(Rule):
    def do(self, s: Pieces) -> None:
        seat = self.ints[0]
        card = s.crew[seat].shown[0]
        _cleanse(s, seat, card)
        if card == n.INFECTED:
            contaminate(s, seat)


class Operate(Effect):
    """Surgery. The hand is shuffled in first, so that the scan does not tell what was in it."""

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.tell("shuffles", seat=seat, hand=True)
        shuffle_hand_in(s, seat)
        show_all_contamination(s, seat)
        s.push(Scan(seat), EndCure(seat), LightWound(seat, n.BY_SURGERY))


class EndCure(Rule):
    def do(self, s: Pieces) -> None:
        seat = self.ints[0]
        clean = _cleanse(s, seat, n.INFECTED)
        s.crew[seat].deck = plus(s.crew[seat].deck, *clean)
        _lose_larva(s, seat)


class Cure(Effect):
    """The Antidote. The hand is scanned apart from the rest, since its clean cards stay in it."""

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        _show_hand(s, seat, s.crew[seat].contamination_in_hand())
        s.push(Scan(seat), CureTheRest(seat), Scan(seat), EndCure(seat), SideEffect(seat))


class CureTheRest(Rule):
    def do(self, s: Pieces) -> None:
        seat = self.ints[0]
        clean = _cleanse(s, seat, n.INFECTED)
        s.crew[seat].hand = plus(s.crew[seat].hand, *clean)
        show_all_contamination(s, seat)


class SideEffect(Rule):
    def do(self, s: Pieces) -> None:
        character = s.crew[self.ints[0]]
        contaminate(s, self.ints[0])
        s.tell("shuffles", seat=self.ints[0], hand=False)
        character.deck, character.discards = plus(character.deck, *character.discards), ()


class Eclose(CrewRule):
    """Seat. What Eclosion does to one character."""

    def do(self, s: Pieces) -> None:
        seat = self.ints[0]
        if s.crew[seat].larva:
            die(s, seat, n.BY_LARVA)
        else:
            s.push(*[TurnUpCard(seat)] * TEST_CARDS, Scan(seat), EndEclosion(seat))


class EndEclosion(Rule):
    def do(self, s: Pieces) -> None:
        character = s.crew[self.ints[0]]
        if n.INFECTED in character.shown:
            gain_larva(s, self.ints[0])
        s.tell("discards-shown", seat=self.ints[0])
        character.discards, character.shown = plus(character.discards, *character.shown), ()
