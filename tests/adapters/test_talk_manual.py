"""What the manual promises of the talk environment's id, its baselines and the PPO example."""

import re
import subprocess
import sys
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

import pytest

from benchmarks import talk
from gamenight.adapters.talk.environment import talk_id
from gamenight.adapters.talk.pettingzoo import raw_env
from gamenight.adapters.talk.scores import COUNTS

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "researchers" / "talk.md").read_text("utf-8")

# Never edit one. Trained agents rely on these, so a new line in the phrasebook needs a new version.
RELEASED = {"gamenight/nemesis-talk-v0": "c403daf9bbd801da"}


def test_the_id_keeps_its_observation_and_actions():
    table = raw_env("nemesis")
    meaning = repr([table.observation_labels, table.action_labels])
    assert sha256(meaning.encode()).hexdigest()[:16] == RELEASED[talk_id("nemesis")]


def test_every_part_size_and_count_is_documented():
    table = raw_env("nemesis", players=4)
    parts = [it for it in table.observation_slices if it.startswith("talk_")]
    assert [it for it in (*parts, *COUNTS) if f"`{it}`" not in PAGE] == []
    assert f"{len(table.observation_labels):,} numbers" in PAGE
    assert f"{len(table.action_labels):,} actions" in PAGE


@pytest.mark.parametrize(
    ("games", "cell"),
    [
        ([(1, 1), (0, 1)] * 50, "50% (40–60) of 100"),
        ([(10, 10), (0, 10)] * 50, "50% (40–60) of 1,000"),  # the ten of a game always agree
        ([(0, 10)] * 100, "0% (0–4) of 1,000"),
        ([(0, 0)], "none"),
    ],
)
def test_an_interval_counts_what_goes_together_once(games, cell):
    assert talk.share(games) == cell


@pytest.mark.lengthy
def test_the_benchmark_scores_a_bot_of_ones_own(capsys):
    talk.main(["--bot", "tests.talkers:Echo", "--games", "2"])
    head, rule, row = capsys.readouterr().out.splitlines()
    assert f"{head}\n{rule}" in PAGE
    assert re.match(r"\| `tests.talkers:Echo` \| \d+% \(.*\) of 2 \|", row)


@pytest.mark.lengthy
@pytest.mark.skipif(not find_spec("sb3_contrib"), reason="needs the extra ppo")
def test_the_ppo_example_trains_saves_and_plays_a_match(tmp_path):
    command = [sys.executable, ROOT / "examples" / "train_nemesis.py", "1"]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert "In a match: " in printed
    assert (tmp_path / "nemesis_ppo.zip").exists()
