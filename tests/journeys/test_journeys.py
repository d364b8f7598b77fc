"""The main journeys, in Firefox and WebKit. They run only when this folder is named."""

from functools import partial
from random import Random

import pytest

from tests.journeys.player import SIZES

MOST_PRESSES = 1500
ANIMATED_PRESSES = 8
ASKING = ".table:is([data-state=asking], [data-state=rolling])"
# The first of these that is on the screen is pressed.
CONTROLS = (
    ".sheet.threat .pick:last-child",  # Nemesis: "Do it anyway"
    ".table:has(.go-on) .prompt-buttons button",  # Nemesis: the end of a secret look
    f"{ASKING} [data-key=yes]",  # Nemo: "Lay it"
    f"{ASKING} [data-action]",
    f"{ASKING} [data-key^='hand ']",
)
_NEXT = """(stops, controls) => {
  // With no graphics card, every frame of an endless glow costs time.
  for (const it of document.getAnimations()) {
    if (it.effect.getTiming().iterations === Infinity) it.pause();
  }
  if (document.querySelector("[data-shield]")) return null;
  return [...stops, ...controls].find((it) => document.querySelector(it));
}"""
LETS_PLAY = "Let\N{RIGHT SINGLE QUOTATION MARK}s play"
OVER, COVER = "[data-outcome]", ".cover"


def play(player, rng, presses=MOST_PRESSES, until=(OVER,)):
    """Presses controls at random. True if one of `until` came before the presses ran out."""

    def next_move(share):
        found = player.run(_NEXT, until, CONTROLS)
        return found if found in until else found and player.spot(found, share=share)

    for _ in range(presses):
        move = player.until(partial(next_move, rng.random()), "control that can be hit")
        if move in until:
            return True
        player.press_at(*move)
    return False


def set_up(player, game, second_player=None):
    player.press("Set up a game", f"[data-game={game}] a")
    player.text("#player-0")
    if game == "nemesis":  # The lots are the browser's own, and would differ in each run.
        player.press("Draw lots for the order of play")
    if second_player:
        player.choose("#player-1", second_player)


def close_how_to(player):
    # A press that comes just as the first prompt appears is dropped, as too early to be meant.
    player.text(f"{ASKING}, .table[data-state=waiting], {COVER}")
    player.press(LETS_PLAY)


def hurry(player):
    for name in ("Settings", "Instant", "Close"):
        player.press(name)


@pytest.mark.parametrize("game", ["fishy", "nemo", "nemesis"])
def test_from_home_through_a_whole_game_to_its_replay_and_review(arrive, server, size, game):
    player, rng = arrive(size), Random(1)
    player.sees("main:not([aria-busy]) h1", "What shall we play?")
    assert tuple(player.browser.evaluate("[innerWidth, innerHeight]")) == SIZES[size]
    player.snap("home")
    set_up(player, game)
    player.snap(f"{game}-setup")
    player.press("Start the game")
    close_how_to(player)
    assert not play(player, rng, ANIMATED_PRESSES)
    hurry(player)

    player.text(ASKING)
    player.snap(f"{game}-midway")
    lines = "[...document.querySelectorAll('.log li')].map((it) => it.textContent)"
    told = player.browser.evaluate(lines)
    player.browser.reload()
    player.text(ASKING)
    assert told
    assert player.browser.evaluate(lines)[: len(told)] == told

    assert play(player, rng)
    table = player.browser.evaluate("location.pathname").rpartition("/")[2]
    verdict = server.http.get(f"/api/tables/{table}").json()["outcome"]["sentence"]
    player.sees(f"{OVER} h2", verdict)
    player.snap(f"{game}-result")

    player.press("Replay")
    moment = "document.querySelector('.replay-controls input').valueAsNumber"
    for name in ("Next turn", "Step forward", "Play"):
        player.text(".replay-controls")
        before = player.browser.evaluate(moment)
        player.press(name)
        player.until(lambda before=before: player.browser.evaluate(moment) > before, "later moment")
    player.snap(f"{game}-replay")

    player.browser.evaluate(f"location.assign('/review/{table}')")
    player.sees(".review[data-progress='1'] h2", verdict)
    player.snap(f"{game}-review")
    player.press(selector=".review .moment")
    player.text(".reviewed:not(.reading) .stage")


def test_a_guest_joins_by_link_chats_and_plays(arrive, size):
    host, rng = arrive("desktop"), Random(1)
    set_up(host, "fishy", "open")
    host.press("Invite friends")
    host.text(".sharing input")
    guest = arrive(size, host.browser.evaluate("document.querySelector('.sharing input').value"))
    guest.type("Your name", "Wren")
    guest.press("Take a seat")
    host.sees(".roster", "Wren")
    guest.type("Message", "Ready")
    guest.press("Send")
    host.sees("[role=log]", "Ready")
    host.snap("lobby-host")
    guest.snap("lobby-guest")

    host.press("Start the game")
    close_how_to(host)
    close_how_to(guest)
    assert play(host, rng, until=[".table[data-state=waiting]"])
    guest.text(ASKING)
    host.press(selector="[aria-label^=Chat]")
    host.type("Message", "Your turn")
    host.press("Send")
    guest.press(selector="[aria-label^=Chat]")
    guest.sees("[role=log]", "Your turn")
    guest.snap("chat")
    guest.press("Close")
    play(guest, rng, 1)
    host.text(ASKING)


def test_a_shared_device_is_covered_between_players(arrive, size):
    player, rng = arrive(size), Random(1)
    set_up(player, "nemesis", "human")
    player.press("Start the game")
    close_how_to(player)
    hurry(player)
    holders = set()
    while len(holders) < 2:
        assert play(player, rng, until=[COVER])
        assert player.texts(".stage *") == []
        holders.add(player.text(".cover button"))
        player.snap("cover")
        player.press(selector=".cover button")
        player.text(ASKING)


def test_each_kind_of_script_error_would_fail_a_journey(arrive):
    player = arrive("desktop")
    player.sees("main:not([aria-busy]) h1", "What shall we play?")
    player.run("""() => {
      import("/web/ui/render.js").then(({ render }) => {
        setTimeout(render);
        render();
      });
      document.body.setAttribute("style", "color: red");
    }""")
    player.until(lambda: len(player.errors()) == 3, "third error")
    player.browser.evaluate("sessionStorage.clear()")
