"""The expert's care of itself and of the ship, its work in a crew, and its treachery."""

import pytest

from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.knowledge.recollection import Recollection
from gamenight.games.nemesis.bots.plans import errands
from gamenight.games.nemesis.bots.plans.aims import Aim
from gamenight.games.nemesis.bots.plans.exits import Exits
from tests.games.nemesis.advice import CASUAL, EARTH, EXPERT, GENTLE, SHIPSHAPE, Adviser
from tests.games.nemesis.story import aboard, captain, mechanic, pilot, scientist, scout, soldier

COOP = {"mode": "coop"}
FEUD = ["greener-pastures", "hoarder"]  # player 2 must die
SALVAGE = ["salvaging-the-prime-asset", "ab-ovo"]
HOARD = ["hoarder", "necroscopy"]
action = EXPERT.action


def test_it_looks_at_an_engine_that_it_cannot_yet_repair():
    game = aboard(scout(room=20, hand=["rest", "search"], objectives=EARTH))
    assert action(game) == ["room-action"]


def test_it_keeps_its_repair_card_for_the_engine_next_door():
    crew = pilot(room=17, hand=["repairs", "rest", "interruption", "demolition"], objectives=EARTH)
    game = aboard(crew, explored={17: ("armory", 0)})
    assert action(game)[1] in ("room 19", "room 20")
    assert "repairs" in game.board()["hand"]


def test_it_goes_to_the_surgery_with_a_larva_and_is_operated_on():
    sick = {"larva": True, "deck": ["infected"], "objectives": EARTH}
    game = aboard(scout(room=6, **sick), explored={6: ("cabins", 0), 5: ("surgery", 0)})
    assert action(game)[1] == "room 5"
    game = aboard(scout(room=5, **sick), explored={5: ("surgery", 0)})
    assert action(game) == ["room-action"]
    assert not game.until_asked().board()["larva"]


def test_it_crafts_an_antidote_and_takes_it():
    crew = scout(larva=True, deck=["infected"], items=["chemicals", "medkit"], objectives=EARTH)
    game = aboard(crew)
    assert action(game)[:2] == ["craft", "make antidote"]
    assert action(game) == ["use antidote"]


def test_it_heals_a_dressed_wound_before_a_bite_could_kill():
    game = aboard(scout(dressed=["leg", "arm"], items=["medkit"], objectives=EARTH))
    assert action(game)[:3] == ["use medkit", "player 1", "way heal"]


def test_it_puts_out_the_fire_in_its_room():
    game = aboard(scout(items=["fire-extinguisher"], objectives=EARTH), fire=[11])
    assert action(game) == ["use fire-extinguisher", "way extinguish"]


def test_it_repairs_a_room_that_it_has_no_use_for_once_the_ship_is_near_breaking():
    rooms = {2: "armory", 3: "storage", 6: "cabins", 7: "canteen", 8: "shower-room"}
    crew = mechanic(room=6, hand=["fast-repairs", "rest"], objectives=EARTH)
    game = aboard(crew, explored=rooms, malfunctions=[*rooms, 1, 11, 19])
    assert action(game) == ["play fast-repairs", "way malfunction"]


def test_it_leaves_the_queen_under_covering_fire():
    game = aboard(soldier(hand=["covering-fire"], objectives=EARTH), intruders={"queen": 11})
    assert action(game)[0] == "play covering-fire"


def test_it_takes_a_room_action_free_with_its_card():
    crew = pilot(room=1, hand=["old-friend", "rest", "search"], objectives=EARTH)
    assert action(aboard(crew)) == ["play old-friend", "way look-at-coordinates"]


def test_it_sends_its_signal_over_the_intranet():
    signal = ["no-man-left-behind", "special-delivery"]
    crew = scientist(room=2, hand=["intranet", "rest", "demolition"], objectives=signal)
    game = aboard(crew, explored={2: ("laboratory", 0), 18: "comms-room"})
    assert action(game) == ["play intranet", "room 18"]


def test_it_stamps_on_a_larva_rather_than_run_from_it():
    crew = scout(ammo={"rifle": 0}, objectives=EARTH)
    assert action(aboard(crew, intruders={"larva-1": 11})) == ["melee", "intruder larva-1"]


def test_it_does_not_stand_for_ever_in_a_room_that_an_intruder_blocks():
    crew = captain(ammo={"six-shooter": 0}, hand=["rest", "search", "search"], objectives=EARTH)
    assert action(aboard(crew, intruders={"adult-1": 11}, time=8, **SHIPSHAPE))[0] == "move"


def test_it_gambles_on_the_engines_when_there_is_no_time_to_check_them():
    course = {key: SHIPSHAPE[key] for key in ("coordinates", "coordinates_seen")}
    assert action(aboard(captain(objectives=EARTH), time=2, **course)) == ["room-action"]
    assert action(aboard(captain(objectives=EARTH), time=8, **course))[0].endswith("move")


def test_it_arms_the_self_destruct_for_an_objective_that_wants_the_nest_gone():
    crew = captain(room=2, signal=True, objectives=["clean-up-crew", "special-delivery"])
    game = aboard(crew, explored={2: ("generator", 0), 3: "evacuation-a", 4: "evacuation-b"})
    action(game)
    assert game["self_destruct"] == 6


def test_it_stops_a_self_destruct_that_would_lose_it_the_ship():
    crew = captain(room=2, objectives=EARTH)
    game = aboard(crew, explored={2: ("generator", 0)}, self_destruct=5, **SHIPSHAPE)
    action(game)
    assert not game["self_destruct"]


