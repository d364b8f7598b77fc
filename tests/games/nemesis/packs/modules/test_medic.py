"""The Medic: her cards, her Needle Gun and her quest items."""

from functools import partial

import pytest

import gamenight
from tests.games.nemesis.cards.acting import act, choices, contamination, holding, refused
from tests.games.nemesis.packs.modules.staging import hand, light_wounds, medic, staged
from tests.games.nemesis.story import captain, pilot, scout, soldier

story = partial(staged, "medic")
GREEN = {"explored": {5: "emergency-room"}}
SHOOT = ("shoot", "item needle-gun")


def test_she_joins_the_draft_with_her_deck_and_gear():
    state = gamenight.load("nemesis", modules=["medic"], players=1).new_initial_state()
    while not (texts := [*map(state.action_to_string, state.legal_actions())])[0].startswith("rev"):
        state.apply_action(state.legal_actions()[0])
    assert len(texts) == 7
    assert "reveal medic" in texts
    game = story(medic())
    board = game.board()
    assert sorted(board["hand"] + board["deck"]) == [
        *("computer-skills", "demolition", "er", "field-dressing", "interruption"),
        *("pharmacist", "repairs", "rest", "search", "search"),
    ]
    assert (board["held"], game["ammo"]) == (["needle-gun"], {"needle-gun": 2})
    assert sorted(board["quests"]) == ["combat-drugs", "surgery-kit"]


def test_a_double_of_the_needle_gun_is_one_retreat_with_no_injury_or_check():
    game = story(medic(), intruders={"adult-1": (11, 2)})
    game.do(*SHOOT, "intruder adult-1", "combat double", "event damage")
    assert (game["lairs"], game["injuries"]) == ({"adult-1": 6}, {"adult-1": 2})
    assert (game["ammo"], game["decks"]["attacks"]["discards"]) == ({"needle-gun": 1}, [])
    assert game.next_step == "round"


def test_a_roll_that_would_not_injure_drives_off_nothing():
    game = story(medic(), intruders={"adult-1": 11})
    game.do(*SHOOT, "intruder adult-1", "combat small")
    assert (game["lairs"], game.next_step) == ({"adult-1": 11}, "round")


def test_a_larva_retreats_too_and_a_weakness_adds_no_injury():
    game = story(medic(), intruders={"larva-1": 11}, weaknesses={"egg": "vulnerability-to-energy"})
    game.do(*SHOOT, "intruder larva-1", "combat small", "event damage")
    assert (game["lairs"], game["injuries"]) == ({"larva-1": 6}, {})


def test_a_house_rule_spares_the_needle_gun_its_aim():
    game = story(medic(), intruders={"queen": 11}, rulings={"needle_gun_must_hit": False})
    game.do(*SHOOT, "intruder queen", "combat blank", "event damage")
    assert game["lairs"] == {"queen": 6}


def test_its_odds_are_of_a_retreat():
    game = story(medic(), intruders={"adult-1": 11})
    odds = next(it for it in game.state.aids(0)["odds"] if it["steps"][0] == "shoot")
    assert odds == {"steps": [*SHOOT, "intruder adult-1"], "retreats": 0.5}


def test_it_cannot_shoot_eggs():
    assert refused(story(medic(room=5), explored={5: "nest"}), "shoot")


def test_only_chemicals_load_it():
    items = ["chemicals", "red-energy-charge"]
    game = story(medic(room=5, items=items, ammo={"needle-gun": 0}), explored={5: "armory"})
    assert refused(game, "room-action")
    assert choices(game, "use red-energy-charge") == {"way door"}
    assert game.do("use chemicals", "item needle-gun")["ammo"] == {"needle-gun": 2}


def test_anyone_may_shoot_it_or_spend_its_ammo_on_cover():
    game = story(medic(), scout(hand=holding("suppressive-fire")))
    game.do("trade", "give needle-gun", "done", "done", "accept", "decline", "pass")
    position = game.state.position() | {"lairs": {"adult-1": 11}}
    game.state = game.state.game.state_from_position(position)
    assert "item needle-gun" in choices(game, "shoot") & choices(game, "play suppressive-fire")


def test_er_on_herself_draws_three_and_empties_the_gun():
    game = story(medic(hand=["er", "rest"], ammo={"needle-gun": 1}))
    act(game, "play er", "player 1", "way draw-three").until_asked()
    assert (hand(game), game["ammo"]) == (3, {})
    assert "Needle Gun" in story(medic(hand=holding("er"), ammo={"needle-gun": 0})).why_not(
        "play er"
    )


def test_er_needs_the_gun_in_her_hands():
    assert refused(story(medic(hand=holding("er"))).do("drop needle-gun"), "play er")


