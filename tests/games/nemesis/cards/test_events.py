import pytest

from tests.games.nemesis.cards.acting import (
    AROUND_5,
    AROUND_11,
    all_pass,
    contamination,
    each,
    harm,
    inside,
    take,
)
from tests.games.nemesis.story import (
    aboard,
    covers,
    pilot,
    scout,
    soldier,
)

KINDS = {"L": "larva-1", "C": "creeper-1", "A": "adult-1", "B": "breeder-1", "Q": "queen"}


def befall(game, event):
    """Everyone passes, any attack misses, and then that event is drawn."""
    all_pass(game)
    while game.next_step == "attack":
        game.play(next(it for it in ("attack tail-5", "attack tail-2") if it in game.legal()))
    return game.play(f"event {event}")


@pytest.mark.parametrize(
    ("event", "movers", "exit_number", "afterwards"),
    each(
        "event",
        ("damaging-fire", "CA", 1, "discards"),
        ("regeneration", "BQ", 1, "discards"),
        ("bulkheads-open", "AB", 1, "discards"),
        ("eclosion", "CBQ", 1, "discards"),
        ("coolant-leak", "ABQ", 1, "removed"),
        ("hunt-2", "CBQ", 2, "discards"),
        ("damage", "CA", 2, "discards"),
        ("egg-protection", "BQ", 2, "discards"),
        ("malfunction", "AB", 2, "bag"),
        ("life-support-failure", "ABQ", 2, "removed"),
        ("hunt-3", "BQ", 3, "discards"),
        ("scent-of-prey", "CA", 3, "discards"),
        ("nest", "CBQ", 3, "discards"),
        ("hatching", "AB", 3, "discards"),
        ("evacuation-pod-ejection", "ABQ", 3, "removed"),
        ("flammable-compounds", "BQ", 4, "discards"),
        ("consuming-fire", "CBQ", 4, "discards"),
        ("short-circuit", "ABQ", 4, "removed"),
        ("lurking", "CA", 4, "discards"),
        ("noise-in-technical-corridors", "AB", 4, "discards"),
    ),
)
def test_who_moves_by_which_exit_and_where_the_card_goes(event, movers, exit_number, afterwards):
    old = "nest" if event == "damage" else "damage"
    deck = aboard(scout())["decks"]["events"]
    deck |= {"bag": [it for it in deck["bag"] if it != old], "discards": [old]}
    game = aboard(
        scout(room=1), intruders=dict.fromkeys(KINDS.values(), 11), decks={"events": deck}
    )
    befall(game, event)
    while game.next_step == "draw":
        take(game, game.legal()[0])
    moved = {it["intruder"]: it["room"] for it in game.told("intruder-moves")}
    assert moved == {KINDS[kind]: (15, 6, 8, 14)[exit_number - 1] for kind in movers}
    deck = game["decks"]["events"]
    assert [pile for pile in ("bag", "discards", "removed") if event in deck[pile]] == [afterwards]
    assert old in deck["bag" if afterwards == "removed" else "discards"]


@covers("event damaging-fire")
def test_damaging_fire_breaks_what_burned_and_spreads_one_step():
    game = aboard(
        scout(room=1), explored={5: "armory", 6: "canteen"}, fire=[5, 17], closed=["5-10"]
    )
    befall(game, "damaging-fire")
    assert (game["malfunctions"], game["fire"]) == ([5], [5, 6, 14, 17, 19, 20])


@covers("event consuming-fire")
def test_consuming_fire_empties_what_burned_and_spreads_one_step():
    game = aboard(scout(room=1), explored={5: "armory", 6: "canteen"}, fire=[5], closed=["5-10"])
    befall(game, "consuming-fire")
    assert (game["counters"], game["fire"], game["malfunctions"]) == ({"6": 2}, [5, 6], [])


@covers("event flammable-compounds")
@pytest.mark.parametrize(("before", "after"), [([3], [3, 11]), ([3, 11], [3, 8, 11, 14, 15])])
def test_flammable_compounds_light_the_hibernatorium_or_its_neighbours(before, after):
    game = aboard(scout(room=1), fire=before, closed=["6-11"])
    assert befall(game, "flammable-compounds")["fire"] == after


@covers("event regeneration")
def test_regeneration_heals_two_on_every_intruder():
    game = aboard(scout(), intruders={"adult-1": (11, 3), "creeper-1": (3, 1), "queen": (7, 5)})
    assert befall(game, "regeneration")["injuries"] == {"adult-1": 1, "queen": 3}


