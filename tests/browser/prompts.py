"""Each kind of prompt of the family games, with four seats, and each of the shell's screens."""

from dataclasses import dataclass

import gamenight
from gamenight import Match, Seat
from tests.browser.bridge import uncover
from tests.browser.friends import Friend
from tests.browser.test_fishy import LONGEST_NAMES, prepared
from tests.browser.test_nemo import rolled, tap
from tests.browser.test_replay import finished

SEATS = [Seat(name=name) for name in LONGEST_NAMES]


@dataclass
class Needs:
    """Selectors for the squares and the other controls that a prompt needs."""

    prompt: str
    squares: str | None = None
    controls: tuple[str, ...] = ()


def nemo_prompts(visitor):
    """Brings the visitor to each prompt in turn."""
    hand, glowing = ".nemo-rack .nemo-tile", ".nemo-space.glowing"
    visitor.sit(Match(gamenight.load("nemo", players=4), SEATS, seed=1))
    yield Needs("start", glowing)
    pawns, stacks = ("c1", "e1", "a1", "g1"), {"e4": ["NS"], "a7": ["NE"]}
    visitor.sit(rolled("1/X", 4, pawns=pawns, stacks=stacks, seats=SEATS))
    yield Needs("tile", glowing, (hand,))
    tap(visitor, "hand 1")
    yield Needs("at", ".nemo-space", (hand, ".nemo-button.turn", ".nemo-button.yes"))
    tap(visitor, "yes")
    yield Needs("remove", f"{glowing}, .chosen", (".nemo-button.yes",))
    tap(visitor, "yes")
    yield Needs("swim", glowing, (".nemo-button.stay",))
    visitor.take("stay")
    yield Needs("roll", controls=(".nemo-dice",))


def fishy_prompts(visitor):
    """Brings the visitor to each prompt in turn."""
    offered = ".fishy-square[data-action]"
    visitor.sit(Match(gamenight.load("fishy", players=4), SEATS, seed=1))
    yield Needs("dock", controls=(".fishy-dock",))
    visitor.sit(prepared(4, roll=5, seats=SEATS))
    yield Needs("pick", offered, ("[data-action=pass]",))
    visitor.take("pick b2")
    yield Needs("to", offered, ("[data-action='to dock']",))
    visitor.take("to dock")
    yield Needs("roll", controls=(".fishy-spinner", ".fishy-die"))
    visitor.sit(prepared(4, roll=6, seats=SEATS))
    yield Needs("steal", controls=(".fishy-haul",))


def table_screens(visitor):
    """The plain table, and what the shell lays over any board. It needs the `liars` fixture."""
    page, beside = visitor.page, (".prompt .button",)
    visitor.sit(Match(gamenight.load("liars", players=4), SEATS, seed=1))
    page.wait_for_selector(".cover")
    yield Needs("how to play", controls=(".panel .button",))
    visitor.press(page.locator(".how-to .primary"))
    yield Needs("cover", controls=(".cover .button",))
    uncover(visitor)
    yield Needs("plain", controls=("[data-action]", *beside))
    visitor.press(visitor.button("Settings"))
    yield Needs("settings", controls=(".panel :is(.button, .choice)",))

    Friend(
        visitor.server, Match(gamenight.load("fishy", players=4), seed=1), 0, LONGEST_NAMES[0]
    ).meet(visitor)
    page.get_by_role("button", name="Let a bot play").wait_for()
    yield Needs("away", controls=beside)

    visitor.sit(finished("fishy", ["casual"] * 4))
    visitor.settle()
    yield Needs("result", controls=(".result .button", *beside))
    visitor.press(page.get_by_role("link", name="Replay"))
    page.wait_for_selector(".replay[data-state=paused]")
    visitor.press(visitor.button("Next turn"))
    page.wait_for_selector(".replay[data-state=paused]")
    yield Needs("replay", controls=(".replay-controls :is(.button, input, select)", *beside))


def pages_before_a_game(visitor):
    page, controls = visitor.page, ".site-page :is(.button, select, summary, .pawns label, .choice)"
    visitor.server.seat(Match(gamenight.load("nemo", players=4), SEATS))
    page.goto("/")
    page.wait_for_selector(".tables li")
    yield Needs("home", controls=(controls,))
    visitor.press(visitor.button("Delete").first)
    yield Needs("question", controls=(".modal .button",))
    page.goto("/new/fishy")
    for _ in range(2):
        visitor.press(visitor.button("Add a player"))
    page.get_by_label("Played by").last.select_option("An invited friend")
    yield Needs("set-up", controls=(".seat :is(.button, select, label)", "form > .primary"))
    visitor.press(visitor.button("Invite friends"))
    page.wait_for_selector(".roster li")
    yield Needs("lobby", controls=(".lobby .button:not([hidden], [hidden] *)",))
