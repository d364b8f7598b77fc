"""What a table with several people or devices adds to the screen fits a small phone too."""

from playwright.sync_api import expect

import gamenight
from gamenight import Match, Seat
from gamenight.core.chance import WAIT
from tests.browser.bridge import take, thing, uncover
from tests.browser.sweep import SIZES, resized, sweep
from tests.games.nemesis.story import aboard, pilot, scout
from tests.serving import DEVICE

PHONES = SIZES[:4]
LONG_NAME = "Grandma Josephine"

_TAG_FAULTS = """() => {
  const tag = document.querySelector(".prompt-holder");
  const box = tag.getBoundingClientRect();
  const words = new Range();
  words.selectNodeContents(document.querySelector(".prompt-text"));
  // The lowest pixels of a line's box are blank.
  const under = (line) => line.bottom - 2 > box.top && line.right > box.left;
  return [
    [...words.getClientRects()].some(under) && "covers the prompt",
    tag.scrollWidth > tag.clientWidth && "cuts the name short",
  ].filter(Boolean);
}"""


def test_the_tag_of_a_shared_device_is_whole_and_clear_of_the_prompt(visit):
    visitor, state = visit(), aboard(scout(), pilot()).state
    seats = [Seat("human", LONG_NAME), Seat("human", "Sky")]
    visitor.sit(Match(state.game, seats, position=state.position(), seed=1))
    for step in ("careful-move", "room 6"):
        uncover(visitor)
        take(visitor, step)
    thing(visitor, "payment").click()
    expect(visitor.page.locator(".prompt-text")).to_contain_text("put noise")
    page, sizes = visitor.page, (*PHONES, (712, 325), (390, 844), (1024, 768))
    faults = {size: page.evaluate(_TAG_FAULTS) for size in resized(page, sizes)}
    assert {size: found for size, found in faults.items() if found} == {}


def test_an_invitation_shows_the_way_to_a_seat_without_scrolling(visit, server):
    match = Match(gamenight.load("fishy"), chance=WAIT)
    table, invitation = server.tables.open(match, DEVICE, [1], started=False)
    guest = visit(guest=True)
    guest.page.goto(f"/join/{table.id}#{invitation}")
    guest.button("Take a seat").wait_for()
    assert sweep(guest.page, ".lobby-seats > form > *", sizes=PHONES) == []


def test_a_request_for_a_seat_is_answered_without_scrolling(visit, server):
    visitor, state = visit(), aboard(scout(), pilot()).state
    seats = [Seat("human", "Sky"), Seat("casual", LONG_NAME)]
    table = visitor.sit(Match(state.game, seats, position=state.position(), seed=1))
    asked = {"seat": 1, "name": "Uncle Bartholomew"}
    server.http.post(f"/api/tables/{table.id}/requests", json=asked).raise_for_status()
    visitor.button("Answer").click()
    assert sweep(visitor.page, ".modal button", words=[".request-number"], sizes=PHONES) == []


def test_a_visitor_can_read_whose_seat_they_ask_for(visit, server):
    table = server.seat(Match(gamenight.load("fishy"), [Seat("human", LONG_NAME)] * 2, seed=1))
    guest = visit(guest=True)
    guest.page.goto(f"/table/{table.id}")
    guest.button("Ask for a seat").click()
    name = guest.page.locator(".modal .roster-name").first
    for _ in resized(guest.page, PHONES):
        assert name.bounding_box()["width"] >= 120


def test_the_how_to_shows_its_way_into_the_game_without_scrolling(visit):
    visitor = visit(learnt=[])
    visitor.sit(Match(gamenight.load("nemo"), seed=1))
    visitor.button("Let\u2019s play").wait_for()
    assert sweep(visitor.page, ".how-to > .primary", sizes=PHONES) == []
