"""The web application, put together."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute

import gamenight
from gamenight.core.errors import GamenightError
from gamenight.core.jsontypes import Json
from gamenight.core.validation import first_fault
from gamenight.server import limits
from gamenight.server.http.guards import Guards
from gamenight.server.http.routes import (
    files,
    hosting,
    pages,
    play,
    records,
    review,
    rules,
    seats,
    sockets,
)
from gamenight.server.network.addresses import Addresses
from gamenight.server.network.owner import Owner
from gamenight.server.refusals import reply_to
from gamenight.server.table_registry import TableRegistry


class _App(FastAPI):
    def openapi(self) -> Json:
        from gamenight.server.http.openapi import complete

        for route in self.routes:
            if isinstance(route, APIRoute):
                route.operation_id = route.name
        return self.openapi_schema or complete(super().openapi())


def create_app(tables: TableRegistry, addresses: Addresses, owner: Owner) -> FastAPI:
    # The stock documentation pages load scripts from the internet, so they are off.
    app = _App(
        title="gamenight",
        version=gamenight.__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        # Nothing of a request is reported anywhere, and it saves asking each time.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.tables = tables
    app.state.addresses = addresses
    app.state.owner = owner
    app.state.new_tables = limits.Throttle(limits.NEW_TABLES, "new tables")
    app.state.seat_requests = limits.Throttle(limits.SEAT_REQUESTS, "requests for a seat")
    # Not include_router, which builds each route again and has every request matched twice.
    for module in (play, seats, records, review, rules, sockets, hosting, pages, files):
        app.router.routes += module.router.routes

    @app.get("/api/health")
    def health() -> Json:
        """200 while the server answers and can read its games."""
        tables.store.has("")
        return {"status": "ok", "version": gamenight.__version__, "in_memory": tables.in_memory()}

    files.mount(app)
    app.add_middleware(
        Guards, addresses=addresses, owner=owner, note_play=tables.bots.workers.note_play
    )

    @app.exception_handler(GamenightError)
    async def refused(request: Request, error: GamenightError) -> JSONResponse:
        return reply_to(error, request.headers)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        fault = error.errors()[0]
        if fault["type"] == "json_invalid" or isinstance(fault["input"], bytes):
            detail = "The body must be JSON, sent with Content-Type: application/json."
        else:
            detail = first_fault([fault])
        return JSONResponse({"detail": detail}, 422)

    return app
