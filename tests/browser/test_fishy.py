"""Fishy Tactics, played on its own table by real clicks, taps and keys."""

from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from gamenight.core.definition.bot import ask
from gamenight.core.match import Match
from gamenight.core.players.seats import Seat
from gamenight.core.registry import bot_class, load
from tests.browser.sweep import resize

# Squares are found by where a piece is on the screen, and not by what its markup claims.
DRAWN = """() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const number = (it) => Number(it.textContent.replace("×", ""));
  const under = (piece) => {
    const { left, top, width, height } = piece.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    return all(".fishy-square").find((square) => {
      const box = square.getBoundingClientRect();
      return box.left < x && x < box.right && box.top < y && y < box.bottom;
    }).querySelector(".fishy-name").textContent;
  };
  const pile = (it) => ({
    top: all("[data-fish]", it).map((fish) => fish.dataset.fish),
    height: all(".fishy-count", it).map(number)[0] ?? 1,
  });
  const caught = (slot) => [slot.querySelector("[data-fish]").dataset.fish, number(slot)];
  const haul = (net) => Object.fromEntries(all(":scope > :has(b)", net).map(caught));
  return {
    crocodile: under(document.querySelector(".fishy-crocodile")),
    piles: Object.fromEntries(all(".fishy-pile:has(svg)").map((it) => [under(it), pile(it)])),
    docks: all(".fishy-dock:has(.fishy-pawn)").map((it) => it.dataset.side).sort(),
    hauls: all(".fishy-net").map(haul),
    scores: all(".fishy-score").map(number),
    player: all(".fishy-haul").findIndex((it) => it.getAttribute("aria-current") === "true"),
    strays: all(".fishy-flyer, .fishy-swimmer, .fishy-theft > *").length,
  };
}"""

LONGEST_NAMES = (
    "Otter of the Silver Weir",
    "Heron of the Quiet Reeds",
    "Frog of the Lily Meadows",
    "Bear of the Salmon Falls",
)
# The first spin leaves the crocodile on an empty square, whichever way it goes.
PILES = {"a1": ["blue"], "b2": ["yellow", "blue", "red"], "d2": ["orange"], "e5": ["yellow"]}
HAULS = [{"blue": 1}, {"red": 1, "yellow": 2}, {"orange": 1}, {}]


def prepared(players=2, *, roll, spin="north", seats=None):
    """A game in mid-course, in which the south dock's player has just spun and rolled."""
    game, hauls = load("fishy", players=players), HAULS[:players]
    swimming = [colour for pile in PILES.values() for colour in pile]
    eaten = {
        colour: total - swimming.count(colour) - sum(haul.get(colour, 0) for haul in hauls)
        for colour, total in game.rules["fish"].items()
    }
    position = {
        **game.new_initial_state().position(),
        "docks": ["south", "north", "west", "east"][:players],
        "piles": PILES,
        "hauls": hauls,
        "eaten": eaten,
    }
    matches = (Match(game, seats, seed=seed, position=position) for seed in count())
    wanted = [f"crocodile {spin}", f"roll {roll}"]
    return next(it for it in matches if [step.action for step in it.goes[0].entries] == wanted)


def assert_drawn(visitor, state):
    view = state.view()
    hauls = [*view["hauls"], view["eaten"]]
    assert visitor.page.evaluate(DRAWN) == {
        "crocodile": view["crocodile"],
        "piles": {
            at: {"top": pile[-3:], "height": len(pile)} for at, pile in view["piles"].items()
        },
        "docks": sorted(view["docks"]),
        "hauls": [{colour: n for colour, n in haul.items() if n} for haul in hauls],
        "scores": [*view["scores"], view["crocodile_score"]],
        "player": -1 if state.is_terminal() else view["player"],
        "strays": 0,
    }


def before_the_spin(visitor, match):
    """The server is ahead while the page awaits a roll, so events alone have drawn this state."""
    spins = visitor.page.locator(".log-lines li", has_text=" spins ").count()
    position = next(go.position for go in match.goes[1:] if go.position["turn"] == spins)
    return match.game.state_from_position(position)


def legal(match):
    return sorted(map(match.state.action_to_string, match.state.legal_actions()))


def square(visitor, name):
    return visitor.page.locator(f'[data-square="{name}"]')


def marked(visitor, sign):
    squares = visitor.page.locator(f'.fishy-square:has([data-sign="{sign}"])')
    return sorted(squares.evaluate_all("all => all.map((it) => it.dataset.square)"))


def opened(visitor):
    fish = visitor.page.locator(".fishy-open-pile [data-fish]")
    return fish.evaluate_all("all => all.map((it) => it.dataset.fish)")


