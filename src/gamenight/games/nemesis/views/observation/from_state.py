"""One seat's observation, written straight from the state. It is the same as `from_view.py` gives.

A step changes few of its thousands of bytes, so the row is kept, and each slot is shown its
field again. The fields are written out, since compiled code is quick only so. Every secret field
passes the `Viewer`, as it does on its way into a view. The end of a game shows all, so whatever
rests on the viewer's answers is made again when a game ends or another starts.
"""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any, Final

from gamenight.core.engine.steps import step_fields
from gamenight.games.nemesis.effects.movement import ChooseNoise
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import CONTAMINATION, NONE
from gamenight.games.nemesis.engine.piles import Pile, Placed
from gamenight.games.nemesis.engine.rules.belongings import outwardly
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.variables import Secret
from gamenight.games.nemesis.engine.zones import CrewMember, Deck
from gamenight.games.nemesis.views.observation import from_view
from gamenight.games.nemesis.views.observation.parts import SIDES, key_of
from gamenight.games.nemesis.views.observation.regions import Marks, Region, Regions, marks_of
from gamenight.games.nemesis.views.observation.slots import (
    Amount,
    Counts,
    Each,
    Marked,
    Mask,
    OneOf,
    Order,
    Source,
)
from gamenight.games.nemesis.views.view import Viewer, about, step_of

_PROMPTS_KEPT: Final = 256


class Row:
    def __init__(self, s: GameState, at: Regions, blank: bytearray) -> None:
        self._bytes = row = blank
        self._prompt = _Prompt(row, at)
        self._ship = _Ship(row, at)
        self._secrets = _Secrets(row, at, s)
        self._variables = _Variables(row, at, s)
        self._crew = [_Character(row, at, seat) for seat in range(s.rules.players)]
        self._item_decks = [_Deck(row, at, name) for name in ids.COLOURS[: ids.WHITE]]
        self._events, self._attacks = _Deck(row, at, "events"), _Deck(row, at, "attacks")
        self._wounds, self._intruder = _Deck(row, at, "wounds"), _Deck(row, at, "intruder")

    def of(self, s: GameState, viewer: Viewer) -> bytearray:
        """The state's observation, which the caller may keep."""
        self._prompt.show(s, viewer)
        self._ship.show(s)
        self._secrets.show(s, viewer)
        self._variables.show(s, viewer)
        for seat, slots in enumerate(self._crew):
            slots.show(s, s.crew[seat], viewer.shares(seat))
        sees_draw = viewer.shares(s.go)
        for colour, deck in enumerate(self._item_decks):
            deck.show(s.item_decks[colour], viewer, sees_draw)
        self._events.show(s.event_deck, viewer, sees_draw)
        self._attacks.show(s.attack_deck, viewer, sees_draw)
        self._wounds.show(s.wound_deck, viewer, sees_draw)
        self._intruder.show(s.intruder_deck, viewer, sees_draw)
        return self._bytes[0 : len(self._bytes)]


class _Prompt:
    """Who is asked what, and the action under way."""

    def __init__(self, row: bytearray, at: Regions) -> None:
        self._at = at
        self._known: dict[object, Marks] = {}
        self._unseen = at["step"].marks("round")
        self._asked = Mask(row, at["asked"])
        self._question = Marked(row)
        self._declared = Order(row, at["declared"])

    def show(self, s: GameState, viewer: Viewer) -> None:
        asked = 0
        for seat in s.asked_seats():
            asked |= 1 << seat
        self._asked.show(asked)
        declared = s.declared
        if viewer.misses_declaration():
            declared, question = (), self._unseen
        else:
            step = s.stack[-1] if s.actor >= 0 else None
            if isinstance(step, ChooseNoise):
                declared = tuple([s.notation.id_of(it) for it in from_view.careful_move(step.room)])
            kind: Any = type(step)
            key = step_of(s) if step is None else _kind_and_fields(kind)(step)
            question = self._known.get(key) or self._learn(s, key)
        self._declared.show(declared)
        self._question.show(question)

    def _learn(self, s: GameState, key: object) -> Marks:
        if len(self._known) == _PROMPTS_KEPT:
            self._known.clear()
        values = from_view.prompt_values(step_of(s), about(s), s.names)
        marks = self._known[key] = marks_of(self._at, values)
        return marks


@cache
def _kind_and_fields(kind: Any) -> Callable[[object], object]:
    return attrgetter("__class__", *step_fields(kind))


