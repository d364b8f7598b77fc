"""Checks that every piece of a loaded position is accounted for, and is somewhere it can be."""

from collections import Counter
from collections.abc import Iterable

from gamenight.core.errors import require
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import EVERYONE, bits, plus
from gamenight.games.nemesis.engine.rules.belongings import free_hands
from gamenight.games.nemesis.engine.rules.face_down import places_left
from gamenight.games.nemesis.engine.rules.passing import plays_on
from gamenight.games.nemesis.engine.rules.weapons import capacity
from gamenight.games.nemesis.engine.state import GameState


def _same(found: Iterable[int], boxed: Iterable[int], names: tuple[str, ...], what: str) -> None:
    found, boxed = sorted(found), sorted(boxed)
    if found == boxed:
        return
    has, wants = Counter(found), Counter(boxed)
    for piece in sorted({*has, *wants}):
        complaint = f"It has {has[piece]} of {what} {names[piece]}, and should have {wants[piece]}."
        require(has[piece] == wants[piece], complaint)


def check(s: GameState) -> None:
    _seats(s)
    _cards(s)
    _items(s)
    _ship(s)
    _supplies(s)
    for pack in s.rules.catalog.packs:
        if pack.check is not None:
            pack.check(s)


def check_at_rest(s: GameState) -> None:
    require(s.turn and all(it.role != NONE and it.room for it in s.crew), "It is not set up.")
    require(len(s.berths) == s.rules.pods, f"It needs {s.rules.pods} pods.")
    for seat, character in enumerate(s.crew):
        require(
            len(character.objectives) == len(s.rules.dealt_from[seat]), "An objective is missing."
        )
    if s.go == NONE:
        over = s.fate != NONE or s.turn >= s.game.max_turns
        require(over, "It is nobody's round, and yet the game is not over.")
        return
    require(plays_on(s, s.go) and s.fate == NONE and s.time, f"Seat {s.go} cannot take a round.")
    require(any(character.is_awake() for character in s.crew), "Nobody is awake.")
    loose = [*(it.shown for it in s.crew), *(it.drawn + it.face_up for it in s.decks().values())]
    require(not any(loose), "A card is in transit, though nothing is pending.")
    require(
        all(free_hands(s, at) >= 0 for at, it in enumerate(s.crew) if it.is_awake()),
        "A hand holds too much.",
    )


def _seats(s: GameState) -> None:
    seats = [s.first_player, s.go, s.first_dead, s.intruder_player]
    seats += [seat for viewer, owner, _, _ in s.glimpses for seat in (viewer, owner)]
    seats += [seat for seen in _sightings(s) if seen != EVERYONE for seat in bits(seen)]
    seats += [seat for seat in range(ids.MOST_PLAYERS) if s.count_objects(s.rules.corpses[seat])]
    require(max(seats) < s.rules.players, "It names a seat that is not at the table.")
    roles = [character.role for character in s.crew if character.role != NONE]
    require(len(set(roles)) == len(roles), "Two seats have the same character.")
    dealt = [card for character in s.crew for card in character.objectives]
    require(len(set(dealt)) == len(dealt), "An objective was dealt twice.")
    for seat, character in enumerate(s.crew):
        decks = s.rules.dealt_from[seat]
        by_deck = sorted(character.objectives, key=lambda card: s.rules.objectives[card].deck)
        fits = zip(by_deck, decks, strict=False)
        require(
            len(character.objectives) <= len(decks)
            and all(card in s.rules.objective_decks[deck] for card, deck in fits)
            and character.kept in plus(character.objectives, NONE),
            f"Seat {seat} has an objective that it could not have been dealt.",
        )
        require(not character.pod or character.pod in s.berths, "Somebody is in a missing pod.")
        require(character.serious_wounds() <= 3, "Nobody has more than 3 serious wounds.")
    require(
        all(card in s.crew[it].objectives for _, it, card, _ in s.glimpses), "A glimpse is wrong."
    )
    taker = s.intruder_player
    require(taker == NONE or s.crew[taker].status == ids.DEAD, "The intruder player is alive.")


def _sightings(s: GameState) -> list[int]:
    """For each face-down piece, the mask of those who have seen it."""
    placed = [seen for deck in s.decks().values() for _, seen in deck.top + deck.under]
    return [*s.tiles_seen, *s.tokens_seen, *s.engines_seen, s.coordinates_seen, *placed]


