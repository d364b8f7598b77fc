"""Every bot plays from its seat's knowledge alone, and gets to the end."""

import pickle
from random import Random
from typing import ClassVar

from gamenight.core.definition.bot import Searcher, ask
from gamenight.core.definition.game import Game
from gamenight.core.engine.outcome import TURN_LIMIT
from gamenight.core.engine.state import Perspective
from gamenight.core.match import Match
from gamenight.core.players.bot_spec import BotSpec, bot_spec
from gamenight.core.registry import bots_for
from gamenight.testing.cases import Case, Checks, drawn


def seat_names(game: Game, playouts: int) -> list[str]:
    return [
        f"{name}:playouts={playouts}" if issubclass(kind, Searcher) else name
        for name, kind in bots_for(game).items()
    ]


def conduct(spec: BotSpec, seed: int, perspective: Perspective) -> tuple[int | None, str, object]:
    """All that a new bot does at one moment."""
    bot = spec.make(Random(seed))
    claims = bot.speak(perspective)
    if not perspective.legal_actions():
        return None, "", claims
    choice = ask(bot, perspective)
    assert choice in perspective.legal_actions()
    return choice, bot.explain(perspective, choice), claims


class BotChecks(Checks):
    _playouts: ClassVar[int] = 3
    _searched: ClassVar[float] = 1.0  # the share of steps at which searches are tried

    @drawn(2, most_turns=8)
    def test_a_bot_does_the_same_on_a_state_and_on_its_resample(
        self, case: Case, game: Game, seed: int
    ) -> None:
        rng = Random(seed)
        for state in case.walk(game, seed):
            if not (asked := state.asked_seats()):
                continue
            names, others = seat_names(game, self._playouts), [rng.randrange(game.players)]
            if rng.random() >= self._searched:
                names, others = [name for name in names if ":" not in name], []
            for seat in {*asked, *others}:
                known = state.perspective(seat)
                twin = pickle.loads(pickle.dumps(state.resample(seat, rng).perspective(seat)))
                for spec in (bot_spec(game, name) for name in names):
                    assert conduct(spec, seed, known) == conduct(spec, seed, twin)

    def test_no_bot_stalls_or_loops_at_a_table_of_its_own_kind(self) -> None:
        game = self.game({"max_turns": 400}, {})
        for name in seat_names(game, 1):
            if name == "random":  # it need not get anywhere
                continue
            match, steps = Match(game, [name] * game.players, seed=1), 0
            while match.step_bots():
                steps += 1
                assert steps < 10_000, f"{name} goes round in circles"
            outcome = match.state.outcome()
            assert outcome is not None
            assert outcome.reason != TURN_LIMIT, name
