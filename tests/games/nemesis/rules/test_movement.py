import pytest

from tests.games.nemesis.story import aboard, covers, mechanic, pilot, scout

AROUND_6 = ["2-6", "5-6", "6-7", "6-11"]
CANTEEN = {6: "canteen"}
TWELVE = ["1-2", "1-3", "1-4", "3-7", "4-8", "5-10", "8-9", "9-12", "10-13", "12-16", "13-14"]
TWELVE += ["13-19"]


def explore(token, *others, tile="canteen", hero=None, **ship):
    game = aboard(hero or scout(), *others, **ship)
    return game.do("move", "room 6", f"tile {tile}", f"exploration {token}")


@covers("3.1", "4.3")
def test_only_a_closed_door_bars_a_corridor():
    game = aboard(scout(room=15), explored={15: "cabins"}, closed=["15-16"], destroyed=["15-18"])
    assert game.do("move").legal() == ["room 11", "room 18"]
    assert "move" not in aboard(scout(room=20), closed=["17-20", "18-20"]).legal()


@covers("3.2", "13.1")
@pytest.mark.parametrize(("items", "halved"), [(1, 1), (2, 1), (3, 2), (4, 2)])
def test_the_token_sets_the_item_counter_halved_in_solo(items, halved):
    game = explore(f"door-{items}", pilot())
    assert (game["counters"], game.state.view(1)["tiles"]["6"]) == ({"6": items}, "canteen")
    assert explore(f"door-{items}")["counters"] == {"6": halved}


@covers("3.2", "4.6")
@pytest.mark.parametrize(("start", "room", "tile"), [(1, 2, "nest"), (11, 6, "slime-room")])
def test_the_nest_and_slime_room_take_no_items_or_malfunction(start, room, tile):
    game = aboard(scout(room=start))
    game.do("move", f"room {room}", f"tile {tile}", "exploration malfunction-4", "noise 3")
    assert (game["counters"], game["malfunctions"]) == ({}, [])
    assert "play demolition" not in game.legal()


@covers("3.2")
@pytest.mark.parametrize(
    ("token", "changes", "then"),
    [
        ("silence-1", {}, "round"),
        ("danger-2", {"noise": AROUND_6}, "round"),
        ("slime-3", {}, "noise"),
        ("fire-1", {"fire": [6]}, "noise"),
        ("malfunction-1", {"malfunctions": [6]}, "noise"),
        ("door-1", {"closed": ["6-11"]}, "noise"),
    ],
)
def test_what_each_exploration_token_does(token, changes, then):
    game = explore(token)
    keys = ("noise", "fire", "malfunctions", "closed")
    assert {key: game[key] for key in keys if game[key]} == changes
    assert (game.board()["slimed"], game.next_step) == (token == "slime-3", then)


@covers("3.2", "4.7")
def test_silence_is_danger_to_the_slimed_and_the_slime_room_slimes_first():
    for game in (
        explore("silence-1", hero=scout(slimed=True)),
        explore("silence-1", tile="slime-room"),
    ):
        assert (game["noise"], game.next_step) == (AROUND_6, "round")


@covers("3.2", "4.3")
def test_a_door_token_spares_a_destroyed_door_and_a_crawler():
    game = explore("door-1", destroyed=["6-11"])
    assert (game["closed"], game["destroyed"]) == ([], ["6-11"])
    game = aboard(mechanic(room=19, hand=["technical-corridors", "rest"]))
    game.do("play technical-corridors", "room 2", "tile armory", "exploration door-1")
    assert (game["closed"], game.next_step) == ([], "noise")


@covers("3.3")
def test_only_an_empty_room_calls_for_a_roll():
    def enter(*others, **ship):
        return aboard(scout(), *others, explored=CANTEEN, **ship).do("move", "room 6").next_step

    assert enter() == "noise"
    assert enter(pilot(room=6)) == "round"
    assert enter(intruders={"larva-1": 6}) == "round"
    assert enter(pilot(room=6, status="dead")) == "noise"
    assert explore("fire-1", intruders={"adult-1": 6}).next_step == "round"


@covers("3.3")
def test_other_rolls_ignore_company():
    assert aboard(scout(), pilot(), time=8).do("room-action").next_step == "noise"


@covers("3.6")
def test_a_careful_move_places_noise_in_a_quiet_corridor():
    game = aboard(scout(), explored={15: "cabins"}, noise=["15-16"]).do("careful-move", "room 15")
    assert game.legal() == ["corridor technical", "corridor 11-15", "corridor 15-18"]
    game.do("corridor technical")
    assert (game["noise"], game.next_step) == (["technical", "15-16"], "round")


@covers("3.6")
def test_a_careful_move_explores_the_room_before_its_noise_is_placed():
    game = aboard(scout()).play("careful-move", "room 6", "pay search", "pay search")
    seen = game.play("tile canteen", "exploration door-2").state.view(0)
    assert (seen["step"], seen["crew"][0]["room"], seen["noise"]) == ("choose-noise", 6, [])
    assert (seen["tiles"]["6"], seen["closed"]) == ("canteen", ["6-11"])
    assert game.legal() == [f"corridor {it}" for it in ("2-6", "5-6", "6-7", "6-11")]
    assert (game.play("corridor 6-11")["noise"], game.next_step) == (["6-11"], "round")


@covers("3.6", "4.4")
def test_a_careful_move_that_destroys_the_ship_places_no_noise():
    game = aboard(scout(), fire=[1, 2, 3, 4, 5, 7, 8, 9])
    game.do("careful-move", "room 6", "tile canteen", "exploration fire-1")
    assert (game.outcome.reason, game["noise"]) == ("destroyed by fire", [])


