"""What the control for each action says: its name, its cost, and what it does."""

from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.effects.triggers import ExtraCost, RoomCost
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.text import declarations
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.phrases import PLACES, capital, injuries
from gamenight.games.nemesis.text.prompts import in_combat
from gamenight.games.nemesis.views.view import prompt_fields

_FIXED: Final = {
    "pass": "Pass: Take no more actions this turn.",
    "launch": "Launch the pod",
    "wait": "Wait in the pod, which is a pass",
    "step-out": "Step out of the pod and take a round",
    "leave-on-top": "Leave it on top",
    "put-under": "Put it under the deck",
    "reroll": "Roll again",
    "set working": "Leave the engine working",
    "set damaged": "Leave the engine damaged",
}
# Accept, decline and done, by the step that they answer.
_ANSWERS: Final = {
    "accept": {
        "consent": "Agree to move",
        "confirm": "Accept the deal",
        "declare": "Scan your hand too",
        "offer-overcharge": "Spend 1 more ammo",
        "offer-autoloader": "Fit it now: The rifle holds 1 more ammo, and gains 1.",
        "offer-takeover": "Play the intruders",
    },
    "decline": {
        "consent": "Refuse to move",
        "confirm": "Refuse the deal",
        "offer": "No deal",
        "declare": "Do not scan your hand",
        "interrupt": "Let it happen",
        "defend": "Take the attack",
        "discard-action-card": "Discard nothing: you hold no Action card",
        "offer-scanner": "Keep the roll",
        "offer-reroll": "Keep the roll",
        "offer-overcharge": "Save the ammo",
        "offer-autoloader": "Keep it loose: Fitting it later takes an action.",
        "offer-takeover": "Only watch",
    },
    "done": {
        "discard-any": "Keep the cards in hand",
        "discard-to-draw": "Keep the rest, and draw",
        "keep-one-card": "Keep the last card",
        "offer": "Make this offer",
        "declare": "Nobody else",
        "switch-doors": "Leave the other doors as they are",
    },
}


def label(action: str, view: Json, naming: Naming) -> str:
    verb, _, slug = action.partition(" ")
    for pack in naming.rules.catalog.packs:
        if worded := pack.labels.get(f"{view['step']}: {action}") or pack.labels.get(action):
            return worded
        if verb in pack.labels and (face := naming.shown.faces.get(slug)):
            return pack.labels[verb].format(shown=face.title, shown_text=face.text)
    if action in _FIXED:
        return _FIXED[action]
    if action in _ANSWERS:
        return _ANSWERS[action].get(view["step"], action.title())
    if action in naming.basic_actions or verb in ("play", "use", "intrude"):
        return _act(action, view, naming)
    if verb == "drop":
        fate = "It stays in this room." if naming.items[slug].sample else "It is discarded."
        return f"Drop {naming.item(slug)} (free): {fate}"
    if verb == "give":
        return f"Give {naming.item(slug)}"
    if verb in ("pay", "discard", "put-under"):
        opening = {"pay": "Pay with", "discard": "Discard", "put-under": "Put under the deck:"}
        return f"{opening[verb]} {naming.card(slug)}"
    if verb == "keep" and slug in naming.rules.names.objectives:
        return f"Keep {naming.title(slug)}: {naming.objectives[slug].text}"
    if verb in ("keep", "make"):
        return f"{verb.title()} {naming.item(slug)}: {naming.items[slug].text}"
    if verb == "resolve":
        return (
            f"Resolve {naming.card(slug)}: {(naming.events.get(slug) or naming.attacks[slug]).text}"
        )
    if verb == "character":
        role = naming.characters[slug]
        own = [it.name for it in role.cards for _ in range(naming.cards[it.name].copies)]
        trait = naming.trait_of.get(slug)
        more = f". {trait.title}: {trait.text}" if trait else ""
        return f"{role.title}, with the {role.weapon.title}: {naming.card_list(own)}{more}"
    if view["step"] == "break-eggs":
        return _egg(action, view)
    return _target(action, view, naming)


