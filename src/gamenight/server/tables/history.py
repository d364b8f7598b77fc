"""What one device's finished games add up to. Each game's `Analyst` supplies the facts."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from statistics import fmean
from typing import Final, NamedTuple

from gamenight.core import registry
from gamenight.core.definition.game import Game
from gamenight.core.errors import GamenightError
from gamenight.core.jsontypes import Json
from gamenight.core.players.seats import HUMAN
from gamenight.core.records.replay import resume
from gamenight.core.registry import bots_for
from gamenight.server import keys
from gamenight.server.refusals import Refusal
from gamenight.server.storage.store import Store
from gamenight.server.tables.game_cache import read_record
from gamenight.server.tables.seating import Seating

_BOTS: Final = "Bot at the table"
_FINISHED: Final = """
    SELECT id, json_extract(summary, '$.game'), updated, access, facts, quality,
        (SELECT json_group_object(device, host) FROM devices WHERE devices.table_id = id)
    FROM (SELECT table_id AS id FROM devices WHERE device = ? ORDER BY played DESC LIMIT 1000)
    JOIN tables USING (id)
    LEFT JOIN facts ON facts.table_id = id
    LEFT JOIN reviews ON reviews.table_id = id
    WHERE json_extract(summary, '$.result') NOT NULL
    AND json_extract(header, '$.origin.kind') IS NOT 'played-on' ORDER BY updated
"""
_LAST_GO: Final = """
    SELECT header, go FROM tables JOIN goes ON id = table_id
    WHERE id = ? ORDER BY number DESC LIMIT 1
"""


class _Played(NamedTuple):
    id: str
    game: str
    ended: float
    seats: list[Json]  # the device's: whether each `won`, and its `labels` as [topic, label]
    quality: float | None  # of its choices, once the game has been reviewed


def history(store: Store, device: str) -> list[Json]:
    """An entry for each game that the device has finished."""
    played = list(_played(store, device))
    return [
        _totals(game, mine)
        for game in registry.playable()
        if (mine := [it for it in played if it.game == game.name])
    ]


def _played(store: Store, device: str) -> Iterator[_Played]:
    with store.transaction() as db:
        rows = db.execute(_FINISHED, (keys.hashed(device),)).fetchall()
    for table_id, game, ended, access, facts, quality, devices in rows:
        seating = Seating.stored(table_id, json.loads(access), json.loads(devices))
        seats = seating.seats_of(device)
        if not seats or seating.lesson:
            continue
        try:
            known = json.loads(facts) if facts else _store_facts(store, table_id)
        except ValueError:  # it is damaged, or its game or pack is no longer installed
            continue
        marks = [it for n, it in enumerate(json.loads(quality or "[]")) if n in seats]
        mean = fmean(marks) if marks and None not in marks else None
        yield _Played(table_id, game, ended, [known[seat] for seat in seats], mean)


def _store_facts(store: Store, table_id: str) -> list[Json]:
    """Works out each seat's facts from the last position alone, and gives them."""
    with store.transaction() as db:
        row = db.execute(_LAST_GO, (table_id,)).fetchone()
    if row is None:
        raise GamenightError("The table has just been deleted.")
    record = read_record(json.loads(row[0]) | {"goes": [json.loads(row[1])]})
    state, analyst = resume(record)[0], record.game.analyst()
    outcome = state.outcome()
    bots = [(_BOTS, it) for it in sorted({seat.player for seat in record.seats} - {HUMAN})]
    facts = [
        {
            "won": outcome is not None and seat in outcome.winners,
            "labels": [*analyst.history(state, seat).items(), *bots],
        }
        for seat in range(record.game.players)
    ]
    with suppress(Refusal), store.transaction() as db:  # a full disk hides no game
        keep = "REPLACE INTO facts SELECT id, ? FROM tables WHERE id = ?"
        db.execute(keep, (json.dumps(facts), table_id))
    return facts


def _totals(game: Game, played: list[_Played]) -> Json:
    """Of several seats at one device, the game is counted once, and won if any has won."""
    games: Counter[tuple[str, str]] = Counter()
    wins: Counter[tuple[str, str]] = Counter()
    for it in played:
        games.update(dict.fromkeys((tuple(on) for seat in it.seats for on in seat["labels"]), 1))
        wins.update({tuple(on) for seat in it.seats if seat["won"] for on in seat["labels"]})
    to_try = game.analyst().to_try() | {_BOTS: list(bots_for(game))}
    return {
        "game": game.name,
        "games": len(played),
        "wins": sum(any(seat["won"] for seat in it.seats) for it in played),
        "topics": [
            {
                "title": topic,
                "rows": [
                    {"label": label, "games": count}
                    | ({"wins": wins[topic, label]} if topic in to_try else {})
                    for (its_topic, label), count in games.most_common()
                    if its_topic == topic
                ],
                "untried": [it for it in to_try.get(topic, ()) if (topic, it) not in games],
            }
            for topic in dict.fromkeys([*to_try, *(topic for topic, _ in games)])
        ],
        "quality": [
            {"id": it.id, "ended": it.ended, "quality": it.quality}
            for it in played
            if it.quality is not None
        ],
    }
