"""What the soak's games came to, and which definitions they reached."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from gamenight.core.engine.events import Event
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.rules.objectives import survivors, winners
from gamenight.games.nemesis.packs.base.released import RELEASED
from gamenight.games.nemesis.state import NemesisState

DEFINITIONS: Final = {
    "rooms": RELEASED.tiles,
    "cards": RELEASED.action_cards,
    "items": RELEASED.usable_items,
    "events": RELEASED.events,
    "attacks": RELEASED.attacks,
    "wounds": RELEASED.wounds,
    "weaknesses": RELEASED.weaknesses,
    "objectives met": RELEASED.objectives,
    "intruder cards": RELEASED.intruder_cards,
}
ENDINGS: Final = (
    *(f"reached {place}" for place in ids.COORDINATES[0].split("-")),
    *(f"destroyed by {fate}" for fate in ids.FATES[ids.BURNT :]),
)
_VERBS: Final = {"play": "cards", "use": "items", "intrude": "intruder cards"}
# An event, and the kind of definition that one of its fields names.
_NAMED_BY: Final = {
    "event": ("events", "event"),
    "serious-wound": ("wounds", "wound"),
    "weakness": ("weaknesses", "weakness"),
    "shoots": ("items", "item"),
}
# These only widen what a card can do.
_HELPERS: Final = {
    RELEASED.items.index("intercom"): ("order", "motivation"),
    RELEASED.items.index("holo-computer"): ("intranet",),
}


class Tally:
    """An action counts once it resolves, an attack if it hits, and a weakness when revealed."""

    def __init__(self) -> None:
        self.games: Counter[str] = Counter()
        self.steps = 0
        self.samples = 0
        self.endings: Counter[str] = Counter()
        self.deaths: Counter[str] = Counter()
        self.survivors: Counter[str] = Counter()
        self.winners = 0
        self.revivals = 0
        self.reached: set[tuple[str, str]] = set()
        self._declared: list[tuple[str, str]] = []

    def note_step(self, s: NemesisState, events: Iterable[Event], tile: int) -> None:
        """`tile` is where the character whose round it was stood before the step."""
        self.steps += 1
        for event in events:
            self._note(s, event, tile)
        if not s.declared:
            self.reached.update(self._declared)
            self._declared = []

    def _note(self, s: NemesisState, event: Event, tile: int) -> None:
        kind, data, reach = event.kind, event.data, self.reached.add
        if kind in _NAMED_BY:
            group, field = _NAMED_BY[kind]
            reach((group, data[field]))
        elif kind == "declares":
            verb, _, name = data["steps"][0].partition(" ")
            self._declared = [(_VERBS[verb], name)] if verb in _VERBS else []
            if verb == "room-action":
                self._declared.append(("rooms", RELEASED.tiles[tile]))
            for item in s.crew[data["seat"]].belongings():
                if name in _HELPERS.get(item, ()):
                    self._declared.append(("items", RELEASED.items[item]))
        elif kind == "cancelled" or (kind == "consent" and not data["willing"]):
            self._declared = []
        elif kind == "attack-card" and data["hit"]:
            reach(("attacks", data["card"]))
        elif kind == "interrupts":
            reach(("cards", "interruption"))
        elif kind == "shrugs-off":
            reach(("items" if data["defence"] in RELEASED.items else "cards", data["defence"]))
        elif kind == "scanner":
            reach(("items", "motion-scanner"))
        elif kind == "enters" and s.tile(data["room"]) == RELEASED.tiles.index("slime-room"):
            reach(("rooms", "slime-room"))
        elif kind == "first-player":
            rested = [it for it in s.crew if it.is_about() and len(it.hand) > s.rules.hand]
            if any(s.tile(it.room) == RELEASED.tiles.index("cabins") for it in rested):
                reach(("rooms", "cabins"))
        elif kind == "dies":
            self.deaths[data["cause"]] += 1
        elif kind == "revived":
            self.revivals += 1

    def note_end(self, s: NemesisState, company: str, reason: str) -> None:
        self.games[company] += 1
        self.endings[reason] += 1
        self.survivors.update(ids.STATUSES[s.crew[seat].status] for seat in survivors(s))
        for seat in winners(s):
            self.winners += 1
            for card in s.crew[seat].live_objectives():
                objective = s.rules.objectives[card]
                signalled = s.crew[seat].signal or not objective.signal
                if s.rules.coop or (signalled and objective.goal.is_met(s, seat)):
                    self.reached.add(("objectives met", objective.name))

    def missed(self, group: str) -> list[str]:
        return [name for name in DEFINITIONS[group] if (group, name) not in self.reached]

    def lines(self) -> list[str]:
        lines = [
            f"{self.games.total()} games: {_counts(self.games)}",
            f"{self.steps} steps, {self.samples} of them checked for lost pieces and leaks",
            f"endings: {_counts(self.endings, ENDINGS)}",
            f"deaths: {_counts(self.deaths, RELEASED.causes)}",
            f"survivors: {_counts(self.survivors, ('hibernating', 'escaped'))}",
            f"winners: {self.winners}; revivals: {self.revivals}",
        ]
        for group, names in DEFINITIONS.items():
            missed = self.missed(group)
            rest = f"; not {', '.join(missed)}" if missed else ""
            lines.append(f"{group}: {len(names) - len(missed)} of {len(names)} reached{rest}")
        return lines


def _counts(counter: Counter[str], expected: Iterable[str] = ()) -> str:
    names = sorted({*counter, *expected}, key=lambda name: (-counter[name], name))
    return ", ".join(f"{name} {counter[name]}" for name in names)
