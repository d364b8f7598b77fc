"""A pack from another package plays at the Nemesis table, with its one picture and plain ones."""

import pytest
from playwright.sync_api import expect

from tests.browser.bridge import Rigged, raw_ids, take, uncover
from tests.games.nemesis.packs.installing import swarm  # noqa: F401
from tests.games.nemesis.story import aboard, character

_MISSING_PARTS = """() => [...document.documentElement.outerHTML
  .matchAll(/(?:<use href="|url\\()#([^")]+)/g)]
  .map(([, id]) => id).filter((id) => !document.getElementById(id))"""


@pytest.mark.usefixtures("swarm")
def test_its_character_item_room_and_species_are_on_the_table(visit):
    start = aboard(
        character("botanist", room=6, items=["flare"]),
        explored={6: "greenhouse"},
        intruders={"mite-1": 5, "brood-mother": 7},
        fruit=2,
        options={"packs": ["swarm"]},
    )
    match, visitor = Rigged(start.state, []), visit()
    visitor.sit(match)
    uncover(visitor)
    page = visitor.page
    expect(page.locator('[id="intruders-mite"] ellipse')).to_be_attached()
    for piece, plain in [
        ("brood-mother", "intruders"),
        ("seat 0", "characters"),
        ("item flare", "items"),
    ]:
        shown = page.locator(f'[data-piece="{piece}"] use').first.get_attribute("href")
        expect(page.locator(f"{shown} > use")).to_have_attribute("href", f"#{plain}-plain")
    expect(page.locator('[data-piece="mite-1"] use')).to_have_attribute("href", "#intruders-mite")
    assert page.evaluate(_MISSING_PARTS) == []
    for text in ("Greenhouse", "Sprayer", "Flare"):
        expect(visitor.page.locator("body")).to_contain_text(text)
    take(visitor, "use flare")  # which goes on to its one possible way
    for step in ("room 8", "pay search", "room-action", "pay search", "pay rest", "accept"):
        uncover(visitor)
        expect(visitor.page.locator(f'[data-action="{step}"]').first).to_be_attached()
        take(visitor, step)
    uncover(visitor)
    assert match.state.view(0)["fruit"] == 0
    assert raw_ids(visitor) == []
