"""What one seat knows reaches no other's page, and what is only said is marked as hearsay."""

from playwright.sync_api import expect

from gamenight import Match, Seat
from gamenight.games.nemesis.components import texts
from tests.browser.bridge import thing
from tests.games.nemesis.story import aboard, pilot, scout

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
        pages = []
        for key in ("room 6", "crew 1", "tab notebook", "track engine", "track destination"):
            visitor.settle()
            thing(visitor, key).click()
            pages.append(page.locator(".table").inner_html())
            page.keyboard.press("Escape")
        visitor.take("move", "room 6")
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
    skys = ["Quarantine", "Grenade", "Piloting", texts.title("slime-room"), "Slime Room"]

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


def test_a_claim_takes_two_clicks_and_is_noted_as_hearsay(visit):
    visitor, state = visit(), knowing(*ONE)
    page = visitor.page
    seats = [Seat("human", "Coral"), Seat("casual", "Sky")]
    visitor.sit(Match(state.game, seats, position=state.position(), seed=1))
    visitor.settle()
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
