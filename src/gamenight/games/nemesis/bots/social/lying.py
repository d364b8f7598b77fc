"""The account that a bot gives of the ship and of itself.

All that it says of them comes from here, so a liar speaks when and as it would if this were true.
"""

from gamenight.games.nemesis.bots.choices import sabotage
from gamenight.games.nemesis.bots.knowledge import hearsay
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.knowledge.trust import Facts, implied, known, victims
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.effects import goals
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE


def account(agenda: Agenda) -> Facts:
    o = agenda.o
    facts = known(o)
    if o.honest:
        return facts
    for engine, state in enumerate(facts.engines):
        if state == ids.DAMAGED and _hides_damage(agenda, engine):
            facts.engines[engine] = ids.WORKING
    if facts.places and (letter := _passed_off_as_earth(agenda, facts.places)) != NONE:
        places = facts.places
        places[places.index("earth")], places[letter] = places[letter], "earth"
    return facts


def _lulls(agenda: Agenda) -> bool:
    """Whether it gains if others trust the ship: its victim may sleep, or rivals leave the pods."""
    if agenda.aim.place == "earth":
        return False
    # A sleeper bars the self-destruct (9.3).
    rivals = sabotage.is_short_of_pods(agenda) and not agenda.trip.scheme.has(e.SCUTTLE)
    return sabotage.dooms_sleepers(agenda) or (agenda.o.temperament == "schemer" and rivals)


def _is_unwitnessed(o: Outlook, seen: int) -> bool:
    return not any(it in o.others for it in hearsay.witnesses(o, seen))


def _hides_damage(agenda: Agenda, engine: int) -> bool:
    """It keeps to its story, and starts none that a witness would deny at once."""
    o = agenda.o
    told = o.memory.latest.get((o.seat, f"engine {engine + 1}"))
    broke_it = o.memory.tinkerers[engine][-1:] == [o.seat]
    if told is not None and implied(o, told) == ids.WORKING:
        return True
    if broke_it or told is not None:
        return broke_it
    wrecks = agenda.trip.scheme.has(e.BREAK_ENGINE)
    needs_it = bool(agenda.aim.place)
    pays = wrecks or (_lulls(agenda) and not needs_it)
    return pays and _is_unwitnessed(o, o.s.engines_seen[engine])


def _passed_off_as_earth(agenda: Agenda, places: list[str]) -> int:
    """The letter, or NONE. The two places swap names, so that setting the course fits its words."""
    o, s, wanted = agenda.o, agenda.o.s, agenda.aim.place
    steered = o.memory.steered[-1:] == [(o.seat, ids.DESTINATIONS[s.destination])]
    if steered:  # nobody admits to having chosen anywhere else
        return s.destination
    for it in reversed(o.memory.statements):
        if it.seat == o.seat and it.letter:
            letter = ids.DESTINATIONS.index(it.letter)
            if it.answer == "earth":
                return letter
            return places.index(it.answer) if places[letter] == "earth" else NONE
    if not _is_unwitnessed(o, s.coordinates_seen):
        return NONE
    if wanted not in ("", "earth"):
        return places.index(wanted)
    return s.destination if _lulls(agenda) else NONE


# Its objective


def objective(o: Outlook) -> str:
    """The answer to being asked for it. A loner never tells, so silence proves nothing."""
    s, cards = o.s, o.me.live_objectives()
    if o.temperament == "loner":
        return "no comment"
    if len(cards) > 1:
        return "undecided"
    if s.rules.coop or o.gentle or not _is_alarming(o, cards[0]):
        return f"objective {s.names.objectives[cards[0]]}"
    if o.honest:
        return "no comment"
    return f"objective {hearsay.said(o, o.seat, 'objective') or _cover(o)}"


def _is_alarming(o: Outlook, card: int) -> bool:
    ways = goals.plain_goals(o.s.rules.objectives[card].goal)
    diverts = any(isinstance(it, goals.ShipReaches) and it.place != "earth" for it in ways)
    return diverts or bool(victims(o, o.seat, card))


def _cover(o: Outlook) -> str:
    """A harmless objective that nobody else has claimed, and that fits what it has been seen to do.

    Safest is the one that it discarded, since no other seat can hold that.
    """
    s = o.s
    taken = [it.answer for it in o.memory.statements if it.topic == "objective"]
    cards = [card for deck in s.rules.dealt_from[o.seat] for card in s.rules.objective_decks[deck]]
    ranks = [
        (
            not _is_alarming(o, card),
            s.names.objectives[card] not in taken,
            s.rules.objectives[card].signal == o.me.signal,
            card in o.me.objectives,
            -card,
        )
        for card in cards
    ]
    return s.names.objectives[-max(ranks)[-1]]
