"""The odds of a move or an attack, from what a seat knows.

Each figure counts outcomes with the same functions that the rules apply to the real roll.
"""

from collections import Counter
from itertools import combinations

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.effects.combat import Melee, Shoot
from gamenight.games.nemesis.effects.exploration import Slime
from gamenight.games.nemesis.effects.gadgets import Stab, ThrowGrenade
from gamenight.games.nemesis.effects.hazards import GetSlimed
from gamenight.games.nemesis.effects.movement import (
    Cover,
    Crawl,
    Move,
    MoveCarefully,
    Sneak,
    Spacewalk,
)
from gamenight.games.nemesis.effects.triggers import When
from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.effect import Effect, Plan, TokenEffect
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import Exploration, Room
from gamenight.games.nemesis.engine.piles import Pile, plus
from gamenight.games.nemesis.engine.rules import noise
from gamenight.games.nemesis.engine.rules.attacks import hits
from gamenight.games.nemesis.engine.rules.combat import BARE_HANDS, drives_off, injuries_dealt
from gamenight.games.nemesis.engine.rules.encounters import surprises, token_outcomes
from gamenight.games.nemesis.engine.rules.entering import is_deserted
from gamenight.games.nemesis.engine.rules.face_down import tile_pool, token_pool
from gamenight.games.nemesis.engine.rules.hazards import minds_slime, wounding_rooms
from gamenight.games.nemesis.engine.rules.injuries import DIES, RETREATS, cards_to_check, verdict
from gamenight.games.nemesis.engine.rules.intruders import free_miniature, idle, movable
from gamenight.games.nemesis.engine.rules.wounds import MOST_SERIOUS
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.triggers import adjust
from gamenight.games.nemesis.views.declaration import Declaration
from gamenight.games.nemesis.views.view import Viewer


def _share(outcomes: list[bool]) -> float:
    return sum(outcomes) / len(outcomes) if outcomes else 0.0


def _known(viewer: Viewer, pieces: list[int], seen: list[int]) -> list[int]:
    return [piece if viewer.saw(mask) else NONE for piece, mask in zip(pieces, seen, strict=True)]


def _unseen_attacks(s: GameState) -> Pile:
    """What the next attack cards could be. Only the intruder player knows those underneath."""
    deck = s.attack_deck
    return plus(deck.bag, *[card for card, _ in deck.under]) or deck.discards


def _slimes(room: Room) -> bool:
    return any(isinstance(it, When) and isinstance(it.effect, GetSlimed) for it in room.triggers)


def of_entering(s: GameState, seat: int, room: int, cards_left: int) -> Json:
    """Of an `encounter` and of `danger`; `surprise` is the share of encounters with one.

    `wounds` is there only for a room that is known to wound.
    """
    viewer, slimed = Viewer(s, seat), s.crew[seat].slimed
    tiles, tokens = _known(viewer, s.tiles, s.tiles_seen), _known(viewer, s.tokens, s.tokens_seen)
    possible = [tiles[room]] if tiles[room] != NONE else tile_pool(s, room, tiles)
    slimy = 1.0 if slimed else _share([_slimes(s.rules.rooms[tile]) for tile in possible])
    effects: list[Exploration | None] = [None]
    if s.has_token(room):
        pool = (tokens[room],) if tokens[room] != NONE else token_pool(s, tokens)
        effects = [s.rules.explorations[token][0] for token in pool]
    encounter = danger = 0.0
    for effect, count in Counter(effects).items():
        rolls = (effect is None or effect.rolls) and is_deserted(s, room, seat)
        does, share = effect.effect if effect else TokenEffect(), count / len(effects)
        for wet, weight in ((True, slimy), (isinstance(does, Slime), 1 - slimy)):
            wet = wet and minds_slime(s, seat)
            heard = [
                noise.outcome(s, room, s.operand[it], wet) for it in s.rules.noise_die if rolls
            ]
            dangerous = does.brings_danger(wet) or _share([it == noise.DANGER for it in heard])
            encounter += weight * share * _share([it == noise.ENCOUNTER for it in heard])
            danger += weight * share * dangerous
    odds = {"encounter": encounter, "surprise": _of_surprise(s, seat, cards_left), "danger": danger}
    return odds | {"wounds": 1.0} if wounding_rooms(s, seat) >> room & 1 else odds


