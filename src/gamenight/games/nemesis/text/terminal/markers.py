"""The packs' own tracks, tokens and cards, in words."""

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.display import Marker
from gamenight.games.nemesis.text.displays import most
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.phrases import tally


def of_character(character: Json, naming: Naming) -> list[str]:
    worn = [it for it in naming.shown.markers if it.variable.per_character]
    return [_worded(it, character, naming) for it in worn if _is_there(it, character)]


def of_room(view: Json, room: int, naming: Naming) -> list[str]:
    places = [(it, view[it.at.name]) for it in naming.shown.markers if it.at]
    here = [it for it, at in places if room in (at if isinstance(at, list) else [at])]
    return [_worded(it, view, naming) for it in here]


def placed(naming: Naming) -> list[str]:
    """The titles of those that can lie in a room."""
    return [*dict.fromkeys(it.title for it in naming.shown.markers if it.at)]


def of_ship(view: Json, naming: Naming) -> list[str]:
    tracks = [it for it in naming.shown.markers if not (it.at or it.variable.per_character)]
    return [_worded(it, view, naming) for it in tracks if most(it) or _is_there(it, view)]


def faces_in_sight(view: Json, naming: Naming) -> list[str]:
    return [
        face
        for it in naming.shown.markers
        for holder in (view["crew"] if it.variable.per_character else [view])
        for face in _faces(it, holder)
    ]


def _is_there(marker: Marker, holder: Json) -> bool:
    name = marker.variable.name
    return bool(holder[name] or holder.get(f"{name}_seen"))


def _faces(marker: Marker, holder: Json) -> list[str]:
    value = holder[marker.variable.name]
    if not marker.faces or value is None:
        return []
    return value if isinstance(value, list) else [value]


def _worded(marker: Marker, holder: Json, naming: Naming) -> str:
    if most(marker):
        return f"{marker.title} {holder[marker.variable.name]} of {most(marker)}"
    faces = tally([naming.shown.faces[it].title for it in _faces(marker, holder)])
    return f"{marker.title} ({', '.join(faces) or 'face down'})" if marker.faces else marker.title
