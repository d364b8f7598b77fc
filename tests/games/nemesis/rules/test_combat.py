import pytest

from tests.games.nemesis.story import (
    aboard,
    captain,
    covers,
    pilot,
    scout,
    soldier,
)

FACES = ("blank", "small", "adult", "hit", "double")
NEST = {2: "nest"}


def shoot(intruder, face, injuries=0, **ship):
    game = aboard(scout(), intruders={intruder: (11, injuries)}, **ship)
    return game.do("shoot", "item rifle", f"intruder {intruder}", f"combat {face}")


def targets(game):
    return [(it["intruder"], it["seat"]) for it in game.told("attacks")]


@covers("6.1")
def test_a_shot_takes_a_loaded_weapon_a_target_here_and_one_ammo():
    hero = scout(items=["prototype-rifle"], ammo={"prototype-rifle": 0})
    game = aboard(hero, intruders={"adult-1": 11, "larva-1": 11, "adult-2": 6}).do("shoot")
    assert game.legal() == ["item rifle"]
    assert game.do("item rifle").legal() == ["intruder adult-1", "intruder larva-1"]
    odds = {f"combat {it}": (1 + (it == "small")) / 6 for it in FACES}
    assert game.do("intruder adult-1").odds() == pytest.approx(odds)
    assert game["ammo"]["rifle"] == 3
    assert "shoot" not in aboard(scout(ammo={"rifle": 0}), intruders={"adult-1": 11}).legal()


@covers("6.1")
@pytest.mark.parametrize(
    ("intruder", "dealt"),
    [
        ("larva-1", [0, 1, 1, 1, 2]),
        ("creeper-1", [0, 1, 1, 1, 2]),
        ("adult-1", [0, 0, 1, 1, 2]),
        ("breeder-1", [0, 0, 0, 1, 2]),
        ("queen", [0, 0, 0, 1, 2]),
    ],
)
def test_what_each_face_deals(intruder, dealt):
    shots = [shoot(intruder, face).told("injured") for face in FACES]
    assert [sum(it["injuries"] for it in shot) for shot in shots] == dealt


@covers("6.2", "7.4")
@pytest.mark.parametrize(
    ("face", "injuries", "then"),
    [
        ("double", 1, "attack"),
        ("hit", 1, "attack"),
        ("small", 0, "serious"),
        ("blank", 0, "serious"),
    ],
)
def test_melee_contaminates_deals_one_at_most_and_punishes_a_miss(face, injuries, then):
    game = aboard(scout(), intruders={"adult-1": 11}).do("melee", "intruder adult-1")
    assert (game.board()["discards"], game["contamination"]) == (["search", "contamination"], 26)
    game.do(f"combat {face}")
    assert (game["injuries"].get("adult-1", 0), game.next_step) == (injuries, then)


@covers("6.3", "6.4")
@pytest.mark.parametrize(
    ("intruder", "before", "cards", "fate"),
    [
        ("larva-1", 0, [], "dies"),
        ("creeper-1", 0, ["scratch-2"], "dies"),
        ("adult-1", 0, ["scratch-3"], "stays"),
        ("adult-1", 1, ["scratch-3"], "dies"),
        ("adult-1", 9, ["claw-r"], "retreats"),
        ("breeder-1", 2, ["scratch-2", "scratch-3"], "stays"),
        ("breeder-1", 3, ["scratch-2", "scratch-3"], "dies"),
        ("queen", 3, ["scratch-2", "scratch-3"], "dies"),
        ("queen", 9, ["scratch-2", "bite-r"], "retreats"),
    ],
)
def test_a_double_is_checked_once_against_the_cards(intruder, before, cards, fate):
    game = shoot(intruder, "double", before).do(*(f"attack {it}" for it in cards))
    assert game.intruders(11) == ([] if fate == "dies" else [intruder])
    assert game.next_step == ("event" if fate == "retreats" else "round")
    assert ("carcass" in game["objects"]["11"]) == (fate == "dies" and intruder != "larva-1")
    assert game["decks"]["attacks"]["discards"] == cards
    assert game["queen_killed"] == (intruder == "queen" and fate == "dies")


@covers("6.3")
def test_a_miss_draws_no_card():
    assert shoot("adult-1", "blank", injuries=9).next_step == "round"


@covers("6.4")
@pytest.mark.parametrize(("lying", "left"), [(7, 1), (8, 0)])
def test_carcasses_run_out(lying, left):
    game = shoot("adult-1", "double", objects={1: ["carcass"] * lying}).do("attack scratch-2")
    assert (game["lairs"], game["objects"]["11"].count("carcass")) == ({}, left)


