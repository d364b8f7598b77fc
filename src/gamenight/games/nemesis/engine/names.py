"""The names of the pieces in a game, by id. Only names are ever stored."""

from dataclasses import dataclass

from gamenight.games.nemesis.engine.ids import SAMPLES, Table


@dataclass(frozen=True)
class Names:
    """A table that holds only some pieces of a sort has "" at the ids of the others."""

    basic_actions: Table = ()
    characters: Table = ()
    cards: Table = ()  # Action cards, then contamination
    action_cards: Table = ()
    items: Table = ()  # and objects
    usable_items: Table = ()  # all but objects
    found_items: Table = ()  # those of the three decks
    products: Table = ()  # one copy of each crafted item
    objects: Table = ()
    tiles: Table = ()
    face_down_tiles: Table = ()
    exploration_effects: Table = ()
    explorations: Table = ()  # a token is an effect and an item count
    objectives: Table = ()
    wounds: Table = ()
    causes: Table = ()
    ways: Table = ()  # the alternatives that a card or a room offers
    kinds: Table = ()  # of intruder, smallest first, and then the blank
    tokens: Table = ()  # a kind and a number
    intruders: Table = ()  # the miniatures, biggest first, which is the order of their attacks
    events: Table = ()
    attacks: Table = ()
    weaknesses: Table = ()
    samples: Table = SAMPLES  # what each weakness is researched from
    intruder_cards: Table = ()


def numbered_names(names: Table, last: int) -> Table:
    """Each name with each number from 1, as "fire-1", "fire-2" and so on."""
    return tuple([f"{name}-{number}" for name in names for number in range(1, last + 1)])
