"""Gaining and using each mutation (C5), and the end (C7)."""

import pytest

from gamenight.games.nemesis.packs.carnomorphs.mutations import MUTATIONS
from tests.games.nemesis.packs.carnomorphs.ship import aboard, harm, kinds, lying, mutant, mutate
from tests.games.nemesis.story import captain, mechanic, pilot, scout, soldier

NAMES = [it.name for it in MUTATIONS]
FIGHT = {"intruders": {"shambler-1": 11}}
CABINS = {"explored": {6: "cabins"}}
HOME = (*["engine working"] * 3, "coordinates space-earth-venus-mars")


def test_an_infected_scan_gives_a_card_and_then_markers_and_alcohol_neither():
    hand = ["rest", "search", "infected", "infected"]
    game = aboard(scout(hand=hand)).do("play rest", "mutation claw", "mutation scream")
    me = game.play("keep-mutation claw").board()
    assert (me["mutation"], me["markers"], me["larva"]) == ("claw", 0, False)
    assert aboard(mutant("claw", hand=hand, markers=1)).do("play rest").board()["markers"] == 2
    game = aboard(mutant("claw", hand=hand, items=["alcohol"])).do("use alcohol", "card infected")
    assert game.board()["markers"] == 0


@pytest.mark.parametrize("cure", ["use antidote", "room-action"])
def test_a_cure_discards_the_card_and_leaves_the_markers(cure):
    me = mutant("claw", room=2, hand=5, markers=2, items=["antidote"])
    game = aboard(me, pilot(), explored={2: "surgery"}).do(cure)
    assert (game.board()["mutation"], game.board()["markers"]) == (None, 2)
    assert game.state.view(1)["mutation_discards"] == ["claw"]


def test_markers_count_on_under_a_new_card_and_the_fourth_brings_a_shambler():
    me = scout(room=6, hand=["search", "search", "rest", "infected"], markers=3)
    game = aboard(me, pilot(), explored={6: "canteen"}, adapted=(None,))
    game.do("play rest", "mutation claw", "mutation scream", "keep-mutation claw")
    assert (game.board()["markers"], game.board()["status"]) == (3, "awake")
    game.do("room-action", "accept", "weakness quickening")
    assert (game.board()["death"], kinds(game, 6)) == ("mutation", ["shambler"])


def test_a_deck_too_short_for_the_draw_takes_in_the_discards():
    game = aboard(scout(hand=["rest", "infected"]), mutation_discards=NAMES[1:]).do("play rest")
    assert (len(game.odds()), game["mutation_discards"]) == (12, [])


def test_case_9_claw():
    game = mutate(aboard(mutant("claw", soldier, markers=1), **FIGHT), "clean")
    me = game.play("intruder shambler-1", "attack bite-1-5").board()
    assert (me["hand"], me["discards"], game["cleansed"]) == (
        ["search"],
        ["contamination"],
        ["clean"],
    )
    assert (me["markers"], me["mutation_seen"], game["injuries"]) == (2, "all", {"shambler-1": 1})
    assert game["pending"]["actions_taken"] == 1
    game = mutate(aboard(mutant("claw", soldier, markers=3), pilot(room=1), **FIGHT), "clean")
    assert (game.board()["death"], game["injuries"]) == ("mutation", {})
    assert (kinds(game, 11), "corpse-1" in lying(game, 11)) == (["shambler"] * 2, True)


@pytest.mark.parametrize(
    ("face", "dealt"), [("blank", 1), ("small", 1), ("adult", 2), ("double", 3)]
)
def test_an_infected_claw_adds_a_roll(face, dealt):
    game = mutate(aboard(mutant("claw"), **FIGHT), "infected", "intruder shambler-1")
    game.play(f"combat {face}", "attack bite-1-8")
    assert (game["injuries"], game.next_step) == ({"shambler-1": dealt}, "round")
    assert (game.board()["discards"], harm(game)) == (["infected"], (0, 0, 1))


def test_the_action_needs_a_mutation_contamination_and_something_to_do():
    state = aboard(scout(hand=["contamination"])).state
    assert state.game.actions.find("mutate") not in [*state.legal_actions(), *state.refusals(0)]
    assert "contamination card" in aboard(mutant("claw", hand=3), **FIGHT).why_not("mutate")
    assert "no serious wound" in aboard(mutant("regenerative-tissue")).why_not("mutate")
    assert "its moment" in aboard(mutant("mimicry"), **FIGHT).why_not("mutate")
    assert "mutate" in aboard(mutant("claw", hand=["clean"]), **FIGHT).legal()


