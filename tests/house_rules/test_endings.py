"""Rules that could never end are refused, those that pass can be played, and records still open."""

from random import Random

import pytest

import gamenight
from gamenight import GamenightError, Match
from gamenight.core import registry
from gamenight.core.definition import components
from gamenight.core.house_rules import rule_file
from tests.games.nemo.sewer import only

Nemo = registry.game_class("nemo")
LANES = "~H~ ... ... S.S"


@pytest.mark.parametrize(
    ("rules", "fix"),
    [
        ({"tile_die": ["0", "X"]}, "No face of tile_die lays a tile"),
        (only(), "There are no tiles"),
        ({"board": "S.S ... ~H~"}, "row 1, column 1 of the board. A START opens only to the north"),
        ({"board": "... .H. ... S.S", **only(straight=9)}, "These tiles cannot make the way"),
        ({"board": LANES, **only(cross=1)}, "These tiles cannot make the way"),
        (
            {"board": "~H~ ... ... " + LANES[4:], **only(cross=3), "tile_die": ["1"]},
            "takes 4 tiles",
        ),
    ],
)
def test_a_game_that_could_never_end_is_refused(rules, fix):
    with pytest.raises(GamenightError, match=f"could never end: .*{fix}.* max_turns"):
        rule_file.settle(Nemo, {}, rules)


@pytest.mark.parametrize(
    "rules",
    [
        {"board": "~H~ │.│ S.S", "tile_die": ["0"]},
        {"board": LANES, **only(cross=2)},  # one to stand on, and one to lay ahead
        {"board": LANES, **only(cross=1, straight=1)},
        {"board": "┌H┐ ... ... S.S", **only(straight=2)},
    ],
)
def test_a_narrow_way_is_enough(rules):
    game, warnings = rule_file.settle(Nemo, {}, rules)
    assert warnings == []
    assert finished(game, Random(1), 20_000).outcome().reason == "reached home"


def test_one_useless_start_is_only_a_warning(load):
    with pytest.warns(UserWarning, match="line 2: A START is of no use: .* row 1, column 3"):
        load("nemo", 'board = """\n~HS\n...\nS.S"""')


def test_what_a_release_accepted_still_opens(load):
    text, rules = '\ntile_die = ["0"]', {"tile_die": ["0"]}
    with pytest.raises(GamenightError, match=r"house\.toml, line 2: This game could never end"):
        load("nemo", text)
    with pytest.warns(UserWarning, match="could never end"):
        assert load("nemo", text, max_turns=50).max_turns == 50
    with pytest.warns(UserWarning, match="could never end"):
        game = gamenight.load("nemo", rules=rules)
    assert Match.from_record(Match(game).record()).game == game


def test_a_jammed_game_reaches_its_limit_at_once():
    game = gamenight.load("nemo", rules={"board": LANES, "tile_die": ["X"]}, max_turns=10**7)
    match = Match(game, ["random", "random"], seed=1)
    match.play_bots()
    assert (match.state.turn, match.state.outcome().reason) == (10**7, "turn limit")
    assert match.log()[-1].startswith("Nobody can ever lay, remove or swim again")
    assert Match.from_record(match.record()).state.is_terminal()


def finished(game, rng, steps):
    state = game.new_initial_state()
    while not state.is_terminal() and steps:
        seat = [] if state.is_chance_node() else state.asked_seats()[:1]
        state.apply_action(rng.choice(state.legal_actions(*seat)), *seat)
        steps -= 1
    return state


def test_no_pawn_gets_home_from_a_start_that_is_called_shut_in():
    rng, shut_in, won = Random(0), 0, 0
    for _ in range(150):
        spaces = rng.sample([*"HSS.", *rng.choices("....~│─└┌┐┘├┬┤┴┼", k=5)], 9)
        board = " ".join("".join(spaces[row : row + 3]) for row in (0, 3, 6))
        tiles = {tile: rng.choice([0, 0, 1, 2]) for tile in only()["tiles"]}
        rules = {"board": board, "tiles": tiles, "tile_die": rng.sample(["0", "1", "X", "1/X"], 2)}
        game = Nemo({}, rules)
        outcome = finished(game, rng, 1500).outcome()
        home, endless = (
            bool(outcome and outcome.winners),
            any(it.endless for it in game.rule_doubts()),
        )
        assert not (home and endless), rules
        shut_in, won = shut_in + endless, won + home
    assert min(shut_in, won) > 20


def scrambled(name, rng):
    """Each key in turn gets an odd value, and keeps it if the checks allow."""
    rules = {}
    for key, usual in components.flat(gamenight.load(name).rules).items():
        if isinstance(usual, str) or (key.count(".") == 2 and rng.random() < 0.8):
            continue
        if isinstance(usual, list):
            value = rng.choices(usual, k=rng.choice([0, 1, 5]))
        else:
            value = not usual if isinstance(usual, bool) else rng.choice([0, 0, 1, 2, 6, 20])
        *tables, last = key.split(".")
        table = rules
        for it in tables:
            table = table.setdefault(it, {})
        table[last] = value
        try:
            rule_file.settle(registry.game_class(name), {}, rules)
        except GamenightError:
            del table[last]
    return rules


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", ["fishy", "nemesis"])
def test_whatever_is_accepted_plays_to_its_end(name, seed):
    rules = scrambled(name, Random(seed))
    assert rules
    match = Match(gamenight.load(name, rules=rules), ["casual", "random"], seed=seed)
    match.play_bots()
    assert match.state.outcome().reason != "turn limit"
    assert Match.from_record(match.record()).log() == match.log()


@pytest.mark.parametrize("name", registry.game_names())
def test_every_example_changes_the_game_and_ends(name):
    usual = gamenight.load(name)
    for path in (usual.folder() / "examples").iterdir():
        match = Match(gamenight.load(name, rules=path), ["casual"] * 2, seed=1)
        match.play_bots()
        assert match.game != usual
        assert match.state.outcome().reason != "turn limit"
