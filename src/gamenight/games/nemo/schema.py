"""Checks on house rules and positions. Never compiled, and imported only when one is read."""

from typing import Annotated, Literal

from pydantic import Field

from gamenight.core.definition.components import demand_finished
from gamenight.core.errors import look_up, require
from gamenight.core.house_rules.schema import parse_rules
from gamenight.core.jsontypes import Json
from gamenight.core.validation import Count, Model, parse
from gamenight.games.nemo import drawing, pipes, steps
from gamenight.games.nemo.components import TILE_FACES
from gamenight.games.nemo.rules import NemoState

Tile = Literal["straight", "bend", "tee", "cross"]
TileFace = Literal["0", "1", "2", "X", "1/X"]
Shape = Literal["NS", "EW", "NE", "ES", "SW", "NW", "NES", "ESW", "NSW", "NEW", "NESW"]


class Rules(Model):
    board: str
    tile_die: list[TileFace] = Field(min_length=1, max_length=100)
    move_die: list[Annotated[int, Field(ge=0, le=20)]] = Field(min_length=1, max_length=100)
    hand: int = Field(ge=1, le=6)
    tiles: dict[Tile, Annotated[int, Field(ge=0, le=500)]] = Field(min_length=4)


def check_rules(data: Json, players: int) -> None:
    rules = parse_rules(Rules, data)
    drawing.check(rules.board, players)
    complaint = "This game could never end: every face of move_die is 0. Add one above 0."
    demand_finished(any(rules.move_die), complaint, "move_die")


class Pending(Model):
    step: Literal["start", "deal", "move-die", "tile", "at", "draw", "remove", "swim"]
    tile_die: TileFace = "0"
    move_die: int = 0
    to_lay: Count = 0
    held: Shape | None = None
    laid: str | None = None


class Position(Model):
    turn: Count
    pawns: list[str]
    stacks: dict[str, list[Shape]]
    hands: list[list[Tile]]
    box: dict[Tile, Count]
    pending: Pending | None = None


def restore(state: NemoState, data: Json) -> NemoState:
    """Fill a new state from a position."""
    stored = parse(Position, data)
    board, players = state.board, state.game.players
    require(len(stored.hands) == players, f"It needs {players} hands, one per player.")
    require(
        all(len(hand) <= board.hand for hand in stored.hands),
        f"A hand holds up to {board.hand} tiles.",
    )
    state.turn = stored.turn
    state.pawns = [_space(state, name) for name in stored.pawns]
    require(state.pawns.count(board.home) <= 1, "Only one pawn can be HOME.")
    for name, stack in stored.stacks.items():
        space = _space(state, name)
        require(board.is_sewer[space], f"There is a tile in the ocean, on {name}.")
        state.restack(space, tuple([pipes.MASKS[shape] for shape in stack]))
    state.hands = [hand.count(tile) for hand in data["hands"] for tile in pipes.TILES]
    state.box = [data["box"].get(tile, 0) for tile in pipes.TILES]
    _count_tiles(state)

    pending = stored.pending
    if pending.step in ("start", "deal") if pending else not stored.pawns:
        _resume_set_up(state)
        return state
    require(len(stored.pawns) == players, f"It needs {players} pawns, one per player.")
    if pending is None:
        state.await_turn()
    else:
        _resume_turn(state, pending)
    return state


def _space(state: NemoState, name: str) -> int:
    return look_up("space", name, state.board.grid.numbers)


def _count_tiles(state: NemoState) -> None:
    laid = [pipes.TILE_OF[shape] for stack in state.stacks for shape in stack]
    for tile, total in enumerate(state.board.tiles):
        found = laid.count(tile) + sum(state.hands[tile :: len(pipes.TILES)]) + state.box[tile]
        name = pipes.TILES[tile]
        require(found == total, f"It has {found} {name} tiles, and the game has {total}.")


def _resume_set_up(state: NemoState) -> None:
    pawns, players = state.pawns, state.game.players
    require(
        state.turn == 0
        and not any(state.stacks)
        and len(set(pawns) & set(state.board.starts)) == len(pawns)
        and (len(pawns) == players or (len(pawns) < players and not any(state.hands))),
        "Its set-up is out of order: each pawn takes a free START, and then hands are drawn.",
    )
    if len(pawns) < players:
        state.player = len(pawns)
        state.enter(steps.START)
    else:
        state.deal()


def _resume_turn(state: NemoState, pending: Pending) -> None:
    board, step = state.board, steps.NAMES.index(pending.step)
    under_way = state.turn and board.home not in state.pawns
    require(under_way, "A step is pending, but no turn is under way.")
    state.player = (state.turn - 1) % state.game.players
    state.enter(step)
    state.tile_face, state.move_face = pending.tile_die, pending.move_die
    state.to_lay = pending.to_lay
    state.held = pipes.mask(pending.held or "")
    if pending.laid is not None:
        state.laid = _space(state, pending.laid)
    lays, removes = TILE_FACES[pending.tile_die]
    require(
        pending.tile_die in board.tile_faces
        and (step == steps.MOVE_DIE or pending.move_die in board.move_faces)
        and (0 < pending.to_lay <= lays if step in (steps.TILE, steps.AT) else not pending.to_lay)
        and (step != steps.AT or state.held in state.shapes_in_hand())
        and (step != steps.DRAW or state.must_draw(state.player))
        and (step != steps.REMOVE or removes)
        and state.legal_actions(),
        f"The pending step {pending.step!r} does not follow from the dice and the tiles.",
    )
