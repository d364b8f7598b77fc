"""What a seat may see (rule 14): the public fields, and the secrets that it knows."""

import re
from functools import cache

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.positions import layout
from gamenight.games.nemesis.positions.fields import dump_fields
from gamenight.games.nemesis.rules.actions import Declare
from gamenight.games.nemesis.rules.trade import is_hidden, outwardly, sides_made
from gamenight.games.nemesis.zones import SPECTATOR, Deck, Placed


class Eyes:
    """A viewer. At the end, everything is shown to all."""

    def __init__(self, s: Pieces, seat: int | None, revealed: bool = False) -> None:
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
        if w.is_item_use(act):
            return is_hidden(s, act - w.USE)
        return act == w.CRAFT or w.is_card_play(act) or w.is_intrusion(act)

    def sees_offer(self, side: int) -> bool:
        """8.5: the other trader sees it only once it is made."""
        traders = self.s.traders
        knowing = traders if side < sides_made(self.s) else (traders[side],)
        return any(self.shares(trader) for trader in knowing)


class Public:
    """The fields that all see alike."""

    def __init__(self, s: Pieces) -> None:
        self.ship = dump_fields(s, layout.PUBLIC) | dump_fields(s, layout.PUBLIC_PENDING)
        self.crew = [_outwardly(s, seat) for seat in range(s.box.players)]
        self.decks = {
            name: dump_fields(it, layout.PUBLIC_DECK[name]) for name, it in s.decks().items()
        }


def table(
    s: Pieces, seat: int | None, revealed: bool = False, public: Public | None = None
) -> Json:
    eyes, known = Eyes(s, seat, revealed), public or Public(s)

    def face(names: tuple[str, ...], piece: int, seen: int) -> str | None:
        return names[piece] if piece != NONE and eyes.saw(seen) else None

    def faces(names: tuple[str, ...], pieces: list[int], seen: list[int]) -> Json:
        shown = [room for room in s.ship.rooms if pieces[room] != NONE and eyes.saw(seen[room])]
        return {layout.ROOM_KEYS[room]: names[pieces[room]] for room in shown}

    dealing = any(eyes.shares(trader) for trader in s.traders)
    intruding = eyes.shares(s.intruder_player)
    return {
        "options": s.game.options,
        "step": step_name(s),
        "about": _about(s),
        **known.ship,
        **({"step": "round", "declared": []} if eyes.misses_declaration() else {}),
        "tiles": faces(n.TILES, s.tiles, s.tiles_seen),
        "tokens": faces(n.EXPLORATIONS, s.tokens, s.tokens_seen),
        "coordinates": face(n.COORDINATES, s.coordinates, s.coordinates_seen),
        "engines": [face(n.CONDITIONS, *it) for it in zip(s.engines, s.engines_seen, strict=True)],
        "offers": _offers(s, eyes) if dealing else None,
        "intruder_cards": len(s.intruder_hand),
        "intruder_hand": [n.INTRUDER_CARDS[it] for it in s.intruder_hand] if intruding else None,
        "glimpses": [
            {
                "seat": viewer,
                "other": owner,
                "sure": sure,
                "objective": n.OBJECTIVES[card] if eyes.shares(viewer) else None,
            }
            for viewer, owner, card, sure in s.glimpses
        ],
        "crew": [shown | _privately(s, it, eyes) for it, shown in enumerate(known.crew)],
        "decks": {
            name: known.decks[name] | _deck(name, deck, eyes) for name, deck in s.decks().items()
        },
    }


def step_name(s: Pieces) -> str:
    """The kind of prompt, such as "keep-item"; else "chance" or "over"."""
    if s.actor < 0:
        return "chance" if s.stack else "over"
    return _hyphenated(type(s.stack[-1]).__name__)


@cache
def _hyphenated(name: str) -> str:
    return re.sub("(?<=.)([A-Z])", r"-\1", name).lower()


def _about(s: Pieces) -> list[int]:
    """The ints of the step that asks, as its class describes them. Steps hold no secret."""
    return list(s.stack[-1].ints) if s.actor >= 0 else []


def _offers(s: Pieces, eyes: Eyes) -> list[object]:
    seen = [offer if eyes.sees_offer(side) else () for side, offer in enumerate(s.offers)]
    return [layout.ITEMS.dump(offer) for offer in seen]


def _outwardly(s: Pieces, seat: int) -> Json:
    character = s.crew[seat]
    cards = character.hand + character.deck + character.discards + character.shown
    return dump_fields(character, layout.PUBLIC_CHARACTER) | {
        "hand_size": len(character.hand),
        "deck_size": len(character.deck),
        "contamination": {
            n.CARDS[card]: cards.count(card) for card in range(n.CONTAMINATION, len(n.CARDS))
        },
        "items": outwardly(s, character.inventory),
        "has_chosen": character.kept != NONE,
    }


def _privately(s: Pieces, seat: int, eyes: Eyes) -> Json:
    character = s.crew[seat]
    if eyes.shares(seat):
        return dump_fields(character, layout.SECRET_CHARACTER)
    if s.box.coop:  # 13.2
        return {"objectives": [n.OBJECTIVES[card] for card in character.objectives]}
    return {}


def _deck(name: str, deck: Deck, eyes: Eyes) -> Json:
    names = layout.DECKS[name]

    def faces(placed: tuple[Placed, ...]) -> list[str | None]:
        return [names[card] if eyes.saw(seen) else None for card, seen in placed]

    mine = eyes.shares(eyes.s.go)
    return {
        "size": deck.size(),
        "top": faces(deck.top),
        "under": faces(deck.under),
        "drawn": [names[card] if mine else None for card in deck.drawn],
    }
