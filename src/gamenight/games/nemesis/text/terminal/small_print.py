"""What the things in a viewer's sight do: the small print that the picture leaves out."""

from collections.abc import Mapping
from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.display import Face
from gamenight.games.nemesis.engine.pieces import Piece
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.phrases import capital, hang, objectives
from gamenight.games.nemesis.text.terminal import markers

_BASICS: Final = (
    "To win, survive and meet an objective. Survive by launching an unlocked pod, or by"
    " hibernating in a ship that has two working engines and is bound for Earth.",
    "A cost is paid by discarding that many cards. Cards left in hand guard against surprise.",
    "A noise roll marks the corridor at that exit number. If it is marked already, an intruder"
    " comes. Intruders that share your room attack once everyone has passed.",
    "A third light wound becomes a serious one. With three serious wounds, any wound kills.",
)


def small_print(view: Json, naming: Naming) -> str:
    me = {} if view["seat"] is None else view["crew"][view["seat"]]
    things = [*me.get("held", ()), *me.get("inventory", ())]
    goals = [card for character in view["crew"] for card in objectives(character)]
    goals += [it["objective"] for it in view["glimpses"] if it["objective"]]
    sections: list[tuple[str, list[str], Mapping[str, Piece | Face]]] = [
        ("Rooms", list(view["tiles"].values()), naming.rooms),
        (naming.shown.slots.title, list(at_work(view, naming).values()), naming.weaknesses),
        (naming.rules.species.title, _kinds_in_sight(view, naming), naming.kinds),
        ("Cards and tokens", markers.faces_in_sight(view, naming), naming.shown.faces),
        ("Traits", [it["role"] for it in view["crew"]], naming.trait_of),
        ("Objectives", goals, naming.objectives),
        ("Your quest items, not yet active", me.get("quests", []), naming.items),
        ("Your items", things, naming.items),
        ("Your hand", me.get("hand", []), naming.cards),
        ("Your intruder cards", view["intruder_hand"] or [], naming.intruder_cards),
    ]
    recipes = [
        f"{naming.title(it)}: {naming.recipe(it)}." for it in naming.rules.names.products if it
    ]
    lines = ["In short", *[line for it in _BASICS for line in _point(it)]]
    lines += differences(naming)
    tracks = {it.title: it.text for it in naming.shown.markers if it.text}
    lines += [line for title, text in tracks.items() for line in _point(f"{title}: {text}")]
    lines += ["Crafting", *[line for it in recipes for line in _point(it)]]
    for heading, slugs, effects in sections:
        if known := [it for it in dict.fromkeys(slugs) if it in effects]:
            lines.append(heading)
            for slug in known:
                name = naming.item(slug) if effects is naming.items else effects[slug].title
                lines += _point(f"{capital(name)}: {effects[slug].text}")
    if me.get("discards"):
        lines += ["Your discards", *_point(naming.card_list(me["discards"]))]
    return "\n".join(lines)


def differences(naming: Naming) -> list[str]:
    lines = []
    for title, points in naming.shown.differences.values():
        lines += [f"What is different: {title}", *[line for it in points for line in _point(it)]]
    return lines


def _kinds_in_sight(view: Json, naming: Naming) -> list[str]:
    """The text of a kind with tokens says only what those do in the bag."""
    kinds = [naming.miniatures[it] for it in view["lairs"]]
    return [it.name for it in kinds if not it.tokens]


def _point(text: str) -> list[str]:
    return hang("- ", text)


def at_work(view: Json, naming: Naming) -> dict[str, str]:
    """By sample, the cards of the Laboratory's slots whose text now holds."""
    slots = zip(naming.rules.names.samples, naming.shown.slots.face_up, strict=False)
    face_up = {sample: view[it.name] for sample, it in slots if view[it.name]}
    return face_up if naming.shown.slots.face_up else dict(view["weaknesses"])
