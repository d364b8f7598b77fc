"""Every reply and socket message has the shape that the OpenAPI page gives it."""

import json
import re
from pathlib import Path

import httpx
import pytest
from pydantic import BaseModel

from gamenight import Match
from gamenight.server.http import replies, schema
from gamenight.server.http.openapi import REPLIES
from tests.server.conftest import Client, heard

ROOT = Path(__file__).parents[2]
PRIVATE = {"aids", "notes", "changes", "picture", "lesson"}


def check(model, data):
    """Of the right types, with no key missing and none left out of the model."""
    read = model.model_validate_json(json.dumps(data), strict=True)
    public = {key: it for key, it in data.items() if not ("view" in data and key in PRIVATE)}
    if "goes" not in data:  # a record's model keeps none
        assert read.model_dump(by_alias=True, exclude_unset=True) == public


@pytest.fixture
def document(server):
    return server.http.get("/api/openapi.json").json()


@pytest.fixture
def checked(server, document):
    """Checks each reply as it comes, and gives the routes that have succeeded."""
    routes = [
        (verb.upper(), re.sub("{.*?}", "[^/]+", path), it)
        for path, verbs in document["paths"].items()
        for verb, it in verbs.items()
    ]
    done = set()

    def hook(reply: httpx.Response):
        method, path = reply.request.method, reply.request.url.path
        (route,) = [it for verb, form, it in routes if verb == method and re.fullmatch(form, path)]
        shape = route["responses"]["200" if reply.is_success else "default"]
        name = shape["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
        model = REPLIES[route["operationId"]] if reply.is_success else replies.Refusal
        assert model.__name__ == name
        check(model, json.loads(reply.read()))
        done.update([route["operationId"]] * reply.is_success)

    server.http.event_hooks["response"].append(hook)
    return done


def test_every_route_replies_as_described(server, checked, sit):
    wanted = {"game": "nemesis", "seats": ["human", *["open"] * 3], "lobby": True}
    wanted["options"] = {"characters": ["scout", "pilot", "soldier", "captain"]}
    wanted["rules"] = (ROOT / "src/gamenight/games/nemesis/examples/merciful.toml").read_text()
    made = server.http.post("/api/tables", json=wanted).json()
    host = Client(server, made["id"], made["seats"][0]["token"])
    guests = [host.stranger().claim(made["invitation"]) for _ in range(3)]
    guests.pop().post("/leave")
    guests.append(host.stranger().claim(made["invitation"]))
    host.post("/seats/3", player="open")
    host.get("/presence")
    guests[2] = host.stranger().claim(made["invitation"])
    host.post("/name", name="Ann")
    host.post("/start")
    host.post("/preferences", name="interruptions", value="never")
    host.post("/settings", hints=True)
    offer = host.post("/talk", phrase="offer tools for medkit", to=1).json()["talk"][-1]["n"]
    guests[0].post("/talk", phrase="accept", reply_to=offer)
    for line in ({"text": "Hi"}, {"point": "room 6"}, {"claim": "engine 2 working"}, {}):
        host.post("/talk", **line)
    mover = next(it for it in (host, *guests) if it.offered())
    mover.get("/hint")
    mover.post("/undo", version=mover.play("move")["version"])
    for route in ("/phrasebook", "/rules", "/record", "/position"):
        host.get(route)
    guests[0].post("/seats/1/stand-in")
    asked = host.stranger().post("/requests", seat=1).json()["request"]
    host.get("/presence")
    host.post(f"/requests/{asked}", admit=True)
    guests[0].post("/return")
    guests[0].post("/withdraw")
    guests[1].post("/forget")
    host.read()
    host.delete()

    over = Match.load(ROOT / "tests/fixtures/v1/fishy-finished.json").record()
    opened = server.http.post("/api/records", json=over).json()
    reader = Client(server, opened["id"], None)
    for route in ("/record", "/position", "/replay", "/replay/1", "/review", ""):
        reader.get(route)
    reader.post("/again", seat=0)
    reader.post("/rematch")
    alone, *_ = sit(Match(Match.from_record(over).game, ["human", "casual"], seed=1))
    alone.post("/seats/0/stand-in")
    alone.post("/finish")
    server.http.get("/api/health")
    assert checked == set(REPLIES)


def test_the_socket_sends_what_is_described(create):
    player, *_ = create("fishy", "human", "human")
    with player.socket() as socket:
        messages = [player.greet(socket, presence=True), heard(socket)]
    with player.socket() as socket:
        messages.append(player.using("wrong").greet(socket))
    for message in messages:
        check(replies.SocketMessage, message)
    kinds = [type(replies.SocketMessage.model_validate(it).root) for it in messages]
    assert kinds == [replies.Payload, replies.PresenceMessage, replies.Refusal]


def test_each_reference_leads_to_one_schema(document):
    named = set(re.findall(r'"#/components/schemas/(\w+)"', json.dumps(document)))
    assert named == set(document["components"]["schemas"]) >= {"Hello", "SocketMessage"}
    requests, answers = (
        {
            name
            for name, it in vars(module).items()
            if isinstance(it, type) and issubclass(it, BaseModel)
        }
        for module in (schema, replies)
    )
    assert not requests & answers
