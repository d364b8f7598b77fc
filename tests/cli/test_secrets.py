import json
import re
from itertools import repeat
from pathlib import Path

import pytest

import gamenight

pytestmark = pytest.mark.usefixtures("smugglers")

TWO = "play smugglers --seats human,human --seed 1 --save game.json"
CLEAR = "\x1b[2J\x1b[H\x1b[3J"


def private_lines(match, seat):
    return set(match.log(seat)) - set(match.log())


@pytest.mark.usefixtures("terminal")
@pytest.mark.parametrize("seats", ["human,human", "human,random,human"])
def test_each_screen_belongs_to_one_seat(cli, seats):
    ran = cli(f"play smugglers --seats {seats} --seed 1 --save game.json", repeat("1", 200))
    match = gamenight.Match.load("game.json")
    *screens, last = [re.sub(r"\x1b\[[\d;]*m", "", page) for page in ran.out.split(CLEAR)]
    told = {seat: [] for seat in range(match.game.players)}
    for page in screens:
        cover, _, shown = page.partition("then press Enter.")
        seat = int(re.search(r"Pass to Player (\d)", cover)[1]) - 1
        assert "hand:" not in cover
        assert set(re.findall(r"(?m)^seat: (\w+)", shown)) == {str(seat)}
        everyones = {line for other in told for line in match.log(other)}
        told[seat] += [line for line in shown.splitlines() if line in everyones]
    for seat, lines in told.items():
        assert lines == match.log(seat)[: len(lines)]
        assert bool(private_lines(match, seat) & set(lines)) == (
            match.seats[seat].player == "human"
        )
    assert "hand:" not in last
    assert not any(private_lines(match, seat) & set(last.splitlines()) for seat in told)
    assert match.result() in last


def test_one_person_sees_only_their_own_story_and_no_cover(cli):
    out = cli("play smugglers --seats random,human --seed 1 --save game.json", repeat("1", 99)).out
    match = gamenight.Match.load("game.json")
    everyones = {*match.log(0), *match.log(1)}
    assert [line for line in out.splitlines() if line in everyones] == match.log(1)
    assert "Press Enter" not in out


def test_bots_alone_are_seen_as_a_spectator_sees_them(cli):
    out = cli("play smugglers --seats random,random --save game.json").out
    assert "\n".join(gamenight.Match.load("game.json").log()) in out
    assert "hand:" not in out


def test_a_choice_can_be_undone_until_the_screen_is_hidden(cli, chosen):
    cli(TWO, ["", "gold", "undo", "gem", "", "", "undo"])
    assert chosen("game.json") == ["goal gem"]


def test_a_resumed_game_starts_covered(cli):
    cli(TWO, ["", "gold"])
    out = cli("play --resume game.json", ["quit"]).out
    assert "Pass to Player 2" in out
    assert "hand:" not in out
    assert "drew" not in out


def test_a_replay_keeps_secrets_until_the_game_is_over(cli):
    cli(TWO, ["", "gold"])
    during = cli("replay game.json").out
    assert "Player 1: draw." in during
    assert not re.search("gold|gem|veto", during)
    cli("play --resume game.json", repeat("1", 200))
    assert "Goal (card gold). (Told to Player 1.)" in cli("replay game.json").out


def test_a_replays_notice_quotes_no_secret_move(cli):
    cli(TWO, ["", "gold"])
    record = json.loads(Path("game.json").read_text())
    record["goes"][0]["steps"][0]["action"] = "load gem"
    Path("game.json").write_text(json.dumps(record))
    out = cli("replay game.json").out
    assert "Go 1 does not follow today's rules: a move is not legal in it." in out
    assert "gem" not in out
