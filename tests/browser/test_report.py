"""A simulation's report, opened as a file."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from gamenight.lab.report import render
from tests.lab.bench import Run, job_of


@pytest.mark.lengthy
def test_a_report_is_accessible_and_fits_a_phone_with_nothing_fetched(browser, tmp_path):
    rules, file = tmp_path / "house.toml", tmp_path / "report.html"
    rules.write_text("[points]\nred = 50\n", encoding="utf-8")
    findings = Run(job_of("fishy", "random,random", 30, rules=(None, rules))).findings
    assert findings.differences()
    file.write_text(render(findings), encoding="utf-8")
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page, fetched = context.new_page(), []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(file.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert [it["id"] for it in Axe().run(page).response["violations"]] == []
    assert fetched == [file.as_uri()]
