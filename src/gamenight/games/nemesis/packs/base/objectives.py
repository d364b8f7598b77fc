"""The objectives."""

from typing import Final

from gamenight.games.nemesis.effects.goals import (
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
from gamenight.games.nemesis.engine.pieces import CORPORATE, PERSONAL, SOLO_AND_COOP, Objective

_EARTH: Final = ShipReaches("earth")


def _feud(name: str, title: str, victim: int) -> Objective:
    return Objective(
        name, title, deck=CORPORATE, from_players=max(2, victim), names_a_victim=True,
        goal=AnyOf(PlayerDies(victim), SoleSurvivor()),
        text=f"See player {victim} dead, or be the only survivor.",
    )  # fmt: skip


OBJECTIVES: Final = (
    Objective(
        "salvaging-the-prime-asset", "Salvaging the Prime Asset", deck=PERSONAL,
        goal=AnyOf(_EARTH, SoleSurvivor()),
        text="Bring the ship to Earth, or be the only survivor.",
    ),
    Objective(
        "quarantine", "Quarantine", deck=PERSONAL,
        goal=AnyOf(ShipReaches("mars"), AllOf(_EARTH, NestDestroyed())), wakes_at="mars",
        text="Bring the ship to Mars, or to Earth with the Nest destroyed.",
    ),
    Objective(
        "the-great-hunt", "The Great Hunt", deck=PERSONAL, signal=True, goal=QueenKilled(),
        text="Send the Signal, and see the Queen dead or the ship destroyed.",
    ),
    Objective(
        "a-proper-burial", "A Proper Burial", deck=PERSONAL, signal=True,
        goal=LeaveWith("blue-corpse"),
        text="Send the Signal, and take the blue corpse with you to a pod or to sleep.",
    ),
    Objective(
        "hoarder", "Hoarder", deck=PERSONAL, goal=Hoard(7),
        text="Escape by pod holding at least seven items. Inactive quest items do not count.",
    ),
    Objective(
        "relentless-investigator", "Relentless Investigator", deck=PERSONAL, signal=True,
        goal=AllExplored(), text="Send the Signal, and have no room left unexplored.",
    ),
    Objective(
        "the-oldest-friend", "The Oldest Friend", deck=PERSONAL, from_players=3,
        goal=AnyOf(_EARTH, SoleSurvivor()),
        text="Bring the ship to Earth, or be the only survivor.",
    ),
    Objective(
        "best-friends-forever", "Best Friends Forever", deck=PERSONAL, from_players=4,
        goal=AnotherSurvives(), text="Do not be the only survivor.",
    ),
    Objective(
        "aliens-on-a-spaceship", "Aliens on a Spaceship", deck=PERSONAL, from_players=5,
        signal=True, goal=NestDestroyed(),
        text="Send the Signal, and see the Nest or the whole ship destroyed.",
    ),
    Objective(
        "necroscopy", "Necroscopy", deck=CORPORATE, signal=True, goal=WeaknessOf("carcass"),
        text="Send the Signal, and have a carcass studied for its weakness.",
    ),
    Objective(
        "ab-ovo", "Ab Ovo", deck=CORPORATE, goal=WeaknessOf("egg"),
        text="Have an egg studied for its weakness.",
    ),
    Objective(
        "extreme-field-biology", "Extreme Field Biology", deck=CORPORATE, goal=Weaknesses(2),
        text="Have at least two weaknesses discovered.",
    ),
    Objective(
        "my-precious", "My Precious", deck=CORPORATE, signal=True, goal=LeaveWith("egg"),
        text="Send the Signal, and take an egg with you to a pod or to sleep.",
    ),
    _feud("the-right-moment-to-strike", "The Right Moment to Strike", 1),
    _feud("greener-pastures", "Greener Pastures", 2),
    _feud("an-old-feud", "An Old Feud", 3),
    _feud("hostile-takeover", "Hostile Takeover", 4),
    _feud("the-final-enlightenment", "The Final Enlightenment", 5),
    Objective(
        "destination-earth", "Destination Earth", deck=SOLO_AND_COOP, goal=_EARTH,
        text="Bring the ship to Earth.",
    ),
    Objective(
        "emergency-post-mortem", "Emergency Post-Mortem", deck=SOLO_AND_COOP,
        goal=CorpseInSurgery(), text="Leave the blue corpse on the floor of the Surgery.",
    ),
    Objective(
        "first-contact-protocol", "First Contact Protocol", deck=SOLO_AND_COOP, goal=Weaknesses(2),
        text="Have at least two weaknesses discovered.",
    ),
    Objective(
        "cutting-off-the-head", "Cutting off the Head", deck=SOLO_AND_COOP, signal=True,
        goal=QueenKilled(), text="Send the Signal, and see the Queen dead or the ship destroyed.",
    ),
    Objective(
        "clean-up-crew", "Clean-up Crew", deck=SOLO_AND_COOP, signal=True, goal=NestDestroyed(),
        text="Send the Signal, and see the Nest or the whole ship destroyed.",
    ),
    Objective(
        "no-man-left-behind", "No Man Left Behind", deck=SOLO_AND_COOP, signal=True,
        goal=AllExplored(), text="Send the Signal, and have no room left unexplored.",
    ),
    Objective(
        "special-delivery", "Special Delivery", deck=SOLO_AND_COOP, goal=LeaveWith("egg"),
        text="Someone who survives must have taken an egg to a pod or to sleep.",
    ),
)  # fmt: skip
