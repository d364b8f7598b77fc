"""The talk of one game: what has been said, and when a bot is asked to speak.

Who is asked, and when, follows only from what all can see, so timing tells no secret.
"""

from collections import Counter
from collections.abc import Container, Sequence
from typing import Any, Final, NamedTuple

from gamenight.core.definition.game import Game
from gamenight.core.engine.events import Event
from gamenight.core.engine.memory import Memory, Say
from gamenight.core.engine.state import CHANCE, Perspective, State
from gamenight.core.jsontypes import Json
from gamenight.core.talk.hearsay import Hearsay
from gamenight.core.talk.lines import composed, is_answer
from gamenight.core.talk.listener import Listener

UNASKED_LINES: Final = 2  # from one bot in a turn
_OWED_ON_RESUMING: Final = 16  # so that no record can keep the bots answering for long


class Cue(NamedTuple):
    """A bot's moment to answer a line, or else to say at `most` so many of its own."""

    seat: int
    line: int | None = None
    most: int = 1


def words(bot: Any, perspective: Perspective, cue: Cue) -> list[Say]:
    """What the bot says on its cue. Untyped, since a compiled call checks what comes back."""
    if cue.line is not None:
        answer = bot.answer(perspective, perspective.talk()[cue.line])
        return [Say(str(answer), reply_to=cue.line)] if answer else []
    said = [it if isinstance(it, Say) else Say(str(it)) for it in bot.speak(perspective)]
    # What is said to one seat comes last, so that the answer follows it.
    return sorted(said[: cue.most], key=lambda it: it.to is not None)


class Conversation:
    """`events` is the game's own growing list. Each line has the number of them before it."""

    def __init__(self, game: Game, events: list[Event]) -> None:
        self.book = game.phrasebook()
        self.lines: list[Json] = []
        self.hearsay = Hearsay()
        self.events = events
        self.needs_events = bool(self.book.remembered) and game.players > 1
        self.speakers: list[int] = []  # seats that have ended or begun a go since they last spoke
        self.owed: list[Cue] = []  # answers that no bot has been asked for yet
        self.opener: int | None = None  # who took the first step of this go, once somebody has
        self.dealers: set[int] = set()  # seats that have had a promise or an offer between them
        self._players = game.players
        self._unasked: Counter[tuple[int, int]] = Counter()  # by seat and turn
        self._listeners: dict[int, Listener] = {}

    # Following the game

    def follow(self, actor: int, state: State) -> None:
        """Note a step that has been taken."""
        if self.opener is None:
            self.opener = actor
        if state.at_rest():
            self.pause(state)

    def pause(self, state: State) -> None:
        """Between goes, the seat whose go it was may speak, and then the next."""
        if self.book.has_claims():
            for seat in [self.opener, *state.asked_seats()]:
                if seat is not None and seat != CHANCE and seat not in self.speakers:
                    self.speakers.append(seat)
        self.opener = None

    def take_back(self) -> None:
        """Some events have been undone. What was said stays said."""
        for line in self.lines:
            line["events"] = min(line["events"], len(self.events))
        self._listeners.clear()

    # Saying and hearing

    def compose(self, say: Say, seat: int) -> Json:
        """The line, checked but not yet heard."""
        return composed(self.book, self.lines, self._players, seat, say)

    def say(self, say: Say, seat: int, name: str, turn: int) -> None:
        when = {"turn": turn, "events": len(self.events)}
        self.hear(self.compose(say, seat) | {"seat": seat, "name": name} | when)

    def hear(self, line: Json) -> None:
        seat, number = line["seat"], len(self.lines)
        self.lines.append(line)
        if line["kind"] == "claim":
            self.hearsay.add(line)
        if is_answer(line):
            self.owed = [it for it in self.owed if it != Cue(seat, line["reply_to"])]
        elif "claim" in line or "phrase" in line:
            self._unasked[seat, line["turn"]] += 1
        if line["kind"] in ("promise", "offer") and "to" in line:
            self.dealers |= {seat, line["to"]}
        if line.get("answers"):
            others = [(seat + step) % self._players for step in range(1, self._players)]
            self.owed += [Cue(it, number) for it in others if line.get("to", it) == it]

    def restore(self, lines: Sequence[Json], turn: int) -> None:
        """Start again from stored lines. Only this turn's last few still wait for answers."""
        self.lines.clear()
        self.hearsay, self.owed = Hearsay(), []
        self._unasked.clear()
        self._listeners.clear()
        for line in lines:
            self.hear(line | {"events": min(line["events"], len(self.events))})
            del self.owed[: -_OWED_ON_RESUMING if line["turn"] == turn else None]

    def waiting_for(self, seat: int, turn: int) -> list[int]:
        """The lines of this turn and the last that ask the seat for an answer, and have none."""
        recent = [(n, it) for n, it in enumerate(self.lines) if it["turn"] >= turn - 1]
        answered = {it["reply_to"] for _, it in recent if it["seat"] == seat and is_answer(it)}
        asking = [(n, it) for n, it in recent if it.get("answers") and it["seat"] != seat]
        return [n for n, it in asking if it.get("to", seat) == seat and n not in answered]

    def perspective(self, state: State, seat: int, temperament: str = "") -> Perspective:
        if not (self.lines or self.needs_events or temperament):
            return Perspective(state.clone(), seat)
        if seat not in self._listeners:
            self._listeners[seat] = Listener(seat, self.book.remembered)
        listener = self._listeners[seat]
        listener.catch_up(self.lines, self.events if self.needs_events else [])
        memory = Memory(listener.talk, listener.events, temperament)
        return Perspective(state.clone(), seat, self.hearsay.for_bots(), memory)

    # The bots' part

    def has_cue(self, state: State, bots: Container[int]) -> bool:
        """Whether one of those seats is to speak. Any other seat loses its cue."""
        if state.is_terminal():
            bots = ()
        self.owed = [it for it in self.owed if it.seat in bots]
        self.speakers = [it for it in self.speakers if it in bots and self._lines_left(it, state)]
        return bool(self.owed or self.speakers)

    def next_cue(self, state: State, bots: Container[int], unasked: bool = True) -> Cue | None:
        """Answers come first."""
        if not self.has_cue(state, bots) or not (self.owed or unasked):
            return None
        if self.owed:
            return self.owed.pop(0)
        seat = self.speakers.pop(0)
        return Cue(seat, most=self._lines_left(seat, state))

    def _lines_left(self, seat: int, state: State) -> int:
        return max(0, UNASKED_LINES - self._unasked[seat, state.turn])
