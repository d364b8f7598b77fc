"""The manual's examples run, as do the released one's, and its links and names lead somewhere."""

import os
import re
from pathlib import Path

import pytest

import gamenight
from gamenight import kit, testing

ROOT = Path(__file__).parent.parent
PAGES = {
    page: page.read_text(encoding="utf-8")
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
}
RELEASED = (ROOT / "tests/fixtures/released-examples.md").read_text("utf-8").split("\n## ")[1:]
# Each text that may hold examples, with its name and its marks.
GUIDES = [
    *[(page.stem, text, ()) for page, text in sorted(PAGES.items())],
    *[(f"released-{text.split()[0]}", text, pytest.mark.lengthy) for text in RELEASED],
]
EXAMPLES = [
    pytest.param(code, id=f"{name}-{number}", marks=marks)
    for name, text, marks in GUIDES
    for number, code in enumerate(
        re.findall(r"(?<!\.py`:\n\n)```python\n(.*?)```", text, re.DOTALL), 1
    )
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_runs(code, tmp_path, monkeypatch, capsys):
    if "pyspiel" in code and not os.environ.get("CI"):
        pytest.importorskip("pyspiel")  # it has no wheel for some platforms
    monkeypatch.chdir(tmp_path)
    exec(code, {"__name__": "__main__"})
    assert "assert " in code or capsys.readouterr().out


def test_every_link_leads_to_a_file():
    links = [
        (page, it) for page, text in PAGES.items() for it in re.findall(r"\]\(([^)#:]+)[)#]", text)
    ]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def prose(text):
    return re.sub(r"```.*?```", "", text, flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}


def test_every_anchor_leads_to_a_heading():
    links = [
        (page.parent / (file or page.name), anchor)
        for page, text in PAGES.items()
        for file, anchor in re.findall(r"\]\(([^)#:]*)#([^)]+)\)", text)
    ]
    assert links
    assert [(page.name, anchor) for page, anchor in links if anchor not in anchors(page)] == []


def test_every_module_and_folder_that_is_named_exists():
    tops = ("src", "tests", "benchmarks", "builder", "launcher", "examples")
    paths = [*ROOT.iterdir(), *[path for top in tops for path in (ROOT / top).rglob("*")]]
    known = [path.as_posix() + "/" * path.is_dir() for path in paths]
    named = {
        name
        for text in PAGES.values()
        for name in re.findall(r"`([\w/-]+(?:\.py|\.js|/))`", prose(text))
    }
    missing = {name for name in named if not any(it.endswith(f"/{name}") for it in known)}
    assert missing == {"mybot.py", "nim/__init__.py", "test_nim.py"}  # the reader writes these


@pytest.mark.parametrize("module", [gamenight, kit, testing], ids=lambda it: it.__name__)
def test_the_api_pages_list_every_public_name(module):
    pages = PAGES[ROOT / "docs/researchers/api.md"] + PAGES[ROOT / "docs/designers/kit-api.md"]
    listed = re.findall(rf"^- \[`{module.__name__}\.(\w+)`", pages, re.MULTILINE)
    assert sorted(listed) == sorted(module.__all__)
