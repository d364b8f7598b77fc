"""Panic (V3), and each of its cards."""

import pytest

from gamenight.games.nemesis.packs.void_seeders.panic import PANIC_CARDS
from tests.games.nemesis.packs.void_seeders.void import (
    event,
    levels,
    meet,
    noisy_cabins,
    panic,
    void,
)
from tests.games.nemesis.story import captain, mechanic, pilot, scout, soldier

# Copies and level
PRINTED = {
    "blind-escape": (1, 2),
    "demotivation": (1, 2),
    "destructive-outburst": (1, 2),
    "insane-courage": (1, 2),
    "ripping-of-the-bandages": (2, 2),
    "sabotage": (2, 2),
    "bloodlust": (2, 3),
    "defeatism": (1, 3),
    "hallucinations": (2, 3),
    "hopelessness": (1, 3),
    "pyromaniac": (1, 3),
    "self-mutilation": (2, 3),
    "destruction": (1, 4),
    "heart-attack": (2, 5),
}
# One who cannot hold Interruption is never asked.
DEAF = {"discards": ["interruption"]}


def test_the_deck_has_twenty_cards_in_the_order_of_its_faces():
    odds = event(void(scout()), "fire-wave", "bag insanity", "whose 1").odds()
    assert {text[6:]: round(20 * it) for text, it in odds.items()} == {
        card: copies for card, (copies, _) in PRINTED.items()
    }
    assert [(it.name, it.level) for it in PANIC_CARDS] == sorted(
        (card, level) for card, (_, level) in PRINTED.items()
    )


@pytest.mark.parametrize("card", PRINTED)
def test_below_its_level_a_card_only_raises_insanity(card):
    level = PRINTED[card][1]
    game = panic(void(scout(insanity=level - 1), pilot()), card)
    assert (levels(game), game["panic_discards"], game.next_step) == ([level, 1], [card], "round")


def test_an_empty_deck_is_rebuilt_from_its_discards():
    spent = [card for card, (copies, _) in PRINTED.items() for _ in range(copies)]
    game = panic(void(scout(), panic_discards=spent), "sabotage")
    assert (game["panic_discards"], game["panic_face_up"]) == (["sabotage"], [])


@pytest.mark.parametrize(
    ("card", "board", "ship"),
    [
        ("destructive-outburst", {}, {"malfunctions": [11]}),
        ("sabotage", {}, {}),
        ("insane-courage", {}, {}),
        ("insane-courage", {}, {"intruders": {"lair-1": 6}}),
        ("insane-courage", {}, {"intruders": {"despoiler": 6}, "closed": ["6-11"]}),
        ("hallucinations", {"ammo": {"rifle": 0}}, {}),
    ],
)
def test_a_card_that_would_change_nothing_raises_insanity(card, board, ship):
    game = panic(void(scout(insanity=4, **board), pilot(), **ship), card)
    assert (levels(game), game.next_step) == ([5, 1], "round")


def test_interruptions_answer_each_other_in_seat_order_from_the_one_who_panics():
    def crowd():
        crew = [it(hand=["interruption"], insanity=3) for it in (scout, pilot, captain)]
        return panic(void(*crew, soldier(room=1)), "pyromaniac", seat=1)

    stopped = crowd()
    assert (stopped.asked, stopped["panic_face_up"]) == ([2], ["pyromaniac"])
    assert stopped.play("decline").asked == [0]
    assert stopped.play("play interruption").asked == [1]
    stopped.play("decline", "decline")
    assert (stopped["fire"], levels(stopped)) == ([], [3, 3, 3, 1])
    answered = crowd().play("play interruption", "play interruption", "decline")
    assert answered["fire"] == [11]


def test_a_panic_can_be_interrupted_in_the_player_phase_too():
    game = void(scout(insanity=3), pilot(hand=["interruption"]), noise=["6-11"], time=8)
    game.do("room-action", "noise 2", "token insanity-1", "panic pyromaniac", "play interruption")
    assert (game.play("decline")["fire"], game.board()["status"]) == ([], "hibernating")


