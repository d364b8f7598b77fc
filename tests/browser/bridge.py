"""Playing Nemesis by what is on the screen."""

import re

from playwright.sync_api import expect

import gamenight
from gamenight import CHANCE, Match, Seat
from gamenight.core.chance import Chance
from tests.browser.gestures import delivered
from tests.browser.visitor import MEASURED, SETTLED
from tests.games.nemesis.base_game import NAMES_OF

NAMES = ["Coral", "Sky", "Jade", "Amber", "Violet"]

_SORTS = "tiles cards items events attacks objectives intruders ways intruder_cards weaknesses"
_SLUGS = [it for sort in _SORTS.split() for it in getattr(NAMES_OF, sort)]
_SLUGS += ["room-action", "careful-move", "pick-up"]
_RAW = re.compile(
    "|".join([rf"\b{it}\b" for it in _SLUGS if "-" in it] + [r"\b(undefined|null|NaN)\b|\[object"])
)
_WORDS = """() => [document.body.textContent,
  ...[...document.querySelectorAll("[aria-label]")].map((it) => it.ariaLabel)].join(" ")"""
_COVERED = ".table[data-state=covered]"
_LOOKING = ".table:has(.go-on)"
# The middle of a control that nothing covers.
_SPOT = f"""async (selector) => {{
  if (!document.querySelector(selector)) return;
  await {MEASURED};
  for (const it of document.querySelectorAll(selector)) {{
    it.scrollIntoView({{ block: "nearest", inline: "nearest" }});
    const {{ x, y, width, height }} = it.getBoundingClientRect();
    const spot = [x + width / 2, y + height / 2];
    if (it.contains(document.elementFromPoint(...spot))) return spot;
  }}
  throw new Error(`${{selector}} is hidden or covered.`);
}}"""


class Rigged(Match, Chance):
    """Everyone is at this device. Chance takes the script's next step if it can, or its last."""

    def __init__(self, state, script):
        self.script = list(script)
        seats = [Seat("human", name) for name in NAMES[: state.game.players]]
        super().__init__(
            state.game, seats, position=state.position(), chance=self, listeners=[self._follow]
        )

    def next_step(self, state, goes):
        if state.is_chance_node():
            legal = {state.action_to_string(it): it for it in state.legal_actions()}
            return CHANCE, legal.get(next(iter(self.script), None), max(legal.values()))
        return None

    def _follow(self, step):
        if self.script[:1] == [self.game.actions.texts[step[1]]]:
            self.script.pop(0)


def against_bots(state, seed=1):
    """The seat that is asked is a person."""
    players = [
        "human" if seat == state.current_player() else "casual"
        for seat in range(state.game.players)
    ]
    seats = [Seat(*it) for it in zip(players, NAMES, strict=False)]
    return Match(state.game, seats, position=state.position(), seed=seed)


def played_until(turn, seed, **options):
    """Casual bots have played for everyone. The seat that is asked next is a person."""
    game = gamenight.load("nemesis", **options)
    match = Match(game, [Seat("casual", name) for name in NAMES[: game.players]], seed=seed)
    while match.state.turn < turn or not match.state.at_rest():
        if match.state.is_terminal():  # too soon, so another game is tried
            return played_until(turn, seed + 1, **options)
        seat = match.state.current_player()
        match.play(match.bot(seat).choose(match.state.perspective(seat)), seat)
    record = match.record()
    record["seats"][match.state.current_player()]["player"] = "human"
    return Match.from_record(record, seed=seed)


def uncover(visitor):
    """As `settle`, taking the device whenever it is handed over, and ending any secret look."""
    while True:
        state = visitor.state(f"{SETTLED}, {_COVERED}, {_LOOKING}")
        if state not in ("covered", "playing"):
            return state
        _press(visitor, ".cover button" if state == "covered" else ".prompt-buttons button")


def caught_up(visitor, payload):
    """Waits until the page has played out all that this payload of its seat's tells."""
    expect(visitor.page.locator(".log li")).to_have_count(payload["logged"])
    return visitor.settle()


def thing(visitor, key):
    return visitor.page.locator(f'[data-key="{key}"]')


def _press(visitor, selector):
    """A real click or tap, for less than a locator costs. False if there is no such control."""
    page = visitor.page
    spot = page.evaluate(_SPOT, selector)
    if spot and visitor.size == "desktop":
        page.mouse.click(*spot)
    elif spot:
        page.touchscreen.tap(*spot)
        delivered(page)
    return bool(spot)


def take(visitor, action):
    """Presses that step's control. An item's are on the sheet that the item opens."""
    # The button that pays for everything at once has the first card's step too.
    control = f'[data-action="{action}"]:not([data-key=payment])'
    if not _press(visitor, control):
        assert _press(visitor, f'[data-piece="item {action.split()[-1]}"]'), action
        assert _press(visitor, control), action
    _press(visitor, ".sheet.confirm .go")


def raw_ids(visitor):
    return [it.group() for it in _RAW.finditer(visitor.page.evaluate(_WORDS))]
