"""The Python contract at its edges: the public names, and what bad input is told."""

from random import Random

import pytest

import gamenight
from gamenight import GamenightError, IllegalAction, Match, Seat


def test_the_public_surface_is_what_the_manual_documents():
    assert sorted(gamenight.__all__) == sorted(
        [
            "CHANCE",
            "TERMINAL",
            "Bot",
            "Game",
            "GamenightError",
            "IllegalAction",
            "Match",
            "Line",
            "Say",
            "Outcome",
            "Perspective",
            "Seat",
            "State",
            "compiled",
            "load",
            "make_bot",
        ]
    )


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("fisy", {}, r"no game 'fisy'\. Did you mean 'fishy'\? Choose from: .*fishy.*nemo"),
        ("fishy", {"player": 2}, r"no option 'player'\. Did you mean 'players'\?.*max_turns"),
        ("fishy", {"players": 5}, "players must be a whole number from 2 to 4, not 5"),
        ("nemo", {"players": 1}, "from 2 to 4, not 1"),
        ("nemo", {"players": 2.0}, r"not 2\.0"),
        ("nemo", {"players": "two"}, "not 'two'"),
        ("nemo", {"max_turns": True}, "max_turns must be a whole number"),
        ("nemo", {"rules": 3}, "a file's path or a mapping"),
        ("nemo", {"rules": "absent.toml"}, r"Cannot read absent\.toml"),
        ("nemo", {"rules": {"tiles": {"bent": 1}}}, r"'tiles\.bent'\. Did you mean 'tiles\.bend'"),
    ],
)
def test_loading_names_the_cause_and_what_is_valid(name, settings, message):
    with pytest.raises(GamenightError, match=message):
        gamenight.load(name, **settings)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_house_rule_file_names_only_what_differs(tmp_path, encoding):
    (tmp_path / "house.toml").write_bytes("[points]\r\nred = 9\r\n".encode(encoding))
    game = gamenight.load("fishy", rules=tmp_path / "house.toml")
    assert game.rules["points"] == {"blue": 1, "yellow": 2, "orange": 3, "red": 9}
    assert game != gamenight.load("fishy")
    assert gamenight.load("fishy").rules["points"]["red"] == 5
    assert Match.from_record(Match(game).record()).game == game


def test_a_house_rule_file_that_is_not_toml_is_told_where(tmp_path):
    (tmp_path / "house.toml").write_text("[points]\nred 9\n")
    with pytest.raises(GamenightError, match=r"house\.toml, line 2, .* is not valid TOML"):
        gamenight.load("fishy", rules=tmp_path / "house.toml")


@pytest.mark.parametrize(
    ("move", "seat", "message"),
    [
        ("dock nrth", None, r"no move 'dock nrth'\. Did you mean 'dock north'\? Legal now: dock w"),
        ("dock south", None, r"not legal now\. That dock is taken\. Legal now: dock west, dock n"),
        ("roll 6", None, r"'roll 6' is not legal now\. Legal now: dock west"),
        ("dock west", 0, r"not legal now\. The game is waiting for player 2\."),
        (9999, None, "There is no action 9999"),
        (1.0, None, "An action is an integer"),
        ("\x1b[2J" + "x" * 500, None, r"^There is no move '\\x1b\[2Jx{1,40}…\. Legal"),
    ],
)
def test_a_bad_move_is_explained_and_changes_nothing(move, seat, message):
    match = Match(gamenight.load("fishy"))
    match.play("dock south")
    before = match.record()
    with pytest.raises(IllegalAction, match=message):
        match.play(move, seat)
    assert match.record() == before


def test_a_text_is_read_whatever_its_case_and_spacing():
    state = gamenight.load("nemo").new_initial_state()
    assert state.action_to_string(state.string_to_action("  START   C1 ")) == "start c1"


def test_nothing_is_played_after_the_end():
    match = Match(gamenight.load("fishy", max_turns=1), ["random"] * 2)
    match.play_bots()
    with pytest.raises(IllegalAction, match="The game is over"):
        match.play("pass")


