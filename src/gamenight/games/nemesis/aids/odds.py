"""The odds of a move or an attack, from what a seat knows.

Each figure counts outcomes with the same functions that the rules apply to the real roll.
"""

from collections import Counter
from itertools import combinations

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.deeds import Deed
from gamenight.games.nemesis.knowledge.view import Eyes
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules import noise
from gamenight.games.nemesis.rules.attacks import hits
from gamenight.games.nemesis.rules.base import Plan
from gamenight.games.nemesis.rules.combat import BARE_HANDS, EGGS, Melee, Shoot, injuries_dealt
from gamenight.games.nemesis.rules.encounters import read_token, surprises, token_urn
from gamenight.games.nemesis.rules.entering import (
    allows_roll,
    brings_danger,
    is_deserted,
    read_exploration,
)
from gamenight.games.nemesis.rules.face_down import tile_pool, token_pool
from gamenight.games.nemesis.rules.gadgets import GRENADE_INJURIES, ThrowGrenade
from gamenight.games.nemesis.rules.injuries import DIES, RETREATS, cards_to_check, verdict
from gamenight.games.nemesis.rules.intruders import free_miniature, idle
from gamenight.games.nemesis.rules.movement import Cover, Crawl, Move, Sneak, Spacewalk
from gamenight.games.nemesis.rules.wounds import MOST_SERIOUS
from gamenight.games.nemesis.zones import Pile, plus


def _share(outcomes: list[bool]) -> float:
    return sum(outcomes) / len(outcomes) if outcomes else 0.0


def _known(eyes: Eyes, pieces: list[int], seen: list[int]) -> list[int]:
    return [piece if eyes.saw(mask) else NONE for piece, mask in zip(pieces, seen, strict=True)]


def _unseen_attacks(s: Pieces) -> Pile:
    """What the next attack cards could be. Only the intruder player knows those underneath."""
    deck = s.attack_deck
    return plus(deck.bag, *[card for card, _ in deck.under]) or deck.discards


def of_entering(s: Pieces, seat: int, room: int, cards_left: int) -> Json:
    """Of an `encounter` and of `danger`; `surprise` is the share of encounters with one."""
    eyes, slimed = Eyes(s, seat), s.crew[seat].slimed
    tiles, tokens = _known(eyes, s.tiles, s.tiles_seen), _known(eyes, s.tokens, s.tokens_seen)
    possible = [tiles[room]] if tiles[room] != NONE else tile_pool(s, room, tiles)
    slimy = 1.0 if slimed else _share([tile == n.SLIME_ROOM for tile in possible])
    effects = [""]
    if not s.is_explored(room):
        pool = (tokens[room],) if tokens[room] != NONE else token_pool(s, tokens)
        effects = [read_exploration(token)[0] for token in pool]
    encounter = danger = 0.0
    for effect, count in Counter(effects).items():
        rolls, share = allows_roll(effect) and is_deserted(s, room, seat), count / len(effects)
        for wet, weight in ((True, slimy), (effect == "slime", 1 - slimy)):
            heard = [noise.outcome(s, room, it - w.NOISE, wet) for it in s.box.noise_die if rolls]
            dangerous = brings_danger(effect, wet) or _share([it == noise.DANGER for it in heard])
            encounter += weight * share * _share([it == noise.ENCOUNTER for it in heard])
            danger += weight * share * dangerous
    return {"encounter": encounter, "surprise": _of_surprise(s, cards_left), "danger": danger}


def _of_surprise(s: Pieces, cards: int) -> float:
    urn, surprising = token_urn(s), 0
    for action, count in Counter(urn).items():
        kind, number = read_token(action)
        if kind != n.BLANK and surprises(s, number, cards) and _can_appear(s, kind):
            surprising += count
    return surprising / len(urn)


def _can_appear(s: Pieces, kind: int) -> bool:
    recalled = kind == n.ADULT and any(n.KIND_OF[it] == n.ADULT for it in idle(s))
    return recalled or free_miniature(s, kind) != NONE


def of_being_hit(s: Pieces, intruder: int) -> float:
    kind = n.KIND_OF[intruder]
    return 1.0 if kind == n.LARVA else _share([hits(s, card, kind) for card in _unseen_attacks(s)])


def of_attacking(s: Pieces, weapon: int, target: int, extra: int = 0) -> Json:
    """For one roll, before any reroll: that it `injures`, `kills`, or makes it `retreats`."""
    dealt = [injuries_dealt(s, weapon, target, it - w.COMBAT, extra) for it in s.box.combat_die]
    return _of_injuring(s, target, dealt)


def _of_injuring(s: Pieces, target: int, dealt: list[int]) -> Json:
    """`dealt` has the injuries of each outcome, all equally likely."""
    odds = {"injures": _share([count > 0 for count in dealt])}
    if target != EGGS:
        pool, count = _unseen_attacks(s), cards_to_check(target)
        draws = list(combinations(pool, count))
        if len(pool) < count:  # the deck runs out between the two cards
            draws = [(*pool, card) for card in s.attack_deck.discards]
        results = [
            verdict(s, cards, s.injuries[target] + it) if it else NONE
            for it in dealt
            for cards in draws
        ]
        odds["kills"] = _share([result == DIES for result in results])
        odds["retreats"] = _share([result == RETREATS for result in results])
    return odds


def of_plan(s: Pieces, seat: int, act: int, plan: Plan, owed: int) -> Json | None:
    """None unless it is an attack, or a move that may roll noise. `owed` cards have yet to go."""
    deed, character = Deed(s, seat, act, plan), s.crew[seat]
    effect, targets = deed.effect, deed.targets
    if isinstance(effect, Melee):
        odds = of_attacking(s, BARE_HANDS, targets[0] - w.INTRUDER)
        frail = character.serious_wounds() == MOST_SERIOUS
        backfires = {"fatal" if frail else "backfires": 1 - odds["injures"]}
        return odds | backfires if w.is_intruder(targets[0]) else odds
    if isinstance(effect, Shoot):
        weapon = targets[0] - w.ITEM
        return of_attacking(s, weapon, targets[1] - w.INTRUDER, effect.extra(s, weapon))
    if isinstance(effect, ThrowGrenade) and w.is_intruder(targets[0]):
        return _of_injuring(s, targets[0] - w.INTRUDER, [GRENADE_INJURIES])
    if isinstance(effect, Cover) and (targets[1] == w.PLAYER + seat or targets[1] >= w.TOGETHER):
        targets = targets[2:]
    elif not isinstance(effect, Move | Crawl | Spacewalk) or isinstance(effect, Sneak):
        return None
    left = len(character.hand) - owed
    if isinstance(effect, Spacewalk):
        left = len(character.contamination_in_hand())
    attackers = s.intruders_in(character.room) if type(effect) is Move else []
    hit = {n.INTRUDERS[intruder]: of_being_hit(s, intruder) for intruder in attackers}
    return of_entering(s, seat, targets[0] - w.ROOM, left) | {"hit_by": hit}
