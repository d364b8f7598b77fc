import json
import secrets

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from gamenight.server.http.auth import DEVICE_COOKIE
from gamenight.server.storage import database
from tests.serving import DEVICE, eventually

LATEST = 10**6  # as `since`, it spares the server the log


class Client:
    """One viewer of one table, over real HTTP. With a `device`, it has a cookie of its own."""

    def __init__(self, server, table_id, token, device=None):
        self.server, self.id, self.token, self.device = server, table_id, token, device
        self.path = f"/api/tables/{table_id}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}
        if device:
            self.headers["Cookie"] = f"{DEVICE_COOKIE}={device}"

    def stranger(self, token=None):
        """Somebody else at this table, on another device."""
        return Client(self.server, self.id, token, secrets.token_hex(16))

    def using(self, token):
        return Client(self.server, self.id, token, self.device)

    def at(self, table_id):
        return Client(self.server, table_id, self.token, self.device)

    def claim(self, invitation, **wishes):
        reply = self.post("/claims", invitation=invitation, **wishes).raise_for_status()
        return self.using(reply.json()["token"])

    def page(self, route, method="GET"):
        path = f"/api/_page/tables/{self.id}{route}"
        return self.server.http.request(method, path, headers=self.headers)

    def tokens(self):
        return [seat["token"] for seat in self.page("/mine").json()["seats"]]

    def home(self):
        return self.server.http.get("/api/_page/tables", headers=self.headers).json()

    def delete(self):
        return self.server.http.delete(self.path, headers=self.headers)

    def get(self, route="", **query):
        return self.server.http.get(self.path + route, headers=self.headers, params=query)

    def post(self, route, **body):
        return self.server.http.post(self.path + route, headers=self.headers, json=body)

    def read(self, **query):
        return self.get(**query).raise_for_status().json()

    def play(self, *actions):
        for action in actions:
            reply = self.post("/actions", version=self.read(since=LATEST)["version"], action=action)
            assert reply.status_code == 200, reply.text
        return reply.json()

    def offered(self):
        return [it["action"] for it in self.read(since=LATEST)["actions"]]

    def awaited(self, **query):
        """The payload, once this seat is asked or the game is over."""
        eventually(lambda: (it := self.read(since=LATEST))["actions"] or it["outcome"])
        return self.read(**query)

    def socket(self, **options):
        url = f"ws://127.0.0.1:{self.server.port}{self.path}/socket"
        return connect(url, proxy=None, **options)

    def greet(self, socket, since=0, **more):
        socket.send(json.dumps({"token": self.token, "since": since, **more}))
        return heard(socket)


def heard(socket):
    return json.loads(socket.recv(30))


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            socket.recv(30)
    return closed.value.rcvd.code


@pytest.fixture(autouse=True)
def _no_syncs(monkeypatch):
    """Only a power cut could tell. A server in a process of its own still waits for the disk."""
    monkeypatch.setattr(database, "_DURABLE", "PRAGMA synchronous=OFF")


@pytest.fixture
def sit(server):
    """Serves a prepared match. Gives a client per seat (None for a bot), then a spectator.

    The spectator is on the device that made the table, and so is its host.
    """

    def clients(match):
        table = server.seat(match)
        seated = [it and Client(server, table.id, it) for it in table.tokens_of(DEVICE)]
        return [*seated, Client(server, table.id, None, DEVICE)]

    return clients


@pytest.fixture
def friends(server):
    """Serves a prepared match. Gives its host in seat 0, and Wren in seat 1 on another device."""

    def clients(match, started=True):
        table, invitation = server.tables.open(match, DEVICE, [1], started)
        host = Client(server, table.id, table.tokens_of(DEVICE)[0], DEVICE)
        return host, host.stranger().claim(invitation, name="Wren")

    return clients


@pytest.fixture
def create(server):
    """As `sit`, for a table that is created over HTTP."""

    def clients(game, *seats, **options):
        body = {"game": game, "seats": seats, "options": options}
        table = server.http.post("/api/tables", json=body).raise_for_status().json()
        seated = [it and Client(server, table["id"], it["token"]) for it in table["seats"]]
        return [*seated, Client(server, table["id"], None)]

    return clients
