"""What the definition of each sort of piece consists of. See docs/designers/nemesis-packs.md.

Copies, costs and ammo are defaults. Each is also a house rule, under the piece's name.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final

from gamenight.core.engine.steps import Step
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.display import Display
from gamenight.games.nemesis.engine.effect import (
    Affliction,
    AnyState,
    AttackEffect,
    Effect,
    EventEffect,
    Goal,
    Study,
    TokenEffect,
)
from gamenight.games.nemesis.engine.hooks import Trigger
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.notation import Verb
from gamenight.games.nemesis.engine.ship import Ship
from gamenight.games.nemesis.engine.variables import ExtraDeck, Variable

# When an action may be taken
ANY_TIME: Final = 0
IN_COMBAT: Final = 1
OUT_OF_COMBAT: Final = 2

# What a card or an item can be played against, out of turn
AN_ACTION: Final = 1
AN_ATTACK: Final = 2
A_SURPRISE_ATTACK: Final = 3

# The decks of objectives
PERSONAL: Final = 0
CORPORATE: Final = 1
SOLO_AND_COOP: Final = 2


@dataclass(frozen=True, eq=False)
class Piece:
    name: str  # in the notation, in positions and in house rules
    title: str
    text: str = ""  # what it does, for players
    triggers: tuple[Trigger, ...] = ()


@dataclass(frozen=True, eq=False)
class Usable(Piece):
    """A piece with an effect, and the words for using it."""

    effect: Effect | None = None  # without one it is passive, or a reaction
    purpose: str = ""  # the log's words after "to", in which {room} and the like are the targets
    asks: tuple[str, ...] = ()  # what the prompt calls each target
    harmful: bool = False  # others are offered Interruption, if they want it only for such acts


@dataclass(frozen=True, eq=False)
class Action(Usable):
    """A basic action, which needs no card; and what cards and items have in common."""

    when: int = ANY_TIME
    cost: int = 0
    copies: int = 1
    cancels: int = 0  # AN_ACTION, AN_ATTACK or A_SURPRISE_ATTACK, for a reaction
    concealed: bool = False  # others learn of it only once all its targets are chosen
    free: bool = False  # it is not one of a round's actions, and cannot be interrupted
    open_targets: bool = False  # its targets never depend on a hand or an inventory


@dataclass(frozen=True, eq=False)
class Card(Action):
    """An Action card."""

    common: bool = False  # every character has it


@dataclass(frozen=True, eq=False)
class Weapon:
    capacity: int
    energy: bool = True
    counts_as: dict[int, int] = field(default_factory=dict)  # a rolled face, read as another
    at_least_one: bool = False  # injury, on any face but the blank
    one_more_on: tuple[int, ...] = ()  # these faces add an injury
    one_more_if_any: bool = False  # a shot that injures adds an injury
    rerolls: int = 0
    overcharges: bool = False  # on a double, 1 more ammo may buy 1 more injury
    burns: bool = False  # it harms by fire, and a double sets the room alight
    drives_off: bool = False  # a shot that would injure makes its target retreat instead
    refuels: bool = False  # whatever loads with fuel loads it


@dataclass(frozen=True, eq=False)
class Fitting:
    """How an item joins a weapon. Its triggers then work for that weapon."""

    key: str  # under which positions and views say where it is
    only: str = ""  # the one weapon that it fits, in place of any energy weapon
    classic: bool = False  # it fits classic weapons too


@dataclass(frozen=True, eq=False)
class Item(Action):
    """An item or an object. Each copy of a weapon is numbered, since each has its own ammo."""

    deck: int = NONE  # NONE for starting weapons, quest items and objects, which all can see
    heavy: bool = False
    public: bool = False  # all can see it, though it is from a deck and not heavy
    once: bool = True  # using it uses it up
    icon: str = ""  # what it counts as in a recipe
    former_icon: str = ""  # the same, in a go under rules/former.py
    recipe: tuple[str, ...] = ()  # for a crafted item: the icon or title of each ingredient
    made_in: str = ""  # the one room where it can be crafted, while that works
    weapon: Weapon | None = None
    fitting: Fitting | None = None
    activation: Effect | None = None  # what a quest item needs first
    sample: str = ""  # what an object is researched as. Only objects have one
    copy_of: str = ""  # the first copy's name, on the later copies of a weapon or a fitting


@dataclass(frozen=True, eq=False)
class Character(Piece):
    weapon: Item = field(kw_only=True)
    cards: tuple[Card, ...] = ()  # besides the common ones
    quests: tuple[Item, ...] = ()


@dataclass(frozen=True, eq=False)
class Trait(Piece):
    """Triggers for whoever plays a `character` of any pack or, with none, for the whole game."""

    character: str = ""


@dataclass(frozen=True, eq=False)
class Room(Usable):
    tile_set: int = 2  # 1 or 2, or 0 for a room that is printed on both boards
    colour: int = NONE
    computer: bool = False
    printed: dict[str, int] = field(default_factory=dict)  # its number on each board that has it
    short_title: str = ""  # if the title is over 15 letters
    abbreviation: str = ""  # for the terminal's drawing
    bare: bool = False  # it has no items, and never malfunctions
    start: bool = False  # the crew wakes here
    eggs: bool = False  # the intruders' own eggs are here
    revives: bool = False  # in co-op, a corpse that is here comes back to life
    pods: int = NONE  # the section, 0 or 1, whose pods dock here
    engine: int = NONE  # which it holds, from 0
    objects: tuple[str, ...] = ()  # that lie here at the start
    token: bool = False  # though explored from the start, it has an exploration token


@dataclass(frozen=True, eq=False)
class Exploration(Piece):
    """The exploration tokens that have one effect."""

    effect: TokenEffect = field(default_factory=TokenEffect)
    items: tuple[int, ...] = ()  # the item count on each token
    summary_items: tuple[int, ...] = ()  # the tokens that edition=summary adds
    rolls: bool = True  # the noise roll follows as usual
    always_dealt: bool = False  # all of them are aboard, however many tokens there are


@dataclass(frozen=True, eq=False)
class Objective(Piece):
    deck: int = PERSONAL
    goal: Goal = field(default_factory=Goal)
    signal: bool = False  # it also needs a Signal
    from_players: int = 1
    names_a_victim: bool = False
    wakes_at: str = ""  # where its holder survives hibernation, besides Earth


@dataclass(frozen=True, eq=False)
class Wound(Piece):
    copies: int = 1


@dataclass(frozen=True, eq=False)
class Cause(Piece):
    """Of a wound or a death. Reports use its title, and the log its text: "from the fire"."""

    warning: str = ""  # before a choice that would be fatal in this way


@dataclass(frozen=True, eq=False)
class Kind(Piece):
    """A kind of intruder. Its text says what its token does when the bag develops."""

    size: int = 0  # the bigger attack first
    miniatures: int = 0
    tokens: tuple[int, ...] = ()  # the number on each
    bag: int = 0  # its tokens in the bag at the start
    development: EventEffect = field(default_factory=EventEffect)  # 10.5
    hurt_by: int = ids.HIT  # the lowest face of the combat die that injures it
    endurance_cards: int = 1  # with none, any injury kills it
    carcass: bool = True
    attack: AttackEffect | None = None  # in place of an attack card
    endurance: Callable[[Sequence[int]], int] = sum  # from the numbers on those cards
    invulnerable: bool = False  # an injury only draws the cards, to see whether it retreats
    rooted: bool = False  # it never moves or attacks, and is not the first intruder of 5.6
    token: str = ""  # the kind whose token stands for it in the bag, if it has none of its own
    stand_in: str = ""  # the kind that appears in its place when no miniature is free
    per_player: bool = False  # the bag starts with one token for each player, and has no others
    # Given the seat and the room, in place of 5.1. The token stays in the bag.
    drawn: Callable[[int, int], Step[Any]] | None = None


@dataclass(frozen=True, eq=False)
class EventCard(Piece):
    moves: tuple[str, ...] = ()  # kinds of intruder
    exit: int = 1
    effect: EventEffect = field(default_factory=EventEffect)
    leaves_the_game: bool = False
    returns: bool = False  # it is shuffled back into the deck
    copies: int = 1


@dataclass(frozen=True, eq=False)
class AttackCard(Piece):
    endurance: int = NONE  # NONE is the retreat arrow
    hits_for: tuple[str, ...] = ()  # kinds of intruder
    effect: AttackEffect = field(default_factory=AttackEffect)
    copies: int = 1
    endurance_for: dict[str, int] = field(default_factory=dict)  # kinds that read another number

    def endurance_of(self, kind: str) -> int:
        return self.endurance_for.get(kind, self.endurance)


@dataclass(frozen=True, eq=False)
class Weakness(Piece):
    """Its triggers work once it is revealed."""

    effect: EventEffect | None = None  # once, as it is revealed


@dataclass(frozen=True, eq=False)
class IntruderCard(Action):
    """A card of the player who takes over the intruders (13.4)."""

    exit: int = NONE  # NONE is any
    attack_cards: int = 1


@dataclass(frozen=True, eq=False)
class Ruling:
    """A house rule of a pack's own, under [rulings]. The first of its values is the default."""

    name: str
    values: tuple[bool | int | str, ...]
    text: str

    def get(self, s: AnyState) -> Any:
        return s.rules.rulings[self.name]


