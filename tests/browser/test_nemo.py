"""Finding Nemo's table, played by real clicks, taps and keys."""

from collections import Counter

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight import Match, Seat
from gamenight.games.nemo import Nemo, pipes

HAND = ["straight", "bend", "tee"]
# From c1, this pipe runs through c4, c5, c6 and c7 to the ocean.
WAY_OUT = {"c4": ["NS"], "c5": ["NS"], "c6": ["NS"], "c7": ["NS"]}

_DRAWN = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].map((it) => it.dataset);
  return {
    pawns: all(".nemo-pawn:not([hidden])").map((it) => it.space),
    pipes: Object.fromEntries(
      all(".nemo-square[data-shape]").map((it) => [it.space, [it.shape, Number(it.height)]])),
    water: all(".nemo-square[data-wet]").map((it) => it.space).sort(),
    hands: all(".nemo-player .nemo-hand").map((it) => it.tiles),
    box: Number(all(".nemo-box")[0].count),
  };
}"""

# A line joins the log after its event has played and before the next view is shown, so what is
# drawn at that moment is the events' own work.
_WATCH_THE_LOG = f"""() => new MutationObserver(() => {{
  window.carried = ({_DRAWN})();
}}).observe(document.querySelector(".log-lines"), {{ childList: true }})"""


@pytest.fixture
def sit(visit):
    def open_match(match, size="desktop"):
        visitor = visit(size)
        visitor.sit(match)
        return visitor

    return open_match


def drawn(visitor):
    return visitor.page.evaluate(_DRAWN)


def picture_of(view):
    """What `drawn` should find when nothing is being tried out."""
    stacks = view["stacks"]
    return {
        "pawns": view["pawns"],
        "pipes": {
            space: [[printed, *stacks.get(space, [])][-1], len(stacks.get(space, []))]
            for space, printed in view["board"]["printed"].items()
        },
        "water": sorted(view["water"]),
        "hands": [" ".join(hand) for hand in view["hands"]],
        "box": sum(view["box"].values()),
    }


def rolled(tile_die, move_die, *, pawns=("c1", "e1"), stacks=None, hand=HAND, seats=None):
    """Player 1 has just rolled, with dice that show the same every time."""
    rules = {"tile_die": [tile_die], "move_die": [move_die]}
    game = Nemo({"players": len(pawns)}, rules)  # `load` would warn that some rolls end no game
    hands, stacks = [hand, *[HAND] * (len(pawns) - 1)], stacks or {}
    box = Counter(game.rules["tiles"])
    box.subtract(tile for held in hands for tile in held)
    shapes = [shape for stack in stacks.values() for shape in stack]
    box.subtract(pipes.TILES[pipes.TILE_OF[pipes.mask(shape)]] for shape in shapes)
    pieces = {"pawns": list(pawns), "stacks": stacks, "hands": hands, "box": dict(box)}
    return Match(game, seats, seed=1, position={"game": "nemo", "version": 1, "turn": 0, **pieces})


def control(visitor, key):
    return visitor.page.locator(f'[data-key="{key}"]')


def tap(visitor, *keys):
    for key in keys:
        visitor.settle()
        visitor.press(control(visitor, key))
    visitor.settle()


def ghost(visitor):
    """The ghost's space and shape."""
    visitor.settle()
    square = visitor.page.locator(".nemo-square.ghost")
    return square.get_attribute("data-space"), square.get_attribute("data-shape")


def play_a_step(visitor, match):
    """Plays as a child would: a glowing gap, the tick, and the space that a bot would swim to."""
    view = match.state.view()
    if view["step"] == "tile":
        way = ["c4", "c5", "c6", "c7"]
        gaps = [it for it in way if it not in view["water"] + view["pawns"]]
        tap(visitor, gaps[0] if gaps else "hand 0")
    elif view["step"] in ("at", "remove"):
        tap(visitor, "yes")
    else:
        bot = gamenight.make_bot("gentle", seed=1)
        visitor.take(match.state.action_to_string(bot.choose(match.state.perspective(0))))


# Any seed would do; these give short games with a removal in them.
@pytest.mark.parametrize(
    ("size", "players", "seed"),
    [
        ("desktop", 2, 38),
        pytest.param("tablet", 3, 34, marks=pytest.mark.lengthy),
        pytest.param("phone", 4, 35, marks=pytest.mark.lengthy),
    ],
)
def test_a_whole_game(visit, size, players, seed):
    seats = [Seat(name="The quick little swimmer"), *[Seat("gentle")] * (players - 1)]
    match = Match(gamenight.load("nemo", players=players), seats, seed=seed)
    visitor = visit(size, guarded=True)  # which must drop no press that is meant
    visitor.sit(match)
    assert visitor.offered() == ["start a1", "start c1", "start e1", "start g1"]
    assert visitor.flaws() == []
    visitor.snap("nemo-start")
    visitor.take("start c1")
    has_seen_the_middle = False
    while (state := visitor.settle()) != "over":
        if state == "rolling":
            tap(visitor, "dice")
            continue
        view = match.state.view()
        if view["step"] in ("tile", "swim"):
            assert drawn(visitor) == picture_of(view)
        elif view["step"] == "at" and match.state.turn > players and not has_seen_the_middle:
            has_seen_the_middle = True
            assert visitor.flaws() == []
            visitor.snap("nemo-middle")
        play_a_step(visitor, match)
    assert has_seen_the_middle
    assert drawn(visitor) == picture_of(match.state.view())
    result = visitor.page.locator('[data-outcome="reached home"]')
    expect(result).to_contain_text(match.result())
    expect(result.locator(".won")).to_contain_text("HOME!")
    assert visitor.flaws() == []
    visitor.snap("nemo-end")


