"""How benchmarks/strength.py plays and counts."""

import pytest

from benchmarks import strength
from benchmarks.strength import Played
from gamenight import Outcome


def test_a_duel_counts_only_games_that_one_player_wins():
    results = [((0,), 0), ((1,), 1), ((0,), 1), ((0, 1), 0), ((), 1)]
    (figure,) = strength.duels(0.7, [Played(Outcome(it, (), ""), seat) for it, seat in results])
    assert str(figure).endswith("2 of 3, 66.7% (20.8% to 93.9%); target 70%: MISSED")


def test_a_crews_fates_are_shares_of_its_characters():
    games = [Played(Outcome((0,), (2, 1, 1, 0), "")), Played(Outcome((), (0, 0, 1, 0), ""))]
    assert [(it.value, it.is_missed) for it in strength.fates(games)] == [
        (0.125, True),
        (0.5, False),
        (0.75, True),
        (0.0, True),
    ]


def test_forecasts_are_scored_against_the_base_rate():
    games = [Played(Outcome((0,), (2, 0), ""), forecasts={0: 0.75, 1: 0.25})] * 5
    skill, error = strength.forecasts(games)
    assert (skill.value, error.value) == pytest.approx((0.75, 0.2))
    assert (skill.is_missed, error.is_missed) == (False, True)


def test_the_lead_over_the_release_is_that_of_the_measured_seat_alone():
    tally = {"stood in": 1, "choices": 50}
    results = [((1, 2), 1, False), ((0,), 1, True), ((3,), 3, False), ((0,), 2, False)]
    games = [Played(Outcome(it, (), ""), seat, tally, {}, old) for it, seat, old in results]
    new, old, lead, stood_in = strength.progress(games)
    assert [new.value, old.value, lead.value] == [0.5, 0.25, 0.25]
    assert "4 of the released experts' 200 choices" in stood_in.text


def test_a_watched_crew_has_its_turns_and_claims_counted():
    played = strength.crew("coop", 2, 0)
    assert 0 < played.tally["turns up to the seventh"] <= 14
    assert played.tally["passes"] >= played.tally["turns up to the seventh"] - 2
    assert played.tally["lies about an engine"] == 0


def test_solo_takes_each_character_in_turn(capsys):
    strength.main(["solo", "--games", "6", "--seed", "0"])
    lines = [line for line in capsys.readouterr().out.splitlines() if line.startswith("    as ")]
    assert len(lines) == 6
    assert all(" of 1, " in line for line in lines)


def test_the_expert_changes_seats_and_repeats_its_games():
    games = [strength.against_casual("nemo", 2, seed) for seed in (0, 1, 0)]
    assert [game.seat for game in games] == [0, 1, 0]
    assert games[0] == games[2]
