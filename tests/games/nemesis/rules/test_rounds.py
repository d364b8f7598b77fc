import pytest

from tests.games.nemesis.story import (
    aboard,
    captain,
    covers,
    pilot,
    scout,
    soldier,
)

CANTEEN = {6: "canteen"}


@covers("2.1")
@pytest.mark.parametrize(
    ("hand", "size"),
    [
        ([], 5),
        (["rest", "contamination", "contamination"], 5),
        (["rest", "search", *["contamination"] * 4], 6),
    ],
)
def test_a_hand_is_filled_to_five_and_never_cut(hand, size):
    game = aboard(scout(hand=hand)).next_turn()
    assert len(game.board()["hand"]) == size
    assert game.board()["hand"].count("contamination") == hand.count("contamination")


@covers("2.1")
def test_discards_form_a_new_deck_only_once_it_is_empty():
    discards = ["interruption", "basic-repairs", "suppressive-fire", "scavenging", "adrenaline"]
    game = aboard(scout(hand=["search", "search", "rest"], discards=discards)).all_pass()
    game.do("event regeneration", "bag blank")
    assert game.odds() == {"draw demolition": 0.5, "draw reconnaissance": 0.5}
    game = aboard(scout(hand=["search", "search", "rest"], discards=[*discards, "demolition"]))
    game.all_pass().do("event regeneration", "bag blank", "draw reconnaissance")
    assert len(game.odds()) == 6
    board = game.do("draw adrenaline").board()
    assert (len(board["deck"]), board["discards"]) == (5, [])


@covers("2.2")
@pytest.mark.parametrize(("status", "first"), [("awake", 1), ("hibernating", 2), ("dead", 2)])
def test_the_token_goes_to_the_next_awake_character(status, first):
    game = aboard(scout(), pilot(status=status), captain()).next_turn()
    assert (game["first_player"], game.asked) == (first, [first])


@covers("2.3")
def test_rounds_of_two_actions_go_on_until_all_have_passed():
    game = aboard(scout(room=20), pilot(room=1), captain(), explored={17: "armory"}, first_player=0)
    game.do("move", "room 17", "noise silence")
    assert game.asked == [0]
    game.do("move", "room 20", "noise silence")
    assert game.asked == [1]
    game.do("room-action", "way set-destination", "destination A", "pass")
    assert game.asked == [2]
    game.do("pick-up", "item blue-corpse", "play demolition", "way malfunction")
    assert game.asked == [0]
    assert game.do("pass").asked == [2]
    assert game.do("pass").next_step == "event"


@covers("2.3")
def test_an_empty_hand_still_has_to_pass():
    game = aboard(scout(hand=0))
    assert (game.next_step, game.legal()) == ("round", ["drop rifle", "pass"])


@covers("2.4", "2.6")
def test_any_cards_may_be_discarded_on_passing():
    game = aboard(scout(hand=["rest", "search", "contamination"]), pilot()).play("pass")
    assert game.legal() == ["discard search", "discard rest", "discard contamination", "done"]
    game.play("discard contamination", "discard rest", "done")
    assert game.state.view(1)["crew"][0]["discards"] == ["rest", "contamination"]
    assert game.board()["hand"] == ["search"]


@covers("2.4", "2.5")
def test_a_forced_pass_discards_burns_and_bleeds():
    hero = scout(room=2, items=["antidote"], wounds=["bleeding"])
    game = aboard(hero, pilot(), explored={2: "armory"}, fire=[2])
    game.play("use antidote", "pay rest", "discard search", "done")
    assert [it["cause"] for it in game.told("light-wound")] == ["fire", "bleeding"]
    assert game.board()["passed"]


@covers("2.5", "4.5")
def test_fire_wounds_at_the_end_of_each_round_up_to_the_pass():
    game = aboard(scout(), pilot(room=1), fire=[11])
    assert game.do("pick-up", "item blue-corpse").board()["light_wounds"] == 0
    assert game.do("play demolition", "way malfunction").board()["light_wounds"] == 1
    turn_the_wheel = ("room-action", "way set-destination", "destination A")
    game.do(*turn_the_wheel, "play demolition", "way malfunction", "pass")
    assert game.board()["light_wounds"] == 2
    game.do("pass")
    assert (game.next_step, game.board()["light_wounds"]) == ("event", 2)


@covers("2.5")
def test_running_through_a_fire_does_no_harm():
    game = aboard(scout(), explored=CANTEEN, fire=[6])
    game.do("move", "room 6", "noise silence", "move", "room 11", "noise silence")
    assert game.board()["light_wounds"] == 0


