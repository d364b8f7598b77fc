"""Set-up, insanity, encounters, combat, Lairs, the Event Phase and the end."""

from fractions import Fraction

import pytest

import gamenight
from gamenight import GamenightError
from tests.games.nemesis.packs.void_seeders.void import (
    CALM,
    COOP,
    SPECIES,
    event,
    levels,
    meet,
    noisy_cabins,
    shot,
    sleep,
    turn_up,
    void,
)
from tests.games.nemesis.story import captain, pilot, scientist, scout, soldier

# V1


def share(odds, word):
    return Fraction(sum(it for text, it in odds.items() if word in text)).limit_denominator(999)


def test_there_is_no_slime_room_and_no_slime_or_silence_token():
    game = void(scout()).do("move", "room 6")
    assert (len(game.legal()), "tile slime-room" in game.legal()) == (8, False)
    effects = {it.split()[1][:-2] for it in game.play("tile cabins").legal()}
    assert effects == {"danger", "door", "fire", "lair", "malfunction"}
    assert share(game.odds(), "lair") == Fraction(3, 19)


def test_the_summary_edition_has_more_tokens_than_places_but_deals_all_three_lairs():
    summary = {"edition": "summary"}
    game = void(scout(), options=summary).do("move", "room 6", "tile cabins")
    assert share(game.odds(), "lair") == Fraction(3, 19)
    assert share(game.odds(), "fire") == Fraction(16, 19) * Fraction(3, 24)

    rooms = [it for it in game.state.ship.rooms if it not in (1, 11, 6, 20, 21)]
    others = [game.state.names.explorations[it] for it in game.state.rules.exploration_tokens]
    tokens = dict(zip(rooms, [it for it in others if it != "lair-2"], strict=False))
    last = void(scout(), options=summary, tokens=tokens).do("move", "room 6", "tile cabins")
    assert last.legal() == ["exploration lair-2"]
    with pytest.raises(GamenightError, match="always dealt is missing"):
        void(scout(), options=summary, tokens=tokens | {6: "door-3"})


def test_an_engines_token_is_resolved_by_the_first_to_enter_and_gives_no_items():
    game = void(scout(room=18), pilot(room=18), explored={18: "armory"})
    assert 20 in game["explored"]
    game.do("move", "room 20", "exploration fire-2", "noise silence", "pass")
    assert (game["fire"], game["counters"]) == ([20], {"18": 2})
    assert game.do("move", "room 20").next_step == "round"


def test_whatever_looks_at_a_tile_and_its_token_can_look_at_an_engines():
    game = void(scout(items=["recon-drone"]), pilot(hand=["knowledge-of-the-ship"]))
    game.do("use recon-drone", "room 20", "exploration lair-2", "pass")
    assert [game.state.view(it)["tokens"] for it in (0, 1)] == [{"20": "lair-2"}, {}]
    assert "room 20" not in game.play("play knowledge-of-the-ship", "way look-at-tile").legal()


def test_the_twin_corridor_to_an_engine_matters_until_its_token_is_up():
    game = void(scout(room=17), explored={17: "armory"}, options={"board": "alternative"})
    assert game.play("move", "room 18").legal() == ["through 17-18a", "through 17-18b"]
    game.do("through 17-18b", "exploration door-1", "noise silence")
    assert game["closed"] == ["17-18b"]


@pytest.mark.parametrize("board", ["basic", "alternative"])
def test_either_board_starts_with_five_eggs_nineteen_tokens_and_a_sane_crew(board):
    game = void(scout(), pilot(), options={"board": board})
    assert (game["nest_eggs"], levels(game), game["weaknesses"]) == (5, [1, 1], {})
    assert sum(game.state.has_token(it) for it in game.state.ship.rooms) == 19


def test_nobody_can_play_the_seeders():
    with pytest.raises(GamenightError, match="intruder_player cannot be used with the Void"):
        gamenight.load("nemesis", intruder_player=True, **SPECIES)


# V2


@pytest.mark.parametrize(("before", "after"), [(1, None), (2, 1), (3, None), (4, 3), (5, 4)])
def test_rest_lowers_insanity_except_from_one_and_three(before, after):
    game = void(scout(hand=["rest"], insanity=before))
    if after is None:
        assert f"cannot be lowered from {before}" in game.why_not("play rest")
    else:
        assert levels(game.do("play rest", "way lower-insanity", "decline")) == [after]


def test_a_character_may_scan_and_keep_their_insanity():
    game = void(scout(hand=["rest", "contamination"], insanity=2))
    game.do("play rest", "way keep-insanity", "accept", "scan clean")
    assert (levels(game), game["cleansed"]) == ([2], ["clean"])


