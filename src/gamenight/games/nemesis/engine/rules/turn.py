"""A turn: its start, and the rounds of the Player Phase (2.1 to 2.3)."""

from typing import Final

from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.codecs import Number
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import for_each_kind, minus_one
from gamenight.games.nemesis.engine.rules.actions import declare, legal_acts
from gamenight.games.nemesis.engine.rules.belongings import drop, release
from gamenight.games.nemesis.engine.rules.cards import draws
from gamenight.games.nemesis.engine.rules.event_phase import EventPhase
from gamenight.games.nemesis.engine.rules.hazards import extinguish
from gamenight.games.nemesis.engine.rules.intruder_player import DrawIntruderCards, OfferTakeover
from gamenight.games.nemesis.engine.rules.intruders import kill
from gamenight.games.nemesis.engine.rules.passing import (
    Burn,
    LaunchOrWait,
    Pass,
    plays_on,
    push_round_end,
)
from gamenight.games.nemesis.engine.rules.wounds import Die, dress, together
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice, CrewRule, Rule, SeatRule
from gamenight.games.nemesis.engine.triggers import adjust, happens
from gamenight.games.nemesis.engine.variables import Variable

ACTIONS_PER_ROUND: Final = 2
# In this round. A pack that grants any lists this among its variables.
EXTRA_ACTIONS: Final = Variable("extra_actions", Number(0, 9))


def actions_allowed(s: GameState) -> int:
    extra: int = EXTRA_ACTIONS.get(s)
    return ACTIONS_PER_ROUND + extra


def forget_round(s: GameState) -> None:
    s.actions_taken, s.tireless, s.unwilling = 0, False, 0
    if EXTRA_ACTIONS.get(s):
        EXTRA_ACTIONS.set(s, 0)


class StartTurn(Rule):
    def run(self, s: GameState) -> None:
        if s.turn >= s.game.max_turns:
            return
        s.turn += 1
        s.manoeuvred = False
        if s.events is not None:
            s.tell("turn", turn=s.turn, time=s.time)
        for seat, character in enumerate(s.crew):
            character.passed = False
            if s.rules.coop and character.status == ids.DEAD:
                _revive(s, seat)
        hands = [FillHand(seat) for seat in s.turn_order()]
        s.push_all([OfferTakeover(s.first_dead), *hands, DrawIntruderCards(), StartRounds()])


def _revive(s: GameState, seat: int) -> None:
    """13.3: in co-op, a corpse in the right room gets up."""
    room, corpse = s.room_of(s.rules.revival_tile), s.rules.corpses[seat]
    if not room or room in s.lairs or s.is_broken(room):
        return
    bearers = [it for it in s.characters_in(room) if corpse in s.crew[it].held]
    if bearers:
        release(s, bearers[0], corpse)
    elif corpse in s.objects[room]:
        s.objects[room] = minus_one(s.objects[room], corpse)
    else:
        return
    character = s.crew[seat]
    character.status, character.room = ids.AWAKE, room
    character.light_wounds = 0
    character.death, character.death_turn = "", 0
    s.tell("revived", seat=seat, room=room)
    happens(s, moments.REVIVED, seat)
    dress(s, seat, *character.wounds)


class FillHand(CrewRule):
    """2.1: draws up to the hand's size."""

    def run(self, s: GameState) -> None:
        seat, hand = self.seat, s.rules.hand
        count = adjust(s, moments.HAND_SIZE, hand, seat) - len(s.crew[seat].hand)
        if count > 0 and s.events is not None:
            adjust(s, moments.HAND_SIZE, hand, seat, report=True)
        draws(s, seat, count)


class StartRounds(Rule):
    """2.2: the first-player token moves on, and the rounds begin."""

    def run(self, s: GameState) -> None:
        if s.turn > 1:
            following = s.seats_from(s.first_player + 1)
            s.first_player = next(seat for seat in following if s.crew[seat].is_awake())
        if not s.rules.solo:
            s.tell("first-player", seat=s.first_player)
        s.push(NextRound(s.first_player))


class NextRound(SeatRule):
    """The round goes to the first seat, from this one on, that has not passed."""

    def run(self, s: GameState) -> None:
        forget_round(s)
        for seat in s.seats_from(self.seat):
            if plays_on(s, seat):
                s.go = seat
                s.push(Round(seat))
                return
        s.go = NONE
        s.push(VentAirlock(), EventPhase(), StartTurn())


class Round(Choice):
    """It lies at the bottom of the stack until the round is over."""

    def is_due(self, s: GameState) -> bool:
        if not plays_on(s, self.seat):
            return False
        if not s.actions_taken or s.tireless:
            return True
        return self.seat != s.intruder_player and s.actions_taken < actions_allowed(s)

    def begin(self, s: GameState) -> int:
        if s.former_rules and not (s.actions_taken or s.unwilling):
            s.former_rules = False  # a new go starts
        return super().begin(s)

    def is_private(self, s: GameState) -> bool:
        return True

    def offer(self, s: GameState, seat: int) -> list[int]:
        character = s.crew[seat]
        if character.pod:  # 9.5
            return [*LaunchOrWait(seat).offer(s, seat), s.notation.step_out]
        actions = legal_acts(s, seat)
        if character.is_awake():
            actions += for_each_kind(s.notation.drop, character.belongings())
        actions.append(s.notation.pass_)
        return actions

    def choose(self, s: GameState, seat: int, action: int) -> None:
        s.push(self)
        if action == s.notation.pass_:
            s.push(Pass(seat))
        elif action == s.notation.step_out:
            s.crew[seat].pod = 0
            s.tell("steps-out", seat=seat)
        elif action in (s.notation.launch, s.notation.wait):
            LaunchOrWait(seat).choose(s, seat, action)
        elif s.notation.verb[action] == "drop":
            drop(s, seat, s.operand[action])
        else:
            declare(s, seat, action)

    def run(self, s: GameState) -> None:
        seat = self.seat
        s.push(NextRound(seat + 1))
        if not s.crew[seat].passed:  # a pass has already brought the fire's wound
            push_round_end(s, seat)
            s.push(Burn(seat))


class VentAirlock(Rule):
    def run(self, s: GameState) -> None:
        room, s.airlock = s.airlock, 0
        if room:
            s.tell("vented", room=room)
            for intruder in s.intruders_in(room):
                kill(s, intruder)
            extinguish(s, room)
            together(s, [Die(seat, "airlock") for seat in s.characters_in(room)])
