import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

from gamenight.server.http import code
from tests.journeys.drivers import Firefox, WebKit
from tests.journeys.player import SIZES, Player


@pytest.fixture(scope="session", autouse=True)
def _recording(tmp_path_factory):
    """The server sends a copy of the pages, whose first script starts with the recorder."""
    web = shutil.copytree(code.WEB, tmp_path_factory.mktemp("pages") / "web")
    first, recorder = web / "start.es5.js", Path(__file__).with_name("recorder.js")
    first.write_bytes(recorder.read_bytes() + first.read_bytes())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(code, "WEB", web)
        yield


@pytest.fixture(params=[Firefox, WebKit])
def engine(request):
    return request.param


@pytest.fixture(params=SIZES)
def size(request):
    return request.param


@pytest.fixture
def arrive(engine, server, tmp_path_factory):
    """Starts a browser at an address. Any script error in it fails the test."""
    players = []
    with ExitStack() as stack:

        def start(size, url=server.url):
            players.append(Player(engine(stack, tmp_path_factory.mktemp("home")), size))
            players[-1].browser.go(url)
            return players[-1]

        yield start
        assert [error for player in players for error in player.errors()] == []
