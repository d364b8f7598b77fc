"""C1 to C4, with the worked cases that belong to them."""

import pytest

import gamenight
from gamenight import GamenightError
from tests.games.nemesis.packs.carnomorphs.ship import (
    aboard,
    befall,
    develop,
    harm,
    kinds,
    lying,
    mutant,
)
from tests.games.nemesis.story import captain, pilot, scout, soldier

NOISY = {"explored": {6: "cabins"}, "noise": ["6-11"]}
MEET = ("move", "room 6", "noise 2")
SHOT = ("shoot", "item rifle")
AWAY = scout(room=1)


def many(kind, count, room):
    return {f"{kind}-{number + 1}": room for number in range(count)}


@pytest.mark.parametrize("board", ["basic", "alternative"])
def test_case_1_set_up(board):
    game = gamenight.load("nemesis", species="carnomorphs", players=3, board=board)
    start = game.new_initial_state().position()
    assert start["bag"] == {"blank": 1, "blue-metagorger": 2, "metagorger": 5}
    assert (start["nest_eggs"], start["weaknesses"], game.ruleset.carcasses) == (8, {}, 12)
    assert [len(start["decks"][it]["bag"]) for it in ("events", "attacks")] == [20, 20]
    box = dict(zip(game.ruleset.names.kinds, game.ruleset.numbers, strict=False))
    assert box == {
        "blue-metagorger": [1, 1],
        "metagorger": [2] * 4 + [3] * 4,
        "shambler": [2] * 4 + [3] * 5 + [4] * 3,
        "fleshbeast": [3, 4, 4],
        "butcher": [4],
    }
    assert [*map(len, game.ruleset.miniatures)] == [0, 8, 8, 3, 1]


def test_nobody_takes_them_over():
    with pytest.raises(GamenightError, match="intruder_player"):
        gamenight.load("nemesis", species="carnomorphs", intruder_player=True)


def test_a_blue_token_brings_a_metagorger_and_leaves_the_bag():
    game = aboard(scout(), **NOISY).do(*MEET, "token blue-metagorger-1")
    assert (kinds(game, 6), game["bag"]["blue-metagorger"]) == (["metagorger"], 1)


@pytest.mark.parametrize(("red", "after"), [(7, (8, 1)), (8, (8, 2))])
def test_an_added_metagorger_is_blue_once_the_bag_has_every_red_one(red, after):
    bag = {"metagorger": red, "blue-metagorger": 1}
    game = befall(aboard(AWAY, intruders={"metagorger-1": 2}, bag=bag), "quarantine-procedure")
    assert (game["bag"]["metagorger"], game["bag"]["blue-metagorger"]) == after


def test_a_lone_blank_adds_a_metagorger():
    game = aboard(scout(), bag={"metagorger": 0, "blue-metagorger": 0}, **NOISY)
    assert game.do(*MEET, "token blank")["bag"] == {"blank": 1, "metagorger": 1}


def test_a_ninth_shambler_calls_the_idle_ones_back_but_a_ninth_metagorger_does_not():
    game = aboard(scout(), intruders=many("shambler", 8, 20), bag={"shambler": 1}, **NOISY)
    game.do(*MEET, "token shambler-2")
    assert (game["lairs"], game["bag"]["shambler"]) == ({"shambler-1": 6}, 8)
    game = aboard(scout(), intruders=many("metagorger", 8, 20), **NOISY)
    game.do(*MEET, "token metagorger-2")
    assert (kinds(game, 6), len(game["lairs"]), game["bag"]["metagorger"]) == ([], 8, 3)


def test_case_11_the_butcher_is_too_big_for_the_ducts():
    game = aboard(scout(room=2), explored={2: "armory"}, intruders={"butcher": (2, 1)})
    game.do(*SHOT, "intruder butcher", "combat hit", "attack bash-2-r", "event marked-prey")
    assert (game["lairs"], game["injuries"]) == ({"butcher": 2}, {"butcher": 2})


