"""Which cards and rooms a game met and used, by the names that a report gives them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Final

from gamenight.core.definition.analyst import Piece, Sort, Usage
from gamenight.core.engine.state import CHANCE
from gamenight.games.nemesis.effects.combat import Shoot
from gamenight.games.nemesis.effects.looks import SeeNextEvent
from gamenight.games.nemesis.effects.systems import RemoteRoomAction
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import Item
from gamenight.games.nemesis.engine.rules.actions import effect_of
from gamenight.games.nemesis.engine.rules.attacks import DrawAttack
from gamenight.games.nemesis.engine.rules.cards import TurnUpCard
from gamenight.games.nemesis.engine.rules.event_phase import DrawEvent
from gamenight.games.nemesis.engine.rules.face_down import SettleTile
from gamenight.games.nemesis.engine.ruleset import Ruleset
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.text.declarations import ROOM_ACTIONS
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.views.uses import does

_CARDS: Final = "Action cards"
_ITEMS: Final = "Items"
_ROOMS: Final = "Rooms"


class Pieces:
    def __init__(self, rules: Ruleset) -> None:
        naming, notation = Naming(rules), rules.notation
        self.sorts: list[Sort] = []
        self._by_id: dict[str, dict[int, Piece]] = {}
        self._drawn_by: dict[int, Piece] = {}  # by chance outcome

        def add(
            title: str,
            draws: list[int],
            ids: Sequence[int],
            label: Callable[[int], str],
            is_usable: Callable[[int], object] = lambda _: False,
        ) -> None:
            labels = {it: label(it) for it in ids}
            usable = [name for it, name in labels.items() if is_usable(it)]
            self.sorts += [Sort(title, [*dict.fromkeys(labels.values())], usable)] * bool(labels)
            self._by_id[title] = {it: (title, name) for it, name in labels.items()}
            self._drawn_by |= {draws[it]: (title, name) for it, name in labels.items()}

        def card(names: Sequence[str]) -> Callable[[int], str]:
            return lambda it: naming.card(names[it])

        items, rooms, names = rules.items, rules.rooms, rules.names
        tiles = [*rules.tile_sets[1], *rules.tile_sets[2], *sorted(set(rules.printed) - {NONE})]
        add(_ROOMS, notation.tile, tiles, lambda it: rooms[it].title, lambda it: rooms[it].effect)
        add(
            _ITEMS,
            notation.find,
            [at for at, it in enumerate(items) if it.copies and not it.sample],
            lambda it: naming.item(items[it].copy_of or items[it].name),
            lambda it: _is_usable(items[it]),
        )
        cards = [it for deck in rules.action_decks for it in deck]
        add(_CARDS, notation.draw, cards, card(names.cards), lambda _: True)
        add("Events", notation.event, rules.event_deck, card(names.events))
        add("Attacks", notation.attack, rules.attack_deck, card(names.attacks))
        add("Serious wounds", notation.serious, rules.wound_deck, card(names.wounds))
        add("Weaknesses", notation.weakness, range(len(names.weaknesses)), card(names.weaknesses))

    def follow(self, s: GameState, steps: list[tuple[int, int]]) -> dict[Piece, Usage]:
        """Plays the steps from the start."""
        found: defaultdict[Piece, Usage] = defaultdict(Usage)
        owned: set[int] = set()
        for seat, action in steps:
            if seat == CHANCE:
                self._note_draw(s, action, found)
            else:
                for piece in filter(None, self._used_by(s, seat, action)):
                    found[piece].used = True
            s.apply_action(action, None if seat == CHANCE else seat)
            if seat != CHANCE:
                owned.update(s.crew[seat].belongings())
        explored = [s.tile(room) for room in s.ship.rooms if s.is_explored(room)]
        for sort, ids in ((_ITEMS, owned), (_ROOMS, explored)):
            for it in self._by_id[sort].keys() & ids:
                found[self._by_id[sort][it]].met = True
        return found

    def _note_draw(self, s: GameState, action: int, found: dict[Piece, Usage]) -> None:
        if not _is_for_its_effect(s.stack[-1], s.notation.verb[action]):
            return
        may_be_a_peek = isinstance(s.stack[-1], SettleTile | SeeNextEvent)
        chances: defaultdict[Piece, float] = defaultdict(float)
        for outcome, chance in s.chance_outcomes():
            if outcome in self._drawn_by:
                chances[self._drawn_by[outcome]] += chance
        for piece, chance in chances.items():
            is_drawn = piece == self._drawn_by.get(action)
            found[piece].note_draw(chance, is_drawn)
            found[piece].met |= is_drawn and not may_be_a_peek

    def _used_by(self, s: GameState, seat: int, action: int) -> Iterator[Piece | None]:
        verb, operand = s.notation.verb[action], s.operand[action]
        effect = effect_of(s, s.declared[0]) if s.declared else None
        if verb == "play":
            yield self._by_id[_CARDS].get(operand)
        if verb == "use" or (verb == "item" and does(effect, Shoot)):
            yield self._by_id[_ITEMS].get(operand)
        if verb == "room" and len(s.declared) == 1 and does(effect, RemoteRoomAction):
            yield self._by_id[_ROOMS].get(s.tile(operand))
        if s.notation.texts[action] in ROOM_ACTIONS:
            yield self._by_id[_ROOMS].get(s.tile(s.crew[seat].room))


def _is_for_its_effect(step: object, verb: str) -> bool:
    """Cards are also drawn for an exit, an endurance or a test."""
    if verb == "event":
        return isinstance(step, DrawEvent | SeeNextEvent)
    return isinstance(step, DrawAttack) if verb == "attack" else not isinstance(step, TurnUpCard)


def _is_usable(item: Item) -> bool:
    return bool(item.effect or item.cancels or item.weapon)
