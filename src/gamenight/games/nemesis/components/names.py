"""The stable name of every piece. A piece's id is its place here; only names are ever stored."""

from typing import Final

# Types are spelt out, since mypyc checks the modules in no useful order.
Names = tuple[str, ...]

NONE: Final = -1
MOST_PLAYERS: Final = 5


def _names(text: str) -> Names:
    return tuple(text.split())


CHARACTERS: Final[Names] = _names("captain pilot scientist scout soldier mechanic")

# Rooms: set 1, set 2, then the special ones.
TILES: Final[Names] = _names("""
    armory comms-room emergency-room evacuation-a evacuation-b fire-control generator laboratory
    nest storage surgery
    airlock-control cabins canteen command-center engine-control hatch-control monitoring-room
    slime-room shower-room
    cockpit engine-1 engine-2 engine-3 hibernatorium
""")
EMERGENCY_ROOM: Final[int] = TILES.index("emergency-room")
EVACUATION_A: Final[int] = TILES.index("evacuation-a")
GENERATOR: Final[int] = TILES.index("generator")
LABORATORY: Final[int] = TILES.index("laboratory")
NEST: Final[int] = TILES.index("nest")
SURGERY: Final[int] = TILES.index("surgery")
CABINS: Final[int] = TILES.index("cabins")
SLIME_ROOM: Final[int] = TILES.index("slime-room")
COCKPIT: Final[int] = TILES.index("cockpit")
ENGINE_1: Final[int] = TILES.index("engine-1")
HIBERNATORIUM: Final[int] = TILES.index("hibernatorium")

# The first three are also the item decks.
COLOURS: Final[Names] = _names("red yellow green white crafted")
RED: Final = 0
YELLOW: Final = 1
GREEN: Final = 2
WHITE: Final = 3
CRAFTED: Final = 4

# An exploration token is its effect and its item count.
SURPRISES: Final[Names] = _names("silence danger slime fire malfunction door")
MOST_ITEMS: Final = 4
EXPLORATIONS: Final[Names] = tuple(
    f"{it}-{n}" for it in SURPRISES for n in range(1, MOST_ITEMS + 1)
)

NOISE_FACES: Final[Names] = _names("1 2 3 4 silence danger")
SILENCE: Final = 4
DANGER: Final = 5

COMBAT_FACES: Final[Names] = _names("blank small adult hit double")
MISS: Final = 0
SMALL: Final = 1
ADULT_FACE: Final = 2
HIT: Final = 3
DOUBLE: Final = 4

# Smallest first. The blank is a token only.
KINDS: Final[Names] = _names("larva creeper adult breeder queen blank")
LARVA: Final = 0
CREEPER: Final = 1
ADULT: Final = 2
BREEDER: Final = 3
QUEEN: Final = 4
BLANK: Final = 5
HIGHEST_NUMBER: Final = 6
TOKENS: Final[Names] = (
    *(f"{kind}-{n}" for kind in KINDS[:BLANK] for n in range(1, HIGHEST_NUMBER + 1)),
    "blank",
)

# Biggest first, so that going through them in order is the order in which they attack.
_MINIATURES: Final = ((QUEEN, 1), (BREEDER, 2), (ADULT, 8), (CREEPER, 3), (LARVA, 6))
KIND_OF: Final[tuple[int, ...]] = tuple(kind for kind, count in _MINIATURES for _ in range(count))
INTRUDERS: Final[Names] = tuple(
    f"{KINDS[kind]}-{n + 1}" if count > 1 else KINDS[kind]
    for kind, count in _MINIATURES
    for n in range(count)
)

# A character's cards: Action cards, then contamination that is unscanned, clean or infected.
CARDS: Final[Names] = _names("""
    search rest demolition interruption basic-repairs repairs fast-repairs computer-skills
    suppressive-fire reload order motivation piloting knowledge-of-the-ship old-friend intranet
    blocking-access risk-assessment reconnaissance scavenging adrenaline covering-fire taking-aim
    full-auto nerves-of-steel ingenuity pyrotechnics technical-corridors
    contamination clean infected
""")
INTERRUPTION: Final[int] = CARDS.index("interruption")
NERVES_OF_STEEL: Final[int] = CARDS.index("nerves-of-steel")
CONTAMINATION: Final[int] = CARDS.index("contamination")
CLEAN: Final[int] = CARDS.index("clean")
INFECTED: Final[int] = CARDS.index("infected")

# All that can be carried: found, crafted, starting and quest items, then objects.
ITEMS: Final[Names] = _names("""
    red-energy-charge grenade smoke-grenade recon-drone decoy extended-magazine prototype-pistol
    prototype-rifle prototype-shotgun comms-key red-evacuation-key self-destruct-key
    chemicals tools duct-tape fire-extinguisher yellow-energy-charge yellow-clothes
    technical-corridors-plans space-suit nemesis-plans
    bandages medkit synthetic-food adrenaline-injection alcohol green-clothes military-drugs
    antidote taser flamethrower flamethrower-2 flamethrower-3 molotov-cocktail
    six-shooter shotgun pistol rifle assault-rifle sawed-off-shotgun
    log-key intercom evacuation-key orbital-maneuvering-system laboratory-equipment holo-computer
    security-key motion-scanner autoloader armor plasma-torch flashlight
    egg carcass blue-corpse corpse-1 corpse-2 corpse-3 corpse-4 corpse-5
""")
EXTENDED_MAGAZINE: Final[int] = ITEMS.index("extended-magazine")
TASER: Final[int] = ITEMS.index("taser")
SIX_SHOOTER: Final[int] = ITEMS.index("six-shooter")
ASSAULT_RIFLE: Final[int] = ITEMS.index("assault-rifle")
INTERCOM: Final[int] = ITEMS.index("intercom")
HOLO_COMPUTER: Final[int] = ITEMS.index("holo-computer")
MOTION_SCANNER: Final[int] = ITEMS.index("motion-scanner")
AUTOLOADER: Final[int] = ITEMS.index("autoloader")
ARMOR: Final[int] = ITEMS.index("armor")
EGG: Final[int] = ITEMS.index("egg")  # the first object
CARCASS: Final[int] = ITEMS.index("carcass")
BLUE_CORPSE: Final[int] = ITEMS.index("blue-corpse")
CORPSE: Final[int] = ITEMS.index("corpse-1")  # plus the seat
# Each copy has a name of its own, since each has its own ammo.
FLAMETHROWERS: Final[Names] = _names("flamethrower flamethrower-2 flamethrower-3")
PRODUCTS: Final[Names] = _names("antidote taser flamethrower molotov-cocktail")

