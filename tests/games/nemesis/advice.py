"""Asking a bot what it would do in a story."""

import gamenight
from gamenight.core.engine.memory import Say
from gamenight.core.talk.conversation import Conversation

EARTH = ["destination-earth", "special-delivery"]
# B, where the marker starts, leads to Earth.
SHIPSHAPE = {
    "engines": ["working"] * 3,
    "engines_seen": ["all"] * 3,
    "coordinates": "space-earth-venus-mars",
    "coordinates_seen": "all",
}


class Adviser:
    def __init__(self, name, temperament=""):
        self.name = name
        self.temperament = temperament

    def bot(self):
        return gamenight.make_bot(self.name, 0)

    def perspective(self, game, seat=None, heard=()):
        """`heard` lists lines as (seat, phrase)."""
        state = game.state
        table = Conversation(state.game, [])
        for who, phrase in heard:
            table.say(Say(phrase), who, "", state.turn)
        seat = state.current_player() if seat is None else seat
        return table.perspective(state, seat, self.temperament)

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
        return [it.phrase for it in self.bot().speak(self.perspective(game, seat, heard))]


GENTLE, CASUAL, EXPERT = Adviser("gentle"), Adviser("casual"), Adviser("expert")
LONER, SCHEMER = Adviser("expert", "loner"), Adviser("expert", "schemer")
