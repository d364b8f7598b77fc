import pytest

from tests.games.nemesis.story import (
    aboard,
    covers,
    pilot,
    scout,
)

AROUND_15 = ["technical", "11-15", "15-16", "15-18"]


def roll(face, *others, hero=None, **ship):
    """The Scout walks from the Hibernatorium into room 15."""
    game = aboard(hero or scout(), *others, explored={15: "cabins", 16: "armory"}, **ship)
    return game.do("move", "room 15", f"noise {face}")


def meet(token, *others, **ship):
    return roll(1, *others, noise=["11-15"], **ship).do(f"token {token}")


@covers("3.4", "5.1", "5.2", "5.6")
def test_second_noise_in_a_corridor_brings_an_intruder():
    game = aboard(scout(room=11, hand=4), explored={6: "canteen"}, noise=["6-11"], met=False)
    game.play("move", "room 6", "pay search", "noise 2", "token adult-4", "keep destination-earth")
    assert game.intruders(6) == ["adult-1"]
    assert game.next_step == "attack"  # three cards against a 4: a surprise attack


@covers("3.4")
@pytest.mark.parametrize(
    ("face", "noise"),
    [(1, ["11-15"]), (2, ["15-16"]), (3, ["15-18"]), (4, ["technical"]), ("silence", [])],
)
def test_noise_goes_to_the_exit_rolled(face, noise):
    game = roll(face)
    assert (game["noise"], game.next_step) == (noise, "round")


@covers("3.4")
def test_a_marker_counts_at_both_ends_through_doors_and_at_every_entrance():
    assert roll(1).do("move", "room 11", "noise 1").next_step == "token"
    game = roll(2, noise=["15-16"], closed=["15-16"]).do("token adult-2")
    assert (game.intruders(15), game["closed"]) == (["adult-1"], ["15-16"])
    game = aboard(scout(room=16), explored={16: "armory"}, noise=["technical"])
    assert game.do("move", "room 21", "noise 2").next_step == "token"


@covers("3.4", "3.5")
@pytest.mark.parametrize(("face", "slimed"), [("danger", False), ("silence", True)])
def test_unanswered_danger_fills_the_corridors(face, slimed):
    game = roll(face, hero=scout(slimed=slimed), noise=["15-16"])
    assert (game["noise"], game.next_step) == (AROUND_15, "round")


@covers("3.5")
def test_danger_draws_idle_neighbours_who_do_not_attack():
    lairs = {"queen": 18, "larva-1": 18, "adult-1": 16, "adult-2": 14}
    game = roll("danger", pilot(room=16), hero=scout(hand=1), intruders=lairs, noise=["11-15"])
    assert game["lairs"] == lairs | {"queen": 15, "larva-1": 15}
    assert (game["noise"], game.next_step) == (["11-15"], "round")


@covers("3.5")
def test_an_intruder_in_combat_does_not_answer_danger_and_one_behind_a_door_does():
    assert roll("danger", pilot(room=16), intruders={"adult-1": 16})["noise"] == AROUND_15
    game = roll("danger", intruders={"adult-1": 16}, closed=["15-16"])
    assert (game["noise"], game["destroyed"], game.intruders(15)) == ([], ["15-16"], [])


@covers("5.1")
def test_an_encounter_clears_the_rooms_noise_and_takes_its_token():
    game = roll(1, noise=[*AROUND_15, "6-11"]).do("token creeper-1")
    assert (game["noise"], game.intruders(15)) == (["6-11"], ["creeper-1"])
    assert "creeper" not in game["bag"]


@covers("5.2")
@pytest.mark.parametrize(("number", "then"), [(2, "round"), (3, "round"), (4, "attack")])
def test_a_number_above_the_hand_is_a_surprise(number, then):
    hero = scout(hand=["search", "rest", "contamination", "contamination"])
    assert meet(f"adult-{number}", hero=hero).next_step == then


@covers("5.3")
@pytest.mark.parametrize(("larvae", "bag"), [(1, {"larva": 1}), (0, {"adult": 1})])
def test_the_blank_makes_noise_and_refills_an_empty_bag(larvae, bag):
    game = meet("blank", bag={"larva": larvae, "creeper": 0, "adult": 0, "queen": 0}, met=False)
    assert (game["noise"], game["lairs"], game["bag"]) == (AROUND_15, {}, {"blank": 1, **bag})
    assert game.next_step == "round"


