"""Each attack (C9), event (C10) and adaptation (C6)."""

import pytest

import gamenight
from tests.games.nemesis.packs.carnomorphs.ship import (
    SLOTS,
    aboard,
    befall,
    harm,
    kinds,
    lying,
    mutant,
    mutate,
)
from tests.games.nemesis.story import captain, pilot, scout, soldier

FOES = {"M": "metagorger-1", "S": "shambler-1", "F": "fleshbeast-1", "B": "butcher"}
AROUND_11 = ["6-11", "8-11", "11-14", "11-15"]
AWAY = scout(room=1)

ATTACKS = {
    "slash": ("1/3 1/6 2/r", "SFB", (1, 0, 1)),
    "whiplash": ("1/4 1/8 1/r 3/7 r/r", "SFB", (2, 0, 1)),
    "bite": ("1/5 1/8 2/4 3/6", "SFB", (0, 1, 0)),
    "regurgitate": ("2/5 3/4", "SFB", (0, 0, 1)),
    "spawn": ("1/4 r/7", "SF", (0, 0, 0)),
    "bash": ("2/r r/5", "FB", (0, 1, 1)),
    "devour": ("1/5 r/3", "B", (0, 1, 0)),
}
CARDS = [
    f"{name}-{it.replace('/', '-')}" for name, (ends, *_) in ATTACKS.items() for it in ends.split()
]


def attacked(card, foe="shambler-1", victim=AWAY, injuries=0, **ship):
    game = aboard(victim, pilot(room=19), intruders={foe: (1, injuries)}, **ship).all_pass()
    game.play(f"attack {card}")
    return game.play("serious leg") if game.next_step == "serious" else game


def test_the_attack_deck():
    assert sorted(aboard(AWAY)["decks"]["attacks"]["bag"]) == sorted(CARDS)


@pytest.mark.parametrize("card", CARDS)
def test_whom_an_attack_hits_for_and_what_it_does(card):
    name = card.split("-")[0]
    _, hitters, effect = ATTACKS[name]
    for letter in "SFB":
        game, hits = attacked(card, FOES[letter]), letter in hitters
        assert harm(game) == (effect if hits else (0, 0, 0))
        assert game.board()["slimed"] == (hits and name in ("regurgitate", "spawn"))
        assert lying(game, 1) == ["carcass"] * (hits and name == "regurgitate")
        assert kinds(game, 1)[1:] == ["metagorger"] * (hits and name == "spawn")
        assert (game.next_step, len(game.told("attacks"))) == ("event", 1)


@pytest.mark.parametrize("card", CARDS)
def test_each_endurance(card):
    for foe, printed in zip(("metagorger-1", "shambler-1"), card.split("-")[1:], strict=True):
        dealt = [9] if printed == "r" else [it for it in (int(printed) - 1, int(printed)) if it]
        for injuries in dealt:
            game = aboard(AWAY, intruders={foe: (1, injuries - 1)})
            game.do("shoot", "item rifle", f"intruder {foe}", "combat hit", f"attack {card}")
            wanted = (
                "retreats" if printed == "r" else "dies" if injuries == int(printed) else "survives"
            )
            assert game.told("endurance")[0]["result"] == wanted


@pytest.mark.parametrize(
    ("card", "dressed", "dies"),
    [
        ("bite-1-5", ["arm"], False),
        ("bite-1-5", ["arm", "hand"], True),
        ("devour-1-5", [], False),
        ("devour-1-5", ["arm"], True),
        ("bash-2-r", ["arm", "hand"], False),
    ],
)
def test_which_attacks_kill(card, dressed, dies):
    game = attacked(card, "butcher", scout(room=1, dressed=dressed), injuries=3)
    assert (game.board()["status"] == "dead") == dies
    assert game["injuries"] == ({} if card == "devour-1-5" else {"butcher": 3})


def test_regurgitate_needs_a_carcass_token():
    assert lying(attacked("regurgitate-2-5", objects={20: ["carcass"] * 12}), 1) == []