class _Ship:
    """Its public fields."""

    def __init__(self, row: bytearray, at: Regions) -> None:
        self._turn = Amount(row, at["turn"])
        self._first_player = OneOf(row, at["first_player"])
        self._go = OneOf(row, at["go"])
        self._actions_taken = Amount(row, at["actions_taken"])
        self._tireless = Amount(row, at["tireless"])
        self._unwilling = Mask(row, at["unwilling"])
        self._offerer, self._partner = [OneOf(row, at["traders"].at(it)) for it in SIDES]
        self._time = Amount(row, at["time"])
        self._self_destruct = Amount(row, at["self_destruct"])
        self._destination = OneOf(row, at["destination"])
        self._fate = OneOf(row, at["fate"])
        self._berths = Counts(row, at["berths"])
        self._unlocked = Mask(row, at["unlocked"])
        self._launched = Mask(row, at["launched"])
        self._manoeuvred = Amount(row, at["manoeuvred"])
        self._explored = Mask(row, at["explored"])
        self._counters = Each(row, at["counters"].each(), Amount)
        self._objects = Each(row, at["objects"].each(), Counts)
        self._fire = Mask(row, at["fire"])
        self._malfunctions = Mask(row, at["malfunctions"])
        self._noise = Mask(row, at["noise"])
        self._closed = Mask(row, at["closed"])
        self._destroyed = Mask(row, at["destroyed"])
        self._airlock = OneOf(row, at["airlock"])
        self._lairs_shown = bytearray()
        self._lairs = Each(row, at["lairs"].each(), OneOf)
        self._intruders = Each(row, at["intruders"].each(), Counts)
        self._injuries = Each(row, at["injuries"].each(), Amount)
        self._bag = Each(row, at["bag"].each(), Amount)
        self._nest_eggs = Amount(row, at["nest_eggs"])
        self._weaknesses = Each(row, at["weaknesses"].each(), OneOf)
        self._met = Amount(row, at["met"])
        self._first_dead = OneOf(row, at["first_dead"])
        self._takeover_offered = Amount(row, at["takeover_offered"])
        self._intruder_player = OneOf(row, at["intruder_player"])
        self._workshop = Counts(row, at["workshop"])
        self._scrapped = Counts(row, at["scrapped"])
        self._ammo = Each(row, at["ammo"].each(), Amount)
        self._contamination = Amount(row, at["contamination"])
        self._cleansed = Counts(row, at["cleansed"])

    def show(self, s: GameState) -> None:
        self._turn.show(s.turn)
        self._first_player.show(s.first_player)
        self._go.show(s.go)
        self._actions_taken.show(s.actions_taken)
        self._tireless.show(s.tireless)
        self._unwilling.show(s.unwilling)
        self._offerer.show(s.traders[0] if s.traders else NONE)
        self._partner.show(s.traders[1] if len(s.traders) > 1 else NONE)
        self._time.show(s.time)
        self._self_destruct.show(s.self_destruct)
        self._destination.show(s.destination)
        self._fate.show(s.fate)
        self._berths.show(s.berths)
        self._unlocked.show(s.unlocked)
        self._launched.show(s.launched)
        self._manoeuvred.show(s.manoeuvred)
        self._explored.show(s.explored)
        self._counters.show(s.counters)
        self._objects.show(s.objects)
        self._fire.show(s.fire)
        self._malfunctions.show(s.malfunctions)
        self._noise.show(s.noise)
        self._closed.show(s.closed)
        self._destroyed.show(s.destroyed)
        self._airlock.show(s.airlock)
        if s.lairs != self._lairs_shown:
            self._show_intruders(s)
        self._injuries.show(s.injuries)
        self._bag.show(s.bag)
        self._nest_eggs.show(s.nest_eggs)
        self._weaknesses.show(s.weaknesses)
        self._met.show(s.met)
        self._first_dead.show(s.first_dead)
        self._takeover_offered.show(s.takeover_offered)
        self._intruder_player.show(s.intruder_player)
        self._workshop.show(s.workshop)
        self._scrapped.show(s.scrapped)
        self._ammo.show(s.ammo)
        self._contamination.show(s.contamination)
        self._cleansed.show(s.cleansed)

    def _show_intruders(self, s: GameState) -> None:
        self._lairs_shown, lairs = bytearray(s.lairs), list(s.lairs)
        kinds: list[Pile] = [()] * len(s.objects)  # by room
        for intruder, room in enumerate(lairs):
            if room:
                kinds[room] += (s.rules.catalog.kind_of[intruder],)
        self._lairs.show(lairs)
        self._intruders.show(kinds)


