"""Stopping, in order or not. GAMENIGHT_KILLS=100 gives the long run."""

import json
import os
import signal
import sqlite3
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from gamenight.cli.main import run
from gamenight.core import registry
from tests.server.conftest import closing_code
from tests.server.processes import arguments, real_server
from tests.serving import eventually

KILLS = int(os.environ.get("GAMENIGHT_KILLS", "1"))


class Player:
    """Plays seat 0 against a bot as fast as it can, and remembers what it was told is stored."""

    def __init__(self, game):
        self.game, self.rng = game, Random(game)
        self.table = self.unanswered = None
        self.moves = 0
        self.moved = threading.Event()

    def play_until_the_server_dies(self, http):
        try:
            while True:
                self.step(http)
        except httpx.TransportError:
            return
        finally:
            self.moved.set()

    def step(self, http):
        if self.table is None:
            body = {"game": self.game, "seats": ["human", "casual"]}
            table = http.post("/api/tables", json=body).raise_for_status().json()
            self.headers = {"Authorization": f"Bearer {table['seats'][0]['token']}"}
            # Or the server would answer for the seat, and those steps would be in the record too.
            always = {"name": "interruptions", "value": "always"}
            http.post(f"/api/tables/{table['id']}/preferences", json=always, headers=self.headers)
            self.table, self.answered, self.version = table["id"], [], 0
        path = f"/api/tables/{self.table}"
        now = http.get(path, headers=self.headers, params={"since": self.version})
        now = now.raise_for_status().json()
        assert now["version"] >= self.version
        assert now["notice"] is None
        if now["outcome"]:
            self.table = None
        elif now["actions"]:
            self.unanswered = self.rng.choice(now["actions"])["action"]
            move = {"version": now["version"], "action": self.unanswered}
            reply = http.post(f"{path}/actions", json=move, headers=self.headers)
            self.version = reply.raise_for_status().json()["version"]
            self.answered.append(self.unanswered)
            self.unanswered, self.moves = None, self.moves + 1
            self.moved.set()
        else:
            time.sleep(0.01)

    def check(self, db):
        """Each answered move is stored, once and in order. One that was under way may be too."""
        if self.table:
            goes = db.execute(
                "SELECT go FROM goes WHERE table_id = ? ORDER BY number", [self.table]
            )
            steps = [step for (go,) in goes for step in json.loads(go)["steps"]]
            stored = [step["action"] for step in steps if step["seat"] == 0]
            assert stored in (self.answered, [*self.answered, self.unanswered])
            self.answered, self.unanswered = stored, None


class Browser:
    """Leaves a table of bots and one of people just before a kill, and comes back to them."""

    def leave(self, http):
        self.table = http.post("/api/tables", json={"game": "fishy", "seats": ["human"] * 2}).json()
        self.path = f"/api/tables/{self.table['id']}"
        self.headers = {"Authorization": f"Bearer {self.table['seats'][0]['token']}"}
        self.bots = http.post("/api/tables", json={"game": "nemo", "seats": ["casual"] * 2}).json()
        move = {"version": 1, "action": "dock west"}
        self.answered = http.post(f"{self.path}/actions", headers=self.headers, json=move).json()
        self.cookies = http.cookies

    def come_back(self, http):
        now = http.get(self.path, headers=self.headers, params={"since": 1})
        assert now.json() == self.answered
        eventually(lambda: http.get(f"/api/tables/{self.bots['id']}").json()["outcome"])
        # The port has changed, and the browser still finds its games and its seats.
        assert http.get("/api/_page/tables").json() == []
        http.cookies = self.cookies
        listed = {it["id"] for it in http.get("/api/_page/tables").json()}
        assert listed >= {self.table["id"], self.bots["id"]}
        seats = http.get(f"/api/_page/tables/{self.table['id']}/mine").json()["seats"]
        assert [it["token"] for it in seats] == [it["token"] for it in self.table["seats"]]


def has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("kills", [KILLS, pytest.param(2, marks=pytest.mark.lengthy)])
def test_no_answered_move_is_lost_to_a_kill_and_every_table_resumes(tmp_path, kills):
    rng, players = Random(0), [Player(game) for game in registry.game_names()]
    browser = Browser()
    for number in range(kills + 1):
        with ThreadPoolExecutor() as threads, real_server(tmp_path) as (process, http):
            assert http.get("/api/health").json()["status"] == "ok"
            with closing(sqlite3.connect(tmp_path / "gamenight.sqlite3")) as db:
                assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
                for player in players:
                    player.check(db)
                    player.moved.clear()
            if number == 1:
                browser.come_back(http)
            before = [player.moves for player in players]
            playing = [threads.submit(it.play_until_the_server_dies, http) for it in players]
            assert all(player.moved.wait(60) for player in players)
            time.sleep(rng.random() * 0.4 * (number < kills))
            if number == 0:
                browser.leave(http)
            workers = psutil.Process(process.pid).children()
            process.kill()
            for thread in playing:
                thread.result()
        assert all(player.moves > it for player, it in zip(players, before, strict=True))
        eventually(lambda workers=workers: all(map(has_ended, workers)))
    print(f"{kills} kills, {sum(player.moves for player in players)} answered moves")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these signals")
@pytest.mark.usefixtures("heeds_hang_ups")
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP"])
def test_one_server_has_the_folder_until_a_signal_stops_it_cleanly(tmp_path, capsys, stop):
    with real_server(tmp_path, stderr=subprocess.PIPE) as (process, http):
        table = http.post("/api/tables", json={"game": "nemo", "seats": ["human", "casual"]}).json()
        token = table["seats"][0]["token"]
        url = f"ws://127.0.0.1:{http.base_url.port}/api/tables/{table['id']}/socket"
        assert run(arguments(tmp_path)) == 2
        out, err = capsys.readouterr()
        assert (out, f"--data. It is at {http.base_url}" in " ".join(err.split())) == ("", True)
        with connect(url, proxy=None) as socket:
            socket.send(json.dumps({"token": token}))
            socket.recv(30)
            process.send_signal(getattr(signal, stop))
            assert closing_code(socket) == 1012  # which tells a client to come back
        printed, complaints = process.communicate(timeout=60)
    assert (process.returncode, complaints) == (128 + getattr(signal, stop), "")
    assert token not in printed
    assert not list(tmp_path.glob("*-wal"))  # so the one file is a whole backup
