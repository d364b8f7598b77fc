import copy
import os
import pickle
import subprocess
import sys
from importlib import import_module
from random import Random

import numpy as np
import pytest

from gamenight import GamenightError, IllegalAction
from tests.adapters.settings import LONG, last_cast, short_and_whole_games, short_games
from tests.smugglers import Smugglers

# open_spiel has no wheel for some platforms. CI must have it.
pyspiel = (import_module if os.environ.get("CI") else pytest.importorskip)("pyspiel")
observation = import_module("open_spiel.python.observation")
ismcts = import_module("open_spiel.python.algorithms.ismcts")
mcts = import_module("open_spiel.python.algorithms.mcts")
import_module("gamenight.adapters.openspiel.game").register(Smugglers)

Type = pyspiel.GameType


def load(name, **options):
    return pyspiel.load_game(f"gamenight_{name}", options)


def walk(game, seed, choose=None):
    """The states of a game, which is random unless `choose` takes the decisions."""
    state, rng = game.new_initial_state(), Random(seed)
    while not state.is_terminal():
        yield state
        if state.is_chance_node():
            state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            state.apply_action(choose(state) if choose else rng.choice(state.legal_actions()))
    yield state


def playouts(options, rng):
    """A whole game has up to thousands of steps, too many to play out at each of them."""
    return mcts.RandomRolloutEvaluator(1, rng, max_length=None if "max_turns" in options else 10)


def after(game, *texts):
    state = game.new_initial_state()
    for text in texts:
        state.apply_action(state.string_to_action(text))
    return state


@short_and_whole_games
def test_openspiels_own_test_passes(name, options):
    pyspiel.random_sim_test(load(name, **options), 1, serialize=True, verbose=False)


@pytest.mark.parametrize(
    ("text", "information", "utility", "players"),
    [
        ("fishy", "PERFECT", "GENERAL_SUM", 2),
        ("nemo(players=4)", "PERFECT", "GENERAL_SUM", 4),
        ("nemesis", "IMPERFECT", "GENERAL_SUM", 2),
        ("nemesis(mode=coop,players=3)", "IMPERFECT", "IDENTICAL", 3),
        ("nemesis(mode=solo)", "IMPERFECT", "IDENTICAL", 1),
        ("nemesis(players=1)", "IMPERFECT", "IDENTICAL", 1),
        ("nemesis(characters=scout+pilot+captain)", "IMPERFECT", "GENERAL_SUM", 3),
    ],
)
def test_a_game_has_its_true_type_and_loads_again_from_its_name(
    text, information, utility, players
):
    game = pyspiel.load_game(f"gamenight_{text}")
    kind = game.get_type()
    assert kind.information == getattr(Type.Information, f"{information}_INFORMATION")
    assert kind.utility == getattr(Type.Utility, utility)
    assert kind.chance_mode == Type.ChanceMode.EXPLICIT_STOCHASTIC
    assert game.num_players() == game.get_parameters()["players"] == players
    assert game.max_move_number() > game.max_game_length() > 0
    assert pyspiel.load_game(str(game)).engine == game.engine


def test_openspiel_can_make_it_zero_sum():
    game = pyspiel.load_game("zerosum(game=gamenight_nemo())")
    *_, state = walk(game, 1)
    assert sorted(state.returns()) == [-0.5, 0.5]
    pyspiel.random_sim_test(
        pyspiel.load_game("zerosum(game=gamenight_nemo(max_turns=3))"), 1, False, False
    )


