"""A review's turning points, as marks on the graph and as places to play on from."""

from itertools import pairwise

from tests.browser.test_review import WREN, open_review, part, still
from tests.finished import finished

MARK_PX = 18
_SIDES = "(all) => all.map((it) => it.getBoundingClientRect()).map((it) => [it.left, it.right])"


def test_close_marks_stand_apart_and_playing_on_tries_the_turning_point_again(visit):
    visitor = visit("phone")
    page = visitor.page
    review = open_review(visitor, finished("fishy", [WREN, "random"], 1))
    swings = review["turning_points"]
    go_px = page.locator(".graph-plot").bounding_box()["width"] / (len(review["points"]) - 1)
    assert go_px * min(b["go"] - a["go"] for a, b in pairwise(swings)) < MARK_PX
    sides = page.locator(".graph .graph-mark").evaluate_all(_SIDES)
    assert len(sides) == len(swings)
    assert all(a[1] < b[0] for a, b in pairwise(sides))
    assert sides[-1][1] <= page.evaluate("innerWidth")

    visitor.press(part(visitor, "Turning points").get_by_role("button").first)
    still(visitor)
    visitor.press(visitor.button("Play on"))
    with page.expect_request("**/again") as asked:
        visitor.press(page.get_by_role("dialog").get_by_role("button", name="Wren"))
    assert asked.value.post_data_json["go"] == swings[0]["go"]
    page.wait_for_url("**/table/*")
    visitor.settle()
