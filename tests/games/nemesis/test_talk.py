"""What the bots tell the table, what they believe, and the reasons that they give for hints."""

from random import Random

import pytest

import gamenight
from tests.games.nemesis.advice import CASUAL, EARTH, EXPERT, GENTLE, LONER, SHIPSHAPE
from tests.games.nemesis.story import aboard, captain, scout

SALVAGE = ["salvaging-the-prime-asset", "ab-ovo"]
FEUD = ["greener-pastures", "hoarder"]  # player 2 must die
OTHER = ["the-great-hunt", "necroscopy"]
# Player 1 alone has seen that Engine 1 is damaged, and that the ship is headed for Mars.
AMISS = {
    "engines": ["damaged", None, None],
    "engines_seen": [[0], [], []],
    "coordinates": "earth-mars-venus-space",
    "coordinates_seen": [0],
}
ALL_IS_WELL = [(1, "engine 1 working"), (1, "engine 2 working"), (1, "course earth")]


def findings(bot, objectives, heard=(), **ship):
    game = aboard(scout(objectives=objectives), captain(objectives=OTHER), **AMISS, **ship)
    return [it for it in bot.says(game, heard=heard) if it.startswith(("engine", "course"))]


@pytest.mark.parametrize("bot", [CASUAL, EXPERT], ids=lambda it: it.name)
def test_it_tells_what_it_has_seen_once(bot):
    told = findings(bot, SALVAGE)
    assert told == ["engine 1 damaged", "course mars"]
    assert findings(bot, SALVAGE, [(0, it) for it in told]) == []


def test_a_loner_lies_only_for_its_objective_and_a_loyal_or_gentle_bot_never():
    pod = {"unlocked": [1, 2], "explored": {5: "evacuation-a"}}
    assert findings(LONER, FEUD, **pod) == ["engine 1 working", "course earth"]
    assert findings(LONER, ["quarantine", "ab-ovo"]) == ["engine 1 damaged", "course earth"]
    assert findings(LONER, SALVAGE[::-1], **pod) == ["engine 1 damaged", "course mars"]
    for bot in (GENTLE, CASUAL, EXPERT):
        assert findings(bot, FEUD, **pod) == ["engine 1 damaged", "course mars"]


def test_it_says_where_it_is_going():
    crew = scout(room=17, objectives=SALVAGE)
    game = aboard(crew, captain(), explored={17: ("armory", 0)}, go=1)
    assert EXPERT.says(game) == ["promise check engine 2"]


def test_nobody_talks_to_an_empty_ship_or_in_their_sleep():
    assert EXPERT.says(aboard(scout(objectives=EARTH), **SHIPSHAPE)) == []
    assert EXPERT.says(aboard(captain(), scout(status="hibernating"), **SHIPSHAPE), 1) == []


def sleeps(heard, looked=(1,), third=None):
    seen = list(looked)
    ship = SHIPSHAPE | {"engines_seen": [seen, seen, [0] * bool(third)], "coordinates_seen": seen}
    ship |= {"engines": ["working" if seen else None] * 2 + [third]}
    ship |= {} if seen else {"coordinates": None}
    game = aboard(scout(objectives=SALVAGE), captain(room=1, objectives=OTHER), time=8, **ship)
    return EXPERT.choice(game, heard=heard) == "room-action"


def test_it_hibernates_on_the_word_of_one_who_has_looked():
    assert sleeps(ALL_IS_WELL)
    assert not sleeps([(1, "engine 1 damaged"), *ALL_IS_WELL[1:]])
    assert not sleeps([*ALL_IS_WELL[:2], (1, "course mars")])


def test_it_does_not_believe_one_who_never_looked_or_was_caught_lying():
    assert not sleeps(ALL_IS_WELL, looked=())
    assert not sleeps([*ALL_IS_WELL, (1, "engine 3 working")], third="damaged")


def test_bots_talk_in_a_match():
    match = gamenight.Match(gamenight.load("nemesis", players=3), ["expert"] * 3, seed=4)
    while not any(it["topic"].startswith(("engine", "course")) for it in match.claims()):
        assert match.step_bots(), "The game is over, and nobody has told of the ship."


def test_a_reason_names_the_goal_and_what_it_is_for():
    crew = scout(room=2, hand=["rest", "demolition", "search"], objectives=EARTH)
    ship = {key: SHIPSHAPE[key] for key in ("engines", "engines_seen")}
    why = EXPERT.why(aboard(crew, explored={2: ("armory", 0)}, **ship))
    assert why.startswith("It takes you to the Cockpit, to see to the ship's course")


def reason(game, step):
    state = game.state
    return EXPERT.bot().explain(EXPERT.perspective(game), state.string_to_action(step))


def test_a_reason_for_a_repair_promises_no_look_at_an_engine_that_it_has_seen():
    def why(seen):
        crew = scout(room=21, hand=["basic-repairs", "rest", "search"], objectives=EARTH)
        ship = {"engines": ["damaged", "working", "damaged"], "engines_seen": [seen, [0], [0]]}
        return reason(aboard(crew, **SHIPSHAPE | ship), "play basic-repairs")

    assert why([]).startswith("You will see whether")
    assert why([0]) == "The ship survives its jump only if two engines work."


def test_a_reason_for_waiting_in_a_pod_says_whether_it_could_launch():
    def why(unlocked):
        ship = {"explored": {5: ("evacuation-a", 0)}, "unlocked": unlocked}
        return reason(aboard(scout(room=5, pod=1), captain(), **ship), "wait")

    assert why([1]) == "It keeps the other seat for a crewmate."
    assert "locked" in why([])


def test_a_reason_for_a_melee_tells_what_it_costs():
    game = aboard(scout(ammo={"rifle": 0}), intruders={"adult-1": 11})
    assert "contamination" in reason(game, "melee")


@pytest.mark.parametrize(
    "options", [{"players": 1}, {"players": 2, "mode": "coop"}, {"intruder_player": True}]
)
def test_every_real_choice_has_one_sentence_of_reason(options):
    rng, bot = Random(5), gamenight.make_bot("expert", 5)
    state = gamenight.load("nemesis", **options).new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(state.sample_chance(rng))
            continue
        perspective = state.perspective(state.current_player())
        action = bot.choose(perspective)
        if len(perspective.legal_actions()) > 1:
            why = bot.explain(perspective, action)
            assert why.endswith("."), state.action_to_string(action)
            assert ". " not in why
        state.apply_action(action)
