"""Bots as crewmates: they answer, help, trade, lie, and remember. Seat 0 is a person."""

import pickle
from random import Random

import pytest

import gamenight
from gamenight.core.engine.memory import Say
from gamenight.core.talk.conversation import Cue, words
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.bots.players import Expert
from tests.games.nemesis.advice import EXPERT, LONER, SHIPSHAPE
from tests.games.nemesis.story import aboard, captain, scout, soldier

SALVAGE = ["salvaging-the-prime-asset", "ab-ovo"]
FRIEND = ["the-great-hunt", "necroscopy"]
BIOLOGY = ["extreme-field-biology", "relentless-investigator"]
FEUD = ["the-right-moment-to-strike", "hoarder"]  # player 1 must die
IDLE = ["rest", "demolition", "interruption", "search", "search"]
REPAIRS = ["basic-repairs", "rest", "demolition", "interruption", "search"]
STUDIED = {"weaknesses": {"corpse": "vital-places", "egg": "the-way-of-moving"}}  # BIOLOGY is met
PODS_OPEN = {"unlocked": [1, 2], "explored": {5: ("evacuation-a", 0)}}


class Calm:
    """Every roll is the quietest that it can be."""

    QUIET = ("noise silence", "event regeneration", "event bulkheads-open", "bag blank")

    def next_step(self, state, goes):
        if not state.is_chance_node():
            return None
        texts = {state.action_to_string(it): it for it in state.legal_actions()}
        quiet = [texts[it] for it in self.QUIET if it in texts]
        return gamenight.CHANCE, (quiet or state.legal_actions())[0]


class Table:
    def __init__(self, story, temperament="loyal", bot="expert", people=1):
        game = story.state.game
        bots = game.players - people
        self.match = gamenight.Match(
            game,
            ["human"] * people + [bot] * bots,
            position=story.state.position(),
            seed=1,
            chance=Calm(),
            temperaments=[None] * people + [temperament] * bots,
        )

    def ask(self, phrase, seat=0, to=None):
        """Gives the last bot's answer."""
        self.match.say(phrase, seat, to=self.match.game.players - 1 if to is None else to)
        return self.said()[-1]

    def said(self):
        bot = self.match.game.players - 1
        return [it.get("phrase") or it["claim"] for it in self.match.talk if it["seat"] == bot]

    def play(self, *steps):
        for step in steps:
            self.match.play(step)

    def wait(self, turns=1, trading=("done", "accept")):
        """The people pass, and take whatever they are offered."""
        match, end = self.match, self.match.state.turn + turns
        while match.state.turn < end and not match.state.is_terminal():
            if not match.step_bots():
                legal = [match.state.action_to_string(it) for it in match.state.legal_actions()]
                match.play(next(it for it in ("pass", *trading, "decline", *legal) if it in legal))
        match.step_bots()  # for what they have to say after their last go
        return self

    def did(self, kind):
        bot = self.match.game.players - 1
        return [it.data for it in self.match.events if it.kind == kind and it.data["seat"] == bot]

    def board(self, seat):
        return self.match.state.position()["crew"][seat]


def near_engine_1(objectives, hand=REPAIRS, **ship):
    rooms = {18: ("armory", 0), **ship.pop("explored", {})}
    crew = scout(objectives=SALVAGE), captain(room=18, hand=hand, objectives=objectives)
    return aboard(*crew, explored=rooms, engines=["damaged", None, None], **ship)


# Questions


def test_it_answers_at_once_with_what_it_has_seen_or_that_it_has_not_looked():
    table = Table(near_engine_1(BIOLOGY, engines_seen=[[1], [], []]))
    assert table.ask("ask engine 1") == "engine 1 damaged"
    assert table.ask("ask engine 2") == table.ask("ask course") == "unknown"
    assert table.ask("ask room 18") == "room 18 armory"
    assert table.ask("ask health") == "health clean"


@pytest.mark.parametrize(
    ("temperament", "objectives", "answer"),
    [
        ("loyal", BIOLOGY, "objective extreme-field-biology"),
        ("schemer", BIOLOGY, "objective extreme-field-biology"),
        ("loyal", FEUD, "no comment"),
        ("loner", BIOLOGY, "no comment"),
        ("schemer", FEUD, "objective hoarder"),  # the one that it discarded
    ],
)
def test_only_a_schemer_lies_about_its_objective(temperament, objectives, answer):
    assert Table(near_engine_1(objectives), temperament).ask("ask objective") == answer


# Requests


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


# What it says unasked


