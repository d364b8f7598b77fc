"""The modules with the Carnomorphs, and with the Void Seeders."""

from functools import partial

import pytest

from tests.games.nemesis.cards.acting import refused
from tests.games.nemesis.packs.carnomorphs import ship as carnal
from tests.games.nemesis.packs.modules.staging import light_wounds, medic, staged, with_turrets
from tests.games.nemesis.story import captain, pilot, scientist, scout

ALL = "medic traits turrets rooms crafting"
GUARDED = {"explored": {6: "cabins"}, **with_turrets({6: "target-intruders"})}
ALARM = {"explored": {14: "alarm-room"}}
NEEDLE = ("shoot", "item needle-gun")

carnomorphs = partial(carnal.aboard, options={"modules": ALL.split()})
seeders = partial(staged, ALL, options={"species": "void-seeders"})


def shot(game):
    return [it["intruder"] for it in game.told("shot-by")]


def test_the_surgery_kit_discards_a_mutation_and_leaves_the_markers():
    game = carnomorphs(medic(items=["surgery-kit"]), carnal.mutant("claw", seat=1, markers=2))
    game.do("use surgery-kit", "player 2", "scan clean")
    assert (game.board(1)["mutation"], game.board(1)["markers"]) == (None, 2)


@pytest.mark.parametrize(("event", "room"), [("growl", 6), ("lurking-4", 5)])
def test_the_needle_gun_drives_off_the_butcher_but_not_into_the_ducts(event, room):
    game = carnomorphs(medic(room=5), explored={5: "storage"}, intruders={"butcher": 5})
    game.do(*NEEDLE, "intruder butcher", "combat hit", f"event {event}")
    assert game["lairs"] == {"butcher": room}


@pytest.mark.parametrize(("adapted", "step"), [((), "event"), (("agile",), "round")])
def test_under_agile_the_small_face_drives_off_nothing(adapted, step):
    game = carnomorphs(medic(), intruders={"metagorger-1": 11}, adapted=adapted)
    assert game.do(*NEEDLE, "intruder metagorger-1", "combat small").next_step == step


def test_a_turret_shoots_a_carnomorph_that_is_placed_in_its_room():
    game = carnomorphs(scout(room=1), objects={6: ["blue-corpse"], 11: []}, **GUARDED)
    assert shot(carnal.develop(game, "metagorger")) == ["metagorger-1"]


def test_one_that_grows_there_is_shot_only_with_the_fire():
    game = carnomorphs(scout(), intruders={"shambler-1": 6}, objects={6: ["carcass"]}, **GUARDED)
    game.all_pass().do("attack bite-1-8")
    assert (shot(game), game["injuries"]) == (["fleshbeast-1"], {"fleshbeast-1": 1})


def test_a_shambler_left_by_the_dead_is_not_shot():
    game = carnomorphs(scout(room=6), intruders={"fleshbeast-1": (6, 3)}, **GUARDED)
    game.do("shoot", "item rifle", "intruder fleshbeast-1", "combat hit", "attack bite-2-4")
    assert (game["lairs"], shot(game), game.next_step) == ({"shambler-1": 6}, [], "round")


def test_a_metagorger_that_surprises_is_gone_before_the_turret_fires():
    game = carnomorphs(carnal.mutant("claw", hand=1), noise=["6-7"], **GUARDED)
    game.do("move", "room 6", "noise 1", "token metagorger-3")
    assert (game["lairs"], shot(game), game.next_step) == ({}, [], "round")


@pytest.mark.parametrize("mutants", [1, 2, 3])
def test_no_sure_death_is_foretold_from_a_guess_at_a_face_down_status(mutants):
    """Each hidden mutation changes what a trial guesses."""
    others = zip(("claw", "scream", "mimicry"), (pilot, captain, scientist), strict=True)
    crew = [carnal.mutant(*it, seat=seat, room=6) for seat, it in enumerate(others, 1)][:mutants]
    ship = GUARDED | with_turrets({6: ("inactive", [1])})
    game = carnomorphs(scout(dressed=["leg", "arm", "hand"]), *crew, **ship)
    assert ["move", "room 6"] not in [it["steps"] for it in game.state.aids(0)["perils"]]


def test_fire_resistance_is_no_guard_against_a_turret():
    ship = {"intruders": {"shambler-1": 6}, "fire": [6], "adapted": ("fire-resistance",)}
    game = carnomorphs(scout(), **ship, **GUARDED)
    assert game.all_pass().do("attack bite-1-8")["injuries"] == {"shambler-1": 1}


@pytest.mark.parametrize(("items", "room"), [(["enviro-suit"], 1), ([], 21)])
def test_the_butcher_passes_over_the_slimed_owner_of_a_suit(items, room):
    bag = {"butcher": 1}
    game = carnomorphs(pilot(room=1), scout(room=21, slimed=True, items=items), bag=bag)
    assert carnal.develop(game, "butcher")["lairs"] == {"butcher": room}


def test_an_event_passes_over_that_owner_too():
    game = carnomorphs(scout(slimed=True, items=["enviro-suit"]))
    assert carnal.befall(game, "quarantine-procedure")["closed"] == []


