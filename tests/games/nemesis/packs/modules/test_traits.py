"""Each character's trait."""

from functools import partial

import pytest

import gamenight
from tests.games.nemesis.cards.acting import choices, holding, refused
from tests.games.nemesis.packs.modules.staging import hand, light_wounds, medic, staged
from tests.games.nemesis.story import captain, mechanic, pilot, scientist, scout, soldier

story = partial(staged, "traits")
SHOOT = ("shoot", "item six-shooter", "intruder adult-1")
ADULT = {"intruders": {"adult-1": 11}}


def test_the_medic_has_a_trait_only_with_both_modules():
    def traits(*modules):
        return {it.name for it in gamenight.load("nemesis", modules=modules).catalog.traits}

    assert (len(traits("traits")), traits("medic")) == (6, set())
    assert traits("medic", "traits") - traits("traits") == {"altruist"}


def test_just_die_already_adds_up_three_shots_for_one_check_and_one_action():
    game = story(captain(), **ADULT)
    game.do(*SHOOT, "combat hit", "accept", "combat double", "accept", "combat blank")
    game.do("attack scratch-6")
    assert (game["injuries"], game["ammo"]) == ({"adult-1": 4}, {"six-shooter": 3})
    assert (game.state.actions_taken, hand(game), len(game.told("endurance"))) == (1, 4, 1)


def test_he_may_stop_and_must_when_the_ammo_is_gone():
    assert story(captain(), **ADULT).do(*SHOOT, "combat hit", "decline").next_step == "attack"
    game = story(captain(ammo={"six-shooter": 2}), **ADULT)
    game.do(*SHOOT, "combat hit", "accept", "combat hit", "attack scratch-2")
    assert game["lairs"] == {}


def test_a_first_shot_that_misses_starts_nothing():
    assert story(captain(), **ADULT).do(*SHOOT, "combat blank").next_step == "round"


def test_a_house_rule_lets_him_go_on_after_a_miss():
    game = story(captain(), rulings={"miss_ends_the_shots": False}, **ADULT)
    game.do(*SHOOT, "combat hit", "accept", "combat blank", "accept", "combat hit", "decline")
    assert game["injuries"] == {"adult-1": 2}


def test_it_is_not_for_eggs_or_another_weapon():
    game = story(captain(room=5), explored={5: "nest"})
    assert game.do("shoot", "item six-shooter", "eggs", "combat hit").next_step == "noise"
    game = story(captain(items=["prototype-shotgun"]), **ADULT)
    game.do("shoot", "item prototype-shotgun", "intruder adult-1", "combat hit")
    assert game.next_step == "attack"


@pytest.mark.parametrize(
    "opening", [["room-action"], ["play old-friend"], ["play piloting", "way room-action"]]
)
def test_authorization_works_any_whole_door_after_the_cockpits_action(opening):
    game = story(pilot(room=1, hand=["piloting", "old-friend", "rest"]), destroyed=["6-11"])
    game.do(*opening, "way set-destination", "destination A")
    assert (game["destination"], len(game.legal())) == ("A", 28)
    assert "corridor 6-11" not in game.legal()
    assert game.do("corridor 18-21")["closed"] == ["18-21"]


def test_authorization_is_optional_and_hers_alone():
    action = ("room-action", "way set-destination", "destination A")
    assert story(pilot(room=1)).do(*action, "decline")["closed"] == []
    assert story(scout(room=1)).do(*action).next_step == "round"


def test_the_door_is_reason_enough_to_use_the_cockpit():
    known = {"coordinates": "earth-mars-venus-space", "coordinates_seen": [0]}
    asleep = soldier(status="hibernating")
    assert refused(story(scout(room=1), asleep, **known), "room-action")
    game = story(pilot(room=1), asleep, closed=["6-11"], **known)
    assert game.do("room-action", "way look-at-coordinates", "corridor 6-11")["closed"] == []


@pytest.mark.parametrize(
    ("who", "wound", "dressed"),
    [(scientist, "leg", ["leg"]), (scientist, "body", []), (scout, "leg", [])],
)
def test_wheelchair_dresses_the_scientists_leg_wound(who, wound, dressed):
    game = story(who(), **ADULT).do("melee", "intruder adult-1", "combat blank", f"serious {wound}")
    assert game.board()["dressed"] == dressed
    assert game.state.crew[0].serious_wounds() == 1


FINDS = ("find grenade", "find tools", "find medkit")


@pytest.mark.parametrize("card", ["search", "scavenging"])
def test_scavenger_draws_from_each_deck_in_a_white_room(card):
    game = story(scout(room=6, hand=[card, "rest"]), pilot(), explored={6: "cabins"})
    game.do(f"play {card}", *FINDS, "keep tools")
    assert game.board()["inventory"] == ["tools"]
    mine, theirs = game.state.view(0), game.state.view(1)
    unders = [(mine["decks"][it]["under"], theirs["decks"][it]["under"]) for it in ("red", "green")]
    assert unders == [(["grenade"], [None]), (["medkit"], [None])]
    assert (theirs["crew"][0]["items"], game["counters"]["6"]) == (["yellow"], 1)


def test_other_searches_are_as_usual():
    game = story(scout(room=6), explored={6: "canteen"})
    assert game.do("play search", "find medkit", "find alcohol").next_step == "keep-item"
    assert len(choices(story(pilot(room=6), explored={6: "cabins"}), "play search")) == 3


WALK = ("move", "room 6", "noise silence", "move", "room 11", "noise silence")


