"""Why the planner would take a step, in one sentence."""

from collections.abc import Mapping
from typing import Any, Final

from gamenight.games.nemesis.bots.choices import sabotage, worth
from gamenight.games.nemesis.bots.choices.gains import rooms_made_safe
from gamenight.games.nemesis.bots.knowledge.kit import kit_of
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.bots.plans.detours import fallen
from gamenight.games.nemesis.bots.plans.exits import EITHER_SECTION
from gamenight.games.nemesis.effects import (
    ammo,
    belongings,
    cards,
    combat,
    contamination,
    crafting,
    doors,
    gadgets,
    hazards,
    healing,
    intruder_player,
    leaving,
    looks,
    movement,
    research,
    search,
    systems,
    trade,
    triggers,
)
from gamenight.games.nemesis.effects.combining import Gamble
from gamenight.games.nemesis.engine.effect import Effect, Plan
from gamenight.games.nemesis.engine.ids import NONE, place_title
from gamenight.games.nemesis.engine.rules.actions import Consent, Interrupt, Pay
from gamenight.games.nemesis.engine.rules.attacks import Defend
from gamenight.games.nemesis.engine.rules.belongings import MakeRoom
from gamenight.games.nemesis.engine.rules.cards import DiscardActionCard, DiscardAny
from gamenight.games.nemesis.engine.rules.combat import OfferOvercharge, OfferReroll, drives_off
from gamenight.games.nemesis.engine.rules.doors import CloseDoor
from gamenight.games.nemesis.engine.rules.eggs import BreakEggs
from gamenight.games.nemesis.engine.rules.follow_up import FollowUp
from gamenight.games.nemesis.engine.rules.injuries import NextIntruder
from gamenight.games.nemesis.engine.rules.intruder_player import KeepOneCard, OfferTakeover
from gamenight.games.nemesis.engine.rules.objectives import ChooseObjectives
from gamenight.games.nemesis.engine.rules.setup import ChooseRole
from gamenight.games.nemesis.engine.ship import across
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice
from gamenight.games.nemesis.views.declaration import Declaration
from gamenight.games.nemesis.views.places import place

_PURPOSES: Final = {
    e.SIGNAL: "send your Signal",
    e.TAKE_EGG: "take an egg",
    e.FETCH: "pick up what your objective needs",
    e.RESEARCH: "study a sample",
    e.POST_MORTEM: "leave the blue corpse",
    e.SMASH_EGGS: "destroy the eggs",
    e.COURSE: "see to the ship's course",
    e.MEND_ENGINE: "make sure that it works",
    e.BREAK_ENGINE: "make sure that it fails",
    e.SCUTTLE: "arm the self-destruct",
    e.DEFUSE: "stop the self-destruct",
    e.FETCH_KEY: "activate your Evacuation Key",
    e.UNLOCK: "unlock a pod",
    e.HIBERNATE: "hibernate",
    e.BOARD: "take a pod",
    e.SURGERY: "be rid of any infection",
    e.TREATMENT: "treat your wounds",
    e.RELOAD: "reload",
    e.DOUSE: "put out a fire",
    e.STOCK_UP: "search for more items",
    e.REVIVE: "bring a fallen ally back",
    e.HUNT: "hunt what your objective needs dead",
    e.REPAIR: "repair it before too many rooms fail",
}

