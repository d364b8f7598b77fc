"""The keyboard: what belongs to the browser is left to it, and the focus is where it is needed."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight import Match
from tests.browser.bridge import Rigged, thing
from tests.browser.gestures import Hand
from tests.browser.test_fishy import prepared
from tests.browser.test_nemo import rolled
from tests.browser.test_shell import finished
from tests.games.nemesis.story import aboard, scout

# Chromium marks an input method's key as composing. Safari ends the composition first, and then
# marks the key only by its code.
_TAKEN_KEYS = """() => {
  const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "PageUp",
    "PageDown", "Enter", " ", "Escape", "Tab", "h"];
  const ways = [{ altKey: true }, { ctrlKey: true }, { metaKey: true }, { isComposing: true },
    { keyCode: 229 }];
  const target = document.activeElement;
  const changes = new MutationObserver(() => {});
  changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  return keys.flatMap((key) => ways.flatMap((way) => {
    const event = new KeyboardEvent("keydown", { key, ...way, bubbles: true, cancelable: true });
    const isTaken = !target.dispatchEvent(event) || changes.takeRecords().length > 0
      || document.activeElement !== target;
    return isTaken ? [`${Object.keys(way)} ${key}`] : [];
  }));
}"""


def taken_keys(visitor, focused):
    focused.focus()
    return visitor.page.evaluate(_TAKEN_KEYS)


def test_shortcuts_and_input_methods_are_left_alone_on_every_screen(visit, server):
    visitor = visit()
    page = visitor.page
    visitor.sit(rolled("1", 2))
    visitor.take("tile NS")
    assert taken_keys(visitor, thing(visitor, "c4")) == []
    visitor.sit(prepared(roll=3))
    visitor.take("pick d2")
    assert taken_keys(visitor, thing(visitor, "d3")) == []
    visitor.sit(Rigged(aboard(scout()).state, []))
    thing(visitor, "tab notebook").click()
    assert taken_keys(visitor, page.locator(".sheet-body")) == []
    visitor.button("Reference").click()
    assert taken_keys(visitor, page.get_by_role("searchbox")) == []
    table = visitor.sit(finished())
    assert taken_keys(visitor, page.get_by_role("link", name="Home").last) == []
    page.goto(f"/replay/{table.id}")
    page.wait_for_selector(".replay[data-state=paused]")
    assert taken_keys(visitor, visitor.button("Play")) == []


def test_every_key_handler_asks_whose_key_it_is():
    scripts = {it: it.read_text("utf-8") for it in Path(gamenight.__file__).parent.rglob("*.js")}
    readers = [it for it, text in scripts.items() if re.search(r"key(down|up|press)", text)]
    askers = "plainKey|isReserved|undoKey"
    heedless = [it.name for it in readers if not re.search(askers, scripts[it])]
    assert heedless == ["modal.js"]  # which reads no key


def test_escape_while_composing_leaves_the_chat_open(visit, server):
    table = server.http.post("/api/tables", json={"game": "nemo", "seats": ["human"] * 2}).json()
    visitor = visit(guest=True)
    page, send = visitor.page, visitor.devtools().send
    page.goto(table["seats"][0]["url"])
    visitor.button("Chat").click()
    send("Input.imeSetComposition", {"text": "にも", "selectionStart": 2, "selectionEnd": 2})
    send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Escape"})
    send("Input.insertText", {"text": "ニモ"})
    expect(page.get_by_label("Message")).to_have_value("ニモ")
    page.keyboard.press("Escape")
    expect(page.get_by_label("Message")).to_be_hidden()


def test_a_held_escape_closes_the_panel_and_does_not_cancel_the_move_too(visit):
    visitor = visit()
    visitor.sit(prepared(roll=3))
    visitor.take("pick d2")
    visitor.button("Settings").click()
    Hand(visitor).hold("Escape", repeats=3)
    expect(visitor.page.locator(".settings")).to_be_hidden()
    assert "to dock" in visitor.offered()


def keeps_the_focus(page, selector):
    for key in ["Tab"] * 12 + ["Shift+Tab"] * 12:
        page.keyboard.press(key)
        if not page.evaluate("(it) => Boolean(document.activeElement.closest(it))", selector):
            return False
    return True


@pytest.mark.parametrize("game", ["fishy", "nemo"])
def test_the_how_to_takes_the_focus_keeps_it_and_hands_it_to_the_board(visit, game):
    visitor = visit(learnt=[])
    page = visitor.page
    visitor.sit(Match(gamenight.load(game)))
    visitor.settle()
    expect(visitor.button("Let\u2019s play")).to_be_focused()
    assert keeps_the_focus(page, ".panel")
    page.keyboard.press("Enter")
    expect(page.locator("[data-action]:focus")).to_have_count(1)


def test_the_result_and_a_panel_over_the_board_keep_the_focus_until_escape(visit):
    visitor = visit("tablet")
    page = visitor.page
    visitor.sit(finished())
    expect(page.locator(".result h2")).to_be_focused()
    assert keeps_the_focus(page, ".result")
    page.keyboard.press("Escape")
    expect(visitor.button("Result")).to_be_focused()
    visitor.press(visitor.button("Settings"))
    assert keeps_the_focus(page, ".panel")
    page.keyboard.press("Escape")
    expect(visitor.button("Settings")).to_be_focused()


def test_the_rule_editor_leaves_undo_to_a_field_that_is_typed_in(visit):
    page = visit().page
    page.goto("/new/nemo")
    page.locator(".house-rules > summary").click()
    presses = """all => all.map(it => it.dispatchEvent(
      new KeyboardEvent("keydown", {key: "z", ctrlKey: true, bubbles: true, cancelable: true})))"""
    page.locator(".house-rules").evaluate("it => it.append(document.createElement('input'))")
    assert page.locator(".house-rules > :is(summary, input)").evaluate_all(presses) == [False, True]