EVENTS: Final[Names] = _names("""
    damaging-fire regeneration bulkheads-open eclosion coolant-leak hunt-2 damage egg-protection
    malfunction life-support-failure hunt-3 scent-of-prey nest hatching evacuation-pod-ejection
    flammable-compounds consuming-fire short-circuit lurking noise-in-technical-corridors
""")

# Each ends in its endurance, or in r for the retreat arrow.
ATTACKS: Final[Names] = _names("""
    scratch-2 scratch-3 scratch-5 scratch-6 claw-3 claw-4 claw-5 claw-r bite-4 bite-6 bite-r
    tail-2 tail-5 frenzy-3 frenzy-4 transformation-4 transformation-5 slime-5 summoning-3
""")

WOUNDS: Final[Names] = _names("body leg hand arm bleeding")
BODY: Final = 0
LEG: Final = 1
HAND: Final = 2
ARM: Final = 3
BLEEDING: Final = 4

SAMPLES: Final[Names] = _names("corpse egg carcass")  # what each weakness is researched from
WEAKNESSES: Final[Names] = _names("""
    vital-places vulnerability-to-fire vulnerability-to-energy reaction-to-danger
    the-way-of-moving the-way-of-fighting susceptibility-to-phosphates brink-of-extinction
""")
VITAL_PLACES: Final = 0
VULNERABILITY_TO_FIRE: Final = 1
VULNERABILITY_TO_ENERGY: Final = 2
REACTION_TO_DANGER: Final = 3
THE_WAY_OF_MOVING: Final = 4
THE_WAY_OF_FIGHTING: Final = 5
SUSCEPTIBILITY_TO_PHOSPHATES: Final = 6
BRINK_OF_EXTINCTION: Final = 7

# Personal, corporate, then solo and co-op.
OBJECTIVES: Final[Names] = _names("""
    salvaging-the-prime-asset quarantine the-great-hunt a-proper-burial hoarder
    relentless-investigator the-oldest-friend best-friends-forever aliens-on-a-spaceship
    necroscopy ab-ovo extreme-field-biology my-precious the-right-moment-to-strike
    greener-pastures an-old-feud hostile-takeover the-final-enlightenment
    destination-earth emergency-post-mortem first-contact-protocol cutting-off-the-head
    clean-up-crew no-man-left-behind special-delivery
""")
QUARANTINE: Final[int] = OBJECTIVES.index("quarantine")

# Each ends in its exit number.
INTRUDER_CARDS: Final[Names] = _names("""
    pursuit-1 pursuit-2 pursuit-3 pursuit-any coordinated-hunt-3 coordinated-hunt-4 planning-4
    planning-any metamorphosis-1 self-healing-2
""")

DESTINATIONS: Final[Names] = _names("A B C D")
# A coordinates card is named by where A, B, C and D lead.
COORDINATES: Final[Names] = _names("""
    earth-mars-venus-space earth-space-mars-venus space-earth-venus-mars venus-earth-space-mars
    mars-venus-earth-space space-mars-earth-venus mars-venus-space-earth venus-space-mars-earth
""")


def leads_to(coordinates: str, destination: str) -> str:
    return coordinates.split("-")[DESTINATIONS.index(destination)]


ENGINES: Final = 3
CONDITIONS: Final[Names] = _names("working damaged")
WORKING: Final = 0
DAMAGED: Final = 1

PODS: Final = 4

STATUSES: Final[Names] = _names("awake hibernating escaped dead")
AWAKE: Final = 0
HIBERNATING: Final = 1
ESCAPED: Final = 2
DEAD: Final = 3

# Why a character was wounded, or died.
CAUSES: Final[Names] = _names("""
    attack fire bleeding melee blast surgery larva airlock jump explosion course infection
""")
BY_ATTACK: Final = 0
BY_FIRE: Final = 1
BY_BLEEDING: Final = 2
BY_MELEE: Final = 3
BY_BLAST: Final = 4
BY_SURGERY: Final = 5
BY_LARVA: Final = 6
BY_AIRLOCK: Final = 7
BY_JUMP: Final = 8
BY_EXPLOSION: Final = 9
BY_COURSE: Final = 10
BY_INFECTION: Final = 11

# What became of the ship: it jumped, or else what destroyed it.
FATES: Final[Names] = _names("jump fire malfunction self-destruct engines")
JUMPED: Final = 0
BURNT: Final = 1
BROKEN: Final = 2
SELF_DESTRUCTED: Final = 3
ENGINES_FAILED: Final = 4

# The alternatives that a card or room offers.
WAYS: Final[Names] = _names("""
    break-door malfunction door room-action look-at-coordinates look-at-tile shoot escape repair
    craft ignite extinguish load tape drive-off wash dress heal heal-light set-destination
    engine move attack effect
""")
