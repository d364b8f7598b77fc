"""The event cards."""

from typing import Final

from gamenight.games.nemesis.effects.events import (
    BreakLowestRoom,
    BreakRooms,
    BulkheadsOpen,
    ConsumingFire,
    CoolantLeak,
    Damage,
    DamagingFire,
    EggProtection,
    FlammableCompounds,
    Hunt,
    Lurking,
    NoisyNest,
    PodEjection,
    Regeneration,
    ScentOfPrey,
    TechnicalNoise,
)
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.pieces import EventCard
from gamenight.games.nemesis.packs.base.intruders.larvae import Eclosion, Hatching

_C, _A, _B, _Q = "creeper", "adult", "breeder", "queen"

HUNT_TEXT: Final = "Adults that are not fighting close in on characters in adjacent rooms."
ECLOSION_TEXT: Final = (
    "A larva kills its host and becomes a Creeper. Everyone else turns over four cards, "
    "and gains a larva if one is infected."
)

EVENT_CARDS: Final = (
    EventCard(
        "damaging-fire", "Damaging Fire", moves=(_C, _A), exit=1, effect=DamagingFire(),
        text="Rooms on fire malfunction, and the flames pass through every open corridor.",
    ),
    EventCard(
        "regeneration", "Regeneration", moves=(_B, _Q), exit=1, effect=Regeneration(),
        text="Every intruder sheds up to 2 injuries.",
    ),
    EventCard(
        "bulkheads-open", "Bulkheads Open", moves=(_A, _B), exit=1, effect=BulkheadsOpen(),
        text="Every shut door slides open.",
    ),
    EventCard(
        "eclosion", "Eclosion", moves=(_C, _B, _Q), exit=1, effect=Eclosion(), text=ECLOSION_TEXT,
    ),
    EventCard(
        "coolant-leak", "Coolant Leak", moves=(_A, _B, _Q), exit=1, effect=CoolantLeak("generator"),
        leaves_the_game=True,
        text="If the Generator has a malfunction, the self-destruct countdown begins.",
    ),
    EventCard("hunt-2", "Hunt", moves=(_C, _B, _Q), exit=2, effect=Hunt(), text=HUNT_TEXT),
    EventCard(
        "damage", "Damage", moves=(_C, _A), exit=2, effect=Damage(_A, _B, _Q),
        text="Rooms that hold an Adult, a Breeder or the Queen malfunction.",
    ),
    EventCard(
        "egg-protection", "Egg Protection", moves=(_B, _Q), exit=2, effect=EggProtection(),
        text="Anyone who holds an egg or stands in the Nest has an encounter.",
    ),
    EventCard(
        "malfunction", "Malfunction", moves=(_A, _B), exit=2, effect=BreakLowestRoom(),
        returns=True, text="Of the explored rooms, the one with the lowest number malfunctions.",
    ),
    EventCard(
        "life-support-failure", "Life Support Failure", moves=(_A, _B, _Q), exit=2,
        effect=BreakRooms(ids.GREEN), leaves_the_game=True,
        text="Every green room found so far malfunctions.",
    ),
    EventCard("hunt-3", "Hunt", moves=(_B, _Q), exit=3, effect=Hunt(), text=HUNT_TEXT),
    EventCard(
        "scent-of-prey", "Scent of Prey", moves=(_C, _A), exit=3, effect=ScentOfPrey(),
        text="Noise fills the corridors around everyone who is slimed.",
    ),
    EventCard(
        "nest", "Nest", moves=(_C, _B, _Q), exit=3, effect=NoisyNest(),
        text="If the Nest has been found, noise fills its corridors.",
    ),
    EventCard(
        "hatching", "Hatching", moves=(_A, _B), exit=3, effect=Hatching(),
        text="An egg of the Nest hatches. The larva infests those there who hold no Action card,"
        " or else goes into the bag.",
    ),
    EventCard(
        "evacuation-pod-ejection", "Evacuation Pod Ejection", moves=(_A, _B, _Q), exit=3,
        effect=PodEjection(), leaves_the_game=True,
        text="The pod with the lowest number leaves, with anyone who is in it.",
    ),
    EventCard(
        "flammable-compounds", "Flammable Compounds", moves=(_B, _Q), exit=4,
        effect=FlammableCompounds(),
        text="The Hibernatorium catches fire. If it is alight, the fire spreads.",
    ),
    EventCard(
        "consuming-fire", "Consuming Fire", moves=(_C, _B, _Q), exit=4, effect=ConsumingFire(),
        text="Rooms on fire lose all their items, and the flames pass through every open corridor.",
    ),
    EventCard(
        "short-circuit", "Short Circuit", moves=(_A, _B, _Q), exit=4,
        effect=BreakRooms(ids.YELLOW, computers_only=True), leaves_the_game=True,
        text="Every yellow room with a computer found so far malfunctions.",
    ),
    EventCard(
        "lurking", "Lurking", moves=(_C, _A), exit=4, effect=Lurking(),
        text="Intruders that are not fighting vanish from the ship into the bag.",
    ),
    EventCard(
        "noise-in-technical-corridors", "Noise in Technical Corridors", moves=(_A, _B), exit=4,
        effect=TechnicalNoise(),
        text="The technical corridors gain noise. If they had it, everyone at an entrance rolls.",
    ),
)  # fmt: skip
