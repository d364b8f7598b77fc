"""What play and replay both show: who sits where, the board, and the ending."""

from bisect import bisect_left
from collections.abc import Sequence

from gamenight.cli.screen import Screen
from gamenight.core.definition import components
from gamenight.core.definition.game import Game
from gamenight.core.engine.narrator import joined
from gamenight.core.engine.state import State
from gamenight.core.engine.story import Chapters
from gamenight.core.errors import GamenightError, quote
from gamenight.core.match import Match
from gamenight.core.players.names import within
from gamenight.core.players.seats import HUMAN, Seat
from gamenight.core.talk.lines import sentence


class Story:
    def __init__(self, screen: Screen, game: Game, seats: list[Seat]) -> None:
        self.narrator = game.narrator()
        self._screen = screen
        self._game = game
        self._seats = seats

    @property
    def names(self) -> list[str]:
        """A bot's may change as the game is set up."""
        return [seat.called for seat in self._seats]

    def title(self) -> None:
        who = [
            s.name if s.player == HUMAN else f"{within(s.name)} ({s.player})" for s in self._seats
        ]
        self._screen.say(f"{self._game.title}: {joined(who)}", "bold")
        if changes := _in_force(self._game):
            self._screen.say(changes)

    def news(self, match: Match, seat: int | None, told: int, heard: int) -> list[str]:
        """What the seat was told after so many events and lines of talk, in order."""
        said = [(it["events"], sentence(it, self.names)) for it in match.talk[heard:]]
        numbers = [n for n, event in enumerate(match.events) if event.reaches(seat)]
        log, known = [match.events[n] for n in numbers], bisect_left(numbers, told)
        happened = [
            (numbers[known + place], text)
            for place, text in Chapters(self.narrator.tell(log, self.names, known)).rows()
        ]
        return [text for _, text in sorted([*said, *happened], key=lambda it: it[0])]

    def recall(self, match: Match, seat: int, wanted: str) -> None:
        """One chapter with all its details; or else the story so far, folded but for its last."""
        chapters, say = match.story(seat).chapters, self._screen.say
        if not wanted:
            for chapter in chapters:
                say(chapter.title, "bold")
                for text in chapter.summary or [it.text for it in chapter.lines]:
                    say(f"  {text}")
            say("For a turn with its payments, draws and rules, type log and its number.")
            return
        words = {it.title.lower().split()[-1]: it for it in chapters}
        if (found := words.get(wanted.lower().split()[-1])) is None:
            raise GamenightError(f"The log has no {quote(wanted)}. It has {joined([*words])}.")
        say(found.title, "bold")
        for line in found.lines:
            say(line.text)
            for detail in filter(None, [line.rule, *line.details]):
                say(f"    {detail}", "dim")

    def picture(self, state: State, seat: int | None) -> str:
        return self.narrator.picture(state.view(seat), self.names)

    def board(self, state: State, seat: int | None) -> None:
        self._screen.draw(f"\n{self.picture(state, seat)}\n", self.narrator.inks())

    def notice(self, notice: str | None) -> None:
        if notice is not None:
            self._screen.say(notice, "yellow")

    def ending(self, state: State, temperaments: Sequence[str | None]) -> None:
        outcome = state.outcome()
        if outcome is None:
            self._screen.say("The game is unfinished.", "bold")
        else:
            self._screen.say(self.narrator.result(outcome, state.view(), self.names), "bold")
            dealt = [
                f"{name}: {it}" for name, it in zip(self.names, temperaments, strict=True) if it
            ]
            if dealt:
                self._screen.say(f"Temperaments. {'. '.join(dealt)}.")


def _in_force(game: Game) -> str:
    """A sentence on what differs from the box, or nothing."""
    changes = [_change(**it) for it in components.differences(game.default_rules(), game.rules)]
    return f"House rules: {'; '.join(changes)}." if changes else ""


def _change(key: str, value: object, usual: object) -> str:
    if isinstance(value, dict):
        return f"a new {key.partition('.')[0]}, {value['title']}"
    if "\n" in str(usual):
        return f"another {key}"
    return f"{key} {_worded(value)}" + f" (usually {_worded(usual)})" * (usual is not None)


def _worded(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(str, value)) or "none"
    return str(value).lower() if isinstance(value, bool) else str(value)
