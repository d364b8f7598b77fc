"""A seat's moves, and what a typed line means by them."""

import re
from collections.abc import Sequence

from gamenight.core.engine.state import State
from gamenight.core.errors import IllegalAction, listed, quote


def legal_texts(state: State, seat: int) -> list[str]:
    return [state.action_to_string(action) for action in state.legal_actions(seat)]


def spelt_out(line: str, texts: Sequence[str]) -> str | None:
    """The move that the line is in full, whatever its case and spacing."""
    found = [text for text in texts if _squeeze(text) == _squeeze(line)]
    return found[0] if len(found) == 1 else None


def meant(line: str, state: State, seat: int) -> str:
    """The text of the move that a line stands for. It may not be legal: the rules say why not."""
    texts = legal_texts(state, seat)
    if number := _number(line):
        # Always a place in the menu, even where a move ends in a number.
        for place, text in enumerate(texts, 1):
            if number.lstrip("0") == str(place):
                return text
        raise IllegalAction(
            f"There is no move number {quote(number)}. Choose from 1 to {len(texts)}."
        )
    # First the legal moves; then the rest with the same verbs, whose refusals explain the rule.
    verbs = {text.partition(" ")[0] for text in texts}
    game = state.game
    akin = [t for t in game.actions.texts[: game.actions.decisions] if t.partition(" ")[0] in verbs]
    for pool in (texts, akin):
        if whole := spelt_out(line, pool):
            return whole
        found = [text for text in pool if _squeeze(text.partition(" ")[2]) == _squeeze(line)]
        if len(found) == 1:
            return found[0]
        if found and pool is texts:
            raise IllegalAction(f"{quote(line)} fits several moves. Type one of: {listed(found)}.")
    return spelt_out(line, [game.actions.texts[it] for it in state.refusals(seat)]) or line


def _number(line: str) -> str:
    digits = line.rstrip(").")
    return digits if digits.isascii() and digits.isdigit() else ""


def _squeeze(text: str) -> str:
    """Without case, spaces, or the hyphens that stand for spaces between words."""
    return re.sub(r"\s|(?<=[a-z])-(?=[a-z])", "", text.lower())
