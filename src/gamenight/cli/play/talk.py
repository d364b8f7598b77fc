"""Table talk in the terminal, but for claims: what can be said, and what typed words mean."""

from collections.abc import Sequence

from gamenight.cli.play import moves
from gamenight.core.engine.memory import Say
from gamenight.core.errors import GamenightError, did_you_mean, listed, quote
from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.core.talk.lines import sentence


def verbs(match: Match) -> list[str]:
    """The words that the game's lines begin with, such as ask and offer."""
    return list(dict.fromkeys(it["phrase"].split()[0] for it in _openers(match)))


def meant(verb: str, words: str, seat: int, match: Match) -> Say | None:
    """The line that `VERB [WHO] WORDS` spells, or None if there are no WORDS."""
    to, rest = _addressee(words, match)
    if not rest:
        return None
    phrases = [it for it in match.phrasebook.phrases() if it.split()[0] == verb]
    if not (phrase := moves.spelt_out(f"{verb} {rest}", phrases)):
        near = did_you_mean(f"{verb} {rest}", phrases)
        raise GamenightError(
            f"There is no line {quote(f'{verb} {rest}')}.{near} Type {verb} to see them."
        )
    if to is None and match.phrasebook.line(phrase)["addressed"]:
        others = [it for it in range(match.game.players) if it != seat]
        if len(others) != 1:
            raise GamenightError(f"Say to whom, as in: {verb} {_someone(seat, match)} {rest}")
        to = others[0]
    return Say(phrase, to)


def overview(verb: str, seat: int, match: Match) -> list[str]:
    """Lines that differ only in their last word share a row."""
    rows: dict[str, list[str]] = {}
    lines = [it for it in _openers(match) if it["phrase"].split()[0] == verb]
    for line in (it for it in lines if "blanks" not in it):
        start, _, last = line["phrase"].removeprefix(verb).strip().rpartition(" ")
        rows.setdefault(start, []).append(last)
    blanks = {name: words for it in lines for name, words in it.get("blanks", {}).items()}
    fillers = dict.fromkeys(", ".join(words) for words in blanks.values())
    first = lines[0]["phrase"].format_map({name: next(iter(it)) for name, it in blanks.items()})
    return [
        *(f"{f'{verb} {start}'.strip()}: {', '.join(ends)}" for start, ends in rows.items()),
        *(it["phrase"] for it in lines if "blanks" in it),
        *(f"In place of a word in braces: {it}" for it in fillers),
        f"To address one player, put their name or number second:"
        f" {first.replace(verb, f'{verb} {_someone(seat, match)}', 1)}",
    ]


def answer(words: str, seat: int, match: Match) -> Say | None:
    """An answer, by its number or its phrase, to the latest line that waits for one."""
    if not (waiting := match.conversation.waiting_for(seat, match.state.turn)):
        raise GamenightError("Nobody is waiting for your answer.")
    if not words:
        return None
    number, answers = waiting[-1], match.talk[waiting[-1]]["answers"]
    numbered = {str(place): it for place, it in enumerate(answers, 1)}
    if phrase := numbered.get(words) or moves.spelt_out(words, answers):
        return Say(phrase, reply_to=number)
    raise GamenightError(
        f"{quote(words)} is no answer to that. Type answer and a number from 1 to"
        f" {len(answers)}, or one of: {listed(answers)}."
    )


def reminders(seat: int, match: Match, given: set[object]) -> list[str]:
    """What waits for the seat's answer, and what it has agreed to. Each is `given` only once."""
    lines = []
    waiting = match.conversation.waiting_for(seat, match.state.turn)
    if waiting and (seat, waiting[-1]) not in given:
        given.add((seat, waiting[-1]))
        asked = match.talk[waiting[-1]]
        lines.append(f"{sentence(asked, match.names())} To reply, type answer and a number.")
        for place, phrase in enumerate(asked["answers"], 1):
            lines.append(f"answer {place}: {match.phrasebook.line(phrase)['label']}.")
    if deal := match.agreed(seat):
        if deal["steps"]:
            lines.append(f"{deal['text']} Type {', then '.join(deal['steps'])}.")
        elif (seat, deal["text"]) not in given:
            lines.append(deal["text"])
        given.add((seat, deal["text"]))
    return lines


def _openers(match: Match) -> Sequence[Json]:
    return [it for it in match.phrasebook.to_json()["lines"] if it["kind"] != "answer"]


def _addressee(words: str, match: Match) -> tuple[int | None, str]:
    """The seat that the words begin by naming, and the rest of them."""
    typed = words.lower().split()
    names = [(name.lower().split(), seat) for seat, name in enumerate(match.names())]
    names += [(name[1:], seat) for name, seat in names if name[0] == "the" and name[1:]]
    names += [([str(seat + 1)], seat) for seat in range(match.game.players)]
    for name, seat in sorted(names, key=lambda it: -len(it[0])):
        if typed[: len(name)] == name:
            return seat, " ".join(typed[len(name) :])
    return None, " ".join(typed)


def _someone(seat: int, match: Match) -> int:
    return (seat + 1) % match.game.players + 1
