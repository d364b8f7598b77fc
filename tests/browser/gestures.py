"""Double taps and held keys, with the gaps that a person leaves."""

import time

GAPS = (0, 0.15, 0.4)
# A little longer than the page takes two presses for one.
PAUSE = 0.52
_KEYS = {"Enter": (13, "\r"), " ": (32, " "), "Escape": (27, "")}
# The guard takes every press to come long after the last, and its shields cover nothing.
UNGUARDED = """{
  const late = (event) => Object.defineProperty(event, "timeStamp", { value: Infinity });
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, late, true);
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync("[data-shield] { display: none }");
}"""


def delivered(page):
    """A tap becomes a click only after the touch has ended. Input that follows it queues behind."""
    page.keyboard.up("Shift")


def middle(locator):
    """Where to begin a new gesture. A mouse that goes elsewhere ends the last one."""
    locator.page.mouse.move(0, 0)
    locator.hover(trial=True)  # waits until nothing covers it
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Hand:
    """Each event is stamped with the time at which it was due, however busy the machine is."""

    def __init__(self, visitor, since=None):
        self._send, self._is_mouse = visitor.devtools().send, visitor.size == "desktop"
        self._page = visitor.page
        self._time = since or time.time()

    def wait(self, seconds):
        self._time += seconds
        time.sleep(max(0, self._time - time.time()))
        return self

    def down(self, *spots, count=1):
        return self._point(spots, count, "mousePressed", "touchStart")

    def up(self, spot, count=1):
        self._point([spot] if self._is_mouse else [], count, "mouseReleased", "touchEnd")
        if not self._is_mouse:
            delivered(self._page)
        return self

    def tap(self, spot, count=1):
        return self.down(spot, count=count).wait(0.03).up(spot, count)

    def hold(self, key, repeats=0):
        code, text = _KEYS[key]
        named = {"key": key, "windowsVirtualKeyCode": code}
        for n in range(1 + repeats):
            self._dispatch("Key", type="keyDown", text=text, autoRepeat=n > 0, **named).wait(0.05)
        return self._dispatch("Key", type="keyUp", **named)

    def _point(self, spots, count, mouse, touch):
        if self._is_mouse:
            [(x, y)] = spots
            return self._dispatch("Mouse", type=mouse, x=x, y=y, button="left", clickCount=count)
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(spots)]
        return self._dispatch("Touch", type=touch, touchPoints=fingers)

    def _dispatch(self, kind, **event):
        self._send(f"Input.dispatch{kind}Event", {**event, "timestamp": self._time})
        return self


def double(visitor, locator, gap):
    """A finger never comes down in quite the same place, and a child's mouse slips too."""
    x, y = middle(locator)
    slip = 0 if not gap else 6 if visitor.size == "desktop" else 18
    Hand(visitor).tap((x, y)).wait(gap).tap((x + slip, y), count=1 if slip else 2)
