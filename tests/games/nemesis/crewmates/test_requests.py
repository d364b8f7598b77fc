"""What a bot promises, and what it then does for a crewmate."""

from random import Random

import pytest

from gamenight.core.engine.memory import Say
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.bots.players import Expert
from tests.games.nemesis.advice import EXPERT, SHIPSHAPE
from tests.games.nemesis.crewmates.table import (
    BIOLOGY,
    FEUD,
    FRIEND,
    IDLE,
    PODS_OPEN,
    REPAIRS,
    SALVAGE,
    STUDIED,
    Calm,
    Table,
    near_engine_1,
)
from tests.games.nemesis.story import aboard, captain, scout, soldier


@pytest.mark.parametrize(("bot", "temperament"), [("expert", "loyal"), ("gentle", None)])
def test_it_checks_an_engine_when_asked_and_tells_the_truth(bot, temperament):
    table = Table(near_engine_1(BIOLOGY, IDLE, **PODS_OPEN), temperament, bot)
    assert table.ask("request check engine 1") == "promise check engine 1"
    assert table.wait(2).did("looks-at-engine")[0]["engine"] == 1
    assert "engine 1 damaged" in table.said()


def test_a_loner_with_other_plans_says_why_it_will_not():
    table = Table(near_engine_1(BIOLOGY, **STUDIED, **PODS_OPEN), "loner")
    assert table.ask("request check engine 3") == "no far"
    assert table.ask("request come laboratory") == "no lost"
    assert table.ask("request give medkit") == "no lack"
    assert table.ask("request fight") == table.ask("request self-destruct") == "no needless"


def test_it_does_not_promise_to_be_at_both_ends_of_the_ship():
    table = Table(near_engine_1(BIOLOGY), None, "gentle")
    assert table.ask("request check engine 1") == "promise check engine 1"
    assert table.ask("request check coordinates") == "no busy"
    assert table.ask("request check engine 2") == "promise check engine 2"


@pytest.mark.parametrize(("engine", "room"), [(1, 21), (3, 19)])
def test_it_plans_for_the_engine_that_it_has_promised(engine, room):
    story = aboard(scout(room=1, objectives=BIOLOGY), captain(objectives=SALVAGE), go=1)
    seen = EXPERT.perspective(story, 1, [(1, f"promise check engine {engine}")])
    agenda = Agenda(Expert(Random(0))._outlook(seen, Random(0)))
    assert room in [it.room for it in agenda.trip.scheme.errands]


def fight(**helper):
    crew = scout(room=6, objectives=SALVAGE), soldier(**{"objectives": BIOLOGY} | helper)
    return aboard(*crew, explored={6: ("cabins", 0)}, intruders={"adult-1": 6}, **STUDIED)


def test_a_loyal_bot_comes_to_help_in_a_fight():
    table = Table(fight())
    assert table.ask("request fight") == "promise fight"
    assert table.wait().did("enters")[0]["room"] == 6
    assert table.did("shoots")[0]["target"] == "adult-1"


def test_one_who_cannot_fight_says_so():
    assert Table(fight(ammo={"assault-rifle": 0})).ask("request fight") == "no unarmed"
    assert Table(fight(wounds=["leg", "arm", "body"])).ask("request fight") == "no hurt"


def test_one_who_needs_your_death_promises_help_and_never_comes():
    table = Table(fight(objectives=FEUD), "schemer")
    assert table.ask("request fight") == "promise fight"
    assert 6 not in [it["room"] for it in table.wait().did("enters")]
    assert not [it for it in table.said() if it.startswith("retract")]


def test_three_armed_allies_stand_together_against_one_adult():
    objectives = [["destination-earth"], ["first-contact-protocol"], ["special-delivery"]]
    crew = [
        role(objectives=it) for role, it in zip((scout, captain, soldier), objectives, strict=True)
    ]
    story = aboard(*crew, intruders={"adult-1": 11}, options={"mode": "coop"})
    match = Table(story, None, people=0).match
    while not match.state.crew[0].passed:  # every shot misses
        match.step_bots()
    assert {it.data["seat"] for it in match.events if it.kind == "shoots"} == {0, 1, 2}
    assert not [it for it in match.events if it.kind == "enters"]


def test_allies_share_out_the_engines_aloud_and_take_back_what_is_refused():
    def plans(reply):
        crew = [
            scout(room=18, objectives=["emergency-post-mortem"]),
            captain(room=14, objectives=["destination-earth"]),
        ]
        rooms = {18: ("surgery", 0), 14: ("cabins", 0)}
        ship = SHIPSHAPE | {"engines": ["damaged", "damaged", "working"], "go": 1}
        ship |= {"explored": rooms, "objects": {11: [], 18: ["blue-corpse"]}}
        table = Table(aboard(*crew, options={"mode": "coop"}, **ship), None)
        table.match.conversation.speakers.clear()
        (request,) = table.match.bot(1).speak(table.match.perspective(1))
        assert request == Say("request repair engine 1", 0)
        asked = table.match.say(request.phrase, 1, to=0)
        table.match.say(reply, 0, reply_to=asked)
        return table.ask("ask plan")

    assert plans("promise repair engine 1") != "plan engines"
    assert plans("no busy") == "plan engines"


