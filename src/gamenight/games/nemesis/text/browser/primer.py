"""The rules by topic, in few words, for looking up at the table."""

from typing import Final

from gamenight.games.nemesis.engine.ruleset import Ruleset

# What else a player may call a topic. The search matches these too, in any of their forms.
KEYWORDS: Final = {
    "Winning": "victory goal lose",
    "Turns and rounds": "first player phase limit size draw",
    "Paying": "price spend",
    "Passing": "skip end turn",
    "Objectives": "goal mission corporate personal",
    "Solo and co-op": "mode cooperative coop single traitor",
    "Exploring": "exploration unexplored reveal flip",
    "Searching and items": "loot inventory carry equipment",
    "Crafting": "build combine component",
    "Weapons and ammo": "ammunition gun reload bullet shoot",
    "Trading": "swap exchange",
    "Interruption": "block counter reaction",
    "Noise": "dice sound",
    "Encounters and surprise attacks": "alien monster spawn ambush development",
    "Combat die": "dice fight shoot",
    "Killing an intruder": "alien monster damage health hit points flee",
    "Intruder attacks and escaping": "alien monster flee run away",
    "The Event Phase": "bag development",
    "The Nest and weaknesses": "research analyse analyze",
    "The intruder player": "alien eliminated",
    "Wounds and death": "health heal damage hurt injury bandage dead",
    "Contamination and larvae": "infection infestation parasite scanner",
    "Revival": "revive resurrect respawn",
    "Technical corridors": "vent shaft tunnel",
    "The alternative board": "map alternate back",
    "Engines and coordinates": "destination Earth navigation repair",
    "Doors": "open lock bulkhead",
    "Fire": "extinguish flames explode",
    "Malfunctions": "broken repair fix explode",
    "Hibernating": "Hibernatorium cryo stasis asleep",
    "Escape pods": "evacuate lifeboat shuttle",
    "Self-destruct": "explode explosion countdown blow up destruction",
    "The end": "game over victory check hyperjump",
}


def _faces(rules: Ruleset, die: list[int]) -> str:
    return ", ".join([rules.notation.texts[face].split()[1].title() for face in die])


def topics(rules: Ruleset, of_packs: dict[str, str]) -> list[tuple[str, str]]:
    usual = dict([*_basics(rules), *_intruders(rules), *_health(rules), *_ship(rules)])
    return [(heading, text) for heading, text in (usual | of_packs).items() if text]


def _basics(rules: Ruleset) -> list[tuple[str, str]]:
    return [
        (
            "Winning",
            "Come out alive and meet your objective. Several players can win, or none. In co-op,"
            " all win if every objective is met and somebody survives.",
        ),
        (
            "Turns and rounds",
            f"A turn starts with everyone filling their hand to {rules.hand} cards. Players then"
            " take rounds of two actions, in order, until all have passed. The Event Phase ends the"
            " turn.",
        ),
        (
            "Paying",
            "An action's cost is the number of Action cards that you discard for it. A card that"
            " you play is discarded as well. Contamination pays for nothing.",
        ),
        (
            "Passing",
            "After passing you get no more rounds this turn. You may discard any cards as you"
            " pass, but those that you keep guard against surprise attacks.",
        ),
        (
            "Objectives",
            "You start with two, in secret. When the first intruder appears, you keep one. In"
            " co-op each player has one, face up.",
        ),
        (
            "Solo and co-op",
            "Alone, you keep one of two objectives, and rooms hold half as many items, rounded up."
            " Co-op is one team with open objectives. In semi-co-op each has a secret one.",
        ),
        (
            "Exploring",
            "The first to enter a room turns up its tile and a token. The token sets how often the"
            " room can be searched, and brings Silence, Danger, slime, fire, a malfunction or a"
            " closing door.",
        ),
        (
            "Searching and items",
            "A Search card draws two items of the room's colour, and you keep one. Weapons, other"
            " heavy items and objects fill your two hands. Of the rest, others see only the"
            " colour. Dropping is free.",
        ),
        (
            "Crafting",
            "Discard two items that a recipe names, and take what they make, if a copy is left."
            " Each crafted item shows what it is made of.",
        ),
        (
            "Weapons and ammo",
            "A shot spends one ammo from a weapon in your hand. A weapon that you find has one,"
            " and none holds more than its capacity.",
        ),
        (
            "Trading",
            "One Trade action lets everyone in the room make each of the others an offer. The"
            " partner names what they give back, or refuses, and the offerer has the last word.",
        ),
        (
            "Quest items",
            "Each character has two. Meet one's condition and take the Activate action, and it is"
            " an item like any other.",
        ),
        (
            "Interruption",
            "This card cancels an action declared in your room, and another can answer it."
            " Settings has when you are asked. You are asked whether or not you hold the card, so"
            " that the wait tells nothing.",
        ),
    ]


