"""Light tells the state of the ship, and never flashes fast."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.bridge import Rigged, take, uncover
from tests.games.nemesis.story import aboard, scout

# How each room is lit, and whether its interior is there to be seen.
_LIGHTS = """(rooms) => rooms.map((room) => {
  const interior = document.querySelector(`[data-piece="interior ${room}"]`);
  return [interior.parentElement.classList[1], interior.querySelector("use")?.href.baseVal ?? null];
})"""
# All of the map that can change by itself, as it looks now.
_LOOK = """() => JSON.stringify([...document.querySelectorAll(".cel")]
  .filter((cel) => getComputedStyle(cel).opacity > 0)
  .flatMap((cel) => [...cel.children])
  .map((it) => {
    const { opacity, scale, backgroundSize } = getComputedStyle(it);
    return [it.className, opacity, scale, backgroundSize];
  }))"""
_ENDLESS = "document.getAnimations().filter((it) => it.effect.getTiming().iterations > 3).length"
_REDNESS = """(it) => {
  const [red, green, blue] = getComputedStyle(it).fill.match(/\\d+/g).map(Number);
  return red / (green + blue);
}"""


def troubled(**ship):
    explored = {6: "canteen", 7: "cabins"}
    hazards = {"fire": [7], "malfunctions": [6], "noise": ["2-6"]}
    return aboard(scout(), explored=explored, intruders={"adult-1": 1}, **hazards, **ship).state


def looks(visitor, motion, after=500, step=50):
    """The map's look at 41 moments, from some milliseconds after the last movement."""
    page = visitor.page
    page.emulate_media(reduced_motion=motion)
    page.clock.install()
    visitor.sit(Rigged(troubled(self_destruct=3), []))
    visitor.settle()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.mouse.move(300, 300)  # a table at rest does not flicker
    page.clock.run_for(after)
    assert page.evaluate(_ENDLESS) == 0
    seen = []
    for _ in range(41):
        seen.append(page.evaluate(_LOOK))
        page.clock.run_for(step)
    assert all(it in seen[0] for it in ("flames", "sparks", "ripples"))
    return seen


def test_a_room_is_dark_until_it_is_entered_and_dims_when_it_is_left(visit):
    visitor = visit()
    steps = ["move", "room 8", "pay search"]
    visitor.sit(Rigged(troubled(), [*steps, "tile shower-room", "noise silence"]))
    uncover(visitor)
    assert visitor.page.evaluate(_LIGHTS, [11, 8, 6, 7, 1]) == [
        ["lit", "#rooms-hibernatorium"],
        ["unlit", None],
        ["dim", "#rooms-canteen"],
        ["burning", "#rooms-cabins"],
        ["infested", "#rooms-cockpit"],
    ]
    for step in steps:
        uncover(visitor)
        take(visitor, step)
    uncover(visitor)
    assert visitor.page.evaluate(_LIGHTS, [11, 8]) == [
        ["dim", "#rooms-hibernatorium"],
        ["lit", "#rooms-shower-room"],
    ]


@pytest.mark.parametrize("count", [None, 3])
def test_the_self_destruct_turns_the_ship_red(visit, count):
    visitor = visit()
    visitor.sit(Rigged(troubled(self_destruct=count), []))
    walls = visitor.page.locator(".room-wall")
    expect(walls).to_be_visible()
    assert (walls.evaluate(_REDNESS) > 1) == bool(count)


def test_the_ship_flickers_but_flashes_at_most_three_times_a_second(visit):
    changed = [before != after for before, after in pairwise(looks(visit(), "no-preference"))]
    a_second = [sum(changed[start : start + 20]) for start in range(21)]
    assert min(a_second) > 0
    assert max(a_second) <= 6  # a flash is two changes


def test_a_table_at_rest_flickers_less_often(visit):
    seen = looks(visit(), "no-preference", after=5000, step=250)
    assert 8 <= sum(before != after for before, after in pairwise(seen)) <= 12  # in ten seconds


def test_reduced_motion_stills_the_flicker(visit):
    assert len(set(looks(visit(), "reduce"))) == 1
