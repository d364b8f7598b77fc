"""What the bots make of the choices that only the Carnomorphs bring."""

import pytest

import gamenight
from tests.games.nemesis.packs.carnomorphs.ship import aboard, mutant, mutate
from tests.games.nemesis.story import scout

EARTH = ["destination-earth", "special-delivery"]
HAND = ["search", "rest", "infected"]


def choice(game):
    state, bot = game.state, gamenight.make_bot("expert", seed=1)
    return state.action_to_string(bot.choose(state.perspective(0)))


@pytest.mark.parametrize(("markers", "mutates"), [(0, True), (3, False)])
def test_it_mutates_to_get_away_from_the_butcher_unless_the_marker_kills(markers, mutates):
    me = mutant("escape-master", hand=HAND, markers=markers, objectives=EARTH, dressed=["leg"])
    assert (choice(aboard(me, intruders={"butcher": 11})) == "mutate") == mutates


def test_it_takes_no_marker_for_nothing():
    assert choice(aboard(mutant("adaptation", hand=HAND, objectives=EARTH))) != "mutate"


def test_it_does_not_flee_into_another_fight():
    foes = {"shambler-1": 11, "butcher": 6, "fleshbeast-1": 14, "fleshbeast-2": 15}
    game = aboard(mutant("escape-master", objectives=EARTH), intruders=foes)
    assert choice(mutate(game, "infected")) == "room 8"


@pytest.mark.parametrize(
    ("face", "markers", "answer"), [(2, 0, "card infected"), (1, 0, "decline"), (2, 3, "decline")]
)
def test_it_spends_a_marker_on_a_roll_only_to_avoid_an_encounter(face, markers, answer):
    me = mutant("sharpened-senses", hand=HAND, markers=markers)
    game = aboard(me, explored={6: "cabins"}, noise=["6-11"])
    assert choice(game.do("move", "room 6", f"noise {face}")) == answer


def test_it_drops_an_object_that_would_only_draw_metagorgers():
    assert choice(aboard(scout(items=["blue-corpse"], objectives=EARTH))) == "drop blue-corpse"


@pytest.mark.parametrize("foes", [["metagorger-1"], ["metagorger-1", "shambler-1"]])
def test_it_does_not_fight_a_metagorger_bare_handed(foes):
    me = scout(ammo={"rifle": 0}, objectives=EARTH)
    assert choice(aboard(me, intruders=dict.fromkeys(foes, 11))) != "melee"
