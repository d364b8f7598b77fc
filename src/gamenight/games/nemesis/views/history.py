"""Which hidden items a seat knows the others to carry, from the events that it was told."""

from collections.abc import Sequence
from typing import Final

from gamenight.core.engine.events import Event
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.belongings import is_hidden
from gamenight.games.nemesis.engine.state import GameState

# The kinds of event that it reads
TELLING: Final = frozenset(
    {
        *("crafts", "offered", "gives", "no-deal", "declares", "consent", "cancelled"),
        *("drops", "fits", "shrugs-off"),
    }
)


def known_items(s: GameState, events: Sequence[Event]) -> dict[int, list[int]]:
    """By seat. Each is certain: where it cannot tell whether an item has gone, it forgets it."""
    history = _History(s)
    for event in events:
        if event.kind in TELLING:
            history.see(event.kind, event.data["seat"], event.data)
    return {seat: items for seat, items in enumerate(history.known) if items}


class _History:
    def __init__(self, s: GameState) -> None:
        self.s = s
        self.known: list[list[int]] = [[] for _ in s.crew]
        self.offers: dict[int, list[int]] = {}  # by seat, in a deal that it can see
        self.actor = NONE  # of the action under way
        self.steps: list[str] = []

    def see(self, kind: str, seat: int, data: Json) -> None:
        if kind == "declares":
            self.actor, self.steps = seat, data["steps"]
            if self.steps[0].startswith("use ") or "item " in "".join(self.steps):  # few have any
                used, targets = self._declared()
                self._use(seat, used, targets)
        elif kind == "consent" and not data["willing"]:
            used, targets = self._declared()
            self.known[self.actor] += self._one_use(used) + targets
        elif kind == "cancelled":
            self.known[self.actor] += self._declared()[1]
        elif kind == "crafts":
            self.known[seat] += self._hidden([data["item"]])
        elif kind in ("drops", "fits"):
            self._lose(seat, self._hidden([data["item"]]))
        elif kind == "shrugs-off":
            self._use(seat, self._hidden([data["defence"]]), [])
        elif kind == "offered":
            self.offers[seat] = self._hidden(data["items"])
            self._show(seat, self.offers[seat])
        elif kind == "no-deal":
            self.offers = {}
        elif kind == "gives":
            self._give(seat, data["other"], data["items"])

    def _declared(self) -> tuple[list[int], list[int]]:
        """The hidden items of the action under way: any that is used, and those that are spent."""
        used = [it[4:] for it in self.steps[:1] if it.startswith("use ")]
        targets = [it[5:] for it in self.steps[1:] if it.startswith("item ")]
        return self._hidden(used), self._hidden(targets)

    def _use(self, seat: int, used: list[int], targets: list[int]) -> None:
        self._show(seat, used + targets)
        self._lose(seat, self._one_use(used) + targets)

    def _give(self, giver: int, taker: int, outwardly: list[str]) -> None:
        if given := self.offers.pop(giver, []):
            self.known[taker] += given
            self._lose(giver, given)
            return
        # Only the colours were seen, so each may have been any item of its colour.
        cards = self.s.rules.items
        for colour in outwardly:
            alike = {it for it in self.known[giver] if ids.COLOURS[cards[it].deck] == colour}
            self._lose(giver, list(alike))

    def _show(self, seat: int, items: list[int]) -> None:
        """They may be the copies that it knew of."""
        self._lose(seat, items)
        self.known[seat] += items

    def _lose(self, seat: int, items: list[int]) -> None:
        for item in items:
            if item in self.known[seat]:
                self.known[seat].remove(item)

    def _one_use(self, items: list[int]) -> list[int]:
        return [it for it in items if self.s.rules.items[it].once]

    def _hidden(self, names: list[str]) -> list[int]:
        numbers = self.s.rules.item_ids
        return [numbers[it] for it in names if it in numbers and is_hidden(self.s, numbers[it])]