def test_case_3_a_metagorger_strikes():
    game = aboard(scout(hand=2), met=False, **NOISY).do(*MEET, "token metagorger-3")
    assert game.next_step == "choose-objectives"
    game.play(game.legal()[0], "mutation claw", "mutation scream")
    assert game.legal() == ["keep-mutation claw", "keep-mutation scream"]
    me = game.play("keep-mutation scream").board()
    assert (me["mutation"], me["mutation_seen"], me["markers"]) == ("scream", [0], 0)
    assert (harm(game), game["lairs"], lying(game, 6)) == ((1, 0, 1), {}, [])
    assert (game["bag"]["metagorger"], game["bag"]["shambler"]) == (2, 1)
    assert game["mutation_discards"] == []


def test_a_metagorger_gives_no_second_mutation_and_no_marker():
    game = aboard(mutant("claw", hand=1), intruders={"metagorger-1": 11}).all_pass()
    assert (game.board()["mutation"], game.board()["markers"], harm(game)) == ("claw", 0, (1, 0, 1))


@pytest.mark.parametrize("defence", ["play nerves-of-steel", "use armor"])
def test_a_metagorger_that_is_fended_off_stays(defence):
    game = aboard(soldier(hand=["search", "nerves-of-steel"], items=["armor"]), **NOISY)
    game.do(*MEET, "token metagorger-3", defence)
    assert (kinds(game, 6), harm(game)) == (["metagorger"], (0, 0, 0))
    assert "shambler" not in game["bag"]


@pytest.mark.parametrize(
    ("foe", "faces"),
    [("metagorger-1", 5), ("shambler-1", 3), ("fleshbeast-1", 2), ("butcher", 2)],
)
def test_the_faces_that_injure_each_kind(foe, faces):
    odds = aboard(scout(), intruders={foe: 11}).state.aids(0)["odds"]
    assert next(it["injures"] for it in odds if it["steps"][0] == "shoot") == faces / 6


def test_case_4_two_columns():
    game = aboard(scout(), intruders={"metagorger-1": 11})
    game.do(*SHOT, "intruder metagorger-1", "combat small", "attack whiplash-1-r")
    assert (game["lairs"], lying(game, 11)) == ({}, ["carcass", "blue-corpse"])
    game = aboard(scout(), intruders={"shambler-1": 11})
    game.do(*SHOT, "intruder shambler-1", "combat adult", "attack whiplash-1-r", "event growl")
    assert game["lairs"] == {"shambler-1": 8}


@pytest.mark.parametrize(
    ("foe", "adapted", "left", "objects"),
    [
        ("fleshbeast-1", (), ["shambler"], ["carcass"]),
        ("fleshbeast-1", ("regenerative-tissue",), ["fleshbeast"], []),
        ("butcher", (), ["shambler", "shambler"], []),
    ],
)
def test_case_5_splitting(foe, adapted, left, objects):
    game = aboard(scout(room=1), intruders={foe: (1, 3)}, adapted=adapted)
    game.do(*SHOT, f"intruder {foe}", "combat hit", "attack bite-2-4")
    assert (kinds(game, 1), lying(game, 1), game.next_step) == (left, objects, "round")
    assert game["injuries"] == ({foe: 4} if adapted else {})
    assert game["queen_killed"] == (foe == "butcher")


def test_what_the_dead_leave_is_placed_after_the_whole_fire_step():
    foes = {"fleshbeast-1": (20, 3), **many("shambler", 8, 19), "shambler-1": (20, 3)}
    game = aboard(AWAY, intruders=foes, fire=[20]).all_pass()
    game.play("attack bite-2-4", "attack regurgitate-3-4")
    assert (kinds(game, 20), game["injuries"], game.next_step) == (["shambler"], {}, "event")


def test_a_grenade_does_not_hurt_the_shambler_that_it_frees():
    foes = {"fleshbeast-1": (2, 2), "metagorger-1": 2}
    game = aboard(scout(room=1, items=["grenade"]), intruders=foes)
    game.do("use grenade", "intruder fleshbeast-1", "intruder fleshbeast-1", "attack bite-2-4")
    assert kinds(game, 2) == ["metagorger"]
    game.play("attack bite-1-5")
    assert (kinds(game, 2), game["injuries"], game.next_step) == (["shambler"], {}, "round")


