"""Each attack card, event and weakness."""

import pytest

from tests.games.nemesis.packs.void_seeders.void import (
    event,
    levels,
    meet,
    noisy_cabins,
    shot,
    sleep,
    turn_up,
    void,
)
from tests.games.nemesis.story import captain, pilot, scout, soldier

MINIATURES = {"Lu": "lurker-1", "Wh": "whisperer-1", "St": "stalker", "De": "despoiler"}

# Attacks

ATTACKS = {
    "scratch": ("4 5 6 r", "Lu Wh St De"),
    "dismay": ("2 2 4 5", "Lu Wh St De"),
    "duplicate": ("3 3", "Lu Wh"),
    "bite": ("2 3 4 r", "Wh St De"),
    "dread": ("4 r", "St De"),
    "frenzy": ("2 6", "St De"),
    "braineating": ("4 5", "De"),
}
ATTACK_DECK = [f"{name}-{it}" for name, (values, _) in ATTACKS.items() for it in values.split()]


def attacked(seeder, card, *crew):
    return void(*crew or [scout()], intruders={seeder: 11}).all_pass().play(f"attack {card}")


def test_the_attack_deck_is_as_printed():
    assert sorted(void(scout())["decks"]["attacks"]["bag"]) == sorted(ATTACK_DECK)


@pytest.mark.parametrize("card", dict.fromkeys(ATTACK_DECK))
def test_an_attack_card_hits_for_its_kinds_and_has_its_endurance(card):
    name, endurance = card.split("-")
    hits = [it for it in MINIATURES if attacked(MINIATURES[it], card).told("attack-card")[0]["hit"]]
    assert hits == ATTACKS[name][1].split()
    fatal = 6 if endurance == "r" else int(endurance)
    results = [
        shot(void(scout(), intruders={"whisperer-1": (11, it)}), "whisperer-1", "hit", card)
        for it in (fatal - 2, fatal - 1)
    ]
    expected = ["retreats"] * 2 if endurance == "r" else ["survives", "dies"]
    assert [it.told("endurance")[0]["result"] for it in results] == expected


def test_scratch_and_dismay_contaminate_with_a_wound_or_a_panic():
    scratched = attacked("lurker-1", "scratch-4").board()
    assert (scratched["light_wounds"], scratched["discards"]) == (1, ["contamination"])
    game = attacked("lurker-1", "dismay-2").play("panic sabotage")
    assert (game.board()["light_wounds"], game.board()["discards"]) == (0, ["contamination"])
    assert levels(game) == [2]


def test_armor_is_decided_before_any_panic_card_is_drawn():
    game = attacked("stalker", "dread-4", soldier(items=["armor"])).play("use armor")
    assert (game.next_step, game.board()["wounds"]) == ("event", [])


def test_a_duplicate_takes_no_token_and_makes_no_attack():
    game = attacked("whisperer-1", "duplicate-3")
    assert (game.intruders(11), game.next_step) == (["whisperer-1", "whisperer-2"], "event")
    assert game["bag"]["seeder"] == 3
    four = {f"whisperer-{it}": 11 if it == 1 else 1 for it in range(1, 5)}
    crowded = void(scout(), intruders=four).all_pass().play("attack duplicate-3")
    assert crowded.intruders(11) == ["whisperer-1", "lurker-1"]


@pytest.mark.parametrize(
    ("card", "had", "gains"),
    [
        ("bite-2", 1, 1),
        ("bite-2", 2, None),
        ("dread-4", 2, 1),
        ("dread-4", 3, None),
        ("braineating-4", 0, 2),
        ("braineating-4", 1, None),
    ],
)
def test_a_mauling_wounds_or_kills_and_dressed_wounds_count(card, had, gains):
    game = attacked("despoiler", card, scout(dressed=["leg"] * had))
    if gains is None:
        assert game.board()["death"] == "attack"
    else:
        game.play(*["serious body"] * gains)
        assert game.next_step == ("panic" if card == "dread-4" else "event")


def test_frenzy_bites_everyone_in_the_room():
    game = attacked("stalker", "frenzy-2", scout(), pilot(dressed=["leg"] * 2), captain(room=1))
    game.play("serious body")
    assert [(it["wounds"], it["death"]) for it in game["crew"]] == [
        (["body"], None),
        ([], "attack"),
        ([], None),
    ]


def test_a_seeder_whose_room_has_lost_its_last_character_does_not_attack():
    crew = scout(dressed=["leg"] * 2), pilot(room=1)
    game = void(*crew, intruders={"stalker": 11, "lurker-1": 11}).all_pass().play("attack bite-2")
    assert game.next_step == "event"


