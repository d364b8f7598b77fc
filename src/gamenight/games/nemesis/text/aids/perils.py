"""Warnings of plainly fatal choices, so that nobody dies by a slip.

A choice is tried on a copy, as far as the first roll, so that the rules themselves say what kills.
"""

from random import Random
from typing import Final

from gamenight.games.nemesis.effects.contamination import EndHandScan
from gamenight.games.nemesis.effects.leaving import Board, FallAsleep
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE, place_title
from gamenight.games.nemesis.engine.rules.actions import Consent, Interrupt, Pay
from gamenight.games.nemesis.engine.rules.attacks import Defend
from gamenight.games.nemesis.engine.rules.cards import DiscardAny
from gamenight.games.nemesis.engine.rules.contamination import Scan
from gamenight.games.nemesis.engine.rules.entering import Enter
from gamenight.games.nemesis.engine.rules.hazards import minds_fire, wounding_rooms
from gamenight.games.nemesis.engine.rules.objectives import course, would_wake
from gamenight.games.nemesis.engine.rules.passing import Pass
from gamenight.games.nemesis.engine.rules.turn import actions_allowed
from gamenight.games.nemesis.engine.rules.wounds import MOST_SERIOUS, DrawWound, SeriousWound
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.views.resample import redeal_extra_decks
from gamenight.games.nemesis.views.view import Viewer

_JUMP: Final = "Time runs out when this turn ends, and the jump kills everyone who is still awake."
_COUNTDOWN: Final = "The self-destruct goes off when this turn ends, and kills everyone aboard."
_WOUNDED: Final = "You have three serious wounds, so {} will kill you."
_DEATHS: Final = {
    "attack": "This attack will kill you.",
    "fire": _WOUNDED.format("ending your round in the fire"),
    "bleeding": _WOUNDED.format("bleeding as you pass"),
    "blast": _WOUNDED.format("the blast"),
    "surgery": _WOUNDED.format("the surgery"),
    "airlock": "The airlock is about to vent this room, and kill everyone in it.",
    "jump": _JUMP,
}
_WRECKS: Final = {
    ids.BURNT: "No fire marker is left: one more fire destroys the ship.",
    ids.BROKEN: "No malfunction marker is left: one more destroys the ship.",
    ids.SELF_DESTRUCTED: _COUNTDOWN,
}


def _is_far_gone(s: GameState, seat: int) -> bool:
    """Whether an infected card would kill."""
    affliction = s.rules.species.affliction
    return affliction.after_scan(affliction.stage(s, seat)) == NONE


def _could_die_of_shock(s: GameState, seat: int) -> bool:
    affliction = s.rules.species.affliction
    return any(stage == NONE for _, stage, _ in affliction.shocks(affliction.stage(s, seat)))


def is_at_risk(s: GameState, seat: int) -> bool:
    """A quick test, which spares most prompts the trials."""
    character = s.crew[seat]
    return character.is_awake() and (
        character.serious_wounds() == MOST_SERIOUS
        or _is_far_gone(s, seat)
        or _could_die_of_shock(s, seat)
        or isinstance(s.stack[-1], Defend)
        or 1 in (s.time, s.self_destruct)
        or s.airlock == character.room
        or s.fire.bit_count() == s.rules.fire
        or s.malfunctions.bit_count() == s.rules.malfunction
        or (s.tile(character.room) == s.rules.start_tile and s.time <= s.rules.hibernation)
    )


