"""What the table is told of the modules, and who hears it (A7)."""

from functools import partial

from tests.games.nemesis.packs.modules.staging import staged
from tests.games.nemesis.story import captain, pilot, scout
from tests.games.nemesis.told.minutes import minutes

story = partial(staged, "traits turrets rooms")


def test_a_turret_that_is_found():
    minutes(
        story(pilot()).do("move", "room 6", "tile cabins"),
        """
        > exploration turret-1, turret target-all, noise silence
        explores
        turret-found room=6 shown=target-all
        noise-roll
        light-wound
        """,
    )


def test_a_turret_token_in_the_slime_room():
    minutes(
        story(pilot(slimed=True)).do("move", "room 6", "tile slime-room"),
        """
        > exploration turret-1
        explores
        token-lapses token=turret
        """,
    )


def test_a_turret_that_is_set_and_turned_up():
    minutes(
        story(
            pilot(room=7),
            scout(room=1, passed=True),
            explored={6: "cabins", 7: "turret-room"},
            turrets={6: "inactive"},
        ),
        """
        > room-action, room 6, status target-all
        sets-turret seat=0 room=6
        set-turret seat=0 to=0
        > move, room 6, noise silence
        enters
        noise-roll
        turret-revealed room=6 shown=target-all
        light-wound
        """,
    )


def test_a_turret_that_is_demolished():
    minutes(
        story(
            pilot(room=6, hand=["demolition"]), explored={6: "cabins"}, turrets={6: "target-all"}
        ),
        """
        > play demolition, way wreck-the-turret
        turret-demolished seat=0
        """,
    )


def test_a_turret_that_is_overrun():
    minutes(
        story(
            pilot(room=1, hand=0),
            explored={6: "cabins"},
            turrets={6: "target-intruders"},
            intruders={"adult-1": 6},
        ),
        """
        > pass, attack scratch-6
        passes
        event-phase
        time
        shot-by by=turret intruder=adult-1 room=6
        injured
        endurance
        turret-overrun room=6
        """,
    )


def test_an_alarm():
    minutes(
        story(pilot(room=14), explored={14: "alarm-room"}, noise=["6-7"]),
        """
        > room-action, room 7, noise silence
        alarm room=7 roll=silence
        alarm-unheard
        > room-action, room 7, noise 1
        alarm room=7 roll=1
        already-noisy
        alarm-answered room=7
        """,
    )


def test_the_captains_shots_until_the_last_bullet():
    minutes(
        story(captain(ammo={"six-shooter": 2}), intruders={"queen": 11}),
        """
        > shoot, item six-shooter, intruder queen, combat hit
        shoots
        combat-roll seat=0 face=hit
        shots-so-far seat=0 injuries=1
        > accept, combat hit
        shoots
        combat-roll seat=0 face=hit
        injured
        """,
    )


def test_the_pilots_door():
    minutes(
        story(pilot(room=1)),
        """
        > room-action, way set-destination, destination A, corridor 6-11
        sets-destination
        authorizes seat=0
        door-closed
        """,
    )
