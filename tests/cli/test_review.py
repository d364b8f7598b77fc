from pathlib import Path

import pytest

import gamenight
from gamenight import Seat

pytestmark = pytest.mark.usefixtures("hasty_expert")


def save(*seats):
    match = gamenight.Match(gamenight.load("fishy"), seats, seed=1)
    match.play_bots()
    match.save("game.json")


def test_it_tells_the_story_and_writes_a_page_that_needs_nothing_else(cli):
    save(Seat("casual", "<b>[red]$x"), "random")
    ran = cli("review game.json --report page.html")
    page = Path("page.html").read_text("utf-8")
    assert (ran.status, ran.err) == (0, "")
    for text in (ran.out, page):
        assert all(it in text for it in ("Turning points", "Better: ", "Luck and play"))
    assert "<b>[red]$x" in ran.out
    assert "<b>[red]" not in page
    assert "&lt;b&gt;[red]$x" in page
    assert not any(it in page for it in ("<script", "src=", "href=", "url("))


def test_a_game_with_a_gentle_bot_blames_nobody_unless_asked(cli):
    save("random", "gentle")
    plain = cli("review game.json").out
    assert "The best moment" in plain
    assert "mistake" not in plain
    assert "mistake" in cli("review game.json --full").out


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("review game.json --report page.html", "not over"),
        ("review game.json --report game.json", "replace the saved game"),
        ("review game.json --report no/page.html", "no folder"),
        ("review lost.json", "no file"),
    ],
)
def test_what_cannot_be_reviewed_is_refused_and_nothing_is_lost(cli, saved, command, complaint):
    saved()
    before = Path("game.json").read_bytes()
    ran = cli(command)
    assert (ran.status, ran.out) == (2, "")
    assert complaint in ran.err
    assert Path("game.json").read_bytes() == before
    assert not Path("page.html").exists()


@pytest.mark.parametrize("command", ["replay", "play --resume"])
def test_a_game_that_was_played_on_says_so(cli, command):
    save("casual", "casual")
    gamenight.Match.load("game.json").play_on(3, 0).save("again.json")
    assert "played on from turn 3 of an earlier one" in cli(f"{command} again.json").out
