"""What a seat remembers of the others: what they stated, what they promised, and what they did."""

from typing import Final

from gamenight.core.engine.events import Event
from gamenight.core.engine.memory import Line
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE

# What has become of a pledge
OPEN: Final = 0
KEPT: Final = 1
LAPSED: Final = 2  # taken back, or refused by the one whom it was for
BROKEN: Final = 3

_FIRST_DESTINATION: Final = "B"


class Statement:
    """A claim. Every change of an engine or the destination is public (9.2), so it can be dated:
    `changes` counts its engine's so far, and `letter` is the destination that it speaks of.
    """

    def __init__(self, line: Line, changes: int, letter: str) -> None:
        self.line = line
        self.seat = line.seat
        self.topic = line.topic
        self.answer = line.phrase[len(line.topic) + 1 :]
        self.engine: int = line.about.get("engine", 0) - 1
        self.room: int = line.about.get("room", 0)
        self.changes = changes
        self.letter = letter


class Pledge:
    """A promise, or one side of an agreed trade, in which `price` is the item due in return."""

    def __init__(self, seat: int, to: int, topic: str, turn: int, line: int = NONE) -> None:
        self.seat = seat
        self.to = to  # NONE for the whole table
        self.topic = topic
        words = topic.split()
        self.deed, self.thing = words[0], words[-1]
        self.engine = int(self.thing) - 1 if "engine" in words[1:2] else NONE
        self.turn = turn
        self.line = line  # NONE for a trade
        self.price = ""
        self.visited = 0  # a mask of the rooms that its maker has been in since
        self.fate = OPEN


class Misdeed:
    """What an accusation would call `charge`. The `victim` is NONE if it concerns everybody.

    It is `excusable` if it may have been aimed at an intruder.
    """

    def __init__(self, seat: int, charge: str, victim: int, excusable: bool = False) -> None:
        self.seat = seat
        self.charge = charge
        self.victim = victim
        self.excusable = excusable


