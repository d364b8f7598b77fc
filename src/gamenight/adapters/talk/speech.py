"""A line of talk as a few small steps, each of which is an action."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Final, cast

from gamenight.core.definition.game import Game
from gamenight.core.engine.memory import Line, Say
from gamenight.core.engine.state import Perspective
from gamenight.core.jsontypes import Json

Steps = tuple[int, ...]
NOTHING: Final = 0


class Vocabulary:
    """The steps are numbered: saying nothing, each line, each word for a blank, each hearer."""

    def __init__(self, game: Game) -> None:
        book = game.phrasebook().to_json()
        claims = [it for group in book["groups"] for it in group["claims"]]
        entries = [*[game.phrasebook().line(it["claim"]) for it in claims], *book["lines"]]
        blanks = [[*it.get("blanks", {}).values()] for it in entries]
        self.players = game.players
        self.lines = [it.get("claim") or it["phrase"] for it in entries]
        self.words = list(dict.fromkeys(word for form in blanks for it in form for word in it))
        self.most_blanks = max(map(len, blanks), default=0)
        self.first_word = 1 + len(self.lines)
        self.to_all = self.first_word + len(self.words)  # the later seats follow it
        self.labels = [
            *("say nothing", *[f"say {it}" for it in self.lines]),
            *[f"say word {it}" for it in self.words],
            *("say to all", *[f"say to +{later}" for later in range(1, game.players)]),
        ]
        self.entries = dict(enumerate(entries, 1))  # by step
        self.phrases = {step: dict(self._filled_in(it)) for step, it in self.entries.items()}
        self.spellings = {
            phrase: (step, *words)
            for step, phrases in self.phrases.items()
            for words, phrase in phrases.items()
        }
        unasked = {step: it for step, it in self.entries.items() if it["kind"] != "answer"}
        self.citing = [step for step, it in unasked.items() if it.get("cites")]
        self.free = [step for step in unasked if step not in self.citing]

    def _filled_in(self, entry: Json) -> Iterator[tuple[Steps, str]]:
        blanks = entry.get("blanks", {})
        steps = {word: step for step, word in enumerate(self.words, self.first_word)}
        for words in product(*blanks.values()):
            phrase = entry.get("claim") or entry["phrase"]
            filled = phrase.format_map(dict(zip(blanks, words, strict=True))) if words else phrase
            yield tuple(steps[it] for it in words), filled


class Draft:
    """What a seat is about to say, unasked or to a `question`. Every step offered can be completed.

    After the line come its words, its hearer, and the line that it cites. One with no choice is
    skipped.
    """

    def __init__(
        self, vocabulary: Vocabulary, talk: Sequence[Line], seat: int, question: Line | None = None
    ) -> None:
        self.seat = seat
        self.question = question
        self.steps: Steps = ()
        self._vocabulary = vocabulary
        self._latest: dict[tuple[int, str], dict[str, Line]] = defaultdict(dict)
        for line in talk:
            self._latest[line.seat, line.kind][line.phrase] = line
        self._ways: dict[Steps, Say] = {}  # to finish the line that was begun
        self.options = [NOTHING, *self._openings()]  # empty once it is whole

    def take(self, step: int) -> None:
        """One of the `options`."""
        if not self.steps and step != NOTHING:
            self._ways = dict(self._ways_from(step))
        self.steps += (step,)
        at = len(self.steps)
        self._ways = {steps: it for steps, it in self._ways.items() if steps[:at] == self.steps}
        self.options = sorted({steps[at] for steps in self._ways if len(steps) > at})
        if len(self.options) == 1:
            self.take(self.options[0])

    def said(self) -> list[Say]:
        """Once it is whole: the line, or none."""
        return list(self._ways.values())

    def _openings(self) -> list[int]:
        words = self._vocabulary
        if self.question is not None:
            return sorted({words.spellings[it][0] for it in self.question.answers})
        return sorted([*words.free, *[it for it in words.citing if any(self._aims(it))]])

    def _ways_from(self, line: int) -> Iterator[tuple[Steps, Say]]:
        if (question := self.question) is not None:
            for answer in question.answers:
                yield self._vocabulary.spellings[answer], Say(answer, reply_to=question.n)
            return
        for aim, to, cited in self._aims(line):
            for words, phrase in self._vocabulary.phrases[line].items():
                yield (line, *words, *aim), Say(phrase, to, cited)

    def _aims(self, line: int) -> Iterator[tuple[Steps, int | None, int | None]]:
        """Each hearer and cited line that it may have, after the steps that choose them."""
        words, entry = self._vocabulary, self._vocabulary.entries[line]
        others = {
            words.to_all + later: (self.seat + later) % words.players
            for later in range(1, words.players)
        }
        if entry["kind"] == "claim":
            yield (), None, None
        elif entry["kind"] == "retraction":
            yield from ((steps, None, n) for steps, n in self._citable(entry, self.seat))
        elif entry["cites"]:
            for step, seat in others.items():
                yield from (((step, *steps), seat, n) for steps, n in self._citable(entry, seat))
        else:
            if not entry["addressed"]:
                yield (words.to_all,), None, None
            yield from (((step,), seat, None) for step, seat in others.items())

    def _citable(self, entry: Json, author: int) -> Iterator[tuple[Steps, int]]:
        for phrase, line in self._latest[author, entry["cites"]].items():
            if entry["topic"] in ("", line.topic):
                yield self._vocabulary.spellings[phrase], line.n


def may_talk(known: Perspective) -> bool:
    """Not alone, and not once it is out of the game."""
    game = cast(Game, known.game)
    return game.players > 1 and game.still_playing(known.view(), known.seat)