def test_the_dead_leave_only_the_shamblers_and_carcasses_that_the_box_has():
    foes = {"fleshbeast-1": (1, 3), **many("shambler", 8, 19)}
    game = aboard(AWAY, intruders=foes, objects={20: ["carcass"] * 12})
    game.do(*SHOT, "intruder fleshbeast-1", "combat hit", "attack bite-2-4")
    assert (kinds(game, 1), lying(game, 1), len(game["lairs"])) == ([], [], 8)


def test_a_metagorger_strikes_one_who_escapes_and_a_spawned_one_does_not():
    foes = {"shambler-1": 11, "metagorger-1": 11}
    game = aboard(mutant("claw", face_up=True), intruders=foes, explored={6: "cabins"})
    game.do("move", "room 6", "attack spawn-1-4")
    assert (game.intruders(11), harm(game)) == (["shambler-1", "metagorger-2"], (1, 0, 2))


def test_the_airlock_leaves_no_shamblers():
    game = aboard(AWAY, intruders={"butcher": 20, "fleshbeast-1": 20}, airlock=20).all_pass()
    assert (game["lairs"], lying(game, 20), game["queen_killed"]) == ({}, ["carcass"], True)


def test_case_6_feeding_order():
    game = aboard(
        AWAY,
        pilot(status="dead", passed=True),
        intruders={"shambler-1": (20, 2), "metagorger-1": 20},
        objects={20: ["carcass", "corpse-2"]},
        adapted=("agile", None),
    ).all_pass()
    game.play("weakness quickening")
    assert (kinds(game, 20), game["injuries"]) == (["fleshbeast", "shambler"], {})
    assert [it["item"] for it in game.told("feeds")] == ["corpse-2", "carcass"]
    assert (lying(game, 20), game["carcass_adaptation"]) == ([], "quickening")


def test_case_7_cannibals():
    game = aboard(AWAY, intruders=many("metagorger", 3, 11))
    bag = game["bag"]
    game.all_pass()
    assert (kinds(game, 11), lying(game, 11), game["bag"]) == (["shambler"] * 2, [], bag)
    assert game["scrapped"] == ["blue-corpse"]


def test_case_8_no_butcher_to_become():
    ship = {"explored": {5: "nest"}, "nest_eggs": 1, "queen_killed": True}
    game = aboard(AWAY, intruders={"fleshbeast-1": (5, 3)}, objects={5: ["egg"]}, **ship).all_pass()
    assert (game["lairs"], game["injuries"]) == ({"fleshbeast-1": 5}, {})
    assert (game["nest_eggs"], lying(game, 5), len(game.told("nest-destroyed"))) == (0, ["egg"], 1)


def test_an_egg_goes_before_a_carcass_and_that_before_a_metagorger():
    foes = {"butcher": 20, "metagorger-1": 20}
    game = aboard(AWAY, intruders=foes, objects={20: ["carcass", "egg"]}, nest_eggs=7).all_pass()
    assert [it["item"] for it in game.told("feeds")] == ["egg", "carcass"]
    assert kinds(game, 20) == ["butcher", "shambler"]


def test_the_most_injured_eats_first_and_the_most_injured_is_eaten():
    foes = {"metagorger-1": 20, "metagorger-2": (20, 1), "metagorger-3": (20, 2)}
    game = aboard(AWAY, intruders=foes).all_pass()
    assert (game.intruders(20), game["injuries"]) == (["shambler-1", "metagorger-1"], {})
    assert game.told("eats-its-own")[0]["intruder"] == "metagorger-3"


def test_with_no_miniature_to_grow_into_it_still_eats_and_heals():
    foes = {**many("fleshbeast", 3, 19), "shambler-1": (11, 2)}
    game = aboard(AWAY, intruders=foes).all_pass()
    assert (game.intruders(11), game["injuries"], lying(game, 11)) == (["shambler-1"], {}, [])


@pytest.mark.parametrize(("eater", "after"), [("metagorger-1", "shambler"), ("butcher", "butcher")])
def test_it_eats_one_thing_a_turn_and_heals(eater, after):
    game = aboard(AWAY, intruders={eater: (20, 1)}, objects={20: ["carcass"] * 2}).all_pass()
    assert (kinds(game, 20), game["injuries"], lying(game, 20)) == ([after], {}, ["carcass"])


