"""The Crafting Room, and the three items that it makes."""

import pytest

from tests.games.nemesis.cards.acting import choices, holding, refused
from tests.games.nemesis.packs.modules.staging import hand, light_wounds, medic, staged
from tests.games.nemesis.story import captain, mechanic, pilot, scout, soldier

ADULT = {"intruders": {"adult-1": 11}}
POINTER = ("craft", "make laser-pointer", "item red-energy-charge")


def story(*crew, modules="crafting", **ship):
    return staged(modules, *crew, explored={6: "crafting-room"} | ship.pop("explored", {}), **ship)


def test_the_drone_is_made_full_from_one_item_and_needs_no_hand():
    game = story(mechanic(room=6, items=["tools", "blue-corpse"]), pilot())
    game.do("craft", "make combat-drone", "item tools")
    assert (game.board()["inventory"], len(game.board()["held"])) == (["combat-drone"], 2)
    assert (game["ammo"]["combat-drone"], hand(game), game.next_step) == (3, 4, "round")
    assert game.state.view(1)["crew"][0]["items"] == ["combat-drone"]


@pytest.mark.parametrize("where", [{"room": 11}, {"room": 6, "malfunctions": [6]}])
def test_elsewhere_or_with_a_malfunction_only_the_base_recipes_work(where):
    maker = mechanic(room=where["room"], items=["tools", "red-energy-charge"])
    game = story(maker, malfunctions=where.get("malfunctions", []))
    assert choices(game, "craft") == {"make taser"}


def test_with_the_rooms_alone_it_makes_nothing_new():
    game = story(scout(room=6, items=["tools"]), modules="rooms")
    assert refused(game, "craft")
    assert "play search" in game.legal()


def test_old_friend_does_not_grant_it_and_ingenuity_does_with_any_yellow_item():
    assert refused(story(pilot(room=6, hand=["old-friend"], items=["tools"])), "play old-friend")
    game = story(mechanic(room=6, hand=["ingenuity"], items=["duct-tape"]))
    game.do("play ingenuity", "way craft", "make combat-drone", "item duct-tape")
    assert game.board()["inventory"] == ["combat-drone"]


def test_there_are_two_of_each():
    items = ["tools", "green-clothes", "red-energy-charge"]
    game = story(scout(room=6, items=[*items, "combat-drone", "enviro-suit", "enviro-suit"]))
    assert choices(game, "craft") == {"make taser", "make combat-drone", "make laser-pointer"}
    game.do("craft", "make combat-drone", "item tools")
    assert "combat-drone-2" in game.board()["inventory"]


@pytest.mark.parametrize(
    ("rulings", "more"), [(None, []), ({"enviro_suit_from_bandages": True}, ["item bandages"])]
)
def test_the_suit_is_made_from_clothes(rulings, more):
    game = story(scout(room=6, items=["yellow-clothes", "bandages"]), rulings=rulings)
    assert choices(game, "craft", "make enviro-suit") == {"item yellow-clothes", *more}


def test_the_drone_is_a_held_energy_weapon_whatever_the_arm():
    cards = ["taking-aim", "covering-fire", "rest"]
    items = ["combat-drone", "red-energy-charge"]
    owner = soldier(hand=cards, items=items, wounds=["arm"], ammo={"combat-drone": 1})
    game = story(owner, **ADULT)
    for opening in (["shoot"], ["play taking-aim"], ["play covering-fire"]):
        assert "item combat-drone" in choices(game, *opening)
    game.do("use red-energy-charge", "way load", "item combat-drone")
    game.do("shoot", "item combat-drone", "intruder adult-1", "combat double", "attack scratch-6")
    assert (game["ammo"]["combat-drone"], game["injuries"]) == (2, {"adult-1": 2})


def test_the_magazine_fits_the_drone():
    game = story(scout(items=["combat-drone", "extended-magazine"]))
    assert game.do("use extended-magazine", "item combat-drone")["ammo"]["combat-drone"] == 5


def test_the_suit_stops_the_fires_wound_but_not_a_molotovs():
    assert light_wounds(story(scout(items=["enviro-suit"]), fire=[11]).do("pass")) == [0]
    game = story(scout(items=["enviro-suit", "molotov-cocktail"]), **ADULT)
    game.do("use molotov-cocktail", "room 11", "attack scratch-6", "serious leg")
    assert game.board()["wounds"] == ["leg"]


