"""Everything that a loaded game's packs, options and house rules settle, as tables by id."""

from collections.abc import Sequence
from dataclasses import replace
from math import lcm
from typing import Any, TypeVar, cast

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.effect import Plan
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import (
    AN_ACTION,
    ANY_TIME,
    CORPORATE,
    IN_COMBAT,
    OUT_OF_COMBAT,
    PERSONAL,
    SOLO_AND_COOP,
    Action,
    Card,
    Character,
    Item,
    Piece,
)
from gamenight.games.nemesis.engine.piles import Pile, plus
from gamenight.games.nemesis.engine.preset import Preset
from gamenight.games.nemesis.engine.ship import ROOMS

P = TypeVar("P", bound=Piece)


class Ruleset:
    """Built once for each loaded game, and shared by all of its states."""

    def __init__(self, catalog: Catalog, options: Json, house: Json, preset: Preset) -> None:
        self.catalog = catalog
        self.names = catalog.names
        self.notation = catalog.notation
        self.layout = catalog.layout
        self.hooks = catalog.hooks
        self.species = catalog.species

        self.players: int = options["players"]
        seats = list(range(self.players))
        self.orders = [seats[first:] + seats[:first] for first in seats]  # by who is first
        self.solo: bool = options["mode"] == "solo"
        self.coop: bool = options["mode"] == "coop"
        self.open_hands: bool = options["open_hands"]
        self.intruder_player: bool = options["intruder_player"]
        roles = self.names.characters
        self.cast = [roles.index(it) if it else NONE for it in preset.characters]  # by seat
        self.drafted = [
            role for role, it in enumerate(roles) if it not in preset.without + preset.characters
        ]

        self.rulings: Json = house.get("rulings", {})
        supplies, tracks = house["supplies"], house["tracks"]
        self.hand: int = house["hand"]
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
        self.pods: int = house["pods"][self.players - 1]

        self._lay_out_rooms(options["board"], preset)
        self._choose_edition(house, options["edition"] == "summary")
        self._count_cards(house)
        self._count_intruders(house)
        self._price_actions(house["costs"]["basic"])
        self._deal_objectives(options["death_objectives"], preset)

    def _amended(self, pieces: list[P]) -> list[P]:
        for pack in self.catalog.packs:
            if pack.amend is not None:
                pieces = [cast(P, pack.amend(it, self.rulings)) for it in pieces]
        return pieces

    def _lay_out_rooms(self, board: str, preset: Preset) -> None:
        self.ship = self.catalog.boards[board]
        # By room: the plans of a move, with no closed door and no twin corridors.
        self.plain_walks: list[list[Plan]] = [
            [(self.notation.room[room],) for room in near] for near in self.ship.neighbours
        ]
        self.rooms = rooms = self._amended(self.catalog.rooms)
        self.printed = [NONE] * (ROOMS + 1)  # by room, the tile that the board shows there
        self.tile_sets: list[list[int]] = [[], [], []]
        for tile, it in enumerate(rooms):
            if board in it.printed:
                self.printed[it.printed[board]] = tile
            elif it.name not in preset.without:
                self.tile_sets[it.tile_set].append(tile)
        self.rooms_aboard = [self.names.tiles.index(it) for it in preset.rooms_aboard]
        self.token_rooms = [it.printed[board] for it in rooms if it.token]
        self.start_tile = [it.start for it in rooms].index(True)
        self.egg_tile = [it.eggs for it in rooms].index(True)
        self.revival_tile = [it.revives for it in rooms].index(True)
        self.pod_tiles = [[it.pods for it in rooms].index(section) for section in (0, 1)]

    def _choose_edition(self, house: Json, summary: bool) -> None:
        edition, notation = house["summary"] if summary else house, self.notation
        self.test_everyone: bool = edition["test_everyone"]
        self.noise_die = sorted(notation.id_of(f"noise {it}") for it in edition["noise_die"])
        self.combat_die = sorted(notation.id_of(f"combat {it}") for it in house["combat_die"])
        tables = [house["exploration"], *([edition["exploration"]] if summary else [])]
        tokens = [f"{name}-{count}" for it in tables for name in it for count in it[name]]
        self.exploration_tokens = plus((), *[self.names.explorations.index(it) for it in tokens])
        # By token: its effect and its item count.
        self.explorations = [
            (it, items + 1) for it in self.catalog.explorations for items in range(ids.MOST_ITEMS)
        ]

    def _count_cards(self, house: Json) -> None:
        catalog = self.catalog
        self.characters = catalog.characters
        self.cards = [_card(it, house) for it in self._amended(catalog.cards)]
        self.items = [_item(it, house) for it in self._amended(catalog.items)]
        self.wounds = [_with(it, copies=house["wounds"][it.name]) for it in catalog.wounds]
        self.action_decks = [self._cards_of(it) for it in self.characters]
        self.item_decks = [self._items_of(it) for it in (ids.RED, ids.YELLOW, ids.GREEN)]
        self.workshop = self._items_of(ids.CRAFTED)
        self.wound_deck = _copies([it.copies for it in self.wounds])
        self.item_ids = {it.name: item for item, it in enumerate(self.items)}
        self.is_object = [bool(it.sample) for it in self.items]
        self.egg, self.carcass = self.item_ids["egg"], self.item_ids["carcass"]
        self.corpses = [self.item_ids[f"corpse-{seat + 1}"] for seat in range(ids.MOST_PLAYERS)]
        # By crafted item: all of its copies.
        self.products = {
            self.item_ids[name]: [
                at for at, it in enumerate(self.items) if name in (it.name, it.copy_of)
            ]
            for name in self.names.products
            if name
        }
        self.fewest_ingredients = min([len(it.recipe) for it in self.items if it.recipe], default=0)
        self.interruptions = [at for at, it in enumerate(self.cards) if it.cancels == AN_ACTION]
        self.defence_cards = [at for at, it in enumerate(self.cards) if it.cancels > AN_ACTION]
        self.defence_items = [at for at, it in enumerate(self.items) if it.cancels > AN_ACTION]

    def _count_intruders(self, house: Json) -> None:
        catalog, copies = self.catalog, house["copies"]
        events, attacks = self._amended(catalog.events), self._amended(catalog.attacks)
        self.events = [_with(it, copies=copies["events"][it.name]) for it in events]
        self.attacks = [_with(it, copies=copies["attacks"][it.name]) for it in attacks]
        self.intruder_cards = [
            _with(it, copies=copies["intruder"][it.name]) for it in catalog.intruder_cards
        ]
        self.event_deck = _copies([it.copies for it in self.events])
        self.attack_deck = _copies([it.copies for it in self.attacks])
        self.intruder_deck = _copies([it.copies for it in self.intruder_cards])

        self.kinds = [*self._amended(catalog.kinds), self.species.blank]
        self.kind_ids = {name: kind for kind, name in enumerate(self.names.kinds)}
        self.blank, self.common_kind = self.kind_ids["blank"], self.kind_ids[self.species.common]
        self.kind_of = catalog.kind_of  # by miniature
        self.intruders = [self.kinds[kind] for kind in self.kind_of]  # the same, as definitions
        self.egg_target = len(self.kind_of)  # in place of a miniature, for an attack on eggs
        self.miniatures = [
            [at for at, its in enumerate(self.kind_of) if its == kind][
                : house["miniatures"].get(it.name, 0)
            ]
            for kind, it in enumerate(catalog.kinds)
        ]
        self.token_of = [self.kind_ids[it.token or it.name] for it in self.kinds]  # by kind
        personal = [self.players * it.per_player for it in catalog.kinds]
        kinds = list(zip(self.names.kinds, personal, strict=False))
        self.numbers: list[list[int]] = [house["tokens"].get(it, [1] * own) for it, own in kinds]
        self.first_bag: list[int] = [*(house["bag"].get(it, own) for it, own in kinds), 1]
        self.filler = filler = self.kind_ids[self.species.filler or self.species.common]
        most = len(self.numbers[filler])
        self.first_bag[filler] = min(self.first_bag[filler] + self.players, most)
        self._weigh_tokens()

    def _weigh_tokens(self) -> None:
        """5.4: each kind's chance outcomes. The lists are of one length, so they can be mixed."""
        size, notation = lcm(*(len(it) for it in self.numbers if it)), self.notation
        self.token_outcomes: list[list[int]] = []
        for kind, numbers in zip(self.catalog.kinds, self.numbers, strict=True):
            tokens = [notation.id_of(f"token {kind.name}-{number}") for number in numbers]
            self.token_outcomes.append(sorted(tokens * (size // max(1, len(numbers)))))
        self.token_outcomes.append([notation.id_of("token blank")] * size)
        # By token: its kind and its number.
        numbered = range(1, ids.HIGHEST_NUMBER + 1)
        self.tokens = [(kind, it) for kind in range(self.blank) for it in numbered]
        self.tokens.append((self.blank, 0))

    def _price_actions(self, costs: Json) -> None:
        notation = self.notation
        self.basic_actions = [_with(it, cost=costs[it.name]) for it in self.catalog.basic_actions]
        self.added_actions = [
            notation.basic[at]
            for at, it in enumerate(self.basic_actions)
            if it.name not in self.catalog.released.basic_actions
        ]
        declarable: list[tuple[list[int], Sequence[Action]]] = [
            (notation.basic, self.basic_actions),
            (notation.play, self.cards),
            (notation.use, self.items),
            (notation.intrude, self.intruder_cards),
        ]
        # By the id of the action that declares it.
        self.acts = {
            verb[at]: it
            for verb, pieces in declarable
            for at, it in enumerate(pieces)
            if verb[at] != NONE
        }
        # By the same id, as lists, which are quicker to read.
        acts = [self.acts.get(act) for act in range(max(self.acts) + 1)]
        self.effects = [None if it is None else it.effect for it in acts]
        # Out of combat and then in it.
        self.outlays = [[_outlay(it, when) for it in acts] for when in (OUT_OF_COMBAT, IN_COMBAT)]

    def _cards_of(self, character: Character) -> Pile:
        own = [it.name for it in character.cards]
        return _copies([it.copies if it.common or it.name in own else 0 for it in self.cards])

    def _items_of(self, deck: int) -> Pile:
        return _copies([it.copies if it.deck == deck else 0 for it in self.items])

    def _deal_objectives(self, with_victims: bool, preset: Preset) -> None:
        """1.6 and 13: each deck's cards, and the decks that each seat is dealt from.

        An objective that is fixed for a seat is a further deck, of one card.
        """
        self.objectives = self.catalog.objectives
        self.objective_decks = [
            [
                card
                for card, it in enumerate(self.objectives)
                if it.deck == deck
                and it.from_players <= self.players
                and (with_victims or not it.names_a_victim)
                and it.name not in preset.without + preset.objectives
            ]
            for deck in (PERSONAL, CORPORATE, SOLO_AND_COOP)
        ]
        corporate = len(self.objective_decks[CORPORATE])
        has_a_choice = self.solo and len(self.objective_decks[SOLO_AND_COOP]) > 1
        self.dealt_from: list[list[int]] = []
        for fixed in preset.objectives:
            if fixed:
                self.dealt_from.append([len(self.objective_decks)])
                self.objective_decks.append([self.names.objectives.index(fixed)])
            elif self.solo or self.coop:
                self.dealt_from.append([SOLO_AND_COOP] * (2 if has_a_choice else 1))
            else:
                self.dealt_from.append([PERSONAL, CORPORATE if corporate > 0 else PERSONAL])
                corporate -= 1


def _copies(counts: list[int]) -> Pile:
    return tuple([card for card, count in enumerate(counts) for _ in range(count)])


def _with(piece: P, **values: Any) -> P:
    """House rules change few pieces, and copying the rest would be most of a game's loading."""
    is_changed = any(getattr(piece, key) != value for key, value in values.items())
    return replace(piece, **values) if is_changed else piece


def _card(card: Card, house: Json) -> Card:
    cost = 0 if card.effect is None else house["costs"]["cards"][card.name]
    return _with(card, cost=cost, copies=house["copies"]["cards"][card.name])


def _item(item: Item, house: Json) -> Item:
    name, weapon = item.copy_of or item.name, item.weapon
    copies: int = item.copies if item.deck == NONE else house["copies"]["items"][name]
    if weapon is not None or item.fitting is not None:
        number = int(item.name.rpartition("-")[2]) if item.copy_of else 1
        copies = int(number <= copies)
    if weapon is not None and weapon.capacity != house["ammo"][name]:
        weapon = replace(weapon, capacity=house["ammo"][name])
    cost = 0 if item.effect is None else house["costs"]["items"][name]
    return _with(item, cost=cost, copies=copies, weapon=weapon)


def _outlay(action: Action | None, when: int) -> int:
    """The cards that it takes, any card played too; or NONE if it cannot be declared then."""
    if action is None or action.effect is None or action.when not in (ANY_TIME, when):
        return NONE
    return action.cost + isinstance(action, Card)
