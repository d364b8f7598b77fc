"""Where everything is, and how that is shown and saved. See docs/researchers/nemo-formats.md."""

from bisect import bisect_left, insort
from typing import Final

from gamenight.core.engine.grid import OFF
from gamenight.core.engine.state import BaseGame, State
from gamenight.core.jsontypes import Json
from gamenight.games.nemo import pipes
from gamenight.games.nemo.components import Board
from gamenight.games.nemo.steps import AT, DEAL, MOVE_DIE, NAMES, OVER, START, SWIM, TILE, TILE_DIE

KINDS: Final = 4  # kinds of tile


def without(actions: list[int], verb: int, spaces: list[int]) -> list[int]:
    """Delete the actions `verb + space` from a sorted list, in place."""
    for space in spaces:
        at = bisect_left(actions, verb + space)
        if at < len(actions) and actions[at] == verb + space:
            del actions[at]
    return actions


class SewerState(State):
    """`rules.NemoState` adds the moves, and a `clone` that must copy each of these fields."""

    def __init__(self, game: BaseGame, board: Board) -> None:
        super().__init__(game)
        self.board = board
        self.step = START
        self.player = 0  # whose turn it is
        self.pawns: list[int] = []
        self.stacks: list[tuple[int, ...]] = [()] * board.grid.size  # shapes, top last
        self.openings = board.printed.copy()  # by space: the top tile's shape, or the printed one
        self.tiled: list[int] = []  # the `remove` action of each space with a tile, sorted
        self.hands = [0] * (KINDS * game.players)  # for each seat, how many tiles of each kind
        self.box = board.tiles.copy()
        self.tile_face = "0"
        self.move_face = 0
        self.to_lay = 0
        self.held = 0  # the shape chosen to lay; its tile is still in the hand
        self.laid = OFF  # where this turn's last tile went

    def hand(self, seat: int) -> list[int]:
        """How many of each tile."""
        return self.hands[seat * KINDS : (seat + 1) * KINDS]

    def tiles_held(self, seat: int) -> int:
        hands, first = self.hands, seat * KINDS
        return hands[first] + hands[first + 1] + hands[first + 2] + hands[first + 3]

    def shapes_in_hand(self) -> list[int]:
        hand = self.hand(self.player)
        return [shape for shape in pipes.TURNED if hand[pipes.TILE_OF[shape]]]

    def layable(self) -> list[int]:
        """P6: any sewer space without a pawn."""
        return without(self.board.sewer.copy(), 0, self.pawns)

    def removable(self) -> list[int]:
        return [action - self.board.remove_id for action in self._removals()]

    def _removals(self) -> list[int]:
        """P8: the top tile of a space without a pawn, but not the one just laid."""
        barred = self.pawns if self.laid == OFF else [*self.pawns, self.laid]
        return without(self.tiled.copy(), self.board.remove_id, barred)

    def restack(self, space: int, stack: tuple[int, ...]) -> None:
        """The one way to change a space's tiles, since two other fields follow from them."""
        if stack and not self.stacks[space]:
            insort(self.tiled, self.board.remove_id + space)
        elif not stack and self.stacks[space]:
            self.tiled.remove(self.board.remove_id + space)
        self.stacks[space] = stack
        self.openings[space] = stack[-1] if stack else self.board.printed[space]

    def under(self, space: int) -> int:
        """P8: the shape that a space would have without its top tile."""
        stack = self.stacks[space]
        return stack[-2] if len(stack) > 1 else self.board.printed[space]

    def reach(self) -> dict[int, int]:
        """P9: where the pawn can swim this turn. Other pawns do not block it (P10)."""
        return self.board.flow(self.openings, self.pawns[self.player], self.move_face)

    def water(self) -> list[str]:
        return self.board.water(self.openings, self.pawns[self.player])

    def at_rest(self) -> bool:
        return self.step in (TILE_DIE, OVER) or not self.pawns

    def _views(self, viewers: list[int | None]) -> list[Json]:
        """Nothing is secret, so every seat sees the same."""
        return [self._view(None)] * len(viewers)

    def _view(self, seat: int | None) -> Json:
        board, step = self.board, self.step
        names = board.grid.names
        return {
            "board": {
                "width": board.grid.width,
                "height": board.grid.height,
                "home": names[board.home],
                "starts": [names[space] for space in board.starts],
                "ocean": [name for space, name in enumerate(names) if not board.is_sewer[space]],
                "printed": {names[at]: pipes.name(board.printed[at]) for at in board.sewer},
                "tile_die": list(self.game.rules["tile_die"]),
                "move_die": list(self.game.rules["move_die"]),
            },
            "step": NAMES[step],
            "player": self.player,
            **self._pieces(),
            "water": self.water() if step > DEAL else [],
            "tile_die": self.tile_face if MOVE_DIE <= step <= SWIM else None,
            "move_die": self.move_face if TILE <= step <= SWIM else None,
            "to_lay": self.to_lay,
            "held": pipes.name(self.held) if step == AT else None,
            "laid": None if self.laid == OFF else names[self.laid],
        }

    def _pieces(self) -> Json:
        names = self.board.grid.names
        hands = [self.hand(seat) for seat in range(self.game.players)]
        return {
            "pawns": [names[space] for space in self.pawns],
            "stacks": {
                names[space]: [pipes.name(shape) for shape in stack]
                for space, stack in enumerate(self.stacks)
                if stack
            },
            "hands": [
                [name for tile, name in enumerate(pipes.TILES) for _ in range(hand[tile])]
                for hand in hands
            ],
            "box": dict(zip(pipes.TILES, self.box, strict=True)),
        }

    def _position(self) -> Json:
        stored = {"turn": self.turn, **self._pieces()}
        if not self.at_rest():
            pending: Json = {"step": NAMES[self.step]}
            if self.step >= MOVE_DIE:
                pending["tile_die"] = self.tile_face
            if self.step >= TILE:
                pending["move_die"] = self.move_face
                pending["to_lay"] = self.to_lay
            if self.step == AT:
                pending["held"] = pipes.name(self.held)
            if self.laid != OFF:
                pending["laid"] = self.board.grid.names[self.laid]
            stored["pending"] = pending
        return stored
