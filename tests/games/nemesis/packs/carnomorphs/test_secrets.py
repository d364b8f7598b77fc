"""C8: a face-down mutation is its owner's alone, and a face-down adaptation is nobody's."""

from random import Random

import pytest

from gamenight import Match
from gamenight.core.chance import WAIT
from tests.games.nemesis.packs.carnomorphs.ship import aboard, mutant
from tests.games.nemesis.story import captain, scout
from tests.games.nemesis.test_secrets import Twins

SICK = scout(hand=["rest", "infected"])
TWO_BAD = ["search", "contamination", "infected"]


def crew(first, **ship):
    return aboard(first, captain(room=19), explored={6: "cabins"}, **ship)


TWINS = {
    "the two drawn, and the one kept": Twins(
        lambda _: crew(SICK),
        [
            "play rest; mutation claw; mutation scream"
            " | play rest; mutation mimicry; mutation claw",
            "keep-mutation scream | keep-mutation claw",
            "pass",
            "done",
        ],
    ),
    "whether it could be used": Twins(
        lambda pick: crew(mutant(pick("contortionist", "claw"))), ["pass", "done"]
    ),
    "an action that is only half declared": Twins(
        lambda pick: crew(mutant(pick("contortionist", "claw"), hand=TWO_BAD)), ["mutate | "]
    ),
    "Sharpened Senses, declined": Twins(
        lambda pick: crew(mutant(pick("sharpened-senses", "claw"))),
        ["move", "room 6", "pay search; noise 1", "decline"],
    ),
    "Mimicry, declined": Twins(
        lambda pick: crew(
            mutant(pick("mimicry", "claw"), passed=True), go=1, intruders={"shambler-1": 11}
        ),
        ["pass", "done", "decline; attack slash-1-3; event growl; bag metagorger"],
    ),
    "the card that Adaptation gives": Twins(
        lambda _: crew(mutant("adaptation")),
        [
            "mutate",
            "card contamination; scan clean; mutation claw"
            " | card contamination; scan clean; mutation scream",
        ],
    ),
    "the hand that Genetic Malfunction is offered": Twins(
        lambda _: crew(mutant("genetic-malfunction", deck=["infected"])),
        [
            "mutate",
            "card contamination; scan clean; draw rest"
            " | card contamination; scan clean; draw infected",
            "decline",
        ],
    ),
}


@pytest.mark.parametrize("secret", TWINS)
def test_only_the_owner_can_tell_the_twins_apart(secret, tmp_path):
    assert TWINS[secret].who_can_tell(tmp_path) == {0}


def test_a_face_down_adaptation_is_not_in_the_state_at_all():
    game = crew(
        scout(), adapted=(None,) * 3, intruders={"metagorger-1": 20}, objects={20: ["carcass"]}
    )
    assert [game[f"{it}_adaptation"] for it in ("corpse", "egg", "carcass")] == [None] * 3
    assert set(game.all_pass().odds().values()) == {1 / 8}


def dealt(state, seat):
    return [state.resample(seat, Random(seed)) for seed in range(120)]


def test_a_resample_deals_anothers_mutation_from_those_that_it_could_be():
    state = crew(mutant("claw"), mutation_discards=["scream"]).state
    found = {it.position()["crew"][0]["mutation"] for it in dealt(state, 1)}
    assert (len(found), "scream" in found) == (11, False)
    assert {it.position()["crew"][0]["mutation"] for it in dealt(state, 0)} == {"claw"}


@pytest.mark.parametrize(
    ("first", "steps"),
    [
        (SICK, ["play rest", "mutation claw", "mutation scream"]),
        (mutant("contortionist"), ["mutate"]),
        (mutant("sharpened-senses"), ["move", "room 6", "noise 1"]),
    ],
)
def test_a_resample_in_the_middle_keeps_the_view_and_can_go_on(first, steps):
    state = crew(first).do(*steps).state
    copies = dealt(state, 1)[:20]
    assert all(it.view(1) == state.view(1) and it.legal_actions() for it in copies)
    assert len({str(it.view(0)) for it in copies}) > 10


@pytest.mark.parametrize(
    ("first", "steps", "undoable"),
    [
        (mutant("contortionist"), ["mutate"], True),
        (mutant("contortionist"), ["mutate", "card contamination"], False),
        (SICK, ["play rest", "mutation claw", "mutation scream"], False),
    ],
)
def test_undo_stops_at_a_mutation_that_is_drawn_or_turned_up(first, steps, undoable):
    start = crew(first).state
    match = Match(start.game, position=start.position(), chance=WAIT)
    for step in steps:
        match.play(step)
    assert match.can_undo(0) == undoable


@pytest.mark.parametrize(
    ("others", "mode"), [((), "solo"), ((captain(),), "coop"), ((captain(),), "semi-coop")]
)
def test_a_reaction_that_can_only_be_declined_is_still_asked_since_anyone_may_watch(others, mode):
    me = mutant("claw", mutation_seen=[0, 1] if mode == "coop" else [0])
    game = aboard(me, *others, explored={6: "cabins"}, options={"mode": mode})
    game.do("move", "room 6", "noise 1")
    assert (game.legal(), game.state.is_private_prompt(0)) == (["decline"], True)
    assert game.state.view()["crew"][0]["mutation"] is None