@covers("event bulkheads-open")
def test_bulkheads_open_after_the_intruders_have_met_them():
    game = aboard(
        scout(), closed=["1-3", "6-11", "8-9"], destroyed=["5-6"], intruders={"adult-1": 3}
    )
    befall(game, "bulkheads-open")
    assert (game["closed"], game["destroyed"], game["lairs"]) == (
        [],
        ["1-3", "5-6"],
        {"adult-1": 3},
    )


@covers("event eclosion")
@pytest.mark.parametrize("result", ["clean", "infected"])
def test_eclosion_kills_hosts_and_tests_four_cards_of_the_others(result):
    crew = (
        scout(room=1, larva=True),
        pilot(deck=["contamination"] * 2),
        soldier(status="hibernating", larva=True),
    )
    game = befall(aboard(*crew), "eclosion")
    assert (game.board(0)["status"], game["lairs"]) == ("dead", {"creeper-1": 1})
    cards = ["repairs", "piloting", "old-friend", "contamination"]
    board = game.play(*[f"draw {it}" for it in cards], f"scan {result}").board(1)
    assert (board["larva"], board["discards"]) == (result == "infected", [*cards[:3], result])
    assert (len(board["hand"]), contamination(game, 1)) == (5, sorted([result, "contamination"]))
    assert (game.board(2)["status"], game.next_step) == ("hibernating", "bag")


@covers("event coolant-leak")
@pytest.mark.parametrize(
    ("broken", "before", "after"), [([5], None, 6), ([11], None, None), ([5], 5, 4)]
)
def test_coolant_leak_arms_the_ship_if_the_generator_is_broken(broken, before, after):
    crew = scout(), pilot(room=11, status="hibernating")
    game = inside("generator", *crew, malfunctions=broken, self_destruct=before)
    assert befall(game, "coolant-leak")["self_destruct"] == after


@pytest.mark.parametrize("event", each("event", "hunt-2", "hunt-3"))
@pytest.mark.parametrize(
    ("closed", "room", "destroyed"),
    [([], 5, []), (["5-6"], 11, []), (["5-6", "6-11"], 6, ["5-6"])],
    ids=["the lowest room", "an open way", "all shut"],
)
def test_hunt_brings_idle_adults_to_a_character_next_door(event, closed, room, destroyed):
    intruders = {"adult-1": 6, "adult-2": 17, "larva-1": 6}
    game = inside("armory", scout(room=11), pilot(), intruders=intruders, closed=closed)
    befall(game, event)
    assert (game["lairs"], game["destroyed"]) == ({**intruders, "adult-1": room}, destroyed)


def test_an_adult_in_combat_does_not_hunt():
    game = inside("canteen", scout(room=11), pilot(), intruders={"adult-1": 11})
    assert befall(game, "hunt-2")["lairs"] == {"adult-1": 11}


@covers("event damage")
def test_damage_is_done_by_the_three_biggest_kinds_where_they_end_up():
    intruders = {
        "adult-1": 3,
        "breeder-1": 19,
        "queen": 20,
        "creeper-1": 6,
        "larva-1": 21,
        "breeder-2": 9,
    }
    game = inside("armory", scout(), intruders=intruders)
    assert befall(game, "damage")["malfunctions"] == [1, 19, 20]


@covers("event egg-protection")
def test_egg_protection_meets_those_in_the_nest_or_with_an_egg():
    game = inside("nest", scout(items=["egg"]), pilot(room=1), soldier(room=11, items=["egg"]))
    befall(game, "egg-protection").play("token adult-2", "token creeper-1")
    assert (game["lairs"], game.next_step) == ({"adult-1": 5, "creeper-1": 11}, "bag")
    game = befall(inside("nest", scout(hand=3)), "egg-protection")
    assert harm(game.play("token adult-4", "attack scratch-2")) == (1, [], 1)


@covers("event malfunction")
@pytest.mark.parametrize("before", [[], [1]])
def test_malfunction_strikes_the_lowest_explored_room_or_none(before):
    game = aboard(scout(), explored={2: "armory"}, malfunctions=before)
    assert befall(game, "malfunction")["malfunctions"] == [1]


def test_malfunction_passes_over_an_unexplored_room():
    game = aboard(scout(), options={"board": "alternative"})
    assert befall(game, "malfunction")["malfunctions"] == [2]


@pytest.mark.parametrize(
    ("event", "broken"),
    each("event", ("life-support-failure", [2, 3, 6]), ("short-circuit", [4, 8])),
)
def test_failures_strike_explored_rooms_of_one_sort(event, broken):
    rooms = {2: "surgery", 3: "laboratory", 4: "generator", 5: "armory", 6: "canteen"}
    rooms |= {7: "airlock-control", 8: "engine-control", 14: "command-center"}
    game = aboard(scout(), explored=rooms, tiles={9: "emergency-room", 10: "comms-room"})
    assert befall(game, event)["malfunctions"] == broken


