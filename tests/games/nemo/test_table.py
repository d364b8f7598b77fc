"""What a table is told: sentences, prompts, labels, reasons and aids."""

import pytest

from tests.games.nemo.sewer import new_game, only, sewer
from tests.games.story import complaint


def test_the_log_of_set_up():
    assert new_game().play("start e1", "start a1", *["draw tee"] * 3, "draw bend").log == [
        "Player 1 starts on e1.",
        "Player 2 starts on a1.",
        *["Player 1 draws a tee tile."] * 3,
        "Player 2 draws a bend tile.",
    ]


@pytest.mark.parametrize(
    ("tile_die", "move_die", "words"),
    [
        ("0", 1, "no tiles, and swim up to 1 step"),
        ("1", 0, "lay a tile, and no swimming"),
        ("2", 4, "lay 2 tiles, and swim up to 4 steps"),
        ("X", 2, "remove a tile, and swim up to 2 steps"),
        ("1/X", 3, "lay a tile, remove another, and swim up to 3 steps"),
    ],
)
def test_the_log_of_a_roll(tile_die, move_die, words):
    assert sewer(turn=1).roll(tile_die, move_die).log[0] == f"Player 2 rolls: {words}."


def test_the_log_of_a_full_turn():
    game = sewer(d1="NE NESW").roll("1/X", 3)
    assert game.play("tile NS", "at a3", "draw bend", "remove d1", "swim a4").log[1:] == [
        "Player 1 lays a straight tile on a3.",
        "Player 1 draws a bend tile.",
        "Player 1 removes the cross tile from d1.",
        "Player 1 swims 3 steps to a4.",
    ]
    assert game.told("swim")["path"] == ["a1", "a2", "a3", "a4"]
    assert game.told("roll")["water"] == ["a1", "a2"]
    assert (
        game.told("lay")["water"]
        == game.told("remove")["water"]
        == [*("a1", "a2", "a3", "a4", "b4", "b5")]
    )


def test_the_log_says_why_a_step_is_skipped():
    assert sewer(hand="", rules=only()).roll("1/X", 0).log[1:] == [
        "Player 1 has no tile left to lay.",
        "There is no tile that Player 1 can remove.",
        "Player 1 cannot swim: the Move die shows 0.",
    ]
    assert sewer(a2="EW").roll(0, 2).log[1:] == ["Player 1 cannot swim: no pipe joins that space."]


def test_the_log_of_staying():
    assert sewer().roll(0, 1).play("stay").log[-1] == "Player 1 stays put."


def test_the_log_and_result_of_a_win():
    game = sewer(pawns="a1 d9", turn=1).roll(0, 3).play("swim d10")
    assert game.log[-1] == "Player 2 swims 1 step to HOME!"
    assert game.result == "Player 2 is the first to swim HOME, and wins!"


def test_the_result_at_the_turn_limit():
    assert sewer(limit=1).roll(0, 0).result == "The turn limit is reached. Nobody wins."


def test_prompts():
    assert new_game().play("start a1").prompt == "Player 2, choose where to start."
    game = sewer().roll(2, 1)
    assert game.prompt == "Player 1, pick a tile to lay."
    assert game.play("tile NS").prompt == "Player 1, where does the tile go?"
    assert game.play("at d1").prompt == "Player 1, pick your second tile."
    game.play("tile NE", "at d2", "draw tee", "draw tee")
    assert game.prompt == "Player 1, swim up to 1 step, or stay."
    assert game.play("stay").roll("X", 2).prompt == "Player 2, take a tile off the board."
    assert game.play("remove d1").prompt == "Player 2, swim up to 2 steps, or stay."


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("start c1", "Start on c1"),
        ("tile EW", "─ Straight, open east and west"),
        ("tile NW", "┘ Bend, open north and west"),
        ("tile ESW", "┬ Tee, open east, south and west"),
        ("tile NESW", "┼ Cross, open north, east, south and west"),
        ("at c4", "Lay it on c4"),
        ("remove d5", "Remove the tile on d5"),
        ("swim c6", "Swim to c6"),
        ("swim d10", "Swim HOME"),
        ("stay", "Stay here"),
    ],
)
def test_labels(text, label):
    assert sewer().label(text) == label


def test_why_not_that_start():
    assert new_game().play("start c1").refusals == {"start c1": "That START is taken."}


def test_why_not_that_tile():
    game = sewer(hand="bend tee").roll(1, 0)
    assert game.refusals == {
        "tile NS": "You hold no straight tile.",
        "tile EW": "You hold no straight tile.",
        "tile NESW": "You hold no cross tile.",
    }
    assert "You hold no cross tile." in complaint(game.play, "tile NESW")


