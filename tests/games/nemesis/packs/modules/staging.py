"""Stories with modules. Rooms and their exits on the basic board:

5 (set 1): 10 10 6 T    6 (set 2): 7 11 5 2    7 (set 2): 6 8 3 3    11: 15 6 8 14
"""

from functools import partial

from gamenight.core.engine.story import Chapters
from tests.games.nemesis.story import aboard, character

medic = partial(character, "medic")


def with_turrets(turrets):
    """A position's keys, from each room's status, or its status and the seats that know it."""
    keys = {}
    for number, (room, status) in enumerate(turrets.items(), 1):
        status, seen = status if isinstance(status, tuple) else (status, "all")
        key = f"turret_{number}"
        keys |= {f"{key}_room": room, key: status, f"{key}_seen": seen}
    return keys


def staged(modules, *crew, turrets=None, rulings=None, options=None, **ship):
    """As `aboard`, with those modules."""
    ship |= with_turrets(turrets or {})
    if rulings:
        ship["rules"] = {"rulings": rulings}
    return aboard(*crew, options={"modules": modules.split(), **(options or {})}, **ship)


def turrets_of(game):
    """By room, the status of each."""
    keys = [f"turret_{number}" for number in (1, 2, 3)]
    return {game[f"{key}_room"]: game[key] for key in keys if game[key]}


def hand(game, seat=0):
    return len(game.board(seat)["hand"])


def light_wounds(game):
    return [it["light_wounds"] for it in game["crew"]]


def lines(game):
    """The story so far, as a spectator reads it."""
    events = [it for it in game.events if it.reaches(None)]
    told = game.state.game.narrator().tell(events, ["Ann", "Ben"][: game.state.game.players])
    return [line.text for chapter in Chapters(told).chapters for line in chapter.lines]