@pytest.mark.parametrize("seat", [-1, 2, "0"])
def test_a_seat_that_is_not_at_the_table_sees_nothing(seat):
    state = gamenight.load("fishy").new_initial_state()
    for look in (state.view, state.legal_actions, state.perspective):
        with pytest.raises(GamenightError, match="seats run from 0 to 1"):
            look(seat)


def test_only_a_chance_step_has_odds():
    state = gamenight.load("fishy").new_initial_state()
    for ask in (state.chance_outcomes, lambda: state.sample_chance(Random(0))):
        with pytest.raises(IllegalAction, match="not a chance step"):
            ask()


def test_sampling_follows_the_odds():
    state, rng = gamenight.load("fishy").new_initial_state(), Random(1)
    for text in ("dock south", "dock north"):
        state.apply_action(state.string_to_action(text))
    samples = [state.sample_chance(rng) for _ in range(20_000)]
    for action, odds in state.chance_outcomes():
        assert samples.count(action) / len(samples) == pytest.approx(odds, abs=0.012)


def test_a_perspective_is_of_its_moment():
    state = gamenight.load("fishy").new_initial_state()
    seen = state.perspective(0)
    state.apply_action(0)
    assert (seen.view()["docks"], seen.legal_actions()) == ([], [0, 1, 2, 3])
    with pytest.raises(IllegalAction, match="Seat 0 is not asked"):
        gamenight.make_bot("casual").choose(state.perspective(0))


def test_an_unknown_bot_is_refused_when_it_is_made():
    with pytest.raises(GamenightError, match=r"no bot 'casal'\. Did you mean 'casual'\?"):
        gamenight.make_bot("casal")


def test_seats_get_default_names_and_distinct_pawns():
    match = Match(
        gamenight.load("nemo", players=3),
        ["human", Seat("gentle", pawn="seahorse"), Seat(name=" Crab ")],
    )
    assert match.seats == [
        Seat("human", "Player 1", "turtle"),
        Seat("gentle", "Robo-Seahorse", "seahorse"),
        Seat("human", "Crab", "crab"),
    ]


@pytest.mark.parametrize(
    ("seats", "message"),
    [
        (["human"], "needs a list of 2 seats"),
        (["human", "gentel"], r"'gentel'\. Did you mean 'gentle'\? Choose from: human, random"),
        ([Seat(pawn="otter"), Seat()], "no pawn 'otter'.*seahorse"),
        ([Seat(pawn="crab"), Seat(pawn="crab")], "Two seats have the crab pawn"),
        ([Seat(name="x" * 25), Seat()], "up to 24 printable"),
        ([Seat(name="\x1b[31m"), Seat()], "up to 24 printable"),
        ([Seat(name="\ud800"), Seat()], "up to 24 printable"),
    ],
)
def test_bad_seats_are_refused(seats, message):
    with pytest.raises(GamenightError, match=message):
        Match(gamenight.load("nemo"), seats)


def test_a_bot_in_one_seat_does_not_disturb_the_dice():
    def stocked(seats):
        match = Match(gamenight.load("fishy"), seats, seed=5)
        while not match.state.view()["piles"]:
            match.play_bots() if match.asked_bots() else match.play(match.state.legal_actions()[0])
        return next(event.data for event in match.events if event.kind == "stock")

    assert stocked(["human", "human"]) == stocked(["human", "random"])


def test_a_subclass_of_a_game_finds_that_games_components():
    class Variant(type(gamenight.load("fishy"))):
        pass

    assert Variant({}, {}).rules == gamenight.load("fishy").rules


def test_options_of_each_kind_are_read_from_text():
    game = gamenight.load("nemesis", mode="COOP", open_hands="false", characters="Scout, pilot")
    assert (game.options["mode"], game.options["open_hands"]) == ("coop", False)
    assert game.options["characters"] == ["scout", "pilot"]
    for settings, message in [
        ({"board": "big"}, "board must be basic or alternative, not 'big'"),
        ({"death_objectives": 1}, "must be true or false"),
        ({"characters": "scout,scout"}, "a list, without repeats, from captain"),
        ({"characters": 3}, "a list"),
    ]:
        with pytest.raises(GamenightError, match=message):
            gamenight.load("nemesis", **settings)
