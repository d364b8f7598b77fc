"""House rules to try each game under, and its pieces, counted apart from the engine.

A census gives the pieces in a position, and those in the box.
"""

from collections import Counter

HOUSE_RULES = {
    "fishy": [
        {"spinner": ["north", "southwest", "east", "east"], "die": [1, 3, 3, 4], "steal_on": 3},
        {
            "pond": {"width": 4, "height": 2},
            "docks": {"south": "a1", "west": "a1"},
            "fish": {"blue": 4, "yellow": 0, "orange": 2, "red": 1},
        },
    ],
    "nemesis": [{"hand": 3, "supplies": {"doors": 1, "contamination": 2, "infected": 1}}],
    "nemo": [
        {"tiles": {"straight": 3, "bend": 2, "tee": 0, "cross": 1}, "tile_die": ["2", "1/X"]},
        {"board": "~H~~\n.│..\nSSSS", "move_die": [0, 5], "hand": 1},
    ],
}


def fish(game, position):
    found = Counter(it for pile in position["piles"].values() for it in pile)
    for haul in (*position["hauls"], position["eaten"]):
        found.update(haul)
    box = Counter(game.rules["fish"])
    # Until the pond is stocked, the rest are in the box.
    return (found | box if position["turn"] == 0 else found), box


def tiles(game, position):
    def kind(shape):
        by_openings = {2: "straight" if shape in ("NS", "EW") else "bend", 3: "tee", 4: "cross"}
        return by_openings[len(shape)]

    found = Counter(kind(shape) for stack in position["stacks"].values() for shape in stack)
    found.update(tile for hand in position["hands"] for tile in hand)
    found.update(position["box"])
    return found, Counter(game.rules["tiles"])


def cards(game, position):
    crew, decks = position["crew"], position["decks"]

    def size(deck):
        return sum(map(len, decks[deck].values()))

    def total(*piles):
        return sum(len(board[pile]) for board in crew for pile in piles)

    objects = sum(
        it in ("egg", "carcass") or "corpse" in it for board in crew for it in board["held"]
    )
    items = sum(map(size, ("red", "yellow", "green"))) + total(
        "held", "inventory", "lost", "quests"
    )
    items += len(position["workshop"] + position["scrapped"]) - objects
    items += position["autoloader"] + bool(position["magazine"])
    cards = total("hand", "deck", "discards", "shown") + len(position["cleansed"])
    woken = sum(bool(board["role"]) for board in crew)
    found = [
        items,
        cards + position["contamination"],
        size("wounds") + total("wounds", "dressed"),
        size("intruder") + len(position["intruder_hand"]),
        size("events"),
        size("attacks"),
    ]
    contamination = game.rules["supplies"]["contamination"]
    return found, [102 + 3 * woken, contamination + 10 * woken, 16, 10, 20, 20]
