"""Stories in the game's notation, from a described ship, with every roll forced.

    game = aboard(scout(room=11, hand=4), explored={6: "canteen"}, noise=["6-11"])
    game.play("move", "room 6", "pay search", "noise 2", "token adult-4")

Everything goes through a position, which the engine checks for missing pieces as it loads.
"""

import json
import re
from functools import cache, partial

import pytest

import gamenight

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
SPARE_CARDS = ("search", "search", "rest", "demolition")  # first into a hand given by its size
CONTAMINATION = ("contamination", "clean", "infected")


def covers(*what):
    """Marks a test as the story of rules ("3.4") or definitions ("card rest", "item medkit")."""
    return pytest.mark.covers(what=what)


def character(role, room=None, hand=5, **board):
    """`hand` is a list, or a size. Other keys are a position's, and `items` are added to `held` or
    `inventory`, `ammo` is by weapon, `deck` adds contamination, and `objectives` are as dealt.
    """
    return {"role": role, "room": room, "hand": hand, **board}


captain, pilot, scientist, scout, soldier, mechanic = (
    partial(character, role)
    for role in ("captain", "pilot", "scientist", "scout", "soldier", "mechanic")
)


def aboard(*crew, explored=None, intruders=None, options=None, rules=None, **ship):
    """The start of seat `go`'s round in turn 1. One character plays solo, and more semi-co-op.

    `explored` maps a room to its tile, or to (tile, item counter); the counter is otherwise 2.
    `intruders` maps a miniature to its room, or to (room, injuries). Unless `met=False`, objectives
    have been chosen: each seat's first. Other keys are a position's; a table is added to.
    """
    roles = [it["role"] for it in crew]
    settings = {"players": len(crew), "characters": roles, **(options or {})}
    if rules is None:
        objectives = [{"objectives": list(it.get("objectives", ()))} for it in crew]
        game, start = _usual_start(json.dumps([settings, objectives]))
        position = json.loads(start)
    else:
        game = gamenight.load("nemesis", rules=rules, **settings)
        position = _first_round(game, crew)
    position["met"] = ship.pop("met", True)
    for seat, wanted in enumerate(crew):
        _board(game, position, position["crew"][seat], dict(wanted))
    for room, tile in (explored or {}).items():
        tile, counter = tile if isinstance(tile, tuple) else (tile, 2)
        position["explored"].append(room)
        position["tiles"][str(room)], position["tiles_seen"][str(room)] = tile, "all"
        position["counters"][str(room)] = 0 if tile in ("nest", "slime-room") else counter
    for name, room in (intruders or {}).items():
        room, injuries = room if isinstance(room, tuple) else (room, 0)
        position["lairs"][name], position["injuries"][name] = room, injuries
    for key, value in ship.items():
        if isinstance(value, dict):
            value = position[key] | {str(name): it for name, it in value.items()}
        position[key] = value
    return Story(game.state_from_position(position))


@cache
def _usual_start(described):
    """Many stories share a set-up, which takes longer than the story does."""
    settings, crew = json.loads(described)
    game = gamenight.load("nemesis", **settings)
    return game, json.dumps(_first_round(game, crew))


def _first_round(game, crew):
    state = game.new_initial_state()
    wanted = [f"deal {card}" for it in crew for card in it.get("objectives", ())]
    while state.is_chance_node():
        texts = [state.action_to_string(action) for action in state.legal_actions()]
        if texts[0].startswith("deal"):
            mine = crew[state.stack[-1].seat].get("objectives", ())
            texts = [it for it in texts if it[5:] in mine] or [
                it for it in texts if it not in wanted
            ]
        state.apply_action(state.string_to_action(texts[0]))
    return state.position()


def _board(game, position, board, wanted):
    cards = board["hand"] + board["deck"]
    hand, extra = wanted.pop("hand"), wanted.pop("deck", [])
    board["discards"] = wanted.pop("discards", [])
    for card in board["discards"]:
        if card not in CONTAMINATION:
            cards.remove(card)
    if isinstance(hand, int):
        hand = sorted(cards, key=lambda card: card not in SPARE_CARDS)[:hand]
    for card in hand:
        if card not in CONTAMINATION:
            cards.remove(card)
    board["hand"], board["deck"] = list(hand), cards + extra
    position["contamination"] -= sum(
        it in CONTAMINATION for it in [*hand, *extra, *board["discards"]]
    )

    for item in wanted.pop("items", ()):
        _give(game, position, board, item)
    position["ammo"] |= wanted.pop("ammo", {})
    for wound in [*wanted.get("wounds", ()), *wanted.get("dressed", ())]:
        position["decks"]["wounds"]["bag"].remove(wound)
    objectives = wanted.pop("objectives", None) or board["objectives"]
    if position["met"] and len(board["objectives"]) > 1:
        board["kept"] = objectives[0]
    board |= {key: value for key, value in wanted.items() if key != "room" or value}


