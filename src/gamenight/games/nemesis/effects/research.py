"""Revealing the intruders' weaknesses."""

from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.effect import Effect, Plan, Plans
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import kinds_in, plus
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance
from gamenight.games.nemesis.engine.triggers import adjust


def sample_of(s: GameState, thing: int) -> int:
    """The weakness that an object reveals, or NONE if it is of no use against this species."""
    sample = s.rules.items[thing].sample
    return s.names.samples.index(sample) if sample in s.names.samples else NONE


def _is_new(s: GameState, sample: int) -> bool:
    if sample == NONE or s.weaknesses[sample] != NONE:
        return False
    study = s.rules.species.study
    return study is None or study.is_ready(s, sample)


class Research(Effect):
    """Studies a sample, carried or not: in the named room or, with none, in the user's."""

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
        plans: list[Plan] = [
            (s.notation.item[it],) for it in things if _is_new(s, sample_of(s, it))
        ]
        for patient in s.characters_in(room) if room else ():
            if _is_new(s, adjust(s, moments.SAMPLE, NONE, patient)):
                plans.append((s.notation.player[patient],))
        study = s.rules.species.study
        return plans or (
            study.refusal if study else "No object there has a weakness left to reveal."
        )

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        if (study := s.rules.species.study) is not None:
            study.resolve(s, seat, studied(s, plan[0]))
        else:
            s.push(RevealWeakness(seat, studied(s, plan[0])))


def studied(s: GameState, target: int) -> int:
    """The weakness that a target of `Research` reveals."""
    if s.notation.has_verb(target, "player"):
        return adjust(s, moments.SAMPLE, NONE, s.operand[target])
    return sample_of(s, s.operand[target])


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
            sample=s.names.samples[self.sample],
            weakness=s.names.weaknesses[card],
        )
        if (effect := s.rules.catalog.weaknesses[card].effect) is not None:
            effect.happen(s)
