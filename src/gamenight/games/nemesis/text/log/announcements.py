"""A declared action as a sentence: what is played, and what for (2.8)."""

from typing import Final

from gamenight.games.nemesis.effects.systems import RemoteRoomAction
from gamenight.games.nemesis.text import declarations
from gamenight.games.nemesis.text.log.wording import Worded
from gamenight.games.nemesis.text.phrases import a

# A {field} is the action's target with that verb, {field_2} a second one, and {fields} all.
# A room's includes the corridor to it, where there was a choice. {whose} is the patient's.
# These are the words for each `way`. Cards and rooms have their own `purpose`.
_WAYS: Final = {
    "way break-door": "destroy the door of {corridor}",
    "way door": "open or close the door of {corridor}",
    "way look-at-tile": "look at {room}",
    "way shoot": "fire the {item} at {intruder}",
    "way escape": "escape to {room}",
    "way craft": "make {make} from {items}",
    "way ignite": "start a fire, giving up {item}",
    "way load": "load the {item}",
    "way tape": "tape the {item} to the {item_2}",
    "way drive-off": "drive off {intruder}",
    "way heal": "heal {whose} {wound}",
    "way heal-light": "heal {whose} light wounds",
    "way set-destination": "set the course to {destination}",
    "way move": "send {intruder} by {exit}",
    "way attack": "set {intruder} on {player}",
}


def announced(e: Worded) -> str:
    first, *rest = e.data["steps"]
    basic = e.naming.basic_actions.get(first)
    if basic is not None and basic.purpose:
        template = basic.purpose + ", giving up {item_2}" * (first == "activate" and len(rest) > 1)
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
            f"{'uses' if first.startswith('use') else 'plays'} {declarations.act(first, e.naming)}"
        )
    if _is_remote(e, first, tile):
        remote = rest.pop(0)
        link = "on" if first == "play intranet" else "to work"
        opening, tile = f"{opening} {link} {_target(e, remote)}", _tile_of(e, remote)
    return f"{e.words['seat']} {opening}{_purpose(e, first, rest, tile)}."


def _is_remote(e: Worded, first: str, tile: str | None) -> bool:
    room = e.naming.rooms[tile] if tile and first in declarations.ROOM_ACTIONS else None
    return first == "play intranet" or bool(room and isinstance(room.effect, RemoteRoomAction))


def _purpose(e: Worded, first: str, rest: list[str], tile: str | None) -> str:
    targets, template = _targets(e, rest), ""
    for step in (first, *rest):
        if step in (*declarations.ROOM_ACTIONS, "play intranet"):
            template = e.naming.rooms[tile].purpose if tile else ""
        elif step.startswith("way "):
            template = _WAYS.get(step) or _way(e, step, first, targets)
        elif action := e.naming.action(step):
            template = action.purpose
            if template:  # it speaks for all of the card's ways
                break
    if rest and not template and first != "play intranet":  # it is simply used on its targets
        joint = " in " if "eggs" in rest else " and "
        return f" on {joint.join([_target(e, it) for it in rest])}"
    if "deck" in targets:
        template = f"{template} {{deck}}"
    if "accept" in rest:
        template = f"{template}, and scan their hand"
    return template and f" to {template.format_map(targets)}"


def _way(e: Worded, step: str, first: str, targets: dict[str, str]) -> str:
    """One whose words depend on the card, or need no target."""
    if step == "way dress" and "wound" in targets:
        return "dress {whose} {wound}"
    if step == "way effect" and "player" in targets:
        return "make {player} roll for noise"
    if step == "way effect" and "intruder" in targets:
        return "heal {intruder}"
    return declarations.target(step, first, e.naming) + " in {room}" * ("room" in targets)


def _targets(e: Worded, steps: list[str]) -> dict[str, str]:
    targets = {"whose": "their"}
    for step in steps:
        verb, _, slug = step.partition(" ")
        words = _target(e, step)
        if verb == "through":
            targets["room"] += f" {words}"
        elif verb == "with-player":
            targets["whose"] = f"their own and {e.naming.players[int(slug) - 1]}'s"
        else:
            key = "intruder" if verb == "eggs" else verb
            targets[f"{key}s"] = f"{targets[key]} and {words}" if key in targets else words
            targets[f"{key}_2" if key in targets else key] = words
        if verb == "player" and int(slug) - 1 != e.data["seat"]:
            targets["whose"] = f"{words}'s"
    return targets


def _target(e: Worded, step: str) -> str:
    words = declarations.target(step, e.data["steps"][0], e.naming, e.data.get("room"))
    verb, _, slug = step.partition(" ")
    if verb == "room":
        return e.naming.room(int(slug), _tile_of(e, step))
    if step == f"player {e.data['seat'] + 1}":
        return "themselves"
    if verb == "make":
        return a(words)
    return words.removeprefix("the ") if verb == "wound" else words


def _tile_of(e: Worded, step: str) -> str | None:
    """None if that room was unexplored, or the record is too old to say."""
    tile: str | None = e.data.get("tiles", {}).get(step.removeprefix("room "))
    return tile
