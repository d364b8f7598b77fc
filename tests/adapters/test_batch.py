"""Environments that step together."""

from contextlib import closing

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

from gamenight import GamenightError, IllegalAction
from gamenight.adapters.gymnasium import env, vector_env

SHORT = {
    "fishy": {"max_turns": 6, "seat": None, "players": 3},
    "nemo": {"max_turns": 4, "max_episode_steps": 9},
    "nemesis": {"max_turns": 1, "players": 1, "shaped": True, "auto_pay": True},
}


def made(name, count=3, **settings):
    return closing(vector_env(name, count, **SHORT[name], **settings))


def made_by_id(name, count=3, **settings):
    return closing(gymnasium.make_vec(f"gamenight/{name}-v0", count, **SHORT[name], **settings))


def pick(masks, rng):
    return (masks * (1 + rng.random(masks.shape))).argmax(axis=-1)


def played(tables, steps=40):
    """All that the tables give, with an illegal action now and then."""
    rng, results = np.random.default_rng(0), [tables.reset(seed=5)]
    masks, ended = results[0][-1]["action_mask"], 0
    for _ in range(steps):
        results.append(tables.step(pick(masks, rng) * (rng.random(len(masks)) < 0.9)))
        masks, over = results[-1][-1]["action_mask"], results[-1][2] | results[-1][3]
        ended += over.sum()
        if tables.metadata["autoreset_mode"] == AutoresetMode.DISABLED and over.any():
            results.append(tables.reset(options={"reset_mask": over}))
            masks = np.where(over[:, None], results[-1][-1]["action_mask"], masks)
    assert ended >= len(masks)
    return results


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("name", SHORT)
def test_it_gives_what_gymnasiums_own_loop_gives(name, mode):
    theirs = {"vector_kwargs": {"autoreset_mode": mode}}
    with made(name, autoreset_mode=mode) as batch, made_by_id(name, **theirs) as loop:
        assert type(batch) is not type(loop)
        assert batch.metadata == loop.metadata
        for ours, wanted in zip(played(batch), played(loop), strict=True):
            assert data_equivalence(ours, wanted, exact=True)


def test_make_vec_takes_wrappers_in_its_default_mode():
    with made_by_id("fishy", wrappers=[gymnasium.wrappers.RecordEpisodeStatistics]) as loop:
        assert any("episode" in it[-1] for it in played(loop))


@pytest.mark.lengthy
def test_processes_play_the_same_episodes():
    apart = {"vectorization_mode": "async", "vector_kwargs": {"context": "spawn"}}
    with made("nemesis", 2) as batch, made_by_id("nemesis", 2, **apart) as processes:
        assert data_equivalence(tuple(played(batch)), tuple(played(processes)), exact=True)


def test_each_game_is_that_of_a_single_environment_with_its_seed():
    rng, singles = np.random.default_rng(0), [env("fishy", **SHORT["fishy"]) for _ in range(3)]
    with made("fishy") as batch:
        rows, _ = batch.reset(seed=7)
        wanted = [it.reset(seed=seed)[0] for seed, it in enumerate(singles, 7)]
        for _ in range(20):
            assert (rows == wanted).all()
            assert rows in batch.observation_space
            assert (batch.action_masks() == [it.action_masks() for it in singles]).all()
            actions = pick(batch.action_masks(), rng)
            rows = batch.step(actions)[0]
            wanted = [
                (it.reset() if it.game_state.is_terminal() else it.step(action))[0]
                for it, action in zip(singles, actions, strict=True)
            ]


@pytest.mark.parametrize("copy", [True, False])
def test_its_arrays_are_written_again_only_if_that_was_asked_for(copy):
    with made("fishy", copy=copy) as batch:
        batch.reset(seed=1)
        first, second = (batch.step(batch.action_masks().argmax(axis=1)) for _ in range(2))
        assert np.shares_memory(first[0], second[0]) != copy
        assert np.shares_memory(first[-1]["action_mask"], second[-1]["action_mask"]) != copy


@pytest.mark.parametrize(
    "spoil", [lambda it: it[:2], lambda it: [*it[:2], 0.5], lambda it: [*it[:2], [1]], str, np.diag]
)
def test_a_bad_batch_moves_no_game(spoil):
    with made("fishy") as batch:
        batch.reset(seed=1)
        before = [it.clone() for it in batch.get_attr("game_state")]
        with pytest.raises(IllegalAction, match="A batch of actions is 3 integers"):
            batch.step(spoil(batch.action_masks().argmax(axis=1)))
        assert list(batch.get_attr("game_state")) == before


def test_it_must_be_reset_at_first_and_where_it_does_not_reset_itself():
    with made("fishy", autoreset_mode="Disabled") as batch:
        with pytest.raises(gymnasium.error.ResetNeeded):
            batch.step([0, 0, 0])
        batch.reset(seed=1)
        while not batch.step(batch.action_masks().argmax(axis=1))[3].any():
            pass
        with pytest.raises(gymnasium.error.ResetNeeded, match="reset_mask"):
            batch.step([0, 0, 0])


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"num_envs": 0}, "whole number from 1"),
        ({"num_envs": 1.5}, "whole number from 1"),
        ({"autoreset_mode": "samestep"}, "SameStep"),
        ({"shape": True}, "Did you mean 'shaped'"),
    ],
)
def test_bad_settings_are_refused(settings, complaint):
    with pytest.raises(GamenightError, match=complaint):
        vector_env("fishy", **{"num_envs": 2} | settings)
