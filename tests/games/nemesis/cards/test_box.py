"""The box holds what it should."""

from collections import Counter

import pytest

import gamenight
from gamenight.games.nemesis import Nemesis
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ship import CORRIDORS
from tests.games.nemesis.base_game import NAMES_OF
from tests.games.nemesis.cards import printed
from tests.games.nemesis.cards.acting import WHENS
from tests.games.nemesis.cards.printed import rows
from tests.games.nemesis.story import aboard, scout


@pytest.fixture(scope="module")
def box():
    """Without the pieces that have been added to the base pack since."""
    return Nemesis({"players": 5}, {}, saved=True).ruleset


def name_of(names, index):
    return None if index == ids.NONE else names[index]


def test_component_counts(box):
    quests = [it for it in box.items if it.activation]
    counts = {
        "rooms": len(box.rooms),
        "tiles by set": [len(it) for it in box.tile_sets[1:]],
        "action cards": [len(it) for it in box.action_decks],
        "quest items": len(quests),
        "found items": [len(it) for it in box.item_decks],
        "crafted items": len(box.workshop),
        "events": len(box.events),
        "attacks": len(box.attack_deck),
        "wounds": len(box.wound_deck),
        "weaknesses": len(NAMES_OF.weaknesses),
        "objectives": [len(it) for it in box.objective_decks],
        "intruder cards": len(box.intruder_cards),
        "exploration tokens": len(box.exploration_tokens),
        "contamination": (box.contamination, box.infected),
        "fire, malfunction, doors": (box.fire, box.malfunction, box.doors),
        "eggs, carcasses": (box.eggs, box.carcasses),
        "time, self-destruct": (box.time, box.self_destruct),
    }
    assert counts == {
        "rooms": 25,
        "tiles by set": [11, 9],
        "action cards": [10] * 6,
        "quest items": 12,
        "found items": [30, 30, 30],
        "crafted items": 12,
        "events": 20,
        "attacks": 20,
        "wounds": 16,
        "weaknesses": 8,
        "objectives": [9, 9, 7],
        "intruder cards": 10,
        "exploration tokens": 20,
        "contamination": (27, 7),
        "fire, malfunction, doors": (8, 8, 12),
        "eggs, carcasses": (8, 8),
        "time, self-destruct": (15, 6),
    }


def test_rooms(box):
    assert sorted(printed.ROOMS) == sorted(
        [it.name, it.tile_set, name_of(ids.COLOURS, it.colour), "computer" if it.computer else None]
        for it in box.rooms
    )


def test_costs_and_whens(box):
    terms = {text: it for text, it in printed.TERMS.items() if it[1]}
    acts = {text: box.acts[box.notation.id_of(text)] for text in terms}
    assert {text: (it.cost, WHENS[it.when]) for text, it in acts.items()} == terms


def test_items(box):
    assert {
        it.name: (ids.COLOURS[it.deck], it.copies, it.icon.lower() or None)
        for it in box.items
        if it.deck != ids.NONE
    } == {name: (colour, copies, icon) for name, colour, copies, _, icon in printed.ITEMS}
    heavy = {it.name for it in box.items if it.heavy and not it.sample}
    weapons = {it.name for it in box.items if it.weapon}
    assert heavy == weapons | {"fire-extinguisher", "holo-computer", "motion-scanner"}


def test_weapons(box):
    assert sorted(
        [it.name, "energy" if it.weapon.energy else "classic", it.weapon.capacity]
        for it in box.items
        if it.weapon
    ) == rows("""
        assault-rifle     energy  5
        flamethrower      classic 4
        flamethrower-2    classic 4
        flamethrower-3    classic 4
        pistol            energy  3
        prototype-pistol  energy  3
        prototype-rifle   energy  6
        prototype-shotgun energy  2
        rifle             energy  4
        sawed-off-shotgun energy  2
        shotgun           energy  2
        six-shooter       classic 6
    """)


def faces(box, die):
    return " ".join(box.notation.texts[it].split()[1] for it in die)


def test_dice(box):
    assert faces(box, box.noise_die) == "1 1 2 2 3 3 4 4 silence danger"
    assert faces(box, box.combat_die) == "blank small small adult hit double"


def test_intruder_tokens_and_miniatures(box):
    miniatures = Counter(NAMES_OF.kinds[kind] for kind in box.kind_of)
    assert {
        kind: (sorted(numbers), miniatures[kind])
        for kind, numbers in zip(NAMES_OF.kinds, box.numbers, strict=False)
    } == {
        "larva": ([1] * 8, 6),
        "creeper": ([1] * 3, 3),
        "adult": ([2] * 4 + [3] * 5 + [4] * 3, 8),
        "breeder": ([3, 4], 2),
        "queen": ([4], 1),
    }


def test_exploration_tokens(box):
    tokens = rows("""
        malfunction 1 1 2 2 2 2 3 4
        door        1 2 3 4
        fire        1 2
        silence     1 1
        danger      2 3
        slime       3 4
    """)
    assert Counter(NAMES_OF.explorations[it] for it in box.exploration_tokens) == Counter(
        f"{effect}-{items}" for effect, *counts in tokens for items in counts
    )


def test_coordinates():
    assert sorted(card.split("-") for card in ids.COORDINATES) == sorted(
        rows("""
            earth mars  venus space
            earth space mars  venus
            space earth venus mars
            venus earth space mars
            mars  venus earth space
            space mars  earth venus
            mars  venus space earth
            venus space mars  earth
        """)
    )


