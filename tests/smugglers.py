"""Smugglers: a tiny game that has what the family games lack, so that the core is tested for it.

It has hidden hands, a secret choice that all make at once, a private look, and reactions that
nest. Each player holds two cards and picks a goal, gold or gems. On a turn, a player peeks at one
of the next player's cards, or ships a card. Every other player is then asked whether to veto the
shipment, and a veto can be vetoed. After two rounds, the most shipments of one's goal win.
"""

from collections import Counter
from typing import ClassVar

from gamenight.core.definition import options
from gamenight.core.definition.game import Game
from gamenight.core.definition.lesson import Beat, Lesson
from gamenight.core.engine.narrator import Narrator
from gamenight.core.engine.outcome import TURN_LIMIT, Outcome
from gamenight.core.engine.state import CHANCE
from gamenight.core.engine.steps import StackState, Step
from gamenight.core.errors import require
from gamenight.core.match import Match

CARDS = ("gold", "gem", "veto")
GOLD, GEM, VETO = range(3)
COPIES = (4, 4, 3)
ROUNDS = 2
UNSET = -1


class SeatStep(Step):
    def __init__(self, seat):
        self.seat = seat


class PairStep(Step):
    def __init__(self, seat, other):
        self.seat, self.other = seat, other


class Draw(SeatStep):
    def asks(self, state):
        return [CHANCE] if any(state.deck) else []

    def outcomes(self, state):
        return [state.game.draw_id + card for card in range(3) for _ in range(state.deck[card])]

    def resolve(self, state, action):
        card = action - state.game.draw_id
        state.deck[card] -= 1
        state.hands[self.seat] = sorted([*state.hands[self.seat], card])
        state.tell("draw", seat=self.seat)
        state.whisper([self.seat], "drew", card=CARDS[card])


class ChooseGoals(Step):
    def asks(self, state):
        return [seat for seat, goal in enumerate(state.goals) if goal == UNSET]

    def offer(self, state, seat):
        return [state.game.goal_id + GOLD, state.game.goal_id + GEM]

    def choose(self, state, seat, action):
        state.goals[seat] = action - state.game.goal_id
        state.whisper([seat], "goal", card=CARDS[state.goals[seat]])
        state.push(self)


class Turn(SeatStep):
    def asks(self, state):
        return [self.seat] if state.turn < min(state.game.turns, state.game.max_turns) else []

    def offer(self, state, seat):
        return [state.game.ship_id, state.game.peek_id]

    def choose(self, state, seat, action):
        state.turn += 1
        following = (seat + 1) % state.game.players
        state.push(Turn(following))
        if action == state.game.ship_id:
            state.tell("declare", seat=seat)
            state.push(Load(seat), Seal(seat), Offer(following, seat), Land(seat, 0), Draw(seat))
        elif state.hands[following]:
            state.push(Peek(seat, following))


class Peek(PairStep):
    """An immediate look: no chance step comes between the choice and the news."""

    def run(self, state):
        state.tell("peek", seat=self.seat)
        state.whisper([self.seat], "saw", card=CARDS[state.hands[self.other][0]])


class Load(SeatStep):
    """A private step: the card goes face down into the hold, and nobody else sees a change."""

    def asks(self, state):
        return [self.seat] if state.hands[self.seat] else []

    def offer(self, state, seat):
        return [state.game.load_id + card for card in sorted(set(state.hands[seat]))]

    def choose(self, state, seat, action):
        state.hold = action - state.game.load_id
        state.hands[seat] = _without(state.hands[seat], state.hold)
        state.whisper([seat], "load", card=CARDS[state.hold])


class Seal(SeatStep):
    def asks(self, state):
        return [self.seat] if state.hold != UNSET else []

    def offer(self, state, seat):
        return [state.game.seal_id]

    def choose(self, state, seat, action):
        state.tell("seal", seat=seat)


class Offer(PairStep):
    """One seat may veto what another did. It is asked whether or not it holds a veto."""

    def asks(self, state):
        return [self.seat] if self.seat != self.other and state.hold != UNSET else []

    def offer(self, state, seat):
        return [state.game.allow_id] + [state.game.veto_id] * (VETO in state.hands[seat])

    def choose(self, state, seat, action):
        following = (seat + 1) % state.game.players
        if action == state.game.allow_id:
            state.push(Offer(following, self.other))
            return
        state.hands[seat] = _without(state.hands[seat], VETO)
        state.discards = [*state.discards, VETO]
        state.tell("veto", seat=seat)
        # Each veto flips the fate of the shipment that waits lower on the stack.
        at = max(n for n, step in enumerate(state.stack) if isinstance(step, Land))
        state.stack[at] = Land(state.stack[at].seat, state.stack[at].vetoes + 1)
        state.push(Offer(following, seat))


class Land(Step):
    def __init__(self, seat, vetoes):
        self.seat, self.vetoes = seat, vetoes

    def run(self, state):
        card, state.hold = state.hold, UNSET
        if card == UNSET:
            return
        if self.vetoes % 2:
            state.discards = [*state.discards, card]
        else:
            state.shipped[self.seat] = [*state.shipped[self.seat], card]
        state.tell("seized" if self.vetoes % 2 else "shipped", seat=self.seat, card=CARDS[card])


STEPS = (Draw, ChooseGoals, Turn, Peek, Load, Seal, Offer, Land)
FIELDS = ("turn", "deck", "hands", "goals", "hold", "shipped", "discards")


def _without(cards, card):
    rest = list(cards)
    rest.remove(card)
    return rest


