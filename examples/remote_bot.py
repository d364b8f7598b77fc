"""Plays a seat at any table, at random. Give it the invitation link from the lobby."""

import json
import random
import sys
from typing import Any
from urllib.request import Request, urlopen

from websockets.sync.client import connect

link, _, invitation = sys.argv[1].partition("#")
table = link.replace("/join/", "/api/tables/")


def post(route: str, body: object, token: str = "") -> Any:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    with urlopen(Request(f"{table}/{route}", json.dumps(body).encode(), headers)) as reply:
        return json.load(reply)


token = post("claims", {"invitation": invitation, "name": "Remote bot"})["token"]
with connect(f"ws{table.removeprefix('http')}/socket") as socket:
    socket.send(json.dumps({"token": token}))
    version = 0
    while not (payload := json.loads(socket.recv()))["outcome"]:
        if payload["actions"] and payload["version"] >= version:  # else it crossed our last move
            action = random.choice(payload["actions"])["action"]
            move = {"version": payload["version"], "action": action}
            version = post("actions", move, token)["version"]
# In UTF-8, since a name may not fit the encoding that Windows gives to redirected output.
sys.stdout.buffer.write(f"{payload['outcome']['sentence']}\n".encode())
