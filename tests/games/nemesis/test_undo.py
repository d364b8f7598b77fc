"""A step that shows anyone a secret cannot be taken back, and any other can."""

from collections import Counter
from random import Random

import pytest

import gamenight
from gamenight import IllegalAction, Match
from gamenight.core.engine.disclosure import is_look, shows_secret
from gamenight.core.records.undo import last_choice
from tests.games.nemesis.story import aboard, mechanic, scout, soldier


def match_of(story):
    return Match(story.state.game, position=story.state.position(), seed=1)


def played(story, *texts):
    match = match_of(story)
    for text in texts:
        match.play(text)
    return match


def others_see(match):
    viewers = [*range(1, match.game.players), None]
    return [(match.state.view(it), match.log(it)) for it in viewers]


def test_walking_into_a_room_that_another_has_looked_at_is_for_good():
    story = aboard(scout(room=11), soldier(room=1))
    position = story.state.position()
    position["tiles"]["6"], position["tokens"]["6"] = "canteen", "danger-2"
    position["tiles_seen"]["6"] = position["tokens_seen"]["6"] = [1]
    story.state = story.state.game.state_from_position(position)
    match = played(story, "move", "room 6")
    assert is_look(match.state, 0, match.state.string_to_action("pay search"))
    match.play("pay search")
    assert all(entry.seat == 0 for entry in match.goes[-1].entries), "no die was rolled"
    assert not match.can_undo(0)


@pytest.mark.parametrize(
    ("steps", "board"),
    [
        (["use tools"], {"items": ["tools"]}),
        (["play demolition"], {}),
        (["craft"], {"items": ["chemicals", "tools"]}),
    ],
)
def test_a_half_made_move_shows_no_hidden_piece_and_can_be_cancelled(steps, board):
    story = aboard(mechanic(room=11, **board), soldier(room=11), closed=["6-11"])
    match = match_of(story)
    before = others_see(match)
    for text in steps:
        match.play(text)
    assert match.state.view(0)["declared"] == steps
    assert others_see(match) == before
    assert match.state.resample(1, Random(0)) == story.state.resample(1, Random(0))
    match.undo(0)
    assert match.state == story.state


def test_a_move_can_be_cancelled_until_a_card_is_paid():
    story = aboard(scout(room=11, hand=["rest", "clean"], deck=["clean"]), soldier(room=11))
    match = played(story, "move", "room 6")
    match.undo(0)
    match.undo(0)
    assert match.state == story.state


def test_a_card_that_was_almost_sure_to_be_in_the_hand_is_shown_all_the_same():
    match = played(aboard(scout(room=11, hand=8), soldier(room=1)), "pass", "discard search")
    with pytest.raises(IllegalAction, match="nothing to undo"):
        match.undo(0)


def test_an_offer_can_be_changed_until_the_partner_sees_it():
    story = aboard(scout(room=11, items=["tools"]), soldier(room=11, hand=0))
    match = played(story, "trade", "pay search", "give tools")
    match.undo(0)
    match.play("give tools")
    match.play("done")
    assert not match.can_undo(0)


def known(state):
    """Who has seen which face-down piece, from the position and not from the views."""
    position = state.position()
    return [position[f"{it}_seen"] for it in ("tiles", "tokens", "engines", "coordinates")]


def hands(state):
    return [Counter(it["hand"]) for it in state.position()["crew"]]


@pytest.mark.parametrize(
    "options",
    [{"players": 1}, {"players": 3, "intruder_player": True}, {"players": 2, "mode": "coop"}],
    ids=str,
)
def test_in_random_games_every_look_and_shown_card_bars_undo_and_no_unseen_step_does(options):
    game, rng, met = gamenight.load("nemesis", **options), Random(5), Counter()
    while min(met["shown"], met["unseen"]) < 25:
        state = game.new_initial_state()
        while not state.is_terminal() and state.turn < 4:
            if state.is_chance_node():
                state.apply_action(state.sample_chance(rng))
                continue
            before, seat, action = state.clone(), state.actor, rng.choice(state.legal_actions())
            state.apply_action(action)
            if state.actor < 0:
                continue
            if known(state) != known(before) or hands(state) != hands(before):
                met["shown"] += 1
                assert shows_secret(before, seat, action), before.action_to_string(action)
            elif state.view(seat)["step"] == "declare":
                met["unseen"] += 1
                assert not shows_secret(before, seat, action), before.action_to_string(action)


@pytest.mark.parametrize(
    "options", [{"players": 4, "intruder_player": True}, {"players": 2, "mode": "coop"}], ids=str
)
def test_an_undo_that_is_offered_without_fresh_deals_is_granted_with_them(options):
    game, rng, tried = gamenight.load("nemesis", **options), Random(2), set()
    for seed in range(6):
        match = Match(game, seed=seed)
        while not match.state.is_terminal():
            seat = match.state.actor
            prompt, action = type(match.state.stack[-1]), rng.choice(match.state.legal_actions())
            told = len(match.events)
            match.play(action, seat)
            case = prompt, *[it.kind for it in match.events[told:]]
            if case not in tried and match.can_undo(seat):
                tried.add(case)
                assert last_choice(match.goes, match.state, seat), case
    assert len(tried) >= 15
