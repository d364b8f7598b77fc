"""The six characters, with their Action cards, weapons and quest items."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.kinds import (
    ANY_TIME,
    IN_COMBAT,
    OUT_OF_COMBAT,
    Act,
    Item,
    Role,
    Weapon,
)
from gamenight.games.nemesis.rules.ammo import FitAutoloader, LoadSixShooter
from gamenight.games.nemesis.rules.base import Either
from gamenight.games.nemesis.rules.belongings import StartFire
from gamenight.games.nemesis.rules.cards import Motivate, ThenDraw
from gamenight.games.nemesis.rules.combat import FullAuto, Shoot
from gamenight.games.nemesis.rules.contamination import ScanHand
from gamenight.games.nemesis.rules.crafting import BeingIn, Craft, Discarding
from gamenight.games.nemesis.rules.doors import BreakDoor, ControlDoors, OpenOrCloseDoor
from gamenight.games.nemesis.rules.hazards import BreakComputerRoom, BreakRoom, PutOutFire
from gamenight.games.nemesis.rules.looks import (
    LookAtCoordinates,
    LookAtNextEvent,
    LookAtObjective,
    LookAtTiles,
)
from gamenight.games.nemesis.rules.movement import Cover, Crawl, Move, Order, Sneak
from gamenight.games.nemesis.rules.passing import Manoeuvre, ThenPass
from gamenight.games.nemesis.rules.pods import LockOrUnlockPod
from gamenight.games.nemesis.rules.search import Search
from gamenight.games.nemesis.rules.systems import (
    AtAnyComputer,
    InComputerRoom,
    ManualRoomAction,
    PilotsRoomAction,
    RemoteRoomAction,
    Repair,
    RoomAction,
)
from gamenight.games.nemesis.rules.weaknesses import Research

_ANY, _IN, _OUT = ANY_TIME, IN_COMBAT, OUT_OF_COMBAT

IN_EVERY_DECK: Final = ("search", "rest", "demolition", "interruption")

ROLES: Final = (
    Role(
        "captain",
        ("basic-repairs", "suppressive-fire", "reload", "order", "motivation"),
        "six-shooter",
        ("log-key", "intercom"),
    ),
    Role(
        "pilot",
        ("repairs", "computer-skills", "piloting", "knowledge-of-the-ship", "old-friend"),
        "shotgun",
        ("evacuation-key", "orbital-maneuvering-system"),
    ),
    Role(
        "scientist",
        ("repairs", "computer-skills", "intranet", "blocking-access", "risk-assessment"),
        "pistol",
        ("laboratory-equipment", "holo-computer"),
    ),
    Role(
        "scout",
        ("basic-repairs", "suppressive-fire", "reconnaissance", "scavenging", "adrenaline"),
        "rifle",
        ("security-key", "motion-scanner"),
    ),
    Role(
        "soldier",
        ("basic-repairs", "covering-fire", "taking-aim", "full-auto", "nerves-of-steel"),
        "assault-rifle",
        ("autoloader", "armor"),
    ),
    Role(
        "mechanic",
        ("fast-repairs", "computer-skills", "ingenuity", "pyrotechnics", "technical-corridors"),
        "sawed-off-shotgun",
        ("plasma-torch", "flashlight"),
    ),
)

ACTION_CARDS: Final = (
    Act("search", _OUT, Search()),
    Act("rest", _OUT, ScanHand()),
    Act("demolition", _ANY, Either(break_door=BreakDoor(), malfunction=BreakRoom())),
    Act("interruption"),
    Act("basic-repairs", _OUT, Repair()),
    Act("repairs", _OUT, Repair()),
    Act("fast-repairs", _OUT, Repair()),
    Act(
        "computer-skills",
        _OUT,
        Either(door=OpenOrCloseDoor(), room_action=InComputerRoom(RoomAction())),
    ),
    Act("suppressive-fire", _IN, Cover(both=False)),
    Act("reload", _ANY, LoadSixShooter(1)),
    Act("order", _OUT, Order()),
    Act("motivation", _ANY, Motivate()),
    Act(
        "piloting",
        _OUT,
        Either(
            room_action=PilotsRoomAction(), look_at_coordinates=InComputerRoom(LookAtCoordinates())
        ),
    ),
    Act("knowledge-of-the-ship", _OUT, Either(door=OpenOrCloseDoor(), look_at_tile=LookAtTiles())),
    Act("old-friend", _OUT, ManualRoomAction()),
    Act("intranet", _OUT, AtAnyComputer(RemoteRoomAction())),
    Act(
        "blocking-access",
        _OUT,
        InComputerRoom(Either(room_action=RoomAction(), malfunction=BreakComputerRoom())),
    ),
    Act("risk-assessment", _OUT, AtAnyComputer(LookAtNextEvent())),
    Act("reconnaissance", _OUT, Sneak()),
    Act("scavenging", _OUT, Search(even_if_empty=True)),
    Act("adrenaline", _IN, ThenDraw(Either(shoot=Shoot(), escape=Move()))),
    Act("covering-fire", _IN, Cover(both=True)),
    Act("taking-aim", _IN, Shoot(aimed=True)),
    Act("full-auto", _IN, FullAuto()),
    Act("nerves-of-steel"),
    Act("ingenuity", _OUT, Either(repair=Repair(), craft=Craft(improvised=True))),
    Act("pyrotechnics", _OUT, Either(ignite=StartFire(), extinguish=PutOutFire())),
    Act("technical-corridors", _OUT, ThenPass(Crawl())),
)

STARTING_WEAPONS: Final = (
    Item("six-shooter", heavy=True, weapon=Weapon(energy=False, one_more_on=(n.DOUBLE,))),
    Item("shotgun", heavy=True, weapon=Weapon(one_more_if_any=True)),
    Item("pistol", heavy=True, weapon=Weapon(counts_as={n.DOUBLE: n.HIT})),
    Item("rifle", heavy=True, weapon=Weapon()),
    Item("assault-rifle", heavy=True, weapon=Weapon(one_more_if_any=True)),
    Item("sawed-off-shotgun", heavy=True, weapon=Weapon(counts_as={n.HIT: n.DOUBLE})),
)

_TOOL: Final = Discarding("Tools or Duct Tape", "tools", "duct-tape")
_CHARGE: Final = Discarding("an Energy Charge", "red-energy-charge", "yellow-energy-charge")

QUEST_ITEMS: Final = (
    Item("log-key", _OUT, InComputerRoom(LookAtObjective()), activation=BeingIn("comms-room")),
    Item("intercom", once=False, activation=_TOOL),
    Item(
        "evacuation-key",
        _OUT,
        LockOrUnlockPod(anywhere=False),
        activation=BeingIn("fire-control"),
    ),
    Item("orbital-maneuvering-system", _ANY, Manoeuvre(), activation=_CHARGE),
    Item(
        "laboratory-equipment",
        _OUT,
        Research(portable=True),
        activation=Discarding("Chemicals", "chemicals"),
    ),
    Item("holo-computer", heavy=True, once=False, activation=BeingIn("generator")),
    Item("security-key", _OUT, ControlDoors(), activation=BeingIn("cockpit")),
    Item("motion-scanner", heavy=True, once=False, activation=_CHARGE),
    Item("autoloader", _ANY, FitAutoloader(), once=False, activation=BeingIn("armory")),
    Item("armor", activation=_TOOL),
    Item(
        "plasma-torch",
        _OUT,
        OpenOrCloseDoor(even_destroyed=True),
        once=False,
        activation=BeingIn("storage"),
    ),
    Item("flashlight", _OUT, Search(), once=False, activation=_CHARGE),
)
