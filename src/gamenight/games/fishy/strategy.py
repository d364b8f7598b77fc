"""Rule-of-thumb fishers."""

from typing import ClassVar, Final

from gamenight.core.bot import Bot
from gamenight.core.state import Perspective
from gamenight.games.fishy.rules import FishyState
from gamenight.games.fishy.steps import PICK, STEAL, TO

_LANDED: Final = 100.0  # a fish in the net beats any plan


class _Fisher(Bot):
    """Lands the best fish in reach, or else makes the tow that improves its prospects most."""

    def choose(self, perspective: Perspective) -> int:
        state = perspective.resample(self.rng)
        assert isinstance(state, FishyState)
        legal, pond = state.legal_actions(), state.pond
        if state.step == PICK:
            return self._best(legal, lambda action: self._pick_worth(state, action))
        if state.step == TO:
            return self._best(legal, lambda action: self._move_worth(state, state.picked, action))
        if state.step == STEAL:
            return self._best(legal, lambda action: self._loot(state, action - pond.steal_id))
        return self._any(legal)

    def _pick_worth(self, state: FishyState, action: int) -> float:
        pond = state.pond
        if action == pond.pass_id:
            return 0.0
        square = action - pond.pick_id
        moves = [pond.land_id] if state.can_land(square) else pond.reach[state.roll][square]
        return max(self._move_worth(state, square, move) for move in moves)

    def _move_worth(self, state: FishyState, square: int, action: int) -> float:
        pond = state.pond
        points = pond.points[state.piles[square][-1]]
        if action == pond.land_id:
            # Of equal fish, take the farther: the nearer will be in reach of a smaller roll.
            return _LANDED + points - _nearness(state, state.fisher, square) / 2
        to = action - pond.to_id
        if to == state.crocodile:
            return -_LANDED
        return self._tow_worth(state, points, square, to)

    def _tow_worth(self, state: FishyState, points: int, square: int, to: int) -> float:
        raise NotImplementedError

    def _loot(self, state: FishyState, victim: int) -> float:
        raise NotImplementedError


def _nearness(state: FishyState, seat: int, square: int) -> float:
    """Roughly the chance that the seat's next roll could land a fish from there."""
    pond = state.pond
    steps = pond.steps_to_dock(square, state.docks[seat])
    rolls = sum(face >= steps for face in pond.faces if face != pond.steal_on)
    # The small slope gives a direction to fish that no roll reaches yet.
    return rolls / len(pond.faces) - steps / 100


def _gain(state: FishyState, seat: int, square: int, to: int) -> float:
    return _nearness(state, seat, to) - _nearness(state, seat, square)


def _rivals(state: FishyState) -> list[int]:
    return [seat for seat in range(state.game.players) if seat != state.fisher]


class Casual(_Fisher):
    blurb: ClassVar[str] = "Lands what it can, and gets in the leader's way."

    def _tow_worth(self, state: FishyState, points: int, square: int, to: int) -> float:
        leader = max(_rivals(state), key=state.score)
        worth = _gain(state, state.fisher, square, to) - _gain(state, leader, square, to) / 2
        if state.pond.grid.distance(to, state.crocodile) == 1:
            worth -= 0.15
        return points * worth

    def _loot(self, state: FishyState, victim: int) -> float:
        return state.score(victim)


class Gentle(_Fisher):
    blurb: ClassVar[str] = "Minds its own fishing and picks on nobody. Good for small children."

    def _tow_worth(self, state: FishyState, points: int, square: int, to: int) -> float:
        if _is_a_rivals(state, square) or (state.piles[to] and _is_a_rivals(state, to)):
            return -1.0  # it neither tows their fish away nor buries it
        return points * _gain(state, state.fisher, square, to)

    def _loot(self, state: FishyState, victim: int) -> float:
        return 0.0  # a steal is compulsory, so the lot decides


def _is_a_rivals(state: FishyState, square: int) -> bool:
    """Whether the square is nearer to another player's dock than to the fisher's."""
    steps = [state.pond.steps_to_dock(square, dock) for dock in state.docks]
    return min(steps) < steps[state.fisher]
