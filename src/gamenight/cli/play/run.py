"""`gamenight play`: however it is left, the game is kept."""

import json
from contextlib import suppress
from pathlib import Path

from gamenight.cli.play import shell
from gamenight.cli.play.loop import Quit, TerminalGame
from gamenight.cli.play.saves import Saver
from gamenight.cli.screen import Screen, complain
from gamenight.core.errors import GamenightError
from gamenight.core.files import is_same
from gamenight.core.match import Match
from gamenight.core.signals import on_stop


def play(match: Match, save: Path | None, resumed: Path | None) -> int:
    """Play until the game ends or the players leave, and return the exit status."""
    saver = Saver(match)
    if save is not None and not (resumed is not None and is_same(save, resumed)):
        saver.save_as(save)
    elif resumed is not None and not match.state.is_terminal():
        saver.adopt(resumed)
    screen = Screen()
    terminal = TerminalGame(match, saver, screen, resumed=resumed is not None)
    status, mid_line, is_playing = 0, True, True

    def stop(exit_status: int) -> None:
        """Raises once at most, so that a second Ctrl-C cannot cut short the saving."""
        nonlocal status, is_playing
        if is_playing:
            status, is_playing = exit_status, False
            raise KeyboardInterrupt

    with on_stop(stop):
        try:
            try:
                terminal.play()
            finally:
                is_playing = False
            mid_line = False
        except Quit:
            mid_line = False
        except (EOFError, KeyboardInterrupt):
            pass
        except BaseException:
            # A closed pipe, or a fault. Bots alone with no file have nothing worth keeping.
            if terminal.humans or saver.path is not None:
                _keep(match, saver, Screen(stderr=True), mid_line=False)
            raise
        return status if _keep(match, saver, screen, mid_line) else 1


def _keep(match: Match, saver: Saver, screen: Screen, mid_line: bool) -> bool:
    """Save first and speak after, since the terminal may be gone."""
    over, wanted = match.state.is_terminal(), saver.path
    if over and not (wanted and saver.is_wanted):
        saver.discard()
        return True
    try:
        path = saver.save_somewhere()
    except GamenightError as error:
        complain(f"{error} Here is the save itself; copy it into a file.")
        with suppress(OSError):
            screen.draw(f"\n{json.dumps(match.record())}")
        return False
    with suppress(OSError):
        if mid_line:
            screen.say()
        if wanted not in (None, path):
            complain(f"The game could not be saved in {wanted}.")
        screen.say(f"The game is saved in {path}. To {'see it again' if over else 'carry on'}:")
        words = ["replay"] if over else ["play", "--resume"]
        seats = ",".join(seat.player for seat in match.seats)
        trusted = ["--seats", seats] if match.own_bots and not over else []
        file = path.absolute() if path.name[0] == "-" else path
        screen.draw(f"  {shell.command(*words, file, *trusted)}")
    return True
