"""The bots with the modules."""

import pytest

from gamenight import Match
from tests.games.nemesis.packs.modules.staging import staged
from tests.games.nemesis.story import captain, pilot, scout


def after_one_turn(game, bot):
    """Of seat 0, which is the only one that has not passed."""
    match = Match(game.state.game, [bot, "human"], position=game.state.position(), seed=1)
    match.play_bots()
    return match


@pytest.mark.parametrize("bot", ["casual", "expert"])
@pytest.mark.parametrize("hand", [["rest"], ["rest", "search"], ["rest", "demolition"], 5])
def test_one_who_has_a_card_does_not_end_the_turn_under_a_turret(bot, hand):
    crew = scout(room=6, hand=hand), captain(room=19, passed=True)
    game = staged("turrets", *crew, explored={6: "canteen"}, turrets={6: "target-all"})
    assert not any("from the turret" in it for it in after_one_turn(game, bot).log(0))


@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_the_pilot_does_not_look_again_at_coordinates_that_she_knows(bot):
    known = {"coordinates": "earth-mars-venus-space", "coordinates_seen": [0]}
    game = staged("traits", pilot(room=1), captain(room=19, passed=True), **known)
    kinds = [it.kind for it in after_one_turn(game, bot).events]
    assert "passes" in kinds
    assert "looks-at-coordinates" not in kinds
