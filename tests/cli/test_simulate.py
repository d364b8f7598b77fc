"""`gamenight simulate`: its flags, its files, and its real worker processes."""

import json
import os
import re
import signal
import subprocess
import sys
from concurrent.futures import wait
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.lab.bench import Inline
from tests.serving import eventually

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/designers/simulation.md").read_text(encoding="utf-8")
BOTS = "tests.lab.bench"


@pytest.fixture
def inline(monkeypatch):
    monkeypatch.setattr("gamenight.cli.workers.LocalWorkers", Inline)


def is_halted():
    """Whether the process that `Halted` stops has stopped, and is still there."""
    with suppress(FileNotFoundError, psutil.NoSuchProcess):
        return psutil.Process(int(Path("halted").readlink().name)).status() == psutil.STATUS_STOPPED
    return False


def test_any_number_of_workers_gives_the_same_bytes(cli):
    job = "simulate fishy --seats casual,random --games 30 --seed 4 --json"
    one, two = (cli(f"{job} --workers {n} --csv {n}.csv") for n in (1, 2))
    assert (one.status, one.out) == (0, two.out)
    assert Path("1.csv").read_bytes() == Path("2.csv").read_bytes()
    assert len(Path("1.csv").read_text().splitlines()) == 1 + json.loads(one.out)["games"] == 31
    assert re.search(r"Played 30 games in [\d.]+ s", one.err)
    assert sorted(path.name for path in Path().iterdir()) == ["1.csv", "2.csv"]


def test_a_process_that_dies_costs_only_its_game(cli):
    ran = cli(f"simulate fishy --seats {BOTS}:Fatal,random --games 2 --seed 1 --workers 1 --json")
    result = json.loads(ran.out)
    assert (ran.status, result["games"], result["failed"]) == (1, 2, 1)
    assert "Saved 1 failed game in fishy-unfinished" in ran.err
    assert Path("fishy-unfinished/game-1.json").exists()


@pytest.mark.lengthy
def test_a_bot_that_cannot_be_interrupted_does_not_hold_up_the_run(cli):
    ran = cli(f"simulate fishy --seats {BOTS}:Deaf,{BOTS}:Deaf --games 1 --timeout 1 --json")
    assert (ran.status, json.loads(ran.out)["failed"]) == (1, 1)


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_a_stopped_worker_is_replaced_and_costs_no_game(cli, monkeypatch):
    def hurried(futures, seconds):
        return wait(futures, 0 if is_halted() else seconds)

    monkeypatch.setattr("gamenight.lab.process.wait", hurried)
    job = f"simulate fishy --seats random,{BOTS}:Halted --games 4 --seed 1 --workers 1 --json"
    ran = cli(job)
    assert (Path("halted").is_symlink(), is_halted()) == (True, False)
    monkeypatch.setattr("gamenight.cli.workers.LocalWorkers", Inline)
    assert (ran.status, ran.out) == (0, cli(job).out)


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize(("bot", "stop"), [("Stuck", "SIGINT"), ("Halted", "SIGTERM")])
def test_ctrl_c_reports_what_has_finished_and_leaves_no_process(bot, stop):
    number = getattr(signal, stop)
    paths = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    job = f"simulate fishy --seats random,{BOTS}:{bot} --seed 1 --workers 1 --json --csv rows.csv"
    with subprocess.Popen(
        [sys.executable, "-m", "gamenight", *job.split(), "--timeout", "0"],
        env=os.environ | {"PYTHONPATH": paths},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            eventually(lambda: Path("stuck").exists() or is_halted(), 120)
            workers = psutil.Process(process.pid).children()
            os.killpg(process.pid, number)
            out, err = process.communicate(timeout=120)  # which the workers, too, must close
        finally:
            process.kill()
    assert workers
    assert (process.returncode, json.loads(out)["games"]) == (128 + number, 1)
    assert "Stopped after 1 of 1000 games" in err
    assert "Traceback" not in err
    assert len(Path("rows.csv").read_text().splitlines()) == 2


def test_a_terminal_gets_a_progress_bar(cli, inline, terminal):
    assert "games, 1 worker" in cli("simulate fishy --games 2 --workers 1").err


def test_without_a_seed_it_shows_the_one_that_repeats_the_run(cli, inline):
    first = cli("simulate fishy --games 2").out
    seed = re.search(r"casual, casual; seed (\d+)", first)[1]
    assert cli(f"simulate fishy --games 2 --seed {seed}").out == first


def test_a_time_budget_is_said_not_to_be_repeatable(cli, inline):
    job = "simulate fishy --games 1 -o max_turns=1 --seats random,expert:"
    assert "not repeatable" in cli(f"{job}ms=1").err
    assert "not repeatable" not in cli(f"{job}playouts=1").err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "Name a game"),
        ("fishi", "Did you mean 'fishy'"),
        ("fishy --seats human,casual", "Only bots"),
        ("fishy --seats casual", "--seats casual,casual"),
        ("fishy --seats casual,casaul", "Did you mean 'casual'"),
        ("fishy --seats casual,nowhere:Bot", "no module 'nowhere'"),
        ("fishy --games 0", "at least 1"),
        ("fishy --games many", "whole number"),
        ("fishy --timeout -1", "--timeout must be from 0"),
        ("fishy --workers 0", "--workers must be from 1"),
        ("fishy --workers 1000000", "--workers must be from 1"),
        ("fishy --workers 2 --cluster inproc://unused", "Give one of them"),
        ("fishy --against lost.toml", "lost.toml"),
        ("fishy --csv old.csv --report no/such/folder.html", "Cannot write"),
        ("fishy --csv .", "Cannot write"),
        ("fishy --csv old.csv --report ./old.csv", "named twice"),
        ("fishy --csv new --report new", "named twice"),
        ("fishy --rules house.toml --report house.toml", "named twice"),
    ],
)
def test_bad_input_gets_one_message_and_loses_nothing(cli, inline, words, message):
    files = {"old.csv": "kept", "house.toml": "steal_on = 5"}
    for name, text in files.items():
        Path(name).write_text(text)
    ran = cli(f"simulate {words}")
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (2, "", 1)
    assert message in ran.err
    assert {path.name: path.read_text() for path in Path().iterdir()} == files


@pytest.mark.parametrize(
    ("flag", "module", "extra"),
    [
        ("--report page.html", "matplotlib", "lab"),
        ("--against house.toml", "scipy", "lab"),
        ("--cluster inproc://unused", "distributed", "cluster"),
    ],
)
def test_a_missing_extra_is_named_before_any_game(cli, monkeypatch, flag, module, extra):
    Path("house.toml").write_text("steal_on = 5")
    monkeypatch.setitem(sys.modules, module, None)
    ran = cli(f"simulate fishy {flag}")
    assert (ran.status, len(ran.err.splitlines())) == (2, 1)
    assert f'pip install ".[{extra}]"' in ran.err


def test_with_no_extra_there_are_figures_but_no_intervals(cli, inline, monkeypatch):
    for module in ("scipy", "numpy", "matplotlib", "jinja2", "gamenight.lab.statistics"):
        monkeypatch.setitem(sys.modules, module, None)
    ran = cli("simulate fishy --games 2 --csv rows.csv")
    assert (ran.status, "Wins by seat" in ran.out, "interval" in ran.out) == (0, True, False)
    assert 'pip install ".[lab]"' in ran.err


def test_the_manuals_output_is_what_is_printed(cli, inline):
    command, shown = re.search(r"\$ gamenight (.*?)\n(.*?)…", MANUAL, re.DOTALL).groups()
    assert cli(command).out.startswith(shown)
