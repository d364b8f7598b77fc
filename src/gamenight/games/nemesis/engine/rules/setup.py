"""Setting up (rule 1). Face-down pieces need no step here, since they have no identity yet."""

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.fields import clear_fields
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import EVERYONE, not_taken, plus, plus_one
from gamenight.games.nemesis.engine.rules.belongings import receive
from gamenight.games.nemesis.engine.rules.turn import StartTurn
from gamenight.games.nemesis.engine.rules.weapons import capacity
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance, Choice, SeatRule
from gamenight.games.nemesis.engine.zones import CrewMember, new_deck


def set_up(s: GameState) -> None:
    rules = s.rules
    clear_fields(s, rules.layout.ship + rules.layout.round)
    s.variables = {}
    s.crew = [CrewMember() for _ in range(rules.players)]
    for character in s.crew:
        clear_fields(character, rules.layout.crew)
    for room, tile in enumerate(rules.printed):
        if tile != NONE:
            s.tiles[room], s.tiles_seen[room] = tile, EVERYONE
            s.explored |= (rules.rooms[tile].tile_set == 0) << room
            s.objects[room] = plus((), *[rules.item_ids[it] for it in rules.rooms[tile].objects])
    s.time, s.destination = rules.time, ids.DESTINATIONS.index("B")
    s.bag, s.nest_eggs = rules.first_bag.copy(), rules.nest_eggs
    s.workshop, s.contamination = rules.workshop, rules.contamination
    s.item_decks = [new_deck(cards) for cards in rules.item_decks]
    s.event_deck = new_deck(rules.event_deck)
    s.attack_deck = new_deck(rules.attack_deck)
    s.wound_deck = new_deck(rules.wound_deck)
    s.intruder_deck = new_deck(rules.intruder_deck)

    seats = range(rules.players)
    s.push(*[Draft(seat) for seat in seats], StartTurn())
    s.push_all([Deal(seat, deck) for seat in seats for deck in rules.dealt_from[seat]])
    s.push_all([Berth()] * rules.pods)


class Berth(Chance):
    """1.3: a pod with a random number docks at the next section."""

    def outcomes(self, s: GameState) -> list[int]:
        return [s.notation.berth[pod] for pod in range(1, ids.PODS + 1) if pod not in s.berths]

    def resolve(self, s: GameState, action: int) -> None:
        s.berths = plus_one(s.berths, s.operand[action])
        if len(s.berths) == s.rules.pods:
            s.tell("pods", section_a=list(s.berths[::2]), section_b=list(s.berths[1::2]))


class Deal(Chance):
    """1.6: one objective."""

    def __init__(self, seat: int, deck: int) -> None:
        self.seat, self.deck = seat, deck

    def outcomes(self, s: GameState) -> list[int]:
        dealt = [card for character in s.crew for card in character.objectives]
        return [s.notation.deal[it] for it in not_taken(s.rules.objective_decks[self.deck], dealt)]

    def resolve(self, s: GameState, action: int) -> None:
        seat, card = self.seat, s.operand[action]
        s.crew[seat].objectives = plus_one(s.crew[seat].objectives, card)
        if s.rules.coop:  # 13.2
            s.tell("objective", seat=seat, objective=s.names.objectives[card])
            return
        s.confide(seat, "objective", objective=s.names.objectives[card])
        if len(s.rules.dealt_from[seat]) == 1:
            s.crew[seat].kept = card


class Draft(SeatRule):
    """1.7: the seat is shown two free characters, and picks one."""

    def run(self, s: GameState) -> None:
        seat, free = self.seat, _free_roles(s)
        if s.rules.cast[seat] != NONE:
            wake(s, seat, s.rules.cast[seat])
        elif len(free) == 1:
            wake(s, seat, free[0])
        else:
            s.push(RevealRole(seat, NONE))


def _free_roles(s: GameState) -> list[int]:
    return not_taken(s.rules.drafted, [character.role for character in s.crew])


class RevealRole(Chance):
    """`first` is the character that has been revealed so far, or NONE."""

    def __init__(self, seat: int, first: int) -> None:
        self.seat, self.first = seat, first

    def outcomes(self, s: GameState) -> list[int]:
        return [s.notation.reveal[role] for role in _free_roles(s) if role != self.first]

    def resolve(self, s: GameState, action: int) -> None:
        role = s.operand[action]
        if self.first == NONE:
            s.push(RevealRole(self.seat, role))
        else:
            revealed = [s.names.characters[it] for it in (self.first, role)]
            s.tell("draft", seat=self.seat, characters=revealed)
            s.push(ChooseRole(self.seat, self.first, role))


class ChooseRole(Choice):
    def __init__(self, seat: int, first: int, second: int) -> None:
        self.seat, self.first, self.second = seat, first, second

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.character[self.first], s.notation.character[self.second]]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        wake(s, seat, s.operand[action])


def wake(s: GameState, seat: int, role: int) -> None:
    """1.8: the character starts with their cards, weapon and quest items."""
    rules, character = s.rules, s.crew[seat]
    definition = rules.characters[role]
    character.role = role
    character.room = s.room_of(rules.start_tile)
    character.deck = rules.action_decks[role]
    character.quests = plus((), *[rules.item_ids[it.name] for it in definition.quests])
    weapon = rules.item_ids[definition.weapon.name]
    receive(s, seat, weapon)
    s.ammo[weapon] = capacity(s, weapon)
    s.tell("wakes", seat=seat, character=definition.name)
