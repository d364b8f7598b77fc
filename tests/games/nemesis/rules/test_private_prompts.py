"""12.3: a prompt with one option is taken unasked, unless the haste would tell a secret."""

from tests.games.nemesis.cards.acting import haunted
from tests.games.nemesis.scenes import scenes
from tests.games.nemesis.story import Story, aboard, covers, scout

pytestmark = covers("12.3", "14")
# Their options come from a hand, an inventory or cards just drawn.
PRIVATE = {
    "round",
    "pay",
    "interrupt",
    "defend",
    "offer-scanner",
    "discard-action-card",
    "keep-item",
}
SOMETIMES = {"declare", "choose-attack"}


def is_private(game):
    return game.state.is_private_prompt(game.asked[0])


def test_a_prompt_is_private_if_only_its_player_can_count_the_options():
    met = set()
    for state, script in scenes():
        game = Story(state)
        for text in script:
            while game.state.is_chance_node() and text not in game.legal():
                game._take(game.legal()[-1])
            if game.asked and game.next_step not in SOMETIMES:
                met.add(game.next_step)
                assert is_private(game) == (game.next_step in PRIVATE), game.next_step
            game._take(text)
    assert met > PRIVATE


def test_targets_are_private_where_they_may_rest_on_an_inventory():
    hero = scout(room=1, items=["chemicals", "medkit", "red-energy-charge"])
    for verb in ("craft", "activate", "use red-energy-charge"):
        assert is_private(aboard(hero).do(verb))
    assert not is_private(aboard(hero).do("move"))


def test_the_intruder_players_targets_are_public_but_not_a_choice_of_cards():
    steps = ["way attack", "intruder adult-1", "player 1", "attack bite-4"]
    game = haunted("pursuit-1", intruders={"adult-1": 11}).do("intrude pursuit-1")
    assert not is_private(game)
    assert is_private(game.do(*steps, "attack bite-4"))
    game = haunted("planning-4", intruders={"adult-1": 11}).do("intrude planning-4", *steps)
    assert not is_private(game)
