"""`gamenight join`, at a real server on loopback."""

import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import ClassVar

import pytest

import gamenight
from gamenight import Bot, Match, Say
from gamenight.adapters.talk.bot import TalkingBot
from gamenight.cli.main import run
from gamenight.core.chance import WAIT
from gamenight.games.fishy.bots.heuristic import Casual
from tests.server.conftest import Client
from tests.serving import DEVICE, eventually


class Spy(Bot):
    """Calls `watch` at each decision. It plays at random, or as `watch` says."""

    seen: ClassVar[list] = []

    def choose(self, perspective):
        self.seen.append(perspective)
        chosen = type(self).watch(perspective)
        return self.rng.choice(perspective.legal_actions()) if chosen is None else chosen

    @staticmethod
    def watch(perspective):
        return None


class Chatty(Spy):
    def speak(self, perspective):
        return [] if perspective.talk() else [Say("ask plan", to=0), "no such phrase"]

    def answer(self, perspective, line):
        return line.answers[0]


@pytest.fixture(autouse=True)
def _kept_apart(monkeypatch, luck):
    luck("adapters.remote.seat.Random")
    monkeypatch.setattr("gamenight.adapters.remote.seat._FIRST_PAUSE", 0.01)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(Spy, "seen", [])
    monkeypatch.setattr(sys, "path", sys.path.copy())


def open_seat(server, name, other="casual", started=True, **options):
    """Seat 1 is open. Gives a client for seat 0 or a spectator, and the invitation."""
    match = Match(
        gamenight.load(name, players=2, **options),
        [other, "human"],
        seed=1,
        chance=None if started else WAIT,
    )
    table, invitation = server.tables.open(match, DEVICE, [1], started)
    host = Client(server, table.id, table.tokens_of(DEVICE)[0], DEVICE)
    return host, f"{server.url}/join/{table.id}#{invitation}"


def join(link, kind=Spy):
    return ["join", link, "--bot", f"{__name__}:{kind.__name__}"]


@pytest.mark.parametrize(
    ("name", "options"),
    [("fishy", {"rules": {"die": [1, 2]}}), ("nemo", {}), ("nemesis", {"max_turns": 1})],
)
def test_the_bot_is_shown_what_it_would_be_in_a_match(server, cli, monkeypatch, name, options):
    host, link = open_seat(server, name, "gentle", **{"max_turns": 6} | options)

    def shown(it):
        events = [(event.kind, event.data) for event in it.events()]
        arrays = it.observation().tolist(), it.action_mask().tolist()
        return it.game, it.seat, it.view(), it.legal_actions(), arrays, events

    def compare(perspective):
        with server.tables.table(host.id).held() as live:
            if live.match.state.asked_seats() == perspective.view()["asked"]:
                assert shown(perspective) == shown(live.match.perspective(1))
                compared.append(perspective)

    compared = []
    monkeypatch.setattr(Spy, "watch", compare)
    ran = cli(join(link))
    assert (ran.status, ran.out.strip()) == (0, host.read()["outcome"]["sentence"]), ran.err
    assert host.read()["seats"][1]["name"] == "Spy"
    assert len(compared) > 2


def test_it_carries_on_after_a_restart_and_can_search(server, cli, monkeypatch):
    host, link = open_seat(server, "fishy", max_turns=8)

    def restart(perspective):
        if len(Spy.seen) == 2:
            server.stop()
        return Casual().choose(perspective)

    def pause(seconds):
        pauses.append(seconds)
        if len(pauses) == 2:
            server.start()

    pauses = []
    monkeypatch.setattr(Spy, "watch", restart)
    monkeypatch.setattr("gamenight.adapters.remote.seat.sleep", pause)
    ran = cli(join(link))
    assert (ran.status, ran.out.strip()) == (0, host.read()["outcome"]["sentence"])
    assert (ran.err.count("Trying again."), ran.err.count("Connected again.")) == (1, 1)


def test_after_a_stop_its_link_takes_the_seat_back_from_a_stand_in(server, cli, monkeypatch):
    host, link = open_seat(server, "fishy", max_turns=4)
    with monkeypatch.context() as patch:
        patch.setattr(Spy, "watch", lambda _: 10**6)
        stopped = cli(join(link))
    assert (stopped.status, "The bot chose action 1000000" in stopped.err) == (2, True)
    own = next(it for it in stopped.err.split() if "/table/" in it)
    host.using(own.partition("#")[2]).post("/seats/1/stand-in").raise_for_status()
    assert host.read()["paused"]
    assert cli(join(own)).status == 0
    assert host.read()["stand_ins"] == [None, None]
    assert len(Spy.seen) > 2


def test_it_waits_in_the_lobby_then_talks_and_stops_when_the_table_is_deleted(server, capsys):
    host, link = open_seat(server, "nemesis", "human", False, characters=["scout", "pilot"])

    def said():
        return [it for it in host.read()["talk"] if it["seat"] == 1 and it["kind"] != "notice"]

    def play_until_it_has_spoken():
        if offered := host.offered():
            host.play(offered[-1])
        return said()

    with ThreadPoolExecutor(1) as pool:
        status = pool.submit(run, join(link, Chatty))
        try:
            eventually(lambda: host.get("/presence").json()["seats"][1])
            host.post("/start").raise_for_status()
            assert eventually(play_until_it_has_spoken)[0]["phrase"] == "ask plan"
            question = host.post("/talk", phrase="ask engine 2", to=1).json()["talk"][-1]
            answer = eventually(lambda: said()[1:])[0]
            assert (answer["reply_to"], answer["claim"]) == (question["n"], question["answers"][0])
        finally:
            host.delete().raise_for_status()
    assert status.result() == 2
    assert "no such phrase" in capsys.readouterr().err


def test_secrets_are_not_sent_so_a_resample_is_refused(server, cli, monkeypatch):
    host, link = open_seat(server, "nemesis")
    monkeypatch.setattr(Spy, "watch", lambda it: it.resample(None))
    assert "cannot resample" in cli(join(link)).err
    assert host.get("/position").status_code == 403


def test_a_bad_command_says_why_and_takes_no_seat(server, cli):
    host, link = open_seat(server, "fishy")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        nowhere = f"http://127.0.0.1:{silent.getsockname()[1]}/join/a#b"
        for words, message in [
            (join(link.partition("#")[0]), "whole and in quotes"),
            (join(link.replace("http", "file")), "whole and in quotes"),
            (join(link + "0"), "refused"),
            (join(nowhere), "Cannot reach"),
            (["join", link, "--bot", "casual"], "module:Class"),
            (["join", link, "--bot", "missing:Bot"], "no module"),
        ]:
            ran = cli(words)
            assert (ran.status, message in ran.err) == (2, True), ran.err
    assert host.read()["seats"][1]["open"]


class Babbler(TalkingBot):
    def act(self, observation, mask):
        """Whatever it has heard by now, which depends on timing, it says something."""
        return mask.nonzero()[0][-1]


def test_a_policy_from_the_talk_environment_speaks_at_the_table(server, cli):
    host, link = open_seat(server, "nemesis", "gentle", max_turns=1)
    ran = cli(join(link, Babbler))
    assert ran.status == 0, ran.err
    assert any(it["seat"] == 1 and "phrase" in it for it in host.read()["talk"])