@covers("2.6")
def test_contamination_pays_for_nothing():
    assert "move" not in aboard(scout(hand=["contamination", "clean"])).legal()
    game = aboard(scout(hand=["rest", "contamination"])).play("move", "room 6")
    assert game.legal() == ["pay rest"]


@covers("2.6")
def test_a_played_card_does_not_pay_for_itself():
    assert "play reconnaissance" not in aboard(scout(hand=["reconnaissance"])).legal()
    game = aboard(scout(hand=["reconnaissance", "rest"])).play("play reconnaissance", "room 6")
    assert game.legal() == ["pay rest"]
    assert game.play("pay rest").board()["discards"] == ["rest", "reconnaissance"]


@covers("2.7")
@pytest.mark.parametrize(
    ("hero", "tile", "action"),
    [
        (scout(room=2), "armory", "room-action"),
        (scout(room=2), "emergency-room", "room-action"),
        (scout(room=2), "fire-control", "room-action"),
        (scout(room=2, signal=True), "comms-room", "room-action"),
        (scout(room=2), "armory", "play rest"),
        (scout(room=2), "armory", "shoot"),
        (scout(room=2), "armory", "pick-up"),
        (scout(room=2), "armory", "trade"),
        (scout(room=2, items=["medkit"]), "armory", "use medkit"),
        (captain(room=2, hand=["reload"]), "armory", "play reload"),
    ],
)
def test_an_action_that_changes_nothing_is_illegal(hero, tile, action):
    game = aboard(hero, explored={2: tile})
    assert action not in game.legal()
    assert game.why_not(action)


@covers("2.7")
def test_legality_does_not_turn_on_a_face_down_piece():
    def choices(tile, engine):
        hero = pilot(room=21, hand=["repairs", "rest", "search"], items=["grenade"])
        return aboard(hero, tiles={16: tile}, engines=[engine, None, None]).legal()

    assert choices("nest", "working") == choices("armory", "damaged")


@covers("2.8")
def test_an_action_is_declared_paid_for_offered_and_then_resolved():
    hero = scout(room=6, items=["recon-drone"])
    game = aboard(hero, pilot(room=6), explored=CANTEEN).play("use recon-drone", "room 2")
    assert game.next_step == "pay"
    assert game.state.view(1)["declared"] == ["use recon-drone", "room 2"]
    game.play("pay rest")
    assert (game.next_step, game.asked, "2" in game["tiles"]) == ("interrupt", [1], False)
    assert game.play("decline").next_step == "tile"


@covers("2.8")
def test_a_granted_action_costs_only_its_card():
    game = aboard(soldier(hand=["taking-aim"]), intruders={"adult-1": 11})
    game.play("play taking-aim", "item assault-rifle", "intruder adult-1")
    assert game.next_step == "combat"


@covers("2.8", "8.3")
def test_dropping_and_passing_are_free_and_cannot_be_interrupted():
    game = aboard(scout(), pilot(), intruders={"adult-1": 11}).play("drop rifle")
    assert (game.next_step, game.asked, len(game.board()["hand"])) == ("round", [0], 5)
    assert game.state.view(0)["actions_taken"] == 0
    assert game.play("pass", "done").next_step == "round"


@covers("2.8", "3.6", "8.2", "8.5", "8.6", "8.7", "9.1")
@pytest.mark.parametrize(
    ("steps", "cost", "in_combat"),
    [
        (("move", "room 2"), 1, True),
        (("careful-move", "room 2"), 2, False),
        (("shoot", "item rifle", "eggs"), 1, True),
        (("melee", "eggs"), 1, True),
        (("pick-up", "item egg"), 1, False),
        (("trade",), 1, False),
        (("craft", "make antidote", "item chemicals", "item medkit"), 1, False),
        (("activate", "item security-key"), 1, False),
        (("room-action", "way look-at-coordinates"), 2, False),
    ],
)
def test_what_each_basic_action_costs_and_when(steps, cost, in_combat):
    crew = scout(room=1, items=["chemicals", "medkit"]), pilot(room=1)
    game = aboard(*crew, objects={1: ["egg"]}).play(*steps, *["pay search"] * cost)
    assert game.next_step == "interrupt"
    game = aboard(*crew, objects={1: ["egg"]}, intruders={"adult-1": 1})
    assert (steps[0] in game.legal()) == in_combat


@covers("2.1")
def test_a_hand_is_filled_from_the_discards_when_the_deck_has_too_few():
    spent = [
        "basic-repairs",
        "suppressive-fire",
        "reconnaissance",
        "scavenging",
        "adrenaline",
        "search",
        "search",
        "rest",
    ]
    game = aboard(scout(hand=0, discards=spent)).next_turn()
    assert (len(game.board()["hand"]), game.told("draws")) == (5, [{"seat": 0, "count": 5}])
