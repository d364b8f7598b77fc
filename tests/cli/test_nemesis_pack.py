"""A Nemesis pack at the keyboard."""

import pytest

from tests.games.nemesis.packs.installing import swarm  # noqa: F401

pytestmark = pytest.mark.usefixtures("swarm")


def test_a_pack_plays_in_the_terminal(cli):
    ran = cli(
        "play nemesis --seats human -o packs=swarm -o characters=botanist --seed 1", ["explain"]
    )
    assert "wakes as the Botanist" in ran.out
    assert "Mite, Brood Mother" in ran.out
    assert "- Sprayer: Only a blank misses." in ran.out


def test_a_pack_has_house_rules(cli):
    text = cli("rules nemesis -o packs=swarm").out
    assert "\nflare = 6\n" in text
    assert "\nbrood-mother = [4]\n" in text
    assert "creeper =" not in text
