import pytest


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """Records land in the test's folder."""
    monkeypatch.chdir(tmp_path)
