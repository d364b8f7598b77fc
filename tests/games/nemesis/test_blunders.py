"""What a veteran would laugh at. benchmarks/strength_nemesis.py counts the same over many games."""

import pytest

import gamenight
from tests.games.nemesis.advice import CASUAL, EARTH, EXPERT, SHIPSHAPE, Adviser
from tests.games.nemesis.story import aboard, captain, mechanic, pilot, scout, soldier

COOP = {"mode": "coop"}
IDLE_HAND = ["rest", "interruption", "demolition"]


@pytest.fixture(params=[CASUAL, EXPERT], ids=lambda it: it.name)
def bot(request):
    return request.param


@pytest.mark.parametrize("objective", ["ab-ovo", "my-precious", "relentless-investigator"])
def test_it_does_not_go_to_sleep_with_a_hard_objective_undone_and_time_to_do_it(bot, objective):
    other = "hoarder" if objective != "relentless-investigator" else "ab-ovo"
    rooms = {6: ("comms-room", 0), 5: "nest", 2: ("laboratory", 0)}
    if objective == "relentless-investigator":
        tiles = "armory storage surgery generator emergency-room fire-control evacuation-a"
        rooms |= dict(zip((3, 4, 9, 10, 12, 13, 16), tiles.split(), strict=True))
        rooms |= {17: "evacuation-b", 7: "cabins", 8: "canteen", 14: "shower-room"}
    rooms[18], rooms[6] = rooms[6], ("hatch-control", 0)
    crew = scout(hand=IDLE_HAND, objectives=[objective, other])
    game = aboard(crew, captain(room=1), explored=rooms, time=8, **SHIPSHAPE)
    assert bot.action(game)[0] in ("move", "careful-move")


def test_it_forages_while_it_waits_for_the_chambers_to_open(bot):
    crew = scout(hand=["search", *IDLE_HAND], objectives=EARTH)
    assert bot.action(aboard(crew, explored={6: "canteen"}, time=13, **SHIPSHAPE))[1] == "room 6"


@pytest.mark.parametrize("other", ["hoarder", "relentless-investigator", "the-great-hunt"])
def test_it_keeps_even_a_hard_objective_over_the_one_that_names_it(bot, other):
    crew = scout(objectives=["the-right-moment-to-strike", other])
    game = aboard(crew, captain(room=1), explored={6: "canteen"}, noise=["6-11"], met=False)
    game.play("move", "room 6", "pay search", "noise 2", "token adult-4")
    assert bot.choice(game, 0) == f"keep {other}"


def test_the_hoarder_cycles_its_hand_for_a_search(bot):
    crew = scout(room=6, hand=["suppressive-fire"], objectives=["hoarder"])
    game = aboard(crew, captain(room=1), explored={6: ("cabins", 3)}, **SHIPSHAPE)
    assert bot.choice(game.play("pass")) == "discard suppressive-fire"


@pytest.mark.parametrize("card", ["demolition", "computer-skills"])
def test_it_works_no_door_for_nothing(bot, card):
    crew = mechanic(room=6, hand=[card], objectives=EARTH)
    game = aboard(crew, explored={6: ("cabins", 0)}, closed=["5-6"], time=8, **SHIPSHAPE)
    seen = bot.perspective(game)
    assert not bot.bot().explain(seen, game.state.string_to_action(f"play {card}"))


@pytest.mark.parametrize("occupant", ["crewmate", "intruder"])
def test_it_never_creeps_into_a_room_where_no_noise_is_rolled(bot, occupant):
    crew = scout(hand=IDLE_HAND), captain(room=6 if occupant == "crewmate" else 1)
    intruders = {"adult-1": (6, 0)} if occupant == "intruder" else {}
    game = aboard(*crew, explored={6: "canteen"}, intruders=intruders).play("careful-move")
    seen = bot.perspective(game)
    assert not bot.bot().explain(seen, game.state.string_to_action("room 6"))


def test_three_armed_allies_stand_against_one_adult(bot):
    crew = [
        captain(hand=IDLE_HAND, objectives=["destination-earth"]),
        soldier(objectives=["special-delivery"]),
        scout(objectives=["emergency-post-mortem"]),
    ]
    assert bot.choice(aboard(*crew, options=COOP, intruders={"adult-1": 11})) == "shoot"


