"""Rates every action of a round against passing, in points."""

from typing import Final

from gamenight.bots.coach import Features
from gamenight.games.nemesis.bots.choices import sabotage, worth
from gamenight.games.nemesis.bots.choices.fights import DRIVEN_OFF, Fight
from gamenight.games.nemesis.bots.choices.foresight import Foresight
from gamenight.games.nemesis.bots.choices.gains import NEVER, gain
from gamenight.games.nemesis.bots.costs.health import SERIOUS
from gamenight.games.nemesis.bots.knowledge import kit
from gamenight.games.nemesis.bots.knowledge.trust import goodwill
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.bots.plans.detours import fallen
from gamenight.games.nemesis.effects import ammo, cards, combat, combining, doors, gadgets, movement
from gamenight.games.nemesis.engine.effect import Effect, Plan
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import bits
from gamenight.games.nemesis.engine.rules.actions import cost as cost_of
from gamenight.games.nemesis.engine.rules.actions import (
    effect_of,
    open_plans,
    plans_for,
)
from gamenight.games.nemesis.engine.rules.combat import BARE_HANDS
from gamenight.games.nemesis.engine.rules.weapons import capacity, weapon_of
from gamenight.games.nemesis.engine.ship import across
from gamenight.games.nemesis.views.declaration import Declaration

_RULED_OUT: Final = 9999.0  # as a cost
_AT_ONCE: Final = 9999.0  # as a value
_DOOR_HOLDS: Final = 0.85  # it stops an intruder, but only once
_DOOR_STAYS_SHUT: Final = 0.7
_BOTHER: Final = 0.05  # so that nothing is done for no gain


class Option:
    """An action with all its targets."""

    def __init__(self, steps: Plan, value: float) -> None:
        self.steps = steps
        self.value = value
        self.proposed = value  # the planner's own rating, before the model's correction
        self.traits: Features = {}


