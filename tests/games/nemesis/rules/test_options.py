"""Options, editions and house rules."""

from collections import Counter

import pytest

import gamenight
from gamenight.core.errors import GamenightError
from tests.games.nemesis.story import aboard, covers, pilot, scout

USUAL = gamenight.load("nemesis").rules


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
