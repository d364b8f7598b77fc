from itertools import count

import pytest
from gymnasium.utils import seeding


@pytest.fixture(autouse=True)
def _with_a_fourth_game(smugglers):
    pass


@pytest.fixture(autouse=True)
def _unseeded_environments_and_spaces_draw_alike_in_every_run(luck, monkeypatch):
    luck("adapters.environment.Random")
    seeded, seeds = seeding.np_random, count(10**6)
    monkeypatch.setattr(
        seeding, "np_random", lambda seed=None: seeded(next(seeds) if seed is None else seed)
    )
