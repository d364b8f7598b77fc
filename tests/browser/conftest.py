import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import Visitor
from tests.serving import Server

NO_BROWSER = (
    "No browser was found. Install Chromium or Chrome (on Debian: apt install chromium), or run"
    " `python -m playwright install chromium` in .venv, or set GAMENIGHT_BROWSER to its path."
)
COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "msedge")
INSTALLED_AT = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
# This replaces Playwright's own list, so all but the first three repeat what matters of that.
FEATURES_OFF = (
    # Even a headless window loads the address bar's pop-ups, which cost more than most tests.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "SpareRendererForSitePerProcess",
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
)
SWITCHES = [
    "--disable-quic",
    "--window-size=100,200",
    f"--disable-features={','.join(FEATURES_OFF)}",
]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        found = [*map(shutil.which, COMMANDS), *INSTALLED_AT, playwright.chromium.executable_path]
        if chosen := os.environ.get("GAMENIGHT_BROWSER"):
            found = [chosen]
        path = next((it for it in found if it and Path(it).is_file()), None)
        if path is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
        chromium = playwright.chromium.launch(executable_path=path, args=SWITCHES)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def _ports():
    return [0]


@pytest.fixture
def server(tmp_path, _ports):
    """A new one, but at the last one's address, so that a tab can keep the files that it has."""
    running = Server(tmp_path / "data", _ports[-1])
    _ports.append(running.port)
    yield running
    running.close()


@pytest.fixture
def visit(browser, server):
    """Opens browsers on the server. Any error in a console fails the test."""
    visitors = []

    def open_browser(size="desktop", **choices):
        visitors.append(Visitor(browser, server, size, **choices))
        return visitors[-1]

    yield open_browser
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.leave()
    assert errors == []
