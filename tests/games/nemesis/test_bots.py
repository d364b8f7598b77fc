"""What both bots do, from prepared positions and over whole games."""

from dataclasses import replace
from random import Random

import pytest

import gamenight
from benchmarks.sampling import play
from gamenight.games.nemesis.bots.players import Casual, Expert
from gamenight.games.nemesis.bots.weights import SHIPPED
from tests.games.nemesis.advice import CASUAL, EARTH, EXPERT, SHIPSHAPE
from tests.games.nemesis.story import aboard, captain, mechanic, pilot, scout, soldier


@pytest.fixture(params=[CASUAL, EXPERT], ids=lambda it: it.name)
def bot(request):
    return request.param


def test_casual_is_the_default_bot():
    assert gamenight.load("nemesis").default_bot == "casual"


def test_it_breaks_the_nests_own_eggs_checks_the_biggest_first_and_fits_the_autoloader(bot):
    ship = {"objects": {2: ["egg"]}, "intruders": {"queen": 2, "adult-1": 2}}
    game = aboard(scout(room=1, items=["molotov-cocktail"]), explored={2: "nest"}, **ship)
    assert bot.choice(game.do("use molotov-cocktail", "room 2")) == "eggs"
    assert bot.choice(game.play("eggs")) == "intruder queen"
    game = aboard(soldier(room=2), explored={2: "armory"})
    assert bot.choice(game.do("activate", "item autoloader")) == "accept"


@pytest.mark.parametrize(("cost", "chosen"), [(0, {"move", "pass"}), (1, {"move"})])
def test_it_tires_of_moves_only_if_they_are_free(cost, chosen):
    rules = {"costs": {"basic": {"move": cost, "careful-move": 5}}}
    state = aboard(scout(objectives=EARTH), rules=rules).state
    bot = gamenight.make_bot("casual", 0)
    assert {state.action_to_string(bot.choose(state.perspective(0))) for _ in range(40)} == chosen


@pytest.mark.parametrize(("cost", "tires"), [(0, True), (1, False)])
def test_it_tires_of_an_item_that_is_free_and_never_used_up(cost, tires):
    crew = mechanic(room=20, hand=["rest", "search"], items=["plasma-torch"], objectives=EARTH)
    rules = {"costs": {"items": {"plasma-torch": cost}}}
    state = aboard(crew, rules=rules, closed=["17-20", "18-20"], **SHIPSHAPE).state
    bot = gamenight.make_bot("casual", 0)
    chosen = {state.action_to_string(bot.choose(state.perspective(0))) for _ in range(40)}
    assert chosen == {"use plasma-torch", *["pass"] * tires}


def test_it_searches_a_stocked_room(bot):
    game = aboard(scout(room=6, objectives=EARTH), explored={6: "canteen"})
    assert bot.action(game) == ["play search"]


@pytest.mark.parametrize(("ammo", "expected"), [(5, "shoot"), (0, "move")])
def test_it_fights_an_injured_adult_while_it_has_ammo_and_else_flees(bot, ammo, expected):
    crew = soldier(ammo={"assault-rifle": ammo}, objectives=EARTH)
    assert bot.choice(aboard(crew, intruders={"adult-1": (11, 2)})) == expected


def test_it_runs_from_the_queen_but_not_into_another_intruder(bot):
    lairs = {"queen": 11, "adult-1": 6, "adult-2": 8, "adult-3": 14}
    game = aboard(scout(hand=3, objectives=EARTH), intruders=lairs)
    assert bot.action(game) == ["move", "room 15"]


def test_it_dresses_the_bleeding_first(bot):
    game = aboard(scout(wounds=["leg", "bleeding"], items=["bandages"], objectives=EARTH))
    assert bot.action(game) == ["use bandages", "player 1", "way dress", "wound bleeding"]


@pytest.mark.parametrize(("larva", "rests"), [(False, True), (True, False)])
def test_it_does_not_risk_a_scan_with_a_larva(bot, larva, rests):
    game = aboard(scout(hand=["rest", "contamination"], larva=larva, objectives=EARTH))
    assert (bot.choice(game.thin("events", "lurking")) == "play rest") == rests


@pytest.mark.parametrize(("hand", "expected"), [(5, "careful-move"), (1, "pass")])
def test_it_does_not_walk_into_noise(bot, hand, expected):
    crew = captain(room=1, hand=hand, objectives=EARTH)
    noise = ["technical", "2-6", "4-8", "3-7"]
    assert bot.choice(aboard(crew, noise=noise, time=12, **SHIPSHAPE)) == expected


def test_it_puts_the_noise_of_a_careful_move_where_one_face_in_four_will_find_it(bot):
    game = aboard(captain(room=1, hand=2, objectives=EARTH), explored={2: "armory"}, **SHIPSHAPE)
    game.do("careful-move", "room 2")
    assert game.legal() == ["corridor technical", "corridor 1-2", "corridor 2-6"]
    assert bot.choice(game) != "corridor technical"  # exits 1 and 2
    assert bot.why(game).startswith("Noise there")


def test_it_breaks_a_door_that_bars_its_way(bot):
    crew = captain(room=20, hand=["demolition", "rest"], objectives=EARTH)
    game = aboard(crew, closed=["17-20", "18-20"], **SHIPSHAPE)
    assert bot.action(game)[:2] == ["play demolition", "way break-door"]


def test_it_reads_the_coordinates_and_sets_the_course(bot):
    game = aboard(captain(room=1, objectives=EARTH))
    assert bot.action(game) == ["room-action", "way look-at-coordinates"]
    game.play("coordinates mars-venus-space-earth")
    assert bot.action(game) == ["room-action", "way set-destination", "destination D"]