@pytest.mark.parametrize(
    ("size", "players"),
    [
        pytest.param("desktop", 2, marks=pytest.mark.lengthy),
        pytest.param("tablet", 3, marks=pytest.mark.lengthy),
        ("phone", 4),
    ],
)
def test_a_whole_game(visit, size, players):
    game = load("fishy", players=players)
    seats = [Seat("casual" if seat else "human", LONGEST_NAMES[seat]) for seat in range(players)]
    match, adviser = Match(game, seats, seed=3), bot_class(game, "casual")(Random(0))
    # Two players have the most turns each, so their dice roll themselves to save time.
    visitor = visit(size, tapToRoll=players > 2)
    visitor.sit(match)
    moments = ["start", "middle"]

    while (need := visitor.settle()) != "over":
        if need == "rolling":
            assert_drawn(visitor, before_the_spin(visitor, match))
            visitor.press(visitor.page.locator(".fishy-dice.awaited"))
            continue
        state = match.state
        assert_drawn(visitor, state)
        if moments and (moments[0] == "start" or (state.turn > 10 and state.view()["picked"])):
            assert visitor.offered() == legal(match)
            assert visitor.flaws() == []
            visitor.snap(f"fishy-{moments.pop(0)}")
        action = state.action_to_string(ask(adviser, state.perspective(0)))
        visitor.press(visitor.page.locator(f'[data-action="{action}"]'))

    assert moments == []
    assert_drawn(visitor, match.state)
    view, result = match.state.view(), visitor.page.locator("[data-outcome]")
    assert view["piles"] == {}
    expect(result.locator("h2")).to_have_text(match.result())
    scores = sorted([*view["scores"], view["crocodile_score"]], reverse=True)
    assert [int(it.split()[0]) for it in result.locator(".score").all_inner_texts()] == scores
    expect(result.locator(".won")).to_have_count(scores.count(scores[0]))
    expect(result.locator("li", has_text="The crocodile")).to_have_count(1)
    assert visitor.flaws() == []
    visitor.snap("fishy-end")


def test_a_pick_shows_its_reach_and_can_be_taken_back(visit):
    visitor, match = visit("phone"), prepared(roll=3)
    visitor.sit(match)
    picks, note = legal(match), visitor.page.locator(".note")
    assert visitor.offered() == picks
    assert marked(visitor, "hook") == ["a1", "b2", "d2"]

    visitor.take("pick b2")
    assert visitor.offered() == legal(match)
    assert marked(visitor, "danger") == ["c4"]
    visitor.press(square(visitor, "e5"))
    expect(note).to_contain_text("e5 is 6 steps away; you rolled 3.")
    visitor.press(square(visitor, "b2"))
    assert visitor.offered() == picks

    visitor.take("pick e5")
    visitor.press(visitor.page.locator('[data-side="south"]'))
    expect(note).to_contain_text("Your dock is 7 steps away; you rolled 3.")
    visitor.press(visitor.page.get_by_role("button", name="Cancel"))
    assert visitor.offered() == picks

    visitor.take("pass")
    assert "Player 1 moves no fish." in match.log()


def test_a_pile_opens_as_its_top_fish_is_picked(visit):
    visitor, match = visit("phone"), prepared(roll=5)
    visitor.sit(match)
    assert opened(visitor) == []
    visitor.take("pick b2")
    assert opened(visitor) == ["red", "blue", "yellow"]
    pile = visitor.page.locator(".fishy-open-pile > div").bounding_box()
    assert pile["y"] + pile["height"] <= square(visitor, "a5").bounding_box()["y"]

    visitor.take("to a1")
    assert opened(visitor) == []
    visitor.press(square(visitor, "a1"))
    assert opened(visitor) == ["red", "blue"]
    expect(visitor.page.locator(".note")).to_contain_text("From the top: red, blue.")
    visitor.press(square(visitor, "a1"))
    assert opened(visitor) == []


def test_a_steal_is_a_tap_on_a_net(visit):
    visitor, match = visit("tablet", speed="fast"), prepared(4, roll=6)
    visitor.sit(match)
    page = visitor.page
    assert visitor.offered() == ["steal 2", "steal 3"]
    for haul, words in [
        (0, "You cannot steal from yourself."),
        (3, "That net is empty."),
        ("crocodile", "Nobody steals from it"),
    ]:
        visitor.press(page.locator(f'[data-haul="{haul}"]'))
        expect(page.locator(".note")).to_contain_text(words)

    # Watched from inside the page, since a busy machine could miss so short a scene.
    page.locator(".fishy-theft").evaluate("""(scene) => {
      window.told = new Set();
      const watch = new MutationObserver(() => told.add(scene.querySelector("p")?.textContent));
      watch.observe(scene, { childList: true, subtree: true });
    }""")
    visitor.take("steal 3")
    net, reveal = page.evaluate("[...told].filter(Boolean)")
    assert net.startswith("Player 3")
    assert reveal == "Stolen: the orange fish, 3 points"
    assert match.state.view()["scores"] == [4, 9, 0, 0]
    assert_drawn(visitor, before_the_spin(visitor, match))


def test_a_turn_by_keyboard_alone(visit):
    visitor, match = visit(), prepared(roll=3)
    visitor.sit(match)
    page, press = visitor.page, visitor.page.keyboard.press
    for _ in range(20):
        press("Tab")
        if page.locator(".fishy-square:focus").count():
            break
    expect(page.locator(".note")).to_have_text("Open water on a5.")
    for key in ("ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown"):
        press(key)
    assert opened(visitor) == ["red", "blue", "yellow"]

    for key, focused in [("Enter", "to dock"), ("Escape", "pick b2")]:
        press(key)
        expect(page.locator(f'[data-action="{focused}"]')).to_be_focused()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        press(key)
    expect(page.locator('[data-action="to dock"]')).to_be_focused()
    press("Enter")
    expect(page.locator('[data-action="roll"]')).to_be_focused()
    assert "Player 1 lands an orange fish from d2: 3 points." in match.log()


