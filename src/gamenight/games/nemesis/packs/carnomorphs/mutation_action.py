"""Using a mutation: its four steps (C5.6), and the action that takes them (C5.7)."""

from typing import Final

from gamenight.games.nemesis.effects.combining import Gamble
from gamenight.games.nemesis.effects.contamination import cleanse, show_from_hand
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.pieces import Action
from gamenight.games.nemesis.engine.piles import EVERYONE, kinds_in, plus
from gamenight.games.nemesis.engine.rules.contamination import Scan, contaminate
from gamenight.games.nemesis.engine.rules.follow_up import FollowUp
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import SeatRule
from gamenight.games.nemesis.packs.carnomorphs.mutations import (
    DECK,
    MUTATION,
    MUTATIONS,
    WHEN,
    gain_marker,
    has_mutation,
)


def turn_face_up(s: GameState, seat: int) -> None:
    card = MUTATION.get(s, seat)
    MUTATION.put(s, card, EVERYONE, seat)
    s.tell("uses-mutation", seat=seat, shown=DECK.faces[card])


def chance_infected(s: GameState, seat: int, card: int) -> float:
    if card != ids.CONTAMINATION:
        return float(card == ids.INFECTED)
    outcomes = Scan(seat).outcomes(s)
    return outcomes.count(s.notation.scan_infected) / len(outcomes)


class UseMutation(SeatRule):
    """What follows the scan."""

    def start(self, s: GameState, card: int) -> None:
        """By scanning that contamination card from the hand."""
        show_from_hand(s, self.seat, (card,))
        s.push(Scan(self.seat), self)

    def run(self, s: GameState) -> None:
        seat, character = self.seat, s.crew[self.seat]
        infected = cleanse(s, seat, ids.CLEAN)
        character.discards = plus(character.discards, *infected)
        if not infected:
            contaminate(s, seat)
        self.take_effect(s, bool(infected))
        gain_marker(s, seat)

    def take_effect(self, s: GameState, infected: bool) -> None:
        """It only pushes steps, which come after the marker, and so lapse if that kills."""
        s.push(AimMutation(self.seat, infected, ()))


class AimMutation(FollowUp):
    def __init__(self, seat: int, infected: bool, chosen: Plan) -> None:
        self.seat, self.infected, self.chosen = seat, infected, chosen

    def effect(self, s: GameState) -> Effect:
        return _effect(s, self.seat, self.infected)


def _effect(s: GameState, seat: int, infected: bool) -> Effect:
    mutation = MUTATIONS[MUTATION.get(s, seat)]
    effect: Effect | None = mutation.infected if infected else mutation.clean
    assert effect is not None
    return effect


class Mutate(Gamble):
    def is_offered(self, s: GameState, seat: int) -> bool:
        return has_mutation(s, seat)

    def plans(self, s: GameState, seat: int) -> Plans:
        if not has_mutation(s, seat):
            return "You have no mutation."
        mutation = MUTATIONS[MUTATION.get(s, seat)]
        if mutation.infected is None or mutation.clean is None:
            return f"{mutation.title} is offered to you when its moment comes."
        when, fighting = WHEN[mutation.name].get(s), s.in_combat(seat)
        if when == ("out" if fighting else "in"):
            return f"{mutation.title} works only {'out of' if fighting else 'in'} combat."
        plans = mutation.infected.plans(s, seat)
        if isinstance(plans, str) and isinstance(mutation.clean.plans(s, seat), str):
            return plans
        cards = kinds_in(s.crew[seat].contamination_in_hand())
        return one_of(s.notation.card, cards, "It needs a contamination card in your hand.")

    def branches(self, s: GameState, seat: int, plan: Plan) -> list[tuple[float, Effect]]:
        infected = chance_infected(s, seat, s.operand[plan[0]])
        return [(infected, _effect(s, seat, True)), (1 - infected, _effect(s, seat, False))]

    def commit(self, s: GameState, seat: int, plan: Plan) -> None:
        turn_face_up(s, seat)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        UseMutation(seat).start(s, s.operand[plan[0]])


MUTATE: Final = Action(
    "mutate", "Mutate", effect=Mutate(), concealed=True, harmful=True,
    purpose="calls on a mutation", asks=("a card to scan",),
    text="Use your mutation: scan a contamination card that you hold, and take a marker. The"
    " fourth kills.",
)  # fmt: skip
