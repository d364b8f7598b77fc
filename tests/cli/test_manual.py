"""The shell examples of the whole manual. Each page's run in order, in a folder of its own."""

import re
import shlex
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

import pytest
import typer

from gamenight.cli.main import app
from gamenight.cli.simulate import running
from tests.lab.bench import Inline
from tests.test_docs import GUIDES, PAGES, ROOT

EXTRAS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"][
    "optional-dependencies"
]


def commands(text):
    blocks = "".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL)).replace("\\\n", " ")
    lines = [shlex.split(part, comments=True) for part in re.split(r"\n|&&", blocks)]
    return [words for words in lines if words]


def write_files(text):
    """Those that the page gives a name, just before or just after."""
    before = re.findall(r"`(\S+\.toml)`[^`]*```toml\n(.*?)```", text, re.DOTALL)
    after = re.findall(r"```python\n([^`]*)```\n\nSave it as `(\S+)`", text)
    for name, content in [*before, *[it[::-1] for it in after]]:
        Path(name).write_text(content, "utf-8")


@pytest.fixture
def gamenight(cli, monkeypatch, liars, hasty_expert):
    """Runs a command. A simulation is cut short, and a server or a course is not started."""
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(running, "open_workers", lambda *_: Inline())
    monkeypatch.setattr("gamenight.server.serve.serve", lambda **_: None)
    monkeypatch.setattr("gamenight.trainer.course.Course.rounds", lambda *_: iter(()))

    def run(words):
        if any(word.startswith("[") for word in words):  # a synopsis
            command = typer.main.get_group(app).commands[words[0]]
            flags = {flag for param in command.params for flag in param.opts}
            assert set(re.findall(r"--[\w-]+", " ".join(words))) <= flags
            return
        words, target = (words[:-2], words[-1]) if ">" in words else (words, None)
        if words[:1] == ["simulate"]:
            words = [*words, "--games", "1", *["-o", "max_turns=3"] * (words[1] == "nemesis")]
        ran = cli(words)
        assert ran.status == 0, (words, ran.err)
        if target:
            Path(target).write_text(ran.out, "utf-8")
        assert all(Path(it).stat().st_size for it in words if it.endswith((".html", ".csv")))

    return run


def check_another_program(program, words):
    """What it names of ours must be there. CI runs the installs and the examples."""
    line = " ".join(words)
    for extras in re.findall(r"\.\[(.+?)\]", line):
        assert set(extras.split(",")) <= EXTRAS.keys()
    for module in re.findall(r"-m (benchmarks\S+)", line):
        assert find_spec(module), module
    for path in re.findall(r"\bexamples/\S+", line):
        assert (ROOT / path).exists(), path
    if program == "dask":
        from distributed.cli import dask_scheduler, dask_worker

        command = {"scheduler": dask_scheduler.main, "worker": dask_worker.main}[words[0]]
        command.make_context(words[0], words[1:])


@pytest.mark.parametrize(
    "text", [pytest.param(text, id=name, marks=it) for name, text, it in GUIDES if commands(text)]
)
def test_a_pages_commands_run(text, gamenight):
    write_files(text)
    for program, *words in commands(text):
        if program == "gamenight":
            gamenight(words)
        elif words[:1] == ["run.py"] and words[1:2] != ["test"]:
            gamenight(words[1:])
        else:
            check_another_program(program, words)


def test_the_terminals_page_names_every_flag():
    text = PAGES[ROOT / "docs/players/terminal.md"] + PAGES[ROOT / "docs/designers/simulation.md"]
    for command in typer.main.get_group(app).commands.values():
        flags = [flag for param in command.params for flag in param.opts if flag[0] == "-"]
        assert [flag for flag in flags if flag not in text] == []
