"""Cards from a house-rule file: what they do, and where they travel."""

import json
import pickle
from pathlib import Path
from random import Random

import pytest

import gamenight
from benchmarks.soak import playing
from benchmarks.soak.tables import Setup
from benchmarks.soak.tally import Tally
from gamenight.core.house_rules import rule_file
from gamenight.games.nemesis import Nemesis
from gamenight.games.nemesis.engine.effect import AttackEffect, Effect, EventEffect, Goal
from gamenight.games.nemesis.house_rules.verbs import vocabulary
from gamenight.games.nemesis.packs.shipped import MODULES, SPECIES
from tests.games.nemesis.own import drawn
from tests.games.nemesis.packs.modules.staging import lines
from tests.games.nemesis.story import NAMES, aboard, scout

ROOT = Path(__file__).parents[4]
EXAMPLE = ROOT / "examples" / "nemesis_cards.toml"
SORTS = {"item": Effect, "event": EventEffect, "attack": AttackEffect, "objective": Goal}


def item(effect=None, **more):
    table = {"title": "Mine", "text": "It does that.", "deck": "green", **more}
    return {"item": {"mine": table | ({"effect": effect} if effect else {})}}


def test_an_item_offers_its_ways_by_their_names():
    game = aboard(scout(items=["coffee"], hand=2), fire=[11], rules=EXAMPLE).play("use coffee")
    assert game.legal() == ["way douse-the-fire", "way drink-it"]
    game.play("way drink-it").until_asked()
    assert (len(game.board()["hand"]), game["decks"]["green"]["discards"]) == (3, ["coffee"])
    narrator = game.state.game.narrator()
    assert narrator.sentence(game.events[0], NAMES) == "Ann uses Coffee to drink it."


def test_an_item_has_our_words_and_warning_for_the_same_verb():
    game = gamenight.load("nemesis", item("lure"))
    mine, decoy = (game.ruleset.items[game.ruleset.item_ids[it]] for it in ("mine", "decoy"))
    assert (mine.purpose, mine.asks, mine.harmful) == (decoy.purpose, decoy.asks, True)


def test_chemicals_load_a_weapon_that_burns():
    game = aboard(scout(items=["blowtorch", "chemicals"], ammo={"blowtorch": 0}), rules=EXAMPLE)
    assert game.do("use chemicals", "item blowtorch")["ammo"]["blowtorch"] == 2


@pytest.mark.parametrize(
    ("title", "told"),
    [(it, f"the {it}") for it in ("C4", "Formula 9", "Tea (cold)")] + [("The Cure", "The Cure")],
)
def test_the_story_keeps_a_title_whole(title, told):
    game = aboard(scout(items=["mine"], slimed=True), rules=item("wash", title=title))
    assert lines(game.do("use mine")) == [f"Ann uses {told} and is rid of the slime."]


def test_an_item_can_cancel_an_attack():
    rules = item(cancels="attack")
    game = aboard(scout(items=["mine"]), intruders={"adult-1": 11}, rules=rules)
    game.do("pass", "attack bite-4", "use mine")
    assert (game.board()["wounds"], game.board()["inventory"]) == ([], [])


def test_an_item_can_be_crafted():
    rules = item("tireless", deck="crafted", recipe=["cloth", "cloth"])
    game = aboard(scout(items=["bandages", "bandages"]), rules=rules)
    game.do("craft", "make mine", "item bandages", "item bandages")
    assert game.board()["inventory"] == ["mine"]


def test_a_weapon_shoots_by_its_traits():
    game = aboard(scout(items=["blowtorch-2"]), intruders={"queen": 11}, rules=EXAMPLE)
    game.do("shoot", "item blowtorch-2", "intruder queen", "combat small")
    assert (game["injuries"]["queen"], game["ammo"]["blowtorch-2"]) == (1, 1)


def test_an_event_moves_intruders_has_its_effect_and_leaves():
    game = aboard(scout(), explored={6: "cabins"}, intruders={"larva-1": 1}, rules=EXAMPLE)
    game.all_pass().play("event burst-pipe")
    assert game["malfunctions"] == [6]
    assert game["lairs"].get("larva-1") != 1
    assert game["decks"]["events"]["removed"] == ["burst-pipe"]


def test_an_attack_strikes():
    game = aboard(scout(), intruders={"creeper-1": 11}, rules=EXAMPLE)
    game.do("pass", "attack lunge").until_asked("serious arm", "event regeneration", "bag blank")
    assert game.board()["wounds"] == ["arm"]


def test_a_transformation_is_told_with_its_own_kind():
    card = {"title": "Moult", "text": "It grows.", "endurance": 2, "hits-for": "creeper"}
    rules = {"attack": {"moult": card | {"effect": {"transform": "adult"}}}}
    game = aboard(scout(), intruders={"creeper-1": 11}, rules=rules).do("pass", "attack moult")
    [event] = [it for it in game.events if it.kind == "transforms"]
    assert game.state.game.narrator().sentence(event, NAMES) == "Creeper 1 turns into an Adult."


def test_an_objective_s_goal_says_who_is_dealt_it_and_where_its_holder_wakes():
    goal = {"any-of": [{"player-dies": 3}, {"ship-reaches": "venus"}]}
    rules = {"objective": {"mine": drawn.WORDS | {"deck": "personal", "goal": goal}}}

    def is_dealt(**options):
        ruleset = gamenight.load("nemesis", rules, **options).ruleset
        assert ruleset.objectives[-1].wakes_at == "venus"
        return len(ruleset.objectives) - 1 in ruleset.objective_decks[0]

    assert is_dealt(players=3)
    assert not is_dealt(players=2)
    assert not is_dealt(players=3, death_objectives=False)


