"""The contract of Match: records, saves and undo."""

import json
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import pytest

from gamenight.core import registry
from gamenight.core.definition.game import Game
from gamenight.core.engine.disclosure import shows_secret
from gamenight.core.errors import IllegalAction
from gamenight.core.match import Match
from gamenight.core.records.replay import replay
from gamenight.testing.cases import Case, Checks, drawn, random_step


def everything(match: Match) -> tuple[Any, ...]:
    """The events and the record's names stand for the logs, which are made from nothing else."""
    events = [(it.kind, it.data.copy(), it.audience) for it in match.events]
    undoable = [match.can_undo(seat) for seat in range(match.game.players)]
    return match.history().dumps(), match.state.position(), events, undoable


class MatchChecks(Checks):
    def test_it_is_installed_under_its_name_so_that_its_saves_open(self) -> None:
        assert self.game.name in registry.game_names(), "install it, with its entry point"
        assert registry.game_class(self.game.name) is self.game

    @drawn(3, most_turns=12)
    def test_saving_and_loading_at_every_step_changes_nothing(
        self, case: Case, game: Game, seed: int
    ) -> None:
        match, rng = Match(game, seed=seed), Random(seed)
        while True:
            if not (match.state.is_terminal() or case.is_checked(rng)):
                match.play(*random_step(match.state, rng))
                continue
            saved = everything(match)
            loaded = Match.from_record(json.loads(saved[0]))
            assert loaded.notice is None
            assert loaded.game == match.game
            assert everything(loaded) == saved
            if match.state.is_terminal():
                break
            match.play(*random_step(match.state, rng))

    @drawn(5, most_turns=60)
    def test_a_seed_fixes_the_game_and_its_file_replays_without_one(
        self, case: Case, game: Game, seed: int
    ) -> None:
        match, again = (Match(game, ["random"] * game.players, seed=seed) for _ in range(2))
        match.play_bots()
        again.play_bots()
        assert match.record() == again.record()

        with TemporaryDirectory() as folder:
            match.save(Path(folder, "game.json"))
            loaded = Match.load(Path(folder, "game.json"))
        assert everything(loaded) == everything(match)
        for seat in (None, seed % game.players):
            assert loaded.log(seat) == match.log(seat)
        frames = list(replay(loaded.history()))
        assert [frame.notice for frame in frames if frame.notice] == []
        assert frames[-1].state == match.state

    @drawn(4, most_turns=12)
    def test_undo_restores_everything_and_stops_where_it_must(
        self, case: Case, game: Game, seed: int
    ) -> None:
        match, rng = Match(game, seed=seed), Random(seed)
        while not match.state.is_terminal():
            action, seat = random_step(match.state, rng)
            if not case.is_checked(rng):
                match.play(action, seat)
                continue
            assert seat is not None  # a match never rests at a chance step
            forced = match.is_forced(seat)
            bare = match.state.clone()
            bare.apply_action(action, seat)
            barred = not bare.asked_seats() or shows_secret(match.state, seat, action)
            before = None if barred or forced else everything(match)

            match.play(action, seat)
            assert not any(match.can_undo(other) for other in range(game.players) if other != seat)
            assert match.can_undo(seat) != barred or (forced and not barred)
            if barred:
                after = everything(match)
                with pytest.raises(IllegalAction, match="nothing to undo"):
                    match.undo(seat)
                assert everything(match) == after
            elif not forced:
                match.undo(seat)
                assert everything(match) == before
                match.play(action, seat)
