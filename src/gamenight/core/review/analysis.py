"""The review as plain data."""

from collections.abc import Callable
from math import sqrt
from statistics import fmean
from typing import Final

from gamenight.core.definition.game import Game
from gamenight.core.engine.narrator import counted
from gamenight.core.jsontypes import Json
from gamenight.core.players.bot_spec import plain_name
from gamenight.core.records.record import Record
from gamenight.core.review import refit, swings
from gamenight.core.review.history import History
from gamenight.core.review.moves import chances, moves
from gamenight.core.review.reviewer import Reviewer, reviewer_of

VERSION: Final = 6  # raise it to have stored reviews made again
_PLAYOUTS_SHARE: Final = 0.4  # of the work
_UNFITTED: Final = 0.25  # the error of a model under rules that it was not made for
_REFITTED: Final = 0.1  # and the least that playouts bring it down to


def graph(
    record: Record, child: bool | None = None, pause: Callable[[], object] | None = None
) -> Json:
    """The chances go by go, and no more."""
    history = History(record, pause)
    reviewer = reviewer_of(history)
    openings = map(history.opening, range(len(history.goes)))
    rated = [chances(reviewer, it.state, history.known(it)) for it in openings]
    return _head(reviewer, rated, 0, child)


def review(
    record: Record,
    child: bool | None = None,
    progress: Callable[[float], object] | None = None,
    pause: Callable[[], object] | None = None,
) -> Json:
    """`progress` is told the share that is done, and may raise to stop the work."""
    history = History(record, pause)
    reviewer, results = reviewer_of(history), history.end.returns()
    goes, tell = len(history.goes) - 1, progress or (lambda share: None)
    first = 0.0 if reviewer.fits() else _PLAYOUTS_SHARE
    playouts = refit.playouts(reviewer, lambda share: tell(first * share)) if first else []
    made: list[Json] = []
    for go in range(goes):
        made += moves(reviewer, go)
        tell(1 - (1 - first) * (goes - go - 1) / goes)
    if playouts:
        _bend(reviewer, made, refit.fitted(playouts))
    for move, following in zip(made, [*made[1:], {"before": results}], strict=False):
        move["after"] = following["before"]
    rated = [*[it["before"] for it in made if not it["step"]], results]
    head, swung = _head(reviewer, rated, len(playouts), child), swings.Swings(reviewer, made)
    mistakes = [
        {key: it[key] for key in ("go", "step", "turn", "seat")} | it["mistake"]
        for it in made
        if "mistake" in it
    ]
    found = head | {
        "turning_points": swung.turning_points(),
        "best_moment": swung.best_moment(head["winners"]),
        "mistakes": sorted(mistakes, key=lambda it: -it["loss"]),
        "seats": [_seat(reviewer, made, rated, seat) for seat in range(history.game.players)],
        "talk": reviewer.talk(),
    }
    return for_child(found) if head["child"] else found


def is_for_child(record: Record) -> bool:
    """A family game with a gentle bot is taken to be a child's."""
    is_gentle = any(plain_name(it.player) == "gentle" for it in record.seats)
    return is_gentle and reviewer_of(History(record)).is_family


def for_child(found: Json) -> Json:
    """The race and its best moment."""
    return found | {"child": True, "turning_points": [], "mistakes": [], "seats": [], "talk": []}


def _head(reviewer: Reviewer, rated: list[list[float]], playouts: int, child: bool | None) -> Json:
    history, game = reviewer.history, reviewer.game
    outcome = history.end.outcome()
    assert outcome is not None
    turns = [reviewer.turn(history.opening(go).state) for go in range(len(rated))]
    return {
        "version": VERSION,
        "game": game.name,
        "title": game.title,
        "names": list(map(str, history.names)),
        "result": game.narrator().result(outcome, history.end.view(), history.names),
        "winners": list(outcome.winners),
        "origin": history.record.origin,
        "team": _is_team(game),
        "family": reviewer.is_family,
        "child": is_for_child(history.record) if child is None else child and reviewer.is_family,
        **_accuracy(reviewer, playouts),
        "points": [
            {"go": go, "turn": turns[go], "chances": list(map(swings.rounded, it))}
            for go, it in enumerate(rated)
        ],
    }


def _is_team(game: Game) -> bool:
    return game.is_cooperative() and game.players > 1


def _accuracy(reviewer: Reviewer, playouts: int) -> Json:
    error, source = reviewer.error(), "a model of games between experts"
    if not reviewer.has_model:
        source = "random playouts"
    elif playouts:
        error = min(_UNFITTED, _REFITTED + 0.5 / sqrt(playouts))
        source = f"a model of the usual game, refitted to {playouts} playouts of this one"
    elif not reviewer.fits():
        error, source = _UNFITTED, "a model of the usual game"
    points = counted(round(100 * error), "point")
    return {
        "method": "model" if reviewer.has_model and not playouts else "playouts",
        "error": round(error, 2),
        "note": f"The chances come from {source}. On average they may be out by {points}.",
    }


def _bend(reviewer: Reviewer, made: list[Json], curve: refit.Curve) -> None:
    def bent(rated: list[float]) -> list[float]:
        found = [curve.bend(it) for it in rated]
        total = max(1.0, sum(found)) if reviewer.one_winner and 1 not in found else 1.0
        return [it / total for it in found]

    for move in made:
        move |= {key: bent(move[key]) for key in ("before", "rolled", "unheard") if key in move}
        if "likely" in move:
            move["likely"] = list(map(bent, move["likely"]))


def _seat(reviewer: Reviewer, made: list[Json], rated: list[list[float]], seat: int) -> Json:
    # In whole points, so that the sentence adds up as well as the figures do.
    start, result = round(100 * rated[0][seat]), round(100 * rated[-1][seat])
    luck = round(100 * sum(swings.luck(it, seat) for it in made))
    play = result - start - luck
    judged = [it for it in made if it["seat"] == seat and "gap" in it]
    mistakes = sum("mistake" in it for it in judged)
    name = "The team" if _is_team(reviewer.game) else reviewer.history.names[seat]
    end = "won" if result else "lost"
    return {
        "seat": seat,
        "start": start / 100,
        "luck": luck / 100,
        "play": play / 100,
        "result": result // 100,
        "error": round(swings.luck_error(reviewer, made, seat), 2),
        "text": f"{name} began at {start}% and {end}. Luck {_moved(luck)}; play {_moved(play)}.",
        "judged": len(judged),
        "mistakes": mistakes,
        "quality": round(fmean(0.5 ** it["gap"] for it in judged), 3) if judged else None,
        "epilogue": reviewer.epilogue(seat),
    }


def _moved(points: int) -> str:
    size = counted(abs(points), "point")
    return f"added {size}" if points > 0 else f"took away {size}" if points else "changed nothing"
