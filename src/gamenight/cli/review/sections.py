"""A review in words, the same for the terminal and for the page."""

from math import ceil
from typing import Final

from gamenight.core.engine.narrator import counted
from gamenight.core.jsontypes import Json
from gamenight.core.players.names import within
from gamenight.core.review.starts import describe

Item = tuple[str, str]  # a lead, which may be empty, and the rest
_ROWS: Final = 16  # of the table of chances
_MISTAKES: Final = 3  # shown for each seat
_VERDICTS: Final = {"lie": "A lie.", "wrong": "False.", "unknown": "", "withdrawn": ""}


def opening(review: Json) -> list[str]:
    return [review["result"], *[describe(it) for it in [review["origin"]] if it]]


def table(review: Json) -> list[list[str]]:
    """The chances as some of the turns began. The first row has the headings."""
    first, *points, last = review["points"]
    turns = list({it["turn"]: it for it in reversed(points) if it["turn"]}.values())[::-1]
    shown = turns[:: ceil(len(turns) / _ROWS) or 1]
    rows = [("Start", first), *[(f"Turn {it['turn']}", it) for it in shown], ("End", last)]
    heads = lines(review, review["names"])
    return [["", *heads], *[[at, *map(percent, it["chances"][: len(heads)])] for at, it in rows]]


def lines(review: Json, names: list[str]) -> list[str]:
    """Whose chances are shown, by seat. A team has only one."""
    return ["The team"] if review["team"] else names


def sections(review: Json, names: list[str]) -> dict[str, list[Item]]:
    """By heading. `names` are as they are written in sentences."""
    if review["child"]:
        moment = review["best_moment"]
        return {"The best moment": [(f"Turn {moment['turn']}.", moment["text"])]} if moment else {}
    seats = review["seats"]
    sides = seats[:1] if review["team"] else seats
    found = {
        "Turning points": [_turning_point(review, it, names) for it in review["turning_points"]],
        "Choices": [it for seat in seats for it in _choices(review, seat, names)],
        "Luck and play": [("", it["text"]) for it in sides] + [("", _luck_note(seats))],
        "Who lied": _liars(review["talk"], names) + list(map(_line, review["talk"])),
        "Epilogue": [("", it["epilogue"]) for it in seats if it["epilogue"]],
    }
    return {heading: items for heading, items in found.items() if items}


def percent(chance: float) -> str:
    """Only what is certain is 0% or 100%."""
    return f"{max(0.01, min(0.99, chance)) if 0 < chance < 1 else chance:.0%}"


def _turning_point(review: Json, point: Json, names: list[str]) -> Item:
    cause = "luck" if point["by"] is None else f"{within(names[point['by']])}'s choice"
    way = "rose" if point["after"] > point["before"] else "fell"
    swing = f"{way} from {percent(point['before'])} to {percent(point['after'])}"
    whose = "The team" if review["team"] else names[point["seat"]]
    when = f"Turn {point['turn']}" if point["turn"] else "The set-up"
    return f"{when}, {cause}.", f"{point['text']} {whose}'s chance {swing}."


def _choices(review: Json, seat: Json, names: list[str]) -> list[Item]:
    if not seat["judged"]:
        return []
    name, count = names[seat["seat"]], seat["mistakes"]
    found = counted(count, "mistake") if count else "no mistake"
    tally = f"{found} in {counted(seat['judged'], 'choice')}"
    items = [(f"{name}:", tally + (f". The {_MISTAKES} worst:" if count > _MISTAKES else "."))]
    for it in [it for it in review["mistakes"] if it["seat"] == seat["seat"]][:_MISTAKES]:
        lead = f"Turn {it['turn']}, about {_points(it['loss'])} lost:"
        items.append(("", f"{lead} {it['text']} {it['why']}".strip()))
    return items


def _points(chance: float) -> str:
    return counted(max(1, round(100 * chance)), "point")


def _luck_note(seats: list[Json]) -> str:
    error = _points(max(it["error"] for it in seats))
    whose = "everyone's choices" if seats[1:] else "your choices"
    return f"Play is {whose}, and whatever the chances misjudged. The split may be out by {error}."


def _liars(talk: list[Json], names: list[str]) -> list[Item]:
    sentences = []
    for seat, name in enumerate(names):
        verdicts = [it["verdict"] for it in talk if it["seat"] == seat]
        lies, false, broken = map(verdicts.count, ("lie", "wrong", "broken"))
        wrongs = [f"told {counted(lies, 'lie')}"] * bool(lies)
        wrongs += [f"made {counted(false, 'false claim')}"] * bool(false)
        wrongs += [f"broke {counted(broken, 'promise')}"] * bool(broken)
        sentences += [f"{name} {' and '.join(wrongs)}."] * bool(wrongs)
    return [(" ".join(sentences) or "Nobody lied or broke a promise.", "")] * bool(talk)


def _line(line: Json) -> Item:
    verdict = _VERDICTS.get(line["verdict"], f"{line['verdict'].capitalize()}.")
    parts = [line["said"], verdict, line["truth"], line["knew"]]
    return f"Turn {line['turn']}.", " ".join(filter(None, parts))
