from functools import cache
from random import Random
from statistics import fmean

import pytest

from gamenight import Match
from gamenight.cli.review import sections
from gamenight.core.review import analysis
from gamenight.core.review.history import History
from gamenight.core.review.moves import moves
from gamenight.core.review.reviewer import reviewer_of
from gamenight.core.review.swings import Swings
from gamenight.core.review.telling import Teller
from gamenight.games.nemesis.bots.players import Expert
from gamenight.games.nemesis.reviewer.judging import NemesisReviewer
from tests.games.nemesis.packs.carnomorphs import ship as carnomorphs
from tests.games.nemesis.packs.void_seeders.void import void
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


def talked(*lines, deeds=(), condition="damaged"):
    scene = aboard(
        scout(room=19, hand=["basic-repairs", "rest", "search"], objectives=["hoarder", "ab-ovo"]),
        captain(),
        engines=[None, None, condition],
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


def test_a_promise_that_needed_no_work_is_not_told_as_a_deed():
    deeds = ["play basic-repairs", "way engine", "pay rest", "pay search", "set working"]
    (line,) = talked(("promise repair engine 3", 0), deeds=deeds, condition="working").talk()
    assert (line["verdict"], line["truth"]) == ("kept", "Player 1 found that it needed no change.")


@pytest.mark.parametrize(
    ("plan", "target", "verdict"),
    [("queen", "queen", "kept"), ("queen", "adult-1", "unknown"), ("pod", "queen", "unknown")],
)
def test_a_plan_is_borne_out_only_by_its_own_deed(plan, target, verdict):
    crew = scout(hand=["rest", "search"]), captain()
    match = from_scene(aboard(*crew, intruders={target: 11}, options={"max_turns": 1}))
    match.say(f"plan {plan}", 0)
    match.play("shoot")
    assert [it["verdict"] for it in reviewer(pass_to_the_end(match)).talk()] == [verdict]


@pytest.mark.parametrize(("target", "verdict"), [("lair-1", "kept"), ("stalker", "unknown")])
def test_a_shot_at_a_lair_is_part_of_the_hunt_for_the_despoiler(target, verdict):
    crew = scout(hand=["rest", "search"]), captain()
    match = from_scene(void(*crew, intruders={target: 11}, options={"max_turns": 1}))
    match.say("plan queen", 0)
    match.play("shoot")
    assert [it["verdict"] for it in reviewer(pass_to_the_end(match)).talk()] == [verdict]


def test_removing_an_adaptation_is_research():
    crew = scout(room=5, hand=["rest", "search"], items=["blue-corpse"]), captain()
    ship = {"explored": {5: "laboratory"}, "adapted": ["agile"], "options": {"max_turns": 1}}
    match = from_scene(carnomorphs.aboard(*crew, **ship))
    match.say("plan research", 0)
    match.play("room-action")
    found = reviewer(pass_to_the_end(match))
    assert [it["verdict"] for it in found.talk()] == ["kept"]
    assert "removed an adaptation" in found.epilogue(0)


@pytest.mark.parametrize(
    ("board", "verdicts"),
    [
        ({}, ["true", "lie"]),
        ({"deck": ["clean"]}, ["true", "lie"]),
        ({"deck": ["contamination"]}, ["unknown", "unknown"]),
        ({"deck": ["contamination", "infected"]}, ["lie", "true"]),
        ({"larva": True}, ["lie", "true"]),
    ],
)
def test_a_claim_of_health_is_judged_by_the_larva_and_the_scanned_cards(board, verdicts):
    match = from_scene(aboard(scout(**board), captain(), options={"max_turns": 1}))
    for health in ("clean", "infected"):
        match.say(f"health {health}", 0)
    assert [it["verdict"] for it in reviewer(pass_to_the_end(match)).talk()] == verdicts


def test_the_deal_is_one_turning_point_however_many_chances_it_moved():
    found = reviewer(finished())
    deal = [*moves(found, 0)][-1] | {"before": [0.5, 0.5], "after": [0.1, 0.2]}
    assert [it["seat"] for it in Swings(found, [deal]).turning_points()] == [0]


def test_a_swing_that_a_claim_made_is_told_as_the_speaker_s_doing():
    match = from_scene(aboard(scout(), captain(), options={"max_turns": 1}))
    for step in ("pass", "done"):
        match.play(step)
    match.say("course mars", 0)
    found = reviewer(pass_to_the_end(match))
    move = next(moves(found, 0))
    assert "unheard" in move
    move |= {"before": [0.5, 0.5], "unheard": [0.5, 0.5], "after": [0.5, 0.2]}
    (point,) = Swings(found, [move]).turning_points()
    assert (point["by"], point["text"]) == (0, 'Player 1 claims: "The ship is headed for Mars."')


def test_a_move_is_told_with_what_only_that_seat_saw():
    crew = scout(room=19, hand=["rest", "search"]), captain()
    match = from_scene(aboard(*crew, engines=[None, None, "damaged"], options={"max_turns": 1}))
    for step in ("room-action", "pay rest", "pay search"):
        match.play(step)
    found = reviewer(pass_to_the_end(match))
    made = list(moves(found, 0))
    assert ["damaged" in Teller(found, made).text(made[0], it) for it in (0, 1)] == [True, False]


def test_a_team_has_one_chance():
    match = played("nemesis", "random", "random", mode="coop", max_turns=1)
    review = match.review()
    assert review["team"]
    assert sections.table(review)[0] == ["", "The team"]
    assert len(sections.sections(review, match.names())["Luck and play"]) == 2
    assert review["seats"][0]["text"].startswith("The team began at ")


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


def test_a_false_guess_is_counted_though_it_is_no_lie():
    talk = [{"seat": 1, "verdict": "wrong"}, {"seat": 0, "verdict": "true"}]
    assert sections._liars(talk, ["Ann", "Bo"]) == [("Bo made 1 false claim.", "")]