# Events

EVENTS = {
    "fuel-explosion": ("Wh St De", 1),
    "hunt-1a": ("St De", 1),
    "hunt-1b": ("Wh St", 1),
    "monophobia-1": ("Lu St De", 1),
    "ship-ai-failure": ("Lu Wh", 1),
    "terror-1": ("Lu St De", 1),
    "computer-system-failure": ("Wh St De", 2),
    "terror-2a": ("Lu St De", 2),
    "terror-2b": ("St De", 2),
    "whispers-2": ("Lu Wh", 2),
    "evacuation-pod-ejection": ("Wh St De", 3),
    "fear-3a": ("Lu Wh", 3),
    "fear-3b": ("Wh St", 3),
    "hunt-3": ("St De", 3),
    "whispers-3": ("Wh St", 3),
    "agoraphobia": ("Wh St", 4),
    "fire-wave": ("Lu St", 4),
    "generator-overheat": ("Wh St De", 4),
    "monophobia-4": ("Lu St De", 4),
    "neurosis": ("Lu Wh", 4),
}
LEAVING = ("fuel-explosion", "computer-system-failure", "evacuation-pod-ejection", "agoraphobia")
BEYOND_THE_EXITS = {1: 15, 2: 6, 3: 8, 4: 14}


def movements(name, **rulings):
    rules = {"rulings": rulings} if rulings else None
    game = void(scout(room=1), intruders=dict.fromkeys(MINIATURES.values(), 11), rules=rules)
    moves = event(game, name).told("intruder-moves")
    movers = [kind for kind, it in MINIATURES.items() if it in [move["intruder"] for move in moves]]
    (number,) = {
        it for it in BEYOND_THE_EXITS for move in moves if BEYOND_THE_EXITS[it] == move["room"]
    }
    return " ".join(movers), number


def test_the_event_deck_is_as_printed():
    assert sorted(void(scout())["decks"]["events"]["bag"]) == sorted(EVENTS)


@pytest.mark.parametrize("name", EVENTS)
def test_an_event_moves_its_kinds_by_its_exit_and_some_then_leave_the_game(name):
    assert movements(name) == EVENTS[name]
    game = event(void(scout()), name)
    while game.next_step != "bag":
        game.play(game.legal()[0])
    assert game["decks"]["events"]["removed"] == [name] * (name in LEAVING)


def test_fuel_explosion_sets_the_three_engines_alight():
    assert event(void(scout()), "fuel-explosion")["fire"] == [19, 20, 21]


@pytest.mark.parametrize("name", ["hunt-1a", "hunt-1b", "hunt-3"])
def test_hunt_sends_every_idle_seeder_to_the_lowest_room_with_a_character_whatever_the_door(name):
    def hunt(**ship):
        rooms = {"explored": {6: "cabins", 8: "canteen"}, "closed": ["6-7"]}
        seeders = {"lurker-1": 7, "lair-1": 7}
        return event(void(scout(room=8), pilot(room=6), intruders=seeders, **rooms, **ship), name)

    assert hunt()["lairs"] == {"lair-1": 7, "lurker-1": 6}
    assert hunt(weaknesses={"egg": "solid-bulkheads"})["lairs"]["lurker-1"] == 8


@pytest.mark.parametrize("name", ["monophobia-1", "monophobia-4"])
def test_monophobia_strikes_those_alone_and_out_of_combat(name):
    crew = scout(), pilot(), captain(room=1), soldier(room=20)
    game = void(*crew, intruders={"lair-1": 20}).all_pass().do("noise silence", f"event {name}")
    assert (levels(game.play("panic sabotage")), game.next_step) == ([1, 1, 2, 1], "bag")


def test_who_panics_is_fixed_before_the_first_card():
    crew = scout(insanity=2), pilot(room=6)
    game = event(void(*crew, explored={6: "cabins"}), "monophobia-1", "panic blind-escape")
    game.play("event terror-2a", "panic sabotage")
    assert (game.board()["room"], levels(game), game.next_step) == (6, [2, 2], "bag")


def test_neurosis_strikes_those_with_a_lair_or_next_to_one_that_is_face_up():
    crew = scout(), pilot(room=6), captain(room=1)
    ship = {"intruders": {"lair-1": 6}, "tokens": {3: "lair-2"}, "closed": ["6-11"]}
    game = void(*crew, explored={6: "cabins"}, **ship).all_pass().do("noise silence").all_pass()
    game.do("event neurosis", "panic sabotage", "panic sabotage")
    assert (levels(game), game.next_step) == ([2, 2, 1], "bag")


