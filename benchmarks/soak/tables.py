"""The soak's games of Nemesis: the options, house rules and players, and any items dealt in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Final

from gamenight import Bot, Perspective, load
from gamenight.bots.uniform import RandomBot
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.bots.players import Casual, Expert
from gamenight.games.nemesis.effects.research import RevealWeakness
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.piles import minus
from gamenight.games.nemesis.engine.rules.belongings import free_hands, receive
from gamenight.games.nemesis.engine.rules.intruders import movable, place
from gamenight.games.nemesis.game import Nemesis
from gamenight.games.nemesis.packs.base.released import RELEASED
from gamenight.games.nemesis.packs.shipped import MODULES, SPECIES, USUAL_SPECIES
from gamenight.games.nemesis.state import NemesisState

_ITEMS_DEALT: Final = 6


class Busy(Bot):
    """Random, but it seldom passes, drops or discards, so that its cards and items get used."""

    def choose(self, perspective: Perspective) -> int:
        actions = perspective.legal_actions()
        weights = [_weight(perspective.action_to_string(it)) for it in actions]
        return self.rng.choices(actions, weights)[0]


def _weight(action: str) -> float:
    if action.split()[0] in ("pass", "drop", "discard"):
        return 0.03
    return 1.0 if action in RELEASED.basic_actions and action != "room-action" else 3.0


class Erratic(Bot):
    """Casual with lapses, which brings odd moves into the late game."""

    def choose(self, perspective: Perspective) -> int:
        kind = Busy if self.rng.random() < 0.15 else Casual
        return kind(self.rng).choose(perspective)


PLAYERS: Final[dict[str, type[Bot]]] = {
    "random": RandomBot,
    "busy": Busy,
    "casual": Casual,
    "expert": Expert,
    "erratic": Erratic,
}


def _house_rules(game: Nemesis, rng: Random) -> Json:
    """Other copies, costs and ammo, from the thinnest decks allowed to doubled ones, and the other
    reading of some of the packs' unsure rules.
    """
    usual, catalog = game.rules, game.catalog

    def varied(table: Json, values: Sequence[int]) -> Json:
        return {name: rng.choice(values) for name in table}

    def deck(name: str, cards: Sequence[str] = (), kept: int = 0) -> Json:
        counts = varied(usual["copies"][name], rng.choice([[0], [0, 0, 1], [0, 1, 2]]))
        sure = rng.sample(cards, min(kept, len(cards)))
        return counts | {card: max(1, counts[card]) for card in sure}

    items = deck("items")
    for it in catalog.items:
        if (it.weapon or it.fitting) and it.name in items:
            items[it.name] = min(items[it.name], it.copies)
    prices = rng.choice([[0], [0, 1, 2], [1, 2, 3]])
    lasting = [it.name for it in catalog.events if not it.leaves_the_game]
    base = load("nemesis").rules
    return {
        "copies": {
            "cards": varied(usual["copies"]["cards"], [1, 1, 2]) | {"rest": rng.randint(0, 1)},
            "items": items,
            "events": deck("events", lasting, 3),
            "attacks": deck("attacks", catalog.names.attacks, 3),
            "intruder": deck("intruder", catalog.names.intruder_cards, 4),
        },
        "costs": {group: varied(costs, prices) for group, costs in usual["costs"].items()},
        "ammo": varied(usual["ammo"], [1, 2, 8]),
        **{
            heading: {key: rng.random() < 0.5 for key, it in table.items() if type(it) is bool}
            for heading, table in usual.items()
            if heading not in base
        },
    }


@dataclass(frozen=True)
class Setup:
    seed: int
    options: Json
    seats: Sequence[str]
    equipped: bool
    rules: Json = field(default_factory=dict)

    @staticmethod
    def drawn(seed: int, packs: Sequence[str] = ()) -> "Setup":
        """`packs` are a species or modules that it is sure to have."""
        rng = Random(f"table {seed}")
        species = rng.choice([USUAL_SPECIES, *SPECIES])
        species = next((it for it in packs if it in (USUAL_SPECIES, *SPECIES)), species)
        share = rng.choice([0.0, 0.5, 0.5, 1.0])
        players = rng.randint(1, ids.MOST_PLAYERS)
        mode = "solo" if players == 1 else rng.choice(["semi-coop", "semi-coop", "coop"])
        options: Json = {
            "players": players,
            "mode": mode,
            "board": rng.choice(["basic", "alternative"]),
            "species": species,
            "modules": [it for it in MODULES if rng.random() < share or it in packs],
            "edition": rng.choice(["rulebook", "summary"]),
            "death_objectives": rng.random() < 0.7,
            "open_hands": mode == "coop" and rng.random() < 0.5,
        }
        game = Nemesis(options, {})
        can_take_over = mode == "semi-coop" and bool(game.catalog.intruder_cards)
        options["intruder_player"] = rng.random() < 0.5 and can_take_over
        if rng.random() < 0.5:
            options["characters"] = rng.sample(game.catalog.names.characters, players)
        pool = rng.choice([*([name] for name in PLAYERS), [*PLAYERS], [*PLAYERS]])
        seats, equipped = [rng.choice(pool) for _ in range(players)], rng.random() < 0.4
        return Setup(
            seed, options, seats, equipped, _house_rules(game, rng) if rng.random() < 0.3 else {}
        )

    @property
    def company(self) -> str:
        return self.seats[0] if len(set(self.seats)) == 1 else "mixed"


def equip(s: NemesisState, rng: Random) -> NemesisState:
    """The same game, with items from the decks and the workshop, and some quests done."""
    s = s.clone()
    for seat, character in enumerate(s.crew):
        for _ in range(_ITEMS_DEALT):
            # By kind, so that a single copy is dealt as often as one of eleven.
            stock = {*s.workshop, *character.quests}.union(*(deck.bag for deck in s.item_decks))
            fits = [it for it in stock if free_hands(s, seat) or not s.rules.items[it].heavy]
            if not fits:
                break
            item = rng.choice(sorted(fits))
            definition = s.rules.items[item]
            if item in character.quests:
                character.quests = minus(character.quests, item)
            elif item in s.workshop:
                s.workshop = minus(s.workshop, item)
            else:
                deck = s.item_decks[definition.deck]
                deck.bag = minus(deck.bag, item)
            receive(s, seat, item)
            s.ammo[item] = definition.weapon.capacity if definition.weapon else 0
    return s


def hasten(s: NemesisState, rng: Random) -> NemesisState:
    """The same game, with what few games live to see: weaknesses, or the biggest intruder."""
    s = s.clone()
    if s.rules.species.study is None:
        samples = rng.sample(range(len(ids.SAMPLES)), rng.randint(0, len(ids.SAMPLES)))
        s.push(*[RevealWeakness(s.go, sample) for sample in samples])
    if rng.random() < 0.3:
        biggest = movable(s, list(range(len(s.lairs))))[0]
        if s.rules.token_of[kind := s.rules.kind_of[biggest]] == kind:
            s.bag[kind] = 0
        place(s, biggest, s.crew[s.go].room)
    s.settle()
    return s
