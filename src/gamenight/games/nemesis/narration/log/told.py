"""An event's data, ready for a sentence."""

from collections.abc import Sequence

from gamenight.core.engine.events import Event
from gamenight.core.engine.narrator import joined
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.box import Box
from gamenight.games.nemesis.components.texts import title
from gamenight.games.nemesis.narration import naming


class Told:
    """An event: its `data` as stored, and its `words` ready for a sentence."""

    def __init__(self, event: Event, names: Sequence[str], box: Box) -> None:
        self.data = event.data
        self.words = _worded(event.data, names)
        self.names = names
        self.box = box

    def say(self, template: str, **more: object) -> str:
        return template.format_map(self.words | more)


def _worded(data: Json, names: Sequence[str]) -> Json:
    """The data, with a name in place of each seat and slug."""
    words = dict(data)
    for key, value in data.items():
        if key in ("seat", "other"):
            words[key] = names[value]
        elif key == "seats":
            words[key] = joined([names[it] for it in value])
        elif key == "room":
            words[key] = naming.room(value, data.get("tile"))
        elif key == "corridor":
            words[key] = naming.corridor(value)
        elif key in ("intruder", "target"):
            words[key], words["kind"] = naming.intruder(value), naming.kind(value)
        elif key == "injuries":
            words[key] = naming.injuries(value)
        elif key in ("item", "weapon") and value:
            words[key] = naming.item(value, names)
        elif key == "items" and isinstance(value, list):
            words[key] = naming.items(value, names)
        elif key == "card" and value not in n.COORDINATES:
            words[key] = naming.card(value)
        elif key == "cards" and isinstance(value, list):
            words[key] = naming.cards(value)
        elif key in ("character", "defence", "event", "objective", "weakness", "wound"):
            words[key] = title(value)
        elif key == "objectives":
            words[key] = " or ".join([title(it) for it in value])
    return words
