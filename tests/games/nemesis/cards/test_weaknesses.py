import pytest

from tests.games.nemesis.cards.acting import act, all_pass, harm, inside
from tests.games.nemesis.story import aboard, covers, pilot, scout


def knowing(weakness, *crew, **ship):
    return aboard(*crew or [scout()], weaknesses={"egg": weakness}, **ship)


def dealt(game):
    return [it["injuries"] for it in game.told("injured")]


def shot(weakness, who, weapon, target, face):
    game = knowing(weakness, who, intruders={target: 11})
    return dealt(act(game, "shoot", f"item {weapon}", f"intruder {target}").play(f"combat {face}"))


@covers("weakness vital-places")
@pytest.mark.parametrize(
    ("target", "face", "injuries"),
    [
        ("adult-1", "blank", [1]),
        ("adult-1", "small", []),
        ("creeper-1", "blank", []),
        ("queen", "blank", []),
    ],
)
def test_vital_places_turn_a_blank_against_an_adult_into_a_hit(target, face, injuries):
    assert shot("vital-places", scout(), "rifle", target, face) == injuries


def test_vital_places_count_in_melee_and_for_a_weapons_bonus():
    game = act(knowing("vital-places", intruders={"adult-1": 11}), "melee", "intruder adult-1")
    game.play("combat blank", "attack bite-6")
    assert (dealt(game), harm(game), game.next_step) == ([1], (0, [], 1), "round")
    assert shot("vital-places", pilot(), "shotgun", "adult-1", "blank") == [2]


@covers("weakness vulnerability-to-fire")
@pytest.mark.parametrize(
    ("weapon", "face", "injuries"),
    [
        ("flamethrower", "small", [2]),
        ("flamethrower", "double", [3]),
        ("flamethrower", "blank", []),
        ("rifle", "hit", [1]),
    ],
)
def test_vulnerability_to_fire_helps_a_flamethrower_that_harms(weapon, face, injuries):
    who = scout(items=["flamethrower"])
    assert shot("vulnerability-to-fire", who, weapon, "adult-1", face) == injuries


def test_vulnerability_to_fire_doubles_a_burning_rooms_harm_to_intruders_and_eggs():
    game = knowing(
        "vulnerability-to-fire", explored={5: "nest"}, intruders={"adult-1": 5}, fire=[5]
    )
    assert (dealt(all_pass(game)), game["nest_eggs"]) == ([2], 3)


@pytest.mark.parametrize(
    ("steps", "injuries"),
    [(["use molotov-cocktail", "room 5"], [2]), (["use grenade", "intruder adult-1"], [2])],
)
def test_vulnerability_to_fire_makes_a_molotov_as_strong_as_a_grenade(steps, injuries):
    who = scout(room=6, items=["molotov-cocktail", "grenade"])
    rooms = {5: "nest", 6: "canteen"}
    game = knowing("vulnerability-to-fire", who, explored=rooms, intruders={"adult-1": 5})
    assert (dealt(act(game, *steps)), game["nest_eggs"]) == (injuries, 3)


@pytest.mark.parametrize(
    ("weakness", "weapon", "left"),
    [("vulnerability-to-fire", "flamethrower", 3), ("vulnerability-to-energy", "rifle", 4)],
)
def test_eggs_share_the_weakness_to_fire_but_not_to_energy(weakness, weapon, left):
    game = inside("nest", scout(items=["flamethrower"]), weaknesses={"egg": weakness})
    assert act(game, "shoot", f"item {weapon}", "eggs").play("combat hit")["nest_eggs"] == left


@covers("weakness vulnerability-to-energy")
@pytest.mark.parametrize(
    ("weapon", "face", "injuries"),
    [("shotgun", "hit", [3]), ("shotgun", "small", []), ("flamethrower", "hit", [1])],
)
def test_vulnerability_to_energy_adds_to_an_energy_weapon_that_injures(weapon, face, injuries):
    who = pilot(items=["flamethrower"])
    assert shot("vulnerability-to-energy", who, weapon, "adult-1", face) == injuries


