"""Putting a game into words."""

from collections.abc import Callable, Sequence
from textwrap import fill
from typing import ClassVar, Final

from gamenight.core.engine.events import Event
from gamenight.core.engine.outcome import TURN_LIMIT, Outcome
from gamenight.core.engine.story import Told
from gamenight.core.jsontypes import Json

_LINE: Final = 78
_SAID_ELSEWHERE: Final = ("game", "seat", "asked")

Teller = Callable[[Sequence[Event], int], list[Told]]  # given a log, and where to start


class Narrator:
    """A game's words. It is given only views and events, so it cannot let a secret slip.

    Each method has a plain default that suits any game. `names` has one name for each seat.
    """

    tells_a_story: ClassVar[bool] = False  # whether `tell` gathers events into lines

    def how_to_play(self) -> list[str]:
        """A few short paragraphs, for the plain table's help and the terminal's `explain`."""
        return []

    def sentence(self, event: Event, names: Sequence[str]) -> str:
        """A line of the log."""
        details = ", ".join(f"{key} {value}" for key, value in event.data.items() if key != "seat")
        seat = event.data.get("seat")  # below 0 for chance
        what = (
            event.kind.capitalize() if seat is None or seat < 0 else f"{names[seat]}: {event.kind}"
        )
        return f"{what} ({details})." if details else f"{what}."

    def tell(self, log: Sequence[Event], names: Sequence[str], start: int = 0) -> list[Told]:
        """The events of one viewer's log from `start` on. None depends on those after it."""
        return [Told(self.sentence(event, names)) for event in log[start:]]

    def teller(self, names: Sequence[str]) -> Teller:
        """As `tell`, for one log that keeps growing. It may keep its place between calls."""
        return lambda log, start: self.tell(log, names, start)

    def bot_name(self, seat: int, pawn: str) -> str:
        """For a bot that has been given none."""
        return f"Bot {seat + 1}"

    def characters(self, view: Callable[[], Json]) -> list[str]:
        """By seat, in a game whose bots go by their characters. One not chosen yet is empty."""
        return []

    def prompt(self, view: Json, names: Sequence[str]) -> str:
        """Who is asked, by name, and for what."""
        return f"{joined([names[seat] for seat in view['asked']])} to play."

    def label(self, action: str, view: Json, names: Sequence[str]) -> str:
        """What the button for this action's text says. No two on offer may say the same."""
        return action[:1].upper() + action[1:]

    def advice(self, action: str, aids: Json, view: Json) -> str:
        """What the state's aids say about this action text, such as its odds. May be empty."""
        return ""

    def picture(self, view: Json, names: Sequence[str]) -> str:
        """The table, drawn in text."""
        return "\n".join(f"{key}: {it}" for key, it in view.items() if key not in _SAID_ELSEWHERE)

    def needs_picture(self, view: Json) -> bool:
        """False at a small step, such as paying, for which the last picture will do."""
        return True

    def reference(self, view: Json, names: Sequence[str]) -> str:
        """What the cards and other pieces in view do, in a game whose pieces have texts."""
        return "\n".join(fill(it, _LINE) for it in self.how_to_play())

    def almanac(self) -> Json:
        """All that a game's own table needs to know of the components. It never changes."""
        return {"how_to_play": self.how_to_play()}

    def notes(self, view: Json, names: Sequence[str]) -> Json:
        """What a game's own table shows beside the view, whether or not the seat is asked."""
        return {}

    def inks(self) -> dict[str, str]:
        """Terminal styles for the picture, by regular expression."""
        return {}

    def result(self, outcome: Outcome, view: Json, names: Sequence[str]) -> str:
        """A sentence on who won and why, which ends in `.` or `!`."""
        if outcome.reason == TURN_LIMIT:
            return "The turn limit is reached. Nobody wins."
        winners = [names[seat] for seat in outcome.winners]
        return f"{joined(winners) or 'Nobody'} won: {outcome.reason}."


def joined(words: Sequence[str], link: str = "and") -> str:
    """The words as a list in a sentence: "a, b and c"."""
    return f"{', '.join(words[:-1])} {link} {words[-1]}" if len(words) > 1 else "".join(words)


def numbered(players: int) -> list[str]:
    """Names for seats that have none."""
    return [f"Player {seat + 1}" for seat in range(players)]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")
