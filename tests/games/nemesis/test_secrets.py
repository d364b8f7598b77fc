"""Rule 14, by twin games: the same public steps, with different hidden draws and choices.

Whoever was not told must be sent the same bytes by the server: view, events, version, actions,
reasons and odds. Its observation and rewards must be the same too. No resample is used, since it
could share a mistake with the view.
"""

import json
from contextlib import closing
from dataclasses import dataclass
from random import Random

import pytest

from gamenight import Match
from gamenight.core.engine.events import Event
from gamenight.games.nemesis.observer import NemesisObserver
from gamenight.server.table_registry import TableRegistry
from tests.games.nemesis.base_game import plant_a_leak
from tests.games.nemesis.story import (
    aboard,
    captain,
    covers,
    pilot,
    scientist,
    scout,
    soldier,
)
from tests.serving import DEVICE

SPECTATOR = None


class LoadedDice(Random):
    """Gives the script's next text where that is a chance step, and else any first outcome."""

    def __init__(self, match, script):
        super().__init__()
        self.match, self.script = match, script

    def random(self):
        state = self.match.state
        outcomes = [state.action_to_string(it) for it in state._weighted_outcomes()]
        wanted = self.script.pop(0) if self.script and self.script[0] in outcomes else outcomes[0]
        return (outcomes.index(wanted) + 0.5) / len(outcomes)


@dataclass
class Twins:
    """`ship(pick)` describes the start, where `pick(a, b)` is a in one twin and b in the other.

    In `steps`, "a | b" differs likewise, and either side may be several steps, parted by ";".
    """

    ship: object
    steps: list
    told: tuple = (0,)

    def traffic(self, side, folder):
        """By viewer: its payload at the start and after each line of the script."""
        start = self.ship(lambda *both: both[side]).state
        match = Match(start.game, position=start.position())
        lines = [[it.strip() for it in line.split("|")[-side].split(";")] for line in self.steps]
        script = [text for line in lines for text in line if text]
        match.chance._rng = LoadedDice(match, script)
        sent = {viewer: [] for viewer in (*range(start.game.players), SPECTATOR)}
        observer = start.game.observer()
        with closing(TableRegistry(folder / str(side))) as tables:
            table, _ = tables.open(match, DEVICE)
            for seat in range(start.game.players):
                table.prefer(seat, "interruptions", "always")  # the scripts answer for themselves
            left = len(script)
            for line in [[], *lines]:
                left -= sum(map(bool, line))
                while len(script) > left:
                    seat = match.state.current_player()
                    table.act(seat, table.payload(seat, 0)["version"], script.pop(0))
                for viewer, payloads in sent.items():
                    payloads.append(json.dumps({**table.payload(viewer, 0), "id": ""}))
                for seat in range(start.game.players):
                    taught = observer.observe, observer.mask, observer.progress
                    sent[seat].append([it(match.state, seat) for it in taught])
        assert not match.state.is_terminal()
        return sent

    def who_can_tell(self, folder):
        one, other = self.traffic(0, folder), self.traffic(1, folder)
        return {viewer for viewer in one if one[viewer] != other[viewer]}


def crew(first, **ship):
    """The first character, with two others well away from it."""
    return aboard(first, captain(room=19), soldier(room=21), **ship)


def in_room(tile, first, **ship):
    return crew({**first, "room": 6}, explored={6: tile}, **ship)


ROOM_ACTION = ["room-action"]
PAY_TWO = ["pay search", "pay search"]
TAKEN_OVER = {"options": {"intruder_player": True}, "first_dead": 0, "intruder_player": 0}

