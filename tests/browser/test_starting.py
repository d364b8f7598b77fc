"""A page that cannot start says why, and blames the browser only if the browser is the cause."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from gamenight.server.http import code

TOO_OLD = "This browser is too old for gamenight"
NOT_LOADED = "This page has not loaded"
WITHOUT = """const supports = CSS.supports
  CSS.supports = (condition) => !condition.includes("%s") && supports(condition)"""
# On a busy machine, the notice's delay may be over before the test looks.
RESTART_AND_HOLD = """(notice) => {
  document.body.prepend(notice);
  const [delay] = notice.getAnimations();
  delay.pause();
  return delay;
}"""
FAULTS = {
    "lost": lambda route: route.abort(),
    "refused": lambda route: route.fulfill(status=502, body="Bad gateway"),
    "cut short": lambda route: route.fulfill(content_type="text/javascript", body="export {"),
}


@pytest.mark.parametrize(
    "ageing",
    [WITHOUT % ":modal", WITHOUT % ":has", WITHOUT % "dvh", "delete window.CSS"],
    ids=["Safari 15.5", "Firefox 120", "Chrome 107", "Safari 8"],
)
def test_an_old_browser_is_told_so_and_runs_no_module(visit, ageing):
    visitor = visit("phone")
    visitor.page.add_init_script(ageing)
    visitor.page.goto("/join/some-table#invitation")
    expect(visitor.page.get_by_role("heading")).to_have_text(TOO_OLD)
    expect(visitor.page.get_by_role("status")).to_contain_text("iOS 15.6 or later")
    expect(visitor.page.locator("script")).to_have_attribute("src", re.compile("start.es5.js"))
    expect(visitor.page.get_by_text("Loading")).to_be_hidden()
    visitor.snap("too-old")


@pytest.mark.parametrize("fault", FAULTS)
def test_a_script_that_fails_to_load_is_not_blamed_on_the_browser(visit, fault):
    visitor = visit()
    page = visitor.page
    page.route("**/web/main.js", FAULTS[fault])
    page.goto("/")
    expect(page.locator("#unstarted:not(.delayed) h1")).to_have_text(NOT_LOADED)

    page.unroute("**/web/main.js")
    page.route("**/games/nemo/index.js", FAULTS[fault])
    page.goto("/new/nemo")
    expect(page.get_by_role("alert")).to_contain_text("Part of it did not load.")
    visitor.errors.clear()

    page.unroute("**/games/nemo/index.js")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Finding Nemo")


def test_without_even_the_first_script_the_notice_comes_after_a_wait(visit):
    visitor = visit()
    visitor.page.route("**/start.es5.js", FAULTS["lost"])
    visitor.page.goto("/")
    notice = visitor.page.get_by_text(NOT_LOADED)
    wait = visitor.page.locator("#unstarted").evaluate_handle(RESTART_AND_HOLD)
    expect(notice).to_be_hidden()
    wait.evaluate("(it) => it.finish()")
    expect(notice).to_be_visible()
    visitor.forgive("ERR_FAILED")


def test_the_home_page_shows_its_games_before_any_script_has_run(visit):
    visitor = visit("phone")
    visitor.page.route("**/start.es5.js", lambda it: it.fulfill(content_type="text/javascript"))
    visitor.page.goto("/")
    expect(visitor.page.locator(".box h2")).to_contain_text(["Finding Nemo", "Fishy", "Nemesis"])
    expect(visitor.page.get_by_text("Loading")).to_be_visible()
    # They are about to move, so none may be pressed yet.
    expect(visitor.page.locator(".box .button:visible")).to_have_count(0)


@pytest.mark.parametrize("game", ["", "fishy", "nemo", "nemesis"])
def test_a_page_names_all_its_code_at_once_and_none_of_another_games(visit, game):
    page, asked = visit().page, set()
    page.on("request", lambda request: asked.add(request.url))
    page.goto(f"/new/{game}" if game else "/")
    expect(page.locator("#unstarted")).to_have_count(0)
    fetched = {it for it in asked if it.endswith((".js", ".css"))}
    named = page.locator("link, script").evaluate_all("all => all.map(it => it.href ?? it.src)")
    assert fetched <= set(named)
    assert set(re.findall(r"/games/(\w+)/", " ".join(fetched))) == ({game} if game else set())


def test_joined_modules_run_once_and_in_order_and_keep_their_names_apart(
    visit, tmp_path, monkeypatch
):
    monkeypatch.setattr(code, "WEB", shutil.copytree(code.WEB, tmp_path / "web"))
    sources = {
        "shared": 'export const ran = ["shared"];\nexport class Thing {}',
        "first": """import { ran as own, Thing } from "./shared.js";
            own.push("first");
            export default new Thing();
            export async function later() { return import("./second.js"); }""",
        "second": """import * as own from "/web/shared.js";
            own.ran.push("second");
            export const found = { ...own, address: import.meta.url };""",
    }
    for name, source in sources.items():
        (code.WEB / f"{name}.js").write_text(re.sub(r"\n +", "\n", source))
    page, prefix = visit().page, code.as_on_disk().prefix
    page.goto("/")
    found = page.evaluate(
        """async (prefix) => {
          const first = await import(`${prefix}/web/first.js`);
          const { ran, Thing, address } = (await first.later()).found;
          return [ran, first.default instanceof Thing, new URL(address).pathname];
        }""",
        prefix,
    )
    assert found == [["shared", "first", "second"], True, f"{prefix}/web/second.js"]
