"""The hint button on every table, and bots' claims."""

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight import Match
from gamenight.core.players.hint import adviser, hint
from gamenight.core.registry import bot_class
from gamenight.core.script import Script
from gamenight.games.nemesis import Nemesis
from tests.browser.bridge import Rigged, thing, uncover
from tests.browser.sweep import next_frames
from tests.browser.test_nemesis_prompts import targeting
from tests.games.nemesis.scenes import scenes
from tests.games.nemesis.story import aboard, scout
from tests.smugglers import dealt
from tests.talkers import Looker, crew_with

LIT = "[aria-describedby=hint-words]"


def ask(visitor):
    visitor.settle()
    visitor.press(visitor.button("Hint"))
    expect(visitor.page.locator(LIT)).to_have_count(1)


def tap_the_ring(visitor):
    next_frames(visitor.page)  # in which the ring follows its control
    box = visitor.page.locator(".hint-rings > :first-child:visible").bounding_box()
    visitor.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    uncover(visitor)


def expected(match):
    game, seat = match.game, match.state.current_player()
    return hint(bot_class(game, adviser(game)), match.perspective(seat), match.names())


def taken(match):
    return [it.action for go in match.goes for it in go.entries if it.seat is not None]


def at_a_whole_move(name):
    """People in every seat, at a move of several steps."""
    if name == "nemesis":
        state = aboard(scout()).state
        match = Match(state.game, position=state.position(), seed=1)
    else:
        match = Match(gamenight.load(name), seed=2)
    while len(steps := expected(match)["steps"]) < 2 or match.is_forced(match.state.actor):
        match.play(steps[0]["action"])
    return match


@pytest.mark.parametrize(
    "name", [pytest.param("fishy", marks=pytest.mark.lengthy), "nemo", "nemesis"]
)
def test_tapping_each_ring_plays_the_hint(visit, name):
    visitor, match = visit("phone", tapToRoll=False), at_a_whole_move(name)
    given, before = expected(match), len(taken(match))
    steps = [it["action"] for it in given["steps"]]
    visitor.sit(match)
    ask(visitor)
    expect(visitor.page.locator(".hint-banner")).to_contain_text(given["why"])
    assert visitor.survey(f"hint-{name}") == []
    for _ in range(len(steps) + 1):
        if len(taken(match)) < before + len(steps):
            tap_the_ring(visitor)
    assert sorted(taken(match)[before:][: len(steps)]) == sorted(steps)
    expect(visitor.page.locator(".hint-banner")).to_have_text("")
    expect(visitor.page.locator(f".hint-rings > *, {LIT}")).to_have_count(0)


@pytest.mark.lengthy
@pytest.mark.parametrize("stories", [scenes, targeting])
def test_every_kind_of_nemesis_step_gets_a_ring_in_reach(visit, server, monkeypatch, stories):
    def scripted(*_):
        state, steps = match.state.clone(), []
        while len(steps) < len(match.script) and (
            not steps or state.game.is_half_made(state.view())
        ):
            steps.append(match.script[len(steps)])
            if state.game.actions.find(steps[-1]) not in state.legal_actions():
                steps.pop()
                break
            state.apply_action(state.string_to_action(steps[-1]))
        return {"steps": [{"action": it, "label": it} for it in steps], "why": "As scripted."}

    monkeypatch.setattr(server.tables.hints, "give", scripted)
    visitor = visit("phone")
    for start, script in stories():
        match = Rigged(start, script)
        visitor.sit(match)
        while uncover(visitor) != "over" and match.script:
            if not visitor.page.locator(".hint-banner.given").count():
                ask(visitor)
            left = len(match.script)
            # An item opens its sheet first, and a fatal step asks.
            for _ in range(2):
                if len(match.script) == left:
                    tap_the_ring(visitor)
                    if (anyway := visitor.page.locator(".sheet.threat .pick").last).count():
                        anyway.click()
                        uncover(visitor)
            assert len(match.script) < left, match.script


def test_a_keyboard_is_led_through_a_hint_and_another_move_ends_it(visit):
    visitor, match = visit(tapToRoll=False), at_a_whole_move("fishy")
    pick, to = (it["action"] for it in expected(match)["steps"])
    visitor.sit(match)
    visitor.settle()
    page = visitor.page
    page.keyboard.press("h")
    expect(page.locator(f'{LIT}[data-action="{pick}"]')).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(f'{LIT}[data-action="{to}"]')).to_be_focused()
    page.keyboard.press("Escape")
    expect(visitor.button("Hint")).to_have_attribute("aria-pressed", "false")
    expect(page.locator(LIT)).to_have_count(0)


@pytest.mark.usefixtures("smugglers")
def test_on_the_plain_table_a_hint_goes_behind_the_cover(visit):
    visitor = visit()
    visitor.sit(dealt("gold gem", "gem veto", goals=False))
    uncover(visitor)
    ask(visitor)
    expect(visitor.page.locator(".hint-banner")).to_contain_text("Goal g")
    assert visitor.survey("hint-plain") == []
    visitor.page.locator(LIT).click()
    expect(visitor.page.locator(".cover")).to_be_visible()
    expect(visitor.page.locator(".hint-banner")).to_have_text("")


def test_the_host_switches_hints_off_at_set_up_and_on_at_the_table(visit):
    visitor = visit()
    page, switch = visitor.page, visitor.page.get_by_label("Allow hints at this table")
    page.goto("/new/fishy")
    switch.uncheck()
    visitor.button("Start the game").click()
    visitor.settle()
    expect(visitor.button("Hint")).to_have_count(0)
    visitor.button("Settings").click()
    switch.check()
    ask(visitor)
    switch.uncheck()
    expect(page.locator(f".hint-button, .hint-banner.given, {LIT}")).to_have_count(0)


@pytest.mark.lengthy
def test_the_guided_game_has_no_hints(visit):
    visitor = visit()
    lesson = gamenight.load("nemesis").lesson()
    game = Nemesis(lesson.options, lesson.rules)
    seats = ["human"] + ["casual"] * (game.players - 1)
    visitor.sit(Match(game, seats, position=lesson.position, chance=Script(lesson)))
    assert visitor.settle() == "asking"
    expect(visitor.button("Hint")).to_have_count(0)


_WATCH = """() => {
  window.seen = [];
  new MutationObserver((changes) => {
    for (const it of changes.flatMap((it) => [...it.addedNodes])) {
      if (it.matches?.(".bubble > p, .log li")) seen.push(it.textContent);
    }
  }).observe(document.body, { childList: true, subtree: true });
}"""


def test_a_bots_claims_are_shown_in_step_with_its_go_and_noted(visit, monkeypatch):
    visitor = visit(speed="fast")
    visitor.sit(crew_with(monkeypatch, Looker, ["human", "odd"]))
    page = visitor.page
    visitor.settle()
    page.evaluate(_WATCH)
    visitor.take("pass", "done")
    seen = page.evaluate("seen")
    mine, claim, its = (
        next(n for n, line in enumerate(seen) if words in line)
        for words in ("Player 1 passes", "I am not infected", "The Pilot passes")
    )
    assert mine < claim < its
    assert seen[claim].startswith("The Pilot")
    visitor.snap("bot-claims")
    visitor.settle()
    thing(visitor, "tab notebook").click()
    expect(page.locator(".sheet")).to_contain_text("The Pilot: “I am")
