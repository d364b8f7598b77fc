"""What a device's finished games add up to."""

import gzip
from dataclasses import replace
from pathlib import Path

import pytest

import gamenight
from gamenight import Match
from gamenight.server.storage.database import FILE_NAME
from tests.finished import finished
from tests.server.conftest import Client
from tests.server.test_reviews import whole
from tests.serving import DEVICE

FIXTURES = Path(__file__).parents[1] / "fixtures"


def history(server, device=DEVICE):
    headers = Client(server, "", None, device).headers
    reply = server.http.get("/api/_page/history", headers=headers).raise_for_status()
    return {
        it["game"]: it | {"topics": {topic["title"]: topic for topic in it["topics"]}}
        for it in reply.json()
    }


def test_nemesis_counts_characters_objectives_species_and_deaths(server):
    for seed, character in enumerate(["pilot", "scout", "scout"]):
        server.seat(finished("nemesis", ["human"], seed, characters=[character]))
    totals = history(server)["nemesis"]
    topics = totals["topics"]
    assert (totals["games"], totals["wins"]) == (3, 0)
    assert topics["Character"]["rows"] == [
        {"label": "Scout", "games": 2, "wins": 0},
        {"label": "Pilot", "games": 1, "wins": 0},
    ]
    assert {"Captain", "Medic"} <= set(topics["Character"]["untried"]) - {"Pilot", "Scout"}
    assert topics["Species"]["untried"] == ["Carnomorphs", "Void Seeders"]
    assert sum(it["games"] for it in topics["How I died"]["rows"]) == 3
    assert all("wins" not in it for it in topics["How I died"]["rows"])
    assert history(server)["nemesis"] == totals


def test_only_my_own_whole_games_count(server, sit):
    games = [
        finished("fishy", [it, "random"], seed) for seed, it in enumerate(["casual", "random"] * 3)
    ]
    games[1] = finished("fishy", ["random", "random"], max_turns=4)  # quick to review
    for it in games:
        it.seats[0] = replace(it.seats[0], player="human")
    clients = [sit(it)[-1] for it in games]
    wins = sum(0 in it.state.outcome().winners for it in games)
    assert 0 < wins < 6
    sit(finished("fishy", ["casual", "casual"]))
    sit(Match(gamenight.load("fishy")))
    played_on = games[0].play_on(len(games[0].goes) - 2, 0, ["human", "human"])
    while not played_on.state.is_terminal():
        played_on.play(played_on.state.legal_actions()[0])
    sit(played_on)
    totals = history(server)["fishy"]
    assert (totals["games"], totals["wins"], totals["quality"]) == (6, wins, [])
    bots = totals["topics"]["Bot at the table"]
    assert bots["rows"] == [{"label": "random", "games": 6, "wins": wins}]
    assert history(server, "f" * 32) == {}

    quality = whole(clients[1])["seats"][0]["quality"]
    assert quality
    (point,) = history(server)["fishy"]["quality"]
    assert (point["id"], point["quality"]) == (clients[1].id, quality)
    clients[1].delete()
    assert history(server)["fishy"]["games"] == 5


def test_a_damaged_game_is_left_out(server):
    damaged, _ = (server.seat(finished("fishy", ["human", "random"])) for _ in range(2))
    with server.tables.store.transaction() as db:
        db.execute("UPDATE goes SET go = '{' WHERE table_id = ?", (damaged.id,))
    assert history(server)["fishy"]["games"] == 1


@pytest.mark.parametrize("game", ["fishy", "nemo", "nemesis"])
def test_the_games_of_a_released_database_count(server, game):
    server.stop()
    for it in server.folder.glob(f"{FILE_NAME}*"):
        it.unlink()
    stored = (FIXTURES / "played-1" / f"{game}.sqlite3.gz").read_bytes()
    (server.folder / FILE_NAME).write_bytes(gzip.decompress(stored))
    server.start()
    assert history(server)[game]["games"] == 1
