import copy
import io
import pickle
import warnings
from random import Random

import numpy as np
import pettingzoo
import pytest

from gamenight import GamenightError, IllegalAction
from gamenight.adapters.pettingzoo import env, raw_env
from tests.adapters.settings import last_cast, short_and_whole_games, short_games, through_json

with warnings.catch_warnings():
    # PettingZoo's tests import one of its own games in a way that it has deprecated.
    warnings.filterwarnings("ignore", "The old environment creation API", DeprecationWarning)
    from pettingzoo.test import api_test, seed_test


def played(table, seed=0):
    """What `last` gives at each step of a random episode, with the agent first."""
    rng = Random(seed)
    for agent in table.agent_iter():
        observation, _, terminated, truncated, _ = last = table.last()
        yield agent, *last
        done = terminated or truncated
        table.step(None if done else rng.choice(np.flatnonzero(observation["action_mask"])))


def play(table, *texts):
    for text in texts:
        table.step(table.action_labels.index(text))


@short_and_whole_games
def test_pettingzoos_own_tests_pass(name, options):
    cycles = 1000 if "max_turns" in options else 100_000
    api_test(env(name, **options), cycles)
    seed_test(lambda: env(name, **options), cycles)


@short_and_whole_games
def test_they_pass_with_shaped_rewards_and_automatic_payment(name, options):
    api_test(raw_env(name, shaped=True, auto_pay=True, **options), 1000)


@short_games
def test_the_mask_is_the_legal_set_and_every_agent_stays_in_its_space(name, options):
    table = env(name, **options)
    table.reset(seed=3)
    for agent, observation, *_ in played(table):
        legal = table.game_state.legal_actions()
        assert list(np.flatnonzero(observation["action_mask"])) == legal
        for other in set(table.agents) - {agent}:
            theirs = table.observe(other)
            assert theirs in table.observation_space(other)
            assert not theirs["action_mask"].any()
    assert table.game_state.is_terminal()


def test_a_win_pays_one_and_terminates_everyone():
    table = env("fishy")
    table.reset(options={"position": through_json(last_cast())})
    play(table, "pick c1", "to dock")
    outcome = {"winners": [0], "scores": [24, 14], "reason": "best haul"}
    assert [(agent, *rest) for agent, _, *rest in played(table)] == [
        ("player_0", 1.0, True, False, {"outcome": outcome}),
        ("player_1", 0.0, True, False, {"outcome": outcome}),
    ]


def test_the_turn_limit_truncates():
    table = env("fishy", max_turns=1)
    table.reset(options={"position": last_cast()})
    play(table, "pass")
    assert [step[2:5] for step in played(table)] == [(0.0, False, True)] * 2


def test_a_position_that_chance_alone_ends_still_pays_its_winner():
    table = env("fishy", rules={"spinner": ["south"]})
    table.reset(options={"position": last_cast() | {"crocodile": "c2", "pending": None}})
    # 20 for the crocodile, 19 for player 1
    assert [step[2:4] for step in played(table)] == [(0.0, True)] * 2
    won = {"hauls": [{"blue": 9, "red": 2, "orange": 5}, {"yellow": 7}], "eaten": {}}
    table.reset(options={"position": last_cast() | won | {"crocodile": "c2", "pending": None}})
    assert [step[2:4] for step in played(table)] == [(1.0, True), (0.0, True)]


@pytest.mark.parametrize("action", [0, -1, 10**6, None, "pass", 1.5])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    table = env("fishy", shaped=True)
    table.reset(options={"position": last_cast()})
    before = pickle.dumps(table)
    with pytest.raises(IllegalAction):
        table.step(action)
    assert pickle.dumps(table) == before


@pytest.mark.parametrize(("name", "players"), [("fishy", 3), ("nemo", 2), ("nemesis", 2)])
def test_shaped_rewards_are_the_sum_of_their_parts_and_add_up_to_the_progress(name, players):
    table = env(name, players=players, shaped=True, max_turns=3 if name == "nemesis" else 200)
    table.reset(seed=5)
    observer, earned = table.game.observer(), dict.fromkeys(table.agents, 0.0)

    def worth(seat):
        progress = observer.progress(table.game_state, seat)
        return sum(weight * progress[part] for part, weight in observer.weights.items())

    start = [worth(seat) for seat in range(players)]
    for agent, _, reward, _, _, info in played(table):
        assert reward == pytest.approx(sum(info["reward_parts"].values()))
        earned[agent] += reward
    gained = [worth(at) - start[at] + won for at, won in enumerate(table.game_state.returns())]
    assert any(gained)
    assert list(earned.values()) == pytest.approx(gained)


def test_weights_can_be_changed():
    table = env("fishy", shaped={"points": 2, "win": 100})
    table.reset(options={"position": last_cast()})
    play(table, "pick c1", "to dock")
    _, reward, _, _, info = table.last()
    assert (reward, info["reward_parts"]) == (110, {"win": 100, "points": 10})


