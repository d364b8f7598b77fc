"""Paired comparisons, runs to a precision, sweeps, even deals, and the figures for each card."""

import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import gamenight
from gamenight import GamenightError
from gamenight.lab import dispatch
from gamenight.lab.luck import dice
from gamenight.lab.report import render
from tests.lab.bench import Inline, Run, job_of
from tests.lab.test_dispatch import Erratic

PUDDLE = Path(gamenight.load("fishy").folder()) / "examples" / "puddle.toml"
HOSTILE = "<b>{0}</b> [red]"


def file(text):
    Path("house.toml").write_text(text, encoding="utf-8")
    return Path("house.toml")


def small(games, **design):
    """A comparison of quick games."""
    against = file(f"steal_on = 1\n{PUDDLE.read_text('utf-8').replace('steal_on', '#')}")
    return job_of("fishy", "casual,casual", games, rules=(PUDDLE, against), **design)


def test_a_change_s_interval_is_that_of_the_games_taken_in_pairs():
    run = Run(small(24, paired=True))
    turns = np.array([int(row["turns"]) for row in run.rows]).reshape(-1, 2)
    changes = turns[:, 1] - turns[:, 0]
    low, high = run.json["changes"]["turns"]["interval"]
    assert (low + high) / 2 == pytest.approx(changes.mean())
    assert (high - low) / 2 == pytest.approx(2.0687 * changes.std(ddof=1) / 24**0.5, rel=1e-4)


@pytest.mark.parametrize(("figure", "label"), [("won_by_seat", "seat 1"), ("points", "crocodile")])
def test_a_rule_set_with_itself_has_no_change_and_a_covariance_that_is_its_variance(figure, label):
    run = Run(job_of("fishy", "random,random", 12, rules=(PUDDLE, PUDDLE), paired=True))
    table = run.findings.table(figure)
    line = next(it for it in table.lines if it.label == label)
    one, other = (it.ratio for it in line.pair())
    products = run.simulation.pairs.of(1, table.chart, label)
    assert products.covariance(one, other) == pytest.approx(one.variance)
    assert (line.change.value, line.change.p, run.findings.differences()) == (0, 1, [])


@pytest.mark.parametrize("mishap_at", [None, 9])
def test_neither_the_workers_nor_a_death_among_them_changes_where_a_run_ends(
    monkeypatch, mishap_at
):
    monkeypatch.setattr(dispatch, "_POLL_SECONDS", 0)
    job, workers = small(None, until=30), Erratic(1, mishap_at=mishap_at)
    calm, erratic = Run(job), Run(job, workers, workers.tick)
    assert (erratic.json, erratic.rows) == (calm.json, calm.rows)
    assert calm.json["paired"]
    assert calm.json["games"] in (60, 120)
    wins = calm.json["changes"]["won_by_anyone"]
    assert (
        max(abs(end - wins["change"]) for end in wins["interval"]) == calm.json["precision"] <= 0.3
    )
    assert not calm.simulation.pairs.waiting


def test_a_run_that_falls_short_of_its_precision_says_so():
    run = Run(job_of("fishy", "random,random", 5, rules=(PUDDLE,), until=1))
    assert "short of the 1 asked for" in render(run.findings)


def test_a_paired_game_with_an_even_deal_can_be_played_again():
    job = job_of("nemesis", "random,random", 1, paired=True, even=True)
    [row], game = Run(job).rows, job.rule_sets[0].game
    seed = int(row["seed"])
    match = gamenight.Match(game, ["random"] * 2, seed=seed, chance=dice(game, seed, True, True))
    match.play_bots()
    assert match.state.turn == int(row["turns"])
    assert [it["role"].title() for it in match.state.position()["crew"]] == [
        row[f"seat{seat}_character"] for seat in (1, 2)
    ]


def test_an_even_deal_leaves_no_character_or_objective_to_the_bots():
    game = gamenight.load("nemesis", players=1)
    roles = Counter(
        gamenight.Match(game, chance=dice(game, seed, even=True), recorded=False).state.crew[0].role
        for seed in range(240)
    )
    assert len(roles) == 6
    assert min(roles.values()) > 25
    match, asked = gamenight.Match(game, ["random"], seed=1, chance=dice(game, 1, even=True)), set()
    while not match.state.is_terminal():
        asked.add(match.state.view(0)["step"])
        match.step_bots()
    assert match.state.position()["crew"][0]["kept"]
    assert "choose-objectives" not in asked


def test_what_could_have_come_up_and_did_not_has_a_row():
    run = Run(job_of("nemesis", "random", 1, "without=pilot,special-delivery"))
    for figure, count in (("won_by_character", 5), ("won_by_objective", 6)):
        came_up = run.json["figures"][figure]
        assert [it["games"] for it in came_up.values()] == [1]
        assert len({*came_up, *run.json["never_came_up"][figure]} - {"none chosen"}) == count
    assert render(run.findings).count("never came up") > 18


