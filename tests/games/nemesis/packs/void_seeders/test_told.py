"""What the table is told of the Void Seeders (V10)."""

import pytest

from tests.games.nemesis.packs.void_seeders.void import event, void
from tests.games.nemesis.story import pilot, scout
from tests.games.nemesis.told.minutes import minutes


def about_to_panic(first, *others, counter=0):
    """In the Canteen, with the panic card next to be drawn."""
    ship = {"explored": {6: ("canteen", counter)}, "noise": ["6-7"]}
    game = void(first | {"room": 6}, *others, **ship).all_pass()
    return game.do("event fire-wave", "bag seeder", "noise 1", "token insanity-1")


def at_the_jump(sleeper):
    game = void(sleeper | {"status": "hibernating"}, pilot(), go=1, time=1)
    return game.all_pass().play(*["engine working"] * 3)


def test_a_panic_that_is_resisted():
    minutes(
        about_to_panic(scout()),
        """
        > panic sabotage
        panics seat=0 shown=sabotage
        panic-passes seat=0
        insanity-rises seat=0 level=2
        turn
        """,
    )


def test_a_panic_that_changes_nothing():
    minutes(
        about_to_panic(scout(insanity=2)),
        """
        > panic sabotage
        panics seat=0 shown=sabotage
        panic-fizzles seat=0
        insanity-rises seat=0 level=3
        turn
        """,
    )


def test_a_panic_that_is_stopped():
    minutes(
        about_to_panic(
            scout(insanity=3, discards=["interruption"]), pilot(room=6, hand=["interruption"])
        ),
        """
        > panic pyromaniac, play interruption
        panics seat=0 shown=pyromaniac
        interrupts
        panic-stopped seat=0
        """,
    )


def test_sabotage():
    minutes(
        about_to_panic(scout(insanity=2), counter=2),
        """
        > panic sabotage
        panics seat=0 shown=sabotage
        ransacks seat=0 room=6
        turn
        """,
    )


def test_a_blind_escape():
    minutes(
        about_to_panic(scout(insanity=2)),
        """
        > panic blind-escape, event terror-2a
        panics seat=0 shown=blind-escape
        exit-drawn event=terror-2a exit=2
        enters
        """,
    )


def test_ripped_bandages():
    minutes(
        about_to_panic(scout(insanity=2, dressed=["leg"])),
        """
        > panic ripping-of-the-bandages, wound leg
        panics seat=0 shown=ripping-of-the-bandages
        light-wound
        undressed seat=0 wound=leg
        turn
        """,
    )


def test_hallucinations():
    minutes(
        about_to_panic(scout(insanity=3)),
        """
        > panic hallucinations, item rifle
        panics seat=0 shown=hallucinations
        empties seat=0 item=rifle
        turn
        """,
    )


def test_destruction():
    minutes(
        about_to_panic(scout(insanity=4)),
        """
        > panic destruction, item rifle
        panics seat=0 shown=destruction
        smashes seat=0 item=rifle
        turn
        """,
    )


def test_hopelessness():
    minutes(
        about_to_panic(scout(insanity=3, hand=["search", "search"])),
        """
        > panic hopelessness, draw rest, draw demolition, draw interruption, card rest
        panics seat=0 shown=hopelessness
        turns-up
        turns-up
        turns-up
        forgets seat=0 card=rest
        discards-shown
        turn
        draws
        """,
    )


def test_the_tokens_that_bring_no_seeder():
    minutes(
        event(void(scout(), pilot(room=1), noise=["6-11", "1-3"]), "fire-wave", "bag seeder"),
        """
        > noise 2, token insanity-1, panic sabotage
        noise-roll
        already-noisy
        encounter
        insanity-token drawn=insanity
        noise-around
        panics seat=0 shown=sabotage
        panic-passes seat=0
        insanity-rises seat=0 level=2
        > noise 1, token blank
        noise-roll
        already-noisy
        encounter
        blank
        noise-around
        turn
        first-player
        """,
    )


def test_a_rest():
    minutes(
        void(scout(hand=["rest"], insanity=2)),
        """
        > play rest, way lower-insanity, decline
        insanity-falls seat=0 level=1
        """,
    )


def test_a_cure_that_lowers_nothing():
    minutes(
        void(scout(items=["antidote"], insanity=2), pilot(room=1)),
        """
        > use antidote
        contaminated
        shuffles
        passes
        """,
    )


@pytest.mark.parametrize(("hand", "told"), [(["rest"], [{"seat": 0}]), ([], [])])
def test_terror_is_said_to_take_a_hand_only_if_there_is_one(hand, told):
    game = event(void(scout(hand=hand, insanity=5)), "terror-1")
    game.play(*[f"draw {it}" for it in ("search", "search", "demolition", "interruption")])
    assert game.play("draw adrenaline").told("drops-hand") == told


def test_whispers():
    minutes(
        void(scout(), pilot(room=1), noise=["6-11"]).all_pass(),
        """
        > event whispers-2, event terror-2a
        event
        exit-drawn event=terror-2a exit=2
        whispers seat=0 corridor=6-11
        encounter
        """,
    )


def test_a_lair_that_stirs_and_seeders_that_lurk():
    minutes(
        void(scout(hand=0), intruders={"lair-1": 11, "despoiler": 1}),
        """
        > pass
        passes
        lair-stirs room=11
        > noise silence, event fire-wave
        noise-roll
        event-phase
        time
        event
        uneventful
        lurking
        vanishes
        token-added
        noise-around
        """,
    )


def test_the_last_lair():
    minutes(
        void(scout(), intruders={"lair-1": (11, 4), "despoiler": 1}, lairs_destroyed=2),
        """
        > shoot, item rifle, intruder lair-1, combat hit, attack bite-2, attack bite-3
        shoots
        combat-roll seat=0 face=hit
        injured
        endurance
        intruder-dies
        last-lair
        """,
    )


def test_a_lair_too_many():
    minutes(
        void(scout(), intruders={"lair-1": 1, "lair-2": 20}, lairs_destroyed=1).do(
            "move", "room 6", "tile cabins"
        ),
        """
        > exploration lair-2
        explores
        token-lapses token=lair
        """,
    )


def test_a_duplicate_with_no_miniature():
    minutes(
        void(
            scout(), intruders={f"lurker-{it}": 11 if it == 1 else 1 for it in range(1, 7)}
        ).all_pass(),
        """
        > attack duplicate-3
        attack-card
        no-miniature intruder=lurker
        """,
    )


def test_the_last_check_of_the_sane():
    minutes(
        at_the_jump(scout()),
        """
        > coordinates space-earth-venus-mars
        arrival
        final-scan seat=0
        stays-sane seat=0
        debrief
        debrief
        """,
    )


def test_the_last_check_at_five():
    minutes(
        at_the_jump(scout(insanity=4, deck=["clean"])),
        """
        > coordinates space-earth-venus-mars
        arrival
        final-scan seat=0
        insanity-rises seat=0 level=5
        sanity-test seat=0 count=4
        > draw search, draw search, draw rest, draw demolition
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
