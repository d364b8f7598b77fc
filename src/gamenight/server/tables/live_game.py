"""A table while it is in memory, and keeping that the same as what is on disk."""

import time

from pydantic_core import from_json, to_json

from gamenight.core.chance import WAIT
from gamenight.core.definition.bot import Bot
from gamenight.core.engine.narrator import Teller
from gamenight.core.errors import GamenightError, quote
from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.core.players.seats import HUMAN, Seat
from gamenight.core.registry import bot_class, bots_for
from gamenight.core.review import starts
from gamenight.core.script import Script, cue_of
from gamenight.server import limits
from gamenight.server.refusals import Refusal
from gamenight.server.storage.store import Change, Store
from gamenight.server.tables import payload, record_talk, talk
from gamenight.server.tables.changes import Changes
from gamenight.server.tables.game_cache import read_record
from gamenight.server.tables.seating import Seating
from gamenight.server.tables.time_budget import TimeBudget
from gamenight.server.tables.versions import SPECTATOR, Versions


class LiveGame:
    """Not safe across threads: a `Table` holds it under a lock."""

    def __init__(self, table_id: str, store: Store, match: Match, seating: Seating) -> None:
        self.id = table_id
        self.match = match
        self.seating = seating
        self.talk = talk.Talk()
        self.time_budget = TimeBudget()
        self.versions = Versions(match.game.players)
        self.last_news = time.monotonic()  # when all last saw the game move
        self.playing: list[bool] = []  # by seat, whether it may yet have a move
        self.paused = False  # whether the game waits, since only stand-ins are left
        self.receipts: set[str] = set()  # the keys of requests that must not apply again
        self.receipt: str | None = None  # the one that the next commit stores
        self._changes = Changes(match)
        self._store = store
        self._revision = 0
        self._stored_goes = 0
        self._stored_header: Json = {}
        self._stored_devices: dict[str, bool] = {}
        self._new_talk = record_talk.for_table(match)
        # By viewer, as JSON: among hundreds of tables, old objects are slow to compare and free.
        self._snapshots: list[bytes] = []
        self._offers: list[list[int]] = []
        self._encoded: dict[int | None, tuple[int, str]] = {}  # by seat: the last `since`, its text
        self._tellers: dict[int, tuple[list[Seat], Teller]] = {}  # by viewer, with whom each names

    @staticmethod
    def load(table_id: str, store: Store) -> "LiveGame":
        try:
            stored = store.read(table_id)
            record = read_record(stored.record)
            seating = Seating.stored(table_id, stored.access, stored.devices)
            lesson = record.game.lesson() if seating.lesson else None
            chance = Script(lesson) if lesson else None if seating.started else WAIT
            match = Match.resume(record, chance=chance)
        except Refusal:
            raise
        except ValueError as error:
            cause = error if isinstance(error, GamenightError) else "It is damaged."
            raise Refusal(422, f"This stored game cannot be opened. {cause}") from None
        live = LiveGame(table_id, store, match, seating)
        live._revision = stored.revision
        live._stored_goes = len(record.goes)
        live._stored_devices = dict(stored.devices)
        for go in match.goes[:-1]:
            go.pack()
        for mark in stored.marks:
            live.versions.fold(mark, match.events)
        live.receipts = {mark["receipt"] for mark in stored.marks if "receipt" in mark}
        for line in stored.talk:
            live.talk.add(talk.stored(line, match.names()))
        if stored.talk:
            match.conversation.restore(
                record_talk.for_record(live.talk.lines, match), match.state.turn
            )
        if match.notice or len(match.events) != live.versions.events:
            # Corrected rules have changed the last go, so everyone must be sent it afresh.
            live.commit(rewrite_from=len(record.goes) - 1)
        else:
            live._snapshots, live._offers = live._take_snapshots()
        return live

    # Reading

    def payload(self, seat: int | None, since: int) -> Json:
        shown: Json = from_json(self.encoded(seat, since))
        return shown

    def encoded(self, seat: int | None, since: int) -> str:
        """The payload as JSON. A mover's reply and its sockets share one."""
        if self._encoded.get(seat, (None,))[0] != since:
            snapshot = self._snapshots[SPECTATOR if seat is None else seat]
            merged = b",".join([to_json(self._news(seat, since))[:-1], snapshot[1:]])
            self._encoded[seat] = since, merged.decode()
        return self._encoded[seat][1]

    def _news(self, seat: int | None, since: int) -> Json:
        """All of the payload but the snapshot."""
        match, viewer = self.match, SPECTATOR if seat is None else seat
        log, known = self.versions.log(viewer), self.versions.logged_by(viewer, since)
        return {
            "id": self.id,
            "version": self.version(seat),
            "game": match.game.name,
            "options": match.game.options,
            "seat": seat,
            "notice": match.notice,
            "logged": self.versions.logged(viewer),
            "events": payload.told(self._teller(viewer), log, known),
            "changes": self._changes.of([*enumerate(log[known:], known)], seat) if since else {},
            "talk": self.talk.since(viewer, since),
            "hearsay": self.talk.hearsay(viewer),
            "agreed": None if seat is None or self.player(seat) != HUMAN else match.agreed(seat),
            "temperaments": match.temperaments if match.state.is_terminal() else None,
        }

    def _teller(self, viewer: int) -> Teller:
        if self._tellers.get(viewer, (None,))[0] != self.match.seats:
            teller = self.match.game.narrator().teller(self.match.names())
            self._tellers[viewer] = self.match.seats.copy(), teller
        return self._tellers[viewer][1]

    def version(self, seat: int | None) -> int:
        return self.versions.current[SPECTATOR if seat is None else seat]

    def seats(self) -> list[Json]:
        return [
            {**seat.to_json(), "open": seat.player == HUMAN and token is None}
            for seat, token in zip(self.match.seats, self.seating.tokens, strict=True)
        ]

    def origin(self) -> str | None:
        """A sentence, if the game was made from a finished one."""
        return starts.describe(self.match.origin) if self.match.origin else None

    def numbered(self, seat: int) -> int:
        last = self.match.game.players - 1
        if not 0 <= seat <= last:
            raise GamenightError(f"There is no seat {quote(seat)}; seats run from 0 to {last}.")
        return seat

    def bot_named(self, name: str | None) -> str:
        """That bot, which must exist, or else the game's default."""
        chosen = self.match.game.default_bot if name is None else name
        bot_class(self.match.game, chosen)
        return chosen

    def player(self, seat: int) -> str:
        """Who takes the seat's steps now: HUMAN, or a bot's name."""
        return self.seating.stand_in(seat) or self.match.seats[seat].player

    def bot(self, seat: int) -> type[Bot] | None:
        """None for a person, or a bot that is no longer installed."""
        return bots_for(self.match.game).get(self.player(seat))

    def speakers(self) -> dict[int, type[Bot]]:
        """The bots that may speak, by seat.

        A stand-in may not, for it would tell a person's secrets, or lie, under their name.
        """
        match = self.match
        if cue_of(match):
            return {}
        bots = {seat: self.bot(seat) for seat, it in enumerate(match.seats) if it.player != HUMAN}
        return {seat: bot for seat, bot in bots.items() if bot and self.talk.room_for(seat)}

    def has_cue(self) -> bool:
        """Whether a bot is to speak. One that never speaks unasked is not troubled to."""
        conversation = self.match.conversation
        if not (conversation.speakers or conversation.owed) or not self.seating.started:
            return False
        bots = self.speakers()
        talkers = [seat for seat, bot in bots.items() if bot.speak is not Bot.speak]
        conversation.speakers = [seat for seat in conversation.speakers if seat in talkers]
        return conversation.has_cue(self.match.state, bots)

    def answers_owed(self, seat: int) -> int:
        talk = self.match.talk
        owed = (it.line for it in self.match.conversation.owed)
        return sum(line is not None and talk[line]["seat"] == seat for line in owed)

    def asked_bots(self) -> list[int]:
        if not self.seating.started or self.paused or cue_of(self.match):
            return []
        return [seat for seat in self.match.state.asked_seats() if self.player(seat) != HUMAN]

    def people_are_playing(self) -> bool:
        return bool(self._people_playing())

    def _people_playing(self) -> list[int]:
        seats = enumerate(self.match.seats)
        return [seat for seat, it in seats if self.playing[seat] and it.player == HUMAN]

    def preferences(self, seat: int) -> dict[str, str]:
        chosen = self.seating.preferences.get(str(seat), {})
        return {it.name: chosen.get(it.name, it.default) for it in self.match.game.preferences()}

    def _take_snapshots(self) -> tuple[list[bytes], list[list[int]]]:
        """By viewer: what it is shown, and what it may do."""
        match, seating, seats = self.match, self.seating, range(self.match.game.players)
        shown = [
            payload.snapshot(match, view, viewer in seats and self.player(viewer) == HUMAN)
            if seating.started
            else payload.waiting(view)
            for viewer, view in enumerate(match.state.views())
        ]
        self.playing = payload.playing(match.game, shown[-1]["view"], match.state.is_terminal())
        people = self._people_playing()
        self.paused = bool(people) and all(map(seating.stand_in, people)) and not seating.finishing
        public = {
            "seats": self.seats(),
            "started": seating.started,
            "stand_ins": [seating.stand_in(seat) for seat in seats],
            "playing": self.playing,
            "paused": self.paused,
            "rematch": seating.rematch,
            "hints": seating.hints,
            "origin": self.origin(),
            "preferences": [],
        }
        for snapshot in shown:
            snapshot.update(public)
        offered = match.game.preferences()
        for seat in seats:
            chosen = self.preferences(seat)
            shown[seat]["preferences"] = [it.to_json(chosen[it.name]) for it in offered]
        offers = [match.state.legal_actions(seat) if seating.started else [] for seat in seats]
        return [to_json(it) for it in shown], [*offers, []]

    # Changing

    def say(self, seat: int, line: Json) -> None:
        """It is heard at the next commit."""
        name, turn = self.match.seats[seat].name, self.match.state.turn
        self._new_talk.append({**line, "seat": seat, "name": name, "turn": turn})

    def announce(self, seat: int, text: str) -> None:
        """A notice counts as that seat's talk, and is left out if the seat has none left."""
        if self.talk.room_for(seat):
            self.say(seat, talk.notice(text))

    def require_started(self) -> None:
        if not self.seating.started:
            raise Refusal(409, "The game has not started yet.")

    def require_room(self) -> None:
        if self._revision >= limits.CHANGES_PER_TABLE:
            most = f"{limits.CHANGES_PER_TABLE:,}"
            raise Refusal(413, f"This table has had {most} changes, which is as many as one can.")

    def commit(self, actor: int | None = None, rewrite_from: int | None = None) -> None:
        """Store what has changed, and only then give it versions."""
        match, versions = self.match, self.versions
        if rewrite_from is None:
            first_go = min(self._stored_goes, len(match.goes)) - 1
            kept = min(versions.events, len(match.events))
        else:
            first_go = rewrite_from
            kept = sum(len(entry.events) for go in match.goes[:first_go] for entry in go.entries)
        snapshots, offers = self._take_snapshots()
        current, prompts = versions.current.copy(), versions.prompts.copy()
        for viewer, snapshot in enumerate(snapshots):
            asked_anew = (
                rewrite_from is not None
                or viewer == actor
                or offers[viewer] != self._offers[viewer]
            )
            # Only what the viewer can see may raise its version, or that would count secret steps.
            if (
                asked_anew
                or self._new_talk
                or snapshot != self._snapshots[viewer]
                or versions.has_news(viewer, kept, match.events)
            ):
                current[viewer] += 1
            if asked_anew:
                prompts[viewer] = current[viewer]
        mark = {"versions": current, "prompts": prompts, "kept": kept, "events": len(match.events)}
        lines = self._stamped(current)
        self._write(first_go, mark | ({"receipt": self.receipt} if self.receipt else {}), lines)
        if self.receipt:
            self.receipts.add(self.receipt)
        if versions.has_news(SPECTATOR, kept, match.events):
            self.last_news = time.monotonic()
        versions.fold(mark, match.events)
        for line in lines:
            self.talk.add(line)
            if line["n"] == len(match.talk):  # unless the match brought it to the table
                match.conversation.hear(line | {"events": len(match.events)})
        self._snapshots, self._offers, self._new_talk = snapshots, offers, []
        self._encoded.clear()

    def _stamped(self, versions: list[int]) -> list[Json]:
        logged = [self.versions.logged(viewer) for viewer in range(len(versions))]
        stamp = {"time": int(time.time()), "versions": versions, "logged": logged}
        first = len(self.talk.lines)
        return [{"n": n, **stamp, **line} for n, line in enumerate(self._new_talk, first)]

    def _write(self, first_go: int, mark: Json, lines: list[Json]) -> None:
        match, devices, header = self.match, self.seating.devices, self.match.history().header()
        change = Change(
            revision=self._revision + 1,
            header=None if header == self._stored_header else header,
            access=self.seating.access(),
            summary={
                "game": match.game.name,
                "seats": self.seats(),
                "turn": match.state.turn,
                "result": match.result(),
                "started": self.seating.started,
                "origin": self.origin(),
            },
            first_go=first_go,
            last_go=len(match.goes) - 1,
            goes=[go.to_json() for go in match.goes[first_go:]],
            mark=mark,
            devices=None if devices == self._stored_devices else devices,
            talk=lines,
            original=match.original,
            public=mark["versions"][SPECTATOR] > self.version(None),
        )
        self._store.write(self.id, change)
        for go in match.goes[first_go:-1]:
            go.pack()
        self._revision += 1
        self._stored_goes = len(match.goes)
        self._stored_header, self._stored_devices = header, dict(devices)
        match.original = None
