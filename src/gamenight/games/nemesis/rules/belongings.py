"""Holding, dropping and picking up items and objects (8.1 to 8.3)."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import Choice, Effect, Plan, Plans
from gamenight.games.nemesis.rules.hazards import ignite
from gamenight.games.nemesis.zones import Pile, kinds_in, minus, plus


def receive(s: Pieces, seat: int, item: int) -> None:
    """With full hands, follow this with MakeRoom."""
    character = s.crew[seat]
    if s.box.items[item].heavy:
        character.held = plus(character.held, item)
    else:
        character.inventory = plus(character.inventory, item)


def release(s: Pieces, seat: int, item: int) -> None:
    character = s.crew[seat]
    if not s.box.items[item].heavy:
        character.inventory = minus(character.inventory, item)
        return
    if item not in untaped(s, seat):
        at = next(at for at, pair in enumerate(character.taped) if item in pair)
        character.taped = character.taped[:at] + character.taped[at + 1 :]
    character.held = minus(character.held, item)


def untaped(s: Pieces, seat: int) -> Pile:
    character = s.crew[seat]
    return minus(character.held, *[item for pair in character.taped for item in pair])


def dispose(s: Pieces, item: int, reusable: bool = True) -> None:
    """A found item goes to its discards. Any other leaves the game, as do those of the dead."""
    colour = s.box.items[item].colour
    if reusable and NONE < colour < n.WHITE:
        s.item_decks[colour].discard(item)
    else:
        s.scrapped = plus(s.scrapped, item)
    s.ammo[item] = 0
    if s.magazine == item:
        s.magazine = NONE
        dispose(s, n.EXTENDED_MAGAZINE, reusable)
    if item == n.ASSAULT_RIFLE and s.autoloader:
        s.autoloader = False
        dispose(s, n.AUTOLOADER)


def give_up(s: Pieces, seat: int, item: int) -> None:
    """8.3: an object stays in the room, and an item is discarded."""
    release(s, seat, item)
    if item >= n.EGG:
        leave(s, s.crew[seat].room, item)
    else:
        dispose(s, item)


def drop(s: Pieces, seat: int, item: int) -> None:
    s.tell("drops", seat=seat, item=n.ITEMS[item])
    give_up(s, seat, item)


def leave(s: Pieces, room: int, thing: int) -> None:
    s.objects[room] = plus(s.objects[room], thing)


class MakeRoom(Choice):
    """Seat. Drop until the hands can hold the rest."""

    def due(self, s: Pieces) -> bool:
        return super().due(s) and s.crew[self.ints[0]].free_hands() < 0

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.DROP + item for item in s.crew[seat].held]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        drop(s, seat, action - w.DROP)
        s.push(self)


def take(s: Pieces, seat: int, item: int) -> None:
    receive(s, seat, item)
    s.push(MakeRoom(seat))


class PickUp(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        lying = s.objects[s.crew[seat].room]
        return [(w.ITEM + it,) for it in kinds_in(lying)] if lying else "No object lies here."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        room, thing = s.crew[seat].room, plan[0] - w.ITEM
        s.objects[room] = minus(s.objects[room], thing)
        s.tell("picks-up", seat=seat, item=n.ITEMS[thing])
        take(s, seat, thing)


class Tape(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        loose = [w.ITEM + item for item in untaped(s, seat) if item < n.EGG]
        return [tuple(loose)] if len(loose) == 2 else "It needs two heavy items that are not taped."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        one, other = plan[0] - w.ITEM, plan[1] - w.ITEM
        s.crew[seat].taped = tuple(sorted([*s.crew[seat].taped, (one, other)]))
        s.tell("tapes", seat=seat, items=[n.ITEMS[one], n.ITEMS[other]])


class StartFire(Effect):
    """Discard an item to set the room alight."""

    def plans(self, s: Pieces, seat: int) -> Plans:
        if s.is_burning(s.crew[seat].room):
            return "This room is already burning."
        items = [item for item in kinds_in(s.crew[seat].belongings()) if item < n.EGG]
        return [(w.ITEM + item,) for item in items] or "You have no item to burn."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        give_up(s, seat, plan[0] - w.ITEM)
        ignite(s, s.crew[seat].room)
