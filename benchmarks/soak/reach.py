"""Which of the pieces of every species and module the soak's games have put to use."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Final

from gamenight import load
from gamenight.core.engine.events import Event
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.hooks import Hook, Situation, Trigger
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import Piece
from gamenight.games.nemesis.engine.piles import EVERYONE
from gamenight.games.nemesis.engine.ruleset import Ruleset
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.game import Nemesis
from gamenight.games.nemesis.packs.shipped import MODULES, SPECIES, USUAL_SPECIES

Name = tuple[str, str]  # a group, and a piece in it

_VERBS: Final = {"play": "cards", "use": "items", "intrude": "intruder cards"}
# An event, and the group of the piece that one of its fields names.
_NAMED_BY: Final = {
    "event": ("events", "event"),
    "explores": ("exploration tokens", "token"),
    "serious-wound": ("wounds", "wound"),
    "shoots": ("items", "item"),
}


def _group(catalog: Catalog, sort: str) -> str:
    """Species reuse each other's names, so each has groups of its own."""
    species = catalog.species.name
    is_own = sort in ("kinds", "events", "attacks", "weaknesses") and species != USUAL_SPECIES
    return f"{species} {sort}" if is_own else sort


def _groups(catalog: Catalog) -> dict[str, Sequence[str]]:
    names = catalog.names
    sorts: dict[str, Sequence[str]] = {
        "actions": names.basic_actions,
        "rooms": names.tiles,
        "exploration tokens": names.exploration_effects,
        "cards": names.action_cards,
        "items": [it.name for it in catalog.items if not it.sample and not it.copy_of],
        "traits": [it.name for it in catalog.traits],
        "wounds": names.wounds,
        "objectives met": names.objectives,
        "intruder cards": names.intruder_cards,
        "kinds": [it.name for it in catalog.kinds if it.miniatures],
        "events": names.events,
        "attacks": names.attacks,
        "weaknesses": names.weaknesses,
        **{f"{deck.name} deck": deck.faces for deck in catalog.decks},
    }
    return {_group(catalog, sort): found for sort, found in sorts.items() if found}


@cache
def catalogs() -> list[Catalog]:
    """Each species, with every module."""
    games = [load("nemesis", species=it, modules=[*MODULES]) for it in (USUAL_SPECIES, *SPECIES)]
    return [game.catalog for game in games if isinstance(game, Nemesis)]


def definitions() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for catalog in catalogs():
        for group, names in _groups(catalog).items():
            found[group] = [*dict.fromkeys([*found.get(group, ()), *names])]
    return found


class _Watched(Trigger):
    """Notes its piece when it makes a difference, in the game itself and not in a bot's copy."""

    def __init__(self, trigger: Trigger, name: Name, reached: set[Name]) -> None:
        self.moment, self.trigger, self.name, self.reached = trigger.moment, trigger, name, reached

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        before = (value, len(s.stack), len(s.events or ()))
        value = self.trigger.apply(s, value, at)
        if s.events is not None and before != (value, len(s.stack), len(s.events)):
            self.reached.add(self.name)
        return value

    def report(self, s: GameState, piece: str, at: Situation) -> None:
        self.trigger.report(s, piece, at)


class Reach:
    """An action counts once it resolves, an attack if it hits, a passive piece when it makes a
    difference, and any other card when it lies face up.
    """

    def __init__(self) -> None:
        self.reached: set[Name] = set()
        self._declared: list[Name] = []

    def watch(self, rules: Ruleset) -> None:
        """Passive pieces leave no sure trace in the log, so their triggers are wrapped."""
        passive: list[tuple[str, Piece]] = [("traits", it) for it in rules.catalog.traits]
        passive += [("items", it) for it in rules.items if it.effect is None]
        passive += [("rooms", it) for it in rules.rooms if it.effect is None]
        groups = {it.name: group for group, it in passive}

        def watched(hook: Hook) -> Hook:
            if hook.name not in groups:
                return hook
            trigger = _Watched(hook.trigger, (groups[hook.name], hook.name), self.reached)
            return Hook(trigger, hook.name, hook.piece, hook.scope)

        rules.hooks = {moment: [*map(watched, hooks)] for moment, hooks in rules.hooks.items()}

    def note_step(self, s: GameState, events: Iterable[Event], tile: int) -> None:
        """`tile` is where the character whose round it was stood before the step."""
        for event in events:
            self._note(s, event, tile)
        if not s.declared:
            self.reached.update(self._declared)
            self._declared = []
        for deck in s.rules.catalog.decks:
            cards = [*deck.discards.get(s)]
            for it in deck.secrets:
                cards += [it.get(s, at) for at in it.holders(s) if it.seen.get(s, at) == EVERYONE]
            self.reached.update((f"{deck.name} deck", deck.faces[card]) for card in cards)
        for pack in s.rules.catalog.packs:
            for slot in pack.display.slots.face_up if pack.display.slots else ():
                self._reach(s, "weaknesses", slot.codec.dump(slot.get(s)))
        for card in s.weaknesses:
            if card != NONE:
                self._reach(s, "weaknesses", s.names.weaknesses[card])

    def _reach(self, s: GameState, sort: str, name: str) -> None:
        self.reached.add((_group(s.rules.catalog, sort), name))

    def _note(self, s: GameState, event: Event, tile: int) -> None:
        kind, data = event.kind, event.data
        if kind in _NAMED_BY:
            sort, field = _NAMED_BY[kind]
            self._reach(s, sort, data[field])
        elif kind == "declares":
            verb, _, name = data["steps"][0].partition(" ")
            self._declared = [(_VERBS[verb], name) if name else ("actions", verb)]
            if verb == "room-action":
                self._declared.append(("rooms", s.names.tiles[tile]))
        elif kind == "cancelled" or (kind == "consent" and not data["willing"]):
            self._declared = []
        elif kind == "crafts" and (room := s.rules.items[s.rules.item_ids[data["item"]]].made_in):
            self._reach(s, "rooms", room)
        elif kind == "appears":
            miniature = s.names.intruders.index(data["intruder"])
            self._reach(s, "kinds", s.rules.intruders[miniature].name)
        elif kind == "attack-card" and data["hit"]:
            self._reach(s, "attacks", data["card"])
        elif kind == "interrupts":
            self._reach(s, "cards", "interruption")
        elif kind == "shrugs-off":
            defence = data["defence"]
            self._reach(s, "items" if defence in s.names.items else "cards", defence)

    def lines(self) -> list[str]:
        lines = []
        for group, names in definitions().items():
            missed = [name for name in names if (group, name) not in self.reached]
            rest = f"; not {', '.join(missed)}" if missed else ""
            lines.append(f"{group}: {len(names) - len(missed)} of {len(names)} reached{rest}")
        return lines
