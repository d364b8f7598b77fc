"""Somebody at a browser, for the tests to play as."""

import json
from contextlib import suppress
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Error

from gamenight.server.http.auth import DEVICE_COOKIE
from tests.browser.gestures import UNGUARDED, delivered
from tests.browser.sweep import resize
from tests.browser.tabs import SCREENSHOTS, Tab
from tests.serving import DEVICE

SIZES = {"desktop": (1440, 900), "tablet": (1024, 768), "phone": (390, 844)}
SETTLED = ".table:is([data-state=asking], [data-state=rolling], [data-state=over])"

_STATE = "(selector) => document.querySelector(selector)?.dataset.state"
_OFFERED = """(settled) => document.querySelector(settled) && JSON.stringify(
  [...document.querySelectorAll("[data-action]")].map((it) => it.dataset.action))"""

# A board has no size until it has measured itself. This waits for that, even on a stopped clock.
MEASURED = """new Promise((done) => {
  const watch = new ResizeObserver(() => (watch.disconnect(), scheduler.postTask(done)));
  watch.observe(document.body);
})"""

# Rules whose findings would be passed over are not run.
_SERIOUS_FINDINGS = """async () => {
  const slight = axe._audit.rules.filter((it) => ["minor", "moderate"].includes(it.impact));
  const rules = Object.fromEntries(slight.map((it) => [it.id, { enabled: false }]));
  // Preloading inlines every @import, which the page's content security policy refuses.
  const options = { rules, resultTypes: ["violations"], selectors: false, preload: false };
  const { violations } = await axe.run(options);
  return violations.filter((it) => ["serious", "critical"].includes(it.impact))
    .flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html.slice(0, 120)}`));
}"""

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
    Only a `guarded` visitor's presses can be taken for double taps, and only a `painted` page
    can be photographed.
    """

    def __init__(
        self, browser, server, size, guest=False, guarded=False, painted=False, **settings
    ):
        self.server, self.size, self.errors, self._is_guarded = server, size, [], guarded
        settings = {"speed": "instant", "learnt": ["fishy", "nemo", "nemesis"], **settings}
        self._tab = Tab.take(browser, server.url, size != "desktop", painted or bool(SCREENSHOTS))
        self.context = self._tab.context
        self._use(self._tab.page)
        stored = json.dumps(json.dumps(settings))
        script = f"if (origin !== 'null') localStorage['gamenight.settings'] ??= {stored};"
        cookie = {"name": DEVICE_COOKIE, "value": DEVICE, "domain": "127.0.0.1", "path": "/api"}
        self._tab.prepare(
            cookies=[] if guest else [cookie, server.owner_cookie],
            script=script if guarded else script + UNGUARDED,
            # With no graphics card, every frame of a glow costs time.
            reduced_motion="reduce" if settings["speed"] == "instant" else "no-preference",
            errors=self.errors,
        )

    def leave(self):
        self._tab.give_back()

    def open_tab(self):
        self._use(self._tab.open_page())

    def _use(self, page):
        self.page, (width, height) = page, SIZES[self.size]
        page.set_viewport_size({"width": width, "height": height})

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
        self.open(table)
        return table

    def open(self, table):
        self.page.goto(f"/table/{table.id}")
        self.state(".table[data-state]")
        self.page.evaluate(MEASURED)

    def until(self, script, argument=None):
        """The script's first true value, even across a load. A locator looks far less often."""
        return self.page.wait_for_function(script, arg=argument, polling=10).json_value()

    def state(self, selector):
        """Waits for a table that matches, and gives its state."""
        with suppress(Error):  # the page may be navigating
            if state := self.page.evaluate(_STATE, selector):
                return state
        return self.until(_STATE, selector)

    def settle(self):
        """Waits until the page needs this visitor, and says why: asking, rolling or over."""
        return self.state(SETTLED)

    def press(self, locator):
        """A real tap on a touch screen, or else a real click. The page has it on return."""
        if self.size != "desktop":
            locator.tap()
            return delivered(self.page)
        if self._is_guarded:
            self.page.mouse.move(0, 0)  # or a second click in one place waits out a double click
        return locator.click()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def take(self, *actions):
        for action in actions:
            self.settle()
            self.press(self.page.locator(f'[data-action="{action}"]').first)
        self.settle()

    def offered(self):
        return sorted(set(json.loads(self.until(_OFFERED, SETTLED))))

    def flaws(self):
        """Serious accessibility findings, targets under 40 px, and controls that are cut off."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"{AXE_SCRIPT}; 0")
        return self.page.evaluate(_SERIOUS_FINDINGS) + self._misfits()

    def survey(self, name):
        """The flaws of the page at this size and a phone's; with screenshots on, at all three."""
        found = []
        sizes = SIZES if SCREENSHOTS else {"phone", self.size}
        for size in sorted(sizes, key=lambda it: it == self.size):
            resize(self.page, *SIZES[size])
            self.snap(name, size)
            found += self.flaws() if size == self.size else self._misfits()
        return found

    def _misfits(self):
        return self.page.evaluate(_SMALL_TARGETS) + self.page.evaluate(_CUT_OFF, _SCROLLED)

    def snap(self, name, size=None):
        """Saves a screenshot if GAMENIGHT_SCREENSHOTS names a folder."""
        if SCREENSHOTS:
            path = Path(SCREENSHOTS) / f"{name}-{size or self.size}.png"
            self.page.screenshot(path=path, animations="disabled")
