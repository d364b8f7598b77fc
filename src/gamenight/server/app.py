"""The web application, put together."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from gamenight.core.errors import GamenightError
from gamenight.core.schema import first_fault
from gamenight.server import pages, routes, sockets
from gamenight.server.guards import Guards
from gamenight.server.hall import Hall
from gamenight.server.refusals import status_of


def create_app(hall: Hall, host: str = "127.0.0.1") -> FastAPI:
    # The stock documentation pages load scripts from the internet, so they are off.
    app = FastAPI(title="gamenight", openapi_url=None)
    app.state.hall = hall
    app.include_router(routes.router)
    app.include_router(sockets.router)
    pages.mount(app)
    app.add_middleware(Guards, host=host)

    @app.exception_handler(GamenightError)
    async def refused(_: Request, error: GamenightError) -> JSONResponse:
        status = status_of(error)
        headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
        return JSONResponse({"detail": str(error)}, status, headers)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        fault = error.errors()[0]
        if fault["type"] == "json_invalid" or isinstance(fault["input"], bytes):
            detail = "The body must be JSON, sent with Content-Type: application/json."
        else:
            detail = first_fault([fault])
        return JSONResponse({"detail": detail}, 422)

    return app
