"""Table talk in the browser: bubbles, pins, answers, deals and temperaments."""

import re

import pytest
from playwright.sync_api import expect

from gamenight import Match, Say, Seat
from gamenight.games.nemesis import Nemesis
from tests.browser.bridge import thing
from tests.browser.sweep import out_of_reach, resized
from tests.games.nemesis.story import aboard, pilot, scout, soldier
from tests.talkers import Haggler, Moody

SMALL = [(375, 553), (667, 331)]
_COVERED = """() => {
  const boxes = (all) => [...document.querySelectorAll(all)]
    .map((it) => it.getBoundingClientRect());
  const [ship] = boxes(".ship-viewport");
  const meet = (...all) => [["left", "right"], ["top", "bottom"]].every(([low, high]) =>
    Math.max(...all.map((it) => it[low])) < Math.min(...all.map((it) => it[high])));
  return boxes(".bubble:not(.crowded-out)").flatMap((it) => [
    ...boxes(".reachable").filter((room) => meet(it, room, ship)),
    ...boxes(".dock [data-action], .talk-strip").filter((control) => meet(it, control)),
  ]).length;
}"""


@pytest.fixture
def crew(monkeypatch):
    """Coral is a person. Sky is with her, and Jade is at an engine."""
    monkeypatch.setattr(Nemesis, "bots", lambda _: {"casual": Haggler, "moody": Moody})

    def match(**ship):
        members = scout(items=["tools"]), pilot(items=["medkit"]), soldier(20)
        state = aboard(*members, **ship).state
        seats = [Seat("human", "Coral"), Seat("casual", "Sky"), Seat("casual", "Jade")]
        return Match(state.game, seats, position=state.position(), seed=1)

    return match


def tell(table, seat, phrase, **aim):
    with table.held() as live:
        table.say(seat, live.match.conversation.compose(Say(phrase, **aim), seat))


def overlap(one, other):
    return all(
        max(one[at], other[at]) < min(one[at] + one[size], other[at] + other[size])
        for at, size in (("x", "width"), ("y", "height"))
    )


def seated(visit, match, size="desktop"):
    visitor = visit(size)
    table = visitor.sit(match)
    visitor.settle()
    visitor.linger()
    return visitor, table


def test_each_kind_of_line_is_two_taps_away_and_is_answered_in_a_bubble(visit, crew):
    visitor, table = seated(visit, crew())
    page = visitor.page
    tell(table, 2, "engine 2 working")
    expect(page.locator(".bubble")).to_contain_text("Jade “Engine 2 works.”")
    thing(visitor, "crew 2").click()
    assert visitor.survey("talk-crewmate") == []
    page.keyboard.press("Escape")
    for phrase, reply in [
        ("ask course", "Jade to you “The ship is headed for Earth.”"),
        ("request come hibernatorium", "“Yes, I will come to the Hibernatorium.”"),
        ("offer tools", "“It is a deal.”"),
        ("accuse lie engine 2", "“That is not true.”"),
        ("promise fight", "You to Jade “I will help you fight.”"),
    ]:
        visitor.press(thing(visitor, "crew 2"))
        visitor.press(thing(visitor, f"say {phrase} 2"))
        expect(page.get_by_role("log", name="Table talk")).to_contain_text(reply)
    assert page.evaluate(_COVERED) == 0
    assert visitor.survey("talk-bubbles") == []
    page.locator('.room [data-piece="seat 2"]').click()
    expect(thing(visitor, "address 2")).to_have_attribute("aria-pressed", "true")
    thing(visitor, "address all").click()
    assert visitor.survey("talk-sheet") == []


def test_on_a_phone_each_kind_of_line_is_two_taps_from_the_ship(visit, crew):
    visitor, table = seated(visit, crew(), "phone")
    page = visitor.page
    tell(table, 2, "engine 2 working")
    for size in resized(page, [*SMALL, (553, 320), (390, 844)]):
        assert (
            out_of_reach(page, '.panes button:not([data-key="pane status"])', "[data-key=fit]")
            == []
        )
        ship = page.locator(".ship-viewport").bounding_box()
        assert not overlap(ship, page.locator(".zooms").bounding_box())
        visitor.snap("talk-tab", size[0])
    for line in [
        "ask course",
        "request check engine 1",
        "promise course earth",
        "offer tools 2",
        "accuse lie engine 2 2",
    ]:
        visitor.press(thing(visitor, "pane talk"))
        with page.expect_response("**/talk"):  # or the next line could overtake it
            visitor.press(thing(visitor, f"say {line}"))
    expect(page.get_by_role("log", name="Table talk")).to_contain_text("That is not true.")
    mine = [it["kind"] for it in table.payload(0, 0)["talk"] if it["seat"] == 0]
    assert mine == ["question", "request", "promise", "offer", "accusation"]
    visitor.press(thing(visitor, "pane talk"))
    thing(visitor, "say accuse lie engine 2 2").scroll_into_view_if_needed()
    assert visitor.survey("talk-phone") == []


