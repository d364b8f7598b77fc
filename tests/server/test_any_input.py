"""Whatever is sent, the answer is a refusal or a result: never a 500 or a traceback.

The cases are the same each time. GAMENIGHT_EXAMPLES=5000 tries more.
"""

import json
import os
from copy import deepcopy
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

import gamenight
from gamenight import GamenightError, Match
from gamenight.core import registry
from gamenight.core.chance import WAIT
from gamenight.server import limits
from tests.server.conftest import Client
from tests.serving import DEVICE

V1 = Path(__file__).parents[1] / "fixtures" / "v1"
EXAMPLES = int(os.environ.get("GAMENIGHT_EXAMPLES", "100"))
WORDS = ["", "open", "human", "casual", "nemesis", "pass", "room 6", "\ud800", "\0", "9" * 5000]
SCALARS = st.one_of(
    st.integers(-2, 8),
    st.sampled_from([None, True, False, 2**63, -(10**30), 0.5, float("inf"), *WORDS]),
    st.text(max_size=5),
)
JUNK = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner),
    max_leaves=4,
)
BODIES = {
    "create_table": {
        "game": "nemesis",
        "options": {"mode": "coop"},
        "seats": [{"name": "A"}, "open"],
        "rules": {"hand": 4, "pods": [1, 2, 3, 4, 4], "tracks": {"time": 9}},
    },
    "act": {"version": 1, "action": "pass"},
    "undo": {"version": 1},
    "prefer": {"name": "interruptions", "value": "never"},
    "change_settings": {"hints": False},
    "say": {"text": "Hi", "point": None, "claim": None},
    "claim_seat": {"invitation": "", "name": "Frog", "seat": 1},
    "rename": {"name": "Toad"},
    "reseat": {"player": "open"},
    "start": {"bot": "casual"},
    "stand_in": {"bot": "casual"},
    "again": {"seat": 1, "go": 2, "invite": False},
    "lessons": {"game": "fishy"},
    "rule-check": {"game": "nemo", "options": {"players": 2}, "rules": "hand = 4"},
    "saved-rules": {"game": "nemo", "name": "Our box", "text": "hand = 4", "shared": False},
    "qr": {"text": "http://localhost/"},
}


def examples(share):
    checks = [HealthCheck.function_scoped_fixture, HealthCheck.too_slow]
    count = int(EXAMPLES * share)
    return settings(max_examples=count, database=None, suppress_health_check=checks)


def places(value):
    """Every (container, key) in a JSON value."""
    keys = range(len(value)) if isinstance(value, list) else value if type(value) is dict else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def damage(data, value):
    """Removes a part, or puts junk or a copy of another part in its place."""
    if found := list(places(value)):
        rng = data.draw(st.randoms(use_true_random=True))
        holder, key = rng.choice(found)
        alike = [it[at] for it, at in found if type(it[at]) is type(holder[key])]
        if (way := rng.random()) < 0.1:
            del holder[key]
        else:
            holder[key] = deepcopy(rng.choice(alike)) if way < 0.6 else data.draw(JUNK)


@pytest.fixture
def quiet(server, caplog):
    """A check of a reply, and that nothing has been logged."""

    def check(reply):
        assert reply.status_code < 500, reply.text
        assert reply.is_success or isinstance(reply.json()["detail"], str)
        assert caplog.text == ""
        return reply

    return check


