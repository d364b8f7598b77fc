import io
import sys
from itertools import repeat
from pathlib import Path

import pytest

import gamenight
from gamenight.cli.play import moves
from gamenight.core import registry

# With this seed, the south dock is followed by a roll of 1 and a full pond.
FISHY = "play fishy --seed 4 --save game.json"


@pytest.mark.parametrize("name", registry.game_names())
def test_a_person_plays_to_the_end_by_numbers_within_80_columns(cli, name):
    ran = cli(f"play {name} --seats human,casual --seed 1 --save game.json", repeat("1", 500))
    result = gamenight.Match.load("game.json").result()
    assert (ran.status, ran.err) == (0, "")
    assert result is not None
    assert result in ran.out
    drawn = [line for line in ran.out.splitlines() if "  " in line and "replay" not in line]
    assert max(map(len, drawn)) < 80


@pytest.mark.parametrize("name", registry.game_names())
def test_bots_alone_tell_the_whole_story_and_leave_no_file(cli, name):
    match = gamenight.Match(gamenight.load(name, players=3), ["casual"] * 3, seed=7)
    match.play_bots()
    out = cli(f"play {name} --seats casual,casual,casual --seed 7").out
    story = [line for line in out.splitlines() if not line.endswith('"')]
    assert str(match.story()) in "\n".join(story)
    assert len(out.splitlines()) - len(story) == len(match.talk)
    dealt = [
        f"{who}: {it}." for who, it in zip(match.names(), match.temperaments, strict=False) if it
    ]
    temperaments = f"Temperaments. {' '.join(dealt)}\n" if dealt else ""
    assert out.endswith(f"{match.result()}\n{temperaments}")
    assert not list(Path().iterdir())


def test_with_no_seats_a_person_meets_the_default_bot(cli):
    out = cli("play nemo -o players=3").out
    assert out.startswith("Finding Nemo: Player 1, Robo-Turtle (gentle) and Robo-Crab (gentle)\n")


def test_options_and_house_rules_reach_the_game(cli):
    Path("house.toml").write_text("[points]\nred = 9\n")
    out = cli("play fishy --seats random,random -o max_turns=2 --rules house.toml").out
    assert "R9" in out
    assert "The turn limit is reached" in out


def test_a_fault_in_house_rules_names_the_file(cli):
    Path("house.toml").write_text("[points]\nrde = 9\n")
    ran = cli("play fishy --rules house.toml")
    assert ran.status == 2
    assert "house.toml, line 2: There is no house rule 'points.rde'" in ran.err


