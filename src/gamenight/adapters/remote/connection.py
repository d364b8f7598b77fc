"""Requests and the socket of one seat, as docs/researchers/http-api.md has them."""

import json
import re
from collections.abc import Generator
from http.client import HTTPException
from typing import Any, Final
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from gamenight.core.errors import GamenightError
from gamenight.core.jsontypes import Json

_LINK: Final = re.compile(r"(https?://[^\s#?@]+)/(join|table)/([\w-]+)#([\w-]+)", re.ASCII)
_SECONDS: Final = 30
_LARGEST: Final = 2**26  # bytes in a message. The first has the whole log
_PASSING: Final = (429, 502, 503, 504)


class Unreachable(GamenightError):
    """The same may work later."""


class Refused(GamenightError):
    def __init__(self, status: int, detail: str) -> None:
        super().__init__(f"The server refused: {detail}")
        self.status = status


class Connection:
    """A lobby's invitation takes an open seat, and a seat's own link goes back to that one."""

    def __init__(self, link: str, name: str) -> None:
        if not (parts := _LINK.fullmatch(link.strip())):
            raise GamenightError(
                "Give a lobby's invitation or a seat's link, whole and in quotes, such as"
                ' "http://127.0.0.1:8000/join/ID#CODE".'
            )
        self._server, kind, table, secret = parts.groups()
        self._table = f"{self._server}/api/tables/{table}"
        self._token = secret if kind == "table" else ""
        if not self._token:
            self._token = self.request("/claims", {"invitation": secret, "name": name})["token"]
        self.seat_link = f"{self._server}/table/{table}#{self._token}"

    def request(self, route: str, body: Json | None = None) -> Any:
        """A POST if it has a body."""
        data = None if body is None else json.dumps(body).encode()
        request = Request(self._table + route, data, {"Content-Type": "application/json"})
        if self._token:
            request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        try:
            with urlopen(request, timeout=_SECONDS) as reply:
                return json.load(reply)
        except HTTPError as error:
            with error:
                raise self._refusal(error.code, error.read()) from None
        except (OSError, HTTPException, ValueError) as error:
            raise self._lost(error) from None

    def payloads(self, since: int) -> Generator[Json, None, None]:
        """As they come. It ends only by an error."""
        address = f"ws{self._table.removeprefix('http')}/socket"
        try:
            with connect(address, max_size=_LARGEST) as socket:
                socket.send(json.dumps({"token": self._token, "since": since}))
                while "detail" not in (message := json.loads(socket.recv())):
                    yield message
        except (OSError, WebSocketException, ValueError) as error:
            raise self._lost(error) from None
        raise Unreachable(message["detail"])

    def _refusal(self, status: int, body: bytes) -> GamenightError:
        try:
            detail = str(json.loads(body)["detail"])
        except (ValueError, LookupError, TypeError):  # a proxy's page
            detail = f"status {status}."
        return self._lost(detail) if status in _PASSING else Refused(status, detail)

    def _lost(self, cause: object) -> Unreachable:
        why = str(getattr(cause, "reason", None) or cause).rstrip(".")
        return Unreachable(f"Cannot reach the table at {self._server}: {why}.")
