"""What the story, the prompts, the cards and the table talk say."""

import re

import pytest

import gamenight
from gamenight.core.engine.story import Chapters
from gamenight.games.nemesis.text import reference
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.story.summary import summary
from tests.games.nemesis.packs.carnomorphs.ship import aboard, befall, mutant, mutate
from tests.games.nemesis.story import NAMES, pilot, scout

SICK = scout(hand=["rest", "infected"])


def story(game, seat=0):
    log = [it for it in game.events if it.reaches(seat)]
    chapters = Chapters(game.state.game.narrator().tell(log, NAMES)).chapters
    return " ".join(line.text for it in chapters for line in it.lines)


def prompt(game):
    return game.state.game.narrator().prompt(game.state.view(0), NAMES)


def texts(data):
    if isinstance(data, dict):
        own = [data[key] for key in ("label", "name", "text") if isinstance(data.get(key), str)]
        return own + texts([*data.values()])
    return [text for it in data for text in texts(it)] if isinstance(data, list) else []


def test_only_its_owners_story_names_a_new_mutation():
    game = aboard(SICK, pilot(room=1)).do("play rest", "mutation claw", "mutation scream")
    game.play("keep-mutation claw")
    assert story(game).endswith("gains a mutation and keeps Claw.")
    assert story(game, 1).endswith("gains a mutation.")


def test_using_a_mutation_is_told_once():
    game = mutate(aboard(mutant("contortionist")), "infected")
    assert story(game).startswith("Ann uses the mutation Contortionist, scans")


def test_the_story_says_why_a_miss_wounds():
    game = aboard(scout(room=1), intruders={"shambler-1": 1}, adapted=("tentacle",)).all_pass()
    assert "but misses. Tentacle applies." in story(game.play("attack devour-1-5"))


def test_a_shambler_that_rises_is_not_the_one_that_has_just_left():
    ship = {"intruders": {"shambler-1": 14}, "objects": {20: ["carcass"]}}
    told = story(befall(aboard(scout(room=1), **ship), "reawakening-3"))
    assert "technical corridors. A carcass gets up in Engine 2. Another Shambler appears" in told


def test_removing_an_adaptation_is_the_news_of_its_turn():
    me = scout(room=2, items=["blue-corpse"])
    game = aboard(me, explored={2: "laboratory"}, adapted=("tentacle",))
    game.do("room-action", "item blue-corpse")
    assert story(game) == "Ann studies the corpse, and puts an end to Tentacle."
    naming = Naming(game.state.rules).seated(NAMES)
    assert summary(game.events, naming)[0] == "Ann puts an end to Tentacle."


def test_a_reactions_prompt_says_what_it_would_answer():
    game = aboard(mutant("claw"), explored={6: "cabins"}).do("move", "room 6", "noise danger")
    assert "the noise (Danger) with Sharpened Senses" in prompt(game)
    label = game.state.game.narrator().label("decline", game.state.view(0), NAMES)
    assert label.endswith("so that nobody can tell.")
    game = aboard(mutant("claw"), intruders={"butcher": 11}).all_pass()
    assert "the Butcher's attack with Mimicry" in prompt(game)


@pytest.mark.parametrize(("when", "words"), [("in", "In combat."), ("any", "Any time.")])
def test_a_mutations_text_follows_its_ruling(when, words):
    game = aboard(SICK, rules={"rulings": {"claw_when": when}})
    state = game.do("play rest", "mutation claw", "mutation mimicry").state
    label = state.game.narrator().label("keep-mutation claw", state.view(0), NAMES)
    assert label.startswith(f"Keep Claw: {words} Give")
    assert f"| {words} Give a Carnomorph" in reference.page(state.rules)


def test_nothing_at_the_table_speaks_of_the_intruders_own_pieces():
    game = gamenight.load("nemesis", species="carnomorphs", modules=["medic", "traits", "rooms"])
    said = " ".join(texts([game.phrasebook().to_json(), game.narrator().almanac()]))
    assert "I am hunting the Butcher" in said
    assert "I am researching an adaptation" in said
    said = re.sub("The Nest and weaknesses|have no weaknesses", "", said)  # one topic says so
    assert not re.search("[lL]arva|Queen|Creeper|Breeder|weakness", said)
