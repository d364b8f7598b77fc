"""Somebody at Firefox or WebKit, who presses only what can be seen and hit."""

import base64
import json
import os
import time
from pathlib import Path

from tests.journeys.drivers import PATIENCE, DriverError

SIZES = {"desktop": (1440, 900), "phone": (390, 844)}

_MATCHES = """(selector, name) => [...document.querySelectorAll(selector)].filter((it) =>
  it.checkVisibility() && (!name || name === (it.ariaLabel ?? it.textContent.trim())))"""
# A point at which one of the controls is on top, starting from a share of the way through them.
_SPOT = f"""(selector, name, share) => {{
  const all = ({_MATCHES})(selector, name);
  const first = Math.floor(share * all.length);
  for (const it of [...all.slice(first), ...all.slice(0, first)]) {{
    it.scrollIntoView({{ block: "nearest", inline: "nearest", behavior: "instant" }});
    const {{ x, y, width, height }} = it.getBoundingClientRect();
    const spot = [Math.round(x + width / 2), Math.round(y + height / 2)];
    if (it.contains(document.elementFromPoint(...spot))) return spot;
  }}
}}"""
_CHOOSE = """(selector, value) => {
  const select = document.querySelector(selector);
  select.value = value;
  return select.dispatchEvent(new Event("change"));
}"""


class Player:
    def __init__(self, browser, size):
        self.browser, self.size = browser, size
        browser.resize(*SIZES[size])

    def run(self, function, *arguments):
        return self.browser.evaluate(f"({function})(...{json.dumps(arguments)})")

    def until(self, probe, what):
        """The probe's first true value. The page may be navigating meanwhile."""
        deadline, failure = time.monotonic() + PATIENCE, ""
        while time.monotonic() < deadline:
            try:
                if value := probe():
                    return value
            except DriverError as error:
                failure = error
            time.sleep(0.05)
        self.snap("stuck")
        words = " ".join(self.browser.evaluate("document.body.innerText").split())[:300]
        raise AssertionError(f"No {what} came. {failure} The page says: {words}")

    def texts(self, selector, name=""):
        return self.run(f"(...it) => ({_MATCHES})(...it).map((it) => it.innerText)", selector, name)

    def text(self, selector):
        return self.until(lambda: self.texts(selector), selector)[0]

    def sees(self, selector, words):
        self.until(lambda: words in " ".join(self.texts(selector)), f"{words!r} in {selector}")

    def spot(self, selector, name="", share=0):
        return self.run(_SPOT, selector, name, share)

    def press(self, name="", selector="a, button, label"):
        self.press_at(*self.until(lambda: self.spot(selector, name), name or selector))

    def press_at(self, x, y):
        kind = "touch" if self.size == "phone" and self.browser.has_touch else "mouse"
        move = {"type": "pointerMove", "x": x, "y": y, "duration": 0}
        actions = [move, *({"type": it, "button": 0} for it in ("pointerDown", "pointerUp"))]
        if kind == "mouse":  # Once it has moved away, the page awaits no double click.
            actions.append({**move, "x": 0, "y": 0})
        pointer = {"type": "pointer", "id": kind, "parameters": {"pointerType": kind}}
        self.browser.perform({**pointer, "actions": actions})

    def type(self, field, text):
        self.press(field, "input")
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.browser.perform({"type": "key", "id": "keys", "actions": keys})

    def choose(self, selector, value):
        """By script, since the list of a select is drawn outside the page."""
        self.text(selector)
        self.run(_CHOOSE, selector, value)

    def errors(self):
        return json.loads(self.browser.evaluate("sessionStorage.errors") or "[]")

    def snap(self, name):
        """Saves a screenshot if GAMENIGHT_SCREENSHOTS names a folder."""
        if folder := os.environ.get("GAMENIGHT_SCREENSHOTS"):
            file = f"{name}-{type(self.browser).__name__.lower()}-{self.size}.png"
            Path(folder).mkdir(parents=True, exist_ok=True)
            Path(folder, file).write_bytes(base64.b64decode(self.browser.screenshot()))
