"""What the Medic's cards and items do, beyond the usual healing."""

from gamenight.games.nemesis.effects.combining import Modified
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.effect import Effect, Plan
from gamenight.games.nemesis.engine.hooks import Situation, Trigger
from gamenight.games.nemesis.engine.pieces import Ruling
from gamenight.games.nemesis.engine.rules.cards import DiscardActionCard, Draw
from gamenight.games.nemesis.engine.rules.contamination import Contaminate
from gamenight.games.nemesis.engine.state import GameState


class Sicken(Effect):
    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(Contaminate(seat), DiscardActionCard(seat))


class ThenDrawIfGreen(Modified):
    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        if s.colour(s.crew[seat].room) == ids.GREEN:
            s.push(Draw(seat, 1))
        self.effect.resolve(s, seat, plan)


class HitsUnless(Trigger):
    """Every face is a hit, unless the ruling holds."""

    def __init__(self, ruling: Ruling) -> None:
        self.moment, self.ruling = moments.COMBAT_FACE, ruling

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        return value if self.ruling.get(s) else ids.HIT
