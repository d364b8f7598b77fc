"""`gamenight simulate` loses no finished game to a file, and writes users' text as text."""

import csv
import errno
import io
import json
import re
import sys
import tempfile
from pathlib import Path

import pytest

from gamenight.core import files
from gamenight.lab import outputs
from gamenight.lab.rows import as_csv
from tests.lab.bench import Inline

JOB = "simulate fishy --seats random,random --games 40 --seed 1 --json"
FULL = OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture(autouse=True)
def _inline(monkeypatch, tmp_path_factory):
    monkeypatch.setattr("gamenight.cli.workers.LocalWorkers", Inline)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.mktemp("elsewhere")))


@pytest.fixture
def whole(cli):
    """The rows of a run with no trouble. An older file is left in their place."""
    cli(f"{JOB} --csv rows.csv")
    rows = Path("rows.csv").read_text()
    Path("rows.csv").write_text("old")
    return rows


def fill_disk(monkeypatch, everywhere, size=1000):
    class Cramped(io.FileIO):
        def write(self, data):
            if not everywhere and Path(self.name).is_relative_to(tempfile.gettempdir()):
                return super().write(data)
            if (room := size - self.tell()) <= 0:
                raise FULL
            return super().write(data[:room])

    monkeypatch.setattr(outputs, "FileIO", Cramped)


def kept(ran):
    return Path(re.search(r"is in (.*)\.$", ran.err, re.MULTILINE)[1])


def test_a_file_that_is_open_in_excel_stays_and_the_rows_go_beside_it(cli, whole, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(Path, "replace", refuse)
    ran = cli(f"{JOB} --csv rows.csv")
    assert (ran.status, json.loads(ran.out)["games"]) == (1, 40)
    assert "Cannot write rows.csv: Access is denied. All of it is in" in ran.err
    assert {it.name: it.read_text() for it in Path().iterdir()} == {
        "rows.csv": "old",
        kept(ran).name: whole,
    }


def test_on_a_full_disk_the_rows_move_to_the_temporary_folder(cli, whole, monkeypatch):
    fill_disk(monkeypatch, everywhere=False)
    ran = cli(f"{JOB} --csv rows.csv")
    assert (ran.status, json.loads(ran.out)["games"], kept(ran).read_text()) == (1, 40, whole)
    assert {it.name: it.read_text() for it in Path().iterdir()} == {"rows.csv": "old"}


def test_with_no_room_anywhere_it_stops_with_its_figures_and_whole_rows(cli, whole, monkeypatch):
    fill_disk(monkeypatch, everywhere=True)
    ran = cli(f"{JOB} --csv rows.csv --games 100000")
    rows = kept(ran).read_text()
    assert (ran.status, kept(ran).name) == (1, "rows-partial.csv")
    assert 1 < rows.count("\n") <= json.loads(ran.out)["games"] < 100000
    assert (whole.startswith(rows), rows[-1], Path("rows.csv").read_text()) == (True, "\n", "old")
    assert not any(Path(tempfile.gettempdir()).iterdir())


def test_with_no_room_at_the_start_it_plays_nothing_and_says_why(cli, monkeypatch):
    fill_disk(monkeypatch, everywhere=True, size=0)
    ran = cli(f"{JOB} --csv rows.csv")
    assert (ran.status, ran.err) == (2, "Cannot write rows.csv: No space left on device.\n")
    assert not any(Path().iterdir())


def test_a_report_with_no_room_costs_neither_the_summary_nor_the_old_report(cli, monkeypatch):
    Path("page.html").write_text("old")
    fill_disk(monkeypatch, everywhere=True)
    ran = cli(f"{JOB} --report page.html")
    assert (ran.status, json.loads(ran.out)["games"]) == (1, 40)
    assert "Cannot write page.html: No space left" in ran.err
    assert {it.name: it.read_text() for it in Path().iterdir()} == {"page.html": "old"}


def test_records_with_no_room_end_no_run(cli, monkeypatch):
    def refuse(*_):
        raise FULL

    monkeypatch.setattr(files.os, "fsync", refuse)
    ran = cli(f"{JOB} -o max_turns=1")
    assert json.loads(ran.out)["capped"] == 40
    assert "Saved none of 40 capped games. The first is game 1, with the seed 4094" in ran.err
    assert "No space left" in ran.err


@pytest.mark.parametrize("job", [JOB, JOB.removesuffix(" --json")])
def test_a_summary_with_no_room_goes_to_standard_error(cli, monkeypatch, job):
    class Full(io.StringIO):
        def flush(self):
            raise FULL

    summary = cli(job).out
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", Full())
        ran = cli(job)
    assert (ran.status, summary in ran.err) == (1, True)


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("+1", "'+1"),
        ("-1.toml", "'-1.toml"),
        ("@SUM(1)", "'@SUM(1)"),
        (" =1", "' =1"),
        ("a;=1+1", "a;'=1+1"),
        ("a\r=1\t=2\x1b[2J\u202e", "a?=1?=2?[2J?"),
        ("expert:ms=5", "expert:ms=5"),
        ("big-red, für Oma.toml", "big-red, für Oma.toml"),
    ],
)
def test_text_is_never_a_formula_and_a_number_stays_one(text, cell):
    assert list(csv.reader([as_csv([[text, -1]])])) == [[cell, "-1"]]


def test_a_rule_files_name_stays_text_in_every_output(cli):
    name = "=1+1&lt;[bold].toml"
    Path(name).write_text("steal_on = 5")
    job = f"simulate fishy --games 2 -o max_turns=1 --rules {name}"
    assert json.loads(cli(f"{job} --json --csv rows.csv --report page.html").out)["rules"] == name
    for path in ("rows.csv", "fishy-unfinished/games.csv"):
        assert next(csv.DictReader(Path(path).read_text().splitlines()))["rules"] == f"'{name}"
    page = Path("page.html").read_text("utf-8")
    assert ("&amp;lt;[bold]" in page, name in page) == (True, False)
    assert f"House rules {name}:" in cli(job).out


def test_a_file_named_standard_does_not_pass_for_the_standard_rules(cli):
    Path("standard").write_text("steal_on = 5")
    assert "House rules ./standard" in cli("simulate fishy --games 1 --rules standard").out
