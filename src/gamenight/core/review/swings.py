"""What moved the chances: the turning points, and each seat's luck and play."""

from math import sqrt
from statistics import fmean, variance
from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.core.review.reviewer import Reviewer

_FEWEST: Final = 3  # turning points, unless the chances hardly moved
_MOST: Final = 5
_LARGE: Final = 0.1  # a swing that is worth being the fourth or fifth
_SLIGHT: Final = 0.01
_LINES: Final = 4  # of the story, for one turning point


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


class Teller:
    def __init__(self, reviewer: Reviewer, moves: list[Json]) -> None:
        self._reviewer, self._moves = reviewer, moves
        history = reviewer.history
        narrator = reviewer.game.narrator()
        # A story is written for one viewer, so it is told as a spectator saw it.
        shown = {
            at: it
            for at, it in enumerate(history.events)
            if it.reaches(None) or not narrator.tells_a_story
        }
        self._told = dict(zip(shown, narrator.tell([*shown.values()], history.names), strict=True))
        # Whose go each is.
        self._movers = {it["go"]: it["seat"] for it in reversed(moves) if it["seat"] is not None}

    def turning_points(self) -> list[Json]:
        chosen: list[Json] = []
        for move, seat in self._swings():
            is_enough = len(chosen) >= _FEWEST and abs(change(move, seat)) < _LARGE
            if is_enough or len(chosen) == _MOST:
                break
            point = self._point(move, seat)
            if not any(self._repeats(point, it) for it in chosen if it["go"] == move["go"]):
                chosen.append(point)
        return sorted(chosen, key=lambda it: (it["go"], it["step"]))

    def _repeats(self, point: Json, other: Json) -> bool:
        """Of two in one go. At the end, one winner and one loser stand for the rest."""
        if self._reviewer.one_winner or self._reviewer.game.is_cooperative():
            return True
        is_end = point["go"] == self._moves[-1]["go"] and point["after"] == other["after"]
        return is_end or any(point[key] == other[key] for key in ("seat", "text"))

    def best_moment(self, winners: list[int]) -> Json | None:
        """A winner's largest gain in a go of their own, so that it was nobody's slip."""
        for move, seat in self._swings():
            is_own = self._movers.get(move["go"]) == seat and seat in (winners or [seat])
            if is_own and change(move, seat) > 0:
                return self._point(move, seat)
        return None

    def _swings(self) -> list[tuple[Json, int]]:
        """Each move with each seat whose chance it changed, the largest change first."""
        reviewer, found = self._reviewer, []
        game = reviewer.game
        is_mirrored = game.is_cooperative() or (reviewer.one_winner and game.players == 2)
        for move in [it for it in self._moves if it["turn"]]:
            mover = self._movers.get(move["go"])
            # Where one chance settles the rest, it is told of the seat whose go it was.
            seats = [mover] if is_mirrored and mover is not None else range(game.players)
            found += [(move, it) for it in seats if abs(change(move, it)) > _SLIGHT]
        return sorted(found, key=lambda it: -abs(change(*it)))

    def _point(self, move: Json, seat: int) -> Json:
        events = self._reviewer.history.events[slice(*move["events"])]
        # What follows a pass is not its doing, unless the pass was that seat's own mistake.
        is_pass = any(it.kind in self._reviewer.asides for it in events[:1])
        is_idle = is_pass and "rolled" in move and not (move["seat"] == seat and "mistake" in move)
        by = None if is_idle or luck(move, seat) / change(move, seat) > 1 / 2 else move["seat"]
        return {
            **{key: move[key] for key in ("go", "step", "turn")},
            "seat": seat,
            "before": round(move["before"][seat], 3),
            "after": round(move["after"][seat], 3),
            "cause": "luck" if by is None else "choice",
            "by": by,
            "text": self._text(move, seat),
        }

    def _text(self, move: Json, seat: int) -> str:
        events, asides = self._reviewer.history.events, self._reviewer.asides
        if not self._reviewer.game.narrator().tells_a_story:
            # A roll means little without what was made of it.
            go = [at for it in self._moves if it["go"] == move["go"] for at in range(*it["events"])]
            return " ".join(self._told[at].sentence for at in go if events[at].kind not in asides)
        lines: list[Json] = []
        shown = [at for at in range(*move["events"]) if at in self._told]
        for at in shown:
            story = self._told[at].story or {}
            if "opens" in story or not lines:
                lines.append({"text": "", "seats": set(), "grave": False, "at": at})
            lines[-1]["grave"] |= "grave" in story
            if "line" in story and events[at].kind not in asides:
                lines[-1]["text"] = story["line"]
                lines[-1]["seats"].add(events[at].data.get("seat"))
        lines = [it for it in lines if it["text"]]
        own = [it for it in lines if seat in it["seats"]]
        if move is self._moves[-1]:  # the last news that names nobody is of the table's fate
            own += [it for it in lines if it["seats"] == {None}][-1:]
        lines = [it for it in lines if it in own] or [it for it in lines if it["grave"]] or lines
        kept = sorted(lines, key=lambda it: it["grave"])[-_LINES:]
        told = " ".join(it["text"] for it in lines if it in kept)
        return told or " ".join(self._told[at].sentence for at in shown[:1])