def test_blind_escape_moves_by_an_events_exit_under_the_usual_rules_of_entering():
    game = panic(void(scout(insanity=2)), "blind-escape", "event terror-2a")
    game.play("tile cabins", "exploration fire-1", "noise 1")
    assert (game.board()["room"], game["fire"], game["noise"], levels(game)) == (
        6,
        [6],
        ["6-7"],
        [2],
    )
    assert "terror-2a" in game["decks"]["events"]["discards"]
    assert len(game.told("event")) == 1


@pytest.mark.parametrize(("room", "closed"), [(11, ["6-11"]), (21, [])])
def test_blind_escape_into_a_closed_door_or_a_technical_corridor_raises_insanity(room, closed):
    game = panic(
        void(scout(room=room, insanity=2), closed=closed), "blind-escape", "event terror-2a"
    )
    assert (game.board()["room"], levels(game)) == (room, [3])


def test_blind_escape_in_combat_is_an_escape_and_the_round_goes_on():
    game = meet(noisy_cabins(scout(hand=2, insanity=2)), "seeder-4", "panic blind-escape")
    game.play("event terror-2a", "attack scratch-4", "noise silence")
    assert (game.board()["room"], game.board()["light_wounds"]) == (11, 1)
    assert (game.next_step, game.state.actions_taken) == ("round", 1)


def test_no_panic_moves_a_character_during_the_attacks_of_an_escape():
    game = void(scout(insanity=2), explored={6: "cabins"}, intruders={"lurker-1": 11})
    game.do("move", "room 6", "attack dismay-4", "panic blind-escape")
    assert (game.board()["room"], levels(game), game.next_step) == (6, [3], "noise")


def test_being_moved_spoils_hibernating():
    game = void(scout(insanity=2), explored={6: "cabins"}, noise=["6-11"], time=8)
    game.do("room-action", "noise 2", "token insanity-1", "panic blind-escape", "event terror-2a")
    game.play("noise silence")
    assert (game.board()["status"], game.board()["room"], game.next_step) == ("awake", 6, "round")


def test_being_moved_drops_the_rest_of_a_cards_action():
    crawler = mechanic(room=21, hand=["technical-corridors", "search", "rest"], insanity=2)
    game = void(crawler, explored={5: "armory", 6: "cabins"}, noise=["5-6"])
    game.do("play technical-corridors", "room 5", "noise 3", "token insanity-1")
    game.play("panic blind-escape", "event fear-3a", "noise silence")
    assert (game.board()["room"], game.board()["passed"], game.next_step) == (6, False, "round")


def test_being_moved_drops_the_rest_of_ones_own_decoy():
    thrower = scout(items=["decoy"], insanity=2)
    game = void(thrower, explored={8: "cabins"}, intruders={"lurker-1": 11, "lurker-2": 7})
    game.do("use decoy", "room 6", "attack dismay-2", "panic blind-escape", "event fear-3a")
    game.play("attack bite-2", "noise silence")
    assert (game["lairs"], game.next_step) == ({"lurker-1": 11, "lurker-2": 7}, "round")


@pytest.mark.parametrize(
    ("cards", "room", "pod"),
    [
        (["panic sabotage"], 5, 1),
        (["panic blind-escape", "event fear-3a", "noise silence"], 6, None),
    ],
)
def test_a_panic_spoils_boarding_only_if_it_moves_the_character(cards, room, pod):
    rooms = {5: "evacuation-a", 6: "cabins"}
    game = void(scout(room=5, insanity=2), explored=rooms, noise=["5-6"], unlocked=[1])
    game.do("room-action", "pod 1", "noise 3", "token insanity-1", *cards)
    assert (game.board()["room"], game.board()["pod"]) == (room, pod)


def test_one_who_waits_in_a_pod_does_not_panic():
    waiting = pilot(room=5, pod=1, passed=True)
    game = void(scout(), waiting, explored={5: "evacuation-a"}, noise=["5-6"], unlocked=[1])
    event(game, "fire-wave", "bag seeder", "noise silence", "noise 3", "token insanity-1")
    assert (game.told("panics"), game.board(1)["pod"], "5-10" in game["noise"]) == ([], 1, True)


