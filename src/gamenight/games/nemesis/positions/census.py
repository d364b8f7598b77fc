"""Checks that every piece of a loaded position is accounted for, and is somewhere it can be."""

from collections import Counter
from collections.abc import Iterable

from gamenight.core.errors import require
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.ammo import capacity
from gamenight.games.nemesis.rules.passing import plays_on
from gamenight.games.nemesis.zones import EVERYONE, bits, plus


def _same(found: Iterable[int], boxed: Iterable[int], names: tuple[str, ...], what: str) -> None:
    found, boxed = sorted(found), sorted(boxed)
    if found == boxed:
        return
    has, wants = Counter(found), Counter(boxed)
    for piece in sorted({*has, *wants}):
        complaint = f"It has {has[piece]} of {what} {names[piece]}, and should have {wants[piece]}."
        require(has[piece] == wants[piece], complaint)


def check(s: Pieces) -> None:
    _seats(s)
    _cards(s)
    _items(s)
    _ship(s)
    _supplies(s)


def check_at_rest(s: Pieces) -> None:
    require(s.turn and all(it.role != NONE and it.room for it in s.crew), "It is not set up.")
    require(len(s.berths) == s.box.pods, f"It needs {s.box.pods} pods.")
    for seat, character in enumerate(s.crew):
        require(
            len(character.objectives) == len(s.box.dealt_from[seat]), "An objective is missing."
        )
    if s.go == NONE:
        over = s.fate != NONE or s.turn >= s.game.max_turns
        require(over, "It is nobody's round, and yet the game is not over.")
        return
    require(plays_on(s, s.go) and s.fate == NONE and s.time, f"Seat {s.go} cannot take a round.")
    require(any(character.is_awake() for character in s.crew), "Nobody is awake.")
    loose = [*(it.shown for it in s.crew), *(it.drawn + it.face_up for it in s.decks().values())]
    require(not any(loose), "A card is in transit, though nothing is pending.")
    require(all(it.free_hands() >= 0 for it in s.crew if it.is_awake()), "A hand holds too much.")


def _seats(s: Pieces) -> None:
    seats = [s.first_player, s.go, s.first_dead, s.intruder_player]
    seats += [seat for viewer, owner, _, _ in s.glimpses for seat in (viewer, owner)]
    seats += [seat for seen in _sightings(s) if seen != EVERYONE for seat in bits(seen)]
    seats += [seat for seat in range(n.MOST_PLAYERS) if s.count_objects(n.CORPSE + seat)]
    require(max(seats) < s.box.players, "It names a seat that is not at the table.")
    roles = [character.role for character in s.crew if character.role != NONE]
    require(len(set(roles)) == len(roles), "Two seats have the same character.")
    dealt = [card for character in s.crew for card in character.objectives]
    require(len(set(dealt)) == len(dealt), "An objective was dealt twice.")
    for seat, character in enumerate(s.crew):
        decks = s.box.dealt_from[seat]
        fits = zip(character.objectives, decks, strict=False)
        require(
            len(character.objectives) <= len(decks)
            and all(card in s.box.objective_decks[deck] for card, deck in fits)
            and character.kept in plus(character.objectives, NONE),
            f"Seat {seat} has an objective that it could not have been dealt.",
        )
        require(not character.pod or character.pod in s.berths, "Somebody is in a missing pod.")
        require(character.serious_wounds() <= 3, "Nobody has more than 3 serious wounds.")
    require(
        all(card in s.crew[it].objectives for _, it, card, _ in s.glimpses), "A glimpse is wrong."
    )
    taker = s.intruder_player
    require(taker == NONE or s.crew[taker].status == n.DEAD, "The intruder player is alive.")


def _sightings(s: Pieces) -> list[int]:
    """For each face-down piece, the mask of those who have seen it."""
    placed = [seen for deck in s.decks().values() for _, seen in deck.top + deck.under]
    return [*s.tiles_seen, *s.tokens_seen, *s.engines_seen, s.coordinates_seen, *placed]


