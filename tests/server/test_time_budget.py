"""The time that the server gives to bots that search."""

import gamenight
from gamenight import Match
from gamenight.games.fishy import Fishy
from gamenight.server.table_registry import BOT_PAUSE
from gamenight.server.tables import time_budget
from tests.smugglers import Smugglers, dealt
from tests.talkers import Timed


def test_any_number_of_steps_fit_in_a_go_and_the_next_go_starts_afresh():
    granting = time_budget.TimeBudget()
    given = [granting.grant(1, 0, time_budget.STEP_MS).ms for _ in range(50)]
    assert given[:4] == [400, 400, 350, 175]
    assert sum(given) <= time_budget.GO_MS < 2000
    assert granting.grant(1, 0, time_budget.STEP_MS).playouts == 1
    assert granting.grant(1, 1, 400).ms == granting.grant(2, 0, 400).ms == 400


def test_a_searcher_is_given_its_time(sit, monkeypatch):
    monkeypatch.setattr(Fishy, "bots", lambda _: {"expert": Timed})
    match = Match(gamenight.load("fishy"), ["expert", "human"])
    first = match.state.action_to_string(match.state.legal_actions()[0])
    assert first not in [it["action"] for it in sit(match)[1].awaited()["actions"]]


def test_budgets_tell_nothing_of_a_hand_and_a_forced_step_has_none(server, smugglers, monkeypatch):
    server.tables.bots.close()
    monkeypatch.setattr(Smugglers, "bots", lambda _: {"expert": Timed})
    for hand in ("gold gold", "gold gem"):
        table, given = server.seat(dealt(hand, "gem veto", seats=["expert", "human"])), []
        while turn := table.bot_turn():
            given.append(turn.budget and turn.budget.ms)
            table.move_bot(turn, turn.perspective.legal_actions()[0])
        assert given == [400, 100, None]
    assert time_budget.PACED_MS < BOT_PAUSE * 1000
