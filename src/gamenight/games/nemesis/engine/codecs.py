"""How a field of the state is written as JSON, by stable names, and read back with checks."""

from typing import Any

from gamenight.core.errors import GamenightError, quote, unknown
from gamenight.games.nemesis.engine.ids import NONE, Table
from gamenight.games.nemesis.engine.piles import EVERYONE, bits


class Codec:
    annotation = "int"  # the type in which the state keeps it

    def empty(self) -> Any:
        """The value before the game is set up."""
        return 0

    def dump(self, value: Any) -> Any:
        raise NotImplementedError

    def load(self, data: Any, place: str) -> Any:
        raise NotImplementedError


def _need(condition: bool, place: str, wanted: str, data: object) -> None:
    if not condition:
        raise GamenightError(f"{place} must be {wanted}, not {quote(data)}.")


class Number(Codec):
    """`none` is the value that is written as null."""

    def __init__(self, least: int, most: int, none: int | None = None) -> None:
        self.least, self.most, self.none = least, most, none

    def empty(self) -> Any:
        return self.least if self.none is None else self.none

    def dump(self, value: Any) -> Any:
        return None if value == self.none else value

    def load(self, data: Any, place: str) -> Any:
        if data is None and self.none is not None:
            return self.none
        fits = type(data) is int and self.least <= data <= self.most
        _need(fits, place, f"a number from {self.least} to {self.most}", data)
        return data


class Seat(Number):
    """It names a seat, and is no amount."""


class Place(Number):
    """It names a room or a pod, and is no amount."""


class Flag(Codec):
    def __init__(self) -> None:
        self.annotation = "bool"

    def empty(self) -> Any:
        return False

    def dump(self, value: Any) -> Any:
        return bool(value)

    def load(self, data: Any, place: str) -> Any:
        _need(type(data) is bool, place, "true or false", data)
        return data


class Name(Codec):
    """An id, written as its name in a table."""

    def __init__(self, names: Table, optional: bool = False) -> None:
        self.names, self.optional = names, optional
        self.ids = {name: number for number, name in enumerate(names) if name}

    def empty(self) -> Any:
        return NONE if self.optional else 0

    def dump(self, value: Any) -> Any:
        return None if value == NONE else self.names[value]

    def load(self, data: Any, place: str) -> Any:
        if data is None and self.optional:
            return NONE
        if not isinstance(data, str) or data not in self.ids:
            raise unknown(f"{place} called", data, self.ids)
        return self.ids[data]


class Word(Name):
    """A name that the state keeps as it is, or "" for none."""

    def __init__(self, names: Table) -> None:
        super().__init__(names)
        self.annotation = "str"

    def empty(self) -> Any:
        return ""

    def dump(self, value: Any) -> Any:
        return value or None

    def load(self, data: Any, place: str) -> Any:
        return "" if data is None else self.names[super().load(data, place)]


class OnlyId(Flag):
    """One certain id or NONE, written as true or false."""

    def __init__(self, only: int) -> None:
        self.only = only

    def empty(self) -> Any:
        return NONE

    def dump(self, value: Any) -> Any:
        return value != NONE

    def load(self, data: Any, place: str) -> Any:
        return self.only if super().load(data, place) else NONE


class Many(Codec):
    """A tuple of any length, sorted unless its order counts."""

    def __init__(self, each: Codec, ordered: bool = False) -> None:
        self.each, self.ordered = each, ordered
        self.annotation = f"tuple[{each.annotation}, ...]"

    def empty(self) -> Any:
        return ()

    def dump(self, value: Any) -> Any:
        each = self.each
        if not value:
            return []
        if isinstance(each, Name):  # most of a view, so it is spared a call for each piece
            return [each.names[it] for it in value]
        return [each.dump(it) for it in value]

    def load(self, data: Any, place: str) -> Any:
        _need(type(data) is list, place, "a list", data)
        values = [self.each.load(it, place) for it in data]
        return tuple(values if self.ordered else sorted(values))


class Mask(Many):
    """A set, kept as the bits of an int."""

    def __init__(self, each: Codec) -> None:
        super().__init__(each)
        self.annotation = "int"

    def empty(self) -> Any:
        return 0

    def dump(self, value: Any) -> Any:
        return super().dump(bits(value)) if value else []

    def load(self, data: Any, place: str) -> Any:
        return sum(1 << bit for bit in set(super().load(data, place)))


class Seen(Mask):
    """The seats that have seen something, or "all"."""

    def dump(self, value: Any) -> Any:
        return "all" if value == EVERYONE else super().dump(value)

    def load(self, data: Any, place: str) -> Any:
        return EVERYONE if data == "all" else super().load(data, place)


class Row(Codec):
    """A list of fixed length, which the state keeps as a tuple or, if it changes, a list."""

    def __init__(self, *parts: Codec, mutable: bool = False) -> None:
        self.parts, self.mutable = parts, mutable
        types = [it.annotation for it in parts]
        self.annotation = f"list[{types[0]}]" if mutable else f"tuple[{', '.join(types)}]"

    def empty(self) -> Any:
        return [part.empty() for part in self.parts]

    def dump(self, value: Any) -> Any:
        return [part.dump(it) for part, it in zip(self.parts, value, strict=True)]

    def load(self, data: Any, place: str) -> Any:
        count = len(self.parts)
        _need(type(data) is list and len(data) == count, place, f"a list of {count}", data)
        values = [part.load(it, place) for part, it in zip(self.parts, data, strict=True)]
        return values if self.mutable else tuple(values)


class Keyed(Codec):
    """A list indexed by id, written by name and without its blank entries."""

    def __init__(self, keys: Table, each: Codec, blank: object) -> None:
        self.keys, self.each, self.blank = keys, each, blank
        self.annotation = f"list[{each.annotation}]"

    def empty(self) -> Any:
        return self.load({}, "")

    def dump(self, value: Any) -> Any:
        keys, blank = self.keys, self.blank
        return {keys[at]: self.each.dump(it) for at, it in enumerate(value) if it != blank}

    def load(self, data: Any, place: str) -> Any:
        _need(type(data) is dict, place, "an object", data)
        for key in data:
            if not key or key not in self.keys:
                raise unknown(f"key in {place} called", key, filter(None, self.keys))
        return [
            self.each.load(data[key], place) if key in data else self.blank for key in self.keys
        ]


class KeyedBytes(Keyed):
    """Kept as bytes, which are quick to search."""

    def __init__(self, keys: Table, each: Codec) -> None:
        super().__init__(keys, each, 0)
        self.annotation = "bytearray"

    def load(self, data: Any, place: str) -> Any:
        return bytearray(super().load(data, place))
