"""Checks that the gamenight installed for this Python serves its pages and whole games.

Run it with the Python of an ordinary, not editable, install. It speaks only the HTTP contract.
"""

import json
import re
import subprocess
import sysconfig
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import gamenight
from gamenight.core import registry
from gamenight.core.definition import components

SOURCE = Path(__file__).resolve().parents[1] / "src" / "gamenight"
COMMAND = Path(sysconfig.get_path("scripts"), "gamenight")
PATIENCE = 300  # seconds, after which a stuck server is killed
MOST_REQUESTS = 20_000
_opener = build_opener(ProxyHandler({}))


@contextmanager
def server() -> Iterator[str]:
    """The installed command, started in an empty folder. Gives its address."""
    command = [str(COMMAND), "serve", "--no-browser", "--port", "0", "--data", "data"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process,
    ):
        watchdog = threading.Timer(PATIENCE, process.kill)
        watchdog.start()
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in process.stdout or ())
            address = next(filter(None, found), None)
            assert address, "The server ended without giving its address."
            yield address[0]
        finally:
            process.terminate()
            process.wait()
            watchdog.cancel()


def fetch(url: str, body: object = None, token: str = "") -> tuple[str, bytes]:
    """The reply's media type and content."""
    request = Request(url)
    if body is not None:
        request.data = json.dumps(body).encode()
        request.add_header("Content-Type", "application/json")
    if token:
        request.add_header("Authorization", f"Bearer {token}")
    try:
        with _opener.open(request, timeout=PATIENCE) as reply:
            return reply.headers.get_content_type(), reply.read()
    except HTTPError as error:
        raise SystemExit(f"{url} gave {error.code}: {error.read()!r}") from None


def call(url: str, body: object = None, token: str = "") -> Any:
    return json.loads(fetch(url, body, token)[1])


def check_files(url: str, folder: Path) -> int:
    """Every file of the checkout's folder must be served as it is. Returns how many there are."""
    paths = [path for path in folder.rglob("[!.]*") if path.is_file()]
    assert paths, f"{folder} has no files."
    for path in paths:
        kind, content = fetch(f"{url}/{path.relative_to(folder).as_posix()}")
        assert content == path.read_bytes(), f"{path} is served with other content."
        assert path.suffix != ".js" or kind == "text/javascript", f"{path} is served as {kind}."
    return len(paths)


def play(address: str, name: str) -> Any:
    """Take random steps against the game's default bot, and return the outcome."""
    game, rng = gamenight.load(name), Random()
    seats = ["human"] + [game.default_bot] * (game.players - 1)
    table = call(f"{address}/api/tables", {"game": name, "options": {}, "seats": seats})
    url, token = f"{address}/api/tables/{table['id']}", table["seats"][0]["token"]
    seen = call(url, token=token)
    for _ in range(MOST_REQUESTS):
        if seen["outcome"]:
            assert call(f"{url}/record", token=token)["game"] == name
            return seen["outcome"]
        if seen["actions"]:
            move = {"version": seen["version"], "action": rng.choice(seen["actions"])["action"]}
            seen = call(f"{url}/actions", move, token)
        else:
            time.sleep(0.01)  # bots move in the background
            seen = call(f"{url}?since={seen['version']}", token=token)
    raise SystemExit(f"{name} had not ended after {MOST_REQUESTS} requests.")


def main() -> None:
    installed = Path(gamenight.__file__).resolve().parent
    assert installed != SOURCE, "This Python runs the checkout, not an install."
    names = sorted(path.parent.name for path in SOURCE.glob("games/*/__init__.py"))
    assert names == registry.game_names(), f"Installed are {registry.game_names()}, not {names}."
    print(f"Checking {installed}")
    with server() as address:
        kind, home = fetch(f"{address}/")
        assert kind == "text/html"
        assert all(f'data-game="{name}"'.encode() in home for name in names)
        print(f"  the page and {check_files(f'{address}/web', SOURCE / 'web')} files")
        for name in names:
            examples = components.examples(gamenight.load(name).folder())
            assert examples, f"{name} is installed without its example house rules."
            table = SOURCE / "games" / name / "web"
            count = check_files(f"{address}/games/{name}", table) if table.exists() else 0
            print(f"  {name}: {count} files; a game ended with {play(address, name)['reason']!r}")


if __name__ == "__main__":
    main()
