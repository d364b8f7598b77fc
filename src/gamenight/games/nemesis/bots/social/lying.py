"""The account that a bot gives of the ship and of itself.

All that it says of them comes from here, so a liar speaks when and as it would if this were true.
"""

from gamenight.games.nemesis.bots.choices import sabotage
from gamenight.games.nemesis.bots.knowledge import hearsay, kit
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
    engines = [
        NONE if state == NONE else _told_of_engine(agenda, engine, state)
        for engine, state in enumerate(facts.engines)
    ]
    return Facts(engines, _told_of_places(agenda, facts.places) if facts.places else [])


def _wants_the_ship_trusted(agenda: Agenda) -> bool:
    """Then its victim may hibernate, or its rivals may leave the pods to it."""
    if agenda.aim.place == "earth":
        return False
    # A sleeper bars the self-destruct (9.3).
    rivals = sabotage.is_short_of_pods(agenda) and not agenda.trip.scheme.has(e.SCUTTLE)
    return sabotage.dooms_sleepers(agenda) or (agenda.o.temperament == "schemer" and rivals)


def _is_unwitnessed(o: Outlook, seen: int) -> bool:
    return not any(it in o.others for it in hearsay.witnesses(o, seen))


def _told_of_engine(agenda: Agenda, engine: int, state: int) -> int:
    """It keeps to its story, and starts none that a witness would deny at once."""
    o = agenda.o
    told = o.memory.latest.get((o.seat, f"engine {engine + 1}"))
    if o.memory.engine_changers[engine][-1:] == [o.seat] and (told is None or state == ids.WORKING):
        return ids.WORKING
    if told is not None:
        return implied(o, told)
    if not _is_unwitnessed(o, o.s.engines_seen[engine]):
        return state
    if state == ids.WORKING:  # breaking one that it has called damaged will look like a repair
        here = o.here == o.find(kit.ENGINE_ROOMS[engine])
        breaks = any(it.kind == e.BREAK_ENGINE and it.room == o.here for it in agenda.due)
        return ids.DAMAGED if here and breaks else state
    pays = sabotage.wrecks(agenda) or (_wants_the_ship_trusted(agenda) and not agenda.aim.place)
    return ids.WORKING if pays else state


def _told_of_places(agenda: Agenda, places: list[str]) -> list[str]:
    """Earth may swap names with one other place, so that setting the course fits its words."""
    o, s, wanted = agenda.o, agenda.o.s, agenda.aim.place
    told = [it for it in o.memory.statements if it.seat == o.seat and it.letter]
    letter = places.index("earth")
    if o.memory.course_changes[-1:] == [(o.seat, ids.DESTINATIONS[s.destination])]:
        letter = s.destination  # it would rather not admit to having chosen anywhere else
    elif not told and _is_unwitnessed(o, s.coordinates_seen):
        if wanted not in ("", "earth"):
            letter = places.index(wanted)
        elif _wants_the_ship_trusted(agenda):
            letter = s.destination
    for earth in (letter, places.index("earth"), *range(len(places))):
        story = places.copy()
        story[places.index("earth")], story[earth] = places[earth], "earth"
        if all(story[ids.DESTINATIONS.index(it.letter)] == it.answer for it in told):
            return story
    return places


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
