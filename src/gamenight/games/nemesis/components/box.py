"""Everything that a loaded game's options and house rules settle, as tables by id."""

from collections.abc import Iterable
from dataclasses import replace
from math import lcm
from typing import Final, TypeVar

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import kinds
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.basic_actions import BASIC_ACTIONS
from gamenight.games.nemesis.components.characters import (
    ACTION_CARDS,
    IN_EVERY_DECK,
    QUEST_ITEMS,
    ROLES,
    STARTING_WEAPONS,
)
from gamenight.games.nemesis.components.events import EVENT_CARDS
from gamenight.games.nemesis.components.intruders import ATTACK_CARDS, INTRUDER_CARDS
from gamenight.games.nemesis.components.items import CRAFTED_ITEMS, FOUND_ITEMS, OBJECTS
from gamenight.games.nemesis.components.objectives import OBJECTIVES
from gamenight.games.nemesis.components.rooms import ROOMS
from gamenight.games.nemesis.components.ship import SHIPS
from gamenight.games.nemesis.rules.base import Effect
from gamenight.games.nemesis.zones import Pile

T = TypeVar("T")


def _by_id(names: tuple[str, ...], definitions: Iterable[T]) -> list[T]:
    named = {getattr(it, "name"): it for it in definitions}  # noqa: B009
    assert set(named) == set(names), set(named) ^ set(names)
    return [named[name] for name in names]


_BASIC_ACTIONS: Final[list[kinds.Act]] = _by_id(tuple(w.ACTIONS.texts[: w.PLAY]), BASIC_ACTIONS)
_CARDS: Final[list[kinds.Act]] = _by_id(n.CARDS[: n.CONTAMINATION], ACTION_CARDS)
_ITEMS: Final[list[kinds.Item]] = _by_id(
    n.ITEMS, FOUND_ITEMS + CRAFTED_ITEMS + STARTING_WEAPONS + QUEST_ITEMS + OBJECTS
)
_EVENTS: Final[list[kinds.EventCard]] = _by_id(n.EVENTS, EVENT_CARDS)
_ATTACKS: Final[list[kinds.AttackCard]] = _by_id(n.ATTACKS, ATTACK_CARDS)
_INTRUDER_CARDS: Final[list[kinds.IntruderCard]] = _by_id(n.INTRUDER_CARDS, INTRUDER_CARDS)


def _copies(counts: Iterable[int]) -> Pile:
    return tuple(card for card, count in enumerate(counts) for _ in range(count))


def _action_card(card: kinds.Act, rules: Json) -> kinds.Act:
    cost = 0 if card.effect is None else rules["costs"]["cards"][card.name]
    return replace(card, cost=cost, copies=rules["copies"]["cards"][card.name])


def _item(item: kinds.Item, rules: Json) -> kinds.Item:
    name = n.FLAMETHROWERS[0] if item.name in n.FLAMETHROWERS else item.name
    copies: int = item.copies if item.colour == n.NONE else rules["copies"]["items"][name]
    if name in n.FLAMETHROWERS:
        copies = int(n.FLAMETHROWERS.index(item.name) < copies)
    cost = 0 if item.effect is None else rules["costs"]["items"][name]
    weapon = None if item.weapon is None else replace(item.weapon, capacity=rules["ammo"][name])
    return replace(item, cost=cost, copies=copies, weapon=weapon)


def _outlay(act: int, definition: kinds.Act, when: int) -> tuple[Effect, int] | None:
    """If it can be declared then: its effect, and the cards that it takes, any card played too."""
    if definition.effect is None or definition.when not in (kinds.ANY_TIME, when):
        return None
    return definition.effect, definition.cost + w.is_card_play(act)


