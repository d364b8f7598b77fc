"""Whether a seat's step shows anyone a secret. No rule has to say so: the views tell."""

from collections import Counter
from itertools import chain, cycle, islice
from random import Random
from typing import Final, NamedTuple

from gamenight.core.engine.events import Event
from gamenight.core.engine.state import State
from gamenight.core.jsontypes import Json

# A secret that is one of two would survive this many fresh deals once in 4,000 times.
_DEALS: Final = 12
_QUICK_DEALS: Final = 4


class _Sight(NamedTuple):
    """What one viewer is told during a step, and sees after it."""

    events: list[tuple[str, Json]]
    view: Json


def shows_secret(before: State, seat: int, action: int, quick: bool = False) -> bool:
    """The answer rests only on what `seat` knows after the step, so it is no secret itself.

    `quick` spares deals on a step that tells nobody anything in private.
    """
    if not before.game.has_secrets:
        return False
    after, events = _take(before, seat, action)
    deals = _DEALS
    if any(it.audience is not None for it in events):
        # Fresh deals would miss a private answer that is the same in nearly all of them.
        if before.game.private_events_are_secrets:
            return True
    elif quick:
        if not after.touched_secret(before, action):
            return False
        deals = _QUICK_DEALS
    supposed = before.resample(seat, Random(0))
    return (
        _names_own_secret(supposed, seat, action)
        or _tells_others(supposed, seat, action, deals)
        or is_look(before, seat, action, deals)
    )


def is_look(before: State, seat: int, action: int, deals: int = _DEALS) -> bool:
    """Whether the seat itself would see something else, had the secrets been dealt otherwise."""
    if not before.game.has_secrets:
        return False
    seen = _sight(before, seat, action, seat)
    others = (before.resample(seat, Random(deal)) for deal in range(deals))
    return any(_sight(other, seat, action, seat) != seen for other in others)


def _tells_others(before: State, seat: int, action: int, deals: int) -> bool:
    """Whether another seat can rule out a deal that it held possible."""
    sights = {
        it: _sight(before, seat, action, it) for it in range(before.game.players) if it != seat
    }
    # Those who are told the same share their deals.
    trials = [enumerate(islice(cycle(it), deals)) for it in _told_alike(before, sights)]
    for deal, viewer in chain(*trials):
        other = before.resample(viewer, Random(deal))
        legal = other.legal_actions(seat)
        # A move that the seat has in any deal shows no piece, though in this one it is refused.
        if action not in legal and action in other.refusals(seat):
            continue
        # A choice in secret looks the same as any that could be made in its place.
        choices = sorted(legal, key=lambda it: it != action)
        if all(_sight(other, seat, choice, viewer) != sights[viewer] for choice in choices):
            return True
    return False


def _told_alike(before: State, sights: dict[int, _Sight]) -> list[list[int]]:
    """The viewers who have news, grouped by their events and the parts of the view that change."""
    groups: dict[str, list[int]] = {}
    for viewer, (events, new) in sights.items():
        changed = _changed_keys(before.view(viewer), new)
        if events or changed:
            groups.setdefault(repr((events, changed)), []).append(viewer)
    return list(groups.values())


def _names_own_secret(before: State, seat: int, action: int) -> bool:
    """Whether others hear the name of a piece that the seat was hiding.

    Fresh deals would miss a card that is in the hand in nearly all of them.
    """
    after, events = _take(before, seat, action)
    views = before.views()
    for old in views:
        if (viewer := old["seat"]) == seat:
            continue
        hidden = _added_words(old, views[seat])
        if hidden & _words([it.data for it in events if it.reaches(viewer)]):
            return True
        if hidden & _added_words(old, after.view(viewer)):
            return True
    return False


def _take(before: State, seat: int, action: int) -> tuple[State, list[Event]]:
    after = before.clone()
    events: list[Event] = []
    after.events = events
    after.apply_action(action, seat)
    return after, events


def _sight(before: State, seat: int, action: int, viewer: int) -> _Sight:
    after, events = _take(before, seat, action)
    return _Sight([(it.kind, it.data) for it in events if it.reaches(viewer)], after.view(viewer))


def _added_words(old: Json, new: Json) -> Counter[str]:
    """Those that `new` has more of. What is the same in both is not read."""
    changed = _changed_keys(old, new)
    return _words([new.get(it) for it in changed]) - _words([old.get(it) for it in changed])


def _changed_keys(old: Json, new: Json) -> list[str]:
    return [key for key in old | new if old.get(key) != new.get(key)]


def _words(value: object) -> Counter[str]:
    """Those of every text in it, at any depth."""
    texts, parts = [], [value]
    for part in parts:
        if type(part) is str:
            texts.append(part)
        elif type(part) is list:
            parts += part
        elif type(part) is dict:
            parts += part.values()
    return Counter(" ".join(texts).split())
