"""Each claim and promise, beside what was so and what its speaker knew."""

from bisect import bisect_left
from itertools import pairwise
from typing import Final, cast

from gamenight.core.engine.events import Event
from gamenight.core.jsontypes import Json
from gamenight.core.review.history import History, Moment
from gamenight.core.talk.lines import sentence
from gamenight.games.nemesis.bots.knowledge import pledges
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.knowledge.recollection import BROKEN, KEPT, OPEN, Recollection
from gamenight.games.nemesis.bots.social.answering import health_of
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.reviewer.ship import as_dealt
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.phrases import PLACES, tidy

_Finding = tuple[str, str, str]  # the verdict, the truth, and what the speaker knew
_UNSEEN: Final = ("unknown", "Nobody ever looked.", "")
# The events that bear out a plan, or a promise that has no term.
_BORNE_OUT: Final = {
    "signal": ("signal",),
    "engines": ("looks-at-engine",),
    "cockpit": ("looks-at-coordinates", "sets-destination"),
    "egg": ("takes-egg",),
    "nest": ("takes-egg",),
    "queen": ("shoots", "melee"),
    "research": ("weakness", "adaptation-removed"),
    "explore": ("explores",),
    "hibernate": ("hibernates",),
    "pod": ("boards",),
    "self-destruct": ("self-destruct-stopped",),
}
# To reach one of these rooms bears out a plan too.
_GOALS: Final = {
    "engines": ("engine-1", "engine-2", "engine-3"),
    "cockpit": ("cockpit",),
    "nest": ("nest",),
}


def of_talk(history: History) -> list[Json]:
    talk = history.record.talk
    spoken = [n for n, it in enumerate(talk) if it["kind"] in ("claim", "promise")]
    if not spoken:
        return []
    facts, found = _Facts(history), []
    for number in spoken:
        line = talk[number]
        at = bisect_left(facts.moments, line["events"], key=lambda it: it.told)
        judge = facts.claim if line["kind"] == "claim" else facts.promise
        verdict, truth, knew = judge(number, facts.moments[at:])
        found.append(
            {"line": number, "go": facts.moments[at].go, "step": facts.moments[at].step}
            | {key: line[key] for key in ("turn", "seat", "kind")}
            | {"said": sentence(line, history.names), "verdict": verdict}
            | {"truth": tidy(truth), "knew": tidy(knew)}
        )
    return found


def _state(moment: Moment) -> GameState:
    return cast(GameState, moment.state)


