"""The 20 event cards."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.kinds import EventCard
from gamenight.games.nemesis.rules.events import (
    BreakLowestRoom,
    BreakRooms,
    BulkheadsOpen,
    ConsumingFire,
    CoolantLeak,
    Damage,
    DamagingFire,
    Eclosion,
    EggProtection,
    FlammableCompounds,
    Hatching,
    Hunt,
    Lurking,
    NoisyNest,
    PodEjection,
    Regeneration,
    ScentOfPrey,
    TechnicalNoise,
)

_C, _A, _B, _Q = n.CREEPER, n.ADULT, n.BREEDER, n.QUEEN

EVENT_CARDS: Final = (
    EventCard("damaging-fire", (_C, _A), 1, DamagingFire()),
    EventCard("regeneration", (_B, _Q), 1, Regeneration()),
    EventCard("bulkheads-open", (_A, _B), 1, BulkheadsOpen()),
    EventCard("eclosion", (_C, _B, _Q), 1, Eclosion()),
    EventCard("coolant-leak", (_A, _B, _Q), 1, CoolantLeak(), leaves_the_game=True),
    EventCard("hunt-2", (_C, _B, _Q), 2, Hunt()),
    EventCard("damage", (_C, _A), 2, Damage()),
    EventCard("egg-protection", (_B, _Q), 2, EggProtection()),
    EventCard("malfunction", (_A, _B), 2, BreakLowestRoom(), returns=True),
    EventCard("life-support-failure", (_A, _B, _Q), 2, BreakRooms(n.GREEN), leaves_the_game=True),
    EventCard("hunt-3", (_B, _Q), 3, Hunt()),
    EventCard("scent-of-prey", (_C, _A), 3, ScentOfPrey()),
    EventCard("nest", (_C, _B, _Q), 3, NoisyNest()),
    EventCard("hatching", (_A, _B), 3, Hatching()),
    EventCard("evacuation-pod-ejection", (_A, _B, _Q), 3, PodEjection(), leaves_the_game=True),
    EventCard("flammable-compounds", (_B, _Q), 4, FlammableCompounds()),
    EventCard("consuming-fire", (_C, _B, _Q), 4, ConsumingFire()),
    EventCard(
        "short-circuit",
        (_A, _B, _Q),
        4,
        BreakRooms(n.YELLOW, computers_only=True),
        leaves_the_game=True,
    ),
    EventCard("lurking", (_C, _A), 4, Lurking()),
    EventCard("noise-in-technical-corridors", (_A, _B), 4, TechnicalNoise()),
)