def test_the_ghost_turns_swaps_and_moves_before_anything_is_laid(sit):
    match = rolled("2", 1)
    visitor = sit(match, "tablet")
    tap(visitor, "hand 0")
    assert ghost(visitor) == ("c4", "NS")
    assert "c4" in drawn(visitor)["water"]
    assert visitor.offered() == ["at c4"]
    tap(visitor, "turn")
    assert ghost(visitor) == ("c4", "EW")
    assert "c4" not in drawn(visitor)["water"]

    tap(visitor, "a6", "hand 1")
    seen = []
    for _ in range(4):
        seen.append(ghost(visitor))
        tap(visitor, "turn")
    assert sorted(seen) == [("a6", shape) for shape in ("ES", "NE", "NW", "SW")]
    assert match.state.view()["stacks"] == {}
    tap(visitor, "a6")
    assert match.state.view()["stacks"] == {"a6": [seen[0][1]]}


def test_a_tap_on_a_gap_offers_its_tile_and_both_steps_can_be_taken_back(sit):
    match = rolled("2", 1, stacks={"c4": ["NES"]})
    visitor = sit(match, "phone")
    visitor.settle()
    before, mends = drawn(visitor), match.state.aids(0)["mends"]
    gaps = visitor.page.locator(".gap").evaluate_all("all => all.map((it) => it.dataset.key)")
    assert sorted(gaps) == ["c5", "d4"]
    tap(visitor, "d4")
    assert ghost(visitor) == ("d4", mends["d4"])
    tap(visitor, "yes")
    assert match.state.view()["stacks"]["d4"] == [mends["d4"]]

    visitor.press(visitor.page.get_by_role("button", name="Undo"))
    assert ghost(visitor) == ("d4", mends["d4"])
    visitor.press(visitor.page.get_by_role("button", name="Cancel"))
    visitor.settle()
    assert drawn(visitor) == before


def test_a_hand_of_crosses_has_nothing_to_turn(sit):
    match = rolled("2", 1, hand=["cross"] * 3)
    visitor = sit(match)
    visitor.take("at c4")
    tap(visitor, "hand 1")
    expect(visitor.page.locator(".note")).to_contain_text("the same every way round")
    expect(control(visitor, "turn")).to_have_count(0)
    assert match.state.view()["stacks"] == {"c4": ["NESW"]}


def test_a_removal_is_shown_before_it_is_made(sit):
    match = rolled("X", 1, stacks={"c4": ["NS"], "e4": ["EW", "NE", "NS"]})
    visitor = sit(match)
    assert visitor.offered() == ["remove e4"], "the first suggestion spares the player's own pipe"
    assert drawn(visitor)["pipes"]["e4"] == ["NE", 2]
    tap(visitor, "c4")
    assert drawn(visitor)["water"] == ["c1", "c2", "c3"]
    assert drawn(visitor)["pipes"]["e4"] == ["NS", 3]
    assert "c4" in match.state.view()["stacks"]
    tap(visitor, "yes")
    assert list(match.state.view()["stacks"]) == ["e4"]


def test_what_cannot_be_chosen_says_why(sit):
    match = rolled("0", 1, stacks={"a3": ["NS", "NE"]})
    visitor = sit(match, "tablet")
    assert visitor.offered() == ["stay", "swim c2"]
    for key, words in {
        "c3": "That is 2 steps away; you rolled 1.",
        "a3": "No pipe leads there. a3: a bend tile, open north and east, on top of a stack of 2.",
        "dice": "The Move die says: swim up to 1.",
        "seat 1": "Player 2, the turtle, holds: straight, bend, tee.",
    }.items():
        tap(visitor, key)
        expect(visitor.page.locator(".note")).to_contain_text(words)
    visitor.take("stay")
    assert match.state.view()["pawns"] == ["c1", "e1"]
    assert match.state.view()["player"] == 1


