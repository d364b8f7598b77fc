"""Crafting (8.6), and activating quest items (8.7)."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import texts
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.kinds import TOOL
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules import former
from gamenight.games.nemesis.rules.ammo import OfferAutoloader, capacity
from gamenight.games.nemesis.rules.base import ALWAYS, Effect, Plan, Plans, any_of
from gamenight.games.nemesis.rules.belongings import give_up, take
from gamenight.games.nemesis.zones import kinds_in, minus

# The items of each product: by the start of its name, since each Flamethrower has its own.
_COPIES: Final = [
    [item for item, name in enumerate(n.ITEMS) if name.startswith(product)]
    for product in n.PRODUCTS
]
_NO_RECIPE: Final = "You lack two items that make anything still in the box."


def _next_copy(s: Pieces, product: int) -> int:
    left = [item for item in _COPIES[product] if item in s.workshop]
    return left[0] if left else NONE


class Craft(Effect):
    def __init__(self, improvised: bool = False) -> None:
        self.improvised = improvised  # any yellow item stands in for a Tool

    def _has_icon(self, s: Pieces, item: int, icon: int) -> bool:
        card = s.box.items[item]
        stands_in = self.improvised and icon == TOOL and card.colour == n.YELLOW
        return card.icon == icon or stands_in or former.had_icon(s, item, icon)

    def plans(self, s: Pieces, seat: int) -> Plans:
        owned = s.crew[seat].belongings()
        if len(owned) < 2:
            return _NO_RECIPE
        plans: list[Plan] = []
        for product, copies in enumerate(_COPIES):
            first, second = s.box.items[copies[0]].recipe
            for one in kinds_in(owned):
                if self._has_icon(s, one, first) and _next_copy(s, product) != NONE:
                    plans += [
                        (w.MAKE + product, w.ITEM + one, w.ITEM + other)
                        for other in kinds_in(minus(owned, one))
                        if self._has_icon(s, other, second)
                    ]
        return plans or _NO_RECIPE

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        item = _next_copy(s, plan[0] - w.MAKE)
        for ingredient in plan[1:]:
            give_up(s, seat, ingredient - w.ITEM)
        s.workshop = minus(s.workshop, item)
        if s.box.items[item].weapon is not None:
            s.ammo[item] = capacity(s, item)
        s.tell("crafts", seat=seat, item=n.ITEMS[item])
        take(s, seat, item)


class Activate(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        ways = {w.ITEM + quest: _activation(s, quest) for quest in s.crew[seat].quests}
        return any_of(s, seat, ways) or "You have no quest item left to activate."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        quest = plan[0] - w.ITEM
        _activation(s, quest).resolve(s, seat, plan[1:])
        s.crew[seat].quests = minus(s.crew[seat].quests, quest)
        s.tell("activates", seat=seat, item=n.ITEMS[quest])
        take(s, seat, quest)
        if quest == n.AUTOLOADER:
            s.push(OfferAutoloader(seat))


def _activation(s: Pieces, quest: int) -> Effect:
    activation = s.box.items[quest].activation
    assert activation is not None
    return activation


class BeingIn(Effect):
    def __init__(self, tile: str) -> None:
        self.tile = n.TILES.index(tile)
        self.reason = f"A quest needs you in the {texts.title(tile)}."

    def plans(self, s: Pieces, seat: int) -> Plans:
        return ALWAYS if s.tile(s.crew[seat].room) == self.tile else self.reason

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        """Being there is all that it takes."""


class Discarding(Effect):
    def __init__(self, wanted: str, *items: str) -> None:
        self.items = [n.ITEMS.index(item) for item in items]
        self.reason = f"A quest needs {wanted}."

    def plans(self, s: Pieces, seat: int) -> Plans:
        owned = s.crew[seat].inventory
        if not owned:
            return self.reason
        return [(w.ITEM + item,) for item in self.items if item in owned] or self.reason

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        give_up(s, seat, plan[0] - w.ITEM)