class Planner:
    def __init__(self, agenda: Agenda) -> None:
        self.agenda = agenda
        self.o = o = agenda.o
        self.s = s = o.s
        self.sight = Foresight(agenda)
        self.fight = Fight(self.sight) if s.in_combat(o.seat) else None
        self.second = s.actions_taken % 2 == 1 and not s.tireless
        self.passing = self._pass(o.cards)

    def options(self, actions: list[int]) -> list[Option]:
        """Those that the steps so far leave open, the best first."""
        s, found = self.s, []
        if s.declared:
            act = s.declared[0]
            found = [Option((act, *plan), self.rate(act, plan)) for plan in open_plans(s)]
        for act in [] if s.declared else actions:
            if act == s.notation.pass_:
                found.append(Option((act,), 0.0))
            elif s.notation.has_verb(act, "drop"):
                found.append(Option((act,), self._dropping(s.operand[act])))
            elif not isinstance(plans := plans_for(s, self.o.seat, act), str):
                found += [Option((act, *plan), self.rate(act, plan)) for plan in plans]
        return sorted(found, key=lambda it: -it.value)

    def rate(self, act: int, plan: Plan) -> float:
        o, s, agenda = self.o, self.s, self.agenda
        declaration = Declaration(s, o.seat, act, plan)
        left = o.cards - declaration.cards + self._draws(declaration)
        cost = self._cost(declaration, left)
        if cost is None:
            return NEVER
        if s.notation.has_verb(act, "play"):
            cost += 0.3 * worth.of_card(agenda, s.operand[act])
        elif s.notation.has_verb(act, "use") and s.rules.items[s.operand[act]].once:
            cost += worth.of_item(agenda, s.operand[act])
        return self.passing - cost - _BOTHER

    def _cost(self, declaration: Declaration, left: int) -> float | None:
        """None for what it sees no use in."""
        if isinstance(declaration.effect, combining.Gamble):
            return self._gambling(declaration.effect, declaration, left)
        cost = self._travel(declaration, left)
        if cost is None and self.fight is not None:
            cost = self._combat(self.fight, declaration, left)
        if cost is not None:
            return cost
        gained = sabotage.gain(self.agenda, declaration) or gain(self.agenda, declaration)
        if gained <= NEVER / 2:
            return None
        ends = isinstance(declaration.outer, combining.ThenPass)
        return (self._pass(left) if ends else self._stay(left)) - gained

    def _gambling(self, gamble: combining.Gamble, declaration: Declaration, left: int) -> float:
        cost = self.agenda.risks.health.worsened()
        for chance, effect in gamble.branches(self.s, self.o.seat, declaration.targets):
            plans = effect.plans(self.s, self.o.seat)
            costs = (
                [] if isinstance(plans, str) else [self.sequel(effect, it, left) for it in plans]
            )
            cost += chance * min(costs, default=self._stay(left))
        return cost

    def sequel(self, effect: Effect, plan: Plan, left: int) -> float:
        """The cost of an effect that follows from an action, with those targets."""
        cost = self._cost(Declaration(self.s, self.o.seat, NONE, plan, effect), left)
        return self._stay(left) if cost is None else cost

    def payment(self, steps: Plan) -> Plan:
        """The steps that pay for an action, with the cards that would be missed the least."""
        s, act, hand = self.s, steps[0], list(self.o.me.action_cards())
        if act == s.notation.pass_ or s.notation.has_verb(act, "drop"):
            return ()
        if s.notation.has_verb(act, "play"):
            hand.remove(s.operand[act])
        hand.sort(key=lambda it: worth.of_card(self.agenda, it))
        return tuple([s.notation.pay[it] for it in hand[: cost_of(s, self.o.seat, act, steps[1:])]])

    def rate_noise(self, corridors: list[int]) -> list[float]:
        """For the marker of the Careful Move that has just brought it here."""
        ends_round = not (self.second or self.s.tireless)
        costs = self._creeping(self.o.here, self.o.cards, ends_round)
        return [-costs[it] for it in corridors]

    def _draws(self, declaration: Declaration) -> int:
        verb = declaration.effect
        if isinstance(verb, cards.DrawUpTo):
            return verb.count - len(self.o.me.hand) + declaration.cards
        is_own = declaration.patient == self.o.seat
        count = verb.count if isinstance(verb, cards.DrawCards) and is_own else 0
        effect = effect_of(self.s, declaration.act)
        return count + int(isinstance(effect, combining.ThenDraw | cards.Motivate))

    def _pass(self, left: int) -> float:
        if self.fight is not None:
            return self.fight.stand(left, self.fight.threat)
        return self.sight.stop(self.o.here, left, self.s.noise)

    def _stay(self, left: int) -> float:
        """After an action that leaves the character here."""
        here = self.o.here
        burn = self.agenda.risks.burn * (self.second and self.s.is_burning(here))
        if self.fight is not None:
            return burn + self.fight.value(left, self.o.ammo)
        return burn + self.sight.value(here, left, self.s.noise, not self.second)

    def _dropping(self, item: int) -> float:
        """A corpse in the room that it was carried to, or an object that only draws intruders."""
        o, errand = self.o, self.agenda.errand(e.POST_MORTEM)
        if item in fallen(o) and self.s.tile(o.here) == self.s.rules.revival_tile:
            return _AT_ONCE
        arrived = errand is not None and errand.room == o.here
        if arrived and item == kit.BLUE_CORPSE:
            return _AT_ONCE
        is_bait = self.s.rules.species.scavenges and self.s.rules.is_object[item]
        settled = len(o.me.live_objectives()) == 1 and not self.agenda.is_lost()
        return _AT_ONCE if is_bait and settled and not worth.of_item(self.agenda, item) else NEVER

    # Getting about

    def _travel(self, declaration: Declaration, left: int) -> float | None:
        o, s, sight, effect, targets = (
            self.o,
            self.s,
            self.sight,
            declaration.effect,
            declaration.targets,
        )
        noise, second = s.noise, self.second
        if isinstance(effect, movement.MoveCarefully):
            room, risks = s.operand[targets[0]], self.agenda.risks
            if s.is_explored(room) and (room in risks.lairs or room in risks.company):
                return _RULED_OUT  # a plain move rolls no noise there either
            return min(self._creeping(room, left, second).values())
        if isinstance(effect, movement.Sneak):
            return sight.slip(s.operand[targets[0]], left, noise, second)
        if isinstance(effect, movement.Cover):
            alone = targets[1] == s.notation.player[o.seat]
            escorts = s.notation.has_verb(targets[1], "with-player")
            if not (
                alone or (escorts and goodwill(o, s.operand[targets[1]]) >= o.w.care_loyal / 2)
            ):
                return _RULED_OUT
            return (
                o.w.ammo - 3 * (not alone) + sight.walk(s.operand[targets[2]], left, noise, second)
            )
        if isinstance(effect, movement.SmokeOut):
            return sight.walk(s.operand[targets[0]], left, noise, second)
        if isinstance(effect, movement.Move):
            threat = 0.0 if self.fight is None else self.fight.threat + self.fight.desertion
            return threat + sight.walk(s.operand[targets[0]], left, noise, second)
        if isinstance(effect, movement.Spacewalk):
            return sight.walk(s.operand[targets[0]], 0, noise, second)
        if isinstance(effect, movement.Crawl):
            room = s.operand[targets[0]]
            if sight.to_go[room] >= sight.to_go[o.here]:
                return _RULED_OUT
            if isinstance(declaration.outer, combining.ThenPass):
                return sight.walk(room, 0, noise, second)
            return sight.walk(room, left, noise, second)
        if isinstance(effect, doors.BreakDoor | doors.OpenOrCloseDoor):
            door = s.operand[targets[0]]
            return self._opening(door, left) if s.is_closed(door) else self._closing(door, left)
        if isinstance(effect, doors.ControlDoors) and s.operand[targets[0]] == o.here:
            shut = [it for it in s.ship.doors[o.here] if s.is_closed(it)]
            return min([self._opening(it, left) for it in shut], default=_RULED_OUT)
        return None

    def _creeping(self, room: int, left: int, second: bool) -> dict[int, float]:
        """The cost of a Careful Move, by the corridor that gets its noise."""
        noise = self.s.noise
        quiet = bits(self.s.ship.corridor_mask[room] & ~noise)
        return {it: self.sight.creep(room, left, noise, it, second) for it in quiet}

    def _closing(self, door: int, left: int) -> float:
        o, s, agenda, to_go = self.o, self.s, self.agenda, self.sight.to_go
        if self.fight is not None:
            return _RULED_OUT
        risks = agenda.risks
        kept_out = risks.through(o.here, door)
        gained = (
            risks.upkeep.blaze(s.fire)
            - risks.upkeep.blaze(s.fire, door)
            + sabotage.shuts_in(agenda, door)
        )
        if not kept_out and gained <= 0:
            return _RULED_OUT
        sheltered = self._pass(left) - _DOOR_HOLDS * kept_out
        if to_go[across(door, o.here)] < to_go[o.here]:
            return sheltered + agenda.routes.door  # it has to be opened again
        return min(self._stay(left), sheltered) - _DOOR_STAYS_SHUT * gained + o.w.card / 2

    def _opening(self, door: int, left: int) -> float:
        o, s, sight, routes = self.o, self.s, self.sight, self.agenda.routes
        room = across(door, o.here)
        by_the_door = sight.to_go[room] + routes.tolls[room]
        leads_back = self.fight is None and sight.to_go[room] > sight.to_go[o.here]
        if leads_back or (room in s.lairs and by_the_door > sight.to_go[o.here]):
            return _RULED_OUT
        on_the_way = by_the_door < sight.to_go[o.here] and room not in s.lairs
        best = self._pass(left) - routes.door * on_the_way
        if left >= sight.move:
            threat = 0.0 if self.fight is None else self.fight.threat
            best = min(best, threat + sight.walk(room, left - sight.move, s.noise, not self.second))
        corridor = sight.quietest(room, s.noise)
        if left >= sight.careful and self.fight is None and corridor >= 0:
            rest = left - sight.careful
            best = min(best, sight.creep(room, rest, s.noise, corridor, not self.second))
        return best

    # Intruders here

    def _combat(self, fight: Fight, declaration: Declaration, left: int) -> float | None:
        o, s, effect, targets = self.o, self.s, declaration.effect, declaration.targets
        if s.notation.eggs in targets:
            return _RULED_OUT
        if isinstance(effect, combat.Shoot):
            weapon, target = s.operand[targets[0]], s.operand[targets[1]]
            rest, extra = o.ammo - effect.ammo(s, weapon), effect.extra(s, weapon)
            rerolls = effect.aimed + weapon_of(s, weapon).rerolls
            return fight.shot(weapon, target, left, rest, s.injuries[target], extra, rerolls)
        if isinstance(effect, ammo.Load):
            weapon = s.operand[targets[0]]
            rounds = min(effect.ammo, capacity(s, weapon) - s.ammo[weapon])
            return fight.reloaded(weapon, left, o.ammo + rounds) - o.w.ammo * rounds
        if isinstance(effect, cards.Manoeuvre):
            return fight.stand(left, fight.threat) - fight.threat
        target = (
            s.operand[targets[0]]
            if targets and s.notation.has_verb(targets[0], "intruder")
            else NONE
        )
        if isinstance(effect, gadgets.Stab):
            target = fight.intruders[-1] if target == NONE else target
            hurt = fight.hurt(target, left, o.ammo, s.injuries[target] + effect.injuries)
            return hurt if targets or not s.others_with(o.seat) else _RULED_OUT
        if target not in fight.intruders:
            return None
        if isinstance(effect, combat.Melee):
            return fight.shot(BARE_HANDS, target, left, o.ammo, s.injuries[target])
        if isinstance(effect, gadgets.Tase | gadgets.DriveOff):
            gone = fight.rid_of(target, left, o.ammo)
            return DRIVEN_OFF * gone + (1 - DRIVEN_OFF) * fight.value(left, o.ammo)
        if isinstance(effect, gadgets.ThrowGrenade) and not s.others_with(o.seat):
            hurt = fight.hurt(target, left, o.ammo, s.injuries[target] + effect.injuries)
            return hurt + self.agenda.risks.health.wounded(SERIOUS)
        return _RULED_OUT
