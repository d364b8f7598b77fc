"""A seat's moves as a numbered menu, and what a typed line means by them."""

from collections.abc import Sequence
from typing import Final

from rich.cells import cell_len

from gamenight.core.errors import IllegalAction, listed, quote
from gamenight.core.state import State

INKS: Final = {r"(?m)(?:^|  ) *\d+\)": "bold cyan"}
_GAP: Final = 2
# A taller menu pushes the board off the screen; but a few moves are always worth their labels.
_FEW: Final = 12
_MOST_ROWS: Final = 8


def legal_texts(state: State, seat: int) -> list[str]:
    return [state.action_to_string(action) for action in state.legal_actions(seat)]


def menu(texts: Sequence[str], labels: Sequence[str], width: int, full: bool = False) -> str:
    """The moves in columns. A long menu leaves out the labels, unless it is asked for in full."""
    digits, longest = len(str(len(texts))), max(map(cell_len, texts))
    bare = [f"{number:>{digits}}) {_pad(text, longest)}" for number, text in enumerate(texts, 1)]
    labelled = [
        move if label.lower() == text.lower() else f"{move}  {label}"
        for move, text, label in zip(bare, texts, labels, strict=True)
    ]
    rows = _columns(labelled, width)
    if not full and len(rows) > _MOST_ROWS and len(texts) > _FEW:
        rows = _columns(bare, width)
    return "\n".join(rows)


def _columns(cells: Sequence[str], width: int) -> list[str]:
    wide = max(map(cell_len, cells)) + _GAP
    across = max(1, (width - 1 + _GAP) // wide)
    down = -(-len(cells) // across)
    return ["".join(_pad(cell, wide) for cell in cells[row::down]).rstrip() for row in range(down)]


def _pad(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def spelt_out(line: str, texts: Sequence[str]) -> str | None:
    """The move that the line is in full, whatever its case and spacing."""
    found = [text for text in texts if _squeeze(text) == _squeeze(line)]
    return found[0] if len(found) == 1 else None


def meant(line: str, state: State, seat: int) -> str:
    """The text of the move that a line stands for. It may not be legal: the rules say why not."""
    texts = legal_texts(state, seat)
    if number := _number(line):
        # Always a place in the menu, even where a move ends in a number.
        for place, text in enumerate(texts, 1):
            if number.lstrip("0") == str(place):
                return text
        raise IllegalAction(
            f"There is no move number {quote(number)}. Choose from 1 to {len(texts)}."
        )
    # First the legal moves; then the rest with the same verbs, whose refusals explain the rule.
    verbs = {text.partition(" ")[0] for text in texts}
    game = state.game
    akin = [t for t in game.actions.texts[: game.actions.decisions] if t.partition(" ")[0] in verbs]
    for pool in (texts, akin):
        if whole := spelt_out(line, pool):
            return whole
        found = [text for text in pool if _squeeze(text.partition(" ")[2]) == _squeeze(line)]
        if len(found) == 1:
            return found[0]
        if found and pool is texts:
            raise IllegalAction(f"{quote(line)} fits several moves. Type one of: {listed(found)}.")
    return line


def _number(line: str) -> str:
    digits = line.rstrip(").")
    return digits if digits.isascii() and digits.isdigit() else ""


def _squeeze(text: str) -> str:
    return "".join(text.lower().split())
