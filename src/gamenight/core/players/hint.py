"""The move that a game's best bot would make in a seat's place, and why."""

from random import Random
from typing import Final

from gamenight.core.definition.bot import Bot, ask
from gamenight.core.definition.game import Game
from gamenight.core.engine.disclosure import is_look
from gamenight.core.engine.state import Perspective, State
from gamenight.core.jsontypes import Json
from gamenight.core.registry import bots_for

_EXPERT: Final = "expert"


def adviser(game: Game) -> str:
    return _EXPERT if _EXPERT in bots_for(game) else game.default_bot


def hint(kind: type[Bot], perspective: Perspective, names: list[str]) -> Json:
    """The `steps` of one move for an asked seat, each an `action` with its `label`, and `why`.

    Each step is chosen afresh, from a seed and a budget that the seat's knowledge fixes. So the
    hint repeats, and after its first step the next hint is the rest of it.
    """
    seat, narrator = perspective.seat, perspective.game.narrator()
    state = perspective.resample(Random(0))
    steps: list[Json] = []
    why, has_choice = "", False
    while True:
        bot, known = kind(Random(state.turn)), perspective.at(state.clone())
        legal = known.legal_actions()
        action = legal[0] if len(legal) == 1 else ask(bot, known)
        text = state.action_to_string(action)
        steps.append({"action": text, "label": narrator.label(text, known.view(), names)})
        if len(legal) > 1:
            why, has_choice = why or bot.explain(known, action), True
        if not _goes_on(state, action, seat):
            plain = "A bot would play this." if has_choice else "You have no other choice."
            return {"steps": steps, "why": why or plain}


def _goes_on(state: State, action: int, seat: int) -> bool:
    """Take the step. After a look, the rest would rest on what the resample has made up."""
    before = state.clone()
    state.apply_action(action, seat)
    if state.asked_seats() != [seat] or not state.game.is_half_made(state.view(seat)):
        return False
    return not is_look(before, seat, action)
