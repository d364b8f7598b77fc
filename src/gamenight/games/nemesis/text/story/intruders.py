"""The story's words for noise, for the intruders, and for fights with them."""

from collections.abc import Callable
from typing import Final

from gamenight.core.engine.narrator import joined
from gamenight.games.nemesis.text.log.composed import grown_into
from gamenight.games.nemesis.text.log.wording import Worded
from gamenight.games.nemesis.text.naming import ends
from gamenight.games.nemesis.text.phrases import capital, counted_by_kind, injuries
from gamenight.games.nemesis.text.story.crew import thing
from gamenight.games.nemesis.text.story.line import Line


def _whence(line: Line, corridor: str) -> str:
    rooms = ends(corridor)
    if line.room in rooms:
        return f"towards {line.naming.room(sum(rooms) - (line.room or 0))}"
    return f"in {line.naming.corridor(corridor)}"


def _is_own_roll(line: Line) -> bool:
    return line.roller in (None, line.seat) and line.kind == "declares"


def _noise_roll(line: Line, e: Worded) -> None:
    line.roller = e.data["seat"]
    if (intent := line.last("intent")) and line.room:
        intent.words = intent.words.replace(f"uses {e.naming.room(line.room)} to", "tries to")
    if e.data["face"] == "silence" and e.data["slimed"]:
        line.add(e.say("The slime gives {seat} away."), "slime")
    elif e.data["face"] == "silence" and _is_own_roll(line):
        line.add("Silence.", "silence")


def _noise(line: Line, e: Worded) -> None:
    line.drop("silence")
    if line.roller is None or _is_own_roll(line):
        line.add(f"Noise {_whence(line, e.data['corridor'])}.")
    else:
        heard = line.gather("", "noise", e.naming.players[line.roller])
        heard.words = f"Noise near {joined(heard.things)}."


def _already_noisy(line: Line, e: Worded) -> None:
    line.drop("silence")
    if line.roller is None or _is_own_roll(line):
        line.add(f"Noise again {_whence(line, e.data['corridor'])}.", "again")
    else:
        line.add(f"Noise again near {e.naming.players[line.roller]}.", "again")


def _because_of_noise(line: Line, outcome: str, topic: str) -> None:
    if last := line.last("again"):
        last.words, last.topic = f"{last.words[:-1]}: {outcome}", topic
    else:
        line.add(capital(outcome), topic)


def _noise_around(line: Line, e: Worded) -> None:
    if last := line.last("blank"):
        last.words = f"{last.words[:-1]}, but the noise spreads."
    elif last := line.last("danger"):
        last.words = f"{last.words[:-1]}: noise on every side."
    else:
        line.add(f"Noise all around{_room(line, e, ' ')}.")


def _room(line: Line, e: Worded, link: str = " in ") -> str:
    """Nothing, for the room that the line is already in."""
    return "" if e.data["room"] == line.room else f"{link}{e.words['room']}"


def _danger(line: Line, e: Worded) -> None:
    line.add(f"Danger{_room(line, e)}!", "danger")
    line.room = e.data["room"]


def _appears(line: Line, e: Worded) -> None:
    who = line.newcomer(e.data["intruder"])
    if not line.last("transforms"):
        _because_of_noise(line, f"{who} appears{_room(line, e)}!", "appears")


def _it(line: Line, miniature: str, is_new: bool = False) -> str:
    """The subject for an intruder, so that its deeds run on as one sentence."""
    if line.clauses and line.clauses[-1].miniature == miniature:
        return line.clauses[-1].subject
    if line.last("appears") and line.latest == miniature:
        return "It"
    return line.intruder(miniature, is_new)


def does(line: Line, e: Worded, words: str, topic: str = "", is_new: bool = False) -> None:
    line.say(_it(line, e.data["intruder"], is_new), words, topic)
    line.clauses[-1].miniature = e.data["intruder"]


def _likewise(line: Line, e: Worded, one: str, several: str, where: str = "") -> None:
    """Intruders that do the same share a clause, if they are of one kind or go to one place."""
    kind, former = e.words["kind"], line.last(one)
    if former is None or not ({*former.actors} == {kind} or {*former.things} == {where}):
        does(line, e, f"{one} {where}".strip(), one, is_new=True)
        line.clauses[-1].actors, line.clauses[-1].things = (kind,), (where,)
        return
    line.intruder(e.data["intruder"])
    former.actors, former.things = (*former.actors, kind), (*former.things, where)
    former.subject, former.miniature = counted_by_kind(former.actors), kind
    former.words = f"{several} {joined([*dict.fromkeys(former.things)])}".strip()


def _moves(line: Line, e: Worded) -> None:
    if line.drop("retreats"):
        does(line, e, e.say("retreats to {room}"))
    elif e.data["room"] == line.room:
        line.is_grave = True
        _likewise(line, e, "comes in from", "come in from", e.words["start"])
    else:
        _likewise(line, e, "moves to", "move to", e.words["room"])


