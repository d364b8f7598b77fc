"""Combat (V5) and Lairs (V6)."""

import pytest

from tests.games.nemesis.packs.void_seeders.void import (
    event,
    shot,
    void,
)
from tests.games.nemesis.story import pilot, scout

# V5


@pytest.mark.parametrize(
    ("target", "lowest", "cards"),
    [
        ("lurker-1", "small", 2),
        ("whisperer-1", "adult", 1),
        ("stalker", "hit", 2),
        ("despoiler", "hit", 1),
        ("lair-1", "hit", 2),
    ],
)
def test_each_kind_has_its_face_of_the_die_and_its_number_of_cards(target, lowest, cards):
    faces = ["blank", "small", "adult", "hit"]
    missed = shot(void(scout(), intruders={target: 11}), target, faces[faces.index(lowest) - 1])
    assert missed.next_step == "round"
    game = void(scout(), intruders={target: 11})
    assert shot(game, target, lowest, *["scratch-6", "scratch-5"][:cards]).next_step == "round"
    assert game["injuries"] == ({} if target == "despoiler" else {target: 1})


def test_a_house_rule_lets_the_adult_face_injure_a_lair():
    game = void(scout(), intruders={"lair-1": 11}, rules={"rulings": {"lair_hurt_by": "adult"}})
    assert shot(game, "lair-1", "adult")["injuries"] == {"lair-1": 1}


def test_a_blow_that_lands_on_the_despoiler_is_no_miss_and_an_arrow_drives_it_off():
    game = void(scout(), intruders={"despoiler": 11})
    game.do("melee", "intruder despoiler", "combat hit", "attack bite-r", "event terror-2a")
    assert (game.board()["wounds"], game["lairs"], game["injuries"]) == ([], {"despoiler": 6}, {})


def test_the_airlock_destroys_a_lair_and_only_sends_the_despoiler_away():
    game = void(
        scout(),
        explored={5: "generator"},
        intruders={"despoiler": 5, "lurker-1": 5, "lair-1": 5},
        airlock=5,
    ).all_pass()
    assert (game["lairs"], game["objects"]["5"], game["bag"]["seeder"]) == ({}, ["carcass"], 5)
    assert (game["lairs_destroyed"], game["queen_killed"]) == (1, False)


# V6


def test_a_quiet_move_does_not_cancel_a_lair_and_a_careful_one_still_leaves_its_marker():
    found = ("tile cabins", "exploration lair-2")
    careful = void(scout()).do("careful-move", "room 6", *found, "corridor 6-7")
    assert (careful.intruders(6), careful["noise"]) == (["lair-1"], ["6-7"])
    sneak = void(scout(hand=["reconnaissance", "search"])).do(
        "play reconnaissance", "room 6", *found
    )
    assert (sneak.intruders(6), sneak["counters"]) == (["lair-1"], {"6": 1})


def test_a_lair_shuts_its_room_down_and_whoever_enters_rolls_no_noise():
    game = void(scout(light_wounds=1), explored={6: "canteen"}, intruders={"lair-1": 6})
    game.do("move", "room 6")
    assert (game.next_step, game.state.in_combat(0)) == ("round", True)
    assert not {"room-action", "careful-move", "play search"} & {*game.legal()}


def test_only_seeders_attack_in_a_lairs_room_and_one_alone_with_it_is_free_to_move():
    both = {"lair-1": 11, "whisperer-1": 11}
    fled = void(scout(), explored={6: "cabins"}, intruders=both).do(
        "move", "room 6", "attack dread-4"
    )
    assert ([it["intruder"] for it in fled.told("attacks")], fled.next_step) == (
        ["whisperer-1"],
        "noise",
    )
    left = event(void(scout(room=1), explored={3: "armory"}, intruders=both), "fear-3a")
    assert left.told("intruder-moves")[0]["intruder"] == "whisperer-1"
    assert left["lairs"] == {"lair-1": 11}


def test_nothing_moves_a_lair():
    ship = {"explored": {6: "cabins", 5: "fire-control"}, "intruders": {"lair-1": 7}}
    danger = void(scout(), **ship).do("move", "room 6", "noise danger")
    assert (danger["lairs"], len(danger["noise"])) == ({"lair-1": 7}, 4)
    assert "use decoy" not in void(scout(items=["decoy"]), **ship).legal()
    assert "room-action" not in void(scout(room=5), **ship).legal()
    armed = void(scout(items=["taser", "fire-extinguisher"]), intruders={"lair-1": 11})
    assert "use fire-extinguisher" not in armed.legal()
    armed.do("use taser", "intruder lair-1", "attack scratch-5", "attack bite-r")
    assert (armed.next_step, armed["lairs"], armed["injuries"]) == (
        "round",
        {"lair-1": 11},
        {"lair-1": 1},
    )


def test_ending_a_round_with_a_lair_rolls_noise_after_fire_and_bleeding_and_only_once():
    game = void(scout(wounds=["bleeding"]), pilot(), intruders={"lair-1": 11}, fire=[11])
    game.do("pass")
    assert (game.next_step, game.board()["light_wounds"]) == ("noise", 2)
    assert game.play("noise silence").asked == [1]
    for _ in range(2):
        shot(game, "lair-1", "blank")
    assert game.play("noise silence").asked == [1]
    assert [it["seat"] for it in game.told("noise-roll")] == [0, 1]


def test_a_lair_keeps_its_injuries_and_a_missed_blow_wounds_as_usual():
    game = void(scout(), intruders={"lair-1": (11, 2)})
    game.do("melee", "intruder lair-1", "combat adult", "serious leg")
    assert (game.board()["wounds"], game["injuries"]) == (["leg"], {"lair-1": 2})


def test_a_blast_injures_a_lair():
    game = void(scout(items=["grenade"]), intruders={"lair-1": 6})
    game.do("use grenade", "intruder lair-1", "attack bite-2", "attack bite-3")
    assert game["injuries"] == {"lair-1": 2}


def test_leaving_a_lairs_room_costs_what_an_escape_does():
    game = void(scout(hand=1, wounds=["leg"]), intruders={"lair-1": 11})
    assert "Needs 2 cards" in game.why_not("move")


def test_the_first_two_lairs_leave_a_carcass_each_and_the_despoiler_alive():
    game = void(scout(), intruders={"lair-1": (11, 4), "despoiler": 1}, lairs_destroyed=1)
    shot(game, "lair-1", "hit", "bite-2", "scratch-5")
    assert (game["lairs"], game["lairs_destroyed"]) == ({"despoiler": 1}, 2)
    assert ("carcass" in game["objects"]["11"], game["bag"]["seeder"]) == (True, 3)
