"""A move as features, by which the learned model corrects the planner's rating of it."""

from gamenight.bots.coach import Features
from gamenight.games.nemesis.bots.costs.health import LONG
from gamenight.games.nemesis.bots.costs.risks import NoiseDie
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.bots.plans.prospects import uses_of
from gamenight.games.nemesis.effects import (
    combat,
    contamination,
    crafting,
    doors,
    leaving,
    movement,
    search,
    systems,
)
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import Plan
from gamenight.games.nemesis.engine.ship import across, is_technical
from gamenight.games.nemesis.views.declaration import Declaration


def of_find(o: Outlook, item: int) -> Features:
    return {f"find {use}": 1.0 for use in uses_of(o.s.rules.items[item])}


def of_noise(agenda: Agenda, corridor: int) -> Features:
    """For the marker of a Careful Move."""
    o, s = agenda.o, agenda.o.s
    stops = o.cards < 2 or o.here == agenda.goal
    found = {f"noise at {s.ship.exits[o.here].count(corridor)} exits, stopping {stops}": 1.0}
    if is_technical(corridor):
        found["noise in the ducts"] = agenda.risks.health.ahead / LONG
        return found
    beyond = across(corridor, o.here)
    found["noise ahead"] = float(agenda.to_go[beyond] < agenda.to_go[o.here])
    found["noise by a needed room"] = float(agenda.needed >> beyond & 1)
    found["noise by the exit"] = float(beyond == agenda.trip.exit.room)
    found["noise by an unexplored room"] = float(not s.is_explored(beyond))
    found["noise by a junction"] = len(s.ship.neighbours[beyond]) / 2 - 1
    return found


def of_discard(o: Outlook, card: int) -> Features:
    """On passing."""
    what = "contamination" if card >= ids.CONTAMINATION else "a card"
    heard = NoiseDie(o).encounter(o.here, o.s.noise) * (not o.s.in_combat(o.seat))
    found = {f"sheds {what}": 1.0, f"sheds {what}, heard, of {min(len(o.me.hand), 4)}": 2 * heard}
    if card < ids.CONTAMINATION:
        found |= {f"sheds {use}": 1.0 for use in uses_of(o.s.rules.cards[card])}
    return found


def of_action(agenda: Agenda, steps: Plan) -> Features:
    o, s, act = agenda.o, agenda.o.s, steps[0]
    found: Features = {}
    if act == s.notation.pass_:
        _doing(agenda, "pass", found)
        _stopping(agenda, "pass", o.here, o.cards, found)
        return found
    declaration = Declaration(s, o.seat, act, steps[1:])
    effect, targets, left = declaration.effect, declaration.targets, o.cards - declaration.cards
    verb = type(effect).__name__
    _doing(agenda, verb, found)
    found[f"leaves {min(left, 3)} cards"] = 1.0
    found["cards spent"] = declaration.cards / 2
    if s.notation.has_verb(act, "use"):
        found["uses an item"] = agenda.risks.health.ahead / LONG
    elif s.notation.has_verb(act, "play"):
        found[f"plays {verb}"] = 1.0
    rooms = s.notation.named(targets, "room")
    if isinstance(effect, movement.Move | movement.MoveCarefully | movement.Cover | movement.Crawl):
        rolls = not isinstance(effect, movement.MoveCarefully | movement.Sneak)
        _entering(agenda, rooms[0], left, rolls, found)
        if s.in_combat(o.seat) and not isinstance(effect, movement.Cover):
            size = max(s.rules.intruders[it].size for it in s.intruders_in(o.here))
            found[f"runs from size {size}"] = 1.0
            found[f"runs with {min(left, 3)} cards"] = 1.0
            found["runs, threat"] = agenda.risks.threat(o.here) / 30
            found["runs, room needed"] = float(agenda.needed >> o.here & 1)
        _stopping(agenda, "enter", rooms[0], left, found)
        return found
    _stopping(agenda, "stay", o.here, left, found)
    if isinstance(effect, combat.Shoot | combat.Melee) and s.notation.eggs not in targets:
        target = s.operand[targets[-1]]
        found[f"{verb} at size {s.rules.intruders[target].size}"] = 1.0
        found["attack, injured"] = s.injuries[target] / 2
        found["attack, ammo"] = min(o.ammo, 5) / 3
        found["attack, cards"] = left / 3
        found["attack, room needed"] = float(agenda.needed >> o.here & 1)
        found[f"attack with {min(left, 3)} cards"] = 1.0
        found["attack, last round"] = float(o.ammo == 1)
        found["attack, covered"] = float(agenda.risks.covered)
        found["attack, with comrades"] = float(o.here in agenda.risks.company)
        found["attack, threat"] = agenda.risks.threat(o.here) / 30
    elif isinstance(effect, leaving.Hibernate | leaving.BoardPod | systems.TakeEgg):
        found[f"rolls here with {min(left, 3)} cards"] = agenda.risks.die.encounter(o.here, s.noise)
    elif agenda.risks.shock and isinstance(
        effect, contamination.ScanHand | contamination.AndMayScanHand
    ):
        how = f"{verb}{' and scans' * (s.notation.accept in targets)}"
        found[f"{how} at stage {o.stage}"] = 1.0
        found[f"{how}, clutter"] = o.clutter / 2
        found[f"{how}, contamination"] = agenda.risks.health.dirty / 3
        found[f"{how}, time to go"] = agenda.risks.health.ahead / LONG
    elif isinstance(effect, crafting.Craft | crafting.Activate):
        for use in uses_of(s.rules.items[s.operand[targets[0]]]):
            found[f"gets {use}"] = 1.0
    elif isinstance(effect, search.Search | search.SearchAnyDeck):
        found[f"searches deck {s.operand[targets[0]] if targets else s.colour(o.here)}"] = 1.0
        found["searches, items"] = min(o.items, 8) / 4
        found["searches, sickness"] = min(2.0, agenda.risks.health.sickness / 30)
        found["searches, unarmed"] = float(not o.ammo)
        found[f"searches with {min(left, 4)} cards"] = 1.0
    elif isinstance(effect, doors.OpenOrCloseDoor) and not s.is_closed(s.operand[targets[0]]):
        found["shuts a door"] = 1.0
        found["shuts a door, fires"] = min(s.fire.bit_count(), 4) / 2
        found["shuts out"] = float(across(s.operand[targets[0]], o.here) in agenda.risks.lairs)
    return found