COMPUTERS = {2: "armory", 3: "generator", 5: "laboratory", 9: "comms-room"}


@pytest.mark.parametrize(
    ("before", "after", "countdown"),
    [([], [3], None), ([2, 5], [2, 3, 5], None), ([3], [3], None), ([5, 9], [5, 9], 6)],
)
def test_ship_ai_failure_breaks_a_computer_or_with_two_broken_arms_the_ship(
    before, after, countdown
):
    game = event(void(scout(), explored=COMPUTERS, malfunctions=before), "ship-ai-failure")
    assert (game["malfunctions"], game["self_destruct"]) == (after, countdown)


def test_ship_ai_failure_arms_the_ship_despite_a_sleeper_and_never_resets_the_countdown():
    broken = {"explored": COMPUTERS, "malfunctions": [5, 9]}
    asleep = void(scout(), pilot(status="hibernating"), time=8, **broken)
    running = void(scout(), self_destruct=5, **broken)
    assert [event(it, "ship-ai-failure")["self_destruct"] for it in (asleep, running)] == [6, 4]


@pytest.mark.parametrize(("before", "after"), [([2], [2]), ([5], [3, 5, 9])])
def test_computer_system_failure_spreads_from_one_computer_to_all(before, after):
    game = void(scout(), explored=COMPUTERS, malfunctions=before)
    assert event(game, "computer-system-failure")["malfunctions"] == after


@pytest.mark.parametrize("name", ["terror-1", "terror-2a", "terror-2b"])
@pytest.mark.parametrize(("scan", "level", "hand"), [("clean", 2, 3), ("infected", 5, 0)])
def test_terror_scans_five_cards_and_those_at_five_lose_their_hand(name, scan, level, hand):
    game = event(void(scout(hand=3, insanity=2, deck=["contamination"])), name)
    board = turn_up(game, "contamination").play(f"scan {scan}").board()
    assert (board["insanity"], len(board["hand"]), len(board["discards"])) == (
        level,
        hand,
        8 - hand,
    )
    assert (scan in board["discards"], game["cleansed"]) == (True, [])


def test_terror_reaches_one_who_waits_in_a_pod():
    waiting = pilot(room=5, pod=1, passed=True, insanity=5)
    game = event(void(scout(), waiting, explored={5: "evacuation-a"}, unlocked=[1]), "terror-1")
    while game.next_step == "draw":
        game.play(game.legal()[0])
    assert [len(it["hand"]) for it in game["crew"]] == [5, 0]


@pytest.mark.parametrize("name", ["whispers-2", "whispers-3"])
def test_whispers_bring_noise_or_an_encounter_for_the_smallest_hand_of_each_room(name):
    crew = scout(), pilot(hand=4, insanity=2), captain(room=1)
    game = event(void(*crew, noise=["6-11"]), name, "event terror-2a", "token seeder-1")
    assert (game.intruders(11), game["noise"], game.next_step) == (["whisperer-1"], ["1-3"], "bag")
    assert game.told("turns-up") == []


@pytest.mark.parametrize(("noise", "tokens"), [([], []), (["6-11"], ["token blank"])])
def test_noise_put_down_during_whispers_causes_no_encounter(noise, tokens):
    game = void(scout(), pilot(room=6), explored={6: "cabins"}, noise=noise)
    event(game, "whispers-2", "event terror-2a", *tokens)
    assert (game.next_step, "6-11" in game["noise"]) == ("bag", True)


@pytest.mark.parametrize(
    "refill",
    [["token blank"], ["token seeder-4", "panic sabotage"]],
    ids=["refilled", "left quiet"],
)
def test_noise_that_a_second_encounter_has_cleared_during_whispers_is_no_longer_old(refill):
    crew = scout(hand=1, insanity=2), pilot(room=7)
    game = void(*crew, explored={6: "cabins", 7: "canteen"}, noise=["11-15", "6-7"])
    event(game, "whispers-2", "event terror-1", "token insanity-1", "panic blind-escape")
    game.play("event terror-2a", "noise 1", *refill)
    assert [it["seat"] for it in game.told("encounter")] == [0, 0]
    assert (game.next_step, "6-7" in game["noise"]) == ("bag", True)


def test_old_noise_elsewhere_still_counts_after_an_encounter_during_whispers():
    game = void(scout(), pilot(room=7), explored={7: "canteen"}, noise=["11-15", "6-7"])
    event(game, "whispers-2", "event terror-1", "token blank", "token blank")
    assert [it["room"] for it in game.told("encounter")] == [11, 7]


