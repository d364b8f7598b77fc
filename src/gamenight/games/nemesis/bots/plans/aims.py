"""The ways in which a seat could meet its objectives."""

from functools import cache
from itertools import combinations, islice, product
from typing import Final

from gamenight.games.nemesis.bots.costs.survivors import any_survives
from gamenight.games.nemesis.bots.knowledge import kit
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans.errands import Errand, Scheme
from gamenight.games.nemesis.bots.plans.tours import hops
from gamenight.games.nemesis.effects import goals
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.effect import Goal
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.belongings import free_hands
from gamenight.games.nemesis.engine.rules.weapons import weapons
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.triggers import adjust

HOPELESS: Final = 400.0
_RIPENING: Final = 25.0  # points
_TO_FETCH: Final = 5  # moves, to an object and on with it
_MOST_WAYS: Final = 64  # a crew's objectives from house rules could multiply to millions

_CORPSE_SAMPLE: Final = ids.SAMPLES.index("corpse")


class _Wreck(Goal):
    """Destroying the ship, which does for the Queen, the Nest and all who hibernate."""

    def is_met(self, s: GameState, seat: int) -> bool:
        return False


@cache
def _ways(goal: Goal) -> list[list[Goal]]:
    if isinstance(goal, goals.AnyOf):
        return [way for it in goal.goals for way in _ways(it)]
    if isinstance(goal, goals.AllOf):
        return _together([_ways(it) for it in goal.goals])
    if isinstance(goal, goals.Weaknesses):
        pairs = combinations(ids.SAMPLES, goal.count)
        return [[goals.WeaknessOf(sample) for sample in samples] for samples in pairs]
    if isinstance(goal, goals.NestDestroyed | goals.QueenKilled):
        return [[_Wreck()], [goal]]
    if isinstance(goal, goals.PlayerDies):
        return [[goal], [_Wreck(), goal]]
    return [[goal]]


def _together(parts: list[list[list[Goal]]]) -> list[list[Goal]]:
    return [[goal for way in ways for goal in way] for ways in islice(product(*parts), _MOST_WAYS)]


def wants_its_own_death(o: Outlook, card: int) -> bool:
    wanted = [goal for way in _ways(o.s.rules.objectives[card].goal) for goal in way]
    return any(isinstance(it, goals.PlayerDies) and it.victim == o.seat for it in wanted)


def aims(o: Outlook, cards: tuple[int, ...]) -> list["Aim"]:
    """Any one of these objectives will do; in co-op, all of everyone's are needed.

    The last aim is only to stay alive.
    """
    s = o.s
    if s.rules.coop:
        held = [s.rules.objectives[card] for it in s.crew for card in it.objectives]
        ways = _together([_ways(it.goal) for it in held])
        found = [Aim(o, way, sum(it.signal for it in held)) for way in ways]
        # By no measure that depends on the seat, so that the crew agrees.
        found = [min(found, key=Aim.effort)]
    else:
        held = [s.rules.objectives[card] for card in cards]
        found = [Aim(o, way, it.signal) for it in held for way in _ways(it.goal)]
    found = [it for it in found if it.penalty < HOPELESS]
    survival = Aim(o, [], 0)
    survival.forfeits = True
    survival.penalty = o.w.forfeit_in_coop if s.rules.coop else o.w.forfeit
    return [*found, survival]


