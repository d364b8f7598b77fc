"""The ids that are the same in every game. An id is a place in a table of names.

The ids of cards, rooms and intruders depend on the packs, and are in the ruleset.
"""

from typing import Final

# Types are spelt out, since mypyc checks the modules in no useful order.
Table = tuple[str, ...]

NONE: Final = -1
MOST_PLAYERS: Final = 5


def table(text: str) -> Table:
    return tuple(text.split())


# The first three are also the item decks.
COLOURS: Final[Table] = table("red yellow green white crafted")
RED: Final = 0
YELLOW: Final = 1
GREEN: Final = 2
WHITE: Final = 3
CRAFTED: Final = 4

MOST_ITEMS: Final = 4  # on an exploration token
HIGHEST_NUMBER: Final = 6  # on an intruder token

NOISE_FACES: Final[Table] = table("1 2 3 4 silence danger")
SILENCE: Final = 4
DANGER: Final = 5

COMBAT_FACES: Final[Table] = table("blank small adult hit double")
MISS: Final = 0
SMALL: Final = 1
MEDIUM: Final = 2
HIT: Final = 3
DOUBLE: Final = 4

# Contamination cards have higher ids than any Action card, so they come last in a sorted hand.
CONTAMINATION_CARDS: Final[Table] = table("contamination clean infected")
CONTAMINATION: Final = 100  # not scanned yet
CLEAN: Final = 101
INFECTED: Final = 102

SAMPLES: Final[Table] = table("corpse egg carcass")  # what each weakness is researched from

DESTINATIONS: Final[Table] = table("A B C D")
# A coordinates card is named by where A, B, C and D lead.
COORDINATES: Final[Table] = table("""
    earth-mars-venus-space earth-space-mars-venus space-earth-venus-mars venus-earth-space-mars
    mars-venus-earth-space space-mars-earth-venus mars-venus-space-earth venus-space-mars-earth
""")


def leads_to(coordinates: str, destination: str) -> str:
    return coordinates.split("-")[DESTINATIONS.index(destination)]


def place_title(place: str) -> str:
    return "Deep Space" if place == "space" else place.title()


ENGINES: Final = 3
CONDITIONS: Final[Table] = table("working damaged")
WORKING: Final = 0
DAMAGED: Final = 1

PODS: Final = 4

STATUSES: Final[Table] = table("awake hibernating escaped dead")
AWAKE: Final = 0
HIBERNATING: Final = 1
ESCAPED: Final = 2
DEAD: Final = 3

# What became of the ship: it jumped, or else what destroyed it.
FATES: Final[Table] = table("jump fire malfunction self-destruct engines")
JUMPED: Final = 0
BURNT: Final = 1
BROKEN: Final = 2
SELF_DESTRUCTED: Final = 3
ENGINES_FAILED: Final = 4
