"""Times a first visit on a slow tablet, beside another checkout.

python -m benchmarks.page_load OTHER_CHECKOUT [--visits 7] [--browser chromium]
"""

import shutil
from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Final

from playwright.sync_api import Browser, sync_playwright

from benchmarks.served import served

CPU_SLOWER: Final = 4
WIFI: Final = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": 10e6 / 8,
}
# A page is usable once it has drawn this.
USABLE: Final = {"home": ".box button.primary:enabled", "Nemesis table": '[data-action="pass"]'}
_TABLE: Final = {"game": "nemesis", "options": {"characters": ["scout"]}, "seats": ["human"]}
_TIMER: Final = """
  window.usable = new Promise((done) => {
    const look = () => document.querySelector(`%s`)
      ? requestAnimationFrame(() => setTimeout(() => done(performance.now())))
      : setTimeout(look, 10);
    look();
  });"""


def visit(browser: Browser, port: int, page_name: str) -> tuple[float, int]:
    """Milliseconds until it is usable with an empty cache, and the number of requests."""
    context = browser.new_context(
        base_url=f"http://127.0.0.1:{port}", viewport={"width": 1024, "height": 768}
    )
    address = "/"
    if page_name != "home":
        address = f"/table/{context.request.post('/api/tables', data=_TABLE).json()['id']}"
    page = context.new_page()
    page.add_init_script(_TIMER % USABLE[page_name])
    devtools = context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWER})
    devtools.send("Network.emulateNetworkConditions", WIFI)
    page.goto(address, wait_until="commit")
    took = page.evaluate("window.usable")
    requests = page.evaluate("performance.getEntriesByType('resource').length")
    context.close()
    return took, requests


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    parser.add_argument("--visits", type=int, default=7)
    parser.add_argument("--browser", default="chromium")
    wanted = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        served(Path(folder, "here")) as here,
        served(Path(folder, "other"), wanted.other) as other,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which(wanted.browser))
        for name in USABLE:
            # In turns, so that both meet the same machine. The first pair warms the servers.
            pairs = [
                [visit(browser, it.port, name) for it in (here, other)]
                for _ in range(wanted.visits + 1)
            ]
            ours, theirs = (median(pair[side][0] for pair in pairs[1:]) for side in (0, 1))
            print(
                f"{name}: {ours:.0f} ms and {pairs[0][0][1]} requests here,"
                f" {theirs:.0f} ms and {pairs[0][1][1]} there: {theirs / ours:.1f} times sooner"
            )


if __name__ == "__main__":
    main()
