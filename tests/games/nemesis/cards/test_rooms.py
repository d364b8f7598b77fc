import pytest

from tests.games.nemesis.cards.acting import (
    ROOM_OF,
    act,
    all_pass,
    choices,
    contamination,
    each,
    inside,
    refused,
)
from tests.games.nemesis.cards.printed import ROOMS
from tests.games.nemesis.story import (
    aboard,
    captain,
    covers,
    pilot,
    scout,
    soldier,
)

SICK = ["search", "search", "contamination", "contamination"]


@pytest.mark.parametrize(("tile", "colour"), [(row[0], row[2]) for row in ROOMS])
def test_a_search_draws_from_the_deck_of_the_rooms_colour(tile, colour):
    game = inside(tile, scout())
    if colour is None:
        assert refused(game, "play search")
    elif colour == "white":
        assert choices(game, "play search") == {"deck red", "deck yellow", "deck green"}
    else:
        deck = {f"find {item}" for item in game["decks"][colour]["bag"]}
        assert choices(game, "play search") == deck


@pytest.mark.parametrize(("tile", "computer"), [(row[0], row[3]) for row in ROOMS])
def test_which_rooms_have_a_computer(tile, computer):
    game = inside(tile, scout(items=["self-destruct-key"]))
    assert refused(game, "use self-destruct-key") == (not computer)


@covers("room armory")
@pytest.mark.parametrize(("before", "after"), [(0, 2), (1, 3), (3, 4)])
def test_armory_adds_two_ammo_up_to_capacity(before, after):
    game = inside("armory", scout(ammo={"rifle": before}))
    assert act(game, "room-action", "item rifle")["ammo"]["rifle"] == after


def test_armory_loads_only_the_chosen_weapon():
    game = inside(
        "armory", scout(items=["prototype-rifle"], ammo={"rifle": 1, "prototype-rifle": 1})
    )
    act(game, "room-action", "item prototype-rifle")
    assert game["ammo"] == {"rifle": 1, "prototype-rifle": 3}


def test_armory_has_nothing_for_classic_or_full_weapons():
    classic = captain(items=["flamethrower"], ammo={"six-shooter": 1, "flamethrower": 1})
    assert refused(inside("armory", classic), "room-action")
    assert refused(inside("armory", scout()), "room-action")


@covers("room comms-room")
def test_comms_room_sends_the_users_signal_once():
    game = act(inside("comms-room", scout(), pilot()), "room-action")
    assert [game.board(0)["signal"], game.board(1)["signal"]] == [True, False]
    assert refused(game, "room-action")


@covers("room emergency-room")
@pytest.mark.parametrize(
    ("steps", "light", "wounds", "dressed"),
    [
        (["way dress"], 2, [], ["body", "leg", "bleeding"]),
        (["way heal", "wound body"], 2, ["leg", "bleeding"], []),
        (["way heal-light"], 0, ["leg", "bleeding"], ["body"]),
    ],
)
def test_emergency_room_gives_one_of_three_treatments(steps, light, wounds, dressed):
    patient = scout(light_wounds=2, wounds=["leg", "bleeding"], dressed=["body"])
    board = act(inside("emergency-room", patient), "room-action", *steps).board()
    assert (board["light_wounds"], board["wounds"], board["dressed"]) == (light, wounds, dressed)


def test_emergency_room_offers_only_what_would_help():
    assert refused(inside("emergency-room", scout()), "room-action")
    assert choices(inside("emergency-room", scout(wounds=["leg"])), "room-action") == {"way dress"}


@pytest.mark.parametrize(("tile", "pod"), each("room", ("evacuation-a", 1), ("evacuation-b", 2)))
def test_an_evacuation_section_boards_its_own_unlocked_pod(tile, pod):
    assert refused(inside(tile, scout(), unlocked=[3 - pod]), "room-action")
    game = inside(tile, scout(), pilot(room=11), unlocked=[1, 2])
    assert choices(game, "room-action") == {f"pod {pod}"}
    act(game, "room-action", f"pod {pod}").play("noise silence", "launch")
    assert (game.board()["status"], game["launched"]) == ("escaped", [pod])


