"""A declared action as a sentence: what is played, and what for (2.8)."""

from typing import Final

from gamenight.games.nemesis.narration import declarations, naming
from gamenight.games.nemesis.narration.log.told import Told

# A {field} is the action's target with that verb, and {field_2} a second one. A room's includes the
# corridor to it, where there was a choice. {whose} is the patient's.
_BASIC: Final = {
    "move": "heads for {room}",
    "careful-move": "creeps towards {room}",
    "shoot": "aims the {item} at {intruder}",
    "melee": "closes in on {intruder}",
    "pick-up": "reaches for {item}",
    "trade": "calls for a trade",
    "craft": "sets about making {make} from {item} and {item_2}",
    "activate": "sets about activating the {item}",
}
_FIRE: Final = "fire the {item} at {intruder}"
_COVER: Final = "cover {whose} way to {room} with the {item}"
_CRAWL: Final = "crawl to {room}"
_DOOR: Final = "open or close the door of {corridor}"
_DOORS: Final = "open or close the doors of {room}"
_LOAD: Final = "load the {item}"
_LOCK: Final = "lock or unlock {pod}"
_LOOK: Final = "look at {room}"
_SEARCH: Final = "search"
_SPY: Final = "look at an objective of {player}'s"
_STUDY: Final = "study {item}"
_SWITCH: Final = "start or stop the self-destruct"
# By the last step that is listed. A room's action goes by its tile.
_PURPOSES: Final = {
    "play rest": "scan their hand",
    "play suppressive-fire": _COVER,
    "play covering-fire": _COVER,
    "play reload": _LOAD,
    "play order": "send {player} to {room}",
    "play risk-assessment": "look at the next event",
    "play reconnaissance": "slip into {room}",
    "play taking-aim": _FIRE,
    "play full-auto": "empty the {item} at {intruder}",
    "play technical-corridors": _CRAWL,
    "use smoke-grenade": "get away to {room}",
    "use recon-drone": _LOOK,
    "use decoy": "lure intruders to {room}",
    "use comms-key": _SPY,
    "use red-evacuation-key": _LOCK,
    "use self-destruct-key": _SWITCH,
    "use chemicals": _LOAD,
    "use technical-corridors-plans": _CRAWL,
    "use space-suit": "cross the hull to {room}",
    "use adrenaline-injection": "take any number of actions this round",
    "use alcohol": "be rid of a contamination card",
    "use military-drugs": "swap cards",
    "use log-key": _SPY,
    "use evacuation-key": _LOCK,
    "use orbital-maneuvering-system": "make everyone pass",
    "use laboratory-equipment": _STUDY,
    "use security-key": _DOORS,
    "use plasma-torch": _DOOR,
    "use flashlight": _SEARCH,
    "way break-door": "destroy the door of {corridor}",
    "way door": _DOOR,
    "way look-at-tile": _LOOK,
    "way shoot": _FIRE,
    "way escape": "escape to {room}",
    "way craft": "make {make} from {item} and {item_2}",
    "way ignite": "start a fire, giving up {item}",
    "way load": _LOAD,
    "way tape": "tape the {item} to the {item_2}",
    "way drive-off": "drive off {intruder}",
    "way heal": "heal {whose} {wound}",
    "way heal-light": "heal {whose} light wounds",
    "way set-destination": "set the course to {destination}",
    "way move": "send {intruder} by {exit}",
    "way attack": "set {intruder} on {player}",
    "armory": _LOAD,
    "comms-room": "send the Signal",
    "evacuation-a": "board {pod}",
    "evacuation-b": "board {pod}",
    "fire-control": "douse {room}",
    "generator": _SWITCH,
    "laboratory": _STUDY,
    "nest": "take an egg",
    "storage": _SEARCH,
    "surgery": "be operated on",
    "airlock-control": "seal {room}",
    "canteen": "heal",
    "command-center": _DOORS,
    "engine-control": "look at the engines",
    "hatch-control": _LOCK,
    "monitoring-room": _LOOK,
    "shower-room": "wash",
    "engine-1": "look at the engine",
    "engine-2": "look at the engine",
    "engine-3": "look at the engine",
    "hibernatorium": "hibernate",
}
# These are simply used on their targets.
_AIMED: Final = (
    "use grenade",
    "use molotov-cocktail",
    "use taser",
    "use extended-magazine",
    "use nemesis-plans",
)


