"""The pond, drawn in text."""

from collections.abc import Sequence
from typing import Final

from gamenight.core.engine.grid import Grid
from gamenight.core.engine.narrator import counted
from gamenight.core.jsontypes import Json

INKS: Final = {
    r"\bB\d+\b": "bold bright_blue",
    r"\bY\d+\b": "bold yellow",
    r"\bO\d+\b": "bold dark_orange",
    r"\bR\d+\b": "bold red",
    r"\bCROC\b": "bold green",
    r"[┌┐└┘│─·]": "cyan",
}
_CELL: Final = 6
_MARGIN: Final = 8


def draw(view: Json, names: Sequence[str]) -> str:
    grid = Grid(view["pond"]["width"], view["pond"]["height"])
    docks = {side: grid.numbers[square] for side, square in view["pond"]["docks"].items()}
    signs = dict.fromkeys(docks, "[ ]")
    signs.update({side: f"[{seat + 1}]" for seat, side in enumerate(view["docks"])})
    indent, bank = " " * _MARGIN, "─" * (_CELL * grid.width)

    def across(side: str) -> str:
        return f"{indent} {' ' * (_CELL * (docks[side] % grid.width))}{signs[side]:^{_CELL}}"

    def beside(side: str, row: int) -> str:
        return signs[side] if docks[side] // grid.width == row else "   "

    lines = [across("north"), f"{indent}┌{bank}┐"]
    for row in reversed(range(grid.height)):
        squares = grid.names[row * grid.width : (row + 1) * grid.width]
        cells = "".join(f"{_cell(view, square):^{_CELL}}" for square in squares)
        lines.append(f"{row + 1:>3}  {beside('west', row)}│{cells}│{beside('east', row)}")
    letters = "".join(f"{name[0]:^{_CELL}}" for name in grid.names[: grid.width])
    lines += [f"{indent}└{bank}┘", across("south"), f"{indent} {letters}", ""]

    if view["piles"]:
        key = ", ".join(f"{_fish(view, colour)} {colour}" for colour in view["pond"]["points"])
        lines.append(f"Fish, with their points: {key}. + tops a pile.")
    for square, pile in view["piles"].items():
        if len(pile) > 1:
            fish = " ".join(_fish(view, colour) for colour in reversed(pile))
            lines.append(f"Pile on {square}, top first: {fish}")
    for seat, haul in enumerate(view["hauls"]):
        lines.append(_haul(view, f"[{seat + 1}] {names[seat]}", view["scores"][seat], haul))
    lines.append(_haul(view, "Crocodile", view["crocodile_score"], view["eaten"]))
    return "\n".join(line.rstrip() for line in lines)


def _fish(view: Json, colour: str) -> str:
    return f"{colour[0].upper()}{view['pond']['points'][colour]}"


def _cell(view: Json, square: str) -> str:
    pile = view["piles"].get(square)
    if not pile:
        return "CROC" if square == view["crocodile"] else "·"
    top = _fish(view, pile[-1]) + ("+" if len(pile) > 1 else "")
    return f"({top})" if square == view["picked"] else top


def _haul(view: Json, owner: str, score: int, haul: dict[str, int]) -> str:
    fish = " ".join(f"{_fish(view, colour)}×{count}" for colour, count in haul.items() if count)
    return f"{owner}: {counted(score, 'point')}  {fish}"
