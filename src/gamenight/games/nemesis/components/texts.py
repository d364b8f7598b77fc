"""Display names, and what each room and card does. Costs, copies and the like are not repeated."""

from typing import Final

from gamenight.games.nemesis.components import names as n

_TITLES: Final = {
    "evacuation-a": "Evacuation Section A",
    "evacuation-b": "Evacuation Section B",
    "fire-control": "Fire Control System",
    "engine-control": "Engine Control Room",
    "hatch-control": "Hatch Control System",
    "slime-room": "Room Covered with Slime",
    "red-energy-charge": "Energy Charge",
    "yellow-energy-charge": "Energy Charge",
    "red-evacuation-key": "Evacuation Key",
    "yellow-clothes": "Clothes",
    "green-clothes": "Clothes",
    "flamethrower-2": "Flamethrower",
    "flamethrower-3": "Flamethrower",
    "self-destruct": "Self-Destruct",
    "self-destruct-key": "Self-Destruct Key",
    "six-shooter": "Six-Shooter",
    "sawed-off-shotgun": "Sawed-off Shotgun",
    "hunt-2": "Hunt",
    "hunt-3": "Hunt",
    "claw": "Claw Attack",
    "tail": "Tail Attack",
    "brink-of-extinction": "Species on the Brink of Extinction",
    "emergency-post-mortem": "Emergency Post-Mortem",
    "clean-up-crew": "Clean-up Crew",
    "self-healing": "Self-Healing",
    "space": "Deep Space",
    **{f"corpse-{player}": f"Corpse of Player {player}" for player in range(1, n.MOST_PLAYERS + 1)},
}
_MINOR_WORDS: Final = frozenset(("a", "at", "in", "of", "off", "on", "the", "to"))
# These end in a value printed on the piece, which is no part of its title.
_VALUED: Final = frozenset(n.ATTACKS + n.INTRUDER_CARDS + n.EXPLORATIONS)


def _family(slug: str) -> str:
    return slug.rpartition("-")[0]


def title(slug: str) -> str:
    """The display name of anything in `names`."""
    if slug in n.COORDINATES:
        return ", ".join(title(place) for place in slug.split("-"))
    if slug in _VALUED:
        slug = _family(slug)
    if slug in _TITLES:
        return _TITLES[slug]
    first, *rest = slug.split("-")
    return " ".join(
        [first.capitalize(), *(it if it in _MINOR_WORDS else it.capitalize() for it in rest)]
    )


_BOARD: Final = (
    "Roll for noise. Unless that brings an intruder, take a seat in an unlocked pod here, "
    "then launch or wait."
)
_ENGINE: Final = "Check in secret whether this engine works."
_MAY_SCAN: Final = "Then scan the contamination in your hand, if you wish."

ROOMS: Final[dict[str, str]] = {
    "armory": "Add 2 ammo to an energy weapon that you hold.",
    "comms-room": "Transmit the Signal that some objectives ask for.",
    "emergency-room": (
        "Pick a treatment: dress every serious wound, cure one that is dressed, "
        "or clear your light wounds."
    ),
    "evacuation-a": _BOARD,
    "evacuation-b": _BOARD,
    "fire-control": "Douse a room of your choice: the fire there ends, and its intruders retreat.",
    "generator": "Switch the self-destruct countdown on or off.",
    "laboratory": "Study a corpse, egg or carcass in this room to turn up its weakness.",
    "nest": "Steal an egg, and roll for noise. With its last egg gone, the Nest is destroyed.",
    "storage": "Draw two items of any one colour and keep one. The item counter stays as it is.",
    "surgery": (
        "Lose your larva and every infected card that you own, for a light wound. "
        "All your cards form a new deck, and you pass."
    ),
    "airlock-control": (
        "Seal another explored yellow room. If its doors all stay shut until everyone has passed, "
        "all inside die and any fire there ends."
    ),
    "cabins": (
        "No action. You draw an extra card if a turn begins with you here, "
        "the room working and no intruder in it."
    ),
    "canteen": f"Recover from one light wound. {_MAY_SCAN}",
    "command-center": "Pick a room anywhere, and set each of its doors open or shut.",
    "engine-control": "Check in secret which of the three engines work.",
    "hatch-control": "Switch the lock of any one pod.",
    "monitoring-room": "Peek at an unexplored room and its exploration token.",
    "slime-room": "No action. Whoever walks in is slimed.",
    "shower-room": f"Wash off your slime. {_MAY_SCAN}",
    "cockpit": "Read the coordinates in secret, or set a new destination.",
    "engine-1": _ENGINE,
    "engine-2": _ENGINE,
    "engine-3": _ENGINE,
    "hibernatorium": (
        "Once the chambers have opened, roll for noise. "
        "Unless that brings an intruder, you sleep until the end."
    ),
}