def test_a_corpse_goes_before_an_egg():
    ship = {"intruders": {"butcher": 20}, "objects": {20: ["egg", "corpse-2"]}, "nest_eggs": 7}
    game = aboard(AWAY, pilot(status="dead", passed=True), **ship).all_pass()
    assert lying(game, 20) == ["egg"]


def test_the_lower_room_feeds_first_and_so_gets_the_last_miniature():
    foes = {**many("fleshbeast", 2, 1), "shambler-1": 20, "shambler-2": 19}
    game = aboard(scout(), intruders=foes, objects={19: ["carcass"], 20: ["carcass"]}).all_pass()
    assert (kinds(game, 19), kinds(game, 20)) == (["fleshbeast"], ["shambler"])
    assert game.told("out-of-miniatures") == [{"intruder": "fleshbeast"}]


def test_attacks_go_by_room_and_then_by_size():
    foes = {"shambler-1": 1, "fleshbeast-1": 1, "butcher": 19}
    game = aboard(pilot(room=19), AWAY, intruders=foes).all_pass()
    game.play("attack devour-1-5", "attack devour-r-3")
    assert [it["intruder"] for it in game.told("attacks")] == [
        "fleshbeast-1",
        "shambler-1",
        "butcher",
    ]


def test_a_butcher_that_grows_takes_its_token_out_of_the_bag():
    game = aboard(AWAY, intruders={"fleshbeast-1": 11}, bag={"butcher": 1}).all_pass()
    assert (game["lairs"], "butcher" in game["bag"]) == ({"butcher": 11}, False)
    assert game.told("token-put-away") == [{}]


def test_none_feeds_in_combat_or_in_an_unexplored_nest_or_after_the_maneuver():
    game = aboard(scout(), intruders={"shambler-1": 11}).all_pass()
    assert (game.next_step, game.told("feeds")) == ("attack", [])
    hidden = {"tiles": {5: "nest"}, "tiles_seen": {5: [0]}}
    assert aboard(AWAY, intruders={"shambler-1": 5}, **hidden).all_pass()["nest_eggs"] == 8
    game = aboard(AWAY, intruders={"shambler-1": 11}, manoeuvred=True).all_pass()
    assert game["lairs"] == {"shambler-1": 11}


def test_nothing_eats_a_corpse_made_in_the_same_step():
    doomed = scout(room=20, dressed=["leg", "arm"])
    game = aboard(doomed, pilot(), intruders=many("shambler", 2, 20)).all_pass()
    game.play("attack bite-1-5")
    assert (lying(game, 20), kinds(game, 20)) == (["corpse-1"], ["shambler"] * 2)


def test_a_blue_token_is_swapped_for_a_red_one_and_all_roll():
    game = develop(aboard(scout()), "blue-metagorger")
    assert game["bag"] == {"blank": 1, "blue-metagorger": 1, "metagorger": 4}
    assert game.next_step == "noise"


def test_a_blue_token_stays_blue_while_the_bag_has_every_red_one():
    game = develop(aboard(scout(), bag={"metagorger": 8}), "blue-metagorger")
    assert (game["bag"]["blue-metagorger"], game["bag"]["metagorger"]) == (2, 8)


def test_a_red_token_adds_one_even_in_combat_however_many_reasons_the_room_has():
    game = aboard(scout(items=["carcass"]), intruders=many("metagorger", 2, 11), manoeuvred=True)
    assert kinds(develop(game, "metagorger"), 11) == ["metagorger"] * 3


def test_case_2_the_first_red_token():
    game = aboard(pilot(), scout(room=1), met=False)
    bag = game["bag"]
    develop(game, "metagorger")
    assert (game["lairs"], game["bag"], game.told("attacks")) == ({"metagorger-1": 11}, bag, [])
    assert (game.next_step, game.asked) == ("choose-objectives", [0, 1])


