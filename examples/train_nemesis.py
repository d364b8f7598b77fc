"""Train a solo Nemesis agent with sb3-contrib's MaskablePPO, save it, and seat it in a match.

    python examples/train_nemesis.py [STEPS]
    gamenight join "LINK" --bot examples.train_nemesis:Policy

It needs the extra `ppo`. The policy is saved in the current folder, and read from there.
"""

import sys
from collections import deque
from pathlib import Path
from time import process_time
from typing import Any

import gymnasium
import numpy as np
from gymnasium.wrappers import TransformObservation
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

import gamenight
from gamenight.adapters.gymnasium import env

FILE = Path("nemesis_ppo.zip")
GAMES_AT_ONCE = 64
ROLLOUT = 64  # steps of each game between updates
ROUND = 10 * ROLLOUT * GAMES_AT_ONCE  # steps between reports
STEPS = 15 * ROUND
DISCOUNT = 0.995


def features(observation: NDArray[np.uint8]) -> NDArray[np.float32]:
    """Counts are brought near the scale of the flags."""
    return np.log1p(observation, dtype=np.float32)


def solo() -> gymnasium.Env[Any, Any]:
    # Random play never wins, so it needs shaped rewards. It learns to pay its own costs, since
    # nothing pays for a bot at a table.
    table = env("nemesis", players=1, shaped=True)
    space = gymnasium.spaces.Box(0, np.log(256), table.observation_space.shape)
    return TransformObservation(table, features, space)


def train(steps: int) -> None:
    tables = make_vec_env(solo, GAMES_AT_ONCE, monitor_kwargs={"info_keywords": ["outcome"]})
    model = MaskablePPO(
        "MlpPolicy",
        VecNormalize(tables, norm_obs=False, gamma=DISCOUNT),  # the rewards are tiny
        n_steps=ROLLOUT,
        batch_size=512,
        n_epochs=3,
        learning_rate=1e-3,
        gamma=DISCOUNT,
        ent_coef=0.01,
        seed=0,
        device="cpu",  # a GPU is slower for a network this small
    )
    while model.num_timesteps < steps:
        model.ep_info_buffer, model.ep_success_buffer = deque(), deque()
        model.learn(min(ROUND, steps - model.num_timesteps), reset_num_timesteps=False)
        model.save(FILE)
        report(model.num_timesteps, list(model.ep_info_buffer))


def report(steps: int, games: list[dict[str, Any]]) -> None:
    """On the training games that have ended since the last report."""
    if len(games) > 1:
        rewards = np.array([game["r"] for game in games])
        error = 1.96 * rewards.std(ddof=1) / np.sqrt(len(games))
        wins = sum(bool(game["outcome"]["winners"]) for game in games)
        print(
            f"{steps:,} steps, {process_time():.0f} CPU-seconds:"
            f" reward {rewards.mean():.3f} ± {error:.3f}, won {wins} of {len(games)}",
            flush=True,
        )


class Policy(gamenight.Bot):
    """The saved policy, for a solo game with the standard rules."""

    model: Any = None

    def choose(self, perspective: gamenight.Perspective) -> int:
        self.model = self.model or MaskablePPO.load(FILE, device="cpu")
        mask = perspective.action_mask().astype(bool)
        action, _ = self.model.predict(features(perspective.observation()), action_masks=mask)
        return int(action)


def main(steps: int = STEPS) -> None:
    train(steps)
    match = gamenight.Match(gamenight.load("nemesis", players=1), [Policy], seed=1)
    match.play_bots()
    print(f"Saved {FILE}. In a match: {match.result()}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
