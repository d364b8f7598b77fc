"""Turrets: finding them, their shots, and the Turret Room."""

from functools import partial

import pytest

from gamenight import GamenightError
from tests.games.nemesis.cards.acting import choices, holding, refused
from tests.games.nemesis.packs.modules.staging import light_wounds, staged, turrets_of
from tests.games.nemesis.story import captain, pilot, scientist, scout, soldier

story = partial(staged, "turrets rooms")
FIND = ("room 6", "tile cabins", "exploration turret-2")
DEMOLISH = ("play demolition", "way wreck-the-turret")
FRAIL = ["leg", "arm", "hand"]


def guarded(status, *crew, **ship):
    """Room 6 has a turret."""
    explored = {6: "cabins"} | ship.pop("explored", {})
    return story(*crew, explored=explored, turrets={6: status}, **ship)


def shot(game):
    return [it["intruder"] for it in game.told("shot-by")]


def test_three_tokens_join_the_twenty_and_each_status_is_as_likely():
    game = story(scout(), pilot(room=1)).do("move", "room 6", "tile cabins")
    odds = {text: chance for text, chance in game.odds().items() if "turret" in text}
    assert odds == pytest.approx({f"exploration turret-{it}": 1 / 23 for it in (1, 2, 3)})
    game.do("exploration turret-3")
    assert list(game.odds().values()) == pytest.approx([1 / 3] * 3)
    game.do("turret inactive")
    assert (turrets_of(game), game["counters"]["6"]) == ({6: "inactive"}, 3)
    assert game.next_step == "noise"


def test_the_finder_is_shot_after_her_encounter_and_a_larva_that_infests_is_not():
    game = story(scout(hand=1), noise=["6-7"])
    game.do("move", *FIND, "turret target-all", "noise 1", "token larva-1")
    kinds = [it.kind for it in game.events]
    assert kinds.index("infests") < kinds.index("light-wound")
    assert (shot(game), light_wounds(game), game.board()["larva"]) == ([], [1], True)
    assert light_wounds(game.do("pass")) == [2]


def test_the_token_does_nothing_in_the_slime_room():
    game = story(scout()).do("move", "room 6", "tile slime-room", "exploration turret-1")
    assert (turrets_of(game), game.do("noise silence").next_step) == ({}, "round")


def test_no_careful_move_cancels_it_and_the_noise_is_placed_before_the_shot():
    game = story(scout(hand=holding("reconnaissance")))
    assert light_wounds(game.do("play reconnaissance", *FIND, "turret target-all")) == [1]
    game = story(scout()).do("careful-move", *FIND, "turret target-all")
    assert light_wounds(game) == [0]
    assert light_wounds(game.do("corridor 6-7")) == [1]


@pytest.mark.parametrize(
    ("status", "wounds", "injuries"),
    [
        ("inactive", 0, {}),
        ("target-intruders", 0, {"adult-1": 1}),
        ("target-all", 1, {"adult-1": 1}),
    ],
)
def test_each_status_shoots_its_targets_after_the_surprise_attack(status, wounds, injuries):
    game = guarded(status, scout(hand=2), noise=["6-7"])
    game.do("move", "room 6", "noise 1", "token adult-4", "attack tail-2")
    assert light_wounds(game) == [0]
    game.until_asked("attack scratch-6")
    assert (light_wounds(game), game["injuries"]) == ([wounds], injuries)


def test_one_that_appears_beside_a_character_is_shot_after_its_surprise_attack():
    game = guarded("target-intruders", scout(room=6, hand=0), noise=["6-7"])
    game.all_pass().do("event regeneration", "bag adult", "noise 1", "token larva-1")
    assert (game.board()["larva"], shot(game)) == (True, [])


def test_both_who_come_in_together_are_shot():
    crew = soldier(hand=holding("covering-fire")), pilot()
    game = guarded("target-all", *crew, intruders={"adult-1": 11})
    game.do("play covering-fire", "item assault-rifle", "with-player 2", "room 6", "accept")
    assert light_wounds(game.do("noise silence")) == [1, 1]


