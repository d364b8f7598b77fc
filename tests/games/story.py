"""A game told in its own notation, with every roll forced."""

from fractions import Fraction

import gamenight


class Story:
    """Players count from 1, as in the notation, and have the names Player 1, Player 2 …"""

    def __init__(self, state):
        self.state = state
        self.events = state.events = []
        self._narrator = state.game.narrator()
        self._names = [f"Player {seat + 1}" for seat in range(state.game.players)]

    def play(self, *texts):
        for text in texts:
            action = self.state.string_to_action(text)
            assert self.state.action_to_string(action) == text, "not the text, letter for letter"
            self.state.apply_action(action)
        return self

    @property
    def asked(self):
        """A player's number, "chance" or "nobody"."""
        if self.state.is_terminal():
            return "nobody"
        return "chance" if self.state.is_chance_node() else self.state.current_player() + 1

    @property
    def offered(self):
        return {self.state.action_to_string(action) for action in self.state.legal_actions()}

    def objects(self, verb):
        """What may follow that verb now."""
        return {text.split()[1] for text in self.offered if text.startswith(f"{verb} ")}

    @property
    def odds(self):
        return {
            self.state.action_to_string(action): Fraction(chance).limit_denominator(1000)
            for action, chance in self.state.chance_outcomes()
        }

    @property
    def view(self):
        return self.state.view()

    @property
    def whose_turn(self):
        return self.view["player"] + 1

    @property
    def outcome(self):
        outcome = self.state.outcome()
        return [seat + 1 for seat in outcome.winners], list(outcome.scores), outcome.reason

    @property
    def log(self):
        return [self._narrator.sentence(event, self._names) for event in self.events]

    def told(self, kind):
        """The data of the latest event of that kind."""
        return [event.data for event in self.events if event.kind == kind][-1]

    @property
    def prompt(self):
        return self._narrator.prompt(self.view, self._names)

    def label(self, text):
        return self._narrator.label(text, self.view, self._names)

    @property
    def result(self):
        return self._narrator.result(self.state.outcome(), self.view, self._names)

    @property
    def refusals(self):
        reasons = self.state.refusals(self.state.current_player())
        return {self.state.action_to_string(action): why for action, why in reasons.items()}

    @property
    def aids(self):
        return self.state.aids(self.state.current_player())

    def choices(self, bot, steps=1, seeds=12):
        """Every way in which a bot plays the next steps, over several seeds, as "a, b"."""
        found = set()
        for seed in range(seeds):
            player, state, texts = gamenight.make_bot(bot, seed), self.state.clone(), []
            while len(texts) < steps and state.current_player() == self.state.current_player():
                action = player.choose(state.perspective(state.current_player()))
                texts.append(state.action_to_string(action))
                state.apply_action(action)
            found.add(", ".join(texts))
        return found


def complaint(attempt, *arguments, **keywords):
    """The message with which gamenight refuses."""
    try:
        attempt(*arguments, **keywords)
    except gamenight.GamenightError as error:
        return str(error)
    raise AssertionError("It was accepted.")
