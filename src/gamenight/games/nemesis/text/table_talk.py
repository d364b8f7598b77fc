"""What the crew can say besides claims. A phrase is stored in records, so never change one."""

from typing import Final

from gamenight.core.definition.phrasebook import Phrasebook
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.phrases import PLACES, a, capital
from gamenight.games.nemesis.views.history import TELLING

# What a bot needs in order to judge a claim, a promise or a crewmate.
_REMEMBERED: Final = frozenset(
    {
        *("turn", "declares", "enters", "door-closed", "gives", "no-deal", "interrupts"),
        *("looks-at-engine", "sets-engine", "looks-at-coordinates", "sets-destination"),
        *("pod-lock", "pod-launches", "airlock", "serious-wound", "deal", "saw-engine"),
        "waits",
    }
)
# Why one says no, or takes a promise back.
_REASONS: Final = {
    "busy": "I have my own work to do",
    "far": "it is too far",
    "danger": "it is too dangerous",
    "time": "there is no time",
    "hurt": "I am too badly hurt",
    "unarmed": "I have nothing to fight with",
    "lack": "I have none",
    "need": "I need it myself",
    "price": "it is not worth it to me",
    "unable": "I cannot",
    "done": "it is done already",
    "other": "somebody else is seeing to it",
    "needless": "there is no need now",
    "taken": "the seat is promised to another",
    "lost": "I do not know where that is",
    "elsewhere": "I am not taking a pod",
    "distrust": "I do not trust you",
}
_ANSWERS: Final = {
    "unknown": "I have not looked",
    "undecided": "I have not decided",
    "no comment": "I would rather not say",
    "accept": "It is a deal",
    "deny": "That is not true",
    "deny changed": "It was true when I said it",
    "deny forced": "I had no choice",
    "admit": "Yes, I admit it",
    "no": "No",
}
_EXCUSES: Final = (
    "busy",
    "far",
    "danger",
    "time",
    "hurt",
    "unable",
    "done",
    "needless",
    "other",
    "distrust",
    "lost",
)
_MISDEEDS: Final = {
    "door": "You shut a door on me",
    "sabotage": "You are wrecking the ship",
    "course": "You turned the ship away from Earth",
    "desertion": "You left me to die",
    "harm": "You are trying to get me killed",
}
_TASKS: Final = {
    "signal": "send the Signal",
    "nest": "destroy the Nest",
    "egg": "fetch an egg",
    "research": "research {finding}",
    "queen": "hunt the {foe}",
    "self-destruct": "stop the self-destruct",
}


def for_species(template: str, naming: Naming) -> str:
    """With its biggest kind as the `foe`, and what the Laboratory works on as the `finding`."""
    return template.format(foe=naming.shown.great_foe, finding=a(naming.shown.slots.card.lower()))


def add_lines(book: Phrasebook, naming: Naming) -> None:
    book.remembered = _REMEMBERED | TELLING
    wares = {it.name: it.title for it in naming.rules.items if not it.name.startswith("corpse-")}
    _questions(book, naming)
    _deeds(book, naming, wares)
    _offers(book, wares)
    _accusations(book, naming)
    for phrase, label in _ANSWERS.items():
        book.add_line("answer", phrase, label)
    for reason, words in _REASONS.items():
        about = {"reason": reason}
        book.add_line("answer", f"no {reason}", f"No, {words}", about=about)
        label = f"I take back my promise: {words}"
        book.add_line("retraction", f"retract {reason}", label, about=about, cites="promise")


def _noes(*reasons: str) -> list[str]:
    return [*(f"no {it}" for it in reasons), "no"]


def _face_down_rooms(naming: Naming) -> list[int]:
    return [room for room in naming.rules.ship.rooms if naming.rules.ship.slot[room]]