def test_intruders_all_arrive_and_are_shot_biggest_first_before_the_events_effect():
    game = guarded("target-intruders", scout(room=1), intruders={"creeper-1": 11, "adult-1": 11})
    game.all_pass().do("event damage")
    assert set(game.intruders(6)) == {"adult-1", "creeper-1"}
    game.do("attack scratch-6", "attack scratch-5")
    assert shot(game) == ["adult-1", "creeper-1"]
    assert game["malfunctions"] == [6]


def test_an_adult_that_is_killed_as_it_enters_does_no_damage():
    game = guarded("target-intruders", scout(room=1), intruders={"adult-1": (11, 1)})
    game.all_pass().do("event damage", "attack scratch-2")
    assert (game["lairs"], game["malfunctions"]) == ({}, [])
    assert turrets_of(game) == {6: "target-intruders"}


def test_one_that_retreats_into_the_room_is_shot_in_turn():
    game = guarded("target-intruders", scout(), intruders={"adult-1": 11})
    game.do(
        "shoot", "item rifle", "intruder adult-1", "combat hit", "attack claw-r", "event damage"
    )
    assert game.do("attack scratch-6")["injuries"] == {"adult-1": 2}


def test_fire_and_turret_cause_one_check_and_the_turret_falls_too():
    game = guarded("target-intruders", scout(room=1), intruders={"adult-1": (6, 1)}, fire=[6])
    game.all_pass().do("attack scratch-3")
    assert [it["total"] for it in game.told("injured")] == [3]
    assert (game["lairs"], turrets_of(game), game.next_step) == ({}, {}, "event")


def test_an_inactive_turret_adds_nothing_and_stays():
    game = guarded("inactive", scout(room=1), intruders={"adult-1": (6, 1)}, fire=[6])
    game.all_pass().do("attack scratch-3")
    assert (game["injuries"], turrets_of(game)) == ({"adult-1": 2}, {6: "inactive"})


def test_a_shot_is_no_fire_and_no_attack():
    known = {"egg": "vulnerability-to-fire"}
    game = guarded("target-all", scout(room=1), intruders={"adult-1": 6}, weaknesses=known)
    assert game.all_pass().do("attack scratch-6")["injuries"] == {"adult-1": 1}
    game = guarded("target-all", soldier(items=["armor"])).do("move", "room 6", "noise silence")
    assert (light_wounds(game), game.next_step) == ([1], "round")


def test_it_fires_in_the_event_phase_of_an_intruder_player():
    crew = scout(room=6), pilot(status="dead", passed=True)
    taken = {"first_dead": 1, "takeover_offered": True, "intruder_player": 1}
    game = guarded("target-all", *crew, options={"intruder_player": True}, **taken)
    assert light_wounds(game.do("pass")) == [1, 0]


@pytest.mark.parametrize("status", ["target-all", "target-intruders"])
def test_demolition_destroys_an_active_turret(status):
    game = guarded(status, scout(room=6, hand=holding("demolition")))
    assert turrets_of(game.do(*DEMOLISH)) == {}


def test_an_inactive_turret_can_be_tried_only_while_it_is_face_down():
    wrecker = scout(room=6, hand=holding("demolition"))
    assert DEMOLISH[1] not in choices(guarded("inactive", wrecker), DEMOLISH[0])
    game = guarded(("inactive", [0]), wrecker).do(*DEMOLISH)
    assert (turrets_of(game), game["turret_1_seen"]) == ({6: "inactive"}, "all")


def test_a_face_down_status_is_turned_up_in_the_fire_step_only_if_anyone_is_there():
    hidden = ("inactive", [0])
    assert guarded(hidden, scout()).all_pass()["turret_1_seen"] == [0]
    assert guarded(hidden, scout(room=6)).all_pass()["turret_1_seen"] == "all"
    assert guarded(hidden, scout(), intruders={"queen": 6}).all_pass()["turret_1_seen"] == "all"