@pytest.mark.parametrize("card", ["blind-escape", "defeatism", "demotivation"])
def test_an_interruption_comes_before_blind_escapes_event_and_stops_a_cards_own_raise(card):
    game = panic(void(scout(insanity=5, **DEAF), pilot(hand=["interruption"])), card)
    game.play("play interruption")
    assert (levels(game), game.board()["room"], game.told("exit-drawn")) == ([5, 1], 11, [])
    assert (game.board()["status"], game["panic_discards"]) == ("awake", [card])


def test_demotivation_kills_at_five():
    game = panic(void(scout(insanity=5), pilot(room=1)), "demotivation", "discard rest")
    assert game.board()["death"] == "insanity"


def test_no_seeder_attacks_twice_in_one_event_phase():
    three = {"whisperer-1": 11, "lurker-1": 11, "lurker-2": 11}
    game = void(scout(hand=1, insanity=2), pilot(**DEAF), explored={6: "cabins"}, intruders=three)
    game.all_pass().play("attack duplicate-3", "attack dismay-2", "panic blind-escape")
    game.play("event terror-2a", "attack bite-2", "noise silence")
    attackers = [(it["intruder"], it["seat"]) for it in game.told("attacks")]
    assert (attackers, game.next_step) == ([(it, 0) for it in three], "event")


def test_a_duplicate_does_not_attack_a_blind_escape_in_the_action_that_made_it():
    crew = scout(items=["decoy"]), pilot(room=7, insanity=2)
    game = void(
        *crew, explored={7: "cabins", 8: "canteen"}, intruders={"lurker-1": 7, "lurker-2": 7}
    )
    game.do("use decoy", "room 6", "attack duplicate-3", "attack dismay-2", "panic blind-escape")
    game.play("event terror-2a", "attack bite-2", "attack bite-3")
    assert (game.next_step, len(game.intruders(7))) == ("noise", 3)


def test_insane_courage_charges_the_lowest_room_with_a_seeder_that_can_be_reached():
    ship = {"intruders": {"despoiler": 6, "whisperer-1": 8, "whisperer-2": 14}, "closed": ["6-11"]}
    game = panic(void(scout(insanity=2), explored={8: "cabins"}, **ship), "insane-courage")
    assert (game.board()["room"], levels(game)) == (8, [2])


def test_insane_courage_does_nothing_in_combat_and_a_house_rule_lets_it_seek_lairs():
    game = noisy_cabins(scout(hand=1, insanity=2), intruders={"lurker-1": 7})
    assert levels(meet(game, "seeder-4", "panic insane-courage")) == [3]
    rules = {"rulings": {"courage_seeks_lairs": True}}
    game = void(scout(insanity=2), explored={6: "cabins"}, intruders={"lair-1": 6}, rules=rules)
    assert panic(game, "insane-courage").board()["room"] == 6


def test_demotivation_costs_everyone_here_an_action_card_and_raises_your_insanity():
    crew = scout(insanity=2), pilot(hand=["contamination"], **DEAF), captain(room=1)
    game = panic(void(*crew), "demotivation", "discard rest")
    assert (game.asked, game.legal()) == ([1], ["decline"])
    game.play("decline")
    assert (levels(game), [it["discards"] for it in game["crew"]]) == (
        [3, 1, 1],
        [["rest"], ["interruption"], []],
    )


def test_outburst_sabotage_and_pyromaniac_wreck_the_room():
    def in_the_cabins(card):
        game = panic(void(scout(room=6, insanity=3), explored={6: "cabins"}), card)
        return game["malfunctions"], game["counters"], game["fire"], levels(game)

    assert in_the_cabins("destructive-outburst") == ([6], {"6": 2}, [], [3])
    assert in_the_cabins("sabotage") == ([], {}, [], [3])
    assert in_the_cabins("pyromaniac") == ([], {"6": 2}, [6], [3])


def test_pyromaniac_in_a_burning_room_raises_insanity():
    game = void(scout(insanity=3), fire=[11])
    assert levels(event(game, "fear-3a", "bag insanity", "whose 1", "panic pyromaniac")) == [4]


