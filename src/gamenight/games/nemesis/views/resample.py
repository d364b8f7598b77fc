"""Dealing afresh all that a seat has not seen.

Each pool is sorted before it is shuffled, and its size and contents follow from what the seat
knows, so the result cannot depend on the real secrets.
"""

from collections.abc import Sequence
from random import Random
from typing import Final

from gamenight.core.engine.events import Event
from gamenight.games.nemesis.effects.contamination import ScanHand
from gamenight.games.nemesis.effects.trade import sides_made
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import Pile, Placed, minus, plus
from gamenight.games.nemesis.engine.rules.actions import (
    Consent,
    Declare,
    Pay,
    effect_of,
    open_plans,
)
from gamenight.games.nemesis.engine.rules.belongings import is_hidden
from gamenight.games.nemesis.engine.rules.face_down import tile_pool, token_pool
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.zones import Deck, new_deck
from gamenight.games.nemesis.views.history import known_items
from gamenight.games.nemesis.views.view import Viewer

_TRIES: Final = 200  # deals that keep to what the seat remembers
_Place = tuple[list[int], int]  # a pile, and an index in it


def redeal(s: GameState, seat: int, rng: Random, events: Sequence[Event] = ()) -> None:
    """Items stay with those whom `events` show to have them."""
    viewer = Viewer(s, seat)
    if viewer.over:
        return
    if viewer.misses_declaration():
        s.stack.pop()
        s.declared = ()
    strangers = [other for other in range(s.rules.players) if not viewer.shares(other)]
    _face_down_pieces(s, viewer, rng)
    redeal_extra_decks(s, viewer, rng)
    _objectives(s, viewer, strangers, rng)
    _deck(s.event_deck, viewer, list(s.event_deck.bag), rng)
    _deck(s.attack_deck, viewer, list(s.attack_deck.bag), rng)
    for other in strangers:
        if other != s.go:
            _hand(s, other, rng)
    remembers = bool(events) and any(s.crew[it].inventory or s.crew[it].lost for it in strangers)
    known, tries = known_items(s, events) if remembers else {}, 0
    # Whoever is declaring or paying must be able to go on. The real state shows that some deal can.
    while True:
        tries += 1
        # In a state that the seat has only imagined, what it remembers may rule every deal out.
        _items(s, viewer, strangers, known if tries <= _TRIES else {}, rng)
        if s.go in strangers:
            _hand(s, s.go, rng)
        if s.intruder_player in strangers:
            _intruder_hand(s, rng)
        if s.go not in strangers or _can_go_on(s):
            break
    for side, trader in enumerate(s.traders):
        if side <= sides_made(s) and not viewer.sees_offer(side):
            s.offers[side] = tuple(it for it in s.crew[trader].belongings() if rng.random() < 0.5)


def _shuffled(pool: list[int], rng: Random) -> list[int]:
    """Random.shuffle, draw for draw. That is most of a resample's cost, and cannot be compiled."""
    pool.sort()
    draw = rng.getrandbits
    for last in range(len(pool) - 1, 0, -1):
        width = (last + 1).bit_length()
        while (other := draw(width)) > last:
            pass
        pool[last], pool[other] = pool[other], pool[last]
    return pool


def _piled(pieces: list[int]) -> Pile:
    return tuple(sorted(pieces))


def _is_declaring(s: GameState) -> bool:
    """Whether the declared card or item is still where it was."""
    return isinstance(s.stack[-1], Declare | Consent)


def _has_declared_a_scan(s: GameState) -> bool:
    """2.8: Rest, or the scan of the Canteen or Shower, shows that there is something to scan."""
    if not s.declared:
        return False
    return isinstance(effect_of(s, s.declared[0]), ScanHand) or s.notation.accept in s.declared


def _can_go_on(s: GameState) -> bool:
    step = s.stack[-1]
    if _has_declared_a_scan(s) and not s.crew[s.go].contamination_in_hand():
        return False
    if isinstance(step, Pay):
        return len(s.crew[s.go].action_cards()) >= step.owed
    return not _is_declaring(s) or bool(open_plans(s))