_REPAIR: Final = "Fix the malfunction here, or secretly set this room's engine working or damaged."
_DOOR: Final = "Work a door of this room"
_CRAWL: Final = "Crawl from this technical entrance to another"

CARDS: Final[dict[str, str]] = {
    "search": "Draw two items of this room's colour and keep one. The item counter drops by 1.",
    "rest": (
        "Scan the contamination that you hold. Clean cards go for good; "
        "an infected one gives you a larva, or kills you if you have one."
    ),
    "demolition": "Smash a shut door of this room, or make the room malfunction.",
    "interruption": "Cancel an action that someone else in your room has just declared.",
    "basic-repairs": _REPAIR,
    "repairs": _REPAIR,
    "fast-repairs": _REPAIR,
    "computer-skills": f"{_DOOR}, or use this room for free if its computer works.",
    "suppressive-fire": (
        "For 1 ammo, you or a companion who agrees can leave the room without being attacked."
    ),
    "reload": "Put one bullet in the Six-Shooter. There is no other way to load it.",
    "order": "Send someone from your room to an adjacent one. They cannot refuse.",
    "motivation": "You and everyone with you draw a card.",
    "piloting": (
        "Use the Cockpit or a computer room for free, or read the coordinates from a computer."
    ),
    "knowledge-of-the-ship": f"{_DOOR}, or peek at an unexplored room but not its token.",
    "old-friend": "Use this room for free, if it works and has no computer.",
    "intranet": "From a computer, use any explored computer room for free, whoever is in it.",
    "blocking-access": (
        "From a computer, use this room for free, or make any explored computer room malfunction."
    ),
    "risk-assessment": "From a computer, peek at the top event. You may send it to the bottom.",
    "reconnaissance": "Move without rolling for noise. A Silence or Danger token does nothing.",
    "scavenging": "Search this room, even if its item counter has run out.",
    "adrenaline": "Take a shot or make an escape, and draw a card afterwards.",
    "covering-fire": (
        "For 1 ammo, you, a companion who agrees, or the two of you together "
        "can leave the room without being attacked."
    ),
    "taking-aim": "Fire an energy weapon, with one optional reroll.",
    "full-auto": (
        "Fire all of the Assault Rifle's ammo in one roll. "
        "Every 2 ammo add an injury, whatever the die shows."
    ),
    "nerves-of-steel": "Shrug off a surprise attack, after seeing what it would do.",
    "ingenuity": "Make a repair, or craft for free with any yellow item counting as a Tool.",
    "pyrotechnics": "Start a fire here by giving up an item, or end the fire here.",
    "technical-corridors": f"{_CRAWL}, and pass.",
    "contamination": "Unscanned: it may be infected. It fills your hand and pays for nothing.",
    "clean": "Contamination that a scan showed to be harmless. It still pays for nothing.",
    "infected": "Contamination that a scan showed to be infected. It pays for nothing.",
}

_CHARGE: Final = "Load an energy weapon to the full, or work a door of this room."
_CLOTHES: Final = "Change out of your slime, or dress one of your serious wounds."
_POD_KEY: Final = "Switch the lock of a pod in the Evacuation Section where you stand."
_FLAMETHROWER: Final = "Only a blank misses. A double also starts a fire in your room."
_HARD_HITTING: Final = "A shot that injures adds one more injury."
_CORPSE: Final = "What is left of a crew member. It can be studied for a weakness."

