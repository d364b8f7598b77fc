"""The panic deck, and resolving one of its cards (V3)."""

from typing import Final

from gamenight.games.nemesis.engine.codecs import Many, Name
from gamenight.games.nemesis.engine.display import Face
from gamenight.games.nemesis.engine.piles import Pile, minus, plus
from gamenight.games.nemesis.engine.rules.cards import may_hold, spend
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice, Rule, SeatChance
from gamenight.games.nemesis.engine.variables import ExtraDeck, PackState, Variable
from gamenight.games.nemesis.packs.void_seeders import panic_effects as effects
from gamenight.games.nemesis.packs.void_seeders.insanity import RaiseInsanity, insanity


class PanicCard:
    def __init__(
        self, title: str, copies: int, level: int, effect: effects.PanicEffect, text: str
    ) -> None:
        self.name = title.lower().replace(" ", "-")
        self.copies, self.level, self.effect = copies, level, effect
        self.face = Face(self.name, title, f"From insanity {level}: {text}")


# By name, since that is the order of a deck's faces.
PANIC_CARDS: Final = (
    PanicCard(
        "Blind Escape", 1, 2, effects.BlindEscape(1),
        "you run through the exit that the next event shows. Seeders here attack as you go.",
    ),
    PanicCard(
        "Bloodlust", 2, 3, effects.Bloodlust(3, spreads=True),
        "everyone else here takes a serious wound. If you are alone, you take it.",
    ),
    PanicCard(
        "Defeatism", 1, 3, effects.Defeatism(spreads=True),
        "the insanity of everyone here rises, yours too.",
    ),
    PanicCard(
        "Demotivation", 1, 2, effects.Demotivation(spreads=True),
        "everyone here gives up an Action card from their hand, and your insanity rises.",
    ),
    PanicCard(
        "Destruction", 1, 4, effects.Destruction(), "you smash a heavy item that is in your hands."
    ),
    PanicCard("Destructive Outburst", 1, 2, effects.Outburst(), "your room malfunctions."),
    PanicCard(
        "Hallucinations", 2, 3, effects.Hallucinations(),
        "you empty a loaded weapon into the shadows."
    ),
    PanicCard("Heart Attack", 2, 5, effects.HeartAttack(), "your heart stops, and you die."),
    PanicCard(
        "Hopelessness", 1, 3, effects.Hopelessness(),
        "turn up three cards of your deck. Lose one Action card for good, and discard the rest.",
    ),
    PanicCard(
        "Insane Courage", 1, 2, effects.InsaneCourage(1),
        "unless you are in combat, you charge at a Seeder next door.",
    ),
    PanicCard("Pyromaniac", 1, 3, effects.Arson(1, spreads=True), "you set your room on fire."),
    PanicCard(
        "Ripping of the Bandages", 2, 2, effects.Ripping(1),
        "you take a light wound, and one of your dressed wounds is open again.",
    ),
    PanicCard("Sabotage", 2, 2, effects.Sabotage(), "nothing is left to find in your room."),
    PanicCard("Self-Mutilation", 2, 3, effects.SelfMutilation(2), "you take two light wounds."),
)  # fmt: skip


class PanicDeck(ExtraDeck):
    """One panic can set off another, so several cards may lie face up at once."""

    def __init__(self) -> None:
        super().__init__("panic", tuple([it.name for it in PANIC_CARDS for _ in range(it.copies)]))
        self.face_up = Variable("panic_face_up", Many(Name(self.faces)))

    def variables(self) -> list[Variable]:
        return [self.discards, self.face_up]

    def drawn(self, s: PackState) -> Pile:
        return plus(self.discards.get(s), *self.face_up.get(s))


PANIC_DECK: Final = PanicDeck()


class Panic(SeatChance):
    """V3: draws the card. One who waits in a pod is spared."""

    def is_due(self, s: GameState) -> bool:
        return s.crew[self.seat].is_about()

    def outcomes(self, s: GameState) -> list[int]:
        return PANIC_DECK.outcomes(s)

    def resolve(self, s: GameState, action: int) -> None:
        seat, card = self.seat, PANIC_DECK.draw(s, action)
        definition = PANIC_CARDS[card]
        PANIC_DECK.face_up.set(s, plus(PANIC_DECK.face_up.get(s), card))
        s.tell("panics", seat=seat, shown=definition.name)
        s.push(PutAwayPanic(card))
        if insanity(s, seat) < definition.level:
            s.tell("panic-passes", seat=seat)
            s.push(RaiseInsanity(seat))
        elif definition.effect.is_possible(s, seat):
            s.push(InterruptPanic(seat, seat, seat, 0, card))
        else:
            effects.raise_instead(s, seat)


class PutAwayPanic(Rule):
    def __init__(self, card: int) -> None:
        self.card = card

    def run(self, s: GameState) -> None:
        PANIC_DECK.face_up.set(s, minus(PANIC_DECK.face_up.get(s), self.card))
        PANIC_DECK.discard(s, self.card)


class InterruptPanic(Choice):
    """V3: offers a seat to stop the `victim`'s panic, or to answer the last to interrupt.

    Each pass of offers starts at the victim, as in 12.1.
    """

    def __init__(self, seat: int, victim: int, answered: int, played: int, card: int) -> None:
        self.seat, self.victim, self.answered = seat, victim, answered
        self.played, self.card = played, card

    def is_due(self, s: GameState) -> bool:
        seat = self.seat
        if seat == self.answered or seat not in s.characters_in(s.crew[self.victim].room):
            return False
        return any(may_hold(s, seat, card) for card in s.rules.interruptions)

    def is_private(self, s: GameState) -> bool:
        return True

    def offer(self, s: GameState, seat: int) -> list[int]:
        cards = [it for it in s.rules.interruptions if it in s.crew[seat].hand]
        return [*[s.notation.play[card] for card in cards], s.notation.decline]

    def suggestion(self, s: GameState) -> tuple[int, str]:
        cards = [s.rules.objectives[it] for it in s.crew[self.seat].live_objectives()]
        answer = self.offer(s, self.seat)[0]
        if answer == s.notation.decline:
            return answer, "You have nothing that would stop it."
        if self.played % 2:
            return s.notation.decline, "As things stand, the panic is stopped."
        if PANIC_CARDS[self.card].effect.spreads:
            return answer, "You would suffer from it too."
        if any(it.names_a_victim for it in cards):
            return s.notation.decline, "It does you no harm, and your objective may want a death."
        return answer, "A crewmate in good shape is a help to you."

    def choose(self, s: GameState, seat: int, action: int) -> None:
        if action == s.notation.decline:
            self.run(s)
            return
        spend(s, seat, s.operand[action])
        s.tell("interrupts", seat=seat, other=self.answered)
        s.push(InterruptPanic(self.victim, self.victim, seat, self.played + 1, self.card))

    def run(self, s: GameState) -> None:
        victim, following = self.victim, (self.seat + 1) % s.rules.players
        if following != victim:
            s.push(InterruptPanic(following, victim, self.answered, self.played, self.card))
        elif self.played % 2:
            s.tell("panic-stopped", seat=victim)
        else:
            PANIC_CARDS[self.card].effect.resolve(s, victim)
