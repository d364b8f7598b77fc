"""One gesture makes one choice, and never on a prompt that has not been seen."""

from functools import partial

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight import Match
from tests.browser.bridge import Rigged, thing
from tests.browser.gestures import GAPS, PAUSE, Hand, double, middle
from tests.browser.test_fishy import prepared
from tests.browser.test_nemo import ghost, rolled, tap
from tests.browser.test_shell import finished
from tests.games.nemesis.story import aboard, scout
from tests.smugglers import dealt

by_mouse_and_finger = pytest.mark.parametrize("size", ["desktop", "tablet"])

_NOTE_STEPS = """() => {
  window.sent = [];
  const pass = fetch;
  window.fetch = (url, init) => {
    if (init?.method === "POST") sent.push(JSON.parse(init.body ?? "{}").action ?? "undo");
    return pass(url, init);
  };
}"""

_NOTE_THE_NEXT_PROMPT = """() => {
  const table = document.querySelector(".table");
  window.asked = new Promise((done) => new MutationObserver(() => {
    if (table.dataset.state === "asking") done(Date.now() / 1000);
  }).observe(table, { attributeFilter: ["data-state"] }));
}"""


@pytest.fixture
def visit(visit):
    return partial(visit, guarded=True)


def seated(visitor, match):
    visitor.sit(match)
    visitor.settle()
    visitor.page.evaluate(_NOTE_STEPS)


def sent(visitor):
    """The steps that the page has sent since this was last asked."""
    visitor.settle()
    return visitor.page.evaluate("sent.splice(0)")


@by_mouse_and_finger
def test_a_double_tap_neither_lays_a_tile_for_good_nor_stays(visit, size):
    visitor = visit(size)
    for gap in GAPS:
        seated(visitor, rolled("1", 2))
        double(visitor, thing(visitor, "c4"), gap)
        assert sent(visitor) == ["tile NS"]
        double(visitor, thing(visitor, "yes"), gap)
        assert sent(visitor) == ["at c4"]
        assert "stay" in visitor.offered()


@by_mouse_and_finger
def test_a_double_tap_picks_a_fish_and_keeps_it(visit, size):
    visitor = visit(size)
    for gap in GAPS:
        seated(visitor, prepared(roll=3))
        double(visitor, thing(visitor, "b2"), gap)
        assert sent(visitor) == ["pick b2"]


@by_mouse_and_finger
def test_a_double_tap_discards_or_pays_one_card(visit, size):
    visitor = visit(size)
    seated(visitor, Rigged(aboard(scout()).state, []))
    visitor.take("pass")
    assert sent(visitor) == ["pass"]
    for gap in GAPS:
        double(visitor, thing(visitor, "hand 0"), gap)
        assert [it.split()[0] for it in sent(visitor)] == ["discard"]
    seated(visitor, Rigged(aboard(scout(room=2), explored={2: "storage"}).state, []))
    visitor.take("room-action", "deck green")
    sent(visitor)
    double(visitor, thing(visitor, "hand 0"), 0.15)
    assert [it.split()[0] for it in sent(visitor)] == ["pay"]


def test_drumming_is_one_gesture_and_a_pause_ends_it(visit):
    visitor = visit("tablet")
    seated(visitor, rolled("1", 2))
    gap, hand = middle(thing(visitor, "c4")), Hand(visitor)
    for _ in range(4):
        hand.tap(gap).wait(0.3)
    assert sent(visitor) == ["tile NS"]
    Hand(visitor).wait(PAUSE).tap(gap)
    expect(thing(visitor, "stay")).to_be_visible()


def test_two_fingers_choose_nothing(visit):
    visitor = visit("tablet")
    seated(visitor, prepared(roll=3))
    one, other = middle(thing(visitor, "b2")), middle(thing(visitor, "d2"))
    Hand(visitor).down(one).wait(0.02).down(one, other).wait(0.05).up(one)
    assert sent(visitor) == []


@pytest.mark.parametrize("key", ["Enter", " "])
def test_a_held_or_doubled_key_takes_one_step(visit, key):
    """Nemo's controls are drawn and Fishy's are buttons, which the browser presses itself."""
    visitor = visit()
    for match, first in ((rolled("1", 2), "hand 0"), (prepared(roll=3), "d2")):
        seated(visitor, match)
        visitor.page.keyboard.press("Tab")
        thing(visitor, first).focus()
        Hand(visitor).hold(key, repeats=6).wait(0.15).hold(key).wait(0.4).hold(key)
        assert len(sent(visitor)) == 1
        Hand(visitor).wait(PAUSE).hold(key)
        assert len(sent(visitor)) == 1


