"""Playing the intruders: attack where possible, and else close in (13.4)."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.ship import across, is_technical
from gamenight.games.nemesis.deeds import Deed
from gamenight.games.nemesis.rules.attacks import hits
from gamenight.games.nemesis.rules.base import Plan
from gamenight.games.nemesis.rules.intruder_player import Pursue, SendIntruder, SetUpon
from gamenight.games.nemesis.rules.strikes import Graze, Maul
from gamenight.games.nemesis.strategy.costs.risks import NoiseDie
from gamenight.games.nemesis.strategy.knowledge.outlook import Outlook


def rate_intrusion(o: Outlook, act: int, plan: Plan) -> float:
    """Passing rates 0."""
    deed = Deed(o.s, o.seat, act, plan)
    effect, targets = deed.effect, deed.targets
    if isinstance(effect, SetUpon):
        victim = o.s.crew[targets[1] - w.PLAYER]
        return 10.0 + effect.cards + victim.serious_wounds() + n.KIND_OF[targets[0] - w.INTRUDER]
    if isinstance(effect, SendIntruder):
        return _rate_move(o, targets[0] - w.INTRUDER, targets[1] - w.EXIT)
    if isinstance(effect, Pursue):
        return 1 + 8 * NoiseDie(o).encounter(o.s.crew[targets[0] - w.PLAYER].room, o.s.noise)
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
    if not hits(o.s, card, n.KIND_OF[intruder]):
        return 0
    effect = o.s.box.attacks[card].effect
    return 3 if isinstance(effect, Maul) else 2 if isinstance(effect, Graze) else 1
