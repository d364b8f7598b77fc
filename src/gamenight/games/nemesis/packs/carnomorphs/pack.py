"""The Carnomorphs, put together."""

from pathlib import Path
from typing import Final

from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.pieces import Cause, Pack, Species
from gamenight.games.nemesis.engine.rules.event_phase import DevelopBag, DrawEvent, FireHarms
from gamenight.games.nemesis.packs.carnomorphs.adaptations import (
    ADAPTATION_CARDS,
    ADAPTING,
    FACE_UP,
    FLESHBEAST_SAMPLE,
    STUDY,
)
from gamenight.games.nemesis.packs.carnomorphs.attacks import ATTACK_CARDS
from gamenight.games.nemesis.packs.carnomorphs.display import DISPLAY
from gamenight.games.nemesis.packs.carnomorphs.events import EVENT_CARDS, RAMPANT_METAGORGERS, amend
from gamenight.games.nemesis.packs.carnomorphs.feeding import CarnomorphsAttack, FeedAll
from gamenight.games.nemesis.packs.carnomorphs.final_check import (
    FATAL_MARKER,
    CheckMutation,
    Mutated,
)
from gamenight.games.nemesis.packs.carnomorphs.kinds import (
    BLANK,
    BUTCHER_TIE,
    KINDS,
    BlueBringsMetagorger,
    BlueOnceRedRunsOut,
)
from gamenight.games.nemesis.packs.carnomorphs.mutation_action import MUTATE
from gamenight.games.nemesis.packs.carnomorphs.mutation_effects import MALFUNCTION_DISCARDS, PURGE
from gamenight.games.nemesis.packs.carnomorphs.mutations import DECK, KEEP, MARKERS, MUTATING, WHEN
from gamenight.games.nemesis.packs.carnomorphs.placing import METAGORGER, SHAMBLER
from gamenight.games.nemesis.packs.carnomorphs.positions import check
from gamenight.games.nemesis.packs.carnomorphs.reactions import HoldNoiseForSenses
from gamenight.games.nemesis.packs.carnomorphs.rewordings import REWORDED
from gamenight.games.nemesis.packs.carnomorphs.words import LABELS, PROMPTS, SENTENCES

SPECIES: Final = Species(
    "carnomorphs",
    "Carnomorphs",
    pieces=(*KINDS, *ADAPTATION_CARDS, *ATTACK_CARDS, *EVENT_CARDS),
    common=SHAMBLER,
    filler=METAGORGER,
    blank=BLANK,
    event_phase=(FeedAll(), CarnomorphsAttack(), FireHarms(), DrawEvent(), DevelopBag()),
    final_check=CheckMutation,
    affliction=Mutated(),
    study=STUDY,
    scavenges=True,
    triggers=(
        BlueBringsMetagorger(moments.KIND_MET),
        BlueOnceRedRunsOut(moments.TOKEN_ADDED),
        HoldNoiseForSenses(moments.NOISE_HEARD),
        *MUTATING,
        *ADAPTING,
    ),
)

CARNOMORPHS: Final = Pack(
    "carnomorphs",
    pieces=(
        MUTATE,
        Cause("mutation", "mutation", "as the mutation takes over", warning=FATAL_MARKER),
        Cause("boiling-blood", "boiling blood", "from the boiling blood"),
    ),
    species=SPECIES,
    replaces=REWORDED,
    variables=(MARKERS, *FACE_UP),
    decks=(DECK,),
    verbs=(KEEP, PURGE),
    supplies={"nest_eggs": 8, "carcasses": 12},
    rulings=(
        *(BUTCHER_TIE, FLESHBEAST_SAMPLE, RAMPANT_METAGORGERS, MALFUNCTION_DISCARDS),
        *WHEN.values(),
    ),
    amend=amend,
    check=check,
    prompts=PROMPTS,
    sentences=SENTENCES,
    labels=LABELS,
    display=DISPLAY,
    pictures=Path(__file__).with_name("pictures"),
)
