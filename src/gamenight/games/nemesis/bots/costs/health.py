"""What wounds and contamination cost, in points."""

from math import exp, log
from typing import Final

from gamenight.games.nemesis.bots.knowledge import kit
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.wounds import MOST_LIGHT, MOST_SERIOUS

DEATH: Final = 100.0
SERIOUS: Final = MOST_LIGHT + 1  # in light wounds

# What each light wound's worth adds, with a long way still to go. A Bite kills from the second
# serious wound.
_WEAR: Final[tuple[float, ...]] = (2.5, 3.0, 3.5, 5.0, 6.0, 14.0, 5.0, 7.0, 29.0)
LONG: Final = 7  # turns
_NEVER: Final = 0.02  # no chance is taken for less, so that lost causes still compare


def points(chance: float) -> float:
    """The cost of something that leaves this share of the chance of winning."""
    return -100 * log(max(chance, _NEVER))


def _loss(cost: float) -> float:
    """Costs add up, but nothing takes more than all."""
    return DEATH * (1 - exp(-cost / DEATH))


class Health:
    def __init__(self, o: Outlook, ahead: int = LONG) -> None:
        """`ahead` is the turns that are still to be spent aboard."""
        self.o = o
        s, me = o.s, o.me
        self.ahead = min(o.turns, ahead)
        self.serious = me.serious_wounds()
        self.wear = SERIOUS * self.serious + me.light_wounds
        cards = me.hand + me.deck + me.discards
        self.unscanned = cards.count(ids.CONTAMINATION)
        self.infected = cards.count(ids.INFECTED)
        self.dirty = self.unscanned + self.infected + cards.count(ids.CLEAN)
        self.deck = len(cards) - self.dirty
        self.bad_card = s.rules.infected / max(1, s.rules.contamination)
        deck = s.event_deck
        due = o.foes.eclosion not in deck.discards and o.foes.eclosion in s.rules.event_deck
        self.hatching = min(0.6, (self.ahead - 1) / max(1, deck.size())) * due
        self.clutter = o.w.clutter_with_shocks if o.affliction.shocks(o.stage) else o.w.clutter
        self.sickness = self.sick(self.unscanned, self.dirty, self.infected > 0, self.o.stage)

    # Wounds

    def worn(self, wear: int) -> float:
        w, total = self.o.w, 0.0
        for at in range(min(wear, len(_WEAR))):
            scale = w.unhurt if at < SERIOUS else w.wounded if at < 2 * SERIOUS else w.crippled
            total += scale * _WEAR[at]
        return total * (self.ahead + 2) / (LONG + 2)

    def open_wound(self, wound: int) -> float:
        """Of leaving it undressed."""
        if wound == kit.BLEEDING:
            return self.o.w.bleeding * (self.ahead - 1) * (1 + self.wear / 6)
        return (
            self.o.w.body * (self.ahead - 1)
            if wound == kit.BODY
            else self.o.w.lame * self.ahead / LONG
        )

    def wounded(self, light: int) -> float:
        """The loss from that many light wounds, or from a serious one as SERIOUS."""
        after = self.wear + light
        last = SERIOUS * MOST_SERIOUS
        if self.serious == MOST_SERIOUS or (light < SERIOUS and after > last):
            return DEATH
        cost = self.worn(after) - self.worn(self.wear)
        if after // SERIOUS > self.serious:
            cost += (
                sum([self.open_wound(it) for it in range(len(self.o.s.names.wounds))], 0.0)
                / len(self.o.s.names.wounds)
                / 2
            )
        return _loss(cost)

    def healed(self, light: int) -> float:
        return self.worn(self.wear) - self.worn(self.wear - light)

    # Contamination

    def sick(self, unscanned: int, dirty: int, infected: bool, stage: int) -> float:
        """Of the final test (11.4), of Eclosion, and of drawing useless cards."""
        lives = self._lives(unscanned, dirty, infected, stage)
        if stage != NONE:
            lives = self.o.affliction.lasts(self.o.s, stage, dirty, infected, self.ahead - 1, lives)
        return self.clutter * dirty * self.ahead + points(lives)

    def pulls_through(self) -> float:
        """The chance that its contamination, as it is now, does not kill it."""
        return self._lives(self.unscanned, self.dirty, self.infected > 0, self.o.stage)

    def _lives(self, unscanned: int, dirty: int, infected: bool, stage: int) -> float:
        if stage == NONE:
            return 0.0
        found = 1.0 if infected else 1 - (1 - self.bad_card) ** unscanned
        passes = self.o.affliction.survives(self.o.s, stage, found, self.deck, dirty)
        return passes * (1 - self.hatching * (stage > 0))

    def contaminated(self, afflicted: bool = False) -> float:
        """The loss from one more card and, if `afflicted`, from an attack that draws none."""
        stage = self.o.affliction.after_attack(self.o.stage) if afflicted else self.o.stage
        after = self.sick(self.unscanned + 1, self.dirty + 1, self.infected > 0, stage)
        return _loss(self.o.w.infection * (after - self.sickness))

    def staged(self, stage: int) -> float:
        """The loss, or below 0 the gain, from reaching that stage of the affliction."""
        after = self.sick(self.unscanned, self.dirty, self.infected > 0, stage)
        return DEATH if stage == NONE else _loss(after - self.sickness)

    def rested(self, scanning: bool = False) -> float:
        """An infected card in a scan that follows undoes it."""
        stage = self.o.affliction.after_rest(self.o.stage)
        if stage == self.o.stage:
            return 0.0
        return -self.staged(stage) * (self._all_clean() if scanning else 1.0)

    def rest_in_hand(self) -> float:
        """The gain from holding a card to rest by, for now or for after the next shock."""
        affliction, later = self.o.affliction, 0.0
        for chance, stage, _ in affliction.shocks(self.o.stage):
            if stage != NONE:
                later += chance * (self.staged(stage) - self.staged(affliction.after_rest(stage)))
        return max(self.rested(), self.o.w.keep_rest * later)

    def _all_clean(self) -> float:
        """The chance, for the contamination in the hand."""
        hand = self.o.me.hand
        return 0.0 if ids.INFECTED in hand else (1 - self.bad_card) ** hand.count(ids.CONTAMINATION)

    def shocked(self) -> float:
        total = 0.0
        for chance, stage, wounds in self.o.affliction.shocks(self.o.stage):
            total += chance * (self.staged(stage) + (self.wounded(wounds) if wounds else 0.0))
        return total

    def worsened(self) -> float:
        """Of the next stage of its affliction, with one more bad card still to come."""
        after = self.o.affliction.after_scan(self.o.stage)
        now, then = [
            self.sick(self.unscanned + 1, self.dirty + 1, True, it) for it in (self.o.stage, after)
        ]
        return self.o.w.infection * (then - now) + self.o.w.card

    def scanned(self, curable: bool) -> float:
        """The gain from scanning the hand (7.5). `curable` says that a cure is in prospect."""
        me, stage = self.o.me, self.o.affliction.after_scan(self.o.stage)
        unknown, clean = me.hand.count(ids.CONTAMINATION), me.hand.count(ids.CLEAN)
        all_clean = self._all_clean()
        rest, gone = self.unscanned - unknown, unknown + clean
        good = self.sick(rest, self.dirty - gone, self.infected > 0, self.o.stage)
        bad = self.sick(rest, self.dirty - max(0, gone - 1), True, stage)
        if stage == NONE and all_clean < 1 and curable:
            return -DEATH  # a bad card would kill
        worse = DEATH if stage == NONE else _loss(self.o.w.infection * (bad - self.sickness))
        return all_clean * self.o.w.infection * (self.sickness - good) - (1 - all_clean) * worse

    def cured(self, side_effect: int) -> float:
        """The gain from a cure, which takes every infected card, for that many new cards."""
        left = self.dirty - self.infected - round(self.bad_card * self.unscanned)
        stage = self.o.affliction.after_cure(self.o.stage)
        return self.sickness - self.sick(side_effect, left + side_effect, False, stage)
