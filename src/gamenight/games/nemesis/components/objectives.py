"""The 25 objectives."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.kinds import CORPORATE, PERSONAL, SOLO_AND_COOP, Objective
from gamenight.games.nemesis.rules.goals import (
    AllExplored,
    AllOf,
    AnotherSurvives,
    AnyOf,
    CorpseInSurgery,
    Hoard,
    LeaveWith,
    NestDestroyed,
    PlayerDies,
    QueenKilled,
    ShipReaches,
    SoleSurvivor,
    Weaknesses,
    WeaknessOf,
)

_EARTH: Final = ShipReaches("earth")


def _feud(name: str, victim: int) -> Objective:
    goal = AnyOf(PlayerDies(victim), SoleSurvivor())
    return Objective(name, CORPORATE, goal, from_players=max(2, victim), names_a_victim=True)


OBJECTIVES: Final = (
    Objective("salvaging-the-prime-asset", PERSONAL, AnyOf(_EARTH, SoleSurvivor())),
    Objective("quarantine", PERSONAL, AnyOf(ShipReaches("mars"), AllOf(_EARTH, NestDestroyed()))),
    Objective("the-great-hunt", PERSONAL, QueenKilled(), signal=True),
    Objective("a-proper-burial", PERSONAL, LeaveWith(n.BLUE_CORPSE), signal=True),
    Objective("hoarder", PERSONAL, Hoard(7)),
    Objective("relentless-investigator", PERSONAL, AllExplored(), signal=True),
    Objective("the-oldest-friend", PERSONAL, AnyOf(_EARTH, SoleSurvivor()), from_players=3),
    Objective("best-friends-forever", PERSONAL, AnotherSurvives(), from_players=4),
    Objective("aliens-on-a-spaceship", PERSONAL, NestDestroyed(), signal=True, from_players=5),
    Objective("necroscopy", CORPORATE, WeaknessOf("carcass"), signal=True),
    Objective("ab-ovo", CORPORATE, WeaknessOf("egg")),
    Objective("extreme-field-biology", CORPORATE, Weaknesses(2)),
    Objective("my-precious", CORPORATE, LeaveWith(n.EGG), signal=True),
    _feud("the-right-moment-to-strike", 1),
    _feud("greener-pastures", 2),
    _feud("an-old-feud", 3),
    _feud("hostile-takeover", 4),
    _feud("the-final-enlightenment", 5),
    Objective("destination-earth", SOLO_AND_COOP, _EARTH),
    Objective("emergency-post-mortem", SOLO_AND_COOP, CorpseInSurgery()),
    Objective("first-contact-protocol", SOLO_AND_COOP, Weaknesses(2)),
    Objective("cutting-off-the-head", SOLO_AND_COOP, QueenKilled(), signal=True),
    Objective("clean-up-crew", SOLO_AND_COOP, NestDestroyed(), signal=True),
    Objective("no-man-left-behind", SOLO_AND_COOP, AllExplored(), signal=True),
    Objective("special-delivery", SOLO_AND_COOP, LeaveWith(n.EGG)),
)
