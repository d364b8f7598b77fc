"""Objectives, characters and rooms that are fixed or left out."""

from collections import Counter
from random import Random

import pytest

import gamenight
from gamenight import GamenightError
from gamenight.core.house_rules import rule_file
from gamenight.games.nemesis import Nemesis
from gamenight.games.nemesis.engine.rules.face_down import tile_pool
from gamenight.games.nemesis.views import odds
from tests.games.nemesis.story import aboard, pilot, scout

SOLO = "destination-earth emergency-post-mortem first-contact-protocol cutting-off-the-head"
SOLO = [*SOLO.split(), "clean-up-crew", "no-man-left-behind", "special-delivery"]
SPARE = ["cabins", "canteen", "slime-room", "shower-room", "hatch-control", "engine-control"]


def started(seed, rules=None, **options):
    state, rng = gamenight.load("nemesis", rules, **options).new_initial_state(), Random(seed)
    while state.go < 0:
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def crew(state):
    return state.position()["crew"]


def test_a_fixed_objective_is_its_seat_s_only_one_and_nobody_else_s():
    for seed in range(10):
        state = started(seed, players=3, objectives="any,hoarder", without="ab-ovo,quarantine")
        for it in (state, state.resample(0, Random(seed))):
            first, second, third = crew(it)
            assert (second["objectives"], second["kept"]) == (["hoarder"], "hoarder")
            others = {*first["objectives"], *third["objectives"]}
            assert len(others - {"hoarder", "ab-ovo", "quarantine"}) == 4


def test_a_look_at_a_fixed_objective_survives_a_resample():
    options = {"objectives": ["any", "ab-ovo"]}
    crew_ = scout(room=6, items=["comms-key"]), pilot(signal=True)
    game = aboard(*crew_, explored={6: "monitoring-room"}, options=options)
    game.do("use comms-key", "player 2", "shown ab-ovo")
    assert crew(game.state.resample(0, Random(1)))[1]["objectives"] == ["ab-ovo"]


def test_one_can_practise_any_objective_alone():
    assert crew(started(0, players=1, objectives=["ab-ovo"]))[0]["objectives"] == ["ab-ovo"]
    assert crew(started(0, players=1, without=SOLO[1:]))[0]["kept"] == SOLO[0]


def test_the_draft_offers_no_character_that_is_fixed_or_left_out():
    rules = {"setup": {"characters": ["any", "any", "scout"], "without": ["pilot", "captain"]}}
    for seed in range(6):
        roles = [it["role"] for it in crew(started(seed, rules, players=3, without=["soldier"]))]
        assert (sorted(roles[:2]), roles[2]) == (["mechanic", "scientist"], "scout")


def test_a_file_suits_fewer_players_and_an_option_takes_its_place():
    rules = {"setup": {"characters": ["pilot", "scout"], "objectives": ["hoarder", "ab-ovo"]}}
    [alone] = crew(started(0, rules, players=1, objectives=["quarantine"]))
    assert (alone["role"], alone["objectives"]) == ("pilot", ["quarantine"])


def spare_places(state):
    return [room for room in state.ship.rooms if state.ship.slot[room] == 2]


def test_a_room_that_is_fixed_is_always_dealt_and_is_as_likely_in_each_place():
    state = started(0, rooms_aboard=["canteen", "cabins"], without=["slime-room"])
    names, places = state.names.tiles, spare_places(state)
    chances = Counter()

    def deal(known, left, chance):
        if not left:
            assert {"canteen", "cabins"} <= {names[known[it]] for it in places}
            chances.update({(it, names[known[it]]): chance for it in places})
            return
        pool = tile_pool(state, left[0], known)
        for tile, weight in Counter(pool).items():
            deal(
                [*known[: left[0]], tile, *known[left[0] + 1 :]],
                left[1:],
                chance * weight / len(pool),
            )

    deal(state.tiles, places, 1.0)
    for place in places:
        assert chances[place, "canteen"] == pytest.approx(1 / 5)
        assert chances[place, "shower-room"] == pytest.approx(3 / 5 / 6)
        assert chances[place, "slime-room"] == 0


def test_a_resample_keeps_the_fixed_rooms_aboard():
    options = {"rooms_aboard": SPARE[:2], "without": ["slime-room"]}
    places = spare_places(started(0))
    unseen = dict(zip(places, [*SPARE[:2], *SPARE[3:]], strict=True))
    state = aboard(scout(), tiles=unseen, options=options).state
    for seed in range(20):
        tiles = set(state.resample(0, Random(seed)).position()["tiles"].values())
        assert tiles >= set(SPARE[:2])
        assert "slime-room" not in tiles


def test_the_odds_of_a_room_follow_what_could_be_there():
    def danger(**options):
        state = started(0, players=1, **options)
        return odds.of_entering(state, 0, spare_places(state)[0], 3)["danger"]

    never, usual, sure = danger(without="slime-room"), danger(), danger(rooms_aboard="slime-room")
    assert (sure - never) / (usual - never) == pytest.approx((1 / 5) / (1 / 9))


def test_a_position_cannot_lack_a_fixed_room():
    tiles = dict(zip(spare_places(started(0)), SPARE[1:], strict=True))
    with pytest.raises(GamenightError, match="fixed to be aboard is missing"):
        aboard(scout(), tiles=tiles, options={"rooms_aboard": SPARE[:1]})


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"without": "hoardr"}, "without has 'hoardr'. Did you mean 'hoarder'?"),
        ({"without": 3}, "without must be a list of names"),
        ({"without": "nest"}, "The Nest is aboard every ship"),
        ({"without": SPARE[:5]}, "places for 5 of the additional rooms, and that leaves 4"),
        ({"rooms_aboard": SPARE}, "and 6 are fixed"),
        ({"without": SOLO, "players": 1}, "leaves 0 solo and co-op objectives"),
        ({"without": "pilot,scout", "players": 5}, "leaves 4 characters for 5 players"),
        ({"without": "pilot", "characters": "pilot"}, "pilot is both fixed and left out"),
        ({"objectives": "ab-ovo,ab-ovo"}, "has ab-ovo twice"),
        ({"objectives": "ab-ovo,hoarder", "players": 1}, "names 2, by seat, for 1 player"),
        ({"objectives": "an-old-feud"}, "An Old Feud needs 3 players or more"),
        ({"objectives": "greener-pastures", "mode": "coop"}, "asks for a death"),
    ],
)
def test_what_cannot_be_dealt_is_refused_with_the_reason(options, words):
    with pytest.raises(GamenightError) as caught:
        gamenight.load("nemesis", **options)
    assert words in str(caught.value)


def test_a_fault_under_setup_has_its_line():
    with pytest.raises(GamenightError, match=r"^Line 4: setup\.without has 'pilto'"):
        rule_file.settle(Nemesis, {}, '[setup]\nwithout = [\n"scout",\n"pilto",\n]')