def _act(action: str, view: Json, naming: Naming) -> str:
    verb, _, slug = action.partition(" ")
    name = declarations.act(action, naming)
    if verb == "intrude":
        return f"Play {name}: {naming.intruder_cards[slug].text}"
    price = _cost(action, view, naming)
    if slug:
        effect = (naming.cards[slug] if verb == "play" else naming.items[slug]).text
        return f"{verb.title()} {name} (cost {price}): {effect}"
    seat = view["go"]
    if seat is not None and action == "room-action":
        tile = view["tiles"][str(view["crew"][seat]["room"])]
        return f"{name} (cost {price}): {naming.rooms[tile].text}"
    if seat is not None and action == "move" and in_combat(view, seat):
        return f"Escape (cost {price}): Each intruder here attacks you, and then you go next door."
    return f"{name} (cost {price}): {naming.basic_actions[action].text}"


def _cost(action: str, view: Json, naming: Naming) -> int:
    """As printed, and with what a wound adds to it. A reaction is free."""
    definition, seat = naming.action(action), view["go"]
    if definition is None or definition.effect is None:
        return 0
    if seat is not None and action == "room-action":
        for it in naming.rooms[view["tiles"][str(view["crew"][seat]["room"])]].triggers:
            if isinstance(it, RoomCost):
                return int(naming.rules.rulings[it.cost.name])
    wounds = set() if seat is None else set(view["crew"][seat]["wounds"])
    extras = [it for wound in wounds for it in naming.wounds[wound].triggers]
    return definition.cost + sum(
        isinstance(it, ExtraCost) and it.concerns(definition, in_combat(view, seat))
        for it in extras
    )


def _egg(action: str, view: Json) -> str:
    if action == "eggs":
        return f"One of the Nest's own: It has {view['nest_eggs']}, and is destroyed with the last."
    lying = view["objects"].get(str(prompt_fields(view)["room"]), [])
    return f"A dropped egg: The floor has {lying.count('egg')}."


def _target(action: str, view: Json, naming: Naming) -> str:
    verb, _, slug = action.partition(" ")
    first = view["declared"][0] if view["declared"] else ""
    here = None if view["go"] is None else view["crew"][view["go"]]["room"]
    name = declarations.target(action, first, naming, here)
    if verb == "player":
        return name
    notes = []
    if verb == "room":
        name = naming.room_in(view, int(slug))
        notes = [naming.intruder(it) for it, lair in view["lairs"].items() if lair == int(slug)]
        notes += ["on fire"] * (int(slug) in view["fire"])
    elif verb in ("corridor", "through"):
        if view["step"].startswith("switch-") or "way door" in view["declared"]:
            name = f"{'open' if slug in view['closed'] else 'close'} the door of {name}"
        else:
            notes = [f"door {it}" for it in ("closed", "destroyed") if slug in view[it]]
    elif verb == "intruder":
        notes = [naming.room_in(view, view["lairs"][slug])] if slug in view["lairs"] else []
        notes.append(injuries(view["injuries"].get(slug, 0)))
        if view["step"] == "next-intruder":
            waiting = dict(zip(view["about"][2::2], view["about"][3::2], strict=True))
            if harm := waiting.get(naming.rules.names.intruders.index(slug)):
                notes.append(f"about to take {harm}")
    elif verb == "item" and slug in view["ammo"]:
        notes = [f"{view['ammo'][slug]} ammo"]
    elif verb == "pod":
        notes = ["now unlocked" if int(slug) in view["unlocked"] else "now locked"]
    elif verb == "destination" and view["coordinates"]:
        notes = [PLACES[ids.leads_to(view["coordinates"], slug)]]
    return capital(name) + (f": {', '.join(notes)}" if notes else "")