TWINS = {
    "a hand": Twins(
        lambda pick: crew(
            scout(hand=["search", pick("rest", "adrenaline")]), explored={6: "cabins"}
        ),
        ["move", "room 6", "pay search", "noise silence", "pass", "done"],
    ),
    "a draw": Twins(
        lambda _: crew(scout(items=["synthetic-food"])),
        ["use synthetic-food", "pay search", "draw adrenaline | draw scavenging"],
    ),
    "contamination in hand or deck": Twins(
        lambda pick: crew(
            scout(hand=[pick("contamination", "rest")], deck=pick([], ["contamination"]))
        ),
        ["pass", "done"],
    ),
    "an inventory": Twins(
        lambda pick: crew(scout(items=[pick("grenade", "decoy")])),
        ["pass", "done"],
    ),
    "a search, and the card put under": Twins(
        lambda _: in_room("command-center", scout()),
        [
            "play search",
            "find grenade | find decoy",
            "find recon-drone | find prototype-rifle",
            "keep recon-drone | keep decoy",
        ],
    ),
    "the items of the dead": Twins(
        lambda pick: crew(
            scout(items=[pick("grenade", "decoy")], dressed=["leg", "arm", "body"], hand=0),
            fire=[11],
        ),
        ["pass"],
    ),
    "objectives dealt, kept and discarded": Twins(
        lambda pick: aboard(
            scout(objectives=pick(["hoarder", "ab-ovo"], ["quarantine", "my-precious"])),
            captain(room=19, objectives=["the-great-hunt", "necroscopy"]),
            explored={6: "cabins"},
            noise=["6-11"],
            met=False,
        ),
        [
            *["move", "room 6", "pay search", "noise 2", "token larva-1"],
            "keep hoarder | keep my-precious",
            "keep necroscopy",
        ],
    ),
    "a face-down tile and token": Twins(
        lambda _: in_room("monitoring-room", scout()),
        [
            *[*ROOM_ACTION, "room 15", *PAY_TWO],
            "tile slime-room | tile cabins",
            "exploration danger-2 | exploration fire-1",
            "pass; done",
        ],
    ),
    "a face-down tile, in the odds of a neighbour": Twins(
        lambda _: aboard(scout(items=["recon-drone"]), captain(hand=["search"]), noise=["6-7"]),
        [
            *["use recon-drone", "room 6", "pay search", "decline"],
            "tile slime-room | tile cabins",
            "exploration danger-2 | exploration fire-1",
            "pass; done",
        ],
    ),
    "the engines": Twins(
        lambda _: in_room("engine-control", scout()),
        [*ROOM_ACTION, *PAY_TWO, "engine working; engine damaged | engine damaged; engine working"],
    ),
    "an engine, through an announced change": Twins(
        lambda _: crew(pilot(room=20, hand=["repairs", "search"])),
        [
            *["play repairs", "way engine", "pay search"],
            "engine working | engine damaged",
            "set damaged | set working",
        ],
    ),
    "the coordinates": Twins(
        lambda _: crew(scout(room=1)),
        [
            *[*ROOM_ACTION, "way look-at-coordinates", *PAY_TWO],
            "coordinates earth-mars-venus-space | coordinates venus-space-mars-earth",
        ],
    ),
    "the next event": Twins(
        lambda _: in_room("monitoring-room", scientist(hand=["risk-assessment"])),
        ["play risk-assessment", "event lurking | event nest", "leave-on-top"],
    ),
    "an event put under": Twins(
        lambda _: in_room("monitoring-room", scientist(hand=["risk-assessment"])),
        ["play risk-assessment", "event lurking | event nest", "put-under"],
    ),
    "which objective a key showed": Twins(
        lambda _: aboard(
            captain(room=6, items=["log-key"]),
            scout(objectives=["hoarder", "ab-ovo"]),
            soldier(),
            explored={6: "monitoring-room"},
            met=False,
        ),
        ["use log-key", "player 2", "pay search", "shown hoarder | shown ab-ovo"],
    ),
    "what is offered in a trade": Twins(
        lambda _: aboard(
            scout(items=["grenade", "decoy", "medkit"]), captain(hand=0), soldier(hand=0)
        ),
        [
            *["trade", "pay search"],
            "give grenade; give medkit; done | give decoy; done",
            "give six-shooter; done | done",
            "decline",
        ],
        told=(0, 1),
    ),
    "what is given in a trade": Twins(
        lambda _: aboard(scout(items=["grenade", "decoy"]), captain(hand=0), soldier(hand=0)),
        ["trade", "pay search", "give grenade | give decoy", "done", "done", "accept"],
        told=(0, 1),
    ),
    "whether a reaction is held": Twins(
        lambda pick: aboard(
            scout(), soldier(hand=[pick("interruption", "rest")]), explored={6: "cabins"}
        ),
        ["move", "room 6", "pay search", "decline", "noise silence"],
        told=(1,),
    ),
    "whether Nerves of Steel is held": Twins(
        lambda pick: aboard(
            soldier(hand=["search", pick("nerves-of-steel", "rest")]),
            scout(room=19),
            explored={6: "cabins"},
            noise=["6-11"],
        ),
        ["move", "room 6", "pay search", "noise 2", "token adult-4", "attack slime-5", "decline"],
    ),
    "the intruder player's hand and attack cards": Twins(
        lambda pick: _intruding(["pursuit-any", pick("planning-4", "pursuit-1")]),
        [
            *["intrude pursuit-any", "way attack", "intruder adult-1", "player 2"],
            "attack bite-4; attack tail-2 | attack claw-3; attack bite-r",
            "attack slime-5",
            "put-under tail-2 | put-under bite-r",
            "resolve slime-5",
        ],
    ),
    "co-op with closed hands": Twins(
        lambda pick: crew(
            scout(hand=[pick("rest", "search")]), options={"mode": "coop", "open_hands": False}
        ),
        ["pass", "done"],
    ),
    "co-op with open hands": Twins(
        lambda pick: crew(scout(hand=[pick("rest", "search")]), options={"mode": "coop"}),
        ["pass", "done"],
        told=(0, 1, 2),
    ),
}