@covers("room fire-control")
def test_fire_control_puts_out_one_room_and_drives_off_all_its_intruders():
    game = inside("fire-control", scout(), fire=[3, 11], intruders={"adult-1": 11, "larva-1": 11})
    act(game, "room-action", "room 11")
    assert game.legal() == ["intruder adult-1", "intruder larva-1"]
    game.play("intruder larva-1", "event regeneration", "event lurking")
    assert (game["fire"], game["lairs"]) == ([3], {"adult-1": 14, "larva-1": 15})
    assert game["injuries"] == {}


def test_fire_control_needs_a_fire_or_an_intruder():
    assert refused(inside("fire-control", scout()), "room-action")
    game = inside("fire-control", scout(), fire=[3], intruders={"adult-1": 11})
    assert choices(game, "room-action") == {"room 3", "room 11"}


@covers("room generator")
@pytest.mark.parametrize(("before", "after"), [(None, 6), (6, None), (4, None)])
def test_generator_starts_or_stops_the_self_destruct(before, after):
    game = inside("generator", scout(), self_destruct=before)
    assert act(game, "room-action")["self_destruct"] == after


def test_generator_cannot_stop_it_late_or_arm_it_over_a_sleeper():
    assert refused(inside("generator", scout(), self_destruct=3), "room-action")
    sleeper = pilot(room=11, status="hibernating")
    assert refused(inside("generator", scout(), sleeper), "room-action")


@covers("room laboratory")
@pytest.mark.parametrize(
    ("thing", "sample"), [("egg", "egg"), ("carcass", "carcass"), ("corpse-3", "corpse")]
)
def test_laboratory_studies_an_object_that_lies_there(thing, sample):
    crew = scout(), pilot(room=11), soldier(status="dead")
    game = inside("laboratory", *crew, objects={5: [thing]}, first_dead=2)
    act(game, "room-action", f"item {thing}").play("weakness vital-places")
    assert (game["weaknesses"], game["objects"]["5"]) == ({sample: "vital-places"}, [thing])
    assert refused(game, "room-action")


def test_laboratory_studies_what_anyone_there_carries():
    game = inside("laboratory", scout(), pilot(items=["blue-corpse"]))
    act(game, "room-action", "item blue-corpse").play("weakness reaction-to-danger")
    assert game["weaknesses"] == {"corpse": "reaction-to-danger"}
    assert "blue-corpse" in game.board(1)["held"]
    assert refused(inside("laboratory", scout(), pilot(room=11, items=["egg"])), "room-action")


@covers("room nest")
def test_nest_gives_an_egg_and_a_noise_roll_even_in_company():
    game = act(inside("nest", scout(), pilot()), "room-action").play("noise 3")
    assert (game.board()["held"], game["nest_eggs"]) == (["rifle", "egg"], 4)
    assert game["noise"] == ["5-6"]
    assert refused(inside("nest", scout(), nest_eggs=0), "room-action")


@covers("room storage")
@pytest.mark.parametrize("counter", [0, 2])
@pytest.mark.parametrize(
    ("deck", "kept", "other"),
    [("red", "grenade", "decoy"), ("yellow", "tools", "chemicals"), ("green", "medkit", "alcohol")],
)
def test_storage_searches_any_deck_and_leaves_the_counter(counter, deck, kept, other):
    game = act(inside("storage", scout(), counter=counter), "room-action", f"deck {deck}")
    game.play(f"find {kept}", f"find {other}", f"keep {kept}")
    assert (game.board()["inventory"], game["counters"].get("5", 0)) == ([kept], counter)
    assert [card for card, _ in game["decks"][deck]["under"]] == [other]


@covers("room surgery")
def test_surgery_cuts_out_infection_wherever_it_is():
    hand = ["search", "search", "rest", "contamination"]
    patient = scout(hand=hand, deck=["contamination"], discards=["contamination"], larva=True)
    game = act(inside("surgery", patient, pilot(room=11)), "room-action")
    board = game.play("scan infected", "scan clean", "scan infected").board()
    assert (contamination(game), board["larva"], board["light_wounds"]) == (["clean"], False, 1)
    assert (board["hand"], board["discards"], len(board["deck"])) == ([], [], 11)
    assert (board["passed"], game["go"]) == (True, 1)


