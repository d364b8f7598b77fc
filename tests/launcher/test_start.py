"""run.py sets up .venv, and starts the program."""

import ast
import json
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

from launcher import environment
from launcher.environment import Environment, SetupError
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


def test_arguments_folder_input_and_status_pass_through(root: Path) -> None:
    (root.parent / "json.py").write_text("raise SystemExit('a file of the user was imported')")
    status, out, err = run(root, "read", "fail", "my save.json", "", typed="move\n")
    started, typed = out.splitlines()
    words = ["read", "fail", "my save.json", ""]
    assert json.loads(started) == ["gamenight.py", str(root.parent), words]
    assert (status, typed) == (7, "move")
    assert "Installing" in err
    assert installs(root)[0][-4:] == ["--constraint", "constraints.txt", "--editable", "."]


def test_a_second_start_is_silent_and_needs_no_network(root: Path) -> None:
    prepare(root)
    (root / "offline").touch()
    status, _, err = run(root)
    assert (status, err, len(installs(root))) == (0, "", 1)


def test_the_checkout_is_found_when_python_skips_its_pth_file(root: Path) -> None:
    prepare(root)
    (root / "src").mkdir()
    (root / "src" / "rules.py").touch()
    (site_packages(root / ".venv") / "gamenight.py").write_text(
        "import subprocess, sys, rules\n"
        "sys.exit(subprocess.call([sys.executable, '-c', 'import rules']))"
    )
    assert run(root) == (0, "", "")


def test_there_is_no_shebang_for_windows_to_follow() -> None:
    assert not (ROOT / "run.py").read_bytes().startswith(b"#!")


