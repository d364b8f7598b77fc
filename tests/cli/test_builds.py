import threading
from pathlib import Path

import pytest

import gamenight
from gamenight.cli.builds import in_source, suggesting_compile


def work(seconds_allowed):
    """Work that lasts until any suggestion is out, if that is allowed no time."""
    before = set(threading.enumerate())
    with suggesting_compile(seconds_allowed):
        timers = set(threading.enumerate()) - before
        for timer in timers if not seconds_allowed else ():
            timer.join()
    for timer in timers:
        timer.join()


@pytest.fixture(autouse=True)
def _as_run_py_starts_it(monkeypatch, tmp_path):
    monkeypatch.setenv("GAMENIGHT_CHECKOUT", str(tmp_path))
    monkeypatch.delenv("GAMENIGHT_COMPILE", raising=False)
    monkeypatch.setattr(gamenight, "compiled", False)


def test_only_long_work_suggests_compiling(capsys):
    work(3600)
    assert capsys.readouterr() == ("", "")
    work(0)
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), "run.py compile`" in err) == ("", 1, True)


@pytest.mark.parametrize("reason", ["compiled", "declined", "installed by pip"])
def test_it_is_not_suggested_in_vain(reason, monkeypatch, capsys):
    monkeypatch.setattr(gamenight, "compiled", reason == "compiled")
    if reason == "declined":
        monkeypatch.setenv("GAMENIGHT_COMPILE", "0")
    if reason == "installed by pip":
        monkeypatch.delenv("GAMENIGHT_CHECKOUT")
    work(0)
    assert capsys.readouterr() == ("", "")


def test_a_file_of_the_compiled_copy_is_named_by_its_place_in_the_checkout(tmp_path):
    copy = Path(gamenight.__file__).with_name("fitted.json")
    assert in_source(copy) == tmp_path / "src" / "gamenight" / "fitted.json"
    assert in_source(tmp_path / "other.json") == tmp_path / "other.json"