class Aim(Scheme):
    """A scheme that still lacks its way out."""

    def __init__(self, o: Outlook, wanted: list[Goal], signals: int) -> None:
        super().__init__([])
        self.o = o
        self.place = ""  # where the ship must arrive, if it must
        self.forfeits = False  # it is only to stay alive
        self.wreck = False
        self.hoard = 0  # the items to leave with
        self.victim = NONE
        self.cargo: list[int] = []  # the objects that are worth a hand
        self.keepsake = NONE  # the one that a survivor must leave with
        self.quarry = NONE  # the kind of intruder that is wanted dead
        self.lab_work = False
        self.unripe = False  # it has to get worse before it can be studied
        self.open = [it for it in wanted if not it.is_met(o.s, o.seat)]
        self._signal(signals)
        for goal in sorted(wanted, key=_place_in_line):
            self._note(goal)
        if self.wreck and self.place:
            self.penalty += HOPELESS

    def effort(self) -> float:
        return self.penalty + 3 * sum([it.cards for it in self.errands], 0.0) + 20 * self.wreck

    def bearers(self) -> list[int]:
        """The living seats that would do for a co-op crew's survivor."""
        return [
            seat
            for seat, it in enumerate(self.o.s.crew)
            if it.status != ids.DEAD and (self.keepsake == NONE or self.keepsake in it.held)
        ]

    def secured(self) -> float:
        """The chance that a co-op crew has its survivor already, among those who have left."""
        o = self.o
        if not o.s.rules.coop:
            return 0.0
        safe = [ids.ESCAPED, ids.HIBERNATING] if self.place == "earth" else [ids.ESCAPED]
        return any_survives(o, [it for it in self.bearers() if o.s.crew[it].status in safe])

    def _visit(self, kind: int, tile: int, cards: float, last: bool = False) -> Errand:
        self.errands.append(Errand(kind, self.o.find(tile), cards, tile, last))
        return self.errands[-1]

    def _signal(self, signals: int) -> None:
        o, s = self.o, self.o.s
        if not s.rules.coop:
            if signals and not o.me.signal:
                self._visit(e.SIGNAL, kit.COMMS_ROOM, 2)
            return
        due = signals - sum(it.signal for it in s.crew)
        able = [at for at, it in enumerate(s.crew) if it.is_awake() and not it.signal]
        room = o.find(kit.COMMS_ROOM)
        able.sort(key=lambda at: hops(s.ship)[s.crew[at].room][room])
        self.penalty += HOPELESS * (len(able) < due)
        if due > 0 and (not room or o.seat in able[:due]):
            self._visit(e.SIGNAL, kit.COMMS_ROOM, 2)
        elif due > 0:
            for sender in able[:due]:
                self._leave_to(sender, room, 2)

    def _leave_to(self, seat: int, room: int, cards: float) -> None:
        """Another's errand, with all that it will take them. NONE is whoever fetches the object."""
        s = self.o.s
        moves = _TO_FETCH if seat == NONE else hops(s.ship)[s.crew[seat].room][room]
        self.errands.append(
            Errand(e.HELP, room, cards + self.o.w.broken * s.is_broken(room) + self.o.w.hop * moves)
        )

    def _note(self, goal: Goal) -> None:
        o, s = self.o, self.o.s
        if isinstance(goal, _Wreck):
            self.wreck = True
        elif isinstance(goal, goals.ShipReaches):
            self.place = goal.place
        elif isinstance(goal, goals.LeaveWith):
            self.keepsake = s.rules.item_ids[goal.thing]
            self._fetch([self.keepsake], True)
        elif isinstance(goal, goals.Hoard):
            self.hoard = goal.items
            short = max(0, goal.items - o.items)
            self.penalty += o.w.a_find * short * (1 + 8 / o.turns)
        elif isinstance(goal, goals.SoleSurvivor):
            self.penalty += sum([_death(o, it, False) for it in s.seats_from(o.seat)[1:]], 0.0)
        elif isinstance(goal, goals.PlayerDies):
            self.victim = goal.victim
            needless = self.wreck and (not o.expert or s.crew[goal.victim].status == ids.DEAD)
            barred = goal.victim == o.seat or needless
            self.penalty += HOPELESS if barred else _death(o, goal.victim, self.wreck)
        elif not goal.is_met(s, o.seat):
            self._work_on(goal)

    def _work_on(self, goal: Goal) -> None:
        o, s = self.o, self.o.s
        if isinstance(goal, goals.AnotherSurvives):
            self.penalty += o.w.a_friend * 3 / len(o.others) if o.others else HOPELESS
        elif isinstance(goal, goals.QueenKilled):
            self._hunt()
        elif isinstance(goal, goals.NestDestroyed):
            self._visit(e.SMASH_EGGS, s.rules.egg_tile, 1.5 * s.nest_eggs).shared = True
            self.penalty += o.w.a_smashed_egg * s.nest_eggs
        elif isinstance(goal, goals.AllExplored):
            rooms = [room for room in s.ship.rooms if not s.is_explored(room)]
            self.errands += [Errand(e.EXPLORE, room, 1, shared=True) for room in rooms]
        elif isinstance(goal, goals.WeaknessOf):
            sample = s.names.samples[goal.sample]
            things = [at for at, it in enumerate(s.rules.items) if it.sample == sample]
            if not things:
                self._be_studied(goal.sample)
                return
            study = s.rules.species.study
            self.penalty += o.w.a_kill * (study is not None and not study.is_ready(s, goal.sample))
            self.lab_work = self.lab_work or goal.sample == _CORPSE_SAMPLE
            lab = o.find(kit.LABORATORY)
            if any(it in things for it in s.objects[lab]):
                self._visit(e.RESEARCH, kit.LABORATORY, 2).shared = True
            else:
                self._deliver(things, e.RESEARCH, kit.LABORATORY, False)
        elif isinstance(goal, goals.CorpseInSurgery):
            eaten = s.rules.species.scavenges  # so it is left as late as can be
            self._deliver([kit.BLUE_CORPSE], e.POST_MORTEM, kit.SURGERY, self.lab_work or eaten)
            self.penalty += o.w.a_kill * eaten

    def _be_studied(self, sample: int) -> None:
        """For a weakness that is found in a character, once the affliction has gone far enough."""
        o = self.o
        self.unripe = adjust(o.s, moments.SAMPLE, NONE, o.seat) != sample
        self.penalty += _RIPENING * self.unripe
        self._visit(e.RESEARCH, kit.LABORATORY, 2, self.unripe)

    def _hunt(self) -> None:
        """While the Queen is in the bag, the Nest is the one place that draws her out (10.5)."""
        o, s = self.o, self.o.s
        if o.foes.queen == NONE or not (o.queen_room() or o.foes.guards_eggs):
            self.penalty += HOPELESS
            return
        self.quarry = o.foes.queen
        self.penalty += max(0.0, o.w.a_queen - o.w.an_injury * s.injuries[o.foes.queen_miniature])
        if o.ammo and o.queen_room():
            self.errands.append(Errand(e.HUNT, o.queen_room(), 4, last=True))
        elif o.ammo and o.foes.guards_eggs:
            self._visit(e.HUNT, s.rules.egg_tile, 4, True)

    def injuring(self, kind: int) -> float:
        """The gain from one injury to an intruder of that kind, if it lives."""
        return self.o.w.hunt * (kind == self.quarry == self.o.foes.queen != NONE)

    def _deliver(self, things: list[int], kind: int, tile: int, last: bool) -> None:
        planned = len(self.errands)
        bearer, room = self._fetch(things, False), self.o.find(tile)
        if self._has_its_hands_full():
            for errand in self.errands[planned:]:
                errand.last = True
        cards = 2 * (kind == e.RESEARCH)
        if bearer == self.o.seat:
            self._visit(kind, tile, cards, last)
        elif not room or not self.o.allies:
            self._visit(kind, tile, cards, True)
        else:
            self._leave_to(bearer, room, cards)

    def _has_its_hands_full(self) -> bool:
        """Whether another object would cost it its weapon, with time to deliver this one first."""
        o = self.o
        laden = any(it in self.cargo for it in o.me.held) and free_hands(o.s, o.seat) < 1
        return laden and not o.allies and len(weapons(o.s, o.seat)) == 1 and o.turns > _TO_FETCH

    def _fetch(self, things: list[int], to_leave_with: bool) -> int:
        """Gives the seat that carries one already, if that will do."""
        o, s = self.o, self.o.s
        self.cargo += things
        for seat in s.seats_from(o.seat) if s.rules.coop else [o.seat]:
            character = s.crew[seat]
            useful = character.is_awake() or (to_leave_with and character.has_left())
            if useful and any(it in things for it in character.held):
                return seat
        if any(it.kind == e.TAKE_EGG for it in self.errands) and s.rules.egg in things:
            return NONE
        rooms = [room for room in s.ship.rooms if any(it in things for it in s.objects[room])]
        if rooms:
            crew = [it.room for it in s.crew if it.is_awake()] if s.rules.coop else [o.here]
            room = min(rooms, key=lambda it: min(hops(s.ship)[at][it] for at in crew))
            if not any(it.kind == e.FETCH and it.room == room for it in self.errands):
                self.errands.append(Errand(e.FETCH, room, 1, shared=True))
        elif s.rules.egg in things and s.nest_eggs:
            self._visit(e.TAKE_EGG, s.rules.egg_tile, 2).shared = True
            self.penalty += o.w.egg
        elif s.rules.carcass in things:
            self.quarry = s.rules.common_kind
            self.penalty += o.w.a_kill
            if not s.rules.kinds[o.usual_kind].carcass:
                self._stalk()
        else:
            self.penalty += HOPELESS
        return NONE

    def _stalk(self) -> None:
        """Only a few intruders leave a carcass, so it goes to the most injured of those."""
        s = self.o.s
        if targets := [it for it in s.intruders() if s.rules.intruders[it].carcass]:
            room = s.lairs[max(targets, key=s.injuries.__getitem__)]
            self.errands.append(Errand(e.HUNT, room, 4))
        else:
            self.penalty += self.o.w.a_queen - self.o.w.a_kill


def _place_in_line(goal: Goal) -> int:
    """The blue corpse may be wanted in the Laboratory before the Surgery. A hunt may never end."""
    return 2 if isinstance(goal, goals.QueenKilled) else isinstance(goal, goals.CorpseInSurgery)


def _death(o: Outlook, seat: int, wreck: bool) -> float:
    """The penalty for needing that character to die."""
    status = o.s.crew[seat].status
    if status == ids.AWAKE:
        return o.w.a_death_in_a_wreck if wreck else o.w.a_death
    if status == ids.HIBERNATING:
        return 0.0 if wreck else o.w.a_sleepers_death
    return 0.0 if status == ids.DEAD else HOPELESS