def test_why_not_lay_there():
    assert sewer("~H ~. SS", pawns="a1 a2").roll(1, 0).play("tile NS").refusals == {
        "at a1": "A pawn is there.",
        **dict.fromkeys(["at a2", "at a3", "at b3"], "The ocean takes no tiles."),
    }


def test_why_not_remove_that():
    game = sewer(c1="NS", f1="NS").roll("1/X", 0).play("tile NS", "at d1", "draw tee")
    refusals = game.refusals
    assert refusals["remove d1"] == "You have just laid that tile."
    assert refusals["remove c1"] == "A pawn is on that tile."
    assert refusals["remove a2"] == "Printed pipe cannot be removed."
    assert refusals["remove b1"] == refusals["remove a9"] == "There is no tile there."
    assert "remove f1" not in refusals


def test_why_not_swim_there():
    refusals = sewer(a3="NS").roll(0, 1).refusals
    assert refusals["swim a1"] == "You are there already."
    assert refusals["swim b4"] == "That is 4 steps away; you rolled 1."
    assert refusals["swim d10"] == "No pipe leads there."
    assert "swim a2" not in refusals


def test_aids_show_the_way_to_each_space_in_reach():
    paths = sewer(a3="NS").roll(0, 2).aids["paths"]
    assert paths == {"a1": ["a1"], "a2": ["a1", "a2"], "a3": ["a1", "a2", "a3"]}


def test_aids_show_the_water_after_each_removal():
    game = sewer(pawns="c1 a1", c4="NS", c2="NS", d1="NS").roll("X", 0)
    whole = ["c1", "c2", "c3", "c4"]
    assert game.aids == {"water": {"d1": whole, "c2": whole, "c4": whole[:3]}}


def test_aids_show_the_water_after_laying_the_held_tile_on_each_space():
    game = sewer().roll(1, 0)
    assert "water" not in game.aids
    water = game.play("tile SW").aids["water"]
    assert set(water) == game.objects("at")
    assert (water["a3"], water["g8"]) == (["a1", "a2", "a3"], ["a1", "a2"])


def test_aids_show_the_gaps_that_a_tile_could_fill_nearest_first():
    assert sewer(a3="NS").roll(1, 0).aids["gaps"] == ["a5", "c5"]
    assert sewer(pawns="a1 a3", a3="EW").roll(1, 0).aids["gaps"] == []


def test_aids_offer_the_turned_tile_that_mends_a_gap():
    drawing = """
        ~~H
        ..│
        .─┘
        │..
        S.S
    """
    assert sewer(drawing, hand="straight bend").roll(1, 0).aids["mends"]["a3"] == "ES"
    assert sewer(drawing, hand="tee bend").roll(1, 0).aids["mends"]["a3"] == "ES"
    assert sewer(drawing, hand="straight").roll(1, 0).aids["mends"]["a3"] == "NS"


def test_the_offered_tile_leads_home_even_where_there_is_no_pipe_to_join():
    assert sewer("... ..H S.S").roll(1, 0).aids["mends"]["a2"] == "ES"


def test_the_offered_tile_takes_in_the_water_before_it_leads_home():
    drawing = """
        .H..
        ┌...
        │...
        └┴SS
    """
    assert sewer(drawing, "b1 d1", hand="straight").roll(1, 0).aids["mends"]["b3"] == "EW"


def test_the_offered_tile_joins_as_many_pipes_as_it_can():
    assert sewer("H.. .─. S.S").roll(1, 0).aids["mends"]["a2"] == "NES"


def test_there_are_no_aids_for_choosing_a_start():
    assert new_game().aids == {}


def test_the_view_follows_a_turn():
    game, seen = sewer(), []
    for text in ("tile-die 1", "move-die 2", "tile NS", "at a3", "draw tee", "stay"):
        view = game.play(text).view
        seen.append([view[k] for k in ("step", "tile_die", "move_die", "to_lay", "held", "laid")])
    assert seen == [
        ["move-die", "1", None, 0, None, None],
        ["tile", "1", 2, 1, None, None],
        ["at", "1", 2, 1, "NS", None],
        ["draw", "1", 2, 0, None, "a3"],
        ["swim", "1", 2, 0, None, "a3"],
        ["tile-die", None, None, 0, None, None],
    ]
    assert game.view["water"] == ["c1", "c2", "c3"]


def test_no_water_flows_until_the_tiles_are_dealt():
    game = new_game().play("start a1", "start c1")
    assert game.view["water"] == []
    assert game.play(*["draw bend"] * 6).view["water"] == ["a1", "a2"]
