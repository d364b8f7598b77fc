"""The module traits: one lasting ability for each character."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Final

from gamenight.games.nemesis.effects.cards import DrawCards
from gamenight.games.nemesis.effects.combat import Shoot
from gamenight.games.nemesis.effects.combining import Modified
from gamenight.games.nemesis.effects.crafting import YELLOW_ITEM
from gamenight.games.nemesis.effects.doors import switch_door
from gamenight.games.nemesis.effects.healing import RELIEVED
from gamenight.games.nemesis.effects.search import ONE_OF_EACH
from gamenight.games.nemesis.effects.triggers import Change, When
from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.display import Display
from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans
from gamenight.games.nemesis.engine.hooks import Situation, Trigger
from gamenight.games.nemesis.engine.pieces import Action, Cause, Pack, Room, Ruling, Trait
from gamenight.games.nemesis.engine.piles import bits
from gamenight.games.nemesis.engine.rules.injuries import SURVIVES, Injure, cards_to_check, verdict
from gamenight.games.nemesis.engine.rules.turn import EXTRA_ACTIONS
from gamenight.games.nemesis.engine.rules.wounds import MOST_SERIOUS, LightWound, dress
from gamenight.games.nemesis.engine.ship import ENDS, across
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice, Rule
from gamenight.games.nemesis.engine.triggers import adjust
from gamenight.games.nemesis.packs.base.rooms import BASE_ROOMS

_MISS_ENDS: Final = Ruling(
    "miss_ends_the_shots", (True, False), "Just Die Already stops at a shot that deals nothing."
)
_ALWAYS_TOOLS: Final = Ruling(
    "handyman_without_ingenuity", (False, True), "Handyman's items are Tools in any Craft."
)
# Another shot is suggested if so many more injuries would add this to the chance of a kill.
_SOON: Final = 2
_WORTH_A_BULLET: Final = 0.2
# Moments: 1 if the seat has that trait (seat)
_AUTHORIZED: Final = "authorized"
_RUSHES: Final = "rushes"


class ShootsAgain(Trigger):
    """The named weapon's injuries are held back while its owner may fire once more."""

    def __init__(self, weapon: str) -> None:
        self.moment, self.weapon = moments.SHOT_LANDS, weapon

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        if s.names.items[at.item] != self.weapon or not cards_to_check(s, at.intruder):
            return value
        if isinstance(earlier := s.stack[-1], AfterMiss):
            s.stack.pop()
            value += earlier.dealt
        if s.ammo[at.item]:
            s.tell("shots-so-far", seat=at.seat, injuries=value)
        s.push(ShootAgain(at.seat, at.item, at.intruder, value))
        return 0


class ShootAgain(Choice):
    """`dealt` is by the shots so far."""

    def __init__(self, seat: int, weapon: int, target: int, dealt: int) -> None:
        self.seat, self.weapon, self.target, self.dealt = seat, weapon, target, dealt

    def is_due(self, s: GameState) -> bool:
        return s.ammo[self.weapon] > 0

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.accept, s.notation.decline]

    def suggestion(self, s: GameState) -> tuple[int, str]:
        draws = [*combinations(s.rules.attack_deck, cards_to_check(s, self.target))]
        injuries = s.injuries[self.target] + self.dealt
        survivals = [
            sum(verdict(s, self.target, cards, it) == SURVIVES for cards in draws) / len(draws)
            for it in (injuries, injuries + _SOON)
        ]
        if survivals[0] - survivals[1] > _WORTH_A_BULLET:
            return s.notation.accept, "It may well survive the check, and this shot takes no card."
        return s.notation.decline, "Another bullet would add little to your chances."

    def choose(self, s: GameState, seat: int, action: int) -> None:
        if action == s.notation.decline:
            self.run(s)
            return
        s.push(AfterMiss(seat, self.weapon, self.target, self.dealt))
        Shoot().resolve(s, seat, (s.notation.item[self.weapon], s.notation.target[self.target]))

    def run(self, s: GameState) -> None:
        s.push(Injure(self.target, self.dealt))


class AfterMiss(Rule):
    """It waits under a further shot. One that injures takes it away."""

    def __init__(self, seat: int, weapon: int, target: int, dealt: int) -> None:
        self.seat, self.weapon, self.target, self.dealt = seat, weapon, target, dealt

    def run(self, s: GameState) -> None:
        again = ShootAgain(self.seat, self.weapon, self.target, self.dealt)
        s.push(Injure(self.target, self.dealt) if _MISS_ENDS.get(s) else again)


class ThenAnyDoor(Modified):
    """For one who is authorized, the door is reason enough to look at known coordinates."""

    def plans(self, s: GameState, seat: int) -> Plans:
        plans, look = self.effect.plans(s, seat), (s.notation.way["look-at-coordinates"],)
        if not adjust(s, _AUTHORIZED, 0, seat):
            return plans
        return [look] if isinstance(plans, str) else [look, *[it for it in plans if it != look]]

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        if adjust(s, _AUTHORIZED, 0, seat):
            s.push(SwitchAnyDoor(seat))
        self.effect.resolve(s, seat, plan)


