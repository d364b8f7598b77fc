"""The characters' boards in text: what all can see of each, and the viewer's own."""

from collections.abc import Sequence

from gamenight.core.engine.narrator import counted
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import texts
from gamenight.games.nemesis.components.box import Box
from gamenight.games.nemesis.components.texts import title
from gamenight.games.nemesis.narration import naming
from gamenight.games.nemesis.narration.naming import HARMS, activation, hang, objectives, tally


def entry(heading: str, parts: Sequence[str]) -> list[str]:
    """Nothing, if there are no parts."""
    return hang(f"{heading:<9}", ", ".join(parts)) if parts else []


def crew(view: Json, names: Sequence[str], box: Box) -> list[str]:
    lines = []
    for seat, character in enumerate(view["crew"]):
        role = title(character["role"]) if character["role"] else "no character yet"
        who = f"{names[seat]}{' (you)' if seat == view['seat'] else ''}, {role}"
        facts = _state(view, seat)
        if character["role"] and character["status"] != "dead":
            facts += _health(character) + _belongings(view, character, names, box)
        if seat != view["seat"]:
            facts += _shared(character, names)
        lines += hang(f"@{seat + 1} ", f"{who}: {'; '.join(facts)}" if facts else who)
    return lines


def _state(view: Json, seat: int) -> list[str]:
    character = view["crew"][seat]
    if seat == view["intruder_player"]:
        return ["plays the intruders", counted(view["intruder_cards"], "card")]
    if character["status"] == "dead" and character["death"]:
        return [f"died {HARMS[character['death']]}"]
    if character["status"] != "awake":
        return [character["status"]]
    if not character["role"]:
        return []
    pod = character["pod"]
    return [
        f"in pod {pod}" if pod else f"in room {character['room']}",
        *["first player"] * (seat == view["first_player"] and len(view["crew"]) > 1),
        *["passed"] * character["passed"],
        f"hand {character['hand_size']}, deck {character['deck_size']}",
    ]


def _health(character: Json) -> list[str]:
    light, contamination = character["light_wounds"], character["contamination"]
    total, infected = sum(contamination.values()), contamination["infected"]
    known = f" ({infected} infected)" if infected else ""
    facts = [
        counted(light, "light wound") if light else "",
        *[f"{title(it)} wound" for it in character["wounds"]],
        *[f"{title(it)} wound (dressed)" for it in character["dressed"]],
        f"{total} contamination{known}" if total else "",
        "slimed" * character["slimed"],
        "carries a larva" * character["larva"],
        "Signal sent" * character["signal"],
    ]
    return [it for it in facts if it]


def _belongings(view: Json, character: Json, names: Sequence[str], box: Box) -> list[str]:
    held = []
    for slug in character["held"]:
        notes = []
        if box.items[n.ITEMS.index(slug)].weapon is not None:
            notes.append(f"{view['ammo'].get(slug, 0)} ammo")
        notes += ["Magazine"] * (view["magazine"] == slug)
        notes += ["Autoloader"] * (slug == "assault-rifle" and view["autoloader"])
        notes += ["taped"] * any(slug in pair for pair in character["taped"])
        held.append(naming.item(slug, names) + (f" ({', '.join(notes)})" if notes else ""))
    facts = [f"holds {', '.join(held)}"] if held else []
    if character["items"] and "inventory" not in character:
        facts.append(f"has {naming.items(character['items'], names)}")
    return facts


def _shared(character: Json, names: Sequence[str]) -> list[str]:
    """Another's secrets, which the view has only in co-op or at the end."""
    facts = []
    if character.get("inventory"):
        facts.append(f"has {naming.items(character['inventory'], names)}")
    if character.get("hand") and character["status"] == "awake":
        facts.append(f"in hand {naming.cards(character['hand'])}")
    return facts + [f"objective {title(it)}" for it in objectives(character)]


def own(view: Json, names: Sequence[str], box: Box) -> list[str]:
    seat, lines = view["seat"], list[str]()
    if seat is not None and seat == view["intruder_player"]:
        lines += entry("Hand", [naming.card(it) for it in view["intruder_hand"]] or ["empty"])
    elif seat is not None:
        me = view["crew"][seat]
        if me["role"] and me["status"] == "awake":
            lines += entry("Hand", tally([naming.card(it) for it in me["hand"]]) or ["empty"])
        lines += entry("Items", tally([naming.item(it, names) for it in me["inventory"]]))
        lines += entry("Quests", [f"{title(it)} ({activation(it, box)})" for it in me["quests"]])
        for wound in dict.fromkeys(me["wounds"]):
            lines += entry("Wounds", [f"{title(wound)}: {texts.WOUNDS[wound]}"])
        for place, card in enumerate(objectives(me)):
            lines += entry(
                "  or" if place else "Goal", [f"{title(card)}: {texts.OBJECTIVES[card]}"]
            )
    return lines + entry("Seen", ["; ".join(seen)] if (seen := _learnt(view, names)) else [])


def _learnt(view: Json, names: Sequence[str]) -> list[str]:
    """The faces that the viewer has seen of pieces that lie face down."""
    seen = [f"engine {number} {it}" for number, it in enumerate(view["engines"], 1) if it]
    if view["coordinates"]:
        seen.append(f"coordinates {naming.coordinates(view['coordinates'])}")
    if view["step"] == "over":  # all is face up now, and the rest no longer matters
        return seen
    for room, tile in view["tiles"].items():
        if int(room) not in view["explored"] and view["tiles_seen"].get(room) != "all":
            seen.append(naming.room(int(room), tile))
    for room, token in view["tokens"].items():
        if int(room) not in view["explored"]:
            seen.append(f"token {naming.exploration(token)} in room {room}")
    seen += [f"next event {title(it)}" for it in view["decks"]["events"]["top"] if it]
    for glimpse in view["glimpses"]:
        if glimpse["objective"]:
            verb = "kept" if glimpse["sure"] else "was dealt"
            seen.append(f"{names[glimpse['other']]} {verb} {title(glimpse['objective'])}")
    for name, deck in view["decks"].items():
        if under := [card for card in deck["under"] if card]:
            faces = naming.items(under, names) if name in n.COLOURS else naming.cards(under)
            seen.append(f"under the {name} deck, {faces}")
    return seen
