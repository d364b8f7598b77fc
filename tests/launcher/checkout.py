"""A copy of the checkout whose pip is a fake, so that nothing is downloaded."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from launcher.environment import Environment

ROOT = Path(__file__).resolve().parents[2]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or links")

# Stands in for gamenight and for pytest.
PROGRAM = """
import json, os, sys, time
try:
    print(json.dumps([os.path.basename(sys.argv[0]), os.getcwd(), sys.argv[1:]]), flush=True)
    for _ in range(6000 * ("wait" in sys.argv)):  # a signal may land just before a sleep
        time.sleep(0.01)
    if "read" in sys.argv:
        print(input())
except KeyboardInterrupt:
    sys.exit(42)
sys.exit(7 if "fail" in sys.argv else 0)
"""
# It runs in the checkout, where a file named `offline` or `slow` changes what it does.
PIP = f"""
import json, sys, time
from pathlib import Path
if "install" in sys.argv:
    sys.stdin.read()
    print("chatter")
    with open("installs", "a") as log:
        print(json.dumps(sys.argv[1:]), file=log)
    if Path("offline").exists():
        sys.exit("No matching distribution found")
    if Path("slow").exists():
        time.sleep(60)
    for name in ["gamenight", "pytest"] if ".[test]" in sys.argv else ["gamenight"]:
        Path(__file__).with_name(name + ".py").write_text({PROGRAM!r})
"""


def site_packages(folder: Path) -> Path:
    return next(folder.glob("[lL]ib/**/site-packages"))


def quick_venv(folder: Path) -> None:
    venv.create(folder, symlinks=os.name == "posix")
    (site_packages(folder) / "pip.py").write_text(PIP)


def start(root: Path, *words: str) -> subprocess.Popen[str]:
    """run.py, from outside the checkout."""
    return subprocess.Popen(
        [sys.executable, root / "run.py", *words],
        cwd=root.parent,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def run(root: Path, *words: str, typed: str = "") -> tuple[int, str, str]:
    with start(root, *words) as process:
        out, err = process.communicate(typed)
    return process.returncode, out, err


def installs(root: Path) -> list[list[str]]:
    log = root / "installs"
    return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []


def prepare(root: Path, testing: bool = False, extra: str = "") -> None:
    Environment(root).prepare(testing, extra)


def edit(path: Path, old: str, new: str) -> None:
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")