@pytest.mark.parametrize("name", [it.name for it in MUTATIONS if it.when])
def test_when_each_can_be_used_and_the_ruling_that_changes_it(name):
    def usable(**ship):
        me = mutant(name, room=14, wounds=["leg"], items=["carcass"])
        game = aboard(me, pilot(room=14), explored={14: "cabins"}, **ship)
        return "mutate" in game.legal()

    fight = {"intruders": {"shambler-1": 14}}
    only_in = name in ("claw", "escape-master", "scream")
    assert (usable(), usable(**fight)) == (not only_in, only_in or name == "boiling-blood")
    rules = {"rulings": {f"{name.replace('-', '_')}_when": "out" if usable(**fight) else "in"}}
    assert usable(rules=rules, **fight) != usable(**fight)


def test_the_action_is_legal_if_only_one_result_could_do_something():
    assert "no Carnomorph" in aboard(mutant("boiling-blood")).why_not("mutate")
    game = mutate(aboard(mutant("boiling-blood"), pilot()), "clean")
    assert (game.board()["markers"], harm(game, 1), game.next_step) == (1, (0, 0, 0), "round")


@pytest.mark.parametrize(("name", "room"), [("contortionist", 17), ("shapeshift", 21)])
def test_a_move_that_a_ruling_allows_in_combat_is_an_escape(name, room):
    rules = {"rulings": {f"{name}_when": "any"}}
    game = aboard(mutant(name, room=19), intruders={"shambler-1": 19}, rules=rules)
    mutate(game, "infected", f"room {room}", "attack slash-1-3")
    assert (game.board()["room"], harm(game)[0]) == (room, 1)


def test_an_interruption_costs_only_the_secret_and_the_action():
    game = aboard(mutant("claw"), pilot(hand=["interruption"]), **FIGHT)
    game.play("mutate", "card contamination")
    assert game.state.view(1)["crew"][0]["mutation"] == "claw"
    me = game.play("play interruption", "decline").board()
    assert (me["markers"], me["hand"], game["injuries"]) == (0, ["search", "contamination"], {})


def test_adaptation():
    game = mutate(aboard(mutant("adaptation")), "clean", "mutation claw")
    assert (game.board()["mutation"], game.board()["mutation_seen"]) == ("claw", [0])
    assert (game["mutation_discards"], game.board()["markers"]) == (["adaptation"], 1)
    game = mutate(aboard(mutant("adaptation")), "infected")
    game.play("mutation claw", "mutation scream", "mutation mimicry", "keep-mutation scream")
    assert game.board()["mutation"] == "scream"
    assert game["mutation_discards"] == ["adaptation", "claw", "mimicry"]


@pytest.mark.parametrize(("scan", "wounds"), [("clean", 0), ("infected", 1)])
def test_boiling_blood(scan, wounds):
    foes = {"shambler-1": 11, "shambler-2": 11}
    game = mutate(aboard(mutant("boiling-blood"), pilot(), intruders=foes), scan)
    game.until_asked("attack bite-1-8", "attack bite-1-5", "serious leg")
    assert (game["injuries"], harm(game)[1], harm(game, 1)[1]) == (
        dict.fromkeys(foes, 1),
        0,
        wounds,
    )


@pytest.mark.parametrize(("scan", "then"), [("clean", "noise"), ("infected", "round")])
def test_contortionist(scan, then):
    game = mutate(aboard(mutant("contortionist"), closed=["6-11"], **CABINS), scan, "room 6")
    assert (game.board()["room"], game["closed"], game.next_step) == (6, ["6-11"], then)


def test_a_move_with_no_roll_cancels_danger():
    game = mutate(aboard(mutant("contortionist")), "infected", "room 6", "tile cabins")
    assert game.play("exploration danger-2")["noise"] == []


@pytest.mark.parametrize(("scan", "attacks"), [("clean", ["attack slash-1-3"]), ("infected", [])])
def test_escape_master(scan, attacks):
    game = aboard(mutant("escape-master"), closed=["8-11"], **CABINS, **FIGHT)
    assert "room 8" not in mutate(game, scan).legal()
    game.play("room 6", *attacks)
    assert (game.board()["room"], harm(game)[0], game.next_step) == (6, len(attacks), "round")


