"""Warnings of fatal choices, suggested payments, objective checklists and the almanac."""

import json

import pytest

import gamenight
from gamenight import Match
from gamenight.games.nemesis.engine.rules.objectives import winners
from tests.games.nemesis.base_game import NAMES_OF
from tests.games.nemesis.story import aboard, captain, pilot, scout, soldier

OTHERS = ("captain", "pilot", "soldier", "mechanic")
FRAIL = {"wounds": ["leg", "arm", "body"]}
ASLEEP = {"time": 8}
FAR = {"coordinates": "earth-mars-venus-space"}


def perils(game):
    aids = game.state.aids(game.asked[0])
    return {" / ".join(it["steps"]): it["warning"] for it in aids["perils"]}


@pytest.mark.parametrize(
    ("me", "ship", "steps", "words"),
    [
        ({}, {"time": 1}, "pass", "the jump kills"),
        ({}, {"self_destruct": 1}, "pass", "self-destruct goes off"),
        (FRAIL, {"fire": [11]}, "pass", "in the fire"),
        ({"wounds": ["leg", "arm", "bleeding"]}, {}, "pass", "bleeding as you pass"),
        (
            {**FRAIL, "items": ["grenade"]},
            {"intruders": {"adult-1": 11}},
            "use grenade / intruder adult-1",
            "the blast",
        ),
        ({"larva": True, "hand": ["rest", "infected"]}, {}, "play rest", "You carry a larva"),
        ({}, {**ASLEEP, "self_destruct": 4}, "room-action", "kills sleepers too"),
        ({}, {**ASLEEP, **FAR, "coordinates_seen": [0]}, "room-action", "leads to Mars"),
        (
            {},
            {**ASLEEP, "engines": ["damaged", "damaged", None], "engines_seen": [[0], [0], []]},
            "room-action",
            "Two engines are damaged",
        ),
    ],
)
def test_a_fatal_choice_is_warned_of_and_no_other_is(me, ship, steps, words):
    warned = perils(aboard(scout(**me), **ship))
    assert list(warned) == [steps]
    assert words in warned[steps]


def test_a_ninth_malfunction_is_warned_of():
    game = aboard(
        scout(hand=["demolition"]), malfunctions=[1], rules={"supplies": {"malfunction": 1}}
    )
    assert list(perils(game)) == ["play demolition / way malfunction"]


def test_a_warning_never_rests_on_what_only_another_has_seen():
    game = aboard(scout(), pilot(room=1), **ASLEEP, **FAR, coordinates_seen=[1])
    assert perils(game) == {}


def test_an_attack_that_would_kill_warns_against_taking_it():
    game = aboard(soldier(**FRAIL, hand=0, items=["armor"]), intruders={"adult-1": 11})
    game.play("pass", "attack claw-3")
    assert perils(game) == {"decline": "This attack will kill you."}


@pytest.mark.parametrize(
    ("hand", "steps", "suggested"),
    [
        (["search", "rest", "reconnaissance"], ["move", "room 6"], ["rest"]),
        (["search", "rest", "demolition", "contamination"], ["move", "room 6"], ["demolition"]),
        (
            ["search", "search", "adrenaline"],
            ["careful-move", "room 6"],
            ["search", "adrenaline"],
        ),
    ],
)
def test_the_cards_that_would_be_missed_least_are_suggested(hand, steps, suggested):
    assert aboard(scout(hand=hand)).play(*steps).state.aids(0)["payment"] == suggested


def checklists(state, seat):
    names = [f"Player {it + 1}" for it in range(state.game.players)]
    return state.game.narrator().notes(state.view(seat), names)["objectives"]


def test_a_checklist_ticks_only_what_its_seat_knows():
    earth = ["salvaging-the-prime-asset", "ab-ovo"]
    game = aboard(
        scout(objectives=earth),
        captain(objectives=["quarantine", "necroscopy"]),
        coordinates="space-earth-venus-mars",
        coordinates_seen=[1],
    )
    (mine,), (theirs,) = checklists(game.state, 0), checklists(game.state, 1)
    assert [[line["met"] for line in way] for way in mine["ways"]] == [[None, None], [False]]
    assert [[line["met"] for line in way] for way in theirs["ways"]] == [
        [None, False],
        [None, True, False],
    ]
    assert checklists(game.state, None) == []


@pytest.mark.parametrize(("status", "count"), [("awake", " (1 now)"), ("dead", "")])
def test_a_hoard_is_counted_only_while_it_can_change(status, count):
    game = aboard(scout(objectives=["hoarder", "ab-ovo"], status=status), pilot(), go=1)
    last = checklists(game.state, 0)[0]["lines"][-1]
    assert last["text"] == f"Leave by pod with 7 items{count}"


def test_a_checklist_does_not_ask_for_its_owners_death():
    game = aboard(scout(objectives=["the-right-moment-to-strike", "hoarder"]), captain())
    (mine,) = checklists(game.state, 0)
    assert (mine["lines"][-1]["text"], mine["ways"]) == ("Nobody else survives", [])


@pytest.mark.lengthy
def test_at_the_end_a_checklist_is_complete_just_if_its_seat_has_won():
    def is_complete(it):
        ways = [all(line["met"] for line in way) for way in it["ways"]]
        return all(line["met"] for line in it["lines"]) and (any(ways) or not ways)

    won = 0
    for seed in range(8):
        match = Match(gamenight.load("nemesis", players=4), ["casual"] * 4, seed=seed)
        match.play_bots()
        complete = {it["seat"] for it in checklists(match.state, None) if is_complete(it)}
        assert complete == set(winners(match.state))
        won += len(complete)
    assert won


@pytest.mark.parametrize("objective", NAMES_OF.objectives)
def test_every_objective_has_a_checklist(objective):
    solo = NAMES_OF.objectives.index(objective) >= NAMES_OF.objectives.index("destination-earth")
    crew = [
        scout(objectives=[objective]),
        *({"role": it, "room": None, "hand": 0} for it in OTHERS),
    ]
    (mine,) = checklists(aboard(*crew[: 1 if solo else 5]).state, 0)
    assert mine["objective"] == objective
    assert len(mine["lines"]) + len(mine["ways"]) > 1


def test_the_almanac_has_every_piece_under_the_tables_house_rules():
    rules = {"costs": {"basic": {"move": 2}}, "ammo": {"rifle": 9}, "tracks": {"time": 12}}
    almanac = json.loads(json.dumps(gamenight.load("nemesis", rules=rules).narrator().almanac()))
    pieces = {
        "rooms": NAMES_OF.tiles,
        "cards": NAMES_OF.cards,
        "items": NAMES_OF.items,
        "attacks": NAMES_OF.attacks,
    }
    assert {kind: tuple(almanac[kind]) for kind in pieces} == pieces
    assert almanac["basics"]["move"]["cost"] == 2
    assert almanac["items"]["rifle"]["weapon"]["capacity"] == 9
    assert almanac["limits"]["time"] == 12
