"""Fishy Tactics as text: the log, the prompts and the terminal's picture."""

from collections.abc import Sequence
from typing import Final

from gamenight.core.engine.events import Event
from gamenight.core.engine.grid import Grid
from gamenight.core.engine.narrator import Narrator, counted, joined
from gamenight.core.engine.outcome import TURN_LIMIT, Outcome
from gamenight.core.jsontypes import Json
from gamenight.games.fishy.components import COLOURS

_INKS: Final = {
    r"\bB\d+\b": "bold bright_blue",
    r"\bY\d+\b": "bold yellow",
    r"\bO\d+\b": "bold dark_orange",
    r"\bR\d+\b": "bold red",
    r"\bCROC\b": "bold green",
    r"[┌┐└┘│─·]": "cyan",
}
_CELL: Final = 6
_MARGIN: Final = 8


def _a_fish(colour: str) -> str:
    return f"{'an' if colour == 'orange' else 'a'} {colour} fish"


def _spin(who: str, data: Json) -> str:
    spun, meal = f"{who} spins {data['heading']}.", data["eaten"]
    if data["start"] == data["end"]:
        return f"{spun} The bank is in the way, so the crocodile stays on {data['end']}."
    swims = f"{spun} The crocodile swims to {data['end']}"
    if len(meal) > 1:
        kinds = [f"{meal.count(colour)} {colour}" for colour in COLOURS if colour in meal]
        return f"{swims} and eats the whole pile: {joined(kinds)}."
    return f"{swims} and eats {_a_fish(meal[0])}." if meal else f"{swims}."


class FishyNarrator(Narrator):
    def __init__(self, rules: Json) -> None:
        self._rules = rules

    def bot_name(self, seat: int, pawn: str) -> str:
        return f"Robo-{pawn.title()}"

    def almanac(self) -> Json:
        return {key: self._rules[key] for key in ("fish", "points", "spinner", "die", "steal_on")}

    def sentence(self, event: Event, names: Sequence[str]) -> str:
        kind, data = event.kind, event.data
        if kind == "stock":
            return f"The pond is stocked with {len(data['piles'])} fish."
        who = names[data["seat"]]
        if kind == "dock":
            return f"{who} takes the {data['dock']} dock."
        if kind == "spin":
            return _spin(who, data)
        if kind == "roll":
            return f"{who} rolls {data['roll']}" + (" and must steal." if data["steals"] else ".")
        if kind == "pass":
            return f"{who} moves no fish."
        if kind == "no-victim":
            return "No other player has a fish, so the turn ends."
        if kind == "steal":
            return f"{who} reaches into {names[data['victim']]}'s net."
        fish = _a_fish(data["fish"])
        if kind == "stolen":
            return f"{who} steals {fish} from {names[data['victim']]}."
        start, end = data["path"][0], data["path"][-1]
        if kind == "land":
            return f"{who} lands {fish} from {start}: {counted(data['points'], 'point')}."
        if kind == "feed":
            return f"{who} tows {fish} from {start} onto the crocodile, which eats it."
        pile = f", on top of {data['onto']} more" if data["onto"] else ""
        return f"{who} tows {fish} from {start} to {end}{pile}."

    def prompt(self, view: Json, names: Sequence[str]) -> str:
        who, step, roll = names[view["player"]], view["step"], view["roll"]
        if step == "dock":
            return f"{who}, choose a dock."
        if step == "pick":
            return f"{who}, choose a fish to swim up to {counted(roll, 'step')}, or pass."
        if step == "to":
            return f"{who}, where does the {view['piles'][view['picked']][-1]} fish go?"
        return f"{who}, you rolled {roll}: choose a net to steal from."

    def label(self, action: str, view: Json, names: Sequence[str]) -> str:
        verb, _, thing = action.partition(" ")
        if verb == "dock":
            return f"Take the {thing} dock"
        if verb == "pick":
            colour = view["piles"][thing][-1]
            points = counted(view["pond"]["points"][colour], "point")
            return f"{colour.capitalize()} fish on {thing}, {points}"
        if verb == "steal":
            return f"Steal from {names[int(thing) - 1]}"
        if verb == "pass":
            return "Move no fish"
        if thing == "dock":
            return "Land it on your dock"
        return (
            f"Feed the crocodile on {thing}" if thing == view["crocodile"] else f"Swim to {thing}"
        )

    def picture(self, view: Json, names: Sequence[str]) -> str:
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

    def inks(self) -> dict[str, str]:
        return _INKS

    def result(self, outcome: Outcome, view: Json, names: Sequence[str]) -> str:
        if outcome.reason == TURN_LIMIT:
            return super().result(outcome, view, names)
        winners = [names[seat] for seat in outcome.winners]
        if outcome.reason != "best haul":
            winners.append("the crocodile" if winners else "The crocodile")
        points = counted(max(view["crocodile_score"], *outcome.scores), "point")
        if len(winners) > 1:
            return f"{joined(winners)} share the win, with {points} each."
        return f"{winners[0]} wins with the best haul: {points}."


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
