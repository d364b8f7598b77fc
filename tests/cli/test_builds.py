from pathlib import Path
from typing import ClassVar

import pytest

import gamenight
from gamenight.cli.builds import in_source, suggesting_compile
from gamenight.cli.main import run


class Clock:
    """Stands in for a Timer. Its time is up when a test says so."""

    running: ClassVar[set] = set()

    def __init__(self, seconds, ring):
        self.ring = ring

    def start(self):
        self.running.add(self)

    def cancel(self):
        self.running.discard(self)


def take_long(*_):
    for clock in Clock.running:
        clock.ring()


@pytest.fixture(autouse=True)
def _as_run_py_starts_it(monkeypatch, tmp_path):
    monkeypatch.setenv("GAMENIGHT_CHECKOUT", str(tmp_path))
    monkeypatch.delenv("GAMENIGHT_COMPILE", raising=False)
    monkeypatch.setattr(gamenight, "compiled", False)
    monkeypatch.setattr("gamenight.cli.builds.Timer", Clock)


@pytest.mark.parametrize(
    ("words", "work"),
    [
        ("simulate fishy", "simulate.running.simulate"),
        ("train fishy out", "train.train"),
        ("review game.json", "review.run.show_review"),
    ],
)
def test_only_long_work_suggests_compiling(words, work, monkeypatch, capsys):
    monkeypatch.setattr(f"gamenight.cli.{work}", lambda *_: 0)
    run(words.split())
    take_long()
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(f"gamenight.cli.{work}", take_long)
    run(words.split())
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), "run.py compile`" in err) == ("", 1, True)


@pytest.mark.parametrize("reason", ["compiled", "declined", "installed by pip", "on a cluster"])
def test_it_is_not_suggested_in_vain(reason, monkeypatch, capsys):
    monkeypatch.setattr(gamenight, "compiled", reason == "compiled")
    if reason == "declined":
        monkeypatch.setenv("GAMENIGHT_COMPILE", "0")
    if reason == "installed by pip":
        monkeypatch.delenv("GAMENIGHT_CHECKOUT")
    with suggesting_compile(is_local=reason != "on a cluster"):
        take_long()
    assert capsys.readouterr() == ("", "")


def test_a_file_of_the_compiled_copy_is_named_by_its_place_in_the_checkout(tmp_path):
    copy = Path(gamenight.__file__).with_name("fitted.json")
    assert in_source(copy) == tmp_path / "src" / "gamenight" / "fitted.json"
    assert in_source(tmp_path / "other.json") == tmp_path / "other.json"
