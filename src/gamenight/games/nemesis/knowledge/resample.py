"""Dealing afresh all that a seat has not seen.

Each pool is sorted before it is shuffled, and its size and contents follow from what the seat
knows, so the result cannot depend on the real secrets.
"""

from random import Random

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.knowledge.view import Eyes
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.actions import Consent, Declare, Pay, open_plans
from gamenight.games.nemesis.rules.face_down import tile_pool, token_pool
from gamenight.games.nemesis.rules.trade import is_hidden, sides_made
from gamenight.games.nemesis.zones import Deck, Pile, Placed, minus, plus


def redeal(s: Pieces, seat: int, rng: Random) -> None:
    eyes = Eyes(s, seat)
    if eyes.over:
        return
    if eyes.misses_declaration():
        s.stack.pop()
        s.declared = ()
    strangers = [other for other in range(s.box.players) if not eyes.shares(other)]
    _face_down_pieces(s, eyes, rng)
    _objectives(s, eyes, strangers, rng)
    _deck(s.event_deck, eyes, list(s.event_deck.bag), rng)
    _deck(s.attack_deck, eyes, list(s.attack_deck.bag), rng)
    for other in strangers:
        if other != s.go:
            _hand(s, other, rng)
    # Whoever is declaring or paying must be able to go on. The real state shows that some deal can.
    while True:
        _items(s, eyes, strangers, rng)
        if s.go in strangers:
            _hand(s, s.go, rng)
        if s.intruder_player in strangers:
            _intruder_hand(s, rng)
        if s.go not in strangers or _can_go_on(s):
            break
    for side, trader in enumerate(s.traders):
        if side <= sides_made(s) and not eyes.sees_offer(side):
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


def _is_declaring(s: Pieces) -> bool:
    """Whether the declared card or item is still where it was."""
    return isinstance(s.stack[-1], Declare | Consent)


def _has_declared_a_scan(s: Pieces) -> bool:
    """2.8: Rest, or the scan of the Canteen or Shower, shows that there is something to scan."""
    return w.PLAY + n.CARDS.index("rest") in s.declared or w.ACCEPT in s.declared


def _can_go_on(s: Pieces) -> bool:
    step = s.stack[-1]
    if _has_declared_a_scan(s) and not s.crew[s.go].contamination_in_hand():
        return False
    if isinstance(step, Pay):
        return len(s.crew[s.go].action_cards()) >= step.ints[1]
    return not _is_declaring(s) or bool(open_plans(s))


def _face_down_pieces(s: Pieces, eyes: Eyes, rng: Random) -> None:
    tiles = [it for it in s.ship.rooms if s.tiles[it] != NONE and not eyes.saw(s.tiles_seen[it])]
    tokens = [it for it in s.ship.rooms if s.tokens[it] != NONE and not eyes.saw(s.tokens_seen[it])]
    for room in tiles:
        s.tiles[room] = NONE
    for room in tokens:
        s.tokens[room] = NONE
    for room in tiles:
        s.tiles[room] = rng.choice(tile_pool(s, room, s.tiles))
    for room in tokens:
        s.tokens[room] = rng.choice(token_pool(s, s.tokens))
    for engine in range(n.ENGINES):
        if s.engines[engine] != NONE and not eyes.saw(s.engines_seen[engine]):
            s.engines[engine] = rng.randrange(len(n.CONDITIONS))
    if s.coordinates != NONE and not eyes.saw(s.coordinates_seen):
        s.coordinates = rng.randrange(len(n.COORDINATES))


def _objectives(s: Pieces, eyes: Eyes, strangers: list[int], rng: Random) -> None:
    if s.box.coop:
        return
    seen = [(owner, card, sure) for viewer, owner, card, sure in s.glimpses if eyes.shares(viewer)]
    known = [card for _, card, _ in seen]
    known += [card for at, it in enumerate(s.crew) if at not in strangers for card in it.objectives]
    pools = [
        _shuffled([it for it in deck if it not in known], rng) for deck in s.box.objective_decks
    ]
    for other in strangers:
        character = s.crew[other]
        cards = sorted({card for owner, card, _ in seen if owner == other})
        decks = s.box.dealt_from[other][: len(character.objectives)]
        for card in cards:
            decks.remove(s.box.objectives[card].deck)
        character.objectives = plus((), *cards, *[pools[deck].pop() for deck in decks])
        if character.kept != NONE:
            sure = [card for owner, card, sure in seen if owner == other and sure]
            character.kept = rng.choice(sure or list(character.objectives))
    glimpses = []
    for viewer, owner, card, certain in s.glimpses:
        character = s.crew[owner]
        possible = character.live_objectives() if certain else character.objectives
        glimpses.append(
            (viewer, owner, card if eyes.shares(viewer) else rng.choice(possible), certain)
        )
    s.glimpses = tuple(glimpses)