def test_it_outlasts_fire_and_a_malfunction_and_leaves_eggs_alone():
    game = guarded("target-all", scout(room=6), malfunctions=[6], objects={6: ["egg"]})
    assert "play search" in game.legal()
    assert (light_wounds(game.all_pass()), game["objects"]["6"]) == ([1], ["egg"])


def in_the_section(status, *crew, **ship):
    rooms = {"explored": {5: "evacuation-a"}, "turrets": {5: status}}
    return story(*crew, unlocked=[1, 2], **rooms, **ship)


def test_those_in_a_pod_are_not_shot_and_stepping_out_is_not_entering():
    game = in_the_section("target-all", scout(room=5, pod=1), pilot())
    assert light_wounds(game.do("wait", "pass")) == [0, 0]
    game = in_the_section("target-all", scout(room=5, pod=1))
    assert light_wounds(game.do("step-out")) == [0]


def test_one_that_is_killed_as_it_appears_still_brings_the_choice_and_spoils_a_boarding():
    game = in_the_section("target-intruders", scout(room=5), noise=["5-10"], met=False)
    game.do("room-action", "pod 1", "noise 1", "token larva-1")
    assert game.next_step == "choose-objectives"
    game.do(game.legal()[0])
    assert (game["lairs"], game.board()["pod"], game.next_step) == ({}, None, "round")


def test_one_that_danger_brings_spoils_a_boarding_though_it_is_killed():
    game = in_the_section("target-intruders", scout(room=5), intruders={"larva-1": 6})
    game.do("room-action", "pod 1", "noise danger")
    assert (game["lairs"], game.board()["pod"], game.next_step) == ({}, None, "round")


def controlled(*crew, status="inactive"):
    return guarded(status, *crew, explored={7: "turret-room"})


def test_a_setting_is_hidden_until_somebody_walks_in():
    game = controlled(scientist(room=7), captain())
    game.do("room-action", "room 6", "status target-all", "pass")
    assert [game.state.view(it)["turret_1"] for it in (0, 1, None)] == ["target-all", None, None]
    assert game.state.view(1)["turret_1_seen"] == [0]
    game.do("move", "room 6", "noise silence")
    assert (game.state.view(1)["turret_1"], light_wounds(game)) == ("target-all", [0, 1])


def test_any_status_may_be_chosen_and_the_change_fires_no_shot():
    game = controlled(scientist(room=7), captain(room=6), status="target-all")
    assert len(game.do("room-action", "room 6").legal()) == 3
    assert light_wounds(game.do("status target-all")) == [0, 0]


def test_a_setting_is_known_only_to_the_last_who_set_it():
    game = controlled(scientist(room=7), captain(room=7), status=("target-all", [1]))
    game.do("room-action", "room 6", "status target-all")
    assert [game.state.view(it)["turret_1"] for it in (0, 1)] == ["target-all", None]


@pytest.mark.parametrize("modules", ["rooms", "turrets rooms"])
def test_the_turret_room_does_nothing_with_no_turret_aboard(modules):
    assert refused(staged(modules, scout(room=7), explored={7: "turret-room"}), "room-action")


@pytest.mark.parametrize(("seen", "warned"), [("all", True), ([0], True), ([1], False)])
def test_odds_and_warnings_tell_of_a_shot_that_the_seat_knows_of(seen, warned):
    aids = guarded(("target-all", seen), scout(dressed=FRAIL), pilot()).state.aids(0)
    odds = next(it for it in aids["odds"] if it["steps"] == ["move", "room 6"])
    assert ("wounds" in odds) == warned
    assert (["move", "room 6"] in [it["steps"] for it in aids["perils"]]) == warned


@pytest.mark.parametrize(
    ("ship", "complaint"),
    [
        ({"turret_1_room": 11}, "must be empty together"),
        ({"turrets": {6: "inactive"}}, "Room 6 cannot have a turret"),
        ({"turrets": {5: "inactive"}, "explored": {5: "nest"}}, "Room 5 cannot have a turret"),
        (
            {"turrets": {11: "inactive"}, "turret_2_room": 11}
            | {"turret_2": "inactive", "turret_2_seen": "all"},
            "Two turrets are in one room",
        ),
    ],
)
def test_a_position_with_a_turret_out_of_place_is_refused(ship, complaint):
    with pytest.raises(GamenightError, match=complaint):
        story(scout(), **ship)