def test_er_sickens_another_who_picks_the_card_and_is_not_asked_to_agree():
    game = story(medic(hand=holding("er")), pilot(hand=["piloting", "rest"]))
    act(game, "play er", "player 2", "way contaminate")
    assert (game.asked, set(game.legal())) == ([1], {"discard piloting", "discard rest"})
    game.play("discard rest")
    assert (game.board(1)["hand"], contamination(game, 1)) == (["piloting"], ["contamination"])
    assert game["ammo"]["needle-gun"] == 1


def test_er_only_contaminates_one_with_no_action_card():
    game = story(medic(hand=holding("er")), pilot(hand=0))
    act(game, "play er", "player 2", "way contaminate")
    assert (game.asked, contamination(game, 1)) == ([0], ["contamination"])


@pytest.mark.parametrize(
    ("way", "wound", "wounds", "dressed"),
    [("dress", "leg", [], ["leg", "arm"]), ("heal", "arm", ["leg"], [])],
)
def test_pharmacist_dresses_or_heals(way, wound, wounds, dressed):
    game = story(medic(hand=holding("pharmacist")), pilot(wounds=["leg"], dressed=["arm"]))
    act(game, "play pharmacist", "player 2", f"way {way}", f"wound {wound}", cost=0)
    assert (game.board(1)["wounds"], game.board(1)["dressed"]) == (wounds, dressed)
    assert (hand(game), game.next_step) == (3, "round")


def test_she_draws_in_a_green_room_even_if_it_is_broken():
    crew = medic(room=5, hand=holding("pharmacist")), pilot(room=5, wounds=["leg"])
    game = story(*crew, malfunctions=[5], **GREEN)
    game.do("play pharmacist", "player 2", "way dress", "wound leg").until_asked()
    assert (hand(game), hand(game, 1)) == (4, 5)


@pytest.mark.parametrize("card", ["pharmacist", "field-dressing"])
def test_neither_card_is_played_for_the_draw_alone(card):
    assert refused(story(medic(room=5, hand=holding(card)), **GREEN), f"play {card}")


def test_field_dressing_treats_two_in_different_ways():
    crew = medic(hand=holding("field-dressing")), scout(light_wounds=2), pilot(wounds=["leg"])
    game = story(*crew)
    act(game, "play field-dressing", "player 2", "way heal-light", "player 3", "wound leg", cost=2)
    assert (light_wounds(game), game.board(2)["dressed"]) == ([0, 0, 0], ["leg"])


def test_field_dressing_may_treat_one_but_not_twice():
    hurt = {"light_wounds": 1, "wounds": ["leg"]}
    game = story(medic(hand=holding("field-dressing"), **hurt), scout(light_wounds=1))
    first = ("play field-dressing", "player 1", "wound leg")
    assert choices(game, *first) == {"player 2", "done"}
    assert light_wounds(game.do(*first, "done")) == [1, 1]
    assert game.board()["dressed"] == ["leg"]


def test_the_surgery_kit_cures_another_who_does_not_pass():
    sick = soldier(hand=4, larva=True, deck=["infected", "clean"])
    game = story(medic(items=["medkit"]), sick)
    game.do("activate", "item surgery-kit", "item medkit")
    act(game, "use surgery-kit", "player 2", cost=1)
    board = game.board(1)
    assert (board["larva"], board["hand"], len(board["deck"])) == (False, [], 11)
    assert (board["light_wounds"], board["passed"], game.asked) == (1, False, [1])


def test_the_surgery_kits_wound_can_kill():
    game = story(medic(items=["surgery-kit"]), captain(dressed=["leg", "arm", "hand"]))
    assert game.do("use surgery-kit", "player 2").board(1)["death"] == "surgery"


def test_combat_drugs_are_activated_in_the_emergency_room():
    assert refused(story(medic()), "activate")
    game = story(medic(room=5), **GREEN).do("activate", "item combat-drugs")
    assert game.board()["inventory"] == ["combat-drugs"]


@pytest.mark.parametrize("held", [[], ["contamination", "rest"]])
def test_combat_drugs_fill_the_hand_to_five_in_one_action(held):
    game = story(medic(hand=held, items=["combat-drugs"], wounds=["body"]), intruders={"queen": 11})
    act(game, "use combat-drugs", cost=0).until_asked()
    assert (hand(game), game.state.actions_taken) == (5, 1)


def test_combat_drugs_need_room_in_the_hand_and_a_card_for_a_hand_wound():
    drugged = partial(medic, items=["combat-drugs"])
    assert refused(story(drugged()), "use combat-drugs")
    assert refused(story(drugged(hand=0, wounds=["hand"])), "use combat-drugs")
    assert hand(story(drugged(wounds=["hand"])).do("use combat-drugs").until_asked()) == 5
