"""The log, the buttons and the picture. They are given only what a seat may know."""

from collections.abc import Sequence
from typing import Any

from gamenight.kit import Event, Narrator


class Words(Narrator):
    def how_to_play(self) -> list[str]:
        return [
            "Everyone rolls their dice in secret.",
            "A bid of 2 × 5 says that at least two of all the dice show a 5."
            " The first bid is of one die or two.",
            "In turn, raise the bid to a higher face, or to one more die of any face."
            " Or call it a lie.",
            "After a call, all show their dice. Whoever was wrong loses one, and bids first in"
            " the next round. The last player with dice wins.",
        ]

    def sentence(self, event: Event, names: Sequence[str]) -> str:
        it, name = event.data, names[event.data["seat"]]
        if event.kind == "roll":
            return f"{name} rolls {drawn(it['cup'])}."
        if event.kind == "bid":
            return f"{name} bids {it['count']} × {it['face']}."
        if event.kind == "call":
            shown = [f"{names[n]} shows {drawn(cup)}." for n, cup in enumerate(it["cups"]) if cup]
            return " ".join([f"{name} calls it a lie!", *shown])
        lost = "a die" if it["left"] else "their last die"
        return f"That makes {it['found']} × {it['face']}, so {name} loses {lost}."

    def prompt(self, view: dict[str, Any], names: Sequence[str]) -> str:
        asked = "raise or call" if view["bids"] else "open the bidding"
        return f"{names[view['asked'][0]]}, {asked}."

    def label(self, action: str, view: dict[str, Any], names: Sequence[str]) -> str:
        return "Call it a lie" if action == "call" else action.capitalize().replace("x", " × ")

    def picture(self, view: dict[str, Any], names: Sequence[str]) -> str:
        width, lines = max(map(len, names)), []
        for seat, left in enumerate(view["dice"]):
            cup = view["cup"] if seat == view["seat"] and view["cup"] else ["?"] * left
            lines.append(f"{names[seat]:<{width}}  {drawn(cup) if left else 'out'}")
        if view["bids"]:
            seat, count, face = view["bids"][-1]
            lines += ["", f"{names[seat]} bid {count} × {face}."]
        return "\n".join(lines)


def drawn(dice: Sequence[object]) -> str:
    return " ".join(f"[{it}]" for it in dice)