@pytest.mark.parametrize(("tile", "wounds"), [("canteen", 0), ("shower-room", 1)])
def test_the_canteen_and_the_shower_calm_and_scan_and_the_canteen_heals(tile, wounds):
    tired = scout(room=6, hand=["search", "search", "clean"], insanity=4, light_wounds=1)
    game = void(tired, explored={6: tile}).do("room-action", "way lower-insanity", "accept")
    assert (levels(game), game.board()["light_wounds"]) == ([3], wounds)
    assert game["cleansed"] == ["clean"]


def test_the_canteen_is_legal_for_its_healing_alone_and_else_not_at_all():
    game = void(scout(room=6, light_wounds=1), explored={6: "canteen"})
    game.do("room-action", "way keep-insanity", "decline")
    assert (game.board()["light_wounds"], "room-action" in game.legal()) == (0, False)


def test_alcohol_never_changes_insanity():
    game = void(scout(hand=["search", "infected"], items=["alcohol"], insanity=2))
    game.do("use alcohol", "card infected")
    assert (levels(game), game["cleansed"], game.board()["larva"]) == ([2], ["infected"], False)


@pytest.mark.parametrize(("before", "after"), [(5, 3), (4, 3), (2, 2)])
def test_surgery_and_the_antidote_bring_insanity_down_to_three(before, after):
    ward = void(scout(room=5, insanity=before), pilot(), explored={5: "surgery"})
    dosed = void(scout(items=["antidote"], insanity=before), pilot())
    assert levels(ward.do("room-action"))[0] == levels(dosed.do("use antidote"))[0] == after


# V4


@pytest.mark.parametrize(
    ("level", "seeder"),
    [(1, "lurker-1"), (2, "whisperer-1"), (3, "whisperer-1"), (4, "stalker"), (5, "despoiler")],
)
def test_a_seeder_token_brings_the_kind_for_the_characters_insanity(level, seeder):
    game = meet(noisy_cabins(scout(insanity=level)), "seeder-4")
    assert (game.intruders(6), game["bag"]["seeder"], game["noise"]) == ([seeder], 2, [])
    assert game.told("attacks") == []


def test_a_seeder_tokens_number_is_weighted_as_printed():
    odds = noisy_cabins(scout()).do("move", "room 6", "noise 2").odds()
    numbers = [share(odds, f"seeder-{it}") / share(odds, "seeder") for it in (1, 2, 3, 4)]
    assert (numbers, share(odds, "seeder")) == (
        [Fraction(it, 16) for it in (2, 5, 5, 4)],
        Fraction(3, 5),
    )


def test_an_insanity_token_goes_back_leaves_noise_and_is_not_the_first_intruder():
    game = meet(noisy_cabins(scout(), met=False), "insanity-1", "panic sabotage")
    assert (game["bag"]["insanity"], game["met"], levels(game)) == (1, False, [2])
    assert game["noise"] == ["2-6", "5-6", "6-7", "6-11"]


def test_the_blank_adds_nothing_even_if_it_was_alone_in_the_bag():
    game = noisy_cabins(scout(token_removed=True), bag={"seeder": 0, "insanity": 0})
    assert (meet(game, "blank")["bag"], len(game["noise"])) == ({"blank": 1}, 4)


WHISPERERS = {f"whisperer-{it}": 1 for it in range(1, 5)}
LURKERS = {f"lurker-{it}": 1 for it in range(1, 7)}


@pytest.mark.parametrize(
    ("ship", "seeder"),
    [
        ({"intruders": {"despoiler": 1, "stalker": 1}}, ["whisperer-1"]),
        ({"intruders": {"despoiler": 1, "stalker": 1, **WHISPERERS}}, ["lurker-1"]),
        ({"intruders": {"despoiler": 1, "stalker": 1, **WHISPERERS, **LURKERS}}, []),
        ({"lairs_destroyed": 3, "queen_killed": True}, ["stalker"]),
    ],
)
def test_with_no_miniature_free_the_next_smaller_kind_comes_or_the_token_returns(ship, seeder):
    game = meet(noisy_cabins(scout(insanity=5), **ship), "seeder-1")
    assert (game.intruders(6), game["bag"]["seeder"]) == (seeder, 3 - len(seeder))


def test_the_first_seeder_brings_the_choice_of_objectives_before_its_surprise():
    game = meet(noisy_cabins(scout(hand=1), met=False), "seeder-1")
    assert game.next_step == "choose-objectives"
    assert game.play(game.legal()[0]).next_step == "panic"


