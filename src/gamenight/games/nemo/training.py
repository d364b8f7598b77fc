"""Games for `gamenight train nemo`, in which the expert's network learns to beat casual."""

import json
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Final

from gamenight.bots.coach import Coach, Episode, NetworkSpec, Position
from gamenight.bots.value_network import ValueNetwork
from gamenight.core.chance import PairedDice
from gamenight.core.jsontypes import Json
from gamenight.games.nemo.bots.heuristic import Casual
from gamenight.games.nemo.bots.value_net.features import ROWS, Encoder
from gamenight.games.nemo.bots.value_net.network import FILE
from gamenight.games.nemo.bots.value_net.plans import Planner
from gamenight.games.nemo.game import Nemo
from gamenight.games.nemo.rules import NemoState
from gamenight.games.nemo.state import KINDS
from gamenight.games.nemo.steps import DRAW, START, TILE_DIE

_GAME: Final = Nemo({"players": 2, "max_turns": 120}, {})
_STRAYING: Final = 0.15  # the share of turns in which it may try a plan that it does not think best
_DARING: Final = 0.12  # by how much chance such a plan may trail


class _Practice:
    """One game from any two STARTs. The learner is the expert without its look at the reply.

    With no network, casual plays the learner's turns, since random ones would never win.
    """

    def __init__(self, network: ValueNetwork | None, seed: int) -> None:
        self.network = network
        self.seat = seed % 2
        self.rng = Random(seed)
        self.dice = PairedDice(seed)
        self.state = _GAME.new_initial_state()
        self.lines: list[list[Position]] = [[]]
        self.steps: list[int] = []  # the rest of the learner's turn
        self.drawn: list[int] = []  # since that turn began, as places in `hands`

    def play(self) -> Episode:
        state, casual = self.state, Casual(self.rng)
        while not state.is_terminal():
            if state.step == TILE_DIE:
                self._note(state)
            if roll := self.dice.next_step(state, []):
                action = roll[1]
            elif self.network and state.player == self.seat and state.step != START:
                self.steps = self.steps or self._plan(self.network)
                action = self.steps.pop(0)
            else:
                action = casual.choose(state.perspective(state.player))
            if state.step == DRAW:
                self.drawn.append(state.player * KINDS + action - state.board.draw_id)
            state.apply_action(action)
        won = state.returns()[self.seat]
        self.lines[-1].append(Position(result=won))
        return Episode(won, self.lines, [])

    def _note(self, state: NemoState) -> None:
        """The network is asked about plans, so it never sees the tiles that they go on to draw."""
        foreseen, is_rival_next = state.clone(), state.player != self.seat
        for place in self.drawn:
            foreseen.hands[place] -= 1
        here, there = state.pawns[self.seat], state.pawns[1 - self.seat]
        inputs = Encoder(foreseen, []).features(self.seat, here, there, is_rival_next)
        self.lines[-1].append(Position(str(int(is_rival_next)), inputs=inputs))
        if not is_rival_next:
            self.drawn = []

    def _plan(self, network: ValueNetwork) -> list[int]:
        plans = Planner(network).plans(self.state)
        plan = best = max(plans, key=lambda it: it.worth)
        if self.rng.random() < _STRAYING:
            plan = max(plans, key=lambda it: it.worth + _DARING * self.rng.random())
        if plan is not best:
            # What comes of a worse plan says nothing about the positions before it.
            self.lines[-1].append(Position(result=best.worth))
            self.lines.append([])
        return list(plan.steps)


@lru_cache(maxsize=1)
def _network(text: str) -> ValueNetwork:
    return ValueNetwork(json.loads(text))


class NemoCoach(Coach):
    file = Path(__file__).parent / FILE
    learns = True
    # Were waiting free, the expert would stand in a rival's only way for ever.
    network = NetworkSpec(shape=(ROWS, 64, 32), heads=2, discount=0.997)

    def tunable(self, fitted: Json) -> dict[str, float]:
        return {}

    def practise(self, fitted: Json, seed: int) -> Episode:
        network = _network(json.dumps(fitted["network"])) if "network" in fitted else None
        return _Practice(network, seed).play()


COACH: Final = NemoCoach()
