"""A turn: its start, and the rounds of the Player Phase (2.1 to 2.3)."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.actions import declare, legal_acts
from gamenight.games.nemesis.rules.base import Choice, CrewRule, Rule
from gamenight.games.nemesis.rules.belongings import drop, release
from gamenight.games.nemesis.rules.cards import draws
from gamenight.games.nemesis.rules.event_phase import EventPhase
from gamenight.games.nemesis.rules.hazards import extinguish
from gamenight.games.nemesis.rules.healing import dress
from gamenight.games.nemesis.rules.intruder_player import DrawIntruderCards, OfferTakeover
from gamenight.games.nemesis.rules.intruders import kill
from gamenight.games.nemesis.rules.leaving import LaunchOrWait
from gamenight.games.nemesis.rules.passing import Burn, Pass, plays_on
from gamenight.games.nemesis.rules.wounds import Die, together
from gamenight.games.nemesis.zones import minus

ACTIONS_PER_ROUND: Final = 2


class StartTurn(Rule):
    def do(self, s: Pieces) -> None:
        if s.turn >= s.game.max_turns:
            return
        s.turn += 1
        s.manoeuvred = False
        s.tell("turn", turn=s.turn, time=s.time)
        for seat, character in enumerate(s.crew):
            character.passed = False
            if s.box.coop and character.status == n.DEAD:
                _revive(s, seat)
        hands = [FillHand(seat) for seat in s.turn_order()]
        s.push(OfferTakeover(s.first_dead), *hands, DrawIntruderCards(), StartRounds())


def _revive(s: Pieces, seat: int) -> None:
    """13.3."""
    room, corpse = s.room_of(n.EMERGENCY_ROOM), n.CORPSE + seat
    if not room or room in s.lairs or s.is_broken(room):
        return
    bearers = [it for it in s.characters_in(room) if corpse in s.crew[it].held]
    if bearers:
        release(s, bearers[0], corpse)
    elif corpse in s.objects[room]:
        s.objects[room] = minus(s.objects[room], corpse)
    else:
        return
    character = s.crew[seat]
    character.status, character.room = n.AWAKE, room
    character.light_wounds, character.larva = 0, False
    character.death, character.death_turn = NONE, 0
    s.tell("revived", seat=seat, room=room)
    dress(s, seat, *character.wounds)


class FillHand(CrewRule):
    """Seat (2.1)."""

    def do(self, s: Pieces) -> None:
        seat = self.ints[0]
        character, room = s.crew[seat], s.crew[seat].room
        rested = s.tile(room) == n.CABINS and room not in s.lairs and not s.is_broken(room)
        count = s.box.hand - (n.BODY in character.wounds) + rested - len(character.hand)
        if rested and count > 0:
            s.tell("rested", seat=seat)
        draws(s, seat, count)


class StartRounds(Rule):
    """2.2."""

    def do(self, s: Pieces) -> None:
        if s.turn > 1:
            following = s.seats_from(s.first_player + 1)
            s.first_player = next(seat for seat in following if s.crew[seat].is_awake())
        if not s.box.solo:
            s.tell("first-player", seat=s.first_player)
        s.push(NextRound(s.first_player))


class NextRound(Rule):
    """The seat to try first."""

    def do(self, s: Pieces) -> None:
        s.actions_taken, s.tireless, s.unwilling = 0, False, 0
        for seat in s.seats_from(self.ints[0]):
            if plays_on(s, seat):
                s.go = seat
                s.push(Round(seat))
                return
        s.go = NONE
        s.push(VentAirlock(), EventPhase(), StartTurn())


class Round(Choice):
    """Seat. It lies at the bottom of the stack until the round is over."""

    def due(self, s: Pieces) -> bool:
        seat = self.ints[0]
        allowed = 1 if seat == s.intruder_player else ACTIONS_PER_ROUND
        return plays_on(s, seat) and (s.actions_taken < allowed or s.tireless)

    def begin(self, s: Pieces) -> int:
        if s.former_rules and not (s.actions_taken or s.unwilling):
            s.former_rules = False  # a new go starts
        return super().begin(s)

    def is_private(self, s: Pieces) -> bool:
        return True

    def offer(self, s: Pieces, seat: int) -> list[int]:
        character = s.crew[seat]
        if character.pod:  # 9.5
            return [*LaunchOrWait(seat).offer(s, seat), w.STEP_OUT]
        drops = [w.DROP + item for item in character.belongings()] if character.is_awake() else []
        return [*legal_acts(s, seat), *drops, w.PASS]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        s.push(self)
        if action == w.PASS:
            s.push(Pass(seat))
        elif action == w.STEP_OUT:
            s.crew[seat].pod = 0
            s.tell("steps-out", seat=seat)
        elif action in (w.LAUNCH, w.WAIT):
            LaunchOrWait(seat).choose(s, seat, action)
        elif action >= w.DROP:
            drop(s, seat, action - w.DROP)
        else:
            declare(s, seat, action)

    def run(self, s: Pieces) -> None:
        seat = self.ints[0]
        s.push(NextRound(seat + 1))
        if not s.crew[seat].passed:  # a pass has already brought the fire's wound
            s.push(Burn(seat))


class VentAirlock(Rule):
    def do(self, s: Pieces) -> None:
        room, s.airlock = s.airlock, 0
        if room:
            s.tell("vented", room=room)
            for intruder in s.intruders_in(room):
                kill(s, intruder)
            extinguish(s, room)
            together(s, [Die(seat, n.BY_AIRLOCK) for seat in s.characters_in(room)])
