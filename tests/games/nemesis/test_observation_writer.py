"""What is written straight from the state is what the seat's view defines, so it holds no secret.

One observer serves each test throughout, since it keeps its rows from one state to the next.
"""

from pathlib import Path
from random import Random

import pytest

import gamenight
from benchmarks.soak.tables import Busy, Setup, equip, hasten
from gamenight.adapters.tensors import labels, slices
from gamenight.core.engine.state import CHANCE, TERMINAL
from gamenight.games.nemesis.engine import codecs, ids
from gamenight.games.nemesis.packs.shipped import MODULES, SPECIES
from tests.games.nemesis.scenes import moments
from tests.games.nemesis.story import aboard, pilot, scout

CARDS = Path(__file__).parents[3] / "examples" / "nemesis_cards.toml"
MODES = {
    "solo": {"players": 1},
    "coop": {"players": 2, "mode": "coop"},
    "open-hands": {"players": 3, "mode": "coop", "open_hands": True},
    "semi-coop": {"players": 4},
}
every_mode = pytest.mark.parametrize("mode", MODES)
every_species = pytest.mark.parametrize("species", ["intruders", *SPECIES])


def progress_in(view):
    me = view["crew"][view["seat"]]

    def looked(seen):
        return seen != "all" and view["seat"] in seen

    engines = zip(view["engines"], view["engines_seen"], strict=True)
    return {
        "turns": me["death_turn"] or view["turn"],
        "explored": len(view["explored"]),
        "engines": sum(engine == "working" and looked(seen) for engine, seen in engines),
        "course": looked(view["coordinates_seen"])
        and ids.leads_to(view["coordinates"], view["destination"]) == "earth",
        "signal": me["signal"],
        "weaknesses": len(view["weaknesses"]),
        "left": me["status"] in ("hibernating", "escaped"),
        "wounds": me["light_wounds"] + 3 * len(me["wounds"]) + 2 * len(me["dressed"]),
        "dead": me["status"] == "dead",
    }


def checked(observer, state, seat):
    view = state.view(seat)
    row, defined = observer.observe(state, seat), observer.encode(view)
    if row != defined:
        both = zip(labels(observer), row, defined, strict=True)
        pytest.fail(f"Seat {seat}, written and defined: {[it for it in both if it[1] != it[2]]}")
    return row


def check_a_game(game, seed, observer):
    """The asked seat at every step, and the others now and then, so that their rows fall behind."""
    rng, state, is_equipped = Random(seed), game.new_initial_state(), False
    bot = Busy(rng)
    while not state.is_terminal():
        if not is_equipped and state.go != ids.NONE:
            state, is_equipped = hasten(equip(state, rng), rng), True
        for seat in {max(state.actor, 0), rng.randrange(game.players)}:
            checked(observer, state, seat)
            assert observer.progress(state, seat) == progress_in(state.view(seat))
        if state.is_chance_node():
            state.apply_action(state.sample_chance(rng))
        else:
            state.apply_action(bot.choose(state.perspective(state.actor)))
    for seat in range(game.players):
        checked(observer, state, seat)


def test_at_every_kind_of_prompt():
    observers = {}
    for state in moments():
        if state.game not in observers:
            observers[state.game] = state.game.observer()
        for seat in range(state.game.players):
            checked(observers[state.game], state, seat)


@every_species
def test_through_a_short_game_with_every_module(species):
    game = gamenight.load("nemesis", CARDS, species=species, modules=[*MODULES], max_turns=2)
    check_a_game(game, 0, game.observer())


@pytest.mark.lengthy
@every_mode
@every_species
def test_through_whole_games_of_every_mode_and_species(species, mode):
    for seed, modules in enumerate([[], [*MODULES]]):
        game = gamenight.load("nemesis", species=species, modules=modules, **MODES[mode])
        check_a_game(game, seed, game.observer())


@pytest.mark.lengthy
@pytest.mark.parametrize("seed", range(6))
def test_through_games_with_drawn_options_and_house_rules(seed):
    table = Setup.drawn(seed)
    game = gamenight.load("nemesis", table.rules, **table.options)
    observer = game.observer()
    for again in range(2):
        check_a_game(game, again, observer)


def anything(codec, rng, players):
    """A value as a position would have it."""

    def draw(it):
        return anything(it, rng, players)

    if isinstance(codec, codecs.Keyed):
        return {key: draw(codec.each) for key in codec.keys if key and rng.random() < 0.4}
    if isinstance(codec, codecs.Row):
        return [draw(it) for it in codec.parts]
    if isinstance(codec, codecs.Seen) and rng.random() < 0.2:
        return "all"
    if isinstance(codec, codecs.Many):
        return [draw(codec.each) for _ in range(rng.randrange(5))]
    if isinstance(codec, codecs.Flag):
        return rng.random() < 0.5
    if rng.random() < 0.2 and codec.dump(codec.empty()) is None:
        return None
    if isinstance(codec, codecs.Name):
        return rng.choice([*codec.ids])
    most = players - 1 if isinstance(codec, codecs.Seat) else min(codec.most, 400)
    return rng.randint(codec.least, most)


def scramble(s, rng):
    """Gives some fields and variables any value of their kind, whether or not the rules could."""
    layout, catalog, players = s.rules.layout, s.rules.catalog, s.game.players
    holders = [(s, layout.ship + layout.round), *[(it, layout.crew) for it in s.crew]]
    holders += [(it, layout.decks[name]) for name, it in s.decks().items() if layout.faces[name]]
    for holder, fields in holders:
        for it in fields:
            if rng.random() < 0.4 and (it.name != "intruder_hand" or catalog.intruder_cards):
                setattr(holder, it.name, it.codec.load(anything(it.codec, rng, players), ""))
    for it in catalog.ship_variables + catalog.crew_variables:
        for seat in it.holders(s):
            if rng.random() < 0.4:
                it.set(s, it.codec.load(anything(it.codec, rng, players), ""), seat)
    s.traders = s.traders[:2] if len(s.traders) > 1 else ()
    s.declared = tuple(it for it in s.declared if it < s.game.num_distinct_actions())
    s.turn = rng.randrange(400)


@pytest.mark.parametrize(
    "options",
    [*MODES.values(), *[{"players": 3, "species": it, "modules": [*MODULES]} for it in SPECIES]],
    ids=[*MODES, *SPECIES],
)
def test_whatever_the_declared_fields_hold(options):
    game, rng = gamenight.load("nemesis", **options), Random(0)
    observer, state, reached = game.observer(), game.new_initial_state(), set()
    parts = slices(observer)
    for _ in range(30):
        scramble(state, rng)
        seat = rng.randrange(game.players)
        for actor in rng.sample([CHANCE, TERMINAL], 2):  # the end shows all, and nothing may linger
            state.actor = actor
            row = checked(observer, state, seat)
            reached |= {name for name, where in parts.items() if any(row[where])}
    if "species" not in options:  # the others have parts that only the usual one fills
        assert {it for it in parts if not it.startswith("about_")} - reached == {"asked"}


def test_a_row_is_the_callers_to_change():
    state = aboard(scout(), pilot()).state
    observer = state.game.observer()
    row = observer.observe(state, 0)
    row[:] = bytes(len(row))
    assert any(checked(observer, state, 0))


def test_a_row_that_an_error_left_half_written_is_not_used_again():
    state = aboard(scout(), pilot()).state
    observer, broken = state.game.observer(), state.clone()
    checked(observer, state, 0)
    broken.fire = 1 << 6 | 1 << 40
    with pytest.raises(IndexError):
        observer.observe(broken, 0)
    checked(observer, state, 0)
