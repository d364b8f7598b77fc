import pytest


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """Records land in the test's folder."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _batches_take_no_time(monkeypatch):
    """Their size follows from their speed, which a busy machine would change."""
    monkeypatch.setattr("gamenight.lab.playing.perf_counter", lambda: 0.0)