@by_mouse_and_finger
def test_quick_play_that_is_meant_all_counts(visit, size):
    visitor = visit(size)
    seated(visitor, rolled("1", 2))
    tap(visitor, "hand 1")
    for gap in GAPS:
        _, before = ghost(visitor)
        sent(visitor)
        double(visitor, thing(visitor, "turn"), gap)
        visitor.page.wait_for_function("() => sent.length === 4")
        assert not set(ghost(visitor)[1]) & set(before)  # a bend, turned half way round

    seated(visitor, prepared(roll=3))
    visitor.press(thing(visitor, "b2"))
    visitor.settle()
    box = thing(visitor, "b3").bounding_box()
    Hand(visitor).tap((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    assert sent(visitor) == ["pick b2", "to b3"]

    visitor.page.goto(f"/replay/{visitor.server.seat(finished()).id}")
    for gap in GAPS:
        double(visitor, visitor.button("Step forward"), gap)
    expect(visitor.page.get_by_role("slider")).to_have_value("6")


def test_a_turn_counts_though_the_one_before_it_is_drawn_in_mid_click(visit):
    visitor = visit()
    seated(visitor, rolled("1", 2))
    tap(visitor, "hand 1")
    (_, before), turn = ghost(visitor), middle(thing(visitor, "turn"))
    sent(visitor)
    Hand(visitor).down(turn)
    thing(visitor, "turn").dispatch_event("click")
    visitor.settle()
    Hand(visitor).up(turn)
    visitor.page.wait_for_function("() => sent.length === 4")
    assert not set(ghost(visitor)[1]) & set(before)


def test_a_press_that_began_before_the_prompt_chooses_nothing(visit):
    visitor = visit(tapToRoll=False)
    table = visitor.sit(prepared(roll=3))
    visitor.settle()
    # A browser itself sends no click if what was pressed has gone, so the square alone is pressed.
    thing(visitor, "b3").evaluate("(it) => it.replaceChildren()")
    water = middle(thing(visitor, "b3"))
    visitor.page.evaluate(_NOTE_STEPS)
    Hand(visitor).down(water)
    table.act(0, table.payload(0, 0)["version"], "pick b2")
    expect(thing(visitor, "b3")).to_have_attribute("data-action", "to b3")
    Hand(visitor).up(water)
    assert sent(visitor) == []


def test_a_tap_that_comes_too_late_to_skip_chooses_nothing(visit):
    visitor, match = visit(speed="fast"), Match(gamenight.load("nemo"))
    table = visitor.sit(match)
    start = middle(thing(visitor, "c1"))
    visitor.page.evaluate(_NOTE_STEPS)
    visitor.page.evaluate(_NOTE_THE_NEXT_PROMPT)
    table.act(0, table.payload(0, 0)["version"], "start a1")
    appeared = visitor.page.evaluate("asked")
    Hand(visitor, appeared).tap(start)
    assert sent(visitor) == []
    visitor.take("start c1")
    assert sent(visitor) == ["start c1"]


def move_under(locator, spot):
    """Which control comes up under a finger depends on the screen, so the test sees to it."""
    x, y = spot
    box = f"position:fixed;left:{x - 40}px;top:{y - 40}px;width:80px;height:80px;z-index:50"
    locator.evaluate("(it, box) => { it.style.cssText = box }", box)


@by_mouse_and_finger
def test_the_second_tap_does_not_lift_the_cover(visit, smugglers, size):
    visitor = visit(size)
    visitor.sit(dealt("gold gold", "veto veto"))
    visitor.press(visitor.button("I am Player 1"))
    visitor.take("ship")
    spot = middle(visitor.page.locator('[data-action="load gold"]'))
    hand = Hand(visitor).tap(spot)
    move_under(visitor.button("I am Player 2"), spot)
    hand.wait(0.4).tap(spot)
    assert "veto" not in visitor.page.content()
    visitor.press(visitor.button("I am Player 2"))
    assert visitor.offered() == ["allow", "veto"]


@by_mouse_and_finger
def test_the_second_tap_does_nothing_on_the_next_page(visit, size):
    visitor = visit(size)
    page = visitor.page
    page.goto("/")
    spot = middle(page.locator("[data-game=nemo]").get_by_role("link", name="Set up a game"))
    hand = Hand(visitor).tap(spot)
    move_under(visitor.button("Add a player"), spot)
    hand.wait(0.4).tap(spot)
    expect(page.locator(".seat")).to_have_count(2)
    visitor.press(visitor.button("Add a player"))
    expect(page.locator(".seat")).to_have_count(3)


@by_mouse_and_finger
def test_a_double_tap_ticks_a_box_and_leaves_a_dialog_open(visit, size):
    visitor = visit(size)
    page = visitor.page
    page.goto("/new/fishy")
    double(visitor, page.get_by_text("Allow hints"), 0.15)
    expect(page.get_by_label("Allow hints")).not_to_be_checked()
    visitor.press(page.get_by_text("House rules"))
    visitor.press(page.get_by_text("Edit as text"))
    page.get_by_label("House rules, in TOML").fill("# mine")
    double(visitor, visitor.button("Clear"), 0.15)
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_script_loses_no_tap_where_a_dialog_has_just_closed(visit):
    visitor = visit("tablet")
    page, add = visitor.page, visitor.button("Add a player")
    page.goto("/new/fishy")
    visitor.press(page.get_by_text("House rules"))
    visitor.press(page.get_by_text("Edit as text"))
    page.get_by_label("House rules, in TOML").fill("# mine")
    visitor.press(visitor.button("Clear"))
    move_under(add, middle(visitor.button("Cancel")))
    visitor.press(visitor.button("Cancel"))
    visitor.press(add)
    expect(page.locator(".seat")).to_have_count(3)


def test_a_double_click_still_selects_a_word(visit):
    page = visit().page
    page.goto("/new/fishy")
    name = page.get_by_label("Name").first
    name.fill("Reed")
    name.dblclick(position={"x": 25, "y": 20})
    assert name.evaluate("(it) => [it.selectionStart, it.selectionEnd]") == [0, 4]


def test_a_script_that_clicks_one_place_again_and_again_loses_no_click(visit):
    visitor = visit()
    seated(visitor, Rigged(aboard(scout()).state, []))
    visitor.take("pass")
    for _ in range(2):
        thing(visitor, "hand 0").click()
        visitor.settle()
    for _ in range(2):
        thing(visitor, "hand 0").evaluate("(it) => it.click()")
        visitor.settle()
    assert [it.split()[0] for it in sent(visitor)] == ["pass", *["discard"] * 4]
