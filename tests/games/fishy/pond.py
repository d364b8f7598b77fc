"""Fishy Tactics positions from drawings.

North is up. `C` is the crocodile and `.` open water. `b`, `y`, `o` and `r` are fish by colour, and
a word is a pile with its top fish last.
"""

import gamenight
from tests.games.story import Story

COLOURS = {"b": "blue", "y": "yellow", "o": "orange", "r": "red"}
STOCK = "b" * 9 + "y" * 7 + "o" * 5 + "r" * 3
SPINS = {"crocodile north", "crocodile east", "crocodile south", "crocodile west"}


def squares(drawing):
    rows = [line.split() for line in drawing.strip().splitlines()]
    return {
        f"{'abcdefghijkl'[column]}{number}": word
        for number, row in enumerate(reversed(rows), 1)
        for column, word in enumerate(row)
    }


def starred(drawing):
    return {square for square, word in squares(drawing).items() if word == "*"}


def counts(letters):
    return {colour: letters.count(letter) for letter, colour in COLOURS.items()}


class Pond(Story):
    @property
    def squares(self):
        view = self.view
        across, up = "abcdefghijkl"[: view["pond"]["width"]], range(view["pond"]["height"])
        drawn = {f"{column}{row + 1}": "." for column in across for row in up}
        drawn[view["crocodile"]] = "C"
        for square, pile in view["piles"].items():
            drawn[square] = drawn[square].strip(".") + "".join(colour[0] for colour in pile)
        return drawn

    @property
    def hauls(self):
        """As letters, cheapest first."""
        return ["".join(c[0] * haul[c] for c in COLOURS.values()) for haul in self.view["hauls"]]

    @property
    def meals(self):
        """What the crocodile has eaten since the story began."""
        eaten = self.view["eaten"]
        return "".join(c[0] * (eaten[c] - self.eaten_before[c]) for c in COLOURS.values())


def new_game(**options):
    return _story(gamenight.load("fishy", **options).new_initial_state())


def stocked(*docks, **options):
    """A game after set-up, with the cheapest fish in the south."""
    game = new_game(players=len(docks), **options)
    return game.play(*(f"dock {side}" for side in docks), *(f"fish {COLOURS[f]}" for f in STOCK))


def pond(drawing, hauls=("", ""), docks="south north west east", turn=0, **options):
    """The start of a turn. The crocodile has eaten every fish that is not drawn or in a haul."""
    game = gamenight.load("fishy", players=len(hauls), **options)
    drawn = squares(drawing)
    piles = {square: word for square, word in drawn.items() if word not in ".C"}
    seen = counts("".join([*piles.values(), *hauls]))
    position = {
        "game": "fishy",
        "version": 1,
        "turn": turn,
        "docks": docks.split()[: len(hauls)],
        "crocodile": next(square for square, word in drawn.items() if word == "C"),
        "piles": {square: [COLOURS[fish] for fish in word] for square, word in piles.items()},
        "hauls": [counts(haul) for haul in hauls],
        "eaten": {colour: total - seen[colour] for colour, total in game.rules["fish"].items()},
    }
    return _story(game.state_from_position(position))


def _story(state):
    story = Pond(state)
    story.eaten_before = story.view["eaten"]
    return story


# The crocodile is in a corner, where a spin of west leaves it.
QUIET = """
    C . . . .
    . . . . .
    . . y . .
    . . . . .
    b . r . .
"""

CROWDED = """
    . .  .  .  .
    . .  .  .  .
    . .  .  .  .
    o .  .  .  .
    ryb C . ob .
"""

LAST_BLUE = """
    . . . . .
    . . . . .
    . . . . .
    . . C . .
    . . b . .
"""
LAND = ("crocodile north", "roll 1", "pick c1", "to dock")