FINISHING: Final = "If you go on with the action that you have begun, no other way looks better."
_HEALING: Final = "Wounds add up, and a Bite kills once you have two serious ones."
_INFECTION: Final = "An infected card could kill you at the end, even after you get away."
_FIRE: Final = "Fire spreads at some events, and too much of it destroys the ship."
_DRAWING: Final = "Fresh cards give you more to do this turn."
_SEARCHING: Final = "An item is worth more to you now than the cards that finding it takes."
_DRIVING_OFF: Final = "It drives the intruder off before it can attack."
_SPARE_CARD: Final = "It is the card that you are least likely to miss."
_EFFECTS: Final[dict[type[Effect], str]] = {
    leaving.Hibernate: "Staying awake any longer would risk more than it could gain.",
    leaving.BoardPod: "Staying aboard any longer would risk more than it could gain.",
    systems.SendSignal: "The objective needs a Signal.",
    systems.TakeEgg: "The objective needs an egg.",
    belongings.PickUp: "The objective needs this.",
    research.Research: "The study helps against the intruders, and some objectives need it.",
    leaving.LockOrUnlockPod: "A pod reaches Earth whatever becomes of the ship.",
    looks.LookAtEngines: "The ship survives its jump only if two of the three engines work.",
    looks.LookAtCoordinates: "Only one destination in four will do, and this shows which.",
    looks.LookAtTiles: "A look from here may save you a walk to the wrong room.",
    looks.LookAtNextEvent: "You can put a bad event under the deck.",
    hazards.PutOutFire: _FIRE,
    hazards.Wash: "Slime turns Silence into Danger at every noise roll.",
    healing.DressWound: "A dressed wound stops hindering you, and can then be healed.",
    healing.DressAllWounds: "Dressed wounds stop hindering you, and can then be healed.",
    healing.HealDressedWound: _HEALING,
    healing.ForTwoPatients: _HEALING,
    healing.HealLightWounds: "A third light wound would become a serious one.",
    contamination.Operate: _INFECTION,
    contamination.Cure: _INFECTION,
    contamination.ScanOneCard: "It takes that card out of your deck, safely even if infected.",
    contamination.ScanHand: "Clean cards leave your deck, which is worth the risk of a bad one.",
    contamination.AndMayScanHand: "You can look after yourself here, and have the cards to spare.",
    search.Search: _SEARCHING,
    search.SearchAnyDeck: _SEARCHING,
    cards.Motivate: _DRAWING,
    cards.DrawCards: _DRAWING,
    cards.DrawUpTo: _DRAWING,
    trade.Trade: "An item here would do more good in other hands.",
    cards.Manoeuvre: "No intruder will attack in this Event Phase.",
    gadgets.Tase: _DRIVING_OFF,
    gadgets.DriveOff: _DRIVING_OFF,
    gadgets.Lure: "It draws an intruder out of your way.",
    gadgets.ThrowGrenade: "The blast is your best chance here, whatever else it hurts.",
}
# By the kind of step that asks.
_ANSWERS: Final[dict[type, str]] = {
    ChooseRole: "Either would do, and the one that wins more often is the likelier pick.",
    ChooseObjectives: "From here, this one leaves the better chance of winning.",
    Pay: _SPARE_CARD,
    DiscardActionCard: _SPARE_CARD,
    MakeRoom: "Of what you hold, it is the least use to you now.",
    movement.ChooseNoise: "Noise there is the least likely to bring an intruder on you.",
    CloseDoor: "Taking that token does you the least harm.",
    BreakEggs: "Only the Nest's own eggs count toward destroying it.",
    NextIntruder: "The worst menace is best dealt with first.",
    intruder_player.ChooseAttack: "That leaves the attack that does the most harm.",
    intruder_player.ChooseEvent: "Of these, it is as likely as any to trouble the crew.",
    KeepOneCard: "You may keep only one card, and will draw more next turn.",
    doors.SwitchDoors: "That leaves the doors as your plan needs them.",
    trade.Offer: "Give only what the other needs more, or for something that you need more.",
}
# The same, for a yes and for a no.
_EITHER: Final[dict[type, tuple[str, str]]] = {
    Defend: ("It spares you this attack.", "You have nothing that would stop this attack."),
    Consent: (
        "It gets you out of the fight unattacked.",
        "You gain nothing by being moved.",
    ),
    Interrupt: ("Their action would set you back.", "Their action does you no harm."),
    OfferReroll: (
        "That roll did no harm, so another can only do better.",
        "That roll hits.",
    ),
    triggers.OfferScanner: ("That roll would bring an intruder.", "That roll brings no intruder."),
    trade.Confirm: ("The deal leaves you no worse off.", "You would give more than you get."),
    OfferTakeover: ("You can play on as the intruders.", ""),
    OfferOvercharge: ("One more injury is worth one more round.", ""),
    ammo.OfferAutoloader: ("Fitting it now takes no further action.", ""),
}
_STEPS: Final = {
    "launch": "Once it has launched, nothing aboard can reach you.",
    "wait": "This pod is locked, so it cannot launch yet.",
    "step-out": "This pod is locked, so it cannot launch.",
    "leave-on-top": "This event is milder than most.",
    "put-under": "Another event is likely to be milder.",
    "set working": "The ship survives its jump only if two engines work.",
    "set damaged": "With two engines damaged the ship is destroyed, as you need.",
}


