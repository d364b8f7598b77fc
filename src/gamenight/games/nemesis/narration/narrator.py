"""The narrator. Besides views and events it reads only the box, which holds no secret."""

from collections.abc import Sequence

from gamenight.core.engine.events import Event
from gamenight.core.engine.narrator import Narrator, joined
from gamenight.core.engine.outcome import TURN_LIMIT, Outcome
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.box import Box
from gamenight.games.nemesis.narration import chances, labels, naming, prompts
from gamenight.games.nemesis.narration.browser import almanac, checklist, subjects
from gamenight.games.nemesis.narration.log import sentences
from gamenight.games.nemesis.narration.terminal import picture, reference


class NemesisNarrator(Narrator):
    def __init__(self, box: Box) -> None:
        self._box = box

    def sentence(self, event: Event, names: Sequence[str]) -> str:
        return sentences.sentence(event, names, self._box)

    def prompt(self, view: Json, names: Sequence[str]) -> str:
        return prompts.prompt(view, names)

    def label(self, action: str, view: Json, names: Sequence[str]) -> str:
        return labels.label(action, view, names, self._box)

    def advice(self, action: str, aids: Json, view: Json) -> str:
        return chances.advice(action, aids, view)

    def picture(self, view: Json, names: Sequence[str]) -> str:
        return picture.picture(view, names, self._box)

    def needs_picture(self, view: Json) -> bool:
        return view["step"] in ("round", "choose-objectives")

    def reference(self, view: Json, names: Sequence[str]) -> str:
        return reference.reference(view, names, self._box)

    def almanac(self) -> Json:
        return almanac.almanac(self._box)

    def notes(self, view: Json, names: Sequence[str]) -> Json:
        objectives = checklist.checklists(view, names, self._box)
        return {"objectives": objectives, "subject": subjects.subject(view)}

    def inks(self) -> dict[str, str]:
        return picture.INKS

    def result(self, outcome: Outcome, view: Json, names: Sequence[str]) -> str:
        if outcome.reason == TURN_LIMIT:
            return super().result(outcome, view, names)
        if view["fate"] in naming.FATES:
            fate = f"The ship was destroyed: {naming.FATES[view['fate']]}."
        else:
            place = n.leads_to(view["coordinates"], view["destination"])
            fate = f"The ship reached {naming.PLACES[place]}."
        alive = [names[seat] for seat, it in enumerate(view["crew"]) if it["status"] != "dead"]
        winners = joined([names[seat] for seat in outcome.winners])
        if alive and winners == joined(alive):
            return f"{fate} {winners} survived and won!"
        if winners:
            verdict = f"{winners} won!"
        elif alive and self._box.coop:
            verdict = "Not every objective was met, so nobody won."
        else:
            verdict = "No survivor met an objective, so nobody won." if alive else "Nobody won."
        return f"{fate} {joined(alive) or 'Nobody'} survived. {verdict}"
