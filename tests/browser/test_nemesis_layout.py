"""The Nemesis table on screens of every size."""

import pytest
from playwright.sync_api import expect

from tests.browser.bridge import Rigged, against_bots, played_until, raw_ids, take, thing, uncover
from tests.games.nemesis.scenes import intruding
from tests.games.nemesis.story import aboard, captain, pilot, scout, soldier

LAPTOPS = [(1366, 768), (1536, 730), (1366, 641), (1280, 600)]
SPILLING = """(all) => all.filter((it) => it.checkVisibility())
  .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1)
  .map((it) => it.textContent)"""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(NEXT_FRAME)  # in which the ship takes its new size


@pytest.mark.parametrize(
    ("size", "board"), [("desktop", "basic"), ("tablet", "alternative"), ("phone", "basic")]
)
def test_a_late_game_fits_the_screen(visit, size, board):
    visitor = visit(size)
    visitor.sit(played_until(6, seed=5, players=5, board=board))
    visitor.settle()
    visitor.snap(f"nemesis-late-{board}")
    assert visitor.flaws() == []
    assert raw_ids(visitor) == []
    if size == "desktop":
        assert (
            visitor.page.locator(".ship-viewport, .player-board > .hand, .dock").evaluate_all(
                SPILLING
            )
            == []
        )


def test_nothing_spills_at_sizes_in_between_even_in_a_wide_font(visit):
    visitor = visit()
    page = visitor.page
    crew = scout(), pilot(), captain(), soldier()
    visitor.sit(against_bots(aboard(*crew).state))
    visitor.settle()
    page.locator(".nemesis-table").evaluate("(it) => it.style.fontFamily = 'DejaVu Sans, Verdana'")
    parts = page.locator(".tracks, .basic, .dock, .hand, .hand > .card, .page > div")
    for width, height in [(1440, 900), *LAPTOPS[:3], (768, 1024), (844, 390)]:
        resize(page, width, height)
        assert parts.evaluate_all(SPILLING) == [], width


def test_a_phone_turns_to_the_ship_when_the_answer_is_there(visit):
    visitor = visit("phone")
    story, start = intruding("pursuit-any")
    match = Rigged(story.state, [*start, "way move"])
    visitor.sit(match)
    while uncover(visitor) and match.script:
        take(visitor, match.script[0])
    assert "exit 2" in visitor.offered()
    expect(thing(visitor, "room 19")).to_be_in_viewport()


def test_the_ship_is_zoomed_and_dragged_without_choosing_a_room(visit):
    visitor = visit()
    page = visitor.page
    visitor.sit(Rigged(aboard(captain(), soldier(), options={"mode": "coop"}).state, []))
    visitor.settle()
    room = thing(visitor, "room 11")
    before = room.bounding_box()
    thing(visitor, "zoom-in").click()
    zoomed = room.bounding_box()
    assert zoomed["width"] == pytest.approx(before["width"] * 1.3, abs=1)
    room.hover()
    page.mouse.down()
    page.mouse.move(zoomed["x"], zoomed["y"], steps=3)
    page.mouse.up()
    assert room.bounding_box()["x"] < zoomed["x"] - 20
    assert page.locator(".sheet").count() == 0
    thing(visitor, "fit").click()
    assert room.bounding_box() == pytest.approx(before, abs=1)


def test_a_laptop_shows_the_whole_ship_and_my_objective_even_with_a_hint(visit):
    visitor = visit()
    page = visitor.page
    visitor.sit(against_bots(aboard(scout(), pilot(), captain(), soldier()).state))
    visitor.button("Hint").click()
    expect(page.locator(".hint-rings > *").first).to_be_visible()
    for size in LAPTOPS:
        resize(page, *size)
        assert (
            page.locator(".ship-viewport, .player-board > .hand, .gear").evaluate_all(SPILLING)
            == []
        ), size
        expect(page.locator(".checklist")).to_be_in_viewport()
    visitor.snap("nemesis-laptop")
    assert visitor.flaws() == []


def test_the_wordiest_cards_keep_room_for_their_pictures(visit):
    visitor = visit("tablet")
    hand = ["rest", "covering-fire", "full-auto", "basic-repairs", "search"]
    visitor.sit(against_bots(aboard(soldier(hand=hand), pilot()).state))
    visitor.settle()
    pictures = visitor.page.locator(".hand .card-art")
    assert min(pictures.evaluate_all("all => all.map((it) => it.offsetHeight)")) >= 44


def test_eight_of_the_wordiest_cards_are_all_in_view(visit):
    visitor = visit()
    page = visitor.page
    wordy = ["rest", "covering-fire", "full-auto", "basic-repairs", "search", "search"]
    hand = [*wordy, "nerves-of-steel", "contamination"]
    visitor.sit(against_bots(aboard(soldier(hand=hand, items=["medkit"]), pilot()).state))
    visitor.settle()
    parts = page.locator(".player-board > .hand, .hand > .card, .hand strong, .gear, .player-board")
    for size in [(1440, 900), *LAPTOPS, (1024, 768), (768, 1024)]:
        resize(page, *size)
        assert parts.evaluate_all(SPILLING) == [], size