@dataclass(frozen=True, eq=False)
class Species(Piece):
    """What the crew is up against. A game has one, and its triggers always work."""

    pieces: tuple[Piece, ...] = ()  # its kinds, attacks, events, weaknesses and intruder cards
    common: str = ""  # the usual kind, which hunts and which 5.5 calls back
    filler: str = ""  # the kind that each player and 5.3 add to the bag, if it is another
    blank: Kind = field(default_factory=lambda: Kind("blank", "Blank"))
    event_phase: tuple[Step[Any], ...] = ()  # what follows the time track's move
    player_event_phase: tuple[Step[Any], ...] = ()  # the same, with an intruder player
    final_check: Callable[[int], Step[Any]] | None = None  # for each survivor's seat (11.4)
    affliction: Affliction = field(default_factory=Affliction)
    scavenges: bool = False  # for bots: objects draw the `filler` kind, and are eaten if left
    study: Study | None = None  # in place of revealing a weakness
    surprise: AttackEffect | None = None  # every surprise attack, in place of an attack card
    samples: tuple[str, ...] = ids.SAMPLES  # what each of the three weaknesses is researched from


@dataclass(frozen=True, eq=False)
class Pack:
    """Content that is chosen as one. A pack's species takes the place of the base game's."""

    name: str
    pieces: tuple[Piece, ...] = ()  # a character brings its cards and items along
    species: Species | None = None
    without: tuple[tuple[type[Piece], str], ...] = ()  # the sort and name of each that it removes
    replaces: tuple[Piece, ...] = ()  # each takes the place of the piece of its sort and name
    variables: tuple[Variable, ...] = ()
    supplies: dict[str, int] = field(default_factory=dict)  # other defaults for [supplies]
    rulings: tuple[Ruling, ...] = ()
    amend: Callable[[Piece, Json], Piece] | None = None  # any piece, as the rulings make it
    removes_cards: bool = False  # Action cards can leave the game
    check: Callable[[AnyState], None] | None = None  # refuses a position that breaks its rules
    decks: tuple[ExtraDeck, ...] = ()
    verbs: tuple[Verb, ...] = ()
    boards: dict[str, Ship] = field(default_factory=dict)
    prompts: dict[str, str] = field(default_factory=dict)  # for its own choices, by step name
    sentences: dict[str, str] = field(default_factory=dict)  # the log, for its own events
    labels: dict[str, str] = field(default_factory=dict)  # by action, or by "STEP: ACTION"
    display: Display = field(default_factory=Display)
    pictures: Path | None = None  # a folder that holds SORT/NAME.svg
