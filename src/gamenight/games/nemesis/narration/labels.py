"""What the control for each action says: its name, its cost, and what it does."""

from collections.abc import Sequence
from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import texts
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.box import Box
from gamenight.games.nemesis.components.texts import title
from gamenight.games.nemesis.narration import declarations, naming
from gamenight.games.nemesis.narration.prompts import in_combat
from gamenight.games.nemesis.rules.injuries import NextIntruder

BASIC: Final = {
    "move": "Go next door, rolling noise if it is empty.",
    "careful-move": "Go next door, and then choose where the noise goes.",
    "shoot": "Spend 1 ammo and roll the combat die.",
    "melee": "Attack by hand. Against an intruder you are contaminated, and a miss wounds you.",
    "pick-up": "Take an object that lies here.",
    "trade": "Swap or give items in this room.",
    "craft": "Make a new item from two of yours.",
    "activate": "Make a quest item ready for use.",
}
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
        "switch-doors": "Leave the other doors as they are",
    },
}


def label(action: str, view: Json, names: Sequence[str], box: Box) -> str:
    verb, _, slug = action.partition(" ")
    if action in _FIXED:
        return _FIXED[action]
    if action in _ANSWERS:
        return _ANSWERS[action].get(view["step"], action.title())
    if action in declarations.BASIC or verb in ("play", "use", "intrude"):
        return _act(action, view, names, box)
    if verb == "drop":
        fate = "It stays in this room." if slug in n.ITEMS[n.EGG :] else "It is discarded."
        return f"Drop {naming.item(slug, names)} (free): {fate}"
    if verb == "give":
        return f"Give {naming.item(slug, names)}"
    if verb in ("pay", "discard", "put-under"):
        opening = {"pay": "Pay with", "discard": "Discard", "put-under": "Put under the deck:"}
        return f"{opening[verb]} {naming.card(slug)}"
    if verb == "keep" and slug in n.OBJECTIVES:
        return f"Keep {title(slug)}: {texts.OBJECTIVES[slug]}"
    if verb in ("keep", "make"):
        return f"{verb.title()} {naming.item(slug, names)}: {texts.ITEMS[slug]}"
    if verb == "resolve":
        return f"Resolve {naming.card(slug)}: {(texts.EVENTS | texts.ATTACKS)[slug]}"
    if verb == "character":
        role = box.roles[n.CHARACTERS.index(slug)]
        own = [it for it in role.cards for _ in range(box.cards[n.CARDS.index(it)].copies)]
        return f"{title(slug)}, with the {title(role.weapon)}: {naming.cards(own)}"
    if view["step"] == "break-eggs":
        return _egg(action, view)
    return _target(action, view, names)


def _act(action: str, view: Json, names: Sequence[str], box: Box) -> str:
    verb, _, slug = action.partition(" ")
    name = declarations.act(action, names)
    if verb == "intrude":
        return f"Play {name}: {texts.INTRUDER_CARDS[slug]}"
    price = _cost(action, view, box)
    if slug:
        effect = (texts.CARDS if verb == "play" else texts.ITEMS)[slug]
        return f"{verb.title()} {name} (cost {price}): {effect}"
    seat = view["go"]
    if seat is not None and action == "room-action":
        tile = view["tiles"][str(view["crew"][seat]["room"])]
        return f"{name} (cost {price}): {texts.ROOMS[tile]}"
    if seat is not None and action == "move" and in_combat(view, seat):
        return f"Escape (cost {price}): Each intruder here attacks you, and then you go next door."
    return f"{name} (cost {price}): {BASIC.get(action, 'Use this room.')}"


def _cost(action: str, view: Json, box: Box) -> int:
    """As printed, and with what a wound adds to it. A reaction is free."""
    number, seat = w.ACTIONS.texts.index(action), view["go"]
    if box.acts[number].effect is None:
        return 0
    wounds = [] if seat is None else view["crew"][seat]["wounds"]
    limping = action == "move" and "leg" in wounds and in_combat(view, seat)
    return box.acts[number].cost + limping + (w.is_item_use(number) and "hand" in wounds)


def _egg(action: str, view: Json) -> str:
    if action == "eggs":
        return f"One of the Nest's own: It has {view['nest_eggs']}, and is destroyed with the last."
    lying = view["objects"].get(str(view["about"][1]), [])
    return f"A dropped egg: The floor has {lying.count('egg')}."


def _target(action: str, view: Json, names: Sequence[str]) -> str:
    verb, _, slug = action.partition(" ")
    first = view["declared"][0] if view["declared"] else ""
    name = declarations.target(action, first, names)
    if verb == "player":
        return name
    notes = []
    if verb == "room":
        name = naming.room_in(view, int(slug))
        notes = [naming.intruder(it) for it, lair in view["lairs"].items() if lair == int(slug)]
        notes += ["on fire"] * (int(slug) in view["fire"])
    elif verb in ("corridor", "through"):
        if view["step"] == "switch-doors" or "way door" in view["declared"]:
            name = f"{'open' if slug in view['closed'] else 'close'} the door of {name}"
        else:
            notes = [f"door {it}" for it in ("closed", "destroyed") if slug in view[it]]
    elif verb == "intruder":
        notes = [naming.room_in(view, view["lairs"][slug])] if slug in view["lairs"] else []
        notes.append(naming.injuries(view["injuries"].get(slug, 0)))
        if view["step"] == "next-intruder":
            waiting = NextIntruder(*view["about"]).waiting()
            if harm := waiting.get(n.INTRUDERS.index(slug)):
                notes.append(f"about to take {harm}")
    elif verb == "item" and slug in view["ammo"]:
        notes = [f"{view['ammo'][slug]} ammo"]
    elif verb == "pod":
        notes = ["now unlocked" if int(slug) in view["unlocked"] else "now locked"]
    elif verb == "destination" and view["coordinates"]:
        notes = [naming.PLACES[n.leads_to(view["coordinates"], slug)]]
    return naming.capital(name) + (f": {', '.join(notes)}" if notes else "")