def airlock(*others, **ship):
    game = inside("airlock-control", scout(), *others, explored={5: "generator"}, **ship)
    return act(game, "room-action", "room 5")


@covers("room airlock-control")
def test_airlock_vents_a_room_when_the_player_phase_ends():
    game = airlock(pilot(room=5), fire=[5], intruders={"queen": 5, "larva-1": 5, "adult-1": 10})
    assert (game["closed"], game.board(1)["status"]) == (["5-6", "5-10"], "awake")
    all_pass(game)
    assert (game.board(1)["death"], game["lairs"], game["fire"]) == ("airlock", {"adult-1": 10}, [])
    assert (game["objects"]["5"], game["queen_killed"]) == (["carcass", "corpse-2"], True)


@pytest.mark.parametrize(
    "steps",
    [("play computer-skills", "way door"), ("play demolition", "way break-door")],
    ids=["opened", "destroyed"],
)
def test_one_breached_door_foils_the_airlock(steps):
    game = airlock(pilot(room=5, hand=["computer-skills", "demolition"])).play("pass", "done")
    all_pass(act(game, *steps, "corridor 5-10"))
    assert (game.next_step, game.board(1)["status"]) == ("event", "awake")


def test_airlock_takes_another_explored_yellow_room_with_whole_doors_one_at_a_time():
    rooms = {5: "generator", 3: "comms-room", 4: "armory", 9: "fire-control"}
    game = inside("airlock-control", scout(), explored=rooms, destroyed=["1-3"])
    assert choices(game, "room-action") == {"room 5", "room 9"}
    assert refused(act(game, "room-action", "room 5"), "room-action")


@covers("room cabins")
@pytest.mark.parametrize(
    ("ship", "cards"), [({}, 6), ({"malfunctions": [6]}, 5), ({"intruders": {"adult-1": 6}}, 5)]
)
def test_a_turn_begun_in_quiet_working_cabins_brings_a_sixth_card(ship, cards):
    game = inside("cabins", scout(hand=3), **ship)
    assert refused(game, "room-action")
    all_pass(game).until_asked("attack tail-2", "event regeneration", "bag blank")
    assert (game["turn"], len(game.board()["hand"])) == (2, cards)


@covers("room canteen")
def test_canteen_heals_one_light_wound_and_need_not_scan():
    game = act(inside("canteen", scout(hand=SICK, light_wounds=2)), "room-action", "decline")
    assert (game.board()["light_wounds"], game.board()["hand"]) == (1, SICK[2:])


@covers("room shower-room")
def test_shower_washes_off_slime_and_need_not_scan():
    game = act(inside("shower-room", scout(hand=SICK, slimed=True)), "room-action", "decline")
    assert (game.board()["slimed"], game.board()["hand"]) == (False, SICK[2:])


@pytest.mark.parametrize(("tile", "ill"), [("canteen", "light_wounds"), ("shower-room", "slimed")])
def test_canteen_and_shower_may_scan_the_hand_too(tile, ill):
    game = inside(tile, scout(hand=SICK, light_wounds=1, slimed=True))
    board = act(game, "room-action", "accept").play("scan clean", "scan infected").board()
    assert (board["hand"], board["larva"], bool(board[ill])) == (["infected"], True, False)
    assert choices(inside(tile, scout(hand=SICK)), "room-action") == {"accept"}
    assert refused(inside(tile, scout()), "room-action")


@covers("room command-center")
def test_command_center_sets_each_door_of_one_room():
    game = inside("command-center", scout(), closed=["8-11"], destroyed=["11-15"])
    act(game, "room-action", "room 11")
    assert set(game.legal()) == {"corridor 6-11", "corridor 8-11", "corridor 11-14"}
    game.play("corridor 8-11", "corridor 11-14", "done")
    assert (game["closed"], game["destroyed"], game.next_step) == (["11-14"], ["11-15"], "round")


@covers("room engine-control")
def test_engine_control_shows_all_three_engines_to_its_user():
    game = act(inside("engine-control", scout(), pilot()), "room-action")
    game.play("engine working", "engine damaged", "engine working")
    assert game["engines_seen"] == [[0], [0], [0]]
    assert [it["condition"] for it in game.told("saw-engine")] == ["working", "damaged", "working"]
    assert refused(game, "room-action")


