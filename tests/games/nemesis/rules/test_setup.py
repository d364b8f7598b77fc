import pytest

import gamenight
from tests.games.nemesis.story import Story, aboard, covers, scout

SET_1 = """armory comms-room emergency-room evacuation-a evacuation-b fire-control generator
    laboratory nest storage surgery"""
SET_2 = """airlock-control cabins canteen command-center engine-control hatch-control
    monitoring-room slime-room shower-room"""
SHARED = {"destination-earth", "emergency-post-mortem", "first-contact-protocol", "clean-up-crew"}
SHARED |= {"cutting-off-the-head", "no-man-left-behind", "special-delivery"}


def new(**options):
    return Story(gamenight.load("nemesis", **options).new_initial_state())


def at_the_deal(**options):
    game = new(**options)
    while game.next_step == "berth":
        game.play(game.legal()[0])
    return game


def faces(game):
    return {text.split()[1] for text in game.legal()}


@covers("1.1")
@pytest.mark.parametrize(("start", "room", "tiles"), [(11, 6, SET_2), (1, 2, SET_1)])
def test_a_slot_holds_any_tile_of_its_set(start, room, tiles):
    game = aboard(scout(room=start)).do("move", f"room {room}")
    names = tiles.split()
    assert game.odds() == pytest.approx({f"tile {it}": 1 / len(names) for it in names})


@covers("1.1")
def test_no_tile_or_token_is_dealt_twice():
    game = aboard(scout()).do("move", "room 6", "tile canteen", "exploration slime-3", "noise 1")
    game.do("move", "room 7")
    assert faces(game) == set(SET_2.split()) - {"canteen"}
    assert "slime-3" not in faces(game.do("tile cabins"))


@covers("1.1", "1.2", "1.4", "1.8")
def test_the_ship_at_the_start():
    game = new(players=2, characters=["scout", "pilot"]).until_asked()
    view = game.state.view(0)
    assert view["explored"] == [1, 11, 19, 20, 21]
    assert set(view["tiles"]) == {"1", "11", "19", "20", "21"}
    assert (view["destination"], view["coordinates"], view["engines"]) == ("B", None, [None] * 3)
    assert (view["nest_eggs"], view["weaknesses"], view["tokens"]) == (5, {}, {})
    assert (view["time"], view["first_player"], game.asked) == (15, 0, [0])
    assert view["objects"] == {"11": ["blue-corpse"]}


@covers("1.2")
def test_engines_are_even_odds_and_coordinates_one_of_eight():
    assert aboard(scout(room=20)).do("room-action").odds() == {
        "engine working": 0.5,
        "engine damaged": 0.5,
    }
    game = aboard(scout(room=1)).do("room-action", "way look-at-coordinates")
    cards = """earth-mars-venus-space earth-space-mars-venus space-earth-venus-mars
        venus-earth-space-mars mars-venus-earth-space space-mars-earth-venus
        mars-venus-space-earth venus-space-mars-earth"""
    assert game.odds() == {f"coordinates {it}": 1 / 8 for it in cards.split()}


@covers("1.3", "1.5")
@pytest.mark.parametrize(("players", "pods"), [(1, 2), (2, 2), (3, 3), (4, 3), (5, 4)])
def test_pods_and_bag_grow_with_the_crew(players, pods):
    game = at_the_deal(players=players)
    assert (len(game["berths"]), game["unlocked"]) == (pods, [])
    assert game["bag"] == {"blank": 1, "larva": 4, "creeper": 1, "queen": 1, "adult": 3 + players}


@covers("1.3")
def test_pods_alternate_between_sections_from_the_lowest():
    game = new(players=3)
    assert game.odds() == {f"berth {pod}": 0.25 for pod in (1, 2, 3, 4)}
    game.play("berth 4", "berth 2", "berth 3")
    assert game.told("pods") == [{"section_a": [2, 4], "section_b": [3]}]


