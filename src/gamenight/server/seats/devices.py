"""Which devices hold a seat. What changes at a table changes at its rematches too."""

from collections.abc import Iterator

from gamenight.server import keys, limits
from gamenight.server.refusals import Refusal
from gamenight.server.table_registry import TableRegistry
from gamenight.server.tables.table import Table


def keep(tables: TableRegistry, table: Table, token: str, device: str) -> None:
    """Let a device that has a seat's link find that seat again without it."""
    for each in _with_rematches(tables, table):
        with each.held() as live:
            seat = live.seating.find(token)
            if seat is None or seat in live.seating.seats_of(device):
                continue
            if len(live.seating.holders_of(seat)) >= limits.DEVICES_PER_SEAT:
                raise Refusal(409, f"Up to {limits.DEVICES_PER_SEAT} devices can keep one seat.")
            with each.changing():
                live.seating.give(seat, device)


def forget(tables: TableRegistry, table: Table, device: str, seat: int | None) -> None:
    """One seat, or else all that the device has at the table, being host included."""
    for each in _with_rematches(tables, table):
        with each.held() as live:
            seating = live.seating
            held = seating.seats_of(device)
            seats = held if seat is None else {live.numbered(seat)}.intersection(held)
            is_leaving = seat is None and keys.hashed(device) in seating.devices
            if seats or is_leaving:
                with each.changing():
                    for number in seats:
                        seating.forget(number, device)
                    if is_leaving:
                        seating.devices.pop(keys.hashed(device), None)


def withdraw(tables: TableRegistry, table: Table, token: str, device: str, key: str | None) -> None:
    """End every link of the token's seat, and leave the seat with this device alone."""
    # This table last, so that the token can try again if a rematch could not be changed.
    for each in reversed(list(_with_rematches(tables, table))):
        with each.held() as live:
            if (seat := live.seating.find(token)) is None:
                continue
            with each.changing():
                live.seating.withdraw(seat, device, key)
                name = live.match.seats[seat].name
                live.announce(seat, f"{name} has withdrawn the links to their seat.")


def _with_rematches(tables: TableRegistry, table: Table) -> Iterator[Table]:
    """They all share their tokens."""
    while True:
        yield table
        with table.held() as live:
            following = live.seating.rematch
        if following is None or not tables.store.has(following):
            return
        table = tables.table(following)