@covers("3.6")
def test_a_careful_move_needs_a_quiet_corridor_even_into_company():
    game = aboard(scout(), noise=AROUND_6)
    assert game.do("careful-move").legal() == ["room 8", "room 14", "room 15"]
    game = aboard(scout(), pilot(room=6), explored=CANTEEN)
    assert game.do("careful-move", "room 6", "corridor 5-6")["noise"] == ["5-6"]


@covers("3.6")
@pytest.mark.parametrize("token", ["silence-1", "danger-2", "fire-1"])
@pytest.mark.parametrize(("act", "noise"), [("careful-move", ["5-6"]), ("play reconnaissance", [])])
def test_stealth_cancels_silence_and_danger_but_no_other_token(act, noise, token):
    hero = scout(hand=["reconnaissance", "search", "rest"], slimed=True)
    game = aboard(hero, intruders={"adult-1": 7}).do(act, "room 6", "tile canteen")
    game.do(f"exploration {token}", *[f"corridor {it}" for it in noise])
    assert (game["noise"], game.intruders(6), game.next_step) == (noise, [], "round")
    assert game["fire"] == ([6] if token == "fire-1" else [])


@covers("4.1")
def test_intruders_break_a_door_together_and_all_stay():
    game = aboard(scout(), intruders={"adult-1": 6, "adult-2": 6}, closed=["6-7"])
    game.all_pass().do("event coolant-leak")
    assert game.intruders(6) == ["adult-1", "adult-2"]
    assert (game["closed"], game["destroyed"]) == ([], ["6-7"])


@covers("4.1")
def test_an_intruder_reveals_no_room():
    game = aboard(scout(), intruders={"adult-1": 6}).all_pass().do("event coolant-leak")
    assert game.intruders(7) == ["adult-1"]
    assert "7" not in game.state.view(0)["tiles"]


@covers("4.2")
def test_an_intruder_is_lost_in_a_technical_corridor():
    game = aboard(scout(), intruders={"breeder-1": (2, 3)}, noise=["technical"])
    game.all_pass().do("event coolant-leak")
    assert (game["lairs"], game["injuries"], game["noise"]) == ({}, {}, ["technical"])
    assert game["bag"]["breeder"] == 1


@covers("4.3")
def test_technical_corridors_and_destroyed_doors_cannot_be_closed():
    game = aboard(scout(room=19, items=["tools"]), destroyed=["13-19"])
    assert game.do("use tools", "way door").legal() == ["corridor 17-19"]


@covers("4.3")
@pytest.mark.parametrize("taken", ["1-2", "13-19"])
def test_a_thirteenth_door_takes_a_token_from_the_board(taken):
    ship = {"closed": TWELVE[:6], "destroyed": TWELVE[6:], "go": 1}
    game = explore("door-1", pilot(), **ship)
    assert (game.asked, game.legal()) == ([1], [f"corridor {it}" for it in TWELVE])
    game.do(f"corridor {taken}")
    assert {*game["closed"], *game["destroyed"]} == {*TWELVE, "6-11"} - {taken}
    assert "6-11" in game["closed"]


@covers("4.3")
def test_the_twelfth_door_needs_no_choice():
    game = explore("door-1", closed=TWELVE[:11])
    assert (len(game["closed"]), game.next_step) == (12, "noise")


@covers("4.4", "4.5", "11.1")
def test_the_ninth_fire_destroys_the_ship():
    assert explore("fire-1", fire=[1, 2, 3, 4, 5, 7, 8]).next_step == "noise"
    assert explore("fire-1", fire=[1, 2, 3, 4, 5, 6, 7, 8]).next_step == "noise"
    game = explore("fire-1", fire=[1, 2, 3, 4, 5, 7, 8, 9])
    assert (game.outcome.reason, game.board()["status"]) == ("destroyed by fire", "dead")


@covers("4.4", "11.1")
def test_the_ninth_malfunction_destroys_the_ship():
    explored, broken = {2: "armory", 3: "storage", 4: "surgery"}, [1, 2, 3, 4, 11, 19, 20, 21]
    game = explore("malfunction-1", explored=explored, malfunctions=broken[1:])
    assert (len(game["malfunctions"]), game.next_step) == (8, "noise")
    game = aboard(scout(), explored=explored, malfunctions=broken).all_pass()
    assert game.do("event malfunction").next_step == "bag"
    game = explore("malfunction-1", explored=explored, malfunctions=broken)
    assert game.outcome.reason == "destroyed by malfunction"


@covers("4.5", "4.6")
def test_unexplored_rooms_burn_but_do_not_break():
    game = aboard(scout(room=20), fire=[3], intruders={"queen": 10}).all_pass()
    game.do("event damaging-fire")
    assert (game["fire"], game["malfunctions"]) == ([1, 3, 7], [])


@covers("4.5", "4.6", "9.1")
def test_a_malfunction_stops_the_room_and_its_computer_and_fire_stops_nothing():
    def choices(**ship):
        hero = scout(room=2, items=["self-destruct-key"])
        return set(aboard(hero, explored={2: "comms-room"}, **ship).legal())

    assert choices(fire=[2]) == choices()
    lost = {"room-action", "use self-destruct-key", "play demolition"}
    assert choices() - choices(malfunctions=[2]) == lost
    assert "play search" in choices(malfunctions=[2])


@covers("4.7")
def test_slime_does_not_stack_and_washes_off():
    game = explore("slime-3", tile="shower-room", hero=scout(slimed=True)).do("noise 1")
    assert not game.do("room-action", "decline").board()["slimed"]
    game = aboard(scout(slimed=True, items=["green-clothes"]))
    assert not game.do("use green-clothes", "way wash").board()["slimed"]
