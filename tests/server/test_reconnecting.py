"""A dropped connection or a stopped server leaves nobody waiting for the wrong player."""

from random import Random

import pytest

import gamenight
from gamenight import Match
from gamenight.core import registry


@pytest.mark.parametrize("game", [*registry.game_names(), "smugglers"])
def test_all_agree_on_who_acts_after_reconnecting_at_each_kind_of_prompt(
    sit, server, game, smugglers
):
    viewers, rng, kinds = sit(Match(gamenight.load(game), seed=4)), Random(0), set()
    table, logs, versions = server.tables.table(viewers[0].id), [[], [], []], [0, 0, 0]
    for _ in range(150):
        public = table.payload(None, 10**6)
        if public["outcome"]:
            break
        seat = rng.choice(public["view"]["asked"])
        now = table.payload(seat, 10**6)
        kind = public["view"].get("step") or now["actions"][0]["action"].split()[0]
        if kind not in kinds:
            kinds.add(kind)
            table.unload()  # as a restart would
            for number, viewer in enumerate(viewers):
                with viewer.socket() as socket:
                    back = viewer.greet(socket, since=versions[number])
                logs[number] += back["events"]
                versions[number] = back["version"]
                assert {**back, "events": logs[number], "changes": {}} == viewer.read()
                assert back["view"]["asked"] == public["view"]["asked"]
                assert bool(back["actions"]) == (number in public["view"]["asked"])
            assert viewers[seat].read(since=10**6) == now
        table.act(seat, now["version"], rng.choice(now["actions"])["action"])
    assert len(kinds) >= (8 if game == "nemesis" else 3), kinds
