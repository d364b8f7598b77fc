"""The story's words for what the crew does, and for what it suffers."""

from collections.abc import Callable
from typing import Final

from gamenight.core.engine.narrator import counted, joined
from gamenight.games.nemesis.text import declarations
from gamenight.games.nemesis.text.log.announcements import announced
from gamenight.games.nemesis.text.log.sentences import sentence
from gamenight.games.nemesis.text.log.wording import Worded
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.phrases import a, coordinates, tidy
from gamenight.games.nemesis.text.story.line import Line

# An attack needs no naming as a cause, since the line has just told of it.
_PLAIN_CAUSES: Final = ("attack", "melee")


def _declares(line: Line, e: Worded) -> None:
    who, line.room, line.steps = e.words["seat"], e.data.get("room"), e.data["steps"]
    intent = announced(e).removeprefix(f"{who} ").removesuffix(".")
    if line.verb == "move" and e.data["in_combat"]:
        intent = "makes a run for it"
    elif line.verb in ("use", "intrude"):
        intent = intent.replace(declarations.act(line.steps[0], e.naming), _means(line), 1)
    for miniature in [it.partition(" ")[2] for it in line.steps if it.startswith("intruder ")]:
        intent = intent.replace(e.naming.intruder(miniature), line.intruder(miniature))
    line.say(who, intent, "intent")


def _means(line: Line) -> str:
    """The card or item that the action uses."""
    name = declarations.act(line.steps[0], line.naming)
    return thing(name, line.naming) if line.verb == "use" else name.partition(" (")[0]


def shorten_opening(line: Line, e: Worded) -> None:
    """Only the card or item is still named, or a room whose user would otherwise go unnamed."""
    intent = line.find("intent")
    if intent is None or (line.clauses[1:] and e.kind != "enters"):
        return
    first, is_own = line.steps[0], e.data.get("seat") == line.seat
    intent.topic = "means"
    if line.verb in ("play", "use", "intrude") and first != "play search":
        intent.words = f"{'uses' if line.verb == 'use' else 'plays'} {_means(line)}"
        intent.words += " to get away" * (is_own and any(it.miniature for it in line.clauses))
    elif first == "room-action" and " to work " in intent.words:  # from afar, so both are named
        intent.words = " to ".join(intent.words.split(" to ")[:2])
    elif first == "room-action" and not is_own and line.room:
        intent.words = f"uses {e.naming.room(line.room)}"
    elif is_own and not line.clauses[1:]:
        line.drop("means")


def thing(item: str, naming: Naming) -> str:
    """An item's name with its article, and without the colour or number that tells copies apart."""
    if item.lower().startswith(("a ", "an ", "the ")) or "'s " in item:
        return item
    is_title = any(it.title == item for it in naming.rules.items)
    return f"the {item if is_title else item.rpartition(' ')[0] or item}"


def _enters(line: Line, e: Worded) -> None:
    is_led = e.data["seat"] != line.seat and line.find("enters") is not None
    verb = "creeps into" if line.verb == "careful-move" else "enters"
    if line.find("means") and line.verb == "move":
        verb = "reaches"
    line.room = e.data["room"]
    if is_led:
        line.say(e.words["seat"], "follows")
    else:
        line.say(e.words["seat"], f"{verb} {e.words['room']}", "enters")


def _explores(line: Line, e: Worded) -> None:
    if e.naming.rooms[e.data["tile"]].token:  # only its token was face down
        return
    entry, room = line.find("enters"), e.words["room"]
    if entry is None:
        line.say(e.words["seat"], f"discovers {room}")
    elif entry.words.startswith("creeps"):
        entry.words = f"creeps ahead and discovers {room}"
    else:
        entry.words = f"discovers {room}"


def _searches(line: Line, e: Worded) -> None:
    line.say(e.words["seat"], f"searches {e.naming.room(line.room)}" if line.room else "searches")


def _keeps(line: Line, e: Worded) -> None:
    found = thing(e.words["item"] or e.naming.item(e.data["deck"]), e.naming)
    line.say(e.words["seat"], f"finds {found}", "finds")