def test_house_rules_load_from_any_path_and_survive_serialising(tmp_path):
    path = tmp_path / "red (x2), 100%=more.toml"
    path.write_text("[points]\nred = 10")
    game = load("fishy", rules=str(path))
    text = pyspiel.serialize_game_and_state(game, after(game, "dock west"))
    again, state = pyspiel.deserialize_game_and_state(text)
    assert again.engine.rules["points"]["red"] == 10
    assert state.engine == after(game, "dock west").engine


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("nemo", 'board = "~H~ .|. S.S"\ntile_die = ["1/X"]'),
        ("nemesis", "[costs.basic]\nmove = 2"),
        ("fishy", "steal_on = 6"),
    ],
)
def test_a_copy_keeps_its_rules_whatever_becomes_of_the_file(tmp_path, name, text):
    path = tmp_path / "house.toml"
    path.write_text(text)
    game = load(name, rules=str(path))
    state = game.new_initial_state()
    path.write_text("spoilt")
    serialised = pyspiel.serialize_game_and_state(game, state)
    for twin in (
        copy.copy(game),
        copy.deepcopy(game),
        pickle.loads(pickle.dumps(game)),
        pickle.loads(pickle.dumps(state)).get_game(),
        pyspiel.deserialize_game_and_state(serialised)[0],
        pyspiel.load_game(f"gamenight_{name}", game.get_parameters()),
    ):
        assert (twin.engine, str(twin)) == (game.engine, str(game))
    wrapped = pickle.loads(pickle.dumps(pyspiel.load_game(f"zerosum(game={game})")))
    assert str(wrapped.new_initial_state()) == str(state)


def test_bad_input_is_refused_in_the_engines_words():
    with pytest.raises(GamenightError, match="players must be a whole number from 2 to 4"):
        load("fishy", players=9)
    state = after(load("fishy"), "dock west")
    with pytest.raises(IllegalAction, match="That dock is taken"):
        state.apply_action(state.history()[0])
    assert len(state.history()) == 1
    assert state.information_state_string(0) == after(
        load("fishy"), "dock west"
    ).information_state_string(0)


@pytest.mark.parametrize(
    "copier",
    [copy.copy, copy.deepcopy, lambda it: it.clone(), lambda it: pickle.loads(pickle.dumps(it))],
)
def test_a_copy_is_whole_and_independent(copier):
    state = after(load("smugglers"), "draw gold", "draw gem", "draw gem", "draw veto", "goal gem")
    twin, before = copier(state), state.information_state_string(1)
    assert (twin.history(), twin.information_state_string(1)) == (state.history(), before)
    twin.apply_action(twin.legal_actions()[0])
    assert twin.information_state_string(1) != state.information_state_string(1) == before


def test_it_starts_from_a_position_and_pays_the_winner():
    state = load("fishy").state_from_position(last_cast())
    assert (state.legal_actions(1), len(state.legal_actions(0))) == ([], 2)
    for text in ("pick c1", "to dock"):
        state.apply_action(state.string_to_action(text))
    assert (state.returns(), state.rewards()) == ([1, 0], [1, 0])


def test_the_observer_has_the_named_parts():
    game = load("fishy")
    state, observer = game.state_from_position(last_cast()), observation.make_observation(game)
    observer.set_from(state, 1)
    assert observer.dict["hauls"].tolist() == [[0, 7, 0, 0], [9, 0, 0, 2]]
    assert observer.tensor.tolist() == state.observation_tensor(1)
    assert observer.string_from(state, 1) == state.observation_string(1)
    assert pyspiel._Observation(game, game.make_observer({})).has_tensor()


@pytest.mark.parametrize("private", ["NONE", "ALL_PLAYERS"])
def test_a_kind_of_observer_that_is_not_offered_is_none(private):
    kind = pyspiel.IIGObservationType(True, False, getattr(pyspiel.PrivateInfoType, private))
    assert observation.make_observation(load("nemesis"), kind) is None
    assert observation.make_observation(load("fishy"), kind) is not None