def _intruding(hand):
    game = crew(scout(status="dead"), intruders={"adult-1": 19}, **TAKEN_OVER)
    position = game.state.position()
    position["intruder_hand"] = hand
    for card in hand:
        position["decks"]["intruder"]["bag"].remove(card)
    game.state = game.state.game.state_from_position(position)
    return game


@covers("14")
@pytest.mark.parametrize("secret", TWINS)
def test_only_those_told_can_tell_the_twins_apart(secret, tmp_path):
    assert TWINS[secret].who_can_tell(tmp_path) == set(TWINS[secret].told)


def test_a_leak_planted_in_the_view_is_caught(tmp_path, monkeypatch):
    plant_a_leak(monkeypatch, "inventory")
    assert TWINS["an inventory"].who_can_tell(tmp_path) == {0, 1, 2, SPECTATOR}


def test_a_leak_planted_in_the_observation_is_caught(tmp_path, monkeypatch):
    monkeypatch.setattr(NemesisObserver, "observe", lambda it, s, seat: it.encode(s.revealed(seat)))
    assert TWINS["an inventory"].who_can_tell(tmp_path) == {0, 1, 2}


def test_a_leak_planted_in_the_log_is_caught(tmp_path, monkeypatch):
    monkeypatch.setattr(Event, "reaches", lambda event, seat: True)
    assert TWINS["the coordinates"].who_can_tell(tmp_path) == {0, 1, 2, SPECTATOR}


@covers("14")
def test_what_nobody_knows_is_not_in_the_state_at_all():
    game = crew(scout(deck=["contamination"]))
    assert (game["coordinates"], game["engines"]) == (None, [None] * 3)
    assert (game["weaknesses"], game["tokens"]) == ({}, {})
    assert sorted(game["tiles"]) == ["1", "11", "19", "20", "21"]
    assert "contamination" in game.board()["deck"]
    # A deck has no order: any arrangement of it is the same state.
    position = game.state.position()
    for pile in (position["crew"][0]["deck"], position["decks"]["events"]["bag"]):
        pile.reverse()
    assert game.state.game.state_from_position(position) == game.state


@covers("14")
def test_all_see_the_public_facts_and_who_has_looked():
    first = scientist(hand=["risk-assessment", "contamination"], items=["grenade", "medkit"])
    game = in_room("monitoring-room", first | {"larva": True, "wounds": ["leg"]})
    game.play("play risk-assessment", "event lurking", "put-under")
    seen = game.state.view(SPECTATOR)
    board = seen["crew"][0]
    assert (board["items"], board["hand_size"]) == (["green", "red"], 1)
    assert board["contamination"] == {"contamination": 1, "clean": 0, "infected": 0}
    assert (board["larva"], board["wounds"], board["held"]) == (True, ["leg"], ["pistol"])
    assert (board["discards"], seen["ammo"]["pistol"]) == (["risk-assessment"], 3)
    assert seen["bag"] == {"larva": 4, "creeper": 1, "adult": 6, "queen": 1, "blank": 1}
    assert seen["decks"]["events"]["under"] == [None]
    assert game.state.view(0)["decks"]["events"]["under"] == ["lurking"]


