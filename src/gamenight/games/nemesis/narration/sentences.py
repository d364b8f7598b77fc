"""The log: a sentence for each kind of event."""

from collections.abc import Callable, Sequence
from typing import Final

from gamenight.core.events import Event
from gamenight.core.jsontypes import Json
from gamenight.core.narrator import counted, joined
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import texts
from gamenight.games.nemesis.components.box import Box
from gamenight.games.nemesis.components.texts import title
from gamenight.games.nemesis.narration import declarations, naming

# A {field} is that key of the event's data, as `_worded` names it.
_PLAIN: Final = {
    # Setting up, and turns
    "draft": "{seat} may be the {characters}.",
    "wakes": "{seat} wakes in the Hibernatorium as the {character}.",
    "turn": "Turn {turn} begins, at time {time}.",
    "first-player": "{seat} goes first this turn.",
    "revived": "{seat} is brought back to life in {room}.",
    "passes": "{seat} passes.",
    "event-phase": "Everyone has passed: the Event Phase begins.",
    "chooses-objective": "{seat} settles on one objective.",
    "kept-objective": "{seat} secretly keeps {objective}.",
    # Cards
    "drew": "{seat} gets {card}.",
    "reshuffles": "{seat}'s deck is empty, so the discards are shuffled into a new one.",
    "turns-up": "{seat} turns up {card}.",
    "discards": "{seat} discards {cards}.",
    "pays": "{seat} pays with {card}.",
    "interrupts": "{seat} plays Interruption against {other}.",
    "cancelled": "{seat}'s action is cancelled, and its cost is lost.",
    # Moving, noise and intruders
    "enters": "{seat} moves from room {start} to {room}.",
    "noise": "There is now noise in {corridor}.",
    "already-noisy": "There was noise in {corridor} already: something is coming.",
    "noise-around": "Noise spreads all around {room}.",
    "danger": "Danger in {room}: it draws any idle intruder next door, or else makes noise.",
    "scanner": "{seat} discards {card} to roll again with the Motion Scanner.",
    "encounter": "{seat} has an encounter in {room}, and the noise around it is cleared.",
    "blank": "The bag gives the blank: nothing comes, this time.",
    "no-miniature": "No miniature is free for {kind}, so none appears.",
    "token-added": "A token for {kind} goes into the bag.",
    "appears": "{intruder} appears in {room}!",
    "vanishes": "{intruder} slips out of {room} into the technical corridors.",
    "intruder-moves": "{intruder} moves from room {start} to {room}.",
    "stopped": "{intruder} is stopped by the closed door of {corridor}.",
    "transforms": "{intruder} turns into a Breeder.",
    "infests": "{intruder} leaps on {seat} and leaves the board.",
    "shrugs-off": "{seat} ignores the attack, thanks to {defence}.",
    # Fighting back
    "shoots": "{seat} fires the {item} at {target}, spending {ammo} ammo.",
    "spends-ammo": "{seat} spends {count} ammo from the {item}.",
    "loads": "{seat} loads the {item}, which now has {ammo} ammo.",
    "melee": "{seat} strikes at {target} by hand.",
    "misses": "{seat} does no harm to {target}.",
    "injured": "{intruder} takes {injuries}, and has {total} in all.",
    "intruder-heals": "{intruder} heals, and has {injuries} left.",
    "retreats": "{intruder} retreats by exit {exit}, the number on the event card drawn.",
    "fire-harms": "Fire hurts each intruder in a burning room.",
    "nest-destroyed": "The Nest has no egg left: it is destroyed.",
    "egg-hatches": "An egg hatches in the Nest.",
    "egg-laid": "The Queen lays an egg: the Nest now has {eggs}.",
    "takes-egg": "{seat} takes an egg from the Nest.",
    # Health
    "dressed": "{seat}'s {wound} wound is dressed, and its effect stops.",
    "serious-healed": "{seat}'s {wound} wound is healed.",
    "contaminated": "{seat} is contaminated: the card goes to their discards.",
    "larva": "{seat} now carries a larva.",
    "larva-removed": "{seat} is rid of the larva.",
    "scans": "{seat} scans {cards}.",
    "slimed": "{seat} is covered in slime: from now on, Silence means Danger.",
    "washed": "{seat} is rid of the slime.",
    # The ship
    "fire": "Fire breaks out in {room}.",
    "fire-out": "The fire in {room} goes out.",
    "items-burnt": "Fire consumes all that was left to find in {room}.",
    "malfunction": "A malfunction disables {room}.",
    "repaired": "{seat} repairs the malfunction in {room}.",
    "door-opened": "The door of {corridor} opens.",
    "door-closed": "The door of {corridor} closes.",
    "door-destroyed": "The door of {corridor} is destroyed.",
    "door-token-taken": "No door token is left, so {seat} takes the one from {corridor}.",
    "airlock": "{seat} seals {room}. Unless a door opens, it is vented once all have passed.",
    "airlock-foiled": "The seal is broken, so {room} will not be vented.",
    "vented": "The airlock vents {room}: nothing inside survives.",
    "sets-destination": "{seat} sets the course to destination {destination}.",
    "self-destruct": "The self-destruct starts, at {count}!",
    "self-destruct-stopped": "{seat} stops the self-destruct.",
    "signal": "{seat} sends the Signal.",
    # Looks
    "looks-at-engine": "{seat} looks at engine {engine}.",
    "saw-engine": "{seat} sees that engine {engine} is {condition}.",
    "looks-at-coordinates": "{seat} looks at the coordinates.",
    "looks-at-objective": "{seat} looks at an objective of {other}'s.",
    "saw-objective": "{seat} sees that {other} holds {objective}.",
    "saw-event": "{seat} sees that the next event is {event}.",
    # Items
    "searches": "{seat} searches, drawing from the {deck} deck.",
    "found": "{seat} finds {item}.",
    "kept": "{seat} puts {item} in their inventory.",
    "drops": "{seat} drops {item}.",
    "picks-up": "{seat} picks up {item}.",
    "tapes": "{seat} tapes {items} together, to fill one hand.",
    "crafts": "{seat} crafts the {item}.",
    "activates": "{seat}'s quest item is now active: {item}.",
    "offered": "{seat} would give {items}.",
    "gives": "{seat} gives {items} to {other}.",
    # Leaving, and the end
    "hibernates": "{seat} goes into hibernation.",
    "thwarted": "An intruder is in the room, so {seat} cannot get away.",
    "boards": "{seat} boards pod {pod}.",
    "waits": "{seat} waits in pod {pod}.",
    "steps-out": "{seat} steps out of the pod.",
    "pulled-out": "The intruder's arrival forces {seat} out of the pod.",
    "jump": "The ship jumps.",
    "final-scan": "{seat} has come this far, and is checked for contamination.",
    "pulls-through": "{seat} turned up no contamination, and pulls through.",
}

