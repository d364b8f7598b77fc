"""A pack from outside the game: an item, a room, a character and a small species."""

from pathlib import Path

from gamenight.games.nemesis.kit import (
    ALWAYS,
    COMPUTER_SKILLS,
    OUT_OF_COMBAT,
    QUEEN_KILLED,
    REPAIRS,
    AddToken,
    AllRollNoise,
    AttackCard,
    BeingIn,
    Card,
    Change,
    Character,
    Choice,
    DevelopBag,
    Draw,
    DrawCards,
    DrawEvent,
    DriveOff,
    Effect,
    Either,
    EventCard,
    Graze,
    HealLightWounds,
    Hunt,
    IntrudersAttack,
    Item,
    Kind,
    LookAtTiles,
    Maul,
    Number,
    Pack,
    Regeneration,
    Room,
    Rule,
    Sets,
    Species,
    TakeLightWound,
    Variable,
    Weakness,
    Weapon,
    When,
    ids,
    moments,
)

FRUIT = Variable("fruit", Number(0, 3))


class Ripen(Rule):
    """A step of the species' Event Phase."""

    def run(self, s):
        if FRUIT.get(s) < 3:
            FRUIT.set(s, FRUIT.get(s) + 1)
            s.tell("ripens", count=FRUIT.get(s))


class Pick(Effect):
    def plans(self, s, seat):
        return ALWAYS if FRUIT.get(s) else "Nothing is ripe."

    def resolve(self, s, seat, plan):
        s.push(EatFruit(seat, FRUIT.get(s)))


class EatFruit(Choice):
    def __init__(self, seat, ripe):
        self.seat, self.ripe = seat, ripe

    def offer(self, s, seat):
        return [s.notation.accept, s.notation.decline]

    def choose(self, s, seat, action):
        if action == s.notation.accept:
            FRUIT.set(s, 0)
            s.tell("eats", seat=seat, count=self.ripe)
            s.push(Draw(seat, self.ripe))


FLARE = Item(
    "flare", "Flare", deck=ids.RED, copies=6, cost=1,
    effect=Either(drive_off=DriveOff(), light_the_way=LookAtTiles()),
    text="Drive off an intruder, or peek at an unexplored room.",
)  # fmt: skip

GREENHOUSE = Room(
    "greenhouse", "Greenhouse", tile_set=2, colour=ids.GREEN, effect=Pick(), purpose="pick fruit",
    triggers=(When(moments.ENTERED, HealLightWounds(most=1)),),
    text="Eat the ripe fruit, for a card each. Whoever walks in heals a light wound.",
)  # fmt: skip

BOTANIST = Character(
    "botanist", "Botanist", text="Always has one card more.",
    triggers=(Change(moments.HAND_SIZE, by=1),),
    weapon=Item(
        "sprayer", "Sprayer", heavy=True, weapon=Weapon(3, at_least_one=True),
        text="Only a blank misses.",
    ),
    cards=(
        REPAIRS,
        COMPUTER_SKILLS,
        Card(
            "forage", "Forage", copies=3, when=OUT_OF_COMBAT, effect=DrawCards(1), cost=1,
            text="Draw a card.",
        ),
    ),
    quests=(
        Item(
            "poultice", "Poultice", activation=BeingIn("greenhouse", "Greenhouse"),
            effect=HealLightWounds(), text="Clear your light wounds.",
        ),
    ),
)  # fmt: skip

_BOTH = ("mite", "brood-mother")

MITES = Species(
    "mites", "Mites", common="mite",
    blank=Kind("blank", "Blank", "another Mite hatches", development=AddToken("mite")),
    event_phase=(IntrudersAttack(), Ripen(), DrawEvent(), DevelopBag()),
    triggers=(When(moments.FOUND_INFECTED, TakeLightWound("infection")),),
    pieces=(
        Kind(
            "mite", "Mite", size=1, miniatures=5, tokens=(1, 2, 2, 2, 3, 3), bag=2,
            hurt_by=ids.SMALL, development=AllRollNoise(), text="everyone rolls noise",
        ),
        Kind(
            "brood-mother", "Brood Mother", size=4, miniatures=1, tokens=(4,), bag=1,
            endurance_cards=2, triggers=(Sets(moments.INTRUDER_DIED, QUEEN_KILLED, to=True),),
            development=AddToken("mite"), text="she bears a Mite",
        ),
        AttackCard(
            "nip", "Nip", copies=4, endurance=2, hits_for=_BOTH, effect=Graze(1),
            text="A light wound and a contamination card.",
        ),
        AttackCard(
            "crush", "Crush", copies=2, hits_for=("brood-mother",), effect=Maul(kills_at=2),
            text="A serious wound, or death to someone who has two already.",
        ),
        EventCard(
            "scuttling", "Scuttling", copies=2, moves=_BOTH, exit=2, effect=Hunt(),
            text="Mites close in.",
        ),
        EventCard(
            "regeneration", "Moulting", copies=2, moves=("mite",), exit=1, effect=Regeneration(),
            text="They all heal.",
        ),
        Weakness(
            "soft-shell", "Soft Shell", "It takes one injury fewer to kill them.",
            triggers=(Change(moments.ENDURANCE, by=-1),),
        ),
    ),
)  # fmt: skip

SWARM = Pack(
    "swarm",
    pieces=(FLARE, GREENHOUSE, BOTANIST),
    species=MITES,
    variables=(FRUIT,),
    prompts={"eat-fruit": "may eat the fruit"},
    sentences={"ripens": "The ripe fruit number {count}.", "eats": "{seat} eats {count} fruit."},
    pictures=Path(__file__).with_name("pictures"),
)