EVENTS = [
    ("ammunition-meltdown", "SF", 1, "removed"),
    ("marked-prey", "SFB", 1, "discards"),
    ("quarantine-procedure", "MSF", 1, "discards"),
    ("rampant-mutation-1", "MS", 1, "discards"),
    ("reawakening-1", "MB", 1, "discards"),
    ("airlock-procedure-glitch", "MSFB", 2, "discards"),
    ("chemical-fire", "SFB", 2, "bag"),
    ("generator-overload", "SF", 2, "removed"),
    ("rampant-mutation-2", "SF", 2, "discards"),
    ("scavenging-biomatter", "B", 2, "discards"),
    ("emergency-protocol-failure", "SF", 3, "removed"),
    ("growl", "SFB", 3, "discards"),
    ("lurking-3", "MSB", 3, "discards"),
    ("reawakening-3", "SB", 3, "discards"),
    ("stalking-3", "MF", 3, "discards"),
    ("beast-on-the-prowl", "S", 4, "discards"),
    ("evacuation-hatches-jam", "MSFB", 4, "discards"),
    ("lurking-4", "SFB", 4, "discards"),
    ("stalking-4", "MB", 4, "discards"),
    ("structural-weakness", "SF", 4, "removed"),
]


@pytest.mark.parametrize(("event", "movers", "way_out", "afterwards"), EVENTS)
def test_whom_an_event_moves_and_where_it_goes(event, movers, way_out, afterwards):
    game = aboard(AWAY, intruders=dict.fromkeys(FOES.values(), 17), manoeuvred=True)
    befall(game, event)
    while game.next_step != "bag":
        game.play(game.legal()[0])
    moved = {it["intruder"]: it["room"] for it in game.told("intruder-moves") if it["start"] == 17}
    assert moved == {FOES[it]: (19, 14, 20, 20)[way_out - 1] for it in movers}
    assert event in game["decks"]["events"][afterwards]


def test_the_rampant_mutations_can_have_their_movers_the_other_way_round():
    rules = {"rulings": {"rampant_metagorger_exit": 2}}
    events = gamenight.load("nemesis", species="carnomorphs", rules=rules).ruleset.events
    moves = {it.exit: it.moves for it in events if it.title == "Rampant Mutation"}
    assert moves == {1: ("shambler", "fleshbeast"), 2: ("metagorger", "shambler")}


def test_ammunition_meltdown():
    ship = {"explored": {9: "storage", 5: "armory"}, "closed": ["5-10"]}
    game = befall(aboard(AWAY, **ship), "ammunition-meltdown")
    assert (game["fire"], game["counters"]) == ([5, 6], {"9": 2})
    assert befall(aboard(AWAY), "ammunition-meltdown")["fire"] == []


def test_marked_prey():
    crew = scout(), pilot(room=1, items=["carcass"]), captain(room=1), soldier(room=20)
    game = befall(aboard(*crew), "marked-prey")
    assert [it["slimed"] for it in game["crew"]] == [True, True, True, False]


def test_quarantine_procedure():
    game = aboard(scout(slimed=True), pilot(room=1), destroyed=["6-11"])
    assert befall(game, "quarantine-procedure")["closed"] == AROUND_11[1:]
    short = {"closed": ["1-2"], "rules": {"supplies": {"doors": 4}}}
    game = befall(aboard(scout(slimed=True), **short), "quarantine-procedure")
    assert game.play("corridor 1-2")["closed"] == AROUND_11


@pytest.mark.parametrize(("scan", "markers"), [("infected", 1), ("clean", 0)])
def test_rampant_mutation(scan, markers):
    game = befall(aboard(mutant("claw", deck=["contamination"] * 2)), "rampant-mutation-1")
    game.play("draw contamination", "draw contamination", "draw search", "draw rest")
    me = game.play(f"scan {scan}", f"scan {scan}").board()
    assert (me["markers"], me["discards"]) == (markers, ["search", "rest", scan, scan])


def test_rampant_mutation_gives_a_card_to_one_who_has_none_even_in_a_pod():
    ship = {"explored": {2: "evacuation-a"}, "unlocked": [1]}
    game = aboard(scout(room=2, pod=1, deck=["infected"]), **ship).do("wait")
    game.play("event rampant-mutation-2").until_asked("draw infected", "mutation claw")
    me = game.play("keep-mutation claw").board()
    assert (me["mutation"], me["markers"]) == ("claw", 0)


def test_reawakening_leaves_a_carried_carcass_and_turns_up_the_adaptation_before_any_attack():
    crew = scout(room=1), pilot(room=19, items=["carcass"])
    game = befall(aboard(*crew, objects={1: ["carcass"]}, adapted=(None,)), "reawakening-3")
    game.play("weakness genetic-malfunction", "attack devour-1-5")
    assert (game["lairs"], harm(game)) == ({"shambler-1": 1}, (0, 0, 1))


