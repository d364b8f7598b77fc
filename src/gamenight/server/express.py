"""A short way to a table for well-formed moves, which are nearly all of a busy server's requests.

The framework's routing and dependencies cost about as much as the rules do. Any other request,
and so every malformed move, goes on to its route.
"""

import re
from contextlib import suppress

from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from gamenight.core.errors import GamenightError
from gamenight.server.hall import Hall
from gamenight.server.refusals import reply_to
from gamenight.server.routes.play import act
from gamenight.server.schema import Move
from gamenight.server.visitors import token_in

_MOVES = re.compile("/api/tables/([^/]+)/actions")


class Express:
    """Stands behind `Guards`, which leaves the body in the scope."""

    def __init__(self, app: ASGIApp, hall: Hall) -> None:
        self._app = app
        self._hall = hall

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and _MOVES.fullmatch(scope["path"])
        if not path or (move := _move(scope)) is None:
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        try:
            token = token_in(headers)
            reply = await run_in_threadpool(act, move, self._hall.table(path[1]), token)
        except GamenightError as error:
            reply = reply_to(error, headers)
        await reply(scope, receive, send)


def _move(scope: Scope) -> Move | None:
    if Headers(scope=scope).get("content-type") == "application/json":
        with suppress(ValidationError):
            return Move.model_validate_json(scope["body"])
    return None
