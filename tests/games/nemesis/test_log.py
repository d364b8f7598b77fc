"""The log says what each action was for, and gives each surprise its cause."""

import pytest

import gamenight
from gamenight.core.engine.events import Event

from .story import NAMES, aboard, captain, mechanic, pilot, scientist, scout, soldier


def log(game):
    narrator = game.state.game.narrator()
    return [narrator.sentence(it, NAMES) for it in game.events if it.reaches(None)]


def says(game, *lines):
    """Those lines are in the log, one straight after the other."""
    assert "\n".join(lines) in "\n".join(log(game))


ADULT = {"adult-1": 11}
SHOOT = ("shoot", "item rifle", "intruder adult-1")


@pytest.mark.parametrize(
    ("actor", "ship", "steps", "line"),
    [
        (
            scout(hand=["adrenaline"]),
            {"intruders": ADULT, "explored": {6: "canteen"}},
            ["play adrenaline", "way escape", "room 6"],
            "Ann plays Adrenaline to escape to the Canteen.",
        ),
        (
            scout(),
            {"time": 8},
            ["room-action"],
            "Ann uses the Hibernatorium to hibernate.",
        ),
        (
            pilot(room=2, hand=["old-friend"]),
            {"explored": {2: "evacuation-a"}, "unlocked": [1]},
            ["play old-friend", "pod 1"],
            "Ann plays Old Friend to board pod 1.",
        ),
        (
            scientist(room=2, hand=["intranet", "rest"]),
            {"explored": {2: "generator", 3: "comms-room"}},
            ["play intranet", "room 3"],
            "Ann plays Intranet on the Comms Room to send the Signal.",
        ),
        (
            scout(items=["medkit"]),
            {},
            ["use medkit", "player 2", "way dress", "wound leg"],
            "Ann uses Medkit to dress Bo's Leg wound.",
        ),
        (
            scout(items=["taser"]),
            {},
            ["use taser", "player 1"],
            "Ann uses Taser on themselves.",
        ),
        (
            mechanic(hand=["pyrotechnics", "rest"], items=["medkit"]),
            {},
            ["play pyrotechnics", "way ignite", "item medkit"],
            "Ann plays Pyrotechnics to start a fire, giving up Medkit.",
        ),
        (
            scout(items=["recon-drone"]),
            {"tiles": {5: "nest"}, "tiles_seen": {5: [0]}},
            ["use recon-drone", "room 5"],
            "Ann uses Recon Drone to look at the top forward room.",
        ),
    ],
)
def test_a_declaration_says_what_the_action_is_for(actor, ship, steps, line):
    assert log(aboard(actor, captain(wounds=["leg"]), **ship).play(*steps))[0] == line


def test_a_shot_gives_the_ammo_and_accounts_for_its_injuries():
    game = aboard(soldier(hand=["full-auto"]), intruders=ADULT)
    game.do("play full-auto", "item assault-rifle", "intruder adult-1", "combat hit")
    says(
        game,
        "Ann fires the Assault Rifle at Adult 1, spending the last of its ammo.",
        "Ann rolls a hit.",
        "With the Assault Rifle and the extra ammo, that deals 4 injuries.",
    )
    says(
        aboard(scout(), intruders=ADULT).do(*SHOOT, "combat hit"),
        "Ann fires the Rifle at Adult 1, spending 1 of its 4 ammo.",
        "Ann rolls a hit.",
        "Adult 1 takes 1 injury.",
    )
    fists = aboard(scout(), intruders=ADULT).do("melee", "intruder adult-1", "combat double")
    says(fists, "With bare hands, that deals 1 injury.")


def test_a_reroll_is_told_apart_from_the_first_roll():
    game = aboard(soldier(hand=["taking-aim"]), intruders=ADULT)
    game.do("play taking-aim", "item assault-rifle", "intruder adult-1", "combat blank", "reroll")
    says(game, "Ann rolls a blank.", "Ann chooses to roll again.")


def test_only_the_weaknesses_that_made_a_difference_are_named():
    known = {"corpse": "vital-places", "egg": "brink-of-extinction"}
    ship = {"intruders": {"adult-1": (11, 1)}, "weaknesses": known}
    game = aboard(scout(), **ship).do(*SHOOT, "combat blank", "attack claw-3")
    says(game, "With the Rifle and Vital Places, that deals 1 injury.")
    says(game, "Species on the Brink of Extinction applies.")
    game = aboard(scout(), **ship).do(*SHOOT, "combat hit", "attack scratch-2")
    assert not game.told("deals") + game.told("exploits")