class _FaceDown:
    """Some hidden pieces, and who has seen each. `faces` has what each piece puts in its region."""

    def __init__(
        self, row: bytearray, pieces: list[Region], seen: list[Region], faces: list[Pile]
    ) -> None:
        self._faces = faces
        self._pieces = [Counts(row, it) for it in pieces]
        self._seen = [Mask(row, it) for it in seen]
        self._were, self._were_seen, self._over = [NONE] * len(pieces), [0] * len(pieces), False

    def show(self, pieces: list[int], seen: list[int], viewer: Viewer) -> None:
        is_afresh = viewer.over != self._over
        if is_afresh or seen != self._were_seen or pieces != self._were:
            for at, piece in enumerate(pieces):
                if is_afresh or seen[at] != self._were_seen[at] or piece != self._were[at]:
                    is_known = piece != NONE and viewer.saw(seen[at])
                    self._pieces[at].show(self._faces[piece] if is_known else ())
                    self._seen[at].show(seen[at])
            self._were, self._were_seen, self._over = pieces.copy(), seen.copy(), viewer.over


class _Secrets:
    """The ship's other fields."""

    def __init__(self, row: bytearray, at: Regions, s: GameState) -> None:
        self._at = at
        plain: list[Pile] = [(it,) for it in range(len(s.names.tiles))]
        effects, searches = range(len(s.names.exploration_effects)), range(1, ids.MOST_ITEMS + 1)
        tokens: list[Pile] = [(effect,) * items for effect in effects for items in searches]
        engines, engines_seen = at["engines"].each()[1:], at["engines_seen"].each()[1:]
        self._tiles = _FaceDown(row, at["tiles"].each(), at["tiles_seen"].each(), plain)
        self._tokens = _FaceDown(row, at["tokens"].each(), at["tokens_seen"].each(), tokens)
        self._engines = _FaceDown(row, engines, engines_seen, plain)
        self._coordinates = OneOf(row, at["coordinates"])
        self._coordinates_seen = Mask(row, at["coordinates_seen"])
        self._intruder_cards = Amount(row, at["intruder_cards"])
        self._intruder_hand = Counts(row, at["intruder_hand"])
        self._offers = [Counts(row, it) for it in at["offers"].each()]
        self._glimpses = Marked(row)

    def show(self, s: GameState, viewer: Viewer) -> None:
        self._tiles.show(s.tiles, s.tiles_seen, viewer)
        self._tokens.show(s.tokens, s.tokens_seen, viewer)
        self._engines.show(s.engines, s.engines_seen, viewer)
        self._coordinates.show(s.coordinates if viewer.saw(s.coordinates_seen) else NONE)
        self._coordinates_seen.show(s.coordinates_seen)
        self._intruder_cards.show(len(s.intruder_hand))
        self._intruder_hand.show(s.intruder_hand if viewer.shares(s.intruder_player) else ())
        for side, offer in enumerate(s.offers):
            self._offers[side].show(offer if s.traders and viewer.sees_offer(side) else ())
        if self._glimpses.is_new(s.glimpses, viewer.over):
            glimpses = [
                {
                    "seat": looker,
                    "other": owner,
                    "sure": sure,
                    "objective": s.names.objectives[card] if viewer.shares(looker) else None,
                }
                for looker, owner, card, sure in s.glimpses
            ]
            self._glimpses.show(marks_of(self._at, from_view.glimpse_values(glimpses)))


class _Variables:
    """Whatever the packs add to the state."""

    def __init__(self, row: bytearray, at: Regions, s: GameState) -> None:
        catalog = s.rules.catalog
        self._source = Source()
        self._slots = [
            (it, seat, at[key_of(it)] if seat == NONE else at[key_of(it)].at(seat), Marked(row))
            for it in catalog.ship_variables + catalog.crew_variables
            for seat in it.holders(s)
        ]

    def show(self, s: GameState, viewer: Viewer) -> None:
        if not self._source.is_new(s.variables, viewer.over):
            return
        for it, seat, region, slot in self._slots:
            is_hidden = isinstance(it, Secret) and not viewer.saw(it.seen.get(s, seat))
            value = NONE if is_hidden else it.get(s, seat)
            if slot.is_new(value):
                slot.show(region.marks(it.codec.dump(value)))


