"""What play and replay both show: who sits where, the board, and the ending."""

from collections.abc import Sequence

from gamenight.cli.screen import Screen
from gamenight.core.definition import components
from gamenight.core.definition.game import Game
from gamenight.core.engine.narrator import joined
from gamenight.core.engine.state import State
from gamenight.core.match import Match
from gamenight.core.players.seats import HUMAN, Seat
from gamenight.core.talk.lines import sentence


class Story:
    def __init__(self, screen: Screen, game: Game, seats: list[Seat]) -> None:
        self.narrator = game.narrator()
        self.names = [seat.name for seat in seats]
        self._screen = screen
        self._game = game
        self._seats = seats

    def title(self) -> None:
        who = [s.name if s.player == HUMAN else f"{s.name} ({s.player})" for s in self._seats]
        self._screen.say(f"{self._game.title}: {joined(who)}", "bold")
        if changes := _in_force(self._game):
            self._screen.say(changes)

    def news(self, match: Match, seat: int | None, told: int, heard: int) -> list[str]:
        """What the seat was told after so many events and lines of talk, in order."""
        said = [(it["events"], sentence(it, self.names)) for it in match.talk[heard:]]
        happened = [
            (number, self.narrator.sentence(event, self.names))
            for number, event in enumerate(match.events[told:], told)
            if event.reaches(seat)
        ]
        return [text for _, text in sorted([*said, *happened], key=lambda it: it[0])]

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
    changes = [
        f"another {it['key']}"
        if "\n" in str(it["usual"])
        else f"{it['key']} {_worded(it['value'])} (usually {_worded(it['usual'])})"
        for it in components.differences(game.default_rules(), game.rules)
    ]
    return f"House rules: {'; '.join(changes)}." if changes else ""


def _worded(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(str, value)) or "none"
    return str(value).lower() if isinstance(value, bool) else str(value)
