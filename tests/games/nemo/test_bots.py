"""How casual and gentle lay, remove and swim."""

from random import Random

import pytest

import gamenight
from benchmarks.sampling import series
from gamenight.games.nemo.route import Route
from tests.games.nemo.sewer import only, sewer

BOTH = pytest.mark.parametrize("bot", ["casual", "gentle"])

# Three lanes, too far apart to share. Each is whole, and its one tile could be removed.
LANES = """
    ~~~~H~~~~
    ║...║...║
    │...│...│
    │...│...│
    │...│...│
    S...S...S
"""


@BOTH
def test_it_mends_its_own_pipe(bot):
    game = sewer(
        """
        ~H~~~~~
        .│.....
        .┘.....
        │......
        S.....S
        """,
        pawns="a1 g1",
        hand="straight bend",
    )
    assert game.roll(1, 0).choices(bot, 2) == {"tile ES, at a3"}


@BOTH
def test_it_uncovers_its_own_pipe(bot):
    game = sewer(pawns="c1 g1", c2="EW", a8="NS").roll("X", 0)
    assert game.choices(bot) == {"remove c2"}


@BOTH
def test_it_swims_as_far_as_it_can_toward_home_and_not_into_a_dead_end(bot):
    game = sewer(
        """
        H~~~
        │...
        │...
        ├──┐
        S..S
        """,
        pawns="a1 d1",
    )
    assert game.roll(0, 3).choices(bot) == {"swim a4"}


@BOTH
def test_it_stays_sooner_than_swim_back(bot):
    assert sewer(pawns="c3 g1").roll(0, 2).choices(bot) == {"stay"}


@BOTH
def test_it_backs_off_a_tile_that_must_be_replaced(bot):
    game = sewer("H. ╗. │. SS", pawns="a3 b1").roll(0, 1)
    assert game.choices(bot) == {"swim a2"}


@BOTH
def test_it_swims_home_when_it_can(bot):
    assert sewer(pawns="c8 g1").roll(0, 4).choices(bot) == {"swim d10"}


@BOTH
def test_it_lays_the_tile_that_wins(bot):
    game = sewer(pawns="d7 b8", hand="straight", d7="NS").roll(1, 3)
    assert game.choices(bot, 2) == {"tile NS, at d8"}


@pytest.mark.parametrize(("move", "space"), [(3, "d5"), (4, "c3")])
def test_casual_blocks_a_pawn_near_home_unless_a_short_cut_wins_now(move, space):
    game = sewer(
        """
        .┌H─┐
        .││..
        .│...
        .└┤..
        S.S..
        """,
        pawns="c1 e5",
        hand="straight",
    )
    assert game.roll(1, move).choices("casual", 2) == {f"tile NS, at {space}"}


def test_casual_does_not_remove_its_own_way_to_a_win():
    game = sewer(pawns="d7 b8", d7="NS", d8="NS", g2="EW").roll("X", 3)
    assert game.choices("casual") == {"remove g2"}


@pytest.mark.parametrize(("pawns", "tile"), [("e1 a4 i1", "a5"), ("e1 a1 i4", "i5")])
def test_casual_removes_the_leaders_tile(pawns, tile):
    assert sewer(LANES, pawns).roll("X", 0).choices("casual") == {f"remove {tile}"}


def test_casual_lays_a_tile_across_the_leaders_way():
    game = sewer(LANES, "e1 a1 i4", hand="straight").roll(1, 0)
    assert game.choices("casual", 2) == {"tile EW, at i5"}


def test_gentle_gives_up_its_own_tile_sooner_than_remove_anothers():
    assert sewer(LANES, "e1 a4 i1").roll("X", 0).choices("gentle") == {"remove e5"}


def test_gentle_removes_a_tile_that_nobody_needs():
    assert sewer(LANES, "e1 a4 i1", c1="EW").roll("X", 0).choices("gentle") == {"remove c1"}


def test_gentle_spares_a_tile_that_another_will_need_later():
    assert sewer(LANES, "e1 a1 i1", a3="EW").roll("X", 0).choices("gentle") == {"remove a3"}


def test_gentle_does_the_least_harm_when_every_removal_does_some():
    game = sewer(LANES, "e5 a4 i2", i1="NS").roll("X", 0)
    assert game.choices("gentle") == {"remove i1"}


def test_gentle_forgoes_a_mend_that_would_cut_anothers_pipe():
    drawing = """
        ~~H~~
        │.│..
        └─═─┐
        ..│.│
        ..S.S
    """
    game = sewer(drawing, "c1 e1", hand="straight").roll(1, 0)
    assert game.choices("casual", 2) == {"tile NS, at c3"}
    assert "tile NS, at c3" not in game.choices("gentle", 2)


def fortunes(state):
    """Each other player's cost to HOME and water, worked out afresh."""
    board, others = state.board, range(1, state.game.players)
    return [
        (
            Route(board, state.openings, state.pawns, seat).cost,
            set(board.water(state.openings, state.pawns[seat])),
        )
        for seat in others
    ]


def harms(state, action):
    after = state.clone()
    after.apply_action(action)
    pairs = zip(fortunes(state), fortunes(after), strict=True)
    return any(cost > had or not water >= wet for (had, wet), (cost, water) in pairs)


@pytest.mark.parametrize(("players", "games"), [(2, 6), (4, 2)])
def test_in_whole_games_gentle_harms_nobody_while_it_has_a_choice(players, games):
    game, checked = gamenight.load("nemo", players=players, max_turns=200), 0
    for seed in range(games):
        state, dice = game.new_initial_state(), Random(seed)
        bots = [gamenight.make_bot(name, seed) for name in ["gentle", *["casual"] * (players - 1)]]
        while not state.is_terminal():
            seat = state.current_player()
            if state.is_chance_node():
                state.apply_action(state.sample_chance(dice))
                continue
            action = bots[seat].choose(state.perspective(seat))
            if seat == 0 and state.view()["step"] in ("at", "remove"):
                checked += 1
                if harms(state, action):
                    assert state.view()["step"] == "remove"
                    assert all(harms(state, other) for other in state.legal_actions())
            state.apply_action(action)
        assert state.outcome().reason == "reached home"
    assert checked > 10


@BOTH
@pytest.mark.parametrize(
    "rules",
    [
        {"tile_die": ["1/X"]},
        {"move_die": [1], "hand": 1},
        only(bend=20),
        only(straight=20),
        only(straight=2, bend=2, tee=2, cross=2),
        {"board": "~~H~~ ..... ..... S...S"},
        {"board": "H . S . S"},
    ],
    ids=["1/X", "slow", "bends", "straights", "few tiles", "bare", "one lane"],
)
def test_no_house_rule_stalls_it(bot, rules):
    game = gamenight.load("nemo", rules=rules, max_turns=300)
    assert {it.outcome.reason for it in series(game, [bot] * 2, 2, 1)} == {"reached home"}
