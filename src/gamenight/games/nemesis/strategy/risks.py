"""What intruders, fire and malfunctions are expected to cost, in points."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.ship import ROOMS, across
from gamenight.games.nemesis.rules.encounters import surprises
from gamenight.games.nemesis.rules.events import Hunt
from gamenight.games.nemesis.rules.injuries import DIES, RETREATS, cards_to_check, verdict
from gamenight.games.nemesis.rules.strikes import Graze, Maul, Spit
from gamenight.games.nemesis.strategy import kit
from gamenight.games.nemesis.strategy.health import DEATH, LONG, SERIOUS, Health, points
from gamenight.games.nemesis.strategy.outlook import Outlook
from gamenight.games.nemesis.strategy.weights import W
from gamenight.games.nemesis.zones import bits

_REINFORCEMENT: Final = 12.0  # Summoning and Transformation
_BLANK: Final = 2.0
BROKEN_ROOMS: Final = 0.4  # the share of exploration tokens
# The chance that malfunctions, coming one by one, outrun that many spare markers.
_TRICKLE: Final[tuple[float, ...]] = (0.6, 0.36, 0.2, 0.1, 0.05, 0.02, 0.007, 0.0)


class Risks:
    def __init__(self, o: Outlook, ahead: int, voyage: int) -> None:
        """For so many turns aboard, and so many for which the ship has to last."""
        self.o = o
        self.health = health = Health(o, ahead)
        self.voyage = min(o.turns, voyage)
        s = o.s
        self.burn = health.wounded(1)
        self.slime = 0.0 if o.me.slimed else W.slime * health.ahead
        self.covered = (o.ammo > 0 and o.holds(kit.COVER_CARDS)) or o.owns(kit.GETAWAYS)
        self._attacks: dict[int, float] = {}
        self._fates: dict[tuple[int, int], tuple[float, float]] = {}
        self._encounters: dict[int, float] = {}
        self.lairs: dict[int, list[int]] = {}  # the kinds in each room that has any
        for intruder, room in enumerate(s.lairs):
            if room:
                self.lairs.setdefault(room, []).append(n.KIND_OF[intruder])
        self.company = {s.crew[it].room for it in o.others if not s.crew[it].pod}
        self._bursts = self._foresee_bursts()
        # By room, the cost of entering, noise and intruders apart.
        unknown = W.unexplored + BROKEN_ROOMS * self.strain(0)
        self.hazards = [0.0 if s.explored >> it & 1 else unknown for it in range(ROOMS + 1)]
        self.hazards[o.find(n.SLIME_ROOM)] = self.slime
        # 10.5
        rolls = s.bag[n.ADULT] + s.bag[n.BREEDER] if s.intruder_player == n.NONE else 0
        self.stirring = rolls / max(1, sum(s.bag))

    # Attacks

    def attack(self, kind: int) -> float:
        if kind not in self._attacks:
            self._attacks[kind] = self._attack(kind)
        return self._attacks[kind]

    def _attack(self, kind: int) -> float:
        health, s = self.health, self.o.s
        if kind == n.LARVA:
            return health.contaminated(larva=True)
        dirt, total = health.contaminated(), 0.0
        grazes = (0.0, self.burn, health.wounded(2))
        mauled = health.wounded(SERIOUS)
        cards = self.attack_cards()
        for card in cards:
            definition = s.box.attacks[card]
            if kind in definition.hits_for:
                effect = definition.effect
                if isinstance(effect, Graze):
                    total += min(DEATH, grazes[effect.wounds] + dirt)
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
        return (counted and deck.bag) or s.box.attack_deck

    def fate(self, target: int, injuries: int) -> tuple[float, float]:
        """The chances that it dies, and that it retreats (6.3)."""
        count = cards_to_check(target)
        key = (count, injuries)
        if key not in self._fates:
            deck = self.attack_cards()
            # Two cards are taken as neighbours in the pile, to spare trying every pair.
            draws = [(card, deck[at - len(deck) // 3])[:count] for at, card in enumerate(deck)]
            verdicts = [verdict(self.o.s, it, injuries) for it in draws]
            dies, retreats = verdicts.count(DIES), verdicts.count(RETREATS)
            self._fates[key] = (dies / len(deck), retreats / len(deck))
        return self._fates[key]

    def threat(self, room: int) -> float:
        """One attack by each intruder there."""
        return min(DEATH, sum([self.attack(kind) for kind in self.lairs.get(room, ())], 0.0))

    def meeting(self, kind: int, armed: bool = True) -> float:
        """Of sharing a room with one. With no card to act, its attack comes first."""
        attack = self.attack(kind)
        if kind == n.LARVA:
            stamped = W.larva + (0 if self.o.ammo else self.health.contaminated())
            return min(attack, stamped) if armed else attack
        return attack * ((W.covered if self.covered else W.escape) + (not armed)) + W.nuisance

    def encounter(self, hand: int, armed: bool) -> float:
        key = 2 * hand + armed
        if key not in self._encounters:
            self._encounters[key] = self._encounter(hand, armed)
        return self._encounters[key]

    def _encounter(self, hand: int, armed: bool) -> float:
        s = self.o.s
        total = _BLANK * s.bag[n.BLANK]
        for kind in range(n.BLANK):
            if s.bag[kind]:
                numbers = s.box.numbers[kind]
                surprise = sum(surprises(s, it, hand) for it in numbers) / len(numbers)
                if hand and n.NERVES_OF_STEEL in self.o.me.hand:
                    surprise /= 2
                rest = (1 - surprise) if kind == n.LARVA else 1.0  # it is gone once it attacks
                cost = surprise * self.attack(kind) + rest * self.meeting(kind, armed)
                total += s.bag[kind] * min(DEATH, cost)
        return total / max(1, sum(s.bag))

    # Rooms

    def prowlers(self, room: int, door: int, armed: bool = True) -> float:
        """Of meeting all that could come through that door."""
        beyond = across(door, room)
        if beyond not in self.lairs or beyond in self.company or self.o.s.is_closed(door):
            return 0.0
        return sum([self.meeting(kind, armed) for kind in self.lairs[beyond]], 0.0)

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
        cards = [s.box.events[it] for it in (counted and deck.bag) or s.box.event_deck]
        for kind in self.lairs[lair]:
            comes = 0
            for card in cards:
                hunts = kind == n.ADULT and isinstance(card.effect, Hunt)
                comes += hunts or (kind in card.moves and s.ship.exits[lair][card.exit - 1] == door)
            cost += comes / len(cards) * self.meeting(kind)
        return cost

    def haunt(self, room: int) -> float:
        """Of ending a turn there, noise apart."""
        o, s = self.o, self.o.s
        cost = self.burn * s.is_burning(room) + DEATH * (s.airlock == room)
        if self.lairs:
            cost += sum([self.through(room, door) for door in s.ship.doors[room]], 0.0)
        if room == o.find(n.NEST):
            cost += W.nest
        return cost - W.card * (room == o.find(n.CABINS))

    # The ship

    def strain(self, fewer: int) -> float:
        """Of one more malfunction, if there were that many fewer now."""
        s = self.o.s
        spare = s.box.malfunction - s.malfunctions.bit_count() + fewer
        return W.malfunction * (points(1 - self._wreck(spare - 1)) - points(1 - self._wreck(spare)))

    def _wreck(self, spare: int) -> float:
        """The chance of needing more malfunction markers than are spare."""
        chance, steady = 0.0, self.voyage / LONG
        for burst, odds in self._bursts:
            left = spare - burst
            chance += odds * (0.9 if left < 0 else steady * _TRICKLE[min(left, len(_TRICKLE) - 1)])
        return chance

    def _foresee_bursts(self) -> list[tuple[int, float]]:
        """The malfunctions that may come at once, from the events that break many rooms."""
        s, bursts = self.o.s, [(0, 1.0)]
        deck = s.event_deck
        drawn = min(1.0, self.voyage / max(1, deck.size()))
        for event, tiles in kit.BREAKDOWNS.items():
            if event not in deck.removed and event not in deck.discards:
                rooms = [self.o.find(tile) for tile in tiles]
                count = len([it for it in rooms if it and not s.malfunctions >> it & 1])
                spared = [(burst, odds * (1 - drawn)) for burst, odds in bursts]
                bursts = spared + [(burst + count, odds * drawn) for burst, odds in bursts]
        return bursts

    def blaze(self, fire: int, shut: int = n.NONE) -> float:
        """Of these fires spreading until the ship is lost, with one more door `shut`."""
        s = self.o.s
        if not fire:
            return 0.0
        deck = s.event_deck
        cards = sum(it not in deck.discards for it in kit.FIRE_EVENTS)
        drawn = min(1.0, self.voyage / max(1, deck.size()))
        odds = (1.0, 1 - (1 - drawn) ** cards, drawn * drawn * (cards > 1))
        cost = 0.0
        for spreads, chance in enumerate(odds):
            if fire.bit_count() > s.box.fire:
                return W.blaze * (cost + points(1 - 0.9 * chance))
            cost += 1.5 * chance * fire.bit_count() * (spreads < 2)
            for room in bits(fire):
                for door in s.ship.doors[room]:
                    if not s.is_closed(door) and door != shut:
                        fire |= 1 << across(door, room)
        return W.blaze * cost

    def doused(self, room: int) -> float:
        fire = self.o.s.fire
        return self.blaze(fire) - self.blaze(fire & ~(1 << room))


class NoiseDie:
    """The chance of each face. A slimed character hears Silence as Danger."""

    def __init__(self, o: Outlook) -> None:
        die = o.s.box.noise_die
        self.exits = [die.count(w.NOISE + face) / len(die) for face in range(n.SILENCE)]
        self.silence = 0.0 if o.me.slimed else die.count(w.NOISE + n.SILENCE) / len(die)
        self.danger = 1 - sum(self.exits, 0.0) - self.silence
        self.ship = o.s.ship

    def encounter(self, room: int, noise: int) -> float:
        chance = 0.0
        for face, corridor in enumerate(self.ship.exits[room]):
            if noise >> corridor & 1:
                chance += self.exits[face]
        return chance