@covers("14")
def test_an_engine_stays_known_through_a_change_by_another():
    game = crew(
        pilot(room=20, hand=["repairs", "search"]),
        engines=[None, "working", None],
        engines_seen=[[], [1], []],
    )
    game.play("play repairs", "way engine", "pay search", "set damaged")
    assert [game.state.view(seat)["engines"][1] for seat in range(3)] == [
        "damaged",
        "damaged",
        None,
    ]
    assert game.state.view(2)["engines_seen"] == [[], [0, 1], []]


@covers("14")
def test_the_dead_keep_their_own_view_and_at_the_end_all_is_shown():
    game = aboard(scout(status="dead"), soldier(hand=0), go=1, first_dead=0, time=1)
    assert "objectives" in game.state.view(0)["crew"][0]
    assert "objectives" not in game.state.view(0)["crew"][1]
    game.play("pass").until_asked()
    assert game.next_step == "over"
    shown = game.state.view(SPECTATOR)
    assert [it["objectives"] for it in shown["crew"]] == [it["objectives"] for it in game["crew"]]


def secrets_shown(game, viewer):
    return [seat for seat, it in enumerate(game.state.view(viewer)["crew"]) if "hand" in it]


@covers("14", "13.4")
def test_leaving_the_game_or_taking_over_the_intruders_shows_nothing_more():
    gone = scout(status="dead"), captain(status="hibernating"), pilot(status="escaped", pod=1)
    game = aboard(*gone, soldier(), launched=[1], go=3, **TAKEN_OVER)
    assert [secrets_shown(game, it) for it in (0, 1, 2, 3, SPECTATOR)] == [[0], [1], [2], [3], []]


@covers("14", "13.4")
def test_others_see_only_how_many_cards_the_intruder_player_holds():
    views = _intruding(["pursuit-1", "planning-4"]).state.views()
    assert [it["intruder_hand"] for it in views] == [["pursuit-1", "planning-4"], None, None, None]
    assert {it["intruder_cards"] for it in views} == {2}


@covers("14")
def test_the_owner_does_not_learn_which_objective_a_key_showed():
    game = TWINS["which objective a key showed"].ship(None)
    game.do("use log-key", "player 2", "shown hoarder")
    seen = [[it["objective"] for it in view["glimpses"]] for view in game.state.views()]
    assert seen == [["hoarder"], [None], [None], [None]]


@covers("14")
def test_all_see_how_many_cards_a_deck_has_and_that_a_card_is_being_drawn():
    game = in_room("monitoring-room", scientist(hand=["risk-assessment", "search"]))
    game.do("play risk-assessment", "event lurking", "leave-on-top", "play search", "find decoy")
    seen = game.state.view(SPECTATOR)
    assert (seen["step"], seen["about"], seen["decks"]["red"]["drawn"]) == ("chance", [], [None])
    decks = game.do("find grenade", "keep decoy").state.view(SPECTATOR)["decks"]
    assert [decks[it]["size"] for it in ("red", "green", "events")] == [29, 30, 20]


@covers("14")
@pytest.mark.parametrize(("open_hands", "knowing"), [(True, [0, 1, 2]), (False, [0, 1])])
def test_a_look_adds_the_lookers_circle_to_those_who_know(open_hands, knowing):
    options = {"mode": "coop", "open_hands": open_hands}
    known = {"coordinates": "earth-mars-venus-space", "coordinates_seen": [1]}
    game = crew(scout(room=1), options=options, **known).do(
        "room-action", "way look-at-coordinates"
    )
    assert game["coordinates_seen"] == knowing
    known = {"engines": ["working", None, None], "engines_seen": [[1], [], []]}
    game = crew(scout(room=21, hand=2), options=options, **known).do("room-action")
    assert game["engines_seen"][0] == knowing


@covers("14", "2.8")
def test_all_see_the_action_under_way_and_what_is_being_asked():
    seen = crew(scout()).play("careful-move", "room 6").state.view(SPECTATOR)
    assert (seen["declared"], seen["actions_taken"]) == (["careful-move", "room 6"], 1)
    assert (seen["step"], seen["about"]) == ("pay", [0, 2])


@covers("14", "13.2")
@pytest.mark.parametrize(("mode", "shown"), [("coop", True), ("semi-coop", False)])
def test_objectives_lie_face_up_only_in_coop(mode, shown):
    seen = crew(scout(), options={"mode": mode}).state.view(SPECTATOR)
    assert ["objectives" in it for it in seen["crew"]] == [shown] * 3
