"""What the table is told of the characters' own actions."""

import gamenight
from tests.games.nemesis.cards.acting import holding, inside
from tests.games.nemesis.story import (
    Story,
    aboard,
    captain,
    covers,
    mechanic,
    pilot,
    scientist,
    scout,
    soldier,
)
from tests.games.nemesis.told.minutes import minutes

pytestmark = covers("14")
AWAY = pilot(room=19)


def test_setting_up():
    minutes(
        Story(gamenight.load("nemesis", players=2).new_initial_state()),
        """
        > berth 3
        > berth 1
        pods section_a=1 section_b=3
        > deal hoarder, deal ab-ovo, deal quarantine, deal necroscopy
        objective objective=hoarder to=0
        objective objective=ab-ovo to=0
        objective objective=quarantine to=1
        objective objective=necroscopy to=1
        > reveal pilot, reveal scout, character scout
        draft seat=0 characters=pilot,scout
        wakes seat=0 character=scout
        > reveal pilot, reveal soldier, character pilot
        draft seat=1
        wakes seat=1 character=pilot
        turn turn=1 time=15
        draws seat=0 count=5
        > draw rest
        drew seat=0 card=rest to=0
        """,
    )


def test_coop_objectives_are_dealt_face_up():
    game = gamenight.load("nemesis", players=2, mode="coop", open_hands=False)
    minutes(
        Story(game.new_initial_state()).do("berth 1", "berth 2"),
        """
        > deal clean-up-crew
        objective seat=0 objective=clean-up-crew
        """,
    )


def test_declaring_paying_and_interrupting():
    minutes(
        aboard(scout(), soldier(hand=["interruption"])),
        """
        > move, room 6, pay rest, play interruption, decline
        declares seat=0 room=11 in_combat=false
        pays seat=0 card=rest
        interrupts seat=1 other=0
        cancelled seat=0
        """,
    )


def test_drawing_through_a_reshuffle_and_passing():
    rest = ["basic-repairs", "suppressive-fire", "reconnaissance", "scavenging", "adrenaline"]
    hero = scout(
        hand=["search", "search", "rest", "demolition"], discards=rest, items=["synthetic-food"]
    )
    minutes(
        aboard(hero, AWAY),
        """
        > use synthetic-food, draw interruption
        draws seat=0 count=2
        drew card=interruption to=0
        > draw adrenaline
        reshuffles seat=0
        drew card=adrenaline to=0
        > pass, discard rest
        passes seat=0
        discards seat=0 cards=rest
        """,
    )


def test_exploring_and_the_motion_scanner():
    minutes(
        aboard(scout(items=["motion-scanner"]), AWAY),
        """
        > move, room 6, tile cabins, exploration door-3
        enters seat=0 start=11 room=6
        explores seat=0 room=6 tile=cabins token=door items=3
        door-closed corridor=6-11
        > noise 1, pay rest, noise 3
        noise-roll seat=0 face=1 slimed=false
        scanner seat=0 card=rest
        noise-roll face=3
        noise corridor=5-6
        """,
    )


def test_slime_and_washing_it_off():
    minutes(
        aboard(scout(items=["green-clothes"]), AWAY),
        """
        > move, room 6, tile slime-room, exploration slime-3, noise silence
        enters
        explores items=0
        slimed seat=0
        noise-roll face=silence slimed=true
        danger room=6
        noise-around room=6 corridors=2-6,5-6,6-7,6-11
        > use green-clothes, way wash
        washed seat=0
        """,
    )


def test_a_search_shows_only_what_is_heavy():
    minutes(
        inside("armory", scout(), AWAY),
        """
        > play search, find grenade, find decoy, keep decoy
        searches seat=0 deck=red
        found item=grenade to=0
        found item=decoy to=0
        keeps seat=0 deck=red item=none put_under=1
        kept item=decoy to=0
        > play search, find recon-drone, find prototype-rifle, keep prototype-rifle
        searches
        found to=0
        found to=0
        keeps item=prototype-rifle
        """,
    )


def test_picking_up_and_dropping():
    minutes(
        aboard(scout(), AWAY),
        """
        > pick-up, item blue-corpse, drop rifle
        picks-up seat=0 item=blue-corpse
        drops seat=0 item=rifle
        """,
    )


def test_crafting_and_taping():
    minutes(
        aboard(scout(items=["chemicals", "tools", "duct-tape"]), AWAY),
        """
        > craft, make flamethrower, item chemicals, item tools
        crafts seat=0 item=flamethrower
        > use duct-tape, way tape, item flamethrower, item rifle
        tapes seat=0 items=flamethrower,rifle
        """,
    )


def test_a_quest_and_loading():
    minutes(
        inside("armory", soldier(ammo={"assault-rifle": 1}), AWAY),
        """
        > activate, item autoloader, accept
        activates seat=0 item=autoloader
        fits seat=0 item=autoloader weapon=assault-rifle
        loads seat=0 item=assault-rifle ammo=2
        > room-action, item assault-rifle
        loads ammo=4
        """,
    )


def test_a_trade():
    minutes(
        aboard(scout(items=["grenade"]), captain(hand=0), AWAY),
        """
        > trade, give grenade, give rifle, done
        offers seat=0 other=1 answer=false
        offered seat=0 items=grenade,rifle to=0,1
        > done
        offers seat=1 other=0 answer=true
        offered seat=1 items= to=0,1
        > accept
        deal seat=0 other=1
        gives seat=0 other=1 items=red,rifle
        > decline
        no-deal seat=1 other=0 offered=false
        > trade, done, decline
        offers
        offered to=0,1
        no-deal seat=1 other=0 offered=true
        > done, done, decline
        offers seat=1
        offered to=0,1
        offers seat=0
        offered to=0,1
        no-deal seat=1 other=0 offered=true
        """,
    )


