"""The story's words for time, for the events, and for what happens to the ship."""

from collections.abc import Callable
from typing import Final

from gamenight.core.engine.narrator import counted, joined
from gamenight.games.nemesis.text.log.sentences import sentence
from gamenight.games.nemesis.text.log.wording import Worded
from gamenight.games.nemesis.text.phrases import PLACES
from gamenight.games.nemesis.text.story.line import Line


def _turn(line: Line, e: Worded) -> None:
    left = e.data["time"]
    line.add("The last turn before the jump." if left == 1 else f"{left} turns to the jump.")


def _time(line: Line, e: Worded) -> None:
    said = sentence(e)
    line.add(f"The Event Phase: t{said[1:]}" if line.drop("phase") else said)


def _bag(line: Line, e: Worded) -> None:
    line.add("Something stirs in the walls.", "bag")


def _token_added(line: Line, e: Worded) -> None:
    if line.last("bag") and line.drop("bag"):
        line.add(e.say("The brood grows by {kind}."))


def _egg_laid(line: Line, e: Worded) -> None:
    line.drop("bag")
    line.add("The Queen lays an egg.")


def _hazard(found: str, spreads: str) -> Callable[[Line, Worded], None]:
    def write(line: Line, e: Worded) -> None:
        entry = line.find("enters")
        if entry is not None and e.data["room"] == line.room and "discovers" in entry.words:
            entry.words += f", {found}"
        else:
            rooms = line.gather("", e.kind, e.words["room"])
            rooms.words = f"{spreads} {joined(rooms.things)}."

    return write


def _door(verb: str) -> Callable[[Line, Worded], None]:
    def write(line: Line, e: Worded) -> None:
        corridor = e.naming.corridor(e.data["corridor"], line.room)
        line.add(f"The door of {corridor} {verb}.")

    return write


def _door_destroyed(line: Line, e: Worded) -> None:
    if stopped := line.find("stopped"):
        stopped.words, stopped.topic = stopped.words.replace("is stopped by", "breaks down"), ""
    else:
        _door("is destroyed")(line, e)


def _eggs_destroyed(line: Line, e: Worded) -> None:
    eggs = "an egg" if e.data["count"] == 1 else counted(e.data["count"], "egg")
    line.add(e.say("{room} loses {eggs}.", eggs=eggs))


def _uneventful(line: Line, e: Worded) -> None:
    if not line.clauses[1:]:
        line.add("Nothing comes of it.")


def _engines(line: Line, e: Worded) -> None:
    conditions = e.data["conditions"]
    damaged = [str(number) for number, it in enumerate(conditions, 1) if it == "damaged"]
    if not damaged:
        line.add("All the engines fire.")
    else:
        line.add(
            f"Engines {joined(damaged)} are dead."
            if damaged[1:]
            else f"Engine {damaged[0]} is dead."
        )


WRITERS: Final[dict[str, Callable[[Line, Worded], None]]] = {
    "turn": _turn,
    "time": _time,
    "bag": _bag,
    "token-added": _token_added,
    "egg-laid": _egg_laid,
    "fire": _hazard("in flames", "Fire breaks out in"),
    "malfunction": _hazard("out of order", "A malfunction disables"),
    "door-opened": _door("opens"),
    "door-closed": _door("slams shut"),
    "door-destroyed": _door_destroyed,
    "eggs-destroyed": _eggs_destroyed,
    "uneventful": _uneventful,
    "engines": _engines,
    "first-player": lambda line, e: line.say(e.words["seat"], "goes first"),
    "event-phase": lambda line, e: line.add("The Event Phase.", "phase"),
    "event": lambda line, e: line.add(e.say("Event: {event}.")),
    "fire-harms": lambda line, e: line.add("The fire rages."),
    "repaired": lambda line, e: line.say(e.words["seat"], e.say("repairs {room}")),
    "arrival": lambda line, e: line.add(f"The course was set for {PLACES[e.data['place']]}."),
}
