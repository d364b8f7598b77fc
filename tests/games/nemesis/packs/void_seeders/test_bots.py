"""How the bots cope with insanity and Lairs."""

import pytest

from gamenight import make_bot
from tests.games.nemesis.advice import CASUAL, EARTH, EXPERT, SHIPSHAPE
from tests.games.nemesis.crewmates.table import Table
from tests.games.nemesis.packs.void_seeders.void import COOP, panic, void
from tests.games.nemesis.story import pilot, scout, soldier

HAND = ["rest", "interruption", "demolition"]


@pytest.fixture(params=[CASUAL, EXPERT], ids=lambda it: it.name)
def bot(request):
    return request.param


@pytest.mark.parametrize("held", [[], ["infected"]])
def test_it_rests_at_five_and_does_not_undo_that_with_a_scan(bot, held):
    game = void(scout(hand=HAND + held, insanity=5, objectives=EARTH), **SHIPSHAPE)
    assert list(bot.action(game)[:3]) == ["play rest", "way lower-insanity", "decline"]


def test_it_rests_before_it_hibernates_if_that_spares_it_the_final_check(bot):
    tired = scout(hand=HAND, insanity=4, deck=["contamination"], objectives=EARTH)
    assert bot.choice(void(tired, time=8, **SHIPSHAPE)) == "play rest"
    sane = scout(hand=HAND, insanity=2, objectives=EARTH)
    assert bot.choice(void(sane, time=8, **SHIPSHAPE)) == "room-action"


def test_it_keeps_a_rest_for_after_its_next_panic(bot):
    crew = scout(hand=["rest", "reconnaissance"], insanity=1, objectives=EARTH)
    assert bot.choice(void(crew).play("move", "room 6")) == "pay reconnaissance"


def test_it_leaves_a_lair_alone_unless_it_needs_the_room(bot):
    def beside_a_lair(objective):
        gunner = soldier(room=5, hand=HAND, objectives=[objective])
        rooms = {5: "comms-room", 6: "cabins", 2: "generator", 10: "evacuation-a"}
        return void(gunner, explored=rooms, intruders={"lair-1": (5, 2)}, **SHIPSHAPE)

    assert bot.choice(beside_a_lair("destination-earth")) not in ("shoot", "melee")
    assert bot.choice(beside_a_lair("cutting-off-the-head")) == "shoot"


def test_it_has_its_own_insanity_studied_for_a_weakness(bot):
    patient = scout(room=5, hand=HAND, insanity=3, objectives=["first-contact-protocol"])
    game = void(patient, explored={5: "laboratory"}, weaknesses={"egg": "determination"})
    assert list(bot.action(game)[:2]) == ["room-action", "player 1"]


def test_it_stops_an_allys_panic_and_does_not_answer_one_who_stops_its_own(bot):
    crew = scout(hand=HAND, insanity=5), pilot(hand=HAND)
    game = panic(void(*crew, options=COOP), "heart-attack")
    assert bot.choice(game, 1) == "play interruption"
    assert bot.choice(game.play("play interruption"), 0) == "decline"


def test_it_does_not_mistake_its_insanity_for_an_infection():
    assert Table(void(scout(), pilot(insanity=4))).ask("ask health") == "health clean"


def test_a_hint_to_rest_has_a_reason():
    seen = void(scout(hand=HAND, insanity=5, objectives=EARTH), **SHIPSHAPE).state.perspective(0)
    expert = make_bot("expert", 0)
    assert seen.action_to_string(expert.choose(seen)) == "play rest"
    assert expert.explain(seen, expert.choose(seen))


@pytest.mark.parametrize(
    ("card", "answer"),
    [
        *[(it, "play interruption") for it in ("bloodlust", "defeatism", "demotivation")],
        ("pyromaniac", "play interruption"),
        ("self-mutilation", "decline"),
    ],
)
def test_one_who_needs_a_death_stops_only_a_panic_that_would_hurt_it_too(bot, card, answer):
    rival = pilot(hand=HAND, objectives=["the-right-moment-to-strike", "hoarder"])
    assert bot.choice(panic(void(scout(insanity=3), rival), card), 1) == answer
