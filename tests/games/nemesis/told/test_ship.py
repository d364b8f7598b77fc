"""What the table is told of the ship, the Event Phase and the end."""

from tests.games.nemesis.cards.acting import holding, inside
from tests.games.nemesis.story import aboard, covers, mechanic, pilot, scout
from tests.games.nemesis.told.minutes import minutes

pytestmark = covers("14")
AWAY = pilot(room=19)
DONE = AWAY | {"passed": True}


def at_the_event(*crew, **ship):
    return aboard(*(crew or [scout(), AWAY]), **ship).all_pass()


def test_an_event_phase():
    ship = {"fire": [6], "intruders": {"larva-1": 6, "queen": (1, 3)}, "self_destruct": 4}
    minutes(
        aboard(scout(), DONE, **ship),
        """
        > pass
        passes seat=0
        event-phase
        time time=14
        countdown count=3
        pods-unlock cause=self-destruct
        fire-harms
        injured intruder=larva-1 injuries=1
        intruder-dies
        > event regeneration
        event event=regeneration
        intruder-moves intruder=queen start=1 room=3
        intruder-heals intruder=queen injuries=1
        > bag larva
        bag intruder=larva
        token-added intruder=adult
        turn turn=2 time=14
        first-player seat=1
        """,
    )


def test_a_quiet_event_phase_tells_of_nothing_that_did_not_happen():
    ship = {"fire": [6], "intruders": {"larva-1": 1}, "self_destruct": 4, "unlocked": [1, 2]}
    minutes(
        aboard(scout(), DONE, **ship),
        """
        > pass, event regeneration
        passes
        event-phase
        time
        countdown
        event
        uneventful
        """,
    )


def test_doors_and_technical_corridors_in_an_intruders_way():
    intruders = {"adult-1": 6, "adult-2": 6, "adult-3": 2}
    minutes(
        at_the_event(intruders=intruders, closed=["1-3", "6-7"]),
        """
        > event bulkheads-open
        event
        stopped intruder=adult-1 corridor=6-7
        door-destroyed corridor=6-7
        stopped intruder=adult-2
        vanishes intruder=adult-3 room=2
        token-added intruder=adult
        door-opened corridor=1-3
        """,
    )


def test_a_consuming_fire():
    minutes(
        at_the_event(fire=[3, 7], explored={3: "armory"}, closed=["6-7", "7-8"]),
        """
        > event consuming-fire
        event
        items-burnt room=3
        fire room=1
        """,
    )


def test_eggs_hatch_and_are_laid():
    minutes(
        at_the_event(),
        """
        > event hatching, bag queen
        event
        egg-hatches
        token-added intruder=larva
        bag intruder=queen
        egg-laid eggs=5
        turn
        first-player
        """,
    )


def test_starting_and_ending_trouble():
    hero = mechanic(
        hand=[*holding("pyrotechnics"), "demolition"], items=["tools", "fire-extinguisher"]
    )
    minutes(
        aboard(hero, DONE),
        """
        > play pyrotechnics, way ignite, item tools
        fire room=11
        > use fire-extinguisher, way extinguish
        fire-out room=11
        > play demolition, way malfunction
        malfunction room=11
        """,
    )


def test_the_self_destruct():
    minutes(
        inside("generator", scout(), AWAY),
        """
        > room-action
        self-destruct count=6
        > room-action
        self-destruct-stopped seat=0
        """,
    )


def test_an_airlock_vents():
    game = inside("airlock-control", scout(), DONE, explored={3: "generator"})
    minutes(
        game,
        """
        > room-action, room 3
        airlock seat=0 room=3
        door-closed corridor=1-3
        door-closed corridor=3-7
        > pass
        passes
        vented room=3
        event-phase
        time
        """,
    )


def test_an_airlock_is_foiled_for_want_of_door_tokens():
    ship = {"explored": {3: "generator"}, "rules": {"supplies": {"doors": 1}}}
    minutes(
        inside("airlock-control", scout(), AWAY, **ship).do("room-action", "room 3"),
        """
        > corridor 1-3
        door-token-taken seat=0 corridor=1-3
        door-opened corridor=1-3
        airlock-foiled room=3
        door-closed corridor=3-7
        """,
    )


def test_a_pod():
    hero = pilot(items=["evacuation-key"], hand=9)
    game = inside("evacuation-a", hero, scout(room=19, passed=True))
    minutes(
        game,
        """
        > use evacuation-key, pod 1
        pod-lock seat=0 pod=1 locked=false
        > room-action, pod 1, noise silence, wait
        noise-roll
        boards seat=0 pod=1
        waits seat=0 pod=1
        passes seat=0
        event-phase
        time
        """,
    )
    minutes(
        game.until_asked("event regeneration", "bag blank").do("pass"),
        """
        > step-out
        steps-out seat=0
        > room-action, pod 1, noise silence, launch
        noise-roll
        boards
        pod-launches pod=1 seats=0
        event-phase
        time
        """,
    )


def test_an_intruder_thwarts_one_and_pulls_out_another():
    ship = {"unlocked": [1], "intruders": {"adult-1": 6}}
    minutes(
        inside("evacuation-a", scout(), pilot(pod=1), **ship),
        """
        > room-action, pod 1, noise danger
        noise-roll
        danger
        intruder-moves
        pulled-out seat=1
        thwarted seat=0
        """,
    )


def test_an_intruder_thwarts_a_sleeper():
    minutes(
        aboard(scout(), AWAY, time=8, intruders={"adult-1": 6}),
        """
        > room-action, noise danger
        noise-roll
        danger
        intruder-moves
        thwarted seat=0
        """,
    )


def test_a_revival():
    dead = scout(status="dead", passed=True, wounds=["leg"])
    ship = {"options": {"mode": "coop"}, "objects": {5: ["corpse-1"]}, "first_dead": 0, "go": 1}
    minutes(
        inside("emergency-room", dead, AWAY, **ship).all_pass().do("event regeneration"),
        """
        > bag blank
        bag
        token-added
        turn
        revived seat=0 room=5
        dressed seat=0 wound=leg
        first-player
        """,
    )


def test_the_way_home():
    hero = scout(larva=True, objectives=["hoarder", "ab-ovo"])
    minutes(
        aboard(hero, pilot(room=19, hand=0), time=1),
        """
        > room-action, noise silence
        noise-roll
        hibernates seat=0
        > pass
        passes
        event-phase
        time time=0
        jump
        dies seat=1 cause=jump
        > engine working, engine damaged, engine working
        engines conditions=working,damaged,working
        > coordinates space-earth-venus-mars
        arrival destination=b place=earth
        final-scan seat=0
        final-test seat=0 larva=true infected=false
        > draw search, draw search, draw rest, draw adrenaline
        turns-up seat=0 card=search
        turns-up
        turns-up
        turns-up card=adrenaline
        pulls-through seat=0
        debrief seat=0 objectives=hoarder survived=true
        debrief seat=1 survived=false
        """,
    )


def test_the_ninth_fire_is_the_last_that_happens():
    game = at_the_event(fire=[2, 3, 4, 5, 6, 7, 8, 9], explored={2: "armory"})
    minutes(
        game,
        """
        > event damaging-fire
        event
        malfunction room=2
        no-marker room=1 fire=true
        destroyed cause=fire
        dies seat=0 cause=explosion
        dies seat=1
        debrief
        debrief
        """,
    )
