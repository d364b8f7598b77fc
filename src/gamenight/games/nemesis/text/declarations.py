"""The parts of an action in words, for its labels and its prompts."""

from typing import Final

from gamenight.games.nemesis.text.naming import Naming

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
# The steps that stand for the action of the room that the character is in.
ROOM_ACTIONS: Final = ("room-action", "way room-action", "play old-friend")


def act(text: str, naming: Naming) -> str:
    """The name of a basic action, a card or an item."""
    verb, _, slug = text.partition(" ")
    if verb == "use":
        return naming.item(slug)
    return naming.card(slug) if slug else naming.basic_actions[verb].title


def target(text: str, first: str, naming: Naming, here: int | None = None) -> str:
    """One later step of the action that began with `first`, in the room `here`."""
    verb, _, slug = text.partition(" ")
    if verb in naming.rules.notation.own:
        return text.replace("-", " ")
    if verb == "way":
        return way(slug, first)
    if verb in ("player", "with-player"):
        return ("together with " if verb == "with-player" else "") + naming.players[int(slug) - 1]
    if verb in ("item", "make"):
        return naming.item(slug)
    if verb in ("intruder", "eggs"):
        return naming.intruder(slug or verb)
    if verb == "room":
        return naming.room(int(slug))
    if verb == "corridor":
        return naming.corridor(slug, here)
    if verb == "through":
        return f"through {naming.corridor(slug, here).partition(' to ')[0]}"
    return {
        "pod": text,
        "exit": text,
        "destination": text,
        "deck": f"the {slug} deck",
        "accept": "scan the hand too",
        "decline": "no scan",
        "done": "nobody else",
    }.get(verb) or (naming.card(slug) if verb == "card" else f"the {naming.title(slug)} wound")


def way(slug: str, first: str) -> str:
    if slug == "malfunction" and first in _SABOTAGE:
        return "cause a malfunction"
    if slug == "dress" and first in ROOM_ACTIONS:  # the Emergency Room
        return "dress all serious wounds"
    return _WAYS.get(slug) or slug.replace("-", " ")
