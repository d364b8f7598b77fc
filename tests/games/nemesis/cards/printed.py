"""What is printed on the cards and rooms, typed out apart from the engine's definitions."""


def rows(text):
    """A dash is a blank cell."""
    cells = {"-": None}
    return [
        [int(it) if it.isdigit() else cells.get(it, it) for it in line.split()]
        for line in text.strip().splitlines()
    ]


# Name, set, colour, computer
ROOMS = rows("""
    armory           1 red    -
    comms-room       1 yellow computer
    emergency-room   1 green  -
    evacuation-a     1 white  -
    evacuation-b     1 white  -
    fire-control     1 yellow computer
    generator        1 yellow computer
    laboratory       1 green  computer
    nest             1 -      -
    storage          1 red    -
    surgery          1 green  -
    airlock-control  2 yellow -
    cabins           2 white  -
    canteen          2 green  -
    command-center   2 red    computer
    engine-control   2 yellow computer
    hatch-control    2 white  -
    monitoring-room  2 red    computer
    slime-room       2 -      -
    shower-room      2 white  -
    cockpit          0 -      -
    engine-1         0 -      -
    engine-2         0 -      -
    engine-3         0 -      -
    hibernatorium    0 -      -
""")

# Name, cost, when. The two reactions are never declared, and have no row.
ACTION_CARDS = rows("""
    search                0 out
    rest                  0 out
    demolition            0 any
    basic-repairs         2 out
    repairs               1 out
    fast-repairs          0 out
    computer-skills       0 out
    suppressive-fire      0 in
    reload                0 any
    order                 0 out
    motivation            0 any
    piloting              0 out
    knowledge-of-the-ship 0 out
    old-friend            0 out
    intranet              1 out
    blocking-access       0 out
    risk-assessment       0 out
    reconnaissance        1 out
    scavenging            1 out
    adrenaline            0 in
    covering-fire         0 in
    taking-aim            0 in
    full-auto             0 in
    ingenuity             0 out
    pyrotechnics          1 out
    technical-corridors   1 out
""")

# Name, cost, when, and whether one use spends it. Passive items and reactions have no row.
QUEST_ITEMS = rows("""
    log-key                    1 out once
    evacuation-key             1 out once
    orbital-maneuvering-system 1 any once
    laboratory-equipment       1 out once
    security-key               1 out once
    plasma-torch               1 out -
    flashlight                 2 out -
""")

# Name, colour, copies, when, icon
ITEMS = rows("""
    red-energy-charge         red     11 any electrical
    grenade                   red     4  any -
    smoke-grenade             red     3  in  -
    recon-drone               red     3  out -
    decoy                     red     2  any -
    extended-magazine         red     1  out -
    prototype-pistol          red     1  -   -
    prototype-rifle           red     1  -   -
    prototype-shotgun         red     1  -   -
    comms-key                 red     1  out -
    red-evacuation-key        red     1  any -
    self-destruct-key         red     1  out -
    chemicals                 yellow  7  out chemical
    tools                     yellow  6  out tool
    duct-tape                 yellow  4  out -
    fire-extinguisher         yellow  4  any -
    yellow-energy-charge      yellow  3  any electrical
    yellow-clothes            yellow  3  out cloth
    technical-corridors-plans yellow  1  out -
    space-suit                yellow  1  out -
    nemesis-plans             yellow  1  out -
    bandages                  green   7  out cloth
    medkit                    green   7  out medical
    synthetic-food            green   5  out -
    adrenaline-injection      green   3  any -
    alcohol                   green   3  out chemical
    green-clothes             green   3  out cloth
    military-drugs            green   2  any -
    antidote                  crafted 3  out -
    taser                     crafted 3  any -
    molotov-cocktail          crafted 3  any -
    flamethrower              crafted 1  -   -
    flamethrower-2            crafted 1  -   -
    flamethrower-3            crafted 1  -   -
""")

# The cost and the when of each action, by the text that declares it.
TERMS = {
    "move": (1, "any"),
    "shoot": (1, "any"),
    "melee": (1, "any"),
    "craft": (1, "out"),
    "activate": (1, "out"),
    "room-action": (2, "out"),
    **{f"play {name}": (cost, when) for name, cost, when in ACTION_CARDS},
    **{f"use {name}": (cost, when) for name, cost, when, _ in QUEST_ITEMS},
    **{f"use {name}": (int(name != "extended-magazine"), when) for name, _, _, when, _ in ITEMS},
}
REUSABLE = {name for name, _, _, once in QUEST_ITEMS if not once}
