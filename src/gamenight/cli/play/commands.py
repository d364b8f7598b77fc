"""What a player can ask for at the prompt without taking a step."""

from collections.abc import Callable
from pathlib import Path
from typing import Final

from gamenight.cli.play import claims, menu, moves, talk
from gamenight.cli.play.saves import Saver
from gamenight.cli.play.story import Story
from gamenight.cli.screen import Screen
from gamenight.core.engine.memory import Say
from gamenight.core.engine.narrator import joined
from gamenight.core.errors import GamenightError, listed, quote
from gamenight.core.match import Match
from gamenight.core.players.hint import adviser, hint
from gamenight.core.registry import bot_class

COMMANDS: Final = {
    "hint": "suggest a move, and say why",
    "claim [TEXT]": "tell the others something, true or not",
    "answer [N]": "reply to what you were asked, offered or accused of",
    "why": "say why other moves are not possible now",
    "explain": "say how to play, or what the cards and pieces in view do",
    "log [TURN]": "read the story so far, or one turn with all its details",
    "undo": "take back your last step",
    "save [FILE]": "keep the game for good, in that file from now on",
    "help": "list the moves in full, and these commands",
    "quit": "save the game and leave",
}
_MOST_NAMED: Final = 4  # of the moves that one reason rules out


class Commands:
    def __init__(
        self,
        match: Match,
        saver: Saver,
        screen: Screen,
        story: Story,
        tell_news: Callable[[], object],
    ) -> None:
        self._match = match
        self._saver = saver
        self._screen = screen
        self._story = story
        self._tell_news = tell_news
        self._narrator = match.game.narrator()
        self._reminded: set[object] = set()
        self.verbs = talk.verbs(match) if match.game.players > 1 else []

    def introduce(self, seat: int) -> None:
        self._screen.say("Type a move or its number; or hint, undo, save, help or quit.")
        if self._narrator.how_to_play():
            self._screen.say("Type explain to read how to play.")
        elif self._reference(seat):
            self._screen.say("Type explain for what things do, and why for what stops a move.")

    def offer(self, seat: int, full: bool = False) -> None:
        """The prompt and its menu."""
        narrator, names, state = self._narrator, self._match.names(), self._match.state
        screen, aids = self._screen, state.aids(seat)
        view, texts = state.view(seat), moves.legal_texts(state, seat)
        labels = [screen.fit(narrator.label(text, view, names)) for text in texts]
        advice = [screen.fit(narrator.advice(text, aids, view)) for text in texts]
        screen.say(narrator.prompt(view, names), "bold")
        screen.draw(menu.lay_out(texts, labels, advice, screen.width, full), menu.INKS)
        self._say(talk.reminders(seat, self._match, self._reminded))

    def answer(self, line: str, seat: int) -> bool:
        """False if the line is no command."""
        alone = {"help": self._help, "hint": self._hint, "why": self._why, "explain": self._explain}
        word, *rest = line.split(maxsplit=1) or [""]
        if command := alone.get("help" if line == "?" else line.lower()):
            command(seat)
        elif word.lower() == "claim":
            self._claim("".join(rest), seat)
        elif word.lower() == "answer" and self.verbs:
            self._talk(talk.answer("".join(rest), seat, self._match), seat)
        elif (verb := word.lower()) in self.verbs:
            if said := talk.meant(verb, "".join(rest), seat, self._match):
                self._talk(said, seat)
            else:
                self._say(talk.overview(verb, seat, self._match))
        elif word.lower() == "log" and self._narrator.tells_a_story:
            self._story.recall(self._match, seat, "".join(rest))
        elif word.lower() == "save":
            self._save("".join(rest))
        else:
            return False
        return True

    def _save(self, name: str) -> None:
        if name:
            # No shell has seen this line, so quotes and ~ are still in it.
            quoted = len(name) > 1 and name[0] == name[-1] and name[0] in "'\""
            path = Path(name[1:-1] if quoted else name)
            try:
                path = path.expanduser()
            except (RuntimeError, ValueError):
                raise GamenightError(f"There is no home folder {quote(path.parts[0])}.") from None
            self._saver.save_as(path)
        else:
            self._saver.save_somewhere()
        self._screen.say(f"Saved in {self._saver.path}, which is now kept up to date.")

    def _hint(self, seat: int) -> None:
        match = self._match
        bot = bot_class(match.game, adviser(match.game))
        found = hint(bot, match.perspective(seat), match.names())
        texts = [step["action"] for step in found["steps"]]
        number = moves.legal_texts(match.state, seat).index(texts[0]) + 1
        self._screen.say(f"Hint: {number}) {', then '.join(texts)}.", "bold")
        self._screen.say(found["why"])

    def _claim(self, words: str, seat: int) -> None:
        if text := claims.meant(words, self._match):
            self._match.claim(text, seat)
            self._tell_news()
        else:
            self._say(claims.overview(words, self._match))

    def _talk(self, said: Say | None, seat: int) -> None:
        if said:
            self._match.say(said.phrase, seat, to=said.to, reply_to=said.reply_to)
            self._tell_news()
        else:
            self._reminded.clear()
        self._say(talk.reminders(seat, self._match, self._reminded))

    def _say(self, lines: list[str]) -> None:
        for line in lines:
            self._screen.say(line)

    def _why(self, seat: int) -> None:
        state, ruled_out = self._match.state, dict[str, list[str]]()
        for action, reason in state.refusals(seat).items():
            ruled_out.setdefault(reason, []).append(state.action_to_string(action))
        for reason, texts in ruled_out.items():
            self._screen.say(f"{listed(texts, _MOST_NAMED)}: {reason}")
        if not ruled_out:
            self._screen.say("Only the moves listed belong to this step.")

    def _explain(self, seat: int) -> None:
        reference = self._reference(seat)
        self._screen.draw(reference or "There is nothing here that the board does not say.")

    def _reference(self, seat: int) -> str:
        return self._narrator.reference(self._match.state.view(seat), self._match.names())

    def _help(self, seat: int) -> None:
        screen = self._screen
        self.offer(seat, full=True)
        screen.say()
        screen.say("Type a move's number, its text, or the text without its first word.")
        useful = {"claim": self._match.phrasebook.has_claims(), "explain": self._reference(seat)}
        useful["answer"] = bool(self.verbs)
        useful["log"] = self._narrator.tells_a_story
        commands = [it for it in COMMANDS.items() if useful.get(it[0].split()[0], True)]
        screen.draw("\n".join(f"  {name:<14}{about}" for name, about in commands))
        if self.verbs:
            screen.say(f"To talk, type {joined(self.verbs, 'or')}. Each alone lists its lines.")
        screen.say("Enter alone draws the board again. Ctrl-C saves the game and leaves.")