class Box:
    def __init__(self, options: Json, rules: Json) -> None:
        self.players: int = options["players"]
        seats = list(range(self.players))
        self.orders = [seats[first:] + seats[:first] for first in seats]  # by who is first
        self.solo: bool = options["mode"] == "solo"
        self.coop: bool = options["mode"] == "coop"
        self.open_hands: bool = options["open_hands"]
        self.intruder_player: bool = options["intruder_player"]
        self.cast = [n.CHARACTERS.index(name) for name in options["characters"] or ()]
        self.ship = SHIPS[options["board"]]

        self.rooms = _by_id(n.TILES, ROOMS)
        self.roles = _by_id(n.CHARACTERS, ROLES)
        self.objectives = _by_id(n.OBJECTIVES, OBJECTIVES)

        copies, costs = rules["copies"], rules["costs"]["basic"]
        self.cards = [_action_card(it, rules) for it in _CARDS]
        self.items = [_item(it, rules) for it in _ITEMS]
        self.events = [replace(it, copies=copies["events"][it.name]) for it in _EVENTS]
        self.attacks = [replace(it, copies=copies["attacks"][it.name]) for it in _ATTACKS]
        self.intruder_cards = [
            replace(it, copies=copies["intruder"][it.name]) for it in _INTRUDER_CARDS
        ]
        # By the id of the action that declares it.
        self.acts: list[kinds.Act] = [
            *[replace(it, cost=costs[it.name]) for it in _BASIC_ACTIONS],
            *self.cards,
            *self.items[: n.EGG],
            *self.intruder_cards,
        ]
        # Out of combat and then in it, by the same id.
        self.outlays = [
            [_outlay(act, it, when) for act, it in enumerate(self.acts)]
            for when in (kinds.OUT_OF_COMBAT, kinds.IN_COMBAT)
        ]

        self.action_decks = [self._cards_of(role) for role in self.roles]
        self.item_decks = [self._items_of(colour) for colour in (n.RED, n.YELLOW, n.GREEN)]
        self.workshop = self._items_of(n.CRAFTED)
        self.event_deck = _copies([card.copies for card in self.events])
        self.attack_deck = _copies([card.copies for card in self.attacks])
        self.intruder_deck = _copies([card.copies for card in self.intruder_cards])
        self.wound_deck = _copies(rules["wounds"][name] for name in n.WOUNDS)
        self.tile_sets = [
            [
                tile
                for tile, room in enumerate(self.rooms)
                if room.tile_set == number and tile not in self.ship.fixed
            ]
            for number in range(3)
        ]
        self._deal_objectives(options["death_objectives"])

        summary = options["edition"] == "summary"
        edition = rules["summary"] if summary else rules
        self.test_everyone: bool = edition["test_everyone"]
        self.noise_die = sorted(w.NOISE + n.NOISE_FACES.index(it) for it in edition["noise_die"])
        self.combat_die = sorted(w.COMBAT + n.COMBAT_FACES.index(it) for it in rules["combat_die"])
        tables = [rules["exploration"], *([edition["exploration"]] if summary else [])]
        self.explorations = tuple(
            sorted(
                n.EXPLORATIONS.index(f"{surprise}-{items}")
                for table in tables
                for surprise, counts in table.items()
                for items in counts
            )
        )
        self.numbers: list[list[int]] = [rules["tokens"][kind] for kind in n.KINDS[: n.BLANK]]
        self._weigh_tokens()
        self.first_bag: list[int] = [*(rules["bag"][kind] for kind in n.KINDS[: n.BLANK]), 1]
        adults = self.first_bag[n.ADULT] + self.players
        self.first_bag[n.ADULT] = min(adults, len(self.numbers[n.ADULT]))

        supplies, tracks = rules["supplies"], rules["tracks"]
        self.hand: int = rules["hand"]
        self.fire: int = supplies["fire"]
        self.malfunction: int = supplies["malfunction"]
        self.doors: int = supplies["doors"]
        self.eggs: int = supplies["eggs"]
        self.nest_eggs: int = supplies["nest_eggs"]
        self.carcasses: int = supplies["carcasses"]
        self.contamination: int = supplies["contamination"]
        self.infected: int = supplies["infected"]
        self.time: int = tracks["time"]
        self.hibernation: int = tracks["hibernation"]
        self.self_destruct: int = tracks["self_destruct"]
        self.irreversible: int = tracks["irreversible"]
        self.pods: int = rules["pods"][self.players - 1]
        self.miniatures = [
            [it for it, its_kind in enumerate(n.KIND_OF) if its_kind == kind][:count]
            for kind, count in enumerate(rules["miniatures"][name] for name in n.KINDS[: n.BLANK])
        ]

    def _cards_of(self, role: kinds.Role) -> Pile:
        names = [*IN_EVERY_DECK, *role.cards]
        return _copies([card.copies if card.name in names else 0 for card in self.cards])

    def _items_of(self, colour: int) -> Pile:
        return _copies(item.copies if item.colour == colour else 0 for item in self.items)

    def _deal_objectives(self, with_victims: bool) -> None:
        """1.6 and 13: each deck's cards, and the decks that each seat is dealt from."""
        self.objective_decks = [
            [
                card
                for card, it in enumerate(self.objectives)
                if it.deck == deck
                and it.from_players <= self.players
                and (with_victims or not it.names_a_victim)
            ]
            for deck in (kinds.PERSONAL, kinds.CORPORATE, kinds.SOLO_AND_COOP)
        ]
        corporate = len(self.objective_decks[kinds.CORPORATE])
        self.dealt_from = [
            [kinds.SOLO_AND_COOP] * (2 if self.solo else 1)
            if self.solo or self.coop
            else [kinds.PERSONAL, kinds.CORPORATE if seat < corporate else kinds.PERSONAL]
            for seat in range(self.players)
        ]

    def _weigh_tokens(self) -> None:
        """5.4: for each kind, an urn of its numbers. All are one size, so they can be mixed."""
        size = lcm(*(len(numbers) for numbers in self.numbers))
        self.token_urns = [
            sorted(
                [w.TOKEN + kind * n.HIGHEST_NUMBER + number - 1 for number in numbers]
                * (size // len(numbers))
            )
            for kind, numbers in enumerate(self.numbers)
        ]
        self.token_urns.append([w.TOKEN + len(n.TOKENS) - 1] * size)
