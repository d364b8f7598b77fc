"""A move as features, by which the learned model corrects the planner's rating of it."""

from gamenight.bots.coach import Features
from gamenight.games.nemesis.bots.costs.health import LONG
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.bots.plans.prospects import uses_of
from gamenight.games.nemesis.effects import combat, crafting, doors, movement, search
from gamenight.games.nemesis.engine.effect import Plan
from gamenight.games.nemesis.engine.ship import across
from gamenight.games.nemesis.views.declaration import Declaration


def of_find(o: Outlook, item: int) -> Features:
    return {f"find {use}": 1.0 for use in uses_of(o.s.rules.items[item])}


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
    rooms = s.notation.named(targets, "room")
    if isinstance(effect, movement.Move | movement.MoveCarefully | movement.Cover | movement.Crawl):
        rolls = not isinstance(effect, movement.MoveCarefully | movement.Sneak)
        _entering(agenda, rooms[0], left, rolls, found)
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
    elif isinstance(effect, crafting.Craft | crafting.Activate):
        for use in uses_of(s.rules.items[s.operand[targets[0]]]):
            found[f"gets {use}"] = 1.0
    elif isinstance(effect, search.Search | search.SearchAnyDeck):
        found[f"searches deck {s.operand[targets[0]] if targets else s.colour(o.here)}"] = 1.0
        found["searches, items"] = min(o.items, 8) / 4
    elif isinstance(effect, doors.OpenOrCloseDoor) and not s.is_closed(s.operand[targets[0]]):
        found["shuts a door"] = 1.0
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
    if not s.is_explored(room):
        found[f"explores with {min(left, 2)} cards"] = 1.0
    if rolls and room not in risks.lairs and room not in risks.company:
        heard = risks.die.encounter(room, s.noise)
        found["roll"] = 1.0
        found["roll, heard"] = 2 * heard
        found["roll, risk"] = heard * risks.encounter(left + o.clutter, left > 0) / 10
        found["roll, lured"] = risks.lured(room) / 30
        found["roll, slimed"] = float(o.me.slimed)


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
