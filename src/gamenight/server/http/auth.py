"""Who is asking: the table that a request names, its token, its browser, and its way here."""

import hashlib
import re
from typing import Annotated

from fastapi import Depends, Header, Request, Response
from fastapi.security import HTTPBearer
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection

from gamenight.core.jsontypes import Json
from gamenight.server import keys
from gamenight.server.http.guards import host_name
from gamenight.server.network.addresses import Addresses
from gamenight.server.refusals import TOKEN_HEADER, Refusal
from gamenight.server.table_registry import TableRegistry
from gamenight.server.tables.table import Table

DEVICE_COOKIE = "gamenight_device"
DEVICE_HEADER = "Gamenight-Device"  # the same key, from a page whose cookies are blocked
_PASSWORD_SCHEMES = ("basic", "digest", "negotiate", "ntlm")
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it

# All of these are async and touch no disk, so that a request goes to a thread only once.


async def _tables(connection: HTTPConnection) -> TableRegistry:
    tables: TableRegistry = connection.app.state.tables
    return tables


TheTables = Annotated[TableRegistry, Depends(_tables)]


async def _table(table_id: str, connection: HTTPConnection) -> Table:
    return (await _tables(connection)).table(table_id)


TheTable = Annotated[Table, Depends(_table)]


def token_in(headers: Headers) -> str | None:
    if (token := headers.get(TOKEN_HEADER)) is not None:
        return token
    scheme, _, token = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip()
    if scheme and scheme.lower() not in _PASSWORD_SCHEMES:
        raise Refusal(401, "Send a seat's token as `Authorization: Bearer TOKEN`.")
    return None


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        return token_in(request.headers)


Token = Annotated[str | None, Depends(_Bearer(scheme_name="seat"))]


async def _digest(
    request: Request,
    idempotency_key: Annotated[str | None, Header(min_length=16, max_length=200)] = None,
) -> str | None:
    """The same for a request and its repeat, and for no other."""
    if idempotency_key is None:
        return None
    named = f"{idempotency_key} {request.url.path} {token_in(request.headers)} ".encode()
    return hashlib.sha256(named + request.scope["body"]).hexdigest()


_Digest = Annotated[str | None, Depends(_digest)]


async def _key(digest: _Digest) -> str | None:
    """Half of the digest, since this is stored, and the other half may be a device's key."""
    return digest and digest[:32]


Key = Annotated[str | None, Depends(_key)]


def device_in(connection: HTTPConnection) -> str | None:
    offered = connection.cookies.get(DEVICE_COOKIE), connection.headers.get(DEVICE_HEADER)
    return next((it for it in offered if it and re.fullmatch("[0-9a-f]{32}", it)), None)


async def _device(request: Request, response: Response, digest: _Digest) -> str:
    # A first reply that is lost takes its cookie with it, so the repeat must derive the same one.
    device = device_in(request) or (digest[32:] if digest else keys.fresh())
    has_cookie = device == request.cookies.get(DEVICE_COOKIE)
    response.headers[DEVICE_HEADER] = "in cookie" if has_cookie else "no cookie"
    response.set_cookie(
        DEVICE_COOKIE,
        device,
        COOKIE_SECONDS,
        path="/api",
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return device


Device = Annotated[str, Depends(_device)]


class Links:
    """Links that work on another device, if any address of the server does."""

    def __init__(self, request: Request) -> None:
        addresses: Addresses = request.app.state.addresses
        self.shared = addresses.shared_url()
        local = host_name(request.headers) in ("localhost", "127.0.0.1", "::1", "0.0.0.0")
        if not addresses.public_url and not local:
            self.shared = str(request.base_url)
        self._base = self.shared or str(request.base_url)

    def table(self, table_id: str) -> str:
        return f"{self._base}table/{table_id}"

    def seat(self, table_id: str, token: str) -> Json:
        # In the fragment, the token reaches no log and no referrer.
        return {"token": token, "url": f"{self.table(table_id)}#{token}"}

    def table_and_seats(self, table: Table, device: str) -> Json:
        """The reply to the device that has made a table."""
        seats = [token and self.seat(table.id, token) for token in table.tokens_of(device)]
        return {"id": table.id, "url": self.table(table.id), "seats": seats}

    def invitation(self, table_id: str, code: str) -> str:
        return f"{self._base}join/{table_id}#{code}"


async def _links(request: Request) -> Links:
    return Links(request)


TheLinks = Annotated[Links, Depends(_links)]


async def _count_new_table(request: Request) -> None:
    if request.scope["throttled"]:
        request.app.state.new_tables.spend(request.scope["guest"])


async def _count_seat_request(request: Request) -> None:
    if request.scope["throttled"]:
        request.app.state.seat_requests.spend(request.scope["guest"])


async def _is_owner(request: Request) -> bool:
    return request.scope["guest"] is None


MAKES_A_TABLE = [Depends(_count_new_table)]
ASKS_FOR_A_SEAT = [Depends(_count_seat_request)]
IsOwner = Annotated[bool, Depends(_is_owner)]
