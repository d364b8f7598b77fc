"""A card's effect, read from data. The verbs are those of the base game's own pieces.

A verb is its class's name, and takes that class's parameters. Only their limits are stated here.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from inspect import Parameter, signature
from typing import Any, Final

from gamenight.core.definition.components import demand, fault
from gamenight.core.errors import listed, quote
from gamenight.games.nemesis import effects
from gamenight.games.nemesis.effects import (
    ammo,
    belongings,
    combat,
    contamination,
    crafting,
    development,
    gadgets,
    goals,
    hazards,
    healing,
    leaving,
    movement,
    systems,
    trade,
)
from gamenight.games.nemesis.effects.combining import Either
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.effect import AttackEffect, Effect, EventEffect, Goal
from gamenight.games.nemesis.engine.ids import Table
from gamenight.games.nemesis.engine.pieces import Usable
from gamenight.games.nemesis.house_rules.elsewhere import anywhere
from gamenight.games.nemesis.house_rules.values import (
    Reader,
    choices,
    fields,
    flag,
    number,
    one_of,
    several,
    wrong,
)
from gamenight.games.nemesis.packs import catalog_of

DEEPEST: Final = 4
MOST_VERBS: Final = 8
_SORTS: Final = (Effect, EventEffect, AttackEffect, Goal)

_WITHHELD: Final = (
    # These need their own piece, room or token.
    *(ammo.Fit, combat.FullAuto, crafting.Activate, trade.Trade, development.GuardOrLayEgg),
    *(leaving.Hibernate, leaving.BoardPod, systems.TakeEgg, contamination.AndMayScanHand),
    *(systems.RoomAction, systems.RemoteRoomAction, systems.AtAnyComputer),
    # These could pick the very item that is being used up.
    *(belongings.Tape, belongings.StartFire, crafting.Craft),
)
# Tase prices its own plan as if it were the whole action's, and Cover is tested only alone.
# An objective's checklist has its alternatives side by side.
_OUTERMOST: Final = (gadgets.Tase, movement.Cover, goals.AnyOf)
# Any other verb could show a patient's secrets, or act for them.
_TREATMENTS: Final = (
    *(healing.DressWound, healing.DressAllWounds, healing.HealDressedWound),
    *(healing.HealLightWounds, hazards.Wash),
)

_LIMITS: Final[dict[str, Reader]] = {
    "ammo": number(1, ammo.FULL),
    "anywhere": flag,
    "both": flag,
    "colour": one_of({name: at for at, name in enumerate(ids.COLOURS[: ids.CRAFTED])}),
    "count": number(1, 3),
    "engines": several(number(1, ids.ENGINES), most=ids.ENGINES),
    "injuries": number(1, 6),
    "items": number(1, 20),
    "kills-at": number(1, 3),
    "most": number(1, 2),
    "number": number(1, ids.MOST_PLAYERS),
    "others": number(0, 6),
    "place": one_of(sorted(ids.COORDINATES[0].split("-"))),
    "rooms": number(1, 2),
    "sample": one_of(ids.SAMPLES),
    "wounds": number(0, 3),
}


class Absent(Exception):
    """A verb needs a piece that only another species or a module has. It holds the name."""


def parts(effect: object) -> Iterator[Any]:
    """The effect and all those within it."""
    if effect is not None:
        yield effect
        inner = [getattr(effect, "effect", None), *getattr(effect, "goals", ())]
        for it in [*inner, *getattr(effect, "options", {}).values()]:
            yield from parts(it)


def word_for(verb: type) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "-", verb.__name__).lower()


def usable_pieces() -> list[Usable]:
    """The base game's, but for its basic actions."""
    base = catalog_of()
    return [*base.items, *base.cards, *base.rooms]


@cache
def vocabulary(sort: type) -> dict[str, type]:
    """The verbs for one sort of effect. Those in the intruders' own pack suit no other species."""
    base = catalog_of()
    ours: list[object] = [it.effect for it in [*usable_pieces(), *base.basic_actions]]
    ours += [it.effect for it in base.events] + [it.development for it in base.kinds]
    ours += [it.effect for it in base.attacks]
    ours += [it.goal for it in base.objectives]
    verbs = {
        word_for(type(it)): type(it)
        for whole in ours
        for it in parts(whole)
        if isinstance(it, sort)
        and not isinstance(it, _WITHHELD)
        and type(it).__module__.startswith(effects.__name__)
    }
    return dict(sorted(verbs.items()))


def kinds_of(catalog: Catalog) -> Table:
    """Those that move and attack."""
    return tuple(it.name for it in catalog.kinds if it.miniatures and not it.rooted)


def piece(catalog: Catalog, names: Callable[[Catalog], Table], needed: bool = True) -> Reader:
    """The name of a piece of this game or, unless it is `needed`, of any shipped pack."""

    def read(value: Any, key: str) -> str:
        here = [it for it in names(catalog) if it]
        if value not in here:
            if not (isinstance(value, str) and value and value in anywhere(names)):
                raise wrong(value, key, choices(value, here))
            if needed:
                raise Absent(value)
        return str(value)

    return read