ITEMS: Final[dict[str, str]] = {
    "red-energy-charge": _CHARGE,
    "grenade": (
        "Throw it here or through an open way: 2 injuries to the target, 1 to the other intruders "
        "in that room, and a serious wound to the characters in it."
    ),
    "smoke-grenade": (
        "Leave the room without being attacked. Everyone else in it loses an Action card."
    ),
    "recon-drone": "Peek at an unexplored room and its exploration token.",
    "decoy": (
        "Draw to an adjacent room all the intruders next to it. "
        "Any that is fighting attacks before it goes."
    ),
    "extended-magazine": "Fit it to an energy weapon, which holds 2 more ammo and gains 2.",
    "prototype-pistol": "Every shot has one optional reroll.",
    "prototype-rifle": "After a double, a second ammo buys a further injury.",
    "prototype-shotgun": "Only a blank misses. A hit or a double adds one more injury.",
    "comms-key": "From a computer, peek at an objective of someone whose Signal has gone out.",
    "red-evacuation-key": _POD_KEY,
    "self-destruct-key": "From a computer, switch the self-destruct countdown on or off.",
    "chemicals": "Load a Flamethrower to the full.",
    "tools": "Make a repair, or work a door of this room.",
    "duct-tape": "Make a repair, or bind two heavy items so that one hand carries both.",
    "fire-extinguisher": "End the fire here, or make an intruder in this room retreat.",
    "yellow-energy-charge": _CHARGE,
    "yellow-clothes": _CLOTHES,
    "technical-corridors-plans": f"{_CRAWL}.",
    "space-suit": (
        "Cross the hull from one yellow room to another that is explored. "
        "It costs every Action card that you hold."
    ),
    "nemesis-plans": "Peek at two unexplored rooms, but not their tokens.",
    "bandages": "Treat anyone in this room: dress a serious wound, or clear their light wounds.",
    "medkit": "Treat anyone in this room: dress a serious wound, or cure one that is dressed.",
    "synthetic-food": "Take two more cards into your hand.",
    "adrenaline-injection": "Draw a card, then act as often as you like until you pass.",
    "alcohol": (
        "Scan a contamination card that you hold, and be rid of it. "
        "An infected one is replaced by a fresh card, but gives no larva."
    ),
    "green-clothes": _CLOTHES,
    "military-drugs": "Swap any part of your hand for new cards, and draw one extra.",
    "antidote": (
        "Lose your larva and every infected card that you own, for one fresh contamination. "
        "Your discards rejoin your deck, and you pass."
    ),
    "taser": (
        "Shock an intruder in this room for 1 injury and a retreat, "
        "or a character for their whole hand."
    ),
    "flamethrower": _FLAMETHROWER,
    "flamethrower-2": _FLAMETHROWER,
    "flamethrower-3": _FLAMETHROWER,
    "molotov-cocktail": (
        "Throw it at intruders here or through an open way. That room burns, "
        "its intruders take 1 injury, and its characters a serious wound."
    ),
    "six-shooter": "A double adds one more injury. Only the Reload card loads it.",
    "shotgun": _HARD_HITTING,
    "pistol": "A double is only a hit.",
    "rifle": "The die counts as rolled.",
    "assault-rifle": _HARD_HITTING,
    "sawed-off-shotgun": "A hit is as good as a double.",
    "log-key": "From a computer, peek at an objective of anyone you like.",
    "intercom": "Your Order and Motivation cards carry to anyone at a working computer.",
    "evacuation-key": _POD_KEY,
    "orbital-maneuvering-system": (
        "Every player passes at once, and the intruders lose this Event Phase's attacks."
    ),
    "laboratory-equipment": "Study a corpse, egg or carcass wherever you are, for its weakness.",
    "holo-computer": "You need no computer room to play Intranet or Risk Assessment.",
    "security-key": "Pick a room anywhere, and set each of its doors open or shut.",
    "motion-scanner": "Out of combat, an Action card buys one reroll of your noise die.",
    "autoloader": (
        "Fitted to the Assault Rifle, it holds 1 more ammo and gains 1, "
        "and loading it with an Energy Charge is free."
    ),
    "armor": "Shrug off one intruder attack, after seeing what it would do.",
    "plasma-torch": f"{_DOOR}. Even a destroyed one can be welded shut.",
    "flashlight": "Search this room without the card.",
    "egg": "An intruder egg. It can be studied for a weakness, or destroyed where it lies.",
    "carcass": "A dead intruder. It can be studied for a weakness.",
    "blue-corpse": "The body found on waking. It can be studied for a weakness.",
    **dict.fromkeys(n.ITEMS[n.CORPSE :], _CORPSE),
}

_HUNT: Final = "Adults that are not fighting close in on characters in adjacent rooms."
_ECLOSION: Final = (
    "A larva kills its host and becomes a Creeper. Everyone else turns over four cards, "
    "and gains a larva if one is infected."
)
_SPREADS: Final = "and the flames pass through every open corridor."

EVENTS: Final[dict[str, str]] = {
    "damaging-fire": f"Rooms on fire malfunction, {_SPREADS}",
    "regeneration": "Every intruder sheds up to 2 injuries.",
    "bulkheads-open": "Every shut door slides open.",
    "eclosion": _ECLOSION,
    "coolant-leak": "If the Generator has a malfunction, the self-destruct countdown begins.",
    "hunt-2": _HUNT,
    "damage": "Rooms that hold an Adult, a Breeder or the Queen malfunction.",
    "egg-protection": "Anyone who holds an egg or stands in the Nest has an encounter.",
    "malfunction": "Of the explored rooms, the one with the lowest number malfunctions.",
    "life-support-failure": "Every green room found so far malfunctions.",
    "hunt-3": _HUNT,
    "scent-of-prey": "Noise fills the corridors around everyone who is slimed.",
    "nest": "If the Nest has been found, noise fills its corridors.",
    "hatching": (
        "An egg of the Nest hatches. The larva infests those there who hold no Action card, "
        "or else goes into the bag."
    ),
    "evacuation-pod-ejection": "The pod with the lowest number leaves, with anyone who is in it.",
    "flammable-compounds": "The Hibernatorium catches fire. If it is alight, the fire spreads.",
    "consuming-fire": f"Rooms on fire lose all their items, {_SPREADS}",
    "short-circuit": "Every yellow room with a computer found so far malfunctions.",
    "lurking": "Intruders that are not fighting vanish from the ship into the bag.",
    "noise-in-technical-corridors": (
        "The technical corridors gain noise. If they had it, everyone at an entrance rolls."
    ),
}

