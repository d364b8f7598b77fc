"""A file gives the same game however it was saved, and its faults are told by line."""

import re
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamenight
from gamenight import GamenightError
from gamenight.core import registry
from gamenight.core.definition import components
from gamenight.core.house_rules import rule_file

FILES = [
    pytest.param(name, text, id=f"{name}-{title}")
    for name in registry.game_names()
    for game in [gamenight.load(name)]
    for title, text in {
        "": game.default_text(),
        **components.examples(game.folder()),
    }.items()
]
SAVED = {
    "mark": lambda it: it.encode("utf-8-sig"),
    "Notepad": lambda it: it.replace("\n", "\r\n").encode("utf-16"),
    "little end, no mark": lambda it: it.encode("utf-16-le"),
    "big end, no mark": lambda it: it.encode("utf-16-be"),
    "old code page in a remark": lambda it: "# Für Oma\n".encode("cp1252") + it.encode(),
    "CR": lambda it: it.replace("\n", "\r"),
    "CRLF twice over": lambda it: it.replace("\n", "\r\r\n"),
    "upper case": str.upper,
    "lower case": str.lower,
    "title case": str.title,
    "indented and trailing": lambda it: it.replace("\n", " \t\n\t  "),
    "blank lines": lambda it: it.replace("\n", "\n\n"),
    "tabs": lambda it: it.replace(" ", "\t"),
    "no-break spaces": lambda it: it.replace(" ", "\u00a0"),
    "word processor": lambda it: re.sub('"([^"]*)"', "“\\1”", it).replace("...", "…"),
    "other joiners": lambda it: it.translate(str.maketrans("-_", "_-")),
    "numbers in quotes": lambda it: re.sub(r"= (\d+|true|false)", r'= "\1"', it),
    "faces with no quotes": lambda it: re.sub(r'"(\d)"', r"\1", it),
    "points": lambda it: re.sub(r"= (\d+)", r"= \1.0", it),
    "fence": lambda it: f"```toml\n{it}```\n",
}


@pytest.mark.parametrize(("name", "text"), FILES)
def test_however_it_is_saved_it_is_the_same_game(load, name, text):
    meant = gamenight.load(name, rules=tomllib.loads(text))
    assert load(name, text) == meant
    assert [how for how, save in SAVED.items() if load(name, save(text)) != meant] == []


@pytest.mark.parametrize(
    "board",
    [
        '"""\n~H~\n├┬┘\nS.S\n"""',
        "'''~h~\n>VJ\ns.s'''",
        '"""\n  ~ H ~\n  > v ┘\n  S . S\n  """',
        '"~H~ >vj S.S"',
        '"~H~ ╠┳╯ S.S"',
    ],
)
def test_a_board_may_be_typed_and_spaced(load, board):
    assert load("nemo", f"board = {board}", max_turns=9).rules["board"] == "~H~\n├┬┘\nS.S\n"


def drawn(*rows):
    return 'hand = 2\nboard = """\n\n' + "\n".join(rows) + '\n"""\n'


@pytest.mark.parametrize("rows", [("~H~", ".|l", "SlS"), ("~ H ~", ". | l", "S l S")])
def test_a_small_l_is_the_bend_but_may_have_been_meant_for_a_straight(load, rows):
    doubt = r"line 5: The board has a small l at row 2, column 3, and 1 more\. .* Type \| for a"
    with pytest.warns(UserWarning, match=doubt):
        game = load("nemo", drawn(*rows))
    assert game == load("nemo", drawn("~H~", ".|L", "SLS"))


def test_a_spinner_may_be_written_as_it_is_lettered(load):
    game = load("fishy", 'spinner = ["N", "se", "North-West", "south west", "east"]')
    assert game.rules["spinner"] == ["north", "southeast", "northwest", "southwest", "east"]


