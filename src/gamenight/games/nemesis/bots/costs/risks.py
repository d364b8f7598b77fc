"""What intruders are expected to cost, and entering or stopping in each room, in points."""

from functools import lru_cache
from typing import Final

from gamenight.games.nemesis.bots.costs.health import DEATH, SERIOUS, Health
from gamenight.games.nemesis.bots.costs.upkeep import Upkeep
from gamenight.games.nemesis.bots.knowledge import kit
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.effects.attacks import Graze, Maul, Spit
from gamenight.games.nemesis.effects.events import Hunt
from gamenight.games.nemesis.effects.exploration import Fire
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import bits
from gamenight.games.nemesis.engine.rules.combat import injuries_dealt
from gamenight.games.nemesis.engine.rules.encounters import surprises
from gamenight.games.nemesis.engine.rules.hazards import (
    is_slimed,
    minds_fire,
    minds_slime,
    wounding_rooms,
)
from gamenight.games.nemesis.engine.rules.injuries import DIES, RETREATS, cards_to_check, verdict
from gamenight.games.nemesis.engine.rules.intruders import movable, passes_doors
from gamenight.games.nemesis.engine.rules.weapons import weapons
from gamenight.games.nemesis.engine.ruleset import Ruleset
from gamenight.games.nemesis.engine.ship import ROOMS, across
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.triggers import adjust

_REINFORCEMENT: Final = 12.0  # Summoning and Transformation
_BLANK: Final = 2.0
_A_RELOAD: Final = 3  # ammo
_OUTLIVES_SHOTS: Final = 0.4  # the chance, for a small intruder that draws for its endurance
BROKEN_ROOMS: Final = 0.4  # the share of exploration tokens


@lru_cache(32)
def _share_of_fire(rules: Ruleset) -> float:
    tokens = rules.exploration_tokens
    return sum(isinstance(rules.explorations[it][0].effect, Fire) for it in tokens) / max(
        1, len(tokens)
    )


def mean_injuries(s: GameState, weapon: int, target: int) -> float:
    dealt = [injuries_dealt(s, weapon, target, s.operand[it]) for it in s.rules.combat_die]
    return sum(dealt) / len(dealt)


