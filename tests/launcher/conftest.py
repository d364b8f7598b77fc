import shutil
import signal
from collections.abc import Iterator
from pathlib import Path

import pytest

from launcher.environment import Environment
from tests.launcher.checkout import ROOT, quick_venv


@pytest.fixture(autouse=True)
def _heeds_ctrl_c() -> Iterator[None]:
    """A suite that was started in the background would pass on an ignored SIGINT."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def root(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    monkeypatch.delenv("PYTHONPATH", raising=False)  # or the real gamenight could be found
    monkeypatch.delenv("GAMENIGHT_COMPILE", raising=False)
    checkout = tmp_path.resolve() / "game night é"
    shutil.copytree(ROOT / "launcher", checkout / "launcher")
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, checkout)
    quick_venv(checkout / ".venv")
    monkeypatch.setattr(Environment, "_make_venv", lambda self: quick_venv(self.folder))
    return checkout
