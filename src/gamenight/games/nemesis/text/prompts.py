"""Who is asked, and what. A prompt names its seats, so that it is right for any viewer."""

from typing import Final

from gamenight.core.engine.narrator import counted, joined
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.turn import ACTIONS_PER_ROUND, EXTRA_ACTIONS
from gamenight.games.nemesis.engine.ship import CORRIDORS
from gamenight.games.nemesis.text import declarations
from gamenight.games.nemesis.text.declarations import ROOM_ACTIONS
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.views.view import prompt_fields

# What follows the names, for the steps that need no more than that.
_PLAIN: Final = {
    "choose-role": "to choose a character",
    "choose-objectives": "to keep one objective, now that the first intruder is here",
    "discard-any": "may discard cards, to draw more at the start of the next turn",
    "discard-to-draw": "may discard cards, to draw that many and one more",
    "discard-action-card": "to discard an Action card",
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

# What each later step of an action chooses, after a `way`. Cards and rooms have their own `asks`.
_CHOICES: Final[dict[str, tuple[str, ...]]] = {
    "way break-door": ("a door",),
    "way door": ("a door",),
    "way look-at-tile": ("a room to look at",),
    "way shoot": ("a weapon", "a target"),
    "way escape": ("where to go", "a corridor"),
    "way craft": ("what to make", "the first ingredient", "the second ingredient"),
    "way ignite": ("an item to burn",),
    "way load": ("a weapon",),
    "way drive-off": ("a target",),
    "way dress": ("a wound",),
    "way heal": ("a wound",),
    "way tape": ("an item", "the other item"),
    "way set-destination": ("a destination",),
    "way move": ("an intruder", "an exit"),
    "way attack": ("an intruder", "its victim"),
}


def prompt(view: Json, naming: Naming) -> str:
    step = view["step"]
    if not view["asked"]:
        return "The game is over." if step == "over" else "Waiting for a roll or a draw."
    # One who is asked along with others sees this above their own secrets.
    asked = [view["seat"]] if view["seat"] in view["asked"] else view["asked"]
    who = joined([naming.players[seat] for seat in asked])
    return f"{who} {_PLAIN.get(step) or _task(step, view, naming)}."


def _task(step: str, view: Json, naming: Naming) -> str:
    about, names, players = prompt_fields(view), naming.rules.names, naming.players
    declared = _so_far(view, naming) if view["declared"] else ""
    intruder = naming.intruder(names.intruders[about["intruder"]]) if "intruder" in about else ""
    room = naming.room_in(view, about["room"]) if "room" in about else ""
    for pack in naming.rules.catalog.packs:
        if step in pack.prompts:
            noise = ids.NOISE_FACES[about["noise"]].title() if "noise" in about else ""
            return pack.prompts[step].format_map(about | {"intruder": intruder, "noise": noise})
    if step == "round":
        return _round(view, about["seat"])
    if step == "declare":
        return f"to choose {_next_choice(view, naming)}, for {declared}"
    if step == "pay":
        return f"to discard {counted(about['owed'], 'Action card')}, to pay for {declared}"
    if step == "consent":
        return f"to say whether to be moved by {players[view['go']]}'s {declared}"
    if step == "interrupt":
        answered = "Interruption" if about["played"] else declared
        return f"may interrupt {players[about['answered']]}'s {answered}"
    if step == "choose-noise":
        return f"to put noise in a corridor of {room}, for Careful move"
    if step == "offer-scanner":
        face = ids.NOISE_FACES[about["face"]].title()
        return f"may discard an Action card to reroll the noise ({face}) with the Motion Scanner"
    if step == "offer-reroll":
        face = naming.shown.combat_faces[ids.COMBAT_FACES[about["face"]]]
        return f"may reroll the combat die, which shows {face}"
    if step == "defend":
        blow = "attack" if about["card"] == NONE else naming.title(names.attacks[about["card"]])
        return f"may defend against {intruder}'s {blow}"
    if step == "choose-attack":
        attack = f"{intruder}'s attack on {players[about['target']]}"
        if len(view["decks"]["attacks"]["drawn"]) > 2:
            return f"to put a card under the deck, before {attack}"
        return f"to choose the card for {attack}"
    if step == "break-eggs":
        eggs = counted(about["count"], "egg")
        return f"to choose which egg breaks, with {eggs} to break in the Nest"
    if step == "next-intruder":
        return (
            f"to choose which intruder {'is driven off' if about['retreat'] else 'is checked'} next"
        )
    if step == "set-engine":
        return f"to leave engine {about['engine'] + 1} working or damaged"
    if step == "close-door":
        return f"to move a door token, to close {naming.corridor(CORRIDORS[about['door']])}"
    if step == "switch-doors":
        return f"to open or close doors of {room}"
    return _trade(step, view, naming)


def _round(view: Json, seat: int) -> str:
    if seat == view["intruder_player"]:
        return "to play an intruder card, or pass"
    if view["crew"][seat]["pod"]:
        return "to launch the pod, wait in it, or step out"
    if view["tireless"]:
        return "to take any number of actions, and then pass"
    allowed = ACTIONS_PER_ROUND + view.get(EXTRA_ACTIONS.name, 0)
    return f"to take action {view['actions_taken'] + 1} of {allowed}, or pass"


def _so_far(view: Json, naming: Naming) -> str:
    first, *rest = view["declared"]
    here = view["crew"][view["go"]]["room"]
    targets = ", ".join([declarations.target(it, first, naming, here) for it in rest])
    name = "Escape" if first == "move" and in_combat(view, view["go"]) else None
    return (name or declarations.act(first, naming)) + (f" ({targets})" if rest else "")


def in_combat(view: Json, seat: int) -> bool:
    return view["crew"][seat]["room"] in view["lairs"].values()


def _next_choice(view: Json, naming: Naming) -> str:
    declared = view["declared"]
    if declared[0] == "careful-move" and len(declared) == 2 and _needs_corridor(view):
        return "the corridor to go through"
    here = view["tiles"].get(str(view["crew"][view["go"]]["room"]))
    steps = [it for it in declared if not it.startswith("through")]
    for done, step in enumerate(steps[::-1]):
        piece = naming.rooms.get(here) if step in ROOM_ACTIONS else naming.action(step)
        asks = _CHOICES.get(step, ()) if piece is None else piece.asks
        if done < len(asks):
            return asks[done]
    return "an option"


def _needs_corridor(view: Json) -> bool:
    """Whether twin corridors, both passable, lead to the unexplored room just declared."""
    room = int(view["declared"][1].split()[1])
    low, high = sorted([room, view["crew"][view["go"]]["room"]])
    twins = [f"{low}-{high}a", f"{low}-{high}b"]
    passable = all(it in CORRIDORS and it not in view["closed"] for it in twins)
    return passable and room not in view["explored"]


def _trade(step: str, view: Json, naming: Naming) -> str:
    if step not in ("offer", "confirm"):
        raise KeyError(step)
    side = view["traders"].index(prompt_fields(view)["seat"])
    other = naming.players[view["traders"][1 - side]]
    task = (
        f"to list what to give {other}" if step == "offer" else f"to settle the deal with {other}"
    )
    if view["offers"] is None:
        return task
    sides = zip(view["traders"], view["offers"], strict=True)
    terms = [
        f"{naming.players[seat]} would give {naming.item_list(given)}"
        for seat, given in sides
        if given or step == "confirm"
    ]
    return f"{task}: {joined(terms)}" if terms else task
