"""What could be taken for other rules is read as meant, refused with its cause, or warned of."""

import pytest

import gamenight
from gamenight import GamenightError
from gamenight.core import registry
from gamenight.core.definition import components
from gamenight.core.house_rules import rule_file

BREAKS = ["\u2028", "\u2029", "\x85", "\v", "\f", "\r"]
TWO_BLOCKS = ["~H~ ~~~", ".│. ...", "S.S S.S"]


def drawn(*rows):
    return 'board = """\n' + "\n".join(rows) + '\n"""\n'


def settle(name, rules, **options):
    """As the server reads pasted text, or an object."""
    return rule_file.settle(registry.game_class(name), options, rules)


@pytest.mark.parametrize("end", BREAKS, ids=ascii)
@pytest.mark.parametrize(
    ("name", "text", "meant"),
    [
        ("nemo", "# ours\nhand = 2", {"hand": 2}),
        ("nemo", "# ours\n" + drawn("~H~", ".|.", "S.S"), {"board": "~H~\n.│.\nS.S\n"}),
        ("fishy", "die = [1, # low\n2, # high\n3]", {"die": [1, 2, 3]}),
        ("fishy", "steal_on = 1 # often\n\n[points]\nred = 9", {"steal_on": 1, "points.red": 9}),
        ("nemesis", "[wounds] # fewer\nhand = 2", {"wounds.hand": 2}),
    ],
)
def test_a_rule_after_a_remark_and_any_line_break_is_read(load, name, text, meant, end):
    text = text.replace("\n", end)
    for game in (load(name, text), settle(name, text)[0]):
        found = components.differences(game.default_rules(), game.rules)
        assert {it["key"]: it["value"] for it in found} == meant


def test_a_remark_may_go_on_in_words_after_a_soft_break(load):
    text = "# Our box,\u2028as counted by 2 of us\u2028\u2028at home\u2028hand = 2"
    assert load("nemo", text).rules["hand"] == 2


def test_a_soft_break_within_plain_quotes_parts_a_boards_rows(load):
    assert load("nemo", 'board = "~H~\u2028.|.\u2028S.S"').rules["board"] == "~H~\n.│.\nS.S\n"


@pytest.mark.parametrize("slip", ["hand: 2", "hand 2", "move_die [1]"])
def test_a_mistyped_rule_after_a_soft_break_is_not_taken_for_the_remark(load, slip):
    with pytest.raises(GamenightError, match=r"line 2\b.*Each line is key = value"):
        load("nemo", f"# ours\u2028{slip}")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (TWO_BLOCKS, "line 2: The board has a blank at row 1, column 4"),
        (["~H~", ".|. ...", "S.S"], "line 3: The board has a blank at row 2, column 4"),
        (["~H~\t~~~", ".|.\t...", "S.S\tS.S"], "a blank at row 1, column 4"),
        (["~ H ~   ~", ". | .   .", "S . S   S"], "a blank at row 1, column 4"),
        (["~\tH\t\t~", ".\t\t|\t.", "S\t.\t\tS"], "a blank at row 1, column 3"),
        (["~ H ~ . | . S . S"], "Put each row on a line of its own"),
        (["| ~ | H | ~ |", "| . | . | . |", "| S | . | S |"], "drawn as a table"),
    ],
)
def test_a_board_that_would_take_another_shape_is_refused(load, rows, cause):
    with pytest.raises(GamenightError, match=cause):
        load("nemo", drawn(*rows), max_turns=9)


@pytest.mark.parametrize(
    "rows", [["~   H   ~", ".   |   .", "S   .   S"], ["~ H ~", ".   |  .", "S\t.\tS"]]
)
def test_wide_or_uneven_spacing_is_still_only_spacing(load, rows):
    assert load("nemo", drawn(*rows)).rules["board"] == "~H~\n.│.\nS.S\n"


@pytest.mark.parametrize("rows", [TWO_BLOCKS, ["~ H ~", ". │ .", "S . S"]])
def test_an_object_is_refused_too_but_a_stored_game_keeps_its_board(rows):
    rules = {"board": "\n".join(rows)}
    with pytest.raises(GamenightError, match="blank"):
        settle("nemo", rules, max_turns=9)
    with pytest.raises(GamenightError, match="blank"):
        gamenight.load("nemo", rules=rules, max_turns=9)
    record = gamenight.Match(registry.game_class("nemo")({}, rules), seed=1).record()
    assert gamenight.Match.from_record(record).game.rules["board"] == rules["board"]


@pytest.mark.parametrize("edge", [["+---+"], []])
def test_a_frame_around_a_board_gets_a_warning(edge):
    warnings = settle("nemo", drawn(*edge, "|~H~|", "|...|", "|S.S|", *edge))[1]
    assert warnings[0].startswith("Line 2: The line around the board is read as pipe.")


def test_a_footnote_does_not_join_its_number(load):
    with pytest.raises(GamenightError, match=r"line 2\b.*'red = 5¹' is not valid"):
        load("fishy", "[points]\nred = 5¹")


def test_rules_that_pasting_has_joined_to_a_remark_get_a_warning():
    assert settle("nemo", "# ours hand = 2")[1] == [
        "Every line is a remark, so the rules are the standard ones."
    ]


def test_a_key_that_falls_into_the_table_above_gets_a_warning():
    (warning,) = settle("nemesis", "[wounds]\nbody = 5\n\n# more cards\nhand = 6")[1]
    assert warning.startswith("Line 5: hand comes after [wounds], so it is read as wounds.hand.")
    for plain in ("[wounds]\nbody = 5\nhand = 6", "[wounds]\n\nhand = 6", "wounds.hand = 6"):
        assert settle("nemesis", plain)[1] == []
