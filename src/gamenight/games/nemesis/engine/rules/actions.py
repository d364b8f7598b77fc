"""An action is declared, paid for, opened to Interruption, and then resolved (2.8, 12.1)."""

from gamenight.core.engine.narrator import counted
from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.effect import Effect, Plan, Plans
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import IN_COMBAT, OUT_OF_COMBAT, Card, IntruderCard, Item
from gamenight.games.nemesis.engine.piles import for_each_kind, kinds_in, minus_one
from gamenight.games.nemesis.engine.rules.belongings import give_up
from gamenight.games.nemesis.engine.rules.cards import may_hold, spend
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice
from gamenight.games.nemesis.engine.triggers import adjust, is_affected


def effect_of(s: GameState, act: int) -> Effect:
    effect = s.rules.effects[act]
    assert effect is not None
    return effect


def cost(s: GameState, seat: int, act: int, plan: Plan, report: bool = False) -> int:
    printed = 0 if effect_of(s, act).is_free(s, plan) else s.rules.acts[act].cost
    return adjust(s, moments.COST, printed, seat, NONE, NONE, act, report)


def plans_for(s: GameState, seat: int, act: int) -> Plans:
    """How the seat could complete an action that it has, or why it cannot."""
    definition = s.rules.acts[act]
    if definition.effect is None:
        return "It is not used as an action."
    if definition.when == IN_COMBAT and not s.in_combat(seat):
        return "That needs an intruder in your room."
    if definition.when == OUT_OF_COMBAT and s.in_combat(seat):
        return "That cannot be done with an intruder in your room."
    plans = definition.effect.plans(s, seat)
    return plans if isinstance(plans, str) else _affordable(s, seat, act, plans)


def _affordable(s: GameState, seat: int, act: int, plans: list[Plan]) -> Plans:
    definition = s.rules.acts[act]
    spare = s.crew[seat].count_action_cards() - isinstance(definition, Card)
    if adjust(s, moments.COST, definition.cost, seat, NONE, NONE, act) <= spare:
        return plans
    costs = [cost(s, seat, act, plan) for plan in plans]
    if (least := min(costs)) > spare:
        return f"Needs {counted(least, 'card')} to pay; you have {spare}."
    return [plan for plan, cards in zip(plans, costs, strict=True) if cards <= spare]


def acts_of(s: GameState, seat: int) -> list[int]:
    """Every action that the seat has, legal now or not."""
    notation = s.notation
    if seat == s.intruder_player:
        return [notation.intrude[card] for card in s.intruder_hand]
    character = s.crew[seat]
    acts = notation.basic + for_each_kind(notation.play, character.action_cards())
    for act in s.rules.added_actions:
        if not effect_of(s, act).is_offered(s, seat):
            acts.remove(act)
    for item in kinds_in(character.belongings()):
        if not s.rules.is_object[item]:
            acts.append(notation.use[item])
    return acts


def legal_acts(s: GameState, seat: int) -> list[int]:
    """Those for which `plans_for` has plans. It is asked only where the cost is in doubt."""
    outlays, cards = s.rules.outlays[s.in_combat(seat)], s.crew[seat].count_action_cards()
    affected = is_affected(s, moments.COST, seat)
    legal = []
    for act in acts_of(s, seat):
        outlay = outlays[act]
        if outlay == NONE:
            continue
        if affected:
            printed = s.rules.acts[act].cost
            outlay += adjust(s, moments.COST, printed, seat, NONE, NONE, act) - printed
        if outlay <= cards:
            if effect_of(s, act).has_plan(s, seat):
                legal.append(act)
        elif s.notation.has_verb(act, "use") and not isinstance(plans_for(s, seat, act), str):
            legal.append(act)  # some uses of an item are free
    return legal


def open_plans(s: GameState) -> list[Plan]:
    """Those that begin as the action under way has been declared so far."""
    if s.plans_left:
        return s.plans_left
    plans, chosen = plans_for(s, s.go, s.declared[0]), s.declared[1:]
    if isinstance(plans, str):
        return []
    return [it for it in plans if it[: len(chosen)] == chosen] if chosen else plans


def declare(s: GameState, seat: int, target: int) -> None:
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
    other = effect_of(s, s.declared[0]).needs_consent(s, seat, plan)
    if other == NONE:
        _commit(s, seat)
    else:
        s.push(Consent(other))


