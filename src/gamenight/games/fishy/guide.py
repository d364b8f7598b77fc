"""The moves that are worth a search's time."""

from typing import Final

from gamenight.bots.guide import Guide, Move
from gamenight.core.engine.state import State
from gamenight.games.fishy.prospects import Prospects, prospects
from gamenight.games.fishy.rules import KINDS, FishyState
from gamenight.games.fishy.steps import STEAL, TO

# How many landings and tows are judged: at the root, and below it.
_WIDE: Final = (8, 8)
_NARROW: Final = (2, 1)
_FEW_FISH: Final = 3  # with no more than these, any tow may decide the game

# A rough gain, the square picked and the action that moves the fish.
_Idea = tuple[float, int, int]


class FishyGuide(Guide):
    def odds(self, state: State) -> list[float]:
        assert isinstance(state, FishyState)
        ahead = prospects(state.pond, tuple(state.docks), state.fisher, state.crocodile)
        return ahead.odds(state.piles, state.hauls, state.swimming)

    def moves(self, state: State, thorough: bool) -> list[Move]:
        assert isinstance(state, FishyState)
        pond, following = state.pond, state.turn % state.game.players
        ahead = prospects(pond, tuple(state.docks), following, state.crocodile)
        if state.step == STEAL:
            return [_steal(state, ahead, victim) for victim in state.victims()]
        if state.step == TO:
            return [
                Move([to], _after(state, ahead, state.picked, to)) for to in state.legal_actions()
            ]
        moves = [
            Move([pond.pick_id + square, to], _after(state, ahead, square, to))
            for _, square, to in _ideas(state, ahead, thorough)
        ]
        if thorough or state.swimming <= _FEW_FISH:
            moves.append(Move([pond.pass_id], ahead.odds(state.piles, state.hauls, state.swimming)))
        return moves


def _ideas(state: FishyState, ahead: Prospects, thorough: bool) -> list[_Idea]:
    pond, edge, few = state.pond, ahead.edge, state.swimming <= _FEW_FISH
    landings: list[_Idea] = []
    tows: list[_Idea] = []
    meals: list[_Idea] = []
    for square, pile in enumerate(state.piles):
        if not pile:
            continue
        points = pond.points[pile[-1]]
        worth = ahead.worth(points, state.swimming)
        if state.can_land(square):
            landings.append((points - worth * edge[square], square, pond.land_id))
            if not (thorough or few):
                continue
        reach, feed = pond.reach[state.roll][square], pond.to_id + state.crocodile
        if feed in reach:
            meals.append((-worth * edge[square], square, feed))
        places = sorted([(edge[to - pond.to_id], to) for to in reach if to != feed], reverse=True)
        tows += [
            (worth * (it - edge[square]), square, to) for it, to in places[: 3 if thorough else 1]
        ]
    most_landings, most_tows = _WIDE if thorough else _NARROW
    ideas = sorted(landings, reverse=True)[:most_landings]
    if thorough or few:
        return (
            ideas + sorted(meals, reverse=True)[:_FEW_FISH] + sorted(tows, reverse=True)[:most_tows]
        )
    return ideas + sorted(tows + meals, reverse=True)[:most_tows]


def _after(state: FishyState, ahead: Prospects, square: int, action: int) -> list[float]:
    """The odds once the top fish of a square has been moved. It spares a clone."""
    piles, colour, to = state.piles.copy(), state.piles[square][-1], action - state.pond.to_id
    piles[square] = piles[square][:-1]
    if action != state.pond.land_id and to != state.crocodile:
        piles[to] += (colour,)
        return ahead.odds(piles, state.hauls, state.swimming)
    hauls = state.hauls.copy()
    hauls[
        (state.fisher if action == state.pond.land_id else state.game.players) * KINDS + colour
    ] += 1
    return ahead.odds(piles, hauls, state.swimming - 1)


def _steal(state: FishyState, ahead: Prospects, victim: int) -> Move:
    haul, mean = state.haul(victim), [0.0] * state.game.players
    for colour, count in enumerate(haul):
        if count:
            hauls = state.hauls.copy()
            hauls[victim * KINDS + colour] -= 1
            hauls[state.fisher * KINDS + colour] += 1
            for seat, odds in enumerate(ahead.odds(state.piles, hauls, state.swimming)):
                mean[seat] += odds * count / sum(haul)
    return Move([state.pond.steal_id + victim], mean)
