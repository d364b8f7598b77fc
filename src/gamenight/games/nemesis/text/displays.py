"""What all of a game's packs have to show, taken together."""

from dataclasses import replace
from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.codecs import Number
from gamenight.games.nemesis.engine.display import Display, Marker, Slots
from gamenight.games.nemesis.text.phrases import a

_PHASES: Final = {"attacks": "Attacks", "fire-harms": "Fire", "event": "Event", "bag": "Bag"}
_WEAKNESSES: Final = Slots(
    "Weaknesses",
    "Weakness",
    studied="found",
    rule="Once revealed",
    unknown="Unknown, until it is studied in the Laboratory.",
    topic="The Nest and weaknesses",
)


class Displays:
    def __init__(self, catalog: Catalog, rulings: Json) -> None:
        shown = [pack.display for pack in catalog.packs]
        self.differences = {
            pack.name: (pack.display.title or pack.name.title(), pack.display.differences)
            for pack in catalog.packs
            if pack.display.differences
        }
        self.markers = [marker for it in shown for marker in _markers(it, rulings)]
        self.faces = {face.name: face for it in self.markers for face in it.faces}
        self.topics = {heading: text for it in shown for heading, text in it.topics.items()}
        self.phases = next((it.phases for it in shown if it.phases), _PHASES)
        self.own_phases = frozenset(self.phases.keys() - _PHASES.keys())
        self.grave = frozenset(kind for it in shown for kind in it.grave)
        self.results = frozenset(kind for it in shown for kind in it.results)
        self.bad_news = {kind: words for it in shown for kind, words in it.bad_news.items()}
        self.news = {kind: words for it in shown for kind, words in it.news.items()}
        self.minor = frozenset(kind for it in shown for kind in it.minor)
        self.letters = {it.name: it.name[0].upper() for it in catalog.kinds if it.miniatures}
        self.letters |= {kind: letter for it in shown for kind, letter in it.letters.items()}
        self.slots = next((it.slots for it in shown if it.slots), _WEAKNESSES)
        self.combat_faces = _combat_faces(catalog)
        self.great_foe = max(catalog.kinds, key=lambda it: it.size).title
        killed = [it.great_kill for it in shown if it.great_kill]
        self.great_kill = killed[0] if killed else f"The {self.great_foe} is killed"


def _markers(display: Display, rulings: Json) -> list[Marker]:
    if (reword := display.reword) is None:
        return list(display.markers)
    return [
        replace(it, faces=tuple([reword(face, rulings) for face in it.faces]))
        for it in display.markers
    ]


def _combat_faces(catalog: Catalog) -> dict[str, str]:
    small, medium = (
        [it.title for it in catalog.kinds if it.miniatures and it.hurt_by == face] or ["egg"]
        for face in (ids.SMALL, ids.MEDIUM)
    )
    return {
        "blank": "a blank",
        "small": f"the small-intruder face, good against {a(' or '.join(small))}",
        "adult": f"the Adult face, good against {a(medium[-1])} or anything smaller",
        "hit": "a hit",
        "double": "a double hit",
    }


def most(marker: Marker) -> int | None:
    """The end of its track, if it is a number."""
    codec = marker.variable.codec
    return codec.most if type(codec) is Number else None