@pytest.mark.parametrize(
    ("scan", "remedy", "left"),
    [
        ("clean", [], (2, 2)),
        ("infected", ["way heal-light"], (0, 2)),
        ("infected", ["way heal", "wound leg"], (2, 1)),
    ],
)
def test_gastronomical_revolution(scan, remedy, left):
    hurt = {"light_wounds": 2, "dressed": ["leg"], "wounds": ["hand"], "items": ["carcass"]}
    game = aboard(
        mutant("gastronomical-revolution", **hurt),
        objects={11: ["blue-corpse", "egg"]},
        nest_eggs=7,
    )
    assert mutate(game, scan).legal() == ["item egg", "item carcass"]
    me = game.play("item carcass", *remedy).until_asked().board()
    assert (harm(game)[:2], me["held"], len(me["hand"])) == (left, ["rifle"], 3)


def test_the_nests_own_eggs_are_no_meal():
    game = aboard(mutant("gastronomical-revolution", room=2), explored={2: "nest"})
    assert "No carcass or egg" in game.why_not("mutate")


@pytest.mark.parametrize("discards", [False, True])
def test_genetic_malfunction(discards):
    me = mutant("genetic-malfunction", hand=["contamination", "contamination", "infected"])
    rules = {"rulings": {"genetic_malfunction_discards": discards}}
    game = mutate(aboard(me, rules=rules), "clean", "draw rest")
    assert game.legal() == ["decline", "purge contamination", "purge infected"]
    assert game.play("purge infected").board()["hand"] == ["rest", "contamination"]
    game = mutate(aboard(me, rules=rules), "infected", "draw rest", "draw search", "purge all")
    assert game.board()["hand"] == ["search", "rest"]
    assert game["cleansed"] == ([] if discards else ["contamination", "infected"])


@pytest.mark.parametrize(
    ("scan", "steps", "after"),
    [
        ("infected", ["wound hand"], ([], ["leg"])),
        ("infected", ["wound leg"], (["hand"], [])),
        ("clean", ["way heal", "wound leg"], (["hand"], [])),
        ("clean", ["way dress", "wound hand"], ([], ["leg", "hand"])),
    ],
)
def test_regenerative_tissue(scan, steps, after):
    game = aboard(mutant("regenerative-tissue", wounds=["hand"], dressed=["leg"]))
    me = mutate(game, scan, *steps).board()
    assert (me["wounds"], me["dressed"]) == after


def test_scream():
    ship = {"intruders": {"butcher": 11, "metagorger-1": 11}, "closed": ["8-11"]}
    game = mutate(aboard(mutant("scream"), **ship), "clean")
    assert game.legal() == ["intruder butcher"]
    assert game.play("intruder butcher", "event marked-prey")["lairs"]["butcher"] == 15
    game = mutate(aboard(mutant("scream"), **ship), "infected", "intruder butcher", "room 6")
    assert game["lairs"]["butcher"] == 6
    game = mutate(aboard(mutant("scream"), **ship), "infected", "intruder butcher", "room 8")
    assert (game["lairs"]["butcher"], game["destroyed"]) == (11, ["8-11"])


@pytest.mark.parametrize(("scan", "then"), [("clean", "noise"), ("infected", "round")])
def test_shapeshift(scan, then):
    game = mutate(aboard(mutant("shapeshift", room=19)), scan, "room 21")
    assert (game.board()["room"], game.next_step) == (21, then)


@pytest.mark.parametrize("scan", ["clean", "infected"])
def test_mimicry_turns_an_attack_once(scan):
    game = aboard(
        mutant("mimicry"), mutant("claw", pilot, seat=1, hand=["search", "rest", "clean"]), **FIGHT
    )
    game.all_pass().play("card contamination", f"scan {scan}", "player 2", "attack slash-1-3")
    assert (harm(game)[0], harm(game, 1)[0], game.board()["markers"]) == (0, 1, 1)


@pytest.mark.parametrize(("scan", "then"), [("clean", "attack"), ("infected", "event")])
def test_mimicry_alone(scan, then):
    game = aboard(mutant("mimicry"), **FIGHT).all_pass()
    assert game.play("card contamination", f"scan {scan}").next_step == then


