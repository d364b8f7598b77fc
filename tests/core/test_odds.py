"""A list of outcomes gives the same odds in any order, and however often it is asked."""

from random import Random

import pytest

from gamenight.core.engine.odds import odds, weighed


@pytest.mark.parametrize("weigh", [odds, weighed])
def test_each_outcome_has_its_share_of_the_list(weigh):
    rng = Random(1)
    for _ in range(200):
        drawn = rng.choices(range(700, 704), k=rng.randint(1, 8))
        expected = [(it, drawn.count(it) / len(drawn)) for it in sorted(set(drawn))]
        for outcomes in (drawn, drawn, sorted(drawn), sorted(drawn)):
            found = weigh(outcomes)
            assert found == expected
            found.clear()  # the caller's to change
