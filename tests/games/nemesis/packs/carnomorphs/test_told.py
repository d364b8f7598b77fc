"""What the table is told of the Carnomorphs, and who hears it (C8)."""

from gamenight.games.nemesis.packs.carnomorphs.mutations import MUTATIONS
from tests.games.nemesis.packs.carnomorphs.ship import aboard, mutant
from tests.games.nemesis.story import pilot, scout
from tests.games.nemesis.told.minutes import minutes

DONE = pilot(room=19, passed=True)
ALL_BUT_CLAW = [it.name for it in MUTATIONS if it.name != "claw"]
SHAMBLERS = {f"shambler-{it}": 20 for it in range(1, 9)}


def at_the_jump(sleeper):
    game = aboard(sleeper | {"status": "hibernating"}, pilot(), go=1, time=1)
    return game.all_pass().play(*["engine working"] * 3)


def test_a_metagorgers_bite():
    minutes(
        aboard(scout(hand=0), DONE, intruders={"metagorger-1": 11}, mutation_discards=ALL_BUT_CLAW),
        """
        > pass
        passes
        event-phase
        time
        attacks
        mutations-reshuffled
        > mutation claw, mutation scream
        drew-mutation seat=0 shown=claw to=0
        drew-mutation seat=0 shown=scream to=0
        > keep-mutation scream
        mutates seat=0
        kept-mutation seat=0 shown=scream to=0
        contaminated
        light-wound
        crawls-off intruder=metagorger-1
        token-added
        """,
    )


def test_feeding_and_growing():
    minutes(
        aboard(
            scout(hand=0, room=1),
            DONE,
            intruders={"fleshbeast-1": (11, 1), "metagorger-1": 20, "metagorger-2": 20},
            bag={"butcher": 1},
            adapted=("agile", "tentacle", None),
        ),
        """
        > pass
        passes
        event-phase
        time
        feeding
        feeds intruder=fleshbeast-1 room=11 item=blue-corpse
        intruder-heals
        transforms intruder=fleshbeast-1 into=butcher
        appears
        token-put-away
        > weakness voracious
        adapts weakness=voracious sample=egg
        eats-its-own intruder=metagorger-1 room=20
        transforms intruder=metagorger-1 into=shambler
        appears
        """,
    )


def test_a_regurgitated_carcass_rises():
    minutes(
        aboard(scout(hand=0, room=1), DONE, intruders={"fleshbeast-1": 1}),
        """
        > pass, attack regurgitate-2-5
        passes
        event-phase
        time
        attacks
        attack-card
        slimed
        contaminated
        regurgitates intruder=fleshbeast-1 room=1
        > event reawakening-1
        event
        carcass-rises room=1
        appears
        attacks
        """,
    )


def test_remains_with_no_miniature_left():
    minutes(
        aboard(scout(room=1), intruders={"fleshbeast-1": (1, 3), **SHAMBLERS}),
        """
        > shoot, item rifle, intruder fleshbeast-1, combat hit, attack bite-2-4
        shoots
        combat-roll seat=0 face=hit
        injured
        endurance
        intruder-dies
        remains-stir room=1
        no-miniature intruder=shambler
        """,
    )


def test_a_carcass_that_cannot_rise():
    minutes(
        aboard(scout(room=1), intruders=SHAMBLERS, objects={21: ["carcass"]}).all_pass(),
        """
        > event reawakening-1
        event
        out-of-miniatures intruder=shambler
        """,
    )


def test_a_meltdown():
    minutes(
        aboard(scout(), explored={5: "armory"}, closed=["5-6", "5-10"]).all_pass(),
        """
        > event ammunition-meltdown
        event
        items-burnt room=5
        fire
        event-leaves
        """,
    )


def test_a_meltdown_with_nothing_to_burn():
    minutes(
        aboard(scout(), explored={5: ("armory", 0)}, closed=["5-6", "5-10"]).all_pass(),
        """
        > event ammunition-meltdown
        event
        fire
        event-leaves
        """,
    )


def test_the_airlock_glitch():
    minutes(
        aboard(scout(), explored={2: "generator"}).all_pass(),
        """
        > event airlock-procedure-glitch
        event
        airlock-glitch room=2
        door-closed
        door-closed
        """,
    )


