"""The log as a story, and what a player who looks away is told."""

import re

from playwright.sync_api import expect

import gamenight
from gamenight import Match
from tests.browser.bridge import Rigged, played_until, take
from tests.browser.friends import LISTEN, TURN_CHIME
from tests.games.nemesis.story import aboard, scout

LINES = ".story .line > summary"
SOFT_NOTE = 740


def test_each_turn_folds_to_its_summary_and_a_line_opens_on_its_details(visit):
    match = played_until(5, seed=2, players=4)
    visitor = visit("phone")
    visitor.sit(match)
    visitor.settle()
    page, chapters = visitor.page, match.story(0).chapters
    visitor.button("Log").tap()
    expect(page.locator(LINES)).to_have_text([it.text for c in chapters for it in c.lines])
    expect(page.locator(".chapter[open] > summary b")).to_have_text(["Turn 4", "Turn 5"])
    expect(page.locator(LINES).last).to_be_in_viewport()
    assert visitor.survey("story") == []

    first = page.locator(".chapter", has_text="Turn 1").first
    expect(first.locator(".gist:visible")).to_have_text(chapters[1].summary)
    expect(first.locator("li:visible, .line > summary:visible")).to_have_count(0)
    heading = first.locator("> summary")
    heading.scroll_into_view_if_needed()
    top = heading.bounding_box()["y"]
    heading.tap()
    expect(first.locator(".line > summary").first).to_be_in_viewport()
    assert abs(heading.bounding_box()["y"] - top) < 2
    first.locator(".line > summary").nth(1).tap()
    expect(first.locator("li:visible")).to_have_text(chapters[1].lines[1].details)
    assert visitor.survey("story-opened") == []


def test_a_line_grows_with_its_action_and_is_read_out_once_it_rests(visit):
    steps = ["move", "room 6", "pay search", "tile canteen", "exploration fire-1", "noise 1"]
    visitor = visit()
    visitor.sit(match := Rigged(aboard(scout()).state, steps))
    visitor.settle()
    page = visitor.page
    while match.script:
        take(visitor, match.script[0])
        visitor.settle()
    line = "Coral discovers the Canteen, in flames. Noise towards the centre forward room."
    expect(page.locator(LINES)).to_have_text([line])
    heard = page.get_by_role("log").locator("p").all_text_contents()
    assert [it for it in heard if "Canteen" in it or "pays" in it] == [line]
    page.reload()
    expect(page.locator(LINES)).to_have_text([line])


def test_a_long_wait_for_a_bot_ends_in_a_chime_and_a_short_one_does_not(visit):
    visitor = visit(speed="fast", sound=True, tapToRoll=False)
    page = visitor.page
    page.add_init_script(LISTEN)
    visitor.sit(Match(gamenight.load("fishy"), ["human", "random"], seed=1))
    visitor.settle()
    page.evaluate("""() => {
      titles = []
      new MutationObserver(() => titles.push(document.title))
        .observe(document.querySelector("title"), {childList: true})
    }""")

    def play_a_go():
        page.evaluate("titles = []")
        while "Robo-Heron is playing · Fishy Tactics · gamenight" not in page.evaluate("titles"):
            visitor.take(visitor.offered()[0])
            visitor.settle()
        expect(page).to_have_title(re.compile("^Your turn"))
        return page.evaluate("notes")

    page.evaluate("() => { now = 0; Date.now = () => now }")
    assert not {TURN_CHIME, SOFT_NOTE} & set(play_a_go())
    page.evaluate("() => { Date.now = () => (now += 20_000) }")
    notes = play_a_go()
    assert (notes.count(SOFT_NOTE), notes.count(TURN_CHIME)) == (1, 1)