@covers("6.5")
@pytest.mark.parametrize(
    ("event", "closed", "room"),
    [
        ("flammable-compounds", [], 14),
        ("flammable-compounds", ["11-14"], 11),
        ("malfunction", [], 6),
    ],
)
def test_a_retreat_uses_only_an_events_exit(event, closed, room):
    game = shoot("adult-1", "hit", closed=closed).do("attack bite-r", f"event {event}")
    assert (game["lairs"], game["injuries"]) == ({"adult-1": room}, {"adult-1": 1})
    assert (game["destroyed"], game["fire"], game["malfunctions"]) == (closed, [], [])
    assert game["decks"]["events"]["discards"] == [event]


@covers("6.6", "6.7")
def test_each_intruder_attacks_an_escaper_biggest_first():
    lairs = dict.fromkeys(["larva-1", "adult-1", "queen", "creeper-1", "breeder-1"], 11)
    game = aboard(scout(), pilot(hand=0), intruders=lairs, explored={6: "canteen"})
    game.do("move", "room 6", "attack transformation-4", "attack tail-2", "attack tail-5")
    game.do("attack bite-4")
    order = ["queen", "breeder-1", "adult-1", "creeper-1", "larva-1"]
    assert targets(game) == [(it, 0) for it in order]
    assert (game.board()["room"], game.next_step) == (6, "noise")


@covers("6.6")
def test_an_escapers_corpse_stays_behind_and_the_attacks_stop():
    hero = scout(dressed=["leg", "arm"])
    game = aboard(hero, pilot(hand=0), intruders={"adult-1": 11, "adult-2": 11})
    game.do("move", "room 6", "attack bite-4")
    assert (game["objects"], game.asked) == ({"11": ["blue-corpse", "corpse-1"]}, [1])
    assert 6 not in game["explored"]


@covers("6.7")
@pytest.mark.parametrize(("card", "wounds"), [("claw-3", 0), ("scratch-3", 1)])
def test_an_attack_card_hits_only_for_the_kinds_it_lists(card, wounds):
    game = aboard(scout(), intruders={"creeper-1": 11}).all_pass().do(f"attack {card}")
    assert (game.board()["light_wounds"], game["decks"]["attacks"]["discards"]) == (wounds, [card])


@covers("6.7")
@pytest.mark.parametrize(
    ("hand", "first", "target"),
    [(["rest"], 0, 1), (["rest", "contamination", "clean"], 1, 0), (2, 0, 0), (2, 1, 1)],
)
def test_the_smallest_hand_is_attacked_and_turn_order_breaks_ties(hand, first, target):
    game = aboard(scout(hand=2), pilot(hand=hand), intruders={"adult-1": 11}, first_player=first)
    assert targets(game.all_pass()) == [("adult-1", target)]


@covers("6.7")
def test_each_attack_picks_its_target_afresh():
    crew = scout(hand=0, dressed=["leg", "arm"]), pilot()
    game = aboard(*crew, intruders={"adult-1": 11, "adult-2": 11}).all_pass().do("attack bite-4")
    assert targets(game) == [("adult-1", 0), ("adult-2", 1)]


@covers("6.7")
def test_a_surprise_falls_on_whoever_made_the_noise():
    game = aboard(scout(), pilot(hand=0), time=8, noise=["6-11"])
    assert targets(game.do("room-action", "noise 2", "token adult-4")) == [("adult-1", 0)]


@covers("6.8")
@pytest.mark.parametrize("had", [False, True])
def test_a_larva_infests_without_a_card(had):
    game = aboard(scout(larva=had), intruders={"larva-1": 11}).all_pass()
    board = game.board()
    assert (board["larva"], board["discards"], board["status"]) == (
        True,
        ["contamination"],
        "awake",
    )
    assert (game["lairs"], game["bag"]["larva"], game.next_step) == ({}, 4, "event")


@covers("6.9")
@pytest.mark.parametrize(
    ("hero", "attack", "left"),
    [
        (scout, ("shoot", "item rifle"), [5, 4, 4, 4, 3]),
        (pilot, ("shoot", "item shotgun"), [5, 3, 3, 3, 2]),
        (scout, ("melee",), [5, 4, 4, 4, 4]),
    ],
)
def test_eggs_break_one_per_injury_and_every_try_is_noisy(hero, attack, left):
    for face, eggs in zip(FACES, left, strict=True):
        game = aboard(hero(room=2), explored=NEST).do(*attack, "eggs", f"combat {face}")
        assert (game["nest_eggs"], game.next_step, game["contamination"]) == (eggs, "noise", 27)


@covers("6.9")
def test_dropped_eggs_are_targets_even_in_combat_and_carried_ones_are_not():
    game = aboard(scout(items=["egg"]), intruders={"adult-1": 11})
    assert game.do("melee").legal() == ["intruder adult-1"]
    game = aboard(scout(items=["egg"]), intruders={"adult-1": 11})
    game.do("drop egg", "melee", "eggs", "combat hit")
    assert (game["objects"], game.next_step) == ({"11": ["blue-corpse"]}, "noise")