@pytest.mark.parametrize(
    ("name", "text", "line", "message"),
    [
        ("fishy", "# red\n[Points]\nblue = 1\nRde = 2", 4, "Did you mean 'points.red'?"),
        ("fishy", "\n[pints]\nred = 2", 2, "Did you mean 'points'?"),
        ("fishy", "[points]\nred = 2\nsteal_on = 1", 3, "Move steal_on to the top"),
        ("fishy", "\nred = 2", 2, "Put red under [fish] or [points]."),
        ("fishy", "[points]\nred = 2\nRED = 3", 2, "'points.red' is there twice"),
        ("fishy", "[points]\nred = 2\nred = 3\n", 3, "This key is set twice. Keep one."),
        ("fishy", "[pond]\n[fish]\n[pond]\n", 3, "This heading is there twice."),
        ("fishy", "die = [\n  1, # 21, ]\n  2,\n  21,\n]", 4, "Entry 3 of die is 21. Make it 20"),
        ("fishy", "die = [1]\npond = {width = 5, height = 13}", 2, "pond.height is 13."),
        ("fishy", "die = [1]\n'pond' . \"width\" = 1", 2, "pond.width is 1. Make it 2 or more."),
        ("fishy", "[fish]\nred = 3\n[pond]\nheight = 5\nwidth = 6", 5, "Add 5, or change [pond]."),
        ("fishy", "\nspinner = [north]", 2, 'a word as "word"'),
        ("fishy", "\ndie = 1, 2", 2, "a list in [ ]"),
        ("fishy", "\nsteal_on: 1", 2, "Each line is key = value"),
        ("fishy", "\ndie = [1,\n2\n", 2, "and ] after the last"),
        ("fishy", "\nsteal_on = 2.5", 2, "steal_on is 2.5. Make it a whole number."),
        ("fishy", "\nspinner = [“north”]".encode("cp1252"), 2, "Save the file as UTF-8."),
        ("fishy", "\n" + "a." * 9999 + "a = 1", 2, "Too much is nested"),
        ("fishy", "\ndie = " + "[" * 9999, 2, "Too much is nested"),
        ("fishy", "\ndie = " + "[" * 20 + "]" * 20 + "\nsteal_on = 1", 2, "Too much is nested"),
        ("fishy", "\n" + '"..".' * 9999 + "a = 1", 2, "Too much is nested"),
        ("nemesis", "summary = {noise_die = [\n1,\n9,\n2]}\nhand = 5", 3, "Entry 2 of summary"),
        ("nemo", "board = '''\n~H~\n\nS?S\n...'''\nhand = 2", 4, "'?' at row 2, column 2"),
        ("fishy", "\nsteal_on = 0x" + "f" * 9999, 2, "too long for a key or a number"),
        ("nemo", 'hand = 2\nboard = """\n~H~\n[tiles]\ntee = 1\n', 2, "closing quote is missing"),
        ("nemo", drawn("~H~", "..", "S.S"), 5, "Row 2 of the board has 2 spaces, where others"),
        ("nemo", drawn("~H~", "...", "S?S"), 6, "'?' at row 3, column 2. Draw with"),
        ("nemo", drawn("~H~", ".I.", "S.S"), 5, "column 2. Did you mean | for a straight?"),
        ("nemo", drawn("~H~", "r-7", "S.S"), 5, "'r' at row 2, column 1. Did you mean F for a"),
        ("nemo", drawn("~HOME~", "......", "S....S"), 4, "spells out HOME or START. Draw just"),
        ("nemo", drawn("3 ~H~", "2 ...", "1 S.S", "  abc"), 4, "Take out the numbers"),
        ("nemo", "\n~H~\n...\nS.S", 2, 'Put board = """ on a line above'),
        ("fishy", '\nspinner = ["n", "ns"]', 2, "There is no spinner heading 'ns'."),
        ("nemo", drawn("~H~", ". .", "S.S"), 5, "a blank at row 2, column 2. Draw a gap as a dot"),
        ("nemo", drawn("~H~", "... # the middle", "S.S"), 5, "Row 2 of the board has a remark"),
        ("nemo", drawn("~H~", ".\\.", "S.S"), 5, "Take out the backslash"),
        ("nemo", "\nboard =\n~H~\n...\nS.S", 2, 'Put """ before and after a drawing.'),
        ("nemo", "hand = 2\nPlayers = 3", 2, "players is an option, not a house rule."),
        ("nemesis", "\nmax-turns = 3", 2, "with -o max_turns=VALUE"),
        ("nemesis", "\npods = [1]", 2, "pods has 1 entry."),
        ("nemo", drawn("~H~", "..H", "S.S"), 5, "a second H at row 2, column 3"),
        ("nemo", drawn("~H", *[".."] * 19, "SS"), 24, "up to 20 spaces each way"),
        ("nemesis", "[copies.items]\ntools = 1\ngrenad = 1", 3, "'copies.items.grenade'?"),
        ("nemesis", "[costs]\nmove = 0", 2, "Put move under [costs.basic]."),
        ("nemesis", '\nnoise_die = ["1", "silense"]', 2, "Did you mean 'silence'?"),
        ("nemesis", "[supplies]\nnest_eggs = 5\neggs = 4", 3, "or give supplies.eggs more."),
    ],
    ids=lambda it: it[:24] if isinstance(it, str) else "",
)
def test_a_fault_has_its_line_and_its_fix(load, name, text, line, message):
    with pytest.raises(GamenightError, match=rf"^house\.toml, line {line}\b") as raised:
        load(name, text)
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"PK\x03\x04\x14\0\0\0", "house.toml is not plain text"),
        (b"{\\rtf1 hand = 3}", "house.toml is not plain text"),
        (b"#" * (2**20 + 1), "house.toml is too large: house rules may be up to 1 MiB"),
    ],
    ids=["zip", "rich text", "large"],
)
def test_what_is_no_rule_file_is_named(load, content, message):
    with pytest.raises(GamenightError, match=message):
        load("nemo", content)


