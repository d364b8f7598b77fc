import gc
import os
import signal
from importlib.metadata import EntryPoint
from itertools import count
from random import Random

import pytest
from hypothesis import settings

from gamenight.core import registry

# CI must give the same verdict each time; elsewhere, each run tries new cases.
settings.register_profile("gamenight", deadline=None, derandomize=bool(os.environ.get("CI")))
settings.load_profile("gamenight")


# Any other game that the developer has installed is no part of these tests.
for _name, _point in list(registry.installed("gamenight.games").items()):
    if _point.dist.name != "gamenight":
        del registry.installed("gamenight.games")[_name]


def pytest_collection_finish():
    """Thousands of collected tests are no garbage, and games make few cycles: look less often."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def luck(monkeypatch):
    """A match that is given no seed, as a served or reloaded one, rolls alike in every run."""
    run, made = os.environ.get("GAMENIGHT_LUCK", ""), count()

    def generator(seed=None):
        return Random(f"{run}/{next(made)}" if seed is None else seed)

    for name in (
        "core.chance.SystemRandom",
        "core.match.Random",
        "cli.simulate.lineup.SystemRandom",
    ):
        monkeypatch.setattr(f"gamenight.{name}", generator)


@pytest.fixture
def heeds_hang_ups():
    """A new process inherits the ignoring of SIGHUP, as under nohup, but never a handler."""
    before = signal.signal(signal.SIGHUP, lambda *_: None)
    yield
    signal.signal(signal.SIGHUP, before)


@pytest.fixture
def register(monkeypatch):
    """Adds a game, as installing its package would."""

    def add(name, path):
        point = EntryPoint(name, path, "gamenight.games")
        monkeypatch.setitem(registry.installed("gamenight.games"), name, point)

    return add


@pytest.fixture
def smugglers(register):
    register("smugglers", "tests.smugglers:Smugglers")


@pytest.fixture
def liars(register):
    register("liars", "liars_dice:LiarsDice")


@pytest.fixture
def server(tmp_path):
    # Imported here, since the engine's tests also run where only the engine is of interest.
    from tests.serving import Server

    running = Server(tmp_path / "data")
    yield running
    running.close()