def _kept(line: Line, e: Worded) -> None:
    line.drop("finds")
    line.say(e.words["seat"], f"finds {thing(e.words['item'], e.naming)}")


def _passes(line: Line, e: Worded) -> None:
    if not line.last("waits"):
        _together(line, e, "pass", "passes")


def _draws(line: Line, e: Worded) -> None:
    """Only where that is all that an action does."""
    if line.last("intent") or line.last("draws"):
        _together(line, e, "draw", "draws")


def _together(line: Line, e: Worded, several: str, one: str) -> None:
    """Those who do the same, one after another, share a clause."""
    former = line.last(one)
    seats = (*dict.fromkeys([*(former.things if former else ()), e.words["seat"]]),)
    line.drop(one)
    line.say(joined(seats), several if seats[1:] else one, one)
    line.clauses[-1].things = seats


def _objective(line: Line, e: Worded) -> None:
    dealt = line.gather(e.words["seat"], "objectives", e.words["objective"])
    dealt.words = f"is dealt {joined(dealt.things)}"


def _treats(verb: str) -> Callable[[Line, Worded], None]:
    def write(line: Line, e: Worded) -> None:
        healer = line.seat if line.steps and line.seat is not None else e.data["seat"]
        wound = e.say("{wound} wound")
        whose = a(wound) if healer == e.data["seat"] else f"{e.words['seat']}'s {wound}"
        wounds = line.gather(e.naming.players[healer], verb, whose)
        wounds.words = f"{verb} {joined(wounds.things)}"

    return write


def _wakes(line: Line, e: Worded) -> None:
    line.drop("draft")
    line.say(e.words["seat"], e.say("wakes as the {character}"))


def _why(e: Worded) -> str:
    return "" if e.data["cause"] in _PLAIN_CAUSES else f" {e.naming.harms[e.data['cause']]}"


def _light_wound(line: Line, e: Worded) -> None:
    wounds = line.gather(e.words["seat"], f"light {e.data['cause']}", "")
    count = len(wounds.things)
    wounds.words = (
        f"takes {counted(count, 'light wound') if count > 1 else 'a light wound'}{_why(e)}"
    )


def _serious_wound(line: Line, e: Worded) -> None:
    light = line.last(f"light {e.data['cause']}")
    if light is not None and light.subject == e.words["seat"]:  # it has turned serious
        line.clauses.pop()
    line.say(e.words["seat"], f"takes a serious {e.words['wound']} wound{_why(e)}")


def _dies(line: Line, e: Worded) -> None:
    words = f"dies{_why(e)}" if _why(e) else "is killed"
    line.say(e.words["seat"], words, "dies")


def _scanned(line: Line, e: Worded) -> None:
    scans = line.find("scans")
    if scans is None or scans.subject != e.words["seat"]:
        scans = line.gather(e.words["seat"], "scans", "")
    if e.data["infected"] or not scans.words:
        scans.words = "scans as infected" if e.data["infected"] else "scans clean"


def _in_the_clear(line: Line, e: Worded) -> None:
    line.drop("scans")
    line.say(e.words["seat"], "is free of infection")


def _fits(line: Line, e: Worded) -> None:
    line.drop("means")
    item, weapon = (thing(e.words[it], e.naming) for it in ("item", "weapon"))
    line.say(e.words["seat"], f"fits {item} to {weapon}")


def _launches(line: Line, e: Worded) -> None:
    if line.seat not in e.data["seats"] or line.seat is None:
        line.add(sentence(e))
        return
    others = [e.naming.players[it] for it in e.data["seats"] if it != line.seat]
    company = f" with {joined(others)} aboard" if others else ""
    line.say(e.naming.players[line.seat], f"launches pod {e.data['pod']}{company}")


def _gives(line: Line, e: Worded) -> None:
    items = joined([thing(e.naming.item(it), e.naming) for it in e.data["items"]])
    line.say(e.words["seat"], f"gives {items or 'nothing'} to {e.words['other']}", "gives")


