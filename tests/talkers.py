"""Small bots that speak and explain. A worker process imports them from here."""

from gamenight import Bot, Match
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


class Choker(Idler):
    def speak(self, perspective):
        return 1 // 0


def crew_with(monkeypatch, bot, seats=("odd", "human")):
    """A Nemesis match at the first go, in which the bot is called "odd"."""
    monkeypatch.setattr(Nemesis, "bots", lambda _: {"odd": bot, "casual": bot})
    state = aboard(scout(), pilot()).state
    return Match(state.game, seats, position=state.position(), seed=1)