def _of_surprise(s: GameState, seat: int, cards: int) -> float:
    outcomes, surprising = token_outcomes(s), 0
    for action, count in Counter(outcomes).items():
        kind, number = s.rules.tokens[s.operand[action]]
        if kind != s.rules.blank and s.rules.kinds[kind].drawn is None:
            appears = _can_appear(s, adjust(s, moments.KIND_MET, kind, seat))
            surprising += count * (appears and surprises(s, number, cards))
    return surprising / len(outcomes)


def _can_appear(s: GameState, kind: int) -> bool:
    recalled = kind == s.rules.common_kind and any(s.rules.kind_of[it] == kind for it in idle(s))
    if recalled or free_miniature(s, kind) != NONE:
        return True
    stand_in = s.rules.kinds[kind].stand_in
    return bool(stand_in) and _can_appear(s, s.rules.kind_ids[stand_in])


def of_being_hit(s: GameState, intruder: int) -> float:
    kind = s.rules.kind_of[intruder]
    if s.rules.kinds[kind].attack is not None:
        return 1.0
    return _share([hits(s, card, kind) for card in _unseen_attacks(s)])


def of_attacking(s: GameState, weapon: int, target: int, extra: int = 0) -> Json:
    """For one roll, before any reroll: that it `injures`, `kills`, or makes it `retreats`."""
    dealt = [injuries_dealt(s, weapon, target, s.operand[it], extra) for it in s.rules.combat_die]
    if drives_off(s, weapon):
        return {"retreats": _share([count > 0 for count in dealt])}
    return _of_injuring(s, target, dealt)


def _of_injuring(s: GameState, target: int, dealt: list[int]) -> Json:
    """`dealt` has the injuries of each outcome, all equally likely."""
    odds = {"injures": _share([count > 0 for count in dealt])}
    if target != s.rules.egg_target:
        pool, count = _unseen_attacks(s), cards_to_check(s, target)
        draws = list(combinations(pool, count))
        if len(pool) < count:  # the deck runs out between the two cards
            draws = [(*pool, card) for card in s.attack_deck.discards]
        results = [
            verdict(s, target, cards, s.injuries[target] + it) if it else NONE
            for it in dealt
            for cards in draws
        ]
        odds["kills"] = _share([result == DIES for result in results])
        odds["retreats"] = _share([result == RETREATS for result in results])
    return odds


def of_plan(
    s: GameState, seat: int, act: int, plan: Plan, owed: int, sequel: Effect | None = None
) -> Json | None:
    """None unless it is an attack, or a move with a risk. `owed` cards have yet to go."""
    declaration, character = Declaration(s, seat, act, plan, sequel), s.crew[seat]
    effect, targets = declaration.effect, declaration.targets
    if isinstance(effect, Melee):
        odds = of_attacking(s, BARE_HANDS, s.operand[targets[0]])
        frail = character.serious_wounds() == MOST_SERIOUS
        backfires = {"fatal" if frail else "backfires": 1 - odds["injures"]}
        return odds | backfires if s.notation.has_verb(targets[0], "intruder") else odds
    if isinstance(effect, Shoot):
        weapon = s.operand[targets[0]]
        return of_attacking(s, weapon, s.operand[targets[1]], effect.extra(s, weapon))
    if isinstance(effect, ThrowGrenade) and s.notation.has_verb(targets[0], "intruder"):
        return _of_injuring(s, s.operand[targets[0]], [effect.injuries])
    if isinstance(effect, Stab) and targets:
        return _of_injuring(s, s.operand[targets[0]], effect.dealt(s, s.operand[targets[0]]))
    if isinstance(effect, MoveCarefully | Sneak):
        quiet = {"encounter": 0.0, "surprise": 0.0, "danger": 0.0, "wounds": 1.0, "hit_by": {}}
        return quiet if wounding_rooms(s, seat) >> s.operand[targets[0]] & 1 else None
    if isinstance(effect, Cover) and (
        targets[1] == s.notation.player[seat] or s.notation.has_verb(targets[1], "with-player")
    ):
        targets = targets[2:]
    elif not (
        effect.rolls_noise() if isinstance(effect, Move | Crawl) else isinstance(effect, Spacewalk)
    ):
        return None
    left = len(character.hand) - owed
    if isinstance(effect, Spacewalk):
        left = len(character.contamination_in_hand())
    attackers = movable(s, s.intruders_in(character.room)) if type(effect) is Move else []
    hit = {s.names.intruders[intruder]: of_being_hit(s, intruder) for intruder in attackers}
    return of_entering(s, seat, s.operand[targets[0]], left) | {"hit_by": hit}
