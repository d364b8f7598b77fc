"""What the soak's games came to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final

from benchmarks.soak.reach import Reach, catalogs
from gamenight.core.engine.events import Event
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.rules.objectives import objectives_met, survivors, winners
from gamenight.games.nemesis.state import NemesisState

ENDINGS: Final = (
    *(f"reached {place}" for place in ids.COORDINATES[0].split("-")),
    *(f"destroyed by {fate}" for fate in ids.FATES[ids.BURNT :]),
)


class Tally:
    def __init__(self) -> None:
        self.games: Counter[str] = Counter()
        self.packs: Counter[str] = Counter()
        self.steps = 0
        self.samples = 0
        self.endings: Counter[str] = Counter()
        self.deaths: Counter[str] = Counter()
        self.survivors: Counter[str] = Counter()
        self.winners = 0
        self.revivals = 0
        self.reach = Reach()

    def note_step(self, s: NemesisState, events: Sequence[Event], tile: int) -> None:
        """`tile` is where the character whose round it was stood before the step."""
        self.steps += 1
        self.reach.note_step(s, events, tile)
        self.deaths.update(it.data["cause"] for it in events if it.kind == "dies")
        self.revivals += sum(it.kind == "revived" for it in events)

    def note_end(self, s: NemesisState, company: str, reason: str) -> None:
        self.games[company] += 1
        self.packs.update(it.name for it in s.rules.catalog.packs[1:])
        self.endings[reason] += 1
        self.survivors.update(ids.STATUSES[s.crew[seat].status] for seat in survivors(s))
        for seat in winners(s):
            self.winners += 1
            for card in objectives_met(s, seat):
                self.reach.reached.add(("objectives met", s.names.objectives[card]))

    def lines(self) -> list[str]:
        packs = [it.name for catalog in catalogs() for it in catalog.packs[1:]]
        causes = [it for catalog in catalogs() for it in catalog.names.causes]
        return [
            f"{self.games.total()} games: {_counts(self.games)}",
            f"with: {_counts(self.packs, packs)}",
            f"{self.steps} steps, {self.samples} of them checked for lost pieces and leaks",
            f"endings: {_counts(self.endings, ENDINGS)}",
            f"deaths: {_counts(self.deaths, causes)}",
            f"survivors: {_counts(self.survivors, ('hibernating', 'escaped'))}",
            f"winners: {self.winners}; revivals: {self.revivals}",
            *self.reach.lines(),
        ]


def _counts(counter: Counter[str], expected: Iterable[str] = ()) -> str:
    names = sorted({*counter, *expected}, key=lambda name: (-counter[name], name))
    return ", ".join(f"{name} {counter[name]}" for name in names)
