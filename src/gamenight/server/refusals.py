"""Refusals that are not plain bad input (422), each with its HTTP status."""

from collections.abc import Container

from starlette.responses import JSONResponse

from gamenight.core.errors import GamenightError

TOKEN_HEADER = "Gamenight-Token"  # leaves `Authorization` to a proxy's password


class Refusal(GamenightError):
    def __init__(self, status: int, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after


def status_of(error: GamenightError) -> int:
    return error.status if isinstance(error, Refusal) else 422


def reply_to(error: GamenightError, request_headers: Container[str] = ()) -> JSONResponse:
    reply = JSONResponse({"detail": str(error)}, status_of(error))
    if reply.status_code == 401:
        reply.headers["WWW-Authenticate"] = "Bearer"
        if TOKEN_HEADER in request_headers:
            reply.status_code = 403  # at a 401, a browser forgets the proxy's password
    if isinstance(error, Refusal) and error.retry_after:
        reply.headers["Retry-After"] = str(error.retry_after)
    return reply
