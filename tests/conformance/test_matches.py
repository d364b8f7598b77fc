"""The contract of Match: records, saves and undo."""

import json
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gamenight import IllegalAction, Match
from gamenight.core.replay import replay
from tests.conformance.cases import every_table, games, random_step, seeds

pytestmark = [every_table, pytest.mark.usefixtures("smugglers")]


def drawn(examples):
    # The fixtures hold nothing that one example could leave for the next.
    fixtures = [HealthCheck.function_scoped_fixture]
    limited = settings(max_examples=examples, suppress_health_check=fixtures)
    return lambda test: limited(given(data=st.data(), seed=seeds)(test))


def everything(match):
    seats = range(match.game.players)
    logs = [match.log(seat) for seat in (None, *seats)]
    return match.state.position(), match.record(), logs, [match.can_undo(seat) for seat in seats]


@drawn(3)
def test_saving_and_loading_at_every_step_changes_nothing(box, players, data, seed):
    match, rng = Match(data.draw(games(box, players, 12)), seed=seed), Random(seed)
    while True:
        loaded = Match.from_record(json.loads(json.dumps(match.record())))
        assert loaded.notice is None
        assert loaded.game == match.game
        assert everything(loaded) == everything(match)
        if match.state.is_terminal():
            break
        match.play(*random_step(match.state, rng))


@drawn(5)
def test_a_seed_fixes_the_game_and_its_file_replays_without_one(box, players, data, seed, tmp_path):
    game = data.draw(games(box, players, 60))
    match, again = (Match(game, ["random"] * players, seed=seed) for _ in range(2))
    match.play_bots()
    again.play_bots()
    assert match.record() == again.record()

    match.save(tmp_path / "game.json")
    loaded = Match.load(tmp_path / "game.json")
    assert everything(loaded) == everything(match)
    frames = list(replay(loaded.history()))
    assert [frame.notice for frame in frames if frame.notice] == []
    assert frames[-1].state == match.state


@drawn(4)
def test_undo_restores_everything_and_stops_where_it_must(box, players, data, seed):
    match, rng = Match(data.draw(games(box, players, 12)), seed=seed), Random(seed)
    while not match.state.is_terminal():
        action, seat = random_step(match.state, rng)
        before, forced = everything(match), match.is_forced(seat)
        bare = match.state.clone()
        bare.events = []
        bare.apply_action(action, seat)
        barred = not bare.asked_seats() or any(event.look for event in bare.events)

        match.play(action, seat)
        assert not any(match.can_undo(other) for other in range(players) if other != seat)
        if barred:
            after = everything(match)
            with pytest.raises(IllegalAction, match="nothing to undo"):
                match.undo(seat)
            assert everything(match) == after
        elif not forced:
            match.undo(seat)
            assert everything(match) == before
            match.play(action, seat)
