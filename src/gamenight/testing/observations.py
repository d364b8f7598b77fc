"""What learning agents are given, at every step of random games."""

import json
import pickle
from operator import le
from random import Random

from gamenight.core.definition.game import Game
from gamenight.core.definition.observation import HashedView
from gamenight.testing.cases import WHOLE_GAME, Case, Checks, drawn


class ObservationChecks(Checks):
    @drawn(3, most_turns=WHOLE_GAME)
    def test_observations_stay_in_bounds_for_every_seat_to_the_end(
        self, case: Case, game: Game, seed: int
    ) -> None:
        observer, rng = game.observer(), Random(seed)
        for state in case.walk(game, seed):
            if state.is_terminal() or rng.random() < 0.1:
                for seat in range(game.players):
                    row = observer.observe(state, seat)
                    assert len(row) == len(observer.most)
                    assert all(map(le, row, observer.most))
                    assert observer.progress(state, seat).keys() == observer.weights.keys()
        assert not game.is_cooperative() or len(set(state.returns())) == 1

    @drawn(2, most_turns=10)
    def test_an_observation_rests_on_the_view_and_settles_what_is_legal(
        self, case: Case, game: Game, seed: int
    ) -> None:
        observer, rng = game.observer(), Random(seed)
        other = pickle.loads(pickle.dumps(observer))
        by_view, by_row, decisions = dict[str, bytes](), dict[bytes, list[int]](), 0
        for state in case.walk(game, seed):
            decisions += state.current_player() >= 0
            for seat in {*state.asked_seats()[:1], rng.randrange(game.players)}:
                row, legal = bytes(observer.observe(state, seat)), state.legal_actions(seat)
                twin = state.resample(seat, rng)
                assert other.observe(twin, seat) == row
                assert other.progress(twin, seat) == observer.progress(state, seat)
                assert by_view.setdefault(json.dumps(state.view(seat)), row) == row
                if not isinstance(observer, HashedView):  # which holds no more than the view
                    assert by_row.setdefault(row, legal) == legal
                masked = [action for action, flag in enumerate(observer.mask(state, seat)) if flag]
                assert masked == (legal if seat == state.current_player() else [])
                if seat == state.current_player():
                    assert observer.payment(state) in [None, *legal]
                    assert observer.payment(state) == other.payment(twin)
        assert decisions <= game.most_decisions()