def test_twins_differ_only_for_the_seat_that_was_told():
    game = load("smugglers", players=3)
    rest = ["draw gem", "draw gem", "draw gold", "draw gold"]
    goals = ["goal gold", "goal gem", "ship"]
    one = after(game, "draw gold", "draw gem", *rest, "goal gem", *goals, "load gem")
    other = after(game, "draw gold", "draw veto", *rest, "goal gold", *goals, "load veto")
    for seen in ("information_state_string", "observation_string", "observation_tensor"):
        differs = [getattr(one, seen)(seat) != getattr(other, seen)(seat) for seat in range(3)]
        assert differs == [True, False, False]


def test_an_information_state_recalls_what_the_view_has_forgotten():
    game, start = load("smugglers"), ["goal gold", "goal gem"]
    one = after(game, "draw gold", "draw gem", "draw gem", "draw veto", *start)
    other = after(game, "draw gem", "draw gold", "draw gem", "draw veto", *start)
    assert one.observation_string(0) == other.observation_string(0)
    assert one.information_state_string(0) != other.information_state_string(0)


@short_games
def test_memory_only_grows_and_a_resample_keeps_just_the_players_own(name, options):
    game = load(name, **options)
    memories, seen, rng = {}, set(), Random(1)
    for state in walk(game, 1):
        if (seat := state.current_player()) < 0:
            continue
        known = state.information_state_string(seat)
        assert known not in seen
        assert known.startswith(memories.get(seat, ""))
        seen.add(known)
        memories[seat] = known.removesuffix(state.observation_string(seat))
        if rng.random() < 0.2:
            twin = state.resample_from_infostate(seat, rng.random)
            assert twin.information_state_string(seat) == known
            assert twin.observation_tensor(seat) == state.observation_tensor(seat)
            assert (twin.legal_actions(), twin.history()) == (state.legal_actions(), [])
            for other in set(range(game.num_players())) - {seat}:
                assert twin.information_state_string(other) == twin.observation_string(other)


def test_resamples_vary_and_follow_the_sampler():
    state = after(load("smugglers"), "draw gold", "draw gem", "draw gem", "draw veto")

    def hands(seed):
        sampler = pyspiel.UniformProbabilitySampler(seed, 0.0, 1.0)
        return [state.resample_from_infostate(0, sampler).observation_string(1) for _ in range(20)]

    assert hands(1) == hands(1)
    assert len(set(hands(1))) > 3


@short_and_whole_games
def test_mcts_finishes_a_game(name, options):
    game, rng = load(name, **options), np.random.RandomState(1)
    bot = mcts.MCTSBot(game, 2, 2, playouts(options, rng), random_state=rng)
    *_, state = walk(game, 1, bot.step)
    assert state.is_terminal()
    assert "max_turns" in options or state.engine.outcome().reason != "turn limit"


def test_mcts_finds_the_winning_move():
    game, rng = load("fishy"), np.random.RandomState(1)
    close = {
        "hauls": [{"blue": 5, "red": 2}, {"blue": 4, "yellow": 7}],
        "pending": {"step": "to", "roll": 1, "picked": "c1"},
    }
    state = game.state_from_position(last_cast() | close)
    bot = mcts.MCTSBot(game, 2, 100, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    assert state.action_to_string(bot.step(state)) == "to dock"


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("smugglers", {}),
        ("nemesis", {"max_turns": 1}),
        pytest.param("nemesis", {"mode": "solo"}, marks=LONG),
        pytest.param("nemesis", {"mode": "coop"}, marks=LONG),
        pytest.param("nemesis", {"players": 3, "intruder_player": True}, marks=LONG),
    ],
)
def test_ismcts_finishes_a_game(name, options):
    game, rng = load(name, **options), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, playouts(options, rng), 2, 6, random_state=rng)
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)  # the bot's own has no seed
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, sampler))
    *_, state = walk(game, 1, bot.step)
    assert (state.engine.outcome().reason == "turn limit") == ("max_turns" in options)


def test_python_ends_cleanly_with_the_games_registered():
    code = (
        "import gamenight.adapters.openspiel, pyspiel; game = pyspiel.load_game('gamenight_nemo')"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
