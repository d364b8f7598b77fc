"""Somebody at a browser, for the tests to play as."""

import json
import os
import time
from contextlib import suppress
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error

from gamenight.server.http.auth import DEVICE_COOKIE
from tests.browser.gestures import PAUSE
from tests.browser.sweep import resize
from tests.browser.tabs import Tab
from tests.serving import DEVICE

SIZES = {"desktop": (1440, 900), "tablet": (1024, 768), "phone": (390, 844)}
SETTLED = ".table:is([data-state=asking], [data-state=rolling], [data-state=over])"

_STATE = "(selector) => document.querySelector(selector)?.dataset.state"

# A board has no size until it has measured itself. This waits for that, even on a stopped clock.
_MEASURED = "new Promise((done) => new ResizeObserver(() => done()).observe(document.body))"

_LINGER = """(least) => {
  const later = setTimeout.bind(window);
  window.setTimeout = (then, ms) => (ms >= least ? 0 : later(then, ms));
}"""

_SMALL_TARGETS = """() => [...document.querySelectorAll(
    "button, a.button, select, summary, [role=button], input:not([type])")]
  .filter((it) => it.checkVisibility())
  .map((it) => [it.getAttribute("aria-label") ?? it.textContent, it.getBoundingClientRect()])
  .filter(([, box]) => Math.min(box.width, box.height) < 39.5)
  .map(([name, box]) => `${name}: ${Math.round(box.width)} x ${Math.round(box.height)}`)"""

_SCROLLED = ".panning, .ship-viewport, .player-board, .crew-cards, .sheet-body, .dialog-body"
_CUT_OFF = """(scrolled) => [...document.querySelectorAll(
    ".stage [data-key], .prompt *, .bar *, .replay-controls > *, .roster li *")]
  .filter((it) => it.checkVisibility())
  .filter((it) => !it.closest(scrolled))
  .filter((it) => {
    const box = it.getBoundingClientRect();
    const frame = it.closest(".stage, .prompt, .bar, .replay-controls, .roster li")
      .getBoundingClientRect();
    return box.left < frame.left - 1 || box.right > frame.right + 1
      || box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
  })
  .map((it) => it.getAttribute("aria-label") ?? it.textContent)
  .concat(document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : [])"""


class Visitor:
    """`settings` are the page's own. By default moves are instant and how-tos have been read.

    A `guest` comes with no cookie. Anyone else is the device that prepared matches belong to.
    """

    def __init__(self, browser, server, size, guest, settings):
        self.server, self.size, self.errors = server, size, []
        settings = {"speed": "instant", "learnt": ["fishy", "nemo", "nemesis"], **settings}
        self._tab = Tab.take(browser, server.url, size != "desktop")
        self.context, self.page = self._tab.context, self._tab.page
        self._entered = -PAUSE
        stored = json.dumps(json.dumps(settings))
        cookie = {"name": DEVICE_COOKIE, "value": DEVICE, "domain": "127.0.0.1", "path": "/api"}
        self._tab.prepare(
            viewport=SIZES[size],
            cookies=[] if guest else [cookie, server.owner_cookie],
            script=f"if (origin !== 'null') localStorage['gamenight.settings'] ??= {stored}",
            # With no graphics card, every frame of a glow costs time.
            reduced_motion="reduce" if settings["speed"] == "instant" else "no-preference",
            errors=self.errors,
        )

    def leave(self):
        self._tab.give_back()

    def open_tab(self):
        self.page = self._tab.open_page()

    def devtools(self):
        return self._tab.open_devtools(self.page)

    def forgive(self, *words):
        """The browser logs each request that fails, even one that the page deals with."""
        self.errors[:] = [it for it in self.errors if not any(word in it for word in words)]

    def linger(self, ms=5000):
        """Until the next load, what the page shows for at least that long stays to be checked."""
        self.page.evaluate(_LINGER, ms)

    def sit(self, match):
        """Opens a prepared match, and returns the served table."""
        table = self.server.seat(match)
        self.page.goto(f"/table/{table.id}")
        self.page.wait_for_selector(".table[data-state]")
        self.page.evaluate(_MEASURED)
        return table

    def settle(self):
        """Waits until the page needs this visitor, and says why: asking, rolling or over."""
        # A locator searches the whole page in script, so the browser's own search is tried first.
        with suppress(Error):  # the page may be navigating
            if state := self.page.evaluate(_STATE, SETTLED):
                return state
        return self.page.locator(SETTLED).get_attribute("data-state")

    def press(self, locator):
        """A real tap on a touch screen, or else a real click."""
        if self.size != "desktop":
            return locator.tap()
        self.page.mouse.move(0, 0)  # or a second click in one place waits out a double click
        return locator.click()

    def key(self, key):
        """Presses a key. Enter straight after Enter would be one gesture, so that waits."""
        if key == "Enter":
            time.sleep(max(0, self._entered + PAUSE - time.monotonic()))
        self.page.keyboard.press(key)
        self._entered = time.monotonic() if key == "Enter" else -PAUSE

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def take(self, *actions):
        for action in actions:
            self.settle()
            self.press(self.page.locator(f'[data-action="{action}"]').first)
        self.settle()

    def offered(self):
        self.settle()
        controls = self.page.locator("[data-action]")
        return sorted(set(controls.evaluate_all("all => all.map((it) => it.dataset.action)")))

    def flaws(self):
        """Serious accessibility findings, targets under 40 px, and controls that are cut off."""
        # Preloading inlines every @import, which the page's content security policy refuses.
        options = {"resultTypes": ["violations"], "preload": False}
        axe = Axe("0") if self.page.evaluate("'axe' in window") else Axe()  # load it only once
        violations = axe.run(self.page, options=options).response["violations"]
        serious = [it for it in violations if it["impact"] in ("serious", "critical")]
        found = [f"{it['id']}: {node['html'][:120]}" for it in serious for node in it["nodes"]]
        return found + self._misfits()

    def survey(self, name):
        """The flaws of the page at this size and a phone's; with screenshots on, at all three."""
        found = []
        sizes = SIZES if os.environ.get("GAMENIGHT_SCREENSHOTS") else {"phone", self.size}
        for size in sorted(sizes, key=lambda it: it == self.size):
            resize(self.page, *SIZES[size])
            self.snap(name, size)
            found += self.flaws() if size == self.size else self._misfits()
        return found

    def _misfits(self):
        return self.page.evaluate(_SMALL_TARGETS) + self.page.evaluate(_CUT_OFF, _SCROLLED)

    def snap(self, name, size=None):
        """Saves a screenshot if GAMENIGHT_SCREENSHOTS names a folder."""
        if folder := os.environ.get("GAMENIGHT_SCREENSHOTS"):
            path = Path(folder) / f"{name}-{size or self.size}.png"
            self.page.screenshot(path=path, animations="disabled")
