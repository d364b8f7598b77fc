import pytest

from tests.games.nemesis.story import (
    aboard,
    captain,
    covers,
    pilot,
    scout,
    soldier,
)

SHOT = ("shoot", "item rifle", "intruder adult-1", "pay search")
FIGHT = {"adult-1": 11}


def surprised(hero):
    game = aboard(hero, time=8, noise=["6-11"])
    return game.do("room-action", "pay search", "pay search", "noise 2", "token adult-4")


@covers("12.1")
def test_an_interrupted_shot_costs_its_action_and_card_but_no_ammo():
    game = aboard(scout(), pilot(passed=True), intruders=FIGHT).play(*SHOT, "play interruption")
    game.play("decline")
    assert (game.next_step, game.state.view(0)["actions_taken"]) == ("round", 1)
    assert [it["discards"] for it in game["crew"]] == [["search"], ["interruption"]]
    assert game["ammo"]["rifle"] == 4


@covers("12.1")
def test_an_interrupted_card_or_one_use_item_is_spent():
    game = aboard(scout(items=["medkit"], wounds=["leg"]), pilot(), captain())
    game.do("use medkit", "player 1", "way dress", "wound leg", "play interruption")
    assert (game.board()["inventory"], game.board()["wounds"]) == ([], ["leg"])
    game.do("play demolition", "way malfunction", "play interruption")
    assert ("demolition" in game.board()["discards"], game["malfunctions"]) == (True, [])


@covers("12.1")
def test_a_reaction_is_none_of_the_reactors_two_actions():
    game = aboard(scout(), pilot()).do("pick-up", "item blue-corpse", "play interruption", "pass")
    assert game.do("pick-up", "item blue-corpse").asked == [1]
    assert game.board(1)["held"] == ["shotgun", "blue-corpse"]


@covers("12.1")
@pytest.mark.parametrize(("played", "then"), [(1, "round"), (2, "combat"), (3, "round")])
def test_interruptions_cancel_each_other(played, then):
    game = aboard(scout(), pilot(), captain(), intruders=FIGHT)
    assert game.do(*SHOT, *["play interruption"] * played).next_step == then


@covers("12.1")
def test_offers_go_in_seat_order_from_the_actor():
    game = aboard(captain(), scout(), pilot(), soldier(), intruders=FIGHT, go=1).play(*SHOT)
    asked = []
    for answer in ("decline", "play interruption", "decline", "decline", "decline"):
        asked += game.asked
        game.play(answer)
    assert (asked, game.next_step) == ([2, 3, 1, 2, 0], "round")


@covers("12.1", "12.3")
@pytest.mark.parametrize(
    ("other", "offer"),
    [
        (pilot(), ["play interruption", "decline"]),
        (pilot(hand=["contamination"]), ["decline"]),
        (pilot(hand=0), None),
        (pilot(discards=["interruption"]), None),
        (pilot(room=6), None),
        (pilot(status="hibernating"), None),
    ],
)
def test_interruption_is_offered_on_public_facts_alone(other, offer):
    game = aboard(scout(), other, intruders=FIGHT).play(*SHOT)
    assert (game.legal() if game.asked == [1] else None) == offer


@covers("12.2")
@pytest.mark.parametrize("defence", ["play nerves-of-steel", "use armor"])
@pytest.mark.parametrize(("token", "card"), [("adult-4", ["attack claw-3"]), ("larva-4", [])])
def test_a_defence_follows_the_card_and_stops_a_larva_too(defence, token, card):
    hand = ["search", "search", "nerves-of-steel"]
    numbers = {"tokens": {"larva": [4] * 8}}  # a printed Larva surprises only an empty hand
    game = aboard(soldier(hand=hand, items=["armor"]), time=8, noise=["6-11"], rules=numbers)
    game.do("room-action", "noise 2", f"token {token}", *card, defence)
    board = game.board()
    assert (board["light_wounds"], board["larva"], game["contamination"]) == (0, False, 27)
    assert (len(game.intruders(11)), game.next_step) == (1, "round")


@covers("12.2")
def test_armor_protects_only_its_owner():
    crew = soldier(items=["armor"]), scout(hand=0)
    game = aboard(*crew, intruders={"queen": 11}).all_pass().do("attack scratch-2")
    assert (game.board(1)["light_wounds"], game.next_step) == (1, "event")
    game = aboard(*crew, intruders={"queen": 11}).all_pass()
    game.do("attack frenzy-3", "use armor", "serious leg")
    assert [it["wounds"] for it in game["crew"]] == [[], ["leg"]]


@covers("12.2", "12.3")
@pytest.mark.parametrize(
    ("hero", "offer"),
    [
        (
            soldier(hand=["search", "search", "nerves-of-steel"]),
            ["play nerves-of-steel", "decline"],
        ),
        (soldier(hand=3), ["decline"]),
        (soldier(hand=2), None),
        (soldier(hand=3, discards=["nerves-of-steel"]), None),
        (soldier(hand=2, items=["armor"]), ["use armor", "decline"]),
        (scout(hand=3), None),
    ],
)
def test_a_defence_is_offered_on_public_facts_alone(hero, offer):
    game = surprised(hero).do("attack scratch-2")
    assert (game.legal() if game.next_step == "defend" else None) == offer


@covers("12.3")
@pytest.mark.parametrize(
    ("rest", "offer"), [(["rest"], ["pay rest", "decline"]), (["clean"], ["decline"]), ([], None)]
)
def test_the_scanner_is_offered_to_anyone_holding_a_card(rest, offer):
    game = aboard(scout(hand=["search", *rest], items=["motion-scanner"]), explored={6: "canteen"})
    game.do("move", "room 6", "noise 1")
    assert (None if game.next_step == "round" else game.legal()) == offer


@covers("12.2", "card nerves-of-steel")
def test_armor_does_not_bring_nerves_of_steel_against_a_plain_attack():
    game = aboard(
        soldier(hand=["search", "nerves-of-steel"], items=["armor"]), intruders={"adult-1": 11}
    )
    game.do("move", "room 6", "pay search", "attack bite-4")
    assert game.legal() == ["use armor", "decline"]


@covers("12.2", "card nerves-of-steel")
def test_a_bystander_may_shrug_off_a_surprise_frenzy():
    crew = scout(hand=2), soldier(hand=["nerves-of-steel"], discards=["interruption"])
    game = aboard(*crew, time=8, noise=["6-11"])
    game.do("room-action", "noise 2", "token queen-4", "attack frenzy-3", "serious leg")
    assert (game.asked, game.legal()) == ([1], ["play nerves-of-steel", "decline"])
    game.play("play nerves-of-steel")
    assert [it["wounds"] for it in game["crew"]] == [["leg"], []]


@covers("12.2", "card nerves-of-steel")
def test_a_bystander_has_no_such_defence_against_a_plain_frenzy():
    game = aboard(scout(hand=0), soldier(hand=["nerves-of-steel"]), intruders={"queen": 11})
    game.all_pass().do("attack frenzy-3", "serious leg", "serious body")
    assert [it["wounds"] for it in game["crew"]] == [["leg"], ["body"]]