def test_whispers_reach_a_room_that_is_in_combat():
    game = void(scout(), intruders={"lair-1": 11}, noise=["6-11"]).do("pass", "noise silence")
    assert game.play("event whispers-2", "event terror-2a").next_step == "token"


def test_the_highest_pod_is_ejected():
    game = void(scout())
    assert event(game, "evacuation-pod-ejection")["launched"] == [max(game["berths"])]


@pytest.mark.parametrize("name", ["fear-3a", "fear-3b"])
def test_fear_contaminates_those_with_more_insanity_than_cards(name):
    crew = scout(hand=2, insanity=3), pilot(hand=["search", "rest", "clean"], insanity=3)
    assert event(void(*crew), name).told("contaminated") == [{"seat": 0}]


def test_agoraphobia_places_the_despoiler_or_a_smaller_kind_in_the_lowest_crowd():
    crew = scout(), pilot(), captain(room=1), soldier(room=1)
    game = event(void(*crew, met=False), "agoraphobia")
    assert (game["lairs"], game["bag"]["seeder"]) == ({"despoiler": 1}, 6)
    assert (game.next_step, game.told("attacks")) == ("choose-objectives", [])
    second = event(void(*crew, intruders={"despoiler": 6}), "agoraphobia")
    assert second["lairs"] == {"despoiler": 6, "stalker": 1}
    assert event(void(scout(), pilot(room=1)), "agoraphobia")["lairs"] == {}


def test_fire_wave_spreads_from_the_lowest_fire_alone():
    game = void(scout(), fire=[1, 20], closed=["1-4"])
    assert event(game, "fire-wave")["fire"] == [1, 2, 3, 20]


@pytest.mark.parametrize(
    ("ship", "fire"),
    [
        ({}, []),
        ({"malfunctions": [3]}, [3]),
        ({"fire": [3, 20]}, [1, 3, 7, 20]),
        ({"malfunctions": [3], "fire": [3]}, [1, 3, 7]),
    ],
)
def test_generator_overheat_goes_by_the_room_as_it_was_and_reshuffles_the_deck(ship, fire):
    game = void(scout(), explored={3: "generator"}, **ship).thin("events", "generator-overheat")
    event(game, "generator-overheat")
    assert (game["malfunctions"], game["fire"]) == ([3], fire)
    assert len(game["decks"]["events"]["bag"]) == 20


def test_generator_overheat_does_nothing_to_a_generator_that_is_face_down():
    game = event(void(scout(), tiles={3: "generator"}, fire=[3]), "generator-overheat")
    assert (game["malfunctions"], game["fire"]) == ([], [3])


# The other readings of the events


def ruled(*crew, **rulings):
    return void(*crew, explored={3: "generator"}, rules={"rulings": rulings})


def test_house_rules_change_the_doubtful_exits_and_movers():
    swapped = [
        movements(it, fuel_explosion_exit=4)[1] for it in ("fuel-explosion", "generator-overheat")
    ]
    assert (swapped, movements("fire-wave", fire_wave_moves="whisperer")) == ([4, 1], ("Lu Wh", 4))


def test_house_rules_change_the_doubtful_hunts():
    ducts = ruled(scout(), pilot(room=21), second_hunt="ducts")
    assert levels(event(ducts, "hunt-1b")) == [1, 2]
    crowd = event(ruled(scout(), pilot(), third_hunt="agoraphobia"), "hunt-3")
    assert (crowd["lairs"], crowd["decks"]["events"]["removed"]) == ({"despoiler": 11}, ["hunt-3"])


def test_house_rules_change_which_events_leave_the_game():
    stays = event(ruled(scout(), agoraphobia_leaves=False), "agoraphobia")
    leaves = event(ruled(scout(), overheat_leaves=True), "generator-overheat")
    removed = [it["decks"]["events"]["removed"] for it in (stays, leaves)]
    assert removed == [[], ["generator-overheat"]]


def test_a_house_rule_makes_terror_fill_scan_and_discard_the_hand():
    game = event(
        ruled(scout(hand=["search"] * 2 + ["contamination"] * 2), terror="hand"), "terror-1"
    )
    game.play("draw rest", "scan clean", "scan infected")
    assert (levels(game), game.board()["hand"], len(game.board()["discards"])) == ([5], [], 5)