def test_moves_at_normal_speed_leave_the_state_drawn(visit):
    visitor, match = visit("phone", speed="normal"), prepared(roll=3, seats=["human", "casual"])
    visitor.sit(match)
    visitor.take("pick b2", "to c4")
    assert "onto the crocodile" in match.log()[2]
    assert visitor.settle() == "rolling"
    assert_drawn(visitor, before_the_spin(visitor, match))


def test_the_crocodile_and_the_dice_remember_the_last_turn_after_a_reload(visit):
    visitor = visit("phone")
    visitor.sit(prepared(roll=4, spin="west"))
    page = visitor.page
    jaw, tail = (page.locator(f".fishy-{part}").bounding_box() for part in ("jaw", "tail"))
    assert jaw["x"] + jaw["width"] < tail["x"]
    expect(page.locator(".fishy-spinner > span")).to_have_css("rotate", "270deg")
    expect(page.locator(".fishy-cube > :first-child")).to_have_attribute("data-face", "4")


def test_the_button_to_pass_lies_in_the_tray_at_any_size(visit):
    visitor = visit()
    visitor.sit(prepared(roll=3))
    visitor.settle()
    page = visitor.page
    sizes = [(1920, 1080), (1440, 900), (1280, 720), (1024, 768), (768, 1024), (844, 390)]
    for width, height in [*sizes, (390, 844), (320, 568)]:
        resize(page, width, height)
        tray, dice, button = (
            page.locator(it).bounding_box()
            for it in (".fishy-tray", ".fishy-dice", '[data-action="pass"]')
        )
        assert button["x"] + button["width"] <= tray["x"] + tray["width"], (width, height)
        assert button["x"] >= dice["x"] + dice["width"] or button["y"] >= dice["y"] + dice["height"]


def test_a_wide_pond_pans_to_the_play_and_keeps_its_targets_large(visit):
    rules = {"pond": {"width": 12, "height": 2}, "fish": {"blue": 8}, "die": [1]}
    visitor = visit("phone")
    visitor.sit(Match(load("fishy", rules=rules), seed=1))
    visitor.take("dock east", "dock west", "roll")
    expect(visitor.page.locator('[data-side="east"]')).to_be_in_viewport(ratio=0.9)
    assert visitor.flaws() == []
    visitor.take("pass", "roll")
    expect(visitor.page.locator('[data-side="west"]')).to_be_in_viewport(ratio=0.9)


def test_house_rules_shape_the_table(visit):
    rules = {
        "pond": {"width": 6, "height": 4},
        "fish": {"blue": 8},
        "points": {"red": 12},
        "docks": {"south": "a1"},
        "spinner": ["northeast", "south", "south", "south"],
        "die": [8],
    }
    match = Match(load("fishy", rules=rules), ["human", "casual"], seed=1)
    visitor = visit("tablet")
    visitor.sit(match)
    visitor.take("dock south", "roll")
    page = visitor.page
    assert_drawn(visitor, match.state)
    expect(page.locator(".fishy-square")).to_have_count(24)
    expect(page.locator(".fishy-spinner text")).to_have_text(["NE", "S"])
    expect(page.locator(".fishy-cube > :first-child")).to_have_text("8")
    expect(page.locator('.fishy-pile [data-fish="red"]').first).to_have_text("12")
    dock, shore = (
        page.locator('[data-side="south"]').bounding_box(),
        square(visitor, "a1").bounding_box(),
    )
    assert dock["x"] < shore["x"] < dock["x"] + dock["width"] / 2
    slices = page.locator('.fishy-spinner > svg [d^="M0 0L"]')
    rims = [
        it - 2 * 42 for it in slices.evaluate_all("all => all.map((it) => it.getTotalLength())")
    ]
    assert rims[1] / rims[0] == pytest.approx(3, abs=0.02)
    visitor.button("How to play").tap()
    pictures = page.locator(".how-to li")
    expect(pictures.nth(0).locator("text")).to_have_text(["1", "2", "3", "12"])
    expect(pictures.nth(1).locator("text")).to_have_text(["NE", "S"])
    expect(pictures.nth(2).locator("text")).to_have_text(["8"])
    expect(page.locator(".how-to")).not_to_contain_text("steal")
    visitor.snap("fishy-house-how-to")


def test_the_tray_asks_for_the_first_roll_once_the_docks_are_taken(visit):
    visitor = visit()
    visitor.sit(Match(load("fishy", players=2), seed=1))
    caption = visitor.page.locator(".fishy-caption")
    visitor.take("dock south")
    expect(caption).to_have_text("Docks first")
    visitor.take("dock north")
    expect(caption).to_have_text("Spin and roll")
