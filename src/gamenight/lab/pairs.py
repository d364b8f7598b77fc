"""How far games with one number go the same way, under the first rule set and under each other."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gamenight.core.definition.analyst import Chart, Heat, Rate, Spread
from gamenight.lab.tally import Ratio, Totals

# One game's own totals, by chart. A game that came to no result has none.
GameTotals = Mapping[str, Totals]
_Key = tuple[int, str, str | None]  # a rule set, a chart, and a label or else the chart's whole


@dataclass(slots=True)
class Products:
    """Sums over pairs of games, of the first's part or whole times the second's."""

    part_part: int = 0
    part_whole: int = 0
    whole_part: int = 0
    whole_whole: int = 0

    def add(self, one: Ratio, other: Ratio) -> None:
        self.part_part += one.part * other.part
        self.part_whole += one.part * other.whole
        self.whole_part += one.whole * other.part
        self.whole_whole += one.whole * other.whole

    def merge(self, other: "Products") -> None:
        for name in self.__slots__:
            setattr(self, name, getattr(self, name) + getattr(other, name))

    def covariance(self, one: Ratio, other: Ratio) -> float:
        """Of the two values, in the manner of `Ratio.variance`."""
        summed = (
            self.part_part * one.whole * other.whole
            - self.part_whole * one.whole * other.part
            - self.whole_part * one.part * other.whole
            + self.whole_whole * one.part * other.part
        )
        return summed / (one.whole * other.whole) ** 2


@dataclass
class Pairs:
    """A game waits here only until the others of its number have come, in this batch or another."""

    rule_sets: int
    charts: list[Chart]
    products: defaultdict[_Key, Products] = field(default_factory=lambda: defaultdict(Products))
    waiting: dict[int, dict[int, GameTotals]] = field(default_factory=dict)

    def add(self, number: int, rule_set: int, totals: GameTotals) -> None:
        games = self.waiting.setdefault(number, {})
        games[rule_set] = totals
        if len(games) == self.rule_sets:
            first = self.waiting.pop(number).pop(0)
            for which, other in games.items():
                for chart in self.charts if first and other else ():
                    self._pair(which, chart, first[chart.key], other[chart.key])

    def _pair(self, which: int, chart: Chart, one: Totals, other: Totals) -> None:
        if isinstance(chart, Heat):
            return
        self.products[which, chart.key, None].add(one.overall, other.overall)
        for label in {*one.labels, *other.labels}:
            self.products[which, chart.key, label].add(
                one.ratio(chart, label), other.ratio(chart, label)
            )

    def merge(self, other: "Pairs") -> None:
        for key, products in other.products.items():
            self.products[key].merge(products)
        for number, games in other.waiting.items():
            for rule_set, totals in games.items():
                self.add(number, rule_set, totals)

    def of(self, which: int, chart: Chart, label: str) -> Products:
        own = self.products.get((which, chart.key, label), Products())
        whole = self.products.get((which, chart.key, None), Products())
        if isinstance(chart, Rate):
            return own
        return whole if isinstance(chart, Spread) else replace(own, whole_whole=whole.whole_whole)
