"""The lines of table talk: making one, reading a record's, and wording one."""

from collections.abc import Sequence
from typing import Final

from gamenight.core.definition.game import Game
from gamenight.core.definition.phrasebook import KINDS, Phrasebook
from gamenight.core.engine.memory import Say
from gamenight.core.errors import GamenightError, listed, quote, require
from gamenight.core.jsontypes import Json
from gamenight.core.players.names import is_plain, visible, within

_KEPT: Final = (
    *("kind", "seat", "name", "text", "claim", "point", "phrase", "to", "reply_to"),
    *("turn", "events", "time"),
)
_ANSWERING: Final = ("claim", "promise", "answer")
_VERBS: Final = {
    "claim": "claims",
    "question": "asks",
    "request": "asks",
    "promise": "promises",
    "offer": "offers",
    "accusation": "accuses",
}


def kept(line: Json) -> Json:
    """What a record holds of a line. The phrasebook gives the rest."""
    return {key: line[key] for key in _KEPT if key in line}


def phrase(kind: str, entry: Json) -> Json:
    """A phrasebook's entry as a line of talk."""
    keys = ("claim", "point", "phrase", "topic", "about", "answers")
    shown = {key: entry[key] for key in keys if entry.get(key) or key == "about"}
    return {"kind": kind, "text": entry["label"], **shown}


def is_answer(line: Json) -> bool:
    return "reply_to" in line and line["kind"] in _ANSWERING


def composed(book: Phrasebook, said: Sequence[Json], players: int, seat: int, say: Say) -> Json:
    """The line that a seat adds to what was `said`, if it makes sense there."""
    text, to, reply_to = say
    entry = book.line(str(text))
    what, kind = quote(text), entry["kind"]
    require(
        to is None or to in range(players),
        f"There is no seat {quote(to)} to speak to; seats run from 0 to {players - 1}.",
    )
    require(to != seat, "A seat cannot speak to itself.")
    require(
        reply_to is None or reply_to in range(len(said)),
        f"There is no line {quote(reply_to)} to reply to.",
    )
    if entry.get("cites"):
        if kind != "retraction" and to is None and reply_to is not None:
            to = said[reply_to]["seat"]
            require(to != seat, "A seat cannot accuse itself.")
        require(kind == "retraction" or to is not None, f"{what} needs a seat to say it to.")
        reply_to = _cited(entry, said, seat if kind == "retraction" else to, reply_to)
        to = said[reply_to].get("to") if kind == "retraction" else to
    elif reply_to is not None:
        asker = _asker(text, said[reply_to], seat)
        require(to in (None, asker), f"An answer goes to the seat that asked, which is {asker}.")
        to = asker
    else:
        require(kind != "answer", f"{what} is an answer, so it needs a line to reply to.")
        require(to is not None or not entry.get("addressed"), f"{what} needs a seat to say it to.")
    aimed = {"to": to, "reply_to": reply_to}
    return _worded(entry, {key: int(it) for key, it in aimed.items() if it is not None})


def _asker(text: str, asked: Json, seat: int) -> int:
    what = quote(asked["text"])
    require(asked.get("answers"), f"{what} calls for no answer.")
    require(seat != asked["seat"], "A seat cannot answer itself.")
    require(asked.get("to", seat) == seat, f"{what} was said to another seat.")
    require(
        text in asked["answers"],
        f"{quote(text)} does not answer {what}. Choose from: {listed(asked['answers'])}.",
    )
    return int(asked["seat"])


def _cited(entry: Json, said: Sequence[Json], author: int | None, number: int | None) -> int:
    """That line if it fits, or else the author's latest that does."""
    kind, topic = entry["cites"], entry["topic"]
    for n in reversed(range(len(said))) if number is None else [number]:
        if (said[n]["seat"], said[n]["kind"]) == (author, kind) and topic in ("", said[n]["topic"]):
            return n
    wanted = f"{kind} on {topic}" if topic else kind
    whose = "by the speaker" if entry["kind"] == "retraction" else "by the accused"
    lack = "there is none" if number is None else f"line {number} is not one"
    raise GamenightError(f"{quote(entry['phrase'])} refers to a {wanted} {whose}, and {lack}.")


def _worded(entry: Json, line: Json) -> Json:
    worded = line | phrase(entry["kind"], entry)
    if entry["kind"] == "promise" and "reply_to" in line:
        worded["text"] = f"Yes, {worded['text']}"
    return worded


def read_lines(game: Game, stored: list[Json], events: int) -> list[Json]:
    """Checks a record's talk, which anyone may have written, and fills in its phrases."""
    book = game.phrasebook() if stored else Phrasebook()
    lines: list[Json] = []
    for number, line in enumerate(stored, 1):
        where = f"Line {number} of the talk"
        require(line["seat"] < game.players, f"{where} is by a seat that is not at the table.")
        require(is_plain(line["name"] + line["text"]), f"{where} has a control character.")
        if line["events"] > events:  # the goes were cut short, to play on from earlier
            break
        earliest = lines[-1]["events"] if lines else 0
        require(earliest <= line["events"], f"{where} is out of its place.")
        read = line | {"name": visible(line["name"]), "text": visible(line["text"])}
        if (kind := line["kind"]) == "point":
            read |= phrase(kind, book.point(line.get(kind, "")))
        if kind == "claim" or kind in KINDS:
            text = book.claim(line.get(kind, ""))[kind] if kind == "claim" else line.get("phrase")
            say = Say(text or "", line.get("to"), line.get("reply_to"))
            try:
                # Searching for what each line cites would make a long record slow to open.
                is_whole = "reply_to" in line or not book.line(say.phrase).get("cites")
                require(is_whole, "It lacks its reply_to.")
                read |= composed(book, lines, game.players, line["seat"], say)
            except GamenightError as error:
                raise GamenightError(f"{where} makes no sense. {error}") from None
        else:
            require(not {"phrase", "to", "reply_to"} & set(line), f"{where} is of the wrong kind.")
        lines.append(read)
    return lines


def sentence(line: Json, names: Sequence[str]) -> str:
    kind, name, text = line["kind"], line["name"], line["text"]
    if kind == "notice":
        return str(text)
    if kind in ("chat", "point"):
        return f'{name} says: "{text}"'
    verb = "answers" if is_answer(line) else _VERBS.get(kind, "says")
    if "to" in line:
        verb = f"{'tells' if verb in ('claims', 'says') else verb} {within(names[line['to']])}"
    return f'{name} {verb}: "{text}{"" if text.endswith(("?", "!")) else "."}"'