@pytest.mark.parametrize(("go", "ways"), [(0, ("room 2", "room 5", "room 7")), (1, ("room 20",))])
def test_in_coop_each_makes_for_the_work_that_is_nearest(go, ways):
    crew = [
        scout(room=6, objectives=["destination-earth"]),
        captain(room=18, objectives=["emergency-post-mortem"]),
    ]
    rooms = {6: ("cabins", 0), 18: ("surgery", 0)}
    objects = {11: [], 18: ["blue-corpse"]}
    game = aboard(*crew, options=COOP, explored=rooms, objects=objects, go=go, first_player=go)
    assert action(game)[1] in (*ways, "room 21" * go)


def test_in_coop_nobody_hibernates_while_another_has_still_to_set_the_course():
    crew = [
        scout(objectives=["destination-earth"]),
        captain(room=1, objectives=["emergency-post-mortem"]),
    ]
    ship = SHIPSHAPE | {"explored": {18: "surgery"}, "objects": {11: [], 18: ["blue-corpse"]}}
    assert action(aboard(*crew, options=COOP, time=8, **ship)) == ["room-action"]
    game = aboard(*crew, options=COOP, time=8, destination="A", **ship)
    assert action(game) != ["room-action"]


def test_in_coop_it_hands_its_antidote_to_the_one_with_the_larva():
    crew = [
        scout(items=["antidote"], objectives=["destination-earth"]),
        captain(larva=True, hand=0, objectives=["special-delivery"]),
    ]
    game = aboard(*crew, options=COOP)
    assert action(game) == ["trade"]
    while game.next_step != "round":
        game.play(EXPERT.choice(game))
    assert game.board(1)["inventory"] == ["antidote"]


@pytest.mark.parametrize(("offer", "answer"), [("medkit", "give decoy"), ("decoy", "done")])
def test_it_pays_a_rival_with_something_that_is_worth_less(offer, answer):
    game = aboard(scout(items=[offer]), captain(hand=0, items=["decoy", "tools"]))
    game.play("trade", "pay search", f"give {offer}", "done")
    assert EXPERT.choice(game) == answer


def test_it_throws_a_grenade_in_with_its_victim_and_with_nobody_else():
    def aimed(bot, objectives):
        crew = scout(items=["grenade"], objectives=objectives)
        prey = captain(room=6, wounds=["leg", "arm", "hand"], objectives=["quarantine", "ab-ovo"])
        return bot.choice(aboard(crew, prey, explored={6: "cabins"}, intruders={"adult-1": 6}))

    assert aimed(EXPERT, FEUD) == aimed(CASUAL, FEUD) == "use grenade"
    assert "use grenade" not in (aimed(EXPERT, HOARD), aimed(GENTLE, FEUD))


@pytest.mark.parametrize(
    ("objectives", "answer"), [(FEUD, "play interruption"), (HOARD, "decline")]
)
def test_it_interrupts_its_victims_hibernation(objectives, answer):
    crew = [scout(hand=["interruption"], objectives=objectives), captain(objectives=SALVAGE)]
    game = aboard(*crew, time=8, go=1, first_player=1)
    assert EXPERT.choice(game.play("room-action", "pay search", "pay search")) == answer


def test_it_breaks_an_engine_under_a_sleeping_victim_if_it_has_a_pod():
    crew = mechanic(room=20, hand=["fast-repairs", "rest"], objectives=FEUD)
    sleeper = captain(status="hibernating", objectives=SALVAGE)
    ship = SHIPSHAPE | {"engines": ["damaged", "working", "working"], "unlocked": [1, 2]}
    game = aboard(crew, sleeper, explored={17: "evacuation-a"}, time=8, **ship)
    assert action(game) == ["play fast-repairs", "way engine"]
    assert EXPERT.choice(game) == "set damaged"


@pytest.mark.parametrize("name", ["expert:playouts=1", "expert:ms=200"])
def test_a_budget_is_accepted_and_changes_nothing(name):
    game = aboard(scout(objectives=EARTH))
    assert Adviser(name).choice(game) == EXPERT.choice(game)


def test_it_turns_back_from_the_hibernatorium_to_be_rid_of_a_larva():
    sick = {"larva": True, "deck": ["infected", "contamination"], "objectives": EARTH}
    game = aboard(scout(**sick), explored={6: ("cabins", 0), 5: "surgery"}, time=8, **SHIPSHAPE)
    assert action(game)[1] == "room 6"


def test_it_plans_to_unlock_a_pod_only_in_a_section_that_has_none_open():
    rooms = {8: "hatch-control", 3: "evacuation-a", 4: "evacuation-b"}
    game = aboard(scout(), captain(), pilot(), explored=rooms, unlocked=[1])
    o = Outlook(game.state, 0, Recollection(), True)
    unlocking = [it for it in Exits(o).schemes(Aim(o, [], 0)) if it.has(errands.UNLOCK)]
    assert {it.errands[-1].room for it in unlocking} == {4}


@pytest.mark.parametrize(("items", "searches"), [(0, True), (6, False)])
def test_it_stops_searching_the_storage_once_its_pack_is_full(items, searches):
    pack = ["bandages", "bandages", "decoy", "decoy", "tools", "tools"][:items]
    crew = scout(room=2, items=pack, objectives=EARTH)
    assert (action(aboard(crew, explored={2: ("storage", 0)}))[0] == "room-action") == searches
