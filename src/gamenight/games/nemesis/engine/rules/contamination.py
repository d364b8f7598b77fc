"""Contamination and scans (7.4, 7.5). What an infected card leads to is up to the species."""

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.piles import Pile, copies_in, minus, minus_one, plus, plus_one
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import CrewRule, SeatChance


def contaminate(s: GameState, seat: int) -> None:
    """8.8: skipped if none is left."""
    if s.contamination:
        s.contamination -= 1
        s.crew[seat].discards = plus_one(s.crew[seat].discards, ids.CONTAMINATION)
        if s.events is not None:
            s.tell("contaminated", seat=seat)
    else:
        s.tell("no-contamination", seat=seat)


class Contaminate(CrewRule):
    def run(self, s: GameState) -> None:
        contaminate(s, self.seat)


class Scan(SeatChance):
    """Scans each unscanned card that the character shows."""

    def is_due(self, s: GameState) -> bool:
        return ids.CONTAMINATION in s.crew[self.seat].shown

    def outcomes(self, s: GameState) -> list[int]:
        known = s.cleansed
        for character in s.crew:
            known += character.all_cards()
        infected = s.rules.infected - copies_in(known, ids.INFECTED)
        clean = s.rules.contamination - s.rules.infected - copies_in(known, ids.CLEAN)
        return [s.notation.scan_clean] * clean + [s.notation.scan_infected] * infected

    def resolve(self, s: GameState, action: int) -> None:
        seat, card = self.seat, s.operand[action]
        s.crew[seat].shown = plus_one(minus_one(s.crew[seat].shown, ids.CONTAMINATION), card)
        s.tell("scanned", seat=seat, infected=card == ids.INFECTED)
        s.push(self)


def _contamination(pile: Pile) -> Pile:
    return tuple(card for card in pile if card >= ids.CONTAMINATION)


def show_all_contamination(s: GameState, seat: int) -> None:
    """Also shuffles the discards into the deck, as each rule that scans everything goes on to."""
    character = s.crew[seat]
    cards = plus(character.deck, *character.discards)
    found = _contamination(cards)
    character.deck, character.discards = minus(cards, *found), ()
    character.shown = plus(character.shown, *found)
    if found:
        s.tell("scans", seat=seat, cards=[s.names.cards[card] for card in found])


def shuffle_hand_in(s: GameState, seat: int) -> None:
    character = s.crew[seat]
    character.deck, character.hand = plus(character.deck, *character.hand), ()
