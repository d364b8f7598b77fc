"""What the pieces and the players of one game are called in a sentence."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Final, Self, TypeVar

from gamenight.core.engine.narrator import counted, joined
from gamenight.core.jsontypes import Json
from gamenight.core.players.names import within
from gamenight.games.nemesis.effects.crafting import BeingIn, Discarding
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import Action, Card, Piece
from gamenight.games.nemesis.engine.ruleset import Ruleset
from gamenight.games.nemesis.text.displays import Displays
from gamenight.games.nemesis.text.phrases import a, tally
from gamenight.games.nemesis.views.places import place

_SCANS: Final = {
    "contamination": "Contamination",
    "clean": "Contamination (clean)",
    "infected": "Contamination (infected)",
}
_CONTAMINATION: Final = {
    "contamination": "Unscanned: it may be infected. It fills your hand and pays for nothing.",
    "clean": "Contamination that a scan showed to be harmless. It still pays for nothing.",
    "infected": "Contamination that a scan showed to be infected. It pays for nothing.",
}
_OBJECTS: Final = {"egg": "an egg", "carcass": "a carcass", "blue-corpse": "the blue corpse"}
_ORDINALS: Final = ("first", "second", "third", "fourth", "fifth")
_TWINS: Final = {"": "", "a": "first ", "b": "second "}
_NEEDS_NO_ARTICLE: Final = re.compile(r"(?: \w|Control|Storage)$")

P = TypeVar("P", bound=Piece)


def _by_name(pieces: Iterable[P]) -> dict[str, P]:
    return {it.name: it for it in pieces}


class Naming:
    """It has each sort of piece by name, and the `players` and `tiles` that `seated` gives it."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.shown = Displays(rules.catalog, rules.rulings)
        self.players: Sequence[str] = ()
        self.tiles = {
            room: rules.names.tiles[tile] for room, tile in enumerate(rules.printed) if tile != NONE
        }
        self.basic_actions = _by_name(rules.basic_actions)
        self.characters = _by_name(rules.characters)
        self.trait_of = {it.character: it for it in rules.catalog.traits}
        contamination = [Card(name, name.title(), text) for name, text in _CONTAMINATION.items()]
        self.cards = _by_name([*rules.cards, *contamination])
        self.items = _by_name(rules.items)
        self.rooms = _by_name(rules.rooms)
        self.objectives = _by_name(rules.objectives)
        self.wounds = _by_name(rules.wounds)
        self.kinds = _by_name(rules.kinds)
        self.events = _by_name(rules.events)
        self.attacks = _by_name(rules.attacks)
        self.weaknesses = _by_name(rules.catalog.weaknesses)
        self.intruder_cards = _by_name(rules.intruder_cards)
        self.miniatures = dict(zip(rules.names.intruders, rules.intruders, strict=True))
        self.harms = {it.name: it.text for it in rules.catalog.causes}
        sorts: list[Mapping[str, Piece]] = [self.characters, self.cards, self.items, self.rooms]
        sorts += [self.objectives, self.wounds, self.kinds, self.events, self.attacks]
        sorts += [self.weaknesses, self.intruder_cards]
        self._titles = {name: it.title for sort in sorts for name, it in sort.items()}

    def seated(self, players: Sequence[str], tiles: Mapping[int, str] | None = None) -> Self:
        """`tiles` has the rooms that the viewer knows, besides the printed ones."""
        twin = object.__new__(type(self))  # copy() takes several times as long
        twin.__dict__.update(self.__dict__)
        twin.players = [within(it) for it in players]
        twin.tiles = {**self.tiles, **(tiles or {})}
        return twin

    def asleep(self) -> list[str]:
        """The players before the draft, so that a bot's new name rewrites nothing."""
        roles = [f"the {it.title}" for it in self.rules.characters]
        return [within(sleeper(n)) if it in roles else it for n, it in enumerate(self.players)]

    def seeing(self, view: Json, players: Sequence[str]) -> Self:
        return self.seated(players, {room: view["tiles"][str(room)] for room in view["explored"]})

    def title(self, name: str) -> str:
        """Of any piece."""
        return self._titles[name]

    def action(self, text: str) -> Action | None:
        """The basic action, card or item that a step declares, if it declares one."""
        return self.rules.acts.get(self.rules.notation.id_of(text))

    def room(self, number: int, tile: str | None = None) -> str:
        """By its tile or, until that is known, by where it lies."""
        tile = tile or self.tiles.get(number)
        return self.tile(tile) if tile else f"the {place(self.rules.ship, number)} room"

    def tile(self, tile: str) -> str:
        name = self.short_name(tile)
        return name if _NEEDS_NO_ARTICLE.search(name) else f"the {name}"

    def corridor(self, slug: str, here: int | None = None) -> str:
        """By where it leads from `here`, if it does."""
        if slug.startswith("technical"):
            return " ".join(["the", *slug.split("-")[1:], "technical corridors"])
        which, far = _TWINS[slug.lstrip("0123456789-")], [it for it in ends(slug) if it != here]
        rooms = " and ".join([self.room(it) for it in far])
        return f"the {which}corridor {'between' if far[1:] else 'to'} {rooms}"

    def room_in(self, view: Json, number: int) -> str:
        """With whatever the viewer knows of it."""
        tile = view["tiles"].get(str(number))
        return self.room(number, tile) + " (unexplored)" * (number not in view["explored"])

    def short_name(self, tile: str) -> str:
        return self.rooms[tile].short_title or self.rooms[tile].title

    def intruder(self, name: str) -> str:
        """A miniature or a kind; or the eggs, as a target."""
        if name == "eggs":
            return "the eggs"
        kind = self.miniatures.get(name) or self.kinds[name]
        number = name.removeprefix(kind.name).replace("-", " ")
        return f"the {kind.title}" if kind.miniatures == 1 else kind.title + number

    def kind(self, name: str) -> str:
        """Of a token or a miniature."""
        kind = self.miniatures.get(name) or self.kinds[name]
        if name == "blank":
            return "the blank"
        return f"the {kind.title}" if kind.miniatures == 1 else a(kind.title)

    def item(self, name: str) -> str:
        """An item or an object; or only a colour, where that is all that shows."""
        if name in ids.COLOURS:
            return f"a {name} item"
        item, prefix = self.items[name], name.partition("-")[0]
        if name.startswith("corpse-"):
            return f"{self.players[int(name[-1]) - 1]}'s corpse"
        if item.copy_of:
            return f"{item.title} {name.rpartition('-')[2]}"
        if prefix in ids.COLOURS and sum(it.title == item.title for it in self.rules.items) > 1:
            return f"{item.title} ({prefix})"
        return _OBJECTS.get(name) or item.title

    def item_list(self, names: Iterable[str]) -> str:
        found = list(names)
        named = tally([self.item(it) for it in found if it not in ids.COLOURS])
        hidden = [counted(found.count(it), f"{it} item") for it in ids.COLOURS if it in found]
        return joined(named + hidden) or "nothing"

    def card(self, name: str) -> str:
        """Of any deck but the items'. Cards with one title are told apart."""
        title, mark = self.title(name), name.rpartition("-")[2]
        if name in self.attacks:
            endurance = self.attacks[name].endurance
            return f"{title} ({'retreat' if endurance == NONE else f'endurance {endurance}'})"
        if name in self.intruder_cards or (name in self.events and mark.isdigit()):
            way_out = (self.intruder_cards.get(name) or self.events[name]).exit
            return f"{title} ({'any exit' if way_out == NONE else f'exit {way_out}'})"
        return _SCANS.get(name) or title

    def card_list(self, names: Iterable[str]) -> str:
        return joined(tally(self.card(it) for it in names)) or "nothing"

    def needed_for(self, quest: Discarding) -> str:
        return " or ".join(dict.fromkeys([self.title(it) for it in quest.items]))

    def activation(self, quest: str) -> str:
        condition = self.items[quest].activation
        if isinstance(condition, BeingIn):
            return f"activate in the {condition.title}"
        if isinstance(condition, Discarding):
            return f"activate with {self.needed_for(condition)}"
        return "activate as its text says"

    def recipe(self, product: str) -> str:
        parts = [
            " or ".join(
                dict.fromkeys([it.title for it in self.rules.items if icon in (it.icon, it.title)])
            )
            for icon in self.items[product].recipe
        ]
        room = self.items[product].made_in
        return ", with ".join(parts) + (room and f", in {self.tile(room)}")


def sleeper(seat: int) -> str:
    """What a bot is called until it has a character."""
    return f"The {_ORDINALS[seat]} sleeper"


def ends(corridor: str) -> list[int]:
    """The rooms that it joins. A technical corridor has none."""
    return [int(it) for it in re.findall(r"\d+", corridor)]


def exploration(token: str) -> str:
    effect, _, count = token.rpartition("-")
    return f"{effect.title()} {count}"
