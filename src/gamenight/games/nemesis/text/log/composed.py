"""The events whose sentence turns on their data.

A key that is read with `get` is one that older records lack.
"""

from collections.abc import Callable
from typing import Final

from gamenight.core.engine.narrator import counted, joined
from gamenight.games.nemesis.effects.goals import AnyOf, PlayerDies
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.packs.base.intruders.larvae import TEST_CARDS
from gamenight.games.nemesis.text.log.announcements import announced
from gamenight.games.nemesis.text.log.wording import Worded
from gamenight.games.nemesis.text.naming import exploration
from gamenight.games.nemesis.text.phrases import FATES, PLACES, coordinates
from gamenight.games.nemesis.views.places import place


def _pods(e: Worded) -> str:
    sections = [("A", e.data["section_a"]), ("B", e.data["section_b"])]
    berths = [
        f"{'pods' if pods[1:] else 'pod'} {joined([str(it) for it in pods])} in section {letter}"
        for letter, pods in sections
        if pods
    ]
    return f"The escape pods are locked: {'; '.join(berths)}."


def _draft(e: Worded) -> str:
    roles = joined([f"the {e.naming.title(it)}" for it in e.data["characters"]])
    return e.say("{seat} chooses between {roles}.", roles=roles)


def _objective(e: Worded) -> str:
    slug = e.data["objective"]
    effect, goal = e.naming.objectives[slug].text, e.naming.objectives[slug].goal
    for way in goal.goals if isinstance(goal, AnyOf) else ():
        if (
            isinstance(way, PlayerDies)
            and e.naming.players[way.victim] != f"Player {way.victim + 1}"
        ):
            effect += f" Player {way.victim + 1} is {e.naming.players[way.victim]}."
    return e.say("{seat} is dealt the objective {objective}: {effect}", effect=effect)


def _rebuilds(e: Worded) -> str:
    deck = e.data["deck"]
    name = f"{deck} item" if deck in ids.COLOURS else deck.removesuffix("s")
    return f"The {name} deck is empty, so its discards are shuffled into a new one."


def _searches(e: Worded) -> str:
    left = e.data.get("left")
    rest = (
        ""
        if left is None
        else f", which leaves {counted(left, 'item') if left else 'nothing'} to find here"
    )
    source = "each" if e.data["deck"] == "white" else f"the {e.data['deck']}"
    return e.say("{seat} draws from {source} item deck{rest}.", source=source, rest=rest)


def _explores(e: Worded) -> str:
    finds = f", with {counted(e.data['items'], 'item')} to find" if e.data["items"] else ""
    return e.say(
        "{seat} explores {room}{finds}. Its token is {token}.",
        finds=finds,
        token=e.data["token"].title(),
    )


def _noise_roll(e: Worded) -> str:
    result = ""
    if e.data["face"] == "silence":
        result = ", but slime turns it into Danger" if e.data["slimed"] else ", and nothing stirs"
    return e.say(
        "{seat} rolls {face} for noise{result}.", face=e.data["face"].title(), result=result
    )


def _danger(e: Worded) -> str:
    answered = e.data.get("answered")
    if answered is None:
        return e.say("Danger in {room}: it draws any idle intruder next door, or else makes noise.")
    if answered:
        return e.say(
            "Danger in {room} draws {whom} from next door.", whom=counted(answered, "intruder")
        )
    noisy = "" if e.data["quiet"] else ", and every corridor has noise already"
    return e.say("Danger in {room}: no intruder next door is free to come{noisy}.", noisy=noisy)


def _vanishes(e: Worded) -> str:
    way = " into the technical corridors" if e.data.get("technical") else ", and leaves the board"
    return e.say("{intruder} slips out of {room}{way}.", way=way)


def _ammo(e: Worded, spent: int) -> str:
    left = e.data.get("left")
    if left is None:
        return f"{spent} ammo"
    return f"{spent} of its {spent + left} ammo" if left else "the last of its ammo"


def grown_into(e: Worded) -> str:
    """The base game's event does not say, since only one kind ever grows there."""
    return e.naming.kind(e.data.get("into", "breeder"))


def _recalled(e: Worded) -> str:
    kind = e.naming.title(e.naming.rules.species.common)
    return f"No {kind} miniature is free, so those not in combat go back to the bag."


def _shoots(e: Worded) -> str:
    return e.say(
        "{seat} fires the {item} at {target}, spending {ammo}.", ammo=_ammo(e, e.data["ammo"])
    )


def _spends_ammo(e: Worded) -> str:
    return e.say("{seat} fires the {item}, spending {ammo}.", ammo=_ammo(e, e.data["count"]))


def _injured(e: Worded) -> str:
    fresh = e.data["injuries"] == e.data["total"]
    return e.say("{intruder} takes {injuries}" + ("." if fresh else ", and has {total} in all."))