def test_its_owner_is_not_warned_of_the_fire():
    frail = scout(items=["enviro-suit"], dressed=["leg", "arm", "hand"])
    assert story(frail, pilot(), fire=[11]).state.aids(0)["perils"] == []


def test_slime_has_no_effect_until_the_suit_goes():
    game = story(scout(slimed=True, items=["enviro-suit"]))
    assert game.state.aids(0)["odds"][0]["danger"] == pytest.approx(0.1)
    assert game.do("move", "room 6", "noise silence")["noise"] == []
    assert game.do("drop enviro-suit", "move", "room 11", "noise silence")["noise"] != []


def test_events_and_tokens_pass_over_its_slime_which_can_still_be_washed_off():
    game = story(scout(slimed=True, items=["enviro-suit", "green-clothes"]))
    assert "way wash" in choices(game, "use green-clothes")
    game.do("move", "room 8", "tile cabins", "exploration silence-1")
    assert game.all_pass().do("event scent-of-prey")["noise"] == []


def test_the_pointer_may_join_any_weapon_as_it_is_made():
    game = story(captain(room=6, items=["red-energy-charge"])).do(*POINTER, "item six-shooter")
    assert (game["laser_pointer"], game.board()["inventory"]) == ("six-shooter", [])
    assert game.state.actions_taken == 1


def test_later_it_takes_an_action_of_no_cost_out_of_combat():
    game = story(captain(room=6, items=["red-energy-charge"])).do(*POINTER, "decline")
    game.do("use laser-pointer", "item six-shooter")
    assert (game["laser_pointer"], hand(game)) == ("six-shooter", 4)
    assert refused(story(captain(items=["laser-pointer"]), **ADULT), "use laser-pointer")


def test_a_weapon_takes_one_pointer_and_takes_it_along():
    game = story(scout(items=["laser-pointer", "laser-pointer-2", "combat-drone"]))
    game.do("use laser-pointer-2", "item rifle")
    assert choices(game, "use laser-pointer") == {"item combat-drone"}
    assert sorted(game.do("drop rifle")["scrapped"]) == ["laser-pointer-2", "rifle"]


@pytest.mark.parametrize(("opening", "rerolls"), [("shoot", 1), ("play taking-aim", 2)])
def test_it_rerolls_each_shot_once_on_top_of_any_other_reroll(opening, rerolls):
    shooter = soldier(hand=holding("taking-aim"), items=["laser-pointer"])
    game = story(shooter, intruders={"adult-1": 6}).do("use laser-pointer", "item assault-rifle")
    game.do("move", "room 6", opening, "item assault-rifle", "intruder adult-1", "combat blank")
    assert game.do(*["reroll", "combat blank"] * rerolls).next_step == "round"


def test_it_does_nothing_loose_or_for_another_weapon():
    game = story(scout(items=["laser-pointer"]), **ADULT)
    assert game.do("shoot", "item rifle", "intruder adult-1", "combat blank").next_step == "round"


def test_all_see_the_new_items_change_hands():
    game = story(scout(items=["enviro-suit", "taser"]), pilot(), soldier(room=1))
    game.do("trade", "give enviro-suit", "give taser", "done", "done", "accept", "decline")
    assert game.state.view(2)["crew"][1]["items"] == ["crafted", "enviro-suit"]


def test_a_pointers_reroll_of_the_needle_gun_promises_a_retreat():
    game = story(medic(items=["laser-pointer"]), modules="crafting medic", intruders={"queen": 6})
    game.do("use laser-pointer", "item needle-gun", "move", "room 6")
    aids = game.do("shoot", "item needle-gun", "intruder queen", "combat hit").state.aids(0)
    assert (aids["dealt"], aids["drives_off"]) == (1, True)


def test_the_armory_loads_the_drone():
    owner = captain(room=5, items=["combat-drone"], ammo={"combat-drone": 0})
    game = story(owner, explored={5: "armory"}).do("room-action", "item combat-drone")
    assert game["ammo"]["combat-drone"] == 2


def test_a_maker_with_no_weapon_keeps_the_pointer_unasked():
    game = story(captain(room=6, items=["red-energy-charge"])).do("drop six-shooter", *POINTER)
    assert (game.board()["inventory"], game.next_step) == (["laser-pointer"], "round")