@covers("6.9")
@pytest.mark.parametrize(
    ("item", "aim", "left"),
    [("grenade", ["eggs", "room 2"], 3), ("molotov-cocktail", ["room 2"], 4)],
)
def test_a_blast_on_eggs_makes_noise_where_the_thrower_stands(item, aim, left):
    game = aboard(scout(room=1, items=[item]), explored=NEST).do(f"use {item}", *aim, "noise 1")
    assert (game["nest_eggs"], game["noise"]) == (left, ["1-3"])


def littered(hero, own, dropped, **ship):
    return aboard(hero, explored=NEST, nest_eggs=own, objects={2: ["egg"] * dropped}, **ship)


def eggs(game):
    return game["nest_eggs"], len(game["objects"].get("2", ()))


@covers("6.9")
@pytest.mark.parametrize(
    ("picks", "left"),
    [(["eggs", "eggs"], (1, 2)), (["item egg", "eggs"], (2, 1)), (["item egg"] * 2, (3, 0))],
)
@pytest.mark.parametrize(
    "attack",
    [("shoot", "item rifle", "eggs", "combat double"), ("use grenade", "eggs", "room 2")],
)
def test_the_attacker_picks_each_egg_in_a_nest_with_dropped_ones(attack, picks, left):
    game = littered(scout(room=2, items=["grenade"]), 3, 2).do(*attack)
    assert (game.asked, game.legal()) == ([0], ["eggs", "item egg"])
    assert eggs(game.play(*picks)) == left
    assert game.next_step == ("noise" if attack[0] == "shoot" else "serious")


@covers("6.9")
@pytest.mark.parametrize(
    ("before", "steps", "left"),
    [
        ((1, 1), ["combat double"], (0, 0)),
        ((0, 3), ["combat double"], (0, 1)),
        ((2, 2), ["combat blank"], (2, 2)),
        ((1, 3), ["combat double", "eggs"], (0, 2)),
    ],
)
def test_nobody_picks_an_egg_when_it_changes_nothing(before, steps, left):
    game = littered(scout(room=2), *before).do("shoot", "item rifle", "eggs", *steps)
    assert (eggs(game), game.next_step) == (left, "noise")


@covers("10.3")
def test_fire_takes_the_nests_own_egg_unasked():
    game = littered(scout(), 3, 2, fire=[2]).all_pass()
    assert (eggs(game), game.next_step) == ((2, 2), "event")


def bombed(intruders):
    game = aboard(
        scout(room=7, items=["molotov-cocktail"]), explored={7: "cabins"}, intruders=intruders
    )
    return game.do("use molotov-cocktail", "room 6")


@covers("6.3")
def test_the_thrower_picks_the_order_of_checks_one_at_a_time():
    game = bombed({"queen": 6, "adult-1": (6, 1), "creeper-1": 6, "larva-1": 6})
    assert game.legal() == ["intruder queen", "intruder adult-1", "intruder creeper-1"]
    game.play("intruder adult-1", "attack scratch-2")
    assert game.legal() == ["intruder queen", "intruder creeper-1"]
    game.play("intruder creeper-1", "attack bite-6", "attack claw-3", "attack claw-4")
    assert [it["intruder"] for it in game.told("endurance")] == ["adult-1", "creeper-1", "queen"]
    assert game["injuries"] == {"queen": 1, "creeper-1": 1}
    assert (game.intruders(6), game.next_step) == (["queen", "creeper-1"], "round")


@covers("6.3")
@pytest.mark.parametrize(
    ("other", "step"),
    [
        ({"adult-2": 6}, "attack"),
        ({"larva-1": 6}, "attack"),
        ({"adult-2": (6, 1)}, "next-intruder"),
    ],
)
def test_the_order_is_asked_only_among_intruders_that_differ_and_draw(other, step):
    assert bombed({"adult-1": 6, **other}).next_step == step


@covers("6.9")
def test_eggs_are_no_intruders():
    game = aboard(scout(room=1), explored=NEST).do("move", "room 2")
    assert "room-action" in game.do("noise silence").legal()


@covers("6.10", "10.5")
def test_an_emptied_nest_stays_destroyed():
    game = aboard(scout(room=2), explored=NEST, nest_eggs=1).do("room-action", "noise silence")
    assert game.told("nest-destroyed") == [{}]
    assert "room-action" not in game.do("drop egg").legal()
    game.do("move", "room 1", "noise silence").all_pass().do("event regeneration", "bag queen")
    assert (game["nest_eggs"], game["objects"]["2"]) == (0, ["egg"])


@covers("6.11")
def test_characters_are_never_targets():
    assert not {"shoot", "melee"} & {*aboard(soldier(), captain()).legal()}
    game = aboard(soldier(), captain(), intruders={"adult-1": 11})
    assert game.do("melee").legal() == ["intruder adult-1"]
