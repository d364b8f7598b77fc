"""What a game gives its review. Its package has a `reviewer` module with a `REVIEWER` class."""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from math import sqrt
from random import Random
from typing import ClassVar, Final, NamedTuple

from gamenight.core.definition.bot import ask
from gamenight.core.engine.events import Event
from gamenight.core.engine.state import Perspective, State
from gamenight.core.jsontypes import Json
from gamenight.core.players.hint import adviser
from gamenight.core.registry import bot_class
from gamenight.core.review.history import History

_GRAPH_STEPS: Final = 100_000  # of playouts, for a whole graph
_MOST_PLAYOUTS: Final = 400  # for one position
_LONGEST_PLAYOUT: Final = 2000
_TRIALS: Final = 60  # playouts of each of two choices


class Verdict(NamedTuple):
    """Only a mistake has a `loss`, which is the chance of winning given away, and the rest."""

    gap: float = 0.0  # how far the choice falls short of the best. A mistake's is at least 1
    loss: float = 0.0
    played: Sequence[int] = ()
    better: Sequence[int] = ()
    why: str = ""


class Reviewer:
    """This one has no model, and suits any game: it plays each position out at random.

    A *move* is the stretch of a go between two states that it can rate.
    """

    has_model: ClassVar[bool] = False
    is_family: ClassVar[bool] = False  # it has a review for a child
    one_winner: ClassVar[bool] = False  # so the chances add up to no more than 1
    # How often a move's dice are rolled again to see what was likely: as a trial, and then if
    # little is at stake, or much.
    rerolls: ClassVar[tuple[int, int, int]] = (0, 0, 0)
    playout_steps: ClassVar[int] = 0  # spent on refitting a model to a game that it does not fit
    asides: ClassVar[tuple[str, ...]] = ()  # kinds of event that explain no swing

    def __init__(self, history: History) -> None:
        self.history = history
        self.game = history.game
        steps = sum(len(go.entries) for go in history.goes)
        each = _GRAPH_STEPS // (len(history.goes) * (1 + steps // 2))
        self._playouts = max(1, min(_MOST_PLAYOUTS, each))

    def fits(self) -> bool:
        """Whether the model was made for these options and rules."""
        return True

    def error(self) -> float:
        """How far out a chance may be."""
        return 1 / sqrt(self._playouts)

    def turn(self, state: State) -> int:
        """That in which the next step is taken."""
        return state.turn

    def chances(self, state: State, known: list[Perspective]) -> list[float]:
        """By seat, before the end. `known` has their memories, perhaps from a few steps ago."""
        rng = Random(state.turn)
        results = [_played_out(state.clone(), rng) for _ in range(self._playouts)]
        return [sum(it) / self._playouts for it in zip(*results, strict=True)]

    def ends_move(self, state: State, has_chosen: bool) -> bool:
        """In the midst of a go. `has_chosen` is whether a seat has taken a step of this move."""
        return has_chosen or not state.is_chance_node()

    def answer(self, known: Perspective, played: int | None) -> int:
        """At a prompt among dice that are rolled again. `played` is the step that was taken."""
        raise NotImplementedError

    def judge(self, known: Perspective, steps: list[int]) -> Verdict | None:
        """Of the seat's steps in the move that it begins. None if there is nothing to judge."""
        if len(known.legal_actions()) < 2:
            return None
        rng = Random(0)
        better = ask(bot_class(self.game, adviser(self.game))(rng), known)
        if better == steps[0]:
            return Verdict()
        won, missed = (_wins(known, it, rng) for it in (better, steps[0]))
        gap = max(0, won - missed) / (2 * sqrt(_TRIALS))  # 1 is about three standard errors
        if gap < 1:
            return Verdict(gap)
        why = f"It won {won} of {_TRIALS} random playouts, and your move won {missed}."
        return Verdict(gap, (won - missed) / _TRIALS, steps[:1], [better], why)

    def is_pass(self, events: list[Event]) -> bool:
        """Whether the move that told those did nothing but let the game go on."""
        return False

    def concerns(self, event: Event, state: State, seat: int) -> bool:
        """Whether an event bears on the seat. `state` is from the end of its go."""
        return event.data.get("seat") == seat

    def words(self, steps: list[Json]) -> str:
        """A move, from the `action` and the `label` of each step."""
        first, *rest = [it["label"] for it in steps]
        return ", then ".join([first, *[it[:1].lower() + it[1:] for it in rest]])

    def talk(self) -> list[Json]:
        """Each claim and promise, beside the truth."""
        return []

    def epilogue(self, seat: int) -> str:
        return ""

    def set_up(self) -> State:
        """The game once it was laid out: here, the last go to open before anyone had moved."""
        goes = enumerate(self.history.goes[:-1])
        moved = (go for go, it in goes if any(entry.seat is not None for entry in it.entries))
        return self.history.opening(next(moved, 0)).state


def _played_out(state: State, rng: Random) -> list[float]:
    state.play_out(rng, _LONGEST_PLAYOUT)
    return state.returns()


def _wins(known: Perspective, action: int, rng: Random) -> int:
    wins = 0.0
    for _ in range(_TRIALS):
        state = known.resample(rng)
        state.apply_action(action, known.seat)
        wins += _played_out(state, rng)[known.seat]
    return round(wins)


def reviewer_of(history: History) -> Reviewer:
    package = type(history.game).__module__.rpartition(".")[0]
    if package and find_spec(f"{package}.reviewer"):
        kind: type[Reviewer] = import_module(f"{package}.reviewer").REVIEWER
        return kind(history)
    return Reviewer(history)