def test_a_line_to_me_is_answered_in_one_tap_and_hides_no_choice(visit, crew):
    visitor, table = seated(visit, crew(), "phone")
    page = visitor.page
    tell(table, 2, "request check engine 1", to=0)
    tell(table, 1, "ask engine 3", to=0)
    expect(page.locator(".talk-strip")).to_contain_text("Sky to you “Does engine 3 work?”")
    assert visitor.survey("talk-asked") == []
    visitor.press(thing(visitor, "say unknown 1"))
    expect(page.locator(".talk-strip")).to_contain_text("Check engine 1")
    for size in resized(page, SMALL):
        visitor.snap("talk-request", size[0])
        needed = ".talk-strip :is(.chip:nth-child(-n + 2), .button)", ".dock [data-action]"
        assert out_of_reach(page, *needed) == []
        assert page.evaluate(_COVERED) == 0
    thing(visitor, "say no far 0").focus()
    page.keyboard.press("Enter")
    expect(page.locator(".talk-strip")).to_have_count(0)
    expect(thing(visitor, "pane talk")).to_be_focused()
    said = [(it["phrase"], it["reply_to"]) for it in table.payload(0, 0)["talk"][2:]]
    assert said == [("unknown", 1), ("no far", 0)]


def test_an_accepted_offer_leads_into_the_trade(visit, crew):
    visitor, table = seated(visit, crew())
    tell(table, 1, "offer medkit for tools", to=0)
    visitor.press(thing(visitor, "say accept 0"))
    expect(visitor.page.locator(".talk-strip")).to_contain_text("your Tools for their Medkit")
    visitor.snap("talk-deal")
    visitor.press(thing(visitor, "agreed"))
    visitor.settle()
    visitor.press(thing(visitor, "payment"))
    for title in ("Trade", "Is it a deal?"):
        expect(visitor.page.locator("#dialog-title")).to_have_text(title)
        visitor.settle()
        visitor.snap("talk-trade")
        visitor.press(thing(visitor, "agreed"))
    expect(visitor.page.locator(".gear")).to_contain_text("Medkit")
    assert table.payload(0, 0)["agreed"] is None


def test_a_claim_stays_pinned_until_i_have_looked(visit, crew):
    seen = {"engines": ["working", None, None], "engines_seen": [[0], [], []]}
    visitor, table = seated(visit, crew(**seen))
    claims = ["engine 1 damaged", "engine 2 working", "course mars", "room 5 nest"]
    for seat, claim in [*((2, it) for it in claims), (1, "engine 2 damaged"), (0, "room 9 nest")]:
        tell(table, seat, claim)
    pins = visitor.page.locator(".pins")
    expect(pins).to_have_text(["Mars", "Nest", ""])
    expect(pins.last.locator(".pin")).to_have_count(2)
    label = thing(visitor, "room 20").get_attribute("aria-label")
    assert label.endswith("Jade claims: Engine 2 works, Sky claims: Engine 2 is damaged")
    visitor.snap("talk-pins")
    thing(visitor, "room 1").click()
    expect(visitor.page.locator(".sheet")).to_contain_text("Jade: “The ship is headed for Mars.”")


def test_the_set_up_fixes_a_temperament_for_semi_co_op_only(visit, server, monkeypatch):
    monkeypatch.setattr(Nemesis, "bots", lambda _: {"casual": Moody})
    visitor = visit()
    page = visitor.page
    page.goto("/new/nemesis")
    page.get_by_label("Temperament").select_option("cross")
    page.get_by_role("radio", name="Co-op Open").check()
    expect(page.get_by_label("Temperament")).to_have_count(0)
    page.get_by_role("radio", name="Semi-co-op").check()
    expect(page.get_by_label("Temperament")).to_have_value("")
    page.get_by_label("Temperament").select_option("cross")
    expect(page.locator(".seat").last).to_contain_text("Says that it is not.")
    assert visitor.survey("talk-set-up") == []
    visitor.button("Start the game").click()
    page.wait_for_url("**/table/*")
    with server.tables.table(re.search(r"/table/([\w-]+)", page.url)[1]).held() as live:
        assert set(live.match.temperaments) == {None, "cross"}
        assert list(live.seating.temperaments.values()) == ["cross"]  # and not by a lucky draw


def test_the_end_shows_temperaments_and_the_replay_shows_the_talk(visit, crew):
    state = crew(options={"max_turns": 1}).state
    match = Match(
        state.game, ["moody"] * 3, position=state.position(), temperaments=["calm", "cross", "calm"]
    )
    match.step_bots()
    match.step_bots()
    match.say("ask health", 0, to=1)
    match.play_bots()
    visitor = visit()
    table, page = visitor.sit(match), visitor.page
    expect(page.locator(".result")).to_contain_text("Temperament: cross.")
    visitor.snap("talk-result")
    page.goto(f"/replay/{table.id}")
    page.wait_for_selector(".table[data-state=paused]")
    visitor.linger()
    visitor.button("Play").click()
    expect(page.locator(".bubble").last).to_contain_text("“I am infected.”")