def test_ripping_opens_the_wound_of_your_choice_and_wounds_even_with_none():
    hurt = scout(insanity=2, dressed=["arm", "leg"], items=["egg"])
    game = panic(void(hurt, nest_eggs=4), "ripping-of-the-bandages", "wound arm", "drop egg")
    assert [game.board()[it] for it in ("wounds", "dressed", "light_wounds")] == [
        ["arm"],
        ["leg"],
        1,
    ]
    whole = panic(void(scout(insanity=2)), "ripping-of-the-bandages")
    assert (whole.board()["light_wounds"], levels(whole)) == (1, [2])


def test_bloodlust_wounds_the_others_here_or_else_you():
    crew = scout(insanity=3), pilot(**DEAF), captain(**DEAF), soldier(room=1)
    game = panic(void(*crew), "bloodlust", "serious leg", "serious hand")
    assert [it["wounds"] for it in game["crew"]] == [[], ["leg"], ["hand"], []]
    assert panic(void(scout(insanity=3)), "bloodlust", "serious leg").board()["wounds"] == ["leg"]


def test_defeatism_raises_everyone_here_and_kills_at_five():
    game = panic(void(scout(insanity=3), pilot(insanity=5, **DEAF), captain(room=1)), "defeatism")
    assert (levels(game), game.board(1)["death"]) == ([4, 5, 1], "insanity")


def test_hallucinations_empty_a_weapon_that_has_ammo():
    game = void(scout(insanity=3, items=["prototype-pistol"], ammo={"rifle": 0}))
    assert panic(game, "hallucinations").legal() == ["item prototype-pistol"]
    assert game.play("item prototype-pistol")["ammo"] == {}


def test_hopelessness_takes_one_of_three_action_cards_out_of_the_game():
    game = void(scout(hand=["search"] * 2, insanity=3, deck=["contamination"]), pilot(room=1))
    panic(game, "hopelessness", "draw interruption", "draw rest", "draw contamination")
    assert sorted(game.legal()) == ["card interruption", "card rest"]
    game.play("card interruption")
    public = game.state.view(1)["crew"][0]
    assert (public["removed"], public["discards"]) == (["interruption"], ["rest", "contamination"])
    assert levels(game) == [3, 1]


def test_one_who_has_lost_interruption_is_not_offered_it():
    position = void(scout(insanity=3), pilot(hand=["search"])).state.position()
    position["crew"][1]["deck"].remove("interruption")
    position["crew"][1]["removed"] = ["interruption"]
    game = void(scout(), pilot())
    game.state = game.state.game.state_from_position(position)
    assert panic(game, "pyromaniac")["fire"] == [11]


def test_hopelessness_raises_insanity_if_all_three_are_contamination():
    game = void(scout(insanity=3, deck=["contamination"] * 3))
    panic(game, "hopelessness", *["draw contamination"] * 3)
    assert (levels(game), game.board()["removed"]) == ([4], [])


def test_self_mutilation_gives_two_light_wounds_and_a_heart_attack_kills():
    assert panic(void(scout(insanity=3)), "self-mutilation").board()["light_wounds"] == 2
    assert panic(void(scout(insanity=5)), "heart-attack").board()["death"] == "heart-attack"


def test_destruction_takes_one_heavy_item_even_of_a_taped_pair_and_never_an_object():
    pair = ["rifle", "fire-extinguisher"]
    laden = scout(insanity=4, items=["fire-extinguisher", "blue-corpse"], taped=[pair])
    game = panic(void(laden), "destruction")
    assert sorted(game.legal()) == ["item fire-extinguisher", "item rifle"]
    game.play("item rifle")
    assert (sorted(game.board()["held"]), game.board()["taped"]) == (
        ["blue-corpse", "fire-extinguisher"],
        [],
    )
    unarmed = void(scout(insanity=4, items=["blue-corpse"])).do("drop rifle")
    assert levels(panic(unarmed, "destruction")) == [5]


def test_hopelessness_needs_a_card_in_the_deck_or_the_discards():
    game = panic(void(scout(insanity=3, hand=10)), "hopelessness")
    assert (levels(game), game.told("discards-shown")) == ([4], [])
    spent = scout(insanity=3, hand=9, discards=["rest"])
    assert panic(void(spent), "hopelessness", "draw rest").legal() == ["card rest"]


def test_the_offer_to_stop_a_panic_is_private():
    assert panic(void(scout(insanity=3), pilot()), "pyromaniac").state.is_private_prompt(1)
