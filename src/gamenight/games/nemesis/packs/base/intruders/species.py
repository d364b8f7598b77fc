"""The intruders: their kinds, their weaknesses, and their part in the Event Phase."""

from typing import Final

from gamenight.games.nemesis.effects.attacks import MAULS
from gamenight.games.nemesis.effects.development import AddToken, AllRollNoise, GuardOrLayEgg
from gamenight.games.nemesis.effects.gadgets import FOAM_INJURIES
from gamenight.games.nemesis.effects.goals import QUEEN_KILLED
from gamenight.games.nemesis.effects.triggers import Change, Sets
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.pieces import Kind, Species, Weakness
from gamenight.games.nemesis.engine.rules.event_phase import (
    DevelopBag,
    DrawEvent,
    FireHarms,
    IntrudersAttack,
)
from gamenight.games.nemesis.packs.base.intruders.attacks import ATTACK_CARDS, INTRUDER_CARDS
from gamenight.games.nemesis.packs.base.intruders.events import EVENT_CARDS
from gamenight.games.nemesis.packs.base.intruders.larvae import (
    LARVA,
    CheckContamination,
    CreeperEmerges,
    Infest,
    Larva,
    LarvaOrDeath,
    LoseLarva,
)

_ALL_ROLL: Final = "everyone who is not in combat rolls noise"

_KINDS: Final = (
    Kind(
        "larva", "Larva", size=0, miniatures=6, tokens=(1,) * 8, bag=4,
        hurt_by=ids.SMALL, endurance_cards=0, carcass=False, attack=Infest(),
        development=AddToken("adult", instead_of="larva"), text="it grows into an Adult",
    ),
    Kind(
        "creeper", "Creeper", size=1, miniatures=3, tokens=(1, 1, 1), bag=1, hurt_by=ids.SMALL,
        development=AddToken("breeder", instead_of="creeper"), text="it grows into a Breeder",
    ),
    Kind(
        "adult", "Adult", size=2, miniatures=8, tokens=(2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4), bag=3,
        hurt_by=ids.MEDIUM, development=AllRollNoise(), text=_ALL_ROLL,
    ),
    Kind(
        "breeder", "Breeder", size=3, miniatures=2, tokens=(3, 4), endurance_cards=2,
        development=AllRollNoise(), text=_ALL_ROLL,
    ),
    Kind(
        "queen", "Queen", size=4, miniatures=1, tokens=(4,), bag=1, endurance_cards=2,
        triggers=(Sets(moments.INTRUDER_DIED, QUEEN_KILLED, to=True),),
        development=GuardOrLayEgg("queen"),
        text="she turns on anyone in the Nest, or else lays an egg if she can",
    ),
)  # fmt: skip

_EVERY_KIND: Final = tuple(kind.name for kind in _KINDS)

_WEAKNESSES: Final = (
    Weakness(
        "vital-places", "Vital Places", "A blank rolled against an Adult is a hit.",
        triggers=(Change(moments.COMBAT_FACE, was=ids.MISS, to=ids.HIT, kinds=("adult",)),),
    ),
    Weakness(
        "vulnerability-to-fire", "Vulnerability to Fire",
        "Fire, Molotovs and Flamethrowers add an injury, even to eggs.",
        triggers=(Change(moments.FIRE_INJURIES, by=1),),
    ),
    Weakness(
        "vulnerability-to-energy", "Vulnerability to Energy",
        "An energy weapon's shot that injures adds a further injury.",
        triggers=(Change(moments.SHOT_INJURIES, by=1, energy=True, kinds=_EVERY_KIND),),
    ),
    Weakness(
        "reaction-to-danger", "Reaction to Danger",
        "It takes one card fewer to avoid a surprise attack, but never none.",
        triggers=(Change(moments.SURPRISE_NUMBER, by=-1, least=1),),
    ),
    Weakness(
        "the-way-of-moving", "The Way of Moving",
        "Shut doors hold against all but Breeders and the Queen.",
        triggers=(Change(moments.BREAKS_DOOR, to=0, kinds=("larva", "creeper", "adult")),),
    ),
    Weakness(
        "the-way-of-fighting", "The Way of Fighting",
        "When an Adult's Bite does not kill, the wound is only a light one.",
        triggers=(Change(MAULS, to=0, kinds=("adult",)),),
    ),
    Weakness(
        "susceptibility-to-phosphates", "Susceptibility to Phosphates",
        "Intruders driven off by an Extinguisher or by Fire Control take an injury too.",
        triggers=(Change(FOAM_INJURIES, by=1),),
    ),
    Weakness(
        "brink-of-extinction", "Species on the Brink of Extinction",
        "It takes one injury fewer to kill an intruder.",
        triggers=(Change(moments.ENDURANCE, by=-1),),
    ),
)  # fmt: skip

INTRUDERS: Final = Species(
    "intruders",
    "Intruders",
    pieces=(*_KINDS, *_WEAKNESSES, *ATTACK_CARDS, *EVENT_CARDS, *INTRUDER_CARDS),
    common="adult",
    blank=Kind("blank", "Blank", "another Adult is on its way", development=AddToken("adult")),
    event_phase=(IntrudersAttack(), FireHarms(), DrawEvent(), DevelopBag()),
    player_event_phase=(FireHarms(),),
    final_check=CheckContamination,
    affliction=Larva(),
    triggers=(
        LarvaOrDeath(moments.FOUND_INFECTED),
        LoseLarva(moments.CURED),
        CreeperEmerges(moments.DIED),
        Sets(moments.REVIVED, LARVA, to=False),
    ),
)