class Verbs:
    """Reads the effect of one card."""

    def __init__(self, sort: type, catalog: Catalog, card: str) -> None:
        self._sort, self._card = sort, card
        self._count = self._depth = 0
        self._readers: dict[str, Reader] = _LIMITS | {
            "effect": self.read,
            "goals": several(self.read, least=2),
            "options": self._ways,
            "kind": piece(catalog, kinds_of),
            "kinds": several(piece(catalog, kinds_of, needed=False)),
            "room": piece(catalog, lambda it: it.names.tiles),
            "thing": piece(catalog, _portable_objects),
        }

    def read(self, value: Any, key: str) -> Any:
        """A verb is its word or, with what it takes, a table whose one key is that word."""
        if isinstance(value, dict) and len(value) == 1:
            [(word, given)] = value.items()
            key = f"{key}.{word}"
        elif isinstance(value, str):
            word, given = value, {}
        else:
            example = '"wash", or { draw-cards = 1 }'
            raise wrong(value, key, f"Make it one verb, written as {example}.")
        self._count, self._depth = self._count + 1, self._depth + 1
        past = f"{key} takes the card past"
        demand(self._count <= MOST_VERBS, f"{past} {MOST_VERBS} verbs. Make it simpler.", key)
        demand(self._depth <= DEEPEST, f"{past} {DEEPEST} deep. Make it simpler.", key)
        verb = self._verb(word, key)
        effect = self._built(verb, given, key)
        self._depth -= 1
        alone = f"{word} cannot be within another verb. Put it outermost."
        demand(not self._depth or verb not in _OUTERMOST, f"In {key}, {alone}", key)
        _check_within(effect, key)
        return effect

    def _verb(self, word: str, key: str) -> type:
        verbs = vocabulary(self._sort)
        if word not in verbs:
            misplaced = any(word in vocabulary(it) for it in _SORTS)
            what = "is a verb for another sort of card" if misplaced else "is no verb"
            raise fault(f"In {key}, {quote(word)} {what}. {choices(word, verbs)}", key)
        return verbs[word]

    def parameters(self, verb: type) -> dict[str, Parameter]:
        """Those that a file may give."""
        named = {it.name.replace("_", "-"): it for it in signature(verb).parameters.values()}
        return {
            name: it
            for name, it in named.items()
            if isinstance(it.default, bool) or (name in self._readers and it.default != "")
        }

    def _built(self, verb: type, given: Any, key: str) -> Any:
        taken = self.parameters(verb)
        readers = {name: self._readers.get(name, flag) for name in taken}
        if not taken and given != {}:
            raise wrong(given, key, f'It takes nothing, so write only "{word_for(verb)}".')
        first = next(iter(taken), "")
        needed = [name for name, it in taken.items() if _is_needed(verb, it)]
        is_table = isinstance(given, dict) and (not given or first not in ("effect", "options"))
        if is_table or needed[1:]:
            if needed and not (is_table and given):
                wanted = ", ".join(f"{it} = ..." for it in needed) if needed[1:] else "..."
                wanted = f"{{ {wanted} }}" if needed[1:] else wanted
                fix = f"Write {{ {word_for(verb)} = {wanted} }}."
                raise fault(f"In {key}, {word_for(verb)} lacks its {listed(needed)}. {fix}", key)
            values = fields(given, key, readers, needed)
        else:
            values = {taken[first].name: readers[first](given, key)}
        if "item" in signature(verb).parameters:
            values["item"] = self._card
        spread = taken and taken[first].kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
        if not (spread and values):
            return verb(**values)
        [value] = values.values()
        return verb(**value) if isinstance(value, dict) else verb(*value)

    def _ways(self, value: Any, key: str) -> dict[str, Effect]:
        if not isinstance(value, dict) or len(value) < 2:
            example = '{ drink = "tireless", splash = "put-out-fire" }'
            raise wrong(value, key, f"Give it two or more ways, each with a name, as in {example}.")
        ways = {name: self.read(it, f"{key}.{name}") for name, it in value.items()}
        for name, effect in ways.items():
            # The log has words for each of our ways, which fit only that way's verb.
            demand(
                name not in catalog_of().names.ways or (name, type(effect)) in _our_ways(),
                f"In {key}, the way {name!r} has another meaning in the game. Rename it.",
                f"{key}.{name}",
            )
        return ways


def _is_needed(verb: type, parameter: Parameter) -> bool:
    """A hunt has its usual hunters."""
    return parameter.default is Parameter.empty and word_for(verb) != "hunt"


def _portable_objects(catalog: Catalog) -> Table:
    """A seat's corpse may not be in the game."""
    return tuple(it for it in catalog.names.objects if not it.startswith("corpse-"))


@cache
def _our_ways() -> set[tuple[str, type]]:
    eithers = [it for whole in catalog_of().items for it in parts(whole.effect)]
    return {
        (name, type(way))
        for it in eithers
        if isinstance(it, Either)
        for name, way in it.options.items()
    }


def _check_within(effect: object, key: str) -> None:
    inner = list(parts(effect))[1:]
    if isinstance(effect, healing.ForPatient):
        demand(
            all(isinstance(it, (Either, *_TREATMENTS)) for it in inner),
            f"{key} takes only treatments. Choose from: {listed(map(word_for, _TREATMENTS))}.",
            key,
        )
    twice = any(type(it) is type(effect) for it in inner)
    demand(not twice, f"{key} has another {word_for(type(effect))} within it. Keep one.", key)
