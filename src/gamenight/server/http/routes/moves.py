"""Taking a step, which is nearly all that a busy server is asked for."""

from fastapi import FastAPI, Request, Response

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
    )


def act(table_id: str, body: Move, request: Request) -> Response:
    """Take a step. The reply comes once it is on disk."""
    table = request.app.state.tables.table(table_id)
    with table.seated(token_in(request.headers)) as seat:
        table.presence.note_poll(seat)
        return Response(table.act(seat, body.version, body.action), media_type="application/json")
