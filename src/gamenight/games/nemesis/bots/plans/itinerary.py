"""What a scheme would take of one character: its share of the errands, in a good order."""

from math import exp, log
from typing import Final

from gamenight.games.nemesis.bots.costs.health import points
from gamenight.games.nemesis.bots.costs.risks import BROKEN_ROOMS, Risks
from gamenight.games.nemesis.bots.knowledge import hearsay, kit
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans.errands import Errand, Scheme
from gamenight.games.nemesis.bots.plans.exits import EITHER_SECTION
from gamenight.games.nemesis.bots.plans.tours import hops, share_out, tours
from gamenight.games.nemesis.engine.ids import NONE

_SIEGE: Final = 30.0  # the points that it takes to shoot at what never leaves until it dies
# The errands that work in a broken room, or need no room action.
_UNAFFECTED: Final = (
    *(e.FETCH, e.POST_MORTEM, e.EXPLORE, e.SMASH_EGGS, e.MEND_ENGINE, e.BREAK_ENGINE),
    *(e.FETCH_KEY, e.STOCK_UP, e.HELP, e.HUNT, e.STAY, e.FAVOUR),
)


def needs_repair(o: Outlook, errand: Errand) -> bool:
    fetching = errand.kind == e.REVIVE and errand.tile == NONE
    return errand.kind not in _UNAFFECTED and not fetching and o.s.is_broken(errand.room)


def _work(o: Outlook, errand: Errand) -> float:
    """In cards. A room that is not explored may turn out to be broken."""
    if errand.kind in _UNAFFECTED:
        return errand.cards
    broken = float(o.s.is_broken(errand.room)) if o.s.is_explored(errand.room) else BROKEN_ROOMS
    return errand.cards + o.w.broken * broken


class Clock:
    """Turns cards of work into points."""

    def __init__(self, risks: Risks) -> None:
        o, health = risks.o, risks.health
        self.o = o
        self.risks = risks
        hand = o.s.rules.hand - (kit.BODY in o.me.wounds)
        useful = health.deck / max(1, health.deck + health.dirty)
        self.pace = max(1.0, hand * useful - o.w.unspent)
        # Each turn aboard brings an event, and perhaps a noise roll.
        turn = o.w.turn + o.w.exposure * risks.encounter(1, True) + risks.upkeep.peril()
        self.card = (turn + health.wounded(1) * (kit.BLEEDING in o.me.wounds)) / self.pace
        self.in_hand = 0 if o.me.passed else o.cards

    def cards_in(self, turns: int) -> float:
        """This one included."""
        return self.in_hand + self.pace * (turns - 1) if turns > 0 else 0.0

    def lateness(self, cards: float, turns: int) -> float:
        left = self.cards_in(turns)
        # In the last turns there is no time left in which to be lucky.
        overrun = (cards - left) / min(
            self.o.w.doubt + self.o.w.doubt_per_card * cards, 1 + left / 5
        )
        return 100 * (overrun if overrun > 30 else log(1 + exp(overrun)))

    def cost(self, cards: float, wait: float, turns: int) -> float:
        """`wait` is the cards that will pass before the way out opens."""
        aboard = self.o.w.idle_card * cards + (1 - self.o.w.idle_card) * max(cards, wait)
        return self.card * aboard + self.lateness(max(cards, wait), turns)


