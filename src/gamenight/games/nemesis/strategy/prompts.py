"""Answers to every prompt but the choice of an action and its targets."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.rules import noise
from gamenight.games.nemesis.rules.actions import Consent, Interrupt, Pay
from gamenight.games.nemesis.rules.attacks import Defend
from gamenight.games.nemesis.rules.belongings import MakeRoom
from gamenight.games.nemesis.rules.cards import DiscardActionCard, DiscardAny
from gamenight.games.nemesis.rules.combat import OfferReroll, injuries_dealt
from gamenight.games.nemesis.rules.doors import CloseDoor
from gamenight.games.nemesis.rules.injuries import BreakEggs, NextIntruder
from gamenight.games.nemesis.rules.intruder_player import ChooseAttack
from gamenight.games.nemesis.rules.intruders import ChooseObjectives
from gamenight.games.nemesis.rules.search import KeepItem
from gamenight.games.nemesis.rules.setup import ChooseRole
from gamenight.games.nemesis.rules.systems import SetEngine, StartOrStopSelfDestruct
from gamenight.games.nemesis.strategy import worth
from gamenight.games.nemesis.strategy.aims import effort
from gamenight.games.nemesis.strategy.deeds import Deed
from gamenight.games.nemesis.strategy.errands import Agenda
from gamenight.games.nemesis.strategy.intruding import harm
from gamenight.games.nemesis.strategy.outlook import Outlook

_FAVOURITES: Final = ("soldier", "scout", "captain", "mechanic", "pilot", "scientist")
# Where nothing else settles it. So in a trade it gives nothing, and takes what it is given.
_HABITS: Final = (w.LAUNCH, w.ACCEPT, w.DONE, w.STEP_OUT, w.LEAVE_ON_TOP)


def rate_answers(o: Outlook, actions: list[int]) -> list[float]:
    step = o.s.stack[-1]
    if isinstance(step, Pay | DiscardAny | DiscardActionCard | KeepItem | MakeRoom):
        agenda = Agenda(o)
        return [_belongings(agenda, action) for action in actions]
    return [_answer(o, action) for action in actions]


def _belongings(agenda: Agenda, action: int) -> float:
    step = agenda.o.s.stack[-1]
    if isinstance(step, KeepItem):
        return worth.of_item(agenda, action - w.KEEP_ITEM)
    if isinstance(step, MakeRoom):
        return -worth.of_item(agenda, action - w.DROP)
    if isinstance(step, DiscardAny):
        return 0 if action == w.DONE else _shedding(agenda, action - w.DISCARD)
    return -worth.of_card(agenda, action - (w.PAY if isinstance(step, Pay) else w.DISCARD))


def _shedding(agenda: Agenda, card: int) -> float:
    """A hand is kept against attacks, unless it clogs the draw or the errand waits for a card."""
    o = agenda.o
    if card >= n.CONTAMINATION:
        return 2
    stuck = agenda.is_barred() or agenda.needs_repair()
    held = any(worth.is_awaited(agenda, it) for it in o.me.action_cards())
    return 1 if stuck and not held else -1


def _answer(o: Outlook, action: int) -> float:
    s, step = o.s, o.s.stack[-1]
    if isinstance(step, ChooseRole):
        return -_FAVOURITES.index(n.CHARACTERS[action - w.CHARACTER])
    if isinstance(step, ChooseObjectives):
        return -effort(o, action - w.KEEP_OBJECTIVE)
    if isinstance(step, SetEngine):
        return action == w.SET_ENGINE + n.WORKING
    if isinstance(step, Consent):
        return (action == w.ACCEPT) == s.in_combat(o.seat)
    if isinstance(step, Interrupt):
        return (action != w.DECLINE) == _objects(o, step.ints[2])
    if isinstance(step, Defend):
        # The card comes back, and the Armor does not.
        return 0 if action == w.DECLINE else 2 if w.is_card_play(action) else 1
    if isinstance(step, OfferReroll):
        _, weapon, target, extra, face, _ = step.ints
        return (action == w.DECLINE) == bool(injuries_dealt(s, weapon, target, face, extra))
    if isinstance(step, noise.OfferScanner):
        heard = noise.outcome(s, o.me.room, step.ints[1], o.me.slimed)
        return (action != w.DECLINE) == (heard == noise.ENCOUNTER)
    if isinstance(step, BreakEggs):
        return action == w.EGGS  # only these count toward destroying the Nest
    if isinstance(step, NextIntruder):
        return n.KIND_OF[action - w.INTRUDER]  # the worst menace first
    if isinstance(step, CloseDoor):
        return s.is_closed(action - w.CORRIDOR)
    if isinstance(step, ChooseAttack):
        if action >= w.BURY_ATTACK:
            return -harm(o, action - w.BURY_ATTACK, step.ints[1])
        return harm(o, action - w.RESOLVE_ATTACK, step.ints[1])
    return len(_HABITS) - _HABITS.index(action) if action in _HABITS else 0


def _objects(o: Outlook, interruptions: int) -> bool:
    """It stands up for its own action, and stops a rival from arming the self-destruct."""
    s = o.s
    if s.go == o.seat:
        return interruptions % 2 == 1
    if s.box.coop or s.self_destruct or interruptions % 2:
        return False
    effect = Deed(s, s.go, s.declared[0], s.declared[1:]).effect
    return isinstance(effect, StartOrStopSelfDestruct) and not Agenda(o).aims.wreck
