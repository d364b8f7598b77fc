"""Forced colours, as in a Windows contrast theme, drop all shadows and backgrounds."""

from io import BytesIO

import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

from tests.browser.prompts import fishy_prompts, nemo_prompts

GLOWING = {
    "start": [".nemo-space.glowing"],
    "tile": [".nemo-space.glowing", ".nemo-tile.glowing"],
    "at": [".nemo-space.chosen"],
    "remove": [".nemo-space.glowing"],
    "swim": [".nemo-space.glowing"],
    "roll": [".stage .awaited"],
    "dock": [".fishy-dock[data-action]"],
    "pick": [".fishy-square[data-action]"],
    "to": [".fishy-square[data-action]", ".fishy-dock[data-action]"],
    "steal": [".fishy-haul[data-action]"],
}
THEMES = {"light": ("rgb(0, 0, 0)", "rgb(255, 255, 255)")}
THEMES["dark"] = THEMES["light"][::-1]

_DIM = """(it) => {
  const before = [...it.attributes].map(({ name, value }) => [name, value]);
  it.classList.remove("glowing", "chosen", "awaited", "asking");
  delete it.dataset.action;
  delete it.dataset.look;
  if (it.control) it.control.checked = false;
  return () => before.forEach(([name, value]) => it.setAttribute(name, value));
}"""


def glows(page, selector):
    """Whether its mark changes enough pixels to draw a line half way round it, and plainly."""
    thing = page.locator(selector).first
    thing.scroll_into_view_if_needed()
    box = thing.bounding_box()
    clip = {"x": box["x"] - 4, "y": box["y"] - 4}
    clip |= {"width": box["width"] + 8, "height": box["height"] + 8}
    lit = imread(BytesIO(page.screenshot(clip=clip)))
    restore = thing.evaluate_handle(_DIM)
    dim = imread(BytesIO(page.screenshot(clip=clip)))
    restore.evaluate("(restore) => restore()")
    height, width, _ = lit.shape
    return (abs(lit - dim).max(axis=2) > 0.3).sum() > width + height


@pytest.fixture(params=["light", pytest.param("dark", marks=pytest.mark.lengthy)])
def theme(request):
    return request.param


@pytest.fixture
def visitor(visit, theme):
    visitor = visit("phone", painted=True)
    visitor.page.emulate_media(forced_colors="active", color_scheme=theme)
    return visitor


@pytest.mark.parametrize("prompts", [nemo_prompts, fishy_prompts])
def test_what_can_be_chosen_glows(visitor, prompts):
    for needs in prompts(visitor):
        visitor.settle()
        assert [it for it in GLOWING[needs.prompt] if not glows(visitor.page, it)] == []
    assert glows(visitor.page, ".prompt")


def test_the_names_of_squares_are_plain_letters(visitor, theme):
    next(it for it in fishy_prompts(visitor) if it.prompt == "to")
    ink, paper = THEMES[theme]
    for look in ("reach", "far", "picked", "danger"):
        name = visitor.page.locator(f'[data-look="{look}"] > .fishy-name').first
        expect(name).to_have_css("-webkit-text-stroke-width", "0px")
        expect(name).to_have_css("color", ink)
        expect(name).to_have_css("background-color", paper)


def test_the_chosen_pawn_is_marked_at_set_up(visitor):
    visitor.page.goto("/new/nemo")
    assert glows(visitor.page, ".pawns label:has(:checked)")
