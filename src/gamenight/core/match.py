"""A game being played: a state with its dice, seats, events, undo and record."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from operator import index
from os import PathLike
from pathlib import Path
from random import Random
from typing import SupportsIndex

from gamenight.core import files
from gamenight.core.chance import WAIT, Chance, Dice, Step
from gamenight.core.definition.bot import Bot, ask
from gamenight.core.definition.game import Game
from gamenight.core.engine.events import Event
from gamenight.core.engine.memory import Say
from gamenight.core.engine.state import CHANCE, Perspective
from gamenight.core.engine.story import Chapters, Told
from gamenight.core.errors import GamenightError, IllegalAction, quote
from gamenight.core.jsontypes import Json
from gamenight.core.players.bot_spec import BotSpec, bot_spec, plain_name
from gamenight.core.players.seats import (
    HUMAN,
    Wanted,
    arrange,
    check_players,
    name_by_character,
    split_bots,
)
from gamenight.core.records.record import Entry, Go, Record
from gamenight.core.records.replay import check_openings, resume
from gamenight.core.records.save_file import read_json
from gamenight.core.records.undo import last_choice, rewind
from gamenight.core.registry import bots_for
from gamenight.core.review import analysis, starts
from gamenight.core.talk.conversation import Conversation, words
from gamenight.core.talk.temperaments import deal, draw


class Match:
    """A state with its dice, seats, log, undo and record.

    It rolls dice as they fall due, so it always rests at a seat's decision or at the end. The last
    four arguments serve gamenight's own server and lab.

    Args:
        seats: For each, `human`, a bot's name as for `make_bot`, a `Seat` of either, or a `Bot` or
            its class. By default all are people.
        seed: Fixes the dice and the bots, but not a `Bot` that you made.
        position: Where to start. It must have nothing pending.
        temperaments: For each seat, the name of one of its bot's `temperaments`. With `None` one is
            dealt, unless all seats win together.
        origin: How it began from a finished game.
        chance: Replaces the dice.
        listeners: Each is told of a step just before it is taken.
        recorded: If false, the match is quicker, but has no log, undo or record.
    """

    def __init__(
        self,
        game: Game,
        seats: Sequence[Wanted] | None = None,
        *,
        seed: SupportsIndex | None = None,
        position: object = None,
        temperaments: Sequence[str | None] | None = None,
        origin: Json | None = None,
        chance: Chance | None = None,
        listeners: Sequence[Callable[[Step], object]] = (),
        recorded: bool = True,
    ) -> None:
        if not isinstance(game, Game):
            raise GamenightError(f"A match needs what gamenight.load gives, not {quote(game)}.")
        self.game = game
        """The `Game` that is being played."""
        self.origin = origin
        """`None`, or `{kind, turn}` if it began from a finished game.

        `kind` is `played-on` or `same-ship`. Such a match has no log or talk from before its start.
        """
        wanted, self.own_bots = split_bots([HUMAN] * game.players if seats is None else seats)
        self.seats = arrange(game, wanted)
        """A `Seat` for each player, with its name and pawn filled in."""
        check_players(game, self.seats, [self.seats[seat].player for seat in self.own_bots])
        if position is None:
            self.state = game.new_initial_state()
            """The live `State`. Read it freely, but change it only through the match."""
        else:
            self.state = game.state_from_position(position)
        if not self.state.at_rest():
            raise GamenightError("A match starts from a position with nothing pending.")
        self.goes = [Go(self.state.position(), [])] if recorded else []
        self.events: list[Event] = []  # everyone's, secrets included
        self.notice: str | None = None
        """`None`, or a sentence if loading had to restart a go."""
        self.original: str | None = None  # then, the record as it was, until a save has kept it
        self.conversation = Conversation(game, self.events if recorded else [])
        self.phrasebook = self.conversation.book
        self.talk = self.conversation.lines  # each line has the number of `events` before it
        self._listeners = listeners
        self._seed = None if seed is None else index(seed)
        self._bot_rngs: dict[int, Random] = {}
        self._bots: dict[int, Bot] = {}
        kinds = [self.bot_kind(seat) for seat in range(game.players)]
        self.temperaments = deal(game, kinds, temperaments, self._seed)
        """Each seat's, or `None`. They are secret until the end, and the record keeps them."""
        self.begin(chance)

    @staticmethod
    def resume(
        record: Record, *, seed: SupportsIndex | None = None, chance: Chance | None = None
    ) -> Match:
        match = Match(record.game, seed=seed, origin=record.origin, chance=WAIT)
        # The seats are not checked, since a finished game needs none of its bots.
        match.seats = list(record.seats)
        match.state, match.goes, match.notice = resume(record)
        match.original = record.dumps() if match.notice else None
        match.temperaments = list(record.temperaments)
        match.events[:] = [it for go in match.goes for entry in go.entries for it in entry.events]
        match.conversation.restore(record.talk, match.state.turn)
        match.conversation.speakers.clear()
        match._find_opener()
        match.begin(chance)
        return match

    def __repr__(self) -> str:
        players = ", ".join(seat.player for seat in self.seats)
        return f"<{self.game.name} match: {players}; turn {self.state.turn}>"

    # Playing

    def begin(self, chance: Chance | None = None) -> None:
        """Go on with another source of chance; by default, the dice of the match's seed."""
        self.chance = chance or Dice(self._seed)
        self._awaits_characters = True  # a bot may still be named for one
        if self.state.at_rest():
            self.conversation.pause(self.state)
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
        return [seat for seat in self.state.asked_seats() if self.seats[seat].player != HUMAN]

    def bot(self, seat: SupportsIndex) -> Bot:
        who = self.state._seat(seat)
        if who not in self._bots:
            bot = self.own_bots.get(who) or bot_spec(self.game, self.seats[who].player)
            self._bots[who] = bot if isinstance(bot, Bot) else bot.make(self.bot_rng(who))
        return self._bots[who]

    def bot_kind(self, seat: int) -> Bot | type[Bot] | None:
        """None for a person, or a bot that is no longer installed."""
        player, own = self.seats[seat].player, self.own_bots.get(seat)
        if player == HUMAN:
            return None
        named = None if isinstance(own, BotSpec) else bots_for(self.game).get(plain_name(player))
        return own.kind if isinstance(own, BotSpec) else named or own

    def deal_temperament(self, seat: int) -> None:
        """Afresh, for a seat that has changed hands."""
        self.temperaments[seat] = draw(self.game, self.bot_kind(seat), None, Random())

    def bot_rng(self, seat: int) -> Random:
        if seat not in self._bot_rngs:
            self._bot_rngs[seat] = Random(None if self._seed is None else f"{self._seed}/{seat}")
        return self._bot_rngs[seat]

    def play_bots(self) -> None:
        """Let bots speak and play until only people are asked, or the game ends."""
        while self.step_bots():
            pass

    def step_bots(self) -> bool:
        """Let bots speak, and then one take a step. False if none is asked."""
        if self.conversation.speakers or self.conversation.owed:
            self._hear_bots(unasked=True)
        if not (asked := self.asked_bots()):
            return False
        self.play(ask(self.bot(asked[0]), self.perspective(asked[0])), asked[0])
        return True

    def perspective(self, seat: SupportsIndex) -> Perspective:
        """What the seat knows, with all that it has heard."""
        who = self.state._seat(seat)
        return self.conversation.perspective(self.state, who, self.temperaments[who] or "")

    def _roll(self) -> None:
        while step := self.chance.next_step(self.state, self.goes):
            self._take(step[1], step[0])
        if self._awaits_characters:
            self._awaits_characters = name_by_character(self.seats, self.state)

    def _take(self, action: SupportsIndex, who: int) -> None:
        state, seat = self.state, who if who >= 0 else None
        for listener in self._listeners:
            listener((who, index(action)))
        if self.goes:
            self._record(action, seat)
        else:
            state.events = self.conversation.events if self.conversation.needs_events else None
            state.apply_action(action, None if who == state.actor else seat)
            state.events = None
        self.conversation.follow(who, state)

    def _record(self, action: SupportsIndex, seat: int | None) -> None:
        state, forced = self.state, seat is not None and self.is_forced(seat)
        is_person = seat is not None and self.seats[seat].player == HUMAN
        before = state.clone() if is_person and self.game.has_secrets else None
        events: list[Event] = []
        state.events = events
        try:
            state.apply_action(action, seat)
        finally:
            state.events = None
        entry = Entry(seat, state.action_to_string(action), events, forced)
        for earlier in (it for go in self.goes[-2:] for it in go.entries[-1:]):
            earlier.before = None
        entry.before = before
        self.goes[-1].entries.append(entry)
        self.events.extend(events)
        if state.at_rest():
            self.goes.append(Go(state.position(), []))

    def _find_opener(self) -> None:
        seats = (CHANCE if it.seat is None else it.seat for it in self.goes[-1].entries)
        self.conversation.opener = next(seats, None)

    # Talking

    def say(
        self,
        phrase: str,
        seat: SupportsIndex,
        *,
        to: SupportsIndex | None = None,
        reply_to: int | None = None,
    ) -> int:
        """Say a line of the phrasebook, and give its number.

        The seat need not be asked. Any bots that the line asks have answered when this returns.
        """
        who, number = self.state._seat(seat), len(self.talk)
        if not self.phrasebook.has_claims():
            raise GamenightError(f"{self.game.title} has nothing to claim or ask.")
        self._say(Say(phrase, None if to is None else self.state._seat(to), reply_to), who)
        self._hear_bots(unasked=False)
        return number

    def claim(self, text: str, seat: SupportsIndex) -> None:
        """Tell the table something, true or not. The seat need not be asked."""
        if self.phrasebook.has_claims():
            self.phrasebook.claim(text)  # which refuses any other line
        self.say(text, seat)

    def claims(self) -> list[Json]:
        """Each seat's latest claim on each topic, oldest first."""
        return deepcopy(self.conversation.hearsay.for_bots())

    def agreed(self, seat: int) -> Json | None:
        """A deal that the seat has talked over, and the steps that would carry it out now."""
        if seat not in self.conversation.dealers or self.state.is_terminal():
            return None
        return self.phrasebook.agreed(self.perspective(seat), self.state.turn, self.names())

    def _say(self, say: Say, seat: int) -> None:
        self.conversation.say(say, seat, self.names()[seat], self.state.turn)

    def _hear_bots(self, unasked: bool) -> None:
        bots = [seat for seat, it in enumerate(self.seats) if it.player != HUMAN]
        while cue := self.conversation.next_cue(self.state, bots, unasked):
            for say in words(self.bot(cue.seat), self.perspective(cue.seat), cue):
                self._say(say, cue.seat)

    # Telling

    def names(self) -> list[str]:
        return [seat.called for seat in self.seats]

    def log(self, seat: SupportsIndex | None = None) -> list[str]:
        """A sentence for each event that the seat was told of. `None` is a spectator."""
        return [it.sentence for it in self._told(seat)]

    def story(self, seat: SupportsIndex | None = None) -> Chapters:
        """The log as a story, which `print` shows.

        Its `chapters` have a `title`, a `summary` and `lines`. A line has its `text`, the `rule` of
        the piece that it uses, and the sentences that are its `details`. Outside Nemesis there is
        one chapter, with a line for each sentence.
        """
        return Chapters(self._told(seat))

    def _told(self, seat: SupportsIndex | None) -> list[Told]:
        viewer = None if seat is None else self.state._seat(seat)
        log = [event for event in self.events if event.reaches(viewer)]
        return self.game.narrator().tell(log, self.names())

    def result(self) -> str | None:
        """Who won and why, or `None` before the end."""
        outcome = self.state.outcome()
        if outcome is None:
            return None
        return self.game.narrator().result(outcome, self.state.view(), self.names())

    # Looking back, once the game is over

    def review(
        self, *, child: bool | None = None, progress: Callable[[float], object] | None = None
    ) -> Json:
        """A finished game's chances, turning points, mistakes, luck and lies, ready for JSON.

        It is the same each time.

        Args:
            child: Whether to give a child's version. By default, a family game with a `gentle` bot
                gets that.
            progress: Is called with the share that is done.
        """
        return analysis.review(self.history(), child, progress)

    def play_on(
        self,
        go: SupportsIndex,
        seat: SupportsIndex,
        seats: Sequence[Wanted] | None = None,
        *,
        seed: SupportsIndex | None = None,
    ) -> Match:
        """A new match from the start of that go of a finished game.

        All that `seat` did not know is dealt again. Goes count from 0, as in the record. By default
        a person has that seat, and the others stay.
        """
        who, rng = self.state._seat(seat), Random(None if seed is None else f"{index(seed)}/deal")
        position, origin = starts.play_on(self.history(), go, who, rng)
        same = self._players()
        same[who] = replace(self.seats[who], player=HUMAN)
        return Match(self.game, seats or same, seed=seed, position=position, origin=origin)

    def same_ship(
        self, seats: Sequence[Wanted] | None = None, *, seed: SupportsIndex | None = None
    ) -> Match:
        """A new match with a finished game's set-up, and new decks and dice.

        That is the pond, or the STARTs and hands. In Nemesis it is the characters, objectives,
        first hands, pods, rooms, exploration tokens, engines and coordinates.
        """
        position, origin = starts.same_ship(self.history())
        seats = seats or self._players()
        return Match(self.game, seats, seed=seed, position=position, origin=origin)

    def _players(self) -> list[Wanted]:
        """A bot that was given as a class or an object cannot be found again by its name."""
        return [self.own_bots.get(number, seat) for number, seat in enumerate(self.seats)]

    # Undoing

    def can_undo(self, seat: SupportsIndex) -> bool:
        """Whether the seat has a choice that `undo` would take back."""
        return last_choice(self.goes, self.state, self.state._seat(seat), quick=True) is not None

    def undo(self, seat: SupportsIndex) -> None:
        """Take back the seat's last choice, with any forced steps of its own since.

        It does not go past a roll, a draw, another's move, the end, or a step that showed anyone a
        secret.
        """
        place = last_choice(self.goes, self.state, self.state._seat(seat))
        if place is None:
            raise IllegalAction(
                "There is nothing to undo. Only your own steps can be taken back, and not past"
                " a roll, a draw, another player's move, the end of the game, or a step that showed"
                " anyone a secret."
            )
        self.state, untold = rewind(self.game, self.goes, *place)
        del self.events[len(self.events) - untold :]
        self._find_opener()
        self.conversation.take_back()

    # Saving

    def history(self) -> Record:
        return Record(self.game, self.seats, self.goes, self.talk, self.temperaments, self.origin)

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
        """The match that `record()` described. The seed fixes the dice and bots from here on."""
        return Match.resume(Record.from_json(record), seed=seed)

    @staticmethod
    def load(path: str | PathLike[str], *, seed: SupportsIndex | None = None) -> Match:
        """The match that `save` wrote. The seed fixes the dice and bots from here on."""
        record = read_json(Path(path))
        try:
            match = Match.from_record(record, seed=seed)
            # Resuming needs only the last position, but a damaged file must not be saved over.
            check_openings(match.game, match.goes)
            return match
        except GamenightError as error:
            raise GamenightError(f"Cannot open {path}. {error}") from None