def _questions(book: Phrasebook, naming: Naming) -> None:
    def ask(topic: str, label: str, claims: list[str], unsure: str, **about: object) -> None:
        answers = [*claims, unsure, "no comment"]
        book.add_line("question", f"ask {topic}", label, topic, about=about, answers=answers)

    for engine in range(1, ids.ENGINES + 1):
        topic = f"engine {engine}"
        ask(topic, f"Does {topic} work?", book.claims_on(topic), "unknown", engine=engine)
    ask("course", "Where are we headed?", book.claims_on("course"), "unknown")
    earths = [f"coordinates {letter} earth" for letter in ids.DESTINATIONS]
    ask("coordinates", "Which letter is Earth?", earths, "unknown")
    ask("plan", "What is your plan?", book.claims_on("plan"), "undecided")
    ask("objective", "What is your objective?", book.claims_on("objective"), "undecided")
    ask("health", "Are you infected?", book.claims_on("health"), "unknown")
    for room in _face_down_rooms(naming):
        topic = f"room {room}"
        ask(topic, f"What is {naming.room(room)}?", book.claims_on(topic), "unknown", room=room)


def _deeds(book: Phrasebook, naming: Naming, wares: dict[str, str]) -> None:
    """Each can be requested and promised. The yes to a request is its promise."""

    def deed(
        topic: str, asked: str, promised: str, noes: tuple[str, ...] = _EXCUSES, **details: object
    ) -> None:
        about: Json = {"deed": topic.partition(" ")[0], **details}
        answers, personal = [f"promise {topic}", *_noes(*noes)], " you" in promised
        book.add_line("request", f"request {topic}", asked, topic, about=about, answers=answers)
        label = f"I will {promised}"
        book.add_line("promise", f"promise {topic}", label, topic, about=about, addressed=personal)

    deed("fight", "Help me fight!", "help you fight", (*_EXCUSES, "unarmed"))
    for verb in ("check", "repair"):
        for engine in range(1, ids.ENGINES + 1):
            words = f"{verb} engine {engine}"
            deed(words, words.capitalize(), words, engine=engine)
    deed("check coordinates", "Check the coordinates", "check the coordinates")
    for place in ("earth", "mars"):
        words = f"the course for {PLACES[place]}"
        deed(f"course {place}", f"Set {words}", f"set {words}", place=place)
    deed(
        "hold pod", "Hold the pod for me", "hold the pod for you", (*_EXCUSES, "elsewhere", "taken")
    )
    deed("revive", "Revive me", "revive you")
    for task, template in _TASKS.items():
        words = for_species(template, naming)
        deed(task, capital(words), words)
    for tile, room in naming.rooms.items():
        name = room.title if room.title[-1].isdigit() else f"the {room.title}"
        deed(f"come {tile}", f"Come to {name}", f"come to {name}", tile=tile)
    for item, title in wares.items():
        noes = ("lack", "need", "far", "distrust")
        deed(f"give {item}", f"Give me your {title}", f"give you my {title}", noes, item=item)


def _offers(book: Phrasebook, wares: dict[str, str]) -> None:
    answers = ["accept", *_noes("lack", "need", "price", "far", "distrust")]
    for phrase, label, blanks in [
        ("offer {give}", "Take my {give}", {"give": wares}),
        ("offer {give} for {take}", "My {give} for your {take}?", {"give": wares, "take": wares}),
    ]:
        book.add_line(
            "offer", phrase, label, "trade", answers=answers, addressed=True, blanks=blanks
        )


def _accusations(book: Phrasebook, naming: Naming) -> None:
    def accuse(phrase: str, label: str, excuse: str, topic: str = "", cites: str = "") -> None:
        book.add_line(
            "accusation",
            f"accuse {phrase}",
            label,
            topic,
            about={"charge": phrase.partition(" ")[0]},
            answers=["deny", excuse, "admit", "no comment"],
            addressed=True,
            cites=cites,
        )

    subjects = {f"engine {it}": f"engine {it}" for it in range(1, ids.ENGINES + 1)}
    subjects |= {f"coordinates {it}": f"where {it} leads" for it in ids.DESTINATIONS}
    subjects |= {"course": "the course"}
    subjects |= {it: f"your {it}" for it in ("plan", "objective", "health")}
    subjects |= {f"room {it}": naming.room(it) for it in _face_down_rooms(naming)}
    for topic, subject in subjects.items():
        accuse(f"lie {topic}", f"You lied about {subject}", "deny changed", topic, "claim")
    accuse("promise", "You broke your promise", "deny forced", cites="promise")
    for misdeed, label in _MISDEEDS.items():
        accuse(misdeed, label, "deny forced")
