"""The renderer changes the page in place, and leaves alone what the user is doing."""

import pytest
from playwright.sync_api import expect

# A scrolling list of rows, each with a field and a button. `draw` takes [id, verb] pairs.
_LIST = """async () => {
  const { html } = await import("/web/ui/dom.js");
  const { render } = await import("/web/ui/render.js");
  const row = ([id, verb]) => {
    const onclick = () => pressed.push(`${verb} ${id} ${drawings}`);
    const drawings = window.drawings;
    return html("li", { "data-row": id, style: { height: "80px" } },
      html("input", { "aria-label": id, value: verb }), html("button", { onclick }, verb));
  };
  Object.assign(window, { pressed: [], drawings: 0 });
  window.draw = (...rows) => {
    window.drawings += 1;
    const style = { height: "100px", overflow: "auto" };
    render(document.body, html("ul.list", { style }, rows.map(row)));
  };
  draw(["a", "Sit"], ["b", "Sit"], ["c", "Sit"]);
}"""


@pytest.fixture
def visitor(visit):
    visitor = visit()
    visitor.page.goto("/")
    visitor.page.wait_for_selector("main:not([aria-busy])")  # its script needs its own HTML
    visitor.page.evaluate(_LIST)
    return visitor


def test_a_redraw_keeps_the_scroll_and_a_half_composed_word(visitor):
    page, send = visitor.page, visitor.devtools().send
    field = page.get_by_label("c", exact=True)
    field.fill("")
    send("Input.imeSetComposition", {"text": "にも", "selectionStart": 2, "selectionEnd": 2})
    scrolled = page.locator(".list").evaluate("(it) => it.scrollTop")
    page.evaluate("draw(['a', 'Go'], ['b', 'Go'], ['c', 'Go'])")
    send("Input.insertText", {"text": "ニモ"})
    expect(field).to_have_value("ニモ")
    expect(page.get_by_label("a", exact=True)).to_have_value("Go")
    assert page.locator(".list").evaluate("(it) => it.scrollTop") == scrolled > 0


def test_the_focus_follows_its_row_and_the_handler_is_the_latest(visitor):
    page = visitor.page
    control = page.locator("[data-row=c] button")
    control.focus()
    page.evaluate("draw(['c', 'Sit'], ['a', 'Sit'])")
    expect(control).to_be_focused()
    page.keyboard.press("Enter")
    assert page.evaluate("pressed") == ["Sit c 2"]
    page.evaluate("draw(['c', 'Leave'])")
    expect(control).to_be_focused()


def test_a_button_that_changes_its_meaning_under_a_press_is_not_pressed(visitor):
    page = visitor.page
    page.locator("[data-row=a] button").hover()
    page.mouse.down()
    page.evaluate("draw(['a', 'Leave'])")
    page.mouse.up()
    assert page.evaluate("pressed") == []
