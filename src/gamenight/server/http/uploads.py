"""Opening a record that somebody has sent."""

import threading

from gamenight.core.errors import GamenightError
from gamenight.core.match import Match
from gamenight.core.players.seats import check_served_players
from gamenight.core.records.replay import check_openings
from gamenight.server.http.bodies import parse_json
from gamenight.server.tables.game_cache import read_record

# Parsed JSON takes up to 25 times the memory of its text.
_ONE_AT_A_TIME = threading.Lock()


def uploaded_match(raw: bytes) -> Match:
    try:
        with _ONE_AT_A_TIME:
            record = read_record(parse_json(raw))
        match = Match.resume(record)
        check_openings(match.game, match.goes)
        if not match.state.is_terminal():
            check_served_players(match.game, match.seats)
    except GamenightError as error:
        raise GamenightError(f"Cannot open that file. {error}") from None
    return match
