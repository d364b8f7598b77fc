"""Opening a record that somebody has sent."""

from gamenight.core.errors import GamenightError
from gamenight.core.match import Match
from gamenight.core.replay import check_openings
from gamenight.core.seats import check_served_players
from gamenight.server.bodies import parse_json
from gamenight.server.shelf import read_record


def uploaded_match(raw: bytes) -> Match:
    try:
        record = read_record(parse_json(raw))
        match = Match(record.game, record.seats, _record=record)
        check_openings(match.game, match.goes)
        if not match.state.is_terminal():
            check_served_players(match.game, match.seats)
    except GamenightError as error:
        raise GamenightError(f"Cannot open that file. {error}") from None
    return match