def _give(game, position, board, item):
    definition = next(it for it in game.ruleset.items if it.name == item)
    board["held" if definition.heavy else "inventory"].append(item)
    decks = [position["decks"][colour]["bag"] for colour in ("red", "yellow", "green")]
    sources = [*decks, position["workshop"], *position["objects"].values()]
    for source in [*sources, *(it["quests"] for it in position["crew"])]:
        if item in source:
            source.remove(item)
            break
    if definition.weapon:
        position["ammo"][item] = definition.weapon.capacity


class Story:
    def __init__(self, state):
        self.state = state
        self.events = []
        self._worded = 0

    def play(self, *texts, seat=None):
        state = self.state
        for text in texts:
            state.events = self.events
            state.apply_action(state.string_to_action(text, seat), seat)
        # Whatever a story reaches must survive saving, with no piece lost.
        saved = state.position()
        assert state.game.state_from_position(json.loads(json.dumps(saved))).position() == saved
        # And whatever it tells must go into words.
        narrator = state.game.narrator()
        for event in self.events[self._worded :]:
            assert re.fullmatch(r"[A-Z][^{}_]*[.!]", narrator.sentence(event, NAMES)), event.kind
        self._worded = len(self.events)
        if state.stack and type(state.stack[-1]).__name__ == "Round":
            assert not any(it.shown for it in state.crew), "cards are left out between actions"
            assert not any(it.drawn or it.face_up for it in state.decks().values())
        return self

    def do(self, *texts):
        """As `play`, but costs are paid, nobody interrupts and a pass keeps its cards, unless the
        texts say otherwise.
        """
        for text in (*texts, None):
            while (routine := self._routine()) and text not in self.legal():
                self._take(routine)
            if text:
                self._take(text)
        return self.play()

    def _take(self, text):
        self.state.events = self.events
        self.state.apply_action(self.state.string_to_action(text))

    def _routine(self):
        step = type(self.state.stack[-1]).__name__ if self.state.stack else None
        if step == "Pay":
            return self.legal()[0]
        return {"Interrupt": "decline", "DiscardAny": "done"}.get(step)

    def all_pass(self):
        """As far as the first step that is not a round."""
        turn = self.state.turn
        while self.next_step == "round" and self.state.turn == turn:
            self.do("pass")
        return self

    def next_turn(self):
        """All pass, and the Event Phase only heals intruders and adds an Adult to the bag."""
        return self.all_pass().until_asked(
            "event regeneration", "event bulkheads-open", "bag blank"
        )

    def thin(self, deck, *left, rest="discards"):
        """Leaves only those cards in a deck. The others go to its discards, or are "removed"."""
        position = self.state.position()
        piles = position["decks"][deck]
        for card in left:
            piles["bag"].remove(card)
        piles[rest], piles["bag"] = piles[rest] + piles["bag"], list(left)
        self.state = self.state.game.state_from_position(position)
        return self

    @property
    def outcome(self):
        return self.state.outcome()

    def until_asked(self, *preferred):
        """Takes chance steps, each a preferred text if it can be, or else its first outcome."""
        while self.state.is_chance_node():
            legal = self.legal()
            self._take(next((text for text in preferred if text in legal), legal[0]))
        return self.play()

    def legal(self, seat=None):
        return [self.state.action_to_string(it) for it in self.state.legal_actions(seat)]

    def odds(self):
        return {self.state.action_to_string(it): p for it, p in self.state.chance_outcomes()}

    def why_not(self, text):
        state = self.state
        return state.refusals(state.current_player())[state.game.actions.find(text)]

    @property
    def next_step(self):
        """A prompt's kind ("round", "pay"), a chance step's verb ("noise", "attack"), or "over"."""
        if self.state.is_chance_node():
            return self.legal()[0].split()[0]
        return self.state.view(*self.asked[:1])["step"]

    @property
    def asked(self):
        return self.state.asked_seats()

    def __getitem__(self, key):
        """A field of the position, which holds the secrets too."""
        return self.state.position()[key]

    def board(self, seat=0):
        return self["crew"][seat]

    def intruders(self, room):
        return [name for name, lair in self["lairs"].items() if lair == room]

    def told(self, kind):
        """The data of each event of that kind so far."""
        return [event.data for event in self.events if event.kind == kind]