@pytest.mark.parametrize("defence", ["play nerves-of-steel", "use armor"])
def test_nerves_of_steel_and_armor_stop_both_halves_of_a_surprise(defence):
    game = noisy_cabins(soldier(hand=["search", "nerves-of-steel"], items=["armor"]))
    game.do("move", "room 6", "pay search", "noise 2", "token seeder-4", defence)
    assert (game.next_step, game.told("contaminated"), game.told("panics")) == ("round", [], [])


def test_seeders_pass_closed_doors_for_danger_events_retreats_and_the_decoy():
    shut = {"explored": {6: "cabins"}, "closed": ["6-7"]}
    danger = void(scout(), intruders={"lurker-1": 7}, **shut).do("move", "room 6", "noise danger")
    moved = event(void(scout(), intruders={"stalker": 7}, **shut), "monophobia-1")
    driven = void(scout(room=6), intruders={"whisperer-1": 6}, **shut)
    shot(driven, "whisperer-1", "hit", "bite-r").play("event terror-1")
    lured = void(scout(items=["decoy"]), intruders={"lurker-1": 7}, **shut).do(
        "use decoy", "room 6"
    )
    for game, room in ((danger, 6), (moved, 6), (driven, 7), (lured, 6)):
        assert ([*game["lairs"].values()], game["closed"], game["destroyed"]) == (
            [room],
            ["6-7"],
            [],
        )


def test_the_despoiler_leaves_by_a_technical_corridor_like_any_seeder():
    game = event(void(scout(), intruders={"despoiler": 2}), "monophobia-1")
    assert (game["lairs"], game["bag"]["seeder"], game["queen_killed"]) == ({}, 4, False)


def test_a_despoiler_that_has_left_can_be_met_again():
    game = void(scout(insanity=5), intruders={"despoiler": 2}, noise=["6-11"])
    event(game, "fire-wave", "bag seeder", "noise 2", "token seeder-1")
    assert game["lairs"] == {"despoiler": 11}


def test_the_bag_never_has_more_than_sixteen_seeder_tokens():
    game = event(void(scout(), bag={"seeder": 16}), "fire-wave", "bag blank")
    assert game["bag"]["seeder"] == 16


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


# V7


def test_all_the_seeders_of_a_lonely_room_lurk_and_its_lair_stays():
    game = void(scout(), intruders={"despoiler": 2, "whisperer-1": 2, "lair-1": 2})
    game.all_pass().do(CALM)
    assert (game["lairs"], game["bag"]["seeder"]) == ({"lair-1": 2}, 5)
    assert game["noise"] == ["technical", "1-2", "2-6"]


def test_a_seeder_token_makes_everyone_roll_who_is_with_no_seeder_or_lair():
    game = void(scout(), pilot(room=1), intruders={"lair-1": 11}).do("pass", "noise silence")
    event(game, "fire-wave", "bag seeder", "noise 1")
    assert ([it["seat"] for it in game.told("noise-roll")], game["bag"]["seeder"]) == ([0, 1], 4)


@pytest.mark.parametrize("away", [{"status": "hibernating"}, {"room": 5, "pod": 1, "passed": True}])
def test_a_sleeper_or_one_in_a_pod_does_not_keep_a_seeder_from_lurking(away):
    ship = {"explored": {5: "evacuation-a"}, "intruders": {"despoiler": 6}, "unlocked": [1]}
    game = event(void(scout(room=1), pilot(**away), time=8, **ship), "fire-wave")
    assert game["lairs"] == {}


def test_the_blank_adds_a_seeder_token():
    assert event(void(scout()), "fire-wave", "bag blank")["bag"]["seeder"] == 4


def test_the_token_of_one_who_waits_in_a_pod_is_removed():
    game = void(
        scout(), pilot(room=5, pod=1, passed=True), explored={5: "evacuation-a"}, unlocked=[1]
    )
    event(game, "fire-wave", "bag insanity", "whose 2")
    assert (game.next_step, game.board(1)["token_removed"]) == ("bag", True)


# V8


@pytest.mark.parametrize(("level", "offered"), [(2, False), (3, True), (5, True)])
def test_the_laboratory_studies_anyone_there_whose_insanity_is_three_and_no_corpse(level, offered):
    game = void(
        scout(room=5, items=["blue-corpse"]),
        pilot(room=5, insanity=level),
        explored={5: "laboratory"},
    )
    assert ("room-action" in game.legal()) == offered
    if offered:
        assert game.play("room-action").legal() == ["player 2"]
        game.do("player 2", "weakness determination")
        assert (game["weaknesses"], levels(game)) == ({"insanity": "determination"}, [1, level])


