from functools import cache
from random import Random
from statistics import fmean

import pytest

from gamenight import Match
from gamenight.core.review import analysis
from gamenight.core.review.history import History
from gamenight.core.review.moves import moves
from gamenight.core.review.reviewer import reviewer_of
from gamenight.games.nemesis.bots.players import Expert
from gamenight.games.nemesis.reviewer.judging import NemesisReviewer
from tests.games.nemesis.story import aboard, captain, scout
from tests.review.test_any_game import check, played


@cache
def finished():
    return played("nemesis", "random", "casual", seed=4, max_turns=4)


def reviewer(match):
    return reviewer_of(History(match.history()))


def from_scene(scene):
    state = scene.state
    return Match(state.game, position=state.position(), seed=1)


def pass_to_the_end(match):
    while not match.state.is_terminal():
        seat = match.state.actor
        legal = [match.state.action_to_string(it) for it in match.state.legal_actions()]
        match.play(next((it for it in ("pass", "done") if it in legal), legal[-1]), seat)
    return match


def test_twin_games_that_differ_only_in_secrets_get_the_same_verdicts(monkeypatch):
    monkeypatch.setattr(NemesisReviewer, "rerolls", (0, 0, 0))
    match, mistakes = finished(), 0
    for go, it in enumerate(match.goes[1:-1], 1):
        if it.entries[0].seat != 0:
            continue
        history, record = History(match.history()), match.record()
        redealt = history.known(history.opening(go))[0].resample(Random(go))
        assert redealt.position() != it.position
        record["goes"][go:] = [{"position": redealt.position(), "steps": []}]
        twin = Match.from_record(record, seed=go)
        for entry in it.entries:
            if entry.seat != 0 or twin.state.actor != 0:
                break
            twin.play(entry.action, 0)
        ours, theirs = (next(moves(reviewer(it), go)) for it in (match, pass_to_the_end(twin)))
        assert all(ours.get(key) == theirs.get(key) for key in ("gap", "mistake"))
        mistakes += "mistake" in ours
    assert mistakes


def test_a_pass_in_a_fire_is_told_as_that():
    scene = aboard(scout(room=6), explored={6: "canteen"}, fire=[6], options={"max_turns": 1})
    (mistake,) = pass_to_the_end(from_scene(scene)).review()["mistakes"]
    assert mistake["text"].startswith("Pass. Better: ")
    assert "fire" in mistake["why"]


def talked(*lines, deeds=()):
    scene = aboard(
        scout(room=19, hand=["basic-repairs", "rest", "search"], objectives=["hoarder", "ab-ovo"]),
        captain(),
        engines=[None, None, "damaged"],
        engines_seen=[[], [], [0]],
        options={"max_turns": 6},
    )
    match = from_scene(scene)
    for phrase, seat in lines:
        match.say(phrase, seat)
    for step in deeds:
        match.play(step, match.state.actor)
    return reviewer(pass_to_the_end(match))


def test_a_false_claim_is_a_lie_only_from_one_who_knew():
    talk = talked(
        ("engine 3 working", 0),
        ("engine 3 working", 1),
        ("engine 3 damaged", 0),
        ("objective ab-ovo", 0),
        ("health clean", 1),
        ("promise check engine 1", 1),
        ("promise check engine 2", 0),
        ("retract busy", 0),
    ).talk()
    verdicts = ["lie", "wrong", "true", "lie", "true", "broken", "withdrawn"]
    assert [it["verdict"] for it in talk] == verdicts
    assert (talk[0]["truth"], talk[0]["knew"]) == ("Engine 3 was damaged.", "Player 1 had seen it.")


@pytest.mark.parametrize(("condition", "verdict"), [("working", "kept"), ("damaged", "broken")])
def test_a_promise_is_judged_by_what_was_really_done(condition, verdict):
    deeds = ["play basic-repairs", "way engine", "pay rest", "pay search"]
    found = talked(("promise repair engine 3", 0), deeds=[*deeds, f"set {condition}"])
    assert [it["verdict"] for it in found.talk()] == [verdict]
    assert ("repaired engine 3" in found.epilogue(0)) == (verdict == "kept")


def test_playing_on_deals_again_only_what_the_seat_did_not_know():
    match = finished()
    twins = [match.play_on(5, 0, seed=seed).state for seed in range(6)]
    assert len({it.crew[1].objectives for it in twins}) > 1
    assert all(it.view(0) == twins[0].view(0) for it in twins)


def test_the_same_ship_has_the_same_faces_and_shows_none_of_them():
    match = played("nemesis", "casual", seed=3)
    end, ship = match.state, match.same_ship(seed=9)
    start = ship.state.clone()
    assert start.view(0) == History(match.history()).opening(1).state.view(0)
    for ours, theirs in ((end.tiles, start.tiles), (end.tokens, start.tokens)):
        assert all(it in (-1, other) for it, other in zip(ours, theirs, strict=True))
    assert end.coordinates in (-1, start.coordinates)
    assert match.same_ship(seed=10).state == start
    ship.play_bots()
    dealt = {it.action.split()[0] for go in ship.goes for it in go.entries if it.seat is None}
    assert not dealt & {"tile", "engine", "coordinates"}
    assert Match.from_record(ship.record()).same_ship().state == start


@pytest.mark.lengthy
@pytest.mark.parametrize(
    "options",
    [
        {"species": "carnomorphs"},
        {"species": "void-seeders", "mode": "coop"},
        {"modules": ["traits", "turrets"], "intruder_player": True},
    ],
    ids=str,
)
def test_an_expansion_is_reviewed_with_playouts(options, monkeypatch):
    monkeypatch.setattr(NemesisReviewer, "playout_steps", 500)
    monkeypatch.setattr(NemesisReviewer, "rerolls", (0, 2, 2))
    match = played("nemesis", "casual", "casual", **options)
    review = match.review()
    check(match, review)
    assert review["method"] == "playouts"
    assert all(it["epilogue"] for it in review["seats"])
    assert match.same_ship().state.turn == 1


def test_the_chance_at_the_very_start_is_that_of_an_average_set_up():
    games = [played("nemesis", "casual", seed=seed, max_turns=1) for seed in range(20)]
    points = analysis.graph(games[0].history())["points"]
    first = [Expert().chance(History(it.history()).opening(1).state.perspective(0)) for it in games]
    assert points[0]["chances"][0] == pytest.approx(fmean(first), abs=0.1)