def test_it_mends_an_engine(bot):
    game = aboard(mechanic(room=20, hand=["fast-repairs", "rest"], objectives=EARTH))
    assert bot.action(game) == ["play fast-repairs", "way engine"]
    assert bot.choice(game.play("engine damaged")) == "set working"


def test_it_puts_out_a_fire_from_fire_control(bot):
    game = aboard(captain(room=2, objectives=EARTH), explored={2: "fire-control"}, fire=[16])
    assert bot.action(game) == ["room-action", "room 16"]


def test_it_sends_the_signal_that_its_objective_needs(bot):
    crew = captain(room=2, objectives=["no-man-left-behind", "special-delivery"])
    game = aboard(crew, explored={2: ("comms-room", 0)})
    bot.action(game)
    assert game.board()["signal"]


@pytest.mark.parametrize(("ship", "time"), [(SHIPSHAPE, 8), ({}, 2)])
def test_it_hibernates_once_all_is_well_or_time_is_up(bot, ship, time):
    game = aboard(captain(objectives=EARTH), time=time, **ship)
    bot.action(game)
    assert game.until_asked("noise silence").told("hibernates")


def test_it_takes_a_pod_from_a_doomed_ship(bot):
    game = aboard(
        captain(room=2, objectives=EARTH),
        explored={2: ("evacuation-a", 0)},
        self_destruct=2,
        unlocked=[1, 2],
    )
    assert bot.action(game) == ["room-action", "pod 1"]
    assert bot.choice(game.play("noise silence")) == "launch"


def test_it_does_not_keep_an_objective_that_asks_for_its_own_death(bot):
    crew = scout(objectives=["the-right-moment-to-strike", "salvaging-the-prime-asset"])
    game = aboard(crew, captain(room=1), explored={6: "canteen"}, noise=["6-11"], met=False)
    game.play("move", "room 6", "pay search", "noise 2", "token adult-4")
    assert bot.choice(game, 0) == "keep salvaging-the-prime-asset"


def test_in_a_trade_it_takes_a_gift_and_gives_nothing(bot):
    game = aboard(scout(items=["medkit"]), captain(hand=0, items=["tools"]))
    game.play("trade", "pay search", "give medkit", "done")
    game.play(bot.choice(game), "accept")
    assert sorted(game.board(1)["inventory"]) == ["medkit", "tools"]


@pytest.mark.parametrize(
    ("objective", "answer"),
    [("salvaging-the-prime-asset", "play interruption"), ("the-great-hunt", "decline")],
)
def test_it_interrupts_the_arming_of_the_self_destruct_unless_it_gains(bot, objective, answer):
    rival = captain(room=2, hand=["interruption"], objectives=[objective, "ab-ovo"])
    game = aboard(scout(room=2), rival, explored={2: "generator"})
    assert bot.choice(game.play("room-action", "pay search", "pay search")) == answer


def test_it_lets_an_ordinary_action_be(bot):
    game = aboard(scout(), captain(hand=["interruption"]))
    assert bot.choice(game.play("move", "room 6", "pay search")) == "decline"


def test_it_agrees_to_be_covered_out_of_a_fight(bot):
    game = aboard(soldier(hand=["covering-fire"]), pilot(), intruders={"adult-1": 11})
    game.play("play covering-fire", "item assault-rifle", "player 2", "room 6")
    assert bot.choice(game) == "accept"


def test_as_the_intruders_it_attacks(bot):
    game = aboard(
        scout(hand=0, light_wounds=2, wounds=["body", "leg", "hand"]),
        captain(room=1, hand=0),
        options={"intruder_player": True},
        fire=[11],
        intruders={"adult-1": 1},
    )
    game.play("pass", "pass").until_asked()
    game.play(bot.choice(game)).until_asked()
    assert game["intruder_player"] == 0
    game.play("pass", "done")
    assert bot.action(game)[1:] == ["way attack", "intruder adult-1", "player 2"]


def test_its_choices_do_not_turn_on_what_it_has_not_seen(bot):
    rng, state = Random(3), gamenight.load("nemesis", players=2).new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(state.sample_chance(rng))
            continue
        seat = state.current_player()
        real, dealt = (
            gamenight.make_bot(bot.name, 1).choose(it.perspective(seat))
            for it in (state, state.resample(seat, rng))
        )
        assert real == dealt
        state.apply_action(real)


def test_a_seed_repeats_a_game(bot):
    game = gamenight.load("nemesis", players=2, mode="coop")
    assert play(game, [bot.name] * 2, Random(1)) == play(game, [bot.name] * 2, Random(1))


def test_it_reaches_the_late_game_and_sometimes_wins():
    game, late, won = gamenight.load("nemesis", players=1), 0, 0
    for seed in range(20):
        end = play(game, ["casual"], Random(seed))
        late, won = late + (end.turn >= 8), won + bool(end.outcome().winners)
        if late >= 8 and won:
            break
    assert late >= 8
    assert won


def test_casual_drafts_by_lot_and_the_expert_by_who_wins_more_often():
    state = gamenight.load("nemesis", players=2).new_initial_state()
    while state.is_chance_node():
        texts = {state.action_to_string(it): it for it in state.legal_actions()}
        wanted = [it for text, it in texts.items() if text.endswith(("scout", "pilot"))]
        state.apply_action((wanted or state.legal_actions())[0])

    def drafted(kind):
        bot = kind(Random(0))
        bot.weights = replace(SHIPPED, chance={"semi-coop": {"card Sneak": 2.0}})
        return {
            state.action_to_string(bot.choose(state.perspective(0))).split()[-1] for _ in range(20)
        }

    assert drafted(Casual) == {"scout", "pilot"}
    assert drafted(Expert) == {"scout"}
