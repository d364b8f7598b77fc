"""What docs/researchers/ai.md promises of each environment id, and of its example."""

import re
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from gamenight.adapters.environment import versioned_id
from gamenight.adapters.pettingzoo import raw_env

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/researchers/ai.md").read_text("utf-8")

# Never edit one. Trained agents rely on these, so a change needs a new version.
RELEASED = {
    "gamenight/fishy-v0": "b045e52591820c96",
    "gamenight/nemo-v0": "bc4da8e4d3cd8bdf",
    "gamenight/nemesis-v0": "6c41cee6e2b30d66",
}
every_game = pytest.mark.parametrize("name", ["fishy", "nemo", "nemesis"])


def rows(heading):
    """The cells of the table under a heading."""
    section = PAGE.split(f"# {heading}\n")[1].split("\n#")[0]
    return [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("| ")][1:]


@every_game
def test_an_id_keeps_its_observation_actions_and_rewards(name):
    table = raw_env(name)
    weights = table.game.observer().weights
    meaning = repr([table.observation_labels, table.action_labels, weights])
    assert sha256(meaning.encode()).hexdigest()[:16] == RELEASED[versioned_id(name)]
    assert f"`{versioned_id(name)}`" in PAGE


@every_game
def test_every_part_is_documented(name):
    table = raw_env(name)
    named = [part for row in rows(table.game.title) for part in re.findall("`(.+?)`", row[0])]
    assert sorted(named) == sorted(table.observation_slices)
    assert len(set(table.observation_labels)) == len(table.observation_labels)


@every_game
def test_the_sizes_are_as_documented(name):
    table = raw_env(name)
    assert f"| `{name}` | {len(table.observation_labels):,} | {len(table.action_labels)} |" in PAGE


@every_game
def test_every_reward_is_documented(name):
    stated = {part.strip(" `"): weight for _, part, weight, _ in rows("Rewards")}
    for part, weight in raw_env(name).game.observer().weights.items():
        assert "÷" in stated[part] or float(stated[part]) == weight


@pytest.mark.lengthy
def test_the_trained_agent_beats_random_play():
    command = [sys.executable, "-W", "error", ROOT / "examples" / "train_fishy.py"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    before, after = map(int, re.findall(r"wins (\d+) of 300 games against the random", printed))
    assert after > 75 > 10 * before
