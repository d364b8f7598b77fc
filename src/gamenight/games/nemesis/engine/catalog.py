"""The pieces of some packs, numbered. It depends on no option, so loaded games share it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from gamenight.core.errors import GamenightError
from gamenight.games.nemesis.engine import hooks, ids
from gamenight.games.nemesis.engine.codecs import Many, Name, OnlyId
from gamenight.games.nemesis.engine.fields import Layout
from gamenight.games.nemesis.engine.hooks import Hook
from gamenight.games.nemesis.engine.ids import NONE, Table
from gamenight.games.nemesis.engine.names import Names, numbered_names
from gamenight.games.nemesis.engine.notation import Notation
from gamenight.games.nemesis.engine.pieces import (
    Action,
    AttackCard,
    Card,
    Cause,
    Character,
    EventCard,
    Exploration,
    Fitting,
    IntruderCard,
    Item,
    Kind,
    Objective,
    Pack,
    Piece,
    Room,
    Species,
    Trait,
    Usable,
    Weakness,
    Wound,
)
from gamenight.games.nemesis.engine.variables import Secret, Variable

P = TypeVar("P", bound=Piece)


class Catalog:
    """Each list of pieces is indexed by id: the `released` names in their order, and then the rest
    by pack and name. `left_out` are the pieces, as "Item flare", that a saved game did not have.
    """

    def __init__(self, packs: tuple[Pack, ...], released: Names, left_out: frozenset[str]) -> None:
        self.packs, self.released = packs, released
        self.species = [it.species for it in packs if it.species is not None][-1]
        pieces = [it for pack in packs for it in _contents(pack, self.species)]
        swaps = {(type(it), it.name): it for pack in packs for it in pack.replaces}
        pieces = [swaps.get((type(it), it.name), it) for it in pieces]
        unwanted = {f"{sort.__name__} {name}" for it in packs for sort, name in it.without}
        # A room stays in the box instead, since the bots know the base game's by their ids.
        pieces = [_undealt(it) if _key(it) in unwanted else it for it in pieces]
        left_out |= {it for it in unwanted if not it.startswith("Room ")}
        self._pieces = [it for it in pieces if _is_whole(it, left_out)]
        self.basic_actions = self._sorted(Action, released.basic_actions)
        self.characters = self._sorted(Character, released.characters)
        cast = ("", *_names(self.characters))
        self.traits = [it for it in self._sorted(Trait, ()) if it.character in cast]
        self.cards = self._sorted(Card, released.cards)
        self.items = self._sorted(Item, released.items)
        self.rooms = self._sorted(Room, released.tiles)
        self.explorations = self._sorted(Exploration, released.exploration_effects)
        self.objectives = self._sorted(Objective, released.objectives)
        self.wounds = self._sorted(Wound, released.wounds)
        self.causes = self._sorted(Cause, released.causes)
        self.kinds = sorted(self._sorted(Kind, ()), key=_size)
        self.events = self._sorted(EventCard, released.events)
        self.attacks = self._sorted(AttackCard, released.attacks)
        self.weaknesses = self._sorted(Weakness, released.weaknesses)
        self.intruder_cards = self._sorted(IntruderCard, released.intruder_cards)
        if len(self.cards) > ids.CONTAMINATION:
            raise GamenightError(f"Nemesis has room for {ids.CONTAMINATION} sorts of Action card.")

        biggest_first = list(enumerate(self.kinds))[::-1]
        self.kind_of = [kind for kind, it in biggest_first for _ in range(it.miniatures)]
        self.names = self._name_them()
        self.boards = {name: it for pack in packs for name, it in pack.boards.items()}
        self.decks = [it for pack in packs for it in pack.decks]
        self.rulings = [it for pack in packs for it in pack.rulings]
        verbs = [it for pack in packs for it in pack.verbs] + [it.verb for it in self.decks]
        self.notation = Notation(self.names, released, verbs)
        self.layout = Layout(self.names, tuple(self.notation.texts))
        self.fittings = {
            item: self._variable(it.fitting) for item, it in enumerate(self.items) if it.fitting
        }
        variables = [*self.fittings.values(), *[it for pack in packs for it in pack.variables]]
        variables += [it for deck in self.decks for it in deck.variables()]
        self.removed_cards = Variable("removed", Many(Name(self.names.cards)), per_character=True)
        variables += [self.removed_cards] * any(it.removes_cards for it in packs)
        self.ship_variables = [it for it in variables if not it.per_character]
        self.crew_variables = [it for it in variables if it.per_character]
        self.secrets = [it for it in variables if isinstance(it, Secret)]
        self.hooks: dict[str, list[Hook]] = {}
        self._gather_hooks()

    def _sorted(self, sort: type[P], released: Table) -> list[P]:
        found: dict[str, Any] = {}
        for piece in self._pieces:
            if type(piece) is sort and found.setdefault(piece.name, piece) is not piece:
                raise GamenightError(
                    f"Two pieces of Nemesis are called {piece.name!r}. Rename one."
                )
        return [found.pop(name) for name in released if name in found] + list(found.values())

    def _name_them(self) -> Names:
        cards, items = _names(self.cards), self.items
        usable: list[Usable] = [*self.basic_actions, *self.cards, *items, *self.rooms]
        effects = [it.effect for it in [*usable, *self.intruder_cards]]
        ways = {way for it in effects if it is not None for way in it.ways()}
        gap = ("",) * (ids.CONTAMINATION - len(cards))
        return Names(
            basic_actions=_names(self.basic_actions),
            characters=_names(self.characters),
            cards=cards + gap + ids.CONTAMINATION_CARDS,
            action_cards=cards,
            items=_names(items),
            usable_items=_some(items, lambda it: not it.sample),
            found_items=_some(items, lambda it: NONE < it.deck < ids.WHITE),
            products=_some(items, lambda it: bool(it.recipe) and not it.copy_of),
            objects=_some(items, lambda it: bool(it.sample)),
            tiles=_names(self.rooms),
            face_down_tiles=_some(self.rooms, lambda it: it.tile_set > 0),
            exploration_effects=_names(self.explorations),
            explorations=numbered_names(_names(self.explorations), ids.MOST_ITEMS),
            objectives=_names(self.objectives),
            wounds=_names(self.wounds),
            causes=_names(self.causes),
            ways=self.released.ways + tuple(sorted(ways.difference(self.released.ways))),
            kinds=(*_names(self.kinds), "blank"),
            tokens=(*numbered_names(_names(self.kinds), ids.HIGHEST_NUMBER), "blank"),
            intruders=tuple([name for it in self.kinds[::-1] for name in _miniatures(it)]),
            events=_names(self.events),
            attacks=_names(self.attacks),
            weaknesses=_names(self.weaknesses),
            samples=self.species.samples,
            intruder_cards=_names(self.intruder_cards),
        )

    def _variable(self, fitting: Fitting) -> Variable:
        """Which weapon the item has joined."""
        if fitting.only:
            return Variable(fitting.key, OnlyId(self.names.items.index(fitting.only)))
        return Variable(fitting.key, Name(self.names.items, optional=True))

    def _gather_hooks(self) -> None:
        self._hook([self.species, *self.explorations], hooks.ALWAYS_ON)
        self._hook(self.characters, hooks.WHILE_PLAYED)
        self._hook(self.wounds, hooks.WHILE_UNDRESSED)
        self._hook(self.rooms, hooks.WHILE_INSIDE)
        self._hook(self.items, hooks.WHILE_OWNED)
        self._hook(self.kinds, hooks.FOR_ITS_KIND)
        self._hook(self.weaknesses, hooks.ONCE_REVEALED)
        for trait in self.traits:
            if not trait.character:
                self._hook([trait], hooks.ALWAYS_ON)
            else:
                self._hook(
                    [trait], hooks.WHILE_PLAYED, self.names.characters.index(trait.character)
                )

    def _hook(self, pieces: Sequence[Piece], usual_scope: int, first: int = 0) -> None:
        for number, piece in enumerate(pieces, first):
            scope = usual_scope
            if isinstance(piece, Item) and (piece.weapon or piece.fitting):
                scope = hooks.WHILE_USED if piece.weapon else hooks.WHILE_FITTED
            for trigger in piece.triggers:
                hook = Hook(trigger, piece.name, number, scope)
                self.hooks.setdefault(trigger.moment, []).append(hook)


def _key(piece: Piece) -> str:
    """As `left_out` has it."""
    name = piece.copy_of or piece.name if isinstance(piece, Item) else piece.name
    return f"{type(piece).__name__} {name}"


def _undealt(piece: Piece) -> Piece:
    return replace(piece, tile_set=0, printed={}) if isinstance(piece, Room) else piece


def _is_whole(piece: Piece, left_out: frozenset[str]) -> bool:
    """A character is left out along with their weapon."""
    parts = (piece.weapon,) if isinstance(piece, Character) else ()
    return all(_key(it) not in left_out for it in (piece, *parts))


def _contents(pack: Pack, species: Species) -> list[Piece]:
    pieces = [*pack.pieces, *(species.pieces if pack.species is species else ())]
    for piece in pieces.copy():
        if isinstance(piece, Character):
            pieces += [*piece.cards, piece.weapon, *piece.quests]
    for piece in pieces.copy():
        if isinstance(piece, Item) and piece.weapon is not None:
            later = [f"{piece.name}-{number}" for number in range(2, piece.copies + 1)]
            pieces += [replace(piece, name=name, copy_of=piece.name) for name in later]
    return sorted(pieces, key=lambda it: it.name)


def _size(kind: Kind) -> int:
    return kind.size


def _miniatures(kind: Kind) -> Table:
    return (kind.name,) if kind.miniatures == 1 else numbered_names((kind.name,), kind.miniatures)


def _names(pieces: Sequence[Piece]) -> Table:
    return tuple([it.name for it in pieces])


def _some(pieces: Sequence[P], wanted: Callable[[P], bool]) -> Table:
    return tuple([it.name if wanted(it) else "" for it in pieces])