def _copied(value):
    return [_copied(item) for item in value] if isinstance(value, list) else value


class SmugglersState(StackState):
    def __init__(self, game):
        super().__init__(game)
        seats = range(game.players)
        self.deck = list(COPIES)
        self.hands = [[] for _ in seats]
        self.goals = [UNSET for _ in seats]
        self.hold = UNSET
        self.shipped = [[] for _ in seats]
        self.discards = []
        self.push(*[Draw(seat) for seat in seats for _ in range(2)], ChooseGoals(), Turn(0))
        self.settle()

    def clone(self):
        twin = SmugglersState(self.game)
        for field in FIELDS:
            setattr(twin, field, _copied(getattr(self, field)))
        twin.stack, twin.actor = self.stack.copy(), self.actor
        return twin

    def at_rest(self):
        choosing = len(self.stack) == 2 and set(self.goals) == {UNSET}
        return len(self.stack) <= 1 or choosing or self.deck == list(COPIES)

    def is_private_prompt(self, seat):
        return isinstance(self.stack[-1], Load | Offer)

    def _loader(self):
        return (self.turn - 1) % self.game.players if self.hold != UNSET else None

    def _view(self, seat):
        sizes = [len(hand) + (at == self._loader()) for at, hand in enumerate(self.hands)]
        view = {
            "cards": sizes,
            "shipped": [[CARDS[card] for card in cards] for cards in self.shipped],
            "discards": [CARDS[card] for card in self.discards],
        }
        if seat is not None:
            view["hand"] = [CARDS[card] for card in self.hands[seat]]
            view["goal"] = None if self.goals[seat] == UNSET else CARDS[self.goals[seat]]
            view["hold"] = CARDS[self.hold] if seat == self._loader() else None
        return view

    def _redeal(self, seat, rng):
        others = [other for other in range(self.game.players) if other != seat]
        hidden_hold = self._loader() in others
        unseen = [card for card in range(3) for _ in range(self.deck[card])]
        unseen += [card for other in others for card in self.hands[other]]
        unseen = sorted(unseen + [self.hold] * hidden_hold)
        rng.shuffle(unseen)
        for other in others:
            self.hands[other] = sorted(unseen.pop() for _ in self.hands[other])
            if self.goals[other] != UNSET:
                self.goals[other] = rng.choice((GOLD, GEM))
        if hidden_hold:
            self.hold = unseen.pop()
        self.deck = [unseen.count(card) for card in range(3)]

    def _position(self):
        return {field: _copied(getattr(self, field)) for field in FIELDS} | {
            "stack": self.stack_to_json()
        }

    def _outcome(self):
        scores = tuple(cards.count(self.goals[at]) for at, cards in enumerate(self.shipped))
        if self.turn < self.game.turns:
            return Outcome((), scores, TURN_LIMIT)
        winners = tuple(at for at, score in enumerate(scores) if score == max(scores))
        return Outcome(winners, scores, "most shipments")


class Teller(Narrator):
    def picture(self, view, names):
        """It says whose view it is, so that a test can tell."""
        return f"seat: {view['seat']}\n{super().picture(view, names)}"


class Smugglers(Game):
    name = "smugglers"
    title = "Smugglers"
    blurb = "Ship your goods past the others' vetoes."
    has_secrets = True
    offered_options: ClassVar = (options.players(2, 3), options.max_turns(100))

    def __init__(self, options, rules):
        super().__init__(options, rules)
        self.turns = ROUNDS * self.players
        self.goal_id = self.actions.decision("goal", CARDS[:VETO])
        self.ship_id = self.actions.decision("ship")
        self.peek_id = self.actions.decision("peek")
        self.load_id = self.actions.decision("load", CARDS)
        self.seal_id = self.actions.decision("seal")
        self.allow_id = self.actions.decision("allow")
        self.veto_id = self.actions.decision("veto")
        self.draw_id = self.actions.chance("draw", CARDS)

    def new_initial_state(self):
        return SmugglersState(self)

    def narrator(self):
        return Teller()

    def lesson(self):
        deal = ["draw gold", "draw gem", "draw gem", "draw veto"]
        ship = ["ship", "load gold", "seal", "veto", "allow", "draw veto"]
        beats = [
            Beat("Goals", "Pick either.", [*deal, "goal gold|goal gem", "goal gem"]),
            Beat("Shipping", "Ship your gold.", ship),
            Beat("Peeking", "Look at a card.", ["peek", "peek"]),
        ]
        return Lesson({"players": 2}, {}, None, beats)

    def _restore(self, position):
        state = SmugglersState(self)
        for field in FIELDS:
            setattr(state, field, _copied(position[field]))
        require(census(position) == dict(enumerate(COPIES)), "A card is missing.")
        state.stack_from_json(position["stack"], STEPS)
        return state


def census(position):
    piles = [*position["hands"], *position["shipped"], position["discards"], [position["hold"]]]
    found = Counter(card for pile in piles for card in pile if card != UNSET)
    return dict(found + Counter(dict(enumerate(position["deck"]))))


def dealt(*hands, goals=True, seats=None):
    """A match with these hands, such as "gold veto". With `goals`, all have chosen gold."""
    game = Smugglers({"players": len(hands)}, {})
    state = game.new_initial_state()
    for card in " ".join(hands).split():
        state.apply_action(state.string_to_action(f"draw {card}"))
    while goals and isinstance(state.stack[-1], ChooseGoals):
        state.apply_action(state.string_to_action("goal gold"))
    return Match(game, seats, position=state.position(), seed=0)