def _use_of(s: GameState, item: int, otherwise: str) -> str:
    kit = kit_of(s.rules.catalog)
    for items, use in (
        (kit.dressings, "treat a wound before the next one makes it deadly"),
        (kit.tools, "repair a room or an engine for a single card"),
        (kit.charges, "reload your weapon, or shut a door on an intruder"),
        (kit.pod_keys, "unlock a pod, which spares you the engines and the course"),
        (kit.extinguishers, "put out a fire, or drive off an intruder"),
        (kit.getaways, "spare you an intruder's attack"),
        (kit.cures, "rid you of contamination that could kill you at the end"),
        (kit.scanners, "reroll the noise that would bring an intruder"),
        (kit.firepower, "help you to kill an intruder before it attacks"),
    ):
        if item in items:
            return f"It can {use}."
    return otherwise


def _inherited(reasons: Mapping[Any, str], thing: object) -> str:
    """A pack's own step or effect has the reason of the one that it extends."""
    return next((reasons[it] for it in type(thing).__mro__ if it in reasons), "")


def for_answer(s: GameState, action: int) -> str:
    step = s.stack[-1]
    if isinstance(step, Choice) and (suggested := step.suggestion(s)) is not None:
        return suggested[1] if action == suggested[0] else ""
    if isinstance(step, FollowUp):
        return "It makes the best use of the effect."
    if isinstance(step, search.KeepItem):
        return _use_of(s, s.operand[action], "Of these, it is the likeliest to be of use.")
    if action == s.notation.wait and s.notation.launch in s.legal_actions():
        return "It keeps the other seat for a crewmate."
    if s.notation.texts[action] in _STEPS:
        return _STEPS[s.notation.texts[action]]
    if type(step) in _EITHER:
        return _EITHER[type(step)][action == s.notation.decline]
    if isinstance(step, DiscardAny):
        if action == s.notation.done:
            return "Cards in hand guard you against a surprise attack."
        return "It makes room in your next hand for a card that you need more."
    return _inherited(_ANSWERS, step)


def for_intrusion(s: GameState, steps: Plan) -> str:
    if steps[0] == s.notation.pass_:
        return "None of your cards would bring an intruder nearer to anyone."
    if s.notation.way["attack"] in steps:
        return "It is the attack likeliest to kill."
    return "It puts the crew in most danger."


