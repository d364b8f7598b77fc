"""What the things in a viewer's sight do: the small print that the picture leaves out."""

from collections.abc import Sequence

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import texts
from gamenight.games.nemesis.components.texts import title
from gamenight.games.nemesis.narration import naming
from gamenight.games.nemesis.narration.boards import objectives


def reference(view: Json, names: Sequence[str]) -> str:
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
    lines = []
    for heading, slugs, effects in sections:
        if known := [it for it in dict.fromkeys(slugs) if it in effects]:
            lines.append(heading)
            for slug in known:
                name = naming.item(slug, names) if effects is texts.ITEMS else title(slug)
                lines += naming.hang("  ", f"{naming.capital(name)}: {effects[slug]}")
    if me.get("discards"):
        lines += ["Your discards", *naming.hang("  ", naming.cards(me["discards"]))]
    return "\n".join(lines)
