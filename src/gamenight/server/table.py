"""A match that is served: who may act, what each viewer is sent, and storing every change."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from gamenight.core.errors import GamenightError, IllegalAction, unknown
from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.core.record import Record
from gamenight.core.replay import opening
from gamenight.core.seats import HUMAN, checked_name
from gamenight.core.state import Perspective
from gamenight.server import keys, payload
from gamenight.server.refusals import Refusal
from gamenight.server.store import Change, Store
from gamenight.server.versions import SPECTATOR, Versions


@dataclass
class BotTurn:
    """A prompt that a bot has to answer. If `paced`, a quick answer would tell a person of it."""

    match: Match
    perspective: Perspective
    prompt: int
    paced: bool


class Table:
    """Safe to use from any thread. A change is on disk before anyone can see it."""

    def __init__(self, table_id: str, store: Store) -> None:
        self.id = table_id
        self.listeners: set[Callable[[], None]] = set()  # called after each change
        self._store = store
        self._lock = threading.RLock()
        self._loaded = False
        self._standings: list[Json] = []
        self._offers: list[list[int]] = []

    def open(self, match: Match, device: str, unclaimed: Sequence[int], invitation: str) -> None:
        """Store a new table. Its human seats are the device's, except the unclaimed ones."""
        tokens = [
            keys.hashed(keys.token(device, self.id, number))
            if seat.player == HUMAN and number not in unclaimed
            else None
            for number, seat in enumerate(match.seats)
        ]
        access = {"invitation": keys.hashed(invitation), "tokens": tokens}
        self._adopt(match, 0, {**access, "lesson": match.lesson is not None})
        self._commit(device=device, rewrite_from=0)

    # Reading

    def seat_of(self, token: str | None) -> int | None:
        """No token is a spectator."""
        with self._held():
            if token is None:
                return None
            if keys.hashed(token) not in self._access["tokens"]:
                raise Refusal(401, "That token belongs to no seat at this table.")
            return int(self._access["tokens"].index(keys.hashed(token)))

    def tokens_of(self, device: str) -> list[str | None]:
        """By seat: the token, where the seat is this device's."""
        with self._held():
            stored = self._access["tokens"]
            tokens = [keys.token(device, self.id, seat) for seat in range(len(stored))]
            return [it if keys.hashed(it) in stored else None for it in tokens]

    def payload(self, seat: int | None, since: int) -> Json:
        viewer = SPECTATOR if seat is None else seat
        with self._held():
            return {
                "id": self.id,
                "version": self._versions.current[viewer],
                "game": self._match.game.name,
                "options": self._match.game.options,
                "seat": seat,
                **self._standings[viewer],
                "notice": self._match.notice,
                "logged": self._versions.logged(viewer),
                "events": payload.told(self._match, self._versions.since(viewer, since)),
            }

    def opening_view(self, seat: int | None) -> Json:
        with self._held():
            return opening(self._match.game, self._match.goes[0], 1).view(seat)

    def almanac(self) -> Json:
        with self._held():
            return self._match.game.narrator().almanac()

    def record(self) -> str:
        with self._held():
            if self._match.game.has_secrets and not self._match.state.is_terminal():
                raise Refusal(403, "The record holds secrets. It is given once the game is over.")
            return self._match.history().dumps()

    # Changing

    def act(self, seat: int, version: int, action: str) -> Json:
        with self._held():
            self._check_version(seat, version)
            scripted = self._match.cue()[1]
            if scripted and self._match.state.string_to_action(action, seat) not in scripted:
                raise IllegalAction(payload.OFF_SCRIPT)
            with self._changing(actor=seat):
                self._match.play(action, seat)
            return self.payload(seat, version)

    def prefer(self, seat: int, name: str, value: str) -> Json:
        with self._held():
            offered = {it.name: it for it in self._match.game.preferences()}
            if name not in offered:
                raise unknown("preference", name, offered)
            chosen, version = offered[name].check(value), self._versions.current[seat]
            with self._changing():
                self._access.setdefault("preferences", {}).setdefault(str(seat), {})[name] = chosen
            return self.payload(seat, version)

    def undo(self, seat: int, version: int) -> Json:
        with self._held():
            self._check_version(seat, version)
            with self._changing(actor=seat):
                self._match.undo(seat)
            return self.payload(seat, version)

    def claim(self, invitation: str, device: str, name: str) -> int:
        """Give the first open seat to a device."""
        with self._held():
            if keys.hashed(invitation) != self._access["invitation"]:
                raise Refusal(403, "That is not this table's invitation.")
            free = [number for number, seat in enumerate(self._seats()) if seat["open"]]
            if not free:
                raise Refusal(409, "Every seat at this table is taken.")
            seat, seats = free[0], self._match.seats
            name = checked_name(name) or seats[seat].name
            with self._changing(device=device):
                seats[seat] = replace(seats[seat], name=name)
                self._access["tokens"][seat] = keys.hashed(keys.token(device, self.id, seat))
            return seat

    def has_bot_to_move(self) -> bool:
        with self._held():
            return bool(self._match.asked_bots())

    def bot_turn(self) -> BotTurn | None:
        """A bot thinks outside the lock, so that nobody waits on it."""
        with self._held():
            match = self._match
            if not match.asked_bots():
                return None
            seat = match.asked_bots()[0]
            watched = any(it.player == HUMAN for it in match.seats)
            paced = watched and match.state.is_private_prompt(seat)
            prompt = self._versions.prompts[seat]
            return BotTurn(match, match.state.perspective(seat), prompt, paced)

    def move_bot(self, turn: BotTurn, action: int) -> None:
        seat = turn.perspective.seat
        with self._held():
            if self._versions.prompts[seat] == turn.prompt:
                with self._changing(actor=seat):
                    self._match.play(action, seat)

    def _preferences(self, seat: int) -> dict[str, str]:
        chosen = self._access.get("preferences", {}).get(str(seat), {})
        return {it.name: chosen.get(it.name, it.default) for it in self._match.game.preferences()}

    def _give_standing_answers(self) -> None:
        match = self._match
        while match.game.preferences() and match.lesson_place() is None:
            state = match.state
            for seat in filter(state.is_private_prompt, state.asked_seats()):
                if answer := match.game.standing_answer(state.view(seat), self._preferences(seat)):
                    match.answer_for(seat, answer)
                    break
            else:
                return

    def _check_version(self, seat: int, version: int) -> None:
        now = self._versions.current[seat]
        if not self._versions.prompts[seat] <= version <= now:
            raise Refusal(409, f"The game has moved on: this seat is now at version {now}.")

    # Keeping memory and disk the same

    @contextmanager
    def _held(self) -> Iterator[None]:
        with self._lock:
            if not self._loaded:
                self._load()
            yield

    @contextmanager
    def _changing(self, actor: int | None = None, device: str | None = None) -> Iterator[None]:
        try:
            yield
            self._give_standing_answers()
            self._commit(actor, device)
        except IllegalAction:
            raise
        except BaseException:
            self._loaded = False  # memory may be ahead of the disk, and the disk is right
            raise

    def _load(self) -> None:
        try:
            stored = self._store.read(self.id)
            record = Record.from_json(stored.record)
            lesson = record.game.lesson() if stored.access.get("lesson") else None
            match = Match(record.game, record.seats, _record=record, _lesson=lesson)
        except Refusal:
            raise
        except ValueError as error:
            cause = error if isinstance(error, GamenightError) else "It is damaged."
            raise Refusal(422, f"This stored game cannot be opened. {cause}") from None
        self._adopt(match, stored.revision, stored.access)
        for mark in stored.marks:
            self._versions.fold(mark, match.events)
        self._stored_goes = len(stored.record["goes"])
        if match.notice or len(match.events) != self._versions.events:
            # Corrected rules have changed the last go, so everyone must be sent it afresh.
            self._loaded = False
            self._commit(rewrite_from=self._stored_goes - 1)
            self._loaded = True
        else:
            self._standings, self._offers = self._look()

    def _adopt(self, match: Match, revision: int, access: Json) -> None:
        self._match = match
        self._revision = revision
        self._access = access
        self._versions = Versions(match.game.players)
        self._stored_goes = 0
        self._loaded = True

    def _seats(self) -> list[Json]:
        return [
            {**seat.to_json(), "open": seat.player == HUMAN and token is None}
            for seat, token in zip(self._match.seats, self._access["tokens"], strict=True)
        ]

    def _look(self) -> tuple[list[Json], list[list[int]]]:
        """By viewer: what it is shown, and what it may do."""
        match, seats = self._match, range(self._match.game.players)
        shown = [{"seats": self._seats(), **payload.standing(match, it)} for it in (*seats, None)]
        for seat in seats:
            chosen = self._preferences(seat)
            offered = match.game.preferences()
            shown[seat]["preferences"] = [it.to_json(chosen[it.name]) for it in offered]
        shown[SPECTATOR]["preferences"] = []
        return shown, [*(match.state.legal_actions(seat) for seat in seats), []]

    def _commit(
        self, actor: int | None = None, device: str | None = None, rewrite_from: int | None = None
    ) -> None:
        match, versions = self._match, self._versions
        if rewrite_from is None:
            first_go = min(self._stored_goes, len(match.goes)) - 1
            kept = min(versions.events, len(match.events))
        else:
            first_go = rewrite_from
            kept = sum(len(entry.events) for go in match.goes[:first_go] for entry in go.entries)
        standings, offers = self._look()
        current, prompts = versions.current.copy(), versions.prompts.copy()
        for viewer, standing in enumerate(standings):
            asked_anew = (
                rewrite_from is not None
                or viewer == actor
                or offers[viewer] != self._offers[viewer]
            )
            # Only what the viewer can see may raise its version, or that would count secret steps.
            if (
                asked_anew
                or standing != self._standings[viewer]
                or versions.has_news(viewer, kept, match.events)
            ):
                current[viewer] += 1
            if asked_anew:
                prompts[viewer] = current[viewer]
        mark = {"versions": current, "prompts": prompts, "kept": kept, "events": len(match.events)}
        self._write(first_go, mark, device)
        versions.fold(mark, match.events)
        self._standings, self._offers = standings, offers
        for listener in list(self.listeners):
            listener()

    def _write(self, first_go: int, mark: Json, device: str | None) -> None:
        match = self._match
        change = Change(
            revision=self._revision + 1,
            header=match.history().header(),
            access=self._access,
            summary={
                "game": match.game.name,
                "seats": self._seats(),
                "turn": match.state.turn,
                "result": match.result(),
            },
            first_go=first_go,
            goes=[go.to_json() for go in match.goes[first_go:]],
            mark=mark,
            device=device and keys.hashed(device),
            original=match.original,
        )
        self._store.write(self.id, change)
        self._revision += 1
        self._stored_goes = len(match.goes)
        match.original = None
