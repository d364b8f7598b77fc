"""The Void Seeders, put together."""

from dataclasses import replace
from pathlib import Path
from typing import Final

from gamenight.core.errors import require
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.effects.development import AddToken, AllRollNoise
from gamenight.games.nemesis.effects.goals import QUEEN_KILLED
from gamenight.games.nemesis.effects.triggers import Change
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.pieces import (
    Cause,
    EventCard,
    Exploration,
    Kind,
    Pack,
    Piece,
    Room,
    Species,
)
from gamenight.games.nemesis.engine.rules.event_phase import (
    DevelopBag,
    DrawEvent,
    FireHarms,
    IntrudersAttack,
)
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.packs.void_seeders import bag, events, insanity, seeders, words
from gamenight.games.nemesis.packs.void_seeders.attacks import ATTACK_CARDS, SurpriseAttack
from gamenight.games.nemesis.packs.void_seeders.panic import PANIC_DECK
from gamenight.games.nemesis.packs.void_seeders.prognosis import Insanity
from gamenight.games.nemesis.packs.void_seeders.replacements import REPLACEMENTS
from gamenight.games.nemesis.packs.void_seeders.rulings import LAIR_HURT_BY, RULINGS
from gamenight.games.nemesis.packs.void_seeders.weaknesses import SAMPLES, WEAKNESSES, StudyInsanity
from gamenight.games.nemesis.packs.void_seeders.whispers import ForgetClearedNoise

_SEEDER: Final = Kind(
    "", "", carcass=False, token="seeder", triggers=(seeders.BackToTheBag(moments.INTRUDER_DIED),)
)

_KINDS: Final = (
    Kind(
        "seeder", "Seeder", "everyone who is not in combat rolls noise", bag=2,
        tokens=(1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4), development=AllRollNoise(),
    ),
    Kind(
        bag.INSANITY_TOKEN, "Insanity token", "its owner panics", per_player=True,
        drawn=bag.MeetInsanity, development=bag.OwnerPanics(),
    ),
    replace(
        _SEEDER, name=seeders.LURKER, title="Lurker", size=1, miniatures=6, hurt_by=ids.SMALL,
        endurance_cards=2, endurance=min,
        text="Met at insanity 1. Its endurance is the lower of two cards.",
    ),
    replace(
        _SEEDER, name=seeders.WHISPERER, title="Whisperer", size=2, miniatures=4,
        hurt_by=ids.MEDIUM, stand_in=seeders.LURKER,
        text="Met at insanity 2 or 3. Its endurance is one card's.",
    ),
    replace(
        _SEEDER, name=seeders.STALKER, title="Stalker", size=3, miniatures=1, endurance_cards=2,
        endurance=max, stand_in=seeders.WHISPERER,
        text="Met at insanity 4. Its endurance is the higher of two cards.",
    ),
    replace(
        _SEEDER, name=seeders.DESPOILER, title="Despoiler", size=4, miniatures=1,
        invulnerable=True, stand_in=seeders.STALKER,
        text="Met at insanity 5. It can only be driven off, and dies with the third Lair.",
    ),
    Kind(
        seeders.LAIR, "Lair", size=2, miniatures=seeders.LAIRS, endurance_cards=2, endurance=max,
        rooted=True, triggers=(seeders.LairDestroyed(moments.INTRUDER_DIED),),
        text="It never moves or attacks, but whoever ends a round here rolls for noise. Its"
        " endurance is the higher of two cards, and it leaves a carcass.",
    ),
)  # fmt: skip

_WOUNDED: Final = "You have three serious wounds, so this panic will kill you."
_CAUSES: Final = (
    Cause("insanity", "insanity", "of madness", warning="At insanity 5, this will kill you."),
    Cause("panic", "panic", "in a panic", warning=_WOUNDED),
    Cause("crewmate", "a crewmate's panic", "at the hands of a crewmate", warning=_WOUNDED),
    Cause("heart-attack", "heart attack", "of a heart attack", warning="It will kill you."),
)

_SPECIES: Final = Species(
    "void-seeders",
    "Void Seeders",
    pieces=(*_KINDS, *WEAKNESSES, *ATTACK_CARDS, *events.EVENT_CARDS),
    common="seeder",
    blank=Kind(
        "blank",
        "Blank",
        "another Seeder is on its way",
        development=AddToken("seeder"),
        drawn=bag.MeetBlank,
    ),
    event_phase=(IntrudersAttack(), FireHarms(), DrawEvent(), seeders.Lurk(), DevelopBag()),
    final_check=insanity.CheckSanity,
    affliction=Insanity(),
    surprise=SurpriseAttack(),
    samples=SAMPLES,
    triggers=(
        seeders.MetByInsanity(moments.KIND_MET),
        Change(moments.PASSES_DOOR, to=1),
        seeders.LairStirs(moments.ROUND_ENDED),
        ForgetClearedNoise(moments.ENCOUNTERED),
        StudyInsanity(moments.SAMPLE),
        insanity.GoMad(moments.FOUND_INFECTED),
        insanity.Recover(moments.CURED),
        insanity.Recover(moments.REVIVED),
        bag.ReturnToken(moments.REVIVED),
    ),
)


def _amend(piece: Piece, house: Json) -> Piece:
    if isinstance(piece, Kind) and piece.name == seeders.LAIR:
        return replace(piece, hurt_by=ids.COMBAT_FACES.index(house[LAIR_HURT_BY.name]))
    if isinstance(piece, EventCard) and piece in events.EVENT_CARDS:
        return events.amended(piece, house)
    return piece


def _check(s: GameState) -> None:
    tokens = s.bag[s.rules.kind_ids[bag.INSANITY_TOKEN]]
    require(
        tokens == len(bag.owners(s)),
        "The bag must hold the insanity token of everyone whose token_removed is false.",
    )
    destroyed = seeders.LAIRS_DESTROYED.get(s)
    require(destroyed + len(seeders.lair_rooms(s)) <= seeders.LAIRS, "There are only three Lairs.")
    killed, despoilers = QUEEN_KILLED.get(s), seeders.of_kind(s, seeders.DESPOILER)
    require(
        killed == (destroyed == seeders.LAIRS) and not (killed and despoilers),
        "The third Lair destroyed sets queen_killed, and takes the Despoiler off the board.",
    )
    require(not any(s.injuries[it] for it in despoilers), "The Despoiler never has injuries.")


VOID_SEEDERS: Final = Pack(
    "void-seeders",
    species=_SPECIES,
    pieces=(
        Exploration(
            seeders.LAIR,
            "Lair",
            effect=seeders.RevealLair(),
            items=(2, 2, 2),
            rolls=False,
            always_dealt=True,
        ),
        *_CAUSES,
    ),
    without=((Room, "slime-room"), (Exploration, "slime"), (Exploration, "silence")),
    replaces=REPLACEMENTS,
    variables=(insanity.INSANITY, bag.TOKEN_REMOVED, seeders.LAIRS_DESTROYED),
    removes_cards=True,
    check=_check,
    decks=(PANIC_DECK,),
    verbs=(bag.WHOSE,),
    rulings=RULINGS,
    amend=_amend,
    prompts=words.PROMPTS,
    labels=words.LABELS,
    sentences=words.SENTENCES,
    display=words.DISPLAY,
    pictures=Path(__file__).with_name("pictures"),
)