@pytest.mark.parametrize("auto_pay", [False, True])
def test_with_automatic_payment_nobody_is_asked_to_pay(auto_pay):
    table = env("nemesis", auto_pay=auto_pay, max_turns=2)
    table.reset(seed=1)
    steps = {table.game_state.view(0)["step"] for _ in played(table)}
    assert "declare" in steps
    assert ("pay" in steps) != auto_pay


def test_a_seed_fixes_the_episodes_that_follow_it():
    def ponds(seed):
        table, found = env("fishy"), []
        for seeded in (seed, None):
            table.reset(seed=seeded)
            play(table, "dock south", "dock west")
            found.append(str(table.game_state))
        return found

    assert ponds(1) == ponds(np.int64(1))
    assert len({*ponds(1), *ponds(2)}) == 4


@pytest.mark.parametrize("copier", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_plays_on_alike(copier):
    table = raw_env("nemo", max_turns=10, shaped=True)
    table.reset(seed=4)
    play(table, "start a1", "start c1")
    ours, theirs = (
        [(seen["observation"].tobytes(), *rest) for _, seen, *rest in played(it)]
        for it in (copier(table), table)
    )
    assert ours == theirs


def test_observations_are_the_callers_to_keep_and_to_change():
    table = env("nemo")
    table.reset(seed=1)
    first = table.observe("player_0")
    kept = copy.deepcopy(first)
    first["observation"][:] = first["action_mask"][:] = 0
    assert all((table.observe("player_0")[key] == kept[key]).all() for key in kept)


def test_slices_labels_and_split_agree():
    table = env("fishy")
    table.reset(options={"position": last_cast()})
    row = table.observe("player_1")["observation"]
    parts = table.split(row)
    assert parts["hauls"].tolist() == [[0, 7, 0, 0], [9, 0, 0, 2]]
    assert np.argwhere(parts["piles"]).tolist() == [[0, 2, 0, 3]]
    assert row[table.observation_labels.index("piles[1, c, top, red]")] == 1
    assert [*np.concatenate([row[it] for it in table.observation_slices.values()])] == [*row]
    assert table.split(np.stack([row] * 3))["piles"].shape == (3, 5, 5, 4, 4)
    with pytest.raises(GamenightError, match=f"array of {len(row)} numbers"):
        table.split(table.observe("player_1"))


def test_it_renders_what_a_spectator_sees(capsys):
    table = env("nemesis", render_mode="ansi", characters=["scout", "pilot"])
    table.reset(seed=1)
    assert table.render().startswith(f"{table.game_state}\nPlayer 1")
    table = env("fishy", render_mode="human")
    table.reset(options={"position": last_cast()})
    play(table, "pick c1", "to dock")
    frames = capsys.readouterr().out
    assert frames.count("┌") == 3
    assert f"{table.game_state}\nPlayer 1 wins" in frames


def test_it_renders_to_output_in_a_windows_code_page(monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr("sys.stdout", output)
    env("fishy", render_mode="human").reset(seed=1)
    assert b"Player 1" in output.buffer.getvalue()


def test_it_is_registered_under_a_versioned_id():
    table = pettingzoo.make("aec", "gamenight/nemo-v0", players=3)
    assert (str(table.unwrapped), table.max_num_agents) == ("gamenight_nemo_v0", 3)


@pytest.mark.parametrize(
    ("name", "settings", "complaint"),
    [
        ("fishey", {}, "Did you mean 'fishy'"),
        ("fishy", {"player": 3}, "Did you mean 'players'"),
        ("fishy", {"render_mode": "rgb_array"}, "Choose from: ansi, human"),
        ("fishy", {"shaped": "yes"}, "shaped is True, False or a dict"),
        ("fishy", {"shaped": {"point": 1}}, "Did you mean 'points'"),
        ("fishy", {"shaped": {"win": float("nan")}}, "must be a number"),
        ("fishy", {"auto_pay": "no"}, "auto_pay is True or False"),
    ],
)
def test_bad_settings_are_refused(name, settings, complaint):
    with pytest.raises(GamenightError, match=complaint):
        env(name, **settings)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"postion": last_cast()}, "To start from a position"),
        ("pond.json", "To start from a position"),
        (last_cast(), "To start from a position"),
        ({"position": "c1"}, "A position of this game is an object"),
        ({"position": last_cast() | {"eaten": {}}}, "0 orange fish"),
        ({"position": last_cast() | {"turn": 5000, "pending": None}}, "The game is over"),
    ],
)
def test_a_bad_reset_leaves_the_episode_as_it_was(options, complaint):
    table = raw_env("fishy")
    table.reset(seed=1)
    play(table, "dock south")
    before = pickle.dumps(table)
    with pytest.raises(GamenightError, match=complaint):
        table.reset(seed=2, options=options)
    assert pickle.dumps(table) == before
