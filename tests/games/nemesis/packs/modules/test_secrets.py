"""Twin games that differ only in a module's secret look the same to those who may not know it."""

from random import Random

import pytest

from gamenight import Match
from gamenight.core.chance import WAIT
from gamenight.server.tables.changes import Changes
from tests.games.nemesis.packs.modules.staging import medic, staged
from tests.games.nemesis.story import captain, pilot, scientist, scout

STATUSES = ("inactive", "target-all", "target-intruders")


def played(game, *steps):
    match = Match(game.state.game, position=game.state.position(), chance=WAIT)
    for step in steps:
        match.play(step)
    return match


def all_that_reaches(match, seat):
    state, narrator = match.state, match.game.narrator()
    events = list(enumerate(it for it in match.events if it.reaches(seat)))
    view = state.view(seat)
    shown = [view, match.log(seat), Changes(match).of(events, seat)]
    shown += [narrator.picture(view, match.names()), narrator.reference(view, match.names())]
    if seat is not None:
        shown += [match.game.observer().observe(state, seat), state.aids(seat)]
        shown += [state.legal_actions(seat), state.resample(seat, Random(1)).position()]
    return shown


def set_to(status):
    """The Captain, who is next to the turret, could die of its shot."""
    crew = scientist(room=7, hand=["rest", "search"]), captain(dressed=["leg", "arm", "hand"])
    explored = {6: "cabins", 7: "turret-room"}
    game = staged("turrets rooms", *crew, explored=explored, turrets={6: "inactive"})
    return played(
        game, "room-action", "room 6", "pay rest", "pay search", f"status {status}", "pass"
    )


def scavenged(red, green):
    game = staged("traits", scout(room=6), pilot(), explored={6: "cabins"})
    return played(game, "play search", f"find {red}", "find tools", f"find {green}", "keep tools")


def injected(*cards):
    game = staged("medic", scout(hand=0), medic(hand=["er", "rest"]), go=1)
    draws = [f"draw {it}" for it in cards]
    return played(game, "play er", "player 1", "way draw-three", "pay rest", *draws)


@pytest.mark.parametrize(
    ("make", "one", "other"),
    [
        (set_to, ["target-all"], ["inactive"]),
        (set_to, ["target-all"], ["target-intruders"]),
        (scavenged, ["grenade", "medkit"], ["decoy", "alcohol"]),
        (injected, ["rest", "search", "search"], ["adrenaline", "demolition", "scavenging"]),
    ],
)
def test_only_seat_0_can_tell_the_twins_apart(make, one, other):
    twins = make(*one), make(*other)
    for seat in (1, None):
        assert all_that_reaches(twins[0], seat) == all_that_reaches(twins[1], seat)
    observer = twins[0].game.observer()
    assert observer.observe(twins[0].state, 0) != observer.observe(twins[1].state, 0)


def test_a_resample_varies_a_status_for_all_but_whoever_set_it():
    state = set_to("target-all").state
    dealt = [
        {state.resample(seat, Random(seed)).position()["turret_1"] for seed in range(30)}
        for seat in (0, 1)
    ]
    assert dealt == [{"target-all"}, set(STATUSES)]


@pytest.mark.parametrize("status", STATUSES)
def test_turning_a_status_up_cannot_be_undone(status):
    crew = scientist(room=6, hand=["demolition"]), captain()
    game = staged("turrets", *crew, explored={6: "cabins"}, turrets={6: (status, [1])})
    assert not played(game, "play demolition", "way wreck-the-turret").can_undo(0)


def test_with_open_hands_all_know_a_setting_that_still_lies_face_down():
    explored, turrets = {6: "cabins", 7: "turret-room"}, {6: "target-all"}
    crew = scientist(room=7), captain()
    game = staged(
        "turrets rooms", *crew, explored=explored, turrets=turrets, options={"mode": "coop"}
    )
    game.do("room-action", "room 6", "status inactive")
    assert (game.state.view(1)["turret_1"], game["turret_1_seen"]) == ("inactive", [0, 1])


def test_a_resample_leaves_the_public_items_with_their_owners():
    crew = scout(), pilot(items=["enviro-suit", "taser"]), captain(items=["antidote"])
    state = staged("crafting", *crew).state
    dealt = [
        state.resample(0, Random(seed)).position()["crew"][1]["inventory"] for seed in range(20)
    ]
    assert {tuple(it) for it in dealt} == {("taser", "enviro-suit"), ("antidote", "enviro-suit")}