def test_it_keeps_its_last_cards_when_every_corridor_is_noisy(bot):
    crew = scout(room=6, hand=["rest", "demolition", "search"], objectives=EARTH)
    noise = [
        "2-6",
        "5-6",
        "6-7",
        "6-11",
        "7-8",
        "3-7",
        "5-10",
        "technical",
        "1-2",
        "8-11",
        "11-14",
        "11-15",
    ]
    game = aboard(crew, explored={6: ("cabins", 0)}, noise=noise, time=13, **SHIPSHAPE)
    assert bot.choice(game) == "pass"
    assert bot.choice(game.play("pass")) == "done"


def test_it_leaves_a_fire_before_its_round_ends(bot):
    crew = scout(room=6, hand=[*IDLE_HAND, "search"], objectives=EARTH)
    game = aboard(crew, explored={6: ("cabins", 0), 5: "armory"}, fire=[6])
    assert bot.choice(game) in ("move", "careful-move")


def test_it_does_not_follow_another_into_slime(bot):
    crew = scout(hand=IDLE_HAND, objectives=["salvaging-the-prime-asset", "ab-ovo"])
    engines = {key: SHIPSHAPE[key] for key in ("engines", "engines_seen")}
    game = aboard(crew, captain(room=6, slimed=True), explored={6: "slime-room"}, **engines)
    assert bot.action(game)[1] == "room 8"


def test_it_delivers_one_object_before_a_second_costs_it_its_weapon(bot):
    contact = ["first-contact-protocol", "clean-up-crew"]
    crew = scout(room=5, hand=IDLE_HAND, held=["rifle", "blue-corpse"], objectives=contact)
    rooms = {5: "nest", 10: ("laboratory", 0)}
    game = aboard(crew, explored=rooms, objects={11: []}, **SHIPSHAPE)
    assert bot.action(game)[1:] == ["room 10"]


def test_it_draws_an_intruder_out_of_the_hibernatorium_with_the_decoy(bot):
    crew = scout(room=7, hand=IDLE_HAND, items=["decoy"], objectives=EARTH)
    rooms = {6: ("cabins", 0), 7: ("canteen", 0), 8: ("shower-room", 0)}
    game = aboard(crew, explored=rooms, intruders={"queen": 11}, time=4, **SHIPSHAPE)
    assert "intruder" in bot.why(game)
    assert bot.action(game)[0] == "use decoy"


def test_the_expert_sometimes_drafts_the_scientist():
    state = gamenight.load("nemesis", players=2).new_initial_state()
    while state.is_chance_node():
        texts = {state.action_to_string(it): it for it in state.legal_actions()}
        wanted = [it for text, it in texts.items() if text.split()[-1] in ("scientist", "pilot")]
        state.apply_action((wanted or state.legal_actions())[0])
    expert = gamenight.make_bot("expert", 0)
    drafted = {state.action_to_string(expert.choose(state.perspective(0))) for _ in range(60)}
    assert {it.split()[-1] for it in drafted} == {"scientist", "pilot"}


def test_it_carries_a_fallen_ally_to_the_emergency_room(bot):
    crew = [
        mechanic(
            room=6,
            hand=["rest", "interruption", "demolition", "search"],
            objectives=["destination-earth"],
        ),
        pilot(
            room=6,
            status="dead",
            hand=0,
            death="attack",
            death_turn=1,
            objectives=["emergency-post-mortem"],
        ),
    ]
    rooms = {6: ("cabins", 0), 5: ("emergency-room", 0), 18: "surgery"}
    objects = {11: [], 18: ["blue-corpse"], 6: ["corpse-2"]}
    game = aboard(
        *crew, options=COOP, explored=rooms, objects=objects, first_dead=1, time=12, **SHIPSHAPE
    )
    assert bot.action(game) == ["pick-up", "item corpse-2"]
    assert "fallen ally" in bot.why(game)
    assert bot.action(game)[1] == "room 5"
    while game.until_asked().next_step != "round":
        game.play(bot.choice(game))
    assert bot.choice(game) == "drop corpse-2"


def test_it_discards_to_draw_the_card_that_will_mend_the_engine(bot):
    crew = scout(room=20, hand=["rest"], objectives=EARTH)
    engines = {"engines": ["damaged"] * 3, "engines_seen": ["all"] * 3}
    assert bot.choice(aboard(crew, **engines).play("pass")) == "discard rest"


@pytest.mark.parametrize(("name", "arms"), [("gentle", False), ("casual", True)])
def test_a_gentle_bot_does_not_destroy_a_ship_that_others_are_aboard(name, arms):
    crew = scout(room=2, hand=IDLE_HAND, signal=True, objectives=["the-great-hunt", "ab-ovo"])
    game = aboard(crew, captain(room=1), explored={2: ("generator", 0), 3: "evacuation-a"})
    assert (Adviser(name).choice(game) == "room-action") == arms
