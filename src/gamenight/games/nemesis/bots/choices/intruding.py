"""Playing the intruders: attack where possible, and else close in (13.4)."""

from gamenight.games.nemesis.bots.costs.risks import NoiseDie
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.effects.attacks import Graze, Maul
from gamenight.games.nemesis.effects.intruder_player import Pursue, SendIntruder, SetUpon
from gamenight.games.nemesis.engine.effect import Plan
from gamenight.games.nemesis.engine.rules.attacks import hits
from gamenight.games.nemesis.engine.ship import across, is_technical
from gamenight.games.nemesis.views.declaration import Declaration


def rate_intrusion(o: Outlook, act: int, plan: Plan) -> float:
    """Passing rates 0."""
    declaration = Declaration(o.s, o.seat, act, plan)
    effect, targets = declaration.effect, declaration.targets
    if isinstance(effect, SetUpon):
        victim = o.s.crew[o.s.operand[targets[1]]]
        return (
            10.0
            + effect.cards
            + victim.serious_wounds()
            + o.s.rules.kind_of[o.s.operand[targets[0]]]
        )
    if isinstance(effect, SendIntruder):
        return _rate_move(o, o.s.operand[targets[0]], o.s.operand[targets[1]])
    if isinstance(effect, Pursue):
        return 1 + 8 * NoiseDie(o).encounter(o.s.crew[o.s.operand[targets[0]]].room, o.s.noise)
    return 1.5


def _rate_move(o: Outlook, intruder: int, exit_number: int) -> float:
    s, lair = o.s, o.s.lairs[intruder]
    corridor = s.ship.exits[lair][exit_number - 1]
    prey = [character.room for character in s.crew if character.is_awake()]
    if is_technical(corridor) or lair in prey:
        return -1
    room = across(corridor, lair)
    if room in prey:
        return 3 if s.is_closed(corridor) else 7
    return 2 if any(it in prey for it in s.ship.neighbours[room]) else -1


def harm(o: Outlook, card: int, intruder: int) -> int:
    """Of an attack card."""
    if not hits(o.s, card, o.s.rules.kind_of[intruder]):
        return 0
    effect = o.s.rules.attacks[card].effect
    return 3 if isinstance(effect, Maul) else 2 if isinstance(effect, Graze) else 1