@pytest.mark.parametrize("line", ["pick b2", "  PICK   B2 ", "pickb2", "b2", "7", "7)", "\ufeffb2"])
def test_ways_to_type_a_move(cli, chosen, line):
    assert cli(FISHY, ["south", line]).err == ""
    assert chosen("game.json") == ["dock south", "pick b2"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("pik b2", "Did you mean 'pick b2'?"),
        ("c3", "There is no fish on c3. Legal now: pick a1"),
        ("to b1", "'to b1' is not legal now."),
        ("roll 5", "'roll 5' is not legal now."),
        ("0", "Choose from 1 to 24."),
        ("9" * 5000, "Choose from 1 to 24."),
        ("²", "There is no move"),
        ("undp", "Did you mean 'undo'?"),
        ("undo", "There is nothing to undo."),
        ("[/bold]\x1b[2J", r"There is no move '[/bold]\x1b[2J'."),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_move_gets_one_message_and_the_prompt_again(cli, chosen, line, message):
    ran = cli(FISHY, ["south", line, "b2"])
    assert (ran.status, ran.err.count("\n")) == (0, 1)
    assert message in ran.err
    assert "\x1b" not in ran.out + ran.err
    assert chosen("game.json") == ["dock south", "pick b2"]


def test_a_bare_word_that_fits_two_moves_is_not_guessed():
    class TwoVerbs:
        game = gamenight.load("fishy")

        def legal_actions(self, seat):
            return [self.game.actions.find(text) for text in ("pick b2", "to b2")]

        def action_to_string(self, action):
            return self.game.actions.texts[action]

    with pytest.raises(gamenight.IllegalAction, match="one of: pick b2, to b2"):
        moves.meant("b2", TwoVerbs(), 0)


def test_undo_takes_back_a_half_made_move(cli, chosen):
    cli(FISHY, ["south", "b2", "undo", "a1"])
    assert chosen("game.json") == ["dock south", "pick a1"]


def test_at_an_open_table_the_last_mover_can_undo(cli, chosen):
    out = cli(f"{FISHY} --seats human,human", ["south", "undo", "east"]).out
    assert chosen("game.json") == ["dock east"]
    assert "Player 1 takes the east dock." in out
    assert "Pass to" not in out


def test_a_step_with_one_option_takes_itself(cli, chosen):
    out = cli(f"{FISHY} --seats human,human,human,human", ["south", "west", "north"]).out
    assert chosen("game.json", seat=3) == ["dock east"]
    assert "Player 4>" not in out


def test_a_long_menu_has_its_labels_only_in_help(cli):
    before, after = cli(FISHY, ["south", "help"]).out.split("> help")
    assert " 1) pick a1   5) pick e1   9) pick d2  13) pick e3" in before
    assert "1) dock south  Take the south dock" in before
    assert "Red fish on b2" not in before
    assert " 7) pick b2  Red fish on b2, 5 points" in after
    assert "save [FILE]" in after


def test_names_are_never_markup(cli, saved):
    saved(seats=[gamenight.Seat("human", "[/x]:smile:[red]"), "casual"])
    for command in ("replay game.json", "play --resume game.json"):
        assert "[1] [/x]:smile:[red]: " in cli(command).out


def test_colour_is_for_terminals_that_want_it(cli, monkeypatch, request):
    cyan = "\x1b[36m"
    assert "\x1b" not in cli("play fishy").out
    request.getfixturevalue("terminal")
    assert cyan in cli("play fishy").out
    monkeypatch.setenv("NO_COLOR", "1")
    assert cyan not in cli("play fishy").out


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
@pytest.mark.parametrize("name", registry.game_names())
def test_boards_keep_their_shape_in_any_encoding(cli, monkeypatch, name, encoding):
    command, typed = f"play {name} --seed 2", ["1"] * 6
    unicode = cli(command, typed).out
    raw = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(raw, encoding, write_through=True))
    assert cli(command, typed).status == 0
    narrow = raw.getvalue().decode(encoding)
    assert list(map(len, narrow.splitlines())) == list(map(len, unicode.splitlines()))
    assert narrow.count("?") == unicode.count("?")


def test_undecodable_input_is_only_a_bad_move(cli, chosen):
    ran = cli(FISHY, io.TextIOWrapper(io.BytesIO(b"\xff\xfe\nsouth\r\n"), "utf-8"))
    assert "There is no move" in ran.err
    assert chosen("game.json") == ["dock south"]


@pytest.mark.parametrize(("name", "beside"), [("Dot", True), ("W" * 24, False)])
def test_nemos_notes_go_beside_the_board_only_if_they_fit(cli, name, beside):
    match = gamenight.Match(gamenight.load("nemo"), [gamenight.Seat("human", name), "gentle"])
    match.play("start a1")
    match.save("game.json")
    lines = cli("replay game.json").out.splitlines()
    note = next(line for line in lines if line.endswith(f"(1) {name} on a1"))
    assert note.startswith("(1)") != beside
    assert max(map(len, lines)) < 80


def test_why_gives_each_reason_once(cli):
    out = cli("play nemo --seed 3", ["start a1", "why"]).out
    assert out.count("No pipe leads there.") == 1
    assert "swim b1, swim c1, swim d1, swim e1 and 64 more: No pipe leads there." in out


def test_the_menu_leaves_out_a_label_that_only_repeats_the_move(cli, liars):
    assert "1) start a1  2) start c1" in cli("play nemo").out
    assert "1) bid 1x1   3) bid 1x3" in cli("play liars").out