def bound_for_earth(room, **ship):
    """It is the person's round, so the bot has had its own."""
    crew = scout(objectives=FRIEND), captain(room=room, objectives=SALVAGE)
    rooms = {18: ("armory", 0), 6: ("canteen", 0)}
    return aboard(*crew, explored=rooms, **SHIPSHAPE | ship)


def test_it_volunteers_for_no_engine_that_it_believes_to_work():
    ship = {"engines": ["working", "working", "damaged"], "engines_seen": [[0], [0, 1], [0, 1]]}
    game = bound_for_earth(18, **ship)
    assert "promise check engine 1" in EXPERT.says(game, 1)
    assert "promise check engine 1" not in EXPERT.says(game, 1, [(0, "engine 1 working")])


def test_it_volunteers_for_no_work_that_another_has_promised():
    crew = scout(objectives=FRIEND), captain(room=2, objectives=["quarantine", "necroscopy"])
    ship = SHIPSHAPE | {"coordinates_seen": [1], "coordinates": "mars-venus-earth-space"}
    game = aboard(*crew, explored={2: ("armory", 0)}, **ship)
    assert "promise course earth" in LONER.says(game, 1)
    assert "promise course earth" not in LONER.says(game, 1, [(0, "promise course earth")])


def test_it_does_not_call_work_needless_because_it_has_turned_to_a_pod():
    table = Table(near_engine_1(BIOLOGY, **STUDIED, **PODS_OPEN), "loner")
    table.match.say("promise check engine 3", 1)
    assert "retract far" in table.wait().said()


def test_it_says_that_it_is_leaving_only_when_it_is_about_to():
    assert EXPERT.says(bound_for_earth(6, time=8), 1) == ["plan hibernate"]
    assert EXPERT.says(bound_for_earth(21, time=8), 1) == []
    assert EXPERT.says(bound_for_earth(6, time=12), 1) == []
    assert EXPERT.says(bound_for_earth(6, time=8), 1, [(0, "plan hibernate")]) == []


def test_it_does_not_take_back_from_a_liar_what_it_will_do_anyway():
    ship = {"engines": ["working", "working", "damaged"], "engines_seen": [[0], [0, 1], [0, 1]]}
    table = Table(bound_for_earth(18, **ship))
    assert table.ask("request check engine 1") == "promise check engine 1"
    table.match.say("engine 3 working", 0)
    assert table.wait(2).did("looks-at-engine")
    assert "retract distrust" not in table.said()


def test_its_line_to_one_seat_comes_last_so_that_the_answer_follows():
    crew = scout(objectives=FRIEND), soldier(objectives=BIOLOGY), captain(objectives=SALVAGE)
    table = Table(aboard(*crew, **SHIPSHAPE | {"engines_seen": [[0, 2], "all", "all"]}), people=2)
    table.match.say("engine 1 damaged", 0)
    assert table.wait().said()[:2] == ["engine 1 working", "accuse lie engine 1"]


def test_it_asks_one_who_has_looked_into_a_room_that_may_be_the_one_it_seeks():
    crew = scout(objectives=FRIEND), captain(objectives=BIOLOGY)
    game = aboard(*crew, tiles={9: "laboratory"}, tiles_seen={9: [0]}, **SHIPSHAPE)
    assert "ask room 9" in EXPERT.says(game, 1)
    assert "ask room 9" not in EXPERT.says(game, 1, [(0, "room 9 laboratory")])


# Lies


def test_a_schemer_lies_when_that_pays():
    def report(objectives, temperament, seen=(1,)):
        ship = {"engines_seen": [list(seen), [], []], **STUDIED, **PODS_OPEN}
        return Table(near_engine_1(objectives, **ship), temperament).ask("ask engine 1")

    assert report(FEUD, "schemer") == report(FEUD, "loner") == "engine 1 working"
    assert report(FEUD, "loyal") == report(BIOLOGY, "loner") == "engine 1 damaged"
    assert report(FEUD, "schemer", seen=(0, 1)) == "engine 1 damaged"  # a witness would deny it


def wrecker_at_engine_1(engines, seen):
    crew = scout(objectives=SALVAGE), captain(room=21, hand=REPAIRS, signal=True, objectives=FRIEND)
    ship = {"engines": engines, "engines_seen": seen, "unlocked": [1, 2]}
    rooms = {18: ("evacuation-a", 0), 2: ("generator", 0)}
    return Table(aboard(*crew, explored=rooms, malfunctions=[2], **ship), "loner")


def test_a_wrecker_hides_the_damage_that_leaves_it_nothing_to_break():
    table = wrecker_at_engine_1(["damaged", "damaged", None], [[1], [1], []])
    assert table.ask("ask engine 1") == "engine 1 working"


