"""The editable install that run.py makes."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).resolve().parents[2]
# As on Windows: file names are Unicode, and the locale's encoding is not.
NARROW_LOCALE = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "1", "PYTHONPATH": ""}


@pytest.mark.lengthy
def test_a_clone_whose_path_the_code_page_cannot_spell(tmp_path):
    def python(*words):
        subprocess.run([sys.executable, *words], cwd=clone, env=NARROW_LOCALE, check=True)

    clone, site = tmp_path / "遊び", tmp_path / "site"
    shutil.copytree(ROOT / "builder", clone / "builder")
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, clone)
    (clone / "src" / "gamenight").mkdir(parents=True)
    (clone / "src" / "gamenight" / "__init__.py").touch()
    python("-c", "from builder import backend; backend.build_editable('.')")
    with ZipFile(next(clone.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    python("-S", "-c", f"import site; site.addsitedir({str(site)!r}); import gamenight")
