"""A perspective's resamples leave an item with whoever the seat knows to have it."""

import pickle
from random import Random

import pytest

from gamenight import Match
from gamenight.games.nemesis.views.history import known_items
from tests.games.nemesis.story import aboard, pilot, scout, soldier

SCOUT, PILOT, SOLDIER = range(3)


def crew(scouts=("medkit",), pilots=(), soldiers=()):
    boards = scout(items=list(scouts)), pilot(items=list(pilots)), soldier(items=list(soldiers))
    state = aboard(*boards).state
    return Match(state.game, position=state.position(), seed=1)


def play(match, *steps):
    """Pays with any cards, and declines whatever else comes in between."""
    for step in [*steps, None]:
        while step not in (
            legal := [*map(match.state.action_to_string, match.state.legal_actions())]
        ):
            if step is None and match.state.view()["step"] == "round":
                return
            match.play("decline" if "decline" in legal else next(it for it in legal if "pay" in it))
        match.play(step)


def hand_over(match):
    play(match, "trade", "give medkit", "done", "done", "accept")


def always_has(perspective, seat, item):
    twins = [perspective.resample(Random(seed)) for seed in range(25)]
    assert all(it.view(perspective.seat) == perspective.view() for it in twins)
    return all(item in it.view(seat)["crew"][seat]["inventory"] for it in twins)


def test_what_it_gave_away_stays_with_the_taker_and_others_only_know_the_colour():
    match = crew()
    hand_over(match)
    assert always_has(match.perspective(SCOUT), PILOT, "medkit")
    assert always_has(pickle.loads(pickle.dumps(match.perspective(SCOUT))), PILOT, "medkit")
    assert not always_has(match.perspective(SOLDIER), PILOT, "medkit")


def test_the_rest_of_the_takers_items_still_vary_and_tell_nothing():
    twins = []
    for secret in ("alcohol", "bandages"):
        match = crew(pilots=[secret])
        hand_over(match)
        twins.append([match.perspective(SCOUT).resample(Random(seed)) for seed in range(10)])
    assert twins[0] == twins[1]
    assert len({str(it.view(PILOT)["crew"][PILOT]["inventory"]) for it in twins[0]}) > 1


def test_what_was_offered_in_vain_stays_with_the_offerer():
    match = crew()
    play(match, "trade", "give medkit", "done", "decline")
    assert always_has(match.perspective(PILOT), SCOUT, "medkit")


def test_it_forgets_an_item_that_it_saw_dropped():
    match = crew(pilots=["alcohol"])
    hand_over(match)
    play(match, "pass", "done", "drop medkit")
    assert not always_has(match.perspective(SCOUT), PILOT, "medkit")


def test_it_forgets_an_item_that_may_have_been_passed_on_unseen():
    match = crew(pilots=["alcohol"])
    agreed = "done", "done", "accept"
    play(match, "trade", "give medkit", *agreed, "give alcohol", *agreed)
    assert match.state.view(SOLDIER)["crew"][SOLDIER]["inventory"] == ["alcohol"]
    assert not always_has(match.perspective(SCOUT), PILOT, "medkit")


def test_all_know_who_crafted_what():
    match = crew(["chemicals", "medkit"], soldiers=["molotov-cocktail"])
    play(match, "craft", "make antidote", "item chemicals", "item medkit")
    assert always_has(match.perspective(PILOT), SCOUT, "antidote")


def test_the_ingredients_of_a_craft_that_was_interrupted_stay_with_their_owner():
    match = crew(["chemicals", "medkit"])
    play(match, "craft", "make antidote", "item chemicals", "item medkit", "play interruption")
    assert always_has(match.perspective(PILOT), SCOUT, "chemicals")


def test_in_an_imagined_state_that_belies_its_memory_it_keeps_to_the_view():
    match = crew()
    hand_over(match)
    imagined = match.perspective(SCOUT).at(crew((), ["grenade"]).state)
    assert not always_has(imagined, PILOT, "medkit")


@pytest.mark.parametrize("seed", range(4))
def test_in_random_play_all_that_it_knows_is_so_and_is_kept(seed):
    stock = ["medkit", "chemicals", "tools", "green-clothes", "alcohol", "decoy", "grenade"]
    match, rng, checked = crew(stock, stock[:4], stock[3:]), Random(seed), 0
    for _ in range(250):
        state = match.state
        legal = [*map(state.action_to_string, state.legal_actions())]
        keen = [it for it in legal if it.split()[0] in ("trade", "craft", "use", "done", "accept")]
        if state.is_terminal():
            break
        match.play(rng.choice(legal + keen * 4))
        known = match.perspective(rng.randrange(3))
        twin = known.resample(rng)
        assert twin.view(known.seat) == known.view()
        for seat, items in known_items(state, known.events()).items():
            for character in (state.crew[seat], twin.crew[seat]):
                owned = character.inventory + character.lost
                assert all(items.count(it) <= owned.count(it) for it in items)
            checked += seat != known.seat
    assert checked > 20
