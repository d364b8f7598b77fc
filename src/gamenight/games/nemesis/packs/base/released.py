"""The names that the released action ids and observations are made of, in their order.

Never edit these. A new piece needs no entry here: its actions and observations come after them.
"""

from typing import Final

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import table
from gamenight.games.nemesis.engine.names import Names, numbered_names

_BASIC_ACTIONS: Final = table("""
    move careful-move shoot melee pick-up trade craft activate room-action
""")
_CARDS: Final = table("""
    search rest demolition interruption basic-repairs repairs fast-repairs computer-skills
    suppressive-fire reload order motivation piloting knowledge-of-the-ship old-friend intranet
    blocking-access risk-assessment reconnaissance scavenging adrenaline covering-fire taking-aim
    full-auto nerves-of-steel ingenuity pyrotechnics technical-corridors
""")
_FOUND_ITEMS: Final = table("""
    red-energy-charge grenade smoke-grenade recon-drone decoy extended-magazine prototype-pistol
    prototype-rifle prototype-shotgun comms-key red-evacuation-key self-destruct-key chemicals tools
    duct-tape fire-extinguisher yellow-energy-charge yellow-clothes technical-corridors-plans
    space-suit nemesis-plans bandages medkit synthetic-food adrenaline-injection alcohol
    green-clothes military-drugs
""")
_OTHER_ITEMS: Final = table("""
    antidote taser flamethrower flamethrower-2 flamethrower-3 molotov-cocktail six-shooter shotgun
    pistol rifle assault-rifle sawed-off-shotgun log-key intercom evacuation-key
    orbital-maneuvering-system laboratory-equipment holo-computer security-key motion-scanner
    autoloader armor plasma-torch flashlight
""")
_OBJECTS: Final = table("egg carcass blue-corpse corpse-1 corpse-2 corpse-3 corpse-4 corpse-5")
_FACE_DOWN_TILES: Final = table("""
    armory comms-room emergency-room evacuation-a evacuation-b fire-control generator laboratory
    nest storage surgery airlock-control cabins canteen command-center engine-control hatch-control
    monitoring-room slime-room shower-room
""")
_EXPLORATION_EFFECTS: Final = table("silence danger slime fire malfunction door")
_KINDS: Final = table("larva creeper adult breeder queen")
_OBJECTIVES: Final = table("""
    salvaging-the-prime-asset quarantine the-great-hunt a-proper-burial hoarder
    relentless-investigator the-oldest-friend best-friends-forever aliens-on-a-spaceship necroscopy
    ab-ovo extreme-field-biology my-precious the-right-moment-to-strike greener-pastures an-old-feud
    hostile-takeover the-final-enlightenment destination-earth emergency-post-mortem
    first-contact-protocol cutting-off-the-head clean-up-crew no-man-left-behind special-delivery
""")
_CAUSES: Final = table("""
    attack fire bleeding melee blast surgery larva airlock jump explosion course infection
""")
_WAYS: Final = table("""
    break-door malfunction door room-action look-at-coordinates look-at-tile shoot escape repair
    craft ignite extinguish load tape drive-off wash dress heal heal-light set-destination engine
    move attack effect
""")
_INTRUDERS: Final = table("""
    queen breeder-1 breeder-2 adult-1 adult-2 adult-3 adult-4 adult-5 adult-6 adult-7 adult-8
    creeper-1 creeper-2 creeper-3 larva-1 larva-2 larva-3 larva-4 larva-5 larva-6
""")
_EVENTS: Final = table("""
    damaging-fire regeneration bulkheads-open eclosion coolant-leak hunt-2 damage egg-protection
    malfunction life-support-failure hunt-3 scent-of-prey nest hatching evacuation-pod-ejection
    flammable-compounds consuming-fire short-circuit lurking noise-in-technical-corridors
""")
_ATTACKS: Final = table("""
    scratch-2 scratch-3 scratch-5 scratch-6 claw-3 claw-4 claw-5 claw-r bite-4 bite-6 bite-r tail-2
    tail-5 frenzy-3 frenzy-4 transformation-4 transformation-5 slime-5 summoning-3
""")
_WEAKNESSES: Final = table("""
    vital-places vulnerability-to-fire vulnerability-to-energy reaction-to-danger the-way-of-moving
    the-way-of-fighting susceptibility-to-phosphates brink-of-extinction
""")
_INTRUDER_CARDS: Final = table("""
    pursuit-1 pursuit-2 pursuit-3 pursuit-any coordinated-hunt-3 coordinated-hunt-4 planning-4
    planning-any metamorphosis-1 self-healing-2
""")

RELEASED: Final = Names(
    basic_actions=_BASIC_ACTIONS,
    characters=table("captain pilot scientist scout soldier mechanic"),
    cards=_CARDS + ids.CONTAMINATION_CARDS,
    action_cards=_CARDS,
    items=_FOUND_ITEMS + _OTHER_ITEMS + _OBJECTS,
    usable_items=_FOUND_ITEMS + _OTHER_ITEMS,
    found_items=_FOUND_ITEMS,
    products=table("antidote taser flamethrower molotov-cocktail"),
    objects=_OBJECTS,
    tiles=_FACE_DOWN_TILES + table("cockpit engine-1 engine-2 engine-3 hibernatorium"),
    face_down_tiles=_FACE_DOWN_TILES,
    exploration_effects=_EXPLORATION_EFFECTS,
    explorations=numbered_names(_EXPLORATION_EFFECTS, ids.MOST_ITEMS),
    objectives=_OBJECTIVES,
    wounds=table("body leg hand arm bleeding"),
    causes=_CAUSES,
    ways=_WAYS,
    kinds=(*_KINDS, "blank"),
    tokens=(*numbered_names(_KINDS, ids.HIGHEST_NUMBER), "blank"),
    intruders=_INTRUDERS,
    events=_EVENTS,
    attacks=_ATTACKS,
    weaknesses=_WEAKNESSES,
    intruder_cards=_INTRUDER_CARDS,
)
