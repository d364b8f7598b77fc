"""Sharing a room with intruders: whether to shoot, to run or to stand."""

from typing import Final

from gamenight.games.nemesis.bots.choices import favours
from gamenight.games.nemesis.bots.choices.foresight import Foresight
from gamenight.games.nemesis.bots.costs.health import SERIOUS
from gamenight.games.nemesis.bots.knowledge import kit
from gamenight.games.nemesis.bots.knowledge.trust import goodwill
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.combat import (
    BARE_HANDS,
    can_shoot,
    drives_off,
    injuries_dealt,
)
from gamenight.games.nemesis.engine.rules.movement import walks
from gamenight.games.nemesis.engine.rules.weapons import loaded

DRIVEN_OFF: Final = 0.9  # a closed door may keep it in
_SHUT_IN: Final = 999.0


class Fight:
    """Expected costs in points, over the combat die and the attack cards."""

    def __init__(self, sight: Foresight) -> None:
        self.sight = sight
        self.o = o = sight.o
        self.s = s = o.s
        self.risks = sight.risks
        self.intruders = s.intruders_in(o.here)
        self.threat = self.risks.threat(o.here)
        # Of those that strike once and are gone.
        kinds = [s.rules.kind_of[it] for it in self.intruders]
        brief = [it for it in kinds if it == o.foes.larva]
        self.fleeting = sum([self.risks.attack(it) for it in brief], 0.0)
        self.lasts = len(brief) < len(kinds)
        self.second = s.actions_taken % 2 == 1
        self.escape = sight.move + (kit.LEG in o.me.wounds)
        self.cover = o.holds(o.kit.cover_cards)
        self.weapon = max(loaded(s, o.seat), key=s.ammo.__getitem__, default=NONE)
        self.blocked = sight.agenda.blockage * (sight.blockage(o.here) > 0 and o.here in sight.ends)
        comrades = favours.comrades(o)
        self.shared = 1 + len(comrades)  # one attack falls on one of them, but each runner takes it
        self.unaided = (1 - o.w.shot_rids) ** favours.covering_shots(o, comrades)
        self.friends = sum([goodwill(o, it) for it in comrades], 0.0)
        # The attack that it leaves its comrades to take, if it runs.
        self.desertion = self.unaided * self.threat * min(1.0, self.friends / max(1, len(comrades)))
        self.promised = sum([it.points for it in o.favours if it.room == o.here], 0.0)
        self.stirred = self.sight.stirred(o.here, 2)
        self._runs: dict[int, float] = {}
        self._values: dict[tuple[int, int, int, int], float] = {}

    def stand(self, cards: int, threat: float) -> float:
        """Passing. The attack falls on whoever holds the fewest cards (6.7)."""
        o, s = self.o, self.s
        hands = [len(s.crew[it].hand) for it in s.others_with(o.seat)]
        spared = s.manoeuvred or any(hand < cards + o.clutter for hand in hands)
        if self.stirred and not threat:
            return self.sight.stop(o.here, cards, 0) + self.stirred
        if not self.lasts:
            blow = threat * (0.3 if spared else 1.0) + o.w.larva
            return self.unaided * blow + self.sight.stop(o.here, cards, 0)
        rest = self.unaided * threat * ((0.3 if spared else 1.0) + o.w.linger / self.shared)
        rest -= self.unaided * min(threat, self.fleeting) * o.w.linger / self.shared
        staying = self.sight.stop(o.here, cards, 0) + self.unaided * (o.w.nuisance + self.blocked)
        # The room has still to be left, next turn.
        leaving = min(self.run(1), staying + self.risks.encounter(3, True))
        return rest + staying + self.unaided * max(0.0, leaving - staying)

    def run(self, cards: int) -> float:
        """To the best room next door, with the cards left after paying, and attacks apart."""
        if cards not in self._runs:
            rooms = [self.o.s.operand[plan[0]] for plan in walks(self.s, self.o.seat)]
            costs = [self.sight.walk(it, cards, self.s.noise, self.second) for it in rooms]
            self._runs[cards] = min(costs, default=_SHUT_IN)
        return self._runs[cards]

    def break_off(self, cards: int, ammo: int, threat: float) -> float:
        best = self.stand(cards, threat)
        if cards >= self.escape:
            best = min(best, threat + self.desertion + self.run(cards - self.escape))
        if cards and ammo and self.cover:
            best = min(best, self.o.w.ammo + self.run(cards - 1))
        return best

    def value(self, cards: int, ammo: int) -> float:
        """Free to act."""
        return min(self._value(it, cards, ammo, self.s.injuries[it]) for it in self.intruders)

    def reloaded(self, weapon: int, cards: int, ammo: int) -> float:
        twin = Fight(self.sight)
        twin.weapon = weapon
        return twin.value(cards, ammo)

    def _value(self, target: int, cards: int, ammo: int, injuries: int) -> float:
        key = (target, cards, ammo, injuries)
        if key not in self._values:
            best = self.break_off(cards, ammo, self.threat)
            if cards and ammo and self.weapon != NONE and can_shoot(self.s, self.weapon, target):
                best = min(best, self.shot(self.weapon, target, cards - 1, ammo - 1, injuries))
            elif cards and not self.s.rules.intruders[target].endurance_cards:
                best = min(best, self.shot(BARE_HANDS, target, cards - 1, ammo, injuries))
            self._values[key] = best
        return self._values[key]

    def shot(
        self,
        weapon: int,
        target: int,
        cards: int,
        ammo: int,
        injuries: int,
        extra: int = 0,
        rerolls: int = 0,
    ) -> float:
        """With the cards and ammo that are left after it."""
        s, health = self.s, self.risks.health
        missed = self._value(target, cards, ammo, injuries)
        if weapon == BARE_HANDS:
            spent = health.contaminated()
            missed += health.wounded(SERIOUS)
        else:
            spent = self.o.w.ammo * max(1, 2 * extra) + self.o.w.last_round * (not ammo)
        costs, injury = [], self.sight.agenda.injuring(target)
        for face in s.rules.combat_die:
            dealt = injuries_dealt(s, weapon, target, s.operand[face], extra)
            if dealt and drives_off(s, weapon):
                gone = self.rid_of(target, cards, ammo)
                costs.append(DRIVEN_OFF * gone + (1 - DRIVEN_OFF) * missed)
                continue
            after = self.hurt(target, cards, ammo, injuries + dealt) if dealt else missed
            costs.append(after - injury * dealt)
        mean = sum(costs, 0.0) / len(costs)
        return spent + (sum([min(it, mean) for it in costs], 0.0) / len(costs) if rerolls else mean)

    def hurt(self, target: int, cards: int, ammo: int, injuries: int) -> float:
        dies, retreats = self.risks.fate(target, injuries)
        gone = self.rid_of(target, cards, ammo)
        cost = dies * (gone - self.prize(target)) + retreats * gone
        stays = 1 - dies - retreats
        return cost + stays * self._value(target, cards, ammo, injuries) if stays > 0 else cost

    def prize(self, target: int) -> float:
        kind, quarry = self.o.s.rules.kind_of[target], self.sight.agenda.aim.quarry
        wanted = kind == quarry or (
            quarry == self.o.s.rules.common_kind and self.o.s.rules.kinds[kind].carcass
        )
        if self.o.s.rules.kinds[kind].rooted:
            return self.o.w.quarry * (wanted or self.sight.agenda.besieges(self.o.here))
        spared = self.friends * self.risks.attack(kind) + self.promised
        return self.o.w.riddance + self.o.w.quarry * wanted + spared

    def rid_of(self, target: int, cards: int, ammo: int) -> float:
        sight, here = self.sight, self.o.here
        if len(self.intruders) > 1:
            return self.break_off(
                cards, ammo, self.threat - self.risks.attack(self.o.s.rules.kind_of[target])
            )
        errand = sight.agenda.price * min(cards, 2) * (here in sight.ends)
        return sight.value(here, cards, self.s.noise, not self.second) - errand