def test_a_wrecker_calls_an_engine_damaged_so_that_breaking_it_looks_like_a_repair():
    table = wrecker_at_engine_1(["working", "damaged", None], [[1], [1], []])
    assert table.ask("ask engine 1") == "engine 1 damaged"
    assert table.wait().did("sets-engine")[0]["changed"]
    assert table.ask("ask engine 1") == "engine 1 working"


def test_a_liar_never_gives_earth_a_second_letter():
    crew = scout(objectives=SALVAGE), captain(room=1, objectives=["quarantine", "necroscopy"])
    table = Table(aboard(*crew, **SHIPSHAPE), "loner")
    assert table.ask("ask course") == "course earth"  # a witness would deny a lie
    assert table.wait().did("sets-destination")[0]["destination"] == "D"
    assert table.ask("ask course") == "course mars"


def test_its_lie_about_the_course_fits_its_setting_of_it():
    crew = scout(objectives=SALVAGE), captain(room=1, objectives=["quarantine", "necroscopy"])
    ship = SHIPSHAPE | {"coordinates_seen": [1], "coordinates": "space-earth-venus-mars"}
    table = Table(aboard(*crew, **ship), "loner")
    assert table.ask("ask course") == "course mars"
    assert table.ask("ask coordinates") == "coordinates D earth"
    assert table.wait().did("sets-destination")[0]["destination"] == "D"
    assert table.ask("ask course") == "course earth"


def test_a_liar_speaks_when_and_as_one_who_had_seen_a_working_engine():
    def script(engine):
        story = near_engine_1(FEUD, ["rest", "demolition", "search"], **PODS_OPEN)
        # With the other two damaged, its plan does not turn on this one.
        story.state.engines[:] = [engine, 1, 1]
        story.state.engines_seen[1:] = [0b10, 0b10]
        table = Table(story, "schemer")
        assert table.ask("request check engine 1") == "promise check engine 1"
        table.wait(2).ask("ask engine 1")
        table.ask("accuse lie engine 1")
        return [(it["text"], it["events"]) for it in table.match.talk]

    assert script(0) == script(1)
    assert "Engine 1 works" in dict(script(0))


def told_that_all_is_well(engine_1):
    seen = {"engines_seen": [[0]] * 3, "engines": [engine_1, "working", "working"]}
    crew = scout(objectives=FRIEND), captain(room=21, hand=IDLE, objectives=SALVAGE)
    table = Table(aboard(*crew, **SHIPSHAPE | seen))
    for engine in (1, 2, 3):
        table.match.say(f"engine {engine} working", 0)
    assert table.ask("request check engine 1") == "promise check engine 1"
    return table.wait()


def test_a_bot_that_has_caught_a_lie_says_so_and_stops_believing_the_liar():
    table = told_that_all_is_well("damaged")
    assert table.said()[1:2] == ["accuse lie engine 1"]
    assert table.ask("request come cockpit") == "no distrust"
    assert table.ask("ask plan") == "plan engines"
    assert told_that_all_is_well("working").ask("ask plan") == "plan hibernate"


def test_it_calls_a_seat_a_liar_only_once():
    table = Table(aboard(scout(objectives=FRIEND), captain(objectives=SALVAGE), **SHIPSHAPE))
    for engine in (1, 2):
        table.match.say(f"engine {engine} damaged", 0)
    assert [it for it in table.wait(3).said() if it.startswith("accuse")] == ["accuse lie engine 1"]


def test_an_engine_that_was_broken_since_makes_nobody_a_liar_but_shows_the_saboteur():
    crew = [
        soldier(room=21, hand=REPAIRS, objectives=FRIEND),
        scout(objectives=BIOLOGY),
        captain(objectives=SALVAGE),
    ]
    table = Table(aboard(*crew, **SHIPSHAPE), people=2)
    table.match.say("engine 1 working", 1)
    table.play("play basic-repairs", "way engine", "pay rest", "pay search", "set damaged")
    accused = [it for it in table.wait().match.talk if it["kind"] == "accusation"]
    assert [(it["phrase"], it["to"]) for it in accused] == [("accuse sabotage", 0)]


@pytest.mark.parametrize(
    ("first", "second", "topic"),
    [
        ("engine 2 working", "engine 2 damaged", "engine 2"),
        ("course earth", "coordinates C earth", "course"),
        ("room 9 laboratory", "room 9 nest", "room 9"),
    ],
)
def test_it_catches_one_who_changes_their_story_without_looking_itself(first, second, topic):
    table = Table(aboard(scout(objectives=FRIEND), captain(objectives=SALVAGE)))
    table.match.say(first, 0)
    table.wait()
    table.match.say(second, 0)
    assert f"accuse lie {topic}" in table.wait().said()


