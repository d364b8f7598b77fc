from pathlib import Path

import pytest

import gamenight


@pytest.fixture
def load(tmp_path, monkeypatch):
    """A game under `house.toml`, which holds this text or these bytes."""
    monkeypatch.chdir(tmp_path)

    def under(game, content, **options):
        Path("house.toml").write_bytes(content.encode() if isinstance(content, str) else content)
        return gamenight.load(game, rules="house.toml", **options)

    return under
