"""Setting up (rule 1). Face-down pieces need no step here, since they have no identity yet."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.ammo import capacity
from gamenight.games.nemesis.rules.base import Chance, Choice, Rule
from gamenight.games.nemesis.rules.belongings import leave
from gamenight.games.nemesis.rules.turn import StartTurn
from gamenight.games.nemesis.zones import Character, Deck, plus


def set_up(s: Pieces) -> None:
    box = s.box
    s.crew = [Character() for _ in range(box.players)]
    special = [it for it in s.ship.rooms if s.tiles[it] >= n.COCKPIT]
    s.explored = sum(1 << room for room in special)
    s.item_decks = [Deck(cards) for cards in box.item_decks]
    s.event_deck = Deck(box.event_deck)
    s.attack_deck = Deck(box.attack_deck)
    s.wound_deck = Deck(box.wound_deck)
    s.intruder_deck = Deck(box.intruder_deck)
    leave(s, s.room_of(n.HIBERNATORIUM), n.BLUE_CORPSE)
    seats = range(box.players)
    s.push(*[Draft(seat) for seat in seats], StartTurn())
    s.push(*[Deal(seat, deck) for seat in seats for deck in box.dealt_from[seat]])
    s.push(*[Berth()] * box.pods)


class Berth(Chance):
    """1.3."""

    def urn(self, s: Pieces) -> list[int]:
        return [w.BERTH + pod for pod in range(1, n.PODS + 1) if pod not in s.berths]

    def fall(self, s: Pieces, action: int) -> None:
        s.berths = plus(s.berths, action - w.BERTH)
        if len(s.berths) == s.box.pods:
            s.tell("pods", section_a=list(s.berths[::2]), section_b=list(s.berths[1::2]))


class Deal(Chance):
    """Seat, deck (1.6)."""

    def urn(self, s: Pieces) -> list[int]:
        dealt = [card for character in s.crew for card in character.objectives]
        return [w.DEAL + it for it in s.box.objective_decks[self.ints[1]] if it not in dealt]

    def fall(self, s: Pieces, action: int) -> None:
        seat, card = self.ints[0], action - w.DEAL
        s.crew[seat].objectives = plus(s.crew[seat].objectives, card)
        if s.box.coop:  # 13.2
            s.tell("objective", seat=seat, objective=n.OBJECTIVES[card])
        else:
            s.confide(seat, "objective", objective=n.OBJECTIVES[card])


class Draft(Rule):
    """Seat (1.7)."""

    def do(self, s: Pieces) -> None:
        seat = self.ints[0]
        if s.box.cast:
            wake(s, seat, s.box.cast[seat])
        else:
            s.push(RevealRole(seat))


class RevealRole(Chance):
    """Seat, and the role revealed so far, if any."""

    def urn(self, s: Pieces) -> list[int]:
        taken = [*(character.role for character in s.crew), *self.ints[1:]]
        return [w.REVEAL + role for role in range(len(n.CHARACTERS)) if role not in taken]

    def fall(self, s: Pieces, action: int) -> None:
        seat, *roles = *self.ints, action - w.REVEAL
        if len(roles) == 1:
            s.push(RevealRole(seat, *roles))
        else:
            s.tell("draft", seat=seat, characters=[n.CHARACTERS[role] for role in roles])
            s.push(ChooseRole(seat, *roles))


class ChooseRole(Choice):
    """Seat, and the two roles revealed."""

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.CHARACTER + role for role in self.ints[1:]]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        wake(s, seat, action - w.CHARACTER)


def wake(s: Pieces, seat: int, role: int) -> None:
    """1.8."""
    character, definition = s.crew[seat], s.box.roles[role]
    weapon = n.ITEMS.index(definition.weapon)
    character.role = role
    character.room = s.room_of(n.HIBERNATORIUM)
    character.deck = s.box.action_decks[role]
    character.held = (weapon,)
    character.quests = tuple(sorted(n.ITEMS.index(quest) for quest in definition.quests))
    s.ammo[weapon] = capacity(s, weapon)
    s.tell("wakes", seat=seat, character=n.CHARACTERS[role])