def warning(s: GameState, seat: int, steps: tuple[int, ...]) -> str:
    """Why these steps would be the end of the character, or nothing."""
    after = _tried(s, seat, steps)
    character = after.crew[seat]
    if character.status == ids.DEAD:
        own = {it.name: it.warning for it in s.rules.catalog.causes}[character.death]
        if own and _turns_up_a_secret(s, after, seat):
            return ""
        return own or _DEATHS.get(character.death) or _WRECKS.get(after.fate, "")
    if not character.is_awake():
        return ""
    mine = [step for step in after.stack if getattr(step, "seat", NONE) == seat]
    if any(isinstance(step, FallAsleep) for step in mine):
        return _of_sleeping(s, seat)
    if any(isinstance(step, EndHandScan) for step in mine) and _is_far_gone(s, seat):
        return s.rules.species.affliction.warning()
    frail = character.serious_wounds() == MOST_SERIOUS
    # A blast hurts intruders first, and the trial stops at their cards.
    causes = [step.cause for step in mine if isinstance(step, SeriousWound)]
    if frail and causes:
        return _DEATHS.get(causes[0], "")
    room = next((step.room for step in mine if isinstance(step, Enter)), character.room)
    passes = not s.crew[seat].passed and (
        character.passed or after.turn > s.turn or any(isinstance(it, Pass) for it in mine)
    )
    if passes and 1 in (s.time, s.self_destruct):
        return _COUNTDOWN if s.self_destruct else _JUMP
    if passes and s.airlock == room and character.is_about():
        return _DEATHS["airlock"]
    spent = (
        after.go == seat and after.actions_taken >= actions_allowed(after) and not after.tireless
    )
    stays = character.is_about() and not any(isinstance(step, Board) for step in mine)
    if (spent or passes) and stays and frail and after.is_burning(room) and minds_fire(after, seat):
        return _DEATHS["fire"]
    exposed = room != s.crew[seat].room or (passes and stays)
    if frail and exposed and wounding_rooms(s, seat) >> room & 1:
        return _WOUNDED.format("the shot that awaits you there")
    return ""


def _tried(s: GameState, seat: int, steps: tuple[int, ...]) -> GameState:
    """A copy in which the steps are taken and paid for, and nobody stands in their way."""
    after = s.clone()
    viewer = Viewer(s, seat)
    # What only others have seen is face down again, so the trial stops there and tells nothing.
    for room in s.ship.rooms:
        if s.has_token(room):
            after.tiles[room] = s.tiles[room] if viewer.saw(s.tiles_seen[room]) else NONE
            after.tokens[room] = s.tokens[room] if viewer.saw(s.tokens_seen[room]) else NONE
    if s.rules.catalog.secrets:  # these cannot lose their faces, so they get others
        redeal_extra_decks(after, viewer, Random(0))
    for action in steps:
        after.apply_action(action, seat)
    while after.stack and after.crew[seat].is_awake():
        step = after.stack[-1]
        if isinstance(step, Interrupt):
            after.apply_action(s.notation.decline)
        elif isinstance(step, Consent):
            after.apply_action(s.notation.accept)
        elif isinstance(step, DiscardAny):
            after.apply_action(s.notation.done)
        elif isinstance(step, Pay | DrawWound) or _is_harmless_scan(after):
            after.apply_action(after.legal_actions()[0])
        else:
            break
    return after


def _turns_up_a_secret(s: GameState, after: GameState, seat: int) -> bool:
    """The trial had only a guess at that card, so what came of it is not certain."""
    viewer = Viewer(s, seat)
    return any(
        viewer.saw(it.seen.get(after, holder)) and not viewer.saw(it.seen.get(s, holder))
        for it in s.rules.catalog.secrets
        for holder in it.holders(s)
    )


def _is_harmless_scan(s: GameState) -> bool:
    """Surgery's, whose wound comes whatever the cards are."""
    return isinstance(s.stack[-1], Scan) and not isinstance(s.stack[-2], EndHandScan)


def _of_sleeping(s: GameState, seat: int) -> str:
    viewer = Viewer(s, seat)
    if s.self_destruct:
        return "The self-destruct is running, and it kills sleepers too."
    known = [it for it, seen in zip(s.engines, s.engines_seen, strict=True) if viewer.saw(seen)]
    if known.count(ids.DAMAGED) > 1:
        return "Two engines are damaged: unless one is repaired, the jump destroys the ship."
    if not viewer.saw(s.coordinates_seen) or would_wake(s, seat):
        return ""
    place = place_title(course(s))
    return f"Hibernating fixes the course, which leads to {place}. You would never wake."