def _drops(e: Worded) -> str:
    stays = e.naming.items[e.data["item"]].sample
    return e.say("{seat} drops {item}" + ("." if stays else ", and it is discarded."))


def _deals(e: Worded) -> str:
    means = [e.say("the {item}") if e.data["item"] else "bare hands"]
    means += ["the extra ammo"] * bool(e.data["extra"])
    means += [e.naming.title(it) for it in e.data["weaknesses"]]
    return e.say("With {means}, that deals {injuries}.", means=joined(means))


def _exploits(e: Worded) -> str:
    return e.say(
        "{weakness} applies. {effect}", effect=e.naming.weaknesses[e.data["weakness"]].text
    )


def _token(e: Worded) -> str:
    held = counted(e.data["cards"], "card")
    return e.say("The bag gives {kind}, numbered {number}; {seat} holds {held}.", held=held)


def _attack_card(e: Worded) -> str:
    card = e.data["card"]
    if e.data["hit"]:
        return f"The attack card is {e.naming.title(card)}. {e.naming.attacks[card].text}"
    attacker = e.naming.kind(e.data["intruder"])
    return f"The attack card is {e.naming.title(card)}, which {attacker} cannot use: it misses."


def _endurance(e: Worded) -> str:
    if e.data["result"] == "retreats":
        return e.say("The endurance draw shows a retreat arrow: {intruder} backs off.")
    kind = e.naming.miniatures[e.data["intruder"]]
    numbers = [e.naming.attacks[it].endurance_of(kind.name) for it in e.data["cards"]]
    if kind.invulnerable:
        return e.say("The endurance draw shows no retreat arrow: {intruder} stays.")
    if ids.NONE in numbers:
        return e.say("The endurance draw shows a retreat arrow: {intruder} survives, and stays.")
    drawn = " + ".join(map(str, numbers))
    if kind.endurance(numbers) != sum(numbers):
        drawn = f"{kind.endurance(numbers)}, of {joined([*map(str, numbers)])},"
    survives = "it holds" if kind.rooted else "it fights on"
    result = "that is enough" if e.data["result"] == "dies" else survives
    return e.say(
        "{intruder} draws endurance {drawn} against {injuries}: {result}.",
        drawn=drawn,
        result=result,
    )


def _light_wound(e: Worded) -> str:
    total = e.data["total"]
    tally = (
        ", and has 2" if total == 2 else ". With three, they turn into a serious one" * (total > 2)
    )
    return e.say(
        "{seat} takes a light wound {why}{tally}.", why=e.naming.harms[e.data["cause"]], tally=tally
    )


def _remains(e: Worded) -> str:
    beside = e.say(", beside {items}") if e.data["items"] else ""
    lost = "" if e.naming.rules.coop else ", and their items leave the game"
    return e.say("{seat}'s corpse lies in {room}{beside}{lost}.", beside=beside, lost=lost)


def _scans(e: Worded) -> str:
    cards: list[str] = e.data["cards"]
    known = [f"{cards.count(it)} known to be {it}" for it in ("clean", "infected") if it in cards]
    aside = f" ({joined(known)})" if known else ""
    shown = counted(len(cards), "contamination card")
    return e.say("{seat} shows {shown}{aside}.", shown=shown, aside=aside)


def _serious_wound(e: Worded) -> str:
    why, effect = e.naming.harms[e.data["cause"]], e.naming.wounds[e.data["wound"]].text
    return e.say("{seat} takes a serious wound {why}: {wound}. {effect}", why=why, effect=effect)


def _event(e: Worded) -> str:
    slug = e.data["event"]
    card = e.naming.events[slug]
    kinds = [e.naming.kinds[it] for it in card.moves]
    movers = joined([f"the {it.title}" if it.miniatures == 1 else f"{it.title}s" for it in kinds])
    moving = f"moves {movers} by exit {card.exit}, unless in combat"
    return (
        f"The event is {e.naming.title(slug)}, which first {moving}. {e.naming.events[slug].text}"
    )


def _time(e: Worded) -> str:
    opening = ": the hibernation chambers open" * (e.data["time"] == e.naming.rules.hibernation)
    return f"Time moves on to {e.data['time']}{opening}." if e.data["time"] else "Time is up."


def _countdown(e: Worded) -> str:
    final = ", and can no longer be stopped" * (e.data["count"] == e.naming.rules.irreversible)
    return f"The self-destruct falls to {e.data['count']}{final}."


def _saw_room(e: Worded) -> str:
    token = f", with the token {exploration(e.data['token'])}" if e.data["token"] else ""
    room = f"the {place(e.naming.rules.ship, e.data['room'])} room is {e.words['room']}"
    return e.say("{seat} sees that {room}{token}.", room=room, token=token)


