"""A seat's moves as a numbered menu that fits the screen."""

import re
from collections.abc import Sequence
from textwrap import wrap
from typing import Final

from rich.cells import cell_len

INKS: Final = {r"(?m)(?:^|  ) *\d+\)": "bold cyan", r"Odds: .*": "yellow"}
_FILLERS: Final = ("on", "the", "to", "with")
_GAP: Final = 2
_NARROWEST: Final = 30
# A taller menu pushes the board off the screen; but a few moves are always worth their labels.
_FEW: Final = 12
_MOST_ROWS: Final = 8
_MOST_LINES: Final = 12  # of a menu whose labels are sentences


def lay_out(
    texts: Sequence[str], labels: Sequence[str], advice: Sequence[str], width: int, full: bool
) -> str:
    """A long menu shortens its labels or leaves them out, unless it is asked for in full."""
    digits, longest = len(str(len(texts))), max(map(cell_len, texts))
    bare = [f"{number:>{digits}}) {text}" for number, text in enumerate(texts, 1)]
    glosses = [_gloss(text, label) for text, label in zip(texts, labels, strict=True)]
    labelled = [
        f"{_pad(move, digits + 2 + longest)}  {label}" if gloss is None else move + gloss
        for move, label, gloss in zip(bare, labels, glosses, strict=True)
    ]
    if any(advice) or max(map(cell_len, labelled)) >= width >= _NARROWEST:
        entries = [
            move + (f": {label}" if gloss is None else gloss)
            for move, label, gloss in zip(bare, labels, glosses, strict=True)
        ]
        rows = _listed(entries, advice, width, digits, None)
        if not full and len(rows) > _MOST_LINES:
            rows = _listed(entries, advice, width, digits, 1)
    else:
        rows = _columns(labelled, width)
        if not full and len(rows) > _MOST_ROWS and len(texts) > _FEW:
            rows = _columns(bare, width)
    return "\n".join(rows)


def _gloss(text: str, label: str) -> str | None:
    """The rest of a label that opens with the move's own words, which need not be said twice."""
    for end in re.finditer(r":| \(|$", label):
        opening = label[: end.start()]
        if _words(opening) == _words(text) or _letters(opening) == _letters(text):
            return label[end.start() :]
    return None


def _words(text: str) -> list[str]:
    return sorted(it for it in re.findall(r"\w+", text.lower()) if it not in _FILLERS)


def _letters(text: str) -> str:
    return "".join(text.lower().replace("×", "x").split())


def _listed(
    entries: Sequence[str], advice: Sequence[str], width: int, digits: int, lines: int | None
) -> list[str]:
    """One move under another, each on at most so many lines, and then its advice."""
    rows, indent, room = list[str](), " " * (digits + 2), max(width, _NARROWEST) - 1
    for entry, odds in zip(entries, advice, strict=True):
        rows += wrap(entry, room, subsequent_indent=indent, max_lines=lines, placeholder="...")
        if odds and len(inline := f"{rows[-1]}  Odds: {odds}") <= room:
            rows[-1] = inline
        elif odds:
            rows += wrap(f"Odds: {odds}", room, initial_indent=indent, subsequent_indent=indent)
    return rows


def _columns(cells: Sequence[str], width: int) -> list[str]:
    wide = max(map(cell_len, cells)) + _GAP
    across = max(1, (width - 1 + _GAP) // wide)
    down = -(-len(cells) // across)
    return ["".join(_pad(cell, wide) for cell in cells[row::down]).rstrip() for row in range(down)]


def _pad(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))
