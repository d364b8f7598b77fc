"""The bots that follow rules of thumb: `gentle` and `casual`."""

from functools import lru_cache
from typing import ClassVar, Final

from gamenight.core.definition.bot import Bot
from gamenight.core.engine.state import Perspective
from gamenight.games.fishy.bots.estimate import crocodile_swims, landing_odds
from gamenight.games.fishy.components import Pond
from gamenight.games.fishy.rules import FishyState
from gamenight.games.fishy.steps import PICK, STEAL, TO

# Worths are in points: landing a fish is worth its points, and passing is worth 0.
_NEVER: Final = -1000.0
_LAST_RESORT: Final = 1e-6
_BEST_TOW: Final = 0.9  # of a fish's points, so only a better fish is towed in place of a landing
_NEAR: Final = 0.5  # per point, for a fish that the next roll is sure to land
_BLOCK: Final = 0.25  # per point, lost for one that the leader's next roll is sure to land
_BURY: Final = 0.3  # per point, for a fish in reach that gets covered or uncovered
_SPINS: Final = 4  # how many of the crocodile's moves it looks ahead
_OVERLONG: Final = 8  # turns per square of the pond, after which a game must be brought to an end


class Gentle(Bot):
    """Rates each square as a place for a fish, then lands or tows for the greatest gain."""

    blurb: ClassVar[str] = "Minds its own fishing and picks on nobody. Good for small children."

    def choose(self, perspective: Perspective) -> int:
        state = perspective.resample(self.rng)
        assert isinstance(state, FishyState)
        legal, pond = state.legal_actions(), state.pond
        if state.step == STEAL:
            return self._best(legal, lambda it: self._steal_worth(state, it - pond.steal_id))
        if state.step not in (PICK, TO):
            return self._any(legal)
        rater = self._rater(state)
        if state.step == PICK:
            return self._best(legal, rater.pick_worth)
        return self._best(legal, lambda action: rater.move_worth(state.picked, action))

    def _rater(self, state: FishyState) -> "_MoveRater":
        """Fish that lie nearer to another player's dock are neither towed nor buried."""
        pond, mine = state.pond, state.docks[state.player]
        theirs = {
            square
            for square, pile in enumerate(state.piles)
            for dock in state.docks
            if pile and pond.steps_to_dock(square, dock) < pond.steps_to_dock(square, mine)
        }
        return _MoveRater(state, [_NEAR * near for near in _nearness(pond)[mine]], theirs)

    def _steal_worth(self, state: FishyState, victim: int) -> float:
        return 0.0  # a steal is compulsory, so it picks a victim at random


class Casual(Gentle):
    blurb: ClassVar[str] = "Lands what it can, and gets in the leader's way."

    def _rater(self, state: FishyState) -> "_MoveRater":
        pond = state.pond
        if is_overlong(state):
            # With a small die and an idle crocodile, two players could tug at one fish for ever.
            return super()._rater(state)
        rivals = [seat for seat in range(state.game.players) if seat != state.player]
        most = max(state.score(seat) for seat in rivals)
        leaders = [state.docks[seat] for seat in rivals if state.score(seat) == most]
        near, danger = _nearness(pond), _danger(pond, state.crocodile)
        places = [
            _NEAR * mine - _BLOCK * max([near[dock][square] for dock in leaders]) - danger[square]
            for square, mine in enumerate(near[state.docks[state.player]])
        ]
        return _MoveRater(state, places, set())

    def _steal_worth(self, state: FishyState, victim: int) -> float:
        return state.score(victim)


def is_overlong(state: FishyState) -> bool:
    return state.turn > _OVERLONG * state.pond.grid.size


class _MoveRater:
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
            return _LAST_RESORT if is_overlong(state) else _NEVER
        gain = points * (places[to] - places[square])
        if len(pile) > 1:
            gain += self._on_top(square, pile[-2])
        if state.piles[to] and gain > 0:
            gain = max(gain - self._on_top(to, state.piles[to][-1]), gain / 10)
        return min(gain, _BEST_TOW * points)

    def _on_top(self, square: int, colour: int) -> float:
        """What it is worth to have this fish free to move."""
        state = self._state
        near = _nearness(state.pond)[state.docks[state.player]][square]
        return _BURY * state.pond.points[colour] * near if near > 0 else 0.0


@lru_cache(maxsize=8)
def _nearness(pond: Pond) -> list[list[float]]:
    """[dock][square]: roughly the chance that the next roll could land a fish from there."""
    # The small slope gives a direction to fish that no roll reaches yet.
    return [
        [it - pond.steps_to_dock(at, dock) / 100 for at, it in enumerate(landing_odds(pond, dock))]
        for dock in range(len(pond.dock_squares))
    ]


@lru_cache(maxsize=256)
def _danger(pond: Pond, crocodile: int) -> list[float]:
    """[square]: how many visits to expect from the crocodile in its next few spins."""
    visits = [0.0] * pond.grid.size
    for _, _, to, chance in crocodile_swims(pond, crocodile, _SPINS):
        visits[to] += chance
    return visits
