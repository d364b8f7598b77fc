"""All that a pack is written with: see docs/designers/nemesis-packs.md. Other paths may change."""

# ruff: noqa: F401
from gamenight.games.nemesis.effects.ammo import Load
from gamenight.games.nemesis.effects.attacks import Graze, Maul, MaulAll
from gamenight.games.nemesis.effects.cards import DrawCards
from gamenight.games.nemesis.effects.combat import Shoot
from gamenight.games.nemesis.effects.combining import Either, ThenDraw, ThenPass
from gamenight.games.nemesis.effects.crafting import BeingIn, Discarding
from gamenight.games.nemesis.effects.development import AddToken, AllRollNoise
from gamenight.games.nemesis.effects.events import Hunt, Lurking, Regeneration
from gamenight.games.nemesis.effects.gadgets import DriveOff, ThrowGrenade
from gamenight.games.nemesis.effects.goals import QUEEN_KILLED
from gamenight.games.nemesis.effects.healing import (
    DressWound,
    ForPatient,
    HealLightWounds,
    TakeLightWound,
)
from gamenight.games.nemesis.effects.looks import LookAtTiles
from gamenight.games.nemesis.effects.movement import Move, Sneak
from gamenight.games.nemesis.effects.search import Search
from gamenight.games.nemesis.effects.triggers import Change, Sets, When
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.codecs import Number
from gamenight.games.nemesis.engine.display import Display, Face, Marker
from gamenight.games.nemesis.engine.effect import (
    ALWAYS,
    Affliction,
    AttackEffect,
    Effect,
    EventEffect,
    Goal,
    Plan,
    Plans,
    TokenEffect,
)
from gamenight.games.nemesis.engine.hooks import Trigger
from gamenight.games.nemesis.engine.notation import Verb
from gamenight.games.nemesis.engine.pieces import (
    IN_COMBAT,
    OUT_OF_COMBAT,
    Action,
    AttackCard,
    Card,
    Character,
    EventCard,
    Exploration,
    Item,
    Kind,
    Objective,
    Pack,
    Room,
    Ruling,
    Species,
    Trait,
    Weakness,
    Weapon,
    Wound,
)
from gamenight.games.nemesis.engine.piles import EVERYONE
from gamenight.games.nemesis.engine.rules.cards import Draw
from gamenight.games.nemesis.engine.rules.event_phase import (
    DevelopBag,
    DrawEvent,
    FireHarms,
    IntrudersAttack,
)
from gamenight.games.nemesis.engine.rules.follow_up import FollowUp
from gamenight.games.nemesis.engine.rules.intruders import converge
from gamenight.games.nemesis.engine.rules.noise import make_noise
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance, Choice, Rule, SeatChance, SeatRule
from gamenight.games.nemesis.engine.variables import ExtraDeck, Variable
from gamenight.games.nemesis.packs import registered
from gamenight.games.nemesis.packs.base.characters.shared import COMPUTER_SKILLS, REPAIRS
