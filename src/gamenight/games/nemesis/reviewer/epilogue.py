"""A character's game in a few sentences: what they did, how it ended, and what they were after."""

from typing import Final, cast

from gamenight.core.engine.narrator import counted, joined
from gamenight.core.review.history import History
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.rules.objectives import arrival, objectives_met
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.phrases import PLACES, counted_by_kind, tidy

_DEEDS: Final = {
    "signal": "sent the Signal",
    "takes-egg": "took an egg",
    "weakness": "found a weakness",
    "adaptation-removed": "removed an adaptation",
    "self-destruct": "started the self-destruct",
    "self-destruct-stopped": "stopped the self-destruct",
    "nest-destroyed": "destroyed the Nest",
    "revived": "came back from the dead",
}


def of(history: History, seat: int) -> str:
    s = cast(GameState, history.end)
    naming = Naming(s.rules).seated(history.names)
    who, title = naming.players[seat], f"the {s.rules.characters[s.crew[seat].role].title}"
    deeds = _deeds(history, seat, naming)
    named = who if who.startswith(title) else f"{who}, {title},"
    sentences = [f"{named} {joined(deeds)}."] * bool(deeds)
    sentences += [f"{'They' if deeds else named} {_fate(history, s, seat, naming)}.", _aim(s, seat)]
    if temperament := history.record.temperaments[seat]:
        sentences.append(f"The bot was {'a ' * (temperament != 'loyal')}{temperament}.")
    return tidy(" ".join(sentences))


def _deeds(history: History, seat: int, naming: Naming) -> list[str]:
    rooms, kills, deeds, actor = 0, [], [], None
    for event in history.events:
        kind, data = event.kind, event.data
        if kind in ("declares", "passes", "event-phase"):
            actor = data["seat"] if kind == "declares" else None
        if data.get("seat", actor) != seat:
            continue
        rooms += kind == "explores"
        if kind == "intruder-dies":
            kills.append(naming.kind(data["intruder"]))
        elif kind == "sets-engine" and data["changed"]:
            deeds.append(f"{_work(history, event)} engine {data['engine']}")
        elif kind == "sets-destination":
            deeds.append(f"set the course for {_place(history, data['destination'])}")
        elif kind in _DEEDS:
            deeds.append(_DEEDS[kind])
    found = [f"explored {counted(rooms, 'room')}"] * bool(rooms)
    return [*found, *dict.fromkeys(deeds), *[f"killed {counted_by_kind(kills)}"] * bool(kills)]


def _place(history: History, letter: str) -> str:
    card = cast(GameState, history.end).coordinates
    return letter if card == ids.NONE else PLACES[ids.leads_to(ids.COORDINATES[card], letter)]


def _work(history: History, event: object) -> str:
    steps = (it for go in history.goes for it in go.entries if event in it.events)
    return "repaired" if next(steps).action == "set working" else "sabotaged"


def _fate(history: History, s: GameState, seat: int, naming: Naming) -> str:
    me, turn, left = s.crew[seat], 0, ""
    for event in history.events:
        turn = event.data["turn"] if event.kind == "turn" else turn
        when = f" on turn {turn}" * bool(turn)
        if event.kind == "hibernates" and event.data["seat"] == seat:
            left = f"went into hibernation{when}"
        elif event.kind == "pod-launches" and seat in event.data["seats"]:
            left = f"got away in a pod{when}"
    if me.status == ids.DEAD:
        death = f"died {naming.harms[me.death]}"
        return f"{left}, but {death}" if left else f"{death} on turn {me.death_turn}"
    if me.status == ids.AWAKE:
        return "stayed aboard until the game stopped"
    place = arrival(s)
    if me.status == ids.HIBERNATING and place:
        return f"{left or 'slept'}, and woke at {PLACES[place]}"
    return f"{left or 'left'}, and lived"


def _aim(s: GameState, seat: int) -> str:
    cards = [s.rules.objectives[it] for it in s.crew[seat].live_objectives()]
    if len(cards) != 1:
        return f"No objective was chosen from {joined([it.title for it in cards])}."
    lead = f'The objective was {cards[0].title}: "{cards[0].text}"'
    if not (s.rules.coop or s.crew[seat].has_left()):
        return lead
    return f"{lead} It was {'met' if objectives_met(s, seat) else 'not met'}."
