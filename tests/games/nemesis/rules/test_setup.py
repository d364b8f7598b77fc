from collections import Counter

import pytest

import gamenight
from gamenight.core.errors import GamenightError
from tests.games.nemesis.story import Story, aboard, covers, pilot, scout

USUAL = gamenight.load("nemesis").rules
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


@covers("options")
def test_default_options():
    options = gamenight.load("nemesis", players=3).options
    wanted = {"mode": "semi-coop", "board": "basic", "intruder_player": False, "characters": None}
    assert options == options | wanted | {"edition": "rulebook", "death_objectives": True}
    assert gamenight.load("nemesis", players=1).options["mode"] == "solo"
    assert gamenight.load("nemesis", mode="solo").options["players"] == 1
    assert gamenight.load("nemesis", mode="coop").options["open_hands"]


@covers("options")
@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"players": 0}, "players"),
        ({"players": 6}, "players"),
        ({"players": 2, "mode": "solo"}, "Solo"),
        ({"players": 1, "mode": "coop"}, "Solo"),
        ({"players": 1, "mode": "semi-coop"}, "Solo"),
        ({"mode": "versus"}, "mode"),
        ({"board": "round"}, "board"),
        ({"edition": "deluxe"}, "edition"),
        ({"mode": "coop", "intruder_player": True}, "intruder_player"),
        ({"players": 1, "intruder_player": True}, "intruder_player"),
        ({"open_hands": True}, "open_hands"),
        ({"players": 1, "open_hands": True}, "open_hands"),
        ({"players": 2, "characters": ["scout"]}, "characters"),
        ({"players": 2, "characters": ["scout", "scout"]}, "characters"),
        ({"players": 2, "characters": ["scout", "cook"]}, "cook"),
    ],
)
def test_bad_options_are_refused(options, complaint):
    with pytest.raises(GamenightError, match=complaint):
        gamenight.load("nemesis", **options)


@covers("options")
def test_without_death_objectives_the_fifth_player_gets_two_personal_ones():
    game = at_the_deal(players=5, death_objectives=False).play("deal hoarder")
    corporate = {"necroscopy", "ab-ovo", "extreme-field-biology", "my-precious"}
    assert faces(game) == corporate
    dealt = [set(it["objectives"]) for it in game.until_asked()["crew"]]
    assert [(len(it), len(it & corporate)) for it in dealt] == [(2, 1)] * 4 + [(2, 0)]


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


TOKENS = {
    "malfunction": "11222234",
    "door": "1234",
    "fire": "12",
    "silence": "11",
    "danger": "23",
    "slime": "34",
}
MORE = {
    "malfunction": "1223",
    "door": "23",
    "fire": "2",
    "silence": "1",
    "danger": "3",
    "slime": "4",
}


@covers("15", "3.2", "3.4")
@pytest.mark.parametrize(
    ("edition", "tables", "tokens", "die"),
    [("rulebook", [TOKENS], 20, (0.2, 0.1)), ("summary", [TOKENS, MORE], 30, (1 / 6, 1 / 6))],
)
def test_each_edition_has_its_tokens_and_noise_die(edition, tables, tokens, die):
    game = aboard(scout(), options={"edition": edition}).do("move", "room 6", "tile canteen")
    box = Counter(f"exploration {it}-{n}" for table in tables for it in table for n in table[it])
    assert game.odds() == pytest.approx({text: count / tokens for text, count in box.items()})
    wanted = {f"noise {face}": die[len(face) > 1] for face in (*"1234", "silence", "danger")}
    assert game.do("exploration fire-1").odds() == pytest.approx(wanted)


@covers("15")
def test_house_rules_change_dice_counts_and_tracks():
    rules = {"noise_die": ["silence"], "combat_die": ["hit"], "hand": 3, "bag": {"larva": 1}}
    rules |= {"tracks": {"time": 9}, "supplies": {"nest_eggs": 2}}
    game = aboard(scout(hand=3), explored={6: "canteen"}, intruders={"larva-1": 7}, rules=rules)
    assert (game["time"], game["nest_eggs"], game["bag"]["larva"]) == (9, 2, 1)
    assert game.do("move", "room 6").odds() == {"noise silence": 1}
    assert len(game.do("noise silence").next_turn().board()["hand"]) == 3
    game = aboard(scout(), intruders={"larva-1": 11}, rules=rules)
    assert game.do("melee", "intruder larva-1").odds() == {"combat hit": 1}


def only(deck, **copies):
    """House rules that leave just these cards in a deck."""
    none = dict.fromkeys(USUAL["copies"][deck], 0)
    return {"copies": {deck: none | {it.replace("_", "-"): k for it, k in copies.items()}}}


