"""What makes a busy server quick changes no answer."""

import pytest

import gamenight
from gamenight import Match
from gamenight.server.tables.game_cache import shared
from tests.games.nemesis.story import aboard, pilot, scout
from tests.server.conftest import Client, heard


def test_each_faulty_move_gets_its_own_status(sit, server):
    me = sit(Match(gamenight.load("fishy"), seed=1))[0]
    for who, version, action, status in [
        (me.using(None), 1, "dock west", 401),
        (me.using("wrong"), 1, "dock west", 401),
        (Client(server, "nowhere", me.token), 1, "dock west", 404),
        (me, "1", "dock west", 422),
        (me, 1.0, "dock west", 422),
        (me, 1, "dock up", 422),
        (me, 1, "dock west", 200),
        (me, 1, "dock west", 409),
    ]:
        assert who.post("/actions", version=version, action=action).status_code == status


@pytest.mark.parametrize(
    ("media_type", "status"), [("application/json; charset=utf-8", 200), ("text/plain", 422)]
)
def test_a_move_is_read_as_its_content_type_says(sit, server, media_type, status):
    me = sit(Match(gamenight.load("fishy")))[0]
    move, headers = '{"version":1,"action":"dock west"}', me.headers | {"Content-Type": media_type}
    reply = server.http.post(f"{me.path}/actions", content=move, headers=headers)
    assert reply.status_code == status


def test_a_new_name_reaches_a_line_of_the_story_that_is_under_way(sit, server):
    start = aboard(scout(), pilot()).state
    me, other, _ = sit(Match(start.game, position=start.position()))
    me.play("pass", "done")
    me.post("/name", name="Wren").raise_for_status()
    since = me.read()["version"]
    other.play("pass", "done")
    news = me.read(since=since)
    assert "Wren" in str(news["events"])
    server.restart()
    assert me.read(since=since) == news


def test_a_page_arrives_to_what_it_could_ask_for_and_its_cookie_is_renewed(friends):
    _, guest = friends(Match(gamenight.load("fishy")))
    reply = guest.page("/arrival")
    assert reply.json() == {"access": guest.page("/mine").json(), "payloads": [guest.read()]}
    assert guest.device in reply.headers["Set-Cookie"]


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
        table = server.tables.table(server.http.post("/api/tables", json=body).json()["id"])
        with table.held() as live:
            return live.match.game

    usual = game_at()
    assert game_at() is usual
    assert game_at(rules={"die": [1, 6]}).rules["die"] == [1, 6]
    assert game_at(options={"max_turns": 9}).max_turns == 9


def test_a_table_that_is_uploaded_or_read_from_disk_plays_from_the_shared_game(server):
    record = Match(gamenight.load("nemo"), seed=1).record()
    table = server.tables.table(server.http.post("/api/records", json=record).json()["id"])
    for _ in range(2):
        with table.held() as live:
            assert live.match.state.game is live.match.game is shared(gamenight.load("nemo"))
        table.unload()
