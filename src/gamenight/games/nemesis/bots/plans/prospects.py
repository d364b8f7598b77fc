"""A seat's position and plan as features, and the learned model of its chance of winning.

Every feature is something that the seat knows. A piece counts by its verbs, so one that the model
has never met is judged as those that do the same.
"""

from functools import lru_cache
from math import exp, log
from typing import Final

from gamenight.bots.coach import Features
from gamenight.games.nemesis.bots.costs.health import SERIOUS, Health, points
from gamenight.games.nemesis.bots.costs.risks import Risks, mean_injuries
from gamenight.games.nemesis.bots.knowledge import hearsay, kit
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans.aims import Aim, aims
from gamenight.games.nemesis.bots.plans.itinerary import Itinerary
from gamenight.games.nemesis.bots.weights import Weights
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import Action
from gamenight.games.nemesis.engine.rules.weapons import weapons
from gamenight.games.nemesis.engine.ruleset import Ruleset
from gamenight.games.nemesis.views.uses import verbs

GONE: Final = "gone"  # the group of those who have left, and wait on the others
# The features that may count for more, or less, in a game with a pack.
_BY_PACK: Final = ("aboard", "cost", "wear", "sickness", "stage", "intruders", "ammo", "noise")


def group_of(o: Outlook) -> str:
    rules = o.s.rules
    return (
        "solo" if rules.solo else "coop" if rules.coop else "semi-coop" if o.me.is_awake() else GONE
    )


def weigh(model: dict[str, float], features: Features) -> float:
    total = 0.0
    for name, value in features.items():
        total += value * model.get(name, 0.0)
    return total


def chance(w: Weights, group: str, features: Features) -> float:
    return 1 / (1 + exp(min(30.0, -weigh(w.chance[group], features))))


@lru_cache(1024)
def uses_of(piece: Action) -> tuple[str, ...]:
    """The names of its verbs and triggers."""
    names = [type(it).__name__ for it in (*verbs(piece.effect), *piece.triggers)]
    return (*names, *["Defence"] * bool(piece.cancels))


@lru_cache(64)
def of_character(rules: Ruleset, role: int) -> Features:
    character = rules.characters[role]
    found = {f"card {use}": 1.0 for it in character.cards for use in uses_of(it)}
    return found | {f"quest {use}": 0.5 for it in character.quests for use in uses_of(it)}


def of_plan(risks: Risks, aim: Aim, trip: Itinerary) -> Features:
    """Most dangers, and most help against them, count by the time that is left to spend aboard."""
    o = risks.o
    aboard = min(float(o.turns), 1 + max(trip.cards, trip.wait) / trip.clock.pace) / 8
    found = {"always": 1.0, "aboard": aboard, "aboard squared": aboard * aboard}
    _work(o, aim, trip, found)
    _body(risks, found)
    _room(risks, trip, found)
    if o.s.rules.players > 1:
        _company(o, aim, trip, found)
    for name, value in _wear_and_tear(risks).items():
        found[name] = value * aboard
    for pack in o.s.rules.catalog.packs[1:]:
        found[f"pack {pack.name}"] = 1.0
        for name in _BY_PACK:
            found[f"{name}, with {pack.name}"] = found[name]
    return found


def _work(o: Outlook, aim: Aim, trip: Itinerary, found: Features) -> None:
    s, cost = o.s, trip.cost / 100
    found["cost"] = min(cost, 4.0)
    for knee in (30, 70, 120, 200):
        found[f"cost over {knee}"] = max(0.0, min(cost, 4.0) - knee / 100)
    found["gamble"] = min(trip.penalty / 100, 3.0)
    found["work"] = trip.cards / 30
    found["work, root"] = max(0.0, trip.cards / 30) ** 0.5
    spare = (trip.clock.cards_in(trip.turns) - trip.cards) / 10
    for cards in (0, 6, 14, 24):
        found[f"spare under {cards}"] = min(1.5, max(0.0, cards / 10 - spare))
    found["waiting"] = max(0.0, trip.wait - trip.cards) / 20
    found["lost"] = float(aim.forfeits)
    found["undecided"] = float(len(o.me.live_objectives()) > 1)
    found["sought"] = len({it.tile for it in trip.sought}) / 2
    found["fuse lit"] = float(s.self_destruct > 0)
    for errand in trip.scheme.errands:
        found[f"errand {e.NAMES[errand.kind]}"] = 1.0
    for goal in aim.open:
        found[f"goal {type(goal).__name__}"] = 1.0
    if aim.hoard:
        found["items short"] = max(0, aim.hoard - o.items) / 4
    found["rooms broken"] = sum(s.is_broken(it.room) for it in trip.errands) / 2
    found["rooms held"] = float(any(it.room and it.room in s.lairs for it in trip.errands))


