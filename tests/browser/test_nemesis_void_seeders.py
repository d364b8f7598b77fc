"""The Void Seeders at the browser table, which knows them only by what their pack declares."""

import pytest
from playwright.sync_api import expect

from tests.browser.bridge import Rigged, raw_ids, take, thing, uncover
from tests.games.nemesis.packs.void_seeders.void import void
from tests.games.nemesis.story import pilot, scout

LEARNT = ["nemesis", "nemesis:void-seeders"]


def test_one_who_knows_the_base_game_is_told_once_what_is_different(visit):
    visitor = visit()
    visitor.sit(Rigged(void(scout()).state, []))
    note = visitor.page.locator(".how-to")
    expect(note.get_by_role("heading")).to_have_text("What is different: Void Seeders")
    expect(note).not_to_contain_text("Take two actions")
    visitor.press(note.locator(".primary"))
    visitor.page.reload()
    uncover(visitor)
    expect(note).to_have_count(0)


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_insanity_lairs_panic_cards_and_an_engines_token_are_on_the_table(visit, size):
    start = void(
        scout(insanity=4, hand=["rest", "search"]),
        intruders={"lair-1": (6, 2)},
        lairs_destroyed=1,
        panic_discards=["sabotage"],
        tokens={20: "lair-2"},
        tokens_seen={20: [0]},
    )
    visitor = visit(size, learnt=LEARNT)
    visitor.sit(Rigged(start.state, []))
    uncover(visitor)
    sheet = visitor.page.locator(".sheet")
    expect(thing(visitor, "crew 0")).to_have_attribute(
        "aria-label", "Player 1, Coral, Scout, 2 cards, Insanity: 4 of 5"
    )
    expect(visitor.page.locator('.room [data-piece="seat 0"] .level')).to_have_text("4")
    expect(thing(visitor, "track marker-lairs_destroyed")).to_have_accessible_name(
        "Lairs down: 1 of 3"
    )
    expect(visitor.page.locator('[data-piece="lair-1"] .injuries')).to_have_text("2")
    expect(visitor.page.locator(".room .peeked")).to_have_count(3)
    assert (raw_ids(visitor), visitor.flaws()) == ([], [])
    for key, words in [
        ("track marker-panic_discards", "nothing is left to find in your room"),
        ("tab notebook", "Engine 2, under the token Lair 2"),
    ]:
        thing(visitor, key).dispatch_event("click")
        expect(sheet).to_contain_text(words)


def test_a_bystander_is_shown_the_panic_card_that_they_could_stop(visit):
    start = void(scout(insanity=3, hand=0, passed=True), pilot(hand=["interruption"]), go=1)
    script = ["event fire-wave", "bag insanity", "whose 1", "panic pyromaniac"]
    match, visitor = Rigged(start.state, script), visit(learnt=LEARNT)
    visitor.sit(match)
    for step in ("pass", "done"):
        uncover(visitor)
        take(visitor, step)
    uncover(visitor)
    expect(visitor.page.locator(".dialog-body .card")).to_contain_text("Pyromaniac")
    take(visitor, "play interruption")
    uncover(visitor)
    assert (match.state.view(0)["fire"], match.state.view(0)["turn"]) == ([], 2)


def test_the_card_to_lose_is_picked_from_those_turned_up_and_not_from_the_hand(visit):
    start = void(scout(insanity=3, hand=["search"]))
    script = ["event fire-wave", "bag insanity", "whose 1", "panic hopelessness", "draw search"]
    match, visitor = Rigged(start.state, script), visit(learnt=LEARNT)
    visitor.sit(match)
    for step in ("pass", "done"):
        uncover(visitor)
        take(visitor, step)
    uncover(visitor)
    expect(visitor.page.locator(".dialog-body .card")).to_have_count(3)
    expect(visitor.page.locator(".hand [data-action]")).to_have_count(0)
    take(visitor, "card search")
    uncover(visitor)
    assert match.state.view(0)["crew"][0]["removed"] == ["search"]
