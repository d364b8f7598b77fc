import pytest

from tests.games.nemesis.story import aboard, captain, covers, pilot, scout

NEST = {2: "nest"}
BAG = {"larva": 4, "creeper": 1, "adult": 4, "queen": 1, "blank": 1}


def develop(token, *crew, **ship):
    return aboard(*crew or [scout()], **ship).all_pass().do("event regeneration", f"bag {token}")


@covers("10.1", "10.2", "10.3", "10.4", "10.5")
def test_time_then_attacks_then_fire_then_an_event_then_the_bag():
    game = aboard(scout(), intruders={"adult-1": 11, "larva-1": 5}, fire=[5]).all_pass()
    assert (game["time"], game.intruders(5)) == (14, ["larva-1"])
    assert (game.do("attack tail-2").intruders(5), game.next_step) == ([], "event")
    assert game.do("event regeneration").odds() == {f"bag {it}": BAG[it] / 11 for it in BAG}


@covers("10.2")
def test_attacks_go_by_room_number_and_then_size():
    lairs = {"queen": 11, "creeper-1": 1, "adult-2": 1, "adult-1": 11, "breeder-1": 5}
    game = aboard(scout(), pilot(room=1), intruders=lairs).all_pass()
    game.do("attack tail-2", "attack tail-5", "attack transformation-4", "attack frenzy-3")
    attackers = [it["intruder"] for it in game.told("attacks")]
    assert (attackers, game.next_step) == (["adult-2", "creeper-1", "queen", "adult-1"], "event")


@covers("10.3", "6.3")
def test_fire_injures_each_intruder_once_even_if_it_flees_into_more():
    game = aboard(scout(), intruders={"adult-1": 5, "adult-2": (5, 1), "queen": 9}, fire=[5, 10])
    game.all_pass().do("attack bite-r", "event regeneration", "attack scratch-2")
    assert (game["lairs"], game["injuries"]) == ({"adult-1": 10, "queen": 9}, {"adult-1": 1})
    assert game.next_step == "event"


@covers("10.3")
def test_each_burning_room_loses_one_uncarried_egg_the_nests_own_first():
    objects = {2: ["egg"], 5: ["egg", "egg"]}
    hero = scout(items=["egg"])
    game = aboard(hero, explored=NEST, objects=objects, fire=[2, 5, 11], nest_eggs=3).all_pass()
    assert (game["nest_eggs"], game["objects"]["2"], game["objects"]["5"]) == (2, ["egg"], ["egg"])
    assert "egg" in game.board()["held"]
    assert aboard(scout(), tiles={2: "nest"}, fire=[2]).all_pass()["nest_eggs"] == 5


@covers("10.4")
def test_an_event_moves_idle_intruders_of_its_kinds_and_then_takes_effect():
    lairs = {"adult-1": 11, "adult-2": 6, "breeder-1": 7, "queen": 6, "adult-3": 12}
    game = aboard(scout(), intruders=lairs, closed=["9-12", "1-2"]).all_pass()
    game.do("attack tail-2", "event bulkheads-open")
    assert game["lairs"] == lairs | {"adult-2": 7, "breeder-1": 6}
    assert (game["closed"], game["destroyed"]) == ([], ["9-12"])
    assert game["decks"]["events"]["discards"] == ["bulkheads-open"]


@covers("10.4")
def test_an_effect_touches_characters_in_turn_order():
    crew = scout(items=["egg"]), pilot(room=1, items=["egg"])
    game = aboard(*crew, first_player=1).all_pass().do("event egg-protection", "token larva-1")
    assert game.do("token creeper-1")["lairs"] == {"larva-1": 1, "creeper-1": 11}


@covers("10.5")
@pytest.mark.parametrize(
    ("token", "changes"),
    [
        ("larva", {"larva": 3, "adult": 5}),
        ("creeper", {"creeper": 0, "breeder": 1}),
        ("blank", {"adult": 5}),
        ("queen", {}),
    ],
)
def test_how_the_bag_develops(token, changes):
    game = develop(token)
    assert game["bag"] == {kind: count for kind, count in (BAG | changes).items() if count}
    assert game.next_step == "round"


@covers("10.5")
@pytest.mark.parametrize("token", ["adult", "breeder"])
def test_a_grown_token_has_everyone_roll_who_is_not_in_combat_by_then(token):
    crew = scout(), pilot(room=1), captain()
    game = develop(token, *crew, first_player=1, bag={"breeder": 1}, intruders={"larva-1": 6})
    game.do("noise 1", "noise danger")
    assert [it["seat"] for it in game.told("noise-roll")] == [1, 2]
    assert (game["bag"], game.next_step) == (BAG | {"adult": 6, "breeder": 1}, "round")


@covers("10.5")
def test_the_queen_meets_the_smallest_hand_in_her_nest():
    game = develop("queen", scout(room=2), pilot(room=2, hand=3), explored=NEST, noise=["1-2"])
    assert (game.intruders(2), game["noise"], game["nest_eggs"]) == (["queen"], [], 5)
    assert game.told("attacks") == [{"intruder": "queen", "seat": 1, "surprise": True}]
    assert "queen" not in game["bag"]


@covers("10.5")
@pytest.mark.parametrize(("lying", "eggs"), [(0, 6), (1, 6), (2, 5)])
def test_otherwise_the_queen_lays_an_egg_while_the_eight_last(lying, eggs):
    game = develop("queen", scout(items=["egg"]), objects={5: ["egg"] * lying})
    assert game["nest_eggs"] == eggs