def test_the_cards_and_rooms_that_are_counted_are_those_of_the_log():
    job = job_of("nemesis", "casual", 1)
    run = Run(job)
    match = gamenight.Match(job.rule_sets[0].game, ["casual"], seed=int(run.rows[0]["seed"]))
    match.play_bots()
    almanac, pieces = match.game.narrator().almanac(), run.json["pieces"]

    def counted(sort, key):
        return {label.partition(" (")[0] for label, it in pieces[sort].items() if it[key]}

    def told(kind, key, table):
        return {almanac[table][it.data[key]]["name"] for it in match.events if it.kind == kind}

    assert counted("Events", "met") == told("event", "event", "events")
    assert counted("Attacks", "met") == told("attack-card", "card", "attacks")
    position = match.state.position()
    explored = [position["tiles"][str(room)] for room in position["explored"]]
    assert counted("Rooms", "met") == {almanac["rooms"][it]["name"] for it in explored}
    assert counted("Rooms", "used") <= counted("Rooms", "met")
    declared = [it.data["steps"][0] for it in match.events if it.kind == "declares"]
    played = {almanac["cards"][it[5:]]["name"] for it in declared if it.startswith("play ")}
    assert played
    assert played <= counted("Action cards", "used") <= counted("Action cards", "met")
    assert told("found", "item", "items") <= counted("Items", "met")


def test_a_card_of_one_s_own_is_in_the_report_as_text():
    card = f'title = "{HOSTILE}"\ntext = "<script>"\ndeck = "red"\neffect = "wash"'
    page = render(
        Run(job_of("nemesis", "random", 1, rules=(None, file(f"[item.x]\n{card}")))).findings
    )
    assert page.count("&lt;b&gt;{0}&lt;/b&gt; [red]") == 2
    assert not re.search("<b>{|<script", page)


def test_a_sweep_lays_each_value_over_the_house_rules():
    job = job_of("fishy", "random,gentle", 4, rules=(PUDDLE,), vary="points.red=5,50, 20")
    assert [it.game.rules["points"]["red"] for it in job.rule_sets] == [5, 50, 20]
    assert job.rule_sets[0].game == gamenight.load("fishy", PUDDLE)
    run = Run(job, Inline(2))
    assert [(it["value"], it["games"]) for it in run.json["sweep"]] == [
        ("5", 4),
        ("50", 4),
        ("20", 4),
    ]
    page = render(run.findings)
    assert re.findall("<h3>(Wins.*|Game length)</h3>", page) == [
        *("Wins", "Wins by random", "Wins by gentle", "Game length")
    ]
    assert page.count("<svg") == 4


@pytest.mark.parametrize(
    ("name", "vary", "read", "values"),
    [
        ("fishy", "die=[1,2],[3, 4]", lambda it: it.rules["die"], [[1, 2], [3, 4]]),
        ("fishy", "docks.south=a1,middle", lambda it: it.rules["docks"]["south"], ["a1", "middle"]),
        ("nemesis", "mode=coop,semi-coop", lambda it: it.options["open_hands"], [True, False]),
        (
            "nemesis",
            "modules=none,medic+traits",
            lambda it: it.options.get("modules"),
            [None, ["medic", "traits"]],
        ),
    ],
)
def test_a_sweep_takes_lists_words_and_options(name, vary, read, values):
    assert [read(it.game) for it in job_of(name, None, 1, vary=vary).rule_sets] == values


@pytest.mark.parametrize(
    ("design", "words"),
    [
        ({"vary": "steal_on"}, "KEY=A,B,C"),
        ({"vary": "steal_on=1,1"}, "different values"),
        ({"vary": "steal_on=" + ",".join(map(str, range(1, 14)))}, "2 to 12"),
        ({"vary": "steel_on=1,2"}, "Did you mean 'steal_on'?"),
        ({"vary": "steal_on=1,99"}, "--vary 'steal_on=99': steal_on is 99"),
        ({"vary": "steal_on.x=1,2"}, "Make it a whole number"),
        ({"vary": "players=2,3"}, "--seats sets them"),
        ({"vary": "steal_on=1,2", "rules": (None, PUDDLE)}, "Give one"),
        ({"until": 0}, "from 0.1 to 50"),
        ({"until": float("nan")}, "from 0.1 to 50"),
        ({"even": True}, "no characters or objectives"),
    ],
)
def test_a_design_that_cannot_be_run_is_refused(design, words):
    with pytest.raises(GamenightError) as caught:
        job_of("fishy", None, 1, **design)
    assert words in str(caught.value)
