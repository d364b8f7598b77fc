"""The ship as it was laid out, from what a finished game turned up."""

from random import Random
from typing import cast

from gamenight.core.review.history import History
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.face_down import SettleEngine, tile_pool, token_pool
from gamenight.games.nemesis.engine.state import GameState


def as_dealt(history: History) -> GameState:
    """The first round, with a face for each face-down piece that anyone ever saw."""
    first = cast(GameState, history.opening(0).state)
    s = first if first.turn else cast(GameState, history.opening(1).state)
    end = cast(GameState, history.end)
    s.tiles, s.tokens, s.coordinates = end.tiles.copy(), end.tokens.copy(), end.coordinates
    for moment in history.moments():
        then = cast(GameState, moment.state)
        if then.stack and isinstance(step := then.stack[-1], SettleEngine):
            drawn = history.goes[moment.go].entries[moment.step].action
            s.engines[step.engine] = s.operand[s.notation.id_of(drawn)]
    return s


def laid_out(history: History) -> GameState:
    """The rest get one too, so that all who are handed this ship find the same."""
    s, rng = as_dealt(history), Random(len(history.events))
    for room in s.ship.rooms:
        if s.tiles[room] == NONE:
            s.tiles[room] = rng.choice(tile_pool(s, room, s.tiles))
        if s.tokens[room] == NONE and s.has_token(room):
            s.tokens[room] = rng.choice(token_pool(s, s.tokens))
    s.engines = [rng.randrange(len(ids.CONDITIONS)) if it == NONE else it for it in s.engines]
    if s.coordinates == NONE:
        s.coordinates = rng.randrange(len(ids.COORDINATES))
    return s
