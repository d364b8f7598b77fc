"""What holds of every review. The Nemesis reviewer has tests of its own."""

import gzip
import json
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

import gamenight
from benchmarks import review as benchmark
from gamenight import GamenightError, Match
from gamenight.core.chance import WAIT
from gamenight.core.review import analysis, refit
from gamenight.core.review.history import History
from gamenight.core.review.moves import moves
from gamenight.core.review.reviewer import reviewer_of
from gamenight.core.review.swings import Swings, luck
from tests.finished import finished, one_step_short

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAMES = {"fishy": ("casual", "random"), "nemesis": ("casual",)}


def played(name, *seats, seed=1, **options):
    match = Match(gamenight.load(name, players=len(seats), **options), seats, seed=seed)
    match.play_bots()
    return match


@cache
def reviewed(name):
    match = played(name, *GAMES[name])
    return match, match.review()


each_game = pytest.mark.parametrize("name", GAMES)


def check(match, review):
    assert json.loads(json.dumps(review)) == review
    assert [it["go"] for it in review["points"]] == list(range(len(match.goes)))
    assert all(0 <= chance <= 1 for it in review["points"] for chance in it["chances"])
    assert review["points"][-1]["chances"] == match.state.returns()
    for seat, won in zip(review["seats"], match.state.returns(), strict=True):
        assert seat["start"] + seat["luck"] + seat["play"] == pytest.approx(won)
    assert all(it["text"] for it in review["turning_points"] + review["mistakes"])


@each_game
def test_there_is_a_point_for_each_go_and_luck_and_play_add_up(name):
    match, review = reviewed(name)
    check(match, review)
    assert 3 <= len(review["turning_points"]) <= 5
    assert review["method"] == "model"
    assert analysis.graph(match.history())["points"] == review["points"]


@pytest.mark.parametrize("name", ["fishy", pytest.param("nemesis", marks=pytest.mark.lengthy)])
def test_a_saved_game_has_the_same_review_and_shows_its_progress(name):
    match, review = reviewed(name)
    shares = []
    assert Match.from_record(match.record()).review(progress=shares.append) == review
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] == 1


@pytest.mark.parametrize("name", ["fishy", "nemo", "nemesis"])
def test_nothing_of_a_live_game_is_given(name):
    match = one_step_short(finished(name, ["human", "random"]))
    for ask in (
        match.review,
        match.same_ship,
        lambda: match.play_on(0, 0),
        lambda: analysis.graph(match.history()),
    ):
        with pytest.raises(GamenightError, match="not over"):
            ask()


def test_the_luck_of_a_roll_averages_zero_over_its_faces():
    start = reviewed("fishy")[0].goes[6].position
    game, found = gamenight.load("fishy"), []
    for spin, _ in game.state_from_position(start).chance_outcomes():
        spun = game.state_from_position(start)
        spun.apply_action(spin)
        for roll, _ in spun.chance_outcomes():
            match = Match(game, ["casual"] * 2, position=start, chance=WAIT)
            for step in (spin, roll):
                match._take(step, -1)
            match.begin()
            match.play_bots()
            found.append(luck(next(moves(reviewer_of(History(match.history())), 0)), 0))
    assert max(found) - min(found) > 0.1
    assert fmean(found) == pytest.approx(0, abs=0.005)


@pytest.mark.parametrize("name", ["fishy", "solo", pytest.param("nemo", marks=pytest.mark.lengthy)])
def test_a_planted_blunder_is_among_the_worst_mistakes(name):
    """Which games offer a chance of one depends on the bots' weights."""
    row = benchmark.ROWS[name]
    assert any(benchmark.planted(row, benchmark.play(row, seed)) for seed in range(1, 9))


def test_the_benchmark_s_plot_keeps_the_rows_of_earlier_runs(tmp_path):
    games = [benchmark.Played(0, "", [(0.25, 0), (0.25, 1)] * 25, [], 0)]
    for name in ("nemo", "solo"):
        benchmark.plot(name, games, tmp_path / "plot.svg")
    assert all(
        it in (tmp_path / "plot.svg").read_text() for it in ("Finding Nemo", "Nemesis, solo")
    )
    assert json.loads((tmp_path / "plot.json").read_text())["nemo"] == [[0.25], [0.5]]


def test_a_mistake_comes_with_a_legal_better_move_and_its_reason():
    match, review = reviewed("fishy")
    assert {it["seat"] for it in review["mistakes"]} == {1}
    assert review["seats"][1]["quality"] < review["seats"][0]["quality"]
    for mistake in review["mistakes"]:
        state = History(match.history()).within(mistake["go"])[mistake["step"]].state
        for step in mistake["better"]:
            state.apply_action(state.string_to_action(step["action"]))
        assert mistake["why"]
        assert mistake["better"] != mistake["played"]