def _face_down_pieces(s: GameState, viewer: Viewer, rng: Random) -> None:
    tiles = [it for it in s.ship.rooms if s.tiles[it] != NONE and not viewer.saw(s.tiles_seen[it])]
    tokens = [
        it for it in s.ship.rooms if s.tokens[it] != NONE and not viewer.saw(s.tokens_seen[it])
    ]
    for room in tiles:
        s.tiles[room] = NONE
    for room in tokens:
        s.tokens[room] = NONE
    for room in tiles:
        s.tiles[room] = rng.choice(tile_pool(s, room, s.tiles))
    for room in tokens:
        s.tokens[room] = rng.choice(token_pool(s, s.tokens))
    for engine in range(ids.ENGINES):
        if s.engines[engine] != NONE and not viewer.saw(s.engines_seen[engine]):
            s.engines[engine] = rng.randrange(len(ids.CONDITIONS))
    if s.coordinates != NONE and not viewer.saw(s.coordinates_seen):
        s.coordinates = rng.randrange(len(ids.COORDINATES))


def redeal_extra_decks(s: GameState, viewer: Viewer, rng: Random) -> None:
    for deck in s.rules.catalog.decks:
        unseen = [
            (it, seat)
            for it in deck.secrets
            for seat in it.holders(s)
            if it.get(s, seat) != NONE and not viewer.saw(it.seen.get(s, seat))
        ]
        for secret, seat in unseen:
            secret.set(s, NONE, seat)
        for secret, seat in unseen:
            secret.set(s, rng.choice(deck.left(s)), seat)


def _objectives(s: GameState, viewer: Viewer, strangers: list[int], rng: Random) -> None:
    if s.rules.coop:
        return
    seen = [
        (owner, card, sure) for looker, owner, card, sure in s.glimpses if viewer.shares(looker)
    ]
    known = [card for _, card, _ in seen]
    known += [card for at, it in enumerate(s.crew) if at not in strangers for card in it.objectives]
    pools = [
        _shuffled([it for it in deck if it not in known], rng) for deck in s.rules.objective_decks
    ]
    for other in strangers:
        character = s.crew[other]
        cards = sorted({card for owner, card, _ in seen if owner == other})
        decks = s.rules.dealt_from[other][: len(character.objectives)]
        for card in cards:
            decks.remove(next(it for it in decks if card in s.rules.objective_decks[it]))
        character.objectives = plus((), *cards, *[pools[deck].pop() for deck in decks])
        if character.kept != NONE:
            sure = [card for owner, card, sure in seen if owner == other and sure]
            character.kept = rng.choice(sure or list(character.objectives))
    glimpses = []
    for looker, owner, card, certain in s.glimpses:
        character = s.crew[owner]
        possible = character.live_objectives() if certain else character.objectives
        glimpses.append(
            (looker, owner, card if viewer.shares(looker) else rng.choice(possible), certain)
        )
    s.glimpses = tuple(glimpses)


def _hand(s: GameState, seat: int, rng: Random) -> None:
    character = s.crew[seat]
    shown: list[int] = []
    if seat == s.go and s.declared:
        shown = s.notation.named(s.declared, "card")
        if s.notation.has_verb(s.declared[0], "play") and _is_declaring(s):
            shown.append(s.operand[s.declared[0]])
    pool = _shuffled(list(minus(character.hand + character.deck, *shown)), rng)
    count = len(character.hand) - len(shown)
    character.hand, character.deck = _piled(shown + pool[:count]), _piled(pool[count:])


def _intruder_hand(s: GameState, rng: Random) -> None:
    shown = s.notation.named(s.declared[:1], "intrude")
    pool = _shuffled(list(minus(s.intruder_hand + s.intruder_deck.bag, *shown)), rng)
    count = len(s.intruder_hand) - len(shown)
    s.intruder_hand, s.intruder_deck.bag = _piled(shown + pool[:count]), _piled(pool[count:])