def test_sharpened_senses_cannot_change_the_alarms_roll():
    game = carnomorphs(carnal.mutant("sharpened-senses", room=14), **ALARM)
    game.do("room-action", "room 7", "noise 2")
    assert (game["noise"], game.next_step) == (["7-8"], "round")


def test_the_medic_has_an_insanity_token_and_her_kit_lowers_insanity_to_3():
    game = seeders(medic(items=["surgery-kit"]), pilot(insanity=5))
    assert game["bag"]["insanity"] == 2
    assert game.do("use surgery-kit", "player 2").board(1)["insanity"] == 3


def test_the_needle_gun_drives_off_the_despoiler_with_no_attack_card():
    game = seeders(medic(), intruders={"despoiler": 11})
    game.do(*NEEDLE, "intruder despoiler", "combat hit", "event fire-wave")
    assert (game["lairs"], game["decks"]["attacks"]["discards"]) == ({"despoiler": 14}, [])


def in_a_lair(who):
    found = seeders(who).do("move", "room 6", "tile cabins", "exploration lair-2")
    return found, found.intruders(6)[0]


def test_it_cannot_shoot_a_lair():
    assert refused(in_a_lair(medic())[0], "shoot")


def test_all_three_lairs_are_dealt_with_16_of_the_19_other_tokens():
    odds = seeders(scout()).do("move", "room 6", "tile cabins").odds()
    assert odds["exploration lair-2"] == pytest.approx(3 / 19)
    assert odds["exploration turret-1"] == pytest.approx(16 / 19 / 19)


def test_a_turret_may_stand_in_an_engine():
    game = seeders(scout(room=16), explored={16: "storage"})
    game.do("move", "room 21", "exploration turret-3", "turret target-all", "noise silence")
    assert (game["turret_1_room"], light_wounds(game)) == (21, [1])
    assert "21" not in game["counters"]


def test_a_turrets_shot_at_the_despoiler_only_causes_its_check():
    game = seeders(scout(insanity=5), noise=["6-7"], **GUARDED)
    game.do("move", "room 6", "noise 1", "token seeder-1", "attack bite-2")
    assert (shot(game), game["lairs"], game["injuries"]) == (["despoiler"], {"despoiler": 6}, {})


def test_one_whose_panic_moves_them_on_is_not_shot():
    ship = {"explored": {6: "cabins", 7: "canteen"}, "turrets": {6: "target-all"}}
    game = seeders(scout(insanity=2), noise=["6-11"], **ship)
    game.do("move", "room 6", "noise 2", "token insanity-1", "panic blind-escape")
    game.do("event fuel-explosion", "noise silence")
    assert (game.board()["room"], light_wounds(game)) == (7, [0])


def test_an_alarms_encounter_goes_by_the_actors_insanity():
    game = seeders(pilot(room=14, insanity=4), noise=["6-7"], **ALARM)
    game.do("room-action", "room 7", "noise 1", "token seeder-4")
    assert (game["lairs"], game.next_step) == ({"stalker": 7}, "round")


def test_on_an_insanity_token_the_noise_goes_around_that_room_and_the_actor_panics():
    game = seeders(pilot(room=14), noise=["6-7"], **ALARM)
    game.do("room-action", "room 7", "noise 1", "token insanity-1", "panic pyromaniac")
    assert (sorted(game["noise"]), game.board()["insanity"]) == (["3-7", "6-7", "7-8"], 2)


@pytest.mark.parametrize(("modules", "tiles"), [("rooms", 12), ("crafting", 9)])
def test_set_2_has_no_slime_room(modules, tiles):
    game = staged(modules, scout(), options={"species": "void-seeders"})
    assert len(game.do("move", "room 6").legal()) == tiles


def panicking(who, card):
    game = seeders(who, noise=["6-11"], explored={6: "cabins"})
    return game.do("move", "room 6", "noise 2", "token insanity-1", f"panic {card}")


def test_hallucinations_can_empty_a_drone_and_destruction_cannot_take_it():
    owner = scout(insanity=4, items=["combat-drone"])
    game = panicking(owner, "hallucinations").do("item combat-drone")
    assert game["ammo"] == {"rifle": 4}
    assert panicking(owner, "destruction").legal() == ["item rifle"]


def test_ripping_of_the_bandages_undresses_the_scientists_leg():
    game = panicking(scientist(insanity=2, dressed=["leg"]), "ripping-of-the-bandages")
    assert game.do("wound leg").board()["wounds"] == ["leg"]


def test_just_die_already_works_on_a_lair_and_on_the_despoiler():
    game, lair = in_a_lair(captain())
    game.do("shoot", "item six-shooter", f"intruder {lair}", "combat hit", "accept", "combat hit")
    assert game.do("decline")["injuries"] == {lair: 2}
    game = seeders(captain(), intruders={"despoiler": 11})
    game.do("shoot", "item six-shooter", "intruder despoiler", "combat hit")
    assert game.next_step == "shoot-again"
