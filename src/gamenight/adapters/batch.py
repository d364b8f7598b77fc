"""Several Gymnasium environments that step together, in one process."""

from collections.abc import Callable, Sequence
from operator import index
from typing import Any, SupportsFloat

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from numpy.typing import NDArray

from gamenight.adapters.environment import FLAG
from gamenight.core.errors import IllegalAction, quote
from gamenight.core.jsontypes import Json

Array = NDArray[Any]


class Batch(SyncVectorEnv):
    """Gives what Gymnasium's own loop gives, but writes each game into a row of arrays it keeps."""

    def __init__(
        self,
        makers: Sequence[Callable[[], gymnasium.Env[Any, Any]]],
        copy: bool,
        autoreset_mode: AutoresetMode,
    ) -> None:
        super().__init__(makers, copy=copy, autoreset_mode=autoreset_mode)
        self._masks = np.zeros((self.num_envs, len(self.get_attr("action_labels")[0])), FLAG)

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, Json]:
        chosen = self._checked(actions)
        resets_now = self.autoreset_mode == AutoresetMode.SAME_STEP
        were_over = [False] * self.num_envs if resets_now else self._autoreset_envs.tolist()
        observations, masks = self._observations, self._masks
        rewards, terminations, truncations, illegal = [], [], [], []
        infos: Json = {}
        reward: SupportsFloat
        for at, env in enumerate(self.envs):
            if were_over[at]:
                (observation, info), reward, terminated, truncated = env.reset(), 0.0, False, False
            else:
                observation, reward, terminated, truncated, info = env.step(chosen[at])
            if resets_now and (terminated or truncated):
                self._add_info(infos, {"final_obs": observation, "final_info": info}, at)
                observation, info = env.reset()
            observations[at] = self._env_obs[at] = observation
            masks[at] = info.pop("action_mask")
            illegal.append(info.pop("illegal_action"))
            rewards.append(reward)
            terminations.append(terminated)
            truncations.append(truncated)
            if info:
                self._add_info(infos, info, at)
        if self.copy:
            observations, masks = observations.copy(), masks.copy()
        for key, batch in ("action_mask", masks), ("illegal_action", np.array(illegal)):
            infos[key], infos[f"_{key}"] = batch, np.ones(self.num_envs, np.bool_)
        ends = np.array(terminations), np.array(truncations)
        self._autoreset_envs = ends[0] | ends[1]
        return observations, np.array(rewards, np.float64), *ends, infos

    def action_masks(self) -> NDArray[np.bool_]:
        return np.stack(self.call("action_masks"))

    def _checked(self, actions: Any) -> list[int]:
        """A batch is refused before any of its games has moved."""
        if self.autoreset_mode == AutoresetMode.DISABLED and self._autoreset_envs.any():
            raise gymnasium.error.ResetNeeded("A game has ended; reset it with a reset_mask first.")
        try:
            chosen = [index(it) for it in actions]
        except TypeError:
            chosen = []
        if len(chosen) != self.num_envs:
            raise IllegalAction(
                f"A batch of actions is {self.num_envs} integers, not {quote(actions)}."
            )
        return chosen
