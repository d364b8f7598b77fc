"""Refusals that are not plain bad input (422), each with its HTTP status."""

from gamenight.core.errors import GamenightError


class Refusal(GamenightError):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def status_of(error: GamenightError) -> int:
    return error.status if isinstance(error, Refusal) else 422
