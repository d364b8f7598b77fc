"""Crafting (8.6), and activating quest items (8.7)."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.effects.ammo import OfferAutoloader
from gamenight.games.nemesis.effects.combining import any_of
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import kinds_in, minus_one, plus
from gamenight.games.nemesis.engine.rules import former
from gamenight.games.nemesis.engine.rules.belongings import dispose, give_up, release, take
from gamenight.games.nemesis.engine.rules.weapons import capacity
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.triggers import adjust, is_affected

# A moment: 1 if it counts as yellow in crafting (seat, item). Each part of a recipe is one too.
YELLOW_ITEM: Final = "yellow-item"
CRAFTED: Final = "crafted"  # a moment with no value: an item has been made (seat, item)
_NO_RECIPE: Final = "You lack two items that make anything still in the box."


def _next_copy(s: GameState, product: int) -> int:
    left = [item for item in s.rules.products[product] if item in s.workshop]
    return left[0] if left else NONE


def _counts_as(s: GameState, seat: int, item: int, part: str) -> bool:
    return part in s.rules.hooks and adjust(s, part, 0, seat, NONE, item) == 1


def _can_make(s: GameState, seat: int, product: int) -> bool:
    made_in, room = s.rules.items[product].made_in, s.crew[seat].room
    if made_in and (s.tile(room) != s.names.tiles.index(made_in) or s.is_broken(room)):
        return False
    return _next_copy(s, product) != NONE


class Craft(Effect):
    def __init__(self, improvised: bool = False) -> None:
        self.improvised = improvised  # any yellow item stands in for a Tool

    def _serves(self, s: GameState, seat: int, item: int, part: str) -> bool:
        card = s.rules.items[item]
        if part in (card.icon, card.title) or former.had_icon(s, item, part):
            return True
        if self.improvised and part == "Tool" and card.deck == ids.YELLOW:
            return True
        yellow = self.improvised and part == "Tool" and _counts_as(s, seat, item, YELLOW_ITEM)
        return yellow or _counts_as(s, seat, item, part)

    def plans(self, s: GameState, seat: int) -> Plans:
        owned, named = s.crew[seat].belongings(), s.notation.item
        if is_affected(s, YELLOW_ITEM, seat):  # then a quest item need not be active
            owned = plus(owned, *s.crew[seat].quests)
        if len(owned) < s.rules.fewest_ingredients:
            return _NO_RECIPE
        plans: list[Plan] = []
        for product in s.rules.products:
            recipe, make = s.rules.items[product].recipe, s.notation.make[product]
            for one in kinds_in(owned):
                if not (self._serves(s, seat, one, recipe[0]) and _can_make(s, seat, product)):
                    continue
                if len(recipe) == 1:
                    plans.append((make, named[one]))
                else:
                    plans += [
                        (make, named[one], named[other])
                        for other in kinds_in(minus_one(owned, one))
                        if self._serves(s, seat, other, recipe[1])
                    ]
        return plans or _NO_RECIPE

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        item = _next_copy(s, s.operand[plan[0]])
        for ingredient in plan[1:]:
            _use_up(s, seat, s.operand[ingredient])
        s.workshop = minus_one(s.workshop, item)
        if s.rules.items[item].weapon is not None:
            s.ammo[item] = capacity(s, item)
        take(s, seat, item)
        s.tell("crafts", seat=seat, item=s.names.items[item])
        adjust(s, CRAFTED, 0, seat, NONE, item)


def _use_up(s: GameState, seat: int, item: int) -> None:
    """What has no deck to go back to leaves the game, with anything joined to it."""
    character = s.crew[seat]
    if item in character.quests:
        character.quests = minus_one(character.quests, item)
    else:
        release(s, seat, item)
    dispose(s, item, reusable=s.rules.items[item].deck != NONE)


class Activate(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        ways = {s.names.items[quest]: _activation(s, quest) for quest in s.crew[seat].quests}
        found = any_of(s, seat, ways, s.notation.item_named)
        return found or "You have no quest item left to activate."

    def has_plan(self, s: GameState, seat: int) -> bool:
        return any(_activation(s, quest).has_plan(s, seat) for quest in s.crew[seat].quests)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        quest = s.operand[plan[0]]
        _activation(s, quest).resolve(s, seat, plan[1:])
        s.crew[seat].quests = minus_one(s.crew[seat].quests, quest)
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