def test_reawakening():
    objects = {1: ["carcass"] * 2, 20: ["carcass"], 21: ["carcass"]}
    foes = {f"shambler-{it}": 19 for it in range(1, 7)}
    game = befall(aboard(AWAY, objects=objects, intruders=foes), "reawakening-1")
    assert [kinds(game, it) for it in objects] == [["shambler"], ["shambler"], []]
    assert [lying(game, it) for it in objects] == [["carcass"], [], ["carcass"]]
    assert harm(game.play("attack slash-1-3")) == (1, 0, 1)


def test_airlock_procedure_glitch():
    rooms = {2: "generator", 6: "airlock-control"}
    game = befall(aboard(scout(room=6), pilot(), explored=rooms), "airlock-procedure-glitch")
    assert (game["airlock"], game["closed"]) == (6, ["2-6", "5-6", "6-7", "6-11"])
    game.until_asked("bag blank", "noise silence").all_pass()
    assert game.board()["death"] == "airlock"
    game = befall(aboard(AWAY, explored=rooms, destroyed=["6-7"]), "airlock-procedure-glitch")
    assert (game["airlock"], game["closed"]) == (None, [])


def test_no_other_airlock_procedure_starts_during_the_glitch():
    game = aboard(scout(room=6), explored={6: "airlock-control", 9: "generator"})
    befall(game, "airlock-procedure-glitch").until_asked("bag blank", "noise silence")
    assert (game["airlock"], "already under way" in game.why_not("room-action")) == (9, True)


@pytest.mark.parametrize(("tile", "broken"), [("armory", [12]), ("nest", [])])
def test_chemical_fire(tile, broken):
    game = aboard(AWAY, explored={12: tile}, fire=[2, 12]).thin("events", "chemical-fire", "growl")
    befall(game, "chemical-fire")
    assert (game["fire"], game["malfunctions"]) == ([2, 9, 16], broken)
    assert game["decks"]["events"]["bag"] == ["chemical-fire", "growl"]


@pytest.mark.parametrize(("broken", "count"), [([19, 20], None), ([19, 20, 21], 6)])
def test_generator_overload(broken, count):
    assert befall(aboard(AWAY, malfunctions=broken), "generator-overload")["self_destruct"] == count


def test_scavenging_biomatter():
    foes = {"metagorger-1": 6, "shambler-1": 8, "fleshbeast-1": 15, "shambler-2": 1}
    objects = {2: ["carcass"], 8: ["carcass"] * 2}
    game = aboard(AWAY, intruders=foes, objects=objects, closed=["11-15"], manoeuvred=True)
    assert befall(game, "scavenging-biomatter")["lairs"] == foes | {
        "metagorger-1": 2,
        "shambler-1": 11,
    }
    assert game["destroyed"] == ["11-15"]


def test_emergency_protocol_failure():
    game = aboard(AWAY, rules={"pods": [4] * 5})
    assert befall(game, "emergency-protocol-failure")["launched"] == [4]
    game = aboard(AWAY, launched=[2])
    assert befall(game, "emergency-protocol-failure")["launched"] == [2]


def test_growl():
    game = befall(aboard(AWAY, intruders={"metagorger-1": 14}), "growl")
    assert game["noise"] == ["technical", "11-14", "13-14", "14-17"]


def test_lurking():
    foes = {"metagorger-1": 20, "shambler-1": 1, "fleshbeast-1": 17, "butcher": 17}
    game = befall(aboard(AWAY, intruders=foes), "lurking-4")
    assert set(game["lairs"]) == {"metagorger-1", "shambler-1"}
    assert (game["bag"]["fleshbeast"], game["bag"]["butcher"]) == (1, 1)


def test_stalking():
    foes = {"shambler-1": 2, "fleshbeast-1": 3, "metagorger-1": 7}
    game = aboard(AWAY, pilot(room=6), explored={6: "cabins"}, intruders=foes)
    assert befall(game, "stalking-4")["lairs"] == dict.fromkeys(foes, 1) | {"metagorger-1": 3}


@pytest.mark.parametrize(("closed", "room"), [("1-2", 6), ("2-6", 1)])
def test_a_stalker_takes_an_open_way_before_a_shut_one(closed, room):
    game = aboard(
        AWAY, pilot(room=6), explored={6: "cabins"}, intruders={"shambler-1": 2}, closed=[closed]
    )
    assert befall(game, "stalking-4")["lairs"] == {"shambler-1": room}


