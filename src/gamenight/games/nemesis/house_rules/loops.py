"""Refuses a card with which a turn could go on for ever.

A turn ends because hands run out of cards. So no chain of uses may leave a hand as full as it was.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

from gamenight.core.definition.components import demand
from gamenight.games.nemesis.effects.attacks import Transform
from gamenight.games.nemesis.effects.cards import (
    DrawCards,
    Manoeuvre,
    Motivate,
    SwapCards,
    Tireless,
)
from gamenight.games.nemesis.effects.combining import Either, Modified, ThenDraw, ThenPass
from gamenight.games.nemesis.effects.search import Search, SearchAnyDeck
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import Effect
from gamenight.games.nemesis.engine.pieces import AttackCard, Item
from gamenight.games.nemesis.engine.ruleset import Ruleset
from gamenight.games.nemesis.house_rules.cards import PACK

_STORAGE: Final = 2  # the cards that it takes to find an item, as often as one likes


class _Use(NamedTuple):
    draws: int  # for the whole crew
    finds: bool = False  # an item, however often it is used


def _uses(effect: Effect | None) -> Iterator[_Use]:
    """Each way to use it that lets the turn go on."""
    if isinstance(effect, Either):
        yield from [use for it in effect.options.values() for use in _uses(it)]
    elif effect is None or isinstance(effect, ThenPass | Manoeuvre):
        return
    elif isinstance(effect, Modified):
        more = isinstance(effect, ThenDraw)
        yield from [_Use(it.draws + more, it.finds) for it in _uses(effect.effect)]
    elif isinstance(effect, DrawCards):
        yield _Use(effect.count)
    elif isinstance(effect, Motivate):
        yield _Use(ids.MOST_PLAYERS)
    else:
        finds = isinstance(effect, Search) and effect.even_if_empty
        yield _Use(
            isinstance(effect, SwapCards | Tireless), finds or isinstance(effect, SearchAnyDeck)
        )


def _comes_back(item: Item) -> bool:
    """8.8: a used item is discarded, and an empty deck is rebuilt from its discards."""
    return item.once and ids.NONE < item.deck < ids.WHITE


def _least_cost(item: Item, use: _Use, best_find: int) -> int:
    if not item.once:
        return use.draws + best_find * use.finds + 1
    if not _comes_back(item):
        return 0
    return use.draws + 1 - (0 if use.finds else _STORAGE)


def check(rules: Ruleset) -> None:
    """Of the cards from house rules, by the costs in force, which [costs.items] may change."""
    own = rules.catalog.packs[-1]
    if own.name != PACK:
        return
    found = [it for it in rules.items if _comes_back(it) and it.copies]
    best_find = max([0, *(use.draws - it.cost for it in found for use in _uses(it.effect))])
    for card in own.pieces:
        if isinstance(card, Item):
            _check_item(rules.items[rules.item_ids[card.name]], best_find)
        elif isinstance(card, AttackCard) and isinstance(card.effect, Transform):
            _check_growth(card, card.effect.kind, rules)


def _check_item(item: Item, best_find: int) -> None:
    least = max([0, *(_least_cost(item, it, best_find) for it in _uses(item.effect))])
    again = "found and used again" if item.once else "used again"
    demand(
        item.cost >= least,
        f"item.{item.name} could be {again} for ever, since its user need never run out of cards."
        f" Make its cost {least} or more, or put its effect within then-pass.",
        f"item.{item.name}.cost",
        f"costs.items.{item.name}",
    )


def _check_growth(card: AttackCard, kind: str, rules: Ruleset) -> None:
    """The new intruder attacks at once, so it must be a step towards a kind that cannot grow."""
    for name in card.hits_for:
        demand(
            rules.kind_ids[name] < rules.kind_ids[kind],
            f"attack.{card.name} could attack for ever, since it turns the {name} into a kind"
            f" that is no bigger. Take {name} out of hits-for.",
            f"attack.{card.name}.hits-for",
        )