@covers("weakness reaction-to-danger")
@pytest.mark.parametrize(
    ("token", "cards", "surprised"),
    [("adult-4", 3, False), ("adult-4", 2, True), ("creeper-1", 0, True), ("creeper-1", 1, False)],
)
def test_reaction_to_danger_lowers_token_numbers_to_no_less_than_one(token, cards, surprised):
    who = scout(hand=cards + 1)
    game = knowing("reaction-to-danger", who, explored={6: "canteen"}, noise=["6-11"])
    act(game, "move", "room 6").play("noise 2", f"token {token}")
    assert game.next_step == ("attack" if surprised else "round")


@covers("weakness the-way-of-moving")
@pytest.mark.parametrize(
    ("intruder", "breaks"),
    [
        ("larva-1", False),
        ("creeper-1", False),
        ("adult-1", False),
        ("breeder-1", True),
        ("queen", True),
    ],
)
def test_the_way_of_moving_leaves_doors_to_the_two_biggest_kinds(intruder, breaks):
    game = knowing(
        "the-way-of-moving", explored={6: "canteen"}, intruders={intruder: 5}, closed=["5-6"]
    )
    act(game, "move", "room 6").play("noise danger")
    assert (game["lairs"], game["destroyed" if breaks else "closed"]) == ({intruder: 5}, ["5-6"])


def bitten(intruder, card="bite-4", **hurt):
    game = knowing("the-way-of-fighting", scout(**hurt), pilot(room=1), intruders={intruder: 11})
    return all_pass(game).play(f"attack {card}")


@covers("weakness the-way-of-fighting")
def test_the_way_of_fighting_softens_only_an_adults_bite_which_still_kills():
    game = bitten("adult-1")
    assert (harm(game), game.next_step) == ((1, [], 0), "event")
    assert bitten("breeder-1").next_step == "serious"
    assert harm(bitten("adult-1", "claw-3")) == (2, [], 1)
    assert bitten("adult-1", dressed=["leg", "body"]).board()["status"] == "dead"


@covers("weakness susceptibility-to-phosphates")
def test_phosphates_make_an_extinguisher_injure():
    who = scout(items=["fire-extinguisher"])
    game = knowing("susceptibility-to-phosphates", who, intruders={"adult-1": 11})
    act(game, "use fire-extinguisher", "way drive-off", "intruder adult-1")
    game.play("attack bite-6", "event damage")
    assert (game["lairs"], game["injuries"]) == ({"adult-1": 6}, {"adult-1": 1})


def test_phosphates_make_fire_control_injure_all_that_it_drives_off():
    intruders = {"adult-1": 11, "larva-1": 11}
    game = knowing(
        "susceptibility-to-phosphates",
        scout(room=5),
        explored={5: "fire-control"},
        intruders=intruders,
    )
    act(game, "room-action", "room 11").play("attack bite-6", "event damage")
    assert (game["lairs"], game["injuries"]) == ({"adult-1": 6}, {"adult-1": 1})


@covers("weakness brink-of-extinction")
@pytest.mark.parametrize(
    ("target", "cards", "injuries", "dies"),
    [
        ("adult-1", ["bite-4"], 3, True),
        ("adult-1", ["bite-4"], 2, False),
        ("queen", ["bite-4", "claw-3"], 6, True),
        ("queen", ["bite-4", "claw-3"], 5, False),
    ],
)
def test_the_brink_of_extinction_takes_one_off_the_total_endurance(target, cards, injuries, dies):
    game = knowing("brink-of-extinction", intruders={target: (11, injuries - 1)})
    act(game, "shoot", "item rifle", f"intruder {target}")
    game.play("combat hit", *[f"attack {it}" for it in cards])
    assert (target not in game["lairs"]) == dies
