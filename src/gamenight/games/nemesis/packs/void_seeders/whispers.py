"""The event Whispers."""

from gamenight.games.nemesis.effects.development import AllRollNoise
from gamenight.games.nemesis.effects.events import seats_in_rooms
from gamenight.games.nemesis.engine.hooks import Situation, Trigger
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.attacks import weakest
from gamenight.games.nemesis.engine.rules.encounters import Encounter
from gamenight.games.nemesis.engine.rules.noise import make_noise
from gamenight.games.nemesis.engine.ship import CORRIDORS
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance, Rule
from gamenight.games.nemesis.packs.void_seeders.moving import draw_exit


class Whispers(AllRollNoise):
    """One exit stands for the roll of every room."""

    def happen(self, s: GameState) -> None:
        s.push(DrawWhisper())


class DrawWhisper(Chance):
    def is_due(self, s: GameState) -> bool:
        return s.event_deck.can_draw()

    def outcomes(self, s: GameState) -> list[int]:
        return s.event_deck.outcomes(s.notation.event)

    def resolve(self, s: GameState, action: int) -> None:
        rooms = dict.fromkeys([s.crew[seat].room for seat in seats_in_rooms(s)])
        s.push(Whisper(draw_exit(s, s.operand[action]), s.noise, tuple(rooms)))


class Whisper(Rule):
    """At that exit of each room in turn. Only the `old` noise, from before the event, counts."""

    def __init__(self, number: int, old: int, rooms: tuple[int, ...]) -> None:
        self.number, self.old, self.rooms = number, old, rooms

    def run(self, s: GameState) -> None:
        if not self.rooms:
            return
        s.push(Whisper(self.number, self.old, self.rooms[1:]))
        corridor, seat = s.ship.exits[self.rooms[0]][self.number - 1], weakest(s, self.rooms[0])
        if seat == NONE:
            return
        if self.old >> corridor & 1:
            s.tell("whispers", seat=seat, corridor=CORRIDORS[corridor])
            s.push(Encounter(seat, True))
        elif not s.is_noisy(corridor):
            make_noise(s, corridor)


class ForgetClearedNoise(Trigger):
    """Once any encounter has cleared a corridor, noise that comes back to it is new."""

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        for place, step in enumerate(s.stack):
            if isinstance(step, Whisper):
                s.stack[place] = Whisper(step.number, step.old & s.noise, step.rooms)
        return value
