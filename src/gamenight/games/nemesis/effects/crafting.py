"""Crafting (8.6), and activating quest items (8.7)."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.effects.ammo import OfferAutoloader
from gamenight.games.nemesis.effects.combining import any_of
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import kinds_in, minus
from gamenight.games.nemesis.engine.rules import former
from gamenight.games.nemesis.engine.rules.belongings import give_up, take
from gamenight.games.nemesis.engine.rules.weapons import capacity
from gamenight.games.nemesis.engine.state import GameState

_NO_RECIPE: Final = "You lack two items that make anything still in the box."


def _next_copy(s: GameState, product: int) -> int:
    left = [item for item in s.rules.products[product] if item in s.workshop]
    return left[0] if left else NONE


class Craft(Effect):
    def __init__(self, improvised: bool = False) -> None:
        self.improvised = improvised  # any yellow item stands in for a Tool

    def _has_icon(self, s: GameState, item: int, icon: str) -> bool:
        card = s.rules.items[item]
        stands_in = self.improvised and icon == "Tool" and card.deck == ids.YELLOW
        return card.icon == icon or stands_in or former.had_icon(s, item, icon)

    def plans(self, s: GameState, seat: int) -> Plans:
        owned = s.crew[seat].belongings()
        if len(owned) < 2:
            return _NO_RECIPE
        plans: list[Plan] = []
        for product in s.rules.products:
            first, second = s.rules.items[product].recipe
            for one in kinds_in(owned):
                if self._has_icon(s, one, first) and _next_copy(s, product) != NONE:
                    plans += [
                        (s.notation.make[product], s.notation.item[one], s.notation.item[other])
                        for other in kinds_in(minus(owned, one))
                        if self._has_icon(s, other, second)
                    ]
        return plans or _NO_RECIPE

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        item = _next_copy(s, s.operand[plan[0]])
        for ingredient in plan[1:]:
            give_up(s, seat, s.operand[ingredient])
        s.workshop = minus(s.workshop, item)
        if s.rules.items[item].weapon is not None:
            s.ammo[item] = capacity(s, item)
        take(s, seat, item)
        s.tell("crafts", seat=seat, item=s.names.items[item])


class Activate(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        ways = {s.names.items[quest]: _activation(s, quest) for quest in s.crew[seat].quests}
        found = any_of(s, seat, ways, s.notation.item_named)
        return found or "You have no quest item left to activate."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        quest = s.operand[plan[0]]
        _activation(s, quest).resolve(s, seat, plan[1:])
        s.crew[seat].quests = minus(s.crew[seat].quests, quest)
        take(s, seat, quest)
        s.tell("activates", seat=seat, item=s.names.items[quest])


def _activation(s: GameState, quest: int) -> Effect:
    activation = s.rules.items[quest].activation
    assert activation is not None
    return activation


@mypyc_attr(allow_interpreted_subclasses=True)
class BeingIn(Effect):
    """Activates a quest item in a certain room."""

    def __init__(self, room: str, title: str) -> None:
        self.room, self.title = room, title
        self.reason = f"A quest needs you in the {title}."

    def plans(self, s: GameState, seat: int) -> Plans:
        tile = s.tile(s.crew[seat].room)
        return ALWAYS if tile != NONE and s.names.tiles[tile] == self.room else self.reason

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        """Being there is all that it takes."""


class BeingInThenFit(BeingIn):
    """The same, and the Autoloader may then be fitted at once."""

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(OfferAutoloader(seat))


class Discarding(Effect):
    """Activates a quest item for one of these items. `wanted` says which, in words."""

    def __init__(self, wanted: str, *items: str) -> None:
        self.items = items
        self.reason = f"A quest needs {wanted}."

    def plans(self, s: GameState, seat: int) -> Plans:
        owned = s.crew[seat].inventory
        if not owned:
            return self.reason
        fitting = [it for it in kinds_in(owned) if s.names.items[it] in self.items]
        return one_of(s.notation.item, fitting, self.reason)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        give_up(s, seat, s.operand[plan[0]])
