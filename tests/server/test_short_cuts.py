"""What makes a busy server quick changes no answer."""

import json

import gamenight
from gamenight import Match
from gamenight.server.shelf import shared
from tests.server.conftest import Client, heard


def test_a_move_is_answered_alike_by_the_short_way_and_by_its_route(sit, server):
    def replies(content_type):
        me = sit(Match(gamenight.load("fishy"), seed=1))[0]
        for who, version, action in [
            (me.using(None), 1, "dock west"),
            (me.using("wrong"), 1, "dock west"),
            (Client(server, "nowhere", me.token), 1, "dock west"),
            (me, "1", "dock west"),
            (me, 1.0, "dock west"),
            (me, 1, "dock up"),
            (me, 1, "dock west"),
            (me, 1, "dock west"),
        ]:
            reply = server.http.post(
                f"{who.path}/actions",
                content=json.dumps({"version": version, "action": action}),
                headers={**who.headers, "Content-Type": content_type},
            )
            headers = {name: it for name, it in reply.headers.items() if name != "date"}
            yield reply.status_code, headers, reply.text.replace(me.id, "")

    short, long = (list(replies(f"application/json{it}")) for it in ("", "; charset=utf-8"))
    assert short == long
    assert [status for status, _, _ in short] == [401, 401, 404, 422, 422, 422, 200, 409]


def test_a_payload_that_was_encoded_is_not_sent_again_after_a_change(sit):
    me, other, _ = sit(Match(gamenight.load("fishy")))
    with me.socket() as socket:
        me.greet(socket)
        assert me.play("dock west") == heard(socket) == me.read(since=1)
        other.play("dock east")
        assert me.read(since=1)["view"]["docks"] == ["west", "east"]
        assert other.read(since=1)["seat"] == 1


def test_only_tables_with_the_same_rules_share_a_game(server):
    def game_at(**wishes):
        body = {"game": "fishy", "seats": ["human"] * 2, **wishes}
        table = server.hall.table(server.http.post("/api/tables", json=body).json()["id"])
        with table.held() as sitting:
            return sitting.match.game

    usual = game_at()
    assert game_at() is usual
    assert game_at(rules={"die": [1, 6]}).rules["die"] == [1, 6]
    assert game_at(options={"max_turns": 9}).max_turns == 9


def test_a_table_that_is_uploaded_or_read_from_disk_plays_from_the_shared_game(server):
    record = Match(gamenight.load("nemo"), seed=1).record()
    table = server.hall.table(server.http.post("/api/records", json=record).json()["id"])
    for _ in range(2):
        with table.held() as sitting:
            assert sitting.match.state.game is sitting.match.game is shared(gamenight.load("nemo"))
        table.unload()
