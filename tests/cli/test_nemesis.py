"""Nemesis at the keyboard: a tall board, small steps, wordy moves and secrets."""

import re
from itertools import repeat

import pytest

import gamenight
from gamenight.cli.play.menu import lay_out
from tests.games.nemesis.base_game import title

SOLO = "play nemesis --seats human -o characters=scout --seed 1 --save game.json"
CLEAR = "\x1b[2J\x1b[H\x1b[3J"
SHIP = "[1 Cockpit]"


def pages(cli, typed):
    """What is shown before each line is typed, and after the last."""
    return cli(SOLO, typed).out.split("Player 1> ")


def test_the_ship_is_drawn_for_each_action_but_not_for_its_small_steps(cli):
    shown = pages(cli, ["careful move", "room 6", "", "1", "1", "1"])
    assert [SHIP in page for page in shown] == [True, False, False, True, False, False, True, False]


def test_the_news_comes_between_the_tall_board_and_the_moves(cli):
    first = pages(cli, [])[0]
    assert first.index(SHIP) < first.index("-- Turn 1 --") < first.index("1) move (cost 1)")


def test_moves_come_with_their_odds(cli):
    move = "1) room 6: The upper forward room (unexplored)  Odds: 0% encounter"
    assert move in pages(cli, ["move"])[1]


def test_a_move_that_is_not_possible_gives_its_reason(cli):
    ran = cli(SOLO, ["why", "room action", "move", "why"])
    assert "room-action: The chambers open at time 8." in ran.out
    assert "The chambers open at time 8." in ran.err
    assert "Only the moves listed belong to this step." in ran.out


def test_explain_tells_what_things_do_and_takes_no_step(cli, chosen):
    explained = pages(cli, ["explain"])[1]
    assert "- Security Key: " in explained
    assert "- Taser: Energy Charge, with Tools." in explained
    assert chosen("game.json") == []


def test_every_option_can_be_given(cli):
    options = "mode=coop board=alternative open_hands=false edition=summary characters=scout,pilot"
    flags = " ".join(f"-o {it}" for it in options.split())
    out = cli(f"play nemesis --seats human,random {flags} --save game.json").out
    assert "The second sleeper wakes as the Pilot." in out
    settled = gamenight.Match.load("game.json").game.options
    assert (settled["mode"], settled["board"]) == ("coop", "alternative")
    assert (settled["open_hands"], settled["edition"]) == (False, "summary")


@pytest.mark.parametrize(
    ("cast", "mode"), [("scout", "solo"), ("scout,pilot,captain", "semi-coop")]
)
def test_the_characters_named_set_the_number_of_seats(cli, cast, mode):
    cli(f"play nemesis -o characters={cast} --save game.json")
    match = gamenight.Match.load("game.json")
    assert (len(match.seats), match.game.options["mode"]) == (len(cast.split(",")), mode)


def test_a_solo_game_is_played_to_its_end(cli):
    out = cli(f"{SOLO} -o max_turns=1", ["pass", "done"]).out
    assert out.index("The Event Phase:") < out.index("The turn limit is reached.")


@pytest.mark.usefixtures("terminal")
def test_each_screen_shows_one_seat_its_own_board_and_objectives(cli):
    out = cli("play nemesis --seats human,human --seed 1 --save game.json", repeat("1", 12)).out
    crew = gamenight.Match.load("game.json").state.position()["crew"]
    screens = [" ".join(re.sub(r"\x1b\[[\d;]*m", "", it).split()) for it in out.split(CLEAR)]
    shown = [re.search(r"Pass to Player (\d), then press Enter.(.*> .*)", it) for it in screens]
    assert {it[1] for it in shown if it} == {"1", "2"}
    for page in filter(None, shown):
        seat = int(page[1]) - 1
        assert f"Player {seat + 1} (you)" in page[2]
        assert any(title(card) in page[2] for card in crew[seat]["objectives"])
        assert not any(title(card) in page.string for card in crew[1 - seat]["objectives"])


def test_a_menu_of_sentences_is_cut_short_only_when_it_is_long():
    def menu(count, full=False):
        labels = [f"Play Card {it} (cost 1): {'word ' * 14}end." for it in range(count)]
        return lay_out([f"play card-{it}" for it in range(count)], labels, [""] * count, 80, full)

    assert menu(3).startswith("1) play card-0 (cost 1): word")
    assert [it.count("end.") for it in (menu(3), menu(10), menu(10, full=True))] == [3, 0, 10]
    assert len(menu(10).splitlines()) == 10
