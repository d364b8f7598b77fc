"""What the things in a viewer's sight do: the small print that the picture leaves out."""

from collections.abc import Sequence
from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import texts
from gamenight.games.nemesis.components.box import Box
from gamenight.games.nemesis.components.texts import title
from gamenight.games.nemesis.narration import naming
from gamenight.games.nemesis.narration.naming import objectives, recipe

_BASICS: Final = (
    "To win, survive and meet an objective. Survive by launching an unlocked pod, or by"
    " hibernating in a ship that has two working engines and is bound for Earth.",
    "A cost is paid by discarding that many cards. Cards left in hand guard against surprise.",
    "A noise roll marks the corridor at that exit number. If it is marked already, an intruder"
    " comes. Intruders that share your room attack once everyone has passed.",
    "A third light wound becomes a serious one. With three serious wounds, any wound kills.",
)


def reference(view: Json, names: Sequence[str], box: Box) -> str:
    me = {} if view["seat"] is None else view["crew"][view["seat"]]
    things = [*me.get("held", ()), *me.get("inventory", ())]
    goals = [card for character in view["crew"] for card in objectives(character)]
    goals += [it["objective"] for it in view["glimpses"] if it["objective"]]
    sections = [
        ("Rooms", list(view["tiles"].values()), texts.ROOMS),
        ("Weaknesses", list(view["weaknesses"].values()), texts.WEAKNESSES),
        ("Objectives", goals, texts.OBJECTIVES),
        ("Your quest items, not yet active", me.get("quests", []), texts.ITEMS),
        ("Your items", things, texts.ITEMS),
        ("Your hand", me.get("hand", []), texts.CARDS),
        ("Your intruder cards", view["intruder_hand"] or [], texts.INTRUDER_CARDS),
    ]
    recipes = [f"{title(it)}: {recipe(it, box)}." for it in n.PRODUCTS]
    lines = ["In short", *[line for it in _BASICS for line in _point(it)]]
    lines += ["Crafting", *[line for it in recipes for line in _point(it)]]
    for heading, slugs, effects in sections:
        if known := [it for it in dict.fromkeys(slugs) if it in effects]:
            lines.append(heading)
            for slug in known:
                name = naming.item(slug, names) if effects is texts.ITEMS else title(slug)
                lines += _point(f"{naming.capital(name)}: {effects[slug]}")
    if me.get("discards"):
        lines += ["Your discards", *_point(naming.cards(me["discards"]))]
    return "\n".join(lines)


def _point(text: str) -> list[str]:
    return naming.hang("- ", text)
