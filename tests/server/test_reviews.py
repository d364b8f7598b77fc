"""Reviews at a served table, and playing a finished game again."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import gamenight
from gamenight import Match
from gamenight.core.players.bot_spec import BotSpec
from gamenight.core.players.seats import Seat
from gamenight.server import limits
from gamenight.server.bots import reviews, workers
from gamenight.server.bots.workers import BotFailure
from tests.finished import finished, one_step_short
from tests.server.conftest import Client
from tests.serving import DEVICE, WORKERS, eventually


def whole(client, **query):
    def probe():
        reply = client.get("/review", **query).raise_for_status().json()
        return reply["progress"] == 1 and reply["review"]

    return eventually(probe, 120)


@pytest.fixture
def worker(server, monkeypatch):
    """Stands for the workers. A graph is real, and the rest stays half done."""

    class Worker:
        closed, fault = False, None

        def run_in_pieces(self, task, arguments, seconds, progress):
            if self.fault:
                raise self.fault
            if task is reviews._graph:
                return task(*arguments)
            while True:
                progress(0.5)  # which raises once the server stops
                time.sleep(0.01)

    monkeypatch.setattr(reviews, "pause", lambda: None)
    monkeypatch.setattr(server.tables.reviews, "_workers", Worker())
    return server.tables.reviews._workers


def test_the_review_is_that_of_the_match_and_is_kept(sit, server):
    match = finished("fishy", ["human", "gentle"], seed=1, max_turns=8)
    *_, watcher = sit(match)
    assert watcher.get("/review").json() == {"progress": 0, "review": None}
    assert whole(watcher) == json.loads(json.dumps(match.review()))
    assert (whole(watcher)["child"], whole(watcher)["mistakes"]) == (True, [])
    server.restart()
    assert watcher.get("/review", child=False).json()["review"]["mistakes"]
    assert watcher.delete().status_code == 200
    assert watcher.get("/review").status_code == 404


@pytest.mark.lengthy
def test_it_is_the_same_when_bots_think_between_its_pieces(sit, monkeypatch):
    monkeypatch.setattr(workers, "PATIENCE_SECONDS", -3600)
    match = Match(gamenight.load("nemesis", players=2, max_turns=3), ["casual"] * 2, seed=1)
    match.play_bots()
    client, halfway = sit(match)[-1], match.play_on(len(match.goes) // 2, 0, ["human", "human"])
    expert = BotSpec("expert", match.game.bots()["expert"])
    question = expert, 0, halfway.perspective(halfway.state.asked_seats()[0])
    while (reply := client.get("/review").raise_for_status().json())["progress"] < 1:
        # With the first worker busy, the thought goes to the review's.
        with ThreadPoolExecutor(2) as threads:
            threads.submit(WORKERS.run, time.sleep, (0.05,), 60)
            threads.submit(WORKERS.think, *question, 60).result()
    assert reply["review"] == json.loads(json.dumps(match.review()))


@pytest.mark.parametrize("game", ["fishy", "nemo", "nemesis"])
def test_nothing_is_made_of_a_live_game(sit, game):
    first, _, watcher = sit(one_step_short(finished(game, ["human", "human"])))
    for client in (first, watcher):
        assert client.get("/review").status_code == 403
        assert client.get("/review", child=True).status_code == 403
        assert client.post("/again", seat=0).status_code == 403
        assert client.post("/again", seat=0, go=0).status_code == 403


def test_graphs_come_first_and_play_goes_on_meanwhile(sit, create, worker):
    first, second = (sit(finished("fishy", ["human", "casual"]))[0] for _ in range(2))
    eventually(lambda: first.get("/review").json()["progress"] == 0.5)
    early = eventually(lambda: second.get("/review").json()["review"])
    assert early["points"]
    assert "mistakes" not in early
    player, *_ = create("fishy", "human", "casual")
    player.play("dock south")
    assert player.awaited()["actions"]
    assert player.get("/hint").status_code == 200
    assert [it.get("/review").json()["progress"] for it in (first, second)] == [0.5, 0]


def test_a_failure_is_told_once_and_then_tried_again(sit, worker, caplog):
    client, *_ = sit(finished("fishy", ["human", "casual"]))
    worker.fault = BotFailure("took more than 300 s")
    eventually(lambda: client.get("/review").status_code == 503)
    assert "took more than 300 s" in caplog.text
    worker.fault = None
    assert eventually(lambda: client.get("/review").json()["review"])["points"]


@pytest.mark.parametrize("limit", ["at once", "rate"])
def test_guests_can_ask_for_only_so_many(server, sit, worker, monkeypatch, limit):
    allowed = 2 if limit == "at once" else limits.REVIEWS.burst
    monkeypatch.setattr(limits, "REVIEWS_AT_ONCE", 2 if limit == "at once" else 99)
    record = finished("fishy", ["human", "casual"]).record()
    paths = [f"{sit(Match.from_record(record))[0].path}/review" for _ in range(allowed + 1)]
    proxied = {"X-Forwarded-For": "192.0.2.1"}
    statuses = [server.http.get(it, headers=proxied).status_code for it in [*paths, paths[0]]]
    assert statuses == [200] * allowed + [429, 200]
    assert server.http.get(paths[-1], headers=server.as_owner()).status_code == 200


def test_a_frame_offers_what_a_seat_could_do_at_a_step_within_it(sit):
    match = finished("nemesis", ["human", "casual"])
    watcher = sit(match)[-1]
    moments = watcher.get("/replay").json()["moments"]
    choices = [
        (go, step, it)
        for go, each in enumerate(match.goes)
        for step, it in enumerate(each.entries)
        if it.seat == 0
    ]
    for go, step, entry in choices:
        frame = max(n for n, it in enumerate(moments) if it <= [go, step])
        shown = watcher.get(f"/replay/{frame}", seat=0, go=go, step=step).json()
        assert entry.action in [it["action"] for it in shown["actions"]]
    for go, step in [choices[-1][:2], (0, -1), (0, 10**9), (10**9, 0)]:
        assert watcher.get("/replay/0", seat=0, go=go, step=step).status_code == 422


@pytest.mark.parametrize("game", ["fishy", "nemo", "nemesis"])
def test_playing_on_in_a_bots_seat_is_a_marked_table_of_ones_own(server, sit, game):
    match = finished(game, [Seat("human", "Wren"), "casual"])
    host, go = sit(match)[-1], len(match.goes) // 2
    made = host.post("/again", seat=1, go=go).raise_for_status().json()
    assert made["seats"][0] is None
    server.restart()
    player = Client(server, made["id"], made["seats"][1]["token"], DEVICE)
    shown = player.awaited()
    assert [it["player"] for it in shown["seats"]] == [match.game.default_bot, "human"]
    assert shown["seats"][1]["name"] == "Wren"
    assert "played on from turn" in shown["origin"]
    assert [it["origin"] for it in player.home()] == [shown["origin"], None]


def test_the_same_ship_is_handed_to_a_friend(sit):
    host = sit(finished("nemesis", ["human", "casual"]))[-1]
    made = host.post("/again", seat=0, invite=True).raise_for_status().json()
    assert made["seats"] == [None, None]
    friend = host.at(made["id"]).stranger().claim(made["invitation"], name="Wren")
    shown = friend.awaited()
    assert (shown["seat"], shown["seats"][0]["name"]) == (0, "Wren")
    assert "set-up of an earlier one" in shown["origin"]
    assert host.id not in json.dumps(shown)


@pytest.mark.parametrize(
    "body", [{}, {"seat": 2}, {"seat": -1}, {"seat": 0, "go": -1}, {"seat": 0, "go": 10**30}]
)
def test_a_seat_or_a_go_that_is_not_there_is_refused(sit, body):
    host = sit(finished("fishy", ["human", "casual"]))[-1]
    assert host.post("/again", **body).status_code == 422
    assert len(host.home()) == 1