def test_it_promises_to_revive_a_fallen_ally_and_does():
    crew = [
        scout(status="dead", death="attack", death_turn=1, objectives=["emergency-post-mortem"]),
        captain(hand=REPAIRS, objectives=["destination-earth"]),
    ]
    rooms = {18: ("surgery", 0), 9: ("emergency-room", 0), 8: ("cabins", 0)}
    ship = {"explored": rooms, "objects": {11: ["corpse-1"], 18: ["blue-corpse"]}, "first_dead": 0}
    table = Table(aboard(*crew, options={"mode": "coop"}, go=1, **ship, **SHIPSHAPE), None)
    assert table.ask("request revive") == "promise revive"
    assert table.wait(3).board(0)["status"] == "awake"
    assert not [it for it in table.said() if it.startswith("retract")]


def wounded(**giver):
    patient = scout(room=6, dressed=["leg"], items=["tools"], objectives=SALVAGE)
    return aboard(
        patient, captain(objectives=BIOLOGY, **giver), explored={6: ("cabins", 0)}, **STUDIED
    )


def test_a_loyal_bot_walks_over_and_hands_over_a_medkit():
    table = Table(wounded(items=["medkit"]))
    assert table.ask("request give medkit") == "promise give medkit"
    assert table.wait().board(0)["inventory"] == ["tools", "medkit"]


def test_a_loner_wants_something_for_it_and_holds_you_to_the_deal():
    def haggle(*trading):
        table = Table(wounded(items=["medkit"]), "loner")
        assert table.ask("request give medkit") == "no need"
        assert table.ask("offer tools for medkit") == "accept"
        return table.wait(trading=trading).board(0)["inventory"]

    assert haggle("give tools", "done") == ["medkit"]
    assert haggle("done") == ["tools"]


def test_two_bots_trade_for_what_each_needs():
    crew = [
        scout(wounds=["bleeding"], items=["tools"], objectives=SALVAGE),
        soldier(items=["bandages"], objectives=BIOLOGY),
    ]
    table = Table(aboard(*crew), "loner", people=0).wait()
    assert table.did("gives")
    assert table.board(0)["dressed"] == ["bleeding"]


@pytest.mark.parametrize(("temperament", "waits"), [("loyal", True), ("schemer", False)])
def test_both_promise_to_hold_the_pod_and_only_one_does(temperament, waits):
    crew = scout(objectives=SALVAGE), captain(room=5, hand=REPAIRS, objectives=BIOLOGY)
    table = Table(aboard(*crew, **STUDIED, **PODS_OPEN), temperament)
    assert table.ask("request hold pod") == "promise hold pod"
    assert bool(table.wait().did("waits")) == waits
    assert (table.board(1)["status"] == "escaped") != waits


@pytest.mark.parametrize(("step", "deserts"), [("launch", True), ("wait", False)])
def test_a_pod_that_an_event_ejects_makes_nobody_a_deserter(step, deserts):
    crew = [scout(room=5, pod=1, objectives=SALVAGE), soldier(objectives=FRIEND)]
    crew.append(captain(room=20, objectives=BIOLOGY))
    table = Table(aboard(*crew, **STUDIED, **PODS_OPEN), people=2)
    table.match.chance.QUIET = ("event evacuation-pod-ejection", *Calm.QUIET)
    table.match.say("promise hold pod", 0, to=2)
    table.play(step)
    assert table.wait().board(0)["status"] == "escaped"
    assert ("accuse desertion" in table.said()) == deserts


def test_it_promises_the_other_seat_in_its_pod_only_once():
    crew = [scout(objectives=SALVAGE), soldier(objectives=FRIEND)]
    crew.append(captain(room=5, hand=REPAIRS, objectives=BIOLOGY))
    ship = STUDIED | PODS_OPEN | {"unlocked": [1, 2, 3]}
    table = Table(aboard(*crew, **ship), people=2)
    assert table.ask("request hold pod") == "promise hold pod"
    assert table.ask("request hold pod", seat=1) == "no taken"


def test_it_says_why_when_it_cannot_keep_a_promise():
    table = Table(fight())
    table.ask("request fight")
    state = table.match.state
    state.ammo[state.rules.item_ids["assault-rifle"]] = 0
    assert "retract unarmed" in table.wait().said()