@covers("1.4")
def test_each_kind_of_object_has_a_weakness_of_its_own():
    objects = {2: ["egg", "carcass", "blue-corpse"], 11: []}
    game = aboard(scout(room=2), explored={2: "laboratory"}, objects=objects)
    game.do("room-action", "item egg")
    assert len(game.odds()) == 8
    game.do("weakness vital-places", "room-action")
    assert game.legal() == ["item carcass", "item blue-corpse"]
    assert len(game.do("item carcass").odds()) == 7
    assert game["weaknesses"] == {"egg": "vital-places"}


@covers("1.6")
@pytest.mark.parametrize(
    ("players", "cards", "personal", "corporate"),
    [
        (2, 6, "hoarder", "greener-pastures"),
        (3, 7, "the-oldest-friend", "an-old-feud"),
        (4, 8, "best-friends-forever", "hostile-takeover"),
        (5, 9, "aliens-on-a-spaceship", "the-final-enlightenment"),
    ],
)
def test_objectives_for_larger_crews_are_left_out(players, cards, personal, corporate):
    game = at_the_deal(players=players)
    for objective in (personal, corporate):
        assert len(game.legal()) == cards
        game.play(f"deal {objective}")
    assert len(game.legal()) == cards - 1
    assert game.state.view(0)["crew"][0]["objectives"] == [personal, corporate]
    assert "objectives" not in game.state.view(1)["crew"][0]


@covers("1.7")
def test_the_draft_returns_the_character_not_kept():
    game = at_the_deal(players=2)
    while game.next_step == "deal":
        game.play(game.legal()[0])
    assert len(game.odds()) == 6
    assert "scout" not in faces(game.play("reveal scout"))
    game.play("reveal pilot")
    assert (game.asked, game.legal()) == ([0], ["character pilot", "character scout"])
    game.play("character scout")
    assert faces(game) == {"captain", "pilot", "scientist", "soldier", "mechanic"}
    assert game.play("reveal pilot", "reveal captain").asked == [1]


@covers("1.8")
@pytest.mark.parametrize(
    ("role", "weapon", "ammo"),
    [
        ("captain", "six-shooter", 6),
        ("pilot", "shotgun", 2),
        ("scientist", "pistol", 3),
        ("scout", "rifle", 4),
        ("soldier", "assault-rifle", 5),
        ("mechanic", "sawed-off-shotgun", 2),
    ],
)
def test_a_character_wakes_armed_in_the_hibernatorium(role, weapon, ammo):
    game = new(players=1, characters=[role]).until_asked()
    board = game.board()
    assert (board["room"], board["held"], game["ammo"]) == (11, [weapon], {weapon: ammo})
    assert (len(board["hand"]), len(board["deck"]), len(board["quests"])) == (5, 5, 2)
    assert board["inventory"] == []


@covers("options", "13.2")
@pytest.mark.parametrize("open_hands", [True, False])
def test_coop_deals_one_open_objective_each(open_hands):
    game = at_the_deal(mode="coop", open_hands=open_hands, characters=["scout", "pilot"])
    assert faces(game) == SHARED
    other = game.until_asked("deal special-delivery").state.view(1)["crew"][0]
    assert other["objectives"] == ["special-delivery"]
    assert ("hand" in other) == open_hands


@covers("13.1")
def test_solo_deals_two_objectives():
    game = at_the_deal(players=1)
    assert faces(game) == SHARED
    assert faces(game.play("deal clean-up-crew")) == SHARED - {"clean-up-crew"}
    assert len(game.until_asked().board()["objectives"]) == 2


@covers("options")
def test_without_death_objectives_the_fifth_player_gets_two_personal_ones():
    game = at_the_deal(players=5, death_objectives=False).play("deal hoarder")
    corporate = {"necroscopy", "ab-ovo", "extreme-field-biology", "my-precious"}
    assert faces(game) == corporate
    dealt = [set(it["objectives"]) for it in game.until_asked()["crew"]]
    assert [(len(it), len(it & corporate)) for it in dealt] == [(2, 1)] * 4 + [(2, 0)]