def test_consent_to_be_moved():
    hero = soldier(hand=["covering-fire"])
    ship = {"intruders": {"adult-1": 11}, "explored": {6: "cabins"}}
    minutes(
        aboard(hero, scout(hand=0), captain(hand=0), **ship),
        """
        > play covering-fire, item assault-rifle, player 2, room 6, decline
        consent seat=1 willing=false
        > play covering-fire, item assault-rifle, with-player 3, room 6, accept
        consent seat=2 willing=true
        spends-ammo seat=0 item=assault-rifle count=1
        enters seat=0 room=6
        enters seat=2 room=6
        """,
    )


def test_looking_at_rooms():
    hero = pilot(hand=holding("knowledge-of-the-ship"), items=["recon-drone"])
    minutes(
        aboard(hero, scout(room=19)),
        """
        > play knowledge-of-the-ship, way look-at-tile, room 6, tile cabins
        looks-at-room seat=0 room=6 with_token=false tile=?
        saw-room room=6 tile=cabins token=none to=0
        > use recon-drone, room 6, exploration fire-1
        looks-at-room with_token=true tile=?
        saw-room tile=cabins token=fire-1 to=0
        """,
    )


def test_looking_at_the_engines_in_order():
    minutes(
        inside("engine-control", scout(), AWAY),
        """
        > room-action, engine working, engine damaged, engine working
        looks-at-engine seat=0 engine=1
        saw-engine engine=1 condition=working to=0
        looks-at-engine engine=2
        saw-engine engine=2 condition=damaged to=0
        looks-at-engine engine=3
        saw-engine engine=3 condition=working to=0
        """,
    )


def test_the_cockpit():
    minutes(
        inside("cockpit", scout(), AWAY),
        """
        > room-action, way look-at-coordinates, coordinates earth-mars-venus-space
        looks-at-coordinates seat=0
        saw-coordinates card=earth-mars-venus-space to=0
        > room-action, way set-destination, destination A
        sets-destination seat=0 destination=a
        """,
    )


def test_looking_at_an_event_and_an_objective():
    hero = scientist(hand=holding("risk-assessment"), items=["comms-key"])
    other = scout(room=19, signal=True, objectives=["hoarder", "ab-ovo"])
    minutes(
        inside("generator", hero, other),
        """
        > play risk-assessment, event lurking, put-under
        saw-event event=lurking to=0
        looks-at-event seat=0 put_under=true
        > use comms-key, player 2, shown hoarder
        looks-at-objective seat=0 other=1
        saw-objective other=1 objective=hoarder to=0
        """,
    )


def test_repairs():
    hero = mechanic(room=20, hand=["fast-repairs", "ingenuity"])
    minutes(
        aboard(hero, AWAY, malfunctions=[20]),
        """
        > play fast-repairs, way malfunction
        repaired seat=0 room=20 tile=engine-2
        > play ingenuity, way repair, way engine, engine damaged, set working
        looks-at-engine engine=2
        saw-engine condition=damaged to=0
        sets-engine seat=0 engine=2 changed=true
        """,
    )


def test_the_signal_and_a_weakness():
    hero = scientist(items=["egg", "laboratory-equipment"])
    minutes(
        inside("comms-room", hero, AWAY),
        """
        > room-action
        signal seat=0
        > use laboratory-equipment, item egg, weakness vital-places
        weakness seat=0 sample=egg weakness=vital-places
        """,
    )


def test_treating_wounds():
    hero = scout(wounds=["leg"], light_wounds=2, items=["medkit"], hand=9)
    minutes(
        inside("emergency-room", hero, AWAY | {"passed": True}),
        """
        > room-action, way dress
        dressed seat=0 wound=leg
        > use medkit, player 1, way heal, wound leg
        serious-healed seat=0 wound=leg
        > room-action, way heal-light
        light-healed seat=0 count=2
        """,
    )


def test_a_hand_scan():
    minutes(
        aboard(scout(hand=["rest", "contamination", "contamination"]), AWAY),
        """
        > play rest, scan clean, scan infected
        scans seat=0 cards=contamination,contamination
        scanned seat=0 infected=false
        scanned seat=0 infected=true
        cleansed seat=0 card=clean count=1
        larva seat=0
        """,
    )


def test_surgery():
    minutes(
        inside("surgery", scout(larva=True, deck=["contamination"]), AWAY),
        """
        > room-action, scan infected
        shuffles seat=0 hand=true
        scans cards=contamination
        scanned
        cleansed card=infected count=1
        larva-removed seat=0
        light-wound seat=0 cause=surgery total=1
        passes seat=0
        """,
    )


def test_an_antidote_cures_before_it_contaminates():
    minutes(
        aboard(scout(items=["antidote"], larva=True), AWAY),
        """
        > use antidote
        larva-removed
        contaminated
        shuffles
        passes
        """,
    )


def test_an_antidote_with_nothing_to_cure():
    minutes(
        aboard(scout(items=["antidote"]), AWAY),
        """
        > use antidote
        contaminated seat=0
        shuffles seat=0 hand=false
        passes seat=0
        """,
    )
