"""Taking a step, which is nearly all that a busy server is asked for."""

from collections.abc import Callable, Coroutine
from contextlib import suppress

from fastapi import FastAPI, Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool

from gamenight.server.http.auth import token_in
from gamenight.server.http.schema import Move


def mount(app: FastAPI) -> None:
    """On the application itself, since an included router is searched twice."""
    app.router.add_api_route(
        "/api/tables/{table_id}/actions",
        act,
        methods=["POST"],
        tags=["play"],
        openapi_extra={"security": [{"seat": []}]},
        route_class_override=_MoveRoute,
    )


def act(table_id: str, body: Move, request: Request) -> Response:
    """Take a step. The reply comes once it is on disk."""
    table = request.app.state.tables.table(table_id)
    with table.seated(token_in(request.headers)) as seat:
        table.presence.note_poll(seat)
        return Response(table.act(seat, body.version, body.action), media_type="application/json")


class _MoveRoute(APIRoute):
    """FastAPI's way of filling in parameters is slow, so it is left only the faulty moves."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[None, None, Response]]:
        usual = super().get_route_handler()

        async def handle(request: Request) -> Response:
            if (move := _well_formed(request)) is None:
                return await usual(request)
            return await run_in_threadpool(act, request.path_params["table_id"], move, request)

        return handle


def _well_formed(request: Request) -> Move | None:
    if request.headers.get("content-type") == "application/json":
        with suppress(ValidationError):
            return Move.model_validate_json(request.scope["body"])
    return None