class _Facts:
    def __init__(self, history: History) -> None:
        self.moments = list(history.moments())
        self._history, self._talk = history, history.record.talk
        self._dealt = as_dealt(history)
        self._naming = Naming(self._dealt.rules).seated(history.names)
        self._fates = self._follow_promises()

    def claim(self, number: int, since: list[Moment]) -> _Finding:
        line, s = self._talk[number], _state(since[0])
        about, me, who = line["about"], s.crew[line["seat"]], self._naming.players[line["seat"]]
        answer = line["claim"].removeprefix(line["topic"]).strip()
        if "plan" in about:
            end = _state(since[-1]).crew[line["seat"]]
            died = f" {who} died on turn {end.death_turn}." * (end.status == ids.DEAD)
            never = "unknown", f"It never came to that.{died}", ""
            return self._borne_out(line, answer, since) or never
        if "objective" in about:
            cards = [s.names.objectives[it] for it in me.live_objectives()]
            held = " and ".join(map(self._naming.title, cards))
            return "true" if answer in cards else "lie", f"{who} held {held}.", ""
        if "health" in about:
            health = health_of(Outlook(s, line["seat"], Recollection(), False))
            if not health:
                return "unknown", f"{who} had contamination that no scan had shown.", ""
            was = "was infected" if health == "infected" else "was not infected"
            return "true" if answer == health else "lie", f"{who} {was}.", ""
        if (fact := self._face(s, about)) is None:
            return _UNSEEN
        real, truth, seen = fact
        if seen >> line["seat"] & 1:
            return "true" if real == answer else "lie", truth, f"{who} had seen it."
        return "true" if real == answer else "wrong", truth, f"{who} had not looked."

    def _face(self, s: GameState, about: Json) -> tuple[str, str, int] | None:
        """Of a face-down piece: the true answer, a sentence, and the mask of those who saw it."""
        dealt = self._dealt
        if engine := about.get("engine"):
            face = (dealt if s.engines[engine - 1] == NONE else s).engines[engine - 1]
            real = ids.CONDITIONS[face]
            found = real, f"Engine {engine} was {real}.", s.engines_seen[engine - 1]
        elif room := about.get("room"):
            face = dealt.tiles[room]
            real = s.names.tiles[face]
            found = real, f"It was {self._naming.tile(real)}.", s.tiles_seen[room]
        else:
            face, letter = dealt.coordinates, about.get("letter", ids.DESTINATIONS[s.destination])
            real = ids.leads_to(ids.COORDINATES[face], letter)
            lead = f"{letter} led to" if "letter" in about else "The course was set for"
            found = real, f"{lead} {PLACES[real]}.", s.coordinates_seen
        return None if face == NONE else found

    def promise(self, number: int, since: list[Moment]) -> _Finding:
        line = self._talk[number]
        deed, who = line["about"]["deed"], self._naming.players[line["seat"]]
        fate, settled = self._fates.get(number, (OPEN, since[-1]))
        # Once it is kept or broken, it is too late to take it back.
        for later in () if fate in (KEPT, BROKEN) else self._talk[number:]:
            if later["kind"] == "retraction" and later["reply_to"] == number:
                reason = later["text"].partition(": ")[2]
                return "withdrawn", f'{who} took it back on turn {later["turn"]}: "{reason}."', ""
        if deed != "nest" and (done := self._borne_out(line, deed, since)):
            return done
        s = _state(settled)
        me = s.crew[line["seat"]]
        if fate == KEPT and deed in ("repair", "course"):
            wanted = line["about"].get("place", "working")
            real, truth, seen = self._face(s, line["about"]) or (wanted, "", 0)
            if real != wanted:
                knew = "had seen it" if seen >> line["seat"] & 1 else "had not looked"
                return "broken", truth.replace(" was ", " was left ", 1), f"{who} {knew}."
            if not self._has_changed(line, settled):
                return "kept", f"{who} found that it needed no change.", ""
        if fate == KEPT:
            return "kept", f"{who} did so on turn {s.turn}.", ""
        if fate == BROKEN:
            lapse = "left without doing it" if me.has_left() else "did not do it in time"
            return "broken", f"{who} {lapse}.", ""
        if me.status == ids.DEAD:
            return "lapsed", f"{who} died on turn {me.death_turn}.", ""
        return "lapsed", "" if fate == OPEN else "It was no longer needed, or was made afresh.", ""

    def _has_changed(self, line: Json, until: Moment) -> bool:
        """Whether the maker of a promise has since altered the course, or the engine."""
        engine = line["about"].get("engine")
        return any(
            it.data["changed"] and it.data["engine"] == engine if engine else True
            for it in self._history.events[line["events"] : until.told]
            if it.kind == ("sets-engine" if engine else "sets-destination")
            and it.data["seat"] == line["seat"]
        )

    def _borne_out(self, line: Json, deed: str, since: list[Moment]) -> _Finding | None:
        seat = line["seat"]
        for moment, following in pairwise(since):
            for event in self._history.events[moment.told : following.told]:
                if event.data.get("seat") == seat and self._bears_out(event, deed):
                    who = self._naming.players[seat]
                    return "kept", f"{who} did so on turn {moment.state.turn}.", ""
        return None

    def _bears_out(self, event: Event, deed: str) -> bool:
        if event.kind in ("enters", "explores") and event.data.get("tile") in _GOALS.get(deed, ()):
            return True
        if event.kind not in _BORNE_OUT.get(deed, ()):
            return False
        if deed != "queen":
            return True
        foe = self._naming.miniatures.get(event.data["target"])
        # The Despoiler can be killed only through the Lairs, which are the rooted kind.
        return foe is not None and (foe.rooted or foe.title == self._naming.shown.great_foe)

    def _follow_promises(self) -> dict[int, tuple[int, Moment]]:
        """By line: what became of each, and when that was settled."""
        history, memory = History(self._history.record), Recollection()
        fates: dict[int, tuple[int, Moment]] = {}
        for moment in self.moments:
            known, s = history.known(moment)[0], _state(moment)
            memory.catch_up(known.talk(), known.events())
            for pledge in [it for it in memory.pledges if it.line != NONE]:
                fate = pledges.fate(Outlook(s, pledge.seat, memory, False), pledge)
                earlier = fates.get(pledge.line, (OPEN, moment))[0]
                if fate not in (OPEN, earlier) and (earlier == OPEN or fate == KEPT):
                    fates[pledge.line] = fate, moment
        return fates