def _intruders(rules: Ruleset) -> list[tuple[str, str]]:
    return [
        (
            "Noise",
            "Roll for noise when you enter an empty room. A number marks the corridor with that"
            " number, or brings an encounter if it is marked already. All entrances of a technical"
            f" network share one marker. The die: {_faces(rules, rules.noise_die)}.",
        ),
        (
            "Danger",
            "Intruders next door that are not fighting come to your room. If there are none, noise"
            " fills all its corridors. While you are slimed, Silence counts as Danger.",
        ),
        (
            "Encounters and surprise attacks",
            "The noise around your room is cleared, and an intruder is drawn from the bag. It"
            " attacks at once if you hold fewer cards than its token's number. Contamination"
            " counts as cards here.",
        ),
        (
            "Combat die",
            "Small injures a Larva or a Creeper, Adult those and an Adult, Hit anything, and Double"
            " deals two injuries. In melee you take contamination, and a serious wound if you miss."
            f" The die: {_faces(rules, rules.combat_die)}.",
        ),
        (
            "Killing an intruder",
            "Any injury kills a Larva. Others draw an attack card each time they are hurt, or two"
            " for a Breeder or the Queen, and die if their injuries reach the endurance drawn. An"
            " arrow in its place makes them retreat.",
        ),
        (
            "Intruder attacks and escaping",
            "An attack card hits if it names the attacker's kind. A Larva needs none: it crawls"
            " inside you. In the Event Phase intruders go for the smallest hand in their room, and"
            " each attacks anyone who moves out of it.",
        ),
        (
            "The Event Phase",
            "Time moves on, intruders in combat attack, and fire burns intruders and eggs. An event"
            " card then moves intruders and has its effect. Last, a token from the bag grows, makes"
            " everyone roll for noise, or lays an egg.",
        ),
        (
            "The Nest and weaknesses",
            f"The Nest starts with {rules.nest_eggs} eggs, and is destroyed when it has none. Eggs"
            " can be taken, shot or burnt. A corpse, an egg and a carcass each reveal a weakness in"
            " the Laboratory.",
        ),
        (
            "The intruder player",
            "With this option, the first to die may run the intruders, and plays for everyone to"
            " lose. A card moves an intruder, attacks with one, or has its own effect. The Event"
            " Phase is then only time and fire.",
        ),
    ]


def _health(rules: Ruleset) -> list[tuple[str, str]]:
    return [
        (
            "Wounds and death",
            "A third light wound becomes a serious one, which hampers you until it is dressed. With"
            " three serious wounds, dressed or not, any wound kills. The first death unlocks the"
            " pods.",
        ),
        (
            "Contamination and larvae",
            f"Of the {rules.contamination} contamination cards, {rules.infected} are infected."
            " Scanning your hand removes clean ones. An infected one gives you a larva, or kills"
            " you if you have one. Surgery or an Antidote cures both.",
        ),
        (
            "Slime",
            "While you are slimed, Silence counts as Danger, on a token or on the noise die."
            " Clothes or the Shower Room get rid of it.",
        ),
        (
            "Revival",
            "In co-op, a dead character comes back when a turn begins with their corpse in a"
            " working Emergency Room that has no intruder.",
        ),
    ]


def _ship(rules: Ruleset) -> list[tuple[str, str]]:
    return [
        (
            "Doors",
            "You cannot pass a closed door. An intruder that meets one destroys it, and stays where"
            " it is. Noise carries through.",
        ),
        (
            "Technical corridors",
            "These ducts have no doors, and characters need a card to use them. An intruder that"
            " goes in leaves the board, loses its injuries, and puts a token back in the bag.",
        ),
        (
            "The alternative board",
            "The board's other side has a red (R) and a blue (B) technical network, which share"
            " neither noise nor travel. Some rooms are joined by twin corridors, each with its own"
            " door and noise. The Evacuation Sections start face up, but still have a token.",
        ),
        (
            "Engines and coordinates",
            "Each of the three engines is working or damaged, face down, and two must work. The"
            " coordinates card says where A to D lead. The course starts at B, and is set in the"
            " Cockpit.",
        ),
        (
            "Fire",
            "Ending a round in a burning room gives you a light wound. There are"
            f" {rules.fire} fire markers, and needing one more destroys the ship.",
        ),
        (
            "Malfunctions",
            "A malfunction disables a room's action and computer, but not searching. There are"
            f" {rules.malfunction} markers, and needing one more destroys the ship.",
        ),
        (
            "Hibernating",
            f"The chambers open at time {rules.hibernation}. Roll for noise, and if that brings no"
            " intruder, you sleep. You wake only if two engines work and the course"
            " leads to Earth. The first sleeper fixes the course.",
        ),
        (
            "Escape pods",
            "A pod must be unlocked, and seats two. Roll for noise in its section, and if that"
            " brings no intruder, board it. Launch, or wait for a companion. A pod always"
            " reaches Earth.",
        ),
        (
            "Self-destruct",
            f"It counts down from {rules.self_destruct}, once a turn. At {rules.irreversible} the"
            " pods unlock, and it can no longer be stopped. After 1 it kills everyone aboard.",
        ),
        (
            "The end",
            "The ship jumps after time 1, or once nobody is awake. The jump kills the awake. Then"
            " engines, course and contamination are checked: a survivor with a larva or an infected"
            " card draws four cards, and dies if any is contamination.",
        ),
    ]