def _cards(s: Pieces) -> None:
    box, contamination = s.box, list(s.cleansed)
    for character in s.crew:
        cards = character.all_cards()
        contamination += [card for card in cards if card >= n.CONTAMINATION]
        deck = () if character.role == NONE else box.action_decks[character.role]
        _same([card for card in cards if card < n.CONTAMINATION], deck, n.CARDS, "the card")
    require(
        len(contamination) + s.contamination == box.contamination
        and contamination.count(n.INFECTED) <= box.infected
        and contamination.count(n.CLEAN) <= box.contamination - box.infected,
        f"There are {box.contamination} contamination cards, {box.infected} of them infected.",
    )
    wounds = [wound for it in s.crew for wound in it.wounds + it.dressed]
    _same([*wounds, *s.wound_deck.every_card()], box.wound_deck, n.WOUNDS, "the wound")
    _same(s.event_deck.every_card(), box.event_deck, n.EVENTS, "the event")
    _same(s.attack_deck.every_card(), box.attack_deck, n.ATTACKS, "the attack")
    intruder_cards = s.intruder_hand + s.intruder_deck.every_card()
    _same(intruder_cards, box.intruder_deck, n.INTRUDER_CARDS, "the card")
    known = [card for card in s.weaknesses if card != NONE]
    require(len(set(known)) == len(known), "A weakness is revealed twice.")


def _items(s: Pieces) -> None:
    box = s.box
    found, boxed = [*s.workshop, *s.scrapped], [*box.workshop]
    found += [n.EXTENDED_MAGAZINE] * (s.magazine != NONE) + [n.AUTOLOADER] * s.autoloader
    for colour, deck in enumerate(s.item_decks):
        cards = deck.every_card()
        require(all(box.items[it].colour == colour for it in cards), "An item is in a wrong deck.")
        found += cards
        boxed += box.item_decks[colour]
    for character in s.crew:
        found += [
            it for it in character.belongings() + character.quests + character.lost if it < n.EGG
        ]
        if character.role != NONE:
            role = box.roles[character.role]
            boxed += [n.ITEMS.index(name) for name in (role.weapon, *role.quests)]
        taped = Counter(item for pair in character.taped for item in pair)
        require(
            all(box.items[item].heavy for item in character.held)
            and not any(box.items[item].heavy for item in character.inventory + character.lost)
            and all(box.items[item].activation is not None for item in character.quests)
            and taped <= Counter(character.held),
            "Heavy items and objects go in the hands, and all others in the inventory.",
        )
    _same(found, boxed, n.ITEMS, "the item")
    require(all(it >= n.EGG for lying in s.objects for it in lying), "Only objects lie in rooms.")
    for item, ammo in enumerate(s.ammo):
        most = 0 if box.items[item].weapon is None else capacity(s, item)
        require(ammo <= most, f"The {n.ITEMS[item]} holds up to {most} ammo.")
    require(s.count_objects(n.BLUE_CORPSE) == 1, "There is one blue corpse.")


def _ship(s: Pieces) -> None:
    box, ship = s.box, s.ship
    for room in ship.rooms:
        tile, fixed = s.tiles[room], ship.fixed[room]
        possible = [fixed] if fixed != NONE else [NONE, *box.tile_sets[ship.slot[room]]]
        require(
            tile in possible and (tile == NONE or s.tiles.count(tile) == 1),
            f"Room {room} cannot have that tile.",
        )
        require(
            (tile == NONE) <= (not s.tiles_seen[room] and not s.is_explored(room))
            and (s.tokens[room] == NONE) <= (not s.tokens_seen[room])
            and s.is_explored(room) <= (s.tiles_seen[room] == EVERYONE),
            f"What is known of room {room} does not fit what lies there.",
        )
    tokens = Counter(token for token in s.tokens if token != NONE)
    require(tokens <= Counter(box.explorations), "It has an exploration token too many.")
    doors = sum(1 << door for door in ship.all_doors)
    corridors = doors | sum(1 << network for network in ship.all_networks)
    require(
        not (s.noise & ~corridors or (s.closed | s.destroyed) & ~doors or s.closed & s.destroyed),
        "A door or noise is in a corridor where it cannot be.",
    )
    require(
        all(it != NONE or not seen for it, seen in zip(s.engines, s.engines_seen, strict=True))
        and (s.coordinates != NONE or not s.coordinates_seen),
        "Something has been seen that has no face yet.",
    )


def _supplies(s: Pieces) -> None:
    box = s.box
    for what, used, supply in (
        ("fire markers", s.fire.bit_count(), box.fire),
        ("malfunction markers", s.malfunctions.bit_count(), box.malfunction),
        ("door tokens", (s.closed | s.destroyed).bit_count(), box.doors),
        ("eggs", s.nest_eggs + s.count_objects(n.EGG), box.eggs),
        ("carcasses", s.count_objects(n.CARCASS), box.carcasses),
        *((f"{n.KINDS[it]} tokens", s.bag[it], len(box.numbers[it])) for it in range(n.BLANK)),
    ):
        require(used <= supply, f"It has {used} {what}, and the box has {supply}.")
    require(s.bag[n.BLANK] == 1, "The bag always holds the one blank.")
