"""What a seat is shown rests on nothing that it has not seen."""

import pickle
from random import Random

from gamenight.core.definition.game import Game
from gamenight.testing.cases import Case, Checks, drawn, labels, random_step


class SecretChecks(Checks):
    @drawn(4, most_turns=15)
    def test_a_seat_cannot_tell_a_state_from_its_resample(
        self, case: Case, game: Game, seed: int
    ) -> None:
        for state in case.walk(game, seed):
            for seat in range(game.players):
                twin = state.resample(seat, Random(seed))
                self._check_pieces(twin)
                assert twin.view(seat) == state.view(seat)
                assert twin.legal_actions(seat) == state.legal_actions(seat)
                assert twin.resample(seat, Random(1)) == state.resample(seat, Random(1))
                if seat in state.asked_seats():
                    assert labels(twin, seat) == labels(state, seat)
                    assert twin.refusals(seat) == state.refusals(seat)
                    assert twin.aids(seat) == state.aids(seat)
                    assert pickle.dumps(twin.perspective(seat)) == pickle.dumps(
                        state.perspective(seat)
                    )
                rng = Random(seed)
                for _ in range(10):
                    if not twin.is_terminal():
                        twin.apply_action(*random_step(twin, rng))

    def test_a_game_with_secrets_deals_them_afresh_and_any_other_has_none(self) -> None:
        case = list(self._cases())[-1]
        game = case.game_class(case.fixed, {})
        # A `redeal` that did nothing would pass the test above.
        states = (state for seed in range(5) for state in case.walk(game, seed))
        if game.has_secrets:
            seats = range(game.players)
            assert any(it.resample(seat, Random(0)) != it for it in states for seat in seats)
            return
        for state in case.walk(game, 0):
            *seen, public = state.views()
            assert all(view | {"seat": None} == public for view in seen), "set has_secrets"
