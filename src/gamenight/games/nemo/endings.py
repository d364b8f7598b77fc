"""Whether house rules leave a way HOME.

The search assumes lucky rolls and helpful rivals, so it never wrongly calls a START shut in.
"""

from collections import deque
from typing import Final

from gamenight.core.definition.components import Doubt
from gamenight.games.nemo import drawing, pipes
from gamenight.games.nemo.components import Board

_PRINTED: Final = -1  # in place of a kind of tile
_KEYS: Final = ("tile_die", "tiles")


def doubts(board: Board, players: int) -> list[Doubt]:
    lays, removes = board.lays, board.removes
    tiles = board.tiles if lays else [0] * len(board.tiles)
    needs = _fewest_tiles(board, tiles)
    shut_in = [
        it for it in board.starts if it not in needs or (needs[it] > sum(tiles) and not removes)
    ]
    found: list[Doubt] = []
    if shut_in:
        start = shut_in[0]
        row = board.grid.height - 1 - start // board.grid.width
        where = drawing.place(row, start % board.grid.width)
        boxed_in = start not in _fewest_tiles(board, [2] * len(tiles))
        endless = len(shut_in) >= players
        message = (
            f"{'This game could never end' if endless else 'A START is of no use'}: no pawn can"
            f" get HOME from the S at {where} of the board."
            f" {_remedy(boxed_in, lays, sum(tiles), needs.get(start))}"
        )
        keys = (f"board.{row}",) if boxed_in else (*_KEYS, f"board.{row}")
        found.append(Doubt(message, keys, endless))
    if any(tiles) and not removes:
        message = (
            f"No face of tile_die removes a tile. If nobody has a way HOME once all {sum(tiles)}"
            ' are laid, the game cannot end. To rule that out, add an "X" or a "1/X".'
        )
        found.append(Doubt(message, _KEYS))
    return found


def _remedy(boxed_in: bool, lays: bool, tiles: int, need: int | None) -> str:
    if boxed_in:
        return "A START opens only to the north, so leave a row above it."
    if not lays:
        return 'No face of tile_die lays a tile: add a "1", or draw pipe all the way.'
    if not tiles:
        return "There are no tiles: add some to [tiles], or draw pipe all the way."
    if need is None:
        return "These tiles cannot make the way: add more to [tiles], or other kinds."
    return (
        f"The way takes {need} tiles, and [tiles] has {tiles}:"
        ' add more, or an "X" to tile_die so that they come back.'
    )


def _fewest_tiles(board: Board, tiles: list[int]) -> dict[int, int]:
    """For each space whose printed pipe can lead HOME, the fewest tiles that the way needs.

    What a pawn stands on cannot change (P6), so the search is over spaces with their shapes, and
    the tile under the pawn is not there to be laid ahead of it. It runs backward from HOME.
    """
    laid = [(shape, pipes.TILE_OF[shape]) for shape in pipes.TURNED if tiles[pipes.TILE_OF[shape]]]
    queue = deque([(0, board.home, pipes.ALL, _PRINTED)])
    needs: dict[tuple[int, int, int], int] = {}
    while queue:
        need, space, shape, tile = queue.popleft()
        if (space, shape, tile) in needs:
            continue
        needs[space, shape, tile] = need
        for before, out, back in board.joints[space]:
            covers = laid if board.is_sewer[before] else []
            for behind, kind in [(board.printed[before], _PRINTED), *covers]:
                if not (shape & out and behind & back) or (before, behind, kind) in needs:
                    continue
                if tile == _PRINTED:
                    queue.appendleft((need, before, behind, kind))
                elif tiles[tile] > (kind == tile):
                    queue.append((need + 1, before, behind, kind))
    return {space: need for (space, _, tile), need in needs.items() if tile == _PRINTED}
