"""An author's mistakes and a player's bad files are told in plain words."""

from random import Random

import pytest
from liars_dice import LiarsDice
from liars_dice.rules import Cups

import gamenight
from gamenight import CHANCE, GamenightError, Match
from gamenight.core.engine.events import Event
from gamenight.core.engine.narrator import Narrator
from gamenight.kit import SimpleGame, SimpleState
from gamenight.testing import Conformance

pytestmark = pytest.mark.usefixtures("liars")


def rolled():
    return Match(gamenight.load("liars"), seed=1)


@pytest.mark.parametrize(
    ("changes", "fields", "message"),
    [
        ({}, {"dice": "three"}, r"At fields\.dice, input should be a valid array"),
        ({}, {"bids": [[0, 1]]}, r"fields\.bids\.0\.2 is missing"),
        ({}, {"pot": 1}, r"fields\.pot is not a known key"),
        ({}, {"dice": [3, 9]}, "The box lacks such dice"),
        ({"actor": 2}, {}, "neither a seat nor chance"),
        ({"actor": -4}, {}, "neither a seat nor chance"),
        ({"turn": 10**9}, {}, "past max_turns"),
        ({"outcome": {"winners": [], "scores": [0, 0], "reason": ""}}, {}, "is not over"),
        ({"actor": -4, "outcome": {"winners": [2], "scores": [0, 0], "reason": ""}}, {}, "not fit"),
    ],
)
def test_a_damaged_position_is_refused(changes, fields, message):
    match = rolled()
    position = match.state.position() | changes
    position["fields"] |= fields
    with pytest.raises(GamenightError, match=message):
        match.game.state_from_position(position)


def test_a_migration_opens_the_position_of_an_earlier_version():
    class Later(LiarsDice):
        position_migrations = (lambda it: it | {"fields": it["fields"] | {"opener": 1}},)

    state = Later({}, {}).state_from_position(rolled().state.position())
    assert (state.opener, state.position()["version"]) == (1, 2)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("faces = 1", "line 2: faces must be from 2 to 12"),
        ("faces = [6]", r"line 2: faces has \[6\]\. Make it a whole number"),
        ("face = 6", "line 2: .* Did you mean 'faces'"),
    ],
)
def test_a_bad_house_rule_is_told_by_its_line(tmp_path, line, message):
    (tmp_path / "house.toml").write_text(f"dice = 2\n{line}\n")
    with pytest.raises(GamenightError, match=message):
        gamenight.load("liars", rules=tmp_path / "house.toml")


def test_a_view_and_an_event_do_not_change_with_the_state():
    match = rolled()
    view, told = match.state.view(0), match.log(0)
    match.state.dice[0] = 0
    match.state.cups[0].clear()
    assert (view["dice"], match.log(0)) == ([3, 3], told)


def test_a_roll_is_told_to_its_seat_alone():
    match = rolled()
    assert [len(match.log(seat)) for seat in (0, 1, None)] == [1, 1, 0]
    assert match.log(1)[0].startswith("Player 2 rolls")


def test_a_class_is_refused_if_it_takes_a_name_of_the_engines_or_too_many_players():
    for name in ("turn", "view"):
        with pytest.raises(TypeError, match=f"Clash.{name} is the engine's"):
            type("Clash", (SimpleState,), {"__annotations__": {name: int}})
    with pytest.raises(TypeError, match="most_players <= 6"):
        type("Crowd", (SimpleGame,), {"most_players": 7})


def _hoard(state):
    Cups.set_up(state)
    state.pot = 0


@pytest.mark.parametrize(
    ("method", "slip", "message"),
    [
        ("set_up", _hoard, "pot must be both annotated on the class and set in set_up"),
        ("moves", lambda *_: ["roll 7"], r"'roll 7', which is not in all_chances\(\)"),
        ("moves", lambda *_: ["call"], r"'call', which is not in all_chances\(\)"),
        ("moves", lambda *_: [], "gave nothing"),
        ("moves", lambda *_: [1], "gave 1, but a move is a text"),
        ("play", lambda state, *_: state.ask(2), "no seat 2; seats run from 0 to 1"),
        ("play", lambda state, *_: state.start_turn(None), "no seat None"),
        ("play", lambda state, _, seat: state.tell_only(seat, "roll"), "no seat -1"),
        ("play", lambda state, *_: state.end([2], "won"), "no seat 2"),
        ("play", lambda state, *_: state.end(0, "won"), "takes a list of winners, not 0"),
        ("seen_by", lambda *_: {"bids": [], "cup": [{1}]}, "'cup' must be made of lists"),
        ("seen_by", lambda *_: {"turn": 1}, "key 'turn' is the engine's"),
        ("seen_by", SimpleState.seen_by, "needs seen_by"),
        ("redeal", SimpleState.redeal, "needs redeal"),
    ],
)
def test_a_slip_in_the_rules_is_named(monkeypatch, method, slip, message):
    monkeypatch.setattr(LiarsDice, "state_class", type("Slip", (Cups,), {method: slip}))
    with pytest.raises((TypeError, LookupError, NotImplementedError), match=message):
        rolled().state.resample(0, Random(0)).view(0)


@pytest.mark.parametrize("scores", [[1], [0.5, 1]])
def test_scores_that_no_save_could_hold_are_refused(monkeypatch, scores):
    monkeypatch.setattr(Cups, "scores", lambda _: scores)
    with pytest.raises(TypeError, match="not a whole number for each seat"):
        rolled().state.end([0], "won")


@pytest.mark.parametrize("go_on", [Cups.ask, Cups.start_turn])
def test_a_game_that_has_ended_stays_so(go_on):
    state = rolled().state
    state.end([1], "won")
    ended = state.position()
    go_on(state, 0)
    assert state.position() == ended


def test_components_that_were_left_out_of_an_install_are_named(monkeypatch, tmp_path):
    monkeypatch.setattr(LiarsDice, "folder", lambda _: tmp_path)
    with pytest.raises(KeyError, match=r"no rule 'dice'.*components\.toml.*package data"):
        gamenight.load("liars")


class Suite(Conformance):
    game = LiarsDice


def test_the_suite_catches_a_view_that_shows_a_secret(monkeypatch):
    monkeypatch.setattr(Cups, "seen_by", lambda state, _: {"bids": [], "cups": state.cups})
    suite = Suite()
    on_one_game = suite.test_a_seat_cannot_tell_a_state_from_its_resample.on_one_game
    with pytest.raises(AssertionError, match="cups"):
        on_one_game(suite, next(suite._cases()), gamenight.load("liars"), seed=1)


@pytest.mark.parametrize(
    ("owner", "name", "slip"),
    [(Cups, "redeal", lambda *_: None), (LiarsDice, "has_secrets", False)],
)
def test_the_suite_catches_secrets_that_bots_could_see(monkeypatch, owner, name, slip):
    monkeypatch.setattr(owner, name, slip)
    with pytest.raises(AssertionError):
        Suite().test_a_game_with_secrets_deals_them_afresh_and_any_other_has_none()


@pytest.mark.parametrize(
    ("seat", "line"), [(1, "Wren: roll (pips 3)."), (CHANCE, "Roll (pips 3).")]
)
def test_an_event_of_chance_is_not_put_down_to_a_player(seat, line):
    event = Event.from_json({"kind": "roll", "data": {"seat": seat, "pips": 3}})
    assert Narrator().sentence(event, ["Sky", "Wren"]) == line
