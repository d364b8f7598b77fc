import pytest

from tests.games.nemesis.cards.acting import (
    choices,
    each,
    harm,
    haunted,
)
from tests.games.nemesis.story import (
    covers,
    scout,
)

# Card, the exits that it moves by, and the attack cards that it draws
CARDS = each(
    "intruder-card",
    ("pursuit-1", [1], 2),
    ("pursuit-2", [2], 2),
    ("pursuit-3", [3], 2),
    ("pursuit-any", [1, 2, 3, 4], 3),
    ("coordinated-hunt-3", [3], 1),
    ("coordinated-hunt-4", [4], 1),
    ("planning-4", [4], 1),
    ("planning-any", [1, 2, 3, 4], 1),
    ("metamorphosis-1", [1], 1),
    ("self-healing-2", [2], 1),
)


def effect(card, *steps, **ship):
    return haunted(card, **ship).play(f"intrude {card}", "way effect", *steps)


def has_no_effect(card, **ship):
    return "way effect" not in choices(haunted(card, **ship), f"intrude {card}")


@pytest.mark.parametrize(("card", "exits", "drawn"), CARDS)
def test_a_card_moves_one_intruder_by_its_exit(card, exits, drawn):
    game = haunted(card, intruders={"adult-1": 11, "adult-2": 11})
    game.play(f"intrude {card}", "way move", "intruder adult-2")
    assert game.legal() == [f"exit {it}" for it in exits]
    game.play(f"exit {exits[-1]}")
    assert game["lairs"] == {"adult-1": 11, "adult-2": (15, 6, 8, 14)[exits[-1] - 1]}
    assert (game["decks"]["intruder"]["discards"], game["go"]) == ([card], 0)


@pytest.mark.parametrize(("card", "exits", "drawn"), CARDS)
def test_a_card_attacks_with_the_best_of_its_draws(card, exits, drawn):
    game = haunted(card, intruders={"adult-1": 11, "adult-2": 7})
    assert choices(game, f"intrude {card}", "way attack") == {"intruder adult-1"}
    spare = ["tail-2", "bite-6"][: drawn - 1]
    game.play(f"intrude {card}", "way attack", "intruder adult-1", "player 1")
    game.play(*[f"attack {it}" for it in ["claw-3", *spare]])
    game.play(*[f"put-under {it}" for it in spare[:-1]], "resolve claw-3")
    deck = game["decks"]["attacks"]
    assert (harm(game), deck["discards"]) == ((2, [], 1), ["claw-3"])
    assert [it for it, _ in deck["under"]] == spare


@pytest.mark.parametrize("card", ["pursuit-1", "pursuit-2", "pursuit-3", "pursuit-any"])
def test_pursuit_makes_a_chosen_character_roll_noise(card):
    game = effect(card)
    assert game.legal() == ["player 1", "player 2"]
    assert game.play("player 2", "noise 3")["noise"] == ["1-2"]


@pytest.mark.parametrize("card", ["coordinated-hunt-3", "coordinated-hunt-4"])
def test_coordinated_hunt_moves_only_adults_next_to_their_prey(card):
    others = {"queen": 6, "adult-3": 17}
    game = effect(card, intruders={"adult-1": 6, "adult-2": 3, **others})
    assert game["lairs"] == {"adult-1": 11, "adult-2": 1, **others}
    assert has_no_effect(card, intruders=others)


@pytest.mark.parametrize("card", ["planning-4", "planning-any"])
def test_planning_resolves_one_of_three_events(card):
    events = ["lurking", "flammable-compounds", "malfunction"]
    game = effect(card, *[f"event {it}" for it in events], intruders={"queen": 6})
    assert set(game.legal()) == {f"resolve {it}" for it in events}
    game.play("resolve flammable-compounds")
    assert (game["lairs"], game["fire"], game["malfunctions"]) == ({"queen": 2}, [11], [])
    assert set(game["decks"]["events"]["discards"]) == set(events)


def test_metamorphosis_is_an_eclosion_that_moves_nobody():
    game = effect("metamorphosis-1", victim=scout(larva=True), intruders={"queen": 6}).until_asked()
    assert (game.board()["status"], game["lairs"]) == ("dead", {"queen": 6, "creeper-1": 11})
    assert len(game.board(1)["discards"]) == 4


def test_self_healing_takes_two_injuries_off_one_intruder():
    intruders = {"queen": (6, 3), "adult-1": (7, 2)}
    game = effect("self-healing-2", "intruder queen", intruders=intruders)
    assert game["injuries"] == {"queen": 1, "adult-1": 2}
    assert has_no_effect("self-healing-2", intruders={"queen": 6})


@covers("13.4")
@pytest.mark.parametrize("buried", ["scratch-2", "summoning-3"])
def test_of_three_attack_cards_any_may_go_under_first(buried):
    game = haunted("pursuit-any", intruders={"adult-1": 11})
    game.do("intrude pursuit-any", "way attack", "intruder adult-1", "player 1")
    game.do(f"attack {buried}", "attack tail-2", "attack tail-5", f"put-under {buried}")
    assert game.legal() == ["resolve tail-2", "resolve tail-5"]
    assert game.do("resolve tail-5")["decks"]["attacks"]["under"] == [
        [buried, [2]],
        ["tail-2", [2]],
    ]
