"""Refusals that are not plain bad input (422), each with its HTTP status."""

from starlette.responses import JSONResponse

from gamenight.core.errors import GamenightError


class Refusal(GamenightError):
    def __init__(self, status: int, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after


def status_of(error: GamenightError) -> int:
    return error.status if isinstance(error, Refusal) else 422


def reply_to(error: GamenightError) -> JSONResponse:
    reply = JSONResponse({"detail": str(error)}, status_of(error))
    if reply.status_code == 401:
        reply.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, Refusal) and error.retry_after:
        reply.headers["Retry-After"] = str(error.retry_after)
    return reply
