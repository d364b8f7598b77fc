"""Whatever a Nemesis prompt needs is on the screen and can be hit, at any size."""

from itertools import islice

import pytest
from playwright.sync_api import expect

from tests.browser.bridge import Rigged, against_bots, take, thing, uncover
from tests.browser.sweep import (
    SIZES,
    at_all_sizes,
    next_frames,
    out_of_reach,
    resize,
    resized,
    sweep,
)
from tests.browser.test_nemesis_prompts import prompt_kinds, targeting
from tests.games.nemesis.scenes import scenes
from tests.games.nemesis.story import aboard, captain, pilot, scout, soldier

SMALLEST = SIZES[:2]
# What the longest hint leaves of them.
HINTED = ((320, 533), (553, 256))
# Lists may scroll. The actions, the answers and the ship's choices may not.
LISTS = ".player-board, .hand, .gear, .dialog-body, .sheet-body"

# Marks what the prompt needs. A pane that is not showing offers more ways, but none is needed.
_MARK = """() => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const front = shown(".sheet")[0] ?? shown(".dialog:not(.put-aside)")[0];
  const offers = shown(".stage [data-action], .room.reachable");
  const needed = front ? front.querySelectorAll("header button, [data-action], .pick") : offers;
  for (const it of document.querySelectorAll("[data-needed]")) delete it.dataset.needed;
  for (const it of [...needed, ...(front ? [] : shown(".pane"))])
    it.dataset.needed = it.closest(".canvas") ? "ship" : "";
  return {
    anyOffer: offers.length > 0,
    onShip: shown("[data-needed=ship]").length,
    asksToDrag: shown(".more").length > 0,
    options: front ? 0 : shown(".dock > .pick").length,
  };
}"""


def unreachable_now(page, words):
    seen = page.evaluate(_MARK)
    if not seen["anyOffer"]:
        return ["nothing is on offer"]
    lists = LISTS + ", .dock" * (seen["options"] > 2)
    # Choices too far apart to show together: some must be in view, and the map must say so.
    if seen["asksToDrag"] and len(out_of_reach(page, "[data-needed=ship]")) < seen["onShip"]:
        lists += ", .ship-viewport"
    return out_of_reach(page, "[data-needed]", words=[".prompt-text", *words], scrolled=lists)


def unreachable(page, sizes, words=()):
    return [
        f"{width} x {height}: {fault}"
        for width, height in resized(page, sizes)
        for fault in unreachable_now(page, words)
    ]


def prompts(visitor):
    """Plays the scenes, and stops at each kind of prompt with each new kind of step."""
    met = set()
    for start, script in [*scenes(), *targeting()]:
        match = Rigged(start, script)
        visitor.sit(match)
        while uncover(visitor) != "over":
            state = match.state
            step = state.view(state.current_player())["step"]
            offers = {(step, state.action_to_string(it).split()[0]) for it in state.legal_actions()}
            if offers - met:
                yield step, "-".join(sorted(verb for _, verb in offers - met))
            met |= offers
            if not match.script:
                break
            take(visitor, match.script[0])


@pytest.mark.lengthy
def test_every_kind_of_prompt_can_be_answered_on_any_screen(visit):
    visitor, faults, kinds = visit(), {}, set()
    for at, (step, verbs) in enumerate(prompts(visitor)):
        # Every prompt gets the smallest sizes, and the prompts share out the larger ones.
        sizes = (*SMALLEST, *HINTED, *SIZES[2:][at % 7 :: 7])
        faults[step, verbs] = unreachable(visitor.page, sizes)
        kinds.add(step)
    assert {prompt: found for prompt, found in faults.items() if found} == {}
    assert kinds == prompt_kinds() | {"choose-objectives"}


def crowded():
    laden = scout(items=["medkit", "tools", "grenade"], wounds=["leg"])
    return against_bots(aboard(laden, pilot(), captain(), soldier()).state)


@pytest.mark.parametrize(
    "sizes",
    [SIZES[:4], pytest.param(SIZES[4:8], marks=pytest.mark.lengthy)],
    ids=["small", "larger"],
)
def test_the_usual_prompts_can_be_answered_with_a_hint_open(visit, sizes):
    visitor = visit()
    page = visitor.page
    visitor.sit(crowded())
    for steps in ([], ["move"], ["room 6"], ["pass"]):
        if steps == ["pass"]:
            visitor.button("Cancel").click()
        visitor.take(*steps)
        assert unreachable(page, sizes) == [], steps
        visitor.button("Hint").click()
        expect(page.locator(".hint-rings > *").first).to_be_visible()
        assert unreachable(page, sizes) == [], steps
        visitor.button("Hide the hint").click()


@pytest.mark.parametrize("steps", [5, pytest.param(None, marks=pytest.mark.lengthy)])
def test_the_guided_game_keeps_its_words_and_its_glow_in_view(visit, steps):
    visitor, faults = visit(), []
    page = visitor.page
    page.goto("/")
    page.get_by_role("button", name="Learn in a guided game").click()
    visitor.settle()
    resize(page, 844, 340)
    for _ in islice(iter(lambda: uncover(visitor), "over"), steps):
        faults += unreachable(page, [*SMALLEST, (844, 340)], words=[".lesson-text"])
        expect(page.locator(".more")).to_be_hidden()
        page.locator("[data-action]:visible").first.click()
    assert faults == []


@at_all_sizes
def test_a_sheet_stays_in_reach_when_the_screen_is_turned(visit, sizes):
    visitor = visit()
    page = visitor.page
    visitor.sit(Rigged(aboard(scout(hand=2), pilot(), time=1).state, []))
    uncover(visitor)
    buttons = ".sheet-body :is(button:not(details *), summary)"
    for key in ("room 6", "tab talk", "basic pass"):
        thing(visitor, key).click()
        scrolled = "" if key == "basic pass" else ".sheet-body"
        for size in resized(page, sizes):
            assert out_of_reach(page, ".sheet header button", words=[".sheet h2"]) == [], size
            assert out_of_reach(page, buttons, scrolled=scrolled) == [], size
        page.keyboard.press("Escape")


def test_a_small_phone_has_the_crew_the_tracks_and_the_notes_in_a_third_pane(visit):
    visitor = visit()
    page = visitor.page
    visitor.sit(crowded())
    visitor.settle()
    page.set_viewport_size({"width": 320, "height": 553})
    thing(visitor, "pane status").click()
    parts = ".gauge", ".crew-card", ".side .tab"
    assert sweep(page, *parts, sizes=SMALLEST, scrolled=".side") == []
    page.set_viewport_size({"width": 390, "height": 844})
    expect(thing(visitor, "pane ship")).to_have_attribute("aria-pressed", "true")


def test_a_question_zooms_out_to_show_its_choices(visit):
    visitor = visit()
    visitor.sit(crowded())
    visitor.settle()
    for _ in range(4):
        thing(visitor, "zoom-in").click()
    visitor.take("move")
    next_frames(visitor.page)
    assert out_of_reach(visitor.page, ".room[data-action]") == []
