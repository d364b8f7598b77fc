"""The page has each game's plots, needs nothing else, and compares rule sets fairly."""

import re
from html import unescape
from pathlib import Path

import pytest

from gamenight.lab.report import render
from tests.lab.bench import Run, job_of

GENERAL = ["Wins by bot", "Wins by seat", "Game length"]
NEMESIS = [f"{what} by {it}" for what in ("Survival", "Wins") for it in ("character", "objective")]


def titles(page):
    return {unescape(title) for title in re.findall(r"<h3>(.*?)</h3>", page)}


def rules(text, name="house.toml"):
    Path(name).write_text(text, encoding="utf-8")
    return None, Path(name)


@pytest.mark.parametrize(
    ("name", "bot", "own"),
    [
        ("fishy", "random", ["Wins by dock", "The crocodile's share"]),
        ("nemo", "casual", ["Wins by start", "Where tiles get laid"]),
        ("nemesis", "random", [*NEMESIS, "Causes of death", "Turns of death", "The ship's fate"]),
        ("smugglers", "random", ["How games end"]),  # which has no code for the lab
    ],
)
def test_a_report_has_its_games_plots_and_fetches_nothing(smugglers, name, bot, own):
    page = render(Run(job_of(name, f"{bot},{bot}", 2)).findings)
    assert titles(page) >= {*GENERAL, *own}
    assert not re.search(r'<script|<img|https?:|@import|src=|href="(?!#|data:)|url\((?!#)', page)
    assert not re.search(r"\bnan\b|None\b(?! chosen)|#00000\d", page)


def test_a_report_of_nothing_but_failures_says_so():
    page = render(Run(job_of("fishy", "tests.lab.bench:Fragile,random", 1)).findings)
    assert "1 game, of which 1 failed" in page
    assert titles(page) == set()


def test_a_real_change_is_found_and_shown_with_its_cause():
    files = rules("[points]\nred = 50\n", "a&b.toml")
    run = Run(job_of("fishy", "random,random", 30, rules=files))
    found = {it["figure"] for it in run.json["differences"] if it["exceeds_noise"]}
    assert "crocodile_score" in found
    assert "turns" not in found  # random bots play the very same moves
    tested = run.findings.comparisons()
    least = min(it["p"] for it in run.json["differences"])
    assert least == pytest.approx(len(tested) * min(it.change.p for _, it in tested), abs=0)

    alone = Run(job_of("fishy", "random,random", 30, rules=files[1:])).json
    assert run.json["against"] == {key: alone[key] for key in run.json["against"]}
    page = render(run.findings)
    assert run.findings.verdict() in titles(page)
    assert "points.<wbr>red" in page
    assert "a&amp;b.toml" in page
    assert "a&b" not in page


def test_boards_of_different_shapes_stand_side_by_side():
    files = rules('board = """\n~~H~~\n.....\n.....\nS.S.S\n"""\n')
    run = Run(job_of("nemo", "casual,casual", 2, rules=files))
    assert "g8" in run.json["figures"]["laid"]
    assert "g8" not in run.json["against"]["figures"]["laid"]
    assert "laid" not in {it["figure"] for it in run.json["differences"]}
    assert render(run.findings).count(">HOME<") == 2
