"""Who is asked, and what. A prompt names its seats, so that it is right for any viewer."""

from collections.abc import Sequence
from typing import Final

from gamenight.core.engine.narrator import counted, joined
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.ship import CORRIDORS
from gamenight.games.nemesis.components.texts import title
from gamenight.games.nemesis.narration import declarations, naming
from gamenight.games.nemesis.narration.declarations import ROOM_ACTIONS
from gamenight.games.nemesis.narration.naming import FACES
from gamenight.games.nemesis.rules.turn import ACTIONS_PER_ROUND

# What follows the names, for the steps that need no more than that.
_PLAIN: Final = {
    "choose-role": "to choose a character",
    "choose-objectives": "to keep one objective, now that the first intruder is here",
    "discard-any": "may discard cards, to draw more at the start of the next turn",
    "discard-to-draw": "may discard cards, to draw that many and one more",
    "discard-action-card": "to discard an Action card, because of the smoke",
    "keep-one-card": "to discard intruder cards, keeping one at most",
    "keep-item": "to keep one item from the search",
    "make-room": "to drop something, having too much to hold",
    "launch-or-wait": "to launch the pod, or wait in it",
    "place-event": "to leave the next event on top, or put it under the deck",
    "offer-overcharge": "may spend 1 more ammo for 1 more injury",
    "offer-autoloader": "may fit the Autoloader to the Assault Rifle now",
    "offer-takeover": "may take over the intruders",
    "choose-event": "to choose which event happens",
}

_WHERE: Final = "where to go"
_WEAPON: Final = "a weapon"
_TARGET: Final = "a target"
_DOOR: Final = "a door"
# What each later step of an action chooses, by the last of its steps that is listed here.
_CHOICES: Final[dict[str, tuple[str, ...]]] = {
    "move": (_WHERE, "a corridor"),
    "careful-move": (_WHERE, "the corridor to put noise in"),
    "shoot": (_WEAPON, _TARGET),
    "melee": (_TARGET,),
    "pick-up": ("an object",),
    "craft": ("what to make", "the first ingredient", "the second ingredient"),
    "activate": ("a quest item", "the item to give up for it"),
    "play search": ("a deck",),
    "play scavenging": ("a deck",),
    "play reload": (_WEAPON,),
    "play order": ("who is to move", "where they go", "a corridor"),
    "play reconnaissance": (_WHERE, "a corridor"),
    "play technical-corridors": (_WHERE,),
    "play suppressive-fire": (_WEAPON, "who moves", "the room", "a corridor"),
    "play covering-fire": (_WEAPON, "who moves", "the room", "a corridor"),
    "play taking-aim": (_WEAPON, _TARGET),
    "play full-auto": (_WEAPON, _TARGET),
    "play intranet": ("a computer room",),
    "use bandages": ("a patient",),
    "use medkit": ("a patient",),
    "use grenade": (_TARGET, "a room"),
    "use molotov-cocktail": ("a room",),
    "use alcohol": ("a card to scan",),
    "use chemicals": (_WEAPON,),
    "use extended-magazine": (_WEAPON,),
    "use plasma-torch": (_DOOR,),
    "use security-key": ("a room",),
    "use flashlight": ("a deck",),
    "use taser": (_TARGET,),
    "use decoy": ("the room to lure intruders to",),
    "use smoke-grenade": (_WHERE, "a corridor"),
    "use technical-corridors-plans": (_WHERE,),
    "use space-suit": (_WHERE,),
    "use recon-drone": ("a room to look at",),
    "use nemesis-plans": ("a room to look at", "another room to look at"),
    "way break-door": (_DOOR,),
    "way door": (_DOOR,),
    "way look-at-tile": ("a room to look at",),
    "way shoot": (_WEAPON, _TARGET),
    "way escape": (_WHERE, "a corridor"),
    "way craft": ("what to make", "the first ingredient", "the second ingredient"),
    "way ignite": ("an item to burn",),
    "way load": (_WEAPON,),
    "way drive-off": (_TARGET,),
    "way dress": ("a wound",),
    "way heal": ("a wound",),
    "way tape": ("an item", "the other item"),
    "way set-destination": ("a destination",),
    "way move": ("an intruder", "an exit"),
    "way attack": ("an intruder", "its victim"),
    # A room's action, by its tile
    "armory": (_WEAPON,),
    "emergency-room": ("a treatment",),
    "evacuation-a": ("a pod",),
    "evacuation-b": ("a pod",),
    "fire-control": ("a room to douse",),
    "laboratory": ("an object to study",),
    "storage": ("a deck",),
    "airlock-control": ("a room to seal",),
    "canteen": ("whether to scan",),
    "command-center": ("a room",),
    "hatch-control": ("a pod to lock or unlock",),
    "monitoring-room": ("a room to look at",),
    "shower-room": ("whether to scan",),
}