def test_a_house_rule_makes_every_fire_spread_from_an_overheat():
    rules = {"rulings": {"overheat_spreads": "everywhere"}}
    game = void(scout(), explored={3: "generator"}, fire=[3, 20], rules=rules)
    assert event(game, "generator-overheat")["fire"] == [1, 3, 7, 17, 18, 20]


# Weaknesses


def known(weakness):
    return {"weaknesses": {"egg": weakness}}


@pytest.mark.parametrize(("level", "seeder"), [(2, "lurker-1"), (3, "whisperer-1")])
def test_blurred_visions_bring_a_lurker_at_two(level, seeder):
    game = noisy_cabins(scout(insanity=level), **known("blurred-visions"))
    assert meet(game, "seeder-1").intruders(6) == [seeder]


def test_determination_adds_a_reroll_against_a_lair_or_the_nests_eggs():
    def armed(**ship):
        sharp = scout(room=5, items=["prototype-pistol"])
        return void(sharp, explored={5: "nest"}, **ship, **known("determination"))

    twice = armed(intruders={"lair-1": 5}).do("shoot", "item prototype-pistol", "intruder lair-1")
    assert twice.play(*["combat blank", "reroll"] * 2, "combat blank").next_step == "round"
    assert armed().do("melee", "eggs", "combat blank").next_step == "offer-reroll"
    dropped = armed(nest_eggs=0, objects={5: ["egg"]}).do("melee", "eggs", "combat blank")
    seeder = armed(intruders={"stalker": 5}).do("shoot", "item rifle", "intruder stalker")
    seeder.play("combat blank")
    assert (dropped.next_step, seeder.next_step) == ("noise", "round")


def test_mental_resilience_draws_three_cards_at_the_end():
    game = sleep(void(scout(insanity=5, deck=["clean"]), time=8, **known("mental-resilience")))
    assert len(turn_up(game, "search").told("turns-up")) == 3


def test_rational_thinking_spares_the_contamination_of_a_surprise_but_not_its_panic():
    game = meet(noisy_cabins(scout(hand=1), **known("rational-thinking")), "seeder-1")
    assert (game.told("contaminated"), game.next_step) == ([], "panic")


@pytest.mark.parametrize(
    ("hand", "token", "step"), [(3, 3, "round"), (2, 3, "panic"), (1, 1, "panic")]
)
def test_reaction_to_danger_lowers_the_numbers_down_to_one(hand, token, step):
    game = noisy_cabins(scout(hand=hand), **known("reaction-to-danger"))
    assert meet(game, f"seeder-{token}").next_step == step


def test_solid_bulkheads_make_doors_stop_seeders_but_do_not_change_lurking():
    ship = {"explored": {6: "cabins"}, "closed": ["6-7"], **known("solid-bulkheads")}
    game = void(scout(), intruders={"lurker-1": 7}, **ship).do("move", "room 6", "noise danger")
    assert (game["lairs"], game["destroyed"]) == ({"lurker-1": 7}, ["6-7"])
    near = event(void(scout(room=6), intruders={"despoiler": 7}, **ship), "fire-wave")
    assert near["lairs"] == {"despoiler": 7}


def test_strong_convictions_make_a_blank_a_hit_in_melee_too_but_not_on_a_lair():
    def against(target):
        return void(scout(), intruders={target: 11}, **known("strong-convictions"))

    assert shot(against("stalker"), "stalker", "blank")["injuries"] == {"stalker": 1}
    struck = against("lurker-1").do("melee", "intruder lurker-1", "combat blank")
    assert (struck["injuries"], shot(against("lair-1"), "lair-1", "blank")["injuries"]) == (
        {"lurker-1": 1},
        {},
    )


def test_wave_of_calm_lowers_everyone_once_even_from_three():
    crew = scout(room=5, insanity=3, items=["egg"]), pilot(insanity=5), captain()
    game = void(*crew, explored={5: "laboratory"}, nest_eggs=4)
    game.do("room-action", "player 1", "weakness wave-of-calm")
    assert levels(game) == [2, 4, 1]
    assert levels(game.do("room-action", "item egg", "weakness determination")) == [2, 4, 1]


def test_wave_of_calm_and_terror_leave_a_sleeper_alone():
    sleeper = pilot(status="hibernating", insanity=5)
    game = void(scout(room=5, insanity=3), sleeper, explored={5: "laboratory"}, time=8)
    assert levels(game.do("room-action", "player 1", "weakness wave-of-calm")) == [2, 5]
    turn_up(event(game, "terror-1"), "adrenaline")
    assert {it["seat"] for it in game.told("turns-up")} == {0}
    assert (game.next_step, len(game.board(1)["hand"])) == ("bag", 5)
