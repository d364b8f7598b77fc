"""How each seat of a finished match lied, doubted and kept its word."""

from collections import Counter
from typing import Final

from gamenight.core.match import Match
from gamenight.core.review.history import History
from gamenight.core.review.reviewer import reviewer_of

__all__ = ["scores"]

COUNTS: Final = (
    *("wins", "claims", "lies", "lies_caught", "lies_heard", "lies_challenged"),
    *("truths_heard", "truths_challenged", "promises_kept", "promises_broken"),
)


def scores(match: Match) -> list[dict[str, int]]:
    """Counts by seat. What was true is judged as in the review."""
    judged = reviewer_of(History(match.history())).talk()
    counts = [Counter(wins=round(it)) for it in match.state.returns()]
    accusations = [it for it in match.talk if it["kind"] == "accusation"]
    for line in judged:
        own, verdict = counts[line["seat"]], line["verdict"]
        if line["kind"] == "promise":
            own[f"promises_{verdict}"] += 1
        elif verdict in ("lie", "true", "wrong"):
            doubters = {it["seat"] for it in accusations if it.get("reply_to") == line["line"]}
            is_lie = verdict == "lie"
            own.update(claims=1, lies=is_lie, lies_caught=is_lie and bool(doubters))
            sort = {"lie": "lies", "true": "truths"}.get(verdict, "guesses")
            for seat in set(range(len(counts))) - {line["seat"]}:
                counts[seat][f"{sort}_heard"] += 1
                counts[seat][f"{sort}_challenged"] += seat in doubters
    return [{name: int(it[name]) for name in COUNTS} for it in counts]
