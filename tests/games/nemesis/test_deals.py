"""An accepted offer leads into the real trade."""

import pytest

from gamenight import Match, Seat
from tests.games.nemesis.story import aboard, pilot, scout, soldier


def bargain(room=11, answer="accept", offer="offer tools for medkit"):
    crew = scout(items=["tools"]), pilot(room, items=["medkit", "alcohol"]), soldier(19)
    state = aboard(*crew).state
    seats = [Seat(name=it) for it in ("Ann", "Bo", "Cy")]
    match = Match(state.game, seats, position=state.position(), seed=1)
    match.say(answer, 1, reply_to=match.say(offer, 0, to=1))
    return match


def follow(match, seat, expected):
    assert match.agreed(seat)["steps"] == expected
    for step in expected:
        match.play(step, seat)


def open_the_trade(match):
    follow(match, 0, ["trade"])
    while match.state.view()["step"] != "offer":
        seat = match.state.asked_seats()[0]
        match.play(match.state.legal_actions(seat)[-1], seat)


def inventories(match):
    return [match.state.view(seat)["crew"][seat]["inventory"] for seat in (0, 1)]


def test_each_side_is_led_through_the_trade():
    match = bargain()
    assert match.agreed(1) == {
        "with": 0,
        "text": "Agreed with Ann: your Medkit for their Tools.",
        "steps": [],
    }
    assert match.agreed(2) is None
    open_the_trade(match)
    follow(match, 0, ["give tools", "done"])
    match.play("give medkit")
    follow(match, 1, ["done"])
    follow(match, 0, ["accept"])
    assert [sorted(it) for it in inventories(match)] == [["medkit"], ["alcohol", "tools"]]
    assert (match.agreed(0), match.agreed(1)) == (None, None)


def test_a_cheat_is_pointed_out():
    match = bargain()
    open_the_trade(match)
    follow(match, 0, ["give tools", "done"])
    match.play("give alcohol")
    match.play("done")
    assert match.agreed(0)["steps"] == []
    assert match.agreed(0)["text"].endswith("But they have not put it up.")


def test_apart_they_are_told_to_meet():
    assert bargain(room=20).agreed(0) == {
        "with": 1,
        "text": "Agreed with Bo: your Tools for their Medkit. Meet in one room to trade.",
        "steps": [],
    }


@pytest.mark.parametrize("ending", [("no need", 0), ("retract need", None)])
def test_a_deal_can_be_called_off(ending):
    promised = {"offer": "request give medkit", "answer": "promise give medkit"}
    match = bargain(**promised if ending[1] is None else {})
    assert match.agreed(0)["steps"] == ["trade"]
    match.say(ending[0], 1, reply_to=ending[1])
    assert (match.agreed(0), match.agreed(1)) == (None, None)


def test_an_offer_of_what_one_lacks_misleads_only_the_other():
    match = bargain(offer="offer grenade for medkit")
    assert match.agreed(0) is None
    assert match.agreed(1)["text"] == "Agreed with Ann: your Medkit for their Grenade."
