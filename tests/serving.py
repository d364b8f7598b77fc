"""A real server on loopback, in a thread, with its registry within the tests' reach."""

import threading
import time
from contextlib import suppress

import httpx

from gamenight.server.bots.workers import Workers
from gamenight.server.http import listening
from gamenight.server.network.addresses import Addresses, listen_near
from gamenight.server.network.owner import Owner
from gamenight.server.table_registry import TableRegistry

DEVICE = "0123456789abcdef" * 2
LAN = "127.0.0.2"  # stands for a real network, on which no test listens
WORKERS = Workers(2)  # shared, since each takes a while to start


def eventually(probe, seconds=30):
    """The probe's first true value. The limit only stops a hang; it measures nothing."""
    deadline, pause = time.monotonic() + seconds, 0.001
    while not (value := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
        pause = min(2 * pause, 0.01)
    return value


class Server:
    """Everybody is its guest, `http` too, until they show the owner's cookie."""

    def __init__(self, folder, port=0):
        self.folder = folder
        self.port = port
        self.bot_pause = 0
        self.public_url = None
        self.lan = [LAN]
        self.start()
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30, verify=False)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def owner_cookie(self):
        """As Playwright takes it."""
        name, key = self.owner.cookie_name, self.owner.key
        return {"name": name, "value": key, "domain": "127.0.0.1", "path": "/api"}

    def as_owner(self, headers=None):
        """Those headers, with the owner's cookie added to any other."""
        headers = dict(headers or {})
        cookies = [headers.get("Cookie"), f"{self.owner.cookie_name}={self.owner.key}"]
        return headers | {"Cookie": "; ".join(filter(None, cookies))}

    def become_owner(self):
        """Makes `http` the owner, in each request that has no Cookie header of its own."""
        self.http.post("/api/_page/owner", json={"key": self.owner.key}).raise_for_status()

    def start(self):
        self.listener = listen_near("127.0.0.1", self.port)
        self.port = self.listener.getsockname()[1]
        self.tables = TableRegistry(self.folder, self.bot_pause, WORKERS)
        self.owner = Owner(self.folder)
        addresses = Addresses("127.0.0.1", self.port, self.public_url, lambda: self.lan)
        self._server = listening.Server(self.tables, addresses, self.owner)
        # Or it could close an idle connection just as a slow test uses that again.
        self._server.config.timeout_keep_alive = 3600
        self._thread = threading.Thread(target=self._server.run, args=([self.listener],))
        self._thread.start()
        eventually(lambda: self._server.started)

    def stop(self):
        loop = self._server.servers[0].get_loop()
        self._server.should_exit = True
        # Uvicorn sleeps for 0.1 s before it notices, and again after. Its clock skips those.
        for tenths in range(1, 5):
            loop.time = lambda ahead=tenths / 10: time.monotonic() + ahead
            with suppress(RuntimeError):  # it has stopped
                loop.call_soon_threadsafe(int)
            self._thread.join(0.005)
        self._thread.join()
        self.listener.close()
        self.tables.close()

    def restart(self):
        self.stop()
        self.start()

    def close(self):
        self.http.close()
        self.stop()

    def seat(self, match):
        """Serves a prepared match, whose human seats are DEVICE's. A seed fixes its dice."""
        table, _ = self.tables.open(match, DEVICE)
        return table