class Itinerary:
    """`firsts` are the rooms that could come first, each with the cards of work after it.

    `due` are the errands that may be done now, and `pending` says that others have some left.
    """

    def __init__(self, clock: Clock, scheme: Scheme, distance: list[float]) -> None:
        self.o = o = clock.o
        s = o.s
        self.clock = clock
        self.scheme = scheme
        self.exit = scheme.errands[-1]
        self.penalty = scheme.penalty
        self.wait = clock.cards_in(scheme.delay)
        self.pending = False
        self.sought = [it for it in scheme.errands if not it.room and it.kind != e.STAY]
        self.unseen = o.unseen if self.sought else 0
        self.errands = self._my_share() if o.others else scheme.errands
        barred = {it.room for it in self.errands if it.kind not in (e.POST_MORTEM, e.STAY)}
        for room in [it for it in barred if clock.risks.is_overgrown(it)]:
            self.penalty += _SIEGE + points(clock.risks.clearing(room))
        self.turns = s.time if scheme.has(e.DEFUSE) else o.turns
        self.firsts: list[tuple[int, float]] = []
        self.due: list[Errand] = []
        self.cards = 0.0
        self._order(distance)
        self.cost = self.penalty + self.cost_of(self.cards)

    def cost_of(self, cards: float) -> float:
        return self.clock.cost(cards, self.wait, self.turns)

    def is_idle(self) -> bool:
        """Whether it has nothing of its own to do but leave, or wait for a room to be found."""
        return not self.unseen and all(it is self.exit or not it.room for it in self.errands)

    def is_pointless(self) -> bool:
        """Whether it would stay aboard with no work left for anyone."""
        return self.exit.kind == e.STAY and len(self.errands) == 1 and not self.pending

    def _order(self, distance: list[float]) -> None:
        o, s = self.o, self.o.s
        early = [it for it in self.errands if it.room and not it.last]
        late = [it for it in self.errands if it.last]
        work = sum([_work(o, it) for it in self.errands], 0.0)
        self._route(early, late, work, distance)
        defuse = [it for it in early if it.kind == e.DEFUSE]
        fuse = [it for it in late if it.kind == e.SCUTTLE and it.room]
        if defuse:
            room = defuse[0].room
            self.firsts = [it for it in self.firsts if it[0] == room]
            turns = s.self_destruct - s.rules.irreversible
            self.penalty += self.clock.lateness(distance[room] + 2, turns)
        elif fuse and (early or self.unseen or len(late) > 2 or self.pending):
            # The rest can be done while the countdown runs, if there is little enough of it.
            rest = [it for it in late if it is not fuse[0]]
            firsts, due, cards = self.firsts, self.due, self.cards
            self._route([*early, *fuse], rest, work, distance)
            after = [it[1] - fuse[0].cards for it in self.firsts if it[0] == fuse[0].room]
            if (
                max(after[0] + 4 * len(self.sought), self.wait * self.pending * o.w.fuse_in_coop)
                > o.w.fuse
            ):
                self.firsts, self.cards = firsts, cards
                self.due = [it for it in due if it is not fuse[0]]

    def _route(
        self, early: list[Errand], late: list[Errand], work: float, distance: list[float]
    ) -> None:
        o, s = self.o, self.o.s
        stops = sum({1 << it.room for it in early})
        finale = tuple([it.room for it in late])
        tiles = {it.tile for it in self.sought}
        either = EITHER_SECTION in tiles
        if o.allies:  # the others open the rest
            found = tours(s.ship, stops | self.unseen, 0, 0, False, finale)
        else:
            found = tours(s.ship, stops, self.unseen, len(tiles) - either, either, finale)
        hop = o.w.hop * (o.w.shared_search if self.unseen and o.others and not s.rules.coop else 1)
        self.firsts = [(room or o.here, work + hop * moves) for room, moves in found]
        self.cards = min([distance[room] + cards for room, cards in self.firsts])
        self.due = early or ([] if self.sought else late[:1])

    def _my_share(self) -> list[Errand]:
        """What is left once the others have taken what they are nearer to, or have promised."""
        errands = self.scheme.errands
        theirs, moves = self._share_with_allies() if self.o.allies else ([], 0)
        for errand in errands if self.o.memory.talk else []:
            promiser = self._promiser(errand)
            if promiser == self.o.seat:
                theirs = [it for it in theirs if it is not errand]
            elif promiser != NONE:
                theirs += [errand] * (errand not in theirs)
                moves = max(moves, hops(self.o.s.ship)[errand.room][self.o.s.crew[promiser].room])
        self.penalty += self.o.w.rely * len([it for it in theirs if it.kind in e.PROMISES])
        if theirs or moves:
            self.pending = True
            self.wait = max(
                self.wait, self.o.w.hop * moves + max([0.0, *(it.cards for it in theirs)])
            )
        return [it for it in errands if it not in theirs]

    def _promiser(self, errand: Errand) -> int:
        o = self.o
        own_way = errand.kind == e.COURSE and bool(o.places()) and not o.allies
        return (
            hearsay.promiser(o, errand.tile) if errand.kind in e.PROMISES and not own_way else NONE
        )

    def _share_with_allies(self) -> tuple[list[Errand], int]:
        o, s, errands = self.o, self.o.s, self.scheme.errands
        seats = sorted([o.seat, *o.others])
        shared = [it for it in errands if it.shared and it.room]
        crew = [(s.crew[it].room, _burden(o, it)) for it in seats]
        rooms = sum({1 << it.room for it in shared}) | self.unseen
        shares, moves = share_out(s.ship, crew, rooms, o.w.load)
        mine = shares[seats.index(o.seat)]
        self.unseen &= mine
        theirs = [it for it in shared if not mine >> it.room & 1]
        theirs += [it for it in errands if it.kind == e.HELP]
        moves = moves if rooms != mine else 0
        for errand in errands:
            if errand.kind == e.SCUTTLE and errand.room and not o.owns(o.kit.self_destruct_keys):
                shares, walk = share_out(s.ship, crew, 1 << errand.room, 0.0)
                if not shares[seats.index(o.seat)]:
                    return [*theirs, errand], max(moves, walk)
        return theirs, moves


def _burden(o: Outlook, seat: int) -> int:
    """In moves. One who carries an object has somewhere to take it."""
    character = o.s.crew[seat]
    return 2 * any(o.s.rules.is_object[it] for it in character.held) + character.serious_wounds()
