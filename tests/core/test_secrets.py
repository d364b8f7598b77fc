"""Secrets and nested decisions, on the test game that has them."""

import pickle
from random import Random

import pytest

from gamenight import IllegalAction, Match
from tests.smugglers import Smugglers, dealt


def play(state, *texts):
    for text in texts:
        state.apply_action(state.string_to_action(text))
    return state


def test_all_choose_at_once_in_any_order():
    state = dealt("gold gem", "gem gem", "gold veto", goals=False).state
    assert (state.asked_seats(), state.current_player()) == ([0, 1, 2], 0)
    state.apply_action(state.string_to_action("goal gem", 2), 2)
    assert (state.asked_seats(), state.legal_actions(2)) == ([0, 1], [])
    with pytest.raises(IllegalAction, match="waiting for player 1, player 2"):
        state.string_to_action("goal gold", 2)
    play(state, "goal gold", "goal gold")
    assert [state.view(seat)["goal"] for seat in range(3)] == ["gold", "gold", "gem"]


@pytest.mark.parametrize(
    ("answers", "shipped"),
    [
        (["allow", "allow"], ["gold"]),
        (["veto", "allow", "allow"], []),
        (["veto", "veto", "allow", "allow"], ["gold"]),
        (["veto", "veto", "veto", "allow", "allow"], []),
    ],
)
def test_stacked_reactions_unwind_and_leave_nothing_pending(answers, shipped):
    state = dealt("gold veto", "gem veto", "gem veto").state
    play(state, "ship", "load gold", "seal", *answers, "draw gem")
    assert state.view()["shipped"][0] == shipped
    assert (state.at_rest(), state.asked_seats()) == (True, [1])


def test_twins_that_differ_only_in_secrets_look_the_same_to_the_others():
    twins = dealt("gold gem", "gem veto", "gold gold"), dealt("gem veto", "gem gem", "gold gold")
    for steps in [("ship", "ship"), ("load gold", "load veto"), ("seal", "seal")]:
        for match, step in zip(twins, steps, strict=True):
            match.play(step)
        for seat in (2, None):
            one, other = ((match.state.view(seat), match.log(seat)) for match in twins)
            assert one == other
        assert len({pickle.dumps(match.state.perspective(2)) for match in twins}) == 1
        assert len({bytes(match.game.observer().observe(match.state, 2)) for match in twins}) == 1
        assert len({str(match.state) for match in twins}) == 1
    assert twins[0].log(0) != twins[1].log(0)
    assert len({bytes(match.game.observer().observe(match.state, 0)) for match in twins}) == 2


def test_a_prompt_with_one_private_option_does_not_take_itself():
    match = dealt("gold gem", "gem gem")
    for step in ("ship", "load gold"):
        match.play(step)
    assert match.is_forced(0)
    match.play("seal")
    assert (len(match.state.legal_actions(1)), match.is_forced(1)) == (1, False)


def test_a_refusal_names_no_option_of_another_seat():
    state = play(dealt("gold veto", "gem gem").state, "ship")
    with pytest.raises(IllegalAction) as refusal:
        state.string_to_action("load veto!", 1)
    assert str(refusal.value) == "There is no move 'load veto!'. The game is waiting for player 1."


def test_resamples_keep_the_view_and_vary_the_unknown():
    state = play(dealt("gold veto", "gem gem").state, "ship", "load gold")
    twins = [state.resample(1, Random(seed)) for seed in range(40)]
    assert all(twin.view(1) == state.view(1) for twin in twins)
    assert {twin.view(0)["hold"] for twin in twins} == {"gold", "gem", "veto"}
    assert {twin.view(0)["goal"] for twin in twins} == {"gold", "gem"}


def test_undo_stops_at_a_look():
    match = dealt("gold veto", "gem gem")
    match.play("peek")
    assert match.log(0)[-1] == "Saw (card gem)."
    assert not match.can_undo(0)


def test_undo_takes_forced_steps_with_it_and_stops_at_anothers_decision():
    match = dealt("gold veto", "gem veto")
    for step in ("ship", "load gold", "seal"):
        match.play(step)
    match.undo(0)
    assert match.state.view(0)["hand"] == ["gold", "veto"]
    for step in ("load gold", "seal"):
        match.play(step)
    assert match.can_undo(0)
    match.play("veto")
    assert not match.can_undo(0)


def test_a_card_played_from_a_hidden_hand_cannot_be_taken_back():
    match = dealt("gold veto", "gem veto")
    for step in ("ship", "load gold", "seal", "veto"):
        match.play(step)
    assert not match.can_undo(1)


def test_an_event_reaches_only_its_audience():
    match = Match(Smugglers({}, {}), seed=1)
    assert [len(match.log(seat)) for seat in (0, 1, None)] == [6, 6, 4]
