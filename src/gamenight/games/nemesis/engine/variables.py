"""What a pack adds to the state and the notation: variables, verbs, and decks with secret cards."""

from typing import Any

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.codecs import Codec, Flag, Many, Name, Seat, Seen
from gamenight.games.nemesis.engine.ids import NONE, Table
from gamenight.games.nemesis.engine.notation import Notation, Verb
from gamenight.games.nemesis.engine.piles import Pile, minus, plus
from gamenight.games.nemesis.engine.storage import ShipFields


class PackState(ShipFields):
    """The part of a `GameState` that this module works on."""

    __slots__ = ("notation", "variables")
    notation: Notation
    variables: dict[str, Any]  # replaced on a change, so clones share it


class Variable:
    """All can see it. Positions, views and observations have it under its name.

    It is a flag, unless it is given a codec such as `Number(0, 5)`.
    """

    def __init__(self, name: str, codec: Codec | None = None, per_character: bool = False) -> None:
        self.name = name
        self.codec = codec or Flag()
        self.per_character = per_character
        self._empty = self.codec.empty()
        self._keys = [*[f"{name} {it}" for it in range(ids.MOST_PLAYERS)], name]  # NONE is last

    def get(self, s: PackState, seat: int = NONE) -> Any:
        return s.variables.get(self._keys[seat], self._empty) if s.variables else self._empty

    def set(self, s: PackState, value: object, seat: int = NONE) -> None:
        s.variables = {**s.variables, self._keys[seat]: value}

    def holders(self, s: PackState) -> list[int]:
        """Each `seat` that it has a value for."""
        return list(range(s.game.players)) if self.per_character else [NONE]


class Secret(Variable):
    """A place for one face-down card, or NONE. All know who has `seen` it, and only they see it."""

    def __init__(self, name: str, faces: Table, per_character: bool) -> None:
        super().__init__(name, Name(faces, optional=True), per_character)
        self.seen = Variable(f"{name}_seen", Seen(Seat(0, ids.MOST_PLAYERS - 1)), per_character)

    def put(self, s: PackState, card: int, seen: int, seat: int = NONE) -> None:
        """`seen` is a mask: `s.circle(seat)` for one who looks, or EVERYONE for face up."""
        self.set(s, card, seat)
        self.seen.set(s, seen, seat)

    def take(self, s: PackState, seat: int = NONE) -> int:
        """Unless it is put elsewhere or discarded, the card is shuffled back into its deck."""
        card: int = self.get(s, seat)
        self.put(s, NONE, 0, seat)
        return card


@mypyc_attr(allow_interpreted_subclasses=True)
class ExtraDeck:
    """A deck of a pack's own, with a name for each copy. A card is its place in `faces`.

    What is neither in one of its secret places nor discarded is still to be drawn.
    """

    def __init__(self, name: str, cards: Table) -> None:
        self.name = name
        self.faces = tuple(sorted(set(cards)))
        self.cards = plus((), *[self.faces.index(it) for it in cards])
        self.verb = Verb(name, self.faces, chance=True)
        self.discards = Variable(f"{name}_discards", Many(Name(self.faces)))
        self.secrets: list[Secret] = []

    def secret(self, name: str, per_character: bool = False) -> Secret:
        self.secrets.append(Secret(name, self.faces, per_character))
        return self.secrets[-1]

    def variables(self) -> list[Variable]:
        return [self.discards, *self.secrets, *[it.seen for it in self.secrets]]

    def drawn(self, s: PackState) -> Pile:
        placed = [it.get(s, seat) for it in self.secrets for seat in it.holders(s)]
        return plus(self.discards.get(s), *[card for card in placed if card != NONE])

    def left(self, s: PackState) -> Pile:
        return minus(self.cards, *self.drawn(s))

    def outcomes(self, s: PackState) -> list[int]:
        """Of a draw. An empty deck is rebuilt from its discards."""
        return [s.notation.own[self.name][card] for card in self.left(s) or self.discards.get(s)]

    def draw(self, s: PackState, action: int) -> int:
        """The card of one of the `outcomes`, which the caller puts somewhere or discards."""
        if not self.left(s):
            self.discards.set(s, ())
        return s.notation.operand[action]

    def discard(self, s: PackState, card: int) -> None:
        self.discards.set(s, plus(self.discards.get(s), card))