def test_wound_and_attack_decks():
    decks = aboard(scout())["decks"]
    wounds = {"body": 4, "leg": 3, "hand": 3, "arm": 3, "bleeding": 3}
    assert Counter(decks["wounds"]["bag"]) == wounds
    attacks = rows("""
        scratch        2 3 5 6
        claw           3 4 5 r
        bite           4 4 6 r
        tail           2 5
        frenzy         3 4
        transformation 4 5
        slime          5
        summoning      3
    """)
    assert Counter(decks["attacks"]["bag"]) == Counter(
        f"{name}-{endurance}" for name, *endurances in attacks for endurance in endurances
    )


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_objective_decks(players):
    """Each row is the fewest players, and the cards that join the deck then."""
    personal = rows("""
        2 salvaging-the-prime-asset quarantine the-great-hunt a-proper-burial hoarder
        2 relentless-investigator
        3 the-oldest-friend
        4 best-friends-forever
        5 aliens-on-a-spaceship
    """)
    corporate = rows("""
        2 necroscopy ab-ovo extreme-field-biology my-precious
        2 the-right-moment-to-strike greener-pastures
        3 an-old-feud
        4 hostile-takeover
        5 the-final-enlightenment
    """)
    shared = rows("""
        1 destination-earth emergency-post-mortem first-contact-protocol cutting-off-the-head
        1 clean-up-crew no-man-left-behind special-delivery
    """)
    decks = gamenight.load("nemesis", players=players).ruleset.objective_decks
    assert [{NAMES_OF.objectives[card] for card in deck} for deck in decks] == [
        {card for least, *cards in deck if least <= players for card in cards}
        for deck in (personal, corporate, shared)
    ]


# Room, its slot or printed tile, where exits 1 to 4 lead, and its place on the drawing.
BASIC = """
    1  cockpit       3  3  2  4  90   437
    2  1             T  T  1  6  303  183
    3  1             1  1  7  7  266  440
    4  1             8  T  T  1  303  697
    5  1             10 10 6  T  537  98
    6  2             7  11 5  2  563  276
    7  2             6  8  3  3  436  441
    8  2             4  7  11 9  563  602
    9  1             12 12 T  8  537  791
    10 1             5  5  13 13 744  140
    11 hibernatorium 15 6  8  14 705  441
    12 1             9  9  16 16 744  740
    13 1             14 19 10 10 972  167
    14 2             13 17 T  11 875  330
    15 2             11 16 18 T  875  548
    16 1             21 15 12 12 968  713
    17 1             19 14 20 20 1056 323
    18 1             20 20 15 21 1056 558
    19 engine-3      17 13 T  T  1192 175
    20 engine-2      18 18 17 17 1197 437
    21 engine-1      16 T  T  18 1192 700
"""
ALTERNATIVE = """
    1  2             2   2   4   R   114  133
    2  cockpit       1   1   3   3   115  440
    3  2             Bl  6   2   2   114  745
    4  2             7   10  1   5   294  229
    5  2             8a  8b  6   4   256  441
    6  2             12  3   5   9   294  651
    7  evacuation-a  4   R   R   Bl  435  88
    8  hibernatorium 5a  5b  10  12  450  437
    9  evacuation-b  Bl  Bl  R   6   435  788
    10 1             R   4   8   14  671  194
    11 1             R   Bl  13a 13b 601  440
    12 1             6   Bl  16  8   671  687
    13 1             14  16  11a 11b 811  440
    14 1             13  15  17  10  949  168
    15 1             16  14  19  19  986  440
    16 1             15  13  12  21  949  713
    17 1             18a 18a 14  18b 1160 106
    18 engine-3      17a 17a R   17b 1187 320
    19 engine-2      R   Bl  15  15  1195 437
    20 engine-1      21b 21a 21a Bl  1187 562
    21 1             20b 20a 20a 16  1160 775
"""


def corridor(room, cell):
    networks = {"T": "technical", "R": "technical-red", "Bl": "technical-blue"}
    if cell in networks:
        return networks[cell]
    other = str(cell).rstrip("ab")
    low, high = sorted((room, int(other)))
    return f"{low}-{high}{str(cell).removeprefix(other)}"


@pytest.mark.parametrize(
    ("board", "table", "corridors"),
    [("basic", BASIC, 28), ("alternative", ALTERNATIVE, 29)],
    ids=["basic", "alternative"],
)
def test_boards(board, table, corridors):
    rules = gamenight.load("nemesis", players=2, board=board).ruleset
    ship = rules.ship
    assert (len(ship.rooms), len(ship.all_doors)) == (len(rows(table)), corridors)
    for room, slot, *exits, x, y in rows(table):
        assert (ship.slot[room] or NAMES_OF.tiles[rules.printed[room]], ship.place[room]) == (
            slot,
            (x, y),
        )
        assert [CORRIDORS[it] for it in ship.exits[room]] == [corridor(room, it) for it in exits]


def test_the_decks_hold_one_of_each_event_and_intruder_card():
    decks = aboard(scout())["decks"]
    assert Counter(decks["events"]["bag"]) == Counter(NAMES_OF.events)
    assert Counter(decks["intruder"]["bag"]) == Counter(NAMES_OF.intruder_cards)
