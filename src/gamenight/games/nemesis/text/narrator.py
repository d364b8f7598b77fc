"""The narrator. Besides views and events it reads only the ruleset, which holds no secret."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from gamenight.core.engine.events import Event
from gamenight.core.engine.narrator import Narrator, Teller, joined
from gamenight.core.engine.outcome import TURN_LIMIT, Outcome
from gamenight.core.engine.story import Told
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ruleset import Ruleset
from gamenight.games.nemesis.text import chances, labels, prompts
from gamenight.games.nemesis.text.browser import almanac, checklist, subjects
from gamenight.games.nemesis.text.log import sentences
from gamenight.games.nemesis.text.log.wording import Worded
from gamenight.games.nemesis.text.naming import Naming, sleeper
from gamenight.games.nemesis.text.phrases import FATES, PLACES, tidy
from gamenight.games.nemesis.text.story.chapters import Storyteller
from gamenight.games.nemesis.text.terminal import picture, small_print


class NemesisNarrator(Narrator):
    tells_a_story: ClassVar[bool] = True

    def __init__(self, rules: Ruleset) -> None:
        self._naming = Naming(rules)

    def sentence(self, event: Event, names: Sequence[str]) -> str:
        return sentences.sentence(Worded(event, self._naming.seated(names)))

    def tell(self, log: Sequence[Event], names: Sequence[str], start: int = 0) -> list[Told]:
        return self.teller(names)(log, start)

    def teller(self, names: Sequence[str]) -> Teller:
        return Storyteller(self._naming, names).tell

    def bot_name(self, seat: int, pawn: str) -> str:
        return sleeper(seat)

    def characters(self, view: Callable[[], Json]) -> list[str]:
        roles = [it["role"] for it in view()["crew"]]
        return [f"The {self._naming.title(it)}" if it else "" for it in roles]

    def prompt(self, view: Json, names: Sequence[str]) -> str:
        return tidy(prompts.prompt(view, self._naming.seeing(view, names)))

    def label(self, action: str, view: Json, names: Sequence[str]) -> str:
        return tidy(labels.label(action, view, self._naming.seeing(view, names)))

    def advice(self, action: str, aids: Json, view: Json) -> str:
        return chances.advice(action, aids, view, self._naming)

    def picture(self, view: Json, names: Sequence[str]) -> str:
        return picture.picture(view, self._naming.seeing(view, names))

    def needs_picture(self, view: Json) -> bool:
        return view["step"] in ("round", "choose-objectives")

    def reference(self, view: Json, names: Sequence[str]) -> str:
        return small_print.small_print(view, self._naming.seated(names))

    def almanac(self) -> Json:
        return almanac.almanac(self._naming)

    def notes(self, view: Json, names: Sequence[str]) -> Json:
        objectives = checklist.checklists(view, self._naming.seated(names))
        return {
            "objectives": objectives,
            "subject": subjects.subject(view, self._naming.rules.names),
        }

    def inks(self) -> dict[str, str]:
        return picture.inks(self._naming)

    def result(self, outcome: Outcome, view: Json, names: Sequence[str]) -> str:
        if outcome.reason == TURN_LIMIT:
            return super().result(outcome, view, names)
        return tidy(self._result(outcome, view, self._naming.seated(names).players))

    def _result(self, outcome: Outcome, view: Json, names: Sequence[str]) -> str:
        if view["fate"] in FATES:
            fate = f"The ship was destroyed: {FATES[view['fate']]}."
        else:
            place = ids.leads_to(view["coordinates"], view["destination"])
            fate = f"The ship reached {PLACES[place]}."
        alive = [names[seat] for seat, it in enumerate(view["crew"]) if it["status"] != "dead"]
        winners = joined([names[seat] for seat in outcome.winners])
        if alive and winners == joined(alive):
            return f"{fate} {winners} survived and won!"
        if winners:
            verdict = f"{winners} won!"
        elif alive and self._naming.rules.coop:
            verdict = "Not every objective was met, so nobody won."
        else:
            verdict = "No survivor met an objective, so nobody won." if alive else "Nobody won."
        return f"{fate} {joined(alive) or 'Nobody'} survived. {verdict}"