def _unseen(deck: Deck, viewer: Viewer) -> list[int]:
    """Its cards outside the bag whose faces the viewer does not know."""
    placed = [card for card, seen in deck.top + deck.under if not viewer.saw(seen)]
    return [*placed, *deck.drawn] if deck.drawn and not viewer.shares(viewer.s.go) else placed


def _deck(deck: Deck, viewer: Viewer, pool: list[int], rng: Random) -> None:
    _refill(deck, viewer, _shuffled(pool + _unseen(deck, viewer), rng))


def _refill(deck: Deck, viewer: Viewer, pool: list[int]) -> None:
    if deck.top or deck.under:
        deck.top, deck.under = _dealt(deck.top, viewer, pool), _dealt(deck.under, viewer, pool)
    if deck.drawn and not viewer.shares(viewer.s.go):
        deck.drawn = _piled([pool.pop() for _ in deck.drawn])
    deck.bag = _piled(pool)


def _dealt(placed: tuple[Placed, ...], viewer: Viewer, pool: list[int]) -> tuple[Placed, ...]:
    return tuple([(card if viewer.saw(seen) else pool.pop(), seen) for card, seen in placed])


def _items_on_show(s: GameState, viewer: Viewer, seat: int) -> list[int]:
    """Those of an inventory that have been declared, or offered to the viewer."""
    shown: list[int] = []
    if seat == s.go and s.declared:
        shown = s.notation.named(s.declared, "item")
        act = s.declared[0]
        if s.notation.has_verb(act, "use") and (
            _is_declaring(s) or not s.rules.items[s.operand[act]].once
        ):
            shown.append(s.operand[act])
    if seat in s.traders and viewer.sees_offer(s.traders.index(seat)):
        shown += s.offers[s.traders.index(seat)]
    return [item for item in shown if is_hidden(s, item)]


def _beyond(items: list[int], shown: list[int]) -> list[int]:
    rest = items.copy()
    for item in shown:
        if item in rest:
            rest.remove(item)
    return rest


def _pin(item: int, own: list[list[int]], places: list[_Place], pool: list[int]) -> list[_Place]:
    """Deals it from the pool into one of those piles, if it can. Gives the places left."""
    for number, (pile, at) in enumerate(places):
        if item in pool and any(pile is it for it in own):
            pool.remove(item)
            pile[at] = item
            return places[:number] + places[number + 1 :]
    return places


def _items(
    s: GameState, viewer: Viewer, strangers: list[int], known: dict[int, list[int]], rng: Random
) -> None:
    """Each unseen item, carried or lost, is replaced by a light one of its colour."""
    cards = s.rules.items
    piles: list[list[int]] = []  # for each stranger: the unseen part of its inventory, and its lost
    shown = [_items_on_show(s, viewer, other) for other in strangers]
    for at, other in enumerate(strangers):
        piles.append(list(minus(s.crew[other].inventory, *shown[at])))
        piles.append(list(s.crew[other].lost))
    for colour in (ids.RED, ids.YELLOW, ids.GREEN, ids.CRAFTED):
        places = [
            (pile, at)
            for pile in piles
            for at, item in enumerate(pile)
            if cards[item].deck == colour and not cards[item].public
        ]
        if colour == ids.CRAFTED and not places:
            break
        deck = s.item_decks[colour] if colour != ids.CRAFTED else new_deck(())
        pool = [pile[at] for pile, at in places] + list(deck.bag) + _unseen(deck, viewer)
        light = [item for item in pool if not cards[item].heavy]
        for number, other in enumerate(strangers if known else []):
            own = piles[2 * number : 2 * number + 2]
            for item in _beyond(known.get(other, []), shown[number]):
                places = _pin(item, own, places, light)
        _shuffled(light, rng)
        for pile, at in places:
            pile[at] = light.pop()
        _refill(deck, viewer, _shuffled(light + [item for item in pool if cards[item].heavy], rng))
    for at, other in enumerate(strangers):
        s.crew[other].inventory = _piled(shown[at] + piles[2 * at])
        s.crew[other].lost = _piled(piles[2 * at + 1])
