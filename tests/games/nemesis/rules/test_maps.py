import pytest

import gamenight
from gamenight.games.nemesis.engine.ship import CORRIDORS
from tests.games.nemesis.story import (
    aboard,
    covers,
    mechanic,
    scout,
)

# Room, slot, where each exit leads (a dash is a technical network), and its place on the drawing.
BASIC = """
     1 cockpit       3     3     2     4     90,437
     2 1             -     -     1     6     303,183
     3 1             1     1     7     7     266,440
     4 1             8     -     -     1     303,697
     5 1             10    10    6     -     537,98
     6 2             7     11    5     2     563,276
     7 2             6     8     3     3     436,441
     8 2             4     7     11    9     563,602
     9 1             12    12    -     8     537,791
    10 1             5     5     13    13    744,140
    11 hibernatorium 15    6     8     14    705,441
    12 1             9     9     16    16    744,740
    13 1             14    19    10    10    972,167
    14 2             13    17    -     11    875,330
    15 2             11    16    18    -     875,548
    16 1             21    15    12    12    968,713
    17 1             19    14    20    20    1056,323
    18 1             20    20    15    21    1056,558
    19 engine-3      17    13    -     -     1192,175
    20 engine-2      18    18    17    17    1197,437
    21 engine-1      16    -     -     18    1192,700
"""
ALTERNATIVE = """
     1 2             2     2     4     -red  114,133
     2 cockpit       1     1     3     3     115,440
     3 2             -blue 6     2     2     114,745
     4 2             7     10    1     5     294,229
     5 2             8a    8b    6     4     256,441
     6 2             12    3     5     9     294,651
     7 evacuation-a  4     -red  -red  -blue 435,88
     8 hibernatorium 5a    5b    10    12    450,437
     9 evacuation-b  -blue -blue -red  6     435,788
    10 1             -red  4     8     14    671,194
    11 1             -red  -blue 13a   13b   601,440
    12 1             6     -blue 16    8     671,687
    13 1             14    16    11a   11b   811,440
    14 1             13    15    17    10    949,168
    15 1             16    14    19    19    986,440
    16 1             15    13    12    21    949,713
    17 1             18a   18a   14    18b   1160,106
    18 engine-3      17a   17a   -red  17b   1187,320
    19 engine-2      -red  -blue 15    15    1195,437
    20 engine-1      21b   21a   21a   -blue 1187,562
    21 1             20b   20a   20a   16    1160,775
"""
TWO_SIDED = {"board": "alternative"}


def corridor(room, to):
    if to.startswith("-"):
        return f"technical{to}".rstrip("-")
    low, high = sorted((int(room), int(to.rstrip("ab"))))
    return f"{low}-{high}{to.lstrip('0123456789')}"


@covers("1.1", "13.5")
@pytest.mark.parametrize(
    ("board", "table", "corridors"), [("basic", BASIC, 28), ("alternative", ALTERNATIVE, 29)]
)
def test_the_map_is_as_printed(board, table, corridors):
    rules = gamenight.load("nemesis", board=board).ruleset
    ship = rules.ship
    rows = [line.split() for line in table.strip().splitlines()]
    assert [int(row[0]) for row in rows] == ship.rooms
    for number, slot, *exits, place in rows:
        room = int(number)
        assert str(ship.slot[room] or rules.names.tiles[rules.printed[room]]) == slot
        assert [CORRIDORS[it] for it in ship.exits[room]] == [corridor(room, it) for it in exits]
        assert ",".join(map(str, ship.place[room])) == place
        for number, door in enumerate(ship.exits[room]):
            ends = [it for it in ship.rooms if door in ship.doors[it]]
            assert all(ship.exits[end][number] == door for end in ends)
    assert len(ship.all_doors) == corridors


@covers("13.5", "3.4")
def test_each_network_has_its_own_noise():
    game = aboard(scout(room=15), options=TWO_SIDED, noise=["technical-red"])
    game.do("move", "room 19", "noise 2")
    assert set(game["noise"]) == {"technical-red", "technical-blue"}
    game = aboard(scout(room=17), options=TWO_SIDED, noise=["technical-red", "technical-blue"])
    game.do("move", "room 18", "noise 3")
    assert (game.next_step, game["noise"]) == ("token", ["technical-blue"])


@covers("13.5", "3.1")
def test_travel_stays_within_one_network():
    game = aboard(mechanic(room=18, hand=["technical-corridors", "rest"]), options=TWO_SIDED)
    game.do("play technical-corridors")
    assert game.legal() == [f"room {it}" for it in (1, 7, 9, 10, 11, 19)]


@covers("13.5", "3.2")
def test_twin_corridors_have_their_own_doors_and_noise():
    game = aboard(scout(), options=TWO_SIDED, noise=["5-8a"]).do("move", "room 5")
    assert game.legal() == ["through 5-8a", "through 5-8b"]
    game.do("through 5-8b", "tile canteen", "exploration door-1", "noise 2")
    assert (game["closed"], game["noise"]) == (["5-8b"], ["5-8a", "5-8b"])
    assert game.do("move", "room 8").board()["room"] == 8


@covers("4.1", "13.5")
@pytest.mark.parametrize("closed", ["5-8a", "5-8b"])
def test_an_intruder_takes_the_open_twin_unless_sent_by_number(closed):
    ship = {"options": TWO_SIDED, "intruders": {"adult-1": 5}, "closed": [closed]}
    game = aboard(scout(room=10), **ship).do("move", "room 8", "noise danger")
    assert (game.intruders(8), game["closed"]) == (["adult-1"], [closed])
    event = "coolant-leak" if closed == "5-8a" else "life-support-failure"
    game = aboard(scout(room=2), **ship).all_pass().do(f"event {event}")
    assert (game.intruders(5), game["destroyed"]) == (["adult-1"], [closed])


@covers("13.5", "1.1")
def test_evacuation_sections_are_face_up_with_a_token():
    game = aboard(scout(room=4), options=TWO_SIDED)
    view = game.state.view(0)
    assert (view["tiles"]["7"], view["tiles"]["9"]) == ("evacuation-a", "evacuation-b")
    assert view["explored"] == [2, 8, 18, 19, 20]
    game.do("move", "room 7", "exploration fire-2", "noise silence")
    assert (7 in game["explored"], game["fire"], game["counters"]) == (True, [7], {"7": 1})
    tiles = aboard(scout(), options=TWO_SIDED).do("move", "room 10").legal()
    assert len(tiles) == 9
    assert not any("evacuation" in tile for tile in tiles)


@covers("13.5", "3.2")
def test_the_twin_taken_is_asked_only_on_the_way_to_an_unexplored_room():
    game = aboard(scout(), options=TWO_SIDED, explored={10: "armory", 12: "storage"})
    assert game.do("move", "room 5").legal() == ["through 5-8a", "through 5-8b"]
    game = aboard(scout(), options=TWO_SIDED, explored={5: "canteen"})
    assert game.do("move", "room 5").next_step == "noise"
