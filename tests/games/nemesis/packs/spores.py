"""A pack with secret cards, verbs of its own, traits, and a room taken out of the base game."""

from gamenight.games.nemesis.kit import (
    ALWAYS,
    EVERYONE,
    Action,
    Change,
    Choice,
    Effect,
    ExtraDeck,
    Pack,
    Room,
    SeatChance,
    Trait,
    Verb,
    ids,
    moments,
)

DECK = ExtraDeck("spore", ("claws", "gills", "gills", "scales", "spines", "tail", "wings"))
SPORE = DECK.secret("spore", per_character=True)
OFFERED = [DECK.secret("first_spore"), DECK.secret("second_spore")]
GROW = Verb("grow", DECK.faces)


class Inhale(Effect):
    """Draw two spores, keep one face down, and shuffle the other back."""

    def plans(self, s, seat):
        return ALWAYS if SPORE.get(s, seat) == ids.NONE else "You have a spore already."

    def resolve(self, s, seat, plan):
        s.push(DrawSpore(seat, 0), DrawSpore(seat, 1), KeepSpore(seat))


class DrawSpore(SeatChance):
    def __init__(self, seat, place):
        self.seat, self.place = seat, place

    def outcomes(self, s):
        return DECK.outcomes(s)

    def resolve(self, s, action):
        card = DECK.draw(s, action)
        OFFERED[self.place].put(s, card, s.circle(self.seat))
        s.confide(self.seat, "drew-spore", spore=DECK.faces[card])


class KeepSpore(Choice):
    def is_private(self, s):
        return True

    def offer(self, s, seat):
        return [s.notation.own["grow"][it.get(s)] for it in OFFERED]

    def choose(self, s, seat, action):
        for it in OFFERED:
            it.take(s)
        SPORE.put(s, s.operand[action], s.circle(seat), seat)
        s.tell("keeps-spore", seat=seat)


class Sprout(Effect):
    """Turn your spore face up or, if it is already, discard it."""

    def plans(self, s, seat):
        return "You have no spore." if SPORE.get(s, seat) == ids.NONE else ALWAYS

    def resolve(self, s, seat, plan):
        card = SPORE.get(s, seat)
        if SPORE.seen.get(s, seat) == EVERYONE:
            DECK.discard(s, SPORE.take(s, seat))
        else:
            SPORE.put(s, card, EVERYONE, seat)
        s.tell("sprouts", seat=seat, spore=DECK.faces[card])


SPORES = Pack(
    "spores",
    pieces=(
        Action("inhale", "Inhale", effect=Inhale(), text="Keep one of two spores."),
        Action("sprout", "Sprout", effect=Sprout(), text="Show your spore, or shed it."),
        Trait("lungs", "Lungs", character="pilot", triggers=(Change(moments.HAND_SIZE, by=2),)),
        Trait("thin-air", "Thin Air", triggers=(Change(moments.HAND_SIZE, by=-1),)),
        Trait("green-thumb", "Green Thumb", character="botanist"),
    ),
    without=((Room, "slime-room"),),
    decks=(DECK,),
    verbs=(GROW,),
    prompts={"keep-spore": "keeps a spore"},
    sentences={
        "drew-spore": "{seat} draws {spore}.",
        "keeps-spore": "{seat} keeps a spore.",
        "sprouts": "{seat} shows {spore}.",
    },
)
