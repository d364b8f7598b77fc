"""The C model that trains Nemo's expert agrees with the engine, with casual and with the expert."""

import ctypes
import shutil
from ctypes import Structure, byref, c_bool, c_int, c_uint8, c_uint16, c_uint64
from random import Random

import pytest

import gamenight
from gamenight.games.nemo.bots.heuristic import Casual
from gamenight.games.nemo.bots.value_net.features import Encoder
from gamenight.games.nemo.bots.value_net.network import FILE, ValueNetwork, load_network
from gamenight.games.nemo.components import TILE_FACES
from gamenight.games.nemo.steps import AT, DEAL, DRAW, REMOVE, START, SWIM, TILE, TILE_DIE
from training.nemo import model
from training.nemo.__main__ import main

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")

GAME = gamenight.load("nemo", players=2, max_turns=60)
BOARD = GAME.board
OWN, RIVAL = 0, 1
GAMES = 10
WATCHES_CASUAL = pytest.mark.skipif(gamenight.compiled, reason="a compiled bot has no subclasses")


class Sewer(Structure):
    _fields_ = (
        ("stacks", c_uint64 * 56),
        ("sets", c_uint64 * 5),
        ("shapes", c_uint8 * 70),
        ("pawns", c_uint8 * 2),
        ("hands", c_uint8 * 8),
        ("box", c_uint8 * 4),
    )


class Change(Structure):
    _fields_ = (("space", c_int), ("shape", c_int))


class Choices(Structure):
    _fields_ = (("count", c_int), ("least", c_int), ("changes", Change * (56 * 11)))


class Reach(Structure):
    _fields_ = (("count", c_int), ("spaces", c_uint8 * 70), ("steps", c_uint8 * 70))


class Candid(Casual):
    """Keeps the choices between which casual last drew lots."""

    def _any(self, choices):
        self.equals = choices
        return super()._any(choices)


@pytest.fixture(scope="module")
def c(tmp_path_factory):
    loaded = model.load(tmp_path_factory.mktemp("model"), 1, ("-O1",))
    model.weights(loaded)[:] = model.unpack((GAME.folder() / FILE).read_bytes())
    return loaded


@pytest.fixture(scope="module")
def positions(c):
    """Each step of some seeded games, in the engine and as the model has followed it."""
    found = []
    for seed in range(GAMES):
        rng, state, sewer = Random(seed), GAME.new_initial_state(), Sewer()
        bots = [Casual(rng), gamenight.make_bot("random", seed)]
        while state.step == START:
            state.apply_action(rng.choice(state.legal_actions()))
        c.begin(byref(sewer), *state.pawns)
        while not state.is_terminal():
            found.append((state.clone(), Sewer.from_buffer_copy(sewer)))
            if state.is_chance_node():
                action = state.sample_chance(rng)
            else:
                action = bots[rng.random() < 0.2].choose(state.perspective(state.player))
            follow(c, sewer, state, action)
            state.apply_action(action)
    return found


def follow(c, sewer, state, action):
    if state.step in (DEAL, DRAW):
        c.draw(byref(sewer), state.player, action - BOARD.draw_id)
    elif state.step == AT:
        c.change(byref(sewer), state.player, Change(action - BOARD.at_id, state.held))
    elif state.step == REMOVE:
        c.change(byref(sewer), state.player, Change(action - BOARD.remove_id, 0))
    elif state.step == SWIM and action != BOARD.stay_id:
        sewer.pawns[state.player] = action - BOARD.swim_id


def at(positions, *steps, seat=None):
    some = [it for it in positions if it[0].step in steps and seat in (None, it[0].player)]
    assert len(some) > 20
    return some


def test_it_has_the_same_dice_and_starts(c):
    def table(name, length):
        return list((ctypes.c_int * length).in_dll(c, name))

    assert table("FACE_SIXTHS", 5) == [GAME.rules["tile_die"].count(it) for it in TILE_FACES]
    assert table("ROLL_SIXTHS", 5) == [GAME.rules["move_die"].count(it) for it in range(5)]
    assert table("STARTS", 4) == BOARD.starts


def test_its_tiles_move_as_the_engines_do(positions):
    for state, sewer in positions:
        assert list(sewer.shapes) == state.openings
        assert list(sewer.hands) == state.hands
        assert list(sewer.box) == state.box


def test_its_pawns_reach_the_same_spaces(c, positions):
    for state, sewer in at(positions, TILE, SWIM):
        reach = Reach()
        c.flow(byref(sewer), state.player, state.move_face, byref(reach))
        assert reach.spaces[: reach.count] == list(state.reach())


@WATCHES_CASUAL
def test_its_casual_draws_lots_between_the_same_tiles(c, positions):
    for state, sewer in at(positions, TILE, REMOVE, seat=RIVAL):
        bot, best, lays = Candid(Random(0)), Choices(), state.step == TILE
        bot.choose(state.perspective(RIVAL))
        c.casual_changes(byref(sewer), c_bool(lays), state.laid, state.move_face, byref(best))
        assert sorted((it.space, it.shape) for it in best.changes[: best.count]) == sorted(
            (space, shape if lays else 0) for space, shape in bot.equals
        )


@WATCHES_CASUAL
def test_its_casual_draws_lots_between_the_same_swims(c, positions):
    for state, sewer in at(positions, SWIM, seat=RIVAL):
        bot, stops = Candid(Random(0)), (c_int * 70)()
        bot.choose(state.perspective(RIVAL))
        count = c.casual_swims(byref(sewer), state.move_face, stops)
        assert stops[:count] == bot.equals


def test_the_expert_sees_and_judges_as_it_was_trained_to(c, positions):
    for state, sewer in at(positions, TILE_DIE, DRAW):
        is_rival_next, features = state.player == RIVAL, (c_uint16 * 160)()
        seen = Encoder(state, []).features(OWN, *state.pawns, is_rival_next)
        count = c.features_of(byref(sewer), state.player, features)
        assert sorted(seen) == sorted(features[:count])
        assert load_network(GAME.folder()).chance(seen, is_rival_next) == pytest.approx(
            c.worth_of(byref(sewer), state.player), abs=1e-4
        )


@pytest.mark.lengthy
def test_a_short_training_learns_that_it_is_good_to_be_in_front(tmp_path):
    main([str(tmp_path / "weights.bin"), "--games", "2000"])
    learned, state = ValueNetwork((tmp_path / "weights.bin").read_bytes()), GAME.new_initial_state()
    front, back = BOARD.grid.names.index("c8"), BOARD.grid.names.index("g1")
    state.hands = [1, 1, 1, 0] * 2
    encoder = Encoder(state, [front, back])
    assert learned.chance(encoder.features(OWN, front, back, True), True) > 0.7
    assert learned.chance(encoder.features(OWN, back, front, True), True) < 0.3
