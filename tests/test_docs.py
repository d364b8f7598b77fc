"""The manual's examples run, and its links lead somewhere."""

import os
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = {
    page: page.read_text(encoding="utf-8") for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
}
EXAMPLES = [
    pytest.param(code, id=f"{page.name}-{number}")
    for page, text in sorted(PAGES.items())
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