class Recollection:
    """Each line and event is read once, so a bot that is kept between steps only catches up."""

    def __init__(self) -> None:
        self.talk: tuple[Line, ...] = ()
        self.statements: list[Statement] = []
        self.latest: dict[tuple[int, str], Statement] = {}  # by seat and topic
        self.pledges: list[Pledge] = []
        self.requests: list[Line] = []  # and questions and offers
        self.refusals: list[tuple[int, Line]] = []  # who said no, and to what
        self.accusations: list[Line] = []
        self.misdeeds: list[Misdeed] = []
        self.shut: list[Misdeed] = []  # doors, on those who may prove to be in a fight
        self.engine_changers: list[list[int]] = [[] for _ in range(ids.ENGINES)]  # by engine
        self.course_changes: list[tuple[int, str]] = []  # the seat, and its new letter
        self.gifts: list[tuple[int, int]] = []  # giver and taker
        self.haggled: dict[int, int] = {}  # by a mask of two seats, the turn of their last dealing
        self._events: tuple[Event, ...] = ()
        self._turn = 0
        self._rooms = [0] * ids.MOST_PLAYERS
        self._fighting = [False] * ids.MOST_PLAYERS
        self._action: Json = {}  # the declaration that is being resolved
        self._waiting: list[int] = []  # those who have chosen this turn to wait in a pod

    def leads_to(self, talk: tuple[Line, ...], events: tuple[Event, ...]) -> bool:
        """Whether those go on from what it has read. After an undo they do not."""
        lines, told = len(self.talk), len(self._events)
        if lines > len(talk) or told > len(events):
            return False
        same_talk = not lines or talk[lines - 1] is self.talk[-1]
        return same_talk and (not told or events[told - 1] is self._events[-1])

    def catch_up(self, talk: tuple[Line, ...], events: tuple[Event, ...]) -> None:
        read, fresh = len(self._events), talk[len(self.talk) :]
        self.talk, self._events = talk, events
        for line in fresh:
            for event in events[read : line.after]:
                self._see(event.kind, event.data)
            read = max(read, line.after)
            self._hear(line)
        for event in events[read:]:
            self._see(event.kind, event.data)

    def _open_pledges(self) -> list[Pledge]:
        return [it for it in self.pledges if it.fate == OPEN]

    # Talk

    def _hear(self, line: Line) -> None:
        to = NONE if line.to is None else line.to
        if line.kind == "claim":
            self._state(line)
        elif line.kind == "promise":
            self._pledge(Pledge(line.seat, to, line.topic, line.turn, line.n))
        elif line.kind == "retraction":
            for pledge in self._open_pledges():
                if pledge.line == line.reply_to:
                    pledge.fate = LAPSED
        elif line.kind == "accusation":
            self.accusations.append(line)
        elif line.kind in ("question", "request", "offer"):
            self.requests.append(line)
        elif line.reply_to is not None and line.phrase == "accept":
            self._agree(self.talk[line.reply_to], line)
        elif line.reply_to is not None and self.talk[line.reply_to].kind in ("request", "offer"):
            self.refusals.append((line.seat, self.talk[line.reply_to]))

    def _state(self, line: Line) -> None:
        engine = line.about.get("engine", 0) - 1
        letter = self.course_changes[-1][1] if self.course_changes else _FIRST_DESTINATION
        letter = letter if line.topic == "course" else line.about.get("letter", "")
        statement = Statement(line, 0 if engine < 0 else len(self.engine_changers[engine]), letter)
        earlier = self.latest.get((line.seat, line.topic))
        if earlier is not None and self._is_slip(earlier, line):
            self.statements.remove(earlier)
        self.statements.append(statement)
        self.latest[line.seat, line.topic] = statement
        if line.topic == "course":
            self._keep(line.seat, f"course {statement.answer}")

    def _is_slip(self, statement: Statement, correction: Line) -> bool:
        """Whether it was put right at once, before anybody disputed it."""
        disputed = any(it.reply_to == statement.line.n for it in self.accusations)
        return statement.line.after == correction.after and not disputed

    def _pledge(self, pledge: Pledge) -> None:
        for it in self._open_pledges():
            if (it.seat, it.topic) == (pledge.seat, pledge.topic) and it.to in (NONE, pledge.to):
                it.fate = LAPSED  # renewed
        pledge.visited = 1 << self._rooms[pledge.seat]
        self.pledges.append(pledge)

    def _agree(self, offer: Line, yes: Line) -> None:
        give, take = offer.about["give"], offer.about.get("take", "")
        sides = [(offer.seat, yes.seat, give, take), (yes.seat, offer.seat, take, give)]
        for seat, to, item, price in sides if take else sides[:1]:
            pledge = Pledge(seat, to, f"give {item}", yes.turn)
            pledge.price = price
            self._pledge(pledge)

    def _keep(self, seat: int, topic: str) -> None:
        for pledge in self.pledges:
            if pledge.fate == OPEN and pledge.seat == seat and pledge.topic == topic:
                pledge.fate = KEPT

    # Events

    def _see(self, kind: str, data: Json) -> None:
        seat: int = data.get("seat", NONE)
        if kind == "declares":
            self._declare(seat, data)
        elif kind == "enters":
            self._enter(seat, data["room"])
        elif kind == "turn":
            self._turn, self._action, self._waiting = data["turn"], {}, []
        elif kind == "waits":
            self._waiting.append(seat)
        elif kind == "looks-at-engine":
            self._keep(seat, f"check engine {data['engine']}")
        elif kind == "sets-engine":
            self._keep(seat, f"repair engine {data['engine']}")
            self.engine_changers[data["engine"] - 1] += [seat] * data["changed"]
        elif kind == "looks-at-coordinates":
            self._keep(seat, "check coordinates")
        elif kind == "sets-destination":
            self.course_changes.append((seat, data["destination"]))
            self._keep(seat, "course earth")
            self._keep(seat, "course mars")
        elif kind in ("gives", "no-deal"):
            self._trade(seat, data["other"], kind == "gives", data.get("offered", False))
        elif kind == "pod-launches":
            self._launch(data["seats"])
        else:
            self._note_harm(kind, seat, data)

    def _declare(self, seat: int, data: Json) -> None:
        self._action = data
        self._rooms[seat], self._fighting[seat] = data["room"], data["in_combat"]
        if data["in_combat"]:
            if any(it.startswith("intruder ") for it in data["steps"]):
                self._keep(seat, "fight")
            self.misdeeds += [it for it in self.shut if it.victim == seat]
        if self.shut:
            self.shut = [it for it in self.shut if it.victim != seat]

    def _enter(self, seat: int, room: int) -> None:
        self._action = {}
        self._rooms[seat], self._fighting[seat] = room, False
        self.shut = [it for it in self.shut if it.victim != seat]
        for pledge in self.pledges:
            if pledge.seat == seat:
                pledge.visited |= 1 << room

    def _trade(self, seat: int, other: int, given: bool, refused: bool) -> None:
        self.haggled[1 << seat | 1 << other] = self._turn
        self.gifts += [(seat, other)] * given
        for pledge in self._open_pledges():
            if pledge.deed == "give" and given and (pledge.seat, pledge.to) == (seat, other):
                pledge.fate = KEPT
            elif pledge.deed == "give" and refused and {pledge.seat, pledge.to} == {seat, other}:
                pledge.fate = LAPSED

    def _launch(self, seats: list[int]) -> None:
        for pledge in self._open_pledges():
            if pledge.deed == "hold" and pledge.seat in seats:
                blameless = pledge.seat in self._waiting  # an event or another has launched it
                pledge.fate = KEPT if pledge.to in seats else LAPSED if blameless else BROKEN

    def _note_harm(self, kind: str, seat: int, data: Json) -> None:
        """Notes the harm that the action under way does to others."""
        actor: int = self._action.get("seat", NONE)
        if actor == NONE:
            return
        steps: list[str] = self._action["steps"]
        if kind == "door-closed":
            ends = [int(it) for it in data["corridor"].rstrip("ab").split("-")[:2]]
            aimed = [f"corridor {data['corridor']}", *[f"room {it}" for it in ends]]
            for room in ends if any(it in steps for it in aimed) else []:
                for victim in self._in(room, actor) if room != self._rooms[actor] else []:
                    deeds = self.misdeeds if self._fighting[victim] else self.shut
                    deeds.append(Misdeed(actor, "door", victim, True))
        elif kind == "airlock":
            for victim in self._in(data["room"], actor):
                self.misdeeds.append(Misdeed(actor, "harm", victim))
        elif kind == "serious-wound" and data["cause"] == "blast" and seat != actor:
            self.misdeeds.append(Misdeed(actor, "harm", seat, True))
        elif kind == "interrupts" and data["other"] == actor:
            self.misdeeds.append(Misdeed(seat, "harm" if self._fighting[actor] else "", actor))
        elif kind == "pod-lock" and data["locked"]:
            self.misdeeds.append(Misdeed(actor, "sabotage", NONE))

    def _in(self, room: int, but: int) -> list[int]:
        return [seat for seat, it in enumerate(self._rooms) if it == room and seat != but]
