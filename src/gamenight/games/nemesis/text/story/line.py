"""One line of the story, while it is being written."""

from dataclasses import dataclass

from gamenight.core.engine.narrator import joined
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.phrases import capital, tidy


@dataclass
class Clause:
    """With no subject, `words` are whole sentences."""

    subject: str
    words: str
    topic: str = ""  # by which a later event finds it, to reword it
    things: tuple[str, ...] = ()  # what it has listed so far
    actors: tuple[str, ...] = ()  # the intruders that share it
    miniature: str = ""  # if the subject is an intruder


class Line:
    """Clauses in a row that have one subject make one sentence."""

    def __init__(self, kind: str, seat: int | None, naming: Naming) -> None:
        self.kind = kind  # of the event that opened it
        self.seat = seat
        self.naming = naming
        self.clauses: list[Clause] = []
        self.is_grave = False
        self.shown = ""  # its text, as last told
        self.room: int | None = None  # where the action has got to
        self.steps: list[str] = []  # the action, as declared
        self.roller: int | None = None  # the seat that last rolled for noise
        self.latest = ""  # the intruder that was last named
        self._intruders: list[str] = []

    @property
    def verb(self) -> str:
        """Of the action's first step, such as "move" or "play"."""
        return self.steps[0].partition(" ")[0] if self.steps else ""

    def say(self, subject: str, words: str, topic: str = "") -> None:
        self.clauses.append(Clause(subject, words, topic))

    def add(self, sentence: str, topic: str = "") -> None:
        self.say("", sentence, topic)

    def last(self, topic: str) -> Clause | None:
        """The last clause, if it has that topic."""
        return self.clauses[-1] if self.clauses and self.clauses[-1].topic == topic else None

    def find(self, topic: str) -> Clause | None:
        return next((it for it in reversed(self.clauses) if it.topic == topic), None)

    def drop(self, topic: str) -> bool:
        found = self.find(topic)
        self.clauses = [it for it in self.clauses if it is not found]
        return found is not None

    def gather(self, subject: str, topic: str, thing: str) -> Clause:
        """The clause that lists such things, with one more. The caller words it."""
        found = self.last(topic)
        if found is None or found.subject != subject:
            found = Clause(subject, "", topic)
            self.clauses.append(found)
        found.things += (thing,)
        return found

    def intruder(self, miniature: str, is_new: bool = False) -> str:
        """By its kind alone, since a miniature's number is no part of a story."""
        kind, known = self.naming.kind(miniature), miniature in self._intruders
        title = kind.partition(" ")[2]
        has_twin = any(self.naming.kind(it) == kind for it in self._intruders)
        self.latest = miniature
        if not known:
            self._intruders.append(miniature)
        if has_twin and not known:
            return f"another {title}"
        return kind if is_new and not known else f"the {title}"

    def newcomer(self, miniature: str) -> str:
        """Its miniature may have stood for another earlier in the line."""
        was_named = miniature in self._intruders
        who = self.intruder(miniature, is_new=True)
        return f"another {who.removeprefix('the ')}" if was_named else who

    def text(self) -> str:
        sentences: list[str] = []
        run: list[str] = []
        for clause, following in zip(self.clauses, [*self.clauses[1:], None], strict=False):
            if not clause.subject:
                sentences.append(clause.words)
                continue
            run.append(clause.words)
            if following is None or _who(following) != _who(clause):
                subject = capital(clause.subject) if clause.miniature else clause.subject
                sentences.append(f"{subject} {_listed(run)}.")
                run = []
        return tidy(" ".join(sentences))


def _who(clause: Clause) -> tuple[str, str]:
    return clause.subject, clause.miniature


def _listed(deeds: list[str]) -> str:
    """A comma keeps the last apart, if the one before has parts of its own."""
    if deeds[1:] and (" and " in deeds[-2] or "," in deeds[-2] or " and " in deeds[-1]):
        return f"{', '.join(deeds[:-1])}, and {deeds[-1]}"
    return joined(deeds)
