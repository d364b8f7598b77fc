"""Breaks a game's rules on purpose, and lists the breaks that no story notices.

mutmut leaves out code that runs on import, which is where the cards are defined, and Cosmic Ray
starts pytest anew for each edit. This needs fork(), so it does not run on Windows.
"""

import argparse
import json
import os
import random
import re
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.mutation.edits import edits
from tests.mutation.trial import ENDLESS, SURVIVED, Swapping, afresh, forked, run_pytest

ROOT = Path(__file__).resolve().parents[2]
GAMES = ROOT / "src/gamenight/games"


class Part(NamedTuple):
    """Patterns within a game's folder of the source, and within its folder of the tests."""

    game: str
    rules: str
    stories: str


# The bots' tests are left out, since they notice a break without naming its rule.
FAMILY = "rules/test_*.py test_table.py test_house_rules.py test_positions.py"
EXPANSIONS = """packs/carnomorphs/test_*.py packs/void_seeders/test_*.py packs/modules/test_*.py
    packs/test_combining.py packs/test_growth.py packs/test_resample.py packs/test_rulings.py
    told/test_weaknesses.py test_reference.py"""
PARTS = {
    "fishy": Part("fishy", "rules.py components.py components.toml state.py", FAMILY),
    "nemo": Part("nemo", "rules.py components.py components.toml state.py pipes.py", FAMILY),
    "nemesis": Part(
        "nemesis",
        """engine/rules/*.py engine/state.py engine/zones.py engine/ruleset.py effects/*.py
        engine/triggers.py state.py views/view.py components.toml packs/base/**/*.py""",
        f"""cards/test_box.py told/test_*.py cards/test_*.py rules/test_*.py test_log.py
        test_fine_print.py test_secrets.py test_aids.py test_odds.py test_positions.py
        test_former_rules.py own/test_presets.py {EXPANSIONS}""",
    ),
    "expansions": Part(
        "nemesis",
        "packs/carnomorphs/*.py packs/void_seeders/*.py packs/medic/*.py packs/aftermath/*.py",
        EXPANSIONS,
    ),
}
LEFT_OUT = ("words.py", "display.py", "rewordings.py", "prognosis.py", "test_bots.py")


def matching(folder, patterns):
    files = [file for pattern in patterns.split() for file in sorted(folder.glob(pattern))]
    return [it for it in dict.fromkeys(files) if it.name not in LEFT_OUT]


def every_edit(part):
    files = matching(GAMES / part.game, part.rules)
    return [it for file in files for it in edits(str(file.relative_to(GAMES)), file.read_bytes())]


def verdicts(ledger):
    rows = map(json.loads, ledger.read_text().splitlines() if ledger.exists() else [])
    return {tuple(edit): verdict for edit, verdict in rows}


def likeliest_first(edit, files):
    """By how often each names the pieces around the edit, or its module, or is in its pack."""
    module = GAMES / edit.path
    nearby = "".join(module.read_text("utf-8").splitlines()[max(0, edit.line - 3) : edit.line + 2])
    names = {*re.findall(r'"([a-z][a-z0-9-]{3,})"', nearby), module.stem}

    def likelihood(file):
        text = file + Path(file).read_text("utf-8")
        return module.parent.name in file, module.stem in file, sum(map(text.count, names))

    return sorted(files, key=likelihood, reverse=True)


def judge(part, chosen, ledger):
    """Adds each edit's verdict to the ledger: the test that failed, ENDLESS or SURVIVED."""

    def record(edit, verdict):
        print(f"{edit.path}:{edit.line}: {verdict}", file=sys.stderr, flush=True)
        with ledger.open("a") as file:
            print(json.dumps([edit, verdict]), file=file)

    stories = matching(ROOT / "tests/games" / part.game, part.stories)
    files = [str(it.relative_to(ROOT)) for it in stories]
    if forked(run_pytest, files, Swapping(GAMES, sorted(chosen), record)) != 0:
        raise SystemExit("The stories must pass with nothing broken.")
    for edit in sorted(set(chosen) - verdicts(ledger).keys()):
        record(edit, forked(afresh, GAMES, edit, likeliest_first(edit, files)) or ENDLESS)


def prepare():
    """Imports what every fork needs, from this checkout, and none of the games."""
    os.chdir(ROOT)
    sys.path.insert(0, str(ROOT / "src"))
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    for slow in ("hypothesis", "pydantic.main", "gamenight.core.match"):
        import_module(slow)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.mutation", description=__doc__)
    parser.add_argument("parts", nargs="+", choices=PARTS, help="the sample is of all together")
    parser.add_argument("--sample", type=int, default=100, help="how many edits, at random")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="", help="a part of a module's path, such as doors.py")
    asked = parser.parse_args()
    prepare()
    part_of = {it: PARTS[name] for name in asked.parts for it in every_edit(PARTS[name])}
    possible = [it for it in part_of if asked.only in it.path]
    chosen = random.Random(asked.seed).sample(possible, min(max(asked.sample, 0), len(possible)))
    with TemporaryDirectory() as folder:
        ledger = Path(folder) / "verdicts.jsonl"
        for part in dict.fromkeys(map(part_of.get, chosen)):
            judge(part, [it for it in chosen if part_of[it] == part], ledger)
        found = verdicts(ledger)
    survivors = sorted(it for it in chosen if found[it] == SURVIVED)
    print(*survivors, sep="\n")
    print(f"{len(survivors)} of {len(chosen)} survived, drawn from {len(possible)} possible edits.")


if __name__ == "__main__":
    main()
