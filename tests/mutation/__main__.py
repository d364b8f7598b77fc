"""Breaks a game's rules on purpose, and lists the breaks that no story notices.

mutmut leaves out code that runs on import, which is where the cards are defined, and Cosmic Ray
starts pytest anew for each edit. This needs fork(), so it does not run on Windows.
"""

import argparse
import json
import os
import random
import sys
from collections import Counter, defaultdict
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.mutation.edits import edits
from tests.mutation.trial import ENDLESS, SURVIVED, Swapping, afresh, forked, run_pytest

ROOT = Path(__file__).resolve().parents[2]
GAMES = ROOT / "src/gamenight/games"
RULES = {
    "fishy": "rules.py components.py components.toml state.py",
    "nemo": "rules.py components.py components.toml state.py pipes.py",
    "nemesis": """engine/rules/*.py engine/state.py engine/zones.py engine/ruleset.py effects/*.py
        engine/triggers.py state.py views/view.py components.toml packs/base/**/*.py""",
}
# No bots and no whole games, which notice a break without naming its rule.
FAMILY = "rules/test_*.py test_table.py test_house_rules.py test_positions.py"
STORIES = {
    "fishy": FAMILY,
    "nemo": FAMILY,
    "nemesis": """cards/test_box.py told/test_*.py cards/test_*.py rules/test_*.py
        test_log.py test_fine_print.py test_secrets.py""",
}


def matching(folder, patterns):
    return [file for pattern in patterns.split() for file in sorted(folder.glob(pattern))]


def every_edit(game):
    files = matching(GAMES / game, RULES[game])
    return [it for file in files for it in edits(str(file.relative_to(GAMES)), file.read_bytes())]


def verdicts(ledger):
    rows = map(json.loads, ledger.read_text().splitlines() if ledger.exists() else [])
    return {tuple(edit): verdict for edit, verdict in rows}


def judge(game, chosen, ledger):
    """Adds each edit's verdict to the ledger: the test that failed, ENDLESS or SURVIVED."""

    def record(edit, verdict):
        with ledger.open("a") as file:
            print(json.dumps([edit, verdict]), file=file)

    def left():
        done = verdicts(ledger)
        return sorted(it for it in chosen if it not in done)

    files = matching(ROOT / "tests/games" / game, STORIES[game])
    files = list(dict.fromkeys(str(it.relative_to(ROOT)) for it in files))
    if forked(run_pytest, files, Swapping(GAMES, left(), record, ledger.parent)) != 0:
        raise SystemExit("The stories must pass with nothing broken.")
    killers = defaultdict(Counter)
    for edit in left():
        likely = killers[edit.path]
        verdict = forked(afresh, GAMES, edit, sorted(files, key=lambda it: -likely[it])) or ENDLESS
        likely[verdict.partition("::")[0]] += 1
        record(edit, verdict)


def prepare():
    """Imports what every fork needs, from this checkout, and none of the games."""
    os.chdir(ROOT)
    sys.path.insert(0, str(ROOT / "src"))
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    for slow in ("hypothesis", "pydantic.main", "gamenight.core.match"):
        import_module(slow)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.mutation", description=__doc__)
    parser.add_argument("game", choices=RULES)
    parser.add_argument("--sample", type=int, default=100, help="how many edits, at random")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="", help="a part of a module's path, such as doors.py")
    asked = parser.parse_args()
    prepare()
    possible = [it for it in every_edit(asked.game) if asked.only in it.path]
    chosen = random.Random(asked.seed).sample(possible, min(max(asked.sample, 0), len(possible)))
    with TemporaryDirectory() as folder:
        ledger = Path(folder) / "verdicts.jsonl"
        judge(asked.game, chosen, ledger)
        found = verdicts(ledger)
    survivors = sorted(it for it in chosen if found[it] == SURVIVED)
    print(*survivors, sep="\n")
    print(f"{len(survivors)} of {len(chosen)} survived, drawn from {len(possible)} possible edits.")


if __name__ == "__main__":
    main()
