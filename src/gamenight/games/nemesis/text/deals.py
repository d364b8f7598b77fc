"""From a deal that was talked over to the steps of the real trade (8.5)."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from gamenight.core.engine.memory import Line
from gamenight.core.engine.state import Perspective
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.text.naming import Naming

_TURNS: Final = 3  # for which a deal is kept in mind, with the one in which it was made


class _Deal(NamedTuple):
    """The titles of what each side gives, since two decks may share one. Either may be empty."""

    partner: int
    mine: str
    theirs: str


def agreed(known: Perspective, turn: int, naming: Naming) -> Json | None:
    """Of the deals that the seat can still make, the latest that it can get on with now."""
    if not (deals := list(_open_deals(known, turn, naming))):
        return None
    view = known.view()
    legal = [known.action_to_string(it) for it in known.legal_actions()]
    found = [_next_steps(it, view, legal, naming) for it in deals if _stands(it, view, naming)]
    return max(filter(None, found), key=lambda it: bool(it["steps"]), default=None)


def _open_deals(known: Perspective, turn: int, naming: Naming) -> Iterator[_Deal]:
    """The latest first. A later word on the same line, or a trade between the two, ends one."""
    talk, me = known.talk(), known.seat
    settled: set[int | None] = set()
    for line in reversed(talk):
        if line.turn <= turn - _TURNS:
            return
        if line.to is None or me not in (line.seat, line.to):
            continue
        partner = line.to if line.seat == me else line.seat
        is_current = settled.isdisjoint({line.n, line.reply_to} - {None})
        if is_current and (gifts := _gifts(line, talk)):
            trades = (it.data for it in known.events()[line.after :] if it.kind == "deal")
            if all({it["seat"], it["other"]} != {me, partner} for it in trades):
                mine, theirs = (gifts.get(seat) for seat in (me, partner))
                yield _Deal(partner, *(naming.title(it) if it else "" for it in (mine, theirs)))
        if line.kind in ("answer", "promise", "retraction"):
            settled.add(line.reply_to)


def _gifts(line: Line, talk: Sequence[Line]) -> dict[int, str | None]:
    """By seat, the item that the line has it hand over."""
    if line.kind == "promise" and "item" in line.about:
        return {line.seat: line.about["item"]}
    if line.phrase == "accept" and line.reply_to is not None:
        offer = talk[line.reply_to]
        return {offer.seat: offer.about["give"], line.seat: offer.about.get("take")}
    return {}


def _stands(deal: _Deal, view: Json, naming: Naming) -> bool:
    me, partner = view["crew"][view["seat"]], view["crew"][deal.partner]
    owned = ["", *map(naming.title, [*me["held"], *me["inventory"]])]
    return me["status"] == partner["status"] == "awake" and deal.mine in owned


def _next_steps(deal: _Deal, view: Json, legal: list[str], naming: Naming) -> Json | None:
    seat, traders, name = view["seat"], view["traders"], naming.players[deal.partner]
    terms = {
        (True, True): f"your {deal.mine} for their {deal.theirs}",
        (True, False): f"you give your {deal.mine}",
        (False, True): f"you get their {deal.theirs}",
    }[bool(deal.mine), bool(deal.theirs)]

    def found(steps: list[str], note: str = "") -> Json:
        text = f"Agreed with {name}: {terms}. {note}".strip()
        return {"with": deal.partner, "text": text, "steps": steps}

    if not traders:
        if view["crew"][seat]["room"] != view["crew"][deal.partner]["room"]:
            return found([], "Meet in one room to trade.")
        return found(["trade"] if "trade" in legal else [])
    if sorted(traders) != sorted([seat, deal.partner]) or not legal:
        return None
    side = traders.index(seat)
    mine, theirs = ([naming.title(it) for it in view["offers"][at]] for at in (side, 1 - side))
    they_have_offered = side == 1 or view["step"] == "confirm"
    if they_have_offered and deal.theirs not in ["", *theirs]:
        return found([], "But they have not put it up.")
    if view["step"] == "confirm":
        return found(["accept"])
    gifts = [it for it in legal if it.startswith("give ") and naming.title(it[5:]) == deal.mine]
    return found([*gifts[: deal.mine not in mine], "done"])
