import gc
import os
import signal
from importlib.metadata import EntryPoint
from itertools import count
from random import Random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from gamenight.core import registry

LUCK = os.environ.get("GAMENIGHT_LUCK", "")

settings.register_profile(
    "gamenight",
    deadline=None,
    database=None,
    derandomize=not LUCK,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("gamenight")
# It would also draw constants from the modules imported so far, which depend on the tests' order.
providers._get_local_constants = lambda: providers._local_constants

# Any other game that the developer has installed is no part of these tests.
for _name, _point in list(registry.installed("gamenight.games").items()):
    if _point.dist.name != "gamenight":
        del registry.installed("gamenight.games")[_name]


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Thousands of collected tests are no garbage, and games make few cycles: look less often."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(50_000)
        gc.enable()


@pytest.fixture(autouse=True)
def luck(monkeypatch):
    """A match that is given no seed, as a served or reloaded one, rolls alike in every run.

    It gives a function that does the same for other generators, which are named by their paths.
    """

    def fix(*paths):
        made = count()

        def generator(seed=None):
            return Random(f"{LUCK}/{next(made)}" if seed is None else seed)

        for path in paths:
            monkeypatch.setattr(f"gamenight.{path}", generator)

    fix("core.chance.SystemRandom", "core.match.Random", "cli.simulate.lineup.SystemRandom")
    fix("core.talk.temperaments.Random", "core.players.bot_spec.Random")
    return fix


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
def hasty_expert(monkeypatch):
    """For a review of Fishy whose figures do not matter: searches and rerolls take its time."""
    monkeypatch.setattr("gamenight.games.fishy.bots.expert.Expert.playouts", 1)
    monkeypatch.setattr("gamenight.bots.reviewer.FamilyReviewer.rerolls", (0, 6, 6))


@pytest.fixture
def server(tmp_path):
    # Imported here, since the engine's tests also run where only the engine is of interest.
    from tests.serving import Server

    running = Server(tmp_path / "data")
    yield running
    running.close()