@pytest.mark.parametrize("opening", ["careful-move", "play reconnaissance"])
@pytest.mark.parametrize(("seen", "warned"), [("all", True), ([1], False)])
def test_a_move_with_no_noise_roll_tells_of_the_shot_too(opening, seen, warned):
    state = guarded(("target-all", seen), scout(hand=holding("reconnaissance")), pilot()).state
    odds = [it for it in state.aids(0)["odds"] if it["steps"][0] == opening]
    assert [(it["steps"][1], it["wounds"]) for it in odds] == [("room 6", 1.0)] * warned


def test_the_terminals_drawing_marks_a_turret():
    state = guarded("inactive", scout(room=6)).state
    drawn = state.game.narrator().picture(state.view(0), ["Ann"])
    assert (drawn.count("[*"), "[*@1 " in drawn, "\n* Turret\n" in drawn) == (1, True, True)


def test_the_token_does_nothing_in_the_nest():
    game = story(scout(room=6), explored={6: "cabins"})
    game.do("move", "room 5", "tile nest", "exploration turret-1")
    assert (turrets_of(game), game.next_step) == ({}, "noise")


def test_characters_are_shot_after_intruders_and_in_turn_order():
    crew = scout(room=6), pilot(room=6)
    game = guarded("target-all", *crew, intruders={"adult-1": 6}, first_player=1, manoeuvred=True)
    game.all_pass().do("attack scratch-6")
    hurt = [it.data.get("seat") for it in game.events if it.kind in ("injured", "light-wound")]
    assert hurt == [None, 1, 0]


def test_one_that_flees_the_fire_step_still_tears_the_turret_down():
    game = guarded("target-intruders", scout(room=1), intruders={"adult-1": 6})
    game.all_pass().do("attack claw-r", "event damage")
    assert (game.intruders(6), turrets_of(game)) == ([], {})


def test_a_transformation_is_not_entering():
    game = guarded("target-intruders", scout(room=6), intruders={"creeper-1": 6})
    game.do("move", "room 11", "attack transformation-5")
    assert (game.intruders(6), shot(game)) == (["breeder-1"], [])


def test_it_outlasts_a_blast_and_the_airlock():
    game = guarded("target-intruders", scout(items=["grenade"]), intruders={"larva-1": 6})
    assert turrets_of(game.do("use grenade", "intruder larva-1")) == {6: "target-intruders"}
    ship = {"explored": {6: "hatch-control"}, "intruders": {"queen": 6}, "airlock": 6}
    game = guarded("target-intruders", scout(), **ship).all_pass()
    assert (game["lairs"], turrets_of(game)) == ({}, {6: "target-intruders"})


def test_only_the_one_who_enters_is_shot_and_a_character_tears_no_turret_down():
    game = guarded("target-all", scout(), pilot(room=6)).do("move", "room 6")
    assert light_wounds(game) == [1, 0]
    assert (light_wounds(game.all_pass()), turrets_of(game)) == ([2, 1], {6: "target-all"})


def test_three_turrets_can_stand_at_once_and_a_fourth_token_does_nothing():
    def finding(*rooms):
        ship = {"explored": {7: "canteen"}, "turrets": dict.fromkeys(rooms, "inactive")}
        return story(scout(), **ship).do("move", *FIND)

    assert turrets_of(finding(1, 7).do("turret target-all"))[6] == "target-all"
    full = finding(1, 7, 19)
    assert (sorted(turrets_of(full)), full.next_step) == ([1, 7, 19], "noise")


@pytest.mark.parametrize("status", ["inactive", "target-intruders"])
def test_no_shot_is_foretold_of_a_turret_that_spares_the_crew(status):
    assert not any("wounds" in it for it in guarded(status, scout()).state.aids(0)["odds"])
