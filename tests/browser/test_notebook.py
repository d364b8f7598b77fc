"""The Nemesis notebook."""

from playwright.sync_api import expect

from gamenight import Seat
from tests.browser.bridge import Rigged, thing
from tests.games.nemesis.story import aboard, mechanic, scout


def test_an_engine_that_was_changed_twice_is_noted_twice_in_order(visit):
    hero = mechanic(room=19, hand=["fast-repairs", "ingenuity"])
    match = Rigged(aboard(hero, scout()).state, ["engine working"])
    for step in ("play fast-repairs", "way engine", "set damaged"):
        match.play(step)
    for step in ("play ingenuity", "way repair", "way engine", "set working"):
        match.play(step)
    match.seats[0] = Seat("casual", "Ann", match.seats[0].pawn)
    visitor = visit("tablet")
    visitor.sit(match)
    thing(visitor, "tab notebook").tap()
    noted = visitor.page.locator(".sheet li", has_text="engine 3.")
    twice = ["Ann looks at engine 3.", "Ann changes the state of engine 3."] * 2
    expect(noted).to_have_text(twice)