def for_action(agenda: Agenda, steps: Plan) -> str:
    o, s = agenda.o, agenda.o.s
    if steps[0] == s.notation.pass_:
        return _passing(agenda)
    if s.notation.has_verb(steps[0], "drop"):
        if s.operand[steps[0]] in fallen(o):
            return "Left here, they come back to life as the next turn begins."
        if s.operand[steps[0]] not in agenda.aim.cargo:
            return "It is of no use to you, and it draws them to whoever carries it."
        return "The objective wants the blue corpse left in the Surgery."
    declaration = Declaration(s, o.seat, steps[0], steps[1:])
    effect, targets = declaration.effect, declaration.targets
    if isinstance(effect, Gamble):
        return "What it will do here is worth the harm that it does you."
    if sabotage.gain(agenda, declaration):
        return "Your objective needs a death, and this could bring it about."
    if isinstance(effect, movement.Cover | movement.SmokeOut):
        return "It gets you away without being attacked."
    if isinstance(
        effect, movement.Move | movement.MoveCarefully | movement.Crawl | movement.Spacewalk
    ):
        return _moving(agenda, effect, s.operand[targets[0]])
    if isinstance(effect, doors.BreakDoor | doors.OpenOrCloseDoor):
        return _door(agenda, s.operand[targets[0]])
    if isinstance(effect, doors.ControlDoors):
        return "A closed door bars your way."
    if s.notation.eggs in targets:
        return "The Nest is destroyed once it has no eggs."
    if isinstance(effect, combat.Shoot) and drives_off(s, s.operand[targets[0]]):
        return "A hit drives the intruder off before it can attack."
    if isinstance(effect, combat.Shoot | combat.Melee):
        foe = s.rules.intruders[s.operand[targets[-1]]]
        if foe.attack is not None and foe.endurance_cards:
            return f"A {foe.title} dies easily, and its attack never misses."
        if foe.attack is not None:
            return f"Any injury kills a {foe.title}, and it would infest you if you ran."
        if foe.rooted:
            return f"The {foe.title} will never leave this room, and injuries add up."
        if agenda.aim.injuring(s.rules.kind_of[s.operand[targets[-1]]]):
            return f"The objective needs the {foe.title} dead, and injuries add up."
        if isinstance(effect, combat.Melee):
            return "Bare hands bring contamination, but running or waiting looks worse."
        return "It cannot attack until you run or the turn ends, so try to be rid of it first."
    if isinstance(effect, belongings.PickUp) and s.operand[targets[0]] in fallen(o):
        return "In the Emergency Room they would come back to life."
    if isinstance(effect, crafting.Activate):
        return _use_of(
            s, s.operand[targets[0]], "You can spare the card now, and may want the item later."
        )
    if isinstance(effect, crafting.Craft):
        return _use_of(s, s.operand[targets[0]], "It is worth more than what it is made from.")
    if isinstance(effect, ammo.Fit) and not effect.ammo:
        return "It does nothing until it is fitted to a weapon."
    if isinstance(effect, ammo.Load | ammo.Fit):
        return "You will want the ammo when an intruder comes."
    reason = _system(agenda, effect, targets) or _inherited(_EFFECTS, effect)
    if not reason and rooms_made_safe(o, declaration):
        return "That room would wound whoever enters it, or ends a turn there."
    return reason


def _system(agenda: Agenda, effect: Effect, targets: Plan) -> str:
    o, s = agenda.o, agenda.o.s
    if isinstance(effect, systems.Repair):
        if targets[0] == s.notation.way["engine"]:
            if o.engine(s.rules.rooms[s.tile(o.here)].engine) == NONE:
                return "You will see whether this engine works, and can leave it as you need."
            return _STEPS["set damaged" if sabotage.wrecks(agenda) else "set working"]
        if any(it.room == o.here for it in agenda.due + agenda.trip.errands):
            return "You need this room, and it does nothing while it is broken."
        return "Too many malfunctions destroy the ship."
    if isinstance(effect, systems.SetDestination):
        return f"You have seen that it leads to {place_title(agenda.aim.place or 'earth')}."
    if isinstance(effect, systems.StartOrStopSelfDestruct):
        if s.self_destruct:
            return "Your plan needs the ship to survive."
        if agenda.aim.wreck:
            return "Destroying the ship meets the objective, and the countdown unlocks the pods."
        return "The countdown unlocks the pods, which are your best way out."
    if isinstance(effect, gadgets.Douse):
        burning = s.is_burning(s.operand[targets[0]])
        return _FIRE if burning else "It drives the intruder out of a room that you need."
    return ""


def _name(s: GameState, tile: int) -> str:
    if tile == EITHER_SECTION:
        return "an Evacuation Section"
    name = s.rules.rooms[tile].title
    return name if name[-2] == " " else f"the {name}"  # Engine 1, Evacuation Section A


