"""Trains the Nemo expert's network. docs/bots.md has the commands that made the shipped weights.

It prints the share of games won as it goes, with the dice's luck taken out.
"""

from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from training.nemo import model

_ROUND: Final = 5000  # games


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(description="Train the Nemo expert's network. Needs a C compiler.")
    parser.add_argument("out", type=Path, help="where to write the weights")
    parser.add_argument("--start", type=Path, help="weights to go on from; default: random ones")
    parser.add_argument("--games", type=int, default=240_000)
    parser.add_argument("--rate", type=float, default=8e-4, help="from halfway it falls to nothing")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args(arguments)
    if asked.games < 1 or not 0 < asked.rate <= 0.01:
        parser.error("--games must be at least 1, and --rate above 0 and at most 0.01")
    if asked.out.is_dir() or not asked.out.parent.is_dir():
        parser.error(f"{asked.out} is not a file in a folder that exists")
    with TemporaryDirectory() as folder:
        learner = model.load(Path(folder), asked.seed)
        weights = model.weights(learner)
        if asked.start is None:
            learner.randomise()
        elif asked.start.is_file() and asked.start.stat().st_size == 2 * len(weights):
            weights[:] = [*model.unpack(asked.start.read_bytes())]
        else:
            parser.error(f"{asked.start} does not hold this network's weights")
        for done in range(0, asked.games, _ROUND):
            games = min(_ROUND, asked.games - done)
            won = learner.learn(games, asked.rate * min(1, 2 * (1 - done / asked.games)))
            print(f"{done + games:,} games: wins {won:.2%}", flush=True)
        asked.out.write_bytes(model.pack(list(weights)))


if __name__ == "__main__":
    main()
