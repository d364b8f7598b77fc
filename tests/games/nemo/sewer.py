"""Finding Nemo positions from drawings.

A drawing is a board as in the house rules, where double lines are tiles laid on bare sewer.
Without one, a story is on the default board.
"""

import gamenight
from tests.games.story import Story

SHAPES = ["NS", "EW", "NE", "ES", "SW", "NW", "NES", "ESW", "NSW", "NEW", "NESW"]
LAID = dict(zip("║═╚╔╗╝╠╦╣╩╬", SHAPES, strict=True))
TILES = dict(zip(SHAPES, ["straight"] * 2 + ["bend"] * 4 + ["tee"] * 4 + ["cross"], strict=True))
FULL_HAND = "straight bend tee"
# Values of `Sewer.step`
NEW_TURN = {"tile-die"}
SWIMMING = {"swim", "stay"}


def spaces(drawing):
    return {
        f"{'abcdefghijklmnopqrst'[column]}{number}": glyph
        for number, row in enumerate(reversed(drawing.split()), 1)
        for column, glyph in enumerate(row)
    }


def starred(drawing):
    return {space for space, glyph in spaces(drawing).items() if glyph == "*"}


class Sewer(Story):
    def roll(self, tile_die, move_die):
        return self.play(f"tile-die {tile_die}", f"move-die {move_die}")

    @property
    def step(self):
        """The verbs on offer."""
        return {text.split()[0] for text in self.offered}

    @property
    def pawns(self):
        return " ".join(self.view["pawns"])

    @property
    def stacks(self):
        return {space: " ".join(stack) for space, stack in self.view["stacks"].items()}

    @property
    def hands(self):
        return [" ".join(hand) for hand in self.view["hands"]]


def new_game(**options):
    return Sewer(gamenight.load("nemo", **options).new_initial_state())


def sewer(drawing=None, pawns="a1 c1", hand=FULL_HAND, turn=0, rules=None, limit=1000, **stacks):
    """The start of a turn, whose player holds `hand`. Other keywords are stacks: `b2="NS EW"`.

    The others hold a straight, a bend and a tee, or as many of them as are left. The rest of the
    tiles are in the box.
    """
    rules, pawns = dict(rules or {}), pawns.split()
    if drawing:
        rules["board"] = "".join("." if glyph in LAID else glyph for glyph in drawing)
        drawn = {at: LAID[glyph] for at, glyph in spaces(drawing).items() if glyph in LAID}
        stacks = {**drawn, **stacks}
    game = gamenight.load("nemo", rules=rules, players=len(pawns), max_turns=limit)
    box = dict(game.rules["tiles"])
    for tile in [*hand.split(), *(TILES[shape] for it in stacks.values() for shape in it.split())]:
        box[tile] -= 1
    hands = []
    for seat in range(len(pawns)):
        if seat == turn % len(pawns):
            hands.append(hand.split())
            continue
        hands.append([tile for tile in FULL_HAND.split() if box[tile]][: game.rules["hand"]])
        for tile in hands[-1]:
            box[tile] -= 1
    position = {
        "game": "nemo",
        "version": 1,
        "turn": turn,
        "pawns": pawns,
        "stacks": {space: stack.split() for space, stack in stacks.items()},
        "hands": hands,
        "box": box,
    }
    return Sewer(game.state_from_position(position))


def only(**tiles):
    """House rules for a game that has just these tiles."""
    return {"tiles": {"straight": 0, "bend": 0, "tee": 0, "cross": 0, **tiles}}
