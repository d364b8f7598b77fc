"""A request that is sent again, because its reply was lost, applies once."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import httpx
import pytest

import gamenight
from gamenight import Match
from gamenight.core.chance import WAIT
from tests.serving import DEVICE
from tests.test_stored_formats import V1


def repeated(server, path, token=None, key=None, **sent):
    """The one reply to three of a request: two at once, and one after a restart. No cookies."""
    headers = {"Idempotency-Key": key or str(uuid4())}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}

    def send(_):
        reply = httpx.post(
            server.url + path, headers=headers, trust_env=False, verify=False, timeout=30, **sent
        )
        return {**reply.raise_for_status().json(), "talk": None}

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(send, range(2))
    server.restart()
    assert first == second == send(2)
    return first


@pytest.mark.parametrize(
    ("path", "sent"),
    [
        ("/api/tables", {"json": {"game": "fishy", "seats": ["human", "open"]}}),
        ("/api/records", {"content": (V1 / "fishy-half-made.json").read_bytes()}),
        ("/api/_page/lessons", {"json": {"game": "nemesis"}}),
    ],
    ids=["table", "record", "lesson"],
)
def test_making_a_table(server, path, sent):
    repeated(server, path, **sent)
    assert server.tables.store.count() == 1


def test_the_lobby_talk_and_withdrawing(server):
    match = Match(gamenight.load("fishy", players=4), chance=WAIT)
    table, invitation = server.tables.open(match, DEVICE, [1, 2, 3], started=False)
    path, host = f"/api/tables/{table.id}", table.tokens_of(DEVICE)[0]
    guest = repeated(server, f"{path}/claims", json={"invitation": invitation})["token"]
    repeated(server, f"{path}/seats/2", host, json={"player": "random"})
    for token, text in [(guest, "Hi"), (guest, "Ho"), (host, "Hi")]:
        repeated(server, f"{path}/talk", token, "one key for all three", json={"text": text})
    guest = repeated(server, f"{path}/withdraw", guest)["token"]
    repeated(server, f"{path}/start", host)
    now = server.http.get(path, headers={"Authorization": f"Bearer {guest}"}).json()
    assert [it["player"] for it in now["seats"]] == ["human", "human", "random", "casual"]
    assert [it["text"][:12] for it in now["talk"]] == ["Hi", "Ho", "Hi", "Player 2 has"]


def test_a_refused_request_can_be_tried_again_and_a_short_key_is_refused(friends, server):
    host, _ = friends(Match(gamenight.load("fishy"), chance=WAIT), started=False)
    host.headers["Idempotency-Key"] = "1"
    assert host.post("/talk", text="Hi").status_code == 422
    host.headers["Idempotency-Key"] = str(uuid4())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("gamenight.server.limits.TALK_PER_SEAT", 0)
        assert host.post("/talk", text="Hi").status_code == 413
    assert host.post("/talk", text="Hi").json()["talk"][0]["text"] == "Hi"
