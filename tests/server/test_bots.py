"""Bots think in other processes, and no bot can stop a table."""

import psutil
import pytest

import gamenight
from gamenight import Match
from gamenight.core.players.bot_spec import BotSpec
from gamenight.games.fishy import Fishy
from gamenight.server import limits
from tests.server import faulty_bots
from tests.serving import WORKERS


@pytest.fixture
def against(sit, monkeypatch):
    def seated(bot):
        monkeypatch.setattr(Fishy, "bots", lambda _: {"odd": bot})
        return sit(Match(gamenight.load("fishy"), ["odd", "human"]))[1]

    return seated


def test_a_bot_thinks_in_another_process():
    perspective = gamenight.load("fishy").new_initial_state().perspective(0)
    thinker = -WORKERS.think(BotSpec("telling", faulty_bots.Telling), 0, perspective, 60)
    assert thinker in [child.pid for child in psutil.Process().children()]


@pytest.mark.parametrize(
    ("bot", "logged"),
    [
        (faulty_bots.Raising, "ZeroDivisionError"),
        (faulty_bots.Telling, "its choice was not legal"),
        (faulty_bots.Dying, "its process ended"),
        (faulty_bots.Dreaming, "took more than 0.2 s"),
    ],
)
def test_a_legal_move_stands_in_for_a_bot_that_fails(against, monkeypatch, caplog, bot, logged):
    if bot is faulty_bots.Dreaming:
        monkeypatch.setattr(limits, "BOT_SECONDS", 0.2)
    assert len(against(bot).awaited()["actions"]) == 3
    assert "A legal move stands in. The bot 'odd'" in caplog.text
    assert logged in caplog.text


def test_a_table_goes_on_when_its_bot_is_no_longer_installed(against, server, monkeypatch, caplog):
    server.tables.bots.close()
    me = against(faulty_bots.Raising)
    monkeypatch.undo()
    server.restart()
    assert me.awaited()["actions"]
    assert "'odd' is not installed" in caplog.text