def _body(risks: Risks, found: Features) -> None:
    health, o = risks.health, risks.o
    found["wear"] = health.wear / 6
    found["frail"] = risks.attack(o.usual_kind) / 50
    found["sickness"] = -log(max(0.05, health.pulls_through()))
    found["stage"] = o.stage / 3
    found["larva"] = float(o.larva)
    found["unarmed"] = float(not o.ammo)


def _room(risks: Risks, trip: Itinerary, found: Features) -> None:
    o, s = risks.o, risks.o.s
    hand = len(o.me.hand)
    found["cards"] = 0.0 if o.me.passed else o.cards / 5
    found["clutter"] = o.clutter / 3
    if s.in_combat(o.seat):
        found["in combat"] = 1.0
        found["threat"] = risks.threat(o.here) / 50
        found["threat, covered"] = found["threat"] * risks.covered
        found["threat, no cards"] = found["threat"] * (o.me.passed or not o.cards)
        found["foe injured"] = max(s.injuries[it] for it in s.intruders_in(o.here)) / 3
    else:
        heard = risks.stirring * risks.die.encounter(o.here, s.noise)
        found["noise here"] = heard
        found["exposed"] = heard * risks.encounter(hand, True) / 50 * (o.me.passed or o.cards < 3)
    found["in a fire"] = float(s.is_burning(o.here))
    found["next door"] = risks.lured(o.here) / 50
    if trip.exit.room:
        found["noise at the exit"] = risks.die.encounter(trip.exit.room, s.noise)
    ahead = [risks.die.encounter(it.room, s.noise) for it in trip.errands if it.room]
    found["noise ahead"] = sum(ahead, 0.0) / 2
    around = [
        1.0 if it in risks.lairs else risks.die.encounter(it, s.noise)
        for it in s.ship.neighbours[o.here]
    ]
    found["cornered"] = min(around)
    found["noise around"] = sum(around, 0.0) / len(around)
    found["blaze"] = min(1.0, risks.upkeep.blaze(s.fire) / 100)
    found["strain"] = min(1.0, risks.upkeep.strain(0) / 50)


def _wear_and_tear(risks: Risks) -> Features:
    o, s, me = risks.o, risks.o.s, risks.o.me
    found = {
        "light wounds": me.light_wounds / 2,
        "dressed wounds": len(me.dressed) / 2,
        "contamination": risks.health.dirty / 3,
        "larva aboard": float(o.larva),
        "slime": float(me.slimed),
        "ammo": min(o.ammo, 6) / 4,
        "no ammo": float(not o.ammo),
        "firepower": _firepower(o),
        "intruders": min(4, len(risks.lairs)) / 2,
        "queen": float(o.queen_room() > 0),
        "stirring": 2 * risks.stirring,
        "noise": s.noise.bit_count() / 10,
        "fires": s.fire.bit_count() / 3,
        "malfunctions": s.malfunctions.bit_count() / 5,
        "doors": s.closed.bit_count() / 3,
        "items": min(o.items, 8) / 4,
        "encounter": risks.encounter(2, True) / 20,
        "fires squared": (s.fire.bit_count() / 5) ** 2,
        "malfunctions over 5": max(0, s.malfunctions.bit_count() - 5) / 2,
        "dressings, needed": float(bool(me.wounds) and o.owns(o.kit.dressings)),
        "getaway, frail": risks.covered * risks.attack(s.rules.common_kind) / 30,
        "cure, needed": float(o.larva and (o.owns(o.kit.cures) or o.find(kit.SURGERY) > 0)),
    }
    for count in range(1, me.serious_wounds() + 1):
        found[f"serious wound {count}"] = 1.0
    for wound in me.wounds:
        found[f"open {s.names.wounds[wound]}"] = 1.0
    for item in me.belongings():
        for use in uses_of(s.rules.items[item]):
            found[f"item {use}"] = found.get(f"item {use}", 0.0) / 2 + 1
    return found | of_character(s.rules, me.role)