def _no_deal(line: Line, e: Worded) -> None:
    """It is no news beside a deal that was made, or when the same two have failed already."""
    tag = f"no-deal {sorted([e.data['seat'], e.data['other']])}"
    if not (line.find("gives") or line.find(tag)):
        line.say(e.words["seat"], e.say("makes no deal with {other}"), tag)


def _cleansed(line: Line, e: Worded) -> None:
    is_all = line.drop("cleansed") or e.data["count"] > 1
    gone = "the contamination" if is_all else "a contamination card"
    line.say(e.words["seat"], f"is rid of {gone}", "cleansed")


def _looks_at_event(line: Line, e: Worded) -> None:
    if not line.last("saw event"):
        line.say(e.words["seat"], "looks at the next event")
    line.say(
        e.words["seat"], "puts it under the deck" if e.data["put_under"] else "leaves it there"
    )


def _looks_at_engine(line: Line, e: Worded) -> None:
    engines = line.gather(e.words["seat"], "engines", str(e.data["engine"]))
    engines.words = f"checks engine{'s' * len(engines.things[1:2])} {joined(engines.things)}"


def _saw_engine(line: Line, e: Worded) -> None:
    if engines := line.find("engines"):
        engines.things = (*engines.things[:-1], e.say("{engine} ({condition})"))
        engines.words = f"checks engine{'s' * len(engines.things[1:2])} {joined(engines.things)}"


def _seen(words: Callable[[Worded], str]) -> Callable[[Line, Worded], None]:
    """What a look showed, for the one who took it."""
    return lambda line, e: line.add(tidy(words(e)))


def _deed(words: Callable[[Worded], str], topic: str = "") -> Callable[[Line, Worded], None]:
    return lambda line, e: line.say(e.words["seat"], words(e), topic)


def _with_item(verb: str) -> Callable[[Line, Worded], None]:
    def write(line: Line, e: Worded) -> None:
        items = line.gather(e.words["seat"], verb, thing(e.words["item"], e.naming))
        things = joined(items.things)
        is_just_named = any(it.words.endswith(f" {things}") for it in line.clauses[-2:-1])
        items.words = f"{verb} {'it' if is_just_named else things}"

    return write


WRITERS: Final[dict[str, Callable[[Line, Worded], None]]] = {
    "declares": _declares,
    "enters": _enters,
    "explores": _explores,
    "searches": _searches,
    "keeps": _keeps,
    "kept": _kept,
    "passes": _passes,
    "wakes": _wakes,
    "draws": _draws,
    "in-the-clear": _in_the_clear,
    "fits": _fits,
    "gives": _gives,
    "no-deal": _no_deal,
    "pod-launches": _launches,
    "boards": _deed(lambda e: "gets in"),
    "loads": _with_item("loads"),
    "objective": _objective,
    "dressed": _treats("dresses"),
    "serious-healed": _treats("heals"),
    "waits": _deed(lambda e: e.say("waits in pod {pod}"), "waits"),
    "light-wound": _light_wound,
    "serious-wound": _serious_wound,
    "dies": _dies,
    "scanned": _scanned,
    "cleansed": _cleansed,
    "looks-at-engine": _looks_at_engine,
    "saw-engine": _saw_engine,
    "looks-at-event": _looks_at_event,
    "saw-event": _deed(lambda e: e.say("sees that {event} is next"), "saw event"),
    "draft": _deed(lambda e: "stirs", "draft"),
    "drops": _with_item("drops"),
    "picks-up": _with_item("picks up"),
    "crafts": _deed(lambda e: f"crafts {a(thing(e.words['item'], e.naming).removeprefix('the '))}"),
    "sets-engine": _deed(lambda e: "changes it" if e.data["changed"] else "leaves it as it is"),
    "sets-destination": _deed(lambda e: e.say("sets the course to {destination}")),
    "looks-at-room": _deed(lambda e: e.say("looks into {room}")),
    "looks-at-coordinates": _deed(lambda e: "reads the coordinates"),
    "saw-room": _seen(lambda e: e.say("It is {room}.")),
    "saw-coordinates": _seen(lambda e: f"They say: {coordinates(e.data['card'])}."),
    "saw-objective": _seen(lambda e: e.say("It is {objective}.")),
}