def test_a_mutation_that_is_swapped():
    minutes(
        aboard(mutant("adaptation"), DONE),
        """
        > mutate, card contamination, scan infected
        uses-mutation seat=0 shown=adaptation
        scans
        scanned
        marked seat=0 count=1 fatal=4
        discards-mutation seat=0 shown=adaptation
        > mutation claw, mutation scream, mutation mimicry, keep-mutation scream
        drew-mutation seat=0 shown=claw to=0
        drew-mutation seat=0 shown=scream to=0
        drew-mutation seat=0 shown=mimicry to=0
        mutates seat=0
        kept-mutation seat=0 shown=scream to=0
        discards-mutation seat=0 shown=claw
        discards-mutation seat=0 shown=mimicry
        """,
    )


def test_a_claw():
    minutes(
        aboard(mutant("claw"), intruders={"shambler-1": 11}),
        """
        > mutate, card contamination, scan infected, intruder shambler-1, combat adult
        uses-mutation seat=0 shown=claw
        scans
        scanned
        marked seat=0 count=1 fatal=4
        combat-roll seat=0 face=adult
        injured
        """,
    )


def test_a_meal():
    minutes(
        aboard(mutant("gastronomical-revolution"), objects={11: ["blue-corpse", "carcass"]}),
        """
        > mutate, card contamination, scan clean, item carcass
        uses-mutation seat=0 shown=gastronomical-revolution
        scans
        scanned
        cleansed
        contaminated
        marked seat=0 count=1 fatal=4
        gorges seat=0 item=carcass
        draws
        """,
    )


def test_a_purge():
    minutes(
        aboard(mutant("genetic-malfunction", hand=["contamination", "infected"])),
        """
        > mutate, card contamination, scan clean, draw rest, purge infected
        uses-mutation seat=0 shown=genetic-malfunction
        scans
        scanned
        cleansed
        contaminated
        marked seat=0 count=1 fatal=4
        draws
        drew to=0
        purges seat=0 cards=infected
        """,
    )


def test_mimicry_with_company():
    minutes(
        aboard(mutant("mimicry"), pilot(), intruders={"shambler-1": 11}).all_pass(),
        """
        > card contamination, scan infected, player 2
        uses-mutation seat=0 shown=mimicry
        scans
        scanned
        marked seat=0 count=1 fatal=4
        deflects seat=0 other=1
        attacks
        """,
    )


def test_mimicry_alone():
    minutes(
        aboard(mutant("mimicry"), intruders={"shambler-1": 11}).all_pass(),
        """
        > card contamination, scan infected
        uses-mutation seat=0 shown=mimicry
        scans
        scanned
        marked seat=0 count=1 fatal=4
        overlooked seat=0 intruder=shambler-1
        """,
    )


def test_sharpened_senses():
    minutes(
        aboard(mutant("sharpened-senses"), explored={6: "cabins"}).do("move", "room 6", "noise 2"),
        """
        > card contamination, scan infected, exit 1
        uses-mutation seat=0 shown=sharpened-senses
        scans
        scanned
        marked seat=0 count=1 fatal=4
        changes-noise seat=0 exit=1
        noise
        """,
    )


def test_the_last_check_of_a_mutant():
    minutes(
        at_the_jump(mutant("claw", hand=["search", "clean"])),
        """
        > coordinates space-earth-venus-mars
        arrival
        final-scan seat=0
        mutation-test seat=0 count=4
        > draw clean, draw search, draw search, draw rest
        turns-up
        turns-up
        turns-up
        turns-up
        discards-shown
        marked seat=0 count=1 fatal=4
        pulls-through seat=0
        debrief
        debrief
        """,
    )


def test_the_last_check_of_a_mutant_who_draws_no_contamination():
    minutes(
        at_the_jump(mutant("claw", hand=["search", "clean"])),
        """
        > coordinates space-earth-venus-mars, draw demolition, draw search, draw search, draw rest
        arrival
        final-scan seat=0
        mutation-test seat=0 count=4
        turns-up
        turns-up
        turns-up
        turns-up
        discards-shown
        pulls-through seat=0
        debrief
        debrief
        """,
    )


def test_the_last_check_of_one_with_no_mutation():
    minutes(
        at_the_jump(scout()),
        """
        > coordinates space-earth-venus-mars
        arrival
        final-scan seat=0
        in-the-clear seat=0
        debrief
        debrief
        """,
    )
