"""The expert finds the move that wins or saves the game, and says why."""

from random import Random

import pytest

import gamenight
from benchmarks.sampling import series
from gamenight.games.nemo.bots.distances import LOST, MEND, Layouts
from gamenight.games.nemo.bots.reasons import reason
from gamenight.games.nemo.bots.value_net.features import Encoder
from gamenight.games.nemo.bots.value_net.network import has_network, load_network
from tests.games.nemo.sewer import new_game, only, sewer


def turn(game):
    """Lets the expert finish the turn, and gives each of its steps with the reason."""
    bot, state, said = gamenight.make_bot("expert", 1), game.state, {}
    while not state.at_rest():
        if state.is_chance_node():
            state.apply_action(state.legal_actions()[0])
            continue
        seen = state.perspective(state.current_player())
        action = bot.choose(seen)
        said[state.action_to_string(action)] = bot.explain(seen, action)
        state.apply_action(action)
    return said


def test_it_wins_with_one_tile():
    game = sewer("~H~ ... .S. S..", "b2 a1", hand="straight").roll(1, 2)
    why = "This straight on b3 opens your way, and your roll is enough to swim HOME."
    assert turn(game) == {"tile NS": why, "at b3": why, "swim b4": "Swimming HOME wins the game."}


def test_it_wins_with_two_tiles_where_a_longer_way_is_whole():
    board = "~~H~~ │.... │.... └─┴.. S...S"
    game = sewer(board, "c2 e1", hand="straight straight bend").roll(2, 3)
    turn(game)
    assert game.outcome[0] == [1]


def test_it_wins_by_a_lay_and_a_removal_together():
    game = sewer(".H. .│. ... .S. S..", "b2 a1", hand="straight", b4="EW").roll("1/X", 3)
    assert list(turn(game)) == ["tile NS", "at b3", "remove b4", "swim b5"]


def test_it_covers_a_tile_that_it_needs_and_would_have_to_remove():
    game = sewer(".H. .║. .S. S..", "b2 a1", hand="straight").roll("1/X", 2)
    assert list(turn(game)) == ["tile NS", "at b3", "swim b4"]


def test_it_blocks_a_rival_who_is_about_to_win():
    game = sewer("~~~H~ ...│. ...S. ..... S....", "a1 d3", hand="straight").roll(1, 0)
    assert turn(game)["at d4"] == (
        "This straight on d4 gets in the way of your rival, who is 2 steps from HOME."
    )
    assert game.stacks == {"d4": "EW"}


def test_it_takes_away_the_tile_that_a_rival_is_about_to_win_by():
    game = sewer("~~~H~ ...║. ...S. .══.═ S....", "a1 d3").roll("X", 0)
    assert list(turn(game)) == ["remove d4"]


def test_of_three_rivals_it_blocks_the_one_in_front():
    board = "~~~H~~~ .│.│.│. .│.S.│. .│...│═ .│...│═ SS...S."
    game = sewer(board, "a1 b1 d4 f1", hand="straight").roll(1, 0)
    assert "in the way of the player on d4" in turn(game)["at d5"]


def test_it_swims_into_the_ocean_where_no_tile_can_stop_it():
    game = sewer("~~H ~~~ │.. S.S", "a1 c1").roll(0, 2)
    assert turn(game) == {
        "swim a3": "Swimming to a3 leaves 3 steps of open ocean, where no tile can stop you."
    }


def test_a_hint_counts_the_steps_saved_where_no_gap_is_mended():
    state = sewer("H.. ├┐. ││. ├┘. S.S", "a1 c1", a3="EW").roll("X", 0).state
    assert reason(state, state.legal_actions()[0]) == (
        "Taking the tile off a3 makes your way HOME 2 steps shorter."
    )


def test_its_network_is_only_for_the_game_that_it_was_learned_from():
    assert has_network(gamenight.load("nemo", players=2))
    assert not has_network(gamenight.load("nemo", players=3))
    assert not has_network(gamenight.load("nemo", players=2, rules={"hand": 2}))


@pytest.mark.parametrize("is_rival_next", [False, True])
def test_its_network_favours_the_pawn_in_front(is_rival_next):
    state = sewer(pawns="c8 g1").state
    encoder, network, (front, back) = (
        Encoder(state, []),
        load_network(state.game.folder()),
        state.pawns,
    )
    assert network.chance(encoder.features(0, front, back, is_rival_next), is_rival_next) > 0.9
    assert network.chance(encoder.features(1, back, front, is_rival_next), is_rival_next) < 0.1


