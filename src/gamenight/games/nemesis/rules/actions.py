"""An action is declared, paid for, opened to Interruption, and then resolved (2.8, 12.1)."""

from typing import Final

from gamenight.core.engine.narrator import counted
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.kinds import IN_COMBAT, OUT_OF_COMBAT
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import Choice, Effect, Plan, Plans
from gamenight.games.nemesis.rules.belongings import give_up
from gamenight.games.nemesis.rules.cards import may_hold, spend
from gamenight.games.nemesis.zones import Character, kinds_in, minus

_BASIC: Final = list(range(w.PLAY))


def effect_of(s: Pieces, act: int) -> Effect:
    effect = s.box.acts[act].effect
    assert effect is not None
    return effect


def cost(s: Pieces, seat: int, act: int, plan: Plan) -> int:
    free = w.is_item_use(act) and effect_of(s, act).is_free(s, plan)
    return (0 if free else s.box.acts[act].cost) + (_hindrance(s, seat, act) != NONE)


def _hindrance(s: Pieces, seat: int, act: int) -> int:
    """The wound that adds a card to the action's cost, or NONE."""
    wounds = s.crew[seat].wounds
    if n.HAND in wounds and w.is_item_use(act):
        return n.HAND
    return n.LEG if act == w.MOVE and n.LEG in wounds and s.in_combat(seat) else NONE


def _most_hindrance(character: Character) -> int:
    """The most cards that wounds can add to a cost."""
    return 1 if n.HAND in character.wounds or n.LEG in character.wounds else 0


def plans_for(s: Pieces, seat: int, act: int) -> Plans:
    """How the seat could complete an action that it has, or why it cannot."""
    definition = s.box.acts[act]
    if definition.effect is None:
        return "It is not used as an action."
    if definition.when == IN_COMBAT and not s.in_combat(seat):
        return "That needs an intruder in your room."
    if definition.when == OUT_OF_COMBAT and s.in_combat(seat):
        return "That cannot be done with an intruder in your room."
    plans = definition.effect.plans(s, seat)
    if isinstance(plans, str):
        return plans
    spare = len(s.crew[seat].action_cards()) - w.is_card_play(act)
    if definition.cost + _most_hindrance(s.crew[seat]) <= spare:
        return plans
    costs = [cost(s, seat, act, plan) for plan in plans]
    if min(costs) > spare:
        return f"Needs {counted(min(costs), 'card')} to pay; you have {spare}."
    return [plan for plan, cards in zip(plans, costs, strict=True) if cards <= spare]


def acts_of(s: Pieces, seat: int) -> list[int]:
    """Every action that the seat has, legal now or not."""
    if seat == s.intruder_player:
        return [w.INTRUDE + card for card in s.intruder_hand]
    character = s.crew[seat]
    acts = _BASIC.copy()
    for card in kinds_in(character.action_cards()):
        acts.append(w.PLAY + card)
    for item in kinds_in(character.belongings()):
        if item < n.EGG:
            acts.append(w.USE + item)
    return acts


def legal_acts(s: Pieces, seat: int) -> list[int]:
    """Those for which `plans_for` has plans. It is asked only where the cost is in doubt."""
    character, outlays = s.crew[seat], s.box.outlays[s.in_combat(seat)]
    cards, surcharge = len(character.action_cards()), _most_hindrance(character)
    legal = []
    for act in acts_of(s, seat):
        if (timely := outlays[act]) is None:
            continue
        effect, outlay = timely
        if outlay + surcharge <= cards:
            plans = effect.plans(s, seat)
        elif outlay <= cards or act >= w.USE:  # only an item can be free
            plans = plans_for(s, seat, act)
        else:
            continue
        if not isinstance(plans, str):
            legal.append(act)
    return legal


def open_plans(s: Pieces) -> list[Plan]:
    """Those that begin as the action under way has been declared so far."""
    if s.plans_left:
        return s.plans_left
    act, chosen = s.declared[0], s.declared[1:]
    plans = plans_for(s, s.go, act)
    if isinstance(plans, str):
        return []
    return [it for it in plans if it[: len(chosen)] == chosen] if chosen else plans


def declare(s: Pieces, seat: int, target: int) -> None:
    """Add the action, or its next target."""
    place, plans = len(s.declared) - 1, s.plans_left
    s.declared += (target,)
    plans = [it for it in plans if it[place] == target] if plans else open_plans(s)
    plan = s.declared[1:]
    if plans[0] != plan:  # no plan begins with another
        s.plans_left = plans
        s.push(Declare(seat))
        return
    s.plans_left = []
    if s.events is not None:
        _announce(s, seat)
    other = effect_of(s, s.declared[0]).needs_consent(seat, plan)
    if other == NONE:
        _commit(s, seat)
    else:
        s.push(Consent(other))


