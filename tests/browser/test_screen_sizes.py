"""Whatever a prompt needs can be seen and hit, on any screen from 320 x 553 up."""

import pytest

from tests.browser.prompts import fishy_prompts, nemo_prompts
from tests.browser.sweep import SIZES, TARGET, out_of_reach, resized, unpainted
from tests.browser.test_hints import ask
from tests.browser.test_nemo import rolled

WHY = "#hint-words"
RING = ".beacons > :first-child"


def least_nemo_square(width, height):
    """Ten rows of 40 px do not fit a small phone. There, they get all the height that is left."""
    bars_and_tray = 0 if width > height else 240
    return min(TARGET, (height - bars_and_tray) / 10.4)


def faults(page, needs, least_square, *, hinted):
    """At the page's present size."""
    controls, words = [*needs.controls, ".prompt .button:not(.quiet)"], [".prompt-text"]
    if hinted:
        controls.append(".advice .button")
        words.append(WHY)
    else:
        controls += [".prompt .button", ".bar .button:not(.chat-tab, .log-tab)"]
    found = out_of_reach(page, *controls, words=words, scrolled=WHY)
    if needs.squares:
        found += out_of_reach(page, needs.squares, least=least_square(**page.viewport_size))
    if hinted and not page.locator(RING).is_visible():
        found.append("the hint has no ring")
    return found


@pytest.mark.parametrize(
    "sizes",
    [SIZES[:4], pytest.param(SIZES[4:], marks=pytest.mark.lengthy)],
    ids=["smallest", "larger"],
)
@pytest.mark.parametrize(
    ("prompts", "least_square"),
    [(nemo_prompts, least_nemo_square), (fishy_prompts, lambda **_: TARGET)],
    ids=["nemo", "fishy"],
)
def test_each_prompt_is_in_reach_with_and_without_a_hint(visit, prompts, least_square, sizes):
    visitor, found = visit("phone"), []
    page = visitor.page
    for needs in prompts(visitor):
        with unpainted(page):
            for hinted in (False, True) if visitor.settle() == "asking" else (False,):
                if hinted:
                    ask(visitor)
                found += [
                    f"{needs.prompt}, {size}, {hinted=}: {fault}"
                    for size in resized(page, sizes)
                    for fault in faults(page, needs, least_square, hinted=hinted)
                ]
                if hinted:
                    visitor.press(visitor.button("Hide the hint"))
    assert not found, "\n".join(found)


def test_a_small_square_takes_a_near_miss_but_not_its_neighbours_tap(visit):
    visitor = visit("phone")
    page = visitor.page
    page.set_viewport_size({"width": 553, "height": 320})
    for east, north, swum_to in [(20, 0, "c3"), (0, -13, "c3"), (0, -18, "c2")]:
        match = rolled("0", 2)
        visitor.sit(match)
        visitor.settle()
        box = page.locator('[data-key="c3"]').bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        assert box["width"] < 36
        page.touchscreen.tap(x + east, y - north)
        page.wait_for_selector("[data-state=rolling]")
        assert match.state.view()["pawns"][0] == swum_to