def _cards(s: GameState) -> None:
    rules, contamination = s.rules, list(s.cleansed)
    for seat, character in enumerate(s.crew):
        cards = character.all_cards() + rules.catalog.removed_cards.get(s, seat)
        contamination += [card for card in cards if card >= ids.CONTAMINATION]
        deck = () if character.role == NONE else rules.action_decks[character.role]
        _same([card for card in cards if card < ids.CONTAMINATION], deck, s.names.cards, "the card")
    require(
        len(contamination) + s.contamination == rules.contamination
        and contamination.count(ids.INFECTED) <= rules.infected
        and contamination.count(ids.CLEAN) <= rules.contamination - rules.infected,
        f"There are {rules.contamination} contamination cards, {rules.infected} of them infected.",
    )
    wounds = [wound for it in s.crew for wound in it.wounds + it.dressed]
    _same([*wounds, *s.wound_deck.every_card()], rules.wound_deck, s.names.wounds, "the wound")
    _same(s.event_deck.every_card(), rules.event_deck, s.names.events, "the event")
    _same(s.attack_deck.every_card(), rules.attack_deck, s.names.attacks, "the attack")
    intruder_cards = s.intruder_hand + s.intruder_deck.every_card()
    _same(intruder_cards, rules.intruder_deck, s.names.intruder_cards, "the card")
    for extra in rules.catalog.decks:
        require(Counter(extra.drawn(s)) <= Counter(extra.cards), f"It has a {extra.name} too many.")
    for it in rules.catalog.secrets:
        fits = [(it.get(s, seat) != NONE) == bool(it.seen.get(s, seat)) for seat in it.holders(s)]
        require(all(fits), f"{it.name} and {it.seen.name} must be empty together.")
    known = [card for card in s.weaknesses if card != NONE]
    require(len(set(known)) == len(known), "A weakness is revealed twice.")


def _items(s: GameState) -> None:
    rules = s.rules
    found, boxed = (
        [*s.workshop, *[it for it in s.scrapped if not rules.is_object[it]]],
        [*rules.workshop],
    )
    found += [item for item, weapon in rules.catalog.fittings.items() if weapon.get(s) != NONE]
    for colour, deck in enumerate(s.item_decks):
        cards = deck.every_card()
        require(all(rules.items[it].deck == colour for it in cards), "An item is in a wrong deck.")
        found += cards
        boxed += rules.item_decks[colour]
    for character in s.crew:
        found += [
            it
            for it in character.belongings() + character.quests + character.lost
            if not s.rules.is_object[it]
        ]
        if character.role != NONE:
            role = rules.characters[character.role]
            boxed += [rules.item_ids[it.name] for it in (role.weapon, *role.quests)]
        taped = Counter(item for pair in character.taped for item in pair)
        require(
            all(rules.items[item].heavy for item in character.held)
            and not any(rules.items[item].heavy for item in character.inventory + character.lost)
            and all(rules.items[item].activation is not None for item in character.quests)
            and taped <= Counter(character.held),
            "Heavy items and objects go in the hands, and all others in the inventory.",
        )
    _same(found, boxed, s.names.items, "the item")
    require(
        all(s.rules.is_object[it] for lying in s.objects for it in lying),
        "Only objects lie in rooms.",
    )
    for item, ammo in enumerate(s.ammo):
        most = 0 if rules.items[item].weapon is None else capacity(s, item)
        require(ammo <= most, f"The {s.names.items[item]} holds up to {most} ammo.")
    for name in [name for room in rules.rooms for name in room.objects]:
        count = s.count_objects(rules.item_ids[name]) + s.scrapped.count(rules.item_ids[name])
        require(count == 1, f"There is one {name.replace('-', ' ')}.")


def _ship(s: GameState) -> None:
    rules, ship = s.rules, s.ship
    for room in ship.rooms:
        tile, fixed = s.tiles[room], rules.printed[room]
        possible = [fixed] if fixed != NONE else [NONE, *rules.tile_sets[ship.slot[room]]]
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
    for slot, tiles in enumerate(rules.tile_sets):
        free = [it for it in ship.rooms if ship.slot[it] == slot and s.tiles[it] == NONE]
        unplaced = [it for it in rules.rooms_aboard if it in tiles and it not in s.tiles]
        require(len(unplaced) <= len(free), "A room that is fixed to be aboard is missing.")
    tokens = Counter(token for token in s.tokens if token != NONE)
    require(tokens <= Counter(rules.exploration_tokens), "It has an exploration token too many.")
    undealt = Counter(rules.exploration_tokens) - tokens
    sure = [it for it in undealt.elements() if rules.explorations[it][0].always_dealt]
    require(
        len(sure) <= places_left(s, s.tokens),
        "A token that is always dealt is missing.",
    )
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


def _supplies(s: GameState) -> None:
    rules = s.rules
    for what, used, supply in (
        ("fire markers", s.fire.bit_count(), rules.fire),
        ("malfunction markers", s.malfunctions.bit_count(), rules.malfunction),
        ("door tokens", (s.closed | s.destroyed).bit_count(), rules.doors),
        ("eggs", s.nest_eggs + s.count_objects(s.rules.egg), rules.eggs),
        ("carcasses", s.count_objects(s.rules.carcass), rules.carcasses),
        *(
            (f"{s.names.kinds[it]} tokens", s.bag[it], len(rules.numbers[it]))
            for it in range(s.rules.blank)
        ),
    ):
        require(used <= supply, f"It has {used} {what}, and the box has {supply}.")
    require(s.bag[s.rules.blank] == 1, "The bag always holds the one blank.")
