"""Revival in co-op, and the intruder player."""

import pytest

from tests.games.nemesis.story import aboard, captain, covers, pilot, scout

THREE = ["body", "leg", "hand"]
WARD = {2: "emergency-room"}
COOP, TAKEOVER = {"mode": "coop"}, {"intruder_player": True}
FIRST_HAND = ("draw pursuit-2", "draw pursuit-any", "draw self-healing-2")


def fallen(room=2, options=COOP, bearer=None, **ship):
    """The Scout has just burnt to death."""
    hero = scout(room=room, hand=2, wounds=THREE, light_wounds=2, larva=True, items=["medkit"])
    crew = hero, bearer or pilot(), captain(room=20)
    return aboard(*crew, explored=WARD, fire=[room], options=options, **ship).do("pass")


def taken_over(**ship):
    """Turn 2, at the intruder player's first round, with the others passed."""
    game = fallen(options=TAKEOVER, **ship).all_pass()
    game.until_asked("attack tail-2", "event regeneration", "bag blank")
    return game.do("accept", *FIRST_HAND, "pass", "pass")


@covers("13.3")
def test_the_dead_wake_in_the_emergency_room_with_all_they_had():
    game = fallen().next_turn()
    board = game.board()
    assert (board["status"], board["room"], len(board["hand"])) == ("awake", 2, 5)
    assert (board["light_wounds"], board["wounds"], board["dressed"]) == (0, [], THREE)
    assert (board["larva"], board["held"], board["inventory"]) == (False, ["rifle"], ["medkit"])
    assert (len(board["quests"]), game["ammo"]["rifle"], "2" in game["objects"]) == (2, 4, False)


@covers("13.3")
def test_a_carried_corpse_revives_too():
    game = fallen(room=1, bearer=pilot(room=1))
    game.do("pick-up", "item corpse-1", "move", "room 2", "noise silence").next_turn()
    assert (game.board()["status"], game.board()["room"]) == ("awake", 2)
    assert game.board(1)["held"] == ["shotgun"]


@covers("13.3")
@pytest.mark.parametrize(
    "trouble",
    [
        {"room": 1, "objects": {2: ["blue-corpse"], 11: []}},
        {"malfunctions": [2]},
        {"intruders": {"creeper-1": 2}},
        {"options": {}},
    ],
)
def test_revival_needs_coop_ones_own_corpse_and_a_safe_working_room(trouble):
    game = fallen(**trouble).all_pass()
    game.until_asked("attack scratch-6", "event regeneration", "bag blank")
    assert (game["turn"], game.board()["status"]) == (2, "dead")


@covers("13.4", "options")
def test_the_takeover_is_offered_once_from_the_next_turn_and_only_by_option():
    game = fallen(options=TAKEOVER).next_turn()
    assert (game.asked, game.legal()) == ([0], ["accept", "decline"])
    assert game.do("decline").all_pass().next_step == "event"
    assert game.next_turn().next_step == "round"
    assert fallen(options={}).next_turn().next_step == "round"


@covers("13.4")
def test_the_first_to_die_is_asked_and_a_tie_goes_to_the_lower_number():
    crew = scout(dressed=THREE), pilot(dressed=THREE), captain(room=1)
    game = aboard(*crew, options=TAKEOVER, fire=[11], first_player=1, go=1).next_turn()
    assert game.asked == [1]
    game = aboard(*crew, options=TAKEOVER, intruders={"queen": 11}, first_player=1, go=1)
    assert game.all_pass().do("attack frenzy-3").next_turn().asked == [0]


@covers("13.4")
def test_the_intruder_player_keeps_one_card_draws_three_and_never_leads():
    game = taken_over().do("pass")
    assert "done" not in game.do("discard pursuit-2").legal()
    game.do("discard pursuit-any", "done").until_asked()
    assert (len(game["intruder_hand"]), game["first_player"]) == (4, 2)
    assert game.do("pass").asked == [0]
    game.do("pass")
    while game.next_step == "keep-one-card":
        game.do(game.legal()[0])
    game.do("pass").until_asked()
    assert (len(game["intruder_hand"]), game["first_player"]) == (3, 1)


@covers("13.4")
def test_the_intruder_deck_is_reshuffled_when_empty():
    game = taken_over().thin("intruder")
    game.do("pass", "discard pursuit-2", "discard pursuit-any", "done")
    assert len(game.odds()) == 9


@covers("13.4")
def test_one_card_a_round_moves_any_intruder_even_out_of_combat():
    game = fallen(options=TAKEOVER, intruders={"adult-1": 11}).all_pass()
    game.until_asked("attack tail-2", "event regeneration", "bag blank")
    game.do("accept", *FIRST_HAND, "pass", "play demolition", "way malfunction", "drop six-shooter")
    game.do("move", "room 17", "tile armory", "exploration silence-1")
    assert game.do("intrude pursuit-2", "way move", "intruder adult-1").legal() == ["exit 2"]
    assert (game.do("exit 2").intruders(6), game.asked) == (["adult-1"], [2])


@covers("13.4")
def test_an_attack_draws_several_cards_for_a_chosen_target_and_buries_the_rest():
    game = taken_over(intruders={"adult-1": 11})
    game.do("intrude pursuit-any", "way attack", "intruder adult-1", "player 2")
    game.do(
        "attack claw-3", "attack bite-4", "attack slime-5", "put-under bite-4", "resolve claw-3"
    )
    assert game.board(1)["light_wounds"] == 2
    buried = [game.state.view(seat)["decks"]["attacks"]["under"] for seat in (0, 1)]
    assert buried == [["bite-4", "slime-5"], [None, None]]


@covers("13.4")
def test_the_event_phase_shrinks_to_time_and_fire_and_retreats_still_draw_events():
    game = taken_over(intruders={"adult-1": 11, "adult-2": 1})
    game.do("intrude pursuit-any", "way move", "intruder adult-2", "exit 3")
    game.do("pass", "discard pursuit-2", "done", "attack bite-r", "event hunt-3")
    assert (game["time"], game["lairs"], game.next_step) == (
        13,
        {"adult-1": 11, "adult-2": 1},
        "draw",
    )
    assert "hand" not in game.state.view(0)["crew"][1]


@covers("13.4")
def test_surprise_and_escape_attacks_go_on():
    game = taken_over(noise=["6-11"], bearer=pilot(hand=3, wounds=["body"]), rules={"hand": 4})
    game.do("intrude pursuit-2", "way effect", "player 2", "noise 2", "token adult-4")
    assert game.told("attacks") == [{"intruder": "adult-1", "seat": 1, "surprise": True}]
    game.do("attack tail-2", "pass", "discard pursuit-any", "done").until_asked()
    game.do("pass", "pass")
    while game.next_step == "keep-one-card":
        game.do(game.legal()[0])
    assert game.do("move", "room 6").next_step == "attack"


@covers("13.4")
def test_the_intruder_player_cannot_win():
    game = taken_over(time=2, engines=["working"] * 3, coordinates="venus-earth-space-mars")
    game.do("pass", "discard pursuit-2", "discard pursuit-any", "done")
    assert (game.outcome.reason, game.outcome.winners) == ("reached earth", ())
