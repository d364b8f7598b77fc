"""What the players have fixed or left out before the deal. All know it."""

from dataclasses import dataclass

from gamenight.games.nemesis.engine.ids import Table


@dataclass(frozen=True)
class Preset:
    """By name. A list by seat has "" for a seat that is left to chance."""

    characters: Table  # by seat
    objectives: Table  # by seat, each as that seat's only one
    rooms_aboard: Table = ()  # tiles that are sure to be dealt
    without: Table = ()  # objectives, characters and tiles
