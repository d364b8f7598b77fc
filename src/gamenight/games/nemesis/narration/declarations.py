"""The parts of an action in words, for its labels, its prompts and its line in the log."""

from collections.abc import Sequence
from typing import Final

from gamenight.games.nemesis.components.texts import title
from gamenight.games.nemesis.narration import naming

BASIC: Final = {
    "move": "Move",
    "careful-move": "Careful move",
    "shoot": "Shoot",
    "melee": "Melee",
    "pick-up": "Pick up",
    "trade": "Trade",
    "craft": "Craft",
    "activate": "Activate",
    "room-action": "Room action",
}
_WAYS: Final = {
    "break-door": "destroy a closed door",
    "malfunction": "remove the malfunction",
    "door": "open or close a door",
    "room-action": "take the room's action",
    "look-at-coordinates": "look at the coordinates",
    "look-at-tile": "look at an unexplored room",
    "shoot": "shoot",
    "escape": "escape",
    "repair": "make a repair",
    "craft": "craft an item",
    "ignite": "start a fire",
    "extinguish": "put out the fire",
    "load": "load a weapon",
    "tape": "tape two items together",
    "drive-off": "drive off an intruder",
    "wash": "wash off the slime",
    "dress": "dress a serious wound",
    "heal": "heal a dressed wound",
    "heal-light": "heal all light wounds",
    "set-destination": "change the destination",
    "engine": "repair or break the engine",
    "move": "move an intruder",
    "attack": "attack with an intruder",
    "effect": "use the card's effect",
}
_SABOTAGE: Final = ("play demolition", "play blocking-access")


def act(text: str, names: Sequence[str]) -> str:
    """The name of a basic action, a card or an item."""
    verb, _, slug = text.partition(" ")
    if verb == "use":
        return naming.item(slug, names)
    return naming.card(slug) if slug else BASIC[verb]


def target(text: str, first: str, names: Sequence[str]) -> str:
    """One later step of the action that began with `first`."""
    verb, _, slug = text.partition(" ")
    if verb == "way":
        return _way(slug, first)
    if verb in ("player", "with-player"):
        return ("together with " if verb == "with-player" else "") + names[int(slug) - 1]
    if verb in ("item", "make"):
        return naming.item(slug, names)
    if verb in ("intruder", "eggs"):
        return naming.intruder(slug or verb)
    return {
        "room": text,
        "pod": text,
        "exit": text,
        "destination": text,
        "through": f"through {naming.corridor(slug)}",
        "corridor": naming.corridor(slug),
        "deck": f"the {slug} deck",
        "accept": "scan the hand too",
        "decline": "no scan",
    }.get(verb) or (naming.card(slug) if verb == "card" else f"the {title(slug)} wound")


def _way(slug: str, first: str) -> str:
    if slug == "malfunction" and first in _SABOTAGE:
        return "cause a malfunction"
    if slug == "dress" and not first.startswith("use"):  # the Emergency Room
        return "dress all serious wounds"
    return _WAYS[slug]


def announced(steps: Sequence[str], here: str, in_combat: bool, names: Sequence[str]) -> str:
    """What follows the player's name in the log."""
    first = steps[0]
    parts = [target(it, first, names) for it in steps[1:]]
    details = f": {', '.join(parts)}" if parts else ""
    if first == "move":
        return f"{'tries to escape to' if in_combat else 'heads for'} {' '.join(parts)}"
    if first == "careful-move":
        return f"creeps towards {' '.join(parts[:-1])}, choosing {parts[-1]} for the noise"
    if first == "shoot":
        return f"aims the {parts[0]} at {parts[1]}"
    if first == "craft":
        return f"sets about making {naming.a(parts[0])} from {parts[1]} and {parts[2]}"
    if first == "activate":
        price = f", giving up {parts[1]}" if parts[1:] else ""
        return f"sets about activating the {parts[0]}{price}"
    if first == "room-action":
        return f"takes the action of {here}{details}"
    if first in BASIC:
        opening = {"melee": "closes in on", "pick-up": "reaches for", "trade": "calls for a trade"}
        return " ".join([opening[first], *parts])
    return f"{'uses' if first.startswith('use') else 'plays'} {act(first, names)}{details}"
