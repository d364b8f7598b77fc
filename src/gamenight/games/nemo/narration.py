"""Finding Nemo in words, short enough to be read out to a child."""

from collections.abc import Sequence
from typing import Final

from gamenight.core.engine.events import Event
from gamenight.core.engine.narrator import Narrator, counted, joined
from gamenight.core.engine.outcome import Outcome
from gamenight.core.jsontypes import Json
from gamenight.games.nemo import picture, pipes

_TILE_DIE: Final = {
    "0": "no tiles",
    "1": "lay a tile",
    "2": "lay 2 tiles",
    "X": "remove a tile",
    "1/X": "lay a tile, remove another",
}
_COMPASS: Final = {"N": "north", "E": "east", "S": "south", "W": "west"}


class NemoNarrator(Narrator):
    def __init__(self, rules: Json) -> None:
        self._rules = rules

    def almanac(self) -> Json:
        return {key: self._rules[key] for key in ("tile_die", "move_die", "hand")}

    def sentence(self, event: Event, names: Sequence[str]) -> str:
        kind, data = event.kind, event.data
        who = names[data["seat"]]
        if kind == "start":
            return f"{who} starts on {data['space']}."
        if kind == "draw":
            return f"{who} draws a {data['tile']} tile."
        if kind == "roll":
            steps = data["move_die"]
            swim = f"swim up to {counted(steps, 'step')}" if steps else "no swimming"
            return f"{who} rolls: {_TILE_DIE[data['tile_die']]}, and {swim}."
        if kind == "lay":
            return f"{who} lays a {data['tile']} tile on {data['space']}."
        if kind == "remove":
            return f"{who} removes the {data['tile']} tile from {data['space']}."
        if kind == "no-tile":
            return f"{who} has no tile left to lay."
        if kind == "no-removal":
            return f"There is no tile that {who} can remove."
        if kind == "stuck":
            why = "no pipe joins that space" if data["move_die"] else "the Move die shows 0"
            return f"{who} cannot swim: {why}."
        if kind == "jammed":
            return "Nobody can ever lay, remove or swim again, so the remaining turns go by."
        if kind == "stay":
            return f"{who} stays put."
        path = data["path"]
        goal = "HOME!" if data["home"] else f"{path[-1]}."
        return f"{who} swims {counted(len(path) - 1, 'step')} to {goal}"

    def prompt(self, view: Json, names: Sequence[str]) -> str:
        who, step = names[view["player"]], view["step"]
        if step == "start":
            return f"{who}, choose where to start."
        if step == "tile":
            which = "your second tile" if view["laid"] else "a tile to lay"
            return f"{who}, pick {which}."
        if step == "at":
            return f"{who}, where does the tile go?"
        if step == "remove":
            return f"{who}, take a tile off the board."
        return f"{who}, swim up to {counted(view['move_die'], 'step')}, or stay."

    def label(self, action: str, view: Json, names: Sequence[str]) -> str:
        verb, _, thing = action.partition(" ")
        if verb == "tile":
            shape = pipes.mask(thing)
            sides = joined([_COMPASS[side] for side in thing])
            tile = pipes.TILES[pipes.TILE_OF[shape]].capitalize()
            return f"{pipes.GLYPHS[shape]} {tile}, open {sides}"
        if verb == "swim" and thing == view["board"]["home"]:
            return "Swim HOME"
        return {
            "start": f"Start on {thing}",
            "at": f"Lay it on {thing}",
            "remove": f"Remove the tile on {thing}",
            "swim": f"Swim to {thing}",
            "stay": "Stay here",
        }[verb]

    def picture(self, view: Json, names: Sequence[str]) -> str:
        return picture.draw(view, names)

    def inks(self) -> dict[str, str]:
        return picture.INKS

    def result(self, outcome: Outcome, view: Json, names: Sequence[str]) -> str:
        if not outcome.winners:
            return super().result(outcome, view, names)
        return f"{names[outcome.winners[0]]} is the first to swim HOME, and wins!"
