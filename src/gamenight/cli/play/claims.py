"""Claims in the terminal: what has been said, what can be, and what typed words mean."""

from gamenight.cli.play import moves
from gamenight.core.errors import GamenightError, did_you_mean, quote
from gamenight.core.match import Match
from gamenight.core.talk.lines import sentence


def meant(words: str, match: Match) -> str | None:
    """The claim that the words spell, or None if they are just a topic, or nothing."""
    topics = _topics(match)
    if not topics:
        raise GamenightError(f"{match.game.title} has nothing to claim.")
    if not words or moves.spelt_out(words, list(topics)):
        return None
    texts = [f"{topic} {answer}" for topic, answers in topics.items() for answer in answers]
    if text := moves.spelt_out(words, texts):
        return text
    near = did_you_mean(words, texts)
    raise GamenightError(f"There is no claim {quote(words)}.{near} Type claim to see the topics.")


def overview(words: str, match: Match) -> list[str]:
    """A topic's answers; or else the claims that stand, and the topics."""
    topics = _topics(match)
    if topic := moves.spelt_out(words, list(topics)):
        return [f"After claim {topic}, type one of: {', '.join(topics[topic])}."]
    standing = [
        f"Turn {it['turn']}. {sentence(it, match.names())}"
        for it in match.conversation.hearsay.lines()
    ]
    first, answers = next(iter(topics.items()))
    return [
        *(standing or ["Nobody has claimed anything yet."]),
        f"Topics: {', '.join(topics)}.",
        f"Type claim {first} to see its answers, and claim {first} {answers[0]} to say one.",
    ]


def _topics(match: Match) -> dict[str, list[str]]:
    topics: dict[str, list[str]] = {}
    for group in match.phrasebook.to_json()["groups"]:
        for it in group["claims"]:
            topics.setdefault(it["topic"], []).append(it["claim"].removeprefix(f"{it['topic']} "))
    return topics
