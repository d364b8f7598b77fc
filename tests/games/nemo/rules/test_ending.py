"""P11: reaching HOME."""

import pytest

from tests.games.nemo.sewer import NEW_TURN, new_game, sewer


@pytest.mark.parametrize("move", [2, 3, 4])
def test_p11_reaching_home_wins_at_once_with_steps_to_spare_or_not(move):
    game = sewer(pawns="d9 c9 e10", turn=1).roll(0, move).play("swim d10")
    assert (game.asked, game.offered) == ("nobody", set())
    assert game.outcome == ([2], [0, 1, 0], "reached home")
    assert game.state.returns() == [0.0, 1.0, 0.0]


def test_p11_the_ocean_is_not_home():
    game = sewer(pawns="c8 c1").roll(0, 4).play("swim c10")
    assert (game.step, game.state.outcome()) == (NEW_TURN, None)


def test_p11_a_whole_game():
    game = new_game().play("start c1", "start g1", *["draw straight"] * 6)
    game.roll(2, 4).play("tile NS", "at c4", "tile NS", "at c5", "draw cross", "draw straight")
    game.play("swim c5").roll("X", 1).play("remove c4", "swim g2")
    game.roll(2, 2).play("tile NS", "at c6", "tile NS", "at c7", "draw tee", "draw tee", "swim c7")
    game.roll(0, 0)
    game.roll(1, 4).play("tile NESW", "at c8", "draw bend", "swim d10")
    assert game.outcome == ([1], [1, 0], "reached home")
