"""Measures what the Nemesis map costs a browser, when panned and at rest.

python -m benchmarks.nemesis_map [--browser PATH]

Chromium can slow only a page's main thread, and does so by spinning, which would count as work. So
the costs are CPU times at full speed, with the main thread's multiplied. Exits with 1 on a miss.
"""

import json
import shutil
import time
from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from playwright.sync_api import Browser, Page, sync_playwright

import gamenight
from benchmarks.served import cut, served
from gamenight import Match
from gamenight.core.jsontypes import Json

SLOWDOWN: Final = 4
LEAST_FRAMES: Final = 30  # a second
MOST_AT_REST: Final = 0.05  # of a core
FRAMES: Final = 240
SETTLING_SECONDS: Final = 10
IDLE_SECONDS: Final = 12
CLUTTER: Final = ("fire", "malfunctions", "noise", "lairs")

# Drags the ship to and fro, a step in each frame, and gives the seconds that it took.
PAN: Final = """async (frames) => {
  const viewport = document.querySelector(".ship-viewport");
  const drag = { pointerType: "mouse", buttons: 1, clientX: 0, clientY: 0 };
  const began = performance.now();
  for (let frame = 0; frame < frames; frame++) {
    const to = { clientX: 250 * Math.sin(frame / 15), clientY: 120 * Math.sin(frame / 20) };
    viewport.dispatchEvent(new PointerEvent("pointermove", { ...drag, ...to }));
    await new Promise(requestAnimationFrame);
  }
  return (performance.now() - began) / 1000;
}"""


@dataclass
class Cost:
    """In seconds of CPU."""

    main_thread: float
    elsewhere: float  # compositing, sound, and the browser's own process


def crowded() -> tuple[Json, str]:
    """The most crowded moment of a few games, with a person to play, and what is on its map."""
    game = gamenight.load("nemesis", players=5, mode="coop", open_hands=True)
    moments = []
    for seed in range(4):
        match = Match(game, ["casual"] * game.players, seed=seed)
        match.play_bots()
        for at, go in enumerate(match.goes):
            view = game.state_from_position(go.position).view(None)
            if view["step"] == "round":
                moments.append(([len(view[it]) for it in CLUTTER], match, at))
    counts, match, at = max(moments, key=lambda it: sum(it[0]))
    record = cut(match.record(), at)
    record["seats"] = [seat | {"player": "human"} for seat in record["seats"]]
    return record, ", ".join(f"{it} {count}" for it, count in zip(CLUTTER, counts, strict=True))


def cost(browser: Browser, page: Page, work: Callable[[], object]) -> Cost:
    whole, tab = browser.new_browser_cdp_session(), page.context.new_cdp_session(page)
    tab.send("Performance.enable")

    def spent() -> tuple[float, float]:
        metrics = {it["name"]: it["value"] for it in tab.send("Performance.getMetrics")["metrics"]}
        processes = whole.send("SystemInfo.getProcessInfo")["processInfo"]
        return metrics["ThreadTime"], sum(it["cpuTime"] for it in processes)

    before = spent()
    work()
    main_thread, everything = (late - early for early, late in zip(before, spent(), strict=True))
    tab.detach()
    return Cost(main_thread, everything - main_thread)


def open_table(browser: Browser, port: int, record: Json) -> Page:
    page = browser.new_page(viewport={"width": 1024, "height": 768})
    page.set_default_timeout(120_000)
    settings = json.dumps({"learnt": ["nemesis"]})
    page.add_init_script(f"localStorage['gamenight.settings'] = {json.dumps(settings)}")
    page.goto(f"http://127.0.0.1:{port}/")
    page.locator("input[type=file]").set_input_files(
        {"name": "game.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    )
    page.wait_for_selector(".table[data-state=asking]")
    page.locator('[data-key="fit"]').click()  # a tap starts the hum
    page.mouse.move(0, 0)
    return page


def idle_share(browser: Browser, page: Page, label: str) -> float:
    spent = cost(browser, page, lambda: time.sleep(IDLE_SECONDS))
    share = (SLOWDOWN * spent.main_thread + spent.elsewhere) / IDLE_SECONDS
    print(
        f"{label}: {share:.1%} of a core, from {spent.main_thread / IDLE_SECONDS:.1%} on the main"
        f" thread and {spent.elsewhere / IDLE_SECONDS:.1%} elsewhere"
    )
    return share


def at_rest(browser: Browser, page: Page) -> bool:
    """The flicker goes on for half a minute after the last movement, and the hum for longer."""
    shares = []
    for label in ("at rest and flickering", "at rest and still"):
        time.sleep(SETTLING_SECONDS)
        shares.append(idle_share(browser, page, f"{label}, against {MOST_AT_REST:.0%}"))
    return max(shares) < MOST_AT_REST


def panning(browser: Browser, page: Page) -> bool:
    for _ in range(2):
        page.locator('[data-key="zoom-in"]').click()
    page.evaluate(PAN, FRAMES // 2)  # paints what was out of view
    spent = cost(browser, page, lambda: page.evaluate(PAN, FRAMES))
    allowed = FRAMES / (SLOWDOWN * spent.main_thread + spent.elsewhere)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    seen = FRAMES / page.evaluate(PAN, FRAMES)
    print(
        f"panning: one core allows {allowed:.0f} frames a second, from"
        f" {1000 * spent.main_thread / FRAMES:.1f} ms a frame on the main thread and"
        f" {1000 * spent.elsewhere / FRAMES:.1f} ms elsewhere; the least is {LEAST_FRAMES}\n"
        f"panning by the wall clock, slowed {SLOWDOWN} times: {seen:.0f} frames a second"
    )
    return allowed >= LEAST_FRAMES


def main() -> int:
    parser = ArgumentParser(description="Measure the Nemesis map in Chromium.")
    parser.add_argument("--browser", default=shutil.which("chromium"), help="Chromium's path")
    path = parser.parse_args().browser
    record, clutter = crowded()
    print(f"on the map: {clutter}")
    with TemporaryDirectory() as folder, served(Path(folder)) as server, sync_playwright() as it:
        browser = it.chromium.launch(executable_path=path)
        page = open_table(browser, server.port, record)
        met = [at_rest(browser, page), panning(browser, page)]
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
