"""What things are called in a sentence."""

from collections.abc import Iterable, Sequence
from textwrap import wrap
from typing import Final

from gamenight.core.engine.narrator import counted, joined
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.box import Box
from gamenight.games.nemesis.components.texts import title
from gamenight.games.nemesis.rules.crafting import BeingIn, Discarding

WIDTH: Final = 79
PLACES: Final = {"earth": "Earth", "mars": "Mars", "venus": "Venus", "space": "deep space"}
FATES: Final = {
    "fire": "the fire spread out of control",
    "malfunction": "too many of its systems failed",
    "self-destruct": "the self-destruct ran out",
    "engines": "too few engines worked for the jump",
}
HARMS: Final = {
    "attack": "from an intruder's attack",
    "fire": "from the fire",
    "bleeding": "from bleeding",
    "melee": "from a failed melee attack",
    "blast": "from the blast",
    "surgery": "from the surgery",
    "larva": "as the larva bursts out",
    "airlock": "in the vented room",
    "jump": "from being awake for the jump",
    "explosion": "with the ship",
    "course": "in hibernation, far from Earth",
    "infection": "of the infection",
}
FACES: Final = {
    "blank": "a blank",
    "small": "the small-intruder face, good against a Larva or Creeper",
    "adult": "the Adult face, good against an Adult or anything smaller",
    "hit": "a hit",
    "double": "a double hit",
}
_SCANS: Final = {
    "contamination": "Contamination",
    "clean": "Contamination (clean)",
    "infected": "Contamination (infected)",
}
_LONG_NAMES: Final = {
    "Evacuation Section A": "Evacuation A",
    "Evacuation Section B": "Evacuation B",
    "Fire Control System": "Fire Control",
    "Engine Control Room": "Engine Control",
    "Hatch Control System": "Hatch Control",
    "Room Covered with Slime": "Slime Room",
}
_OBJECTS: Final = {"egg": "an egg", "carcass": "a carcass", "blue-corpse": "the blue corpse"}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def a(noun: str) -> str:
    return f"an {noun}" if noun[0] in "AEIOUaeiou" else f"a {noun}"


def injuries(count: int) -> str:
    return "1 injury" if count == 1 else f"{count} injuries"


def tally(words: Iterable[str]) -> list[str]:
    """Each word once, with its count if it came more often."""
    found = list(words)
    return [
        it if found.count(it) == 1 else f"{it} ×{found.count(it)}" for it in dict.fromkeys(found)
    ]


def hang(lead: str, text: str) -> list[str]:
    """Wrapped to the picture's width, with later lines under the start of the text."""
    indent = " " * len(lead)
    lines = wrap(text, WIDTH, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False)
    return lines or [lead.rstrip()]


def room(number: int, tile: str | None) -> str:
    return f"room {number} ({title(tile)})" if tile else f"room {number}"


def room_in(view: Json, number: int) -> str:
    """With whatever the viewer knows of it."""
    tile = view["tiles"].get(str(number))
    if number in view["explored"]:
        return room(number, tile)
    return f"room {number} ({title(tile)}, unexplored)" if tile else f"room {number} (unexplored)"


def corridor(slug: str) -> str:
    if slug.startswith("technical"):
        return " ".join(["the", *slug.split("-")[1:], "technical corridors"])
    return f"corridor {slug}"


def intruder(slug: str) -> str:
    """A miniature, or the eggs as a target."""
    return {"queen": "the Queen", "eggs": "the eggs"}.get(slug) or slug.replace("-", " ").title()


def kind(slug: str) -> str:
    return {"queen": "the Queen", "blank": "the blank"}.get(slug) or a(slug.title())


def item(slug: str, names: Sequence[str]) -> str:
    """An item or an object; or only a colour, where that is all that shows."""
    if slug in n.COLOURS:
        return f"a {slug} item"
    if slug.startswith("corpse-"):
        return f"{names[int(slug[-1]) - 1]}'s corpse"
    if slug.startswith("flamethrower-"):
        return f"{title('flamethrower')} {slug[-1]}"
    colour = slug.partition("-")[0]
    if colour in n.COLOURS:  # two decks share the name
        return f"{title(slug)} ({colour})"
    return _OBJECTS.get(slug) or title(slug)


def items(slugs: Iterable[str], names: Sequence[str]) -> str:
    found = list(slugs)
    named = tally([item(it, names) for it in found if it not in n.COLOURS])
    hidden = [counted(found.count(it), f"{it} item") for it in n.COLOURS if it in found]
    return joined(named + hidden) or "nothing"


def card(slug: str) -> str:
    """Of any deck but the items'. Copies that differ are told apart."""
    mark = slug.rpartition("-")[2]
    if slug in n.ATTACKS:
        return f"{title(slug)} ({'retreat' if mark == 'r' else f'endurance {mark}'})"
    if slug in n.INTRUDER_CARDS or slug.startswith("hunt-"):
        return f"{title(slug)} ({'any exit' if mark == 'any' else f'exit {mark}'})"
    return _SCANS.get(slug) or title(slug)


def cards(slugs: Iterable[str]) -> str:
    return joined(tally(card(it) for it in slugs)) or "nothing"


def coordinates(slug: str) -> str:
    places = zip(n.DESTINATIONS, slug.split("-"), strict=True)
    return ", ".join(f"{letter} {PLACES[place]}" for letter, place in places)


def exploration(slug: str) -> str:
    effect, _, count = slug.partition("-")
    return f"{effect.title()} {count}"


def objectives(character: Json) -> list[str]:
    """Those that still count, as far as the viewer knows them."""
    return [character["kept"]] if character.get("kept") else character.get("objectives", [])


def activation(quest: str, box: Box) -> str:
    condition = box.items[n.ITEMS.index(quest)].activation
    if isinstance(condition, BeingIn):
        return f"activate in the {title(n.TILES[condition.tile])}"
    assert isinstance(condition, Discarding)
    wanted = dict.fromkeys([title(n.ITEMS[it]) for it in condition.items])
    return f"activate with {' or '.join(wanted)}"


def recipe(product: str, box: Box) -> str:
    parts = [
        " or ".join(dict.fromkeys([title(it.name) for it in box.items if it.icon == icon]))
        for icon in box.items[n.ITEMS.index(product)].recipe
    ]
    return ", with ".join(parts)


def short_name(tile: str) -> str:
    return _LONG_NAMES.get(title(tile), title(tile))
