"""The characters' boards in text: what all can see of each, and the viewer's own."""

from collections.abc import Sequence

from gamenight.core.engine.narrator import counted
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.text.naming import Naming, exploration
from gamenight.games.nemesis.text.phrases import coordinates, hang, objectives, tally, tidy
from gamenight.games.nemesis.text.terminal import markers


def entry(heading: str, parts: Sequence[str]) -> list[str]:
    """Nothing, if there are no parts."""
    return hang(f"{heading:<8} ", ", ".join(parts)) if parts else []


def crew(view: Json, naming: Naming) -> list[str]:
    lines = []
    for seat, character in enumerate(view["crew"]):
        role = naming.title(character["role"]) if character["role"] else "no character yet"
        name = naming.players[seat]
        who = f"{tidy(name)}{' (you)' if seat == view['seat'] else ''}"
        who += "" if name == f"the {role}" else f", {role}"
        if trait := naming.trait_of.get(character["role"]):
            who += f" ({trait.title})"
        facts = _state(view, seat, naming)
        if character["role"] and character["status"] != "dead":
            facts += markers.of_character(character, naming) + _health(character, naming)
            facts += _belongings(view, character, naming)
        if seat != view["seat"]:
            facts += _shared(character, naming)
        lines += hang(f"@{seat + 1} ", f"{who}: {'; '.join(facts)}" if facts else who)
    return lines


def _state(view: Json, seat: int, naming: Naming) -> list[str]:
    character = view["crew"][seat]
    if seat == view["intruder_player"]:
        return ["plays the intruders", counted(view["intruder_cards"], "card")]
    if character["status"] == "dead" and character["death"]:
        return [f"died {naming.harms[character['death']]}"]
    if character["status"] != "awake":
        return [character["status"]]
    if not character["role"]:
        return []
    pod = character["pod"]
    return [
        f"in pod {pod}" if pod else f"in {naming.room(character['room'])}",
        *["first player"] * (seat == view["first_player"] and len(view["crew"]) > 1),
        *["passed"] * character["passed"],
        f"hand {character['hand_size']}, deck {character['deck_size']}",
    ]


def _health(character: Json, naming: Naming) -> list[str]:
    light, contamination = character["light_wounds"], character["contamination"]
    total, infected = sum(contamination.values()), contamination["infected"]
    known = f" ({infected} infected)" if infected else ""
    facts = [
        counted(light, "light wound") if light else "",
        *[f"{naming.title(it)} wound" for it in character["wounds"]],
        *[f"{naming.title(it)} wound (dressed)" for it in character["dressed"]],
        f"{total} contamination{known}" if total else "",
        "slimed" * character["slimed"],
        "carries a larva" * character["larva"],
        "Signal sent" * character["signal"],
    ]
    return [it for it in facts if it]


def _item(view: Json, character: Json, slug: str, naming: Naming) -> str:
    """With its ammo, and what is fitted or taped to it."""
    notes = [f"{view['ammo'].get(slug, 0)} ammo"] * (naming.items[slug].weapon is not None)
    for item in naming.rules.items:
        if (fit := item.fitting) and slug == (view[fit.key] and (fit.only or view[fit.key])):
            notes.append(fit.key.rstrip("_0123456789").replace("_", " ").title())
    notes += ["taped"] * any(slug in pair for pair in character["taped"])
    return naming.item(slug) + (f" ({', '.join(notes)})" if notes else "")


def _weapons_apart(slugs: Sequence[str], naming: Naming) -> tuple[list[str], list[str]]:
    """A weapon that needs no hand is shown with those that are held."""
    weapons = [it for it in slugs if it in naming.items and naming.items[it].weapon]
    return weapons, [it for it in slugs if it not in weapons]


def _belongings(view: Json, character: Json, naming: Naming) -> list[str]:
    weapons, others = _weapons_apart(character["items"], naming)
    held = [_item(view, character, it, naming) for it in character["held"] + weapons]
    facts = [f"holds {', '.join(held)}"] if held else []
    if others and "inventory" not in character:
        facts.append(f"has {naming.item_list(others)}")
    return facts


def _shared(character: Json, naming: Naming) -> list[str]:
    """Another's secrets, which the view has only in co-op or at the end."""
    facts = []
    if others := _weapons_apart(character.get("inventory", ()), naming)[1]:
        facts.append(f"has {naming.item_list(others)}")
    if character.get("hand") and character["status"] == "awake":
        facts.append(f"in hand {naming.card_list(character['hand'])}")
    return facts + [f"objective {naming.title(it)}" for it in objectives(character)]


def own(view: Json, naming: Naming) -> list[str]:
    seat, lines = view["seat"], list[str]()
    if seat is not None and seat == view["intruder_player"]:
        lines += entry("Hand", [naming.card(it) for it in view["intruder_hand"]] or ["empty"])
    elif seat is not None:
        me = view["crew"][seat]
        if me["role"] and me["status"] == "awake":
            lines += entry("Hand", tally([naming.card(it) for it in me["hand"]]) or ["empty"])
        lines += entry("Items", tally([naming.item(it) for it in me["inventory"]]))
        lines += entry(
            "Quests", [f"{naming.title(it)} ({naming.activation(it)})" for it in me["quests"]]
        )
        for wound in dict.fromkeys(me["wounds"]):
            lines += entry("Wounds", [f"{naming.title(wound)}: {naming.wounds[wound].text}"])
        for place, card in enumerate(objectives(me)):
            lines += entry(
                "  or" if place else "Goal",
                [f"{naming.title(card)}: {naming.objectives[card].text}"],
            )
    return lines + entry("Seen", ["; ".join(seen)] if (seen := _learnt(view, naming)) else [])


def _learnt(view: Json, naming: Naming) -> list[str]:
    """The faces that the viewer has seen of pieces that lie face down."""
    seen = [f"engine {number} {it}" for number, it in enumerate(view["engines"], 1) if it]
    if view["coordinates"]:
        seen.append(f"coordinates {coordinates(view['coordinates'])}")
    if view["step"] == "over":  # all is face up now, and the rest no longer matters
        return seen
    for room, tile in view["tiles"].items():
        if int(room) not in view["explored"] and view["tiles_seen"].get(room) != "all":
            seen.append(f"{naming.room(int(room))} ({room}) is {naming.tile(tile)}")
    for room, token in view["tokens"].items():
        if int(room) not in view["explored"] or view["tokens_seen"][room] != "all":
            seen.append(f"token {exploration(token)} in {naming.room(int(room))} ({room})")
    seen += [f"next event {naming.title(it)}" for it in view["decks"]["events"]["top"] if it]
    for glimpse in view["glimpses"]:
        if glimpse["objective"]:
            verb = "kept" if glimpse["sure"] else "was dealt"
            seen.append(
                f"{naming.players[glimpse['other']]} {verb} {naming.title(glimpse['objective'])}"
            )
    for name, deck in view["decks"].items():
        if under := [card for card in deck["under"] if card]:
            faces = naming.item_list(under) if name in ids.COLOURS else naming.card_list(under)
            seen.append(f"under the {name} deck, {faces}")
    return seen