@covers("15")
@pytest.mark.parametrize(
    ("rules", "complaint"),
    [
        ({"copies": {"items": {"grenad": 1}}}, "Did you mean 'copies.items.grenade'"),
        ({"copies": {"items": {"grenade": -1}}}, "copies.items.grenade"),
        ({"copies": {"items": {"prototype-rifle": 2}}}, "prototype-rifle is 2, .* at most 1"),
        ({"copies": {"items": {"extended-magazine": 2}}}, "at most 1"),
        ({"copies": {"items": {"flamethrower": 4}}}, "at most 3"),
        ({"copies": 3}, "copies is 3. Make it a table"),
        (only("cards", search=4), "leaves the captain 4, too few for a hand of 5"),
        (only("events", nest=2, coolant_leak=9), "at least 3 cards that never leave .* has 2"),
        (only("attacks", bite_4=2), "attacks. needs at least 3"),
        (only("intruder", pursuit_1=3), "intruder. needs at least 4"),
        ({"costs": {"basic": {"move": 6}}}, "move is 6, which a hand of 5 cannot pay"),
        ({"costs": {"cards": {"interruption": 1}}}, "no house rule"),
        ({"costs": {"items": {"taser": "1"}}}, "costs.items.taser"),
        ({"ammo": {"rifle": 0}}, "ammo.rifle"),
        ({"noise_die": ["5"]}, "noise_die"),
        ({"bag": {"queen": 2}}, "bag.queen"),
        ({"miniatures": {"adult": 9}}, "miniatures.adult"),
        ({"wounds": {"leg": -1}}, "wounds.leg"),
        ({"pods": [2, 2, 3]}, "pods"),
        ({"pods": [5] * 5}, "pods"),
        ({"supplies": {"nest_eggs": 9}}, "nest_eggs"),
        ({"supplies": {"infected": 28}}, "infected"),
        ({"tracks": {"irreversible": 6}}, "irreversible"),
        ({"exploration": {"malfunction": []}}, "exploration"),
    ],
)
def test_unplayable_house_rules_are_refused(rules, complaint):
    with pytest.raises(GamenightError, match=complaint):
        gamenight.load("nemesis", rules=rules)


@covers("15")
def test_house_rules_change_pods_wounds_and_miniatures():
    rules = {"pods": [1] * 5, "wounds": {"body": 0, "leg": 1}, "miniatures": {"breeder": 0}}
    game = aboard(scout(), intruders={"creeper-1": 11}, rules=rules)
    game.do("melee", "intruder creeper-1", "combat blank")
    assert (game["berths"], game.odds()["serious leg"]) == ([1], 1 / 10)
    game.do("serious leg").all_pass().do("attack transformation-4")
    assert game.intruders(11) == ["creeper-1"]


@covers("15")
def test_house_rules_change_the_copies_of_items():
    rules = only("items", grenade=3, decoy=1, flamethrower=2, chemicals=1, tools=1)
    game = aboard(scout(room=6, items=["chemicals", "tools"]), explored={6: "canteen"}, rules=rules)
    assert game["workshop"] == ["flamethrower", "flamethrower-2"]
    assert game.why_not("play search") == "That item deck is used up."
    game = aboard(scout(room=6), explored={6: "command-center"}, rules=rules)
    assert game.do("play search").odds() == {"find grenade": 0.75, "find decoy": 0.25}


@covers("15")
def test_house_rules_change_the_copies_of_attacks_events_and_intruder_cards():
    decks = only("attacks", slime_5=3, tail_2=1), only("events", nest=3, damage=1)
    decks += (only("intruder", pursuit_1=4),)
    rules = {"copies": {name: it for deck in decks for name, it in deck["copies"].items()}}
    game = aboard(scout(), intruders={"adult-1": 11}, rules=rules).all_pass()
    assert game.odds() == {"attack slime-5": 0.75, "attack tail-2": 0.25}
    assert game.do("attack tail-2").odds() == {"event nest": 0.75, "event damage": 0.25}
    assert game["decks"]["intruder"]["bag"] == ["pursuit-1"] * 4


@covers("15", "12.3")
@pytest.mark.parametrize(("copies", "step"), [(1, "tile"), (2, "interrupt")])
def test_a_second_interruption_may_be_in_hand_while_the_first_is_discarded(copies, step):
    rules = {"copies": {"cards": {"interruption": copies}}}
    game = aboard(scout(), pilot(discards=["interruption"]), rules=rules)
    assert game.play("move", "room 6", "pay search").next_step == step


@covers("15")
@pytest.mark.parametrize(
    ("group", "steps"),
    [
        ("basic", ["move", "room 7"]),
        ("cards", ["play search"]),
        ("items", ["use synthetic-food"]),
    ],
)
@pytest.mark.parametrize("cost", [0, 3])
def test_house_rules_change_costs(group, steps, cost):
    rules = {"costs": {group: {steps[0].split()[-1]: cost}}}
    game = aboard(scout(room=6, items=["synthetic-food"]), explored={6: "canteen"}, rules=rules)
    assert len(game.do(*steps).told("pays")) == cost


@covers("15", "item taser")
@pytest.mark.parametrize(("cost", "hand", "legal"), [(0, 1, True), (2, 2, False), (2, 3, True)])
def test_a_taser_on_oneself_needs_a_card_beyond_its_real_cost(cost, hand, legal):
    game = aboard(scout(hand=hand, items=["taser"]), rules={"costs": {"items": {"taser": cost}}})
    assert ("use taser" in game.legal()) == legal


@covers("15")
def test_house_rules_change_ammo():
    rules = {"ammo": {"rifle": 9, "flamethrower": 1}}
    game = aboard(scout(items=["chemicals", "tools"]), rules=rules)
    game.do("craft", "make flamethrower", "item chemicals", "item tools")
    assert game["ammo"] == {"rifle": 9, "flamethrower": 1}