def test_beast_on_the_prowl():
    crew = scout(slimed=True), pilot(room=1, slimed=True), captain(room=19)
    ship = {"first_player": 1, "closed": ["1-2", "1-3", "1-4"]}
    game = befall(aboard(*crew, intruders={"butcher": (20, 2)}, **ship), "beast-on-the-prowl")
    assert (game["lairs"], game["injuries"], game.next_step) == (
        {"butcher": 1},
        {"butcher": 2},
        "bag",
    )
    game = befall(aboard(*crew, intruders={"butcher": 19}, manoeuvred=True), "beast-on-the-prowl")
    assert (game["lairs"], game.next_step) == ({"butcher": 19}, "bag")
    game = befall(aboard(*crew, **ship), "beast-on-the-prowl").play("noise 1", "noise 1")
    assert ([it["seat"] for it in game.told("noise-roll")], game.next_step) == ([1, 0], "bag")


def test_evacuation_hatches_jam():
    ship = {"explored": {2: "evacuation-b"}, "tiles": {3: "evacuation-a"}}
    assert befall(aboard(AWAY, **ship), "evacuation-hatches-jam")["malfunctions"] == [2]


def test_structural_weakness():
    game = aboard(AWAY, explored={2: "evacuation-b", 3: "armory", 6: "cabins"})
    assert befall(game, "structural-weakness")["malfunctions"] == [2, 6]


def test_an_adaptation_works_before_the_surprise_attack_of_the_kind_that_turns_it_up():
    ship = {"explored": {6: "cabins"}, "noise": ["6-11"], "bag": {"shambler": 1}}
    game = aboard(scout(hand=3), adapted=(None, "agile", None), **ship)
    game.do("move", "room 6", "noise 2", "token shambler-2")
    assert len(game.odds()) == 7
    assert game.play("weakness quickening")["corpse_adaptation"] == "quickening"
    assert game.told("attacks") == [{"intruder": "shambler-1", "seat": 0, "surprise": True}]


def test_quickening_helps_a_metagorger_too():
    ship = {"explored": {6: "cabins"}, "noise": ["6-11"], "adapted": ("quickening",)}
    game = aboard(scout(hand=3), **ship).do("move", "room 6", "noise 2", "token metagorger-2")
    assert game.next_step == "mutation"


def test_each_kind_has_its_slot_and_one_that_is_removed_stays_so():
    ship = {"intruders": {"fleshbeast-1": 11, "metagorger-1": 20}, "objects": {20: ["carcass"]}}
    game = aboard(AWAY, **ship, adapted=(None,) * 3, weaknesses={"corpse": "agile"}).all_pass()
    assert "weakness agile" not in game.legal()
    game.play("weakness tentacle")
    assert [game[it] for it in SLOTS] == [None, None, "tentacle"]
    assert (kinds(game, 20), game.next_step) == (["shambler"], "event")


def test_the_last_two_slots_can_be_the_other_way_round():
    rules = {"rulings": {"fleshbeast_sample": "egg"}}
    game = aboard(AWAY, intruders={"shambler-1": 11}, adapted=("agile", None, None), rules=rules)
    assert game.all_pass().play("weakness tentacle")["egg_adaptation"] == "tentacle"


def test_case_10_too_early_for_the_laboratory():
    ship = {"explored": {2: "laboratory"}, "intruders": {"shambler-1": 19}}
    crew = scout(room=2, items=["blue-corpse"]), pilot(room=19)
    assert "face up" in aboard(*crew, adapted=(None,), **ship).why_not("room-action")
    game = aboard(*crew, adapted=("tentacle",), **ship).do("room-action", "item blue-corpse")
    assert (game["corpse_adaptation"], game["weaknesses"]["corpse"]) == (None, "tentacle")
    assert "blue-corpse" in game.board()["held"]
    assert "room-action" not in game.legal()
    assert harm(game.all_pass().play("attack devour-1-5"), 1) == (0, 0, 0)


@pytest.mark.parametrize("weapon", ["rifle", "flamethrower", "prototype-shotgun"])
def test_agile(weapon):
    me = scout(room=1, items=[weapon] * (weapon != "rifle"))
    game = aboard(me, intruders={"metagorger-1": 1}, adapted=("agile",))
    game.do("shoot", f"item {weapon}", "intruder metagorger-1", "combat small")
    assert (game["injuries"], game.next_step) == ({}, "round")
    assert game.told("adaptation-applies") == [{"weakness": "agile"}]


