"""What one seat knows reaches no other's page, and what is only said is marked as hearsay."""

from playwright.sync_api import expect

from gamenight import Match, Seat
from tests.browser.bridge import Rigged, take, thing
from tests.browser.sweep import next_frames
from tests.games.nemesis.base_game import NAMING, title
from tests.games.nemesis.story import aboard, pilot, scout
from tests.serving import eventually

# All at once, so that the server cannot answer in between.
_LOOK_UP_AFTER = """([action, words]) => {
  document.querySelector(`[data-action="${action}"]`).click();
  document.querySelector(".search-tab").click();
  document.activeElement.value = words;
  document.activeElement.dispatchEvent(new Event("input", { bubbles: true }));
}"""


def knowing(hand, item, objectives, tile, engine, place):
    """The Scout's secrets are always the same, and these are the Pilot's."""
    return aboard(
        scout(objectives=["hoarder", "ab-ovo"], items=["medkit"]),
        pilot(hand=hand, items=[item], objectives=objectives),
        tiles={6: tile},
        tiles_seen={6: [1]},
        engines=[engine, None, None],
        engines_seen=[[1], [], []],
        coordinates=place,
        coordinates_seen=[1],
    ).state


ONE = (["piloting", "interruption"], "grenade", ["quarantine", "necroscopy"], "slime-room")
ONE += ("working", "earth-mars-venus-space")
OTHER = (["old-friend", "repairs"], "decoy", ["the-great-hunt", "my-precious"], "cabins")
OTHER += ("damaged", "venus-space-mars-earth")


def test_a_page_and_its_traffic_are_the_same_whatever_another_seat_knows(visit):
    def seen(secrets):
        visitor, state, replies = visit(), knowing(*secrets), []
        page = visitor.page
        page.on("response", lambda it: "/api/tables/" in it.url and replies.append(it))
        frames = []
        page.on("websocket", lambda it: it.on("framereceived", lambda sent: frames.append(sent)))
        seats = [Seat("human", "Coral"), Seat("casual", "Sky")]
        table = visitor.sit(Match(state.game, seats, position=state.position(), seed=1))
        # Once the socket has said who is there, nothing more is on its way.
        eventually(lambda: visitor.settle() and any('"presence"' in it for it in frames))
        pages = []
        for key in ("room 6", "crew 1", "tab notebook", "track engine", "track destination"):
            visitor.settle()
            thing(visitor, key).click()
            next_frames(page)
            pages.append(page.locator(".table").inner_html())
            page.keyboard.press("Escape")
        visitor.take("move", "room 6")
        next_frames(page)
        pages.append(page.locator(".table").inner_html())
        # The socket may skip a payload that a later one replaces, but never the first.
        traffic = [*sorted(it.text() for it in replies), frames[0]]
        return [it.replace(table.id, "") for it in pages + traffic]

    assert seen(ONE) == seen(OTHER)


def test_the_cover_leaves_no_secret_in_the_page(visit):
    visitor, state = visit(), knowing(*ONE)
    page = visitor.page
    seats = [Seat("human", "Coral"), Seat("human", "Sky")]
    visitor.sit(Match(state.game, seats, position=state.position(), seed=1))
    corals = ["Hoarder", "Medkit", "Demolition"]
    skys = ["Quarantine", "Grenade", "Piloting", title("slime-room"), "Slime Room"]

    def showing():
        return [it for it in corals + skys if it in page.content()]

    page.get_by_role("button", name="I am Coral").click()
    visitor.settle()
    assert showing() == corals
    thing(visitor, "crew 0").click()
    visitor.take("pass")
    # What is looked up while the move plays out can give an objective away.
    page.evaluate(_LOOK_UP_AFTER, ["done", "hoarder"])
    handed_over = page.get_by_role("button", name="I am Sky")
    expect(handed_over).to_be_visible()
    assert showing() == []
    handed_over.click()
    visitor.settle()
    assert showing() == skys


def test_at_instant_speed_a_look_that_ends_a_round_is_shown_before_the_cover(visit):
    visitor = visit()
    page = visitor.page
    start = aboard(scout(room=17), pilot(), explored={17: "armory"}).state
    steps = ["move", "room 19", "pay search", "noise 1", "room-action", "pay search", "pay rest"]
    match = Rigged(start, [*steps, "engine damaged"])
    visitor.sit(match)
    visitor.button("I am Coral").click()
    while visitor.settle() and len(match.script) > 2:
        take(visitor, match.script[0])
    take(visitor, match.script[0])
    look = page.locator(".popup")
    expect(look).to_contain_text("Engine 3: damaged")
    assert match.state.current_player() == 1
    page.mouse.click(700, 400)
    expect(visitor.button("I am Sky")).to_be_visible()
    assert "Engine 3: damaged" not in page.content()


def test_whoever_can_only_decline_is_told_why_they_are_asked(visit):
    visitor = visit()
    start = aboard(scout(room=1), pilot(room=1, hand=1)).state
    match = Rigged(start, ["room-action", "way set-destination", "destination A"])
    visitor.sit(match)
    visitor.button("I am Coral").click()
    visitor.take(*match.script)
    thing(visitor, "payment").click()
    visitor.button("I am Sky").click()
    assert visitor.offered() == ["decline"]
    expect(visitor.page.locator(".dialog")).to_contain_text("so that the others cannot tell")
    expect(visitor.page.locator(".dialog")).to_contain_text(NAMING.rooms["cockpit"].text)


def test_a_claim_takes_two_clicks_and_is_noted_as_hearsay(visit):
    visitor, state = visit(), knowing(*ONE)
    page = visitor.page
    seats = [Seat("human", "Coral"), Seat("casual", "Sky")]
    visitor.sit(Match(state.game, seats, position=state.position(), seed=1))
    visitor.settle()
    visitor.linger()
    thing(visitor, "tab talk").click()
    visitor.snap("nemesis-claims")
    page.get_by_role("button", name="Engine 2 works").click()
    expect(thing(visitor, "tab notebook")).to_contain_text("1")
    thing(visitor, "room 14").click()
    page.get_by_role("button", name="Point at this room").click()
    expect(page.locator(".pointing")).to_have_text("Coral")
    thing(visitor, "tab notebook").click()
    expect(page.locator(".sheet")).to_contain_text("Hearsay, which may be lies")
    expect(page.locator(".sheet")).to_contain_text("Coral: “Engine 2 works.”")
    assert thing(visitor, "track engine").locator(".yes").count() == 0
    visitor.snap("nemesis-hearsay")
