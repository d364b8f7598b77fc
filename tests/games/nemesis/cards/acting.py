"""Short ways to stage one card or room, and to play it under its printed cost and when.

On the basic board, the stories mostly use these rooms, here with their exits 1 to 4:

    5: 10 10 6 T (takes a set-1 tile)    6: 7 11 5 2 (set 2)    11: 15 6 8 14 (Hibernatorium)
"""

import pytest

from gamenight.games.nemesis.engine import pieces
from tests.games.nemesis.base_game import BOX
from tests.games.nemesis.cards.printed import REUSABLE, ROOMS, TERMS
from tests.games.nemesis.story import Story, aboard, covers, pilot, scout, soldier

ROOM_OF = {name: 4 + tile_set for name, tile_set, _, _ in ROOMS}
ROOM_OF |= {"cockpit": 1, "hibernatorium": 11, "engine-3": 19, "engine-2": 20, "engine-1": 21}
WHENS = {pieces.ANY_TIME: "any", pieces.IN_COMBAT: "in", pieces.OUT_OF_COMBAT: "out"}
AROUND_5 = ["5-6", "5-10", "technical"]
AROUND_11 = ["6-11", "8-11", "11-14", "11-15"]


def each(kind, *cases):
    """Parameters that cover the definition named by each case's first value."""
    cases = [case if isinstance(case, tuple) else (case,) for case in cases]
    return [pytest.param(*case, marks=covers(f"{kind} {case[0]}")) for case in cases]


def inside(tile, *crew, counter=2, explored=None, **ship):
    """As `aboard`, with everyone who has no room of their own standing in that tile."""
    room = ROOM_OF[tile]
    explored = {**({room: (tile, counter)} if room in (5, 6) else {}), **(explored or {})}
    crew = [{**it, "room": it["room"] or room} for it in crew]
    return aboard(*crew, explored=explored, **ship)


def haunted(card, victim=None, **ship):
    """The round of seat 2, who has taken over the intruders and holds that one card."""
    deck = aboard(scout())["decks"]["intruder"]
    deck["bag"].remove(card)
    return aboard(
        victim or scout(),
        pilot(room=1),
        soldier(status="dead"),
        options={"intruder_player": True},
        first_dead=2,
        takeover_offered=True,
        intruder_player=2,
        intruder_hand=[card],
        decks={"intruder": deck},
        go=2,
        **ship,
    )


def holding(card):
    """A hand of that card and three to pay with."""
    return [card, "search", "search", "rest"]


def take(game, *texts):
    """As `play`, without the slow check that the position can be saved."""
    for text in texts:
        game.state.events = game.events
        game.state.apply_action(game.state.string_to_action(text))
    return game


def fork(game):
    return Story(game.state.clone())


def act(game, verb, *targets, cost=None):
    """Declares an action and pays, while nobody interrupts.

    It fails unless the cost and the when are as printed, and the card or one-use item is spent.
    A piece that is newer than the box is held to its own definition.
    """
    seat, (printed_cost, when, once) = game.state.current_player(), _terms(game, verb)
    _check_when(game, verb, when)
    kind, _, name = verb.partition(" ")
    copies = _belongings(game, seat).count(name)
    take(game, verb, *targets)
    paid = 0
    while game.next_step == "pay":
        take(game, game.legal()[0])
        paid += 1
    assert paid == (printed_cost if cost is None else cost)
    while game.next_step == "interrupt":
        take(game, "decline")
    if kind == "use":
        assert _belongings(game, seat).count(name) == copies - once
    return game.play()


def _terms(game, verb):
    if BOX.actions.find(verb) is not None:
        return *TERMS[verb], verb.partition(" ")[2] not in REUSABLE
    piece = game.state.rules.acts[game.state.notation.id_of(verb)]
    return piece.cost, WHENS[piece.when], getattr(piece, "once", True)


def _belongings(game, seat):
    board = game.board(seat)
    return board["held"] + board["inventory"]


def _check_when(game, verb, when):
    """Tries the same action with the room's intruders taken away, or with one put there."""
    position = game.state.position()
    room = position["crew"][position["go"]]["room"]
    if when == "in":
        position["lairs"], position["injuries"] = {}, {}
    elif room in position["lairs"].values():
        return
    else:
        position["lairs"]["larva-6"] = room
    other = Story(game.state.game.state_from_position(position))
    assert (verb in other.legal()) == (when == "any")


def refused(game, verb):
    """Whether the seat has that action, but may not take it and is told why."""
    return verb not in game.legal() and bool(game.why_not(verb))


def choices(game, *texts):
    """What could follow those steps. The story itself does not take them."""
    return set(take(fork(game), *texts).legal())


def all_pass(game):
    """Everyone passes and keeps their cards, up to the next roll or other question."""
    turn = game.state.turn
    while game.state.turn == turn and game.next_step in ("round", "discard-any"):
        take(game, "pass" if game.next_step == "round" else "done")
    return game


def contamination(game, seat=0):
    board = game.board(seat)
    cards = board["hand"] + board["deck"] + board["discards"]
    return sorted(it for it in cards if it in ("contamination", "clean", "infected"))


def harm(game, seat=0):
    """Light wounds, undressed serious wounds, and the number of contamination cards."""
    board = game.board(seat)
    return board["light_wounds"], board["wounds"], len(contamination(game, seat))
