"""A position edited in the middle of a go is refused in plain words, or plays to the end."""

import json
from random import Random

import pytest

import gamenight
from gamenight import GamenightError

pytestmark = pytest.mark.usefixtures("liars")
GAMES = ("fishy", "nemo", "nemesis", "liars")
ODD = (None, True, False, -1, 0, 1, 2, 3, 5, 99, 10**12, 1.5, "", "x", [], [[]], [0], {})


def positions(game, rng):
    """From the middle of goes, in random games without end."""
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.play_out(rng, rng.randint(1, 9))
            if not state.at_rest():
                yield json.dumps(state.position())


def places(holder):
    """Each (container, key) within, at any depth."""
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places(holder[key])


def edit(part, other, rng):
    """Delete a value, or replace it with an odd one or with one from another position."""
    holder, key = rng.choice(list(places(part)))
    kind = type(holder[key])
    alike = [at[it] for at, it in places(other) if type(at[it]) is kind]
    how = rng.random()
    if how < 0.15:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(rng.choice(alike if alike and how < 0.7 else ODD)))


def plays_to_the_end(game, position, rng):
    """False if it is refused."""
    try:
        state = game.state_from_position(position)
    except GamenightError:
        return False
    names = [f"Seat {it}" for it in range(game.players)]
    for view in state.views():
        assert not view["asked"] or game.narrator().prompt(view, names)
        game.narrator().picture(view, names)
    state.play_out(rng, 10**5)
    assert state.outcome()
    return True


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("where", ["pending", "anywhere"])
def test_an_edited_position_is_refused_or_plays_to_the_end(name, where):
    game, rng = gamenight.load(name, players=3, max_turns=30), Random(1)
    found, played = positions(game, rng), []
    for _ in range(150):
        pair = [json.loads(next(found)) for _ in range(2)]
        parts = [it.get("pending", it) if where == "pending" else it for it in pair]
        edit(*parts, rng)
        played.append(plays_to_the_end(game, pair[0], rng))
    assert not all(played)
    assert any(played)


@pytest.mark.parametrize("name", GAMES[:3])
def test_the_pending_part_of_another_position_is_refused_or_plays_to_the_end(name):
    game, rng = gamenight.load(name, players=3, max_turns=30), Random(2)
    found, played = positions(game, rng), []
    for _ in range(30):
        position, other = json.loads(next(found)), json.loads(next(found))
        played.append(plays_to_the_end(game, position | {"pending": other["pending"]}, rng))
    assert not all(played)


def test_an_edit_of_the_pending_steps_is_named_and_a_harmless_one_elsewhere_is_kept():
    game = gamenight.load("nemesis")
    position = json.loads(next(positions(game, Random(0))))
    assert game.state_from_position(position | {"time": 9}).view()["time"] == 9
    position["pending"]["stack"].pop(0)
    with pytest.raises(GamenightError, match="pending has been edited"):
        game.state_from_position(position)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seat", [0, None])
def test_a_view_is_told_from_a_position(name, seat):
    game = gamenight.load(name)
    with pytest.raises(GamenightError, match=r"That is a view.*state\.position\(\)"):
        game.state_from_position(game.new_initial_state().view(seat))