def test_a_red_token_fills_rooms_with_a_metagorger_or_an_object_lowest_first():
    ship = {"explored": {5: "nest"}, "objects": {20: ["carcass"]}}
    game = aboard(scout(room=1, items=["carcass"]), intruders={"metagorger-1": 19}, **ship)
    assert sorted(develop(game, "metagorger")["lairs"].values()) == [1, 5, 11, 19, 19, 20]
    game = aboard(AWAY, intruders={f"metagorger-{it}": it + 12 for it in range(1, 7)}, **ship)
    assert sorted(develop(game, "metagorger")["lairs"].values()) == [5, 11, *range(13, 19)]
    assert game.told("out-of-miniatures") == [{"intruder": "metagorger"}]


@pytest.mark.parametrize("token", ["shambler", "fleshbeast"])
def test_a_grown_token_stays_and_all_roll(token):
    game = develop(aboard(scout(), bag={token: 1}), token)
    assert (game["bag"][token], game.next_step) == (1, "noise")


@pytest.mark.parametrize(
    ("slimed", "hands", "tie", "room"),
    [
        ((), (1, 5, 5), "player-number", 20),
        ((0, 1), (5, 4, 1), "player-number", 19),
        ((0, 1, 2), (4, 4, 4), "player-number", 1),
        ((0, 1, 2), (4, 4, 4), "turn-order", 20),
    ],
)
def test_the_butchers_token_goes_for_the_slimed_and_weak(slimed, hands, tie, room):
    crew = [
        role(room=place, hand=hands[seat], slimed=seat in slimed)
        for seat, (role, place) in enumerate([(scout, 1), (pilot, 19), (captain, 20)])
    ]
    rules = {"rulings": {"butcher_tie": tie}}
    game = aboard(*crew, bag={"butcher": 1}, first_player=2, noise=["18-20"], rules=rules)
    develop(game, "butcher")
    assert (game["lairs"], "butcher" in game["bag"]) == ({"butcher": room}, False)
    assert game["noise"] == ([] if room == 20 else ["18-20"])


@pytest.mark.parametrize(("hand", "surprised"), [(3, True), (4, False)])
def test_the_butchers_token_surprises_a_hand_of_under_four(hand, surprised):
    game = develop(aboard(scout(room=1, hand=hand), bag={"butcher": 1}), "butcher")
    assert (game.next_step == "attack") == surprised


def test_the_butcher_passes_over_those_in_pods():
    ship = {"explored": {2: "evacuation-a"}, "unlocked": [1], "bag": {"butcher": 1}}
    game = aboard(scout(room=2, pod=1, slimed=True), **ship).do("wait")
    game.play("event generator-overload", "bag butcher")
    assert (game["lairs"], game["bag"]["butcher"]) == ({}, 1)


def test_the_blank_calls_idle_shamblers_back_and_adds_a_metagorger():
    foes = {"shambler-1": 1, "shambler-2": 20, "fleshbeast-1": 20}
    game = develop(aboard(AWAY, pilot(), intruders=foes), "blank")
    assert set(game["lairs"]) == {"shambler-1", "fleshbeast-1"}
    assert game["bag"] == {"blank": 1, "blue-metagorger": 2, "metagorger": 5, "shambler": 1}
    assert game.next_step == "noise"


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        ({"adapted": ("agile", "agile")}, "in two slots"),
        ({"adapted": ("voracious",), "weaknesses": {"corpse": "agile"}}, "both a face-up"),
        ({"intruders": {"butcher": 20}, "bag": {"butcher": 1}}, "The Butcher is"),
        ({"intruders": {"butcher": 20}, "queen_killed": True}, "The Butcher is"),
        ({"crew": scout(markers=4)}, "Nobody lives with 4"),
        ({"crew": scout(larva=True)}, "Nobody has a larva"),
        ({"crew": mutant("claw", seat=1)}, "seen by its owner"),
        ({"crew": mutant("claw"), "mutation_discards": ["claw"]}, "a mutation too many"),
        ({"objects": {11: []}}, "one blue corpse"),
    ],
)
def test_a_position_that_breaks_the_rules_is_refused(edit, complaint):
    edit = dict(edit)
    with pytest.raises(GamenightError, match=complaint):
        aboard(edit.pop("crew", scout()), pilot(), **edit)


def test_a_ruling_takes_only_its_own_values():
    with pytest.raises(GamenightError, match='Make it one of "player-number", "turn-order"'):
        gamenight.load("nemesis", species="carnomorphs", rules={"rulings": {"butcher_tie": "dice"}})
