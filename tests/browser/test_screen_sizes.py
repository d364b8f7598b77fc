"""Whatever a prompt needs can be seen and hit, on any screen from 320 x 553 up."""

import pytest

from gamenight import Match
from gamenight.games.nemo import Nemo
from tests.browser.gestures import middle
from tests.browser.prompts import fishy_prompts, nemo_prompts, pages_before_a_game, table_screens
from tests.browser.sweep import TARGET, at_all_sizes, out_of_reach, resized, sweep
from tests.browser.test_hints import ask
from tests.browser.test_nemo import rolled, tap

WHY = "#hint-words"
RING = ".hint-rings > :first-child"
SCROLLED = "html, .modal, .overlay, .panel-body > *, .plain-choices"


def least_nemo_square(width, height):
    """Ten rows of 40 px do not fit a small phone. There, they get all the height that is left."""
    bars_and_tray = 0 if width > height else 240
    return min(TARGET, (height - bars_and_tray) / 10.4)


def faults(page, needs, least_square, *, hinted):
    """At the page's present size."""
    controls, words = [*needs.controls, ".prompt .button:not(.quiet)"], [".prompt-text"]
    if hinted:
        controls.append(".hint-banner .button")
        words.append(WHY)
    else:
        controls += [".prompt .button", ".bar .button:not(.chat-tab, .log-tab)"]
    found = out_of_reach(page, *controls, words=words, scrolled=WHY)
    if needs.squares:
        found += out_of_reach(page, needs.squares, least=least_square)
    if hinted and not page.locator(RING).is_visible():
        found.append("the hint has no ring")
    return found


@at_all_sizes
@pytest.mark.parametrize(
    ("prompts", "least_square"),
    [(nemo_prompts, least_nemo_square), (fishy_prompts, lambda *_: TARGET)],
    ids=["nemo", "fishy"],
)
def test_each_prompt_is_in_reach_with_and_without_a_hint(visit, prompts, least_square, sizes):
    visitor, found = visit("phone"), []
    page = visitor.page
    for needs in prompts(visitor):
        for hinted in (False, True) if visitor.settle() == "asking" else (False,):
            if hinted:
                ask(visitor)
            found += [
                f"{needs.prompt}, {size}, {hinted=}: {fault}"
                for size in resized(page, sizes)
                for fault in faults(page, needs, least_square(*size), hinted=hinted)
            ]
            if hinted:
                visitor.press(visitor.button("Hide the hint"))
    assert not found, "\n".join(found)


@at_all_sizes
@pytest.mark.usefixtures("liars")
@pytest.mark.parametrize("screens", [table_screens, pages_before_a_game])
def test_each_screen_of_the_shell_is_in_reach(visit, screens, sizes):
    visitor, found = visit("phone"), []
    for needs in screens(visitor):
        words = [".prompt-text"] if ".prompt .button" in needs.controls else []
        faults = sweep(visitor.page, *needs.controls, words=words, scrolled=SCROLLED, sizes=sizes)
        found += [f"{needs.prompt}, {it}" for it in faults]
    assert not found, "\n".join(found)


@at_all_sizes
def test_a_large_board_and_hand_stay_in_reach_as_the_phone_turns(visit, sizes):
    board = "\n".join(["H" + "~" * 13, *["." * 14] * 12, "S.S.S" + "." * 8 + "S"])
    rules = {"board": board, "hand": 6, "tile_die": ["1"], "move_die": [1]}
    visitor = visit("phone", tapToRoll=False)
    visitor.sit(Match(Nemo({"players": 4}, rules), seed=1))
    visitor.take("start n1", "start a1", "start c1")
    tap(visitor, "hand 5")
    needed = (".nemo-space.chosen", ".nemo-rack .nemo-tile", ".nemo-button")
    assert sweep(visitor.page, *needed, sizes=sizes) == []


def test_a_small_square_takes_a_near_miss_but_not_its_neighbours_tap(visit):
    visitor = visit("phone")
    page = visitor.page
    page.set_viewport_size({"width": 553, "height": 320})
    for east, north, swum_to in [(20, 0, "c3"), (0, -13, "c3"), (0, -18, "c2")]:
        match = rolled("0", 2)
        visitor.sit(match)
        visitor.settle()
        square = page.locator('[data-key="c3"]')
        x, y = middle(square)
        assert square.bounding_box()["width"] < 36
        page.touchscreen.tap(x + east, y - north)
        visitor.state("[data-state=rolling]")
        assert match.state.view()["pawns"][0] == swum_to