class SwitchAnyDoor(Choice):
    def offer(self, s: GameState, seat: int) -> list[int]:
        doors = [door for door in s.ship.all_doors if not s.is_destroyed(door)]
        return [*[s.notation.corridor[door] for door in doors], s.notation.decline]

    def suggestion(self, s: GameState) -> tuple[int, str]:
        here = s.crew[self.seat].room
        for door in s.ship.doors[here]:
            if s.is_closed(door) and across(door, here) not in s.lairs:
                return s.notation.corridor[door], "That door could bar your way out."
        for door in bits(s.closed):
            if not s.airlock and not any(it in s.lairs or s.is_burning(it) for it in ENDS[door]):
                return s.notation.corridor[door], "That door holds nothing back, and is in the way."
        return s.notation.decline, "No door is in the way for nothing."

    def choose(self, s: GameState, seat: int, action: int) -> None:
        if action != s.notation.decline:
            s.tell("authorizes", seat=seat)
            switch_door(s, seat, s.operand[action])


class ComesDressed(Trigger):
    def __init__(self, wound: str) -> None:
        self.moment, self.wound = moments.WOUND_DRAWN, wound

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        if s.names.wounds[value] == self.wound:
            dress(s, at.seat, value)
        return value


class Rush(Effect):
    """A light wound buys one more action in this round."""

    def is_offered(self, s: GameState, seat: int) -> bool:
        return adjust(s, _RUSHES, 0, seat) == 1

    def plans(self, s: GameState, seat: int) -> Plans:
        if EXTRA_ACTIONS.get(s) or s.tireless:
            return "This round has more actions already."
        frail = s.crew[seat].serious_wounds() == MOST_SERIOUS
        return "The wound would kill you." if frail else ALWAYS

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        EXTRA_ACTIONS.set(s, 1)
        s.push(LightWound(seat, "rush"))


class OwnGear(Trigger):
    """The character's starting weapon and quest items count as something in a recipe."""

    def __init__(self, moment: str, ruling: Ruling | None = None) -> None:
        self.moment, self.ruling = moment, ruling

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        role = s.rules.characters[s.crew[at.seat].role]
        is_own = s.names.items[at.item] in [it.name for it in (role.weapon, *role.quests)]
        return value or int(is_own and (self.ruling is None or self.ruling.get(s)))


_TRAITS: Final = (
    Trait(
        "just-die-already", "Just Die Already", character="captain",
        triggers=(ShootsAgain("six-shooter"),),
        text="While the Six-Shooter keeps injuring, you may fire it again at that intruder for"
        " only the ammo. One check follows the last shot.",
    ),
    Trait(
        "authorization", "Authorization", character="pilot", triggers=(Change(_AUTHORIZED, to=1),),
        text="After using the Cockpit, you may work any one door on the ship.",
    ),
    Trait(
        "wheelchair", "Wheelchair", character="scientist", triggers=(ComesDressed("leg"),),
        text="A Leg wound is dressed as soon as you take it.",
    ),
    Trait(
        "scavenger", "Scavenger", character="scout", triggers=(Change(ONE_OF_EACH, to=1),),
        text="Searching a white room, you draw one item of each colour and keep one.",
    ),
    Trait(
        "rush", "Rush", character="soldier", triggers=(Change(_RUSHES, to=1),),
        text="Once in your round, a light wound buys you a third action.",
    ),
    Trait(
        "handyman", "Handyman", character="mechanic",
        triggers=(OwnGear(YELLOW_ITEM), OwnGear("Tool", _ALWAYS_TOOLS)),
        text="Your shotgun and your quest items, active or not, are yellow items for Ingenuity.",
    ),
    Trait(
        "altruist", "Altruist", character="medic", triggers=(When(RELIEVED, DrawCards(1)),),
        text="Draw a card whenever you dress someone else's wound, or clear their light wounds.",
    ),
)  # fmt: skip

_RUSH: Final = Action(
    "rush", "Rush", effect=Rush(), free=True, open_targets=True, purpose="rushes",
    text="Take a light wound, and have three actions in this round. This is not one of them.",
)  # fmt: skip


def _authorizing(cockpit: Room) -> Room:
    assert cockpit.effect is not None
    return replace(cockpit, effect=ThenAnyDoor(cockpit.effect))


TRAITS: Final = Pack(
    "traits",
    pieces=(*_TRAITS, _RUSH, Cause("rush", "rushing", "from the strain")),
    replaces=tuple(_authorizing(it) for it in BASE_ROOMS if it.name == "cockpit"),
    variables=(EXTRA_ACTIONS,),
    rulings=(_MISS_ENDS, _ALWAYS_TOOLS),
    prompts={
        "shoot-again": "may fire the Six-Shooter again before the check. Injuries so far: {dealt}",
        "switch-any-door": "may open or close any one door, by Authorization",
    },
    labels={
        "shoot-again: accept": "Fire again: It takes 1 ammo, and no action.",
        "shoot-again: decline": "Stop, and check the intruder",
        "switch-any-door: decline": "Leave the doors alone",
    },
    sentences={
        "shots-so-far": "{seat} is up to {injuries}, and may fire again.",
        "authorizes": "{seat} works a door from the Cockpit.",
    },
    display=Display(
        "Traits",
        differences=("Each character has a trait, which lasts all game. Yours is on your board.",),
        minor=("shots-so-far",),
    ),
    pictures=Path(__file__).with_name("pictures"),
)
