"""A match at one keyboard: whose go it is, what they are shown, and what they type."""

from typing import Final

from gamenight.cli.play import moves
from gamenight.cli.play.commands import COMMANDS, Commands
from gamenight.cli.play.keyboard import Keyboard
from gamenight.cli.play.saves import Saver
from gamenight.cli.play.story import Story
from gamenight.cli.screen import Screen, complain
from gamenight.core.errors import GamenightError, did_you_mean, quote
from gamenight.core.match import Match
from gamenight.core.players.seats import HUMAN
from gamenight.core.review.starts import describe

_QUIT: Final = ("quit", "exit", "q")
_TALL: Final = 30  # lines of a board that would push the news before it off the screen


class Quit(Exception):
    """A player asked to leave."""


class TerminalGame:
    def __init__(self, match: Match, saver: Saver, screen: Screen, resumed: bool) -> None:
        self.humans = [number for number, seat in enumerate(match.seats) if seat.player == HUMAN]
        self._match = match
        self._saver = saver
        self._screen = screen
        self._keyboard = Keyboard(screen)
        self._story = Story(screen, match.game, match.seats)
        self._commands = Commands(match, saver, screen, self._story, lambda: self._tell(gap=False))
        self._covers = match.game.has_secrets and len(self.humans) > 1
        # Whose secrets may be on the screen. With none, it shows what a spectator may see.
        self._holder = self.humans[0] if len(self.humans) == 1 else None
        # How many events each viewer is past. A resumed game recalls its last round.
        earlier = match.goes[: -match.game.players - 1] if resumed else []
        past = sum(len(entry.events) for go in earlier for entry in go.entries)
        self._told: dict[int | None, int] = dict.fromkeys([None, *self.humans], past)
        # Likewise for lines of talk.
        self._heard = dict.fromkeys(self._told, sum(it["events"] < past for it in match.talk))
        self._save_failed = False
        self._pictured: int | None = None  # the seat whose board was drawn last, if it still shows

    def play(self) -> None:
        """Return at the end of the game, or raise Quit or EOFError."""
        match = self._match
        self._story.title()
        self._story.notice(describe(match.origin) if match.origin else None)
        self._story.notice(match.notice)
        if self.humans and not match.state.is_terminal():
            self._commands.introduce(self.humans[0])
            self._start_saving()
        while asked := match.state.asked_seats():
            turn = match.state.turn
            if match.step_bots():
                pass
            elif forced := [seat for seat in asked if match.is_forced(seat)]:
                match.play(match.state.legal_actions(forced[0])[0], forced[0])
            else:
                self._go(self._holder if self._holder in asked else asked[0])
            # A story's last line may still grow, until its turn is over.
            is_over = match.state.turn > turn or match.state.is_terminal()
            if not self.humans and (is_over or not self._story.narrator.tells_a_story):
                self._tell()
        self._finish()

    def _start_saving(self) -> None:
        if self._saver.path is None:
            try:
                path = self._saver.save_until_the_end()
                self._screen.say(f"Until the game ends, it is saved in {path} after every move.")
            except GamenightError as error:
                complain(f"{error} The game goes on; type save FILE to keep it.")

    # Showing

    def _tell(self, gap: bool = True) -> bool:
        """Give the holder their news, and say whether there was any."""
        match, viewer = self._match, self._holder
        news = self._story.news(match, viewer, self._told[viewer], self._heard[viewer])
        self._told[viewer], self._heard[viewer] = len(match.events), len(match.talk)
        if news and gap and self.humans:  # bots alone tell one unbroken story
            self._screen.say()
        for sentence in news:
            self._screen.say(sentence)
        return bool(news)

    def _show(self, seat: int | None) -> None:
        """The news and the board, in the order that leaves the news in sight."""
        story, state = self._story, self._match.state
        tall = story.picture(state, seat).count("\n") >= _TALL
        if not tall:
            self._tell()
        story.board(state, seat)
        if tall and self._tell(gap=False):
            self._screen.say()
        self._pictured = seat

    def _finish(self) -> None:
        if self._covers and self._holder is not None:
            # All may look now, so go back to where the least informed of them had got to.
            self._told[None] = min(self._told[seat] for seat in self.humans)
            self._heard[None] = min(self._heard[seat] for seat in self.humans)
            try:
                self._cover()
            except (EOFError, Quit):
                self._holder = None  # nobody is left to wait for, but the result is still due
                self._screen.cover()
        self._show(self._holder)
        self._story.ending(self._match.state, self._match.temperaments)

    # Passing the keyboard

    def _cover(self) -> bool:
        """Let the holder read their news, then hide it. False if they undo their step instead."""
        holder = self._holder
        if holder is None:
            return True
        if self._tell() or self._match.can_undo(holder):
            while self._wait("Press Enter to hide the screen. ") == "undo":
                try:
                    self._undo(holder)
                    return False
                except GamenightError as error:
                    complain(str(error))
        self._screen.cover()
        self._holder = self._pictured = None
        return True

    def _hand_to(self, seat: int) -> bool:
        """Whether the seat now has the keyboard."""
        if self._covers and seat != self._holder:
            if not self._cover():
                return False
            self._wait(f"Pass to {self._story.names[seat]}, then press Enter. ")
            self._holder = seat
        return True

    def _wait(self, prompt: str) -> str:
        said = self._ask(prompt).lower()
        if said in _QUIT:
            raise Quit
        return said

    def _ask(self, prompt: str) -> str:
        try:
            self._saver.update()
            self._save_failed = False
        except GamenightError as error:
            if not self._save_failed:
                complain(f"{error} The game goes on; type save FILE to keep it somewhere else.")
            self._save_failed = True
        return self._keyboard.ask(prompt)

    # A person's step

    def _go(self, seat: int) -> None:
        if not self._hand_to(seat):
            return
        view = self._match.state.view(seat)
        if self._pictured != seat or self._story.narrator.needs_picture(view):
            self._show(seat)
        else:
            self._tell()
            self._screen.say()
        self._commands.offer(seat)
        while True:
            line = self._ask(f"{self._story.names[seat]}> ")
            try:
                if self._obey(line, seat):
                    return
            except GamenightError as error:
                complain(str(error))

    def _obey(self, line: str, seat: int) -> bool:
        """Do what the line says, and tell whether the board is due again."""
        match, said = self._match, line.lower()
        # A game's own move wins over a command of the same name.
        if move := moves.spelt_out(line, moves.legal_texts(match.state, seat)):
            match.play(move, seat)
        elif said in _QUIT:
            raise Quit
        elif self._commands.answer(line, seat):
            return False
        elif said == "undo":
            self._undo(seat)
        elif line:
            self._move(line, seat)
        else:
            self._pictured = None
        return True

    def _move(self, line: str, seat: int) -> None:
        match = self._match
        text = moves.meant(line, match.state, seat)
        if match.game.actions.find(text) is None:
            commands = [*(name.split()[0] for name in COMMANDS), *self._commands.verbs]
            if near := did_you_mean(line, commands):
                legal = moves.legal_texts(match.state, seat)
                if near == did_you_mean(line, [*commands, *legal]):
                    raise GamenightError(
                        f"There is no move {quote(line)}.{near} Type help to see every move."
                    )
        match.play(text, seat)

    def _undo(self, seat: int) -> None:
        match = self._match
        # At an open table, whoever moved last may still take it back.
        able = [] if self._covers else [human for human in self.humans if match.can_undo(human)]
        match.undo(able[0] if able else seat)
        self._told = {viewer: min(at, len(match.events)) for viewer, at in self._told.items()}
        self._screen.say("Taken back.")