@pytest.fixture
def targets(server, monkeypatch):
    """Every route, and tables at each stage with their tokens and invitations."""
    monkeypatch.setattr(limits, "TALK", limits.Rate(10**6, 1))
    paths = server.http.get("/api/openapi.json").json()["paths"]
    routes = [(verb, path, it["operationId"]) for path in paths for verb, it in paths[path].items()]
    routes += [
        ("post", f"/api/_page/{it}", it)
        for it in ("lessons", "qr", "rule-check", "rule-text", "saved-rules")
    ]
    for name in ("mine", "arrival", "opening", "game", "keep"):
        routes.append(
            ("post" if name == "keep" else "get", f"/api/_page/tables/{{table_id}}/{name}", "")
        )
    tables = [
        server.tables.open(Match(gamenight.load("nemesis"), chance=WAIT), DEVICE, [1], False),
        server.tables.open(Match(gamenight.load("nemesis"), seed=0), DEVICE),
        server.tables.open(Match.load(V1 / "fishy-finished.json"), DEVICE),
    ]
    return routes, [(it.id, it.tokens_of(DEVICE)[0], invitation) for it, invitation in tables]


@seed(1)
@examples(2)
@given(st.data())
def test_any_request(server, targets, quiet, data):
    verb, path, name = data.draw(st.sampled_from(targets[0]))
    table, token, invitation = data.draw(st.sampled_from(targets[1]))
    part = st.one_of(st.integers(0, 2), SCALARS).map(lambda it: quote(repr(it)[:99], safe=""))
    path = path.format(
        table_id=table, seat=data.draw(part), frame=data.draw(part), number=data.draw(part)
    )
    query = data.draw(
        st.dictionaries(st.sampled_from(["since", "seat", "revealed", "go", "step"]), part)
    )
    token = data.draw(st.sampled_from([token, token, token, None, "wrong"]))
    # Not as the host or the seat where that would leave nothing to ask of the table.
    device = "junk" if name in ("delete_table", "start", "forget") else DEVICE
    is_final = name in ("delete_table", "start", "leave", "withdraw_links")
    headers = Client(server, table, None if is_final else token, device).headers
    body = deepcopy(BODIES.get(name, {})) | ({"invitation": invitation} if "claim" in name else {})
    for _ in range(data.draw(st.integers(0, 2))):
        damage(data, body)
    content = data.draw(st.one_of(*[st.just(json.dumps(body))] * 5, st.binary(max_size=9)))
    headers["Content-Type"] = "application/json"
    quiet(server.http.request(verb, path, params=query, headers=headers, content=content))


@seed(1)
@examples(0.2)
@given(st.data())
def test_any_greeting(server, targets, caplog, quiet, data):
    table, token, _ = targets[1][1]
    hello = {"token": token, "since": 0, "presence": True}
    damage(data, hello)
    with Client(server, table, None).socket() as socket:
        socket.send(json.dumps(hello))
        assert {"detail", "version"} & json.loads(socket.recv(30)).keys()
    assert caplog.text == ""


@pytest.mark.parametrize("game", registry.game_names())
@seed(1)
@examples(0.25)
@given(st.data())
def test_any_record(server, quiet, game, data):
    stage = data.draw(st.sampled_from(["finished", "half-made"]))
    record = json.loads((V1 / f"{game}-{stage}.json").read_text(encoding="utf-8"))
    goes = record["goes"] = record["goes"][data.draw(st.sampled_from([slice(-3, None), slice(2)]))]
    parts = [record, record["options"], record["rules"], goes[-1], goes[-2], goes[-2]["steps"]]
    damage(data, data.draw(st.sampled_from(parts)))
    try:
        match = Match.from_record(record)
        match.log(), match.result()
    except GamenightError:
        pass
    reply = quiet(server.http.post("/api/records", content=json.dumps(record)))
    if reply.is_success:
        seats = [it["token"] for it in reply.json()["seats"] if it]
        for client in [Client(server, reply.json()["id"], it) for it in (*seats, None)]:
            for action in quiet(client.get()).json()["actions"][:1]:
                quiet(
                    client.post(
                        "/actions", version=client.read()["version"], action=action["action"]
                    )
                )
        for frame in range(min(3, quiet(client.get("/replay")).json().get("frames", 0))):
            quiet(client.get(f"/replay/{frame}", seat=0, revealed=True))
        quiet(client.get("/record"))