@covers("room hatch-control")
@pytest.mark.parametrize(("pod", "unlocked"), [(1, []), (2, [1, 2])])
def test_hatch_control_locks_or_unlocks_any_one_pod(pod, unlocked):
    game = inside("hatch-control", scout(), unlocked=[1])
    assert act(game, "room-action", f"pod {pod}")["unlocked"] == unlocked
    assert refused(inside("hatch-control", scout(), launched=[1, 2]), "room-action")


@covers("room monitoring-room")
def test_monitoring_room_shows_one_tile_and_its_token():
    game = inside("monitoring-room", scout(), pilot())
    assert not {"room 6", "room 11"} & choices(game, "room-action")
    act(game, "room-action", "room 18").play("tile nest", "exploration fire-2")
    assert (game["tiles_seen"]["18"], game["tokens_seen"]["18"]) == ([0], [0])
    assert (18 in game["explored"], game["fire"]) == (False, [])


@covers("room slime-room")
def test_slime_room_slimes_whoever_enters_and_has_no_action():
    game = aboard(scout(), explored={6: "slime-room"})
    act(game, "move", "room 6").play("noise 1")
    assert game.board()["slimed"]
    assert refused(game, "room-action")


@covers("room cockpit")
def test_cockpit_shows_the_coordinates():
    game = act(inside("cockpit", scout(), pilot()), "room-action", "way look-at-coordinates")
    game.play("coordinates earth-mars-venus-space")
    assert (game["coordinates_seen"], game["destination"]) == ([0], "B")


def test_cockpit_sets_the_course_until_somebody_hibernates():
    game = inside("cockpit", scout())
    assert choices(game, "room-action", "way set-destination") == {
        f"destination {it}" for it in "ACD"
    }
    act(game, "room-action", "way set-destination", "destination D")
    assert (game["destination"], game["coordinates_seen"]) == ("D", [])
    game = inside("cockpit", scout(), pilot(room=11, status="hibernating"))
    assert choices(game, "room-action") == {"way look-at-coordinates"}


@pytest.mark.parametrize(
    ("tile", "seen"),
    each(
        "room",
        ("engine-1", [[0], [], []]),
        ("engine-2", [[], [0], []]),
        ("engine-3", [[], [], [0]]),
    ),
)
def test_an_engine_room_shows_its_own_engine(tile, seen):
    game = act(inside(tile, scout(), pilot()), "room-action").play("engine damaged")
    assert game["engines_seen"] == seen
    assert refused(game, "room-action")


@covers("room hibernatorium")
def test_hibernatorium_opens_at_time_eight():
    assert refused(aboard(scout(), time=9), "room-action")
    game = act(aboard(scout(), pilot(), time=8), "room-action").play("noise 1")
    assert game.board()["status"] == "hibernating"


@pytest.mark.parametrize("tile", ["comms-room", "storage", "surgery", "cockpit", "engine-control"])
def test_a_malfunction_disables_the_room(tile):
    assert refused(inside(tile, scout(), malfunctions=[ROOM_OF[tile]]), "room-action")


@covers("room airlock-control")
def test_a_foiled_airlock_vents_no_room_and_only_its_own_doors_foil_it():
    hero = pilot(room=1, hand=["computer-skills", "demolition"])
    game = airlock(hero, closed=["1-3"]).do(
        "pass", "play computer-skills", "way door", "corridor 1-3"
    )
    assert game["airlock"] == 5
    game = airlock(pilot(room=5, hand=["demolition"]))
    game.do("pass", "play demolition", "way break-door", "corridor 5-10")
    assert (game["airlock"], all_pass(game).told("vented")) == (None, [])


@covers("room airlock-control", "10.2")
def test_the_airlock_vents_before_the_intruders_attack():
    game = all_pass(airlock(pilot(room=5), intruders={"adult-1": 5}))
    assert (game.told("attacks"), game.next_step) == ([], "event")


@covers("room command-center")
def test_command_center_sets_a_door_only_once():
    game = inside("command-center", scout()).do("room-action", "room 11", "corridor 8-11")
    assert game.legal() == ["corridor 6-11", "corridor 11-14", "corridor 11-15", "done"]
    assert game.do("corridor 11-15").legal() == ["corridor 6-11", "corridor 11-14", "done"]