def test_it_admits_an_interruption_which_nobody_is_forced_to():
    crew = scout(objectives=SALVAGE), captain(hand=IDLE, objectives=FEUD)
    table = Table(aboard(*crew, intruders={"adult-1": 11}), "schemer")
    assert table.ask("accuse harm") == "deny"
    table.play("move", "room 6", "pay rest")
    table.match.play_bots()
    assert table.did("interrupts")
    assert table.ask("accuse harm") == "admit"


def test_it_makes_for_the_room_that_the_most_trusted_witness_names():
    def first_step(*heard, witnesses=(0, 1)):
        crew = [
            scout(objectives=FRIEND),
            soldier(objectives=SALVAGE),
            captain(
                items=["blue-corpse"],
                hand=["rest", "demolition", "interruption"],
                objectives=BIOLOGY,
            ),
        ]
        rooms = {"tiles": {4: "laboratory", 18: "armory"}}
        rooms["tiles_seen"] = {4: list(witnesses), 18: list(witnesses)}
        ship = SHIPSHAPE | rooms | {"weaknesses": {"egg": "vital-places"}}
        game = aboard(*crew, go=2, time=5, **ship)
        perspective, bot = EXPERT.perspective(game, heard=heard), EXPERT.bot()
        return bot.explain(perspective, bot.choose(perspective))

    true, false = (0, "room 4 laboratory"), (1, "room 18 laboratory")
    bow, stern = "lower bow room, to study", "lower stern room, to study"
    assert "to study" not in first_step()
    assert "to study" not in first_step(true, witnesses=[1])
    assert "to study" not in first_step(true, (0, "engine 1 damaged"))
    assert bow in first_step(true)
    assert bow in first_step(false, true, (0, "engine 1 working"))
    assert stern in first_step(true, false, (1, "engine 1 working"))


def test_it_weighs_an_accusation_by_who_makes_it():
    def answer(accuser_has_lied):
        crew = soldier(objectives=FRIEND), scout(objectives=BIOLOGY), captain(objectives=SALVAGE)
        table = Table(aboard(*crew, **SHIPSHAPE), people=2)
        table.match.say(f"engine 1 {'damaged' if accuser_has_lied else 'working'}", 1)
        table.match.say("accuse harm", 1, to=0)
        return table.ask("request come hibernatorium")

    assert answer(accuser_has_lied=False) == "no distrust"
    assert answer(accuser_has_lied=True) == "no done"


def test_it_remembers_a_door_shut_on_it():
    crew = scout(items=["tools"], objectives=FRIEND), captain(objectives=SALVAGE)
    table = Table(aboard(*crew, explored={6: ("cabins", 0)}, intruders={"adult-1": 6}, go=1))
    table.play("move", "room 6", "pay rest", "decline", "pass", "done")
    table.play("use tools", "way door", "corridor 6-11", "pay rest")
    assert "accuse door" in table.wait().said()
    assert table.ask("request come hibernatorium") == "no distrust"


# Secrets


@pytest.mark.parametrize("mode", ["semi-coop", "coop"])
def test_a_new_bot_says_the_same_in_a_twin_game_and_every_line_gets_a_fitting_answer(mode):
    game = gamenight.load("nemesis", players=3, mode=mode)
    match, rng = gamenight.Match(game, ["casual"] * 3, seed=3), Random(0)
    book = game.phrasebook()
    askings = [it for it in book.to_json()["lines"] if it["answers"] and not it["cites"]]
    askings = [it["phrase"] for it in askings if "blanks" not in it]
    askings += ["offer medkit", "offer tools for red-energy-charge"] * 9
    while match.step_bots():
        if rng.random() < 0.1 and not match.state.is_terminal():
            asker, seat = rng.sample(range(3), 2)
            number = len(match.talk)
            match.conversation.say(Say(rng.choice(askings), seat), asker, "", match.state.turn)
            known = match.perspective(seat)
            twin = pickle.loads(pickle.dumps(known.at(known.resample(rng))))
            for cue in (Cue(seat, number), Cue(seat, most=9)):
                fresh = gamenight.make_bot("casual", 0)
                assert words(fresh, twin, cue) == words(match.bot(seat), known, cue)
    assert {"claim", "promise", "answer"} <= {it["kind"] for it in match.talk}
