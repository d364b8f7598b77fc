"""The contract of Game and State, at every step of random games."""

import copy
import json
import pickle
from random import Random
from typing import Any

import pytest

from gamenight.core.definition.game import Game
from gamenight.core.engine.narrator import numbered
from gamenight.core.engine.outcome import TURN_LIMIT
from gamenight.core.engine.state import CHANCE, TERMINAL
from gamenight.core.errors import IllegalAction
from gamenight.testing.cases import WHOLE_GAME, Case, Checks, drawn, labels, random_step


def through_json(value: object) -> Any:
    return json.loads(json.dumps(value))


class StateChecks(Checks):
    @drawn(3)
    def test_a_game_with_default_options_ends_by_its_own_rules(
        self, case: Case, game: Game, seed: int
    ) -> None:
        *_, state = case.walk(game, seed)
        outcome = state.outcome()
        assert outcome is not None
        assert outcome.reason != TURN_LIMIT

    @drawn(15, most_turns=WHOLE_GAME)
    def test_games_end_with_pieces_conserved_and_a_sound_outcome(
        self, case: Case, game: Game, seed: int
    ) -> None:
        for state in case.walk(game, seed):
            self._check_pieces(state)
            assert state.turn <= game.max_turns
            if not state.is_terminal():
                assert (state.outcome(), state.returns()) == (None, [0.0] * game.players)
        outcome = state.outcome()
        assert outcome is not None
        assert state.returns() == [float(seat in outcome.winners) for seat in range(game.players)]
        assert len(outcome.scores) == game.players
        assert (state.current_player(), state.legal_actions(), state.asked_seats()) == (
            TERMINAL,
            [],
            [],
        )
        if outcome.reason == TURN_LIMIT:
            assert (outcome.winners, state.turn) == ((), game.max_turns)

    @drawn(6, most_turns=30)
    def test_each_offered_action_applies_and_its_text_round_trips(
        self, case: Case, game: Game, seed: int
    ) -> None:
        for state in case.walk(game, seed):
            if state.is_chance_node():
                actions, odds = zip(*state.chance_outcomes(), strict=True)
                assert (state.current_player(), state.asked_seats()) == (CHANCE, [])
                assert list(actions) == state.legal_actions()
                assert min(odds) > 0
                assert sum(odds) == pytest.approx(1)
                assert min(actions) >= game.num_distinct_actions()
            elif not state.is_terminal():
                assert state.current_player() == min(state.asked_seats())
            for seat in [None] if state.is_chance_node() else state.asked_seats():
                legal = state.legal_actions(seat)
                assert legal
                assert legal == sorted(set(legal))
                assert seat is None or legal[-1] < game.num_distinct_actions()
                for action in legal:
                    assert state.string_to_action(state.action_to_string(action), seat) == action
                    after = state.clone()
                    after.apply_action(action, seat)
                    assert after.is_terminal() or after.legal_actions()

    @drawn(4, most_turns=15)
    def test_any_other_action_is_refused_and_changes_nothing(
        self, case: Case, game: Game, seed: int
    ) -> None:
        rng = Random(seed)
        ids = range(-1, len(game.actions.texts) + 1)
        for state in case.walk(game, seed):
            before, legal = state.position(), state.legal_actions()
            others = [action for action in ids if action not in legal]
            # Wording a refusal is slow, so all are tried at some steps and a few at the rest.
            tried = len(others) if rng.random() < 20 / len(ids) else min(4, len(others))
            for action in rng.sample(others, tried):
                with pytest.raises(IllegalAction):
                    state.apply_action(action)
            for seat in set(range(game.players)) - set(state.asked_seats()):
                assert state.legal_actions(seat) == []
                with pytest.raises(IllegalAction):
                    state.apply_action(legal[0] if legal else 0, seat)
            offered = {
                a for seat in (None, *state.asked_seats()) for a in state.legal_actions(seat)
            }
            if unoffered := sorted({*ids[1:-1]} - offered):
                with pytest.raises(IllegalAction):
                    state.string_to_action(game.actions.texts[rng.choice(unoffered)])
            assert (state.position(), state.legal_actions()) == (before, legal)

    @drawn(6, most_turns=40)
    def test_clones_are_independent(self, case: Case, game: Game, seed: int) -> None:
        rng = Random(seed)
        kept = []
        for state in case.walk(game, seed):
            before = state.position()
            kept.append((state.clone(), before, state.legal_actions()))
            twin = copy.deepcopy(state)
            assert twin == state
            for step in range(8):
                if not twin.is_terminal():
                    twin.apply_action(*random_step(twin, rng))
                    assert step or twin != state
            state.legal_actions().clear()
            assert state.position() == before
        for clone, position, legal in kept:
            assert (clone.position(), clone.legal_actions()) == (position, legal)

    @drawn(6, most_turns=40)
    def test_positions_round_trip_and_play_on_alike(
        self, case: Case, game: Game, seed: int
    ) -> None:
        rng = Random(seed)
        for state in case.walk(game, seed):
            loaded = game.state_from_position(through_json(state.position()))
            assert loaded == state
            assert loaded.view(0) == state.view(0)
            twin = state.clone()
            for _ in range(4):
                assert (loaded.outcome(), loaded.at_rest()) == (twin.outcome(), twin.at_rest())
                assert loaded.legal_actions() == twin.legal_actions()
                assert loaded.asked_seats() == twin.asked_seats()
                if twin.is_chance_node():
                    assert loaded.chance_outcomes() == twin.chance_outcomes()
                if not twin.is_terminal():
                    step = random_step(twin, rng)
                    twin.apply_action(*step)
                    loaded.apply_action(*step)
            assert loaded == twin
            if rng.random() < 0.1:
                assert pickle.loads(pickle.dumps(state)) == state

    @drawn(4, most_turns=30)
    def test_every_step_can_be_shown_and_worded(self, case: Case, game: Game, seed: int) -> None:
        narrator, names = game.narrator(), numbered(game.players)
        for state in case.walk(game, seed):
            assert str(state)
            assert through_json(state.view()) == state.view()
            assert state.views() == [state.view(it) for it in (*range(state.game.players), None)]
            for seat in state.asked_seats():
                view, legal = state.view(seat), state.legal_actions(seat)
                assert through_json([view, state.aids(seat)]) == [view, state.aids(seat)]
                assert names[seat] in narrator.prompt(view, names)
                assert len(set(labels(state, seat))) == len(legal)
                assert not set(state.refusals(seat)) & set(legal)
        outcome = state.outcome()
        assert outcome is not None
        assert narrator.result(outcome, state.view(), names)[-1] in ".!"

    @drawn(2, most_turns=30)
    def test_playing_out_takes_legal_steps_to_the_end(
        self, case: Case, game: Game, seed: int
    ) -> None:
        state, checked, rng = game.new_initial_state(), game.new_initial_state(), Random(seed)
        steps = state.play_out(Random(seed))
        for _ in range(steps):
            if checked.is_chance_node():
                checked.apply_action(checked.sample_chance(rng))
            else:
                legal = checked.legal_actions()
                checked.apply_action(legal[int(rng.random() * len(legal))])
        assert state.is_terminal()
        assert state == checked
        assert game.new_initial_state().play_out(Random(seed), most_steps=2) == min(2, steps)
