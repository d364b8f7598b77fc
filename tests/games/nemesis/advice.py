"""Asking a bot what it would do in a story."""

import gamenight
from gamenight.core.engine.state import Perspective

EARTH = ["destination-earth", "special-delivery"]
# B, where the marker starts, leads to Earth.
SHIPSHAPE = {
    "engines": ["working"] * 3,
    "engines_seen": ["all"] * 3,
    "coordinates": "space-earth-venus-mars",
    "coordinates_seen": "all",
}


class Adviser:
    def __init__(self, name):
        self.name = name

    def bot(self):
        return gamenight.make_bot(self.name, 0)

    def perspective(self, game, seat=None, heard=()):
        """`heard` lists claims as (seat, text)."""
        state, book = game.state, game.state.game.phrasebook()
        claims = [{**book.claim(text), "seat": who, "turn": 1} for who, text in heard]
        return Perspective(state.clone(), state.current_player() if seat is None else seat, claims)

    def choice(self, game, seat=None, heard=()):
        return game.state.action_to_string(self.bot().choose(self.perspective(game, seat, heard)))

    def action(self, game, heard=()):
        """Lets the bot declare and pay for one action. Gives the declaration."""
        steps = []
        while not steps or game.next_step in ("declare", "pay"):
            steps.append(self.choice(game, heard=heard))
            game.play(steps[-1])
        return [step for step in steps if not step.startswith("pay")]

    def why(self, game):
        perspective = self.perspective(game)
        return self.bot().explain(perspective, self.bot().choose(perspective))

    def says(self, game, seat=0, heard=()):
        return self.bot().speak(self.perspective(game, seat, heard))


CASUAL, EXPERT = Adviser("casual"), Adviser("expert")
