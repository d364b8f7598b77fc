import pickle
from contextlib import closing
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from gamenight import Bot, GamenightError, IllegalAction, Match
from gamenight.adapters.gymnasium import env
from tests.adapters.settings import last_cast, short_and_whole_games, short_games
from tests.games.nemesis.story import aboard, pilot, scout, soldier
from tests.lab.bench import Lucky
from tests.talkers import Echo, Looker


def played(table, seed=0):
    """What `step` gives, to the end of a random episode."""
    rng, done = Random(seed), False
    while not done:
        result = table.step(rng.choice(np.flatnonzero(table.action_masks())))
        done = result[2] or result[3]
        yield result


def play(table, *texts):
    return [table.step(table.action_labels.index(text)) for text in texts][-1]


class Watcher(Bot):
    """Takes its first option, and notes what it was asked."""

    def __init__(self):
        super().__init__()
        self.asked = []

    def choose(self, perspective):
        self.asked.append((perspective.seat, perspective.view().get("step")))
        return np.int64(perspective.legal_actions()[0])


@short_and_whole_games
def test_gymnasiums_own_check_passes(name, options):
    check_env(env(name, **options))
    if "max_turns" not in options:
        check_env(env(name, seat=None, shaped=True, auto_pay=True, render_mode="ansi", **options))


@short_games
def test_the_masks_are_the_legal_set_in_any_seat(name, options):
    table = env(name, seat=options["players"] - 1, opponents="random", **options)
    table.reset(seed=1)
    for observation, _, terminated, truncated, info in played(table):
        legal = table.game_state.legal_actions(table.seat)
        assert bool(legal) != (terminated or truncated)
        assert list(np.flatnonzero(info["action_mask"])) == legal
        assert list(np.flatnonzero(table.action_masks())) == legal
        assert observation in table.observation_space
        assert not info["illegal_action"]
    assert truncated == (info["outcome"]["reason"] == "turn limit") != terminated
    with pytest.raises(gymnasium.error.ResetNeeded):
        table.step(0)


@pytest.mark.parametrize("action", [0, -1, 10**6, np.int64(1)])
def test_an_illegal_action_changes_nothing_and_is_flagged(action):
    table = env("fishy", shaped=True)
    first, _ = table.reset(seed=1, options={"position": last_cast()})
    before = pickle.dumps(table)
    observation, reward, terminated, truncated, info = table.step(action)
    assert (reward, terminated, truncated, info["illegal_action"]) == (0, False, False, True)
    assert (observation == first).all()
    assert pickle.dumps(table) == before


def test_what_is_no_integer_is_no_action():
    table = env("fishy")
    table.reset()
    with pytest.raises(IllegalAction, match="An action is an integer"):
        table.step("dock south")


def test_a_win_pays_one_and_shaping_adds_its_parts():
    for shaped, reward, parts in [
        (False, 1, None),
        (True, 1 + 5 / 53, {"win": 1, "points": 5 / 53}),
    ]:
        table = env("fishy", shaped=shaped)
        table.reset(options={"position": last_cast()})
        _, paid, terminated, truncated, info = play(table, "pick c1", "to dock")
        assert (paid, terminated, truncated) == (pytest.approx(reward), True, False)
        assert info.get("reward_parts") == (parts and pytest.approx(parts))


def test_a_seed_fixes_the_dice_the_bots_and_the_seat():
    def episodes(seed):
        table, found = env("fishy", players=3, seat=None, max_turns=9), []
        for seeded in [seed, *[None] * 7]:
            table.reset(seed=seeded)
            found.append((table.seat, *[step[0].tobytes() for step in played(table)]))
        return found

    assert episodes(1) == episodes(1) != episodes(2)
    assert {seat for seat, *_ in episodes(1)} == {0, 1, 2}


def test_your_own_bots_take_the_other_seats_in_order_and_pay_for_themselves():
    first, last = Watcher(), Watcher()
    table = env("nemesis", players=3, seat=1, opponents=[first, last], auto_pay=True, max_turns=1)
    table.reset(seed=1)
    steps = {table.game_state.view(1)["step"] for _ in played(table)}
    assert [{seat for seat, _ in bot.asked} for bot in (first, last)] == [{0}, {2}]
    assert (0, "pay") in first.asked
    assert "declare" in steps
    assert "pay" not in steps


def test_an_agent_that_is_never_asked_is_told_so():
    table = env("fishy", seat=1, max_turns=1)
    with pytest.raises(GamenightError, match="ended before seat 1 had a decision"):
        table.reset(options={"position": last_cast()})


def test_it_renders_the_agents_own_view():
    table = env("nemesis", characters=["scout", "pilot"], render_mode="ansi")
    table.reset(seed=1)
    picture = table.game.narrator().picture(table.game_state.view(0), ["Player 1", "Player 2"])
    assert picture != str(table.game_state)
    assert table.render().startswith(picture)


def test_it_is_made_by_its_id_and_runs_in_a_vector():
    with closing(gymnasium.make_vec("gamenight/fishy-v0", 2, max_turns=4, shaped=True)) as tables:
        _, info = tables.reset(seed=1)
        ended = 0
        for _ in range(20):
            _, _, _, truncated, info = tables.step(info["action_mask"].argmax(axis=1))
            ended += truncated.sum()
            assert not info["illegal_action"].any()
        assert ended > 2
    made = gymnasium.make("gamenight.adapters.gymnasium:gamenight/nemo-v0", players=3)
    made.reset()
    assert made.get_wrapper_attr("action_masks")().sum() == 4


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"opponents": "casul"}, "Did you mean 'casual'"),
        ({"opponents": "human"}, "no Fishy Tactics bot 'human'"),
        ({"opponents": ["casual", "casual"]}, "one bot or a list of 1"),
        ({"opponents": 3}, "a bot's name or a Bot"),
        ({"opponent": "casual"}, "no option 'opponent'. Did you mean 'opponents'"),
        ({"shape": True}, "Did you mean 'shaped'. Choose from: players, max_turns, seat"),
        ({"seat": 2}, "seats run from 0 to 1"),
    ],
)
def test_bad_settings_are_refused(settings, complaint):
    with pytest.raises(GamenightError, match=complaint):
        env("fishy", **settings)


def test_bots_speak_and_hear_as_in_a_match(monkeypatch):
    state = aboard(scout(), pilot(), soldier()).state
    monkeypatch.setattr(type(state.game), "bots", lambda _: {"looker": Looker, "echo": Echo})
    match = Match(state.game, ["looker", "echo", "human"], position=state.position(), seed=1)
    match.play_bots()
    table = env("nemesis", **state.game.options, seat=2, opponents=["looker", "echo"])
    for _ in range(2):
        table.reset(seed=1, options={"position": state.position()})
        assert table.claims() == match.claims()
    heard = [it["claim"] for it in table.claims() if it["seat"] == 1]
    assert heard == ["plan explore", "health infected"]
    assert pickle.loads(pickle.dumps(table)).claims() == match.claims()
    table = env("fishy", seat=1)
    table.reset(seed=1)
    assert table.claims() == []


def test_a_seed_fixes_an_opponent_that_is_given_as_a_class():
    def episode():
        table = env("fishy", opponents=Lucky, max_turns=10)
        table.reset(seed=1)
        while not table.game_state.is_terminal():
            table.step(table.action_masks().argmax())
        return table.game_state

    assert episode() == episode()
