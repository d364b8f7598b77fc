"""The rest of a turn: how far to go with the cards in hand, how quietly, and where to stop."""

from typing import Final

from gamenight.games.nemesis.bots.choices import worth
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.engine.ship import CORRIDORS, across, is_technical

# Of exploration tokens, the share that is Danger, and the same for Silence.
_UNROLLED: Final = 0.1
_USUAL_NOISE: Final = 0.25  # the chance of an encounter at a roll in a room not yet seen
_LATER_NOISE: Final = 0.12  # the chance that noise left in a room brings an encounter later
_ROUTES: Final = 2
_INJURIES_A_SHOT: Final = 0.6  # to the Queen
_RID_BY_A_SHOT: Final[tuple[float, ...]] = (0.8, 0.3, 0.18, 0.08, 0.08)  # by size of intruder


class Foresight:
    """Expected costs in points, over every face of the noise die. `second` says that the next
    action ends a round, which matters in a fire.
    """

    def __init__(self, agenda: Agenda) -> None:
        self.agenda = agenda
        self.o = o = agenda.o
        self.s = o.s
        self.risks = agenda.risks
        self.to_go = agenda.to_go
        self.die = agenda.risks.die
        self.move = o.s.rules.acts[o.s.notation.id_of("move")].cost
        self.careful = o.s.rules.acts[o.s.notation.id_of("careful-move")].cost
        self.ends = {room for cost, room in agenda.ends if cost <= self.to_go[room]}
        self.way_out = agenda.trip.exit.room if agenda.is_open() else 0
        self.litter = [0.0] * len(CORRIDORS)  # for noise where it will be heard again
        for corridor in o.s.ship.all_networks:
            self.litter[corridor] = o.w.litter
        for corridor in o.s.ship.exits[agenda.trip.exit.room]:
            self.litter[corridor] += o.w.litter_exit
        self.kept = [0.0]  # by the cards that are left, the best of them
        for value in sorted([worth.of_card(agenda, it) for it in o.me.action_cards()])[::-1]:
            self.kept.append(self.kept[-1] + value)
        self._values: dict[tuple[int, int, int, bool], float] = {}
        self._haunts: dict[int, float] = {}
        self._onward: dict[int, list[tuple[int, int]]] = {}

    def stop(self, room: int, cards: int, noise: int, done: bool = False) -> float:
        """Passing there, with its errand `done` or not. Contamination is discarded."""
        risks = self.risks
        if room not in self._haunts:
            lured = risks.stirring * self.die.danger * risks.lured(room)
            litter = risks.stirring * self._littered(room) / 4
            self._haunts[room] = self.to_go[room] + risks.haunt(room) + lured + litter
        cost = self._haunts[room] - self.kept[min(cards, self.o.cards)]
        cost += self.o.w.omen * risks.omen(room, cards)
        if not cards and self.o.foes.hatches and room == self.o.find(self.o.s.rules.egg_tile):
            cost += risks.attack(self.o.foes.larva) / max(1, self.s.event_deck.size())  # Hatching
        if chance := self.die.encounter(room, noise):
            met = risks.encounter(cards, True) + self.blockage(room) * (not done)
            cost += risks.stirring * chance * met
        return cost

    def blockage(self, room: int) -> float:
        """What an intruder there would cost in time, if the room is needed."""
        agenda = self.agenda
        share = 1 if room in self.ends else 0.3
        return self.o.w.shyness * agenda.blockage * share * (agenda.needed >> room & 1)

    def value(self, room: int, cards: int, noise: int, second: bool) -> float:
        """Standing there, free to act."""
        second = second and (self.s.fire > 0 or self.o.foes.overgrown > 0)
        key = (room, cards, noise & self.s.ship.corridor_mask[room], second)
        if key not in self._values:
            self._values[key] = self._value(room, cards, noise, second)
        return self._values[key]

    def _value(self, room: int, cards: int, noise: int, second: bool) -> float:
        best = self.stop(room, cards, noise)
        if room == self.o.here and room in self.ends:
            return best  # what can be done here is weighed on its own
        if room == self.way_out and cards >= 2:
            thwarted = self.risks.encounter(cards - 2 + self.o.clutter, cards > 2)
            # The roll has to be made some time, so only what could be bettered counts in full.
            chance = self.die.encounter(room, noise)
            risk = (thwarted + self.blockage(room)) * max(0.0, chance - _USUAL_NOISE)
            leaving = self.to_go[room] + risk + chance * thwarted / 2 - 3 * self.agenda.price
            return min(best, leaving - self.o.w.errand - self.kept[min(cards, self.o.cards)])
        if room in self.ends:
            needed = self.agenda.cards_for(room)
            if needed > cards:
                return best
            left = cards - needed
            after = self.stop(room, left, noise, True)
            after = min(after, self._carry_on(room, left)) if left > 1 else after
            return min(best, after - needed * self.agenda.price - self.o.w.arrival * bool(needed))
        if not self.o.expert:
            return best if cards < 2 else min(best, self._carry_on(room, cards))
        for beyond, door in self._ways_on(room):
            left = cards - door
            if left >= self.move:
                best = min(best, self.walk(beyond, left - self.move, noise, second))
            if left >= self.careful and (corridor := self.quietest(beyond, noise)) >= 0:
                best = min(best, self.creep(beyond, left - self.careful, noise, corridor, second))
        return best

    def _carry_on(self, room: int, cards: int) -> float:
        """Making the usual progress with all but one card, to stop in a usual room."""
        risks = self.risks
        exposure = risks.stirring * _USUAL_NOISE * risks.encounter(1, True)
        progress = self.o.w.carry_on * self.agenda.price * max(0, cards - 1)
        return (
            self.to_go[room] + exposure - progress - self.kept[min(max(0, cards), self.o.cards, 1)]
        )

    def _ways_on(self, room: int) -> list[tuple[int, int]]:
        """The best rooms to go on to, each with the cards that its door takes."""
        if room not in self._onward:
            s, routes, ways = self.s, self.agenda.routes, []
            for door in s.ship.doors[room]:
                beyond, shut = across(door, room), s.is_closed(door)
                if self.to_go[beyond] < self.to_go[room] and (routes.opens_doors or not shut):
                    ways.append((self.to_go[beyond] + routes.tolls[beyond], beyond, int(shut)))
            self._onward[room] = [(beyond, shut) for _, beyond, shut in sorted(ways)[:_ROUTES]]
        return self._onward[room]

    def quietest(self, room: int, noise: int) -> int:
        """Where a Careful Move's marker does least harm, or -1."""
        ship, best, least = self.s.ship, -1, 99.0
        for corridor in ship.corridors[room]:
            if not noise >> corridor & 1:
                ahead = not is_technical(corridor) and (
                    self.to_go[across(corridor, room)] < self.to_go[room]
                )
                harm = ship.exits[room].count(corridor) + 1.5 * ahead + self.litter[corridor] / 3
                if harm < least:
                    best, least = corridor, harm
        return best

    def _littered(self, room: int) -> float:
        """For noise at each of its exits."""
        s = self.s
        return sum([self.litter[it] for it in s.ship.exits[room] if not s.noise >> it & 1], 0.0)

    # Entering a room, with the cards that are left after paying

    def slip(self, room: int, cards: int, noise: int, second: bool) -> float:
        """With no noise at all."""
        risks = self.risks
        if room in risks.lairs:
            return self._barge(room, cards)
        burn = risks.burn if second and self.s.is_burning(room) else 0.0
        if not self.s.is_explored(room) and not self.s.is_burning(room):
            burn = risks.tinder * risks.burn * (second + (cards < self.move))
        if self.o.foes.overgrown and self.s.has_token(room) and (second or cards < self.move):
            burn += self.o.foes.overgrown * self._roll(room, cards, noise)
        return risks.hazards[room] + burn + self.value(room, cards, noise, not second)

    def creep(self, room: int, cards: int, noise: int, corridor: int, second: bool) -> float:
        return self.slip(room, cards, noise | 1 << corridor, second) + self.litter[corridor]

    def walk(self, room: int, cards: int, noise: int, second: bool) -> float:
        risks, die, ship = self.risks, self.die, self.s.ship
        if room in risks.lairs or room in risks.company:
            return self.slip(room, cards, noise, second)
        unrolled = 0.0 if self.s.is_explored(room) else _UNROLLED
        rolled = 1 - 2 * unrolled
        caught = risks.hazards[room] + self._carry_on(room, cards - 1) + 0.7 * self.blockage(room)
        total = 0.0
        for face, corridor in enumerate(ship.exits[room]):
            if noise >> corridor & 1:
                cost = caught + risks.encounter(cards + self.o.clutter, cards > 0)
            else:
                cost = self.creep(room, cards, noise, corridor, second)
            total += rolled * die.exits[face] * cost
        silence = rolled * die.silence + unrolled * (not self.o.me.slimed)
        danger = 1 - silence - rolled * sum(die.exits, 0.0)
        if silence:
            total += silence * self.slip(room, cards, noise, second)
        if lured := risks.lured(room, cards > 0):
            return total + danger * (caught + lured)
        loud = self.slip(room, cards, noise | ship.corridor_mask[room], second)
        return total + danger * (loud + self._littered(room) + 2 * self.o.w.litter)

    def stirred(self, room: int, cards: int) -> float:
        """Of the noise roll for ending a round beside what never leaves."""
        if not self.risks.is_overgrown(room):
            return 0.0
        return self._roll(room, cards, self.s.noise)

    def _roll(self, room: int, cards: int, noise: int) -> float:
        chance = self.die.encounter(room, noise) + _LATER_NOISE
        return chance * self.risks.encounter(cards + self.o.clutter, cards > 0)

    def _wade(self, room: int, cards: int) -> float:
        """Into a room with only intruders that never attack, to pass through or to shoot them."""
        cost = self.risks.hazards[room] + self.stirred(room, cards)
        if room not in self.ends or not self.agenda.besieges(room):
            return cost + self._carry_on(room, cards)
        shots = max(0, min(cards - 1, self.o.ammo))
        return cost + self.stop(room, 1, 0) - shots * _INJURIES_A_SHOT * self.o.w.hunt

    def _barge(self, room: int, cards: int) -> float:
        """Into a room with an intruder."""
        risks = self.risks
        if risks.is_overgrown(room) and not risks.threat(room):
            return self._wade(room, cards)
        meeting = sum([risks.meeting(kind, cards > 0) for kind in risks.lairs[room]], 0.0)
        if (
            cards > 1 and self.o.ammo and room in risks.company
        ):  # help is no use unless it comes now
            meeting -= sum([it.points for it in self.o.favours if it.room == room], 0.0)
        meeting += self.o.w.cornered * risks.threat(room) * (self.o.here in risks.lairs)
        if self.o.foes.queen in risks.lairs[room]:
            shots = max(0, min(cards - 1, self.o.ammo))
            meeting -= shots * _INJURIES_A_SHOT * self.agenda.aim.injuring(self.o.foes.queen)
        if not self.blockage(room) or room not in self.ends:
            return risks.hazards[room] + meeting + self._carry_on(room, cards - 1)
        # The errand there has to wait until it is dead or gone, and a fight keeps it there.
        kinds = risks.lairs[room]
        frail = len(kinds) == 1 and not self.s.rules.kinds[kinds[0]].endurance_cards
        shots = max(0, cards - 1 if frail else min(cards - 1, self.o.ammo))
        hit = _RID_BY_A_SHOT[min(self.s.rules.kinds[kinds[0]].size, 4)] if len(kinds) == 1 else 0.0
        stays = (1 - hit) ** shots
        lost = meeting + self.agenda.routes.tolls[room] + self.agenda.price
        return self.stop(room, 1, 0) + self.o.w.ammo * shots + stays * lost
