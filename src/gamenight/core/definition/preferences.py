"""A seat's private settings at a served table. They change no rule, and are in no record."""

from collections.abc import Mapping
from typing import NamedTuple

from gamenight.core.errors import unknown
from gamenight.core.jsontypes import Json


class Preference(NamedTuple):
    """`choices` gives each value's label."""

    name: str
    about: str
    default: str
    choices: Mapping[str, str]

    def check(self, value: str) -> str:
        if value not in self.choices:
            raise unknown(f"setting of {self.name} called", value, self.choices)
        return value

    def to_json(self, value: str) -> Json:
        choices = [{"value": it, "label": label} for it, label in self.choices.items()]
        return {"name": self.name, "about": self.about, "value": value, "choices": choices}
