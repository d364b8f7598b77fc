import pytest

from tests.games.nemesis.cards.acting import AROUND_11, act, all_pass, each, fork, harm, take
from tests.games.nemesis.story import aboard, pilot, scout, soldier

KINDS = {"C": "creeper-1", "A": "adult-1", "B": "breeder-1", "Q": "queen"}
# Card, endurance (None is the retreat arrow), and the kinds that it hits for
CARDS = each(
    "attack",
    *[(f"scratch-{it}", it, "CABQ") for it in (2, 3, 5, 6)],
    *[(f"claw-{it or 'r'}", it, "ABQ") for it in (3, 4, 5, None)],
    *[(f"bite-{it or 'r'}", it, "ABQ") for it in (4, 6, None)],
    *[(f"tail-{it}", it, "Q") for it in (2, 5)],
    *[(f"frenzy-{it}", it, "BQ") for it in (3, 4)],
    *[(f"transformation-{it}", it, "C") for it in (4, 5)],
    ("slime-5", 5, "CABQ"),
    ("summoning-3", 3, "CQ"),
)
UNHURT = (0, [], 0)


def attacked(card, intruder, *crew, **ship):
    """In the Event Phase, with one more character safely away."""
    game = aboard(*crew, soldier(room=1), intruders={intruder: 11}, **ship)
    return all_pass(game).play(f"attack {card}")


@pytest.fixture(scope="module")
def about_to_strike():
    return {
        kind: all_pass(aboard(scout(), intruders={intruder: 11}))
        for kind, intruder in KINDS.items()
    }


@pytest.mark.parametrize(("card", "endurance", "kinds"), CARDS)
def test_a_card_does_something_only_for_its_kinds(card, endurance, kinds, about_to_strike):
    hit_for = ""
    for kind, before in about_to_strike.items():
        game = take(fork(before), f"attack {card}")
        assert game["decks"]["attacks"]["discards"] == [card]
        if (harm(game), game["lairs"], game.next_step) != (UNHURT, before["lairs"], "event"):
            hit_for += kind
    assert hit_for == kinds


@pytest.mark.parametrize(("card", "endurance", "kinds"), CARDS)
def test_endurance(card, endurance, kinds):
    def shot(injuries):
        game = aboard(scout(), intruders={"adult-1": (11, injuries - 1)})
        return game.play(
            "shoot", "item rifle", "intruder adult-1", "pay search", "combat hit", f"attack {card}"
        )

    if endurance is None:
        assert shot(9).play("event damage")["lairs"] == {"adult-1": 6}
    else:
        assert (shot(endurance - 1)["lairs"], shot(endurance)["lairs"]) == ({"adult-1": 11}, {})


@pytest.mark.parametrize(
    ("card", "light"),
    [
        *[(f"scratch-{it}", 1) for it in "2356"],
        *[(f"claw-{it}", 2) for it in "345r"],
        ("slime-5", 0),
    ],
)
def test_cards_that_contaminate(card, light):
    game = attacked(card, "adult-1", scout())
    assert (harm(game), game.board()["slimed"]) == ((light, [], 1), card == "slime-5")


@pytest.mark.parametrize(
    ("card", "fatal_at"),
    [
        ("bite-4", 2),
        ("bite-6", 2),
        ("bite-r", 2),
        ("tail-2", 1),
        ("tail-5", 1),
        ("frenzy-3", 2),
        ("frenzy-4", 2),
    ],
)
def test_cards_that_wound_seriously_or_kill_counting_dressed_wounds(card, fatal_at):
    game = attacked(card, "queen", scout(dressed=["body"] * (fatal_at - 1))).play("serious leg")
    assert (game.board()["status"], harm(game)) == ("awake", (0, ["leg"], 0))
    game = attacked(card, "queen", scout(dressed=["body"] * fatal_at))
    assert (game.board()["status"], game.next_step) == ("dead", "event")


@pytest.mark.parametrize(
    ("card", "second"), [("frenzy-3", "dead"), ("frenzy-4", "dead"), ("bite-4", "awake")]
)
def test_only_frenzy_strikes_everyone_in_the_room(card, second):
    crew = scout(hand=1), pilot(wounds=["body"], dressed=["leg"])
    game = attacked(card, "breeder-1", *crew).play("serious leg")
    assert [it["status"] for it in game["crew"]] == ["awake", second, "awake"]
    assert (harm(game, 0), harm(game, 2), game.next_step) == ((0, ["leg"], 0), UNHURT, "event")


@pytest.mark.parametrize("card", ["transformation-4", "transformation-5"])
def test_transformation_makes_an_uninjured_breeder(card):
    game = aboard(scout(hand=["contamination"]), intruders={"creeper-1": (11, 2)})
    all_pass(game).play(f"attack {card}")
    assert (game["lairs"], game["injuries"], game.next_step) == ({"breeder-1": 11}, {}, "event")


def test_the_new_breeder_surprises_an_empty_hand():
    game = attacked("transformation-4", "creeper-1", scout(hand=0)).play("attack claw-3")
    last = game.told("attacks")[-1]
    assert (last["intruder"], last["surprise"], harm(game)) == ("breeder-1", True, (2, [], 1))


def test_transformation_needs_a_free_miniature():
    intruders = {"creeper-1": 11, "breeder-1": 3, "breeder-2": 3}
    game = all_pass(aboard(scout(hand=0), intruders=intruders)).play("attack transformation-4")
    assert (game["lairs"], game.next_step) == (intruders, "event")


def test_summoning_brings_an_intruder_that_does_not_attack_yet():
    game = attacked("summoning-3", "creeper-1", scout(hand=0), noise=["6-11", "1-3"])
    game.play("token adult-4")
    assert (game.intruders(11), game["noise"]) == (["adult-1", "creeper-1"], ["1-3"])
    assert (harm(game), game.next_step) == (UNHURT, "event")


def test_summoning_the_blank_fills_the_corridors():
    game = attacked("summoning-3", "queen", scout()).play("token blank")
    assert (game.intruders(11), game["noise"]) == (["queen"], AROUND_11)


def test_one_summoned_during_an_escape_lets_the_mover_go():
    game = aboard(scout(hand=1), intruders={"queen": 11}, explored={6: "canteen"})
    act(game, "move", "room 6").play("attack summoning-3", "token adult-4")
    assert (game.board()["room"], game.intruders(11)) == (6, ["queen", "adult-1"])
    assert game.next_step == "noise"