def test_agile_spoils_melee_and_the_claws_roll_too():
    ship = {"intruders": {"metagorger-1": 11}, "adapted": ("agile",)}
    game = aboard(scout(), **ship).do("melee", "intruder metagorger-1", "combat small")
    assert (game.next_step, len(game.told("adaptation-applies"))) == ("serious", 1)
    game = mutate(aboard(mutant("claw"), **ship), "infected", "intruder metagorger-1")
    assert game.play("combat small")["injuries"] == {"metagorger-1": 1}
    assert len(game.told("adaptation-applies")) == 1


def test_changeling():
    game = aboard(AWAY, intruders={"shambler-1": 17}, closed=["17-19"], adapted=("changeling",))
    befall(game, "marked-prey")
    assert (game["lairs"], game["closed"]) == ({"shambler-1": 19}, ["17-19"])
    assert game.told("adaptation-applies") == [{"weakness": "changeling"}]


def test_fire_resistance():
    ship = {"explored": {2: "nest"}, "adapted": ("fire-resistance",), "intruders": {"butcher": 2}}
    game = aboard(scout(room=1, items=["molotov-cocktail"]), manoeuvred=True, **ship)
    game.do("use molotov-cocktail", "room 2", "noise silence").all_pass()
    assert (game["fire"], game["nest_eggs"], game["injuries"]) == ([2], 6, {})
    assert game.next_step == "event"
    game = aboard(scout(room=2, items=["flamethrower"]), **ship)
    game.do("shoot", "item flamethrower", "intruder butcher", "combat double")
    assert (game["fire"], game["injuries"], game.next_step) == ([2], {}, "round")
    assert game.told("adaptation-applies") == [{"weakness": "fire-resistance"}]


@pytest.mark.parametrize(
    ("adapted", "effect"),
    [
        (("genetic-malfunction",), (0, 0, 1)),
        (("tentacle",), (1, 0, 0)),
        (("genetic-malfunction", "tentacle"), (1, 0, 1)),
    ],
)
def test_adaptations_that_make_a_miss_hurt(adapted, effect):
    assert harm(attacked("devour-1-5", adapted=adapted)) == effect
    assert harm(attacked("bite-1-5", adapted=adapted)) == (0, 1, 0)
    game = attacked("devour-1-5", victim=soldier(room=1, items=["armor"]), adapted=adapted)
    assert harm(game.play("use armor")) == (0, 0, 0)


def test_regenerative_tissue_helps_metagorgers_too():
    game = aboard(AWAY, intruders={"metagorger-1": 1}, adapted=("regenerative-tissue",))
    game.do("shoot", "item rifle", "intruder metagorger-1", "combat hit", "attack slash-1-3")
    assert game["injuries"] == {"metagorger-1": 1}
    assert game.told("adaptation-applies") == [{"weakness": "regenerative-tissue"}]


def test_voracious():
    foes = {"shambler-1": 11, "metagorger-1": 11}
    game = aboard(scout(), intruders=foes, adapted=("voracious",)).all_pass()
    assert (kinds(game, 11), lying(game, 11)) == (["fleshbeast", "metagorger"], [])
    assert game.told("attacks")[0]["intruder"] == "fleshbeast-1"


def test_even_the_voracious_eat_nothing_that_is_carried():
    me = scout(room=1, items=["carcass"])
    game = aboard(me, intruders={"shambler-1": 1}, adapted=("voracious",)).all_pass()
    assert (kinds(game, 1), game.board()["held"]) == (["shambler"], ["rifle", "carcass"])


def test_the_butcher_does_not_prowl_while_nobody_is_slimed():
    game = befall(aboard(AWAY, intruders={"butcher": 20}), "beast-on-the-prowl")
    assert (game["lairs"], game.next_step) == ({"butcher": 20}, "bag")


def test_the_last_free_shambler_is_enough_for_one_carcass():
    foes = {f"shambler-{it}": 19 for it in range(1, 8)}
    game = befall(aboard(AWAY, objects={20: ["carcass"]}, intruders=foes), "reawakening-1")
    assert (kinds(game, 20), game.told("out-of-miniatures")) == (["shambler"], [])
