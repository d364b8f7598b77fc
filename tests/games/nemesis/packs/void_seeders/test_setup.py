"""Set-up (V1), and what a position or a house rule must get right."""

from fractions import Fraction

import pytest

import gamenight
from gamenight import GamenightError
from tests.games.nemesis.packs.void_seeders.void import (
    SPECIES,
    levels,
    share,
    void,
)
from tests.games.nemesis.story import pilot, scout

# V1


def test_there_is_no_slime_room_and_no_slime_or_silence_token():
    game = void(scout()).do("move", "room 6")
    assert (len(game.legal()), "tile slime-room" in game.legal()) == (8, False)
    effects = {it.split()[1][:-2] for it in game.play("tile cabins").legal()}
    assert effects == {"danger", "door", "fire", "lair", "malfunction"}
    assert share(game.odds(), "lair") == Fraction(3, 19)


def test_the_summary_edition_has_more_tokens_than_places_but_deals_all_three_lairs():
    summary = {"edition": "summary"}
    game = void(scout(), options=summary).do("move", "room 6", "tile cabins")
    assert share(game.odds(), "lair") == Fraction(3, 19)
    assert share(game.odds(), "fire") == Fraction(16, 19) * Fraction(3, 24)

    rooms = [it for it in game.state.ship.rooms if it not in (1, 11, 6, 20, 21)]
    others = [game.state.names.explorations[it] for it in game.state.rules.exploration_tokens]
    tokens = dict(zip(rooms, [it for it in others if it != "lair-2"], strict=False))
    last = void(scout(), options=summary, tokens=tokens).do("move", "room 6", "tile cabins")
    assert last.legal() == ["exploration lair-2"]
    with pytest.raises(GamenightError, match="always dealt is missing"):
        void(scout(), options=summary, tokens=tokens | {6: "door-3"})


def test_an_engines_token_is_resolved_by_the_first_to_enter_and_gives_no_items():
    game = void(scout(room=18), pilot(room=18), explored={18: "armory"})
    assert 20 in game["explored"]
    game.do("move", "room 20", "exploration fire-2", "noise silence", "pass")
    assert (game["fire"], game["counters"]) == ([20], {"18": 2})
    assert game.do("move", "room 20").next_step == "round"


def test_whatever_looks_at_a_tile_and_its_token_can_look_at_an_engines():
    game = void(scout(items=["recon-drone"]), pilot(hand=["knowledge-of-the-ship"]))
    game.do("use recon-drone", "room 20", "exploration lair-2", "pass")
    assert [game.state.view(it)["tokens"] for it in (0, 1)] == [{"20": "lair-2"}, {}]
    assert "room 20" not in game.play("play knowledge-of-the-ship", "way look-at-tile").legal()


def test_the_twin_corridor_to_an_engine_matters_until_its_token_is_up():
    game = void(scout(room=17), explored={17: "armory"}, options={"board": "alternative"})
    assert game.play("move", "room 18").legal() == ["through 17-18a", "through 17-18b"]
    game.do("through 17-18b", "exploration door-1", "noise silence")
    assert game["closed"] == ["17-18b"]


@pytest.mark.parametrize("board", ["basic", "alternative"])
def test_either_board_starts_with_five_eggs_nineteen_tokens_and_a_sane_crew(board):
    game = void(scout(), pilot(), options={"board": board})
    assert (game["nest_eggs"], levels(game), game["weaknesses"]) == (5, [1, 1], {})
    assert sum(game.state.has_token(it) for it in game.state.ship.rooms) == 19


def test_nobody_can_play_the_seeders():
    with pytest.raises(GamenightError, match="intruder_player cannot be used with the Void"):
        gamenight.load("nemesis", intruder_player=True, **SPECIES)


# Positions


@pytest.mark.parametrize(
    ("board", "ship", "complaint"),
    [
        ({"insanity": 0}, {}, "insanity must be a number from 1 to 5"),
        ({"token_removed": True}, {}, "The bag must hold the insanity token"),
        ({"removed": ["rest"]}, {}, "It has 2 of the card rest"),
        ({}, {"intruders": {"despoiler": (1, 1)}}, "never has injuries"),
        ({}, {"intruders": {"lair-1": 1, "lair-2": 2}, "lairs_destroyed": 2}, "only three Lairs"),
        ({}, {"lairs_destroyed": 3}, "sets queen_killed"),
        ({}, {"panic_discards": ["pyromaniac"] * 2}, "a panic too many"),
        ({}, {"weaknesses": {"corpse": "determination"}}, "corpse"),
    ],
)
def test_a_position_that_breaks_the_packs_rules_is_refused(board, ship, complaint):
    with pytest.raises(GamenightError, match=complaint):
        void(scout(**board), **ship)


def test_house_rules_need_a_token_for_each_engine_too():
    with pytest.raises(GamenightError, match="needs 19 tokens or more, and has 18"):
        gamenight.load("nemesis", rules={"exploration": {"fire": [1]}}, **SPECIES)
