"""How each field of the state is written as JSON, by stable names, and read back with checks."""

from typing import Any

from gamenight.core.errors import GamenightError, quote, unknown
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.zones import EVERYONE, bits


class Codec:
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

    def dump(self, value: Any) -> Any:
        return None if value == self.none else value

    def load(self, data: Any, place: str) -> Any:
        if data is None and self.none is not None:
            return self.none
        fits = type(data) is int and self.least <= data <= self.most
        _need(fits, place, f"a number from {self.least} to {self.most}", data)
        return data


class Flag(Codec):
    def dump(self, value: Any) -> Any:
        return value

    def load(self, data: Any, place: str) -> Any:
        _need(type(data) is bool, place, "true or false", data)
        return data


class Name(Codec):
    def __init__(self, names: tuple[str, ...], optional: bool = False) -> None:
        self.names, self.optional = names, optional
        self.ids = {name: number for number, name in enumerate(names)}

    def dump(self, value: Any) -> Any:
        return None if value == NONE else self.names[value]

    def load(self, data: Any, place: str) -> Any:
        if data is None and self.optional:
            return NONE
        if not isinstance(data, str) or data not in self.ids:
            raise unknown(f"{place} called", data, self.names)
        return self.ids[data]


class Many(Codec):
    """A tuple of any length, sorted unless its order counts."""

    def __init__(self, each: Codec, ordered: bool = False) -> None:
        self.each, self.ordered = each, ordered

    def dump(self, value: Any) -> Any:
        return [self.each.dump(it) for it in value] if value else []

    def load(self, data: Any, place: str) -> Any:
        _need(type(data) is list, place, "a list", data)
        values = [self.each.load(it, place) for it in data]
        return tuple(values if self.ordered else sorted(values))


class Mask(Many):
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

    def dump(self, value: Any) -> Any:
        return [part.dump(it) for part, it in zip(self.parts, value, strict=True)]

    def load(self, data: Any, place: str) -> Any:
        count = len(self.parts)
        _need(type(data) is list and len(data) == count, place, f"a list of {count}", data)
        values = [part.load(it, place) for part, it in zip(self.parts, data, strict=True)]
        return values if self.mutable else tuple(values)


class Table(Codec):
    """A list indexed by id, written by name and without its blank entries."""

    def __init__(self, keys: tuple[str, ...], each: Codec, blank: object) -> None:
        self.keys, self.each, self.blank = keys, each, blank

    def dump(self, value: Any) -> Any:
        entries = zip(self.keys, value, strict=True)
        return {key: self.each.dump(it) for key, it in entries if it != self.blank}

    def load(self, data: Any, place: str) -> Any:
        _need(type(data) is dict, place, "an object", data)
        for key in data:
            if not key or key not in self.keys:
                raise unknown(f"key in {place} called", key, filter(None, self.keys))
        return [
            self.each.load(data[key], place) if key in data else self.blank for key in self.keys
        ]


class ByteTable(Table):
    def load(self, data: Any, place: str) -> Any:
        return bytearray(super().load(data, place))


Fields = dict[str, Codec]


def dump_fields(holder: object, fields: Fields) -> Json:
    return {name: codec.dump(getattr(holder, name)) for name, codec in fields.items()}


def load_fields(holder: object, fields: Fields, data: Any, place: str, *others: str) -> None:
    """`others` are the keys that the caller reads itself."""
    _need(type(data) is dict, place or "A position", "an object", data)
    for key in data:
        if key not in fields and key not in others:
            raise unknown("key", f"{place}{key}", [place + it for it in (*fields, *others)])
    for name in (*fields, *others):
        if name not in data:
            raise GamenightError(f"{place}{name} is missing.")
    for name, codec in fields.items():
        setattr(holder, name, codec.load(data[name], place + name))
