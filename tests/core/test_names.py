import pytest

import gamenight
from gamenight import GamenightError, Match, Seat


def named(*names):
    game = gamenight.load("fishy", players=len(names))
    return Match(game, [Seat(name=name) for name in names]).names()


@pytest.mark.parametrize(
    ("wanted", "given"),
    [
        (["Otter", "Otter", "Otter"], ["Otter", "Otter 2", "Otter 3"]),
        (["Otter", "Otter", "Otter 2"], ["Otter", "Otter 3", "Otter 2"]),
        (["Sea Otter", "sea  otter"], ["Sea Otter", "sea  otter 2"]),
        (["Otter", "Ot\u200dter"], ["Otter", "Ot\u200dter 2"]),
        (["Otter", "\uff2ftter"], ["Otter", "\uff2ftter 2"]),
        (["Zo\u00eb", "Zoe\u0308"], ["Zo\u00eb", "Zoe\u0308 2"]),
        (["", "Player 1"], ["Player 1 2", "Player 1"]),
        (["W" * 24] * 2, ["W" * 24, "W" * 22 + " 2"]),
    ],
)
def test_no_two_seats_have_names_that_read_alike(wanted, given):
    assert named(*wanted) == given
    assert named(*given) == given


@pytest.mark.parametrize(
    "name", ["\u200b", "\u200d\u200c", "\u3164", "\u2800 \u2800", "\ufe0f", "\u0301", "\U000e0041"]
)
def test_a_name_that_cannot_be_seen_is_no_name(name):
    assert named(name, "Heron") == ["Player 1", "Heron"]


@pytest.mark.parametrize("unseen", "\u17b5\u180b\ufffc\U0001d159")
def test_a_letter_that_draws_nothing_tells_no_two_names_apart(unseen):
    seats = [gamenight.Seat(name=it) for it in ("Otter", f"Otter{unseen}")]
    assert gamenight.Match(gamenight.load("fishy"), seats).names()[1].endswith(" 2")


@pytest.mark.parametrize("control", "\u202a\u202b\u202d\u202e\u2066\u2067\u2068\u200f\u061c")
def test_a_name_cannot_turn_its_sentence_round(control):
    assert named(f"Ot{control}ter{control}", "Heron") == ["Otter", "Heron"]


@pytest.mark.parametrize(
    "name",
    ["\u05e9\u05d5\u05e2\u05dc", "\u0645\u06cc\u200c\u0631\u0648", "🧑\u200d🚀", "❤\ufe0f", "獺"],
)
def test_every_script_and_emoji_stays_whole(name):
    assert named(name, "Heron") == [name, "Heron"]


@pytest.mark.parametrize("name", ["W" * 25, "a\nb", "\x1b[2J", "\ud800"])
def test_a_name_that_does_not_fit_is_refused(name):
    with pytest.raises(GamenightError, match="up to 24 printable"):
        named(name, "Heron")


def test_a_record_with_such_names_opens():
    record = Match(gamenight.load("fishy", players=3)).record()
    for seat, name in zip(record["seats"], ["Otter", "\u202eOtter", "\u200b"], strict=True):
        seat["name"] = name
    assert Match.from_record(record).names() == ["Otter", "Otter 2", "Player 3"]
