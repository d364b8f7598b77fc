"""Who is asking: the table that a request names, its seat, and its browser."""

import re
from typing import Annotated

from fastapi import Cookie, Depends, Header, Response
from starlette.requests import HTTPConnection

from gamenight.server import keys
from gamenight.server.hall import Hall
from gamenight.server.refusals import Refusal
from gamenight.server.table import Table

DEVICE_COOKIE = "gamenight_device"
_COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(_hall)]


def _table(table_id: str, hall: TheHall) -> Table:
    return hall.table(table_id)


TheTable = Annotated[Table, Depends(_table)]


def _viewer(table: TheTable, authorization: Annotated[str | None, Header()] = None) -> int | None:
    if authorization is None:
        return None
    scheme, _, token = authorization.partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal(401, "Send a seat's token as `Authorization: Bearer TOKEN`.")
    return table.seat_of(token.strip())


Viewer = Annotated[int | None, Depends(_viewer)]


async def _seated(seat: Viewer) -> int:
    if seat is None:
        raise Refusal(401, "Only a seat can do that. Send `Authorization: Bearer TOKEN`.")
    return seat


Seated = Annotated[int, Depends(_seated)]


async def _device(
    response: Response, known: Annotated[str, Cookie(alias=DEVICE_COOKIE)] = ""
) -> str:
    device = known if re.fullmatch("[0-9a-f]{32}", known) else keys.fresh()
    response.set_cookie(
        DEVICE_COOKIE, device, _COOKIE_SECONDS, path="/api", httponly=True, samesite="strict"
    )
    return device


Device = Annotated[str, Depends(_device)]