@covers("5.4")
def test_tokens_are_weighted_by_the_bag_and_numbers_as_printed():
    odds = roll(1, noise=["11-15"], bag={"adult": 3, "breeder": 2}).odds()
    twelfths = {"blank": 1, "larva-1": 4, "creeper-1": 1, "breeder-3": 1, "breeder-4": 1}
    twelfths |= {"queen-4": 1, "adult-2": 1, "adult-3": 1.25, "adult-4": 0.75}
    assert odds == pytest.approx({f"token {it}": share / 12 for it, share in twelfths.items()})


@covers("5.4", "10.5")
@pytest.mark.parametrize(
    ("drawn", "kind", "most"), [("blank", "adult", 12), ("creeper", "breeder", 2)]
)
def test_the_bag_never_holds_more_than_the_box(drawn, kind, most):
    for count in (most - 1, most):
        game = aboard(scout(), bag={kind: count}).all_pass()
        assert game.do("event regeneration", f"bag {drawn}")["bag"][kind] == most


@covers("5.5")
def test_a_ninth_adult_recalls_the_idle_ones():
    lairs = {f"adult-{n}": (2, 1) for n in range(1, 8)} | {"adult-8": 16, "creeper-1": 2}
    game = meet("adult-2", pilot(room=16), intruders=lairs)
    assert game["lairs"] == {"adult-1": 15, "adult-8": 16, "creeper-1": 2}
    assert (game["injuries"], game["bag"]["adult"]) == ({}, 5 - 1 + 7)


@covers("5.5")
@pytest.mark.parametrize(
    ("token", "miniatures", "room"),
    [("adult-4", 8, 16), ("larva-1", 6, 2), ("creeper-1", 3, 2), ("breeder-4", 2, 2)],
)
def test_with_no_miniature_the_token_returns(token, miniatures, room):
    kind = token[:-2]
    lairs = {f"{kind}-{n + 1}": room for n in range(miniatures)}
    game = meet(token, pilot(room=16), hero=scout(hand=1), intruders=lairs, bag={kind: 1})
    assert (game["lairs"], game["bag"][kind], game.next_step) == (lairs, 1, "round")


@covers("5.5", "6.8")
def test_a_larva_inside_a_character_frees_its_miniature():
    lairs = {f"larva-{n}": 2 for n in range(1, 6)}
    game = meet("larva-1", hero=scout(larva=True), intruders=lairs)
    assert game.intruders(15) == ["larva-6"]


@covers("5.6")
def test_everyone_keeps_one_objective_in_secret_before_the_first_attack():
    game = meet("adult-4", pilot(room=1), hero=scout(hand=1), met=False)
    assert (game.asked, game.intruders(15)) == ([0, 1], ["adult-1"])
    game.play("keep ab-ovo", seat=1).play("keep necroscopy", seat=0)
    assert [it["kept"] for it in game["crew"]] == ["necroscopy", "ab-ovo"]
    assert "ab-ovo" not in str(game.state.view(0))
    assert game.next_step == "attack"


@covers("5.6", "7.5")
def test_a_creeper_from_a_corpse_is_a_first_intruder_too():
    game = aboard(scout(hand=["rest", "infected"], larva=True), pilot(room=1), met=False)
    assert game.do("play rest").legal() == ["keep quarantine", "keep ab-ovo"]


@covers("13.2", "5.6")
def test_coop_has_no_objective_to_give_up():
    assert meet("adult-2", pilot(room=1), met=False, options={"mode": "coop"}).next_step == "round"


@covers("5.5")
@pytest.mark.parametrize(("adults", "token"), [(7, "adult-2"), (8, "larva-1"), (1, "queen-4")])
def test_no_other_newcomer_recalls_the_idle_adults(adults, token):
    idle = {f"adult-{it + 1}": 1 for it in range(adults)}
    game = aboard(scout(hand=6), explored={6: "cabins"}, noise=["6-11"], intruders=idle)
    game.do("move", "room 6", "noise 2", f"token {token}")
    assert (len(game.intruders(1)), len(game.intruders(6))) == (adults, 1)
