import pytest

from tests.games.nemesis.cards.acting import act, each, fork, holding, inside, refused, take
from tests.games.nemesis.story import aboard, character, covers, scout, soldier

OWNERS = {
    "six-shooter": "captain",
    "shotgun": "pilot",
    "pistol": "scientist",
    "rifle": "scout",
    "assault-rifle": "soldier",
    "sawed-off-shotgun": "mechanic",
}


def armed(weapon, target, **ship):
    who = character(OWNERS[weapon]) if weapon in OWNERS else scout(items=[weapon])
    return aboard(who, intruders={target: 11}, **ship)


def fire(game, weapon, target, face):
    """The injuries of one shot, in a copy of the story, with any offer declined."""
    game = fork(game)
    ammo = game["ammo"][weapon]
    take(game, "shoot", f"item {weapon}", f"intruder {target}", "pay search", f"combat {face}")
    if "decline" in game.legal():
        take(game, "decline")
    assert game["ammo"][weapon] == ammo - 1
    return sum(it["injuries"] for it in game.told("injured"))


# The injuries for blank, small, adult, hit and double: to a Creeper, an Adult and a Breeder.
@pytest.mark.parametrize(
    ("weapon", "table"),
    each(
        "item",
        ("rifle", "01112 00112 00012"),
        ("six-shooter", "01113 00113 00013"),
        ("shotgun", "02223 00223 00023"),
        ("pistol", "01111 00111 00011"),
        ("assault-rifle", "02223 00223 00023"),
        ("sawed-off-shotgun", "01122 00122 00022"),
        ("prototype-pistol", "01112 00112 00012"),
        ("prototype-rifle", "01112 00112 00012"),
        ("prototype-shotgun", "01123 01123 01123"),
        ("flamethrower", "01112 01112 01112"),
        ("flamethrower-2", "01112 01112 01112"),
        ("flamethrower-3", "01112 01112 01112"),
    ),
)
def test_what_each_face_deals(weapon, table):
    dealt = []
    for target in ("creeper-1", "adult-1", "breeder-1"):
        game, faces = armed(weapon, target), ("blank", "small", "adult", "hit", "double")
        dealt.append("".join(str(fire(game, weapon, target, face)) for face in faces))
    assert dealt == table.split()


def shoot(game, weapon):
    return act(game, "shoot", f"item {weapon}", "intruder adult-1")


def test_a_weapon_needs_ammo_and_is_used_only_by_shooting():
    game = aboard(scout(ammo={"rifle": 0}), intruders={"adult-1": 11})
    assert refused(game, "shoot")
    assert refused(armed("prototype-rifle", "adult-1"), "use prototype-rifle")


@covers("item prototype-pistol")
def test_prototype_pistol_rerolls_each_shot_once():
    game = armed("prototype-pistol", "adult-1")
    for _ in range(2):
        shoot(game, "prototype-pistol").play("combat blank", "reroll", "combat hit")
        assert game.next_step == "attack"
        game.until_asked("attack bite-6", "attack scratch-6")
    assert (game["injuries"], game["ammo"]["prototype-pistol"]) == ({"adult-1": 2}, 1)


def test_taking_aim_adds_its_reroll_to_the_prototype_pistols():
    gunner = soldier(hand=holding("taking-aim"), items=["prototype-pistol"])
    game = aboard(gunner, intruders={"adult-1": 11})
    act(game, "play taking-aim", "item prototype-pistol", "intruder adult-1")
    game.play("combat blank", "reroll", "combat blank", "reroll", "combat hit", "attack bite-6")
    assert game["injuries"] == {"adult-1": 1}


@covers("item prototype-rifle")
def test_prototype_rifle_may_buy_a_third_injury_on_a_double():
    game = shoot(armed("prototype-rifle", "adult-1"), "prototype-rifle")
    game.play("combat double", "accept", "attack bite-6")
    assert (game["injuries"], game["ammo"]["prototype-rifle"]) == ({"adult-1": 3}, 4)


@pytest.mark.parametrize(("ammo", "face"), [(1, "double"), (6, "hit")])
def test_prototype_rifle_offers_nothing_without_a_double_and_a_spare_round(ammo, face):
    gunner = scout(items=["prototype-rifle"], ammo={"prototype-rifle": ammo})
    game = shoot(aboard(gunner, intruders={"adult-1": 11}), "prototype-rifle")
    assert game.play(f"combat {face}").next_step == "attack"


@covers("item flamethrower")
@pytest.mark.parametrize(("face", "burning"), [("hit", []), ("double", [11])])
def test_a_flamethrowers_double_sets_the_room_alight(face, burning):
    game = shoot(armed("flamethrower", "adult-1"), "flamethrower")
    assert game.play(f"combat {face}", "attack bite-6")["fire"] == burning


def test_a_found_weapon_goes_in_a_hand_with_one_round():
    game = act(inside("armory", scout()), "play search")
    game.play("find prototype-rifle", "find decoy", "keep prototype-rifle")
    assert game.board()["held"] == ["prototype-rifle", "rifle"]
    assert game["ammo"]["prototype-rifle"] == 1
