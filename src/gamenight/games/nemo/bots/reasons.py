"""Why a move is good, for a hint. Each sentence says only what has been checked on the board."""

from gamenight.core.engine.narrator import counted
from gamenight.games.nemo import pipes
from gamenight.games.nemo.bots.distances import LOST, Layouts, Way
from gamenight.games.nemo.rules import NemoState
from gamenight.games.nemo.steps import AT, REMOVE, START


def reason(state: NemoState, action: int) -> str:
    """Explains a START, where the chosen tile goes, a removal or a swim."""
    board, after = state.board, state.clone()
    after.apply_action(action)
    if state.step == START:
        here = after.pawns[state.player]
        return f"From {board.grid.names[here]}, {_left(_way(state, here))}."
    if state.step == AT:
        tile = pipes.TILES[pipes.TILE_OF[state.held]]
        return _change(state, after, f"This {tile} on {board.grid.names[action - board.at_id]}")
    if state.step == REMOVE:
        space = board.grid.names[action - board.remove_id]
        return _change(state, after, f"Taking the tile off {space}")
    return _swim(state, after.pawns[state.player])


def _change(state: NemoState, after: NemoState, lead: str) -> str:
    board, here = state.board, state.pawns[state.player]
    reach = board.flow(after.openings, here, state.move_face)
    if board.home in reach:
        if board.home in state.reach():
            return f"{lead} leaves your way open, and your roll is enough to swim HOME."
        return f"{lead} opens your way, and your roll is enough to swim HOME."
    gains = []
    mine, mended = _way(state, here), _way(after, here)
    if mended.cost < mine.cost:
        gains.append(_improvement(mine, mended))
    elif reach.keys() - state.reach().keys():
        gains.append("gives you more room to swim this turn")
    for seat, pawn in sorted(enumerate(state.pawns), key=lambda it: _way(state, it[1]).cost):
        theirs = _way(state, pawn)
        if seat != state.player and _way(after, pawn).cost > theirs.cost:
            rival, steps = _rival(state, seat), counted(theirs.steps, "step")
            gains.insert(0, f"gets in the way of {rival}, who is {steps} from HOME")
            break
    if gains:
        return f"{lead} {', and '.join(gains)}."
    if mended.cost == mine.cost:
        return f"{lead} does your own way HOME no harm, and the die says that a tile must move."
    return f"{lead} costs you something, but the die says that a tile must move."


def _improvement(before: Way, after: Way) -> str:
    gaps = counted(len(after.gaps), "gap") if after.gaps else "no gap"
    if before.cost == LOST:
        return f"gives you a way HOME, with {gaps} to fill"
    if len(after.gaps) < len(before.gaps):
        return f"improves your way HOME, leaving {gaps}"
    shorter = f"makes your way HOME {counted(before.steps - after.steps, 'step')} shorter"
    return shorter if len(after.gaps) == len(before.gaps) else f"{shorter}, though with {gaps}"


def _swim(state: NemoState, to: int) -> str:
    board, here = state.board, state.pawns[state.player]
    if to == board.home:
        return "Swimming HOME wins the game."
    lead = f"{'Staying on' if to == here else 'Swimming to'} {board.grid.names[to]}"
    way = _way(state, to)
    for seat, pawn in enumerate(state.pawns):
        for space, _, needs in _way(state, pawn).crossings:
            if seat != state.player and space == to and state.openings[to] & needs != needs:
                return f"{lead} stops {_rival(state, seat)} from mending the pipe there."
    if to != here and not way.crossings and not board.is_sewer[to] and way.cost != LOST:
        steps = counted(way.steps, "step")
        return f"{lead} leaves {steps} of open ocean, where no tile can stop you."
    if way.cost < _way(state, here).cost:
        return f"{lead} takes you nearer: {_left(way)}."
    if to == here and all(_way(state, space).cost >= way.cost for space in state.reach()):
        return f"{lead} is best, since no swim takes you nearer to HOME."
    return f"{lead} stops anybody from changing the pipe there, and {_left(way)}."


def _way(state: NemoState, space: int) -> Way:
    layouts = Layouts(state.board)
    return layouts.distances(layouts.layout(state)).way(space)


def _left(way: Way) -> str:
    if way.cost == LOST:
        return "no tile in this game can open a way HOME yet"
    gaps = counted(len(way.gaps), "gap") if way.gaps else "no gap"
    return f"HOME is {counted(way.steps, 'step')} away, with {gaps} to fill"


def _rival(state: NemoState, seat: int) -> str:
    """A bot does not know the players' names."""
    if state.game.players == 2:
        return "your rival"
    return f"the player on {state.board.grid.names[state.pawns[seat]]}"
