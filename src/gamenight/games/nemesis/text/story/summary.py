"""A turn in two lines: what the crew did, and what came for it."""

from collections.abc import Sequence
from typing import Final

from gamenight.core.engine.events import Event
from gamenight.games.nemesis.text.log.wording import Worded
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.phrases import capital, counted_by_kind, spelt, tidy

_LONGEST: Final = 52  # letters, unless the first piece of news alone has more

# Each in order of weight: the words for one such event and, if they can be listed, for several.
# {all} lists what the one names first.
_CREW: Final = {
    "pod-launches": ("pod {pod} gets away with {seats}", ""),
    "hibernates": ("{seat} hibernates", "{all} hibernate"),
    "self-destruct-stopped": ("{seat} stops the self-destruct", ""),
    "intruder-dies": ("{kind} is killed", "{all} are killed"),
    "nest-destroyed": ("the Nest is destroyed", ""),
    "weakness": ("{seat} finds a weakness", ""),
    "signal": ("{seat} sends the Signal", "{all} send the Signal"),
    "sets-destination": ("{seat} sets the course to {destination}", ""),
    "revived": ("{seat} is revived", "{all} are revived"),
    "sets-engine": ("{seat} works on engine {engine}", ""),
    "boards": ("{seat} boards pod {pod}", ""),
    "explores": ("{seat} finds {room}", "the crew finds {count} rooms"),
    "shoots": ("{seat} opens fire", "{all} open fire"),
    "melee": ("{seat} fights bare-handed", "{all} fight bare-handed"),
    "looks-at-coordinates": ("{seat} reads the coordinates", "{all} read the coordinates"),
    "looks-at-engine": ("{seat} checks the engines", "{all} check the engines"),
    "crafts": ("{seat} crafts the {item}", ""),
    "repaired": ("{seat} repairs {room}", ""),
    "searches": ("{seat} searches", "{all} search"),
    "enters": ("{seat} reaches {room}", ""),
    "wakes": ("{seat} wakes", "{all} wake"),
}
_THREAT: Final = {
    "dies": ("{seat} dies", "{all} die"),
    "self-destruct": ("the self-destruct starts", ""),
    "countdown": ("the self-destruct is at {count}", ""),
    "appears": ("{kind} appears in {room}", "{all} appear"),
    "larva": ("{seat} carries a larva", "{all} carry larvae"),
    "serious-wound": ("{seat} is badly hurt", "{all} are badly hurt"),
    "attacks": ("{seat} is attacked", "{all} are attacked"),
    "fire": ("fire breaks out in {room}", "fire breaks out in {count} rooms"),
    "malfunction": ("{room} is out of order", "malfunctions hit {count} rooms"),
    "intruder-moves": ("{kind} moves to {room}", "the intruders are on the move"),
    "noise": ("the noise grows", ""),
}
# These are news only where there is no other.
_SLIGHT: Final = ("shoots", "melee", "looks-at-engine", "enters", "attacks", "noise")


def summary(events: Sequence[Event], naming: Naming) -> list[str]:
    happened: dict[str, list[Event]] = {}
    for event in events:
        if _is_news(event, naming):
            happened.setdefault(event.kind, []).append(event)
    feats = {kind: (words, "") for kind, words in naming.shown.news.items()}
    gravest = {kind: _THREAT[kind] for kind in ("dies", "self-destruct", "countdown", "appears")}
    threats = {kind: (words, "") for kind, words in naming.shown.bad_news.items()}
    return [
        _news(feats | _CREW, happened, naming) or "The crew gets nowhere.",
        _news(gravest | threats | _THREAT, happened, naming) or "The ship is quiet.",
    ]


def _is_news(event: Event, naming: Naming) -> bool:
    if event.kind == "explores":
        return not naming.rooms[event.data["tile"]].token
    return event.kind != "pod-launches" or bool(event.data["seats"])


def _news(
    wordings: dict[str, tuple[str, str]], happened: dict[str, list[Event]], naming: Naming
) -> str:
    said = ""
    for kind, (one, several) in wordings.items():
        if kind in happened and not (said and kind in _SLIGHT):
            piece = _piece(happened[kind], one, several, naming)
            # A player's name keeps its own spelling.
            piece = tidy(piece) if piece.startswith(tuple(naming.players)) else capital(piece)
            more = f"{said} {piece}.".lstrip()
            if said and len(more) > _LONGEST:
                break
            said = more
    return said


def _piece(events: list[Event], one: str, several: str, naming: Naming) -> str:
    if "{all}" in several and len(subjects := _subjects(events, naming)) > 1:
        return several.format(all=counted_by_kind(subjects))
    if several and "{all}" not in several and events[1:]:
        return several.format(count=spelt(len(events)))
    return Worded(events[-1], naming).say(one)


def _subjects(events: list[Event], naming: Naming) -> list[str]:
    if "seat" in events[0].data:
        return [*dict.fromkeys([naming.players[it.data["seat"]] for it in events])]
    return [naming.kind(it.data["intruder"]) for it in events]
