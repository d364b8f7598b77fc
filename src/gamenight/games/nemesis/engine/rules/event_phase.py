"""The Event Phase (rule 10). The species says which of these steps follow the time track's."""

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import bits, minus_one, plus_one
from gamenight.games.nemesis.engine.rules.attacks import attacks_by
from gamenight.games.nemesis.engine.rules.decks import turn_up
from gamenight.games.nemesis.engine.rules.eggs import destroy_eggs, eggs_in
from gamenight.games.nemesis.engine.rules.injuries import Injure, burns, by_fire
from gamenight.games.nemesis.engine.rules.intruders import by_exit, by_room, idle, move
from gamenight.games.nemesis.engine.rules.pods import unlock_all
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance, Rule
from gamenight.games.nemesis.engine.triggers import adjust, happens


class EventPhase(Rule):
    def run(self, s: GameState) -> None:
        s.tell("event-phase")
        species, played = s.rules.species, s.intruder_player != NONE  # 13.4
        s.push_all([MoveTime(), *(species.player_event_phase if played else species.event_phase)])


class MoveTime(Rule):
    """10.1 and 9.7: time drops by one, as does a running self-destruct."""

    def run(self, s: GameState) -> None:
        s.time -= 1
        s.tell("time", time=s.time)
        if s.self_destruct > 1 and not s.time:
            s.tell("jump-while-armed")
        if s.self_destruct == 1 or (s.self_destruct and not s.time):
            s.halt(ids.SELF_DESTRUCTED)
        elif not s.time:
            s.halt(ids.JUMPED)
        elif s.self_destruct:
            s.self_destruct -= 1
            s.tell("countdown", count=s.self_destruct)
            if s.self_destruct == s.rules.irreversible:
                unlock_all(s, "self-destruct")


@mypyc_attr(allow_interpreted_subclasses=True)
class IntrudersAttack(Rule):
    """10.2: each intruder in combat attacks."""

    def run(self, s: GameState) -> None:
        fighting = [intruder for intruder in s.intruders() if s.is_fighting(intruder)]
        if not s.manoeuvred:
            self.attack(s, by_room(s, fighting))
        elif fighting:
            s.tell("attacks-skipped")

    def attack(self, s: GameState, intruders: list[int]) -> None:
        attacks_by(s, intruders)


class FireHarms(Rule):
    """10.3: fire injures intruders, and burns loose eggs."""

    def run(self, s: GameState) -> None:
        harm, rooms = by_fire(s, 1), bits(s.fire)
        burning = [intruder for room in rooms for intruder in s.intruders_in(room)]
        hurt: dict[int, int] = {}
        if burning or any(eggs_in(s, room) for room in rooms):
            s.tell("fire-harms")
            hurt = burns(s, burning)
        if moments.HAZARDS in s.rules.hooks:
            hurt = _with_other_hazards(s, hurt)
        s.push_all([Injure(it, injuries) for it, injuries in hurt.items() if injuries])
        for room in rooms:
            destroy_eggs(s, room, harm)


def _with_other_hazards(s: GameState, burnt: dict[int, int]) -> dict[int, int]:
    """The injuries of one intruder add up, for one check."""
    happens(s, moments.HAZARDS)
    return {
        it: adjust(s, moments.HAZARD_INJURIES, burnt.get(it, 0), intruder=it, report=True)
        for it in by_room(s, s.intruders())
    }


class DrawEvent(Chance):
    """10.4: an event card moves intruders, and then has its effect."""

    def outcomes(self, s: GameState) -> list[int]:
        return s.event_deck.outcomes(s.notation.event)

    def resolve(self, s: GameState, action: int) -> None:
        turn_up(s, s.event_deck, s.operand[action])
        resolve_event(s, s.operand[action])


def resolve_event(s: GameState, card: int) -> None:
    """The card lies face up until all that it sets off is over."""
    event = s.rules.events[card]
    s.tell("event", event=s.names.events[card])
    s.push(EventHappens(card), PutAwayEvent(card))
    movers = [intruder for intruder in idle(s) if s.rules.intruders[intruder].name in event.moves]
    move(s, [(intruder, by_exit(s, intruder, event.exit)) for intruder in movers])


class EventHappens(Rule):
    """It waits for whatever the intruders' moves set off."""

    def __init__(self, card: int) -> None:
        self.card = card

    def run(self, s: GameState) -> None:
        before = _activity(s)
        s.rules.events[self.card].effect.happen(s)
        if _activity(s) == before:
            s.tell("uneventful", event=s.names.events[self.card])


def _activity(s: GameState) -> tuple[int, int]:
    """Whatever happens is either told at once, or pushed."""
    return len(s.events or ()), len(s.stack)


class PutAwayEvent(Rule):
    def __init__(self, card: int) -> None:
        self.card = card

    def run(self, s: GameState) -> None:
        card, deck = self.card, s.event_deck
        deck.face_up = minus_one(deck.face_up, card)
        if s.rules.events[card].leaves_the_game:
            deck.removed = plus_one(deck.removed, card)
            deck.shuffle(*deck.discards)
            deck.discards = ()
            s.tell("event-leaves", event=s.names.events[card])
        elif s.rules.events[card].returns:
            deck.shuffle(card)
            s.tell("event-returns", event=s.names.events[card])
        else:
            deck.discard(card)


class DevelopBag(Chance):
    """10.5: a token is drawn from the bag, and its kind says what happens."""

    def outcomes(self, s: GameState) -> list[int]:
        return [s.notation.bag[kind] for kind, count in enumerate(s.bag) for _ in range(count)]

    def resolve(self, s: GameState, action: int) -> None:
        kind = s.rules.kinds[s.operand[action]]
        s.tell("bag", intruder=kind.name)
        kind.development.happen(s)