def prompt(view: Json, names: Sequence[str]) -> str:
    step = view["step"]
    if not view["asked"]:
        return "The game is over." if step == "over" else "Waiting for a roll or a draw."
    # One who is asked along with others sees this above their own secrets.
    asked = [view["seat"]] if view["seat"] in view["asked"] else view["asked"]
    who = joined([names[seat] for seat in asked])
    return f"{who} {_PLAIN.get(step) or _task(step, view, names)}."


def _task(step: str, view: Json, names: Sequence[str]) -> str:
    about = view["about"]
    if step == "round":
        return _round(view, about[0])
    if step == "declare":
        return f"to choose {_next_choice(view)}, for {_so_far(view, names)}"
    if step == "pay":
        return f"to discard {counted(about[1], 'Action card')}, to pay for {_so_far(view, names)}"
    if step == "consent":
        return f"to say whether to be moved by {names[view['go']]}'s {_so_far(view, names)}"
    if step == "interrupt":
        answered = "Interruption" if about[2] else _so_far(view, names)
        return f"may interrupt {names[about[1]]}'s {answered}"
    if step == "choose-noise":
        return f"to put noise in a corridor of {naming.room_in(view, about[1])}, for Careful move"
    if step == "offer-scanner":
        face = n.NOISE_FACES[about[1]].title()
        return f"may discard an Action card to reroll the noise ({face}) with the Motion Scanner"
    if step == "offer-reroll":
        return f"may reroll the combat die, which shows {FACES[n.COMBAT_FACES[about[4]]]}"
    if step == "defend":
        blow = "attack" if about[2] == n.NONE else title(n.ATTACKS[about[2]])
        return f"may defend against {naming.intruder(n.INTRUDERS[about[1]])}'s {blow}"
    if step == "choose-attack":
        attack = f"{naming.intruder(n.INTRUDERS[about[1]])}'s attack on {names[about[2]]}"
        if len(view["decks"]["attacks"]["drawn"]) > 2:
            return f"to put a card under the deck, before {attack}"
        return f"to choose the card for {attack}"
    if step == "break-eggs":
        return f"to choose which egg breaks, with {counted(about[2], 'egg')} to break in the Nest"
    if step == "next-intruder":
        return f"to choose which intruder {'is driven off' if about[1] else 'is checked'} next"
    if step == "set-engine":
        return f"to leave engine {about[1] + 1} working or damaged"
    if step == "close-door":
        return f"to move a door token, to close {naming.corridor(CORRIDORS[about[1]])}"
    if step == "switch-doors":
        return f"to open or close doors of {naming.room_in(view, about[1])}"
    return _trade(step, view, names)


def _round(view: Json, seat: int) -> str:
    if seat == view["intruder_player"]:
        return "to play an intruder card, or pass"
    if view["crew"][seat]["pod"]:
        return "to launch the pod, wait in it, or step out"
    if view["tireless"]:
        return "to take any number of actions, and then pass"
    return f"to take action {view['actions_taken'] + 1} of {ACTIONS_PER_ROUND}, or pass"


def _so_far(view: Json, names: Sequence[str]) -> str:
    first, *rest = view["declared"]
    targets = ", ".join([declarations.target(it, first, names) for it in rest])
    name = "Escape" if first == "move" and in_combat(view, view["go"]) else None
    return (name or declarations.act(first, names)) + (f" ({targets})" if rest else "")


def in_combat(view: Json, seat: int) -> bool:
    return view["crew"][seat]["room"] in view["lairs"].values()


def _next_choice(view: Json) -> str:
    declared = view["declared"]
    if declared[0] == "careful-move" and len(declared) == 2 and _needs_corridor(view):
        return "the corridor to go through"
    here = view["tiles"].get(str(view["crew"][view["go"]]["room"]))
    steps = [here if it in ROOM_ACTIONS else it for it in declared if not it.startswith("through")]
    for done, step in enumerate(steps[::-1]):
        if done < len(_CHOICES.get(step, ())):
            return _CHOICES[step][done]
    return "an option"


def _needs_corridor(view: Json) -> bool:
    """Whether twin corridors, both passable, lead to the unexplored room just declared."""
    room = int(view["declared"][1].split()[1])
    low, high = sorted([room, view["crew"][view["go"]]["room"]])
    twins = [f"{low}-{high}a", f"{low}-{high}b"]
    passable = all(it in CORRIDORS and it not in view["closed"] for it in twins)
    return passable and room not in view["explored"]


def _trade(step: str, view: Json, names: Sequence[str]) -> str:
    if step not in ("offer", "confirm"):
        raise KeyError(step)
    side = view["traders"].index(view["about"][0])
    other = names[view["traders"][1 - side]]
    task = (
        f"to list what to give {other}" if step == "offer" else f"to settle the deal with {other}"
    )
    if view["offers"] is None:
        return task
    sides = zip(view["traders"], view["offers"], strict=True)
    terms = [
        f"{names[seat]} would give {naming.items(given, names)}"
        for seat, given in sides
        if given or step == "confirm"
    ]
    return f"{task}: {joined(terms)}" if terms else task
