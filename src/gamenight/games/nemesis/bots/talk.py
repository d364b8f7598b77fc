"""What a bot tells the table."""

from typing import Final

from gamenight.games.nemesis.bots.choices import sabotage
from gamenight.games.nemesis.bots.knowledge import hearsay
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE

# Only what others can plan by. The rest would tell them of its objective.
_PLANS: Final[dict[int, str]] = {**e.PROMISES, e.HIBERNATE: "hibernate", e.BOARD: "pod"}


def claims(o: Outlook) -> list[str]:
    """Those that differ from what it has said already."""
    s = o.s
    if not o.others or not o.me.is_awake() or not s.turn or s.is_terminal():
        return []
    agenda = Agenda(o)
    answers = {} if s.rules.open_hands else _findings(agenda)
    if plan := _plan(agenda):
        answers["plan"] = plan
    new = [it for it in answers.items() if hearsay.said(o, o.seat, it[0]) != it[1]]
    return [f"{topic} {answer}" for topic, answer in new]


def _plan(agenda: Agenda) -> str:
    o = agenda.o
    errand = agenda.errand_in(agenda.goal)
    if errand is not None and errand.kind in _PLANS:
        return _PLANS[errand.kind]
    if errand is not None and errand.kind == e.BREAK_ENGINE and o.expert:
        return e.PROMISES[e.MEND_ENGINE]
    # A promise is kept up while the errand is still its own, and else taken back.
    promised = hearsay.said(o, o.seat, "plan")
    kept = any(_PLANS.get(it.kind) == promised for it in agenda.trip.errands)
    return "explore" if promised and not kept else ""


def _findings(agenda: Agenda) -> dict[str, str]:
    """An expert that gains by others' misplaced trust says that all is well."""
    o = agenda.o
    lies = sabotage.is_treacherous(agenda)
    answers = {}
    for engine in range(ids.ENGINES):
        if o.engine(engine) != NONE:
            answers[f"engine {engine + 1}"] = ids.CONDITIONS[
                ids.WORKING if lies else o.engine(engine)
            ]
    if places := o.places():
        place = places[o.s.destination]
        diverted = o.expert and place == agenda.aim.place
        answers["course"] = "earth" if lies or diverted else place
    return answers