class Risks:
    def __init__(self, o: Outlook, ahead: int, voyage: int) -> None:
        """For so many turns aboard, and so many for which the ship has to last."""
        self.o = o
        self.health = health = Health(o, ahead)
        self.upkeep = Upkeep(o, voyage)
        self.die = NoiseDie(o)
        s = o.s
        self.burn = (health.wounded(1) + o.w.scorch) * minds_fire(s, o.seat)
        self.slime = 0.0 if o.me.slimed else o.w.slime * health.ahead * minds_slime(s, o.seat)
        self.wounding = wounding_rooms(s, o.seat)
        self.shock = health.shocked()
        self.covered = (o.ammo > 0 and o.holds(o.kit.cover_cards)) or o.owns(o.kit.getaways)
        self._attacks: dict[int, float] = {}
        self._fates: dict[tuple[int, int], tuple[float, float]] = {}
        self._encounters: dict[int, float] = {}
        self.lairs: dict[int, list[int]] = {}  # the kinds in each room that has any
        for intruder, room in enumerate(s.lairs):
            if room:
                self.lairs.setdefault(room, []).append(s.rules.kind_of[intruder])
        self.company = {s.crew[it].room for it in o.others if not s.crew[it].pod}
        # By room, the cost of entering, noise and intruders apart.
        unknown = o.w.unexplored + BROKEN_ROOMS * self.upkeep.strain(0)
        self.hazards = [unknown if s.has_token(it) else 0.0 for it in range(ROOMS + 1)]
        self.hazards[o.find(kit.SLIME_ROOM)] = self.slime
        for room in bits(self.wounding):
            self.hazards[room] += health.wounded(1)
        self.tinder = _share_of_fire(s.rules)  # the chance that an unexplored room is alight
        # 10.5
        rolls = sum([s.bag[it] for it in o.foes.noisy]) if s.intruder_player == NONE else 0
        deck = s.event_deck
        due = len([it for it in o.foes.noisy_events if it not in deck.discards])
        self.stirring = rolls / max(1, sum(s.bag)) + due / max(due, deck.size(), 1)
        self._omens: dict[tuple[int, int], float] = {}

    # Attacks

    def attack(self, kind: int) -> float:
        if kind not in self._attacks:
            self._attacks[kind] = self._attack(kind)
        return self._attacks[kind]

    def _attack(self, kind: int) -> float:
        health, s = self.health, self.o.s
        own = s.rules.kinds[kind].attack
        if own is not None:
            wounds = health.wounded(own.wounds) if isinstance(own, Graze) else 0.0
            return min(DEATH, wounds + health.contaminated(afflicted=True))
        if s.rules.kinds[kind].rooted:
            return 0.0
        dirt, total = health.contaminated(), 0.0
        grazes = (0.0, health.wounded(1), health.wounded(2))
        mauled = health.wounded(SERIOUS)
        cards = self.attack_cards()
        name = s.names.kinds[kind]
        for card in cards:
            definition = s.rules.attacks[card]
            if name in definition.hits_for:
                effect = definition.effect
                total += self.shock * self.o.affliction.is_shocking(effect)
                if isinstance(effect, Graze):
                    total += min(DEATH, grazes[min(effect.wounds, 2)] + dirt)
                elif isinstance(effect, Maul):
                    total += DEATH if health.serious >= effect.kills_at else mauled
                else:
                    total += dirt + self.slime if isinstance(effect, Spit) else _REINFORCEMENT
        return total / len(cards)

    def attack_cards(self) -> tuple[int, ...]:
        """An expert counts the discards."""
        s = self.o.s
        deck = s.attack_deck
        counted = self.o.expert and not deck.top and not deck.under
        return (counted and deck.bag) or s.rules.attack_deck

    def fate(self, target: int, injuries: int) -> tuple[float, float]:
        """The chances that it dies, and that it retreats (6.3)."""
        count = cards_to_check(self.o.s, target)
        key = (self.o.s.rules.kind_of[target], injuries)
        if key not in self._fates:
            deck = self.attack_cards()
            # Two cards are taken as neighbours in the pile, to spare trying every pair.
            draws = [(card, deck[at - len(deck) // 3])[:count] for at, card in enumerate(deck)]
            verdicts = [verdict(self.o.s, target, it, injuries) for it in draws]
            dies, retreats = verdicts.count(DIES), verdicts.count(RETREATS)
            self._fates[key] = (dies / len(deck), retreats / len(deck))
        return self._fates[key]

    def is_overgrown(self, room: int) -> bool:
        """Whether it holds an intruder that will never leave."""
        return room in self.lairs and any(
            self.o.s.rules.kinds[it].rooted for it in self.lairs[room]
        )

    def clearing(self, room: int) -> float:
        """The chance of killing those with the ammo in hand, and a reload or two."""
        o, s, chance = self.o, self.o.s, 1.0
        for target in [it for it in s.intruders_in(room) if s.rules.intruders[it].rooted]:
            dealt = max([mean_injuries(s, it, target) for it in weapons(s, o.seat)], default=0.0)
            rounds = o.ammo + _A_RELOAD * (1 + o.owns(o.kit.charges))
            injuries = s.injuries[target] + int(dealt * rounds) + 2 * s.is_burning(room)
            chance *= self.fate(target, injuries)[0]
        return chance

    def threat(self, room: int) -> float:
        """One attack by each intruder there."""
        return min(DEATH, sum([self.attack(kind) for kind in self.lairs.get(room, ())], 0.0))

    def meeting(self, kind: int, armed: bool = True) -> float:
        """Of sharing a room with one. With no card to act, its attack comes first."""
        attack = self.attack(kind)
        if kind == self.o.foes.larva and self.o.s.rules.kinds[kind].endurance_cards:
            return self.o.w.larva + attack * (_OUTLIVES_SHOTS if armed and self.o.ammo else 1.0)
        if kind == self.o.foes.larva:
            stamped = self.o.w.larva + (0 if self.o.ammo else self.health.contaminated())
            return min(attack, stamped) if armed else attack
        return (
            attack * ((self.o.w.covered if self.covered else self.o.w.escape) + (not armed))
            + self.o.w.nuisance
        )

    def encounter(self, hand: int, armed: bool) -> float:
        key = 2 * hand + armed
        if key not in self._encounters:
            self._encounters[key] = self._encounter(hand, armed)
        return self._encounters[key]

    def _ambush(self, kind: int) -> float:
        """Of a surprise attack."""
        if self.o.s.rules.species.surprise is None:
            return self.attack(kind)
        return self.health.contaminated(afflicted=True) + self.shock

    def _encounter(self, hand: int, armed: bool) -> float:
        s = self.o.s
        total = _BLANK * s.bag[s.rules.blank]
        for token in range(s.rules.blank):
            if s.bag[token] and s.rules.kinds[token].drawn is not None:
                total += s.bag[token] * (_BLANK + self.shock)
            elif s.bag[token]:
                kind, numbers = (
                    adjust(s, moments.KIND_MET, token, self.o.seat),
                    s.rules.numbers[token],
                )
                surprise = sum(surprises(s, it, hand) for it in numbers) / len(numbers)
                if hand and self.o.holds(self.o.kit.defence_cards):
                    surprise /= 2
                rest = 1 - surprise if kind == self.o.foes.larva else 1.0  # it attacks only once
                cost = surprise * self._ambush(kind) + rest * self.meeting(kind, armed)
                total += s.bag[token] * min(DEATH, cost)
        return total / max(1, sum(s.bag))

    # Rooms

    def prowlers(self, room: int, door: int, armed: bool = True) -> float:
        """Of meeting all that could come through that door."""
        beyond = across(door, room)
        if beyond not in self.lairs or beyond in self.company:
            return 0.0
        return sum([self.meeting(kind, armed) for kind in self._comers(beyond, door)], 0.0)

    def _comers(self, lair: int, door: int) -> list[int]:
        """The kinds in that room that could take that door."""
        s = self.o.s
        free = movable(s, s.intruders_in(lair))
        return [s.rules.kind_of[it] for it in free if not s.is_closed(door) or passes_doors(s, it)]

    def lured(self, room: int, armed: bool = True) -> float:
        """Of those that Danger would bring."""
        if not self.lairs:
            return 0.0
        return sum([self.prowlers(room, door, armed) for door in self.o.s.ship.doors[room]], 0.0)

    def through(self, room: int, door: int) -> float:
        """Of those that may come through that door in the Event Phase."""
        if not self.prowlers(room, door):
            return 0.0
        s, lair, cost = self.o.s, across(door, room), 0.0
        deck = s.event_deck
        counted = self.o.expert and not deck.top and not deck.under
        cards = [s.rules.events[it] for it in (counted and deck.bag) or s.rules.event_deck]
        for kind in self._comers(lair, door):
            comes = 0
            for card in cards:
                hunts = isinstance(card.effect, Hunt) and card.effect.is_for(s, kind)
                comes += hunts or (
                    s.names.kinds[kind] in card.moves and s.ship.exits[lair][card.exit - 1] == door
                )
            cost += comes / len(cards) * self.meeting(kind)
        return cost

    def omen(self, room: int, hand: int) -> float:
        """Of what the event may do to the affliction of one who ends the turn there."""
        if not self.shock:
            return 0.0
        if (room, hand) not in self._omens:
            dirt, shock = self.o.affliction.foresee(self.o.s, self.o.seat, room, hand)
            self._omens[room, hand] = dirt * self.health.contaminated() + shock * self.shock
        return self._omens[room, hand]

    def haunt(self, room: int) -> float:
        """Of ending a turn there, noise apart."""
        o, s = self.o, self.o.s
        cost = self.burn * s.is_burning(room) + DEATH * (s.airlock == room)
        if self.wounding >> room & 1:
            cost += self.burn
        if self.lairs:
            cost += sum([self.through(room, door) for door in s.ship.doors[room]], 0.0)
        if room == o.find(s.rules.egg_tile):
            cost += o.w.nest
        if s.rules.species.scavenges and s.objects[room]:
            cost += s.bag[s.rules.filler] / sum(s.bag) * self.meeting(s.rules.filler)
        return cost - o.w.card * (room == o.find(kit.CABINS))


class NoiseDie:
    """The chance of each face. A slimed character hears Silence as Danger."""

    def __init__(self, o: Outlook) -> None:
        die = o.s.rules.noise_die
        self.exits = [die.count(o.s.notation.noise[face]) / len(die) for face in range(ids.SILENCE)]
        silent = die.count(o.s.notation.noise[ids.SILENCE]) / len(die)
        self.silence = 0.0 if is_slimed(o.s, o.seat) else silent
        self.danger = 1 - sum(self.exits, 0.0) - self.silence
        self.ship = o.s.ship

    def encounter(self, room: int, noise: int) -> float:
        chance = 0.0
        for face, corridor in enumerate(self.ship.exits[room]):
            if noise >> corridor & 1:
                chance += self.exits[face]
        return chance