def announced(e: Told) -> str:
    first, *rest = e.data["steps"]
    if first in _BASIC:
        template = _BASIC[first] + ", giving up {item_2}" * (first == "activate" and len(rest) > 1)
        if first == "move" and e.data["in_combat"]:
            template = "tries to escape to {room}"
        if first == "careful-move" and rest[-1].startswith("corridor"):  # in older records
            template += ", choosing {corridor} for the noise"
        return f"{e.words['seat']} {template.format_map(_targets(e, rest))}."
    tile = e.data.get("tile")
    if first == "room-action":
        opening = f"uses {e.words['room']}"
    else:
        opening = (
            f"{'uses' if first.startswith('use') else 'plays'} {declarations.act(first, e.names)}"
        )
    if first == "play intranet":
        remote = rest.pop(0)
        opening, tile = f"{opening} on {_target(e, remote)}", _tile_of(e, remote)
    return f"{e.words['seat']} {opening}{_purpose(e, first, rest, tile)}."


def _purpose(e: Told, first: str, rest: list[str], tile: str | None) -> str:
    if first in _AIMED:
        joint = " in " if "eggs" in rest else " and "
        return f" on {joint.join([_target(e, it) for it in rest])}"
    targets, template = _targets(e, rest), None
    for step in (first, *rest):
        if step in (*declarations.ROOM_ACTIONS, "play intranet"):
            template = _PURPOSES.get(tile or "")
        elif step.startswith("way ") and step not in _PURPOSES:
            template = _way(step, first, targets)
        else:
            template = _PURPOSES.get(step, template)
    if "deck" in targets and template is None:
        return f" on {targets['deck']}"
    if "deck" in targets:
        template = f"{template} {{deck}}"
    if "accept" in rest:
        template = f"{template}, and scan their hand"
    return "" if template is None else f" to {template.format_map(targets)}"


def _way(step: str, first: str, targets: dict[str, str]) -> str:
    """One whose words depend on the card, or need no target."""
    if step == "way dress" and "wound" in targets:
        return "dress {whose} {wound}"
    if step == "way effect" and "player" in targets:
        return "make {player} roll for noise"
    if step == "way effect" and "intruder" in targets:
        return "heal {intruder}"
    return declarations.target(step, first, ()) + " in {room}" * ("room" in targets)


def _targets(e: Told, steps: list[str]) -> dict[str, str]:
    targets = {"whose": "their"}
    for step in steps:
        verb, _, slug = step.partition(" ")
        words = _target(e, step)
        if verb == "through":
            targets["room"] += f" {words}"
        elif verb == "with-player":
            targets["whose"] = f"their own and {e.names[int(slug) - 1]}'s"
        else:
            key = "intruder" if verb == "eggs" else verb
            targets[f"{key}_2" if key in targets else key] = words
        if verb == "player" and int(slug) - 1 != e.data["seat"]:
            targets["whose"] = f"{words}'s"
    return targets


def _target(e: Told, step: str) -> str:
    words = declarations.target(step, e.data["steps"][0], e.names)
    verb, _, slug = step.partition(" ")
    if verb == "room":
        return naming.room(int(slug), _tile_of(e, step))
    if step == f"player {e.data['seat'] + 1}":
        return "themselves"
    if verb == "make":
        return naming.a(words)
    return words.removeprefix("the ") if verb == "wound" else words


def _tile_of(e: Told, step: str) -> str | None:
    """None if that room was unexplored, or the record is too old to say."""
    tile: str | None = e.data.get("tiles", {}).get(step.removeprefix("room "))
    return tile
