"""Every game as a PettingZoo AEC environment. See docs/researchers/ai.md."""

from operator import index
from random import Random
from typing import Any, SupportsIndex

from gamenight.core.extras import require_extra

# ruff: noqa: E402
require_extra("rl", "The PettingZoo adapter", "pettingzoo", "gymnasium", "numpy")

import pettingzoo
from gymnasium import spaces
from numpy import frombuffer
from numpy.typing import NDArray
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from gamenight.adapters.environment import BYTE, FLAG, RENDER_MODES, Environment, versioned_id
from gamenight.core import registry
from gamenight.core.definition.observation import advance
from gamenight.core.engine.state import TERMINAL
from gamenight.core.errors import unknown

__all__ = ["env", "raw_env"]

Observation = dict[str, NDArray[Any]]


def env(name: str, **settings: Any) -> pettingzoo.AECEnv[str, Observation, Any]:
    """As `raw_env`, inside PettingZoo's check that it is reset before use."""
    return OrderEnforcingWrapper(raw_env(name, **settings))


class raw_env(Environment, pettingzoo.AECEnv[str, Observation, Any]):  # noqa: N801
    """Takes `render_mode`, `shaped`, `auto_pay` and the options of `gamenight.load`.

    Every agent stays until the game ends, since even the dead may play on, or win.
    """

    def __init__(self, name: str, **settings: Any) -> None:
        super().__init__(name, **settings)
        self.metadata = {
            "name": f"gamenight_{name}_v{self._observer.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        actions = len(self.action_labels)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=self._observation_box(),
                action_mask=spaces.Box(0, 1, (actions,), FLAG.type),
            )
            for agent in self._seats
        }
        self._parts: dict[str, dict[str, float]] = {}  # each agent's cumulative reward, by part
        # If so, a step in the middle of a game has nothing to report.
        self._quiet = not self._rewards.shaped and self.render_mode != "human"

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        start = self._start_state(options)
        if seed is not None:
            self._dice, self._is_seeded = Random(index(seed)), True
        elif not self._is_seeded:
            self._reseed()  # a forked process has a copy that was never pickled
        self.game_state = start
        self._advance()
        self.agents = self.possible_agents.copy()
        self.infos = {}
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        for agent, seat in self._seats.items():
            self._rewards.start(start, seat)
            self._parts[agent] = self._rewards.nothing()
        self._report()

    def step(self, action: SupportsIndex | None) -> None:
        """An illegal action raises IllegalAction, and changes nothing."""
        state = self.game_state
        if state.actor == TERMINAL:
            self._was_dead_step(action)
            return
        actor = advance(state, action, self._dice)  # type: ignore[arg-type]  # it refuses None
        if self._auto_pay:
            self._advance()
            actor = state.actor
        if self._quiet and actor != TERMINAL:
            self.agent_selection = self.possible_agents[actor]
            return
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._parts[self.agent_selection] = self._rewards.nothing()
        self._report()

    def observe(self, agent: str) -> Observation:
        try:
            seat = self._seats[agent]
        except KeyError:
            raise unknown("agent", agent, self._seats) from None
        observer, state = self._observer, self.game_state
        return {
            "observation": frombuffer(observer.observe(state, seat), BYTE),
            "action_mask": frombuffer(observer.mask(state, seat), FLAG),
        }

    def render(self) -> str | None:
        """What a spectator sees."""
        return self._render(None)

    def close(self) -> None:
        """There is nothing to release."""

    def _report(self) -> None:
        state = self.game_state
        self.agent_selection = self.possible_agents[max(state.actor, 0)]
        terminated, truncated = self._ending()
        self.terminations = dict.fromkeys(self.agents, terminated)
        self.truncations = dict.fromkeys(self.agents, truncated)
        self.rewards = {}
        for agent, seat in self._seats.items():
            earned = self._rewards.collect(state, seat)
            self.rewards[agent] = sum(earned.values())
            parts = {name: it + earned[name] for name, it in self._parts[agent].items()}
            self._parts[agent] = parts
            self.infos[agent] = self._info(parts.copy())
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()


for _name in [game.name for game in registry.playable()]:
    pettingzoo.register("aec", versioned_id(_name), f"{__name__}:env", kwargs={"name": _name})
