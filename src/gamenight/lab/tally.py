"""Running totals. They are whole numbers, so the order of adding changes nothing."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gamenight.core.definition.analyst import Chart, Piece, Rate, Spread
from gamenight.lab.facts import Facts
from gamenight.lab.pieces import PieceTotals


@dataclass(slots=True)
class Ratio:
    """A sum of parts over a sum of wholes, to which each game adds one part and one whole.

    A game's seats share their luck, so the noise is measured between games, from these squares.
    """

    games: int = 0
    part: int = 0
    whole: int = 0
    part_part: int = 0
    part_whole: int = 0
    whole_whole: int = 0

    def add(self, part: int, whole: int) -> None:
        self.games += 1
        self.part += part
        self.whole += whole
        self.part_part += part * part
        self.part_whole += part * whole
        self.whole_whole += whole * whole

    def merge(self, other: "Ratio") -> None:
        for name in self.__slots__:
            setattr(self, name, getattr(self, name) + getattr(other, name))

    @property
    def value(self) -> float:
        return self.part / self.whole

    @property
    def variance(self) -> float:
        """The value's variance: the sum over games of (part - value × whole)², over whole²."""
        part, whole = self.part, self.whole
        squares = self.part_part * whole**2 + self.whole_whole * part**2
        return (squares - 2 * self.part_whole * part * whole) / whole**4


@dataclass
class Totals:
    """One chart's totals. A label has nothing added for the games in which it does not come up."""

    overall: Ratio = field(default_factory=Ratio)
    labels: defaultdict[str, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    values: Counter[int] = field(default_factory=Counter)

    def add(self, chart: Chart, facts: Facts) -> None:
        cases = [case for case in facts.cases(chart.of) if case[chart.of] is not None]
        if isinstance(chart, Rate):
            groups: defaultdict[str, list[bool]] = defaultdict(list)
            for case in cases:
                if case[chart.by] is not None:
                    groups[str(case[chart.by])].append(bool(case[chart.of]))
            for label, results in groups.items():
                self.labels[label].add(sum(results), len(results))
        elif isinstance(chart, Spread):
            if values := [case[chart.of] for case in cases]:
                self.overall.add(sum(values), len(values))
                self.values.update(values)
        else:
            self._add_split([case[chart.of] for case in cases])

    def _add_split(self, values: Sequence[object]) -> None:
        counts: defaultdict[str, int] = defaultdict(int)
        for value in values:
            for label, count in value.items() if isinstance(value, Mapping) else [(value, 1)]:
                counts[str(label)] += count
        if whole := sum(counts.values()):
            self.overall.add(whole, whole)
            for label, count in counts.items():
                self.labels[label].add(count, whole)

    def ratio(self, chart: Chart, label: str) -> Ratio:
        if isinstance(chart, Rate):
            return self.labels.get(label, Ratio())
        return self.overall if isinstance(chart, Spread) else self.share(label)

    def share(self, label: str) -> Ratio:
        """A label's share of a split, counting the games in which it never came up."""
        own, every = self.labels.get(label, Ratio()), self.overall
        return Ratio(
            every.games, own.part, every.whole, own.part_part, own.part_whole, every.whole_whole
        )

    def merge(self, other: "Totals") -> None:
        self.overall.merge(other.overall)
        self.values.update(other.values)
        for label, ratio in other.labels.items():
            self.labels[label].merge(ratio)


@dataclass
class Tally:
    """One rule set's games. Its size depends on the labels and values met, not on the games."""

    statuses: Counter[str] = field(default_factory=Counter)
    wins_by_seat: Counter[int] = field(default_factory=Counter)
    wins_by_entrant: Counter[int] = field(default_factory=Counter)
    turns: Ratio = field(default_factory=Ratio)
    charts: defaultdict[str, Totals] = field(default_factory=lambda: defaultdict(Totals))
    pieces: defaultdict[Piece, PieceTotals] = field(
        default_factory=lambda: defaultdict(PieceTotals)
    )

    @property
    def games(self) -> int:
        return self.statuses.total()

    def add(self, charts: Sequence[Chart], facts: Facts, entrants: Sequence[int]) -> None:
        self.turns.add(facts.game["turns"], 1)
        for seat, entrant in enumerate(entrants):
            self.wins_by_seat[seat] += facts.seats[seat]["won"]
            self.wins_by_entrant[entrant] += facts.seats[seat]["won"]
        for chart in charts:
            self.charts[chart.key].add(chart, facts)
        winners = sum(seat["won"] for seat in facts.seats)
        for piece, usage in facts.pieces.items():
            self.pieces[piece].add(usage, winners)

    def merge(self, other: "Tally") -> None:
        self.statuses.update(other.statuses)
        self.wins_by_seat.update(other.wins_by_seat)
        self.wins_by_entrant.update(other.wins_by_entrant)
        self.turns.merge(other.turns)
        for key, totals in other.charts.items():
            self.charts[key].merge(totals)
        for piece, more in other.pieces.items():
            self.pieces[piece].merge(more)
