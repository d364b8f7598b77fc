import json

import pytest
from websockets.sync.client import connect

from tests.serving import DEVICE, eventually


class Client:
    """One viewer of one table, over real HTTP."""

    def __init__(self, server, table_id, token):
        self.server, self.id, self.token = server, table_id, token
        self.path = f"/api/tables/{table_id}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def get(self, route="", **query):
        return self.server.http.get(self.path + route, headers=self.headers, params=query)

    def post(self, route, **body):
        return self.server.http.post(self.path + route, headers=self.headers, json=body)

    def read(self, **query):
        return self.get(**query).raise_for_status().json()

    def play(self, *actions):
        for action in actions:
            reply = self.post("/actions", version=self.read()["version"], action=action)
            assert reply.status_code == 200, reply.text
        return reply.json()

    def offered(self):
        return [it["action"] for it in self.read()["actions"]]

    def awaited(self):
        """The payload, once this seat is asked or the game is over."""
        return eventually(lambda: (it := self.read()) and (it["actions"] or it["outcome"]) and it)

    def socket(self, **options):
        url = f"ws://127.0.0.1:{self.server.port}{self.path}/socket"
        return connect(url, proxy=None, **options)

    def greet(self, socket, since=0):
        socket.send(json.dumps({"token": self.token, "since": since}))
        return json.loads(socket.recv(30))


@pytest.fixture
def sit(server):
    """Serves a prepared match. Gives a client per seat (None for a bot), then a spectator."""

    def clients(match):
        table = server.seat(match)
        seated = [it and Client(server, table.id, it) for it in table.tokens_of(DEVICE)]
        return [*seated, Client(server, table.id, None)]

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
