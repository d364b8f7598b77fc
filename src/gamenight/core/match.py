"""A game being played: a state with its dice, seats, events, undo and record."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from copy import deepcopy
from operator import index
from os import PathLike
from pathlib import Path
from random import Random, SystemRandom
from typing import SupportsIndex

from gamenight.core import files
from gamenight.core.definition.bot import Bot, ask
from gamenight.core.definition.game import Game
from gamenight.core.definition.lesson import LEARNER, Lesson
from gamenight.core.definition.phrasebook import Phrasebook
from gamenight.core.engine.events import Event
from gamenight.core.engine.state import Perspective
from gamenight.core.errors import GamenightError, IllegalAction, quote
from gamenight.core.jsontypes import Json
from gamenight.core.players.bot_spec import BotSpec, recipe
from gamenight.core.players.seats import HUMAN, Seat, arrange, check_players, split_bots
from gamenight.core.records.record import Entry, Go, Record
from gamenight.core.records.replay import check_openings, resume
from gamenight.core.records.save_file import read_json
from gamenight.core.records.undo import last_choice, rewind
from gamenight.core.talk.hearsay import Hearsay, give_floor
from gamenight.core.talk.lines import phrase


class Match:
    """Rolls all dice as they fall due, so it always rests at a seat's decision or at the end.

    Read `state` freely, but change it only through the match.
    """

    def __init__(
        self,
        game: Game,
        seats: Sequence[Seat | str | Bot | type[Bot]] | None = None,
        *,
        seed: SupportsIndex | None = None,
        position: object = None,
        _record: Record | None = None,
        _lesson: Lesson | None = None,
        _waiting: bool = False,
        _own_bots: Mapping[str, BotSpec] | None = None,
        _steps: list[tuple[int, int]] | None = None,
    ) -> None:
        if not isinstance(game, Game):
            raise GamenightError(f"A match needs what gamenight.load gives, not {quote(game)}.")
        self.game = game
        wanted, brought = split_bots([HUMAN] * game.players if seats is None else seats)
        self.seats = arrange(game, wanted)
        self.notice: str | None = None  # set if loading had to restart a go
        self.original: str | None = None  # then, the record as it was, until a save has kept it
        self.events: list[Event] = []  # everyone's, secrets included
        self.goes: list[Go] = []
        self.lesson = _lesson
        self.talk: list[Json] = []  # each line has the number of `events` before it
        self.floor: list[int] = []  # seats that have ended or begun a go since they last spoke
        self.hearsay = Hearsay()
        self._phrasebook: Phrasebook | None = None
        self.own_bots = dict(_own_bots or {})  # by seat name; a name alone never imports one
        # A simulation's list of (seat or CHANCE, action), kept in place of events and a record.
        self._steps = _steps
        self._go_began = 0  # a place in that list
        self._seed = None if seed is None else index(seed)
        self._dice = SystemRandom() if seed is None else Random(self._seed)
        self._bot_rngs: dict[int, Random] = {}
        self._bots = {
            seat: it if isinstance(it, Bot) else it(self.bot_rng(seat))
            for seat, it in brought.items()
        }
        self.state = game.new_initial_state()
        if _record is not None:
            self.state, self.goes, self.notice = resume(_record)
            self.original = _record.dumps() if self.notice else None
            self.events = [it for go in self.goes for entry in go.entries for it in entry.events]
            for line in _record.talk:
                self._hear(line | {"events": min(line["events"], len(self.events))})
        else:
            own = [*self.own_bots, *[self.seats[seat].player for seat in brought]]
            check_players(game, self.seats, own)
            if position is not None:
                self.state = game.state_from_position(position)
            if not self.state.at_rest():
                raise GamenightError("A match starts from a position with nothing pending.")
            if _steps is None:
                self.goes.append(Go(self.state.position(), []))
        if not _waiting:
            self.begin()

    def __repr__(self) -> str:
        players = ", ".join(seat.player for seat in self.seats)
        return f"<{self.game.name} match: {players}; turn {self.state.turn}>"

    # Playing

    def begin(self) -> None:
        """Roll for the set-up. A match that waits for its players has no secrets until then."""
        if self.state.at_rest():
            give_floor(self.floor, self.state, None)
        self._roll()

    def play(self, action: SupportsIndex | str, seat: SupportsIndex | None = None) -> None:
        """Take a seat's step, by id or text, and then any chance steps that follow."""
        state = self.state
        chosen = state.string_to_action(action, seat) if isinstance(action, str) else action
        self._take(chosen, state.actor if seat is None else state._seat(seat))
        self._roll()

    def answer_for(self, seat: int, action: str) -> None:
        """Take a step that the seat was not troubled with, and so has no cause to undo."""
        entries = self.goes[-1].entries
        place = len(entries)
        self.play(action, seat)
        entries[place].forced = True

    def is_forced(self, seat: SupportsIndex) -> bool:
        """Whether everyone can see that the seat has one option, so that it may take itself."""
        who = self.state._seat(seat)
        return len(self.state.legal_actions(who)) == 1 and not self.state.is_private_prompt(who)

    def asked_bots(self) -> list[int]:
        if self.lesson_place() is not None:
            return []
        return [seat for seat in self.state.asked_seats() if self.seats[seat].player != HUMAN]

    def bot(self, seat: SupportsIndex) -> Bot:
        who = self.state._seat(seat)
        if who not in self._bots:
            name = self.seats[who].player
            made = self.own_bots.get(name) or recipe(self.game, name)
            self._bots[who] = made.make(self.bot_rng(who))
        return self._bots[who]

    def bot_rng(self, seat: int) -> Random:
        if seat not in self._bot_rngs:
            self._bot_rngs[seat] = Random(None if self._seed is None else f"{self._seed}/{seat}")
        return self._bot_rngs[seat]

    def play_bots(self) -> None:
        """Let bots play until only people are asked, or the game ends."""
        while self.step_bots():
            pass

    def step_bots(self) -> bool:
        """Let bots speak, and then one take a step. False if none is asked."""
        if self.floor:
            self._hear_bots()
        if not (asked := self.asked_bots()):
            return False
        self.play(ask(self.bot(asked[0]), self.perspective(asked[0])), asked[0])
        return True

    def perspective(self, seat: SupportsIndex) -> Perspective:
        """What the seat knows, with what it has heard claimed."""
        return Perspective(self.state.clone(), self.state._seat(seat), self.hearsay.for_bots())

    def _roll(self) -> None:
        while True:
            who, scripted = self.cue()
            if scripted and who != LEARNER:
                self._take(scripted[0], who)
            elif self.state.is_chance_node():
                self._take(self.state.sample_chance(self._dice), -1)
            else:
                return

    def _take(self, action: SupportsIndex, who: int) -> None:
        state, seat = self.state, who if who >= 0 else None
        if (steps := self._steps) is not None:
            steps.append((who, index(action)))
            state.apply_action(action, None if who == state.actor else seat)
            if state.at_rest():
                opener, self._go_began = steps[self._go_began][0], len(steps)
                give_floor(self.floor, self.state, opener if opener >= 0 else None)
            return
        forced = seat is not None and self.is_forced(seat)
        events: list[Event] = []
        state.events = events
        try:
            state.apply_action(action, seat)
        finally:
            state.events = None
        self.goes[-1].entries.append(Entry(seat, state.action_to_string(action), events, forced))
        self.events.extend(events)
        if state.at_rest():
            give_floor(self.floor, self.state, self.goes[-1].entries[0].seat)
            self.goes.append(Go(state.position(), []))

    # Claiming

    def phrasebook(self) -> Phrasebook:
        if self._phrasebook is None:
            self._phrasebook = self.game.phrasebook()
        return self._phrasebook

    def claim(self, text: str, seat: SupportsIndex) -> None:
        """Say something from the phrasebook, true or not. The seat need not be asked."""
        who = self.state._seat(seat)
        if not self.phrasebook().has_claims():
            raise GamenightError(f"{self.game.title} has nothing to claim.")
        when = {"turn": self.state.turn, "events": len(self.events)}
        speaker = {"seat": who, "name": self.seats[who].name}
        self._hear(phrase("claim", self.phrasebook().claim(text)) | speaker | when)

    def _hear(self, line: Json) -> None:
        self.talk.append(line)
        if line["kind"] == "claim":
            self.hearsay.add(line)

    def claims(self) -> list[Json]:
        """Each seat's latest claim on each topic, oldest first."""
        return deepcopy(self.hearsay.for_bots())

    def _hear_bots(self) -> None:
        speakers, self.floor = self.floor, []
        if self.phrasebook().has_claims() and self.lesson_place() is None:
            for seat in speakers:
                if self.seats[seat].player != HUMAN:
                    for text in self.bot(seat).speak(self.perspective(seat)):
                        self.claim(text, seat)

    # Following a lesson

    def lesson_place(self) -> int | None:
        """How far the script has got, or None once it has ended or no longer fits."""
        lesson, place = self.lesson, 0
        if lesson is None:
            return None
        for go in self.goes:
            for entry in go.entries:
                if not lesson.follows(place, entry.action):
                    return None
                place += 1
        return place if lesson.cue(place, self.state)[1] else None

    def cue(self) -> tuple[int, list[int]]:
        """Who takes the script's next step, and the actions that it allows, if it lasts."""
        place = self.lesson_place()
        if self.lesson is None or place is None:
            return self.state.actor, []
        return self.lesson.cue(place, self.state)

    # Telling

    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def log(self, seat: SupportsIndex | None = None) -> list[str]:
        """The story so far, as that seat was told it. None is a spectator."""
        narrator, names = self.game.narrator(), self.names()
        viewer = None if seat is None else self.state._seat(seat)
        return [narrator.sentence(event, names) for event in self.events if event.reaches(viewer)]

    def result(self) -> str | None:
        """Who won and why, once the game is over."""
        outcome = self.state.outcome()
        if outcome is None:
            return None
        return self.game.narrator().result(outcome, self.state.view(), self.names())

    # Undoing

    def can_undo(self, seat: SupportsIndex) -> bool:
        return last_choice(self.goes, self.state, self.state._seat(seat)) is not None

    def undo(self, seat: SupportsIndex) -> None:
        """Take back the seat's last choice, with any forced steps of its own since."""
        place = last_choice(self.goes, self.state, self.state._seat(seat))
        if place is None:
            raise IllegalAction(
                "There is nothing to undo. Only your own steps can be taken back, and not past"
                " a roll, a draw, another player's move, the end of the game, or a step that showed"
                " anyone a secret."
            )
        self.state, untold = rewind(self.game, self.goes, *place)
        del self.events[len(self.events) - untold :]
        for line in self.talk:  # what was said stays said
            line["events"] = min(line["events"], len(self.events))

    # Saving

    def history(self) -> Record:
        return Record(self.game, self.seats, self.goes, self.talk)

    def record(self) -> Json:
        """The whole game as JSON-ready data, secrets included."""
        record: Json = json.loads(self.history().dumps())
        return record

    def save(self, path: str | PathLike[str]) -> None:
        """Write the record, replacing the file whole or not at all."""
        target = Path(path)
        if self.original is not None and target.exists():
            kept = files.unused(target.with_stem(f"{target.stem}-original"))
            files.write_text(kept, self.original)
            self.original = None
        files.write_text(target, self.history().dumps())

    @staticmethod
    def from_record(record: object, *, seed: SupportsIndex | None = None) -> Match:
        stored = Record.from_json(record)
        return Match(stored.game, stored.seats, seed=seed, _record=stored)

    @staticmethod
    def load(path: str | PathLike[str], *, seed: SupportsIndex | None = None) -> Match:
        record = read_json(Path(path))
        try:
            match = Match.from_record(record, seed=seed)
            # Resuming needs only the last position, but a damaged file must not be saved over.
            check_openings(match.game, match.goes)
            return match
        except GamenightError as error:
            raise GamenightError(f"Cannot open {path}. {error}") from None