def _firepower(o: Outlook) -> float:
    """The injuries that a shot deals to the usual intruder, on average."""
    s, targets = o.s, o.s.rules.miniatures[o.usual_kind][:1]
    return max([0.0, *(mean_injuries(s, it, at) for it in weapons(s, o.seat) for at in targets)])


def _company(o: Outlook, aim: Aim, trip: Itinerary, found: Features) -> None:
    s = o.s
    found["others awake"] = len(o.others) / 2
    found["last awake"] = float(not o.others)
    found["others here"] = float(bool(s.others_with(o.seat)))
    found["others' wear"] = sum(_wear(o, it) for it in o.others) / 12
    found["others' work"] = float(trip.pending)
    found["pods unlocked"] = float(s.unlocked & ~s.launched != 0)
    found["a sleeper"] = float(o.anyone(ids.HIBERNATING))
    if s.rules.coop:
        found["secured"] = aim.secured()
        found["crew's work"] = sum([it.cards + 2 for it in trip.scheme.errands], 0.0) / 30
        found["work each"] = found["crew's work"] / (1 + len(o.others))
        found["least wear"] = min(_wear(o, it) for it in [o.seat, *o.others]) / 6
    _victim(o, aim, found)
    if aim.victim != NONE and s.crew[aim.victim].is_awake():
        found["victim awake, own pod"] = float(trip.exit.kind == e.BOARD)


def _wear(o: Outlook, seat: int) -> int:
    return SERIOUS * o.s.crew[seat].serious_wounds() + o.s.crew[seat].light_wounds


def _victim(o: Outlook, aim: Aim, found: Features) -> None:
    if aim.victim != NONE:
        found[f"victim {ids.STATUSES[o.s.crew[aim.victim].status]}"] = 1.0
        if o.s.crew[aim.victim].is_awake():
            found["victim's wear"] = _wear(o, aim.victim) / 6


def of_departed(o: Outlook) -> Features:
    """For one who can do no more, by the aim that leaves the least to luck."""
    s, asleep = o.s, o.me.status == ids.HIBERNATING
    a, b, c = [hearsay.engine_works(o, it) for it in range(ids.ENGINES)]
    flies = (a * b + a * c + b * c - 2 * a * b * c) * (0.3 if s.self_destruct else 1.0)

    def doubt(aim: Aim) -> float:
        if aim.forfeits or (asleep and (aim.wreck or aim.hoard)) or o.items < aim.hoard:
            return 500.0
        own = any(not it.shared and it.kind != e.RESEARCH for it in aim.errands)
        own = own or (aim.keepsake != NONE and aim.keepsake not in o.me.held)
        left = 500.0 if own else aim.penalty + 100 * len(aim.errands)
        if asleep or aim.place:
            left += points(flies * hearsay.headed_for(o, aim.place or "earth"))
        return left + points(1 - flies) * aim.wreck

    aim = min(aims(o, o.me.live_objectives()), key=doubt)
    cost = min(doubt(aim), 500.0) / 100
    found = {"always": 1.0, "cost": cost, "cost over 70": max(0.0, cost - 0.7)}
    found["sickness"] = -log(max(0.05, Health(o, 1).pulls_through()))
    found["needs the ship"] = float(asleep or bool(aim.place))
    found["others awake"] = len(o.others) / 2
    _victim(o, aim, found)
    return found