def test_intranet_needs_the_patient_in_the_laboratory_and_the_equipment_needs_them_at_hand():
    def scientist_with(patient_in):
        user = scientist(room=6, hand=["intranet", "search"], items=["laboratory-equipment"])
        rooms = {5: "laboratory", 6: "monitoring-room"}
        return void(user, pilot(room=patient_in, insanity=3), explored=rooms)

    assert "use laboratory-equipment" not in scientist_with(5).legal()
    remote = scientist_with(5).do("play intranet", "room 5", "player 2")
    assert "room 5" not in scientist_with(6).play("play intranet").legal()
    near = scientist_with(6).do("use laboratory-equipment", "player 2")
    assert remote.next_step == near.next_step == "weakness"


# V9


@pytest.mark.parametrize("edition", ["rulebook", "summary"])
def test_at_the_end_nothing_is_scanned_and_insanity_stops_at_five(edition):
    options = {"edition": edition}
    safe = sleep(void(scout(deck=["contamination"] * 3), time=8, options=options))
    assert (safe.next_step, levels(safe)) == ("over", [4])
    tested = sleep(void(scout(insanity=5, deck=["contamination"] * 3), time=8, options=options))
    assert (turn_up(tested, "search").board()["status"], tested.told("scanned")) == (
        "hibernating",
        [],
    )


def test_three_lairs_meet_the_objective_that_asks_for_the_queen():
    hunter = scout(objectives=["cutting-off-the-head"], signal=True)
    assert sleep(void(hunter, time=8, lairs_destroyed=2)).outcome.winners == ()
    assert sleep(void(hunter, time=8, lairs_destroyed=3, queen_killed=True)).outcome.winners == (0,)


def test_a_destroyed_ship_counts_as_all_three_lairs():
    hunter = scout(room=5, pod=1, objectives=["cutting-off-the-head"], signal=True)
    game = void(hunter, explored={5: "evacuation-a"}, unlocked=[1], self_destruct=4)
    assert game.play("launch").outcome.winners == (0,)


@pytest.mark.parametrize(("objective", "needs"), [("ab-ovo", "egg"), ("necroscopy", "carcass")])
@pytest.mark.parametrize("sample", ["insanity", "egg", "carcass"])
def test_an_objective_for_one_weakness_takes_no_other(objective, needs, sample):
    crew = scout(objectives=[objective], signal=True), pilot(status="hibernating")
    game = sleep(void(*crew, time=8, weaknesses={sample: "determination"}))
    assert (0 in game.outcome.winners) == (sample == needs)


def test_the_insanity_weakness_counts_as_one_of_two():
    found = {"insanity": "determination", "egg": "wave-of-calm"}
    game = void(scout(objectives=["first-contact-protocol"]), time=8, weaknesses=found)
    assert sleep(game).outcome.winners == (0,)


def test_the_revived_have_insanity_three_at_most_and_their_token_back():
    dead = {"status": "dead", "death": "insanity", "death_turn": 1, "token_removed": True}
    game = void(
        scout(),
        captain(room=5, insanity=5, **dead),
        explored={5: "emergency-room"},
        objects={5: ["corpse-2"]},
        bag={"insanity": 1},
        first_dead=1,
        options=COOP,
    )
    event(game, "fire-wave", "bag blank")
    assert (game.board(1)["status"], levels(game), game["bag"]["insanity"]) == ("awake", [1, 3], 2)
    told = [it.kind for it in game.events]
    assert told.index("revived") < told.index("insanity-falls")


# Positions


@pytest.mark.parametrize(
    ("board", "ship", "complaint"),
    [
        ({"insanity": 0}, {}, "insanity must be a number from 1 to 5"),
        ({"token_removed": True}, {}, "The bag must hold the insanity token"),
        ({"removed": ["rest"]}, {}, "It has 2 of the card rest"),
        ({}, {"intruders": {"despoiler": (1, 1)}}, "never has injuries"),
        ({}, {"intruders": {"lair-1": 1, "lair-2": 2}, "lairs_destroyed": 2}, "only three Lairs"),
        ({}, {"lairs_destroyed": 3}, "sets queen_killed"),
        ({}, {"panic_discards": ["pyromaniac"] * 2}, "a panic too many"),
        ({}, {"weaknesses": {"corpse": "determination"}}, "corpse"),
    ],
)
def test_a_position_that_breaks_the_packs_rules_is_refused(board, ship, complaint):
    with pytest.raises(GamenightError, match=complaint):
        void(scout(**board), **ship)


def test_house_rules_need_a_token_for_each_engine_too():
    with pytest.raises(GamenightError, match="needs 19 tokens or more, and has 18"):
        gamenight.load("nemesis", rules={"exploration": {"fire": [1]}}, **SPECIES)