@covers("event scent-of-prey")
def test_scent_of_prey_surrounds_the_slimed_with_noise():
    crew = scout(slimed=True), pilot(room=1), soldier(room=11, slimed=True)
    game = befall(inside("armory", *crew, noise=["5-6"]), "scent-of-prey")
    assert (set(game["noise"]), game.next_step) == ({*AROUND_5, *AROUND_11}, "bag")


@covers("event nest")
def test_nest_surrounds_the_nest_with_noise_once_it_is_explored():
    assert set(befall(aboard(scout(), explored={5: "nest"}), "nest")["noise"]) == set(AROUND_5)
    assert befall(aboard(scout(), tiles={5: "nest"}), "nest")["noise"] == []


@covers("event hatching")
@pytest.mark.parametrize(
    ("hand", "infested"), [([], True), (["contamination"], True), (["rest"], False)]
)
def test_hatching_infests_the_helpless_in_the_nest_or_feeds_the_bag(hand, infested):
    game = befall(inside("nest", scout(hand=hand), pilot(room=11, hand=0)), "hatching")
    assert (game["nest_eggs"], game["bag"]["larva"]) == (4, 4 if infested else 5)
    assert [it["larva"] for it in game["crew"]] == [infested, False]
    assert game.board()["discards"] == ["contamination"] * infested


@covers("event evacuation-pod-ejection")
@pytest.mark.parametrize(("before", "after"), [([], [1]), ([1], [1, 2]), ([1, 2], [1, 2])])
def test_ejection_launches_the_lowest_pod_that_is_left(before, after):
    game = befall(aboard(scout(), launched=before), "evacuation-pod-ejection")
    assert game["launched"] == after


def test_whoever_waits_in_an_ejected_pod_escapes_though_it_is_locked():
    game = inside("evacuation-a", scout(room=11), pilot(pod=1, passed=True))
    assert befall(game, "evacuation-pod-ejection").board(1)["status"] == "escaped"


@covers("event lurking")
def test_lurking_returns_every_idle_intruder_to_the_bag():
    game = aboard(
        scout(), intruders={"adult-1": 11, "breeder-1": (3, 2), "larva-1": 7, "adult-2": 3}
    )
    bag = game["bag"]
    befall(game, "lurking")
    assert (game["lairs"], game["injuries"]) == ({"adult-1": 11}, {})
    assert game["bag"] == bag | {"breeder": 1, "larva": 5, "adult": bag["adult"] + 1}


def test_an_adult_that_walks_into_combat_does_not_lurk():
    assert befall(aboard(scout(), intruders={"adult-1": 14}), "lurking")["lairs"] == {"adult-1": 11}


@covers("event noise-in-technical-corridors")
def test_technical_noise_is_placed_or_else_makes_those_at_entrances_roll():
    crew = scout(room=19), pilot(room=11), soldier(room=21)
    game = befall(aboard(*crew), "noise-in-technical-corridors")
    assert (game["noise"], game.next_step) == (["technical"], "bag")
    game = befall(aboard(*crew, noise=["technical"]), "noise-in-technical-corridors")
    game.play("noise 1", "noise 1")
    assert (set(game["noise"]), game.next_step) == ({"technical", "17-19", "16-21"}, "bag")


@pytest.mark.parametrize(
    ("noisy", "rollers"),
    [(["technical-red"], [0, 1]), (["technical-red", "technical-blue"], [0, 1, 2])],
)
def test_technical_noise_goes_by_network_with_one_roll_each(noisy, rollers):
    crew = scout(room=18), pilot(room=19), soldier(room=20)
    game = aboard(*crew, noise=noisy, options={"board": "alternative"})
    befall(game, "noise-in-technical-corridors").play(*["noise silence"] * len(rollers))
    assert [it["seat"] for it in game.told("noise-roll")] == rollers
    assert (set(game["noise"]), game.next_step) == ({"technical-red", "technical-blue"}, "bag")


@covers("event damaging-fire", "4.4", "11.1")
def test_no_fire_spreads_once_the_ninth_malfunction_has_ended_the_game():
    explored = {2: "armory", 3: "storage", 4: "surgery", 5: "generator"}
    game = aboard(scout(), explored=explored, malfunctions=[1, 2, 3, 4, 11, 19, 20, 21], fire=[5])
    all_pass(game).play("event damaging-fire")
    assert (game.next_step, game["fire"]) == ("over", [5])


@covers("event eclosion", "10.4")
def test_eclosion_goes_in_turn_order():
    game = aboard(scout(larva=True), pilot(larva=True), soldier(), first_player=1, go=1)
    all_pass(game).play("event eclosion").until_asked("bag blank")
    assert [it["seat"] for it in game.told("dies")] == [1, 0]