_ATTACKS: Final = {
    "scratch": "A light wound and a contamination card.",
    "claw": "Two light wounds and a contamination card.",
    "bite": "A serious wound, or death to someone who has two already.",
    "tail": "A serious wound, or death to someone who has one already.",
    "frenzy": "Everyone in the room takes a serious wound, or dies if they have two already.",
    "transformation": (
        "The Creeper grows into a fresh Breeder, which attacks at once if its target has no cards."
    ),
    "slime": "The target is slimed and takes a contamination card.",
    "summoning": "Another intruder is drawn into the room. It does not attack yet.",
}
ATTACKS: Final[dict[str, str]] = {slug: _ATTACKS[_family(slug)] for slug in n.ATTACKS}

WOUNDS: Final[dict[str, str]] = {
    "body": "Each turn starts with one card fewer.",
    "leg": "Escaping by the basic move takes an extra card.",
    "hand": "Items take an extra card to use. Shots and reactions do not.",
    "arm": "Only one heavy thing can be carried.",
    "bleeding": "Each pass brings a light wound.",
}

WEAKNESSES: Final[dict[str, str]] = {
    "vital-places": "A blank rolled against an Adult is a hit.",
    "vulnerability-to-fire": "Fire, Molotovs and Flamethrowers add an injury, even to eggs.",
    "vulnerability-to-energy": "An energy weapon's shot that injures adds a further injury.",
    "reaction-to-danger": "It takes one card fewer to avoid a surprise attack, but never none.",
    "the-way-of-moving": "Shut doors hold against all but Breeders and the Queen.",
    "the-way-of-fighting": "When an Adult's Bite does not kill, the wound is only a light one.",
    "susceptibility-to-phosphates": (
        "Intruders driven off by an Extinguisher or by Fire Control take an injury too."
    ),
    "brink-of-extinction": "It takes one injury fewer to kill an intruder.",
}

_EARTH: Final = "Bring the ship to Earth, or be the only survivor."
_QUEEN: Final = "Send the Signal, and see the Queen dead or the ship destroyed."
_NEST: Final = "Send the Signal, and see the Nest or the whole ship destroyed."
_EXPLORED: Final = "Send the Signal, and have no room left unexplored."
_TWO_WEAKNESSES: Final = "Have at least two weaknesses discovered."


def _feud(player: int) -> str:
    return f"See player {player} dead, or be the only survivor."


OBJECTIVES: Final[dict[str, str]] = {
    "salvaging-the-prime-asset": _EARTH,
    "quarantine": "Bring the ship to Mars, or to Earth with the Nest destroyed.",
    "the-great-hunt": _QUEEN,
    "a-proper-burial": "Send the Signal, and take the blue corpse with you to a pod or to sleep.",
    "hoarder": "Escape by pod holding at least seven items. Inactive quest items do not count.",
    "relentless-investigator": _EXPLORED,
    "the-oldest-friend": _EARTH,
    "best-friends-forever": "Do not be the only survivor.",
    "aliens-on-a-spaceship": _NEST,
    "necroscopy": "Send the Signal, and have a carcass studied for its weakness.",
    "ab-ovo": "Have an egg studied for its weakness.",
    "extreme-field-biology": _TWO_WEAKNESSES,
    "my-precious": "Send the Signal, and take an egg with you to a pod or to sleep.",
    "the-right-moment-to-strike": _feud(1),
    "greener-pastures": _feud(2),
    "an-old-feud": _feud(3),
    "hostile-takeover": _feud(4),
    "the-final-enlightenment": _feud(5),
    "destination-earth": "Bring the ship to Earth.",
    "emergency-post-mortem": "Leave the blue corpse on the floor of the Surgery.",
    "first-contact-protocol": _TWO_WEAKNESSES,
    "cutting-off-the-head": _QUEEN,
    "clean-up-crew": _NEST,
    "no-man-left-behind": _EXPLORED,
    "special-delivery": "Someone who survives must have taken an egg to a pod or to sleep.",
}

_INTRUDER_CARDS: Final = {
    "pursuit": "Make a character of your choice roll for noise.",
    "coordinated-hunt": _HUNT,
    "planning": "Look at three events, and carry out one of them in full.",
    "metamorphosis": _ECLOSION,
    "self-healing": "An intruder of your choice sheds up to 2 injuries.",
}
INTRUDER_CARDS: Final[dict[str, str]] = {
    slug: _INTRUDER_CARDS[_family(slug)] for slug in n.INTRUDER_CARDS
}
