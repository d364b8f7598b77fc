"""What to give, and what to take (8.5)."""

from typing import Final

from gamenight.games.nemesis.bots.choices import favours, worth
from gamenight.games.nemesis.bots.costs.health import points
from gamenight.games.nemesis.bots.costs.survivors import survives
from gamenight.games.nemesis.bots.knowledge import pledges
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.knowledge.recollection import Pledge
from gamenight.games.nemesis.bots.knowledge.trust import SUSPECT, goodwill, trust, wants_dead
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.effects.trade import OFFERER, Confirm
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.belongings import free_hands

NO_DEAL: Final = -99.0
_COOLING_OFF: Final = 2  # turns after one dealing before it starts another with the same seat


def owned(o: Outlook, name: str) -> int:
    """Its own copy of what a speaker would call by that name, or NONE."""
    items = o.s.rules.items
    title = items[o.s.rules.item_ids[name]].title
    return next((it for it in o.me.belongings() if items[it].title == title), NONE)


def deals_with(o: Outlook, other: int) -> bool:
    return trust(o, other) >= SUSPECT and not wants_dead(o, other)


def has_haggled(o: Outlook, other: int) -> bool:
    """Lately."""
    last = o.memory.haggled.get(1 << o.seat | 1 << other)
    return last is not None and o.s.turn < last + _COOLING_OFF


def use_to(agenda: Agenda, other: int, item: int) -> float:
    """What an item would be worth to another. 0 unless it can tell that they want it."""
    o, s = agenda.o, agenda.o.s
    theirs = s.crew[other]
    if s.rules.items[item].heavy and free_hands(s, other) < 1:
        return 0.0
    if item == agenda.aim.keepsake and s.rules.coop:  # it goes with the likelier to get away
        fitter = points(survives(o, o.seat)) - points(survives(o, other))
        return (item not in theirs.held) * (worth.of_item(agenda, item) + fitter - o.w.handover)
    if s.rules.open_hands and item in theirs.inventory:
        return 0.0
    need = max(favours.need(o, other, item), o.w.wanted * _has_asked_for(o, other, item))
    return need + o.w.ware if need else 0.0


def _has_asked_for(o: Outlook, other: int, item: int) -> bool:
    """Lately and in vain, or for another that does the same."""
    kinds = [it for it in (o.kit.dressings, o.kit.tools, o.kit.charges) if item in it]
    for _, line in o.memory.refusals:
        name = line.about.get("item") or line.about.get("take")
        if name and line.seat == other and o.s.turn < line.turn + _COOLING_OFF:
            wanted = o.s.rules.item_ids[name]
            if wanted == item or any(wanted in it for it in kinds):
                return True
    return False


def parting_with(agenda: Agenda, other: int, item: int) -> float:
    """The gain from giving it away, which is mostly a loss."""
    share = 1.0 if agenda.o.s.rules.coop else goodwill(agenda.o, other)
    return share * use_to(agenda, other, item) - worth.of_find(agenda, item)


def best_ware(agenda: Agenda, other: int) -> tuple[float, int]:
    """Of its belongings that the other wants, the one best given away, with the gain."""
    mine = agenda.o.me.belongings()
    wares = [(parting_with(agenda, other, it), it) for it in mine if use_to(agenda, other, it) > 0]
    return max(wares, default=(NO_DEAL, NONE))


def _payment(o: Outlook, other: int) -> float:
    """What it hopes to get from a rival, who may have nothing to spare."""
    count = len(o.s.crew[other].inventory)
    return 0.0 if o.s.rules.coop else o.w.ware * count / (count + 1)


def _owed(o: Outlook, giver: int, taker: int) -> Pledge | None:
    for it in pledges.standing(o):
        if (it.deed, it.seat, it.to) == ("give", giver, taker):
            return it if giver != o.seat or not favours.betrays(o, it) else None
    return None


def prospect(agenda: Agenda) -> float:
    """The gain from starting a trade."""
    o, best = agenda.o, NO_DEAL
    for other in o.s.others_with(o.seat):
        mine, theirs = _owed(o, o.seat, other), _owed(o, other, o.seat)
        tried = o.memory.haggled.get(1 << o.seat | 1 << other) == o.s.turn
        if (mine is not None and owned(o, mine.thing) != NONE) or (
            theirs is not None and not tried
        ):
            best = max(best, o.w.errand + 2 * agenda.price)
        elif deals_with(o, other) and not has_haggled(o, other):
            best = max(best, best_ware(agenda, other)[0] + _payment(o, other))
    return best


def answer(agenda: Agenda) -> int:
    """It puts up what was agreed, or else what the other wants, and pays for what it is offered."""
    o, s = agenda.o, agenda.o.s
    side = s.traders.index(o.seat)
    other, mine = s.traders[1 - side], s.offers[side]
    confirms = isinstance(s.stack[-1], Confirm)
    theirs = s.offers[1 - side] if confirms or side != OFFERER else ()
    if confirms:
        return s.notation.accept if _is_fair(agenda, other, mine, theirs) else s.notation.decline
    if not mine:
        item = _opening(agenda, other) if side == OFFERER else _reply(agenda, other, theirs)
        if item != NONE:
            return s.notation.give[item]
    awaited = side == OFFERER and _owed(o, other, o.seat) is not None
    return s.notation.done if mine or theirs or awaited else s.notation.decline


def _opening(agenda: Agenda, other: int) -> int:
    o = agenda.o
    if (pledge := _owed(o, o.seat, other)) is not None:
        return owned(o, pledge.thing)
    if not deals_with(o, other) or (has_haggled(o, other) and o.s.go != o.seat):
        return NONE
    gain, item = best_ware(agenda, other)
    return item if gain + _payment(o, other) > 0 else NONE


def _reply(agenda: Agenda, other: int, theirs: tuple[int, ...]) -> int:
    o = agenda.o
    if (pledge := _owed(o, o.seat, other)) is not None:
        item = owned(o, pledge.thing)
        return item if item != NONE and _is_fair(agenda, other, (item,), theirs) else NONE
    if not deals_with(o, other):
        return NONE
    gain, item = best_ware(agenda, other)
    if o.s.rules.coop or _owed(o, other, o.seat) is not None:  # a gift needs no return
        return item if gain > 0 and item not in theirs else NONE
    budget = o.w.bargain * _sum(agenda, theirs)
    if gain + budget > 0 and item not in theirs:
        return item
    spare = [(worth.of_find(agenda, it), it) for it in o.me.inventory if it not in theirs]
    fair = [it for it in spare if it[0] < budget]
    return NONE if not fair else min(fair)[1] if o.temperament == "schemer" else max(fair)[1]


def _is_fair(agenda: Agenda, other: int, mine: tuple[int, ...], theirs: tuple[int, ...]) -> bool:
    o, items = agenda.o, agenda.o.s.rules.items
    if (pledge := _owed(o, o.seat, other)) is not None:
        price = items[o.s.rules.item_ids[pledge.price]].title if pledge.price else ""
        if not price or any(items[it].title == price for it in theirs):
            return True
    return _sum(agenda, theirs) + sum([parting_with(agenda, other, it) for it in mine], 0.0) >= 0


def _sum(agenda: Agenda, items: tuple[int, ...]) -> float:
    return sum([worth.of_find(agenda, it) for it in items], 0.0)