def test_mimicry_is_no_help_in_an_escape():
    assert aboard(mutant("mimicry"), **FIGHT).do("move", "room 6").next_step == "attack"


def test_mimicry_turns_a_metagorger_too_and_cannot_be_interrupted():
    other = pilot(hand=["interruption", "search", "rest"])
    game = aboard(mutant("mimicry"), other, intruders={"metagorger-1": 11}).all_pass()
    game.play("card contamination", "scan clean", "player 2").until_asked()
    assert (game.next_step, game.asked) == ("keep-mutation", [1])


def test_a_mimic_who_dies_of_it_leaves_the_attack_to_the_next():
    game = aboard(mutant("mimicry", markers=3), pilot(), **FIGHT).all_pass()
    game.play("card contamination", "scan infected", "attack slash-1-3")
    assert (game.board()["death"], harm(game, 1)[0], game.next_step) == ("mutation", 1, "event")


def test_sharpened_senses_works_once_a_roll():
    def rolled():
        me = mutant("sharpened-senses", hand=["search", "contamination", "clean"])
        game = aboard(me, noise=["6-11"], **CABINS)
        return game.do("move", "room 6", "noise 2", "card contamination")

    game = rolled().play("scan infected")
    assert game.legal() == ["exit 1", "exit 3", "exit 4"]
    assert (game.play("exit 1")["noise"], game.next_step) == (["6-7", "6-11"], "round")
    assert rolled().play("scan clean", "noise 2").next_step == "token"


def test_the_motion_scanner_comes_before_sharpened_senses():
    me = mutant("sharpened-senses", hand=["search", "rest", "clean"], items=["motion-scanner"])
    game = aboard(me, **CABINS).do("move", "room 6", "pay search", "noise 2", "pay rest", "noise 1")
    assert game.play("decline")["noise"] == ["6-7"]


@pytest.mark.parametrize(
    ("me", "offered"),
    [
        (mutant("claw", hand=["search", "rest"], deck=["clean"]), ["decline"]),
        (mutant("claw", hand=["search", "clean"]), ["decline"]),
        (mutant("sharpened-senses", face_up=True), ["card contamination", "decline"]),
        (mutant("claw", face_up=True), None),
        (mutant("sharpened-senses", hand=["search"], deck=["clean"]), None),
        (mutant("sharpened-senses", hand=["search", "rest"], discards=["clean"]), None),
    ],
)
def test_a_reaction_is_offered_on_public_facts_alone(me, offered):
    game = aboard(me, **CABINS).do("move", "room 6", "noise 1")
    assert (game.legal() if game.next_step == "offer-senses" else None) == offered


def asleep(me, **options):
    game = aboard(me | {"status": "hibernating"}, pilot(), go=1, time=1, options=options)
    return game.all_pass().play(*HOME)


@pytest.mark.parametrize(("drawn", "status"), [(1, "hibernating"), (2, "dead")])
def test_case_12_the_captain(drawn, status):
    game = asleep(mutant("claw", captain, markers=2, discards=["clean"]))
    dirty = ["draw contamination", "draw clean"][:drawn]
    game.play(*dirty, *["draw search", "draw search", "draw rest"][: 4 - drawn])
    assert (game.board()["markers"], game.board()["status"]) == (2 + drawn, status)
    assert game.next_step == "over"


@pytest.mark.parametrize("edition", ["rulebook", "summary"])
def test_case_12_the_mechanic(edition):
    game = asleep(mechanic(markers=3, deck=["clean", "contamination"]), edition=edition)
    assert (game.play("scan clean").next_step, game.board()["status"]) == ("over", "hibernating")


def test_an_infected_survivor_gains_a_card_and_is_tested():
    game = asleep(mechanic(markers=3, deck=["infected"])).play("mutation claw")
    assert game.until_asked("draw infected").board()["death"] == "mutation"


