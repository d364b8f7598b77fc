"""A hint has its reason wherever a person's own choices have led."""

import gamenight
from tests.games.nemesis.scenes import moments
from tests.games.nemesis.story import aboard, captain, pilot


def begun(state):
    """The state, and each that is one step into an action with a choice left."""
    yield state
    if state.view()["step"] == "round":
        for action in state.legal_actions():
            after = state.clone()
            after.apply_action(action)
            if after.view()["step"] == "declare":
                yield after


def unexplained(state):
    expert = gamenight.make_bot("expert", 0)
    for it in begun(state):
        for seen in map(it.perspective, it.asked_seats()):
            if len(seen.legal_actions()) > 1 and not expert.explain(seen, expert.choose(seen)):
                yield it.view()["step"], it.view()["declared"]


def test_every_kind_of_prompt_has_a_reason():
    assert [it for state in moments() for it in unexplained(state)] == []


def test_an_action_that_the_expert_would_not_begin_has_a_reason():
    armed = captain(hand=["order", "search"], items=["taser", "grenade", "tools"])
    assert list(unexplained(aboard(armed, pilot()).state)) == []