def test_pip_can_name_a_folder_that_the_code_page_cannot(
    root: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    builds = "import subprocess; subprocess.check_call([sys.executable, '-c', 'print(chr(26085))'])"
    edit(site_packages(root / ".venv") / "pip.py", 'print("chatter")', builds)
    prepare(root)
    assert Environment(root).log.read_text("utf-8") == "日\n"


def test_test_adds_the_extra_once_and_runs_pytest_in_the_checkout(root: Path) -> None:
    prepare(root)
    (root / "tests").mkdir()
    status, out, _ = run(root, "test", f"{root.name}/tests::one", "-k", "x" * 300)
    words = ["-n", "auto", f"{root / 'tests'}::one", "-k", "x" * 300]
    assert (status, json.loads(out)) == (0, ["pytest.py", str(root), words])
    prepare(root, testing=True)
    prepare(root)
    assert [call[-1] for call in installs(root)] == [".", ".[test]"]


@pytest.mark.parametrize(
    ("name", "old", "new", "count"),
    [
        ("constraints.txt", "rich==", "rich==1", 2),
        ("pyproject.toml", '"rich>=', '"segno", "rich>=', 2),
        ("pyproject.toml", "nemo = ", "dory = ", 2),
        ("pyproject.toml", "line-length = ", "line-length = 1", 1),
    ],
)
def test_reinstalls_only_for_a_change_that_matters(
    root: Path, name: str, old: str, new: str, count: int
) -> None:
    prepare(root)
    edit(root / name, old, new)
    prepare(root)
    assert len(installs(root)) == count


def test_a_failed_install_is_explained_and_tried_again(root: Path) -> None:
    (root / "offline").touch()
    status, out, err = run(root)
    assert (status, out) == (1, "")
    assert "No matching distribution" in err
    assert "offline" in err
    assert "Traceback" not in err
    (root / "offline").unlink()
    assert run(root)[0] == 0


def test_failing_to_get_the_test_tools_does_not_stop_play(root: Path) -> None:
    prepare(root)
    (root / "offline").touch()
    with pytest.raises(SetupError, match="offline"):
        prepare(root, testing=True)
    assert run(root)[0] == 0


def test_simulate_gets_each_extra_once_and_keeps_it(root: Path) -> None:
    for words in ("--help", "fishy", "nemo --json", "nemo --cluster=ADDRESS", "fishy"):
        assert run(root, "simulate", *words.split())[0] == 0
    edit(root / "constraints.txt", "rich==", "rich==1")
    prepare(root)
    assert [call[-1] for call in installs(root)] == [".", ".[lab]", *[".[cluster,lab]"] * 2]


def test_train_gets_its_extras(root: Path) -> None:
    for words in ("--help", "nemo out --learn 1", "nemo out --learn 1 --cluster ADDRESS"):
        assert run(root, "train", *words.split())[0] == 0
    assert [call[-1] for call in installs(root)] == [".", ".[train]", ".[cluster,train]"]


def test_offline_simulate_goes_on_only_if_it_can(root: Path) -> None:
    (root / "offline").touch()
    assert run(root, "simulate", "fishy")[:2] == (1, "")
    (root / "offline").unlink()
    prepare(root)
    (root / "offline").touch()
    status, out, err = run(root, "simulate", "fishy")
    assert (status, "simulate" in out, "Going on without it" in err) == (0, True, True)
    assert run(root, "simulate", "fishy", "--report", "page.html")[:2] == (1, "")


@posix_only
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_install_is_done_over(root: Path, stop: int) -> None:
    (root / "slow").touch()
    os.mkfifo(root / "installs")  # reading it waits until pip is at work
    with start(root) as process:
        (root / "installs").read_text()
        process.send_signal(stop)
        _, err = process.communicate()
    assert process.returncode == 130
    assert "interrupted" in err
    assert "Traceback" not in err
    (root / "slow").unlink()
    (root / "installs").unlink()
    prepare(root)
    assert "--ignore-installed" in installs(root)[0]


@posix_only
def test_ctrl_c_is_left_to_the_program(root: Path) -> None:
    prepare(root)
    with start(root, "wait") as process:
        assert process.stdout is not None
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.communicate() == ("", "")
    assert process.returncode == 42


def test_a_start_waits_for_another_that_is_installing(root: Path) -> None:
    with locked(Environment(root).lock, lambda: None):
        process = start(root)
        assert process.stderr is not None
        first = process.stderr.readline()
        Environment(root)._install(testing=False)
    process.communicate()
    assert first.startswith("Waiting")
    assert (process.returncode, len(installs(root))) == (0, 1)


def test_a_moved_checkout_gets_a_new_venv(root: Path) -> None:
    prepare(root)
    (site_packages(root / ".venv") / "stale.pth").touch()
    moved = root.rename(root.with_name("elsewhere"))
    prepare(moved)
    assert len(installs(moved)) == 2
    assert not (site_packages(moved / ".venv") / "stale.pth").exists()


@pytest.mark.parametrize("lost", ["python*", "pyvenv.cfg", "gamenight.py", "gamenight.json"])
def test_a_broken_venv_is_mended_and_the_users_files_in_it_are_kept(root: Path, lost: str) -> None:
    prepare(root)
    (root / ".venv" / "notes.txt").touch()
    for path in list((root / ".venv").rglob(lost)):
        if not path.is_dir():
            path.unlink()
    prepare(root)
    assert len(installs(root)) == 2
    assert run(root)[0] == 0
    assert (root / ".venv" / "notes.txt").exists()


@pytest.mark.parametrize("name", [".venv", ".venv/lib/thesis.txt"])
def test_what_is_not_a_venv_is_left_alone(root: Path, name: str) -> None:
    shutil.rmtree(root / ".venv")
    precious = root / name
    precious.parent.mkdir(parents=True, exist_ok=True)
    precious.write_text("mine")
    for _ in range(2):  # the first try must not mark the folder as ours
        with pytest.raises(SetupError, match="left alone"):
            prepare(root)
    assert precious.read_text() == "mine"


@posix_only
def test_a_linked_venv_is_never_emptied(root: Path) -> None:
    shared = (root / ".venv").rename(root.parent / "shared")
    (root / ".venv").symlink_to(shared)
    (shared / "bin" / "python").unlink()
    with pytest.raises(SetupError, match="left alone"):
        prepare(root)
    assert (site_packages(shared) / "pip.py").exists()


@pytest.mark.parametrize("missing", ["venv", "ensurepip"])
def test_a_python_without_venv_is_explained(
    root: Path, monkeypatch: pytest.MonkeyPatch, missing: str
) -> None:
    shutil.rmtree(root / ".venv")
    monkeypatch.setattr(environment, "find_spec", lambda name: None if name == missing else name)
    with pytest.raises(SetupError, match=r"apt install python3\.\d+-venv"):
        prepare(root)


def test_a_damaged_pyproject_is_explained(root: Path) -> None:
    (root / "pyproject.toml").write_text("<<<<<<< HEAD")
    with pytest.raises(SetupError, match=r"pyproject\.toml"):
        prepare(root)


def test_an_old_python_is_told_so(monkeypatch: pytest.MonkeyPatch) -> None:
    source = (ROOT / "run.py").read_bytes().decode("ascii")  # as Python 2 reads it
    tree = ast.parse(source, feature_version=(3, 4))
    assert not any(isinstance(node, ast.JoinedStr | ast.FunctionDef) for node in ast.walk(tree))
    code = compile(tree, "run.py", "exec")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 10, 13))
        with pytest.raises(SystemExit, match=r"3\.11 or newer, and this is Python 3\.10"):
            exec(code, {"__name__": "__main__"})