def _announce(s: GameState, seat: int) -> None:
    steps = [s.notation.texts[it] for it in s.declared]
    rooms = s.notation.named(s.declared, "room")
    tiles = {str(it): s.names.tiles[s.tiles[it]] for it in rooms if s.is_explored(it)}
    here, in_combat = s.crew[seat].room, s.in_combat(seat)
    s.tell("declares", seat=seat, steps=steps, room=here, in_combat=in_combat, tiles=tiles)


class Declare(Choice):
    """The seat chooses the action's next target."""

    def is_due(self, s: GameState) -> bool:
        return True

    def is_private(self, s: GameState) -> bool:
        return self.seat != s.intruder_player and not s.rules.acts[s.declared[0]].open_targets

    def offer(self, s: GameState, seat: int) -> list[int]:
        place = len(s.declared) - 1
        return [plan[place] for plan in open_plans(s)]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        declare(s, seat, action)


class Consent(Choice):
    """Asks one who would be moved. A refusal withdraws the action, and holds for the round."""

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.accept, s.notation.decline]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        s.tell("consent", seat=seat, willing=action == s.notation.accept)
        if action == s.notation.accept:
            _commit(s, s.go)
        else:
            s.unwilling |= 1 << seat
            s.declared = ()


def _commit(s: GameState, seat: int) -> None:
    """From here the action is used up, with its card and any one-use item, come what may."""
    act, plan = s.declared[0], s.declared[1:]
    definition, piece = s.rules.acts[act], s.operand[act]
    s.actions_taken += not definition.free
    if isinstance(definition, IntruderCard):
        s.intruder_hand = minus_one(s.intruder_hand, piece)
        s.intruder_deck.discard(piece)
        _resolve(s)
        return
    s.push(Interrupt(seat, seat, 0))
    if owed := cost(s, seat, act, plan, report=True):
        s.push(Pay(seat, owed))
    if isinstance(definition, Card):
        spend(s, seat, piece)
    elif isinstance(definition, Item) and definition.once:
        give_up(s, seat, piece)
    effect_of(s, act).commit(s, seat, plan)


class Pay(Choice):
    """2.6: one card of those still owed."""

    def __init__(self, seat: int, owed: int) -> None:
        self.seat, self.owed = seat, owed

    def is_due(self, s: GameState) -> bool:
        return self.owed > 0

    def is_private(self, s: GameState) -> bool:
        return True

    def offer(self, s: GameState, seat: int) -> list[int]:
        return for_each_kind(s.notation.pay, s.crew[seat].action_cards())

    def choose(self, s: GameState, seat: int, action: int) -> None:
        spend(s, seat, s.operand[action])
        if s.events is not None:
            s.tell("pays", seat=seat, card=s.names.cards[s.operand[action]])
        if self.owed > 1:
            s.push(Pay(seat, self.owed - 1))


def _may_interrupt(s: GameState, seat: int) -> bool:
    character = s.crew[seat]
    if character.room == s.crew[s.go].room and character.is_about():
        for card in s.rules.interruptions:
            if may_hold(s, seat, card):
                return not s.rules.acts[s.declared[0]].free
    return False


class Interrupt(Choice):
    """Offers a seat to cancel what the `answered` seat has done, after so many were `played`."""

    def __init__(self, seat: int, answered: int, played: int) -> None:
        self.seat, self.answered, self.played = seat, answered, played

    def is_due(self, s: GameState) -> bool:
        return self.seat != self.answered and _may_interrupt(s, self.seat)

    def is_private(self, s: GameState) -> bool:
        return True

    def offer(self, s: GameState, seat: int) -> list[int]:
        cards = [it for it in s.rules.interruptions if it in s.crew[seat].hand]
        return [*[s.notation.play[card] for card in cards], s.notation.decline]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        if action == s.notation.decline:
            self.run(s)
        else:
            spend(s, seat, s.operand[action])
            s.tell("interrupts", seat=seat, other=self.answered)
            s.push(Interrupt(s.go, seat, self.played + 1))

    def run(self, s: GameState) -> None:
        played = self.played
        for seat in s.seats_from(self.seat + 1):
            if seat == s.go:  # each pass starts at the actor
                break
            if seat != self.answered and _may_interrupt(s, seat):
                s.push(Interrupt(seat, self.answered, played))
                return
        if played % 2:
            s.tell("cancelled", seat=s.go)
            s.declared = ()
            return
        if played:
            s.tell("reinstated", seat=s.go)
        _resolve(s)


def _resolve(s: GameState) -> None:
    declared, s.declared = s.declared, ()
    effect_of(s, declared[0]).resolve(s, s.go, declared[1:])
