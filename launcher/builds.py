"""Compiled copies of the source, in .venv. Each is named by a hash of what it was made from.

So an edit can never meet an old binary, and a new build changes no file of a running program.
"""

import hashlib
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Final

from launcher.environment import Environment, SetupError, gist, say
from launcher.lock import hold, locked, remove_unless_held

_BUILD: Final = "import sys; sys.path[:0] = ['.']; from builder.in_place import main; main()"
_NO_COMPILER: Final = 69  # its exit status
_CHECK: Final = """
import random, sys
sys.path[:0] = ["src"]
import gamenight
assert gamenight.compiled
gamenight.load("nemesis").new_initial_state().play_out(random.Random(0), 1000)
"""
_READY: Final = "ready"  # written last, and held by each program that runs from the build
_STILL_WORKS: Final = "gamenight still works, as pure Python."
_GET_COMPILER: Final = {
    "win32": "Install Microsoft's C++ Build Tools",
    "darwin": "Run `xcode-select --install`",
}.get(sys.platform, "On Debian or Ubuntu, run `sudo apt install gcc python3-dev`")


class Builds:
    def __init__(self, environment: Environment) -> None:
        self._environment = environment
        self.folder = environment.folder / "compiled"
        self.lock = environment.folder / "compiled.lock"
        self.log = environment.folder / "compiled.log"

    def source(self) -> Path:
        """What to run: the build of today's source if there is one, or else the source itself."""
        if any(self.folder.glob(f"*/{_READY}")):
            with suppress(OSError):
                build = self.folder / _name(self._inputs())
                hold(build / _READY)
                return build / "src"
        return self._environment.root / "src"

    def compile(self) -> None:
        with locked(self.lock, lambda: say("Waiting for another run.py to finish compiling...")):
            inputs = self._inputs()
            build = self.folder / _name(inputs)
            if (build / _READY).exists() and self._works(build):
                say("The engine is compiled already.")
                return
            for old in self.folder.glob("*/"):
                _discard(old)
            if (build / _READY).exists():
                raise SetupError(f"{build} is damaged, and in use. Stop gamenight and try again.")
            say("Compiling the engine. This takes a few minutes, and you can play meanwhile...")
            try:
                self._make(build, inputs)
            finally:
                if not (build / _READY).exists():
                    _discard(build)
        if _name(self._inputs()) != build.name:
            raise SetupError(f"The source changed meanwhile, so compile again. {_STILL_WORKS}")
        say("Done. From its next start, gamenight runs compiled, until its source changes.")

    def _inputs(self) -> dict[str, bytes]:
        """By path in the checkout. pyvenv.cfg names the Python that the binaries are for."""
        root = self._environment.root
        names = ["constraints.txt", ".venv/pyvenv.cfg"]
        for top in ("builder", "src/gamenight"):
            for folder, inner, files in os.walk(root / top, followlinks=True):
                inner[:] = filter(_is_source, inner)
                within = Path(folder).relative_to(root).as_posix()
                names += [f"{within}/{name}" for name in files if _is_source(name)]
        return {name: (root / name).read_bytes() for name in sorted(names)}

    def _make(self, build: Path, inputs: dict[str, bytes]) -> None:
        for name, content in inputs.items():
            (build / name).parent.mkdir(parents=True, exist_ok=True)
            (build / name).write_bytes(content)
        for program in (_BUILD, _CHECK):
            done = self._environment.run("-c", program, folder=build)
            self.log.write_text(done.stdout, "utf-8")
            if done.returncode == _NO_COMPILER:
                raise SetupError(
                    "Compiling needs a C compiler and Python's headers, and one is missing here."
                    f" {_GET_COMPILER}, and try again. {_STILL_WORKS}"
                )
            if done.returncode != 0:
                raise SetupError(
                    f"{gist(done.stdout)}\n\nCompiling failed. {_STILL_WORKS}"
                    f" All that was said is in {self.log}"
                )
        shutil.rmtree(build / "build", ignore_errors=True)
        self._environment.run("-m", "compileall", "-q", "src", folder=build)
        (build / _READY).touch()

    def _works(self, build: Path) -> bool:
        return self._environment.run("-c", _CHECK, folder=build).returncode == 0


def _is_source(name: str) -> bool:
    """Python, editors and file managers leave files of their own."""
    return not name.startswith(".") and not name.endswith(("__pycache__", "~", ".so", ".pyd"))


def _name(inputs: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in inputs.items():
        digest.update(os.fsencode(f"{name}\0{len(content)}\0") + content)
    return digest.hexdigest()[:12]  # short, since Windows limits the length of a path


def _discard(build: Path) -> None:
    if remove_unless_held(build / _READY):
        shutil.rmtree(build, ignore_errors=True)
