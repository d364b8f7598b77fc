"""Train a Fishy Tactics agent with NumPy alone, and compare it with random play.

    python examples/train_fishy.py [GAMES]

The policy is a softmax over the legal actions, linear in the observation, and learns by REINFORCE.
It needs the extra `rl`.
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamenight.adapters.gymnasium import env

GAMES = 3000
TEST_GAMES = 300
BATCH = 10  # games for each update
RATE = 0.03
DISCOUNT = 0.7  # a catch is mostly owed to the last few moves

Array = NDArray[Any]
rng = np.random.default_rng(0)


def play(table: Any, weights: Array) -> tuple[Array, Array, Array, bool]:
    """One game: each step's features, log-probability gradient and return; and whether it won."""
    features, slopes, returns = [], [], []
    observation, info = table.reset(seed=int(rng.integers(2**32)))
    while "outcome" not in info:
        features.append(np.log1p(observation, dtype=np.float32))
        # Gumbel noise turns an argmax into a draw from the softmax.
        logits = np.where(table.action_masks(), features[-1] @ weights, -np.inf)
        action = np.argmax(logits + rng.gumbel(size=len(logits)))
        odds = np.exp(logits - logits.max())
        slopes.append((np.arange(len(odds)) == action) - odds / odds.sum())
        observation, reward, _, _, info = table.step(action)
        returns.append(reward)
    for step in reversed(range(len(returns) - 1)):
        returns[step] += DISCOUNT * returns[step + 1]
    won = table.seat in info["outcome"]["winners"]
    return np.array(features), np.array(slopes), np.array(returns), won


def train(weights: Array, games: int) -> None:
    # Points pay as they are landed, which is far easier to learn from than the win.
    table = env("fishy", opponents="random", seat=None, shaped={"win": 0})
    spread = np.zeros_like(weights)  # RMSProp's running mean of squares
    for _ in range(games // BATCH):
        batch = [play(table, weights) for _ in range(BATCH)]
        features, slopes, returns = (
            np.concatenate([game[at] for game in batch]) for at in range(3)
        )
        advantages = (returns - returns.mean()) / (returns.std() + 1e-8)
        gradient = features.T @ (slopes * advantages[:, None])
        spread += 0.1 * (gradient**2 - spread)
        weights += RATE * gradient / (np.sqrt(spread) + 1)


def report(who: str, weights: Array, opponent: str) -> None:
    table = env("fishy", opponents=opponent, seat=None)
    wins = sum(play(table, weights)[3] for _ in range(TEST_GAMES))
    print(f"{who} wins {wins} of {TEST_GAMES} games against the {opponent} bot.")


def main(games: int = GAMES) -> None:
    table: Any = env("fishy")
    # With no weights, the policy is random play.
    weights = np.zeros((len(table.observation_labels), len(table.action_labels)), np.float32)
    report("Random play", weights, "random")
    train(weights, games)
    for opponent in ("random", "casual"):
        report(f"After {games} games of training, the agent", weights, opponent)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