# The key that decides, the sentence if it is true, and the sentence if it is not.
_EITHER: Final = {
    "consent": ("willing", "{seat} agrees to be moved.", "{seat} refuses, so the action is off."),
    "takeover": (
        "accepted",
        "{seat} takes over the intruders.",
        "{seat} leaves the intruders to themselves.",
    ),
    "attacks": (
        "surprise",
        "{intruder} makes a surprise attack, since {seat} holds too few cards.",
        "{intruder} attacks {seat}.",
    ),
    "intruder-dies": (
        "carcass",
        "{intruder} dies in {room}, leaving a carcass.",
        "{intruder} dies in {room}.",
    ),
    "scanned": ("infected", "A card of {seat}'s is infected!", "A card of {seat}'s is clean."),
    "looks-at-room": (
        "with_token",
        "{seat} looks at the tile and token of {room}.",
        "{seat} looks at the tile of {room}.",
    ),
    "looks-at-event": (
        "put_under",
        "{seat} looks at the next event, and puts it under the deck.",
        "{seat} looks at the next event, and leaves it on top.",
    ),
    "sets-engine": (
        "changed",
        "{seat} changes the state of engine {engine}.",
        "{seat} leaves engine {engine} as it was.",
    ),
    "offers": ("answer", "{seat} answers {other}'s offer.", "{seat} makes {other} an offer."),
    "no-deal": ("offered", "{seat} turns down {other}'s offer.", "{seat} offers {other} no deal."),
    "pod-lock": ("locked", "{seat} locks pod {pod}.", "{seat} unlocks pod {pod}."),
    "pod-launches": ("seats", "Pod {pod} launches with {seats} aboard.", "Pod {pod} leaves empty."),
    "debrief": (
        "survived",
        "{seat} survived, and was playing for {objectives}.",
        "{seat} did not survive, and was playing for {objectives}.",
    ),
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
_DEVELOPMENTS: Final = {
    "larva": "it grows into an Adult",
    "creeper": "it grows into a Breeder",
    "adult": "everyone who is not in combat rolls noise",
    "breeder": "everyone who is not in combat rolls noise",
    "queen": "she turns on anyone in the Nest, or else lays an egg if she can",
    "blank": "another Adult is on its way",
}


def _worded(data: Json, names: Sequence[str]) -> Json:
    """The data, with a name in place of each seat and slug."""
    words = dict(data)
    for key, value in data.items():
        if key in ("seat", "other"):
            words[key] = names[value]
        elif key == "seats":
            words[key] = joined([names[it] for it in value])
        elif key == "room":
            words[key] = naming.room(value, data.get("tile"))
        elif key == "corridor":
            words[key] = naming.corridor(value)
        elif key in ("intruder", "target"):
            words[key], words["kind"] = naming.intruder(value), naming.kind(value)
        elif key == "injuries":
            words[key] = naming.injuries(value)
        elif key == "item" and value:
            words[key] = naming.item(value, names)
        elif key == "items" and isinstance(value, list):
            words[key] = naming.items(value, names)
        elif key == "card" and value not in n.COORDINATES:
            words[key] = naming.card(value)
        elif key == "cards" and isinstance(value, list):
            words[key] = naming.cards(value)
        elif key in ("character", "defence", "event", "objective", "weakness", "wound"):
            words[key] = title(value)
        elif key in ("characters", "objectives"):
            words[key] = " or ".join([title(it) for it in value])
    return words


class _Told:
    """An event: its `data` as stored, and its `words` ready for a sentence."""

    def __init__(self, event: Event, names: Sequence[str], box: Box) -> None:
        self.data = event.data
        self.words = _worded(event.data, names)
        self.names = names
        self.box = box

    def say(self, template: str, **more: object) -> str:
        return template.format_map(self.words | more)


def _pods(e: _Told) -> str:
    sections = [("A", e.data["section_a"]), ("B", e.data["section_b"])]
    pods = [f"pod {pod} in section {letter}" for letter, some in sections for pod in some]
    return f"The escape pods are locked: {joined(pods)}."


def _objective(e: _Told) -> str:
    effect = texts.OBJECTIVES[e.data["objective"]]
    return e.say("{seat} is dealt the objective {objective}: {effect}", effect=effect)


def _declares(e: _Told) -> str:
    what = declarations.announced(e.data["steps"], e.words["room"], e.data["in_combat"], e.names)
    return e.say("{seat} {what}.", what=what)


def _explores(e: _Told) -> str:
    finds = f", with {counted(e.data['items'], 'item')} to find" if e.data["items"] else ""
    return e.say(
        "{seat} explores {room}{finds}. Its token is {token}.",
        finds=finds,
        token=e.data["token"].title(),
    )


def _noise_roll(e: _Told) -> str:
    face = e.data["face"]
    if face == "silence":
        result = "but slime turns it into Danger" if e.data["slimed"] else "and nothing stirs"
        return e.say("{seat} rolls Silence for noise, {result}.", result=result)
    return e.say(
        "{seat} rolls noise {face}." if face.isdigit() else "{seat} rolls Danger for noise."
    )


def _token(e: _Told) -> str:
    held = counted(e.data["cards"], "card")
    return e.say("The bag gives {kind}, numbered {number}; {seat} holds {held}.", held=held)


def _attack_card(e: _Told) -> str:
    card = e.data["card"]
    if e.data["hit"]:
        return f"The attack card is {title(card)}. {texts.ATTACKS[card]}"
    attacker = naming.kind(e.data["intruder"].partition("-")[0])
    return f"The attack card is {title(card)}, which {attacker} cannot use: it misses."


def _endurance(e: _Told) -> str:
    if e.data["result"] == "retreats":
        return e.say("The endurance draw shows a retreat arrow: {intruder} backs off.")
    drawn = " + ".join([it.rpartition("-")[2] for it in e.data["cards"]])
    result = "that is enough" if e.data["result"] == "dies" else "it fights on"
    return e.say(
        "{intruder} draws endurance {drawn} against {injuries}: {result}.",
        drawn=drawn,
        result=result,
    )


def _light_wound(e: _Told) -> str:
    third = " It is the third, and they become a serious one." if e.data["total"] > 2 else ""
    return e.say("{seat} takes a light wound {why}.", why=HARMS[e.data["cause"]]) + third


def _serious_wound(e: _Told) -> str:
    why, effect = HARMS[e.data["cause"]], texts.WOUNDS[e.data["wound"]]
    return e.say("{seat} takes a serious wound {why}: {wound}. {effect}", why=why, effect=effect)


def _event(e: _Told) -> str:
    slug = e.data["event"]
    card = e.box.events[n.EVENTS.index(slug)]
    movers = joined(
        ["the Queen" if it == n.QUEEN else f"{n.KINDS[it].title()}s" for it in card.moves]
    )
    moving = f"{movers} move first, by exit {card.exit}, unless in combat."
    return f"The event is {title(slug)}: {texts.EVENTS[slug]} {moving}"


def _time(e: _Told) -> str:
    opening = ": the hibernation chambers open" * (e.data["time"] == e.box.hibernation)
    return f"Time moves on to {e.data['time']}{opening}." if e.data["time"] else "Time is up."


def _countdown(e: _Told) -> str:
    final = ", and can no longer be stopped" * (e.data["count"] == e.box.irreversible)
    return f"The self-destruct falls to {e.data['count']}{final}."


def _saw_room(e: _Told) -> str:
    token = f", and its token {naming.exploration(e.data['token'])}" if e.data["token"] else ""
    return e.say("{seat} sees the face of {room}{token}.", token=token)


def _weakness(e: _Told) -> str:
    effect = texts.WEAKNESSES[e.data["weakness"]]
    return e.say("{seat} studies the {sample} and reveals {weakness}. {effect}", effect=effect)


def _keeps(e: _Told) -> str:
    kept = e.words["item"] or naming.item(e.data["deck"], e.names)
    rest = ", and puts the other under the deck" * bool(e.data["put_under"])
    return f"{e.words['seat']} keeps {kept}{rest}."


def _cleansed(e: _Told) -> str:
    gone = counted(e.data["count"], f"{e.data['card']} card")
    return e.say("{seat} is rid of {gone} for good.", gone=gone)


def _eggs_destroyed(e: _Told) -> str:
    dropped = e.data.get("dropped", 0)  # older records do not say
    sorts = [(e.data["count"] - dropped, "egg"), (dropped, "dropped egg")]
    return e.say("{room} loses {eggs}.", eggs=joined([counted(k, noun) for k, noun in sorts if k]))


def _engines(e: _Told) -> str:
    found = [f"engine {number} is {it}" for number, it in enumerate(e.data["conditions"], 1)]
    return f"The engines are revealed: {joined(found)}."


def _arrival(e: _Told) -> str:
    place = naming.PLACES[e.data["place"]]
    return e.say("The coordinates are revealed: {destination} leads to {place}.", place=place)


def _pods_unlock(e: _Told) -> str:
    cause = "The first death" if e.data["cause"] == "death" else "The self-destruct"
    return f"{cause} unlocks all the escape pods."


_COMPOSED: Final[dict[str, Callable[[_Told], str]]] = {
    "pods": _pods,
    "objective": _objective,
    "declares": _declares,
    "explores": _explores,
    "noise-roll": _noise_roll,
    "token": _token,
    "attack-card": _attack_card,
    "endurance": _endurance,
    "light-wound": _light_wound,
    "serious-wound": _serious_wound,
    "event": _event,
    "time": _time,
    "countdown": _countdown,
    "saw-room": _saw_room,
    "weakness": _weakness,
    "keeps": _keeps,
    "cleansed": _cleansed,
    "eggs-destroyed": _eggs_destroyed,
    "engines": _engines,
    "arrival": _arrival,
    "pods-unlock": _pods_unlock,
    "draws": lambda e: f"{e.words['seat']} draws {counted(e.data['count'], 'card')}.",
    "combat-roll": lambda e: f"{e.words['seat']} rolls {FACES[e.data['face']]}.",
    "dies": lambda e: f"{e.words['seat']} dies {HARMS[e.data['cause']]}.",
    "destroyed": lambda e: f"The ship is destroyed: {naming.FATES[e.data['cause']]}.",
    "bag": lambda e: f"The bag gives {e.words['kind']}: {_DEVELOPMENTS[e.data['intruder']]}.",
    "light-healed": lambda e: e.say(
        "{seat} heals {wounds}.", wounds=counted(e.data["count"], "light wound")
    ),
    "saw-coordinates": lambda e: e.say(
        "{seat} reads the coordinates: {places}.", places=naming.coordinates(e.data["card"])
    ),
}
KINDS: Final = frozenset([*_PLAIN, *_EITHER, *_COMPOSED])


def sentence(event: Event, names: Sequence[str], box: Box) -> str:
    told = _Told(event, names, box)
    if event.kind in _EITHER:
        key, yes, no = _EITHER[event.kind]
        line = told.say(yes if event.data[key] else no)
    elif event.kind in _PLAIN:
        line = told.say(_PLAIN[event.kind])
    else:
        line = _COMPOSED[event.kind](told)
    # A player's name keeps its own spelling.
    return naming.capital(line) if line.startswith(("the ", "room ")) else line