@pytest.mark.parametrize(
    ("objective", "ship", "wins"),
    [
        ("the-great-hunt", {"queen_killed": True}, True),
        ("the-great-hunt", {}, False),
        ("necroscopy", {"adapted": (None, "agile", None)}, False),
        ("necroscopy", {"adapted": (None,)}, True),
        ("ab-ovo", {"adapted": (None, None)}, True),
        ("extreme-field-biology", {"adapted": ("agile", "voracious")}, False),
        ("extreme-field-biology", {"adapted": (None,)}, True),
        ("ab-ovo", {"adapted": (None, None, "agile")}, False),
        ("a-proper-burial", {"objects": {11: []}, "scrapped": ["blue-corpse"]}, False),
    ],
)
def test_objectives(objective, ship, wins):
    other = (
        "hoarder"
        if objective in ("necroscopy", "ab-ovo", "extreme-field-biology")
        else "my-precious"
    )
    me = scout(status="hibernating", signal=True, objectives=[objective, other])
    game = aboard(me, pilot(), go=1, time=1, **ship).all_pass().play(*HOME)
    assert (0 in game.outcome.winners) == wins


@pytest.mark.parametrize(
    ("objective", "ship", "wins"),
    [
        ("cutting-off-the-head", {}, True),
        ("first-contact-protocol", {"adapted": (None,)}, True),
        ("first-contact-protocol", {"adapted": ("agile", "voracious")}, False),
        ("emergency-post-mortem", {"objects": {11: [], 2: ["blue-corpse"]}}, True),
        (
            "emergency-post-mortem",
            {"objects": {11: [], 2: ["blue-corpse"]}, "intruders": {"butcher": 2}},
            False,
        ),
    ],
)
def test_co_op_objectives_when_the_ship_is_destroyed(objective, ship, wins):
    gone = scout(status="escaped", pod=1, signal=True, objectives=[objective])
    crew = gone, pilot(objectives=["clean-up-crew"], signal=True)
    ship = {"launched": [1], "explored": {2: "surgery"}, "self_destruct": 2, **ship}
    game = aboard(*crew, go=1, options={"mode": "coop"}, **ship).all_pass()
    game.until_asked("event growl", "bag blank", "noise silence").all_pass()
    assert bool(game.outcome.winners) == wins


@pytest.mark.parametrize("foes", [{}, {"metagorger-1": 2}])
def test_revival_takes_the_card_and_the_last_marker_and_needs_the_corpse(foes):
    dead = mutant("claw", face_up=True, status="dead", passed=True, markers=4)
    ship = {"explored": {2: "emergency-room"}, "objects": {2: ["corpse-1"]}, "intruders": foes}
    game = aboard(dead, pilot(), go=1, options={"mode": "coop"}, **ship).all_pass()
    me = game.until_asked("event marked-prey", "bag blank", "noise silence").board()
    wanted = ("dead", "claw", 4) if foes else ("awake", None, 3)
    assert (me["status"], me["mutation"], me["markers"]) == wanted


def test_the_fatal_marker_is_warned_of():
    me = mutant("claw", hand=["rest", "contamination"], markers=3)
    perils = [*aboard(me, **FIGHT).state.aids(0)["perils"], *aboard(me).state.aids(0)["perils"]]
    assert [it["steps"][0] for it in perils] == ["mutate", "play rest"]
    assert all("three mutation markers" in it["warning"] for it in perils)


def test_regenerative_tissue_heals_the_open_one_of_two_wounds_alike():
    game = aboard(mutant("regenerative-tissue", wounds=["leg"], dressed=["leg"]))
    me = mutate(game, "infected", "wound leg").board()
    assert (me["wounds"], me["dressed"]) == ([], ["leg"])


def test_genetic_malfunctions_purge_is_private_and_may_be_declined():
    me = mutant("genetic-malfunction", hand=["contamination", "infected"])
    game = mutate(aboard(me), "clean", "draw rest")
    assert game.state.is_private_prompt(0)
    assert game.play("decline").board()["hand"] == ["rest", "infected"]


@pytest.mark.parametrize(("scan", "rolls"), [("clean", True), ("infected", False)])
def test_only_a_shapeshift_that_rolls_noise_has_odds(scan, rolls):
    game = mutate(aboard(mutant("shapeshift", room=19)), scan)
    assert bool(game.state.aids(0)["odds"]) == rolls


def test_mutating_is_among_the_acts_that_can_hurt_a_crewmate():
    game = aboard(mutant("boiling-blood"), pilot()).play("mutate", "card contamination")
    asked = game.state.game.standing_answer(game.state.view(1), {"interruptions": "harmful"})
    assert (game.next_step, asked) == ("interrupt", None)
