"""Short scripted scenes, for the sweeps over every kind of step."""

import gamenight
from tests.games.nemesis.story import aboard, captain, pilot, scientist, scout, soldier


def other():
    return pilot(room=19, items=["grenade", "medkit", "taser"], hand=3, deck=["contamination"])


def intruding(card):
    ship = {"intruders": {"adult-1": 19}, "options": {"intruder_player": True}, "first_dead": 0}
    game = aboard(scout(status="dead", passed=True), other() | {"hand": 0}, go=1, **ship)
    turn = ["pass", "attack tail-2", "event regeneration", "bag blank"]
    return game, [*turn, "accept", f"draw {card}", "pass", "done", f"intrude {card}"]


def scenes():
    """A start and a script each, which between them meet every kind of step that asks."""
    pay = ["pay search", "pay search"]
    yield gamenight.load("nemesis").new_initial_state(), ["character mechanic", "character soldier"]
    yield (
        aboard(
            scout(items=["motion-scanner"], objectives=["hoarder", "ab-ovo"]),
            other(),
            noise=["6-11"],
            met=False,
        ).state,
        [
            "move",
            "room 6",
            "pay rest",
            "exploration fire-1",
            "noise 1",
            "pay search",
            "noise 2",
            "token larva-1",
            "keep hoarder",
            "keep necroscopy",
        ],
    )
    yield (
        aboard(
            soldier(items=["armor"], hand=1), other(), noise=["6-11"], explored={6: "cabins"}
        ).state,
        ["move", "room 6", "pay search", "noise 2", "token adult-4", "attack bite-4", "decline"],
    )
    shots = soldier(hand=["taking-aim", "covering-fire"], items=["prototype-rifle"])
    yield (
        aboard(shots, captain(items=["decoy"]), intruders={"adult-1": 11}).state,
        [
            *["play taking-aim", "item prototype-rifle", "intruder adult-1", "decline"],
            *["combat double", "decline", "accept", "attack claw-r", "event nest"],
        ],
    )
    yield (
        aboard(shots, captain(), intruders={"adult-1": 11}).state,
        ["play covering-fire", "item assault-rifle", "with-player 2", "room 6", "accept"],
    )
    yield (
        aboard(scout(items=["smoke-grenade"]), captain(), intruders={"adult-1": 11}).state,
        ["use smoke-grenade", "room 6", "pay search", "decline", "discard rest"],
    )
    yield (
        aboard(scout(items=["grenade", "tools"]), captain(items=["medkit"]), other()).state,
        [
            "trade",
            "pay search",
            "decline",
            "give tools",
            "give rifle",
            "done",
            "give medkit",
            "done",
            "accept",
        ],
    )
    yield (
        aboard(scout(room=6, items=["egg"]), other(), explored={6: "command-center"}).state,
        ["play search", "find prototype-rifle", "keep prototype-rifle", "drop egg"],
    )
    yield (
        aboard(
            scout(room=6),
            other(),
            explored={6: "command-center"},
            closed=["1-2"],
            rules={"supplies": {"doors": 1}},
        ).state,
        ["room-action", "room 6", *pay, "corridor 6-11", "corridor 1-2", "done"],
    )
    nest = {
        "explored": {2: "nest"},
        "objects": {2: ["egg"]},
        "intruders": {"queen": 2, "adult-1": 2},
    }
    yield (
        aboard(scout(room=1, items=["grenade"]), other(), **nest).state,
        ["use grenade", "intruder queen", "pay search", "item egg", "intruder adult-1"],
    )
    yield (
        aboard(soldier(room=2), other(), explored={2: "armory"}).state,
        ["activate", "item autoloader", "pay search", "accept"],
    )
    yield (
        aboard(scout(), other()).state,
        ["careful-move", "room 6", *pay, "tile canteen", "exploration door-1", "corridor 6-7"],
    )
    sick = scout(hand=["search", "rest", "contamination"], items=["alcohol", "military-drugs"])
    yield aboard(sick, other()).state, ["use alcohol", "card contamination", "pay search"]
    yield aboard(sick, other()).state, ["use military-drugs", "pay search", "discard rest", "done"]
    yield (
        aboard(scout(items=["chemicals", "medkit"]), other()).state,
        ["craft", "make antidote", "item chemicals", "item medkit", "pay search"],
    )
    yield (
        aboard(pilot(room=20, hand=["repairs", "search"]), scout()).state,
        ["play repairs", "way engine", "pay search", "set working"],
    )
    looks = scientist(room=6, hand=["risk-assessment", "search", "search"], items=["log-key"])
    yield (
        aboard(looks, captain(), scout(), explored={6: "monitoring-room"}, met=False).state,
        ["play risk-assessment", "put-under", "use log-key", "player 2", "pay search"],
    )
    yield (
        aboard(scout(room=2, items=["egg"]), other(), explored={2: "laboratory"}).state,
        ["room-action", "item egg", *pay],
    )
    yield (
        aboard(scout(room=2), other(), explored={2: "evacuation-a"}, unlocked=[1]).state,
        ["room-action", "pod 1", *pay, "noise silence", "wait", "discard rest", "done"],
    )
    yield (
        aboard(scout(hand=0), other() | {"passed": True}).state,
        ["pass", "event eclosion", "bag adult", "noise silence", "noise silence"],
    )
    yield (
        aboard(scout(hand=0), other() | {"status": "hibernating", "larva": True}, time=1).state,
        ["pass", *["engine working"] * 3, "coordinates space-earth-venus-mars"],
    )
    game, start = intruding("pursuit-any")
    yield (
        game.state,
        [
            *start,
            "way attack",
            "intruder adult-1",
            "player 2",
            "put-under slime-5",
            "resolve transformation-5",
            "pass",
        ],
    )
    game, start = intruding("planning-4")
    yield game.state, [*start, "way effect", "resolve lurking"]


def moments():
    """The state after each step of each scene. Chance that is not scripted takes its last step."""
    for state, steps in scenes():
        script = list(steps)
        while not state.is_terminal() and (script or state.is_chance_node()):
            legal = [state.action_to_string(it) for it in state.legal_actions()]
            scripted = script and (script[0] in legal or not state.is_chance_node())
            state.apply_action(state.string_to_action(script.pop(0) if scripted else legal[-1]))
            yield state
