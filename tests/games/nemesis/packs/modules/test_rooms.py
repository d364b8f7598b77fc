"""The Alarm Room and the Server Room, and which tiles are dealt."""

from functools import partial

import pytest

from tests.games.nemesis.cards.acting import choices, holding, refused
from tests.games.nemesis.packs.modules.staging import hand, lines, staged
from tests.games.nemesis.story import pilot, scientist, scout

story = partial(staged, "rooms")


def alarmed(*crew, explored=None, **ship):
    return story(*crew, explored={14: "alarm-room", **(explored or {})}, **ship)


@pytest.mark.parametrize(
    ("modules", "tiles"), [("rooms", 13), ("crafting", 10), ("rooms crafting", 13), ("turrets", 9)]
)
def test_the_tiles_of_set_2(modules, tiles):
    assert len(staged(modules, scout()).do("move", "room 6").legal()) == tiles


def test_their_colours_and_computers():
    rooms = {it.name: (it.colour, it.computer) for it in story(scout()).state.rules.rooms}
    names = ("turret-room", "server-room", "alarm-room", "crafting-room")
    assert [rooms[it] for it in names] == [(0, False), (1, False), (2, True), (3, False)]


def test_a_false_alarm_brings_an_adult_that_attacks_nobody():
    game = alarmed(pilot(room=14, hand=1), noise=["6-7"], met=False)
    game.do("room-action", "room 7", "noise 1", "token adult-4")
    assert (game["lairs"], game["noise"], game.next_step) == (
        {"adult-1": 7},
        [],
        "choose-objectives",
    )
    assert game.do(game.legal()[0]).next_step == "round"
    assert "7" not in game["tiles"]


@pytest.mark.parametrize(("rulings", "cost"), [(None, 1), ({"alarm_room_cost": 2}, 2)])
def test_the_alarms_cost(rulings, cost):
    game = alarmed(pilot(room=14), rulings=rulings)
    label = game.state.game.narrator().label("room-action", game.state.view(0), ["Ann"])
    assert f"(cost {cost})" in label
    game.do("room-action", "room 7", "noise 2")
    assert (hand(game), game["noise"]) == (5 - cost, ["7-8"])


def test_the_alarm_is_for_any_other_room_with_no_character():
    game = alarmed(pilot(room=14), scout(), intruders={"queen": 7})
    assert choices(game, "room-action") == {
        f"room {it}" for it in range(1, 22) if it not in (11, 14)
    }


def test_danger_draws_intruders_and_the_blank_spreads_noise_there():
    game = alarmed(pilot(room=14), intruders={"adult-1": 6})
    assert game.do("room-action", "room 7", "noise danger")["lairs"] == {"adult-1": 7}
    game = alarmed(pilot(room=14), noise=["6-7"]).do("room-action", "room 7", "noise 1")
    assert sorted(game.do("token blank")["noise"]) == ["3-7", "6-7", "7-8"]


def test_neither_slime_nor_the_motion_scanner_touches_the_roll():
    game = alarmed(scout(room=14, slimed=True, items=["motion-scanner"]))
    game.do("room-action", "room 7", "noise silence")
    assert (game["noise"], game.next_step) == ([], "round")


def test_an_intruder_that_it_brings_pulls_those_in_a_pod_out():
    crew = pilot(room=14), scout(room=5, pod=1, hand=0)
    game = alarmed(*crew, explored={5: "evacuation-a"}, noise=["5-10"])
    game.do("room-action", "room 5", "noise 1", "token adult-4")
    assert (game.board(1)["pod"], game.next_step) == (None, "round")


def test_from_afar_the_alarm_cannot_sound_in_its_own_room():
    game = alarmed(pilot(room=6), explored={6: "server-room"})
    assert {"room 6", "room 14"}.isdisjoint(choices(game, "room-action", "room 14"))


def test_the_server_room_works_a_computer_room_for_nothing_more_whoever_is_in_it():
    explored = {6: "server-room", 5: "comms-room", 7: "cabins"}
    game = story(pilot(room=6), explored=explored, intruders={"queen": 5})
    assert choices(game, "room-action") == {"room 5"}
    assert (game.do("room-action", "room 5").board()["signal"], hand(game)) == (True, 3)
    said = game.state.game.narrator().sentence(game.events[0], ["Ann"])
    assert said == "Ann uses the Server Room to work the Comms Room to send the Signal."


def test_the_laboratory_needs_its_object_there_and_a_broken_computer_is_out_of_reach():
    explored = {6: "server-room", 5: "laboratory", 2: "comms-room"}
    carrier = pilot(room=6, items=["blue-corpse"])
    assert refused(story(carrier, explored=explored, malfunctions=[2]), "room-action")
    game = story(carrier, explored=explored, objects={5: ["egg"]})
    assert choices(game, "room-action", "room 5") == {"item egg"}


def test_a_server_room_with_a_computer_does_not_reach_itself():
    crew = scientist(room=6, hand=holding("intranet"))
    explored, rulings = {6: "server-room", 5: "comms-room"}, {"server_room_computer": True}
    game = story(crew, explored=explored, rulings=rulings)
    assert choices(game, "room-action") == choices(game, "play intranet") == {"room 5"}


@pytest.mark.parametrize("ruling", ["server_room_computer", "turret_room_computer"])
def test_an_unexplored_room_has_no_computer_whichever_tiles_have_one(ruling):
    crew = scientist(room=5, hand=holding("blocking-access"))
    game = story(crew, explored={5: "comms-room"}, tiles={6: "alarm-room"}, rulings={ruling: True})
    assert choices(game, "play blocking-access", "way malfunction") == {"room 5"}


def test_the_story_names_the_room_that_is_worked_from_afar():
    explored = {6: "server-room", 5: "fire-control"}
    game = story(pilot(room=6), explored=explored, fire=[11]).do("room-action", "room 5", "room 11")
    assert lines(game)[0].startswith("Ann uses the Server Room to work Fire Control. The fire")


def test_the_story_says_so_when_nothing_comes_of_an_alarm():
    game = alarmed(pilot(room=14)).do("room-action", "room 7", "noise silence")
    assert lines(game)[0].endswith("Nothing stirs.")
