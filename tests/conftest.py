import gc
import os
from importlib.metadata import EntryPoint

import pytest
from hypothesis import settings

from gamenight.core import registry

# CI must give the same verdict each time; elsewhere, each run tries new cases.
settings.register_profile("gamenight", deadline=None, derandomize=bool(os.environ.get("CI")))
settings.load_profile("gamenight")


def pytest_collection_finish():
    """Thousands of collected tests are no garbage, and games make few cycles: look less often."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture
def smugglers(monkeypatch):
    """Registers the test game with secrets, as installing its package would."""
    point = EntryPoint("smugglers", "tests.smugglers:Smugglers", "gamenight.games")
    monkeypatch.setitem(registry.installed("gamenight.games"), "smugglers", point)


@pytest.fixture
def server(tmp_path):
    # Imported here, since the engine's tests also run where only the engine is of interest.
    from tests.serving import Server

    running = Server(tmp_path / "data")
    yield running
    running.close()
