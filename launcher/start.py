"""Turns run.py's arguments into a command, and hands the process over to it."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from launcher.builds import Builds
from launcher.environment import Environment, SetupError, say


def main(root: Path, arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    environment = Environment(root)
    # As Ctrl-C does, a polite kill must stop the installer too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if arguments[:1] == ["compile"]:
            return _compile(environment, arguments[1:])
        _prepare(environment, testing, arguments)
        # -P, or a file such as random.py in the user's folder would stand in for a module.
        command = [str(environment.python), "-P", "-m"]
        if testing:
            command += ["pytest", "-n", "auto", *_pytest_arguments(root, arguments[1:])]
            os.chdir(root)
        else:
            command += ["gamenight", *arguments]
            os.environ["GAMENIGHT_CHECKOUT"] = str(root)
        is_pure = testing or os.environ.get("GAMENIGHT_COMPILE") == "0"
        source = root / "src" if is_pure else Builds(environment).source()
        # Even for src: Python skips the install's .pth file if it is hidden, and iCloud hides it.
        paths = [str(source), os.environ.get("PYTHONPATH")]
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        return _become(command)
    except SetupError as error:
        say(str(error))
    except OSError as error:
        say(f"Cannot set up {environment.folder}: {error}")
    except KeyboardInterrupt:
        say("\nSet-up was interrupted. The same command will finish it.")
        return 130
    return 1


def _compile(environment: Environment, arguments: list[str]) -> int:
    if arguments:
        say("`run.py compile` takes no arguments. It compiles the engine, which then runs faster.")
        return 0 if arguments == ["--help"] else 2
    environment.prepare(testing=False, extra="compile")
    Builds(environment).compile()
    return 0


def _prepare(environment: Environment, testing: bool, arguments: list[str]) -> None:
    """A command gets its extra when it is first used. The plainest `simulate` can do without."""
    flags = {word.partition("=")[0] for word in arguments}
    if arguments[:1] == ["train"] and "--help" not in flags:
        environment.prepare(testing, "train")
        environment.prepare(testing, "cluster" if "--cluster" in flags else "")
        return
    if arguments[:1] != ["simulate"] or "--help" in flags:
        environment.prepare(testing)
        return
    try:
        environment.prepare(testing, "cluster" if "--cluster" in flags else "lab")
    except SetupError as error:
        if flags & {"--against", "--cluster", "--report"} or not environment.is_ready(testing):
            raise
        say(f"{error}\n\nGoing on without it.")


def _pytest_arguments(root: Path, arguments: list[str]) -> list[str]:
    """pytest runs in the checkout, so tests named from another folder need their full paths."""
    adjusted: list[str] = []
    for before, word in zip(["", *arguments], arguments, strict=False):
        name, colons, test = word.partition("::")
        # Unlike pathlib's, this test does not raise on a long word that is no path.
        if name and before not in ("-k", "-m") and os.path.exists(name):  # noqa: PTH110
            path = Path(name).resolve()
            if path.is_relative_to(root / "tests"):
                word = f"{path}{colons}{test}"
        adjusted.append(word)
    return adjusted


def _become(command: list[str]) -> int:
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Windows has no true exec. Its console sends Ctrl-C to the child too, which decides.
    for number in (signal.SIGINT, signal.Signals["SIGBREAK"]):
        signal.signal(number, lambda *_: None)
    return subprocess.call(command)
