"""Small seeded versions of the measurements in benchmarks/figures.py, with the same targets."""

import pytest

import gamenight
from benchmarks import figures
from benchmarks.sampling import Mean, Played, Share, series
from gamenight import Outcome

SEED = 7


def play(name, entrants, games):
    return list(series(gamenight.load(name, players=len(entrants)), entrants, games, SEED))


@pytest.mark.parametrize(("name", "games"), [("fishy", 1000), ("nemo", 50)])
def test_random_games_last_as_long_as_in_a_separate_implementation(name, games):
    played = play(name, ["random", "random"], games)
    turns = Mean.of([game.turns for game in played])
    assert abs(turns.errors_from(figures.REFERENCE[name])) < 3
    if name == "fishy":
        assert turns.sd == pytest.approx(33.6, rel=0.1)
        assert sum(game.crocodile_won for game in played) >= games - 3


def test_casual_beats_random_at_fishy_and_the_crocodile_takes_most_of_the_rest():
    played = play("fishy", ["casual", "random"], 250)
    lost = [game for game in played if not game.first_won]
    assert 1 - len(lost) / len(played) >= 0.75
    assert sum(game.crocodile_won for game in lost) > len(lost) / 2


def test_casual_beats_random_at_nemo():
    assert Share.of([it.first_won for it in play("nemo", ["casual", "random"], 40)]).value >= 0.99


def test_two_casual_bots_finish_nemo_within_45_turns():
    played = play("nemo", ["casual", "casual"], 30)
    assert Share.of([game.turns <= 45 for game in played]).value >= 0.95


@pytest.mark.parametrize(("name", "games", "least"), [("fishy", 80, 0.55), ("nemo", 10, 0.9)])
def test_gentle_plays_well_enough_to_beat_random(name, games, least):
    assert Share.of([it.first_won for it in play(name, ["gentle", "random"], games)]).value >= least


def test_entrants_rotate_through_the_seats():
    played = play("nemo", ["casual", "random", "random"], 3)
    assert [game.first_seat for game in played] == [0, 1, 2]
    assert [game.outcome.winners for game in played] == [(0,), (1,), (2,)]


@pytest.mark.parametrize(
    ("winners", "reason"), [((0, 1), "best haul"), ((0,), "tie with the crocodile")]
)
def test_a_shared_win_does_not_count(winners, reason):
    assert not Played(30, Outcome(winners, (18, 18), reason), 0).first_won


def test_intervals():
    assert str(Share(50, 100)) == "50.0% (40.4% to 59.6%)"
    assert str(Share(10, 10)) == "100.0% (72.2% to 100.0%)"
    assert str(Mean.of([1, 3, 5, 7])) == "4.0 ± 2.5 (sd 2.6)"


def test_the_command_fails_when_a_target_is_missed(monkeypatch, capsys):
    monkeypatch.setattr(figures, "SERIES", [("nemo", "casual casual", 2)])
    assert figures.main([]) == 0
    assert "met: 100.0%" in capsys.readouterr().out
    monkeypatch.setattr(figures, "SHORT_NEMO", 1)
    assert figures.main([]) == 1
    assert "MISSED: 0.0%" in capsys.readouterr().out