@pytest.mark.parametrize(("number", "helps"), [(4, True), (3, False)])
def test_a_surprise_that_a_weakness_averts_is_told(number, helps):
    ship = {"explored": {6: "canteen"}, "weaknesses": {"egg": "reaction-to-danger"}}
    game = aboard(scout(hand=4), noise=["6-11"], **ship)
    game.do("move", "room 6", "noise 2", f"token adult-{number}")
    assert bool(game.told("exploits")) == helps


@pytest.mark.parametrize(
    ("ship", "line"),
    [
        ({"intruders": {"adult-1": 7}}, " draws 1 intruder from next door."),
        ({}, ": no intruder next door is free to come."),
        (
            {"noise": ["2-6", "5-6", "6-7", "6-11"]},
            ": no intruder next door is free to come, and every corridor has noise already.",
        ),
    ],
)
def test_danger_says_which_way_it_went(ship, line):
    game = aboard(scout(), explored={6: "canteen"}, **ship).do("move", "room 6", "noise danger")
    says(game, f"Danger in the Canteen{line}")


@pytest.mark.parametrize(
    ("steps", "line"),
    [
        (
            ["careful-move", "room 6", "tile canteen", "exploration danger-2"],
            "Ann came in quietly, so the token does nothing.",
        ),
        (
            ["move", "room 6", "tile slime-room", "exploration silence-1"],
            "Ann is slimed, so Silence means Danger.",
        ),
        (
            ["move", "room 6", "tile slime-room", "exploration malfunction-1"],
            "The token can have no effect here.",
        ),
    ],
)
def test_a_token_that_does_not_do_as_printed_says_why(steps, line):
    says(aboard(scout()).do(*steps), line)


def test_an_event_says_if_nothing_came_of_it_and_where_its_card_went():
    says(
        aboard(scout()).do("pass", "event coolant-leak"),
        "Nothing else comes of Coolant Leak.",
        "Coolant Leak leaves the game, and the event deck is shuffled with its discards.",
    )
    says(
        aboard(scout()).do("pass", "event malfunction"),
        "A malfunction disables the Cockpit.",
        "Malfunction is shuffled back into the event deck.",
    )
    assert not aboard(scout()).do("pass", "event eclosion").told("uneventful")


def test_only_an_intruder_that_takes_a_technical_corridor_is_said_to():
    game = aboard(scout(), intruders={"adult-1": 5, "adult-2": 10}).do("pass", "event lurking")
    says(game, "Adult 1 slips out of the top forward room into the technical corridors.")
    says(game, "Adult 2 slips out of the top aft room, and leaves the board.")


def test_a_rebuilt_deck_is_told():
    game = aboard(scout(), intruders=ADULT).thin("attacks").do("pass", "attack tail-2")
    says(game, "The attack deck is empty, so its discards are shuffled into a new one.")


@pytest.mark.parametrize(
    ("cards", "line"),
    [
        (2, "Bo holds the fewest cards in the Hibernatorium."),
        (5, "Of those with the fewest cards in the Hibernatorium, Ann is first"),
    ],
)
def test_an_attack_says_why_it_fell_on_its_target(cards, line):
    says(aboard(scout(), pilot(hand=cards), intruders=ADULT).all_pass(), line)


def test_a_death_gives_its_cause_what_is_left_and_the_end_that_it_brings():
    game = aboard(scout(items=["egg"], dressed=["leg", "leg", "body"]), fire=[11]).do("pass")
    says(
        game,
        "Ann has three serious wounds, and cannot survive another wound.",
        "Ann dies from the fire.",
        "Ann's corpse lies in the Hibernatorium, beside an egg, and their items leave the game.",
        "The first death unlocks all the escape pods.",
        "Nobody aboard is awake, so the game ends.",
    )


def test_a_wrecked_ship_is_told_with_the_last_straw():
    game = aboard(scout(), fire=list(range(1, 9))).do("pass", "event flammable-compounds")
    says(game, "Fire reaches the Hibernatorium, and no fire marker is left.")
    game = aboard(scout(), time=1, self_destruct=5).do("pass")
    says(game, "The ship tries to jump with its self-destruct running.")


def test_a_wound_that_raises_a_cost_is_named():
    game = aboard(scout(wounds=["leg"]), intruders=ADULT).play("move", "room 6")
    says(game, "Ann's Leg wound adds a card to the cost.")
    assert not aboard(scout(wounds=["leg"])).play("move", "room 6").told("hindered")


def test_an_action_whose_interruption_is_interrupted_is_said_to_go_ahead():
    hand = ["interruption", "rest"]
    game = aboard(scout(hand=hand), pilot(hand=hand))
    game.play("move", "room 6", "pay rest", "play interruption", "play interruption")
    says(game, "The Interruptions cancel out, so Ann's action goes ahead.")