def _doing(agenda: Agenda, verb: str, found: Features) -> None:
    o, health = agenda.o, agenda.risks.health
    if o.here in agenda.risks.lairs:
        verb += " in combat"
    found[verb] = 1.0
    found[f"{verb}, wear"] = health.wear / 6
    found[f"{verb}, haste"] = min(2.0, agenda.price / 5) - 1
    found[f"{verb}, near the end"] = 1 - health.ahead / LONG
    found[f"{verb}, idle"] = float(agenda.trip.wait > agenda.trip.cards)
    if o.s.rules.species is not o.s.rules.catalog.packs[0].species:
        found[f"{verb}, against {o.s.rules.species.name}"] = 1.0
    if o.others:
        found[f"{verb}, {'allies' if o.allies else 'rivals'}"] = 1.0


def _entering(agenda: Agenda, room: int, left: int, rolls: bool, found: Features) -> None:
    o, s, risks = agenda.o, agenda.o.s, agenda.risks
    gained = agenda.to_go[o.here] - agenda.to_go[room]
    found["progress"] = max(-1.0, min(2.0, gained / agenda.price / 2))
    found["progress, points"] = max(-2.0, min(2.0, gained / 10))
    found["enters its goal"] = float(room == agenda.goal)
    found["enters a lair"] = float(room in risks.lairs)
    found["enters a fire"] = float(s.is_burning(room))
    found["enters company"] = float(room in risks.company)
    found["enters a stocked room"] = float(s.counters[room] > 0)
    found["enters the exit"] = float(room == agenda.trip.exit.room)
    found["enters, noise"] = 2 * risks.die.encounter(room, s.noise)
    found["enters, prowlers"] = risks.lured(room) / 30
    found["enters, going back"] = float(gained <= 0)
    if room == agenda.goal:
        found[f"enters its goal with {min(left, 3)} cards"] = 1.0
    if room in risks.lairs:
        found[f"enters a lair with {min(left, 3)} cards"] = 1.0
    if not s.is_explored(room):
        found["explores, ending a round"] = float(s.actions_taken % 2)
        found["explores, set 1"] = float(s.ship.slot[room] == 1)
        found["explores, strain"] = min(2.0, risks.upkeep.strain(0) / 15)
        found[f"explores with {min(left, 2)} cards"] = 1.0
    if rolls and room not in risks.lairs and room not in risks.company:
        heard = risks.die.encounter(room, s.noise)
        found["roll"] = 1.0
        found["roll, heard"] = 2 * heard
        found["roll, risk"] = heard * risks.encounter(left + o.clutter, left > 0) / 10
        found["roll, lured"] = risks.lured(room) / 30
        found["roll, slimed"] = float(o.me.slimed)
        found[f"roll with {min(left, 4)} cards"] = 1.0
        found[f"roll with {min(left, 4)} cards, heard"] = 2 * heard
        found["roll, heard, covered"] = 2 * heard * risks.covered
        found["roll, heard, room needed"] = 2 * heard * (agenda.needed >> room & 1)
        found["roll, heard, wear"] = heard * risks.health.wear / 3
        found["roll, time to go"] = risks.health.ahead / LONG


def _stopping(agenda: Agenda, how: str, room: int, left: int, found: Features) -> None:
    """What it would mean to end the turn there, as one does with few cards left."""
    s, risks = agenda.o.s, agenda.risks
    if how != "pass" and left > 1:
        return
    heard = risks.stirring * risks.die.encounter(room, s.noise)
    found[f"{how} and stop, heard"] = 3 * heard
    found[f"{how} and stop, risk"] = heard * risks.encounter(left, True) / 10
    found[f"{how} and stop, prowlers"] = risks.lured(room) / 30
    found[f"{how} and stop, room needed"] = float(agenda.needed >> room & 1)
    found[f"{how} and stop, corridors"] = (len(s.ship.corridors[room]) - 3) / 2
    found[f"{how} and stop, {min(left, 4)} cards"] = 1.0
    found[f"{how} and stop, {min(left, 4)} cards, heard"] = 3 * heard
    found[f"{how} and stop, heard, covered"] = 3 * heard * risks.covered
    found[f"{how} and stop, heard, room needed"] = 3 * heard * (agenda.needed >> room & 1)
    found[f"{how} and stop, heard, wear"] = heard * risks.health.wear / 2
    found[f"{how} and stop, in a fire"] = float(s.is_burning(room) or risks.wounding >> room & 1)
    found[f"{how} and stop, in company"] = float(room in risks.company)
    if risks.shock:
        found["stops, omen"] = risks.omen(room, left) / 3
        found["stops where it can rest"] = float(s.tile(room) in agenda.o.kit.rest_rooms)
        found["stops in a stocked room, shock"] = risks.shock / 15 * (s.counters[room] > 0)
