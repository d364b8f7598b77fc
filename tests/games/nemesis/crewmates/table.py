"""A table of people and bots that talk, with the quietest rolls. Seat 0 is a person."""

import gamenight
from tests.games.nemesis.story import aboard, captain, scout

SALVAGE = ["salvaging-the-prime-asset", "ab-ovo"]
FRIEND = ["the-great-hunt", "necroscopy"]
BIOLOGY = ["extreme-field-biology", "relentless-investigator"]
FEUD = ["the-right-moment-to-strike", "hoarder"]  # player 1 must die
IDLE = ["rest", "demolition", "interruption", "search", "search"]
REPAIRS = ["basic-repairs", "rest", "demolition", "interruption", "search"]
STUDIED = {"weaknesses": {"corpse": "vital-places", "egg": "the-way-of-moving"}}  # BIOLOGY is met
PODS_OPEN = {"unlocked": [1, 2], "explored": {5: ("evacuation-a", 0)}}


class Calm:
    """Every roll is the quietest that it can be."""

    QUIET = ("noise silence", "event regeneration", "event bulkheads-open", "bag blank")

    def next_step(self, state, goes):
        if not state.is_chance_node():
            return None
        texts = {state.action_to_string(it): it for it in state.legal_actions()}
        quiet = [texts[it] for it in self.QUIET if it in texts]
        return gamenight.CHANCE, (quiet or state.legal_actions())[0]


class Table:
    def __init__(self, story, temperament="loyal", bot="expert", people=1):
        game = story.state.game
        bots = game.players - people
        self.match = gamenight.Match(
            game,
            ["human"] * people + [bot] * bots,
            position=story.state.position(),
            seed=1,
            chance=Calm(),
            temperaments=[None] * people + [temperament] * bots,
        )

    def ask(self, phrase, seat=0, to=None):
        """Gives the last bot's answer."""
        self.match.say(phrase, seat, to=self.match.game.players - 1 if to is None else to)
        return self.said()[-1]

    def said(self):
        bot = self.match.game.players - 1
        return [it.get("phrase") or it["claim"] for it in self.match.talk if it["seat"] == bot]

    def play(self, *steps):
        for step in steps:
            self.match.play(step)

    def wait(self, turns=1, trading=("done", "accept")):
        """The people pass, and take whatever they are offered."""
        match, end = self.match, self.match.state.turn + turns
        while match.state.turn < end and not match.state.is_terminal():
            if not match.step_bots():
                legal = [match.state.action_to_string(it) for it in match.state.legal_actions()]
                match.play(next(it for it in ("pass", *trading, "decline", *legal) if it in legal))
        match.step_bots()  # for what they have to say after their last go
        return self

    def did(self, kind):
        bot = self.match.game.players - 1
        return [it.data for it in self.match.events if it.kind == kind and it.data["seat"] == bot]

    def board(self, seat):
        return self.match.state.position()["crew"][seat]


def near_engine_1(objectives, hand=REPAIRS, **ship):
    rooms = {18: ("armory", 0), **ship.pop("explored", {})}
    crew = scout(objectives=SALVAGE), captain(room=18, hand=hand, objectives=objectives)
    return aboard(*crew, explored=rooms, engines=["damaged", None, None], **ship)
