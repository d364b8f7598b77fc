"""Resizes one page through the screens that people have, and finds what a finger cannot reach."""

import pytest

from tests.browser.tabs import SCREENSHOTS

# What a browser's own bars leave of a screen. Neighbours are of opposite orientation, so each
# resize is also a turn of the phone.
SIZES = (
    (320, 553),
    (553, 320),
    (375, 553),
    (667, 331),
    (360, 640),
    (712, 325),
    (390, 664),
    (844, 340),
    (430, 740),
    (667, 375),
    (600, 900),
    (932, 430),
    (768, 954),
    (960, 520),
    (1024, 698),
    (1280, 600),
)
TARGET = 40
at_all_sizes = pytest.mark.parametrize(
    "sizes",
    [SIZES[:4], pytest.param(SIZES[4:], marks=pytest.mark.lengthy)],
    ids=["smallest", "larger"],
)

# Layout and hit-testing stay as they are, and painting is a third of the cost of a resize.
_HIDE = "(opacity) => (document.body.style.opacity = opacity, [innerWidth, innerHeight])"
_FAULTS = """({ controls, words, scrolled, least }) => {
  const name = (it) => it.dataset.action ?? it.dataset.key ?? it.getAttribute("aria-label")
    ?? (it.textContent.trim().slice(0, 40) || it.outerHTML.slice(0, 60));
  const ancestors = ({ parentElement: up }) => (up ? [up, ...ancestors(up)] : []);
  const middle = (box) => [box.left + box.width / 2, box.top + box.height / 2];
  const scrolls = (it) => scrolled && it.matches(scrolled);

  const scrollTo = (it) => {
    const frames = ancestors(it).filter(scrolls);
    const before = frames.map((frame) => [frame, frame.scrollLeft, frame.scrollTop]);
    for (const frame of frames) {
      const [x, y] = middle(it.getBoundingClientRect());
      const [toX, toY] = frame === document.scrollingElement
        ? [innerWidth / 2, innerHeight / 2] : middle(frame.getBoundingClientRect());
      frame.scrollBy({ left: x - toX, top: y - toY, behavior: "instant" });
    }
    return () => before.forEach(([frame, left, top]) =>
      frame.scrollTo({ left, top, behavior: "instant" }));
  };

  const hidden = (it) => {
    const box = it.getBoundingClientRect();
    if (!box.width || getComputedStyle(it).visibility !== "visible") return "is not shown";
    const leaves = (frame) => box.left < frame.left - 1 || box.right > frame.right + 1
      || box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
    if (leaves(new DOMRect(0, 0, innerWidth, innerHeight))) return "is off the screen";
    for (let inner = it; inner.parentElement !== document.body; inner = inner.parentElement) {
      if (getComputedStyle(inner).position === "fixed") break;
      const frame = inner.parentElement;
      if (getComputedStyle(frame).overflow !== "visible" && leaves(frame.getBoundingClientRect()))
        return `is clipped by .${frame.classList[0]}`;
    }
  };

  const covered = (it) => {
    const top = document.elementFromPoint(...middle(it.getBoundingClientRect()));
    if (!it.contains(top) && !top.contains(it))
      return `is covered by ${top.localName}.${top.classList[0]}`;
  };

  // A fingertip must land on it somewhere: at a point, and at four more round that point.
  const missed = (it) => {
    const { left, top, width, height } = it.getBoundingClientRect();
    if (Math.min(width, height) < least - 0.5)
      return `is ${Math.round(width)} x ${Math.round(height)}`;
    const reach = least / 2 - 1.5;
    const tip = [[0, 0], [reach, 0], [-reach, 0], [0, reach], [0, -reach]];
    const spots = (from, length) =>
      [0.5, 0, 1, 0.25, 0.75].map((part) => from + least / 2 + part * (length - least));
    const lands = (x, y) =>
      tip.every(([dx, dy]) => it.contains(document.elementFromPoint(x + dx, y + dy)));
    if (!spots(left, width).some((x) => spots(top, height).some((y) => lands(x, y))))
      return covered(it) ?? `has no free spot of ${least} px`;
  };

  const cut = (it) => {
    const [box, frame] = [it, it.parentElement].map((it) => it.getBoundingClientRect());
    const spills = box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
    const overflows = it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1;
    const clips = getComputedStyle(it).overflow !== "visible" && !scrolls(it);
    if (clips && overflows) return "is cut short";
    return spills ? "spills out of its box" : covered(it);
  };

  const check = (selectors, fault) => selectors.flatMap((selector) => {
    const all = [...document.querySelectorAll(selector)];
    if (!all.length) return [`nothing matches ${selector}`];
    return all.flatMap((it) => {
      const scrollBack = scrollTo(it);
      const found = hidden(it) ?? fault(it);
      scrollBack();
      return found ? [`${name(it)} ${found}`] : [];
    });
  });

  const page = document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : [];
  return [...check(controls, missed), ...check(words, cut), ...page];
}"""


def out_of_reach(page, *controls, words=(), scrolled="", least=TARGET):
    """What is wrong, at the page's present size, with the things that a prompt needs.

    Each selector in `controls` must match something. Every match must be wholly on the screen,
    and have an uncovered spot `least` pixels across. Matches of `words` must be legible: whole and
    uncovered. Only the frames that match `scrolled` may be scrolled to reach a thing.
    """
    wanted = {"controls": controls, "words": words, "scrolled": scrolled, "least": least}
    return page.evaluate(_FAULTS, wanted)


def next_frames(page):
    """Waits two frames, since boards measure themselves and so follow a change a moment later."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    next_frames(page)


def resized(page, sizes=SIZES):
    """Gives the page each size in turn, and then its own again."""
    own = page.evaluate(_HIDE, "" if SCREENSHOTS else "0")
    for width, height in sizes:
        resize(page, width, height)
        yield width, height
    resize(page, *own)
    page.evaluate("document.body.style.opacity = ''")


def sweep(page, *controls, sizes=SIZES, **how):
    """The faults that `out_of_reach` finds at any of the sizes."""
    return [
        f"{width} x {height}: {fault}"
        for width, height in resized(page, sizes)
        for fault in out_of_reach(page, *controls, **how)
    ]
