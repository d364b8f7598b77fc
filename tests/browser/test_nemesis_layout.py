"""The Nemesis table on screens of every size."""

import pytest
from playwright.sync_api import expect

from tests.browser.bridge import Rigged, against_bots, played_until, raw_ids, take, thing, uncover
from tests.browser.sweep import SIZES, resize, resized
from tests.games.nemesis.scenes import intruding
from tests.games.nemesis.story import aboard, captain, mechanic, pilot, scout, soldier

LAPTOPS = [(1366, 768), (1536, 730), (1366, 641), (1280, 600)]
SPILLING = """(all) => all.filter((it) => it.checkVisibility())
  .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1)
  .map((it) => it.textContent)"""
# Puts each event's name in turn on its track, and finds words that leave their tracks.
_TRACK_FAULTS = """(names) => {
  const tracks = document.querySelector(".tracks");
  const inked = (node) => {
    const range = new Range();
    range.selectNodeContents(node);
    return range.getBoundingClientRect();
  };
  const leaves = (box, frame) => box.left < frame.left - 1 || box.right > frame.right + 1
    || box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
  const scrolls = getComputedStyle(tracks).flexWrap === "nowrap";
  const spills = (it) => leaves(inked(it), it.getBoundingClientRect())
    || (!scrolls && leaves(it.getBoundingClientRect(), tracks.getBoundingClientRect()));
  const crowds = ({ firstChild: figure, lastChild: count }) => figure.checkVisibility()
    && inked(count).left < figure.getBoundingClientRect().right + 2;
  const faults = [...tracks.querySelectorAll(".bagged")].filter(crowds).map(() => "the bag");
  for (const name of names) {
    tracks.querySelector(".gauge-event em").textContent = name;
    faults.push(...[...tracks.children].filter(spills).map((it) => it.textContent));
  }
  return faults;
}"""
_CUT_LINES = """(pages) => pages.flatMap((page) => {
  const { top, bottom } = page.getBoundingClientRect();
  const words = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  const isCut = (line) => [top, bottom].some((y) => line.top + 1 < y && y < line.bottom - 1);
  const cut = [];
  while (words.nextNode()) {
    const range = new Range();
    range.selectNode(words.currentNode);
    if ([...range.getClientRects()].some(isCut)) cut.push(words.currentNode.data);
  }
  return cut;
})"""
_UNDER_THE_ZOOMS = """() => {
  const [zooms, ship, ...rooms] = [".zooms", ".ship-viewport", ".room"]
    .flatMap((it) => [...document.querySelectorAll(it)]).map((it) => it.getBoundingClientRect());
  const meet = (...all) => [["left", "right"], ["top", "bottom"]].every(([low, high]) =>
    Math.max(...all.map((it) => it[low])) < Math.min(...all.map((it) => it[high])));
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } =
    document.querySelector(".ship-viewport");
  // Where the ship can be dragged, any room can come under them.
  const pans = scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;
  return pans ? meet(zooms, ship) : rooms.some((it) => meet(zooms, it));
}"""
FULL_BAGS = {
    "intruders": {"breeder": 2, "adult": 12},
    "carnomorphs": {"shambler": 1, "fleshbeast": 1, "butcher": 1},
    "void-seeders": {"seeder": 10},
}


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


def faults_by_size(page, sizes, find):
    found = {size: find() for size in resized(page, sizes)}
    return {size: faults for size, faults in found.items() if faults}


@pytest.mark.parametrize("species", FULL_BAGS)
def test_the_tracks_hold_a_full_bag_and_the_name_of_any_event(visit, species):
    known = {"coordinates": "earth-mars-venus-space", "coordinates_seen": [0]}
    state = aboard(scout(), options={"species": species}, bag=FULL_BAGS[species], **known).state
    names = [it["name"] for it in state.game.narrator().almanac()["events"].values()]
    visitor = visit(learnt=["nemesis", f"nemesis:{species}"])
    page = visitor.page
    visitor.sit(Rigged(state, []))
    sizes = [(1440, 900), (1380, 900), (1024, 768), (768, 1024), (390, 844), (844, 390), (320, 640)]
    for size in resized(page, sizes):
        assert page.evaluate(_TRACK_FAULTS, names) == [], size
        assert size not in sizes[:3] or page.locator(".tracks").bounding_box()["height"] <= 46, size


def test_the_tracks_fit_across_a_small_phone_that_is_held_sideways(visit):
    visitor = visit("phone")
    visitor.sit(Rigged(aboard(scout()).state, []))
    tracks = visitor.page.locator(".tracks")
    sizes = [(568, 320), (640, 360), (667, 331)]
    assert faults_by_size(visitor.page, sizes, lambda: tracks.evaluate_all(SPILLING)) == {}


def test_the_pages_beside_the_ship_show_only_whole_lines(visit):
    visitor = visit()
    visitor.sit(played_until(1, seed=5, players=5, mode="coop"))
    visitor.settle()
    page, sizes = visitor.page, [(1440, 900), (1440, 893), *LAPTOPS]
    pages = page.locator(".page > div")
    assert all(pages.evaluate_all("all => all.map((it) => it.scrollHeight > it.clientHeight)"))
    assert faults_by_size(page, sizes, lambda: pages.evaluate_all(_CUT_LINES)) == {}


def test_the_zoom_buttons_cover_no_room(visit):
    visitor = visit()
    page = visitor.page
    visitor.sit(Rigged(aboard(scout(room=9)).state, []))
    sizes = [*SIZES[10:], (800, 720), (1024, 600), (1200, 570), (1200, 650), (1024, 768)]
    assert faults_by_size(page, sizes, lambda: page.evaluate(_UNDER_THE_ZOOMS)) == {}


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


def test_ammo_lies_on_a_weapons_picture_and_clear_of_a_long_name(visit):
    visitor = visit()
    visitor.sit(Rigged(aboard(mechanic()).state, []))
    weapon = visitor.page.locator(".gear.roomy .chip:has(.ammo)")
    ammo, picture = (weapon.locator(it).bounding_box() for it in (".ammo", ".picture"))
    assert ammo["y"] + ammo["height"] <= picture["y"] + picture["height"]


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
