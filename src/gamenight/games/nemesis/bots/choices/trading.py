"""What to give, and what to take (8.5)."""

from typing import Final

from gamenight.games.nemesis.bots.choices import worth
from gamenight.games.nemesis.bots.costs.health import points
from gamenight.games.nemesis.bots.costs.survivors import survives
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.effects.trade import OFFERER, Confirm
from gamenight.games.nemesis.engine.rules.belongings import free_hands
from gamenight.games.nemesis.engine.rules.weapons import weapon_of, weapons
from gamenight.games.nemesis.packs.base.intruders.larvae import has_larva

_MARGIN: Final = 0.5
_HANDOVER: Final = 10.0  # so that a scratch does not send an egg to and fro


def _use_to(agenda: Agenda, other: int, item: int) -> float:
    """What an item would be worth to an ally, by what all can see of them."""
    s = agenda.o.s
    ally = s.crew[other]
    if item == agenda.aim.keepsake:  # it should go with the one who is likelier to get away
        fitter = points(survives(agenda.o, agenda.o.seat)) - points(survives(agenda.o, other))
        able = item not in ally.held and free_hands(s, other) > 0
        return able * (worth.of_item(agenda, item) + fitter - _HANDOVER)
    if item in agenda.o.kit.charges:
        empty = any(weapon_of(s, it).energy and not s.ammo[it] for it in weapons(s, other))
        return 6.0 * empty
    if item in agenda.o.kit.antidotes:
        return 30.0 * has_larva(s, other)
    return 7.0 * (
        item in agenda.o.kit.tools and any(it in agenda.o.kit.armors for it in ally.quests)
    )


def _gifts(agenda: Agenda, other: int) -> list[tuple[float, int]]:
    """In co-op, those of its belongings that the other needs more."""
    s, mine = agenda.o.s, agenda.o.me.belongings()
    needed = [it for it in mine if not s.rules.open_hands or it not in s.crew[other].inventory]
    gains = [(_use_to(agenda, other, it) - worth.of_item(agenda, it), it) for it in needed]
    return [it for it in gains if it[0] > _MARGIN] if s.rules.coop else []


def prospect(agenda: Agenda) -> float:
    """The gain from starting a trade. Only an ally who has yet to act this turn is asked."""
    o, s = agenda.o, agenda.o.s
    allies = [it for it in s.others_with(o.seat) if not s.crew[it].passed]
    gains = [gain for it in allies for gain, _ in _gifts(agenda, it)]
    return max(gains, default=-99.0)


def answer(agenda: Agenda) -> int:
    """It gives an ally what they need, and a rival something worth far less than they offer."""
    o, s = agenda.o, agenda.o.s
    side = s.traders.index(o.seat)
    other, mine = s.traders[1 - side], s.offers[side]
    theirs = () if side == OFFERER and not isinstance(s.stack[-1], Confirm) else s.offers[1 - side]
    offered = sum([worth.of_item(agenda, it) for it in theirs], 0.0)
    if isinstance(s.stack[-1], Confirm):
        fair = s.rules.coop or offered >= sum([worth.of_item(agenda, it) for it in mine], 0.0)
        return s.notation.accept if fair else s.notation.decline
    if not mine:
        if gifts := _gifts(agenda, other):
            return s.notation.give[max(gifts)[1]]
        spare = [(worth.of_item(agenda, it), it) for it in o.me.inventory if it not in theirs]
        fair_ones = [it for it in spare if 2 * it[0] < offered]
        if fair_ones and not s.rules.coop:
            return s.notation.give[min(fair_ones)[1]]
    return s.notation.done if mine or theirs else s.notation.decline
