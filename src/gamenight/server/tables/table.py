"""A match that is served: taking turns at it, safely from any thread."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from gamenight.core.definition.bot import Bot
from gamenight.core.definition.budget import Budget
from gamenight.core.engine.state import Perspective
from gamenight.core.errors import IllegalAction, unknown
from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.core.script import cue_of
from gamenight.server import limits
from gamenight.server.refusals import Refusal
from gamenight.server.storage.store import Store
from gamenight.server.tables import payload, record_talk, time_budget
from gamenight.server.tables.live_game import LiveGame
from gamenight.server.tables.presence import Presence
from gamenight.server.tables.seat_requests import SeatRequests
from gamenight.server.tables.seating import Seating


@dataclass
class BotTurn:
    """A prompt that a bot has to answer. If `paced`, a quick answer would tell a person of it."""

    player: str
    bot: type[Bot] | None  # None if it is no longer installed
    seed: int
    budget: Budget | None  # None for a step that takes itself
    perspective: Perspective
    prompt: int
    paced: bool


class Table:
    """A change is on disk before anyone can see it. The table is read from disk when needed."""

    def __init__(self, table_id: str, store: Store, on_change: Callable[["Table"], None]) -> None:
        self.id = table_id
        self.presence = Presence()
        self.requests = SeatRequests()
        self.used = time.monotonic()
        self._store = store
        self._on_change = on_change  # called, under the lock, after loading and after each change
        self._lock = threading.RLock()
        self._holds = 0
        self._changed = False
        self._live: LiveGame | None = None
        self._last_news: float | None = None  # kept while unloaded, or a long wait would restart
        self._talking = limits.Throttle(limits.TALK, "messages")

    def open(self, match: Match, seating: Seating) -> None:
        """Store a new table, unless a repeated request has made it already."""
        with self._lock:
            if self._store.has(self.id):
                return
            live = LiveGame(self.id, self._store, match, seating)
            _give_standing_answers(live)
            live.commit(rewrite_from=0)
            self._live = live
            self._on_change(self)

    def delete(self) -> None:
        with self._lock:
            self._store.delete(self.id)
            self._live = None
        self.presence.notify()

    # Holding

    @contextmanager
    def held(self) -> Iterator[LiveGame]:
        self._lock.acquire()
        self._holds += 1
        try:
            self.used = time.monotonic()
            if self._live is None:
                self._live = LiveGame.load(self.id, self._store)
                self._live.last_news = self._last_news or self._live.last_news
                self._changed = True  # if a go had to start again
                self._on_change(self)
            yield self._live
        finally:
            self._holds -= 1
            # Sockets are told only once they can look without waiting.
            due = self._changed and not self._holds
            self._changed = self._changed and not due
            self._lock.release()
            if due:
                self.presence.notify()

    @contextmanager
    def if_free(self) -> Iterator[LiveGame | None]:
        """For the event loop, which may wait neither for the lock nor for the disk."""
        if not self._lock.acquire(blocking=False):
            yield None
            return
        try:
            yield self._live
        finally:
            self._lock.release()

    @contextmanager
    def seated(self, token: str | None) -> Iterator[int]:
        """The token's seat, which cannot change hands meanwhile."""
        with self.held() as live:
            seat = live.seating.seat_of(token)
            if seat is None:
                raise Refusal(401, "Only a seat can do that. Send `Authorization: Bearer TOKEN`.")
            yield seat

    @contextmanager
    def changing(self, actor: int | None = None) -> Iterator[LiveGame]:
        """Stores the change. Refuse before entering, since a failure here costs a reload."""
        with self.held() as live:
            live.require_room()
            watched = {seat: live.version(seat) for seat in self.presence.viewers()}
            try:
                yield live
                _give_standing_answers(live)
                live.commit(actor)
            except BaseException:
                # Memory may be ahead of the disk, and the disk is right.
                self._live, self._last_news = None, live.last_news
                raise
            self.requests.keep(lambda it: it.tenure == live.seating.tenure(it.seat))
            self._changed = True
            self._on_change(self)
            # Several times quicker now, on the core that made the change, than in the event loop.
            for seat, version in watched.items():
                if live.version(seat) != version:
                    live.encoded(seat, version)

    def apply(self, viewer: int | None, change: Callable[[], None], key: str | None = None) -> Json:
        """Make a change, unless a request with the same key has made it. The key is stored too.

        Gives the viewer's payload, with only the events and talk that the change has added.
        """
        with self.held() as live:
            since = live.version(viewer)
            if key not in live.receipts:
                live.receipt = key
                try:
                    change()
                finally:
                    live.receipt = None
            return live.payload(viewer, since)

    def is_loaded(self) -> bool:
        return self._live is not None

    def unload(self) -> None:
        with self.if_free() as live:
            if live is not None:
                self._live, self._last_news = None, live.last_news

    # Reading

    def seat_of(self, token: str | None) -> int | None:
        with self.held() as live:
            return live.seating.seat_of(token)

    def tokens_of(self, device: str) -> list[str | None]:
        with self.held() as live:
            return live.seating.tokens_of(device)

    def payload(self, seat: int | None, since: int) -> Json:
        with self.held() as live:
            return live.payload(seat, since)

    def poll(self, token: str | None, device: str, since: int) -> str:
        """The token's payload, encoded. Whoever asks for it counts as present."""
        with self.held() as live:
            seat = live.seating.seat_of(token)
            self.presence.note_poll(seat, live.seating.is_host(device, seat))
            return live.encoded(seat, since)

    def attendance(self, seats: int, in_lobby: bool) -> Json:
        """Who is here, and who is asking for a seat. It needs no lock."""
        shown = self.presence.to_json(seats)
        if requests := self.requests.to_json():
            shown["requests"] = requests
        if in_lobby:
            shown["host"] = self.presence.has_host()
        return shown

    def record(self) -> str:
        with self.held() as live:
            match = live.match
            if match.game.has_secrets and not match.state.is_terminal():
                raise Refusal(403, "The record holds secrets. It is given once the game is over.")
            record = match.history()
            record.talk = record_talk.for_record(live.talk.lines, match)
            return record.dumps()

    # A person's steps. Each gives the seat's payload, encoded.

    def act(self, seat: int, version: int, action: str) -> str:
        with self.held() as live:
            _require_prompt(live, seat, version)
            match = live.match
            chosen, cue = match.state.string_to_action(action, seat), cue_of(match)
            if cue and chosen not in cue.actions:
                raise IllegalAction(payload.OFF_SCRIPT)
            with self.changing(actor=seat):
                match.play(chosen, seat)
            return live.encoded(seat, version)

    def undo(self, seat: int, version: int) -> str:
        with self.held() as live:
            _require_prompt(live, seat, version)
            if not live.match.can_undo(seat):
                live.match.undo(seat)  # which refuses, and says why
            with self.changing(actor=seat):
                live.match.undo(seat)
            return live.encoded(seat, version)

    def prefer(self, seat: int, name: str, value: str) -> str:
        with self.held() as live:
            offered = {it.name: it for it in live.match.game.preferences()}
            if name not in offered:
                raise unknown("preference", name, offered)
            chosen, version = offered[name].check(value), live.version(seat)
            with self.changing():
                live.seating.preferences.setdefault(str(seat), {})[name] = chosen
            return live.encoded(seat, version)

    # Talk

    def say(self, seat: int, line: Json) -> None:
        with self.held() as live:
            # Bots answer before they move, so a flood of questions would hold up the game.
            if line.get("answers") and live.answers_owed(seat) >= limits.ANSWERS_OWED:
                raise Refusal(429, "Wait for the bots to answer you.", retry_after=1)
            self.allow_talk(seat)
            with self.changing():
                live.say(seat, line)

    def allow_talk(self, seat: int) -> None:
        with self.held() as live:
            if not live.talk.room_for(seat):
                raise Refusal(413, f"A seat can say {limits.TALK_PER_SEAT:,} things at one table.")
            self.throttle_talk(seat)

    def throttle_talk(self, seat: int | None) -> None:
        """For what a seat must be able to do even when it has said all that it may."""
        self._talking.spend(seat)

    # A bot's steps

    def has_bot_to_move(self) -> bool:
        with self.held() as live:
            return live.has_cue() or bool(live.asked_bots())

    def bot_turn(self) -> BotTurn | None:
        """A bot thinks outside the lock, so that nobody waits on it."""
        with self.held() as live:
            if not (asked := live.asked_bots()):
                return None
            match, seat = live.match, asked[0]
            attended = live.people_are_playing()
            paced = attended and match.state.is_private_prompt(seat)
            budget = None
            # At a private prompt, a quick answer or a larger budget later would tell of no choice.
            if paced or len(match.state.legal_actions(seat)) > 1:
                most = time_budget.most(attended, paced)
                budget = live.time_budget.grant(len(match.goes), seat, most)
            return BotTurn(
                player=live.player(seat),
                bot=live.bot(seat),
                seed=match.bot_rng(seat).getrandbits(60),
                budget=budget,
                perspective=live.match.perspective(seat),
                prompt=live.versions.prompts[seat],
                paced=paced,
            )

    def move_bot(self, turn: BotTurn, action: int) -> None:
        seat = turn.perspective.seat
        with self.held() as live:
            if live.versions.prompts[seat] == turn.prompt and seat in live.asked_bots():
                with self.changing(actor=seat):
                    live.match.play(action, seat)


def require_person(live: LiveGame, seat: int) -> None:
    live.require_started()
    if live.seating.stand_in(seat):
        raise Refusal(409, "A bot is playing this seat. Take the seat back first.")


def _require_prompt(live: LiveGame, seat: int, version: int) -> None:
    require_person(live, seat)
    now = live.version(seat)
    if not live.versions.prompts[seat] <= version <= now:
        raise Refusal(409, f"The game has moved on: this seat is now at version {now}.")


def _give_standing_answers(live: LiveGame) -> None:
    match = live.match
    while live.seating.started and match.game.preferences() and not cue_of(match):
        state = match.state
        for seat in filter(state.is_private_prompt, state.asked_seats()):
            if answer := match.game.standing_answer(state.view(seat), live.preferences(seat)):
                match.answer_for(seat, answer)
                break
        else:
            return
