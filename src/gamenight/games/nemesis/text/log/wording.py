"""An event's data, ready for a sentence."""

from gamenight.core.engine.events import Event
from gamenight.core.engine.narrator import joined
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.phrases import injuries


class Worded:
    """An event: its `data` as stored, and its `words` ready for a sentence."""

    def __init__(self, event: Event, naming: Naming) -> None:
        self.kind, self.data = event.kind, event.data
        self.words = _worded(event.data, naming)
        self.naming = naming

    def say(self, template: str, **more: object) -> str:
        return template.format_map(self.words | more)


def _worded(data: Json, naming: Naming) -> Json:
    """The data, with a name in place of each seat and slug."""
    words = dict(data)
    for key, value in data.items():
        if key in ("seat", "other"):
            words[key] = naming.players[value]
        elif key == "seats":
            words[key] = joined([naming.players[it] for it in value])
        elif key == "room":
            words[key] = naming.room(value, data.get("tile"))
        elif key == "start":
            words[key] = naming.room(value)
        elif key == "corridor":
            words[key] = naming.corridor(value)
        elif key in ("intruder", "target"):
            words[key], words["kind"] = (
                naming.intruder(value),
                value != "eggs" and naming.kind(value),
            )
        elif key == "injuries":
            words[key] = injuries(value)
        elif key in ("item", "weapon") and value:
            words[key] = naming.item(value)
        elif key == "items" and isinstance(value, list):
            words[key] = naming.item_list(value)
        elif key == "card" and value not in ids.COORDINATES:
            words[key] = naming.card(value)
        elif key == "cards" and isinstance(value, list):
            words[key] = naming.card_list(value)
        elif key in ("character", "defence", "event", "objective", "weakness", "wound"):
            words[key] = naming.title(value)
            if key == "weakness":
                words["text"] = naming.weaknesses[value].text
        elif key == "shown":
            words[key], words["shown_text"] = (
                naming.shown.faces[value].title,
                naming.shown.faces[value].text,
            )
        elif key == "objectives":
            words[key] = " or ".join([naming.title(it) for it in value])
    return words
