"""What the review needs to know of Nemesis."""

from gamenight.games.nemesis.reviewer.judging import NemesisReviewer as REVIEWER  # noqa: N814

__all__ = ["REVIEWER"]
