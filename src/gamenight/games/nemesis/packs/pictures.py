"""Joins the picture files of some packs into one SVG sprite, with a symbol for every piece."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Final
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from gamenight.core.errors import GamenightError
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.display import Face
from gamenight.games.nemesis.engine.pieces import Piece

_SVG: Final = "{http://www.w3.org/2000/svg}"
_OLD_HREF: Final = "{http://www.w3.org/1999/xlink}href"
_REFERENCE: Final = re.compile(r"(^#|url\(['\"]?#)([^'\")]+)")
# The page's content security policy would ignore these, and leave the picture wrong.
_BARRED: Final = ("style", "script", "image", "foreignObject")


def pieces_by_sort(catalog: Catalog) -> dict[str, Sequence[Piece | Face]]:
    """Each sort is a folder of pictures."""
    markers = [marker for pack in catalog.packs for marker in pack.display.markers]
    printed = catalog.released.basic_actions
    return {
        "actions": [it for it in catalog.basic_actions if it.name not in printed],
        "characters": catalog.characters,
        "intruders": [*catalog.kinds, catalog.species.blank],
        "rooms": catalog.rooms,
        "cards": [*catalog.cards, *catalog.traits],
        "items": catalog.items,
        "events": catalog.events,
        "attacks": catalog.attacks,
        "wounds": catalog.wounds,
        "weaknesses": catalog.weaknesses,
        "objectives": catalog.objectives,
        "intruder-cards": catalog.intruder_cards,
        "markers": [Face(it.variable.name, it.title) for it in markers],
        "faces": [*dict.fromkeys(face for it in markers for face in it.faces)],
    }


@lru_cache(8)
def sprite(catalog: Catalog) -> str:
    """A symbol's id is SORT-NAME. A later pack's file takes the place of an earlier one's."""
    parts: list[Element] = []
    symbols: dict[str, Element] = {}
    for folder in dict.fromkeys([it.pictures for it in catalog.packs if it.pictures]):
        parts += [part for path in _files(folder, "*.svg") for part in _parts(path)]
        for path in _files(folder, "*/*.svg"):
            name = f"{path.parent.name}-{path.stem}"
            symbols[name] = _symbol(name, path)
    drawings = [*parts, *symbols.values(), *_stand_ins(catalog, symbols)]
    # Each has a line to itself, so that the page need parse only those that it shows.
    lines = [ElementTree.tostring(it, "unicode").replace("\n", " ") for it in drawings]
    return "\n".join([f'<svg xmlns="{_SVG.strip("{}")}"><defs>', *lines, "</defs></svg>"])


def _files(folder: Path, pattern: str) -> list[Path]:
    """A Mac leaves a hidden twin beside each file that it copies."""
    return sorted(it for it in folder.glob(pattern) if not it.name.startswith("."))


def _parts(path: Path) -> list[Element]:
    drawing = _read(path)
    return [*drawing.iterfind("*[@id]"), *drawing.iterfind("defs/*[@id]")]


def _stand_ins(catalog: Catalog, symbols: dict[str, Element]) -> Iterator[Element]:
    """For each piece with no file of its own name."""
    for sort, pieces in pieces_by_sort(catalog).items():
        for piece in pieces:
            if f"{sort}-{piece.name}" not in symbols:
                titled = "-".join(re.findall(r"\w+", piece.title.lower()))
                names = [f"{sort}-{it}" for it in (titled, re.sub(r"-\d+$", "", piece.name))]
                symbol = Element("symbol", id=f"{sort}-{piece.name}")
                shown = next((it for it in names if it in symbols), f"{sort}-plain")
                ElementTree.SubElement(symbol, "use", href=f"#{shown}")
                yield symbol


def _symbol(name: str, path: Path) -> Element:
    """Its ids get its name in front, since drawing programs give every file the same ones."""
    drawing = _read(path)
    if "viewBox" not in drawing.attrib:
        raise GamenightError(f"The picture {path.name} in {path.parent.name} needs a viewBox.")
    own = {it.attrib["id"] for it in drawing.iterfind(".//*[@id]")}

    def renamed(found: re.Match[str]) -> str:
        return f"{found[1]}{name}.{found[2]}" if found[2] in own else found[0]

    for element in drawing.iter():
        for key, value in element.items():
            element.set(key, f"{name}.{value}" if key == "id" else _REFERENCE.sub(renamed, value))
    for key in ("width", "height", "x", "y"):
        drawing.attrib.pop(key, None)
    drawing.attrib.setdefault("preserveAspectRatio", "xMidYMid slice")
    drawing.tag = "symbol"
    drawing.set("id", name)
    return drawing


def _read(path: Path) -> Element:
    """Only the drawing, without an editor's notes, and with its styles as attributes."""
    where = f"The picture {path.name} in {path.parent.name}"
    try:
        drawing = ElementTree.parse(path).getroot()
    except ElementTree.ParseError as error:
        raise GamenightError(f"{where} is not valid SVG: {error}.") from error
    if drawing.tag != f"{_SVG}svg":
        raise GamenightError(f'{where} must begin with <svg xmlns="{_SVG.strip("{}")}">.')
    for element in drawing.iter():
        element.tag = element.tag.removeprefix(_SVG)
        if element.tag in _BARRED:
            raise GamenightError(f"{where} has a <{element.tag}>. Save it with plain shapes only.")
        # A title would show as a tooltip.
        element[:] = [it for it in element if it.tag.startswith(_SVG) and it.tag != f"{_SVG}title"]
        if _OLD_HREF in element.attrib:
            element.set("href", element.attrib[_OLD_HREF])
        styles = re.findall(r"(?:^|;)\s*([a-z][a-z-]*)\s*:([^;]+)", element.attrib.pop("style", ""))
        element.attrib = {key: it for key, it in element.items() if not key.startswith("{")}
        element.attrib.update((key, it.strip()) for key, it in styles)
        element.tail = element.tail and element.tail.strip()
    return drawing
