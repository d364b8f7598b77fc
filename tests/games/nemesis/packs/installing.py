"""Installs the test pack as its own package would: by an entry point."""

from importlib.metadata import EntryPoint

import pytest

from gamenight.core import registry
from gamenight.games.nemesis.packs import GROUP


def install(monkeypatch, name="swarm", path="tests.games.nemesis.packs.swarm:SWARM"):
    monkeypatch.setitem(registry.installed(GROUP), name, EntryPoint(name, path, GROUP))


@pytest.fixture
def swarm(monkeypatch):
    install(monkeypatch)
