"""Rule-of-thumb fishers."""

from functools import lru_cache
from typing import ClassVar, Final

from gamenight.core.definition.bot import Bot
from gamenight.core.engine.state import Perspective
from gamenight.games.fishy.components import Pond
from gamenight.games.fishy.prospects import wanderings
from gamenight.games.fishy.rules import FishyState
from gamenight.games.fishy.steps import PICK, STEAL, TO

# Worths are in points: landing a fish is worth its points, and passing is worth 0.
_NEVER: Final = -1000.0
_LAST_RESORT: Final = 1e-6
_BEST_TOW: Final = 0.9  # of a fish's points, so only a better fish is towed in place of a landing
_NEAR: Final = 0.5  # per point, for a fish that the next roll is sure to land
_BLOCK: Final = 0.25  # the same, against, at the leader's dock
_BURY: Final = 0.3  # the same, for a fish that gets covered or uncovered
_SPINS: Final = 4  # how far ahead the crocodile's appetite is weighed
_PATIENCE: Final = 8  # turns per square of the pond, after which a game must be brought to an end


class _Fisher(Bot):
    """Rates each square as a place for a fish, then lands or tows for the greatest gain."""

    def choose(self, perspective: Perspective) -> int:
        state = perspective.resample(self.rng)
        assert isinstance(state, FishyState)
        legal, pond = state.legal_actions(), state.pond
        if state.step == STEAL:
            return self._best(legal, lambda action: self._loot(state, action - pond.steal_id))
        if state.step not in (PICK, TO):
            return self._any(legal)
        plan = self._plan(state)
        if state.step == PICK:
            return self._best(legal, plan.pick_worth)
        return self._best(legal, lambda action: plan.move_worth(state.picked, action))

    def _plan(self, state: FishyState) -> "_Plan":
        raise NotImplementedError

    def _loot(self, state: FishyState, victim: int) -> float:
        raise NotImplementedError


class Casual(_Fisher):
    blurb: ClassVar[str] = "Lands what it can, and gets in the leader's way."

    def _plan(self, state: FishyState) -> "_Plan":
        pond = state.pond
        if drags_on(state):
            # With a small die and an idle crocodile, two fishers could tug at one fish for ever.
            return _polite_plan(state)
        rivals = [seat for seat in range(state.game.players) if seat != state.fisher]
        most = max(state.score(seat) for seat in rivals)
        leaders = [state.docks[seat] for seat in rivals if state.score(seat) == most]
        near, danger = _nearness(pond), _danger(pond, state.crocodile)
        places = [
            _NEAR * mine - _BLOCK * max([near[dock][square] for dock in leaders]) - danger[square]
            for square, mine in enumerate(near[state.docks[state.fisher]])
        ]
        return _Plan(state, places, set())

    def _loot(self, state: FishyState, victim: int) -> float:
        return state.score(victim)


class Gentle(_Fisher):
    blurb: ClassVar[str] = "Minds its own fishing and picks on nobody. Good for small children."

    def _plan(self, state: FishyState) -> "_Plan":
        return _polite_plan(state)

    def _loot(self, state: FishyState, victim: int) -> float:
        return 0.0  # a steal is compulsory, so the lot decides


def drags_on(state: FishyState) -> bool:
    return state.turn > _PATIENCE * state.pond.grid.size


def _polite_plan(state: FishyState) -> "_Plan":
    """Fish that lie nearer to another player's dock are neither towed nor buried."""
    pond, mine = state.pond, state.docks[state.fisher]
    theirs = {
        square
        for square, pile in enumerate(state.piles)
        for dock in state.docks
        if pile and pond.steps_to_dock(square, dock) < pond.steps_to_dock(square, mine)
    }
    return _Plan(state, [_NEAR * near for near in _nearness(pond)[mine]], theirs)


class _Plan:
    """The worth of each move, given what a point is worth on each square."""

    def __init__(self, state: FishyState, places: list[float], untouchable: set[int]) -> None:
        self._state = state
        self._places = places
        self._untouchable = untouchable

    def pick_worth(self, action: int) -> float:
        state, pond = self._state, self._state.pond
        if action == pond.pass_id:
            return 0.0
        square = action - pond.pick_id
        if state.can_land(square):
            return self.move_worth(square, pond.land_id)
        return max([self.move_worth(square, move) for move in pond.reach[state.roll][square]])

    def move_worth(self, square: int, action: int) -> float:
        state, pond, places = self._state, self._state.pond, self._places
        pile = state.piles[square]
        points = pond.points[pile[-1]] + 0.1  # even a fish worth nothing must go, to end the game
        if action == pond.land_id:
            # Of equal fish, take the worse placed: the other can wait.
            return points - places[square] / 100
        to = action - pond.to_id
        if square in self._untouchable or to in self._untouchable:
            return _NEVER
        if to == state.crocodile:
            # A last resort, for house rules that let it sit in front of a dock for good.
            return _LAST_RESORT if drags_on(state) else _NEVER
        gain = points * (places[to] - places[square])
        if len(pile) > 1:
            gain += self._on_top(square, pile[-2])
        if state.piles[to] and gain > 0:
            gain = max(gain - self._on_top(to, state.piles[to][-1]), gain / 10)
        return min(gain, _BEST_TOW * points)

    def _on_top(self, square: int, colour: int) -> float:
        """What it is worth to have this fish free to move."""
        state = self._state
        near = _nearness(state.pond)[state.docks[state.fisher]][square]
        return _BURY * state.pond.points[colour] * near if near > 0 else 0.0


@lru_cache(maxsize=8)
def _nearness(pond: Pond) -> list[list[float]]:
    """[dock][square]: roughly the chance that the next roll could land a fish from there."""
    die = [pond.faces[action - pond.roll_id] for action in pond.die]

    def chance(steps: int) -> float:
        rolls = sum(face >= steps for face in die if face != pond.steal_on)
        # The small slope gives a direction to fish that no roll reaches yet.
        return rolls / len(die) - steps / 100

    return [
        [chance(pond.steps_to_dock(square, dock)) for square in range(pond.grid.size)]
        for dock in range(len(pond.dock_squares))
    ]


@lru_cache(maxsize=256)
def _danger(pond: Pond, crocodile: int) -> list[float]:
    """[square]: how many visits to expect from the crocodile in its next few spins."""
    visits = [0.0] * pond.grid.size
    for _, _, to, chance in wanderings(pond, crocodile, _SPINS):
        visits[to] += chance
    return visits
