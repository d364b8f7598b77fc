"""How the browser and the terminal show what a pack adds. None of it changes a rule."""

from collections.abc import Callable
from dataclasses import dataclass, field

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.variables import Variable


@dataclass(frozen=True, eq=False)
class Face:
    """What a variable can name, such as a card of a pack's own deck."""

    name: str  # its picture is faces/NAME.svg
    title: str
    text: str = ""


@dataclass(frozen=True, eq=False)
class Marker:
    """Shows a variable: on its character's board, in a room, or else among the ship's tracks.

    A flag is a badge, a number is a track, and a name or a pile of names shows those `faces`. A
    `Secret` that the viewer has not seen shows only the marker.
    """

    variable: Variable  # the marker's icon is markers/VARIABLE.svg
    title: str
    text: str = ""
    faces: tuple[Face, ...] = ()
    at: Variable | None = None  # the room that it lies in, or a mask of such rooms
    alarm: int = 0  # a number is shown as a warning from here up
    prompt: str = ""  # a step that is asked in a dialog, beside this marker's faces


@dataclass(frozen=True, eq=False)
class Slots:
    """The three places whose cards are studied, for a species that has no weaknesses there."""

    title: str
    card: str  # the title's singular
    studied: str  # what a study has done to a card, such as "found"
    rule: str  # when a card's text holds
    unknown: str  # for a place whose card is face down
    topic: str  # of the rules at hand
    face_up: tuple[Variable, ...] = ()  # by sample, a card that is at work until it is studied


@dataclass(frozen=True, eq=False)
class Display:
    title: str = ""  # of the pack, over its `differences`
    differences: tuple[str, ...] = ()  # a few short lines, for a player's first game with it
    markers: tuple[Marker, ...] = ()
    reword: Callable[[Face, Json], Face] | None = None  # each of their faces, by the rulings
    # The rules at hand, by heading. One that the base game has is rewritten or, by "", left out.
    topics: dict[str, str] = field(default_factory=dict)
    # The Event Phase's steps after Time, if they are not the usual: titles, by their first event.
    phases: dict[str, str] = field(default_factory=dict)
    grave: tuple[str, ...] = ()  # its events that the story stresses
    minor: tuple[str, ...] = ()  # its events that are only among a line's details
    results: tuple[str, ...] = ()  # its events that say what an action was for
    news: dict[str, str] = field(default_factory=dict)  # a turn's summary, for the crew's feats
    bad_news: dict[str, str] = field(default_factory=dict)  # and for what came for it
    letters: dict[str, str] = field(default_factory=dict)  # for kinds that share an initial
    great_kill: str = ""  # for checklists, if it takes more than killing the biggest kind
    slots: Slots | None = None