def sleeps(game):
    game.do("room-action", "noise silence")
    return game.until_asked("engine working", "coordinates space-earth-venus-mars", "draw search")


@pytest.mark.parametrize(
    ("objective", "verdict"),
    [
        ("destination-earth", "Ann survived, and met Destination Earth."),
        ("special-delivery", "Ann survived, but did not meet Special Delivery."),
    ],
)
def test_the_final_checks_each_give_a_verdict(objective, verdict):
    game = sleeps(aboard(scout(objectives=[objective, "clean-up-crew"]), time=8))
    says(game, "Ann has no larva and no infected card, and is in the clear.", verdict)
    host = sleeps(aboard(scout(larva=True), time=8))
    says(host, "Ann has a larva, and so turns up 4 cards.")


@pytest.mark.parametrize(
    ("status", "verdict"),
    [
        ("hibernating", "Ann did not survive. The crew met Destination Earth."),
        ("dead", "Ann did not survive, and was playing for Destination Earth."),
    ],
)
def test_a_crews_objectives_are_judged_only_if_somebody_survives(status, verdict):
    crew = scout(objectives=["destination-earth"]), pilot(status=status)
    game = aboard(*crew, options={"mode": "coop"}, time=1).do("pass")
    says(game.until_asked("engine working", "coordinates space-earth-venus-mars"), verdict)


def test_a_card_from_the_cabins_or_the_intercom_is_put_down_to_them():
    game = aboard(scout(hand=3), pilot(room=6, hand=3), explored={6: "cabins"}).next_turn()
    says(game, "Ann draws 2 cards.", "The Cabins give Bo one card more.", "Bo draws 3 cards.")
    speaker = captain(hand=["motivation"], items=["intercom"])
    game = aboard(speaker, pilot(room=2), explored={2: "generator"}).do("play motivation")
    says(game, "The Intercom carries it to Bo.")


def test_healing_says_what_is_left():
    game = aboard(scout(), intruders={"adult-1": (5, 2), "adult-2": (5, 3)})
    game.do("pass", "event regeneration")
    says(game, "Adult 1 heals fully.", "Adult 2 heals, and has 1 injury left.")


def test_the_intruder_players_cards_are_told_when_they_are_drawn():
    ship = {"options": {"intruder_player": True}, "first_dead": 0, "go": 1}
    game = aboard(scout(status="dead", passed=True), pilot(hand=0), **ship).next_turn()
    game.play("accept").until_asked()
    drawers = [it.data["seat"] for it in game.events if it.kind in ("draws", "drew")]
    assert drawers == [1] * 6 + [0] * 4


def test_an_objective_that_names_a_player_says_who_that_is():
    dealt = Event("objective", {"seat": 0, "objective": "greener-pastures"})
    assert gamenight.load("nemesis").narrator().sentence(dealt, NAMES).endswith("Player 2 is Bo.")


@pytest.mark.parametrize(
    ("kind", "data", "line"),
    [
        (
            "declares",
            {"steps": ["play intranet", "room 3", "item egg"], "room": 2, "in_combat": False},
            "Ann plays Intranet on the centre bow room.",
        ),
        (
            "shoots",
            {"item": "rifle", "target": "queen", "ammo": 1},
            "Ann fires the Rifle at the Queen, spending 1 ammo.",
        ),
        (
            "declares",
            {"steps": ["careful-move", "room 6", "corridor 6-7"], "room": 11, "in_combat": False},
            "Ann creeps towards the upper forward room, choosing the corridor between the upper"
            " forward room and the centre forward room for the noise.",
        ),
        ("searches", {"deck": "red"}, "Ann draws from the red item deck."),
        (
            "danger",
            {"room": 3},
            "Danger in the centre bow room: it draws any idle intruder next door,"
            " or else makes noise.",
        ),
        (
            "debrief",
            {"objectives": ["hoarder"], "survived": True},
            "Ann survived, and was playing for Hoarder.",
        ),
    ],
)
def test_events_of_older_records_are_worded_from_what_they_hold(kind, data, line):
    narrator = gamenight.load("nemesis").narrator()
    assert narrator.sentence(Event(kind, {"seat": 0, **data}), NAMES) == line


def test_a_larva_that_has_already_struck_is_still_why_its_host_stays_awake():
    game = aboard(scout(hand=2), pilot(room=1), time=8, noise=["11-15"])
    game.do("room-action", "noise 1", "token larva-1")
    says(game, "Larva 1 leaps on Ann and leaves the board.")
    assert log(game)[-1] == "The noise brought an intruder, so Ann cannot get away this time."