def _vanishes(line: Line, e: Worded) -> None:
    way = "into the technical corridors" if e.data.get("technical") else "out of sight"
    if line.drop("retreats"):
        does(line, e, f"retreats {way}")
    else:
        _likewise(line, e, "slips", "slip", way)


def _too_big(line: Line, e: Worded) -> None:
    line.drop("retreats")
    does(line, e, "cannot squeeze into the technical corridors", is_new=True)


def _stopped(line: Line, e: Worded) -> None:
    does(line, e, f"is stopped by the door of {e.words['corridor']}", "stopped", is_new=True)


def _attacks(line: Line, e: Worded) -> None:
    victim = "" if line.kind == "declares" and e.data["seat"] == line.seat else e.say(" {seat}")
    if e.data["surprise"]:
        does(line, e, f"takes {e.words['seat']} by surprise", "attacks")
    else:
        does(line, e, f"attacks{victim}", "attacks")


def _attack_card(line: Line, e: Worded) -> None:
    attack = line.find("attacks")
    if attack is None:
        does(line, e, "attacks", "attacks")
        attack = line.clauses[-1]
    attack.words += f" with {e.naming.title(e.data['card'])}" if e.data["hit"] else ", but misses"
    attack.topic = ""


def _target(line: Line, e: Worded) -> str:
    return "the eggs" if e.data["target"] == "eggs" else line.intruder(e.data["target"])


def _shoots(line: Line, e: Worded) -> None:
    weapon = thing(e.words["item"], e.naming)
    shot = f"{weapon}'s last shot" if e.data.get("left") == 0 else weapon
    if line.find("blow"):
        line.say(e.words["seat"], "fires again", "blow")
    else:
        line.say(e.words["seat"], f"fires {shot} at {_target(line, e)}", "blow")


def _is_shot_by_ship(line: Line, miniature: str) -> bool:
    """Then its harm is not the doing of the line's seat, or of the fire alone."""
    return any(it.topic == "shot-by" and it.miniature == miniature for it in line.clauses)


def _injured(line: Line, e: Worded) -> None:
    harm, miniature = injuries(e.data["injuries"]), e.data["intruder"]
    if _is_shot_by_ship(line, miniature):
        does(line, e, f"takes {harm}")
    elif line.find("blow") and line.latest == miniature and line.seat is not None:
        shots = sum(it.topic == "blow" for it in line.clauses)
        line.say(e.naming.players[line.seat], f"deals {harm}{' in all' * (shots > 1)}", "injures")
    elif line.kind == "fire-harms":
        does(line, e, "burns", is_new=True)
    else:
        does(line, e, f"takes {harm}", is_new=True)


def _endurance(line: Line, e: Worded) -> None:
    if e.data["result"] == "survives" and line.last("injures"):
        line.add(
            "It holds." if e.naming.miniatures[e.data["intruder"]].rooted else "It keeps coming."
        )


def _dies(line: Line, e: Worded) -> None:
    is_own = line.latest == e.data["intruder"] and not _is_shot_by_ship(line, line.latest)
    if line.seat is not None and is_own and line.drop("injures"):
        line.say(e.naming.players[line.seat], "kills it")
    else:
        does(line, e, "dies", is_new=True)


WRITERS: Final[dict[str, Callable[[Line, Worded], None]]] = {
    "noise-roll": _noise_roll,
    "noise": _noise,
    "already-noisy": _already_noisy,
    "noise-around": _noise_around,
    "danger": _danger,
    "appears": _appears,
    "intruder-moves": _moves,
    "vanishes": _vanishes,
    "stopped": _stopped,
    "too-big": _too_big,
    "attacks": _attacks,
    "attack-card": _attack_card,
    "shoots": _shoots,
    "injured": _injured,
    "endurance": _endurance,
    "intruder-dies": _dies,
    "silence-broken": lambda line, e: line.add(e.say("The slime gives {seat} away.")),
    "blank": lambda line, e: _because_of_noise(line, "nothing comes.", "blank"),
    "no-miniature": lambda line, e: _because_of_noise(line, "nothing comes.", ""),
    "melee": lambda line, e: line.say(
        e.words["seat"], f"goes for {_target(line, e)} bare-handed", "blow"
    ),
    "misses": lambda line, e: line.say(e.words["seat"], "misses"),
    "retreats": lambda line, e: does(line, e, "retreats", "retreats"),
    "shot-by": lambda line, e: does(line, e, e.say("is shot by the {by}"), "shot-by", is_new=True),
    "unhurt": lambda line, e: does(line, e, "is hit to no effect", is_new=True),
    "infests": lambda line, e: does(line, e, "burrows in"),
    "transforms": lambda line, e: does(
        line, e, f"turns into {grown_into(e)}", "transforms", is_new=True
    ),
    "intruder-heals": lambda line, e: _likewise(line, e, "heals", "heal"),
}