class _Character:
    def __init__(self, row: bytearray, regions: Regions, seat: int) -> None:
        at = {key[5:]: it.at(seat) for key, it in regions.items() if key.startswith("crew_")}
        self._at = at
        self._role = OneOf(row, at["role"])
        self._status = OneOf(row, at["status"])
        self._room = OneOf(row, at["room"])
        self._pod = OneOf(row, at["pod"])
        self._passed = Amount(row, at["passed"])
        self._discards = Counts(row, at["discards"])
        self._shown = Counts(row, at["shown"])
        self._light_wounds = Amount(row, at["light_wounds"])
        self._wounds = Counts(row, at["wounds"])
        self._dressed = Counts(row, at["dressed"])
        self._slimed = Amount(row, at["slimed"])
        self._signal = Amount(row, at["signal"])
        self._held = Counts(row, at["held"])
        self._taped = Marked(row)
        self._quests = Counts(row, at["quests"])
        self._death = Marked(row)
        self._death_turn = Amount(row, at["death_turn"])

        self._hand_size = Amount(row, at["hand_size"])
        self._deck_size = Amount(row, at["deck_size"])
        self._counted: tuple[Pile, Pile, Pile, Pile] = ((), (), (), ())
        self._contamination = Counts(row, at["contamination"])
        self._items = Marked(row)
        self._has_chosen = Amount(row, at["has_chosen"])

        self._hand = Counts(row, at["hand"])
        self._deck = Counts(row, at["deck"])
        self._inventory = Counts(row, at["inventory"])
        self._lost = Counts(row, at["lost"])
        self._objectives = Counts(row, at["objectives"])
        self._kept = OneOf(row, at["kept"])

    def show(self, s: GameState, it: CrewMember, is_shared: bool) -> None:
        self._role.show(it.role)
        self._status.show(it.status)
        self._room.show(it.room)
        self._pod.show(it.pod)
        self._passed.show(it.passed)
        self._discards.show(it.discards)
        self._shown.show(it.shown)
        self._light_wounds.show(it.light_wounds)
        self._wounds.show(it.wounds)
        self._dressed.show(it.dressed)
        self._slimed.show(it.slimed)
        self._signal.show(it.signal)
        self._held.show(it.held)
        if self._taped.is_new(it.taped):
            taped = [s.names.items[item] for pair in it.taped for item in [*pair]]
            self._taped.show(self._at["taped"].marks(taped))
        self._quests.show(it.quests)
        if self._death.is_new(it.death):
            self._death.show(self._at["death"].marks(it.death))
        self._death_turn.show(it.death_turn)

        # What all can tell of the secret fields
        self._hand_size.show(len(it.hand))
        self._deck_size.show(len(it.deck))
        if (piles := (it.hand, it.deck, it.discards, it.shown)) != self._counted:
            self._counted, cards = piles, it.hand + it.deck + it.discards + it.shown
            self._contamination.show(
                tuple([card - CONTAMINATION for card in cards if card >= CONTAMINATION])
            )
        if self._items.is_new(it.inventory):
            self._items.show(self._at["items"].marks(outwardly(s, it.inventory)))
        self._has_chosen.show(it.kept != NONE)

        self._hand.show(it.hand if is_shared else ())
        self._deck.show(it.deck if is_shared else ())
        self._inventory.show(it.inventory if is_shared else ())
        self._lost.show(it.lost if is_shared else ())
        self._objectives.show(it.objectives if is_shared or s.rules.coop else ())  # 13.2
        self._kept.show(it.kept if is_shared else NONE)


class _Deck:
    def __init__(self, row: bytearray, at: Regions, name: str) -> None:
        piles = at[f"deck_{name}"]
        self._size = Amount(row, at["deck_sizes"].at(name))
        self._face_up = Counts(row, piles.at("face_up"))
        self._discards = Counts(row, piles.at("discards"))
        self._removed = Counts(row, piles.at("removed"))
        self._top = _Placed(row, piles.at("top"))
        self._under = _Placed(row, piles.at("under"))
        self._drawn = Counts(row, piles.at("drawn"))

    def show(self, it: Deck, viewer: Viewer, sees_draw: bool) -> None:
        self._size.show(it.size())
        self._face_up.show(it.face_up)
        self._discards.show(it.discards)
        self._removed.show(it.removed)
        self._top.show(it.top, viewer)
        self._under.show(it.under, viewer)
        self._drawn.show(it.drawn if sees_draw or not it.drawn else (NONE,) * len(it.drawn))


class _Placed(Source):
    """Face-down cards on a deck or under it."""

    def __init__(self, row: bytearray, region: Region) -> None:
        super().__init__()
        self._cards = Counts(row, region)

    def show(self, placed: tuple[Placed, ...], viewer: Viewer) -> None:
        if self.is_new(placed, viewer.over):
            self._cards.show(tuple([card if viewer.saw(seen) else NONE for card, seen in placed]))
