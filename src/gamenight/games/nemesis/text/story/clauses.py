"""What each event adds to its line. One with no words here adds its whole sentence."""

from collections.abc import Callable
from typing import Final

from gamenight.core.engine.events import Event
from gamenight.games.nemesis.text.log.sentences import sentence
from gamenight.games.nemesis.text.log.wording import Worded
from gamenight.games.nemesis.text.phrases import tidy
from gamenight.games.nemesis.text.story import crew, intruders, ship
from gamenight.games.nemesis.text.story.line import Line

# These are only among a line's details.
_ROUTINE: Final = frozenset(
    {
        *("drew", "reshuffles", "rebuilds", "shuffles", "pays", "hindered", "rested"),
        *("discards", "discards-shown", "turns-up", "intercom", "draws-attacks", "found"),
        *("token", "encounter", "no-token", "token-lapses", "token-cancelled", "adults-recalled"),
        *("combat-roll", "rerolls", "deals", "spends-ammo", "singled-out", "remains", "exploits"),
        *("event-leaves", "event-returns", "chooses-objective", "offers", "offered", "deal"),
        *(
            "scans",
            "no-contamination",
            "door-token-taken",
            "no-egg-laid",
            "final-scan",
            "last-wound",
        ),
    }
)
_GRAVE: Final = frozenset(
    {"appears", "attacks", "serious-wound", "dies", "larva", "self-destruct", "destroyed", "vented"}
)
# Each says what an action was for, so the action's purpose need no longer be said.
_RESULTS: Final = frozenset(
    {
        *("enters", "searches", "shoots", "melee", "loads", "fits", "picks-up", "tapes", "crafts"),
        *("activates", "repaired", "fire", "fire-out", "malfunction", "dressed", "washed"),
        *("door-opened", "door-closed", "door-destroyed", "serious-healed", "light-healed"),
        *("looks-at-engine", "looks-at-room", "looks-at-coordinates", "looks-at-objective"),
        *("looks-at-event", "sets-destination", "self-destruct", "self-destruct-stopped"),
        *("signal", "takes-egg", "weakness", "airlock", "pod-lock", "scanned", "gives", "no-deal"),
        *("retreats", "injured", "cleansed", "saw-event", "intruder-heals"),
    }
)
# What follows the seat's name, where the event's own sentence says more than a story needs.
_DEEDS: Final = {
    "slimed": "is slimed",
    "contaminated": "is contaminated",
    "shrugs-off": "is saved by {defence}",
    "thwarted": "has to stay aboard",
    "waylaid": "has to stay aboard",
    "hibernates": "makes it into hibernation",
    "pulled-out": "is forced out of the pod",
    "scanner": "rolls again with the Motion Scanner",
    "interrupts": "interrupts {other}",
    "weakness": "studies the {sample}, revealing {weakness}",
    "airlock": "seals {room}",
    "revived": "is brought back to life in {room}",
    "kept-objective": "keeps {objective}",
    "pulls-through": "pulls through",
    "final-test": "is tested for infection",
}
_ASIDES: Final = {
    "pods": "The escape pods are locked.",
    "first-intruder": "Everyone must now settle on one objective.",
    "cancelled": "The action fails.",
    "reinstated": "The action goes ahead.",
    "nest-destroyed": "The Nest is destroyed.",
    "nobody-awake": "Nobody aboard is awake.",
    "attacks-skipped": "The orbital maneuver throws the intruders off.",
}
_WRITERS: Final[dict[str, Callable[[Line, Worded], None]]] = (
    crew.WRITERS | intruders.WRITERS | ship.WRITERS
)


def is_routine(line: Line, e: Event | Worded) -> bool:
    return (
        e.kind in _ROUTINE
        or e.kind in line.naming.shown.minor
        or (e.kind == "consent" and e.data["willing"])
    )


def write(line: Line, e: Worded) -> None:
    if not is_routine(line, e):
        line.drop("stopgap")
        _word(line, e)
    if not line.clauses:
        line.add(sentence(e), "stopgap")


def _word(line: Line, e: Worded) -> None:
    line.is_grave = line.is_grave or e.kind in _GRAVE or e.kind in e.naming.shown.grave
    is_result = e.kind in _RESULTS or e.kind in e.naming.shown.results
    if is_result or (e.kind != "declares" and line.verb == "intrude"):
        crew.shorten_opening(line, e)
    if e.kind in _WRITERS:
        _WRITERS[e.kind](line, e)
    elif e.kind in _DEEDS:
        line.say(e.words["seat"], e.say(_DEEDS[e.kind]))
    elif e.kind in _ASIDES:
        line.add(e.say(_ASIDES[e.kind]))
    else:
        _quote(line, e)


def _quote(line: Line, e: Worded) -> None:
    """A simple sentence about a seat or an intruder runs on from the last about them."""
    whole = sentence(e)
    if deed := _deed(whole, e.words.get("seat", "")):
        line.say(e.words["seat"], deed)
    elif e.data.get("intruder") in e.naming.miniatures and (
        deed := _deed(whole, e.words["intruder"])
    ):
        intruders.does(line, e, deed, is_new=True)
    else:
        line.add(whole)


def _deed(whole: str, who: str) -> str:
    deed = whole.removeprefix(tidy(f"{who} "))
    return deed[:-1] if who and deed != whole and deed.endswith(".") and ". " not in deed else ""
