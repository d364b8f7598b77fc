"""A finished game as frames, each in the shape of a payload."""

from typing import NamedTuple

from gamenight.core.engine.state import State
from gamenight.core.errors import GamenightError, quote
from gamenight.core.jsontypes import Json
from gamenight.core.records.replay import opening, replay, retake
from gamenight.server.refusals import Refusal
from gamenight.server.tables import payload
from gamenight.server.tables.changes import Changes
from gamenight.server.tables.live_game import LiveGame
from gamenight.server.tables.talk import Talk, heard
from gamenight.server.tables.versions import SPECTATOR


class _Moment(NamedTuple):
    go: int
    steps: int  # taken from that go's position
    events: int  # in the whole game so far
    turn: int
    notice: str | None


class Replay:
    """A frame is worked out from the start of its go."""

    def __init__(self, live: LiveGame) -> None:
        if not live.match.state.is_terminal():
            raise Refusal(403, "The replay is given once the game is over.")
        self._match = live.match
        self._moments = self._find_moments()
        self._changes = Changes(live.match)

    def index(self) -> Json:
        firsts: dict[int, int] = {}
        for frame, moment in enumerate(self._moments):
            firsts.setdefault(moment.turn, frame)
        return {
            "frames": len(self._moments),
            "turns": [{"turn": turn, "frame": frame} for turn, frame in firsts.items()],
            "moments": [it[:2] for it in self._moments],
            "has_secrets": self._match.game.has_secrets,
        }

    def frame(
        self,
        live: LiveGame,
        number: int,
        seat: int | None,
        revealed: bool,
        since: int | None,
        choice: tuple[int, int] | None = None,
    ) -> Json:
        """With `choice`, a go and a step within the frame, it has what the seat could do there."""
        last, match = len(self._moments) - 1, self._match
        for wanted in (number, since):
            if wanted is not None and not 0 <= wanted <= last:
                raise GamenightError(
                    f"There is no frame {quote(wanted)}; they run from 0 to {last}."
                )
        game, names, moment = match.game, match.names(), self._moments[number]
        if choice:
            moment = self._within(number, *choice)
        state = self._state(moment)
        view = state.revealed(seat) if revealed else state.view(seat)
        is_asked = choice is not None and seat in state.asked_seats()

        def log(frame: int) -> list[int]:
            events = match.events[: self._moments[frame].events]
            return [n for n, event in enumerate(events) if revealed or event.reaches(seat)]

        told, known = log(number), 0 if since is None else len(log(since))
        news = [(n, match.events[it]) for n, it in enumerate(told[known:], known)]
        viewer, teller = SPECTATOR if seat is None else seat, game.narrator().teller(names)
        said = self._said(live.talk, number)
        said_before = 0 if since is None else len(self._said(live.talk, since).lines)
        return {
            **live.payload(seat, live.version(seat)),
            **payload.scene(game, view, state.outcome(), names),
            **(payload.offers(state, view, names) if is_asked else {}),
            "frame": number,
            "version": number + 1,
            "stand_ins": [None] * game.players,
            "playing": payload.playing(game, state.view(), state.is_terminal()),
            "rematch": None,
            "preferences": [],
            "notice": moment.notice,
            "logged": len(told),
            "events": payload.told(teller, [match.events[it] for it in told], known),
            "changes": self._changes.of([] if since is None else news, seat, revealed, moment.go),
            "talk": [heard(line, viewer) for line in said.lines[said_before:]],
            "hearsay": said.hearsay(viewer),
        }

    def _within(self, frame: int, go: int, step: int) -> _Moment:
        """A step that told nobody anything has no frame of its own."""
        moment, goes = self._moments[frame], self._match.goes
        following = self._moments[min(frame + 1, len(self._moments) - 1)]
        if not (moment[:2] <= (go, step) < following[:2] and 0 <= step < len(goes[go].entries)):
            raise GamenightError(f"Frame {frame} has no step {quote(step)} of go {quote(go)}.")
        return moment._replace(go=go, steps=step)

    def _said(self, talk: Talk, frame: int) -> Talk:
        """The talk up to a frame."""
        events = self._match.events[: self._moments[frame].events]
        public, said = sum(event.reaches(None) for event in events), Talk()
        for line in talk.lines:
            if line["logged"][SPECTATOR] > public:
                break
            said.add(line)
        return said

    def _state(self, moment: _Moment) -> State:
        go = self._match.goes[moment.go]
        state = opening(self._match.game, go, moment.go + 1)
        for entry in go.entries[: moment.steps]:
            retake(state, entry)
        return state

    def _find_moments(self) -> list[_Moment]:
        """Whenever the game waited for a seat and something had happened; and the end."""
        match, events = self._match, 0
        moments: list[_Moment] = []
        notice = None

        def note(go: int, steps: int, state: State) -> None:
            nonlocal notice
            fresh = not moments or events > moments[-1].events or state.turn > moments[-1].turn
            if not state.is_chance_node() and (fresh or notice or state.is_terminal()):
                moments.append(_Moment(go, steps, events, state.turn, notice))
                notice = None

        for number, checked in enumerate(replay(match.history())):
            state, entries = checked.before.clone(), checked.go.entries
            note(number, 0, state)
            notice = checked.notice or notice
            for steps, entry in enumerate(entries, 1):
                events += len(entry.events)
                # A go's last step leads to the next go's position, which has the frame.
                if checked.notice is None and steps < len(entries):
                    retake(state, entry)
                    note(number, steps, state)
        return moments
