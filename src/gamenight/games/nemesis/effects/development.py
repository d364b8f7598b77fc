"""What a token does when it is drawn to develop the bag (10.5)."""

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.engine.effect import EventEffect
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.attacks import weakest
from gamenight.games.nemesis.engine.rules.encounters import begin_encounter, meet
from gamenight.games.nemesis.engine.rules.intruders import add_token
from gamenight.games.nemesis.engine.rules.noise import RollNoise
from gamenight.games.nemesis.engine.state import GameState


class AddToken(EventEffect):
    """A token of the named kind joins the bag, perhaps `instead_of` one of another."""

    def __init__(self, kind: str, instead_of: str = "") -> None:
        self.kind, self.instead_of = kind, instead_of

    def happen(self, s: GameState) -> None:
        if self.instead_of:
            s.bag[s.rules.kind_ids[self.instead_of]] -= 1
        add_token(s, s.rules.kind_ids[self.kind])


@mypyc_attr(allow_interpreted_subclasses=True)
class AllRollNoise(EventEffect):
    def happen(self, s: GameState) -> None:
        s.push_all([RollUnlessInCombat(seat) for seat in s.turn_order()])


class RollUnlessInCombat(RollNoise):
    def is_due(self, s: GameState) -> bool:
        return super().is_due(s) and not s.in_combat(self.seat)


class GuardOrLayEgg(EventEffect):
    """One of the named kind meets the weakest character among its eggs, or else lays another."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def happen(self, s: GameState) -> None:
        rules = s.rules
        nest, kind = s.room_of(rules.egg_tile), rules.kind_ids[self.kind]
        seat = weakest(s, nest) if nest else NONE
        if seat != NONE:
            begin_encounter(s, seat, nest)
            meet(s, seat, kind, rules.numbers[kind][0], True)
        elif s.nest_eggs and s.nest_eggs + s.count_objects(rules.egg) < rules.eggs:
            s.nest_eggs += 1
            s.tell("egg-laid", eggs=s.nest_eggs)
        else:
            s.tell("no-egg-laid", destroyed=not s.nest_eggs)