@pytest.mark.parametrize("bot", ["casual", "expert"])
@pytest.mark.parametrize(
    ("effect", "board", "ship", "is_used"),
    [
        ({"either": {"eat": {"draw-cards": 3}, "jam": "break-room"}}, {"hand": 0}, {}, True),
        ("dress-all-wounds", {"wounds": ["bleeding", "leg"]}, {}, True),
        ("drive-off", {"hand": 1}, {"intruders": {"queen": 11}}, True),
        ("break-room", {}, {}, False),
    ],
)
def test_a_bot_judges_an_item_by_its_verbs(bot, effect, board, ship, is_used):
    rules = item(effect, deck="crafted", recipe=["tool", "tool"])
    state = aboard(scout(items=["mine"], **board), rules=rules, **ship).state
    choice = gamenight.make_bot(bot, 0).choose(state.perspective(0))
    assert (state.action_to_string(choice) == "use mine") == is_used


@pytest.mark.parametrize("fire", [[], [11], [6, 11], [6, 7, 11]])
def test_a_bot_plays_a_copy_of_a_printed_item_as_it_does_the_printed_one(fire):
    ways = {"soak": "put-out-fire", "shoo": "drive-off"}
    rules = item({"either": ways}, deck="yellow", cost=1, heavy=True)

    def choice(name):
        state = aboard(scout(items=[name]), fire=fire, rules=rules).state
        action = gamenight.make_bot("casual", 0).choose(state.perspective(0))
        return state.action_to_string(action).replace(name, "it")

    assert choice("mine") == choice("fire-extinguisher")


def test_the_cards_travel_in_a_record_and_to_another_process(tmp_path):
    game = gamenight.load("nemesis", EXAMPLE, players=1)
    match = gamenight.Match(game, ["casual"], seed=3)
    match.play_bots()
    match.save(tmp_path / "game.json")
    again = gamenight.Match.load(tmp_path / "game.json")
    assert (again.game, again.state) == (game, match.state)
    assert again.game.rules["item"]["coffee"]["title"] == "Coffee"
    assert pickle.loads(pickle.dumps(game)).actions.texts == game.actions.texts


def test_a_base_game_stores_nothing_of_this():
    game = gamenight.load("nemesis", {"item": {}, "setup": {}}, without=[], objectives="any")
    assert game == gamenight.load("nemesis")
    assert not {"item", "setup"} & set(game.rules)
    assert not {"species", "modules", "without", "objectives", "rooms_aboard"} & set(game.options)


def test_a_file_as_people_write_it_gives_the_same_game():
    clean = '[item.tin-can]\ntitle = "Can"\ntext = "A B"\ndeck = "red"\ncopies = 2\nheavy = true\n'
    rough = "\ufeff[Item.Tin_Can]\r\nTitle = “Can”\r\nTEXT = '''A\r\n  B'''\r\ndeck = 'Red'\r\n"
    rough += 'copies = "2"\r\nheavy = "True"\r\n'
    effects = ["effect = { draw-cards = 1 }", "effect.Draw_Cards = 1.0"]
    games = [
        rule_file.settle(Nemesis, {}, it)[0] for it in map(str.__add__, [clean, rough], effects)
    ]
    assert games[0] == games[1]


def test_curly_quotes_within_a_text_are_kept():
    text = '[item.x]\ntitle = "The “Can”"\ntext = "Café."\ndeck = "red"\neffect = "wash"'
    card = rule_file.settle(Nemesis, {}, text)[0].rules["item"]["x"]
    assert (card["title"], card["text"]) == ("The “Can”", "Café.")


@pytest.mark.parametrize("species", ["intruders", *SPECIES])
@pytest.mark.filterwarnings("ignore::gamenight.core.definition.components.RuleWarning")
def test_a_file_works_with_any_species_and_modules(species):
    for path in (EXAMPLE, *(Nemesis({}, {}).folder() / "examples").glob("*.toml")):
        game = gamenight.load("nemesis", path, species=species, modules=[*MODULES], players=1)
        assert game.rules != gamenight.load("nemesis", **game.options).rules
        assert pickle.loads(pickle.dumps(game)) == game


def test_the_manual_lists_exactly_the_verbs():
    page = (ROOT / "docs/designers/nemesis-cards.md").read_text("utf-8")
    for sort, kind in SORTS.items():
        table = page.split(f"### Verbs for an {sort}\n")[1].split("\n#")[0]
        cells = [row.split("|")[1] for row in table.splitlines() if row.startswith("| `")]
        assert sorted(it for cell in cells for it in cell.split("`")[1::2]) == [*vocabulary(kind)]


def soak(seed, rules, seats):
    table = Setup.drawn(seed)
    players = [seats[at % len(seats)] for at in range(len(table.seats))]
    playing.play(Setup(seed, table.options, players, True, json.loads(json.dumps(rules))), Tally())


@pytest.mark.parametrize(
    "seed", [0, 1, *[pytest.param(it, marks=pytest.mark.lengthy) for it in range(2, 20)]]
)
def test_random_cards_bring_no_dead_end_lost_piece_or_leak(seed):
    soak(seed, drawn.house_rules(Random(seed)), ["busy", "erratic"])


@pytest.mark.parametrize("sort", SORTS)
def test_every_verb_makes_a_card(sort):
    rng = Random(0)
    for word in vocabulary(SORTS[sort]):
        card = drawn.sound_card(sort, rng, word)
        assert list(card.get("effect") or card["goal"]) == [word]