def _place(s: GameState, room: int) -> str:
    return f"the {place(s.ship, room)} room" if s.tile(room) == NONE else _name(s, s.tile(room))


def _destination(agenda: Agenda, goal: int) -> str:
    """The goal, and what it is for."""
    o = agenda.o
    for favour in o.favours:
        if favour.room == goal:
            return f"{_place(o.s, goal)}, to {favour.why}"
    errand = agenda.errand_in(goal) or next(
        (it for it in agenda.trip.errands if it.room == goal), None
    )
    if errand is not None and errand.kind != e.EXPLORE:
        return f"{_place(o.s, goal)}, to {_PURPOSES[errand.kind]}"
    tiles = [it.tile for it in ([errand] if errand else agenda.trip.sought) if it.tile != NONE]
    return f"{_place(o.s, goal)}, " + (
        f"which could be {_name(o.s, tiles[0])}" if tiles else "still unexplored"
    )


def _moving(agenda: Agenda, effect: Effect, room: int) -> str:
    o, s = agenda.o, agenda.o.s
    if s.in_combat(o.seat):
        if room in s.lairs:
            return "An intruder is there too, but the other ways look worse, and so does staying."
        return "Running costs you one attack, but staying costs one every turn."
    if room == o.queen_room() and agenda.aim.injuring(o.foes.queen):
        quarry = o.s.rules.kinds[o.foes.queen].title
        return f"The objective needs the {quarry} dead, and you have the cards and ammo to fight."
    if agenda.to_go[room] >= agenda.to_go[o.here] or agenda.goals[room] == o.here:
        return f"It is safer to end the turn in {_place(s, room)} than here."
    goal = agenda.goals[room]
    way = f"It takes you {'to' if room == goal else 'toward'} {_destination(agenda, goal)}"
    if isinstance(effect, movement.MoveCarefully | movement.Sneak):
        return f"{way}, with no noise roll."
    if room in s.lairs or room in agenda.risks.company:
        return f"{way}."
    quiet = not agenda.risks.die.encounter(room, s.noise)
    return f"{way}, and " + ("the corridors there are quiet." if quiet else "is worth the noise.")


def _door(agenda: Agenda, door: int) -> str:
    o, s = agenda.o, agenda.o.s
    if s.is_closed(door):
        return "That door bars your way out." if s.in_combat(o.seat) else "That door bars your way."
    if across(door, o.here) in s.lairs:
        return "A closed door stops the intruder next door from coming in."
    return "Fire does not spread through a closed door."


def _passing(agenda: Agenda) -> str:
    o, s = agenda.o, agenda.o.s
    if not o.cards:
        return "You have no Action cards left to pay with."
    if s.in_combat(o.seat):
        return "Nothing that you can do now is safer than standing your ground."
    if worth.is_barred(agenda) and not agenda.routes.opens_doors:
        return "A door bars your way, so pass and draw toward a card that opens it."
    if agenda.goal in s.lairs:
        return f"An intruder is in {_place(s, agenda.goal)}, and may wander off if you wait."
    if agenda.stands_by() and agenda.trip.is_idle():
        return "Only a survivor with an egg wins, so stay near in case its bearer falls."
    if any(it.kind == e.HUNT and it.room == o.here for it in agenda.due):
        return "The Queen may come to the Nest, and the objective needs her dead."
    if agenda.trip.exit.kind == e.STAY and agenda.trip.is_idle():
        return "The crew has its survivor, so stay in case the others cannot finish their work."
    if o.here == agenda.trip.exit.room and agenda.trip.exit.kind == e.BOARD and not s.unlocked:
        return "The pods are still locked, so keep your cards and stay quiet."
    if agenda.trip.wait > agenda.trip.cards:
        return "You have time in hand before you can leave, so keep your cards and stay quiet."
    return "Going on would risk more than it gains, and cards in hand guard against a surprise."
