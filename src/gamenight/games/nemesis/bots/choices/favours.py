"""What keeping a promise is worth, and where that takes a bot."""

from typing import Final

from gamenight.games.nemesis.bots.costs.health import SERIOUS, Health
from gamenight.games.nemesis.bots.knowledge import pledges
from gamenight.games.nemesis.bots.knowledge.outlook import Favour, Outlook
from gamenight.games.nemesis.bots.knowledge.recollection import Pledge
from gamenight.games.nemesis.bots.knowledge.trust import SUSPECT, goodwill, trust, wants_dead
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.effects import crafting
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules import pods
from gamenight.games.nemesis.engine.rules.injuries import cards_to_check
from gamenight.games.nemesis.engine.rules.weapons import weapon_of, weapons

# The errand that the planner does each deed as.
JOBS: Final = {
    "check": e.MEND_ENGINE,
    "repair": e.MEND_ENGINE,
    "course": e.COURSE,
    "signal": e.SIGNAL,
    "nest": e.SMASH_EGGS,
    "egg": e.TAKE_EGG,
    "self-destruct": e.DEFUSE,
    "research": e.RESEARCH,
    "queen": e.HUNT,
    "revive": e.REVIVE,
}
_CARDS: Final = {"come": 0.0, "give": 1.0, "course": 3.0, "nest": 6.0}  # any other takes 2
_PERSONAL: Final = ("fight", "hold", "come", "give")


def job_of(pledge: Pledge) -> int:
    return e.COURSE if pledge.thing == "coordinates" else JOBS.get(pledge.deed, NONE)


def cards_for(pledge: Pledge) -> float:
    return _CARDS.get(pledge.deed, 2.0)


def take_on(o: Outlook) -> None:
    """Gives the planner what the seat has promised, and what it has been promised and can fetch."""
    for pledge in pledges.standing(o):
        if pledge.seat == o.seat:
            room = pledges.room_of(o, pledge)
            why = "help in the fight" if pledge.deed == "fight" else "keep your promise"
            if room and (points := stake(o, pledge)) > 0:
                o.favours.append(Favour(room, cards_for(pledge), points, why, job_of(pledge)))
        elif pledge.deed == "give" and pledge.to == o.seat and not o.s.in_combat(pledge.seat):
            points = o.w.ware + need(o, o.seat, o.s.rules.item_ids[pledge.thing])
            room = o.s.crew[pledge.seat].room
            o.favours.append(Favour(room, 1, points, "collect what you were promised"))


def betrays(o: Outlook, pledge: Pledge) -> bool:
    """Whether it means to let the other down, and say nothing."""
    if o.honest or pledge.deed not in _PERSONAL or pledge.to == NONE:
        return False
    return wants_dead(o, pledge.to) or (o.temperament == "schemer" and pledge.deed == "hold")


def stake(o: Outlook, pledge: Pledge) -> float:
    """In points, once it has given its word."""
    if betrays(o, pledge):
        return 0.0
    w = o.w
    word = (
        w.word_loyal if o.honest else w.word_loner if o.temperament == "loner" else w.word_schemer
    )
    if pledge.to == NONE:
        return word
    paid = w.ware + need(o, o.seat, o.s.rules.item_ids[pledge.price]) if pledge.price else 0.0
    return word + paid + zeal(o, pledge.to) * benefit(o, pledge)


def zeal(o: Outlook, asker: int) -> float:
    """As `goodwill`, but one who needs the asker's death plays the friend, so as to be believed."""
    return o.w.care_loyal if wants_dead(o, asker) and not o.honest else goodwill(o, asker)


def benefit(o: Outlook, pledge: Pledge) -> float:
    """The points that it would bring the other."""
    w = o.w
    if pledge.deed == "give":
        return w.asked + need(o, pledge.to, o.s.rules.item_ids[pledge.thing])
    if pledge.deed == "fight":
        wounds = o.s.crew[pledge.to].serious_wounds()
        return w.rescue * (1 + wounds / 2) * _rids(o, o.s.crew[pledge.to].room)
    return w.pod_seat if pledge.deed == "hold" else w.visit if pledge.deed == "come" else w.service


def _rids(o: Outlook, room: int) -> float:
    """The chance that its shots would end the fight there, this turn or, having passed, next."""
    s = o.s
    cards = s.rules.hand - 1 if o.me.passed else o.cards
    shots = max(0, min(o.ammo, cards - (room != o.here)))
    toughness = sum([max(1, cards_to_check(s, it)) ** 2 for it in s.intruders_in(room)])
    return 1 - (1 - o.w.shot_rids / max(1, toughness)) ** shots


def need(o: Outlook, seat: int, item: int) -> float:
    """What an item would do for that seat at once, by what all can see of them."""
    s, kit, character = o.s, o.kit, o.s.crew[seat]
    gain = 0.0
    if (item in kit.dressings and character.serious_wounds()) or item in kit.antidotes:
        health = Health(o.of(seat))
        if item in kit.antidotes:
            return health.cured(1) * health.o.larva
        healed = health.healed(SERIOUS) * (item in kit.medkits)
        dressed = max([0.0, *[health.open_wound(it) for it in character.wounds]])
        gain = healed if character.dressed and healed > dressed else dressed + healed / 2
    if item in kit.washes and character.slimed:
        gain = max(gain, o.w.wanted)
    if item in kit.charges:
        empty = any(weapon_of(s, it).energy and not s.ammo[it] for it in weapons(s, seat))
        gain = o.w.reload * empty
    for quest in character.quests:
        activation = s.rules.items[quest].activation
        if isinstance(activation, crafting.Discarding) and s.names.items[item] in activation.items:
            gain = max(gain, o.w.wanted * (1 + (quest in kit.armors or quest in kit.scanners)))
    return gain


def holds_the_pod(o: Outlook) -> bool:
    """For one whom it has promised, or one at the hatch who has yet to act and has no other pod."""
    s, w = o.s, o.w
    if len(pods.aboard(s, o.me.pod)) == pods.SEATS or o.turns < 2:
        return False
    if any(it.deed == "hold" and will_hold(o, it) for it in pledges.own(o)):
        return True
    if o.turns < 3 or len(pods.docked_by(s, o.seat)) > 1:
        return False
    near = [it for it in s.characters_in(o.here) if not s.crew[it].passed]
    return any(goodwill(o, it) * w.pod_seat > w.turn for it in near)


def will_hold(o: Outlook, pledge: Pledge) -> bool:
    aboard = o.s.crew[pledge.to].pod > 0
    return not aboard and trust(o, pledge.to) >= SUSPECT and stake(o, pledge) > o.w.turn


def comrades(o: Outlook) -> list[int]:
    """Those in the room who can be expected to fight beside it."""
    return [
        it for it in o.s.others_with(o.seat) if trust(o, it) >= SUSPECT and not wants_dead(o, it)
    ]


def covering_shots(o: Outlook, seats: list[int]) -> int:
    """How many they can still fire before the intruders attack."""
    s = o.s
    return sum(
        [
            min(len(s.crew[seat].hand), sum([s.ammo[it] for it in weapons(s, seat)]))
            for seat in seats
            if not s.crew[seat].passed
        ]
    )