def _weakness(e: Worded) -> str:
    effect = e.naming.weaknesses[e.data["weakness"]].text
    return e.say("{seat} studies the {sample} and reveals {weakness}. {effect}", effect=effect)


def _keeps(e: Worded) -> str:
    kept = e.words["item"] or e.naming.item(e.data["deck"])
    rests = ("", ", and puts the other under the deck", ", and puts the others under their decks")
    rest = rests[e.data["put_under"]]
    return f"{e.words['seat']} keeps {kept}{rest}."


def _cleansed(e: Worded) -> str:
    gone = counted(e.data["count"], f"{e.data['card']} card")
    return e.say("{seat} is rid of {gone} for good.", gone=gone)


def _eggs_destroyed(e: Worded) -> str:
    dropped = e.data.get("dropped", 0)  # older records do not say
    sorts = [(e.data["count"] - dropped, "egg"), (dropped, "dropped egg")]
    return e.say("{room} loses {eggs}.", eggs=joined([counted(k, noun) for k, noun in sorts if k]))


def _engines(e: Worded) -> str:
    found = [f"engine {number} is {it}" for number, it in enumerate(e.data["conditions"], 1)]
    return f"The engines are revealed: {joined(found)}."


def _arrival(e: Worded) -> str:
    where = PLACES[e.data["place"]]
    return e.say("The coordinates are revealed: {destination} leads to {where}.", where=where)


def _pods_unlock(e: Worded) -> str:
    cause = "The first death" if e.data["cause"] == "death" else "The self-destruct"
    return f"{cause} unlocks all the escape pods."


def _final_test(e: Worded) -> str:
    signs = ["a larva"] * e.data["larva"] + ["an infected card"] * e.data["infected"]
    why = f"has {joined(signs)}, and so" if signs else "is tested, as every survivor is, and"
    return e.say(
        "{seat} {why} turns up {cards} cards. Any contamination among them kills.",
        why=why,
        cards=TEST_CARDS,
    )


def _debrief(e: Worded) -> str:
    survived, met = e.data["survived"], e.data.get("met")
    fate = "survived" if survived else "did not survive"
    if met is None or not (survived or e.naming.rules.coop):
        return e.say("{seat} {fate}, and was playing for {objectives}.", fate=fate)
    if e.naming.rules.coop:
        verdict = "met" if met else "did not meet"
        return e.say("{seat} {fate}. The crew {verdict} {objectives}.", fate=fate, verdict=verdict)
    if met:
        return e.say(
            "{seat} survived, and met {met}.", met=joined([e.naming.title(it) for it in met])
        )
    return e.say("{seat} survived, but did not meet {objectives}.")


COMPOSED: Final[dict[str, Callable[[Worded], str]]] = {
    "pods": _pods,
    "objective": _objective,
    "draft": _draft,
    "rebuilds": _rebuilds,
    "searches": _searches,
    "danger": _danger,
    "vanishes": _vanishes,
    "transforms": lambda e: e.say("{intruder} turns into {into}.", into=grown_into(e)),
    "adults-recalled": _recalled,
    "shoots": _shoots,
    "spends-ammo": _spends_ammo,
    "deals": _deals,
    "injured": _injured,
    "drops": _drops,
    "exploits": _exploits,
    "remains": _remains,
    "scans": _scans,
    "final-test": _final_test,
    "debrief": _debrief,
    "declares": announced,
    "explores": _explores,
    "noise-roll": _noise_roll,
    "token": _token,
    "attack-card": _attack_card,
    "endurance": _endurance,
    "light-wound": _light_wound,
    "serious-wound": _serious_wound,
    "event": _event,
    "time": _time,
    "countdown": _countdown,
    "saw-room": _saw_room,
    "weakness": _weakness,
    "keeps": _keeps,
    "cleansed": _cleansed,
    "eggs-destroyed": _eggs_destroyed,
    "engines": _engines,
    "arrival": _arrival,
    "pods-unlock": _pods_unlock,
    "draws": lambda e: f"{e.words['seat']} draws {counted(e.data['count'], 'card')}.",
    "combat-roll": lambda e: e.say(
        "{seat} rolls {face}.", face=e.naming.shown.combat_faces[e.data["face"]]
    ),
    "dies": lambda e: f"{e.words['seat']} dies {e.naming.harms[e.data['cause']]}.",
    "destroyed": lambda e: f"The ship is destroyed: {FATES[e.data['cause']]}.",
    "bag": lambda e: f"The bag gives {e.words['kind']}: {e.naming.kinds[e.data['intruder']].text}.",
    "light-healed": lambda e: e.say(
        "{seat} heals {wounds}.", wounds=counted(e.data["count"], "light wound")
    ),
    "saw-coordinates": lambda e: e.say(
        "{seat} reads the coordinates: {places}.", places=coordinates(e.data["card"])
    ),
}