def test_a_child_sees_the_race_and_its_best_moment_and_no_blame(hasty_expert):
    match = played("fishy", "gentle", "casual")
    review = match.review()
    assert review["child"]
    assert len(review["points"]) == len(match.goes)
    assert review["mistakes"] == review["seats"] == review["turning_points"] == []
    moment = review["best_moment"]
    assert moment["after"] > moment["before"]
    assert moment["seat"] in review["winners"]
    assert match.review(child=False)["seats"]
    nemesis = played("nemesis", "gentle", max_turns=1)
    assert not analysis.graph(nemesis.history(), child=True)["child"]


def test_the_best_moment_is_a_person_s_though_a_bot_won():
    review = finished("nemo", ["human", "casual"]).review(child=True)
    assert (review["winners"], review["best_moment"]["seat"]) == ([1], 0)


def test_odd_rules_are_played_out_and_have_a_wider_error(monkeypatch):
    monkeypatch.setattr("gamenight.games.fishy.reviewer.FishyReviewer.playout_steps", 2000)
    match = played("fishy", "casual", "casual", rules={"points": {"red": 20}})
    review = match.review()
    check(match, review)
    assert review["method"] == "playouts"
    assert review["error"] > reviewed("fishy")[1]["error"]


def test_playouts_pull_a_wrong_model_to_the_truth():
    rng = Random(0)
    curve = refit.fitted([[(0.2, float(rng.random() < 0.7))] for _ in range(400)])
    assert curve.bend(0.2) == pytest.approx(0.7, abs=0.06)
    assert (curve.bend(0.0), curve.bend(1.0)) == (0, 1)


def test_a_game_with_no_reviewer_is_played_out(smugglers, monkeypatch):
    monkeypatch.setattr("gamenight.core.review.reviewer._GRAPH_STEPS", 2000)
    monkeypatch.setattr("gamenight.bots.mcts.TreeSearch.playouts", 10, raising=False)
    match = played("smugglers", "random", "random")
    review = match.review()
    check(match, review)
    assert review["method"] == "playouts"
    assert review["error"] > 0.05


def test_a_kit_game_s_verdict_is_the_same_whatever_the_others_held(liars, monkeypatch):
    monkeypatch.setattr("gamenight.core.review.reviewer._GRAPH_STEPS", 1)
    game, verdicts, others = gamenight.load("liars"), [], set()
    first = Match(game, seed=1)
    for count in range(1, 6):  # nearly sure to be a lie
        first.play(f"bid {count}x6")
    for seed in range(3):
        position = first.perspective(1).resample(Random(seed)).position()
        twin = Match(game, position=position, seed=seed)
        others.add(json.dumps(twin.state.view(0)))
        twin.play("bid 6x1")
        while not twin.state.is_terminal():
            twin.play(twin.state.legal_actions()[0])
        verdicts.append(next(moves(reviewer_of(History(twin.history())), 0))["gap"])
    assert len(others) == 3
    assert verdicts[0] == verdicts[1] == verdicts[2] > 0


@pytest.mark.parametrize(
    ("judged", "cause"), [({"gap": 0}, None), ({"gap": 2, "mistake": {}}, "choice")]
)
def test_a_fall_is_laid_on_a_choice_only_if_there_was_a_better_one(judged, cause):
    reviewer = reviewer_of(History(reviewed("fishy")[0].history()))
    roll, choice = moves(reviewer, 2)
    seat = choice["seat"]
    roll["after"] = roll["before"]
    choice |= judged | {"before": [0.5, 0.5], "after": [0.5 - 0.3 * (it == seat) for it in (0, 1)]}
    if not judged.get("gap"):
        choice.pop("mistake", None)
    points = Swings(reviewer, [roll, choice]).turning_points()
    assert [it["cause"] for it in points] == [cause] * bool(cause)


@pytest.mark.lengthy
@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*/*-finished.json*")), ids=str)
def test_a_stored_game_can_be_reviewed(path):
    stored = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    match = Match.from_record(json.loads(stored))
    check(match, match.review(child=False))


def test_a_go_that_today_s_rules_refuse_is_passed_over(hasty_expert):
    record = played("fishy", *GAMES["fishy"]).record()
    record["goes"][5]["steps"][-1]["action"] = "dock north"
    match = Match.from_record(record)
    check(match, match.review())


@each_game
def test_a_game_played_on_is_marked_and_can_be_saved_and_finished(name):
    match = reviewed(name)[0]
    again = match.play_on(4, 0, GAMES[name], seed=2)
    start = again.game.state_from_position(again.goes[0].position)
    assert start.view(0) == History(match.history()).opening(4).state.view(0)
    again.play_bots()
    turn = reviewed(name)[1]["points"][4]["turn"]
    assert Match.from_record(again.record()).origin == {"kind": "played-on", "turn": turn}
    assert match.play_on(4, 0).seats[0].player == "human"
    assert "origin" not in match.record()


@pytest.mark.parametrize("go", [-1, 10_000, "3", None])
def test_a_go_that_the_game_lacks_is_refused(go):
    with pytest.raises(GamenightError, match="There is no go"):
        reviewed("fishy")[0].play_on(go, 0)


def test_the_same_pond_has_the_same_fish():
    match = reviewed("fishy")[0]
    again = match.same_ship(seed=5)
    assert again.goes[0].position == match.goes[1].position
    assert again.origin["kind"] == "same-ship"