def _hand(s: Pieces, seat: int, rng: Random) -> None:
    character = s.crew[seat]
    shown: list[int] = []
    if seat == s.go and s.declared:
        shown = [target - w.CARD for target in s.declared if w.is_card(target)]
        if w.is_card_play(s.declared[0]) and _is_declaring(s):
            shown.append(s.declared[0] - w.PLAY)
    pool = _shuffled(list(minus(character.hand + character.deck, *shown)), rng)
    count = len(character.hand) - len(shown)
    character.hand, character.deck = _piled(shown + pool[:count]), _piled(pool[count:])


def _intruder_hand(s: Pieces, rng: Random) -> None:
    shown = [act - w.INTRUDE for act in s.declared[:1] if w.is_intrusion(act)]
    pool = _shuffled(list(minus(s.intruder_hand + s.intruder_deck.bag, *shown)), rng)
    count = len(s.intruder_hand) - len(shown)
    s.intruder_hand, s.intruder_deck.bag = _piled(shown + pool[:count]), _piled(pool[count:])


def _unseen(deck: Deck, eyes: Eyes) -> list[int]:
    """Its cards outside the bag whose faces the viewer does not know."""
    placed = [card for card, seen in deck.top + deck.under if not eyes.saw(seen)]
    return [*placed, *deck.drawn] if deck.drawn and not eyes.shares(eyes.s.go) else placed


def _deck(deck: Deck, eyes: Eyes, pool: list[int], rng: Random) -> None:
    _refill(deck, eyes, _shuffled(pool + _unseen(deck, eyes), rng))


def _refill(deck: Deck, eyes: Eyes, pool: list[int]) -> None:
    if deck.top or deck.under:
        deck.top, deck.under = _dealt(deck.top, eyes, pool), _dealt(deck.under, eyes, pool)
    if deck.drawn and not eyes.shares(eyes.s.go):
        deck.drawn = _piled([pool.pop() for _ in deck.drawn])
    deck.bag = _piled(pool)


def _dealt(placed: tuple[Placed, ...], eyes: Eyes, pool: list[int]) -> tuple[Placed, ...]:
    return tuple([(card if eyes.saw(seen) else pool.pop(), seen) for card, seen in placed])


def _items_on_show(s: Pieces, eyes: Eyes, seat: int) -> list[int]:
    """Those of an inventory that have been declared, or offered to the viewer."""
    shown: list[int] = []
    if seat == s.go and s.declared:
        shown = [target - w.ITEM for target in s.declared if w.is_item(target)]
        act = s.declared[0]
        if w.is_item_use(act) and (_is_declaring(s) or not s.box.items[act - w.USE].once):
            shown.append(act - w.USE)
    if seat in s.traders and eyes.sees_offer(s.traders.index(seat)):
        shown += s.offers[s.traders.index(seat)]
    return [item for item in shown if is_hidden(s, item)]


def _items(s: Pieces, eyes: Eyes, strangers: list[int], rng: Random) -> None:
    """Each unseen item, carried or lost, is replaced by a light one of its colour."""
    cards = s.box.items
    piles: list[list[int]] = []  # for each stranger: the unseen part of its inventory, and its lost
    shown = [_items_on_show(s, eyes, other) for other in strangers]
    for at, other in enumerate(strangers):
        piles.append(list(minus(s.crew[other].inventory, *shown[at])))
        piles.append(list(s.crew[other].lost))
    for colour in (n.RED, n.YELLOW, n.GREEN, n.CRAFTED):
        places = [
            (pile, at)
            for pile in piles
            for at, item in enumerate(pile)
            if cards[item].colour == colour
        ]
        if colour == n.CRAFTED and not places:
            break
        deck = s.item_decks[colour] if colour != n.CRAFTED else Deck(())
        pool = [pile[at] for pile, at in places] + list(deck.bag) + _unseen(deck, eyes)
        light = _shuffled([item for item in pool if not cards[item].heavy], rng)
        for pile, at in places:
            pile[at] = light.pop()
        _refill(deck, eyes, _shuffled(light + [item for item in pool if cards[item].heavy], rng))
    for at, other in enumerate(strangers):
        s.crew[other].inventory = _piled(shown[at] + piles[2 * at])
        s.crew[other].lost = _piled(piles[2 * at + 1])
