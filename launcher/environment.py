"""The checkout's .venv: telling whether it is ready, and making it so."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tomllib
from dataclasses import asdict, dataclass, field
from importlib.util import find_spec
from pathlib import Path

from launcher.lock import locked

# All that making a venv afresh may delete. Anything else in the folder is the user's.
VENV_PARTS = ("bin", "Scripts", "lib", "Lib", "lib64", "include", "Include", "pyvenv.cfg")
# Lists what is installed. It fails if the interpreter is gone, too old, or no longer in a venv.
LIST_PACKAGES = """
import json, os, sys, sysconfig
assert sys.version_info >= (3, 11) and sys.prefix != sys.base_prefix
print(json.dumps(os.listdir(sysconfig.get_path("purelib"))))
"""
GET_VENV = (
    "On Debian or Ubuntu, `sudo apt install python{}.{}-venv` adds them. Elsewhere, install a"
    " full Python from https://www.python.org/downloads/."
).format(*sys.version_info)


class SetupError(Exception):
    """The message names the cause and what to do."""


def say(message: str) -> None:
    """Standard output belongs to the program that is started."""
    print(message, file=sys.stderr, flush=True)


@dataclass
class Receipt:
    """What the last install that finished was for, and what it put in site-packages."""

    root: str = ""
    fingerprint: str = ""
    testing: bool = False
    packages: list[str] = field(default_factory=list)
    extras: list[str] = field(default_factory=list)  # besides the tests', which include them all


class Environment:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.folder / (
            "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
        )
        self.receipt = self.folder / "gamenight.json"
        self.lock = self.folder / "gamenight.lock"  # also marks a half-made venv as ours
        self.unfinished = self.folder / "gamenight.unfinished"
        self.log = self.folder / "gamenight.log"

    def prepare(self, testing: bool, extra: str = "") -> None:
        """Install whatever is missing. When nothing is, this writes nothing and stays offline."""
        if self.is_ready(testing, extra):
            return
        self._claim_folder()
        with locked(self.lock, lambda: say("Waiting for another run.py to finish setting up...")):
            if self.is_ready(testing, extra):
                return
            moved = self._read_receipt().root not in ("", str(self.root))
            if moved or self._packages() is None or not self._has_pip():
                self._make_afresh()
            self._install(testing, extra)

    # Looking

    def is_ready(self, testing: bool, extra: str = "") -> bool:
        receipt = self._read_receipt()
        if (receipt.root, receipt.fingerprint) != (str(self.root), self._fingerprint()):
            return False
        if not receipt.testing and (testing or extra not in ["", *receipt.extras]):
            return False
        packages = self._packages()
        return packages is not None and packages.issuperset(receipt.packages)

    def _read_receipt(self) -> Receipt:
        try:
            return Receipt(**json.loads(self.receipt.read_bytes()))
        except (OSError, ValueError, TypeError):
            return Receipt()

    def _fingerprint(self) -> str:
        """Covers what shapes an install, so that a change to a linter's settings costs nothing."""
        try:
            settings = tomllib.loads((self.root / "pyproject.toml").read_text("utf-8"))
            pins = (self.root / "constraints.txt").read_text("utf-8")
        except (OSError, ValueError) as error:
            raise SetupError(
                f"Cannot read pyproject.toml and constraints.txt in {self.root}: {error}"
            ) from None
        layout = settings.get("tool", {}).get("setuptools")
        inputs = [settings.get("project"), settings.get("build-system"), layout, pins]
        return hashlib.sha256(repr(inputs).encode()).hexdigest()

    def _packages(self) -> set[str] | None:
        """The names in site-packages, or None if the venv's Python does not run."""
        try:
            names = json.loads(self.run("-c", LIST_PACKAGES).stdout.splitlines()[-1])
        except (OSError, ValueError, IndexError):
            return None
        # A .dist-info is named by version, and the user may upgrade a package by hand.
        return {name for name in names if not name.endswith((".dist-info", "__pycache__"))}

    def run(
        self, *arguments: str, python: str = "", folder: Path | None = None
    ) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            # -I, or pip would count what PYTHONPATH offers as installed.
            [python or self.python, "-I", "-X", "utf8", *arguments],
            # For pip's own children. Our path may have letters that Windows' code page lacks.
            env={**os.environ, "PYTHONUTF8": "1", "PYTHONIOENCODING": "utf-8"},
            cwd=folder or self.root,
            stdin=subprocess.DEVNULL,  # piped moves are for the game
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    # Changing

    def _claim_folder(self) -> None:
        folder = self.folder
        if not folder.is_symlink() and not folder.exists():
            folder.mkdir(exist_ok=True)
        names = {entry.name for entry in folder.iterdir()} if folder.is_dir() else None
        if names is None or (names and not names & {self.lock.name, "pyvenv.cfg"}):
            raise SetupError(
                f"{folder} is not a Python virtual environment, so it has been left alone."
                " Move it out of the way and try again."
            )

    def _has_pip(self) -> bool:
        """Adds it if need be: a venv that another tool made may have none."""
        if self.run("-m", "pip", "--version").returncode == 0:
            return True
        self.run("-m", "ensurepip")
        return self.run("-m", "pip", "--version").returncode == 0

    def _make_afresh(self) -> None:
        if find_spec("venv") is None or find_spec("ensurepip") is None:
            raise SetupError(f"This Python lacks the modules venv and ensurepip. {GET_VENV}")
        parts = [self.folder / name for name in VENV_PARTS]
        if self.folder.is_symlink() and any(part.exists() for part in parts):
            raise SetupError(
                f"{self.folder} links to an environment that does not work for this checkout, so"
                " it has been left alone. Remove the link and try again."
            )
        say(f"Making a Python environment in {self.folder}")
        for part in [self.receipt, self.unfinished, *parts]:
            if part.is_dir() and not part.is_symlink():
                shutil.rmtree(part)
            else:
                part.unlink(missing_ok=True)
        self._make_venv()

    def _make_venv(self) -> None:
        # sys.executable may be in the venv that was just deleted.
        base = getattr(sys, "_base_executable", sys.executable)
        made = self.run("-m", "venv", str(self.folder), python=base)
        if made.returncode != 0:
            raise SetupError(
                f"{gist(made.stdout)}\n\nPython could not make a virtual environment; its words"
                f" are above. It needs the modules venv and ensurepip. {GET_VENV}"
            )

    def _install(self, testing: bool, extra: str = "") -> None:
        old, before, fingerprint = self._read_receipt(), self._packages(), self._fingerprint()
        damaged = self.unfinished.exists() or not set(old.packages) <= (before or set())
        # Repairs and changed pins must reach the test tools too, if they are there.
        testing = testing or old.testing
        extras = sorted({*old.extras, extra} - {""})
        wanted = "test" if testing else ",".join(extras)
        needs = "this command needs" if extra else "gamenight needs"
        say(f"Installing what {'the tests need' if testing else needs}...")
        self.unfinished.touch()
        pip = self.run(
            *("-m", "pip", "install", "--disable-pip-version-check", "--no-input", "--no-user"),
            # pip takes a package that is half there for installed.
            *(["--ignore-installed"] if damaged else []),
            *("--constraint", "constraints.txt", "--editable", f".[{wanted}]" if wanted else "."),
        )
        self.log.write_text(pip.stdout, "utf-8")
        after = self._packages() or set()
        if pip.returncode != 0:
            if after == before and not damaged:
                self.unfinished.unlink()
            # The old receipt stays: failing to get an extra must not stop offline play.
            raise SetupError(
                f"{gist(pip.stdout)}\n\nThe install failed. It downloads packages, so the usual"
                " cause is being offline: connect, and run the same command again. After that,"
                f" it needs no network. All that pip said is in {self.log}"
            )
        # pip does this for all but an editable package. The next start is the quicker for it.
        self.run("-m", "compileall", "-q", "src", "launcher")
        # After an interruption there is no telling whose a package is.
        ours = after if damaged else after - (before or set()) | after & set(old.packages)
        receipt = Receipt(str(self.root), fingerprint, testing, sorted(ours), extras)
        self.receipt.write_text(json.dumps(asdict(receipt), indent=1), "utf-8")
        self.unfinished.unlink()


def gist(output: str) -> str:
    """The last few lines; or pip's errors alone, since it buries them under boilerplate."""
    lines = [line.strip() for line in output.strip().splitlines()]
    errors = [line for line in lines if line.startswith("ERROR")]
    return "\n".join(f"  {line}" for line in (errors or lines)[-8:])
