"""With forced colours there are no glows or fills, and the table must still tell everything."""

import pytest

from tests.browser.bridge import Rigged, take, uncover
from tests.games.nemesis.story import aboard, scout

# Names the controls that have a thick ring in the system's colour for a choice.
_RINGED = """() => {
  const probe = document.body.appendChild(document.createElement("p"));
  probe.style.color = "Highlight";
  const highlight = getComputedStyle(probe).color;
  probe.remove();
  const isRinged = (it) => {
    const { outlineStyle, outlineWidth, outlineColor } = getComputedStyle(it);
    return outlineStyle === "solid" && parseFloat(outlineWidth) >= 3 && outlineColor === highlight;
  };
  return [...document.querySelectorAll(".nemesis-table button")]
    .filter((it) => isRinged(it.matches(".sign") ? it.firstChild : it))
    .map((it) => it.dataset.key);
}"""
_KEYS = "(all) => all.map((it) => it.dataset.key)"
_PICTURES_IN_OTHER_COLOURS = """(all) => all
  .filter((it) => getComputedStyle(it).color !== getComputedStyle(it.parentElement).color)
  .map((it) => it.parentElement.className)"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_just_what_can_be_chosen_is_ringed_and_pictures_take_the_colour_of_text(visit, scheme):
    visitor = visit()
    page = visitor.page
    page.emulate_media(forced_colors="active", color_scheme=scheme)
    ship = {"noise": ["8-11"], "closed": ["11-15"], "fire": [6], "explored": {6: "cabins"}}
    start = aboard(scout(items=["medkit"]), intruders={"adult-1": (19, 1)}, **ship).state
    steps = ["careful-move", "room 6", "pay search", "pay search", "corridor 6-7"]
    visitor.sit(Rigged(start, steps))
    for at, step in enumerate(steps):
        uncover(visitor)
        visitor.snap(f"nemesis-forced-{scheme}-{at}")
        choices = page.locator(".nemesis-table :is([data-action], .reachable)").evaluate_all(_KEYS)
        assert choices
        assert page.evaluate(_RINGED) == choices, step
        assert page.locator(".nemesis-table .glyph").evaluate_all(_PICTURES_IN_OTHER_COLOURS) == []
        take(visitor, step)
