"""Stories aboard a ship of Carnomorphs."""

from tests.games.nemesis import story

SLOTS = ("corpse_adaptation", "carcass_adaptation", "egg_adaptation")
DIRTY = ["search", "contamination"]


def aboard(*crew, adapted=(), options=None, **ship):
    """The adaptations lie face up from the Shambler's slot on. With None, the slot is face down.

    Slots that are not given hold ones that the crew has removed, so that none gets in the way.
    """
    spare = [
        it for it in ("agile", "changeling", "fire-resistance", "tentacle") if it not in adapted
    ]
    removed = {slot.split("_")[0]: spare.pop() for slot in SLOTS[len(adapted) :]}
    ship = {"weaknesses": removed, **dict(zip(SLOTS, adapted, strict=False)), **ship}
    return story.aboard(*crew, options={"species": "carnomorphs", **(options or {})}, **ship)


def mutant(mutation, character=story.scout, face_up=False, seat=0, **board):
    seen = "all" if face_up else [seat]
    return character(**{"hand": DIRTY, "mutation": mutation, "mutation_seen": seen, **board})


def mutate(game, result, *steps):
    return game.do("mutate", "card contamination", f"scan {result}", *steps)


def befall(game, event):
    """Everyone passes, any attack misses, and then that event is drawn."""
    game.all_pass()
    while game.next_step == "attack":
        game.play(
            next(it for it in ("attack devour-1-5", "attack devour-r-3") if it in game.legal())
        )
    return game.play(f"event {event}")


def develop(game, token):
    """The event moves no Metagorger or Butcher, and has no effect while nothing is broken."""
    return befall(game, "generator-overload").play(f"bag {token}")


def kinds(game, room):
    return [it.rstrip("-12345678") for it in game.intruders(room)]


def lying(game, room):
    return game["objects"].get(str(room), [])


def harm(game, seat=0):
    """Light wounds, serious wounds and contamination cards."""
    board = game.state.view()["crew"][seat]
    serious = len(board["wounds"] + board["dressed"])
    return board["light_wounds"], serious, sum(board["contamination"].values())