def test_a_bad_option_is_not_blamed_on_the_file(load):
    with pytest.raises(GamenightError, match=r"^players must be"):
        load("nemo", "hand = 2", players=9)


def test_a_key_that_the_edition_overrides_gets_a_warning(load):
    with pytest.warns(UserWarning, match=r"line 1: noise_die does nothing .* summary\.noise_die"):
        load("nemesis", "noise_die = [1]", edition="summary")


def test_a_key_of_an_edition_that_is_not_played_gets_a_warning(load):
    with pytest.warns(UserWarning, match=r"line 2: summary\.test_everyone does nothing without"):
        load("nemesis", "[summary]\ntest_everyone = false")


PIECES = [*"\n\n[]{}=,.\"'#\\ 0S", '"""', "board", "hand", "tiles", "tee", "nan", "1979-05-27"]


@settings(max_examples=150, database=None, derandomize=True)
@given(st.lists(st.sampled_from(["\nhand = ", "\nboard = ", "\ntile_die = [", *PIECES])))
def test_any_text_is_a_game_or_a_message(pieces):
    with suppress(GamenightError):
        game, _ = rule_file.settle(registry.game_class("nemo"), {}, "".join(pieces))
        assert game.new_initial_state().legal_actions()


@pytest.mark.parametrize("name", registry.game_names())
def test_the_manual_has_every_key_and_example(name):
    game = gamenight.load(name)
    manual = (Path(__file__).parents[2] / "docs/designers/house-rules.md").read_text(
        encoding="utf-8"
    )
    examples = components.examples(game.folder())
    assert examples
    assert {*game.rules, *examples} <= set(re.findall(r"`([\w-]+)", manual))


def test_an_example_named_as_a_file_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(GamenightError, match=r"gamenight rules nemo --example short > short\.toml"):
        gamenight.load("nemo", rules="short")


def test_an_empty_file_gives_the_standard_game_and_a_warning(load):
    with pytest.warns(UserWarning, match="house.toml is empty"):
        assert load("nemo", "\ufeff\r\n") == gamenight.load("nemo")