def test_a_turn_by_keyboard_alone(sit):
    match = rolled("1", 2)
    visitor = sit(match)

    def press(*keys):
        for key in keys:
            visitor.settle()
            visitor.page.keyboard.press(key)
        visitor.settle()

    def tab_to(key, direction="Tab"):
        for _ in range(12):
            if visitor.page.evaluate("document.activeElement.dataset.key") != key:
                press(direction)
        expect(control(visitor, key)).to_be_focused()

    tab_to("hand 1")
    press("Enter", "Escape")
    assert match.state.view()["step"] == "tile"
    expect(control(visitor, "hand 0")).to_be_focused()
    press("Enter")
    tab_to("turn", "Shift+Tab")
    press("Enter", "Enter", "Enter")
    assert ghost(visitor) == ("c4", "EW")
    tab_to("a10")
    press("ArrowDown", "ArrowDown", "Enter", "Enter")
    assert match.state.view()["stacks"] == {"a8": ["EW"]}
    expect(control(visitor, "stay")).to_be_focused()
    press("Enter")
    expect(visitor.page.locator(".roll")).to_be_focused()


def test_four_pawns_on_one_space_are_all_seen(sit):
    seats = [Seat(name=letter * 24) for letter in "WMOD"]
    visitor = sit(rolled("1", 1, pawns=["c3"] * 4, seats=seats), "phone")
    tap(visitor, "hand 2")
    boxes = [it.bounding_box() for it in visitor.page.locator(".nemo-pawn > div").all()]
    assert len(boxes) == 4
    for number, one in enumerate(boxes):
        for other in boxes[:number]:
            assert max(abs(one[axis] - other[axis]) for axis in "xy") > 0.6 * one["width"]
    assert visitor.flaws() == []


def test_the_board_is_the_one_in_the_house_rules(sit):
    match = Match(gamenight.load("nemo", {"board": "H~~~\n.│~.\nS.S."}))
    visitor = sit(match)
    assert visitor.offered() == ["start a1", "start c1"]
    assert drawn(visitor) == picture_of(match.state.view())
    expect(visitor.page.locator(".nemo-space")).to_have_count(12)


def test_a_wide_board_pans_to_the_play_and_keeps_its_targets_large(sit):
    board = "\n".join(["H" + "~" * 19, *["." * 20] * 3, "S" + "." * 18 + "S"])
    rules = {"board": board, "hand": 6, "tile_die": ["1"], "move_die": [1]}
    visitor = sit(Match(Nemo({}, rules), seed=1), "phone")
    expect(visitor.page.locator(".note")).to_have_text("Drag the board to see the rest of it.")
    visitor.take("start t1")
    tap(visitor, "dice", "hand 5")
    expect(control(visitor, "t2")).to_be_in_viewport(ratio=1)
    assert visitor.flaws() == []
    tap(visitor, "yes")
    visitor.take("stay", "roll")
    expect(control(visitor, "a2")).to_be_in_viewport(ratio=1)
    expect(control(visitor, "t2")).not_to_be_in_viewport()


def test_animation_at_real_speed_ends_with_the_view(visit):
    visitor = visit(speed="normal", tapToRoll=False)
    stacks = {**WAY_OUT, "e4": ["EW", "NS"]}
    match = rolled("1/X", 4, pawns=("c1", "c8"), stacks=stacks, seats=["human", "casual"])
    for action in ("tile NS", "at a3", "remove e4"):
        match.play(action)
    visitor.sit(match)
    visitor.page.evaluate(_WATCH_THE_LOG)
    visitor.take("swim c4")
    assert visitor.settle() == "over"
    assert visitor.page.evaluate("carried") == picture_of(match.state.view()) == drawn(visitor)
    expect(visitor.page.locator(".nemo-sprite")).to_have_count(0)


@pytest.mark.lengthy
def test_a_replay_carries_the_empty_board_to_the_end(visit):
    visitor = visit(speed="fast")
    game = gamenight.load("nemo", {"board": "~H~\n...\nS.S", "tile_die": ["1"], "move_die": [4]})
    match = Match(game, ["casual", "casual"], seed=1)
    match.play_bots()
    visitor.sit(match)
    visitor.settle()
    visitor.press(visitor.page.get_by_role("link", name="Replay"))
    visitor.page.wait_for_selector(".replay[data-state=paused]")
    visitor.page.evaluate(_WATCH_THE_LOG)
    visitor.press(visitor.button("Play"))
    visitor.page.wait_for_selector(".replay[data-state=paused]")
    assert visitor.page.evaluate("carried") == picture_of(match.state.view())


def test_a_tap_that_skips_chooses_nothing(visit):
    visitor, match = visit(speed="slow"), rolled("0", 1)
    visitor.sit(match)
    visitor.take("stay")
    control(visitor, "e2").hover()
    # With the page's timers stopped, the roll is still playing however late the tap comes.
    visitor.page.clock.install(time=0)
    visitor.page.clock.pause_at(3600)
    visitor.page.locator(".roll").press("Enter")
    visitor.page.mouse.down()
    expect(control(visitor, "e2")).to_have_attribute("data-action", "swim e2")
    visitor.page.mouse.up()
    visitor.page.clock.resume()
    assert visitor.offered() == ["stay", "swim e2"]
    assert match.state.view()["pawns"] == ["c1", "e1"]
