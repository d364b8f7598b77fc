"""Engines, hibernation, pods and the self-destruct."""

import pytest

from tests.games.nemesis.story import (
    aboard,
    captain,
    covers,
    pilot,
    scientist,
    scout,
    soldier,
)

SECTION = {3: "evacuation-a", 2: "generator", 7: "hatch-control"}


def docks(*crew, **ship):
    """Pod 1 is unlocked, at room 3."""
    return aboard(*crew, **{"explored": SECTION, "unlocked": [1], **ship})


@covers("9.1", "card intranet")
def test_from_afar_a_malfunction_bars_a_room_action_and_an_intruder_does_not():
    hero = scientist(room=2, hand=["intranet", "rest"])
    explored = {2: "generator", 3: "comms-room"}
    game = aboard(hero, explored=explored, malfunctions=[3])
    assert game.do("play intranet").legal() == ["room 2"]
    game = aboard(hero, explored=explored, intruders={"adult-1": 3})
    assert game.do("play intranet", "room 3").board()["signal"]


@covers("9.2", "4.6")
@pytest.mark.parametrize("found", ["working", "damaged"])
@pytest.mark.parametrize("left", ["working", "damaged"])
def test_others_learn_only_whether_an_engine_changed(found, left):
    game = aboard(pilot(room=21, hand=["repairs", "rest"]), scout(), malfunctions=[21])
    game.do("play repairs", "way engine", f"engine {found}")
    assert game.state.view(0)["engines"][0] == found
    game.do(f"set {left}")
    assert [game.state.view(it)["engines"][0] for it in (0, 1)] == [left, None]
    assert game.told("sets-engine") == [{"seat": 0, "engine": 1, "changed": found != left}]
    assert game["malfunctions"] == [21]


@covers("9.3", "10.1")
def test_the_chambers_open_in_the_eighth_turn():
    game = aboard(scout())
    for _ in range(7):
        assert "room-action" not in game.legal()
        game.all_pass().until_asked(
            "event regeneration",
            "event bulkheads-open",
            "event hunt-2",
            "event hunt-3",
            "event damage",
            "event nest",
            "event lurking",
            "bag blank",
        )
    assert (game["turn"], game["time"], "room-action" in game.legal()) == (8, 8, True)


@covers("9.3", "4.6")
def test_a_sleeper_keeps_everything_and_takes_no_further_part():
    hero = scout(items=["blue-corpse"], hand=3)
    game = aboard(hero, pilot(room=1), time=8, fire=[11], intruders={"adult-1": 14})
    game.do("room-action", "noise 1")
    asleep = game.board()
    assert (asleep["status"], asleep["held"]) == ("hibernating", ["rifle", "blue-corpse"])
    game.all_pass().do("event noise-in-technical-corridors", "bag adult", "noise silence")
    assert (game.intruders(11), game.asked) == (["adult-1"], [1])
    game.all_pass().until_asked("attack scratch-6", "event damage", "bag blank")
    assert (game.board(), asleep["light_wounds"]) == (asleep, 0)


@covers("9.3", "9.4")
@pytest.mark.parametrize(("room", "steps"), [(11, ["room-action"]), (3, ["room-action", "pod 1"])])
@pytest.mark.parametrize("rolls", [["noise danger"], ["noise 1", "token larva-1"]])
def test_an_intruder_spoils_hibernating_or_boarding(room, steps, rolls):
    lairs = {"adult-1": 6, "adult-2": 1}
    game = docks(scout(room=room), time=8, noise=["11-15", "1-3"], intruders=lairs)
    board = game.do(*steps, *rolls).board()
    assert (board["status"], board["pod"], game.next_step) == ("awake", None, "round")


@covers("9.3", "9.4")
@pytest.mark.parametrize(("room", "steps"), [(11, ["room-action"]), (3, ["room-action", "pod 1"])])
@pytest.mark.parametrize("met", [True, False])
def test_a_larva_spoils_the_attempt_though_it_infests_at_once(room, steps, met):
    game = docks(scout(room=room, hand=2), time=8, noise=["11-15", "1-3"], met=met)
    game.do(*steps, "noise 1", "token larva-1")
    if not met:
        game.play(game.legal()[0])
    board = game.board()
    assert (board["larva"], game.intruders(room)) == (True, [])
    assert (board["status"], board["pod"], game.next_step) == ("awake", None, "round")


@covers("9.3")
@pytest.mark.parametrize(
    ("rolls", "ship"),
    [
        (["noise 1", "token blank"], {}),
        (["noise 1", "token queen-4"], {"intruders": {"queen": 1}}),
        (["noise danger"], {"intruders": {"adult-1": 6}, "closed": ["6-11"]}),
    ],
    ids=["the blank", "no miniature", "a door"],
)
def test_a_roll_that_brings_no_intruder_into_the_room_spoils_nothing(rolls, ship):
    game = aboard(scout(), pilot(room=19), time=8, noise=["11-15"], **ship)
    assert game.do("room-action", *rolls).board()["status"] == "hibernating"


@covers("9.3")
def test_a_sleeper_fixes_the_course_and_bars_arming_but_not_stopping():
    sleeper = pilot(status="hibernating")
    game = aboard(scout(room=1), sleeper).do("room-action")
    assert game.legal() == ["way look-at-coordinates"]
    assert "room-action" not in docks(scout(room=2), sleeper).legal()
    assert docks(scout(room=2), sleeper, self_destruct=4).do("room-action")["self_destruct"] is None


