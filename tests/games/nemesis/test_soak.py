"""A short soak, and that the soak notices what it is there to notice."""

from dataclasses import replace

import pytest

from benchmarks.soak import playing
from benchmarks.soak.__main__ import main
from benchmarks.soak.checks import Fault
from benchmarks.soak.tables import PLAYERS, Setup
from benchmarks.soak.tally import Tally
from gamenight import GamenightError, load
from gamenight.games.nemesis.effects.search import KeepItem
from tests.games.nemesis.base_game import plant_a_leak

SMALL = Setup(0, {"players": 2}, ["busy", "busy"], equipped=False)


def test_a_short_soak_finds_no_fault(capsys):
    assert main(["--games", "6"]) == 0
    summary = capsys.readouterr().out
    assert summary.startswith("No fault in seeds 0 to 5.\n6 games: ")
    for heading in ("endings:", "deaths:", "rooms:", "objectives met:", "intruder cards:"):
        assert f"\n{heading} " in summary


def test_one_bot_can_take_every_seat(capsys):
    assert main(["--games", "2", "--bot", "random"]) == 0
    assert "\n2 games: random 2\n" in capsys.readouterr().out


def test_the_tables_take_in_every_option_and_company():
    tables = [Setup.drawn(seed) for seed in range(60)]
    game = load("nemesis")
    for option in set(game.options) - {"max_turns"}:
        assert len({str(table.options.get(option)) for table in tables}) > 1, option
    assert {table.options["players"] for table in tables} == {1, 2, 3, 4, 5}
    assert {table.options["mode"] for table in tables} == {"solo", "semi-coop", "coop"}
    assert {table.company for table in tables} == {*PLAYERS, "mixed"}
    assert {bool(table.rules) for table in tables} == {False, True}
    assert {table.equipped for table in tables} == {False, True}


def test_a_table_plays_the_same_game_again_and_uses_what_is_dealt():
    first, second = Tally(), Tally()
    for tally in (first, second):
        playing.play(replace(SMALL, equipped=True), tally)
    assert first.lines() == second.lines()
    assert sum(group == "items" for group, _ in first.reach.reached) > 3


def plant(monkeypatch, fault):
    """Before each of the soak's steps. A compiled engine's own methods cannot be patched."""
    step = playing._step

    def faulty(state, *rest):
        fault(state)
        return step(state, *rest)

    monkeypatch.setattr(playing, "_step", faulty)


def test_a_lost_card_is_noticed(monkeypatch):
    plant(monkeypatch, lambda s: setattr(s.event_deck, "discards", ()))
    with pytest.raises(GamenightError, match="should have"):
        playing.play(SMALL, Tally())


def test_a_leak_is_noticed(monkeypatch):
    plant_a_leak(monkeypatch, "objectives")
    with pytest.raises(Fault, match="changes seat 0's view"):
        playing.play(SMALL, Tally())


def test_a_dead_end_fails_with_the_seed_and_options(monkeypatch, capsys):
    def ask_to_keep_one_of_no_items(s):
        s.push(KeepItem(0, 0))
        s.settle()
        s._offered = None

    plant(monkeypatch, ask_to_keep_one_of_no_items)
    assert main(["--games", "1", "--seed", "7"]) == 1
    out, err = capsys.readouterr()
    assert "dead end" in err
    assert str(Setup.drawn(7).options) in out
    assert "--seed 7 --games 1" in out
