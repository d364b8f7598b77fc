"""Small bots that speak and explain. A worker process imports them from here."""

from random import Random
from typing import ClassVar

from gamenight import Bot, Match, Say
from gamenight.core.definition.bot import Searcher
from gamenight.games.nemesis import Nemesis
from tests.games.nemesis.story import aboard, pilot, scout


class Idler(Bot):
    """Passes as soon as it can."""

    def choose(self, perspective):
        legal = {perspective.action_to_string(it): it for it in perspective.legal_actions()}
        return next((legal[it] for it in ("pass", "decline") if it in legal), min(legal.values()))


class Echo(Idler):
    """Tells its plan once, and repeats whatever the others claim."""

    def speak(self, perspective):
        claims = perspective.claims()
        mine = [it["claim"] for it in claims if it["seat"] == perspective.seat]
        wanted = ["plan explore", *(it["claim"] for it in claims if it["topic"] != "plan")]
        return [it for it in dict.fromkeys(wanted) if it not in mine]


class Looker(Idler):
    """Says whether it is asked, whenever it is let speak."""

    def speak(self, perspective):
        return ["health clean" if perspective.legal_actions() else "health infected"]


class Babbler(Idler):
    def speak(self, perspective):
        return ["engine 9 working", "plan pod"]


class Obliging(Idler):
    def answer(self, perspective, line):
        return line.answers[0]


class Haggler(Obliging):
    """Puts up its Medkit in a trade that another has begun."""

    def choose(self, perspective):
        view = perspective.view()
        if view["step"] == "offer" and view["traders"][1] == perspective.seat:
            legal = {perspective.action_to_string(it): it for it in perspective.legal_actions()}
            return legal.get("give medkit", legal["done"])
        return super().choose(perspective)


class Chatterbox(Obliging):
    def speak(self, perspective):
        return [Say("ask plan"), Say("ask course"), Say("ask health")]


class Moody(Idler):
    """Gives its temperament away when asked for its health."""

    temperaments: ClassVar = {"calm": "Says that it is well.", "cross": "Says that it is not."}

    def answer(self, perspective, line):
        return "health clean" if perspective.temperament == "calm" else "health infected"


class Choker(Idler):
    def speak(self, perspective):
        return 1 // 0


def crew_with(monkeypatch, bot, seats=("odd", "human")):
    """A Nemesis match at the first go, in which the bot is called "odd"."""
    monkeypatch.setattr(Nemesis, "bots", lambda _: {"odd": bot, "casual": bot})
    state = aboard(scout(), pilot()).state
    return Match(state.game, seats, position=state.position(), seed=1)


class Thinker(Searcher):
    """Explains itself by its budget."""

    playouts = 7

    def choose(self, perspective):
        return self.rng.choice(perspective.legal_actions())

    def explain(self, perspective, action):
        return f"After {self.budget.playouts} playouts: {perspective.action_to_string(action)}."


class Timed(Searcher):
    """Takes the first action if it was given time, and else the last."""

    def choose(self, perspective):
        return perspective.legal_actions()[0 if self.budget.ms else -1]


class Peeper(Bot):
    """Its choice and its reason rest on all that a resample holds, made-up secrets too."""

    def choose(self, perspective):
        dealt = str(perspective.resample(self.rng).position())
        return Random(dealt).choice(perspective.legal_actions())

    def explain(self, perspective, action):
        return str(perspective.resample(self.rng).position())
