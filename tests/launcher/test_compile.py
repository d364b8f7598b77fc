"""`run.py compile`. Where the builder is a fake, its binary is a note of the rules that it read."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from builder import hot
from launcher.builds import Builds
from launcher.environment import Environment
from launcher.lock import locked
from tests.launcher.checkout import (
    ROOT,
    edit,
    installs,
    posix_only,
    prepare,
    run,
    site_packages,
    start,
)

PACKAGE = """
from pathlib import Path
class load:
    def __init__(self, *_): pass
    new_initial_state = play_out = lambda self, *_: self
HERE = Path(__file__).parent
compiled = (HERE / "engine.so").exists()
def rules():
    return (HERE / ("engine.so" if compiled else "rules.py")).read_text()
"""
MAIN = """
import json, sys, gamenight
for _ in range(1 + ("wait" in sys.argv)):
    print(json.dumps([gamenight.compiled, gamenight.rules()]), flush=True)
    sys.stdin.readline()
"""
BUILDER = """
import os, sys
from pathlib import Path
def main():
    exec(os.environ.get("BUILDER", ""))
    Path("src/gamenight/engine.so").write_text(Path("src/gamenight/rules.py").read_text())
"""


@pytest.fixture
def root(root: Path) -> Path:
    files = {"__init__.py": PACKAGE, "__main__.py": MAIN, "rules.py": "old", "web/a.css": "old"}
    files = {f"src/gamenight/{name}": text for name, text in files.items()}
    for name, text in (files | {"builder/in_place.py": BUILDER}).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


def playing(root: Path) -> list[object]:
    """Whether a start is compiled, and by which rules it plays."""
    status, out, err = run(root)
    assert (status, err) == (0, "")
    return json.loads(out)


def builds(root: Path) -> list[Path]:
    return list(root.glob(".venv/compiled/*"))


def compile_(root: Path) -> None:
    prepare(root, extra="compile")
    Builds(Environment(root)).compile()


def test_starts_are_pure_until_one_command_compiles(root, monkeypatch):
    prepare(root)
    assert (playing(root), builds(root)) == ([False, "old"], [])
    assert run(root, "compile")[:2] == (0, "")
    assert [call[-1] for call in installs(root)] == [".", ".[compile]"]
    assert playing(root) == [True, "old"]
    assert not list(root.glob("src/**/*.so"))
    assert run(root, "compile") == (0, "", "The engine is compiled already.\n")
    monkeypatch.setenv("GAMENIGHT_COMPILE", "0")
    assert playing(root) == [False, "old"]


def test_the_tests_run_on_the_source(root):
    prepare(root, testing=True)
    compile_(root)
    runner = site_packages(root / ".venv") / "pytest.py"
    runner.write_text("import gamenight; print(gamenight.compiled)")
    assert run(root, "test") == (0, "False\n", "")


def test_an_edit_never_meets_the_old_binary_though_its_size_and_time_are_the_same(root):
    compile_(root)
    rules = root / "src/gamenight/rules.py"
    was = rules.stat()
    rules.write_text("new")
    os.utime(rules, ns=(was.st_atime_ns, was.st_mtime_ns))
    assert playing(root) == [False, "new"]
    rules.write_text("old")
    assert playing(root) == [True, "old"]
    rules.write_text("new")
    compile_(root)
    assert (playing(root), len(builds(root))) == ([True, "new"], 1)


def test_any_change_to_what_it_was_made_from_sets_a_build_aside_but_litter_does_not(root):
    compile_(root)
    source, package = Builds(Environment(root)).source, root / "src/gamenight"
    for name in (".DS_Store", "rules.py~", "web/.a.css.swp"):
        (package / name).touch()
    assert source() != root / "src"
    names = ["src/gamenight/web/a.css", "builder/in_place.py", "constraints.txt"]
    for path in [root / name for name in (*names, ".venv/pyvenv.cfg")]:
        was = path.read_bytes()
        path.write_bytes(was + b"\n")
        assert source() == root / "src"
        path.write_bytes(was)
    (package / "added.py").touch()
    assert source() == root / "src"
    (package / "rules.py").replace(package / "added.py")
    assert source() == root / "src"


@pytest.mark.parametrize(
    ("builder", "words"),
    [
        ("sys.exit(69)", "needs a C compiler"),
        ("sys.exit('rules.c: out of memory')", "out of memory\n\nCompiling failed"),
        ("sys.exit()", "AssertionError\n\nCompiling failed"),  # it left no binary
    ],
)
def test_a_failure_is_explained_and_leaves_pure_python(root, monkeypatch, builder, words):
    monkeypatch.setenv("BUILDER", builder)
    status, _, err = run(root, "compile")
    assert (status, words in err, "still works" in err) == (1, True, True)
    assert (playing(root), builds(root)) == ([False, "old"], [])


def test_an_edit_during_the_build_is_noticed(root, monkeypatch):
    monkeypatch.setenv("BUILDER", "Path('../../../src/gamenight/rules.py').write_text('new')")
    status, _, err = run(root, "compile")
    assert (status, "changed meanwhile" in err) == (1, True)
    assert playing(root) == [False, "new"]


@posix_only
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_play_goes_on_during_a_build_and_after_it_is_stopped(root, monkeypatch, stop):
    os.mkfifo(root / "building")  # the builder waits until it is closed
    monkeypatch.setenv("BUILDER", "open('../../../building').read(); sys.exit(1)")
    with start(root, "compile") as process, (root / "building").open("w"):
        assert playing(root) == [False, "old"]
        process.send_signal(signal.Signals[stop])
        _, err = process.communicate()
    assert stop == "SIGKILL" or (process.returncode, "interrupted" in err) == (130, True)
    assert playing(root) == [False, "old"]
    monkeypatch.delenv("BUILDER")
    compile_(root)
    assert playing(root) == [True, "old"]


def test_a_running_program_keeps_its_build_until_it_ends(root):
    compile_(root)
    with start(root, "wait") as server:
        first = server.stdout.readline()
        edit(root / "src/gamenight/rules.py", "old", "new")
        compile_(root)
        assert (playing(root), len(builds(root))) == ([True, "new"], 2)
        assert server.communicate("\n") == (first, "")
    assert json.loads(first) == [True, "old"]
    edit(root / "src/gamenight/rules.py", "new", "newer")
    compile_(root)
    assert len(builds(root)) == 1


def test_a_damaged_build_is_made_again(root):
    compile_(root)
    next(root.glob(".venv/compiled/*/src/gamenight/engine.so")).unlink()
    compile_(root)
    assert playing(root) == [True, "old"]


def test_a_second_compile_waits_for_the_first(root):
    prepare(root, extra="compile")
    with locked(Builds(Environment(root)).lock, lambda: None):
        process = start(root, "compile")
        first = process.stderr.readline()
        assert builds(root) == []
    process.communicate()
    assert (first.startswith("Waiting"), process.returncode) == (True, 0)


def test_an_argument_starts_no_build(root):
    assert (run(root, "compile", "--help")[0], run(root, "compile", "nemo")[0]) == (0, 2)
    assert (installs(root), builds(root)) == ([], [])


def real_builder(folder: Path, **variables: str) -> int:
    shutil.copytree(ROOT / "builder", folder / "builder")
    command = [sys.executable, "-c", "from builder.in_place import main; main()"]
    return subprocess.run(command, cwd=folder, env=os.environ | variables).returncode


@posix_only
def test_the_real_builder_tells_a_missing_compiler_by_its_status(tmp_path):
    assert real_builder(tmp_path, CC="no-such-compiler") == 69


@pytest.mark.lengthy
@pytest.mark.skipif(not shutil.which("gcc"), reason="needs a C compiler")
def test_the_real_builder_puts_binaries_beside_the_source(tmp_path):
    package = tmp_path / "src" / "gamenight"
    for module in hot.modules(package):
        module.parent.mkdir(parents=True, exist_ok=True)
        module.write_text("ANSWER = 42")
        for folder in (module.parent, package / "core", package):
            (folder / "__init__.py").touch()
    assert real_builder(tmp_path) == 0
    check = "import gamenight.core.engine.state as it; print(it.ANSWER, it.__file__[-3:])"
    said = subprocess.check_output([sys.executable, "-c", check], cwd=package.parent, text=True)
    assert said.split() in (["42", ".so"], ["42", "pyd"])
