"""Stories against the Void Seeders."""

from fractions import Fraction

from tests.games.nemesis.story import aboard

SPECIES = {"species": "void-seeders"}
COOP = {"mode": "coop"}
# With no fire aboard, it only moves Lurkers and the Stalker.
CALM = "event fire-wave"


def void(*crew, options=None, **ship):
    return aboard(*crew, options=SPECIES | (options or {}), **ship)


def share(odds, word):
    return Fraction(sum(it for text, it in odds.items() if word in text)).limit_denominator(999)


def levels(game):
    return [it["insanity"] for it in game["crew"]]


def event(game, name, *more):
    """All pass, no Seeder attacks, and that event is drawn."""
    return game.all_pass().do(f"event {name}", *more)


def panic(game, card, *more, seat=0):
    """All pass, and the bag gives that seat's insanity token."""
    return event(game, "fire-wave", "bag insanity", f"whose {seat + 1}", f"panic {card}", *more)


def noisy_cabins(first, *others, **ship):
    """One move from an encounter, which `meet` makes."""
    explored = {6: "cabins"} | ship.pop("explored", {})
    return void(first, *others, explored=explored, noise=["6-11", *ship.pop("noise", [])], **ship)


def meet(game, token, *more):
    return game.do("move", "room 6", "noise 2", f"token {token}", *more)


def shot(game, target, face, *cards):
    """With the first weapon of the seat whose round it is."""
    weapon = game.board(game["go"])["held"][0]
    attack = [f"attack {it}" for it in cards]
    return game.do("shoot", f"item {weapon}", f"intruder {target}", f"combat {face}", *attack)


def turn_up(game, *cards):
    """Draws those cards, and then Action cards until something else is due."""
    game.play(*[f"draw {it}" for it in cards])
    while game.next_step == "draw" and game.board()["shown"] + game.board(-1)["shown"]:
        clean = [it for it in game.legal() if it[5:] not in ("contamination", "clean", "infected")]
        game.play(clean[0])
    return game


def sleep(game):
    """The last one awake hibernates, and the ship reaches Earth."""
    game.do("room-action", "noise silence")
    return game.play(*["engine working"] * 3, "coordinates space-earth-venus-mars")