def test_in_the_standard_game_it_wins_with_one_tile():
    game = sewer(pawns="d7 g1", hand="straight", d7="NS").roll(1, 3)
    turn(game)
    assert game.outcome[0] == [1]


def test_in_the_standard_game_it_blocks_a_rival_who_is_about_to_win():
    game = sewer(pawns="b7 d7", hand="straight", b7="NS", d7="NS", d8="NS").roll(1, 0)
    turn(game)
    assert game.stacks["d8"] == "NS EW"


def test_in_the_standard_game_it_never_dawdles_in_the_ocean():
    game = sewer(pawns="a9 g1").roll(0, 3)
    turn(game)
    assert game.pawns.split()[0] in ("c10", "d9")


def test_in_the_standard_game_it_wins_with_two_tiles():
    game = sewer(pawns="d6 g1", hand="straight tee", d6="NS").roll(2, 4)
    turn(game)
    assert game.outcome[0] == [1]


def test_it_plans_afresh_when_its_turn_has_not_gone_as_it_meant():
    bot = gamenight.make_bot("expert", 1)
    for hand in ("straight", "bend", "cross"):
        game = sewer(hand=hand).roll(1, 2)
        assert bot.choose(game.state.perspective(0)) in game.state.legal_actions()
    game.play("tile NESW", "at g8", "draw bend", "draw bend", "draw bend")
    assert game.state.action_to_string(bot.choose(game.state.perspective(0))) in game.offered


@pytest.mark.parametrize(("rival", "start"), ["ac", "ca", "eg", "ge"])
def test_in_the_standard_game_it_starts_beside_its_rival(rival, start):
    state = new_game(players=2).play(f"start {rival}1").state
    action = gamenight.make_bot("expert", 1).choose(state.perspective(1))
    assert state.action_to_string(action) == f"start {start}1"


@pytest.mark.parametrize("seed", [3, 16])  # in which it can stand in casual's only way
def test_in_the_standard_game_it_does_not_hold_a_rival_up_for_ever(seed):
    match = gamenight.Match(gamenight.load("nemo", players=2), ["expert", "casual"], seed=seed)
    match.play_bots()
    assert match.state.turn < 40


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, {}),
        (2, {"tile_die": ["1/X"]}),
        (3, {"move_die": [1], "hand": 1}),
        (2, only(bend=20)),
        (2, only(straight=20)),
        (4, only(straight=2, bend=2, tee=2, cross=2)),
        (2, {"board": "~~H~~ ..... ..... S...S", "move_die": [20]}),
        (2, {"board": "H . S . S"}),
    ],
    ids=["none", "1/X", "slow", "bends", "straights", "few tiles", "bare", "one lane"],
)
def test_no_house_rule_stalls_it(players, rules):
    game = gamenight.load("nemo", rules=rules, players=players, max_turns=500)
    (played,) = series(game, ["expert:playouts=1"] * players, 1, 1)
    assert played.outcome.reason == "reached home"


@pytest.mark.parametrize("rules", [{}, only(bend=20), only(straight=20)], ids=str)
def test_a_cheapest_way_is_one_that_the_games_tiles_could_open(rules):
    game, rng, checked = gamenight.load("nemo", rules=rules, max_turns=40), Random(1), 0
    state, board, layouts = game.new_initial_state(), game.board, Layouts(game.board)
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    distances = layouts.distances(layouts.layout(state))
    for space in filter(state.openings.__getitem__, board.sewer):
        way, openings = distances.way(space), state.openings.copy()
        whole = board.flow(openings, space, board.grid.size)
        if board.home in whole:
            assert way.cost <= len(board.path(whole, board.home)) - 1
        if way.cost == LOST:
            continue
        assert way.cost == way.steps + MEND * len(way.gaps)
        for crossed, _, needs in way.crossings:
            if rules and needs.bit_count() == 2 and state.openings[crossed] & needs != needs:
                assert (needs in (5, 10)) == bool(game.rules["tiles"]["straight"])
            openings[crossed] |= needs
        assert board.home in board.flow(openings, space, way.steps)
        checked += 1
    assert checked > 5
