"""What moved the chances: luck, and the turning points."""

from collections.abc import Iterator
from math import sqrt
from statistics import fmean, variance
from typing import Final

from gamenight.core.engine.events import Event
from gamenight.core.jsontypes import Json
from gamenight.core.players.seats import HUMAN
from gamenight.core.review.reviewer import Reviewer
from gamenight.core.review.telling import Teller
from gamenight.core.talk.lines import sentence

_FEWEST: Final = 3  # turning points, unless the chances hardly moved
_MOST: Final = 5
_LARGE: Final = 0.1  # a swing that is worth being the fourth or fifth
_SLIGHT: Final = 0.01
_SOUND: Final = 0.5  # a choice with a smaller gap is about as good as the expert's


def luck(move: Json, seat: int) -> float:
    if "rolled" not in move:
        return 0.0
    return float(move["rolled"][seat] - fmean(it[seat] for it in move["likely"]))


def luck_error(reviewer: Reviewer, moves: list[Json], seat: int) -> float:
    """Two standard errors, from rolling each move's dice only so many times."""
    rolls = [[it[seat] for it in move["likely"]] for move in moves if "likely" in move]
    if not reviewer.has_model:
        return reviewer.error() * sqrt(2 * len(rolls))
    return 2 * sqrt(sum(variance(it) / len(it) for it in rolls))


def change(move: Json, seat: int) -> float:
    return float(move["after"][seat] - move["before"][seat])


def rounded(chance: float) -> float:
    """Only what is certain is 0 or 1."""
    return max(0.0001, min(0.9999, round(chance, 4))) if 0 < chance < 1 else chance


class Swings:
    def __init__(self, reviewer: Reviewer, moves: list[Json]) -> None:
        self._reviewer, self._moves = reviewer, moves
        self._teller = Teller(reviewer, moves)
        # Whose go each is.
        self._movers = {it["go"]: it["seat"] for it in reversed(moves) if it["seat"] is not None}

    def turning_points(self) -> list[Json]:
        chosen: list[Json] = []
        for point in self._points():
            is_enough = len(chosen) >= _FEWEST and abs(point["after"] - point["before"]) < _LARGE
            if is_enough or len(chosen) == _MOST:
                break
            if not any(self._repeats(point, it) for it in chosen if it["go"] == point["go"]):
                chosen.append(point)
        return sorted(chosen, key=lambda it: (it["go"], it["step"]))

    def best_moment(self, winners: list[int]) -> Json | None:
        """The largest gain in a seat's own go, so that it was nobody's slip. A person's comes
        before a bot's, and then a winner's before a loser's.
        """
        seats = self._reviewer.history.record.seats
        people = [seat for seat, it in enumerate(seats) if it.player == HUMAN]
        preferred = [it for it in people if it in winners], people, winners or range(len(seats))
        for wanted in filter(None, preferred):
            for point in self._points():
                is_own = self._movers.get(point["go"]) == point["seat"]
                if is_own and point["seat"] in wanted and point["after"] > point["before"]:
                    return point
        return None

    def _repeats(self, point: Json, other: Json) -> bool:
        """Of two in one go. One seat's deal stands for the rest, and so do one winner and one
        loser at the end.
        """
        if self._reviewer.one_winner or self._reviewer.game.is_cooperative() or not point["turn"]:
            return True
        is_end = point["go"] == self._moves[-1]["go"] and point["after"] == other["after"]
        is_retold = point["text"] in other["text"] or other["text"] in point["text"]
        return is_end or is_retold or point["seat"] == other["seat"]

    def _points(self) -> Iterator[Json]:
        """Each move with each seat whose chance it changed, the largest change first."""
        reviewer, found = self._reviewer, []
        game = reviewer.game
        is_mirrored = game.is_cooperative() or (reviewer.one_winner and game.players == 2)
        # A family game is even until it is set up, so its first swing is only who goes first.
        for move in [it for it in self._moves if it["turn"] or not reviewer.is_family]:
            mover = self._movers.get(move["go"])
            # Where one chance settles the rest, it is told of the seat whose go it was.
            seats = [mover] if is_mirrored and mover is not None else range(game.players)
            found += [(move, it) for it in seats if abs(change(move, it)) > _SLIGHT]
        for move, seat in sorted(found, key=lambda it: -abs(change(*it))):
            if point := self._point(move, seat):
                yield point

    def _point(self, move: Json, seat: int) -> Json | None:
        """None if nothing accounts for the swing but that the model changed its mind."""
        history, swing = self._reviewer.history, change(move, seat)
        claims = [it for it in history.claims(*move["events"]) if it["seat"] != seat]
        by_talk = (move["after"][seat] - move["unheard"][seat]) / swing if claims else 0
        by_luck, by, turn = luck(move, seat) / swing, move["seat"], move["turn"]
        told = [self._teller.text(move, seat)]
        if by_talk > 1 / 2:
            if claims[-1]["seat"] != by or self._is_pass(move):
                told, by, turn = [], claims[-1]["seat"], claims[-1]["turn"]
        elif by_luck > 1 / 2:
            by = None
        elif by is not None and self._is_blameless(move, seat):
            if by_luck < 1 / 4 and not self._reveals(move, seat):
                return None
            by = None
        told += [sentence(it, history.names) for it in claims if by_talk > 1 / 4]
        return {
            "go": move["go"],
            "step": move["step"],
            "turn": turn,
            "seat": seat,
            "before": rounded(move["before"][seat]),
            "after": rounded(move["after"][seat]),
            "cause": "luck" if by is None else "choice",
            "by": by,
            "text": " ".join(told),
        }

    def _is_blameless(self, move: Json, seat: int) -> bool:
        """The mover did not bring about the deal, what follows a pass, the last rolls, or a fall
        in its own chance after a sound choice.
        """
        is_own = move["seat"] == seat or self._reviewer.game.is_cooperative()
        if is_own and "mistake" in move:
            return False
        is_sound = is_own and change(move, seat) < 0 and move.get("gap", 1) < _SOUND
        return is_sound or not move["turn"] or self._is_pass(move) or self._has_last_rolls(move)

    def _reveals(self, move: Json, seat: int) -> bool:
        """Whether a secret came out. Playouts know every secret, so any swing of theirs is real."""
        reviewer = self._reviewer
        shown = [it for it in self._events(move) if it.audience and it.reaches(seat)]
        is_news = any(it.kind not in reviewer.asides for it in shown)
        return is_news or self._has_last_rolls(move) or not reviewer.has_model

    def _is_pass(self, move: Json) -> bool:
        return self._reviewer.is_pass(self._events(move))

    def _has_last_rolls(self, move: Json) -> bool:
        return move is self._moves[-1] and "rolled" in move

    def _events(self, move: Json) -> list[Event]:
        return self._reviewer.history.events[slice(*move["events"])]
