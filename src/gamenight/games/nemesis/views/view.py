"""What a seat may see (rule 14): the public fields, and the secrets that it knows."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from gamenight.core.engine.steps import step_fields
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.effects.trade import sides_made
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.fields import ROOM_KEYS, dump_fields
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import SPECTATOR, Placed
from gamenight.games.nemesis.engine.rules.actions import Declare
from gamenight.games.nemesis.engine.rules.belongings import is_hidden, outwardly
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import step_kinds, step_name
from gamenight.games.nemesis.engine.zones import Deck


class Viewer:
    """What a seat or a spectator knows. At the end, everything is shown to all."""

    def __init__(self, s: GameState, seat: int | None, revealed: bool = False) -> None:
        self.s = s
        self.bit = 1 << (SPECTATOR if seat is None else seat)
        self.over = revealed or s.is_terminal()

    def saw(self, seen: int) -> bool:
        return self.over or bool(seen & self.bit)

    def shares(self, seat: int) -> bool:
        """Whether it knows whatever that seat does."""
        return self.over or (seat != NONE and self.saw(self.s.circle(seat)))

    def misses_declaration(self) -> bool:
        """A hidden card or item is shown only once all its targets are chosen, so that a player
        can change their mind until then. To the others, the action has not begun.
        """
        s = self.s
        if not s.declared or not isinstance(s.stack[-1], Declare) or self.shares(s.go):
            return False
        act = s.declared[0]
        if s.notation.has_verb(act, "use"):
            return is_hidden(s, s.operand[act])
        return s.notation.verb[act] in ("play", "intrude") or s.rules.acts[act].concealed

    def sees_offer(self, side: int) -> bool:
        """8.5: the other trader sees it only once it is made."""
        traders = self.s.traders
        knowing = traders if side < sides_made(self.s) else (traders[side],)
        return any(self.shares(trader) for trader in knowing)


class Public:
    """The fields that all see alike."""

    def __init__(self, s: GameState) -> None:
        layout = s.rules.layout
        self.ship = dump_fields(s, layout.public_ship) | s.dump_variables()
        self.crew = [_outwardly(s, seat) for seat in range(s.rules.players)]
        self.decks = {
            name: dump_fields(it, layout.public_decks[name]) for name, it in s.decks().items()
        }


def table(
    s: GameState, seat: int | None, revealed: bool = False, public: Public | None = None
) -> Json:
    viewer, known = Viewer(s, seat, revealed), public or Public(s)

    def face(names: tuple[str, ...], piece: int, seen: int) -> str | None:
        return names[piece] if piece != NONE and viewer.saw(seen) else None

    def faces(names: tuple[str, ...], pieces: list[int], seen: list[int]) -> Json:
        shown = [room for room in s.ship.rooms if pieces[room] != NONE and viewer.saw(seen[room])]
        return {ROOM_KEYS[room]: names[pieces[room]] for room in shown}

    dealing = any(viewer.shares(trader) for trader in s.traders)
    intruding = viewer.shares(s.intruder_player)
    view: Json = {
        "options": s.game.options,
        "step": step_of(s),
        "about": about(s),
        **known.ship,
        **({"step": "round", "declared": []} if viewer.misses_declaration() else {}),
        "tiles": faces(s.names.tiles, s.tiles, s.tiles_seen),
        "tokens": faces(s.names.explorations, s.tokens, s.tokens_seen),
        "coordinates": face(ids.COORDINATES, s.coordinates, s.coordinates_seen),
        "engines": [
            face(ids.CONDITIONS, *it) for it in zip(s.engines, s.engines_seen, strict=True)
        ],
        "offers": _offers(s, viewer) if dealing else None,
        "intruder_cards": len(s.intruder_hand),
        "intruder_hand": [s.names.intruder_cards[it] for it in s.intruder_hand]
        if intruding
        else None,
        "glimpses": [
            {
                "seat": looker,
                "other": owner,
                "sure": sure,
                "objective": s.names.objectives[card] if viewer.shares(looker) else None,
            }
            for looker, owner, card, sure in s.glimpses
        ],
        "crew": [shown | _privately(s, it, viewer) for it, shown in enumerate(known.crew)],
        "decks": {
            name: known.decks[name] | _deck(name, deck, viewer) for name, deck in s.decks().items()
        },
    }
    for secret in s.rules.catalog.secrets:
        for holder in secret.holders(s):
            card = secret.get(s, holder) if viewer.saw(secret.seen.get(s, holder)) else NONE
            place = view if holder == NONE else view["crew"][holder]
            place[secret.name] = secret.codec.dump(card)
    return view


def step_of(s: GameState) -> str:
    """The kind of prompt, such as "keep-item"; else "chance" or "over"."""
    if s.actor < 0:
        return "chance" if s.stack else "over"
    return step_name(type(s.stack[-1]).__name__)


def about(s: GameState) -> list[int]:
    """The fields of the step that asks."""
    return _flat(s.stack[-1].values()) if s.actor >= 0 else []


def _flat(values: Iterable[Any]) -> list[int]:
    return [
        it for value in values for it in (_flat(value) if type(value) is tuple else [int(value)])
    ]


def prompt_fields(view: Json) -> Json:
    """The view's `about` by name. It has the fields of the step that asks."""
    return dict(zip(_fields_of_prompt(view["step"]), view["about"], strict=False))


@cache
def _fields_of_prompt(step: str) -> tuple[str, ...]:
    kinds: list[Any] = [it for it in step_kinds() if step_name(it.__name__) == step]
    return step_fields(kinds[-1]) if kinds else ()


def _offers(s: GameState, viewer: Viewer) -> list[object]:
    seen = [offer if viewer.sees_offer(side) else () for side, offer in enumerate(s.offers)]
    return [[s.names.items[item] for item in offer] for offer in seen]


def _outwardly(s: GameState, seat: int) -> Json:
    public = dump_fields(s.crew[seat], s.rules.layout.public_crew)
    return {**public, **s.dump_variables(seat), **counts(s, seat)}


def counts(s: GameState, seat: int) -> Json:
    """What all can tell of a character's secret fields."""
    character = s.crew[seat]
    cards = character.hand + character.deck + character.discards + character.shown
    return {
        "hand_size": len(character.hand),
        "deck_size": len(character.deck),
        "contamination": {
            s.names.cards[card]: cards.count(card)
            for card in (ids.CONTAMINATION, ids.CLEAN, ids.INFECTED)
        },
        "items": outwardly(s, character.inventory),
        "has_chosen": character.kept != NONE,
    }


def _privately(s: GameState, seat: int, viewer: Viewer) -> Json:
    character = s.crew[seat]
    if viewer.shares(seat):
        return dump_fields(character, s.rules.layout.secret_crew)
    if s.rules.coop:  # 13.2
        return {"objectives": [s.names.objectives[card] for card in character.objectives]}
    return {}


def _deck(name: str, deck: Deck, viewer: Viewer) -> Json:
    names = viewer.s.rules.layout.faces[name]

    def faces(placed: tuple[Placed, ...]) -> list[str | None]:
        return [names[card] if viewer.saw(seen) else None for card, seen in placed]

    mine = viewer.shares(viewer.s.go)
    return {
        "size": deck.size(),
        "top": faces(deck.top),
        "under": faces(deck.under),
        "drawn": [names[card] if mine else None for card in deck.drawn],
    }
