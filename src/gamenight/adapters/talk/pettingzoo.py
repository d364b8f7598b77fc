"""An agent that talks in every seat."""

from typing import Any, SupportsIndex

from gamenight.adapters import pettingzoo as silent  # first: it checks the extra

# isort: split
import pettingzoo
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from gamenight.adapters.talk.environment import TalkEnvironment, games_with_talk, talk_id
from gamenight.adapters.talk.observer import TalkObserver
from gamenight.core.errors import unknown
from gamenight.core.players.seats import HUMAN

__all__ = ["env", "raw_env"]


def env(name: str, **settings: Any) -> pettingzoo.AECEnv[str, silent.Observation, Any]:
    """As `raw_env`, inside PettingZoo's check that it is reset before use."""
    return OrderEnforcingWrapper(raw_env(name, **settings))


class raw_env(silent.raw_env, TalkEnvironment):  # noqa: N801
    """An agent is selected to speak as well as to move."""

    _observer: TalkObserver

    def __init__(self, name: str, **settings: Any) -> None:
        super().__init__(name, **settings)
        self.metadata["name"] = f"gamenight_{name}_talk_v{self._observer.plain.version}"

    def step(self, action: SupportsIndex | None) -> None:
        """An illegal action raises IllegalAction, and changes nothing."""
        if self.game_state.is_terminal():
            self._was_dead_step(action)
            return
        self._act(action)  # type: ignore[arg-type]  # it refuses None in plain words
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._parts[self.agent_selection] = self._rewards.nothing()
        self._report()

    def observe(self, agent: str) -> silent.Observation:
        if (seat := self._seats.get(agent)) is None:
            raise unknown("agent", agent, self._seats)
        return {"observation": self._observation(seat), "action_mask": self._mask(seat)}

    def _advance(self) -> None:
        """Only a reset comes here."""
        self._begin([HUMAN] * self.game.players)

    def _report(self) -> None:
        super()._report()
        self.agent_selection = self.possible_agents[max(self._actor(), 0)]


for _name in games_with_talk():
    pettingzoo.register("aec", talk_id(_name), f"{__name__}:env", kwargs={"name": _name})
