"""What the suite runs on: a game at every player count, with drawn options, rules and seeds."""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Final

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gamenight.core.definition.game import Game
from gamenight.core.definition.options import Choice, Distinct, Number, Option, player_option
from gamenight.core.engine.narrator import numbered
from gamenight.core.engine.state import State
from gamenight.core.jsontypes import Json

WHOLE_GAME: Final = 150  # turns


@dataclass
class Case:
    """A game with some options fixed. Hypothesis draws the rest, but for those `left_out`."""

    game_class: type[Game]
    fixed: Json
    left_out: Sequence[str] = ()
    # A game with many cases and a large state is tried on this share of the games and steps.
    share: float = 1.0
    marks: Sequence[pytest.MarkDecorator] = ()

    def games(
        self, most_turns: int, house_rules: Sequence[Mapping[str, object]]
    ) -> st.SearchStrategy[Game]:
        """With drawn options and house rules, and short enough to check."""
        offered = [it for it in self.game_class.offered_options if it.name not in self.left_out]
        options = {it.name: _values(it, self.fixed["players"]) for it in offered}
        if self.share < 1 and most_turns < WHOLE_GAME:
            most_turns = 4  # such a game has some hundred steps in each
        options["max_turns"] = st.integers(0, most_turns - 1).map(lambda less: most_turns - less)
        options |= {name: st.just(value) for name, value in self.fixed.items()}
        rules = st.sampled_from([{}, {}, *house_rules])
        return st.builds(self.game_class, st.fixed_dictionaries(options), rules)

    def is_checked(self, rng: Random) -> bool:
        return rng.random() < self.share

    def walk(self, game: Game, seed: int) -> Iterator[State]:
        """The states of a random game. It is one object, which moves on after each yield."""
        state, rng = game.new_initial_state(), Random(seed)
        while not state.is_terminal():
            if self.is_checked(rng):
                yield state
            state.apply_action(*random_step(state, rng))
        yield state


def _values(option: Option, players: int) -> st.SearchStrategy[Any]:
    if isinstance(option, Number):
        return st.integers(option.least, option.most)
    if isinstance(option, Choice):
        return st.sampled_from(list(option.choices.values()))
    assert isinstance(option, Distinct)
    return st.none() | st.permutations(option.words).map(lambda words: words[:players])


class Checks:
    """Gives each test that takes a `case` all of the game's."""

    game: ClassVar[type[Game]]
    house_rules: ClassVar[Sequence[Mapping[str, object]]] = ()

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "case" in metafunc.fixturenames:
            cases = [pytest.param(it, id=_name(it), marks=it.marks) for it in self._cases()]
            metafunc.parametrize("case", cases)

    def _cases(self) -> Iterator[Case]:
        option = player_option(self.game.offered_options)
        for players in range(option.least, option.most + 1):
            yield Case(self.game, {"players": players})

    def _check_pieces(self, state: State) -> None:
        """Loading a position accounts for every piece. A subclass may count them for itself."""
        state.game.state_from_position(state.position())


def _name(case: Case) -> str:
    return "-".join(map(str, case.fixed.values()))


Test = Callable[[Any, Case, Game, int], None]


def drawn(examples: int, most_turns: int = 0) -> Callable[[Test], Callable[[Any, Case], None]]:
    """Runs a test on drawn games; with no `most_turns`, on the default one."""

    def decorate(test: Test) -> Callable[[Any, Case], None]:
        def run(self: Checks, case: Case) -> None:
            if most_turns:
                games = case.games(most_turns, self.house_rules)
            else:
                games = st.just(case.game_class(case.fixed, {}))

            @settings(
                max_examples=max(2, round(examples * case.share)),
                database=None,
                deadline=None,
                suppress_health_check=[HealthCheck.too_slow],
            )
            @given(games, st.integers(0, 2**32))
            def check(game: Game, seed: int) -> None:
                # Mixed with the case, since Hypothesis starts every case on the same seed.
                test(self, case, game, seed + zlib.crc32(repr(case.fixed).encode()))

            check()

        vars(run)["on_one_game"] = test  # for trying a check on a chosen game and seed
        return run

    return decorate


def random_step(state: State, rng: Random) -> tuple[int, int | None]:
    """An action, and the seat that takes it: any of those asked, or None for chance."""
    if state.is_chance_node():
        return state.sample_chance(rng), None
    seat = rng.choice(state.asked_seats())
    return rng.choice(state.legal_actions(seat)), seat


def labels(state: State, seat: int) -> list[str]:
    narrator, view, names = state.game.narrator(), state.view(seat), numbered(state.game.players)
    texts = map(state.action_to_string, state.legal_actions(seat))
    return [narrator.label(text, view, names) for text in texts]