@covers("9.4", "1.3")
def test_boarding_needs_an_unlocked_pod_of_this_section_with_a_free_seat():
    crew = scout(room=3), pilot(room=3, pod=1), captain(room=3, pod=1)
    assert docks(*crew, unlocked=[1, 2, 3]).do("room-action").legal() == ["pod 3"]
    assert "room-action" not in docks(*crew, unlocked=[1, 2]).legal()
    assert "room-action" not in docks(scout(room=3), launched=[1]).legal()
    game = aboard(scout(room=3), explored={3: "evacuation-b"}, unlocked=[1, 2])
    assert game.do("room-action").legal() == ["pod 2"]


@covers("9.4")
@pytest.mark.parametrize(("gone", "left"), [(1, 3), (3, 1)])
def test_a_pod_that_has_launched_leaves_the_other_of_its_section(gone, left):
    game = docks(scout(room=3), pilot(), captain(), unlocked=[1, 3], launched=[gone])
    assert game.do("room-action").legal() == [f"pod {left}"]


@covers("9.4")
def test_a_launch_takes_all_aboard():
    game = docks(scout(room=3), pilot(room=3, pod=1), captain()).do(
        "room-action", "pod 1", "noise 1"
    )
    assert game.legal() == ["launch", "wait"]
    assert [it["status"] for it in game.do("launch")["crew"]] == ["escaped", "escaped", "awake"]
    assert (game["launched"], game.asked) == ([1], [2])


@covers("9.4", "9.5", "9.6", "2.4")
def test_waiting_is_a_pass_that_bleeds_does_not_burn_and_draws_again():
    game = docks(scout(room=3, wounds=["bleeding"]), fire=[3])
    game.do("room-action", "pod 1", "noise 1", "wait", "discard rest")
    assert (game.board()["light_wounds"], game.next_step) == (1, "event")
    assert (len(game.next_turn().board()["hand"]), game.legal()) == (
        5,
        ["launch", "wait", "step-out"],
    )
    assert (game.do("wait").board()["light_wounds"], game.next_step) == (2, "event")


@covers("9.5")
def test_stepping_out_is_free_and_leaves_two_actions():
    game = docks(scout(room=3, pod=1), pilot()).do("step-out")
    assert len(game.board()["hand"]) == 5
    assert game.do("move", "room 1", "noise silence").asked == [0]


@covers("9.5")
def test_a_malfunction_bars_only_boarding_and_a_lock_bars_the_launch():
    assert "room-action" not in docks(scout(room=3), malfunctions=[3]).legal()
    assert "launch" in docks(scout(room=3, pod=1), malfunctions=[3]).legal()
    game = docks(pilot(room=7), scout(room=3, pod=1)).do("room-action", "pod 1", "pass")
    assert game.legal() == ["wait", "step-out"]


@covers("9.6", "3.3")
def test_one_who_waits_is_not_in_the_room():
    crew = captain(room=1, items=["medkit"]), scout(room=3, pod=1, wounds=["leg"])
    game = docks(*crew).do("move", "room 3", "noise silence")
    assert not {"trade", "use medkit"} & {*game.legal()}
    assert game.play("play demolition", "way malfunction").next_step == "round"
    game = docks(scout(room=3, pod=1), intruders={"adult-1": 1}).do("wait", "event hunt-3")
    assert game.intruders(1) == ["adult-1"]


@covers("9.6", "10.5")
def test_those_who_wait_roll_noise_and_are_pulled_out_by_what_comes():
    game = docks(scout(room=3, pod=1), pilot(room=3, pod=1))
    game.do("wait", "wait", "event regeneration", "bag adult", "noise 3")
    assert (game["noise"], game.board()["pod"]) == (["3-7"], 1)
    game.do("noise 4", "token adult-2")
    assert [it["pod"] for it in game["crew"]] == [None, None]
    assert "shoot" in game.legal()


@covers("9.6")
def test_a_wandering_intruder_pulls_them_out_and_eclosion_reaches_them():
    game = docks(scout(room=3, pod=1), intruders={"adult-1": 1}).do("wait", "event bulkheads-open")
    assert (game.board()["pod"], game.intruders(3)) == (None, ["adult-1"])
    game = docks(scout(room=3, pod=1, larva=True), soldier(room=3, pod=1))
    game.do("wait", "wait", "event eclosion")
    assert (game.board()["death"], game.board(1)["pod"]) == ("larva", None)


@covers("9.7", "10.1")
def test_the_self_destruct_counts_down_from_six_and_starts_over():
    game = docks(scout(room=2)).do("room-action")
    assert game["self_destruct"] == 6
    assert game.next_turn()["self_destruct"] == 5
    assert game.do("room-action", "room-action")["self_destruct"] == 6


@covers("9.7")
@pytest.mark.parametrize(("count", "unlocked"), [(5, []), (4, [1, 2]), (3, []), (2, [])])
def test_at_three_it_is_past_stopping_and_unlocks_the_pods_once(count, unlocked):
    game = docks(scout(room=2), self_destruct=count, unlocked=[]).next_turn()
    assert (game["unlocked"], "room-action" in game.legal()) == (unlocked, count == 5)


@covers("9.6")
def test_an_intruder_pulls_out_only_those_who_still_wait_in_its_section():
    crew = scout(room=3, status="escaped", pod=1), pilot(room=4, pod=2), captain(room=3)
    explored = {3: "evacuation-a", 4: "evacuation-b"}
    game = aboard(
        *crew, explored=explored, launched=[1], unlocked=[1], intruders={"adult-1": 1}, go=1
    )
    game.do("wait").all_pass().do("event bulkheads-open")
    assert (game["lairs"], game.told("pulled-out")) == ({"adult-1": 3}, [])
    assert [it["pod"] for it in game["crew"]] == [1, 2, None]