def _announce(s: Pieces, seat: int) -> None:
    steps = [w.ACTIONS.texts[it] for it in s.declared]
    rooms = [it - w.ROOM for it in s.declared if w.is_room(it)]
    tiles = {str(it): n.TILES[s.tiles[it]] for it in rooms if s.is_explored(it)}
    here, in_combat = s.crew[seat].room, s.in_combat(seat)
    s.tell("declares", seat=seat, steps=steps, room=here, in_combat=in_combat, tiles=tiles)


class Declare(Choice):
    """Seat."""

    def due(self, s: Pieces) -> bool:
        return True

    def is_private(self, s: Pieces) -> bool:
        # Only these verbs' targets can rest on a hand or an inventory.
        return self.ints[0] != s.intruder_player and s.declared[0] >= w.CRAFT

    def offer(self, s: Pieces, seat: int) -> list[int]:
        place = len(s.declared) - 1
        return [plan[place] for plan in open_plans(s)]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        declare(s, seat, action)


class Consent(Choice):
    """The seat that would be moved. A refusal withdraws the action, and holds for the round."""

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.ACCEPT, w.DECLINE]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        s.tell("consent", seat=seat, willing=action == w.ACCEPT)
        if action == w.ACCEPT:
            _commit(s, s.go)
        else:
            s.unwilling |= 1 << seat
            s.declared = ()


def _commit(s: Pieces, seat: int) -> None:
    """From here the action is used up, with its card and any one-use item, come what may."""
    act = s.declared[0]
    s.actions_taken += 1
    if w.is_intrusion(act):
        s.intruder_hand = minus(s.intruder_hand, act - w.INTRUDE)
        s.intruder_deck.discard(act - w.INTRUDE)
        _resolve(s)
        return
    s.push(Pay(seat, cost(s, seat, act, s.declared[1:])), Interrupt(seat, seat, 0))
    if (wound := _hindrance(s, seat, act)) != NONE:
        s.tell("hindered", seat=seat, wound=n.WOUNDS[wound])
    if w.is_card_play(act):
        spend(s, seat, act - w.PLAY)
    elif w.is_item_use(act) and s.box.items[act - w.USE].once:
        give_up(s, seat, act - w.USE)


class Pay(Choice):
    """Seat, and the cards still owed (2.6)."""

    def due(self, s: Pieces) -> bool:
        return self.ints[1] > 0

    def is_private(self, s: Pieces) -> bool:
        return True

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.PAY + card for card in s.crew[seat].action_cards()]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        spend(s, seat, action - w.PAY)
        if s.events is not None:
            s.tell("pays", seat=seat, card=n.CARDS[action - w.PAY])
        if self.ints[1] > 1:
            s.push(Pay(seat, self.ints[1] - 1))


def _may_interrupt(s: Pieces, seat: int) -> bool:
    character = s.crew[seat]
    present = character.room == s.crew[s.go].room and character.is_about()
    return present and may_hold(s, seat, n.INTERRUPTION)


class Interrupt(Choice):
    """The seat offered, the seat that it would answer, and the Interruptions played so far."""

    def due(self, s: Pieces) -> bool:
        seat, answered, _ = self.ints
        return seat != answered and _may_interrupt(s, seat)

    def is_private(self, s: Pieces) -> bool:
        return True

    def offer(self, s: Pieces, seat: int) -> list[int]:
        holds = n.INTERRUPTION in s.crew[seat].hand
        return [w.PLAY + n.INTERRUPTION, w.DECLINE] if holds else [w.DECLINE]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        if action == w.DECLINE:
            self.run(s)
        else:
            spend(s, seat, n.INTERRUPTION)
            s.tell("interrupts", seat=seat, other=self.ints[1])
            s.push(Interrupt(s.go, seat, self.ints[2] + 1))

    def run(self, s: Pieces) -> None:
        last, answered, played = self.ints
        for seat in s.seats_from(last + 1):
            if seat == s.go:  # each pass starts at the actor
                break
            if seat != answered and _may_interrupt(s, seat):
                s.push(Interrupt(seat, answered, played))
                return
        if played % 2:
            s.tell("cancelled", seat=s.go)
            s.declared = ()
            return
        if played:
            s.tell("reinstated", seat=s.go)
        _resolve(s)


def _resolve(s: Pieces) -> None:
    declared, s.declared = s.declared, ()
    effect_of(s, declared[0]).resolve(s, s.go, declared[1:])
