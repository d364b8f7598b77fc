"""Holding, dropping and picking up items and objects (8.1 to 8.3)."""

from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import Pile, minus, minus_one, plus_one
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice
from gamenight.games.nemesis.engine.triggers import adjust


def receive(s: GameState, seat: int, item: int) -> None:
    """With full hands, follow this with MakeRoom."""
    character = s.crew[seat]
    if s.rules.items[item].heavy:
        character.held = plus_one(character.held, item)
    else:
        character.inventory = plus_one(character.inventory, item)


def release(s: GameState, seat: int, item: int) -> None:
    character = s.crew[seat]
    if not s.rules.items[item].heavy:
        character.inventory = minus_one(character.inventory, item)
        return
    if item not in untaped(s, seat):
        at = next(at for at, pair in enumerate(character.taped) if item in pair)
        character.taped = character.taped[:at] + character.taped[at + 1 :]
    character.held = minus_one(character.held, item)


def untaped(s: GameState, seat: int) -> Pile:
    character = s.crew[seat]
    return minus(character.held, *[item for pair in character.taped for item in pair])


def free_hands(s: GameState, seat: int) -> int:
    """8.1. Below zero, something must be dropped."""
    character = s.crew[seat]
    return adjust(s, moments.HANDS, 2, seat) - len(character.held) + len(character.taped)


def is_hidden(s: GameState, item: int) -> bool:
    """8.1: whether others see only its colour."""
    card = s.rules.items[item]
    return card.deck != NONE and not card.heavy and not card.public


def outwardly(s: GameState, items: Pile) -> list[str]:
    """What others see of these items: a name, or else a colour."""
    cards = s.rules.items
    return sorted(
        ids.COLOURS[cards[it].deck] if is_hidden(s, it) else s.names.items[it] for it in items
    )


def may_own(s: GameState, seat: int, item: int) -> bool:
    """12.3: whether, for all that anyone else knows, the character could have the item."""
    owned = s.crew[seat].belongings()
    if is_hidden(s, item):
        return any(s.rules.items[it].deck == s.rules.items[item].deck for it in owned)
    return item in owned


def dispose(s: GameState, item: int, reusable: bool = True) -> None:
    """A found item goes to its discards. Any other leaves the game, as do those of the dead."""
    deck = s.rules.items[item].deck
    if reusable and NONE < deck < ids.WHITE:
        s.item_decks[deck].discard(item)
    else:
        s.scrapped = plus_one(s.scrapped, item)
    s.ammo[item] = 0
    for fitted, weapon in s.rules.catalog.fittings.items():
        if weapon.get(s) == item:
            weapon.set(s, NONE)
            dispose(s, fitted, reusable)


def give_up(s: GameState, seat: int, item: int) -> None:
    """8.3: an object stays in the room, and an item is discarded."""
    release(s, seat, item)
    if s.rules.is_object[item]:
        leave(s, s.crew[seat].room, item)
    else:
        dispose(s, item)


def drop(s: GameState, seat: int, item: int) -> None:
    give_up(s, seat, item)
    if s.events is not None:
        s.tell("drops", seat=seat, item=s.names.items[item])


def leave(s: GameState, room: int, thing: int) -> None:
    s.objects[room] = plus_one(s.objects[room], thing)


class MakeRoom(Choice):
    """The seat drops things until its hands can hold the rest."""

    def is_due(self, s: GameState) -> bool:
        return super().is_due(s) and free_hands(s, self.seat) < 0

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.drop[item] for item in s.crew[seat].held]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        drop(s, seat, s.operand[action])
        s.push(self)


def take(s: GameState, seat: int, item: int) -> None:
    receive(s, seat, item)
    s.push(MakeRoom(seat))
