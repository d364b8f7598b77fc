"""Each simulated game is the one that a Match plays, and none is ever dropped."""

from collections import Counter
from pathlib import Path

import pytest

import gamenight
from gamenight.lab import playing
from tests.lab.bench import Run, job_of

BOTS = "tests.lab.bench"


def replayed(job, row):
    bots = [row[f"seat{seat + 1}_bot"] for seat in range(len(job.entrants))]
    match = gamenight.Match(
        job.rule_sets[0].game, [job.bot_specs[it] for it in bots], seed=int(row["seed"])
    )
    match.play_bots()
    return match


def events(matches, kind):
    return [event.data for match in matches for event in match.events if event.kind == kind]


def totals(run, key):
    return {label: it["total"] for label, it in run.json["figures"][key].items() if it["total"]}


@pytest.mark.parametrize(
    ("name", "seats", "games"),
    [
        ("fishy", "casual,random,gentle", 3),
        ("nemo", "casual,gentle", 2),
        ("nemesis", "casual,random", 1),
        ("nemesis", f"{BOTS}:Gossip,{BOTS}:Gossip,random", 2),
        ("smugglers", "random,random", 3),
    ],
)
def test_a_game_is_the_match_of_its_seed(smugglers, name, seats, games):
    job = job_of(name, seats, games)
    for place in range(games):
        spec, steps = job.spec(place), []
        quiet, full = playing._match(job, spec, steps), playing._match(job, spec)
        for match in (quiet, full):
            match.begin()
            match.play_bots()
        assert [quiet.state.action_to_string(action) for _, action in steps] == [
            entry.action for go in full.goes for entry in go.entries
        ]
        assert quiet.claims() == full.claims()
        assert full.claims() or "Gossip" not in seats
        assert (quiet.events, quiet.goes) == ([], [])


def test_entrants_rotate_and_wins_go_to_whoever_sat_there():
    job = job_of("fishy", "casual,random,random", 9)
    run = Run(job)
    seatings = [[row[f"seat{seat}_entrant"] for seat in (1, 2, 3)] for row in run.rows]
    assert seatings == [["1", "2", "3"], ["3", "1", "2"], ["2", "3", "1"]] * 3
    matches = [replayed(job, row) for row in run.rows]
    winners = [(n, seat) for n, it in enumerate(matches) for seat in it.state.outcome().winners]
    assert run.json["wins_by_seat"] == [[seat for _, seat in winners].count(it) for it in range(3)]
    by_entrant = [seatings[n][seat] for n, seat in winners]
    assert run.json["wins_by_entrant"] == [by_entrant.count(it) for it in "123"]
    assert run.json["mean_turns"] == sum(it.state.turn for it in matches) / 9
    assert run.json["figures"]["won_by_bot"]["random"]["out_of"] == 18

    docks = [{it["seat"]: it["dock"] for it in events([match], "dock")} for match in matches]
    assert totals(run, "won_by_dock") == Counter(docks[n][seat] for n, seat in winners)
    eaten = sum(match.state.view()["crocodile_score"] for match in matches)
    assert totals(run, "points") == {"crocodile": eaten, "players": 9 * 53 - eaten}


def test_nemos_facts_agree_with_its_log():
    job = job_of("nemo", "casual,casual", 3)
    run = Run(job)
    matches = [replayed(job, row) for row in run.rows]
    assert totals(run, "laid") == Counter(it["space"] for it in events(matches, "lay"))
    starts = [row[f"seat{seat}_start"] for row in run.rows for seat in (1, 2)]
    assert starts == [it["space"] for it in events(matches, "start")]


def test_nemesiss_facts_agree_with_its_log():
    job = job_of("nemesis", "random,random", 4, "characters=scout,pilot")
    run = Run(job)
    matches = [replayed(job, row) for row in run.rows]
    causes = Counter(it["cause"] for it in events(matches, "dies"))
    assert sorted(totals(run, "death").values()) == sorted(causes.values())
    assert totals(run, "status")["dead"] == causes.total()
    assert set(run.json["figures"]["survived_by_character"]) == {"Scout", "Pilot"}
    for row, match in zip(run.rows, matches, strict=True):
        assert row["ship"].startswith("reached") == row["reason"].startswith("reached")
        for it in events([match], "debrief"):
            kept = row[f"seat{it['seat'] + 1}_objective"].lower().replace(" ", "-")
            assert it["objectives"] == [kept] or (kept, len(it["objectives"])) == ("none-chosen", 2)
            assert row[f"seat{it['seat'] + 1}_survived"] == str(int(it["survived"]))


def test_game_n_depends_only_on_the_seed_and_n():
    few, more = (Run(job_of("fishy", "random,random", games)).rows for games in (3, 8))
    other = Run(job_of("fishy", "random,random", 8, seed=2)).rows
    assert few == more[:3]
    assert len({row["seed"] for row in more + other}) == 16


@pytest.mark.parametrize(
    ("bot", "problem"),
    [("Fragile", "KeyError"), ("Cheat", "IllegalAction"), ("Quitter", "SystemExit: 3")],
)
def test_a_failed_game_is_counted_and_saved_up_to_its_failure(bot, problem):
    run = Run(job_of("fishy", f"{BOTS}:{bot},random", 4))
    assert [row["status"] for row in run.rows] == ["failed", "finished"] * 2
    assert run.rows[0]["problem"].startswith(problem)
    assert (run.json["games"], run.json["failed"]) == (4, 2)
    assert run.json["figures"]["turns"]["mean"]["out_of"] == 2
    state = gamenight.Match.load("fishy-unfinished/game-3.json").state
    assert (state.current_player(), state.turn >= 3) == (0, True)
    assert "Traceback" in Path("fishy-unfinished/game-3.txt").read_text()


def test_a_game_that_reaches_max_turns_is_capped_and_nobody_wins_it():
    Path("fishy-unfinished").mkdir()
    job = job_of("fishy", "random,random", 2, "max_turns=5")
    run = Run(job)
    assert (run.json["capped"], run.json["wins_by_seat"], run.json["mean_turns"]) == (2, [0, 0], 5)
    saved = gamenight.Match.load("fishy-unfinished-2/game-2.json")
    assert saved.record() == replayed(job, run.rows[1]).record()


def test_a_turn_that_goes_on_and_on_is_capped(monkeypatch):
    monkeypatch.setattr(playing, "STEP_CAP", 5)
    assert Run(job_of("fishy", "random,random", 1)).json["capped"] == 0  # its turns are short
    run = Run(job_of("nemesis", "random,random", 1))
    assert (run.json["capped"], run.json["mean_turns"]) == (1, None)
    assert not gamenight.Match.load("nemesis-unfinished/game-1.json").state.is_terminal()


def test_a_worker_that_cannot_play_the_job_says_why():
    version, pickled = playing.pack(job_of("fishy", f"{BOTS}:Lucky,random", 1))
    with pytest.raises(gamenight.GamenightError, match="Install the same on all"):
        playing.play_batch(("0.0.1", pickled), range(1))
    with pytest.raises(gamenight.GamenightError, match="Install it on every worker"):
        playing.play_batch((version, pickled.replace(b"Lucky", b"Ducky")), range(1))
