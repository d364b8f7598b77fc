"""Nemesis's species, modules and cards from house rules, through each adapter."""

import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import gamenight
import gamenight.adapters.gymnasium
from gamenight.adapters.pettingzoo import env
from gamenight.games.nemesis.packs.shipped import MODULES, SPECIES

CARDS = Path(__file__).parents[2] / "examples" / "nemesis_cards.toml"


@pytest.fixture(params=SPECIES)
def mix(request):
    return {"species": request.param, "modules": [*MODULES], "rules": CARDS, "max_turns": 2}


def legal(mask, rng):
    return int(rng.choice(np.flatnonzero(mask)))


def test_gymnasium_plays_a_mix_within_its_spaces(mix):
    single, rng = gymnasium.make("gamenight/nemesis-v0", players=1, **mix), np.random.default_rng(0)
    assert {"use coffee", "character medic"} <= set(single.unwrapped.action_labels)
    (observation, info), over = single.reset(seed=1), False
    while not over:
        assert single.observation_space.contains(observation)
        observation, _, ended, cut, info = single.step(legal(info["action_mask"], rng))
        over = ended or cut


def test_pettingzoo_plays_a_mix_within_its_spaces(mix):
    table, rng = env("nemesis", players=3, **mix), np.random.default_rng(0)
    table.reset(seed=1)
    for agent in table.agent_iter():
        seen, _, ended, cut, _ = table.last()
        assert table.observation_space(agent).contains(seen)
        table.step(None if ended or cut else legal(seen["action_mask"], rng))
    assert table.unwrapped.game.options["species"] == mix["species"]


def test_openspiel_keeps_a_mix_in_its_game_string(mix):
    pyspiel = pytest.importorskip("pyspiel")
    pytest.importorskip("gamenight.adapters.openspiel")
    given = {**mix, "modules": "+".join(MODULES), "rules": str(CARDS), "without": "pilot+hoarder"}
    game = pyspiel.load_game("gamenight_nemesis", given)
    assert f"species={mix['species']}" in str(game)
    wanted = gamenight.load("nemesis", **mix, without=["hoarder", "pilot"])
    assert pyspiel.load_game(str(game)).engine == pickle.loads(pickle.dumps(game)).engine == wanted
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)
