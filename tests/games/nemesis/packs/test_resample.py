"""At each kind of step that a species or a module adds, resamples keep what a seat knows."""

from random import Random

from tests.games.nemesis.packs.carnomorphs import ship as carnal
from tests.games.nemesis.packs.modules.staging import staged
from tests.games.nemesis.packs.void_seeders.void import void
from tests.games.nemesis.story import captain, pilot, scout
from tests.games.nemesis.test_resample import asking_kinds, check

MUTATE = ("mutate", "card contamination")
CABINS = {"explored": {6: "cabins"}}


def carnomorphs():
    def mutant(name, hand=carnal.DIRTY, **ship):
        return carnal.aboard(carnal.mutant(name, hand=hand), pilot(), **ship)

    fight = {"intruders": {"shambler-1": 11}}
    yield mutant("claw", **fight), [*MUTATE, "scan infected", "intruder shambler-1"]
    yield (
        mutant("adaptation"),
        [*MUTATE, "scan infected", "mutation claw", "mutation scream", "mutation mimicry"],
    )
    dirty = ["contamination"] * 2
    yield mutant("genetic-malfunction", dirty), [*MUTATE, "scan clean", "draw rest"]
    yield mutant("mimicry", **fight), ["pass", "pass", "card contamination", "scan clean"]
    for scan in ("scan clean", "scan infected"):
        yield mutant("sharpened-senses", **CABINS), ["move", "room 6", "noise 2", MUTATE[1], scan]
    feeding = {"intruders": {"metagorger-1": 20}, "objects": {20: ["carcass"]}}
    yield carnal.aboard(scout(), adapted=(None,) * 3, **feeding), ["pass"]


def void_seeders():
    victim = scout(insanity=4, dressed=["arm", "leg"])
    panic = ["pass", "pass", "event fire-wave", "bag insanity", "whose 1"]
    for card in ("blind-escape", "ripping-of-the-bandages", "hallucinations", "destruction"):
        yield void(victim, pilot()), [*panic, f"panic {card}", "decline"]
    draws = ["draw rest", "draw interruption", "draw demolition"]
    forgetful = scout(insanity=4, hand=["search"] * 2)
    yield void(forgetful, pilot()), [*panic, "panic hopelessness", "decline", *draws]
    yield void(victim, pilot()), [*panic, "panic demotivation", "decline"]
    yield void(scout(), pilot()), ["pass", "pass", "event whispers-2"]


def modules():
    def story(first, **ship):
        return staged("traits turrets rooms crafting", first, scout(room=19), **ship)

    shot = ["shoot", "item six-shooter", "intruder queen", "combat hit"]
    yield story(captain(), intruders={"queen": 11}), shot
    yield story(pilot(room=1)), ["room-action", "way set-destination", "destination A"]
    yield story(pilot()), ["move", "room 6", "tile cabins", "exploration turret-1"]
    rooms = {"explored": {6: "alarm-room", 7: "turret-room", 8: "crafting-room"}}
    yield story(pilot(room=6), noise=["6-7"], **rooms), ["room-action", "room 7", "noise 1"]
    yield story(pilot(room=7), turrets={6: ("target-all", [1])}, **rooms), ["room-action", "room 6"]
    maker = pilot(room=8, items=["red-energy-charge"])
    yield story(maker, **rooms), ["craft", "make laser-pointer", "item red-energy-charge"]


def test_every_kind_of_step():
    seen, rng = set(), Random(0)
    for game, script in [*carnomorphs(), *void_seeders(), *modules()]:
        for text in script:
            kind = type(game.do(text).state.stack[-1]).__name__
            if kind not in seen:
                check(game.state, rng)
            seen.add(kind)
    assert asking_kinds(of_packs=True) - seen == set()
