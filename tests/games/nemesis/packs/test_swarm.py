"""A pack that is no part of the game plays everywhere that the base game does."""

import json
import pickle

import pytest

import gamenight
from gamenight import GamenightError, Match
from gamenight.games.nemesis import Nemesis
from gamenight.games.nemesis.text import reference
from gamenight.testing import Conformance
from gamenight.testing.cases import Case
from tests.games.nemesis.base_game import RULES
from tests.games.nemesis.packs.installing import install, swarm  # noqa: F401
from tests.games.nemesis.story import aboard, character, scout

pytestmark = pytest.mark.usefixtures("swarm")
SWARM = {"packs": ["swarm"]}


def test_its_item_has_a_way_of_its_own():
    game = aboard(scout(items=["flare"]), options=SWARM)
    game.do("use flare", "way light-the-way", "room 6", "tile greenhouse")
    assert game.state.view(0)["tiles"]["6"] == "greenhouse"
    assert game["decks"]["red"]["discards"] == ["flare"]


def test_its_room_has_a_trigger_a_variable_and_a_prompt():
    game = aboard(scout(light_wounds=2), explored={6: "greenhouse"}, fruit=2, options=SWARM)
    game.do("move", "room 6", "noise silence", "room-action")
    assert game.board()["light_wounds"] == 1
    narrator = game.state.game.narrator()
    assert narrator.prompt(game.state.view(0), ["Ann"]) == "Ann may eat the fruit."
    game.play("accept").until_asked()
    assert (game["fruit"], len(game.board()["hand"])) == (0, 4)


def test_its_character_has_a_trait_and_new_cards_that_pay():
    game = gamenight.load("nemesis", characters=["botanist"], **SWARM)
    assert len(Match(game, seed=1).state.view(0)["crew"][0]["hand"]) == 6
    botanist = character("botanist", hand=["forage", "forage", "contamination"], deck=["clean"])
    game = aboard(botanist, options=SWARM).play("play forage")
    assert game.legal() == ["pay forage"]


def test_its_species_has_its_own_bag_decks_and_event_phase():
    game = aboard(scout(), intruders={"brood-mother": 11}, options=SWARM).all_pass()
    assert set(game.odds()) == {"attack nip", "attack crush"}
    game.play("attack nip", "event regeneration")
    assert game.odds() == {"bag mite": 0.6, "bag brood-mother": 0.2, "bag blank": 0.2}
    assert game["fruit"] == 1
    narrator = game.state.game.narrator()
    log = [narrator.sentence(it, ["Ann"]) for it in game.events]
    assert "The Brood Mother attacks Ann." in log
    assert any(line.startswith("The event is Moulting, which first moves Mites") for line in log)


@pytest.mark.parametrize("seats", [["casual"], ["expert"], ["casual", "expert", "random"]])
def test_bots_play_it_and_its_record_opens(seats):
    cast = ["botanist", "scout", "pilot"][: len(seats)]
    match = Match(gamenight.load("nemesis", characters=cast, **SWARM), seats, seed=2)
    match.play_bots()
    record = json.loads(json.dumps(match.record()))
    assert record["options"]["packs"] == ["swarm"]
    assert Match.from_record(record).log(0) == match.log(0)
    assert match.result()
    assert pickle.loads(pickle.dumps(match.state)) == match.state


def test_it_has_house_rules():
    game = gamenight.load("nemesis", rules={"copies": {"items": {"flare": 2}}}, **SWARM)
    assert game.new_initial_state().position()["decks"]["red"]["bag"].count("flare") == 2


def test_it_is_in_the_reference():
    page = reference.page(gamenight.load("nemesis", **SWARM).ruleset)
    for name in ("flare", "greenhouse", "botanist", "forage", "brood-mother", "nip", "soft-shell"):
        assert f"`{name}`" in page


def test_its_actions_and_observations_come_after_the_released_ones():
    base, game = gamenight.load("nemesis"), gamenight.load("nemesis", **SWARM)
    decisions = base.num_distinct_actions()
    assert game.actions.texts[:decisions] == base.actions.texts[:decisions]
    assert game.actions.find("use flare") >= decisions
    old, new = base.observer().parts, game.observer().parts
    assert list(new.items())[: len(old)] == list(old.items())
    state = aboard(
        scout(items=["flare"]), scout() | {"role": "pilot"}, fruit=2, options=SWARM
    ).state
    row = game.observer().observe(state, 0)
    start, (_, items) = new["more_crew_inventory"]
    assert (row[start + items.index("flare")], row[new["fruit"][0]]) == (1, 2)


def test_a_game_without_it_is_unchanged_and_its_save_opens(monkeypatch):
    with pytest.MonkeyPatch.context() as without:
        without.delitem(gamenight.core.registry.installed("gamenight.nemesis_packs"), "swarm")
        before = Match(gamenight.load("nemesis", players=1), ["casual"], seed=3)
        before.play_bots()
    after = Match.from_record(before.record())
    assert "packs" not in after.game.options
    assert after.state.view(0) == before.state.view(0)
    assert after.game.actions.texts == RULES.notation.texts


def test_a_save_that_needs_it_says_so_when_it_is_missing(monkeypatch):
    record = Match(gamenight.load("nemesis", **SWARM)).record()
    monkeypatch.delitem(gamenight.core.registry.installed("gamenight.nemesis_packs"), "swarm")
    with pytest.raises(GamenightError, match="needs the Nemesis pack 'swarm', which is not"):
        Match.from_record(record)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"characters": ["botanist"]}, "The botanist comes in a pack"),
        ({"intruder_player": True, **SWARM}, "cannot be used with the Mites"),
        ({"packs": "broken"}, "'broken' fails with ModuleNotFoundError"),
        ({"packs": "wrong"}, "is no pack of that name"),
        ({"packs": 3}, "packs must be a list of names"),
    ],
)
def test_a_mix_that_cannot_be_played_says_why(options, complaint, monkeypatch):
    install(monkeypatch, "broken", "no_such_module:PACK")
    install(monkeypatch, "wrong")
    with pytest.raises(GamenightError, match=complaint):
        gamenight.load("nemesis", **options)


class TestConformance(Conformance):
    game = Nemesis

    def _cases(self):
        for players, mode in ((1, "solo"), (3, "semi-coop")):
            fixed = {"players": players, "mode": mode, **SWARM}
            yield Case(
                Nemesis, fixed, ["open_hands", "intruder_player", "species", "modules"], share=0.03
            )