def test_rush_turns_a_third_light_wound_serious_and_gives_three_actions():
    game = story(soldier(light_wounds=2, wounds=["body"]), pilot(room=1), explored={6: "cabins"})
    game.do("rush", "serious leg")
    assert (light_wounds(game)[0], len(game.board()["wounds"]), hand(game)) == (0, 2, 5)
    assert game.do(*WALK).asked == [0]
    assert "action 3 of 3" in game.state.game.narrator().prompt(game.state.view(0), ["A", "B"])
    assert (game.do(*WALK[:3]).asked, game["extra_actions"]) == ([1], 0)


def test_rush_is_once_a_round_may_follow_the_first_action_and_is_never_fatal():
    game = story(soldier(), explored={6: "cabins"}).do(*WALK[:3], "rush")
    assert refused(game, "rush")
    assert refused(story(soldier(dressed=["leg", "arm", "hand"])), "rush")


def test_rush_is_the_soldiers_and_cannot_be_interrupted():
    game = story(soldier(), pilot(hand=holding("interruption"))).play("rush")
    assert (game.next_step, game.asked, light_wounds(game)) == ("round", [0], [1, 0])
    assert "rush" not in game.do("pass").legal()


IMPROVISE = ("play ingenuity", "way craft", "make taser", "item red-energy-charge")


def handy(**more):
    return story(mechanic(hand=holding("ingenuity"), items=["red-energy-charge"]), **more)


def test_handyman_makes_his_own_gear_yellow_for_ingenuity_only():
    game = handy()
    gear = {"item sawed-off-shotgun", "item plasma-torch", "item flashlight"}
    assert choices(game, *IMPROVISE) == gear
    assert refused(game, "craft")
    game.do(*IMPROVISE, "item flashlight")
    assert (game.board()["quests"], game["scrapped"]) == (["plasma-torch"], ["flashlight"])


def test_the_shotgun_takes_its_magazine_out_of_the_game():
    items = ["red-energy-charge", "extended-magazine"]
    game = story(mechanic(hand=holding("ingenuity"), items=items))
    game.do("use extended-magazine", "item sawed-off-shotgun", *IMPROVISE, "item sawed-off-shotgun")
    assert sorted(game["scrapped"]) == ["extended-magazine", "sawed-off-shotgun"]


def test_a_house_rule_makes_his_gear_tools_in_any_craft():
    game = handy(rulings={"handyman_without_ingenuity": True})
    assert game.do("craft", *IMPROVISE[2:], "item plasma-torch").board()["inventory"] == ["taser"]


def test_altruist_and_the_green_room_each_draw_one():
    crew = [medic(room=5, hand=holding("field-dressing")), scout(room=5, light_wounds=2)]
    game = staged("medic traits", *crew, pilot(room=5, wounds=["leg"]), explored={5: "surgery"})
    game.do("play field-dressing", "player 2", "way heal-light", "player 3", "wound leg")
    assert hand(game.until_asked()) == 1 + 2


@pytest.mark.parametrize(
    ("steps", "drawn"),
    [
        (("player 2", "way dress", "wound leg"), 1),
        (("player 2", "way heal", "wound arm"), 0),
        (("player 1", "way dress", "wound leg"), 0),
    ],
)
def test_altruist_counts_items_but_not_cures_or_her_own_wounds(steps, drawn):
    crew = medic(items=["medkit"], wounds=["leg"]), pilot(wounds=["leg"], dressed=["arm"])
    assert hand(staged("medic traits", *crew).do("use medkit", *steps).until_asked()) == 4 + drawn


def test_she_need_not_change_the_course_to_work_a_door():
    known = {"coordinates": "earth-mars-venus-space", "coordinates_seen": [0]}
    assert choices(story(scout(room=1), **known), "room-action") == {"way set-destination"}
    game = story(pilot(room=1), **known).do("room-action", "way look-at-coordinates")
    assert (game.do("corridor 6-11")["closed"], game["destination"]) == (["6-11"], "B")


def test_scavenger_holds_for_the_flashlight():
    game = story(mechanic(room=6, items=["flashlight"]), scout(room=6), explored={6: "cabins"})
    game.do("trade", "give flashlight", "done", "done", "accept", "decline", "pass")
    assert game.do("use flashlight", *FINDS).legal() == [
        "keep grenade",
        "keep tools",
        "keep medkit",
    ]


def test_the_wheelchairs_wound_is_one_of_three_and_can_be_healed_at_once():
    def hurt(**board):
        game = story(scientist(**board), **ADULT)
        return game.do("melee", "intruder adult-1", "combat blank", "serious leg")

    frail = hurt(dressed=["arm", "body"]).do("melee", "intruder adult-1", "combat blank")
    assert frail.board()["status"] == "dead"
    game = hurt(items=["medkit"])
    game.state = game.state.game.state_from_position(game.state.position() | {"lairs": {}})
    assert game.do("use medkit", "player 1", "way heal", "wound leg").board()["dressed"] == []


def test_a_larva_dies_of_the_first_shot_with_no_offer_of_another():
    game = story(captain(), intruders={"larva-1": 11})
    game.do("shoot", "item six-shooter", "intruder larva-1", "combat hit")
    assert (game["lairs"], game.next_step) == ({}, "round")


def test_rush_adds_nothing_to_an_adrenaline_injection():
    game = story(soldier(items=["adrenaline-injection"])).do("use adrenaline-injection")
    assert "more actions already" in game.until_asked().why_not("rush")
