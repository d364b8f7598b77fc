"""What the table is told of encounters and fights."""

from tests.games.nemesis.cards.acting import haunted, inside
from tests.games.nemesis.story import aboard, covers, pilot, scout, soldier
from tests.games.nemesis.told.minutes import minutes

pytestmark = covers("14")
AWAY = pilot(room=19)
NOISY = {"explored": {6: "cabins"}, "noise": ["6-11"]}


def test_the_first_intruder():
    hero = scout(hand=3, objectives=["hoarder", "ab-ovo"])
    other = pilot(room=19, objectives=["quarantine", "necroscopy"])
    minutes(
        aboard(hero, other, met=False, **NOISY),
        """
        > move, room 6, noise 2, token adult-3
        enters
        noise-roll face=2
        already-noisy corridor=6-11
        encounter seat=0 room=6
        token intruder=adult number=3 seat=0 cards=2
        appears intruder=adult-1 room=6
        first-intruder
        > keep hoarder, keep quarantine
        chooses-objective seat=0 objective=?
        kept-objective objective=hoarder to=0
        chooses-objective seat=1
        kept-objective objective=quarantine to=1
        attacks intruder=adult-1 seat=0 surprise=true
        > attack scratch-2
        attack-card card=scratch-2 intruder=adult-1 hit=true
        light-wound seat=0 cause=attack total=1
        contaminated seat=0
        """,
    )


def test_the_blank():
    minutes(
        aboard(scout(), AWAY, **NOISY).do("move", "room 6", "noise 2"),
        """
        > token blank
        blank
        noise-around room=6
        """,
    )


def test_no_miniature():
    game = aboard(scout(), AWAY, intruders={"queen": 1}, **NOISY)
    minutes(
        game.do("move", "room 6", "noise 2"),
        """
        > token queen-4
        token
        no-miniature intruder=queen
        token-added intruder=queen
        """,
    )


def test_a_miss_and_a_kill():
    minutes(
        aboard(scout(), AWAY, intruders={"adult-1": (11, 1)}),
        """
        > shoot, item rifle, intruder adult-1, combat small
        shoots seat=0 item=rifle target=adult-1 ammo=1
        combat-roll seat=0 face=small
        misses seat=0 target=adult-1
        > shoot, item rifle, intruder adult-1, combat double, attack claw-3
        shoots
        combat-roll face=double
        injured intruder=adult-1 injuries=2 total=3
        endurance intruder=adult-1 cards=claw-3 injuries=3 result=dies
        intruder-dies intruder=adult-1 room=11 carcass=true
        """,
    )


def test_melee():
    minutes(
        aboard(scout(), AWAY, intruders={"larva-1": 11}),
        """
        > melee, intruder larva-1, combat blank, serious leg
        melee seat=0 target=larva-1
        contaminated
        combat-roll
        misses
        serious-wound seat=0 cause=melee wound=leg
        > melee, intruder larva-1, combat small
        melee
        contaminated
        combat-roll
        injured
        intruder-dies carcass=false
        """,
    )


def test_an_overcharged_shot_and_a_retreat():
    hero = scout(items=["prototype-rifle"])
    minutes(
        aboard(hero, AWAY, intruders={"adult-1": 11}),
        """
        > shoot, item prototype-rifle, intruder adult-1, combat double, accept, attack bite-6
        shoots
        combat-roll
        spends-ammo seat=0 item=prototype-rifle count=1
        deals item=prototype-rifle extra=1 injuries=3
        injured injuries=3
        endurance result=survives
        > shoot, item rifle, intruder adult-1, combat hit, attack bite-r, event damage
        shoots
        combat-roll
        injured total=4
        endurance result=retreats
        retreats intruder=adult-1 event=damage exit=2
        intruder-moves intruder=adult-1 start=11 room=6
        """,
    )


def test_defences():
    hero = soldier(hand=["search", "nerves-of-steel", "rest"], items=["armor"])
    game = aboard(hero, AWAY, **NOISY).do(
        "move", "room 6", "pay search", "noise 2", "token adult-4"
    )
    minutes(
        game,
        """
        > attack bite-4, play nerves-of-steel
        attack-card
        shrugs-off seat=0 defence=nerves-of-steel
        > move, room 11, attack bite-4, use armor
        attacks surprise=false
        attack-card
        shrugs-off seat=0 defence=armor
        enters room=11
        """,
    )


def test_an_escape_from_a_creeper_and_a_larva():
    minutes(
        aboard(scout(), AWAY, intruders={"creeper-1": 11, "larva-1": 11}),
        """
        > move, room 6, attack transformation-4
        attacks intruder=creeper-1
        attack-card
        transforms intruder=creeper-1
        appears intruder=breeder-1 room=11
        attacks intruder=larva-1
        infests seat=0 intruder=larva-1
        larva seat=0
        contaminated seat=0
        enters
        """,
    )


def test_a_creeper_with_no_breeder_to_become():
    intruders = {"creeper-1": 11, "breeder-1": 1, "breeder-2": 1}
    minutes(
        aboard(scout(), AWAY, intruders=intruders).do("move", "room 6"),
        """
        > attack transformation-4
        attack-card
        no-miniature intruder=breeder
        enters
        """,
    )


def test_a_death():
    hero = scout(dressed=["leg", "arm"])
    minutes(
        aboard(hero, AWAY, intruders={"adult-1": 11}).do("move", "room 6"),
        """
        > attack bite-4
        attack-card
        dies seat=0 cause=attack
        remains seat=0 room=11 items=
        pods-unlock cause=death
        """,
    )


def test_the_last_eggs():
    game = inside("nest", scout(items=["grenade"]), AWAY, nest_eggs=2, objects={5: ["egg"]})
    minutes(
        game,
        """
        > room-action, noise silence
        takes-egg seat=0
        noise-roll
        > use grenade, eggs, room 5, serious leg
        eggs-destroyed room=5 count=2 dropped=1
        nest-destroyed
        serious-wound cause=blast
        """,
    )


def test_the_takeover():
    dead = scout(status="dead", passed=True)
    ship = {"options": {"intruder_player": True}, "first_dead": 0, "go": 1}
    minutes(
        aboard(dead, AWAY, **ship).next_turn(),
        """
        > accept, draw pursuit-1, draw pursuit-2, draw planning-4
        takeover seat=0 accepted=true
        draws seat=0 count=3
        drew card=pursuit-1 to=0
        drew to=0
        drew to=0
        first-player seat=1
        > pass, pass, discard pursuit-2
        passes seat=1
        passes seat=0
        discards seat=0 cards=pursuit-2
        """,
    )


def test_the_intruder_player_shows_only_the_attack_card_chosen():
    minutes(
        haunted("pursuit-1", intruders={"adult-1": 11}),
        """
        > intrude pursuit-1, way attack, intruder adult-1, player 1, attack tail-2, attack bite-4
        attacks intruder=adult-1 seat=0 surprise=false
        draws-attacks seat=2 count=2
        drew card=tail-2 to=2
        drew card=bite-4 to=2
        > resolve tail-2
        attack-card card=tail-2 hit=false
        """,
    )


def test_planned_events_are_drawn_face_up():
    minutes(
        haunted("planning-4"),
        """
        > intrude planning-4, way effect, event nest, event damage, event lurking, resolve nest
        turns-up seat=2 card=nest
        turns-up card=damage
        turns-up card=lurking
        event event=nest
        uneventful event=nest
        """,
    )
