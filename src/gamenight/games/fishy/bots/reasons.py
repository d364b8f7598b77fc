"""Why a move is good, for a hint. Each sentence says only what has been checked on the board."""

from gamenight.core.engine.narrator import counted
from gamenight.games.fishy.bots.estimate import crocodile_arrivals, landing_odds
from gamenight.games.fishy.components import COLOURS, SIDES
from gamenight.games.fishy.rules import FishyState
from gamenight.games.fishy.steps import DOCK, STEAL


def reason(state: FishyState, action: int) -> str:
    """Explains a dock, a steal, a pass, or where the picked fish goes."""
    pond = state.pond
    if state.step == DOCK:
        squares = counted(sum(it > 0 for it in landing_odds(pond, action - pond.dock_id)), "square")
        side = SIDES[action - pond.dock_id]
        return f"From the {side} dock, one good roll can land a fish from {squares}."
    if state.step == STEAL:
        return _steal(state, action - pond.steal_id)
    if action == pond.pass_id:
        return _pass(state)
    if action == pond.land_id:
        return _landing(state)
    if action - pond.to_id == state.crocodile:
        return _meal(state, action)
    return _tow(state, action - pond.to_id)


def _steal(state: FishyState, victim: int) -> str:
    victims, rival = state.victims(), _rival(state, victim).capitalize()
    if len(victims) == 1:
        return f"{rival} is the only one who can be robbed."
    if all(state.score(it) < state.score(victim) for it in victims if it != victim):
        return f"{rival} has the most points of those you can rob, and loses what you gain."
    average = round(state.score(victim) / sum(state.haul(victim)), 1)
    points = "point" if average == 1 else "points"
    return f"{rival} has fish that are worth {average:g} {points} on average."


def _pass(state: FishyState) -> str:
    if state.fish_left == 1:
        picked = state.clone()
        picked.apply_action(picked.legal_actions()[0])
        if picked.can_land(picked.picked) and not _wins(picked, state.pond.land_id):
            return "Landing the last fish would end the game with you behind, so wait."
    return "No tow would help you more than leaving the fish where they are."


def _landing(state: FishyState) -> str:
    lead, points = f"Landing {_fish(state)}", _points(state)
    if _wins(state, state.pond.land_id):
        return f"{lead} wins the game."
    if state.fish_left > 1 and crocodile_arrivals(state.pond, state.crocodile)[0][state.picked]:
        return f"{lead} scores {points}, before the crocodile next to it can eat it."
    rival = _nearest_rival(state)
    if state.fish_left > 1 and landing_odds(state.pond, state.docks[rival])[state.picked]:
        return f"{lead} scores {points}, and {_rival(state, rival)} could land it if you left it."
    return f"{lead} scores {points}."


def _meal(state: FishyState, action: int) -> str:
    lead = f"Feeding {_fish(state)} to the crocodile"
    if _wins(state, action):
        return f"{lead} ends the game while you are on top."
    return f"{lead} keeps its {_points(state)} from {_rival(state, _nearest_rival(state))}."


def _tow(state: FishyState, to: int) -> str:
    pond, start, rival = state.pond, state.picked, _nearest_rival(state)
    lead, mine = f"Towing {_fish(state)} to {pond.grid.names[to]}", state.docks[state.player]
    danger, theirs = crocodile_arrivals(pond, state.crocodile)[0], state.docks[rival]
    gains = []
    if state.piles[to] and pond.points[state.piles[to][-1]] > pond.points[state.piles[start][-1]]:
        gains.append(f"covers the {COLOURS[state.piles[to][-1]]} fish there")
    if landing_odds(pond, theirs)[start] and not landing_odds(pond, theirs)[to]:
        gains.append(f"puts it out of reach of {_rival(state, rival)}")
    elif pond.steps_to_dock(to, theirs) > pond.steps_to_dock(start, theirs):
        gains.append(f"takes it farther from {_rival(state, rival)}")
    if (steps := pond.steps_to_dock(to, mine)) < pond.steps_to_dock(start, mine):
        near = (
            f"within {counted(steps, 'step')} of" if landing_odds(pond, mine)[to] else "nearer to"
        )
        gains.append(f"brings it {near} your dock")
    if danger[start] and not danger[to]:
        gains.append("keeps it safe from the crocodile's next move")
    if danger[to] and not danger[start]:
        gains.append("puts it where the crocodile may eat it")
    if len(state.piles[start]) > 1:
        gains.append(f"frees the {COLOURS[state.piles[start][-2]]} fish beneath it")
    if state.piles[to] and not gains:
        gains.append(f"covers the {COLOURS[state.piles[to][-1]]} fish there")
    return f"{lead} {' and '.join(gains[:2]) or 'keeps it in the pond for a later turn'}."


def _wins(state: FishyState, action: int) -> bool:
    after = state.clone()
    after.apply_action(action)
    return after.returns()[state.player] > 0


def _nearest_rival(state: FishyState) -> int:
    rivals = [seat for seat in range(state.game.players) if seat != state.player]
    return min(rivals, key=lambda seat: state.pond.steps_to_dock(state.picked, state.docks[seat]))


def _rival(state: FishyState, seat: int) -> str:
    """A bot does not know the players' names."""
    if state.game.players == 2:
        return "your rival"
    return f"the player at the {SIDES[state.docks[seat]]} dock"


def _fish(state: FishyState) -> str:
    square = state.picked
    return f"the {COLOURS[state.piles[square][-1]]} fish on {state.pond.grid.names[square]}"


def _points(state: FishyState) -> str:
    return counted(state.pond.points[state.piles[state.picked][-1]], "point")
