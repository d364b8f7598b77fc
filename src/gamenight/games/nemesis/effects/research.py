"""Revealing the intruders' weaknesses."""

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import kinds_in, plus
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance


def sample_of(s: GameState, thing: int) -> int:
    return ids.SAMPLES.index(s.rules.items[thing].sample)


class Research(Effect):
    """Studies an object, carried or not: in the named room or, with none, in the user's."""

    def __init__(self, room: str = "") -> None:
        self.room = room

    def plans(self, s: GameState, seat: int) -> Plans:
        if len(s.weaknesses) - s.weaknesses.count(NONE) == len(s.names.weaknesses):
            return "They have no weakness left to reveal."
        room = s.room_of(s.names.tiles.index(self.room)) if self.room else s.crew[seat].room
        carried = [
            it
            for here in s.characters_in(room)
            for it in s.crew[here].held
            if s.rules.is_object[it]
        ]
        things = kinds_in(plus(s.objects[room], *carried))
        new = [it for it in things if s.weaknesses[sample_of(s, it)] == NONE]
        return one_of(s.notation.item, new, "No object there has a weakness left to reveal.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(RevealWeakness(seat, sample_of(s, s.operand[plan[0]])))


class RevealWeakness(Chance):
    def __init__(self, seat: int, sample: int) -> None:
        self.seat, self.sample = seat, sample

    def outcomes(self, s: GameState) -> list[int]:
        return [s.notation.weakness[it] for it in range(len(s.names.weaknesses)) if not s.knows(it)]

    def resolve(self, s: GameState, action: int) -> None:
        s.weaknesses[self.sample] = card = s.operand[action]
        s.tell(
            "weakness",
            seat=self.seat,
            sample=ids.SAMPLES[self.sample],
            weakness=s.names.weaknesses[card],
        )
